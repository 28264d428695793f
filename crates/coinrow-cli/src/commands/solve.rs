use std::io::Write;

use anyhow::Result;
use coinrow::words::Labels;
use coinrow::{Extras, Player, Solution, words};
use unicode_width::UnicodeWidthStr;

use super::annotated_line;
use crate::input::{GameArgs, Purpose};
use crate::output::{self, BOLD, Output};
use crate::words::games as say;

const EXAMPLES: &str = "\
Examples:
  coinrow solve either-end 3 2 10 4 --moves --playout
  coinrow solve last-coin 21 --take 1..3 --misere
  coinrow solve II \"piles = [1,2,3,7]\" --take 1..3 --json
  coinrow solve III 3 2 10 4 --after R
  coinrow solve last-coin 9 --anywhere

Coins come from the arguments, from --file, or from standard input.";

/// Say who wins with perfect play, by how much, and with which move
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Solve the position after these moves, such as L,R or 2,1
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,

    /// Score every legal move
    #[arg(long)]
    moves: bool,

    /// Show one whole optimal game
    #[arg(long)]
    playout: bool,

    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let extras = Extras::default().with_moves(self.moves).with_playout(self.playout);
        let against_greedy = self.game.request()?.against_greedy;
        let streaming = self.after.is_none() && !self.playout && !against_greedy;
        self.game.each_game(out, Purpose { streaming, json: self.json }, |out, reading| {
            out.notes(reading.noted())?;
            let later = self.after.as_ref().map(|line| reading.game()?.after(line)).transpose()?;
            let solution = match &later {
                _ if against_greedy => later.as_ref().unwrap_or(reading.game()?).against_greedy(extras)?,
                Some(game) => game.solve_with(extras)?,
                None => reading.solve_with(extras)?,
            };
            if self.json {
                return Ok(out.json_with_notes(&solution, reading.noted())?);
            }
            out.start_game(&reading.echo())?;
            if let Some(game) = &later {
                let sentence = match game.totals() {
                    Some((first, second)) => say::after_line_with_totals(
                        game.amount(first),
                        game.amount(second),
                        words::player(game.to_move()),
                    ),
                    None => say::after_line(words::player(game.to_move())),
                };
                writeln!(out, "{sentence}\n{}", words::position(game))?;
            }
            if against_greedy {
                writeln!(out, "{}", say::second_is_greedy())?;
            }
            print(
                out,
                later.as_ref().map_or_else(|| reading.labels(), Labels::from),
                &solution,
                against_greedy,
            )?;
            if let Some(line) = solution.playout() {
                let heading = if against_greedy { say::game_against_greedy } else { say::perfect_game };
                writeln!(out, "{}", heading(words::player(solution.to_move())))?;
                output::wrapped(
                    out,
                    [2, 2],
                    annotated_line(later.as_ref().unwrap_or(reading.game()?), line),
                )?;
            }
            Ok(())
        })
    }
}

fn print(out: &mut Output, labels: Labels, solution: &Solution, against_greedy: bool) -> Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}", words::verdict(solution))?;
    let Some(best) = solution.best_move() else { return Ok(writeln!(out, "{}", say::no_legal_move())?) };
    let mover = solution.to_move();
    let sentence = match mover {
        _ if solution.totals().is_none() && solution.outcome().winner() != Some(mover) => {
            say::every_move_loses
        }
        Player::First => say::best_move,
        Player::Second if against_greedy => say::greedy_move_for_second,
        Player::Second => say::best_move_for_second,
    };
    writeln!(out, "{}", sentence(labels.taken(best)))?;
    if let Some(moves) = solution.moves() {
        writeln!(out, "{}", say::moves())?;
        let taking = |played| say::listed_move(labels.taken(played));
        let widest = |text: &dyn Fn(coinrow::Move) -> String| {
            moves.iter().map(|each| text(each.played).width()).max().unwrap_or(0)
        };
        let (typed, taken) = (widest(&|played| labels.notation(played)), widest(&taking));
        for each in moves {
            let result = labels.prospect(each.outcome, each.margin);
            let notation = format!("{:typed$}", labels.notation(each.played));
            let coins = words::padded(&taking(each.played), taken);
            writeln!(out, "  {notation}  {coins}  {result}")?;
        }
    }
    Ok(())
}
