//! A closure in place of the user's code, with a clock that only its runs move.

use std::cell::Cell;
use std::time::Duration;

use crate::problems::Case;
use crate::runner::{Exit, Form, Run, Runner, Stopped};

/// `answer` is given a case and the earlier ones of the same run.
pub struct Closure<'c, F> {
    answer: F,
    form: Form,
    run_time: Duration,
    cost: Box<dyn Fn(&Case) -> Duration + 'c>,
    clock: Cell<Duration>,
    /// What quick restarts print, if it has them.
    restarted: Option<fn(&Case) -> String>,
}

impl<'c, F: Fn(&Case, &[Case]) -> Result<String, Exit>> Closure<'c, F> {
    pub fn function(answer: F) -> Self {
        Self {
            answer,
            form: Form::Function,
            run_time: Duration::from_millis(1),
            cost: Box::new(|_| Duration::ZERO),
            clock: Cell::default(),
            restarted: None,
        }
    }

    pub fn program(answer: F) -> Self {
        Self { form: Form::Program, ..Self::function(answer) }
    }

    pub fn taking(self, run_time: Duration) -> Self {
        Self { run_time, ..self }
    }

    pub fn with_restarts(self, answer: fn(&Case) -> String) -> Self {
        Self { restarted: Some(answer), ..self }
    }

    /// The time that each case adds to a run.
    pub fn with_cost(self, cost: impl Fn(&Case) -> Duration + 'c) -> Self {
        Self { cost: Box::new(cost), ..self }
    }
}

impl<F: Fn(&Case, &[Case]) -> Result<String, Exit>> Runner for Closure<'_, F> {
    fn form(&self) -> Form {
        self.form
    }

    fn run(&self, cases: &[Case]) -> Result<Run, Stopped> {
        self.clock.set(self.now() + self.run_time + cases.iter().map(&self.cost).sum());
        let mut output = String::new();
        for (index, case) in cases.iter().enumerate() {
            match (self.answer)(case, &cases[..index]) {
                Ok(answer) => output += &(answer + "\n"),
                Err(exit) => return Ok(Run { exit, output, errors: String::new() }),
            }
        }
        Ok(Run { exit: Exit::Done, output, errors: String::new() })
    }

    fn run_each(&self, inputs: &[&[Case]]) -> Result<Option<Vec<String>>, Stopped> {
        Ok(self.restarted.map(|answer| {
            self.clock.set(self.now() + self.run_time + Duration::from_millis(inputs.len() as u64));
            inputs.iter().map(|cases| answer(&cases[0])).collect()
        }))
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }
}

pub fn row(values: &[i64]) -> Case {
    Case::of(values.into())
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
