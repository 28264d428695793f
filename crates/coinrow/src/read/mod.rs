//! Coins as people paste, type and save them.
//!
//! A text has one of a short list of shapes, which the manual's page on input gives. Any other text is an
//! error, and so is one that fits two shapes with different games.
//!
//! ```
//! use coinrow::{Kind, Rules, read::Reader};
//!
//! let reader = Reader::new(Rules::new(Kind::EitherEnd));
//! let reading = reader.text("int[] piles = {3, 2, 10, 4};").only()?;
//! assert_eq!(reading.into_game()?.row(0), [3, 2, 10, 4]);
//! # Ok::<(), coinrow::Error>(())
//! ```

mod advice;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod audit;
mod commas;
mod counted;
mod cursor;
mod document;
mod draft;
mod encoding;
mod fields;
mod games;
mod items;
mod line;
mod reading;
mod row;
mod run;
mod scan;
mod source;
mod style;
mod table;
mod tokens;
mod value;
mod vocabulary;

use std::fs::File;
use std::io::Read;
use std::str::FromStr;

pub use encoding::{Encoding, decode};
pub use games::Games;
pub use reading::Reading;

use crate::game::{Kind, Rules};
use crate::message::{BadInput, BadRules, Error, Place, Result};
use crate::number::Flaw;
use crate::solve::{Streaming, choose_streaming};
use crate::stream::BLOCK;
use source::Source;

/// Rows or records in one game, and lines that make no game.
const MAX_ROWS: usize = 1_000_000;
/// A shorter row is not worth the fast lane's buffers.
const FAST_LANE: FastLane = FastLane { from_coins: 64, block: BLOCK };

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
    /// The number of games, then for each a count and that many coins. In `last-coin` each game is
    /// a lone count instead, if the text holds no more than that.
    Cases,
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "plain" => Ok(Self::Plain),
            "counted" => Ok(Self::Counted),
            "lines" => Ok(Self::Lines),
            "cases" => Ok(Self::Cases),
            _ => Err(BadRules::UnknownLayout(name.into()).into()),
        }
    }
}

/// Reads games that are played under one set of rules.
pub struct Reader<'a> {
    settings: Settings,
    encoding: Option<Encoding>,
    progress: Option<&'a (dyn Fn(u64) + Sync)>,
}

#[derive(Clone, Debug)]
struct Settings {
    rules: Rules,
    layout: Layout,
    column: Option<String>,
    streaming: bool,
    keeps_going: bool,
    threads: Option<usize>,
    from_arguments: bool,
    fast_lane: Option<FastLane>,
}

/// When a row takes the fast lane, and how many bytes at a time.
#[derive(Clone, Copy, Debug)]
struct FastLane {
    from_coins: u64,
    block: usize,
}

impl Settings {
    /// Whether the numbers are counts of coins, not values.
    fn reads_counts(&self) -> bool {
        self.rules.kind == Kind::LastCoin
    }

    fn outlives_bad_lines(&self) -> bool {
        self.keeps_going && self.layout == Layout::Lines
    }

    /// How a long row is solved as it is read, if it need not be kept.
    fn streaming(&self) -> Option<Streaming> {
        choose_streaming(&self.rules).filter(|_| self.streaming)
    }

    fn lane_block(&self, coins: u64) -> Option<usize> {
        self.fast_lane.filter(|lane| coins >= lane.from_coins).map(|lane| lane.block)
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
            keeps_going: false,
            threads: None,
            from_arguments: false,
            fast_lane: Some(FAST_LANE),
        };
        Self { settings, encoding: None, progress: None }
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

    /// Names the encoding of a file or a pipe, in place of a guess. A byte-order mark overrules it.
    #[must_use]
    pub fn with_encoding(mut self, encoding: Option<Encoding>) -> Self {
        self.encoding = encoding;
        self
    }

    /// Lets a long row under default rules be solved as it is read, and not kept. Such a
    /// [`Reading`] gives no game and no playout.
    #[must_use]
    pub fn with_streaming(mut self, streaming: bool) -> Self {
        self.settings.streaming = streaming;
        self
    }

    /// Under [`Layout::Lines`], goes on after a line that is an error. No line is then a title, so each
    /// that is not blank or a comment gives a game or an error.
    #[must_use]
    pub fn with_keep_going(mut self, keeps_going: bool) -> Self {
        self.settings.keeps_going = keeps_going;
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
        Games::new(self.settings.clone(), Source::decoded(text.as_bytes(), self.progress))
    }

    /// The games in a stream of bytes. Under [`Layout::Lines`] with no column, each is given as soon as
    /// its line has arrived.
    pub fn pipe(&self, pipe: impl Read + 'a) -> Games<'a> {
        // A column may be a table's, and it takes several lines to tell.
        let is_live = self.settings.layout == Layout::Lines && self.settings.column.is_none();
        Games::new(self.settings.clone(), Source::pipe(pipe, is_live, self.progress).decoding(self.encoding))
    }

    /// The games in a file, from its current position. A big one is read on all cores.
    pub fn file(&self, file: File) -> Games<'a> {
        Games::new(self.settings.clone(), Source::file(file, self.progress).decoding(self.encoding))
    }

    /// The one game that a command's arguments make.
    ///
    /// # Errors
    ///
    /// Those of [`Games::only`], placed by argument.
    pub fn arguments(&self, arguments: &[String]) -> Result<Reading> {
        let settings = Settings { from_arguments: true, streaming: false, ..self.settings.clone() };
        let text = arguments.join(" ");
        let games = Games::new(settings, Source::decoded(text.as_bytes(), None));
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

fn bad_number(flaw: Flaw, text: &str, place: Place) -> Error {
    BadInput::Number { text: text.into(), flaw }.at(place)
}
