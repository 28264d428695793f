use std::io::Write;

use anyhow::Result;
use coinrow::{Extras, Game, Player, Solution, words};

use super::annotated_line;
use crate::input::GameArgs;
use crate::output::{self, BOLD, Output};

const EXAMPLES: &str = "\
Examples:
  coinrow solve either-end 3 2 10 4 --moves --playout
  coinrow solve last-coin 21 --take 1..3 --misere
  coinrow solve II \"piles = [1,2,3,7]\" --take 1..3 --json
  coinrow solve III 3 2 10 4 --after R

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
        self.game.each_game(self.after.is_none() && !self.playout, |reading| {
            out.notes(reading.notes())?;
            let mut game = reading.preview().clone();
            let solution = match &self.after {
                None => reading.solve_with(extras)?,
                Some(line) => {
                    game.parse_line(line)?.into_iter().try_for_each(|played| game.play(played))?;
                    game.solve_with(extras)?
                }
            };
            if self.json {
                return Ok(out.json_with_notes(&solution, reading.notes())?);
            }
            out.start_game(&reading.echo())?;
            if self.after.is_some() {
                let taken = game.totals().map(|(first, second)| {
                    format!("first has {}, second has {}, and ", game.amount(first), game.amount(second))
                });
                writeln!(
                    out,
                    "After that line, {}{} is to move.\n{}",
                    taken.unwrap_or_default(),
                    game.to_move(),
                    words::position(&game)
                )?;
            }
            print(out, &game, &solution)
        })
    }
}

fn print(out: &mut Output, game: &Game, solution: &Solution) -> Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}", words::verdict(solution))?;
    let Some(best) = solution.best_move() else { return Ok(writeln!(out, "There is no legal move.")?) };
    let mover = game.to_move();
    if solution.totals().is_none() && solution.outcome().winner() != Some(mover) {
        writeln!(out, "Every move loses, such as taking {}.", words::taken(game, best))?;
    } else {
        writeln!(
            out,
            "Best move{}: take {}.",
            if mover == Player::Second { " for second" } else { "" },
            words::taken(game, best)
        )?;
    }
    if let Some(moves) = solution.moves() {
        writeln!(out, "Moves:")?;
        let widest = |text: &dyn Fn(coinrow::Move) -> String| {
            moves.iter().map(|each| text(each.played).chars().count()).max().unwrap_or(0)
        };
        let (typed, taken) =
            (widest(&|played| game.notation(played)), widest(&|played| words::taken(game, played)));
        for each in moves {
            let result = words::prospect(game, each.outcome, each.margin);
            writeln!(
                out,
                "  {:typed$}  take {:taken$}  {result}",
                game.notation(each.played),
                words::taken(game, each.played)
            )?;
        }
    }
    if let Some(line) = solution.playout() {
        writeln!(out, "A perfect game, starting with {mover}:")?;
        output::wrapped(out, [2, 2], annotated_line(game, line))?;
    }
    Ok(())
}
