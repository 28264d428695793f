//! What the user's own table shows.
//!
//! A copy of the code logs its reads, writes and returns (`log`). On a few `probes` we `guess` what
//! the table means. On the failing input we then follow wrong entries back to the first (`symptom`).

mod entries;
mod guess;
mod log;
mod naming;
mod positions;
mod probes;
mod recurrence;
mod symptom;
mod tables;
mod truth;

use std::rc::Rc;

use coinrow::Game;
use coinrow_code::{Instrumented, Site};

use super::finding::Logged;
use super::text::Text;
use crate::problems::error::Result;
use crate::problems::{Case, Problem};
use crate::runner::{Built, Exit, Manner};
use crate::trial::{Code, Failure};
use entries::Entries;
use guess::Guess;
use log::Log;
use tables::Table;
use truth::Truth;

const MAX_COINS: u64 = 64;
const MAX_COUNT: u64 = 300;

/// One run of the logging copy.
struct Traced {
    log: Log,
    truth: Truth,
    answer: String,
}

/// `None` if the code cannot be logged, or its copy answers otherwise than it does.
pub(super) fn examine(code: Code, text: &Text, failure: &Failure) -> Result<Option<Logged>> {
    let (problem, case) = (code.problem, failure.case_at_fault());
    let Some(truth) = truth_of(problem, failure.game_at_fault(problem)?) else { return Ok(None) };
    let Some(Instrumented { version, sites }) = Instrumented::new(&text.version) else { return Ok(None) };
    let Some(Built::Ready(ready)) = text.build(&version) else { return Ok(None) };
    let (copy, sites) = (Code { ready: &ready, ..code }, Rc::from(sites));
    let Some(failing) = trace(copy, &sites, case, truth)? else { return Ok(None) };
    if code.answer_in(&failure.output, case)?.as_ref() != Some(&failing.answer) {
        return Ok(None);
    }
    let (mut cases, mut probes) = (Vec::new(), Vec::new());
    for case in probes::cases(problem, case) {
        let game = problem.games(&case)?.last().transpose()?;
        if let Some(truth) = truth_of(problem, game)
            && let Some(probe) = trace(copy, &sites, &case, truth)?
        {
            cases.push(case);
            probes.push(probe);
        }
    }
    if probes.len() < 2 {
        return Ok(None);
    }
    match read(problem, &failing, &probes) {
        Logged::Table(..) if !is_faithful(code, &cases, &probes)? => Ok(None),
        logged => Ok(Some(logged)),
    }
}

/// `None` for a game whose table is not known, or too large to log.
fn truth_of(problem: &Problem, game: Option<Game>) -> Option<Truth> {
    if !problem.is_classic() {
        return None;
    }
    Truth::new(&game?, if problem.takes_row() { MAX_COINS } else { MAX_COUNT })
}

fn trace(copy: Code, sites: &Rc<[Site]>, case: &Case, truth: Truth) -> Result<Option<Traced>> {
    let run = copy.run(std::slice::from_ref(case), Manner::Plain)?;
    let (Exit::Done, Some(answer)) = (&run.exit, copy.answer_in(&run.output, case)?) else { return Ok(None) };
    Ok(Log::parse(&run.aside, Rc::clone(sites)).map(|log| Traced { log, truth, answer }))
}

/// Whether the code itself gives its copy's answers, where it gives any.
fn is_faithful(code: Code, cases: &[Case], probes: &[Traced]) -> Result<bool> {
    let batch = if code.calls_function() { cases.len() } else { 1 };
    for (cases, probes) in cases.chunks(batch).zip(probes.chunks(batch)) {
        if code.trial(cases)?.answers.iter().zip(probes).any(|(answer, probe)| *answer != probe.answer) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn read(problem: &Problem, failing: &Traced, probes: &[Traced]) -> Logged {
    let tables = Table::all(probes.iter().map(|probe| &probe.log));
    let guesses = guess::guesses(problem, &tables, probes);
    let [best, rivals @ ..] = &guesses[..] else {
        return if tables.is_empty() { Logged::NoTable } else { Logged::UnknownTable };
    };
    let symptom_by = |guess| {
        let probes: Vec<_> = probes.iter().map(|probe| Entries::new(probe, guess)).collect();
        symptom::find(&Entries::new(failing, guess), &probes)
    };
    let (mut symptom, mut is_sure) = (symptom_by(best), true);
    // Only what every close meaning agrees on is said.
    for rival in rivals.iter().filter(|rival| differ(best, rival, probes)) {
        is_sure = false;
        symptom = match (symptom, symptom_by(rival)) {
            (Some(mut own), Some(theirs)) if (&own.sign, own.line) == (&theirs.sign, theirs.line) => {
                if (&own.entry.name, &own.entry.right) != (&theirs.entry.name, &theirs.entry.right) {
                    own.entry.right = None;
                }
                Some(own)
            }
            _ => None,
        };
    }
    let table = naming::table(&Entries::new(failing, best), &Entries::new(&probes[0], best), best, is_sure);
    Logged::Table(Box::new(table), symptom.map(Box::new))
}

/// Whether two meanings want different values anywhere in the probes.
fn differ(one: &Guess, other: &Guess, probes: &[Traced]) -> bool {
    probes.iter().any(|probe| {
        let (one, other) = (Entries::new(probe, one), Entries::new(probe, other));
        one.all.iter().any(|entry| one.right_value(entry.last) != other.right_value(entry.last))
    })
}
