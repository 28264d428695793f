//! What the log of a recursion shows, whatever its results mean: a memo's key, work done again, and no end.

use std::collections::{BTreeMap, HashSet};

use coinrow_code::{Role, Site};

use super::finding::{Repeats, SharedEntry, Waste};
use super::log::{Log, Value};
use super::logger::Logger;
use crate::cases::{coins, positions};
use crate::problems::error::Result;
use crate::problems::{Case, Subject};
use crate::trial::{Code, Failure};

/// The sizes at which calls are counted: the first whose log is whole.
const LENGTHS: [usize; 3] = [12, 9, 7];
const COUNTS: [i64; 3] = [20, 14, 10];
/// A turn flag and a second pass make a few calls for each position. More than this are waste.
const CALLS_PER_POSITION: usize = 5;
/// No game of a small input has so many moves.
const ENDLESS_DEPTH: usize = 10;
const CALLS_SHOWN: usize = 4;

/// A call that gives back what a call with other arguments stored.
pub(super) fn shared_entry(code: Code, logger: &Logger, failure: &Failure) -> Result<Option<SharedEntry>> {
    let Some((log, _)) = logger.answered(code, failure.case_at_fault())? else { return Ok(None) };
    let shared = |read: usize| {
        let (own, stored) = (&log.steps[read], &log.steps[log.steps[read].source?]);
        let (reader, writer) = (&log.frames[own.frame], &log.frames[stored.frame]);
        let function = &log.sites[reader.site.filter(|_| reader.site == writer.site)?];
        let is_result = |step: usize| {
            log.role(step) == Role::Return
                && log.steps[step].frame == own.frame
                && log.steps[step].value == own.value
        };
        let differing =
            (0..reader.parameters.len()).find(|&at| reader.parameters[at] != writer.parameters[at])?;
        log.users(read).any(is_result).then(|| SharedEntry {
            memo: log.site(read).name.clone(),
            parameter: function.labels[differing].clone(),
            calls: [writer, reader].map(|frame| call(function, &frame.parameters)),
            line: log.site(read).line,
        })
    };
    Ok((0..log.steps.len()).filter(|&step| log.role(step) == Role::Read).find_map(shared))
}

/// How often the busiest function works, on a part of the input that it was too slow for, if that is far too often.
pub(super) fn repeats(code: Code, logger: &Logger, failure: &Failure) -> Result<Option<Repeats>> {
    for case in parts(code, failure.case_at_fault()) {
        let game = code.problem.games(&case)?.last().transpose()?;
        if let (Some((log, _)), Some(game)) = (logger.answered(code, &case)?, game)
            && !log.is_cut_short
        {
            // Equal coins would make stretches look alike that the code must tell apart.
            let distinct = Case { values: (1..=case.values.len() as i64).collect(), ..case.clone() };
            let counted = if code.problem.takes_row() {
                code.problem.games(&distinct)?.last().transpose()?
            } else {
                None
            };
            return Ok(positions(counted.as_ref().unwrap_or(&game))
                .and_then(|count| waste(&log, coins(&game), count)));
        }
    }
    Ok(None)
}

fn parts(code: Code, case: &Case) -> Vec<Case> {
    let len = case.values.len();
    let values: Vec<Vec<i64>> = match code.problem.subject {
        Subject::Row if case.other_row.is_empty() => {
            LENGTHS.iter().filter_map(|&kept| Some(case.values[len.checked_sub(kept)?..].into())).collect()
        }
        Subject::Counts | Subject::Ones if len == 1 => COUNTS.map(|count| vec![count]).into(),
        _ => Vec::new(),
    };
    values.into_iter().map(|values| Case { values, ..case.clone() }).collect()
}

fn waste(log: &Log, coins: u64, positions: usize) -> Option<Repeats> {
    // A call that only looks its result up makes no calls of its own.
    let callers: HashSet<_> = log.frames.iter().map(|frame| frame.parent).collect();
    let mut working: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, frame) in log.frames.iter().enumerate().filter(|(index, _)| callers.contains(index)) {
        frame.site.into_iter().for_each(|site| working.entry(site).or_default().push(index));
    }
    let (site, frames) = working.into_iter().max_by_key(|(_, frames)| frames.len())?;
    let function = &log.sites[site];
    let different = frames.iter().map(|&frame| &log.frames[frame].parameters).collect::<HashSet<_>>().len();
    let (calls, waste) = if different > CALLS_PER_POSITION * positions {
        (different, Waste::Arguments)
    } else {
        (if function.is_cached { different } else { frames.len() }, mark(log).unwrap_or(Waste::NothingStored))
    };
    (calls > CALLS_PER_POSITION * positions).then(|| Repeats {
        function: function.name.clone(),
        line: function.line,
        coins,
        calls,
        positions,
        waste,
    })
}

/// A table into which a call writes the very value that it has just found there.
fn mark(log: &Log) -> Option<Waste> {
    let stores_mark = |write: usize| {
        let (own, name) = (&log.steps[write], &log.site(write).name);
        let is_same = |read: usize| {
            let seen = &log.steps[read];
            log.role(read) == Role::Read
                && log.site(read).name == *name
                && seen.source.is_some()
                && (seen.frame, &seen.key, seen.value) == (own.frame, &own.key, own.value)
        };
        let mark = own.value.filter(|_| !own.key.is_empty())?;
        (log.frames[own.frame].first_step..write)
            .any(is_same)
            .then(|| Waste::Mark { memo: name.clone(), mark })
    };
    (0..log.steps.len()).filter(|&step| log.role(step) == Role::Write).find_map(stores_mark)
}

/// The first of a chain of calls that is far deeper than the game is long.
pub(super) fn endless(code: Code, logger: &Logger, failure: &Failure) -> Result<Option<Vec<String>>> {
    let chain = deep_chain(code, logger, failure)?;
    let shown = |open: &OpenCall| {
        call(open.site, &Vec::from_iter(open.arguments.split_whitespace().map(Value::parse)))
    };
    Ok((!chain.is_empty()).then(|| chain.iter().take(CALLS_SHOWN).map(shown).collect()))
}

/// Whether such a chain starts from the game itself. One that fills a table of full size starts from a larger number.
pub(super) fn is_endless_in_game(code: Code, logger: &Logger, failure: &Failure) -> Result<bool> {
    let values = &failure.case_at_fault().values;
    let most = values.iter().map(|&value| i128::from(value).abs() + 1).sum::<i128>() + ENDLESS_DEPTH as i128;
    let is_in_game = |first: &OpenCall| {
        first
            .arguments
            .split_whitespace()
            .filter_map(|word| word.parse::<i128>().ok())
            .all(|number| number.abs() <= most)
    };
    Ok(deep_chain(code, logger, failure)?.first().is_some_and(is_in_game))
}

struct OpenCall<'l> {
    frame: String,
    site: &'l Site,
    /// As the log has them.
    arguments: String,
}

/// The calls of a function that are open once they go far deeper than the game is long; none if they never do.
fn deep_chain<'l>(code: Code, logger: &'l Logger, failure: &Failure) -> Result<Vec<OpenCall<'l>>> {
    let Some(game) = failure.game_at_fault(code.problem)? else { return Ok(Vec::new()) };
    let (log, mut stack) = (logger.run(code, failure.case_at_fault())?.aside, Vec::<OpenCall>::new());
    // Such a log is cut short, so only the calls that are open are followed.
    for line in log.lines() {
        let mut words = line.splitn(3, ' ');
        let (frame, site) =
            (words.next().unwrap_or_default(), words.next().and_then(|site| site.parse::<usize>().ok()));
        let Some(site) = site.and_then(|site| logger.sites.get(site)) else { break };
        if site.role == Role::Enter {
            stack.push(OpenCall { frame: frame.into(), site, arguments: words.collect() });
        } else {
            let running = stack.iter().rposition(|open| open.frame == frame);
            stack.truncate(running.map_or(0, |at| at + usize::from(site.role != Role::Return)));
        }
        if stack.len() > ENDLESS_DEPTH * (coins(&game) as usize + 10) {
            return Ok(stack.into_iter().skip_while(|open| open.site.name != site.name).collect());
        }
    }
    Ok(Vec::new())
}

/// `f(0, 2, true)`, with only the arguments that are numbers.
fn call(function: &Site, parameters: &[Option<Value>]) -> String {
    let arguments: Vec<_> = parameters.iter().flatten().map(Value::to_string).collect();
    format!("{}({})", function.name, arguments.join(", "))
}
