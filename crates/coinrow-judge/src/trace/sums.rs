//! The values that code makes without its table: indices, marks, and sums of coins.

use super::log::Log;
use super::site::{Made, Role, Site};
use super::truth::{Position, Truth};

/// From here up, a value that is far beyond the coins stands for infinity.
const INFINITE: u128 = 100_000_000;

/// Whether right code could have this value here. The probes' coins are larger than any index.
pub(super) fn is_sound(log: &Log, truth: &Truth, step: usize) -> bool {
    let own = &log.steps[step];
    let Some(value) = own.value.filter(|_| !own.is_flag && log.site(step).made != Made::Constant) else {
        return true;
    };
    // A helper such as `max` only hands back what it was given.
    let given = &log.frames[own.frame].parameters;
    if is_index_or_mark(value, truth) || given.iter().flatten().any(|given| given.number == value) {
        return true;
    }
    if log.role(step) == Role::Return || own.key.len() != 1 {
        return truth.is_sum(value) || truth.is_sum(-value);
    }
    // A list holds coins, or their sums from one end.
    let size = truth.whole.len;
    (0..size).any(|at| {
        [(at, 1), (0, at + 1), (at, size - at)]
            .iter()
            .any(|&(start, len)| truth.sum(Position::new(start, len, 0)) == value)
    })
}

pub(super) fn is_index_or_mark(value: i128, truth: &Truth) -> bool {
    let coins: u128 = truth.coins.iter().map(|coin| u128::from(coin.unsigned_abs())).sum();
    value.unsigned_abs() <= 4 * truth.whole.len as u128 + 2
        || value.unsigned_abs() >= INFINITE.max(10 * coins)
}

/// Of an unsound value, the earliest step that it got that from.
pub(super) fn spoiler(log: &Log, truth: &Truth, unsound: usize) -> usize {
    let earlier = |&step: &usize| {
        let own = &log.steps[step];
        own.source.iter().chain(&own.inputs).copied().find(|&input| !is_sound(log, truth, input))
    };
    let first = std::iter::successors(Some(unsound), earlier).last().unwrap_or(unsound);
    wrong_start(log, first).unwrap_or(first)
}

/// The write that starts a running sum at something other than 0.
fn wrong_start(log: &Log, step: usize) -> Option<usize> {
    let is_start = |&input: &usize| {
        log.site(input).made == Made::Constant && log.site(input).name == log.site(step).name
    };
    log.steps[step].inputs.iter().copied().find(is_start).filter(|&start| log.steps[start].value != Some(0))
}

/// Whether a write in a loop ignores the 0 that its variable was given before the loop, as `=` for `+=` does.
pub(super) fn restarts(log: &Log, write: usize) -> bool {
    let (own, around) = (log.site(write), log.loop_around(log.steps[write].site));
    let is_start = |&step: &usize| {
        let site = log.site(step);
        (site.role, site.made, &site.name) == (Role::Write, Made::Constant, &own.name)
            && log.loop_around(log.steps[step].site) != around
    };
    around.is_some()
        && !own.uses.contains(&own.name)
        && (0..write).rfind(is_start).is_some_and(|start| log.users(start).next().is_none())
}

/// The write behind a read of a list of sums, if no other index would have given the sum that `user` needs.
pub(super) fn filler_without(log: &Log, user: usize, read: usize, needed: i128) -> Option<usize> {
    let is_of_list = |step: &usize| log.site(*step).name == log.site(read).name;
    // Two of a list's sums, or one and the total, make any other.
    let is_alone = log.steps[user].inputs.iter().all(|&other| {
        log.steps[other].value == log.steps[read].value
            || !is_of_list(&other) && log.role(other) != Role::Write
    });
    let has_needed =
        (0..log.steps.len()).filter(is_of_list).any(|step| log.steps[step].value == Some(needed));
    let is_running = |&write: &usize| log.site(write).uses.contains(&log.site(write).name);
    log.steps[read].source.filter(is_running).filter(|_| is_alone && !has_needed)
}

/// Whether a step is the end of a running sum.
pub(super) fn adds_coins(log: &Log, step: usize) -> bool {
    let site = log.site(step);
    let is_summed = ["sum(", "accumulate("].iter().any(|call| site.text.contains(call));
    let is_running = |(index, other): (usize, &Site)| {
        other.name == site.name && other.role == Role::Write && log.loop_around(index).is_some()
    };
    site.role == Role::Write && (is_summed || log.sites.iter().enumerate().any(is_running))
}

/// The site at fault in a running sum that misses the whole row's: its loop, if it only leaves coins out.
pub(super) fn spoiler_of_total(log: &Log, truth: &Truth, last: usize) -> usize {
    let name = &log.site(last).name;
    let previous =
        |&step: &usize| log.steps[step].inputs.iter().copied().find(|&input| log.site(input).name == *name);
    let first = std::iter::successors(Some(last), previous).last().unwrap_or(last);
    if log.site(first).made == Made::Constant && log.steps[first].value != Some(0) {
        return log.steps[first].site;
    }
    let Some(adds) = log.sites.iter().position(|site| site.name == *name && site.uses.contains(name)) else {
        return log.steps[last].site;
    };
    let leaves_out = log.steps[last].value.is_some_and(|value| truth.is_sum(value));
    log.loop_around(adds).filter(|_| leaves_out).unwrap_or(adds)
}
