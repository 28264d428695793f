//! An error, with the field at fault and the controls that may cure it.

use coinrow::{Error, Place};
use serde::Serialize;

use crate::words::PAGE;

#[derive(Serialize)]
pub struct Refusal {
    message: String,
    /// The name of a field of the form.
    field: &'static str,
    remedies: Vec<Remedy>,
    /// The line and the column in the coins' text, from 1.
    place: Option<[u64; 2]>,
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
            place: match error.place() {
                Some(Place::Text { line, column }) => Some([line, column]),
                _ => None,
            },
            remedies: remedies.map(|(setting, value)| Remedy { field: setting.name(), value }).collect(),
        }
    }
}
