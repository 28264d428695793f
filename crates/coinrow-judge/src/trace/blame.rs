//! From the answer back through wrong entries, to the first that has only right ones behind it.

use std::collections::{BTreeSet, HashSet};

use super::entries::{Entries, Entry, Got};
use super::finding::{Flaw, Suspect};
use super::narrow::Narrower;
use super::site::{Made, Role};
use super::{Traced, answer};

/// A suspect, with a step of the entry that shows it and that entry's value.
pub(super) struct Found {
    pub suspect: Suspect,
    pub entry: Option<(usize, Option<i128>)>,
    /// The step that made that value.
    pub producer: Option<usize>,
}

/// Where a wrong value comes into the table.
#[derive(Clone, Copy)]
enum Origin {
    Entry(usize),
    Read(usize, Got),
}

pub(super) fn find(traced: &Traced, failing: &Entries, probes: &[Entries], expected: &str) -> Option<Found> {
    let tops = tops(failing);
    let wrong: Vec<_> = tops.iter().copied().filter(|&top| failing.is_wrong(top)).collect();
    let is_whole = |&top: &usize| failing.position(top) == Some(failing.truth.whole);
    let narrower = Narrower::new(failing, probes);
    if wrong.is_empty() || (tops.len() == 1 && !is_whole(&tops[0])) {
        // A table that breaks the recurrence elsewhere may be right here by chance, or misunderstood.
        return answer::blame(traced, failing, &tops, expected)
            .filter(|_| tops.is_empty() || narrower.is_table_sound());
    }
    match first_origin(failing, wrong)? {
        Origin::Entry(index) => {
            let entry = &failing.all[index];
            let producer = Some(narrower.producer(entry));
            Some(Found {
                suspect: narrower.suspect(entry)?,
                entry: Some((entry.last, entry.value)),
                producer,
            })
        }
        Origin::Read(read, got) => {
            let suspect = blame_read(failing, probes, &narrower, read, got)?;
            Some(Found { suspect, entry: Some((read, failing.log.steps[read].value)), producer: None })
        }
    }
}

/// The reads that the answer is made from: that of the whole row, if there is one.
fn tops(entries: &Entries) -> Vec<usize> {
    let log = entries.log;
    let inside: HashSet<_> =
        entries.all.iter().flat_map(|entry| entry.steps.iter().filter(|&&step| step != entry.last)).collect();
    let is_outermost = |step: usize| match log.role(step) {
        Role::Return => {
            log.callers(log.steps[step].frame).all(|caller| !entries.makes_entries(caller) || caller == 0)
        }
        _ => !inside.contains(&step),
    };
    let outside: Vec<_> =
        (0..log.steps.len()).filter(|&step| entries.is_read(step) && is_outermost(step)).collect();
    let is_whole = |&step: &usize| entries.position(step) == Some(entries.truth.whole);
    if outside.iter().any(is_whole) {
        return outside.into_iter().filter(is_whole).collect();
    }
    let finished = entries.all.iter().map(|entry| entry.completed).max();
    outside.into_iter().filter(|&step| log.role(step) == Role::Return || Some(step) > finished).collect()
}

fn first_origin(entries: &Entries, mut waiting: Vec<usize>) -> Option<Origin> {
    let (mut seen, mut origins) = (HashSet::new(), Vec::new());
    while let Some(read) = waiting.pop() {
        match entries.got(read) {
            Got::Entry(index) if is_only_filled(entries, index) => {
                origins.push((read, Origin::Read(read, Got::Default)))
            }
            Got::Entry(index) if seen.insert(index) => {
                let entry = &entries.all[index];
                let before = waiting.len();
                waiting.extend(
                    entry.reads.iter().filter(|&&read| entries.is_wrong(read) && !is_lookup(entries, read)),
                );
                if waiting.len() == before {
                    origins.push((entry.completed, Origin::Entry(index)));
                }
            }
            Got::Entry(_) => {}
            got => origins.push((read, Origin::Read(read, got))),
        }
    }
    origins.into_iter().min_by_key(|origin| origin.0).map(|origin| origin.1)
}

/// Whether a read only asks if an entry is known yet, as `if (memo[i] == -1) fill(i)` does.
fn is_lookup(entries: &Entries, read: usize) -> bool {
    let log = entries.log;
    let is_test = log.users(read).next().is_some_and(|user| log.role(user) == Role::Test);
    let is_made_next = |index: usize| log.steps[entries.all[index].last].frame != log.steps[read].frame;
    is_test && matches!(entries.got(read), Got::Unfinished(index) if is_made_next(index))
}

/// Whether all that an entry got was the constant that fills the table at the start.
fn is_only_filled(entries: &Entries, index: usize) -> bool {
    let (log, entry) = (entries.log, &entries.all[index]);
    let site = log.steps[entry.last].site;
    let is_overwritten = |other: &Entry| {
        log.steps[other.last].site != site && other.steps.iter().any(|&step| log.steps[step].site == site)
    };
    log.role(entry.last) == Role::Write
        && log.sites[site].made == Made::Constant
        && entry.reads.is_empty()
        && entries.all.iter().any(is_overwritten)
}

fn blame_read(
    entries: &Entries,
    probes: &[Entries],
    narrower: &Narrower,
    read: usize,
    got: Got,
) -> Option<Suspect> {
    let log = entries.log;
    if log.is_cut_short || has_unseen_writes(probes) {
        return None;
    }
    let writes = probes.iter().flat_map(|probe| {
        probe.all.iter().filter(|entry| !entry.reads.is_empty()).map(|entry| probe.log.steps[entry.last].site)
    });
    let loops = writes
        .flat_map(|site| log.around(site))
        .map(|site| &log.sites[site])
        .filter(|site| site.role == Role::Loop);
    let loops = loops.map(|site| site.line).collect::<BTreeSet<_>>().into_iter().collect();
    let flaw = match got {
        Got::Unseen => return None,
        Got::Unfinished(_) => Flaw::ReadsEarly { loops },
        // A flag stays unset where no move is tried.
        _ => match narrower.vote(|_| true).filter(|suspect| suspect.flaw == Flaw::SkipsMove) {
            Some(suspect) if !entries.truth.has_values() => return Some(suspect),
            _ => Flaw::ReadsUnwritten { loops },
        },
    };
    Some(Suspect { site: log.steps[read].site, flaw })
}

/// Whether cells are filled in a way that is not logged, such as through a pointer.
fn has_unseen_writes(probes: &[Entries]) -> bool {
    let mut values = BTreeSet::new();
    let mut is_filled = false;
    for entries in probes {
        let log = entries.log;
        for read in (0..log.steps.len()).filter(|&step| entries.is_read(step) && log.role(step) == Role::Read)
        {
            if log.steps[read].source.is_none() && entries.position(read).is_some_and(|at| at.len > 0) {
                values.insert(log.steps[read].value);
                is_filled |= !entries.is_wrong(read)
                    && log.steps[read].value != Some(0)
                    && entries.position(read).is_some_and(|at| at.len > 1);
            }
        }
    }
    is_filled && values.len() > 1
}
