//! The games of one text, from whichever layout reads it.

use std::io;

use super::counted::Counted;
use super::document::Document;
use super::reading::Reading;
use super::source::Source;
use super::tokens::Tokens;
use super::{Layout, Settings, advice, table};
use crate::message::{Advice, BadInput, Error, ErrorKind, Result, Way};

/// The games in some text, read as they are asked for. It ends after the first error, unless
/// it is to [keep going](super::Reader::with_keep_going), and text without any game is an error.
///
/// # Cost
///
/// Linear in the text. Memory holds one game at a time: 8 bytes a coin, unless it is streamed.
pub struct Games<'a> {
    settings: Settings,
    /// The error, if the text could not even be opened.
    pub(super) tokens: Result<Box<Tokens<'a>>>,
    layout: Assembler,
    read: u64,
    has_ended: bool,
}

enum Assembler {
    Table(Option<Box<table::Table>>),
    Counted(Box<Counted>),
    Document(Box<Document>),
}

impl<'a> Games<'a> {
    pub(super) fn new(settings: Settings, source: Result<Source<'a>>) -> Self {
        let source = source.and_then(|source| settings.rules.validate().map(|()| source));
        let shape = source.as_ref().ok().and_then(|source| table::sniff(&source.head(), &settings));
        let layout = match (shape, settings.layout) {
            (Some(shape), _) => Assembler::Table(Some(Box::new(shape))),
            (None, Layout::Counted | Layout::Cases) => Assembler::Counted(Box::default()),
            (None, _) => Assembler::Document(Box::default()),
        };
        let tokens = source.map(|source| Box::new(Tokens::new(source, settings.clone())));
        Self { settings, tokens, layout, read: 0, has_ended: false }
    }

    /// The one game in the text.
    ///
    /// # Errors
    ///
    /// For text that is malformed, ambiguous or past a limit, or that holds no game or several; for
    /// rules that are not [valid](crate::Rules::validate); and when reading fails.
    pub fn only(mut self) -> Result<Reading> {
        let first = self.next().unwrap_or_else(|| Err(BadInput::NoCoins.into()))?;
        match self.next().transpose()? {
            None => Ok(first),
            Some(_) => Err(BadInput::SeveralGames.into()),
        }
    }

    /// The next game, with no thought of other ways to read the text.
    pub(super) fn read_next(&mut self) -> Option<Result<Reading>> {
        if self.has_ended {
            return None;
        }
        let reading =
            self.find().transpose().or_else(|| (self.read == 0).then(|| Err(BadInput::NoCoins.into())));
        self.read += 1;
        self.has_ended = match &reading {
            Some(Err(error)) => error.kind() == ErrorKind::Io || !self.goes_on_after_error(),
            reading => reading.is_none(),
        };
        reading
    }

    fn goes_on_after_error(&self) -> bool {
        self.settings.outlives_bad_lines()
            && self.tokens.is_ok()
            && matches!(self.layout, Assembler::Document(_))
    }

    pub(super) fn counted(&self) -> Option<&Counted> {
        if let Assembler::Counted(counted) = &self.layout { Some(counted) } else { None }
    }

    fn find(&mut self) -> Result<Option<Reading>> {
        let tokens = self.tokens.as_mut().map_err(|error| error.clone())?;
        match &mut self.layout {
            Assembler::Table(shape) => shape.take().map(|shape| shape.read(tokens)).transpose(),
            Assembler::Counted(counted) => counted.next_game(tokens),
            Assembler::Document(document) => document.next_game(tokens),
        }
    }

    /// Reads the text as cases if `auto` failed and their counts all fit, or else adds what advice
    /// there is to the error.
    fn recover(&mut self, mut error: Error) -> Result<Reading> {
        let Ok(tokens) = &mut self.tokens else { return Err(error) };
        let (source, candidates) = (&mut tokens.cursor.source, advice::candidates(&error, &self.settings));
        let guess = source.guess.filter(|_| error.kind() == ErrorKind::Input);
        if !candidates.is_empty() && self.has_ended {
            let text = source.whole(advice::MAX_TEXT)?;
            let tried = text
                .map_or(vec![Advice::TooLongToTry], |text| advice::tried(candidates, text, &self.settings));
            if let Some(text) = text.filter(|_| {
                matches!(tried[..], [Advice::Tried(Way::Cases, _)])
                    && self.settings.layout == Layout::Auto
                    && self.read == 1
            }) {
                let source = Source::decoded(io::Cursor::new(text.to_vec()), None);
                *self = Self::new(Settings { layout: Layout::Cases, ..self.settings.clone() }, source);
                return self.read_next().unwrap_or(Err(error));
            }
            error = error.advising(tried);
        }
        let in_batch = self.read > 1 || self.settings.layout == Layout::Lines;
        let error = if in_batch && error.place().is_some() { error.in_game(self.read) } else { error };
        Err(error.advising(guess.map(Advice::Encoding)))
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Reading>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.read_next()?.or_else(|error| self.recover(error)))
    }
}
