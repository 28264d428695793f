//! An error, with the field at fault and the controls that may cure it.

use coinrow::Error;
use serde::Serialize;

use crate::words::PAGE;

#[derive(Serialize)]
pub struct Refusal {
    message: String,
    /// The name of a field of the form.
    field: &'static str,
    remedies: Vec<Remedy>,
}

#[derive(Serialize)]
struct Remedy {
    field: &'static str,
    value: String,
}

impl Refusal {
    pub fn new(error: &Error, is_game_known: bool) -> Self {
        let remedies = error.other_readings().into_iter();
        Self {
            message: PAGE.error(error),
            field: error
                .setting()
                .map_or(if is_game_known { "coins" } else { "game" }, |setting| setting.name()),
            remedies: remedies.map(|(setting, value)| Remedy { field: setting.name(), value }).collect(),
        }
    }
}
