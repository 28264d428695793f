//! Steps and sites as the user would name them.

use std::collections::BTreeMap;

use super::blame::Found;
use super::entries::Entries;
use super::finding::{Blame, Flaw, Suspect, TableCell, UsersTable, WrongEntry};
use super::guess::Guess;
use super::log::Log;
use super::site::Role;

const SPARE_LABELS: [&str; 5] = ["i", "j", "k", "l", "m"];
/// Of a statement that runs on.
const MAX_LINES: usize = 6;

/// A line, with no entry to show for it.
pub(super) fn line(log: &Log, suspect: &Suspect) -> Blame {
    let site = &log.sites[suspect.site];
    let mut lines: Vec<_> = (site.line..=site.last_line).take(MAX_LINES).collect();
    // A test says little without the line that it leads to.
    if site.role == Role::Test {
        lines.extend(
            log.sites.iter().find(|other| other.within == Some(suspect.site)).map(|other| other.line),
        );
    }
    lines.dedup();
    Blame {
        line: site.line,
        lines,
        written_at: None,
        leans_on_others: false,
        flaw: suspect.flaw.clone(),
        entry: None,
    }
}

pub(super) fn blame(
    entries: &Entries,
    probes: &[Entries],
    Found { suspect, entry, producer }: &Found,
) -> Blame {
    let (log, plain) = (entries.log, line(entries.log, suspect));
    let mut lines = plain.lines.clone();
    // A base case says little without its test.
    let is_base = |step: &usize| {
        let step = &log.steps[*step];
        step.site == suspect.site && !step.inputs.iter().any(|&input| entries.is_derived[input])
    };
    lines.extend(
        producer.filter(is_base).and_then(|step| log.steps[step].guard).map(|guard| log.site(guard).line),
    );
    lines.sort_unstable();
    lines.dedup();
    let entry = entry.and_then(|(step, value)| wrong_entry(entries, step, value));
    let written_at = producer.filter(|&step| log.role(step) != Role::Test).map(|step| log.site(step).line);
    let leans_on_others =
        suspect.flaw == Flaw::Value && probes.iter().any(|probe| probe.leans_on_others(suspect.site));
    Blame { lines, written_at, entry, leans_on_others, ..plain }
}

fn wrong_entry(entries: &Entries, step: usize, value: Option<i128>) -> Option<WrongEntry> {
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
    match frame.site.filter(|_| log.role(step) == Role::Return) {
        Some(enter) => {
            let named = log.sites[enter].labels.iter().zip(&frame.parameters);
            named.filter(|(_, value)| value.is_some()).map(|(label, _)| label.clone()).collect()
        }
        None => log.site(step).labels.clone(),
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
    value.map_or("no number".into(), |value| written(value, has_flags))
}

fn written(number: i128, is_flag: bool) -> String {
    match number {
        0 | 1 if is_flag => (number == 1).to_string(),
        _ => number.to_string(),
    }
}
