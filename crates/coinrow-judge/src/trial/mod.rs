//! One run of the user's program on some cases, judged.

mod failure;
mod meter;
mod wording;

pub(crate) use failure::Failure;
pub use failure::Verdict;
pub(crate) use meter::{Allowance, Meter};
pub(crate) use wording::{Format, format_of};

use std::time::Duration;

use crate::problems::error::{Refusal, Result};
use crate::problems::{Case, Expected, Framing, Problem, is_same};
use crate::runner::{Exit, Form, Input, Manner, Ready, Run};

const GOT_CHARS: usize = 2_000_000;
const CASES_PER_PROGRAM_RUN: usize = 10;

/// Built code, with the problem that it is held to.
#[derive(Clone, Copy)]
pub(crate) struct Code<'c> {
    pub problem: &'c Problem,
    pub ready: &'c Ready,
    pub meter: &'c Meter,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Missing {
    EndedProcess,
    ReturnedNothing,
}

pub(crate) struct Trial {
    pub failure: Option<Failure>,
    /// The program's answer to each case, as far as it got.
    pub answers: Vec<String>,
    /// For each of those, whether it is right.
    pub right: Vec<bool>,
    /// Whether it answered a draw unlike `judge`, where the statement does not say.
    pub differs_on_draws: bool,
    pub took: Duration,
}

impl Code<'_> {
    pub fn calls_function(&self) -> bool {
        self.ready.form == Form::Function
    }

    /// How many cases one run may be given.
    pub fn cases_per_run(&self) -> usize {
        match self.problem.framing {
            _ if self.calls_function() => usize::MAX,
            Framing::One | Framing::Lines => 1,
            Framing::Counted(most) => most.min(CASES_PER_PROGRAM_RUN),
            Framing::UntilEnd | Framing::UntilZero => CASES_PER_PROGRAM_RUN,
        }
    }

    /// What a harness or a whole program reads for these cases.
    pub fn input(&self, cases: &[Case]) -> Input {
        let line = |case: &Case| {
            let values: String = case.values.iter().map(|value| format!(" {value}")).collect();
            format!("{}{values}\n", case.values.len())
        };
        Input {
            text: if self.calls_function() {
                cases.iter().map(line).collect()
            } else {
                self.problem.render(cases)
            },
            cases: cases.len(),
            is_small: cases.iter().all(|case| self.problem.is_small(case)),
            edit: None,
        }
    }

    pub fn run_all(&self, inputs: &[Input], manner: Manner) -> Result<Vec<Run>> {
        let runs = self.ready.program.run(inputs, manner).map_err(Refusal::Runner)?;
        runs.iter().for_each(|run| self.meter.add(run.took));
        Ok(runs)
    }

    pub fn run(&self, cases: &[Case], manner: Manner) -> Result<Run> {
        Ok(self.run_all(&[self.input(cases)], manner)?.pop().unwrap_or_default())
    }

    pub fn trial(&self, cases: &[Case]) -> Result<Trial> {
        self.judge(cases, self.run(cases, Manner::Checked)?)
    }

    pub fn plain_trial(&self, cases: &[Case]) -> Result<Trial> {
        self.judge(cases, self.run(cases, Manner::Plain)?)
    }

    /// The trials of the first of these inputs, as far as quick restarts of a program pass them. They
    /// can only clear an input: one that they do not is left to a run of its own.
    pub fn screen(&self, inputs: &[&[Case]]) -> Result<Vec<Trial>> {
        let texts: Vec<_> = inputs.iter().map(|cases| self.input(cases)).collect();
        let mut cleared = Vec::new();
        for (cases, run) in inputs.iter().zip(self.run_all(&texts, Manner::Quick)?) {
            let trial = self.judge(cases, run)?;
            if trial.failure.is_some() {
                break;
            }
            cleared.push(trial);
        }
        Ok(cleared)
    }

    /// Whether a fresh process fails on the same input. Only our checks see a bad index, but they
    /// must not be what changes an answer or uses up time or stack.
    pub fn confirms(&self, failure: &Failure) -> Result<bool> {
        let again = match failure.exit {
            Exit::Crashed(_) if !failure.is_exhausted() => self.trial(&failure.cases)?,
            _ => self.plain_trial(&failure.cases)?,
        };
        // A function's calls stand apart, so one that fails does not bear out another.
        Ok(again.failure.is_some_and(|again| !self.calls_function() || again.index == failure.index))
    }

    pub fn judge(&self, cases: &[Case], Run { exit, output, errors, took, .. }: Run) -> Result<Trial> {
        let expected = self.expected_in_runs(cases, usize::MAX)?;
        let (answers, surplus) = self.split_answers(&output, &expected)?;
        let right = self.problem.rightness(&answers, &expected)?;
        let index = right.iter().take_while(|&&is_right| is_right).count();
        let differs_on_draws = !self.problem.asks_moves()
            && answers[..index].iter().zip(&expected).any(|(got, expected)| !is_same(got, &expected.text));

        // A function's wrong answer stands, even if a later call brings the process down.
        let is_wrong_first = self.calls_function() && index < answers.len();
        let exit = if is_wrong_first && !matches!(exit, Exit::Flooded(_)) { Exit::Done } else { exit };
        let passed = matches!(exit, Exit::Done) && index == cases.len() && !surplus;
        let failure = (!passed).then(|| Failure {
            cases: cases.to_vec(),
            errors,
            exit,
            expected: expected.iter().map(|each| each.text.as_str()).collect::<Vec<_>>().join("\n"),
            output: output.trim_end().replace("\r\n", "\n").chars().take(GOT_CHARS).collect(),
            index: index.min(cases.len() - 1),
        });
        Ok(Trial { failure, answers, right, differs_on_draws, took })
    }

    /// The right answers, where each run is given so many of the cases.
    pub fn expected_in_runs(&self, cases: &[Case], per_run: usize) -> Result<Vec<Expected>> {
        cases
            .iter()
            .enumerate()
            .map(|(index, case)| self.problem.expected(case, index % per_run + 1))
            .collect()
    }

    /// For each answer in some output, whether it is right. None is, if more follows them.
    pub fn rightness(&self, output: &str, expected: &[Expected]) -> Result<Vec<bool>> {
        let (answers, surplus) = self.split_answers(output, expected)?;
        if surplus { Ok(vec![false; answers.len()]) } else { self.problem.rightness(&answers, expected) }
    }

    /// How a function gave no answer at all, if it did not.
    pub fn missing_answer(&self, failure: &Failure) -> Option<Missing> {
        if !self.calls_function() || !matches!(failure.exit, Exit::Done) {
            return None;
        }
        match failure.output.lines().nth(failure.index) {
            None => Some(Missing::EndedProcess),
            Some("None" | "null" | "undefined") => Some(Missing::ReturnedNothing),
            Some(_) => None,
        }
    }

    /// The gist of the answer in the output for one case, unless it has none or more.
    pub fn answer_in(&self, output: &str, case: &Case) -> Result<Option<String>> {
        let expected = self.problem.expected(case, 1)?;
        match self.split_answers(output, std::slice::from_ref(&expected))? {
            (answers, false) if answers.len() == 1 => self.problem.gist(&expected, &answers[0]),
            _ => Ok(None),
        }
    }

    /// Each case's answer, and whether more follows.
    fn split_answers(&self, output: &str, expected: &[Expected]) -> Result<(Vec<String>, bool)> {
        if !self.calls_function() {
            return self.problem.answers_in(output, expected);
        }
        let lines = (1..=expected.len()).zip(output.lines());
        Ok((lines.map(|(number, line)| self.problem.answer.dressed(line, number)).collect(), false))
    }
}
