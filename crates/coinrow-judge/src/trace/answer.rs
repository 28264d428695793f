//! The line that makes a wrong answer from a right table.

use super::Traced;
use super::blame::Found;
use super::entries::Entries;
use super::finding::{Flaw, Suspect};
use super::log::Log;
use super::site::{Made, Role};
use super::sums;

pub(super) fn blame(traced: &Traced, entries: &Entries, tops: &[usize], expected: &str) -> Option<Found> {
    let (log, truth) = (entries.log, entries.truth);
    let Some(&top) = tops.last() else {
        return shortcut(log, entries).map(|suspect| Found { suspect, entry: None, producer: None });
    };
    let found = |suspect| {
        Some(Found {
            suspect,
            entry: entries.spots[top].map(|_| (top, log.steps[top].value)),
            producer: None,
        })
    };
    if entries.position(top) != Some(truth.whole) && tops.len() == 1 {
        // A table without the whole row may have been filled for other coins than were given.
        let has_whole = entries.all.iter().any(|entry| entry.spot.at == truth.whole);
        let site = match log.role(top) {
            Role::Return => log.steps[log.users(top).next()?].site,
            _ if has_whole => log.steps[top].site,
            _ => return None,
        };
        return found(Suspect { site, flaw: Flaw::AnswersFromOther });
    }
    let maker = maker(entries, top, &traced.answer, expected)?;
    found(wrong_sum(entries, maker).unwrap_or(Suspect { site: log.steps[maker].site, flaw: Flaw::Answer }))
}

/// Follows the entry through steps that keep its worth, to the first that decides something.
fn maker(entries: &Entries, top: usize, got: &str, expected: &str) -> Option<usize> {
    let (log, truth) = (entries.log, entries.truth);
    let (sum, margin) = (truth.sum(truth.whole), truth.margin(truth.whole));
    let first = (sum + margin) / 2;
    let worths =
        if truth.has_values() { vec![margin, -margin, first, sum - first, 2 * first] } else { Vec::new() };
    let mut step = log.users(top).next()?;
    loop {
        let own = &log.steps[step];
        if log.role(step) == Role::Test {
            return Some(deciding_step(entries, step, got, expected));
        }
        let keeps_worth = log.site(step).made == Made::Copied
            || !own.is_flag && own.value.is_some_and(|value| worths.contains(&value));
        let is_local = matches!(log.role(step), Role::Write | Role::Operand);
        match log.users(step).next() {
            // To hand a result on, or print it as it is, decides nothing.
            Some(user)
                if keeps_worth
                    && (log.site(user).made != Made::Copied
                        || is_local && log.site(step).made == Made::Copied) =>
            {
                step = user
            }
            _ => return Some(step),
        }
    }
}

/// Of a chain of tests that pick an answer, the one that should have picked the expected, or else
/// the one that picked wrongly.
fn deciding_step(entries: &Entries, first_test: usize, got: &str, expected: &str) -> usize {
    let log = entries.log;
    let tests: Vec<_> = (first_test..log.steps.len())
        .filter(|&step| log.role(step) == Role::Test && entries.is_derived[step])
        .collect();
    let says = |text: &str, word: &str| text.to_lowercase().contains(&word.to_lowercase());
    let picks = |test: usize, word: &str| {
        let picked = log.sites.iter().find(|site| site.within == Some(log.steps[test].site));
        picked.is_some_and(|site| says(&site.text, word))
    };
    let last = log.steps.len() - 1;
    let is_misspelt = got != expected && got.eq_ignore_ascii_case(expected);
    let passed_over =
        tests.iter().copied().find(|&test| picks(test, expected) && log.steps[test].value == Some(0));
    if is_misspelt { last } else { passed_over.or(tests.last().copied()).unwrap_or(first_test) }
}

/// A variable that the answer is compared with, and that is not the sum of the row or half of it.
fn wrong_sum(entries: &Entries, maker: usize) -> Option<Suspect> {
    let (log, truth) = (entries.log, entries.truth);
    let sum = truth.sum(truth.whole);
    let mut waiting = vec![maker];
    while let Some(step) = waiting.pop() {
        for &input in log.steps[step].inputs.iter().filter(|&&input| !entries.is_read(input)) {
            let site = log.site(input);
            if entries.is_derived[input] {
                waiting.extend(entries.meaning(input).is_none().then_some(input));
            } else if let Some(value) = log.steps[input].value
                && sums::adds_coins(log, input)
                && value != sum
                && !(site.text.contains(['/', '>']) && [sum / 2, (sum + 1) / 2].contains(&value))
            {
                let flaw = Flaw::AnswerInput { name: site.name.clone(), value, sum };
                return Some(Suspect { site: sums::spoiler_of_total(log, truth, input), flaw });
            }
        }
    }
    None
}

/// The special case that answered, where the table was never begun.
fn shortcut(log: &Log, entries: &Entries) -> Option<Suspect> {
    let is_answer = |&step: &usize| matches!(log.role(step), Role::Return | Role::Print);
    let last = (0..log.steps.len())
        .rfind(is_answer)
        .filter(|_| entries.all.iter().all(|entry| entry.reads.is_empty()))?;
    let is_result = |&input: &usize| log.role(input) == Role::Return;
    let mut chain =
        std::iter::successors(Some(last), |&step| log.steps[step].inputs.iter().copied().find(is_result));
    let (step, guard) = chain.find_map(|step| Some((step, log.steps[step].guard?)))?;
    let at_fault = if log.site(step).made == Made::Constant { guard } else { step };
    Some(Suspect { site: log.steps[at_fault].site, flaw: Flaw::Shortcut })
}

/// The test that hands back a memo's starting value at the first call, so that no search begins.
pub(super) fn empty_memo(failing: &Traced, probes: &[Traced]) -> Option<Suspect> {
    let lookup = |log: &Log| {
        let result = (0..log.steps.len())
            .find(|&step| log.role(step) == Role::Return && log.site(step).made == Made::Copied)?;
        let (guard, name) = (log.steps[result].guard?, &log.site(result).name);
        let is_unwritten =
            |&input: &usize| log.role(input) == Role::Read && log.steps[input].source.is_none();
        let recurses =
            log.sites.iter().any(|site| site.uses.contains(name) && site.line > log.site(result).line);
        let calls = (0..log.frames.len()).filter(|&frame| log.function(frame) == Some(name)).count();
        let are_unwritten =
            [result, guard].iter().all(|&step| log.steps[step].inputs.iter().any(is_unwritten));
        (are_unwritten && recurses && calls == 1).then_some(log.steps[guard].site)
    };
    let site =
        lookup(&failing.log).filter(|&site| probes.iter().all(|probe| lookup(&probe.log) == Some(site)))?;
    Some(Suspect { site, flaw: Flaw::EmptyMemo })
}
