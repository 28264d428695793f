//! What only a report's page says.

use coinrow::{say, word};

use crate::report::Note;

pub fn both_tables() -> &'static str {
    word!("Your table beside the true one")
}

pub fn true_table() -> &'static str {
    word!("The true table")
}

pub fn note(note: &Note) -> String {
    say!("Note: {note}.", note)
}
