//! The values of a line, or of a pair of brackets, and the words among them.
//!
//! Words are loose until something shows what they are: a label if a colon follows, and a name if a
//! list does. What is left is stray.

use std::mem::take;

use super::ledger::{Ledger, Reason};
use super::scan::AND;
use super::value::{Form, Value};
use super::vocabulary::Label;
use crate::message::{Error, Place, Remark};
use crate::number::Amount;

/// Of more words than fill this many bytes, the earlier ones are no part of a label.
const MAX_LABEL: usize = 1_000;

/// Text that is neither a value nor a label.
pub(super) struct Stray {
    /// To give if it should have been a coin.
    pub error: Error,
    /// The place of its entry in the ledger.
    pub start: Place,
    /// Whether it starts with something that is no word, such as `1O`, `NaN` or `#REF!`.
    pub is_junk: bool,
    /// Whether it is that one token, as a damaged cell is.
    pub is_cell: bool,
    /// Whether any of it is a number or junk.
    pub may_be_coin: bool,
    /// Whether it stands among coins, so that it can be no title or remark.
    pub is_among_coins: bool,
}

impl Stray {
    pub fn new(error: Error, start: Place, is_junk: bool) -> Self {
        Self { error, start, is_junk, is_cell: is_junk, may_be_coin: is_junk, is_among_coins: false }
    }

    pub fn add_to(self, earlier: &mut Option<Self>, ledger: &mut Ledger) {
        let Some(earlier) = earlier else {
            *earlier = Some(self);
            return;
        };
        ledger.join(earlier.start, self.start);
        if self.is_junk && !earlier.may_be_coin {
            earlier.error = self.error;
        }
        earlier.is_cell = false;
        earlier.may_be_coin |= self.may_be_coin;
        earlier.is_among_coins |= self.is_among_coins;
    }

    pub fn absorb(&mut self, value: Value, ledger: &mut Ledger) {
        ledger.join(self.start, value.start);
        (self.is_cell, self.may_be_coin) = (false, true);
    }
}

/// What came last.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum After {
    #[default]
    Start,
    Pause,
    Assign,
    Word,
    Value,
}

#[derive(Default)]
pub(super) struct Phrase {
    pub values: Vec<Value>,
    pub stray: Option<Stray>,
    pub loose: Option<Stray>,
    /// The loose words, between spaces.
    pub words: String,
    /// A number among them that is not the only one, and so is odd in a label.
    odd_number: Option<(Amount, Place)>,
    /// For the next value.
    pub label: Label,
    pub has_label: bool,
    pub after: After,
    /// An array's size, as in `int a[4]`.
    pub size: Option<u64>,
}

impl Phrase {
    pub fn word(&mut self, word: &str, mut stray: Stray, ledger: &mut Ledger) {
        // As in `[1] * 5`, which is a row, but not that one.
        stray.is_among_coins = stray.is_junk && self.after == After::Value && word.starts_with(['*', '+']);
        let is_no_label = stray.is_among_coins || stray.is_junk && self.follows_bare();
        stray.add_to(&mut self.loose, ledger);
        self.add_word(word);
        self.after = After::Word;
        if is_no_label {
            self.end_words(ledger);
        }
    }

    fn add_word(&mut self, word: &str) {
        if self.words.len() > MAX_LABEL {
            self.words.clear();
        }
        self.words.extend([if self.words.is_empty() { "" } else { " " }, word]);
    }

    /// A `:` or `=` makes a label of the loose words, and of a lone number before them.
    pub fn assign(&mut self, ledger: &mut Ledger) {
        if let Some(number) = self.values.pop_if(|value| !value.is_marked() && value.len() == 1) {
            ledger.ignore(number.start, Remark::ReadAsLabel(number.rows[0].last()));
            self.words = format!("{} {}", number.rows[0].last(), self.words);
        }
        self.name_label(ledger);
        self.after = After::Assign;
    }

    pub fn name_label(&mut self, ledger: &mut Ledger) {
        if let Some((number, place)) = self.odd_number.take() {
            ledger.note(place, Remark::ReadAsLabel(number));
        }
        if let Some(loose) = self.loose.take() {
            ledger.ignore(loose.start, Reason::Name);
        }
        if !self.words.is_empty() {
            self.label = Label::new(&self.words);
            self.words.clear();
        }
        self.has_label = true;
    }

    /// Takes numbers that follow words, and gives them back if the words label them. Other numbers are
    /// loose too.
    pub fn after_words(&mut self, run: Value, may_label: bool, ledger: &mut Ledger) -> Option<Value> {
        let follows_coins = self.values.last().is_some_and(|value| !value.is_marked());
        if may_label && !follows_coins && self.words_label(&run, ledger) {
            self.name_label(ledger);
            return Some(run);
        }
        let (len, number, place) = (run.len(), run.rows[0].first(), run.start);
        let Some(loose) = self.loose.as_mut().or(self.stray.as_mut()) else { return Some(run) };
        let is_odd = len > 1 || ledger.is_open(loose.start);
        loose.absorb(run, ledger);
        loose.is_among_coins |= len > 2 || follows_coins;
        self.add_word(&number.to_string());
        self.odd_number = self.odd_number.or(is_odd.then_some((number, place)));
        self.after = After::Pause;
        if len > 2 || follows_coins {
            self.end_words(ledger);
        }
        None
    }

    /// Plain words need no colon if they say what the numbers are, or make a sentence.
    fn words_label(&self, run: &Value, ledger: &mut Ledger) -> bool {
        let are_plain =
            self.loose.as_ref().is_some_and(|loose| !loose.may_be_coin && !ledger.is_open(loose.start));
        if !are_plain || self.stray.is_some() || self.values.last().is_some_and(Value::is_row) {
            return false;
        }
        let words = Label::new(&self.words);
        let is_sentence = words.0.contains(' ') || (!words.0.is_ascii() && words.0.chars().count() > 2);
        match run.len() {
            1 => words.mentions_total(),
            2 => words.names_coins() && run.separator != Some(AND),
            _ if is_sentence && !words.names_coins() => {
                ledger.note(run.start, Remark::WordsReadAsLabel);
                true
            }
            _ => words.names_coins(),
        }
    }

    /// Plain words before brackets are a name, as in `new int[]{`.
    pub fn end_name(&mut self, ledger: &mut Ledger) {
        if let Some(name) = self.loose.take_if(|loose| !loose.may_be_coin) {
            ledger.ignore(name.start, Reason::Name);
        }
        self.end_words(ledger);
    }

    pub fn end_words(&mut self, ledger: &mut Ledger) {
        if let Some(loose) = self.loose.take() {
            loose.add_to(&mut self.stray, ledger);
        }
        self.words.clear();
        self.odd_number = None;
    }

    /// Gives the value its label.
    pub fn labelled(&mut self, value: Value, ledger: &mut Ledger) -> Value {
        self.end_words(ledger);
        self.after = After::Value;
        Value { label: take(&mut self.label), ..value }
    }

    pub fn follows_bare(&self) -> bool {
        self.values.last().is_some_and(|value| !value.is_list() && value.form != Form::Field)
    }
}
