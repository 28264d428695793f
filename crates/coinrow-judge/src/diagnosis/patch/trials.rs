//! Trying sets of edits, in copies that hold each behind a switch.

use std::collections::BTreeSet;

use coinrow_code::{Candidates, Language, Switch, Switched};

use crate::diagnosis::text::Text;
use crate::problems::Case;
use crate::problems::error::Result;
use crate::runner::{Built, Exit, Input, Manner, Ready, TriedEdit};
use crate::trial::{Allowance, Code, Failure};

/// The budgets. Java's limit on the size of a method allows a copy few more switches.
const MAX_SWITCHES: usize = 1_500;
const MAX_COPIES: usize = 3;
const MAX_RUNS: usize = 12_000;
const SECONDS: u64 = 60;
/// For one copy. Each leaves out the switches that did not compile in the one before.
const BUILDS: usize = 4;
const RUNS_AT_ONCE: usize = 500;
/// A run counts as endless after so many steps for its start, and so many for each position of its games.
const STEPS_TO_START: [u64; 3] = [20_000, 1_000_000, 60_000_000];
const STEPS_PER_POSITION: u64 = 600;

/// Edits that are made together, by their indices among the candidates.
pub(super) type Set = Vec<usize>;

pub(super) struct Trials<'t> {
    code: Code<'t>,
    text: &'t Text<'t>,
    candidates: &'t Candidates,
    copies: Vec<(Switched, Ready)>,
    copies_left: usize,
    manner: Manner,
    steps_to_start: u64,
    runs_left: usize,
    allowance: Allowance<'t>,
}

/// What a set makes of one case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    NoAnswer,
    Wrong,
    Right,
}

impl<'t> Trials<'t> {
    /// With a copy for the first of these sets. `None` unless that, with no edit, is as wrong as the code.
    pub fn new(
        code: Code<'t>,
        text: &'t Text<'t>,
        candidates: &'t Candidates,
        sets: &[Set],
        failure: &Failure,
    ) -> Result<Option<Self>> {
        let mut trials = Self {
            code,
            text,
            candidates,
            copies: Vec::new(),
            copies_left: MAX_COPIES,
            manner: Manner::Plain,
            steps_to_start: 0,
            runs_left: MAX_RUNS,
            allowance: code.meter.allow(SECONDS),
        };
        trials.add_copy(sets);
        let Some((_, ready)) = trials.copies.first() else { return Ok(None) };
        let manners = if ready.has_restarts { &[Manner::Quick, Manner::Plain][..] } else { &[Manner::Plain] };
        // Some code fills a table of full size, whatever the input. In Python that would take too long for each edit.
        let starts =
            if text.version.language == Language::Python { &STEPS_TO_START[..2] } else { &STEPS_TO_START };
        for (&manner, &steps) in
            manners.iter().flat_map(|manner| starts.iter().map(move |steps| (manner, steps)))
        {
            (trials.manner, trials.steps_to_start) = (manner, steps);
            if trials.fails_alike(failure)? {
                return Ok(Some(trials));
            }
        }
        Ok(None)
    }

    fn fails_alike(&self, failure: &Failure) -> Result<bool> {
        let copy = Code { ready: &self.copies[0].1, ..self.code };
        let Some(run) = copy.run_all(&[self.input(Vec::new(), &failure.cases)], self.manner)?.pop() else {
            return Ok(false);
        };
        let own = copy.judge(&failure.cases, run)?.failure;
        Ok(own.is_some_and(|own| own.output == failure.output || !matches!(failure.exit, Exit::Done)))
    }

    pub fn is_spent(&self) -> bool {
        self.runs_left == 0
    }

    pub fn can_run(&self, set: &Set) -> bool {
        self.locate(set).is_some()
    }

    /// The copy that has a set's switches, and their numbers there.
    fn locate(&self, set: &Set) -> Option<(usize, Vec<usize>)> {
        let switches = self.candidates.switches(set)?;
        self.copies.iter().enumerate().find_map(|(index, (copy, _))| Some((index, copy.numbers(&switches)?)))
    }

    /// Builds one more, for as many of these sets as it can hold.
    pub fn add_copy(&mut self, sets: &[Set]) {
        let mut seen = BTreeSet::new();
        let switches = sets.iter().filter_map(|set| self.candidates.switches(set)).flatten();
        let mut wanted: Vec<Switch> =
            switches.filter(|switch| seen.insert(switch.clone())).take(MAX_SWITCHES).collect();
        if wanted.is_empty() || self.copies_left == 0 {
            return;
        }
        self.copies_left -= 1;
        for round in 1..=BUILDS {
            let Some(copy) = Switched::new(&self.text.version, &wanted.iter().cloned().collect()) else {
                return;
            };
            let lines = match self.text.build(&copy.version) {
                Some(Built::Ready(ready)) => return self.copies.push((copy, ready)),
                Some(Built::Rejected { lines, .. }) => lines,
                None => return,
            };
            let suspects: BTreeSet<_> =
                lines.into_iter().flat_map(|line| copy.suspects(line, round > 1)).collect();
            if suspects.is_empty() {
                // The copy may only be too large.
                wanted.truncate(wanted.len() / 2);
            }
            wanted.retain(|switch| !suspects.contains(switch));
        }
    }

    fn input(&self, numbers: Vec<usize>, cases: &[Case]) -> Input {
        let positions: u64 = cases.iter().map(|case| self.code.problem.work(case) + 4).sum();
        let edit = TriedEdit { numbers, steps: self.steps_to_start + STEPS_PER_POSITION * positions };
        Input { edit: Some(edit), ..self.code.input(cases) }
    }

    /// For each set, a mark for each case. One that no copy holds, or that is past the budget, answers none.
    pub fn marks(&mut self, sets: &[Set], cases: &[Case]) -> Result<Vec<Vec<Mark>>> {
        let mut marks = vec![vec![Mark::NoAnswer; cases.len()]; sets.len()];
        let located: Vec<_> = sets.iter().map(|set| self.locate(set)).collect();
        let per_run = self.code.cases_per_run().min(cases.len()).max(1);
        for copy in 0..self.copies.len() {
            let mut planned = Vec::new();
            for (set, place) in located.iter().enumerate() {
                if let Some((_, numbers)) = place.as_ref().filter(|place| place.0 == copy) {
                    planned.extend(
                        (0..cases.len())
                            .step_by(per_run)
                            .map(|start| (set, numbers, start..cases.len().min(start + per_run))),
                    );
                }
            }
            let (code, mut waiting) = (Code { ready: &self.copies[copy].1, ..self.code }, &planned[..]);
            let expected = code.expected_in_runs(cases, per_run)?;
            while !waiting.is_empty() && self.runs_left > 0 {
                let most = if self.manner == Manner::Quick { RUNS_AT_ONCE } else { 1 };
                let inputs: Vec<_> = waiting
                    .iter()
                    .take(most)
                    .map(|(_, numbers, range)| self.input(numbers.to_vec(), &cases[range.clone()]))
                    .collect();
                let runs = code.run_all(&inputs, self.manner)?;
                let is_over = runs.is_empty() || self.allowance.is_spent();
                self.runs_left = if is_over { 0 } else { self.runs_left.saturating_sub(runs.len()) };
                let (ran, later) = waiting.split_at(runs.len());
                for ((set, _, range), run) in ran.iter().zip(runs) {
                    for (mark, is_right) in marks[*set][range.clone()]
                        .iter_mut()
                        .zip(code.rightness(&run.output, &expected[range.clone()])?)
                    {
                        *mark = if is_right { Mark::Right } else { Mark::Wrong };
                    }
                }
                waiting = later;
            }
        }
        Ok(marks)
    }

    /// Those that get all these cases right.
    pub fn passing(&mut self, sets: Vec<Set>, cases: &[Case]) -> Result<Vec<Set>> {
        let marks = self.marks(&sets, cases)?;
        let passes = |(_, marks): &(Set, Vec<Mark>)| marks.iter().all(|&mark| mark == Mark::Right);
        Ok(sets.into_iter().zip(marks).filter(passes).map(|(set, _)| set).collect())
    }
}
