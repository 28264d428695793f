//! From a wrong entry to the line at fault, which may come before the one that wrote it.
//!
//! A tiny failing input is full of coincidences. So every entry that breaks the recurrence in the
//! probes is examined too, and they vote.

use std::collections::HashSet;

use super::entries::{Entries, Entry};
use super::finding::{Flaw, Suspect};
use super::making::{Clue, Making};
use super::site::{Made, Role};

pub(super) struct Narrower<'e> {
    failing: &'e Entries<'e>,
    probes: &'e [Entries<'e>],
    habits: Habits,
}

/// How the code makes its entries in general.
pub(super) struct Habits {
    /// How many moves ahead it reads.
    pub plies: usize,
    /// The loops that go over the moves of one position.
    pub move_loops: HashSet<usize>,
    /// The sites that use other entries, and those that make entries without any.
    pub readers: HashSet<usize>,
    pub bases: HashSet<usize>,
    /// Where a function stores its results.
    pub memos: HashSet<String>,
}

impl<'e> Narrower<'e> {
    pub fn new(failing: &'e Entries<'e>, probes: &'e [Entries<'e>]) -> Self {
        Self { failing, probes, habits: Habits::of(probes) }
    }

    /// Whether nearly all the probes' entries follow from those that they read.
    pub fn is_table_sound(&self) -> bool {
        let broken =
            self.makings().filter(|making| !making.follows() && !making.entry.reads.is_empty()).count();
        10 * broken <= self.makings().count()
    }

    fn makings(&self) -> impl Iterator<Item = Making<'_>> {
        self.probes
            .iter()
            .flat_map(|entries| entries.all.iter().map(|entry| Making::new(entries, entry, &self.habits)))
    }

    pub fn producer(&self, entry: &Entry) -> usize {
        Making::new(self.failing, entry, &self.habits).producer()
    }

    pub fn suspect(&self, entry: &Entry) -> Option<Suspect> {
        let (log, making) = (self.failing.log, Making::new(self.failing, entry, &self.habits));
        let producer = making.producer();
        let wrote_it = Suspect { site: log.steps[producer].site, flaw: Flaw::Value };
        if let Some(recalled) = making.recalled() {
            // A stray call leads to a position that the memo's key was never meant to tell apart.
            return self.vote(|_| true).filter(|voted| voted.flaw == Flaw::StrayRead).or(Some(recalled));
        }
        let visited: HashSet<_> = log.steps[..=entry.completed].iter().map(|step| step.site).collect();
        let is_base = entry.reads.is_empty();
        if is_base && let Some(guard) = self.too_wide_guard(entry, producer) {
            return Some(Suspect { site: guard, flaw: Flaw::BaseTooWide });
        }
        // An entry that reads no other is judged only by others like it.
        let is_alike = |other: &Making| {
            !is_base
                || other.entry.reads.is_empty()
                || log.site(producer).made == Made::Constant && making.may_skip_all()
        };
        let voted = self
            .vote(is_alike)
            .filter(|suspect| visited.contains(&suspect.site) || log.sites[suspect.site].role == Role::Loop);
        match voted.or_else(|| making.clue().map(|clue| clue.suspect)) {
            Some(suspect) => Some(suspect),
            None if log.role(producer) == Role::Test || making.is_made_on_several_lines() => None,
            None if is_base && making.may_skip_all() && self.is_sound_start(wrote_it.site) => {
                making.skipper()
            }
            None => Some(wrote_it),
        }
    }

    /// The suspect that most of the probes' entries point to, of those that break the recurrence.
    pub fn vote(&self, counts: impl Fn(&Making) -> bool) -> Option<Suspect> {
        let mut votes: Vec<(Clue, usize)> = Vec::new();
        for clue in self
            .makings()
            .filter(|making| !making.follows() && counts(making))
            .filter_map(|making| making.clue())
        {
            match votes.iter_mut().find(|vote| vote.0 == clue) {
                Some(vote) => vote.1 += 1,
                None => votes.push((clue, 1)),
            }
        }
        votes.into_iter().rev().max_by_key(|vote| (vote.0.proof, vote.1)).map(|vote| vote.0.suspect)
    }

    /// Whether a constant is what right entries start from, before their moves are tried.
    fn is_sound_start(&self, site: usize) -> bool {
        self.makings()
            .any(|making| !making.entry.reads.is_empty() && making.follows() && making.starts_at(site))
    }

    /// The test before a base case, if that is right for fewer coins than it was given here.
    fn too_wide_guard(&self, entry: &Entry, producer: usize) -> Option<usize> {
        let (log, at) = (self.failing.log, entry.spot.at);
        let guard = log.steps[producer].guard.filter(|&guard| log.steps[guard].value != Some(0))?;
        let (mut right_smaller, mut wrong) = (0, 0);
        for entries in self.probes {
            let is_alike = |other: &&Entry| {
                entries.log.steps[Making::new(entries, other, &self.habits).producer()].site
                    == log.steps[producer].site
            };
            for other in entries.all.iter().filter(is_alike) {
                match (entries.is_wrong(other.last), other.spot.at.len < at.len) {
                    (true, true) => return None,
                    (true, false) => wrong += 1,
                    (false, is_smaller) => right_smaller += usize::from(is_smaller),
                }
            }
        }
        // As `if (i >= j) return 0` does, which leaves no call for fewer coins.
        let is_for_none = self.failing.truth.has_values()
            && at.len == 1
            && entry.value == Some(0)
            && log.site(producer).made == Made::Constant;
        let takes_one_more =
            is_for_none && [">=", "<="].iter().any(|test| log.site(guard).text.contains(test));
        (takes_one_more || right_smaller >= wrong.max(1)).then_some(log.steps[guard].site)
    }
}

impl Habits {
    fn of(probes: &[Entries]) -> Self {
        let (mut one_ahead, mut two_ahead, mut move_loops) = (0, 0, HashSet::new());
        let (mut readers, mut bases, mut memos) = (HashSet::new(), HashSet::new(), HashSet::new());
        for entries in probes {
            let log = entries.log;
            for entry in &entries.all {
                if entry.reads.is_empty() {
                    bases.extend(entry.steps.iter().map(|&step| log.steps[step].site));
                }
                let is_stored =
                    |&&step: &&usize| log.role(step) == Role::Write && !log.steps[step].key.is_empty();
                memos.extend(entry.steps.iter().filter(is_stored).map(|&step| log.site(step).name.clone()));

                let [children, grandchildren] =
                    [1, 2].map(|plies| entries.truth.successors(entry.spot.at, plies));
                let mut users = HashSet::new();
                for &read in &entry.reads {
                    let Some(at) = entries.position(read) else { continue };
                    one_ahead += usize::from(children.contains(&at) && !grandchildren.contains(&at));
                    two_ahead += usize::from(grandchildren.contains(&at) && !children.contains(&at));
                    users.extend(entries.log.users(read).next());
                }
                readers.extend(users.iter().map(|&user| log.steps[user].site));
                // A loop that is too short may run only once, but a function has no loop over positions.
                let (mut sites, is_function) = (HashSet::new(), log.role(entry.last) == Role::Return);
                let repeated = users
                    .into_iter()
                    .map(|user| log.steps[user].site)
                    .filter(|&site| !sites.insert(site) || is_function);
                move_loops.extend(repeated.filter_map(|site| entries.log.loop_around(site)));
            }
        }
        Self { plies: if 2 * two_ahead > 3 * one_ahead { 2 } else { 1 }, move_loops, readers, bases, memos }
    }
}
