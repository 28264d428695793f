//! The terminal stays in its ordinary line mode, so however the game ends there is nothing to
//! restore.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Result, bail};
use coinrow::{Deal, Extras, Game, Level, Move, Player, plain_character, words};
use unicode_width::UnicodeWidthStr;

use crate::input::{GameArgs, Purpose};
use crate::output::{self, BOLD, COLUMNS, Output};
use crate::values::ByLibrary;
use crate::words::games as say;

const ROWS_DRAWN: usize = 12;
const MAX_LINE_BYTES: u64 = 1 << 20;

const EXAMPLES: &str = "\
Examples:
  coinrow play either-end
  coinrow play last-coin 21 --take 1..3 --second --level medium

With no coins, a row is dealt that you can win and that greedy play loses.
At the prompt, type a move, or hint, undo or quit.";

/// Play against the engine, and get a review at the end
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Let the engine open
    #[arg(long)]
    second: bool,

    /// easy errs on 50% of the turns where it can, medium on 20%, perfect never; greedy grabs the most [default: perfect]
    #[arg(long, value_parser = ByLibrary::<Level>::new(&["easy", "medium", "perfect", "greedy"]))]
    level: Option<Level>,

    /// Fixes the deal and the engine's errors [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    game: GameArgs,
}

struct Contest<'o> {
    out: &'o mut Output,
    start: Game,
    game: Game,
    line: Vec<Move>,
    user: Player,
    level: Level,
    seed: u64,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()));
        let (seed, user) =
            (self.seed.unwrap_or_else(clock), if self.second { Player::Second } else { Player::First });
        let level = self.level()?;
        let game = if self.game.names_coins() { self.given(out)? } else { self.dealt(out, user, seed)? };
        // A game past a limit is refused now, and not after the user's first move.
        game.solve()?;
        if self.game.names_coins() && matches!(level, Level::Easy | Level::Medium) {
            writeln!(out, "{}", say::errors_from_seed(seed))?;
        }
        let examples: Vec<_> = game.legal_moves().take(2).map(|legal| game.notation(legal)).collect();
        if !examples.is_empty() {
            writeln!(out, "{}", say::welcome(words::player(user), words::with_or(examples)))?;
        }
        Contest { out, start: game.clone(), game, line: Vec::new(), user, level, seed }.play()
    }

    fn level(&self) -> Result<Level> {
        if !self.game.request()?.against_greedy {
            return Ok(self.level.unwrap_or(Level::Perfect));
        }
        if self.level.is_some_and(|level| level != Level::Greedy) {
            bail!(say::level_against_greedy());
        }
        Ok(Level::Greedy)
    }

    fn given(&self, out: &mut Output) -> Result<Game> {
        if self.game.reads_stdin() {
            bail!(say::coins_from_stdin());
        }
        let mut games = Vec::new();
        self.game.each_game(out, Purpose::default(), |out, reading| {
            if !games.is_empty() {
                bail!(say::several_games());
            }
            out.notes(reading.noted())?;
            games.push(reading.into_game()?);
            Ok(())
        })?;
        Ok(games.remove(0))
    }

    fn dealt(&self, out: &mut Output, user: Player, seed: u64) -> Result<Game> {
        self.game.require_takes()?;
        let Deal { game, is_puzzle, .. } = Deal::new(&self.game.request()?.rules, user, seed)?;
        let promise = match (is_puzzle, game.totals().is_some()) {
            (true, true) => say::dealt_puzzle_row,
            (true, false) => say::dealt_puzzle_count,
            (false, true) => say::dealt_any_row,
            (false, false) => say::dealt_any_count,
        };
        writeln!(out, "{}", coinrow_judge::words::folded(&promise(seed)))?;
        Ok(game)
    }
}

impl Contest<'_> {
    fn play(mut self) -> Result<()> {
        let mut typed_ahead = Vec::new();
        let mut drawn = None;
        while !self.game.is_over() {
            if self.game.to_move() != self.user {
                let Some(reply) = self.game.opponent_move(self.level, self.seed)? else { break };
                self.take(reply, say::engine_takes)?;
                continue;
            }
            if drawn.replace(self.line.len()) != Some(self.line.len()) {
                self.draw()?;
            }
            let Some(word) = self.prompt(&mut typed_ahead)? else { break };
            match word.to_lowercase().as_str() {
                "" => {}
                "quit" | "q" | "exit" => break,
                "hint" | "h" => self.hint()?,
                "undo" | "u" => self.undo()?,
                "help" | "?" if self.game.rules().is_anywhere() => {
                    writeln!(self.out, "{}", say::help_for_anywhere())?
                }
                "help" | "?" => writeln!(self.out, "{}", say::help_for_ends())?,
                _ => match self.game.parse_line(&word) {
                    Ok(moves) => moves.into_iter().try_for_each(|played| self.take(played, say::you_take))?,
                    Err(error) => {
                        self.out.flush()?;
                        output::error(&error);
                        typed_ahead.clear();
                    }
                },
            }
        }
        self.finish()
    }

    /// The next word typed, or `None` at the end of the input.
    fn prompt(&mut self, typed_ahead: &mut Vec<String>) -> Result<Option<String>> {
        write!(self.out, "{}", say::prompt())?;
        self.out.flush()?;
        let mut echoed = false;
        if typed_ahead.is_empty() {
            let mut bytes = Vec::new();
            if io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
                writeln!(self.out)?;
                return Ok(None);
            }
            if bytes.len() as u64 == MAX_LINE_BYTES {
                bail!(say::line_too_long());
            }
            echoed = io::stdin().is_terminal();
            *typed_ahead = split_moves(&String::from_utf8_lossy(&bytes));
        }
        let word = typed_ahead.pop().unwrap_or_default();
        if !echoed {
            writeln!(
                self.out,
                "{}",
                coinrow_judge::words::escaped(&word.chars().take(40).collect::<String>())
            )?;
        }
        Ok(Some(word))
    }

    fn take(&mut self, legal: Move, sentence: fn(String) -> String) -> Result<()> {
        writeln!(self.out, "{}", sentence(words::taken(&self.game, legal)))?;
        self.line.push(legal);
        Ok(self.game.play(legal)?)
    }

    fn hint(&mut self) -> Result<()> {
        let exploits =
            self.level == Level::Greedy && self.user == Player::First && self.game.totals().is_some();
        let solution =
            if exploits { self.game.against_greedy(Extras::default())? } else { self.game.solve()? };
        let hint = if exploits { say::hint_against_greedy } else { say::hint };
        let Some(best) = solution.best_move() else { return Ok(()) };
        let result = words::prospect(&self.game, solution.outcome(), solution.margin());
        let (typed, taken) = (self.game.notation(best), words::taken(&self.game, best));
        Ok(output::paragraphs(self.out, &hint(typed, taken, result))?)
    }

    fn undo(&mut self) -> Result<()> {
        let Some(kept) = self.line.len().checked_sub(2) else {
            return Ok(writeln!(self.out, "{}", say::nothing_to_undo())?);
        };
        self.line.truncate(kept);
        self.game = self.start.clone();
        Ok(self.line.iter().try_for_each(|&played| self.game.play(played))?)
    }

    fn draw(&mut self) -> Result<()> {
        writeln!(self.out)?;
        let rows = self.game.counts().len();
        for (row, count) in self.game.counts().enumerate().take(ROWS_DRAWN) {
            let label = if rows > 1 { format!("{}: ", row + 1) } else { String::new() };
            writeln!(
                self.out,
                "  {label}{BOLD}{}{BOLD:#}",
                drawn_row(&self.game, row, count, COLUMNS - 2 - label.len())
            )?;
        }
        if rows > ROWS_DRAWN {
            writeln!(self.out, "  {}", say::more_rows(rows - ROWS_DRAWN))?;
        }
        if let Some(score) = self.score() {
            writeln!(self.out, "  {score}")?;
        }
        Ok(())
    }

    fn score(&self) -> Option<String> {
        let (first, second) = self.game.totals()?;
        let (yours, its) = if self.user == Player::First { (first, second) } else { (second, first) };
        Some(say::score(self.game.amount(yours), self.game.amount(its)))
    }

    fn finish(self) -> Result<()> {
        let review = self.start.review(&self.line)?;
        let ending = match review.result.outcome().winner() {
            _ if !self.game.is_over() => say::stopped(),
            None => say::draw(),
            Some(winner) if winner == self.user => say::you_win(),
            Some(_) => say::engine_wins(),
        };
        let said = [format!("{BOLD}{ending}{BOLD:#}")].into_iter().chain(self.score().map(words::ended));
        writeln!(self.out, "\n{}", words::sentences(said))?;
        if !self.line.is_empty() {
            writeln!(self.out, "\n{}", say::review_heading(words::player(self.user)))?;
            output::paragraphs(self.out, &words::review(&self.start, &review))?;
        }
        Ok(())
    }
}

/// The words of a line, last first. `left 2` alone is one move.
fn split_moves(line: &str) -> Vec<String> {
    let line: String = line.trim_start_matches('\u{feff}').chars().map(plain_character).collect();
    let words: Vec<_> = line.split(',').flat_map(str::split_whitespace).collect();
    match words[..] {
        [side, take]
            if ["l", "r", "left", "right"].contains(&side.to_lowercase().as_str())
                && take.parse::<u64>().is_ok() =>
        {
            vec![words.concat()]
        }
        _ => words.into_iter().rev().map(String::from).collect(),
    }
}

/// A row within `width` columns; a long one loses its middle.
fn drawn_row(game: &Game, row: usize, count: u64, width: usize) -> String {
    let coins = game.row(row);
    if coins.is_empty() {
        return format!(
            "{}{}",
            "o ".repeat(if count <= 30 { count as usize } else { 0 }),
            say::coins_left(count)
        );
    }
    let draw = |coins: &[i64]| {
        coins.iter().map(|&coin| format!("({})", game.amount(coin))).collect::<Vec<_>>().join(" ")
    };
    let shortened = |ends: usize| {
        format!(
            "{} {} {}",
            draw(&coins[..ends]),
            say::more_coins(coins.len() - 2 * ends),
            draw(&coins[coins.len() - ends..])
        )
    };
    let whole = (coins.len() <= width / 3).then(|| draw(coins));
    let drawings = whole.into_iter().chain((1..=(width / 8).min((coins.len() - 1) / 2)).rev().map(shortened));
    drawings.into_iter().find(|drawing| drawing.width() <= width).unwrap_or_else(|| say::coin_count(count))
}
