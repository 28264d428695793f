//! Which game is played, and with which options.

use std::fmt;
use std::str::FromStr;

use super::TakeSet;
use crate::message::{BadRules, Error, Result};

/// One of the three games. It parses from its name or from `I`, `II` or `III`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Coins have no values, and whoever moves last wins. Takes 1 or 2 by default.
    LastCoin,
    /// Valued coins are taken from the left. Takes 1 or 2 by default.
    OneEnd,
    /// Valued coins are taken from either end. Takes 1 by default.
    EitherEnd,
}

/// How the most that a move may take changes during the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grow {
    /// After a take of k, the limit is 2k.
    DoubleLast,
    /// After a take of k, the limit is the larger of itself and 2k.
    DoubleMax,
}

/// A game and its options.
///
/// ```
/// use coinrow::{Game, Kind, Rules};
///
/// let rules = Rules::new(Kind::LastCoin).with_take("1..3".parse()?).with_misere(true);
/// assert!(!Game::with_counts(rules, [21])?.solve()?.first_will_win());
/// # Ok::<(), coinrow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) kind: Kind,
    pub(crate) take: TakeSet,
    pub(crate) misere: bool,
    pub(crate) circle: bool,
    pub(crate) grow: Option<Grow>,
}

impl Kind {
    /// Whether the coins have values, and so the game has totals.
    pub fn has_values(self) -> bool {
        self != Self::LastCoin
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::LastCoin => "last-coin",
            Self::OneEnd => "one-end",
            Self::EitherEnd => "either-end",
        }
    }
}

impl Rules {
    /// The game's default rules.
    pub fn new(kind: Kind) -> Self {
        let take = TakeSet::up_to(if kind == Kind::EitherEnd { 1 } else { 2 });
        Self { kind, take, misere: false, circle: false, grow: None }
    }

    /// Sets how many coins a move may take; with [`Grow`], in the opening move.
    #[must_use]
    pub fn with_take(self, take: TakeSet) -> Self {
        Self { take, ..self }
    }

    /// Makes whoever moves last lose. For `last-coin` only.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Joins the row's ends until the opening move breaks it. For `either-end` only.
    #[must_use]
    pub fn with_circle(self, circle: bool) -> Self {
        Self { circle, ..self }
    }

    /// Makes the limit on a take depend on earlier takes.
    #[must_use]
    pub fn with_grow(self, grow: Option<Grow>) -> Self {
        Self { grow, ..self }
    }

    /// Which of the three games this is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// How many coins a move may take.
    pub fn take(&self) -> &TakeSet {
        &self.take
    }

    /// Whether whoever moves last loses.
    pub fn is_misere(&self) -> bool {
        self.misere
    }

    /// Whether the row starts as a circle.
    pub fn is_circle(&self) -> bool {
        self.circle
    }

    /// How the limit on a take grows, if it does.
    pub fn grow(&self) -> Option<Grow> {
        self.grow
    }

    /// Checks that the options fit the game and each other. Making a game checks this too.
    ///
    /// # Errors
    ///
    /// For misère play with values, a circle with one open end, and a growing limit whose take
    /// set is not 1 up to some number.
    pub fn validate(&self) -> Result<()> {
        let Self { kind, take, misere, circle, grow } = self;
        if *misere && kind.has_values() {
            return Err(BadRules::MisereWithValues { game: kind.name() }.into());
        }
        if *circle && *kind != Kind::EitherEnd {
            return Err(BadRules::CircleWithOneEnd { game: kind.name() }.into());
        }
        if grow.is_some() && take.as_limit().is_none() {
            return Err(BadRules::GrowthWithoutLimit { take: take.to_string() }.into());
        }
        Ok(())
    }

    /// Whether a game can end with coins that nobody takes.
    pub(crate) fn leaves_coins(&self) -> bool {
        !self.take.contains(1)
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "last-coin" | "i" => Ok(Self::LastCoin),
            "one-end" | "ii" => Ok(Self::OneEnd),
            "either-end" | "iii" => Ok(Self::EitherEnd),
            _ => Err(BadRules::UnknownGame(name.into()).into()),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grow {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "double-last" => Ok(Self::DoubleLast),
            "double-max" => Ok(Self::DoubleMax),
            _ => Err(BadRules::UnknownGrowth(name.into()).into()),
        }
    }
}

impl fmt::Display for Grow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DoubleLast => "double-last",
            Self::DoubleMax => "double-max",
        })
    }
}
