//! Words in what the code prints that call for a note.

use std::cell::Cell;

pub struct Notice {
    signs: &'static [&'static str],
    sentence: String,
    is_due: Cell<bool>,
}

impl Notice {
    pub fn new(signs: &'static [&'static str], sentence: String) -> Self {
        Self { signs, sentence, is_due: Cell::new(false) }
    }

    pub fn look_at(&self, printed: &str) {
        if self.signs.iter().any(|sign| printed.contains(sign)) {
            self.is_due.set(true);
        }
    }

    /// Its sentence, once any of its signs has been seen.
    pub fn due(&self) -> Option<String> {
        self.is_due.get().then(|| self.sentence.clone())
    }
}
