//! Getting through many cases of a whole program by quick restarts. They can only clear a case: one
//! that they do not is left to a run of its own.

use std::time::Duration;

use super::{BATCH_GROWTH, Checker, next_batch};
use crate::message::{Refusal, Result};
use crate::problems::Case;
use crate::runner::{Exit, Run};

/// A program that restarts fail this often, and plain runs do not, cannot be run that way.
pub(super) const FALSE_ALARMS: usize = 3;

impl Checker<'_> {
    /// How many of the cases, from the first, are cleared by the deadline.
    pub(super) fn screen(&mut self, cases: &[Case], deadline: Duration) -> Result<usize> {
        let (mut cleared, mut batch) = (0, BATCH_GROWTH);
        while self.alarms_left > 0 && cleared < cases.len() && self.code.now() < deadline {
            let inputs: Vec<_> = cases[cleared..].chunks(self.code.cases_per_run()).take(batch).collect();
            let started = self.code.now();
            let Some(outputs) = self.code.runner.run_each(&inputs).map_err(Refusal::Runner)? else { break };
            batch =
                next_batch(inputs.len(), self.code.now() - started, deadline.saturating_sub(self.code.now()));

            let mut outputs = outputs.into_iter();
            for input in inputs {
                let run =
                    outputs.next().map(|output| Run { exit: Exit::Done, output, errors: String::new() });
                let trial = run.map(|run| self.code.judge(input, run)).transpose()?;
                let Some(trial) = trial.filter(|trial| trial.failure.is_none()) else {
                    self.alarms_left -= 1;
                    return Ok(cleared);
                };
                self.count(input, &trial);
                cleared += input.len();
            }
        }
        Ok(cleared)
    }
}
