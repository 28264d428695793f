//! What a front end is asked: the game, its rules, the coins, and how to read them.

use crate::game::{Kind, Rules};
use crate::message::{BadRules, Result, Setting};
use crate::read::{Encoding, Layout, Reader, Reading};

/// Those that [`Request::set`] takes.
const SETTINGS: &[Setting] = &[
    Setting::Take,
    Setting::Misere,
    Setting::Circle,
    Setting::Grow,
    Setting::Anywhere,
    Setting::Score,
    Setting::Against,
    Setting::Layout,
    Setting::Column,
    Setting::Encoding,
];

/// A game as a user asks for it. The command, the page and the bindings all fill one in.
///
/// ```
/// let mut request = coinrow::Request::new("last-coin".parse()?);
/// request.set("take", "1..3")?;
/// request.set("misere", "true")?;
/// request.coins = "n = 21".into();
/// assert!(!request.read()?.game()?.solve()?.first_will_win());
/// # Ok::<(), coinrow::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The game and its options.
    pub rules: Rules,
    /// Whether it is to be solved [against a greedy second](crate::Game::against_greedy).
    pub against_greedy: bool,
    /// The coins as text, unless they come from a file or a pipe.
    pub coins: String,
    /// How games are laid out in the text.
    pub layout: Layout,
    /// The table's column that holds the coins: by its header, or by its number from 1.
    pub column: Option<String>,
    /// The encoding of a file or a pipe, in place of a guess.
    pub encoding: Option<Encoding>,
}

impl Request {
    /// A game under its default rules, with no coins yet.
    pub fn new(kind: Kind) -> Self {
        Self {
            rules: Rules::new(kind),
            against_greedy: false,
            coins: String::new(),
            layout: Layout::Auto,
            column: None,
            encoding: None,
        }
    }

    /// Sets a rule, or a way to read, by its [name](Setting::name) and from text. A switch takes
    /// `true` or `false`. Blank text leaves the setting as it is.
    ///
    /// # Errors
    ///
    /// For an unknown name, and for a value that the setting does not take.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let unknown = || BadRules::UnknownSetting { name: name.into(), known: SETTINGS };
        let setting = *SETTINGS.iter().find(|setting| setting.name() == name).ok_or_else(unknown)?;
        let switch = || value.parse().map_err(|_| BadRules::NotOnOrOff { setting, text: value.into() });
        match setting {
            _ if value.trim().is_empty() => {}
            Setting::Take => self.rules.take = value.parse()?,
            Setting::Misere => self.rules.misere = switch()?,
            Setting::Circle => self.rules.circle = switch()?,
            Setting::Grow => self.rules.grow = Some(value.parse()?),
            Setting::Anywhere => self.rules.anywhere = switch()?,
            Setting::Score => self.rules.score = value.parse()?,
            Setting::Against if !value.eq_ignore_ascii_case("greedy") => {
                return Err(BadRules::UnknownOpponent(value.into()).into());
            }
            Setting::Against if !self.rules.kind.has_values() => {
                return Err(BadRules::NeedsValues(setting).into());
            }
            Setting::Against => self.against_greedy = true,
            Setting::Layout => self.layout = value.parse()?,
            Setting::Column => self.column = Some(value.into()),
            Setting::Encoding => self.encoding = Some(value.parse()?),
            _ => return Err(unknown().into()),
        }
        Ok(())
    }

    /// Checks that both players are perfect, as reviews and tables take them to be.
    ///
    /// # Errors
    ///
    /// If second is greedy.
    pub fn require_perfect_play(&self) -> Result<()> {
        if self.against_greedy { Err(BadRules::AgainstOnlySolves.into()) } else { Ok(()) }
    }

    /// A reader with these settings, for coins that come from elsewhere.
    pub fn reader<'a>(&self) -> Reader<'a> {
        Reader::new(self.rules.clone())
            .with_layout(self.layout)
            .with_column(self.column.clone())
            .with_encoding(self.encoding)
    }

    /// The one game in `coins`.
    ///
    /// # Cost
    ///
    /// Linear in the length of the text.
    ///
    /// # Errors
    ///
    /// Those of [`Games::only`](crate::read::Games::only).
    pub fn read(&self) -> Result<Reading> {
        self.reader().text(&self.coins).only()
    }
}
