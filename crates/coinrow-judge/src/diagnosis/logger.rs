//! The copy of the code that logs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use coinrow_code::{Instrumented, Site};

use super::log::Log;
use super::text::Text;
use crate::problems::Case;
use crate::problems::error::Result;
use crate::runner::{Built, Exit, Manner, Ready, Run};
use crate::trial::Code;

pub(super) struct Logger {
    ready: Ready,
    /// Several experiments read the log of one input.
    runs: RefCell<HashMap<Case, Run>>,
    pub sites: Rc<[Site]>,
}

impl Logger {
    /// `None` if the code cannot be logged.
    pub fn new(text: &Text) -> Option<Self> {
        let Instrumented { version, sites } = Instrumented::new(&text.version)?;
        let Built::Ready(ready) = text.build(&version)? else { return None };
        Some(Self { ready, runs: RefCell::default(), sites: sites.into() })
    }

    /// `code` is what it is a copy of.
    pub fn run(&self, code: Code, case: &Case) -> Result<Run> {
        if let Some(run) = self.runs.borrow().get(case) {
            return Ok(run.clone());
        }
        let run = Code { ready: &self.ready, ..code }.run(std::slice::from_ref(case), Manner::Plain)?;
        self.runs.borrow_mut().insert(case.clone(), run.clone());
        Ok(run)
    }

    /// The log and the answer, if the run ends well.
    pub fn answered(&self, code: Code, case: &Case) -> Result<Option<(Log, String)>> {
        let run = self.run(code, case)?;
        let (Exit::Done, Some(answer)) = (&run.exit, code.answer_in(&run.output, case)?) else {
            return Ok(None);
        };
        Ok(Log::parse(&run.aside, Rc::clone(&self.sites)).map(|log| (log, answer)))
    }
}
