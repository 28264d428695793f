//! Which game is played, and with which options.

use std::fmt;
use std::str::FromStr;

use super::TakeSet;
use crate::message::{BadRules, Error, Result, Setting};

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

/// What a move adds to its player's total. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Score {
    /// The coins that it takes.
    #[default]
    Taken,
    /// The coins that are left after it.
    Remaining,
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
    pub(crate) anywhere: bool,
    pub(crate) score: Score,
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
        Self { kind, take, misere: false, circle: false, grow: None, anywhere: false, score: Score::Taken }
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

    /// Joins the row's ends until the opening move breaks it. For `either-end`, and for
    /// [taking from anywhere](Rules::with_anywhere).
    #[must_use]
    pub fn with_circle(self, circle: bool) -> Self {
        Self { circle, ..self }
    }

    /// Makes the limit on a take depend on earlier takes.
    #[must_use]
    pub fn with_grow(self, grow: Option<Grow>) -> Self {
        Self { grow, ..self }
    }

    /// Lets a move take adjacent coins from any place in a row, which may split it. The left piece
    /// keeps the row's number, and the right piece becomes the last row. For `last-coin` only.
    ///
    /// ```
    /// use coinrow::{Game, Kind, Rules};
    ///
    /// let mut kayles = Game::with_counts(Rules::new(Kind::LastCoin).with_anywhere(true), [7])?;
    /// kayles.play(kayles.parse_line("@3x2")?[0])?;
    /// assert!(kayles.counts().eq([2, 3]));
    /// # Ok::<(), coinrow::Error>(())
    /// ```
    #[must_use]
    pub fn with_anywhere(self, anywhere: bool) -> Self {
        Self { anywhere, ..self }
    }

    /// Sets what a move scores. Scoring what remains is for one row with values, and no circle.
    #[must_use]
    pub fn with_score(self, score: Score) -> Self {
        Self { score, ..self }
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

    /// Whether a move may take from any place in a row.
    pub fn is_anywhere(&self) -> bool {
        self.anywhere
    }

    /// What a move scores.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Checks that the options fit the game and each other. Making a game checks this too.
    ///
    /// # Errors
    ///
    /// For an option that has no meaning in this game or beside another; the error says why.
    pub fn validate(&self) -> Result<()> {
        let &Self { kind, ref take, misere, circle, grow, anywhere, score } = self;
        let (game, has_values, remaining) = (kind.name(), kind.has_values(), score == Score::Remaining);
        let flaw = if misere && has_values {
            BadRules::MisereWithValues { game }
        } else if anywhere && has_values {
            BadRules::AnywhereWithValues { game }
        } else if take.is_divisors() && has_values {
            BadRules::DivisorsWithValues { game }
        } else if remaining && !has_values {
            BadRules::NeedsValues(Setting::Score)
        } else if circle && kind != Kind::EitherEnd && !anywhere {
            BadRules::CircleWithOneEnd { game, has_values }
        } else if circle && remaining {
            BadRules::RemainingInCircle
        } else if anywhere && grow.is_some() {
            BadRules::AnywhereWithGrowth
        } else if grow.is_some() && take.as_limit().is_none() {
            BadRules::GrowthWithoutLimit { take: take.to_string() }
        } else {
            return Ok(());
        };
        Err(flaw.into())
    }

    /// Checks that the rules are valid for this many rows.
    pub(super) fn validate_rows(&self, rows: usize) -> Result<()> {
        self.validate()?;
        match rows {
            2.. if self.circle => Err(BadRules::CircleOfRows { rows }.into()),
            2.. if self.score == Score::Remaining => Err(BadRules::RemainingInRows { rows }.into()),
            _ => Ok(()),
        }
    }

    /// Whether the two totals always add up to the sum of the coins.
    pub(crate) fn shares_the_coins(&self) -> bool {
        self.take.contains(1) && self.score == Score::Taken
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

impl FromStr for Score {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "taken" => Ok(Self::Taken),
            "remaining" => Ok(Self::Remaining),
            _ => Err(BadRules::UnknownScore(name.into()).into()),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Taken => "taken",
            Self::Remaining => "remaining",
        })
    }
}
