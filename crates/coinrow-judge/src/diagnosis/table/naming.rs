//! Steps and sites as the user would name them.

use std::collections::BTreeMap;

use coinrow_code::Role;

use super::entries::Entries;
use super::guess::Guess;
use crate::diagnosis::finding::{TableCell, UsersTable, WrongEntry};
use crate::diagnosis::log::Log;

const SPARE_LABELS: [&str; 5] = ["i", "j", "k", "l", "m"];

pub(super) fn entry(entries: &Entries, step: usize, value: Option<i128>) -> Option<WrongEntry> {
    let (log, truth, spot) = (entries.log, entries.truth, entries.spots[step]?);
    let solved = truth.solve(spot.at);
    let best =
        solved.choices.iter().find(|choice| choice.gain - truth.margin(choice.leaves) == solved.margin);
    Some(WrongEntry {
        name: name(log, step),
        coins: truth.coins(spot.at).to_vec(),
        count: spot.at.len,
        value: spelt(entries, step, value),
        right: Some(spelt(entries, step, entries.right_value(step))),
        limit: spot.at.limit,
        best: best.map(|choice| choice.played),
        is_movers: spot.is_movers,
        mover_wins: solved.margin > 0,
    })
}

pub(super) fn table(entries: &Entries, probe: &Entries, guess: &Guess, is_sure: bool) -> UsersTable {
    let (log, (table, meaning)) = (entries.log, &guess.0[0]);
    let mut cells = BTreeMap::new();
    let reads =
        (0..log.steps.len()).filter(|&step| log.role(step) == Role::Read && entries.spots[step].is_some());
    let made = entries.all.iter().map(|entry| (entry.last, entry.value)).filter(|made| made.1.is_some());
    for (step, value) in
        reads.map(|read| (read, log.steps[read].value)).chain(made).filter(|each| table.has(log, each.0))
    {
        let own = &log.steps[step];
        let key: Vec<_> = meaning
            .map
            .rolls()
            .then_some(own.generation)
            .into_iter()
            .chain(own.key.iter().copied())
            .collect();
        let (value, right) = (spelt(entries, step, value), spelt(entries, step, entries.right_value(step)));
        cells.insert(key.clone(), TableCell { key, name: name(log, step), value, right });
    }
    let busiest = probe
        .all
        .iter()
        .filter(|entry| table.has(probe.log, entry.last))
        .max_by_key(|entry| entry.reads.len());
    UsersTable {
        name: table.name.clone(),
        is_function: table.is_function,
        labels: labels(
            busiest.map(|entry| written_labels(probe.log, entry.last)).unwrap_or_default(),
            table.arity,
        ),
        meaning: meaning.clone(),
        is_sure,
        cells: cells.into_values().collect(),
    }
}

fn written_labels(log: &Log, step: usize) -> Vec<String> {
    let frame = &log.frames[log.steps[step].frame];
    match frame.site {
        Some(enter) if log.role(step) == Role::Return => {
            let named = log.sites[enter].labels.iter().zip(&frame.parameters);
            named.filter(|(_, value)| value.is_some()).map(|(label, _)| label.clone()).collect()
        }
        _ => log.site(step).labels.clone(),
    }
}

/// The code's own, where they are plain names.
fn labels(mut written: Vec<String>, arity: usize) -> Vec<String> {
    written.resize(arity, String::new());
    for index in 0..arity {
        let label = &written[index];
        let is_name =
            label.starts_with(char::is_alphabetic) && label.chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_name || written[..index].contains(label) {
            let spare = SPARE_LABELS.iter().find(|spare| !written.iter().any(|label| label == **spare));
            written[index] = spare.unwrap_or(&"x").to_string();
        }
    }
    written
}

fn name(log: &Log, step: usize) -> String {
    let (own, name) = (&log.steps[step], &log.site(step).name);
    let indices = |keys: &[i64]| keys.iter().map(|index| format!("[{index}]")).collect::<String>();
    if log.role(step) != Role::Return {
        let (array, field) = name.split_at(name.find('.').unwrap_or(name.len()));
        return format!("{array}{}{field}", indices(&own.key));
    }
    let given = log.frames[own.frame].parameters.iter().flatten();
    let arguments: Vec<_> = given.map(|value| written(value.number, value.is_flag)).collect();
    format!("{name}({}){}", arguments.join(", "), indices(&own.key[arguments.len()..]))
}

/// As the table's values are written.
fn spelt(entries: &Entries, step: usize, value: Option<i128>) -> String {
    let log = entries.log;
    let is_alike =
        |other: &usize| log.site(*other).name == log.site(step).name && log.role(*other) != Role::Test;
    let has_flags = (0..log.steps.len()).filter(is_alike).any(|other| log.steps[other].is_flag);
    value.map_or(coinrow::say!("no number"), |value| written(value, has_flags))
}

fn written(number: i128, is_flag: bool) -> String {
    match number {
        0 | 1 if is_flag => (number == 1).to_string(),
        _ => number.to_string(),
    }
}
