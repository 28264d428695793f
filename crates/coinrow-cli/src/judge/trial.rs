//! One run of the user's program on some cases, judged.

use anyhow::Result;
use coinrow::Game;
use serde::Serialize;

use super::problem::{Answer, Case, Expected, Problem};
use crate::run::{Exit, Program};

const GOT_CHARS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    Timeout,
    CompileError,
}

#[derive(Clone)]
pub struct Failure {
    pub cases: Vec<Case>,
    pub verdict: Verdict,
    pub expected: String,
    /// The answers, or how the program ended.
    pub got: String,
    /// The first case without a right answer.
    pub index: usize,
}

pub struct Trial {
    pub failure: Option<Failure>,
    /// The program's answer to each case, as far as it got.
    pub answers: Vec<String>,
    /// Whether it answered a draw unlike `judge`, where the statement does not say.
    pub differs_on_draws: bool,
}

impl Program {
    pub fn trial(&self, cases: &[Case]) -> Result<Trial> {
        let problem = self.problem;
        let expected = cases.iter().map(|case| problem.answer(case)).collect::<Result<Vec<_>>>()?;
        let (exit, output) = self.run(cases)?;
        let (answers, surplus) = self.split_answers(&output, &expected);
        let is_right = |(got, expected): (&String, &Expected)| {
            *got == expected.text || expected.is_unspecified_draw && got == "true"
        };
        let index = answers.iter().zip(&expected).take_while(|&pair| is_right(pair)).count();
        let differs_on_draws =
            answers[..index].iter().zip(&expected).any(|(got, expected)| *got != expected.text);

        // A function's wrong answer stands, even if a later call brings the process down.
        let is_wrong_first = self.calls_function() && index < answers.len();
        let (verdict, got) = match exit {
            Exit::Crashed(how) if !is_wrong_first => (Verdict::Crash, how),
            Exit::TimedOut(limit) if !is_wrong_first => {
                (Verdict::Timeout, format!("no answer within {} s", limit.as_secs_f64()))
            }
            Exit::Flooded => (Verdict::WrongAnswer, "more output than the limit of 16 MiB".into()),
            _ if index == cases.len() && !surplus => (Verdict::Passed, String::new()),
            _ => (
                Verdict::WrongAnswer,
                output.trim_end().replace("\r\n", "\n").chars().take(GOT_CHARS).collect(),
            ),
        };
        let failure = (verdict != Verdict::Passed).then(|| Failure {
            cases: cases.to_vec(),
            verdict,
            expected: expected.iter().map(|each| each.text.as_str()).collect::<Vec<_>>().join("\n"),
            got,
            index: index.min(cases.len() - 1),
        });
        Ok(Trial { failure, answers, differs_on_draws })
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
            Some(self.problem.normalised(
                &words.by_ref().take(expected.text.split(' ').count()).collect::<Vec<_>>().join(" "),
            ))
        };
        (expected.iter().map_while(next_answer).collect(), words.next().is_some())
    }
}

impl Problem {
    /// A function's result is a value, so its spelling in some language does not matter.
    fn normalised(&self, answer: &str) -> String {
        match (self.answer, answer) {
            _ if self.functions.is_empty() => answer,
            (Answer::Words { win: "true", .. }, "True" | "1") => "true",
            (Answer::Words { win: "true", .. }, "False" | "0") => "false",
            _ => answer.trim_matches('"'),
        }
        .into()
    }
}

impl Failure {
    /// The game that was answered wrongly, or the last one that was asked about.
    pub fn game_at_fault(&self, problem: &Problem) -> Result<Option<Game>> {
        let agreeing =
            self.expected.chars().zip(self.got.chars()).take_while(|(expected, got)| expected == got).count();
        problem.games(&self.cases[self.index])?.take(agreeing + 1).last().transpose()
    }
}
