//! A closure in place of the user's code, with a clock that only its runs move.

use std::cell::Cell;
use std::time::Duration;

use crate::problems::Case;
use crate::runner::{Exit, Form, Run, Runner, Stopped};

/// `answer` is given a case and the earlier ones of the same run.
pub struct Closure<F> {
    answer: F,
    form: Form,
    run_time: Duration,
    clock: Cell<Duration>,
}

impl<F: Fn(&Case, &[Case]) -> Result<String, Exit>> Closure<F> {
    pub fn function(answer: F) -> Self {
        Self { answer, form: Form::Function, run_time: Duration::from_millis(1), clock: Cell::default() }
    }

    pub fn program(answer: F) -> Self {
        Self { form: Form::Program, ..Self::function(answer) }
    }

    pub fn taking(self, run_time: Duration) -> Self {
        Self { run_time, ..self }
    }
}

impl<F: Fn(&Case, &[Case]) -> Result<String, Exit>> Runner for Closure<F> {
    fn form(&self) -> Form {
        self.form
    }

    fn run(&self, cases: &[Case]) -> Result<Run, Stopped> {
        self.clock.set(self.now() + self.run_time);
        let mut output = String::new();
        for (index, case) in cases.iter().enumerate() {
            match (self.answer)(case, &cases[..index]) {
                Ok(answer) => output += &(answer + "\n"),
                Err(exit) => return Ok(Run { exit, output }),
            }
        }
        Ok(Run { exit: Exit::Done, output })
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }
}

pub fn row(values: &[i64]) -> Case {
    Case { values: values.into(), takes: Vec::new() }
}

/// The margin of `either-end` from the textbook table, with each entry passed through `keep`.
pub fn margin(coins: &[i64], keep: fn(i64) -> i64) -> i64 {
    let mut margins = vec![0; coins.len() + 1];
    for len in 1..=coins.len() {
        for x in 0..=coins.len() - len {
            margins[x] = keep(coins[x] - margins[x + 1]).max(keep(coins[x + len - 1] - margins[x]));
        }
    }
    margins[0]
}
