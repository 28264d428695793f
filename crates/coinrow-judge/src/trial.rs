//! One run of the user's program on some cases, judged.

use std::time::Duration;

use coinrow::Game;
use serde::Serialize;

use crate::message::{Refusal, Result};
use crate::problems::{Answer, Case, Expected, Framing, Problem};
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

    fn judge(&self, cases: &[Case], Run { exit, output, errors }: Run) -> Result<Trial> {
        let problem = self.problem;
        let expected = cases.iter().map(|case| problem.answer(case)).collect::<Result<Vec<_>>>()?;

        let (answers, surplus) = self.split_answers(&output, &expected);
        let is_right = |(got, expected): (&String, &Expected)| {
            *got == expected.text || expected.is_unspecified_draw && got == "true"
        };
        let index = answers.iter().zip(&expected).take_while(|&pair| is_right(pair)).count();
        let differs_on_draws =
            answers[..index].iter().zip(&expected).any(|(got, expected)| *got != expected.text);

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
        Ok(Trial { failure, answers, differs_on_draws })
    }

    /// The answer in the output for one case, unless it has none or more.
    pub fn answer_in(&self, output: &str, case: &Case) -> Result<Option<String>> {
        let (mut answers, surplus) = self.split_answers(output, &[self.problem.answer(case)?]);
        Ok(answers.pop().filter(|_| !surplus))
    }

    /// Each case's answer, whatever white space is around it, and whether more follows.
    fn split_answers(&self, output: &str, expected: &[Expected]) -> (Vec<String>, bool) {
        if self.calls_function() {
            return (
                output.lines().take(expected.len()).map(|line| self.problem.normalised(line)).collect(),
                false,
            );
        }
        let mut words = output.split_whitespace().peekable();
        let next_answer = |expected: &Expected| {
            words.peek()?;
            let answer = words.by_ref().take(expected.text.split(' ').count()).collect::<Vec<_>>().join(" ");
            // A command may print a function's result as JSON.
            let is_result = self.problem.framing == Framing::Lines;
            Some(self.problem.normalised(if is_result { answer.trim_matches('"') } else { &answer }))
        };
        (expected.iter().map_while(next_answer).collect(), words.next().is_some())
    }
}

impl Problem {
    /// A function's result is a value, so its spelling in some language does not matter.
    fn normalised(&self, answer: &str) -> String {
        match (self.answer, answer) {
            (Answer::Words { win: "true", .. }, "True" | "1") => "true",
            (Answer::Words { win: "true", .. }, "False" | "0") => "false",
            _ => answer,
        }
        .into()
    }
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
