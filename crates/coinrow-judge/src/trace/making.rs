//! The steps that made one entry, held against the recurrence on the values that they read.

use std::collections::HashMap;

use super::entries::{Entries, Entry};
use super::finding::{Flaw, Suspect};
use super::log::Log;
use super::meaning::{Located, Measure, Spot};
use super::narrow::Habits;
use super::recurrence::Recurrence;
use super::site::{Made, Role};
use super::sums;
use super::truth::{Position, Truth};

pub(super) struct Making<'m> {
    pub entry: &'m Entry,
    entries: &'m Entries<'m>,
    log: &'m Log,
    truth: &'m Truth,
    habits: &'m Habits,
    measure: Measure,
    /// The margins that it read.
    own: HashMap<Position, i128>,
}

/// A line that one entry's steps point to.
#[derive(PartialEq, Eq)]
pub(super) struct Clue {
    pub suspect: Suspect,
    pub proof: Proof,
}

/// The weakest first: each explains those before it, and not the other way round.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Proof {
    LostMove,
    UnsoundValue,
    StrayRead,
}

impl<'m> Making<'m> {
    pub fn new(entries: &'m Entries<'m>, entry: &'m Entry, habits: &'m Habits) -> Self {
        let own =
            entry.reads.iter().filter_map(|&read| entries.position(read).zip(entries.margin(read))).collect();
        let measure = entries.meaning(entry.last).map_or(Measure::Margin, |meaning| meaning.measure);
        Self { entry, entries, log: entries.log, truth: entries.truth, habits, measure, own }
    }

    fn recurrence(&self, at: Position, plies: usize) -> Recurrence {
        Recurrence::new(self.truth, at, plies, &|at| self.own_margin(at))
    }

    fn own_margin(&self, at: Position) -> i128 {
        self.own.get(&at).copied().unwrap_or_else(|| self.truth.margin(at))
    }

    /// What the entry should be, had all that it read been right.
    fn target(&self) -> i128 {
        let spot = self.entry.spot;
        self.measure.to_entry(self.recurrence(spot.at, self.habits.plies).margin, spot, self.truth)
    }

    pub fn follows(&self) -> bool {
        self.entry.value.is_none_or(|value| value == self.target())
    }

    /// The step that made the entry's value, before any that only passed it on.
    pub fn producer(&self) -> usize {
        let mut producer = self.entry.last;
        while let Some(earlier) = self.copied_from(producer) {
            producer = earlier;
        }
        producer
    }

    fn copied_from(&self, step: usize) -> Option<usize> {
        let (log, own) = (self.log, &self.log.steps[step]);
        let is_same = |input: &usize| log.steps[*input].value == own.value && !self.entries.is_read(*input);
        let input = match own.inputs[..] {
            // As `return memo[n] == WIN` does.
            [only]
                if own.is_flag
                    && log.role(only) == Role::Read
                    && self.is_memo(only)
                    && !self.entries.is_read(only) =>
            {
                only
            }
            _ => own.inputs.iter().copied().rfind(is_same).filter(|_| log.site(step).made == Made::Copied)?,
        };
        if log.role(input) != Role::Read {
            return Some(input).filter(|input| self.entry.steps.contains(input));
        }
        // A memo may be filled by this entry's making, or with base cases before any.
        let write = log.steps[input].source?;
        let is_base =
            self.is_memo(input) && !self.entries.all.iter().any(|entry| entry.steps.contains(&write));
        (is_base || self.entry.steps.contains(&write)).then_some(write)
    }

    fn is_memo(&self, read: usize) -> bool {
        self.log.role(self.entry.last) == Role::Return
            && self.habits.memos.contains(&self.log.site(read).name)
    }

    /// The lookup, if the value came from a memo that held nothing for this position.
    pub fn recalled(&self) -> Option<Suspect> {
        let (log, producer) = (self.log, self.producer());
        let step = &log.steps[producer];
        let is_recalled = |&&input: &&usize| {
            log.role(input) == Role::Read && self.is_memo(input) && !self.entries.is_read(input)
        };
        let read =
            *step.inputs.iter().find(is_recalled).filter(|_| log.site(producer).made == Made::Copied)?;
        let site = match (log.steps[read].source, step.guard) {
            // An earlier call for this position stored something other than its result.
            (Some(write), _) if self.is_stored_by_same_call(write, read) => {
                return Some(Suspect { site: log.steps[write].site, flaw: Flaw::Value });
            }
            // It was stored under other indices than it is looked up by.
            (Some(write), _)
                if log.site(write).labels != log.site(read).labels
                    && log.site(write).made != Made::Constant =>
            {
                let is_tested = |guard: usize| {
                    log.steps[guard]
                        .inputs
                        .iter()
                        .any(|&input| log.site(input).labels == log.site(write).labels)
                };
                if step.guard.is_some_and(is_tested) { step.site } else { log.steps[write].site }
            }
            (_, Some(guard)) => log.steps[guard].site,
            _ => step.site,
        };
        Some(Suspect { site, flaw: Flaw::Recalls })
    }

    fn is_stored_by_same_call(&self, write: usize, read: usize) -> bool {
        let log = self.log;
        let given = |step: usize| {
            log.frames[log.steps[step].frame].parameters.iter().flatten().map(|value| value.number)
        };
        let function = |step: usize| log.function(log.steps[step].frame);
        log.site(write).made != Made::Constant
            && function(write) == function(read)
            && given(write).eq(given(read))
    }

    /// Whether its constant may stand only because a loop over the moves never ran.
    pub fn may_skip_all(&self) -> bool {
        !self.habits.move_loops.is_empty()
            && self.log.steps[self.producer()].guard.is_none()
            && self.entry.spot.at.len > 0
    }

    pub fn starts_at(&self, site: usize) -> bool {
        self.log.sites[site].made == Made::Constant && self.log.steps[self.producer()].site == site
    }

    /// Whether other lines than its producer's work on what it read, so that any of them may be at fault.
    pub fn is_made_on_several_lines(&self) -> bool {
        let (log, line) = (self.log, self.log.site(self.producer()).line);
        self.entry.steps.iter().any(|&step| {
            self.entries.is_derived[step]
                && !self.entries.is_read(step)
                && log.site(step).made == Made::Computed
                && log.site(step).line != line
        })
    }

    pub fn clue(&self) -> Option<Clue> {
        let by = |proof| move |suspect| Clue { suspect, proof };
        let at = |site| Suspect { site, flaw: Flaw::Value };
        let unsound = || self.unsound_site().map(at).map(by(Proof::UnsoundValue));
        if self.entry.reads.is_empty() {
            return unsound();
        }
        let lost = || match self.movers_twin() {
            Some(twin) if twin.follows() => Some(at(self.log.steps[self.producer()].site)),
            Some(_) => None,
            None => self.lost_best_move(),
        };
        self.stray_read()
            .map(by(Proof::StrayRead))
            .or_else(unsound)
            .or_else(|| lost().map(by(Proof::LostMove)))
    }

    /// Where both players' totals are written together, the choice of move shows in the mover's.
    fn movers_twin(&self) -> Option<Self> {
        let is_twin = |other: &&Entry| other.spot == Spot { is_movers: true, ..self.entry.spot };
        let is_written_second = !self.entry.spot.is_movers && self.log.role(self.entry.last) == Role::Write;
        let twin = self
            .entries
            .all
            .iter()
            .find(is_twin)
            .filter(|twin| is_written_second && twin.last < self.entry.last)?;
        Some(Self::new(self.entries, twin, self.habits))
    }

    /// The site that names a read: for a call, the step that uses its result.
    fn reader(&self, read: usize) -> usize {
        let user = self.user(read).filter(|_| self.log.role(read) == Role::Return);
        self.log.steps[user.unwrap_or(read)].site
    }

    fn users(&self, step: usize) -> impl Iterator<Item = usize> {
        let uses = move |later: &usize| {
            self.log.steps[*later].inputs.contains(&step) || self.log.steps[*later].source == Some(step)
        };
        self.entry.steps.iter().copied().filter(uses)
    }

    fn user(&self, step: usize) -> Option<usize> {
        self.users(step).next()
    }

    fn move_loop(&self, site: usize) -> Option<usize> {
        self.log.around(site).find(|around| self.habits.move_loops.contains(around))
    }

    fn stray_read(&self) -> Option<Suspect> {
        let at = self.entry.spot.at;
        let reachable = self.truth.successors(at, self.habits.plies);
        let may_end = at.len == 0 || self.truth.successors(at, 1).iter().any(|child| child.len == 0);
        let is_stray = |&read: &usize| match self
            .entries
            .meaning(read)
            .map(|meaning| meaning.map.locate(&self.log.steps[read], self.truth))
        {
            Some(Located::At(other)) => {
                (other.len > 0 || !may_end) && !other.has_coins_of(at) && !reachable.contains(&other)
            }
            _ => false,
        };
        let stray = self.entry.reads.iter().copied().find(is_stray)?;
        let site = self.reader(stray);
        // A loop that goes too far has tried every legal move first.
        let has_tried_all = reachable.iter().all(|at| at.len == 0 || self.own.contains_key(at));
        Some(match self.move_loop(site).filter(|_| has_tried_all) {
            Some(site) => Suspect { site, flaw: Flaw::IllegalMove },
            None => Suspect { site, flaw: Flaw::StrayRead },
        })
    }

    /// Where a value first appears that no recurrence has a place for.
    fn unsound_site(&self) -> Option<usize> {
        let (log, entries) = (self.log, self.entries);
        if !self.truth.has_values() {
            return None;
        }
        let worths = self.worths();
        for &step in
            self.entry.steps.iter().filter(|&&step| step == self.entry.last || !entries.is_read(step))
        {
            let own = &log.steps[step];
            if log.role(step) == Role::Test || !entries.is_derived[step] && step != self.entry.last {
                continue;
            }
            let is_spoilt =
                |&input: &usize| !entries.is_derived[input] && !sums::is_sound(log, self.truth, input);
            let is_sound = own.is_flag
                || own
                    .value
                    .is_none_or(|value| worths.contains(&value) || sums::is_index_or_mark(value, self.truth));
            if is_sound {
                continue;
            }
            if let Some(spoilt) = own.inputs.iter().copied().find(is_spoilt) {
                return Some(log.steps[sums::spoiler(log, self.truth, spoilt)].site);
            }
            if let Some(misfit) = self.misfit_sum(step, &worths) {
                return Some(log.steps[misfit].site);
            }
            if log.site(step).made != Made::Copied && !self.entry.reads.is_empty() {
                return Some(own.site);
            }
        }
        None
    }

    /// The write of a sum of the wrong coins: with the right ones, the step would be sound.
    fn misfit_sum(&self, step: usize, worths: &[i128]) -> Option<usize> {
        let (log, at) = (self.log, self.entry.spot.at);
        let mut sums = vec![self.truth.sum(at)];
        for choice in &self.truth.solve(at).choices {
            sums.extend([choice.gain, self.truth.sum(choice.leaves)]);
        }
        let value = log.steps[step].value?;
        let misfit = |&input: &usize| {
            let held = log.steps[input].value.filter(|&held| {
                !self.entries.is_derived[input]
                    && !sums::is_index_or_mark(held, self.truth)
                    && held != sums[0]
            })?;
            let mended_by = |sum: &i128| worths.contains(&value.saturating_sub(held).saturating_add(*sum));
            let is_gain = self.truth.solve(at).choices.iter().any(|choice| choice.gain == held);
            match log.role(input) {
                Role::Write if sums::restarts(log, input) => mended_by(&sums[0]).then_some(input),
                // A sum one coin short is also the sum of what some move leaves.
                Role::Write if self.entry.steps.contains(&input) && !is_gain => {
                    sums.iter().any(mended_by).then_some(input)
                }
                Role::Read if mended_by(&sums[0]) => sums::filler_without(log, step, input, sums[0]),
                _ => None,
            }
        };
        log.steps[step].inputs.iter().find_map(misfit)
    }

    /// What either player gets after one move or two, or by some move, here or after one.
    fn worths(&self) -> Vec<i128> {
        let at = self.entry.spot.at;
        let mut margins: Vec<_> = self.own.iter().map(|(&at, &margin)| (at, margin)).collect();
        let mut add_terms =
            |at, plies| margins.extend(self.recurrence(at, plies).terms.iter().map(|term| (at, term.margin)));
        add_terms(at, self.habits.plies);
        for child in self.truth.successors(at, 1).into_iter().filter(|_| self.habits.plies == 2) {
            add_terms(child, 1);
        }
        // Two reads of one position, one for each player, may disagree.
        for choice in &self.truth.solve(at).choices {
            let reads =
                self.entry.reads.iter().filter(|&&read| self.entries.position(read) == Some(choice.leaves));
            margins.extend(reads.filter_map(|&read| Some((at, choice.gain - self.entries.margin(read)?))));
        }
        let both = |(at, margin)| {
            [true, false].map(|is_movers| self.measure.to_entry(margin, Spot { at, is_movers }, self.truth))
        };
        let mut worths: Vec<_> = margins.into_iter().flat_map(both).collect();
        worths.extend(self.entry.reads.iter().filter_map(|&read| self.log.steps[read].value));
        // A running sum may start from a base case.
        worths.push(self.truth.sum(at));
        worths
    }

    /// Follows the best move from its read, to the step that drops it.
    fn lost_best_move(&self) -> Option<Suspect> {
        let (log, target) = (self.log, self.target());
        let recurrence = self.recurrence(self.entry.spot.at, self.habits.plies);
        let is_best = |at: Position| {
            recurrence.terms.iter().any(|term| term.leaf == at && term.margin == recurrence.margin)
        };
        let read =
            self.entry.reads.iter().copied().find(|&read| self.entries.position(read).is_some_and(is_best));
        // One of the entries that were read may equal the target by chance.
        let makes_target = |step: usize| {
            let is_picked =
                |&input: &usize| self.entries.is_read(input) && log.steps[input].value == Some(target);
            log.steps[step].value == Some(target) && !log.steps[step].inputs.iter().any(is_picked)
        };
        let is_target = |&step: &usize| {
            self.truth.has_values()
                && !self.entries.is_read(step)
                && log.role(step) != Role::Test
                && makes_target(step)
                && (self.entries.is_derived[step]
                    || read.is_none() && !sums::is_index_or_mark(target, self.truth))
        };
        let Some(start) = self.entry.steps.iter().copied().find(is_target).or(read) else {
            return self.skipper().or_else(|| self.short_circuit());
        };
        let mut step = start;
        let dropper = loop {
            let held = log.steps[step].value;
            let next = self.users(step).min_by_key(|&user| log.role(user) == Role::Test);
            match next {
                Some(next) if log.role(next) == Role::Test => break self.tester(next),
                Some(next)
                    if self.truth.has_values()
                        && !makes_target(next)
                        && ![held, held.map(|value| -value)].contains(&log.steps[next].value) =>
                {
                    break next;
                }
                Some(next) => step = next,
                None if step == self.entry.last => break self.producer(),
                None => break self.overwriter(step)?,
            }
        };
        let dropper = self.overstater(dropper).unwrap_or(dropper);
        Some(match self.start_that_wins(dropper) {
            Some(start) => Suspect { site: log.steps[start].site, flaw: Flaw::Start },
            None => Suspect { site: log.steps[dropper].site, flaw: Flaw::Value },
        })
    }

    /// A choice is right to drop the best move for one that claims to be better. This is the step that claims so.
    fn overstater(&self, choice: usize) -> Option<usize> {
        let (log, spot) = (self.log, self.entry.spot);
        let margin = |value| self.measure.to_margin(value, spot, self.truth);
        let is_worked_out = |step: usize| {
            self.entries.is_derived[step]
                && !self.entries.is_read(step)
                && log.site(step).made == Made::Computed
        };
        let inputs = |step: usize| {
            log.steps[step]
                .inputs
                .iter()
                .map(|&input| log.steps[input].source.unwrap_or(input))
                .filter(|input| self.entry.steps.contains(input))
        };
        let chosen = |&step: &usize| {
            inputs(step)
                .find(|&input| is_worked_out(input) && log.steps[input].value == log.steps[step].value)
        };
        let is_better = self.truth.has_values() && margin(log.steps[choice].value?) > margin(self.target());
        let first = std::iter::successors(chosen(&choice), chosen).last().filter(|_| is_better)?;
        // Two moves ahead, it is the choice among the replies that is too kind.
        Some(
            inputs(first)
                .find(|&input| {
                    is_worked_out(input) && log.steps[input].inputs.len() > 1 && self.habits.plies == 2
                })
                .unwrap_or(first),
        )
    }

    /// A test on the best move is at fault, unless it led to the line that gave the wrong value.
    fn tester(&self, test: usize) -> usize {
        let (producer, log) = (self.producer(), self.log);
        let is_a_win = self.measure.to_margin(self.target(), self.entry.spot, self.truth) == Some(1);
        let is_constant = log.site(producer).made == Made::Constant && log.role(producer) != Role::Test;
        match log.steps[producer].guard {
            Some(guard)
                if guard == test
                    && is_a_win
                    && is_constant
                    && log.steps[test].value != Some(0)
                    && !self.truth.has_values() =>
            {
                producer
            }
            // No test could have set it otherwise.
            None if !is_a_win && is_constant && !self.truth.has_values() => producer,
            _ => test,
        }
    }

    fn overwriter(&self, step: usize) -> Option<usize> {
        let is_same = |&later: &usize| {
            later > step
                && self.log.role(later) == Role::Write
                && self.log.site(later).name == self.log.site(step).name
        };
        let overwriter = self.entry.steps.iter().copied().find(is_same);
        let producer = Some(self.producer()).filter(|&producer| self.log.role(producer) != Role::Test);
        // Where the best move is worked out and never used, the fault is in what copies another.
        let copier = producer
            .and_then(|producer| self.user(producer))
            .filter(|_| self.log.steps[step].value == Some(self.target()));
        overwriter.or(copier).or(producer)
    }

    /// The constant that a step chose over every move.
    fn start_that_wins(&self, step: usize) -> Option<usize> {
        let (log, value) = (self.log, self.entry.value);
        let is_start = |&start: &usize| {
            start < step
                && log.role(start) == Role::Write
                && log.site(start).name == log.site(step).name
                && log.site(start).made == Made::Constant
                && log.steps[start].value == value
        };
        let is_passed_on = |&start: &usize| self.users(start).next().is_some();
        let start = self.entry.steps.iter().copied().filter(is_start).find(is_passed_on)?;
        // One that is worse than the best move stays only where the choice is made the wrong way round.
        let margin = |value| self.measure.to_margin(value, self.entry.spot, self.truth);
        let is_finite = value?.unsigned_abs() < 10_000;
        (self.truth.has_values() && is_finite && margin(value?) > margin(self.target())).then_some(start)
    }

    /// Among flags, the one expression that stopped before it came to the read that decides.
    fn short_circuit(&self) -> Option<Suspect> {
        let mut users = self.entry.reads.iter().filter_map(|&read| self.user(read));
        let first =
            users.next().filter(|&first| !self.truth.has_values() && users.all(|user| user == first))?;
        Some(Suspect { site: self.log.steps[first].site, flaw: Flaw::Value })
    }

    /// What kept the best move from being tried: a test on indices, or else the loop over the moves.
    pub fn skipper(&self) -> Option<Suspect> {
        let log = self.log;
        let only_loop =
            self.habits.move_loops.iter().copied().next().filter(|_| self.habits.move_loops.len() == 1);
        let moves = match self.entry.reads.is_empty() {
            true => only_loop,
            false => self.entry.reads.iter().find_map(|&read| self.move_loop(self.reader(read))),
        };
        let diverts = |&test: &usize| {
            let site = log.steps[test].site;
            let mut guarded = (0..log.sites.len())
                .filter(|&other| log.around(other).any(|around| around == site))
                .peekable();
            let took_else = self.entry.steps.iter().any(|&step| log.steps[step].guard == Some(test));
            match log.steps[test].value {
                Some(0) if took_else => false,
                Some(0) => guarded.any(|other| {
                    self.habits.readers.contains(&other)
                        || log.sites[other].made != Made::Constant
                            && log.sites[other].role == Role::Write
                            && !self.habits.bases.contains(&other)
                }),
                _ => guarded.peek().is_none(),
            }
        };
        let is_on_indices = |&test: &usize| {
            log.role(test) == Role::Test
                && !self.entries.is_derived[test]
                && log.steps[test].inputs.iter().all(|&input| log.role(input) != Role::Read)
        };
        let is_own = |&step: &usize| log.steps[step].frame == log.steps[self.entry.last].frame;
        let test = self.entry.steps.iter().copied().filter(is_own).filter(is_on_indices).find(diverts);
        test.map(|test| log.steps[test].site).or(moves).map(|site| Suspect { site, flaw: Flaw::SkipsMove })
    }
}
