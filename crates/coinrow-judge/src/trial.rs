//! One run of the user's program on some cases, judged.

use std::time::Duration;

use coinrow::Game;
use serde::Serialize;

use crate::message::{Refusal, Result};
use crate::problems::{Case, Expected, Framing, Problem};
use crate::runner::{Exit, Form, Run, Runner};

const GOT_CHARS: usize = 2_000_000;

const CASES_PER_PROGRAM_RUN: usize = 10;

/// What a check makes of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// No fault was found.
    Passed,
    /// It gives a wrong answer, or endless output.
    WrongAnswer,
    /// It ends with an exception, a signal or a failing exit code.
    Crash,
    /// It does not answer in time.
    Timeout,
    /// It does not compile.
    CompileError,
}

/// A run that went wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// What it was given.
    pub cases: Vec<Case>,
    /// The right answers, a line for each case.
    pub expected: String,
    /// The end of the code's error output.
    pub errors: String,
    /// `Done` if a wrong answer came first.
    pub(crate) exit: Exit,
    pub(crate) output: String,
    /// The first case without a right answer.
    pub(crate) index: usize,
}

/// The user's code, with the problem that it is held to.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub problem: &'a Problem,
    pub runner: &'a dyn Runner,
}

pub(crate) struct Trial {
    pub failure: Option<Failure>,
    /// The program's answer to each case, as far as it got.
    pub answers: Vec<String>,
    /// For each of those, whether it is right.
    pub right: Vec<bool>,
    /// Whether it answered a draw unlike `judge`, where the statement does not say.
    pub differs_on_draws: bool,
}

impl Candidate<'_> {
    pub fn calls_function(&self) -> bool {
        self.runner.form() == Form::Function
    }

    pub fn now(&self) -> Duration {
        self.runner.now()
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

    pub fn trial(&self, cases: &[Case]) -> Result<Trial> {
        self.judge(cases, self.runner.run(cases).map_err(Refusal::Runner)?)
    }

    pub fn plain_trial(&self, cases: &[Case]) -> Result<Trial> {
        self.judge(cases, self.runner.run_plainly(cases).map_err(Refusal::Runner)?)
    }

    /// Whether a fresh process fails on the same input. Only our checks see a bad index, but they
    /// must not be what changes an answer or uses up time or stack.
    pub fn confirms(&self, failure: &Failure) -> Result<bool> {
        let again = match failure.exit {
            Exit::Crashed(_) => self.trial(&failure.cases)?,
            _ => self.plain_trial(&failure.cases)?,
        };
        Ok(again.failure.is_some())
    }

    pub fn judge(&self, cases: &[Case], Run { exit, output, errors }: Run) -> Result<Trial> {
        let problem = self.problem;
        let expected = (1..)
            .zip(cases)
            .map(|(number, case)| problem.expected(case, number))
            .collect::<Result<Vec<_>>>()?;

        let (answers, surplus) = self.split_answers(&output, &expected);
        let is_right =
            |(got, expected): (&String, &Expected)| expected.accepted().any(|right| is_same(got, right));
        let right: Vec<_> = answers.iter().zip(&expected).map(is_right).collect();
        let index = right.iter().take_while(|&&is_right| is_right).count();
        let differs_on_draws =
            answers[..index].iter().zip(&expected).any(|(got, expected)| !is_same(got, &expected.text));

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
        Ok(Trial { failure, answers, right, differs_on_draws })
    }

    /// The answer in the output for one case, unless it has none or more.
    pub fn answer_in(&self, output: &str, case: &Case) -> Result<Option<String>> {
        let (mut answers, surplus) = self.split_answers(output, &[self.problem.expected(case, 1)?]);
        Ok(answers.pop().filter(|_| !surplus))
    }

    /// Each case's answer, whatever white space is around it, and whether more follows.
    fn split_answers(&self, output: &str, expected: &[Expected]) -> (Vec<String>, bool) {
        let answer = &self.problem.answer;
        if self.calls_function() {
            return (
                (1..=expected.len())
                    .zip(output.lines())
                    .map(|(number, line)| answer.dressed(line, number))
                    .collect(),
                false,
            );
        }
        let mut words = output.split_whitespace();
        let next_answer = |expected: &Expected| {
            let len = |text: &str| text.split_whitespace().count();
            let comes_next = |text: &&str| words.clone().take(len(text)).eq(text.split_whitespace());
            let len = len(expected.accepted().find(comes_next).unwrap_or(&expected.text));
            let printed = Some(words.by_ref().take(len).collect::<Vec<_>>().join(" "))
                .filter(|printed| !printed.is_empty())?;
            // A command may print a function's result as JSON.
            let is_result = self.problem.framing == Framing::Lines;
            Some(answer.respelt(if is_result { printed.trim_matches('"') } else { &printed }))
        };
        (expected.iter().map_while(next_answer).collect(), words.next().is_some())
    }
}

/// White space is no part of an answer.
fn is_same(got: &str, right: &str) -> bool {
    got.split_whitespace().eq(right.split_whitespace())
}

impl Failure {
    /// How it went wrong.
    pub fn verdict(&self) -> Verdict {
        match self.exit {
            Exit::Done | Exit::Flooded(_) => Verdict::WrongAnswer,
            Exit::Crashed(_) | Exit::Exhausted(_) => Verdict::Crash,
            Exit::TimedOut(_) => Verdict::Timeout,
        }
    }

    /// Whether the code ran out of time, stack or memory.
    pub(crate) fn ran_out(&self) -> bool {
        matches!(self.exit, Exit::TimedOut(_) | Exit::Exhausted(_))
    }

    /// The game that was answered wrongly, or the last one that was asked about.
    ///
    /// # Errors
    ///
    /// If the case makes no game.
    pub fn game_at_fault(&self, problem: &Problem) -> Result<Option<Game>> {
        let agreeing = self
            .expected
            .chars()
            .zip(self.output.chars())
            .take_while(|(expected, got)| expected == got)
            .count();
        problem.games(&self.cases[self.index])?.take(agreeing + 1).last().transpose()
    }
}
