//! For code that cannot be run here: a few inputs, whose answers its author tells us.

use std::collections::HashMap;

use crate::cases::telling_cases;
use crate::problems::error::{Result, Stopped};
use crate::problems::{Case, Problem, Subject};
use crate::runner::{Crash, CrashKind, Exit, Form, Input, Manner, Pace, Program, Ready, Run};

/// A yes or a no says little, so more of those are asked for.
const QUESTIONS_OF_NUMBERS: usize = 8;
const QUESTIONS_OF_WINNERS: usize = 16;

/// What to ask about a problem.
pub struct Quiz {
    /// As the judge writes them; the most telling first.
    pub inputs: Vec<String>,
    /// The possible answers, where an answer only names the winner.
    pub choices: Vec<String>,
    cases: Vec<Case>,
}

/// Answers by their inputs.
struct Told(HashMap<String, String>);

impl Quiz {
    /// The same for every author.
    ///
    /// # Errors
    ///
    /// If a short case is past a limit of the solver.
    pub fn new(problem: &Problem) -> Result<Self> {
        let names_winner = problem.answer.template.fields().all(|field| ["winner", "case"].contains(&field))
            && !matches!(problem.subject, Subject::EachCount | Subject::EveryCount);
        let cases =
            telling_cases(problem, if names_winner { QUESTIONS_OF_WINNERS } else { QUESTIONS_OF_NUMBERS })?;
        let mut choices = Vec::new();
        for word in problem.answer.winners() {
            if names_winner && !choices.iter().any(|known| known == word) {
                choices.push(word.to_string());
            }
        }
        Ok(Self { inputs: cases.chunks(1).map(|case| problem.render(case)).collect(), choices, cases })
    }

    /// What gives these answers, and the cases that have one, the shortest first.
    pub(super) fn answered(&self, problem: &Problem, answers: &[String]) -> (Ready, Vec<Case>) {
        let (mut told, mut cases) = (HashMap::new(), Vec::new());
        for ((case, input), answer) in self.cases.iter().zip(&self.inputs).zip(answers) {
            if !answer.trim().is_empty() {
                told.insert(input.clone(), problem.answer.dressed(answer.trim(), 1));
                cases.push(case.clone());
            }
        }
        cases.sort_by_key(|case| (case.values.len(), problem.work(case)));
        (Ready::new(Told(told), Form::Program, Pace::UNKNOWN), cases)
    }
}

impl Program for Told {
    fn run(&self, inputs: &[Input], _: Manner) -> Result<Vec<Run>, Stopped> {
        let run = |input: &Input| match self.0.get(&input.text) {
            Some(answer) => Run { output: answer.clone(), ..Run::default() },
            None => Run { exit: Exit::Crashed(Crash::new(CrashKind::Aborted, None)), ..Run::default() },
        };
        Ok(inputs.iter().map(run).collect())
    }
}
