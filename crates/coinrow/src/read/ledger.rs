//! The account of every number in the text.
//!
//! Each token that holds a digit is entered as it is read. It must then be settled: as coins, or
//! with the reason why not. A game cannot end while an entry before it is open, so a form that no
//! rule covers is an error, and never a lost coin.

use std::collections::VecDeque;
use std::mem::discriminant;

use super::line_of;
use crate::message::{BadInput, Error, Note, Place, Remark, Result};

/// Of one kind, for one game.
const MAX_NOTES: usize = 4;

/// From where one token starts to where another does, inclusive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub first: Place,
    pub last: Place,
}

impl From<Place> for Extent {
    fn from(place: Place) -> Self {
        Self { first: place, last: place }
    }
}

impl Extent {
    fn holds(self, error: &Error) -> bool {
        error.place().is_some_and(|place| self.first <= place && place <= self.last)
    }
}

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

struct Entry {
    place: Place,
    /// 0 once it is settled.
    numbers: u64,
    digits: u64,
}

#[derive(Default)]
pub(super) struct Ledger {
    entries: VecDeque<Entry>,
    /// Settled as coins since the last game.
    coins: u64,
    notes: Vec<(Place, Remark)>,
    has_more_notes: bool,
    /// Errors that hold only if the numbers there are coins, since a title may hold such things.
    doubts: Vec<Error>,
    /// In all that was settled, but for what took the fast lane.
    pub digits: u64,
}

impl Ledger {
    /// Places must come in the order of the text.
    pub fn enter(&mut self, place: Place, digits: u64) {
        if digits > 0 {
            self.entries.push_back(Entry { place, numbers: 1, digits });
        }
    }

    /// Joins the latest entry to the one before it, so that a long row needs just one.
    pub fn join_latest(&mut self) {
        if let Some((latest, run)) = self.entries.pop_back().zip(self.entries.back_mut()) {
            run.numbers += latest.numbers;
            run.digits += latest.digits;
        }
    }

    /// Adds numbers that took the fast lane to the latest entry.
    pub fn extend_latest(&mut self, numbers: u64) {
        if let Some(run) = self.entries.back_mut() {
            run.numbers += numbers;
        }
    }

    /// All the numbers there but for `counts` of them.
    pub fn settle_as_coins(&mut self, extent: impl Into<Extent>, counts: u64) -> Result<()> {
        let extent = extent.into();
        self.raise_doubts(extent)?;
        self.coins += self.settle(extent).saturating_sub(counts);
        Ok(())
    }

    pub fn ignore(&mut self, extent: impl Into<Extent>, reason: impl Into<Reason>) {
        let extent = extent.into();
        self.doubts.retain(|doubt| !extent.holds(doubt));
        if let (1.., Reason::Noted(remark)) = (self.settle(extent), reason.into()) {
            self.note(extent.first, remark);
        }
    }

    /// Keeps the first doubt about the run that is being read.
    pub fn doubt(&mut self, error: Error) {
        if !self.doubts_latest() {
            self.doubts.push(error);
        }
    }

    pub fn doubts_latest(&self) -> bool {
        self.doubts.last().is_some_and(|doubt| doubt.place() >= self.entries.back().map(|run| run.place))
    }

    pub fn raise_doubts(&self, extent: Extent) -> Result<()> {
        self.doubts.iter().find(|doubt| extent.holds(doubt)).cloned().map_or(Ok(()), Err)
    }

    pub fn is_open(&self, extent: Extent) -> bool {
        self.entries.range(self.indices(extent)).any(|entry| entry.numbers > 0)
    }

    pub fn note(&mut self, place: Place, remark: Remark) {
        let alike = self.notes.iter().filter(|note| discriminant(&note.1) == discriminant(&remark));
        if alike.count() < MAX_NOTES {
            self.notes.push((place, remark));
        } else {
            self.has_more_notes |= !remark.is_about_style();
        }
    }

    /// Ends a game of this many coins, where the next one starts if that is known. Gives its notes.
    pub fn close(&mut self, start: Place, coins: u64, next: Option<Place>) -> Result<Vec<Note>> {
        let is_own = |place: Place| next.is_none_or(|next| place < next);
        if let Some(open) = self.entries.front().filter(|entry| is_own(entry.place)) {
            return Err(BadInput::Unaccounted.at(open.place));
        }
        let settled = std::mem::take(&mut self.coins);
        debug_assert_eq!(settled, coins, "the game's coins are not those of the ledger");
        if settled != coins {
            return Err(BadInput::Unaccounted.at(start));
        }
        self.notes.sort_by_key(|note| note.0);
        let mut notes: Vec<Note> = Vec::new();
        for (place, remark) in self.notes.extract_if(.., |note| is_own(note.0)) {
            let repeats = |said: &Note| {
                discriminant(&said.remark) == discriminant(&remark)
                    && (remark.is_about_style() || said.remark == remark && said.line() == line_of(place))
            };
            if !notes.iter().any(repeats) {
                notes.push(Note { remark, place: Some(place) });
            }
        }
        notes.extend(std::mem::take(&mut self.has_more_notes).then(|| Remark::More.into()));
        Ok(notes)
    }

    fn indices(&self, Extent { first, last }: Extent) -> std::ops::Range<usize> {
        let start = self.entries.partition_point(|entry| entry.place < first);
        start..self.entries.partition_point(|entry| entry.place <= last).max(start)
    }

    /// Gives how many numbers were open there. Neither end of `entries` is left a settled one.
    fn settle(&mut self, extent: Extent) -> u64 {
        let mut numbers = 0;
        for entry in self.entries.range_mut(self.indices(extent)) {
            numbers += std::mem::take(&mut entry.numbers);
            self.digits += std::mem::take(&mut entry.digits);
        }
        while self.entries.front().is_some_and(|entry| entry.numbers == 0) {
            self.entries.pop_front();
        }
        while self.entries.back().is_some_and(|entry| entry.numbers == 0) {
            self.entries.pop_back();
        }
        numbers
    }
}
