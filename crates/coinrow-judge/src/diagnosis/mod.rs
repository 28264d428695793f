//! Why the code fails: the line at fault, what its table shows, and the known mistake.
//!
//! A line is found in one way, by the `cure`: an edit there makes the code right. The `table` says
//! which edits to try first, and explains. A wrong line is worse than none, so each may give up.

mod cause;
mod cure;
pub(crate) mod finding;
pub(crate) mod meaning;
mod table;
mod text;

pub(crate) use text::Text;

use crate::problems::error::Result;
use crate::runner::{Crash, Exit};
use crate::trial::{Code, Failure};
use finding::{Diagnosis, PlaceKind, Sign, Symptom};

pub(crate) fn diagnose(code: Code, text: Option<&Text>, failure: &Failure, seed: u64) -> Result<Diagnosis> {
    let mut diagnosis = Diagnosis::default();
    match (text, &failure.exit, &failure.cases[..]) {
        (Some(text), &Exit::Crashed(Crash { line: Some(line), .. }), _) => {
            diagnosis.place = text.place(line, PlaceKind::Crash, None);
        }
        (Some(text), Exit::Done, [case]) => {
            diagnosis.log = table::examine(code, text, failure)?;
            let symptom = diagnosis.symptom();
            let cure =
                if code.problem.is_small(case) { cure::find(code, text, failure, symptom)? } else { None };
            diagnosis.place = match (cure, symptom) {
                (Some(cure), _) => text.place(cure.line, kind_of_line(cure.line, symptom), Some(cure)),
                // Like a crash, such a read is seen to happen, whatever led to it.
                (None, Some(symptom)) if symptom.is_bad_read() => {
                    text.place(symptom.line, PlaceKind::Read, None)
                }
                (None, _) => None,
            };
        }
        _ => {}
    }
    diagnosis.cause = cause::find(code, text, failure, &diagnosis, seed)?;
    Ok(diagnosis)
}

fn kind_of_line(line: usize, symptom: Option<&Symptom>) -> PlaceKind {
    let Some(symptom) = symptom.filter(|symptom| symptom.lines.contains(&line)) else {
        return PlaceKind::Change;
    };
    match symptom.sign {
        Sign::WrongEntry => PlaceKind::Entry,
        Sign::RightEntry | Sign::AnswersFromPart => PlaceKind::Answer,
        Sign::ReadEarly { .. } | Sign::Unwritten { .. } if line == symptom.line => PlaceKind::Read,
        Sign::ReadEarly { .. } | Sign::Unwritten { .. } => PlaceKind::Change,
    }
}

impl Symptom {
    fn is_bad_read(&self) -> bool {
        matches!(self.sign, Sign::ReadEarly { .. } | Sign::Unwritten { .. })
    }
}
