//! What `check` found, as text and as JSON.

use std::io::Write;

use anyhow::Result;
use coinrow::{Extras, Game, Move, Player, Side};
use coinrow_judge::{Fault, Problem, Verdict};
use serde::Serialize;

use super::place::{self, Place};
use crate::commands::few_values;
use crate::output::{self, BAD, GOOD, Output};

/// A longer input is shortened in text, and replayed from the seed.
pub const SHOWN_CHARS: usize = 2_000;
const MOVES_SHOWN: usize = 10;

/// What came of checking one solution.
pub struct Outcome {
    pub cases: usize,
    pub finding: Finding,
    /// What the code printed, on an input that was given.
    pub prints: String,
    pub notes: Vec<String>,
}

pub enum Finding {
    /// With what the pass does not cover.
    Passed(&'static str),
    Fault(Box<Found>),
    CompileError(String),
}

pub struct Found {
    pub fault: Fault,
    pub place: Option<Place>,
    /// The command that shows it again, if a command ran it.
    pub replay: Option<String>,
}

#[derive(Serialize)]
pub struct Json<'a> {
    verdict: Verdict,
    cases: usize,
    #[serde(flatten)]
    fault: Option<FaultJson<'a>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    prints: &'a str,
    notes: &'a [String],
}

#[derive(Default, Serialize)]
struct FaultJson<'a> {
    input: Option<String>,
    expected: Option<&'a str>,
    got: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    stderr: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'a str>,
    /// Given, if only as `null`, for a wrong answer and a crash.
    #[serde(rename = "where", skip_serializing_if = "Option::is_none")]
    place: Option<Option<&'a Place>>,
    replay: Option<&'a str>,
}

impl Outcome {
    /// With no case run.
    pub fn new(finding: Finding, notes: Vec<String>) -> Self {
        Self { cases: 0, finding, prints: String::new(), notes }
    }

    pub fn is_fault(&self) -> bool {
        !matches!(self.finding, Finding::Passed(_))
    }

    pub fn json(&self, problem: &Problem) -> Json<'_> {
        let (verdict, fault) = match &self.finding {
            Finding::Passed(_) => (Verdict::Passed, None),
            Finding::CompileError(message) => {
                (Verdict::CompileError, Some(FaultJson { got: message.clone(), ..FaultJson::default() }))
            }
            Finding::Fault(found) => {
                let Found { fault, place, replay } = &**found;
                let failure = &fault.failure;
                let json = FaultJson {
                    input: Some(problem.render(&failure.cases)),
                    expected: Some(&failure.expected),
                    got: failure.got(),
                    stderr: &failure.errors,
                    cause: fault.cause.map(|cause| cause.name()),
                    place: (failure.verdict() != Verdict::Timeout).then_some(place.as_ref()),
                    replay: replay.as_deref(),
                };
                (failure.verdict(), Some(json))
            }
        };
        Json { verdict, cases: self.cases, fault, prints: &self.prints, notes: &self.notes }
    }

    pub fn print(&self, out: &mut dyn Write, problem: &Problem) -> Result<()> {
        match &self.finding {
            Finding::Passed(not_covered) => {
                let caveat = if self.notes.is_empty() { "" } else { ", but see the notes" };
                let (cases, plural) = (self.cases, if self.cases == 1 { "" } else { "s" });
                writeln!(
                    out,
                    "{GOOD}Passed{GOOD:#}: no fault in {cases} case{plural} of {}{caveat}.",
                    problem.id()
                )?;
                writeln!(out, "Not covered: {not_covered}.")?;
                if !self.prints.is_empty() {
                    field(out, "Prints", &self.prints)?;
                }
            }
            Finding::CompileError(message) => {
                writeln!(out, "{BAD}Compile error.{BAD:#}\n{}", output::escaped(message))?
            }
            Finding::Fault(found) => print_fault(out, problem, found, &self.prints)?,
        }
        Ok(())
    }

    pub fn print_notes(&self, out: &mut Output) -> Result<()> {
        Ok(out.notes(&self.notes.iter().map(|note| output::escaped(note)).collect::<Vec<_>>())?)
    }
}

fn print_fault(out: &mut dyn Write, problem: &Problem, found: &Found, prints: &str) -> Result<()> {
    let Fault { failure, cause, .. } = &found.fault;
    let headline = match failure.verdict() {
        Verdict::Crash => "Crash",
        Verdict::Timeout => "Timeout",
        _ => "Wrong answer",
    };
    writeln!(out, "{BAD}{headline}{BAD:#} on {}.", problem.id())?;
    field(out, "Input", &problem.render(&failure.cases))?;
    field(out, "Expected", &failure.expected)?;
    let got = failure.got();
    field(out, "Got", if got.is_empty() { "(nothing)" } else { &got })?;
    if !prints.is_empty() {
        field(out, "Prints", prints)?;
    } else if !failure.errors.is_empty() {
        field(out, "Stderr", &failure.errors)?;
    }
    let game = failure.game_at_fault(problem)?;
    if let Some(game) = &game {
        field(out, "Why", &best_play(problem, game.clone())?)?;
    }
    if let Some(cause) = cause {
        field(out, "Cause", cause.explanation())?;
    }
    if let Some(replay) = &found.replay {
        writeln!(out, "Replay:   {}", output::escaped(replay))?;
    }
    place::print(
        out,
        &found.fault,
        found.place.as_ref(),
        game.as_ref().filter(|_| !problem.is_against_greedy()),
    )
}

fn field(out: &mut dyn Write, name: &str, text: &str) -> Result<()> {
    let ellipsis = text.chars().nth(SHOWN_CHARS).map_or("", |_| " … (--json has all of it)");
    let text = output::escaped(text.chars().take(SHOWN_CHARS).collect::<String>().trim_end());
    Ok(writeln!(out, "{:10}{}{ellipsis}", format!("{name}:"), text.replace('\n', "\n          "))?)
}

/// Who wins, and then a line for each move.
fn best_play(problem: &Problem, mut game: Game) -> Result<String> {
    let solution = problem.solve(&game, Extras::default())?;
    let mut lines = vec![coinrow::words::verdict(&solution)];
    if !game.is_over() {
        lines[0] += if problem.is_against_greedy() { " With first's best play:" } else { " With best play:" };
    }
    let line = match problem.is_against_greedy() {
        true => {
            game.against_greedy(Extras::default().with_playout(true))?.playout().unwrap_or_default().to_vec()
        }
        false => game.review(&[])?.finish,
    };
    for &played in line.iter().take(MOVES_SHOWN) {
        lines.push(in_words(&game, played));
        game.play(played)?;
    }
    lines.extend(line.get(MOVES_SHOWN).map(|_| "and so on".into()));
    Ok(lines.join("\n"))
}

fn in_words(game: &Game, played: Move) -> String {
    let player = if game.to_move() == Player::First { "first" } else { "second" };
    let coins = match few_values(game, played) {
        Some(values) => format!("the {}", values.join(" and ")),
        None => format!("{} coin{}", played.take, if played.take == 1 { "" } else { "s" }),
    };
    let place = match played.side {
        Side::Left => " on the left".into(),
        Side::Right => " on the right".into(),
        Side::At(index) => format!(" at place {}", index + 1),
        _ => String::new(),
    };
    let row = if game.counts().count() > 1 { format!(" from row {}", played.row + 1) } else { String::new() };
    format!("{player} takes {coins}{place}{row}")
}
