//! Coins as people paste, type and save them.
//!
//! An ordinary form gives the same game as the clean one. An ambiguous one gives an error or a
//! note that names both readings.
//!
//! ```
//! use coinrow::{Kind, Rules, read::Reader};
//!
//! let reader = Reader::new(Rules::new(Kind::EitherEnd));
//! let reading = reader.text("int[] piles = {3, 2, 10, 4};").only()?;
//! assert_eq!(reading.into_game()?.row(0), [3, 2, 10, 4]);
//! # Ok::<(), coinrow::Error>(())
//! ```

mod choice;
mod counted;
mod document;
mod draft;
mod encoding;
mod fields;
mod label;

mod reading;
mod row;
mod run;
mod skim;
mod source;
mod spelling;
mod table;
mod tokens;
mod tree;

use std::fs::File;
use std::io::Read;
use std::str::FromStr;

pub use encoding::decode;
pub use reading::Reading;

use crate::game::{Kind, Rules};
use crate::message::{BadInput, BadRules, Error, Place, Result};
use crate::number::Flaw;
use crate::solve::{Streaming, choose_streaming};
use counted::Counted;
use document::Document;
use reading::Found;
use source::Source;
use tokens::Tokens;

/// How games are laid out in text. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Decided from the text, with an error where that is ambiguous.
    #[default]
    Auto,
    /// Every number is a coin of one row.
    Plain,
    /// A count, then that many coins; repeated up to the end or a count of 0.
    Counted,
    /// One game on each line.
    Lines,
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "plain" => Ok(Self::Plain),
            "counted" => Ok(Self::Counted),
            "lines" => Ok(Self::Lines),
            _ => Err(BadRules::UnknownLayout(name.into()).into()),
        }
    }
}

/// Reads games that are played under one set of rules.
pub struct Reader<'a> {
    settings: Settings,
    progress: Option<&'a (dyn Fn(u64) + Sync)>,
}

#[derive(Clone, Debug)]
struct Settings {
    rules: Rules,
    layout: Layout,
    column: Option<String>,
    streaming: bool,
    threads: Option<usize>,
    from_arguments: bool,
}

impl Settings {
    /// Whether the numbers are counts of coins, not values.
    fn reads_counts(&self) -> bool {
        self.rules.kind == Kind::LastCoin
    }

    /// How a long row is solved as it is read, if it need not be kept.
    fn streaming(&self) -> Option<Streaming> {
        choose_streaming(&self.rules).filter(|_| self.streaming)
    }
}

impl<'a> Reader<'a> {
    /// A reader that decides the layout from the text, and keeps every coin.
    pub fn new(rules: Rules) -> Self {
        let settings = Settings {
            rules,
            layout: Layout::Auto,
            column: None,
            streaming: false,
            threads: None,
            from_arguments: false,
        };
        Self { settings, progress: None }
    }

    /// Sets how games are laid out.
    #[must_use]
    pub fn with_layout(mut self, layout: Layout) -> Self {
        self.settings.layout = layout;
        self
    }

    /// Names the table's column that holds the coins: by its header, or by its number from 1.
    #[must_use]
    pub fn with_column(mut self, column: Option<String>) -> Self {
        self.settings.column = column;
        self
    }

    /// Lets a long row under default rules be solved as it is read, and not kept. Such a
    /// [`Reading`] gives no game and no playout.
    #[must_use]
    pub fn with_streaming(mut self, streaming: bool) -> Self {
        self.settings.streaming = streaming;
        self
    }

    /// Sets how many threads read a big file, from 1 to 16. The default is one for each core.
    #[must_use]
    pub fn with_threads(mut self, threads: Option<usize>) -> Self {
        self.settings.threads = threads;
        self
    }

    /// Reports, now and then, how many bytes have been read.
    #[must_use]
    pub fn with_progress(mut self, progress: &'a (dyn Fn(u64) + Sync)) -> Self {
        self.progress = Some(progress);
        self
    }

    /// The games in a string.
    pub fn text(&self, text: &'a str) -> Games<'a> {
        self.pipe(text.as_bytes())
    }

    /// The games in a stream of bytes, in any encoding that the manual lists.
    pub fn pipe(&self, pipe: impl Read + 'a) -> Games<'a> {
        Games::new(self.settings.clone(), Source::pipe(Box::new(pipe), self.progress))
    }

    /// The games in a file, from its current position. A big one is read on all cores.
    pub fn file(&self, file: File) -> Games<'a> {
        Games::new(self.settings.clone(), Source::file(file, self.progress))
    }

    /// The one game that a command's arguments make.
    ///
    /// # Errors
    ///
    /// Those of [`Games::only`], placed by argument.
    pub fn arguments(&self, arguments: &[String]) -> Result<Reading> {
        let settings = Settings { from_arguments: true, streaming: false, ..self.settings.clone() };
        let text = arguments.join(" ");
        let games = Games::new(settings, Source::pipe(Box::new(text.as_bytes()), None));
        games.only().map_err(|error| match error.place() {
            Some(Place::Text { line: 1, column })
                if arguments.len() > 1 || !text.trim().contains([' ', ',']) =>
            {
                let mut end = 0;
                let before = arguments.iter().take_while(|argument| {
                    end += argument.chars().count() as u64 + 1;
                    end < column
                });
                error.at(Place::Argument(before.count() + 1))
            }
            _ => error,
        })
    }
}

/// The games in some text, read as they are asked for. It ends after the first error, and text
/// without any game is an error.
///
/// # Cost
///
/// Linear in the text. Memory holds one game at a time: 8 bytes a coin, unless it is streamed.
pub struct Games<'a> {
    settings: Settings,
    state: State<'a>,
    read: u64,
}

enum State<'a> {
    Unread(Result<Source<'a>>),
    Counted(Box<Counted<'a>>),
    Document(Box<Document<'a>>),
    Ended,
}

impl<'a> Games<'a> {
    fn new(settings: Settings, source: Result<Source<'a>>) -> Self {
        Self { settings, state: State::Unread(source), read: 0 }
    }

    /// The one game in the text.
    ///
    /// # Errors
    ///
    /// For text that is malformed, ambiguous or past a limit, or that holds no game or several; for
    /// rules that are not [valid](Rules::validate); and when reading fails.
    pub fn only(mut self) -> Result<Reading> {
        let first = self.next().unwrap_or_else(|| Err(no_coins()))?;
        match self.next().transpose()? {
            None => Ok(first),
            Some(_) => Err(BadInput::SeveralGames.into()),
        }
    }

    fn find(&mut self) -> Result<Option<Found>> {
        if let State::Unread(source) = &mut self.state {
            let mut source = std::mem::replace(source, Err(no_coins()))?;
            self.settings.rules.validate()?;
            if let Some(table) = table::sniff(&source.head(), &self.settings) {
                self.state = State::Ended;
                return table.read(&source.read_to_end()?, &self.settings).map(Some);
            }
            let tokens = Tokens::new(source, &self.settings);
            self.state = match self.settings.layout {
                Layout::Counted => State::Counted(Box::new(Counted::new(tokens))),
                _ => State::Document(Box::new(Document::new(tokens))),
            };
        }
        match &mut self.state {
            State::Counted(counted) => counted.next_game(&self.settings),
            State::Document(document) => document.next_game(&self.settings),
            State::Unread(_) | State::Ended => Ok(None),
        }
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Reading>;

    fn next(&mut self) -> Option<Self::Item> {
        if matches!(self.state, State::Ended) {
            return None;
        }
        let found = self.find().transpose().or_else(|| (self.read == 0).then(|| Err(no_coins())));
        let reading = found.map(|found| Reading::new(found?, &self.settings.rules));
        self.read += 1;
        if !matches!(reading, Some(Ok(_))) {
            self.state = State::Ended;
        }
        let in_batch = self.read > 1 || self.settings.layout == Layout::Lines;
        reading.map(|reading| {
            reading.map_err(|error| {
                if in_batch && error.place().is_some() { error.in_game(self.read) } else { error }
            })
        })
    }
}

fn no_coins() -> Error {
    BadInput::NoCoins.into()
}

fn bad_number(flaw: Flaw, text: &str, place: Place) -> Error {
    BadInput::Number { text: text.into(), flaw }.at(place)
}

fn line_of(place: Place) -> u64 {
    match place {
        Place::Text { line, .. } => line,
        _ => 1,
    }
}
