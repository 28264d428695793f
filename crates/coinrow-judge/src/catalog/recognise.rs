//! Which problem a file is for, when its author does not say.

use coinrow_code::{Function, Given, Source};

use crate::problems::Problem;
use crate::problems::error::{Refusal, Result};

/// How a file shows its problem.
pub enum Shown {
    /// It links to it.
    Link,
    /// It has its function, of this name.
    Function(String),
}

impl Problem {
    /// The one problem that a solution fits.
    ///
    /// # Errors
    ///
    /// If it fits none, or several.
    pub fn recognise(source: &Source) -> Result<(&'static Self, Shown)> {
        let linked = Self::linked_in(source.text())?;
        let possible = match linked[..] {
            [problem] => return Ok((problem, Shown::Link)),
            [] => Self::all().iter().collect(),
            _ => linked.clone(),
        };
        let named: Vec<_> =
            possible.into_iter().filter_map(|each| Some((each, each.function_in(source)?))).collect();
        match &named[..] {
            [(problem, function)] => {
                if let [parameter] = function.inputs() {
                    Self::rule_out_look_alikes(&function.name, parameter)?;
                }
                Ok((problem, Shown::Function(function.name.clone())))
            }
            [] if linked.is_empty() => Err(Refusal::NoProblemShown.into()),
            [] => Err(Refusal::SeveralProblemsShown { problems: linked }.into()),
            several => {
                Err(Refusal::SeveralProblemsShown { problems: several.iter().map(|each| each.0).collect() }
                    .into())
            }
        }
    }

    fn function_in(&self, source: &Source) -> Option<Function> {
        let wanted = self.wanted(None);
        if !wanted.is_named_in(source.text()) {
            return None;
        }
        let parts = coinrow_code::parts(source, &wanted).ok()?;
        let function =
            parts.into_iter().flat_map(|part| part.readings).flatten().find_map(|each| each.function)?;
        let fits = match function.takes() {
            Some(given) => self.argument() == Some(given),
            // canWin is also the function of other games, so it must be seen to take a string.
            None => self.argument() != Some(Given::Signs),
        };
        fits.then_some(function)
    }
}
