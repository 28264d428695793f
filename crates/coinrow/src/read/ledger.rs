//! The account of every number in the text.
//!
//! Each token that holds a digit is entered as it is read. It must then be settled: as coins, or
//! with the reason why not. A game cannot end while an entry before it is open, so a form that no
//! rule covers is an error, and never a lost coin.

use std::collections::BTreeMap;
use std::mem::{discriminant, take};

use crate::message::{BadInput, Note, Place, Remark, Result};

/// Of one kind, for one game.
const MAX_NOTES: usize = 4;

/// Why a number is not a coin.
#[derive(Clone)]
pub(super) enum Reason {
    Count,
    Comment,
    /// Part of a name, a label or a header, as in `int64` or `Example 2:`.
    Name,
    /// Part of the output or the explanation of a judge's example.
    Answer,
    OtherColumn,
    /// One that a person might dispute.
    Noted(Remark),
}

impl From<Remark> for Reason {
    fn from(remark: Remark) -> Self {
        Self::Noted(remark)
    }
}

#[derive(Default)]
pub(super) struct Ledger {
    /// How many numbers are unsettled in each token, run or list, by where it starts.
    open: BTreeMap<Place, u64>,
    notes: Vec<Note>,
    has_more_notes: bool,
    /// In all that was entered, but for what took the fast lane.
    pub digits: u64,
}

impl Ledger {
    pub fn enter(&mut self, place: Place, digits: u64) {
        self.digits += digits;
        self.add(place, digits.min(1));
    }

    /// Enters text that is known at once to hold no coin.
    pub fn pass(&mut self, place: Place, digits: u64, reason: Reason) {
        self.enter(place, digits);
        self.ignore(place, reason);
    }

    pub fn add(&mut self, place: Place, numbers: u64) {
        if numbers > 0 {
            *self.open.entry(place).or_default() += numbers;
        }
    }

    /// Closes an entry, and gives its numbers, which must go into another.
    pub fn withdraw(&mut self, place: Place) -> u64 {
        self.open.remove(&place).unwrap_or(0)
    }

    pub fn join(&mut self, earlier: Place, later: Place) {
        let numbers = self.withdraw(later);
        self.add(earlier, numbers);
    }

    pub fn is_open(&self, place: Place) -> bool {
        self.open.contains_key(&place)
    }

    pub fn is_settled(&self) -> bool {
        self.open.is_empty()
    }

    pub fn ignore(&mut self, place: Place, reason: impl Into<Reason>) {
        if let (1.., Reason::Noted(remark)) = (self.withdraw(place), reason.into()) {
            self.note(place, remark);
        }
    }

    pub fn note(&mut self, place: Place, remark: Remark) {
        let alike = self.notes.iter().filter(|note| discriminant(&note.remark) == discriminant(&remark));
        if alike.count() < MAX_NOTES {
            self.notes.push(Note { remark, place: Some(place) });
        } else {
            self.has_more_notes |= !remark.is_about_style();
        }
    }

    /// Settles an entry as the coins of a game, and ends that game, where the next one starts if that
    /// is known. Gives its notes.
    pub fn close(&mut self, entry: Place, coins: u64, next: Option<Place>) -> Result<Vec<Note>> {
        let is_own = |place: Option<Place>| next.is_none() || place < next;
        let is_balanced = self.withdraw(entry) == coins;
        debug_assert!(is_balanced, "the game's coins are not those of the ledger");
        let open = self.open.keys().next().copied().filter(|&open| is_own(Some(open)));
        if open.is_some() || !is_balanced {
            return Err(BadInput::Unaccounted.at(open.unwrap_or(entry)));
        }
        self.notes.sort_by_key(|note| note.place);
        let mut notes: Vec<Note> = Vec::new();
        for note in self.notes.extract_if(.., |note| is_own(note.place)) {
            if !notes.iter().any(|said| note.repeats(said)) {
                notes.push(note);
            }
        }
        notes.extend(take(&mut self.has_more_notes).then(|| Remark::More.into()));
        Ok(notes)
    }
}
