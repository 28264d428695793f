//! From a wrong answer to the line at fault, by way of the user's own table.
//!
//! The runner has a copy of the code that logs its reads, writes and returns (`site`, `log`). On a
//! few `probes` we `guess` what the table means. On the failing input we then follow wrong entries
//! back to the first (`blame`), and `narrow` that down to a line, which `mend` puts to the test. A wrong
//! line is worse than none, so each stage may give up.

mod answer;
mod blame;
#[path = "../diagnosis/table/entries.rs"]
mod entries;
pub(crate) mod finding;
#[path = "../diagnosis/table/guess.rs"]
mod guess;
#[path = "../diagnosis/table/log.rs"]
mod log;
mod making;
#[path = "../diagnosis/table/meaning.rs"]
pub(crate) mod meaning;
mod mend;
mod narrow;
#[path = "../diagnosis/table/probes.rs"]
mod probes;
#[path = "../diagnosis/table/recurrence.rs"]
mod recurrence;
mod report;
pub(crate) mod site;
mod sums;
#[path = "../diagnosis/table/tables.rs"]
mod tables;
#[path = "../diagnosis/table/truth.rs"]
mod truth;

use std::time::Duration;

use coinrow::Game;

use crate::message::{Refusal, Result};
use crate::problems::Case;
use crate::runner::Exit;
use crate::trial::{Candidate, Failure};
use entries::Entries;
use finding::Trace;
use log::Log;
use tables::Table;
use truth::Truth;

/// No probe but the first few is started after this.
const TIME_ALLOWED: Duration = Duration::from_secs(3);
const FEWEST_PROBES: usize = 3;
const MAX_COINS: u64 = 64;
const MAX_COUNT: u64 = 300;

/// One run of the recorded copy.
struct Traced {
    log: Log,
    truth: Truth,
    answer: String,
}

/// `None` if nothing was learnt.
pub(crate) fn trace(code: Candidate, failure: &Failure) -> Result<Option<Trace>> {
    let ([case], Exit::Done) = (&failure.cases[..], &failure.exit) else { return Ok(None) };
    let mut trace = if code.problem.is_classic() { by_table(code, case, failure)? } else { None };
    if !code.problem.is_small(case) || trace.is_none() && !is_copy_as_wrong(code, case, failure)? {
        return Ok(trace);
    }
    let suspected = trace.as_mut().and_then(|trace| trace.blame.take());
    match (mend::confirm(code, case, suspected.clone())?, &mut trace) {
        (None, None) => {}
        (None, Some(trace)) => trace.symptom = suspected.filter(|blame| blame.written_at.is_some()),
        (blame, Some(trace)) => trace.blame = blame,
        (blame, None) => {
            trace = Some(Trace { blame, has_table: code.runner.may_search(), ..Trace::default() })
        }
    }
    Ok(trace)
}

/// `None` if the code cannot be recorded, or its copy answers otherwise than it does.
fn by_table(code: Candidate, case: &Case, failure: &Failure) -> Result<Option<Trace>> {
    let deadline = code.now() + TIME_ALLOWED;
    let Some(failing) = record(code, case, failure.game_at_fault(code.problem)?)? else { return Ok(None) };
    if code.answer_in(&failure.output, case)?.as_ref() != Some(&failing.answer) {
        return Ok(None);
    }
    let (mut cases, mut probes) = (Vec::new(), Vec::new());
    for (index, case) in probes::cases(code.problem, case).into_iter().enumerate() {
        if index >= FEWEST_PROBES && code.now() > deadline {
            break;
        }
        let game = code.problem.games(&case)?.last().transpose()?;
        if let Some(probe) = record(code, &case, game)? {
            cases.push(case);
            probes.push(probe);
        }
    }
    if probes.len() < 2 {
        return Ok(None);
    }
    let trace = examine(code, &failing, &probes, &failure.expected);
    let claims_nothing = trace.table.is_none() && trace.blame.is_none();
    Ok((claims_nothing || is_faithful(code, &cases, &probes)?).then_some(trace))
}

fn is_copy_as_wrong(code: Candidate, case: &Case, failure: &Failure) -> Result<bool> {
    let Some(recording) = code.runner.record(case).map_err(Refusal::Runner)? else { return Ok(false) };
    Ok(code.judge(&failure.cases, recording.run)?.failure.is_some_and(|own| own.output == failure.output))
}

fn record(code: Candidate, case: &Case, game: Option<Game>) -> Result<Option<Traced>> {
    let most = if code.problem.takes_row() { MAX_COINS } else { MAX_COUNT };
    let Some(truth) = game.and_then(|game| Truth::new(&game, most)) else { return Ok(None) };
    let Some(recording) = code.runner.record(case).map_err(Refusal::Runner)? else { return Ok(None) };
    let answer =
        code.answer_in(&recording.run.output, case)?.filter(|_| matches!(recording.run.exit, Exit::Done));
    Ok(answer.zip(Log::parse(&recording.log, recording.sites)).map(|(answer, log)| Traced {
        log,
        truth,
        answer,
    }))
}

/// Whether the code itself gives its copy's answers, where it gives any.
fn is_faithful(code: Candidate, cases: &[Case], probes: &[Traced]) -> Result<bool> {
    let batch = if code.calls_function() { cases.len() } else { 1 };
    for (cases, probes) in cases.chunks(batch).zip(probes.chunks(batch)) {
        if code.trial(cases)?.answers.iter().zip(probes).any(|(answer, probe)| *answer != probe.answer) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn examine(code: Candidate, failing: &Traced, probes: &[Traced], expected: &str) -> Trace {
    let tables = Table::all(probes.iter().map(|probe| &probe.log));
    let guesses = guess::guesses(code.problem, &tables, probes);
    let Some(best) = guesses.first() else {
        let blame = answer::empty_memo(failing, probes).map(|suspect| report::line(&failing.log, &suspect));
        return Trace { has_table: !tables.is_empty() || blame.is_some(), blame, ..Trace::default() };
    };
    let blame_by = |guess| {
        let (entries, probes): (_, Vec<_>) =
            (Entries::new(failing, guess), probes.iter().map(|probe| Entries::new(probe, guess)).collect());
        blame::find(failing, &entries, &probes, expected)
            .map(|found| report::blame(&entries, &probes, &found))
    };
    let mut blame = blame_by(best);
    let mut is_sure = true;
    for rival in guesses[1..].iter().filter(|rival| differ(best, rival, probes)) {
        is_sure = false;
        let theirs = blame_by(rival);
        blame = blame.filter(|blame| theirs.as_ref().is_some_and(|theirs| theirs.line == blame.line));
        if let Some(entry) = blame.as_mut().and_then(|blame| blame.entry.as_mut()) {
            let agrees =
                |other: finding::WrongEntry| (&other.name, &other.right) == (&entry.name, &entry.right);
            if !theirs.and_then(|theirs| theirs.entry).is_some_and(agrees) {
                entry.right = None;
            }
        }
    }
    let table = report::table(&Entries::new(failing, best), &Entries::new(&probes[0], best), best, is_sure);
    Trace { table: Some(table), blame, has_table: true, symptom: None }
}

/// Whether two meanings want different values anywhere in the probes.
fn differ(one: &guess::Guess, other: &guess::Guess, probes: &[Traced]) -> bool {
    probes.iter().any(|probe| {
        let (one, other) = (Entries::new(probe, one), Entries::new(probe, other));
        one.all.iter().any(|entry| one.right_value(entry.last) != other.right_value(entry.last))
    })
}
