//! How a front end names the settings, and sentences that name them.

use std::fmt;

use super::{clauses, error, labelled, note};
use crate::analysis::Review;
use crate::game::{Game, Kind, Rules, Score};
use crate::message::{Error, Note, Setting};
use crate::say;

/// A front end's names for the settings, so that its messages speak of what it has.
///
/// ```
/// use coinrow::words::Terms;
/// use coinrow::{Kind, Rules, Setting};
///
/// let form = Terms::new(|setting, _value| (setting == Setting::Misere).then(|| "the Misère box".into()));
/// let error = Rules::new(Kind::OneEnd).with_misere(true).validate().unwrap_err();
/// assert!(form.error(&error).starts_with("the Misère box is about who moves last"));
/// assert!(error.to_string().starts_with("--misere is about who moves last"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    setting: fn(Setting, Option<&str>) -> Option<String>,
    game: fn(Kind) -> String,
}

impl Terms {
    /// The command's flags, such as `--layout plain`. Errors and notes display in these terms.
    pub const COMMAND: Self = Self::new(|setting, value| {
        let flag = format!("--{}", setting.name());
        Some(value.map_or_else(|| flag.clone(), |value| format!("{flag} {value}")))
    });

    /// `name` names a setting, or a setting with a value. It gives `None` for one that the front
    /// end lacks, and a cure that needs it is then left out.
    pub const fn new(name: fn(Setting, Option<&str>) -> Option<String>) -> Self {
        Self { setting: name, game: |kind| kind.to_string() }
    }

    /// Names the games too, which are otherwise `last-coin`, `one-end` and `either-end`.
    #[must_use]
    pub const fn with_games(self, name: fn(Kind) -> String) -> Self {
        Self { game: name, ..self }
    }

    pub(super) fn game(self, kind: Kind) -> String {
        (self.game)(kind)
    }

    /// By the library's name for it.
    pub(super) fn game_called(self, name: &str) -> String {
        name.parse().map_or_else(|_| name.into(), self.game)
    }

    /// Games I, II and III.
    pub(super) fn games(self) -> [String; 3] {
        [Kind::LastCoin, Kind::OneEnd, Kind::EitherEnd].map(self.game)
    }

    /// An error as one sentence: the place, the cause and the cure.
    pub fn error(self, error: &Error) -> String {
        let sentence = error::sentence(self, error);
        let game = error.game().map(|number| say!("game {number}", number));
        let place = clauses(game.into_iter().chain(error.place().map(|place| place.to_string())));
        if place.is_empty() { sentence.to_string() } else { labelled(place, sentence) }
    }

    /// A note as one sentence.
    pub fn note(self, note: &Note) -> String {
        note::sentence(self, note).to_string()
    }

    /// The review of a line that starts at `start`, as paragraphs.
    pub fn review(self, start: &Game, review: &Review) -> String {
        super::review::paragraphs(self, start, review)
    }

    /// A setting that the user has given.
    pub(super) fn name(self, setting: Setting) -> String {
        (self.setting)(setting, None).unwrap_or_else(|| setting.name().into())
    }

    pub(super) fn say(self, fact: impl Into<String>) -> Sentence {
        Sentence { terms: self, fact: fact.into(), cures: Vec::new() }
    }
}

/// What happened, and then the cures that the front end can offer.
pub(super) struct Sentence {
    terms: Terms,
    fact: String,
    cures: Vec<String>,
}

impl Sentence {
    pub fn cure(mut self, cure: impl Into<String>) -> Self {
        self.cures.push(cure.into());
        self
    }

    /// A cure that names a setting.
    pub fn cure_by(self, setting: Setting, cure: impl FnOnce(String) -> String) -> Self {
        self.cure_if_offered(setting, None, cure)
    }

    /// A cure that names a setting with a value.
    pub fn cure_by_value(self, setting: Setting, value: &str, cure: impl FnOnce(String) -> String) -> Self {
        self.cure_if_offered(setting, Some(value), cure)
    }

    fn cure_if_offered(
        self,
        setting: Setting,
        value: Option<&str>,
        cure: impl FnOnce(String) -> String,
    ) -> Self {
        match (self.terms.setting)(setting, value) {
            Some(name) => self.cure(cure(name)),
            None => self,
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cures.iter().cloned().reduce(|cures, cure| say!("{cures}, or {cure}", cures, cure)) {
            Some(cures) => f.write_str(&say!("{fact}; {cures}", fact = self.fact, cures)),
            None => f.write_str(&self.fact),
        }
    }
}

/// The rules as the command takes them, such as `one-end --take 1..3`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, take, misere, circle, grow, anywhere, score } = self;
        write!(f, "{kind}")?;
        if *take != Self::new(*kind).take {
            write!(f, " --take {take}")?;
        }
        if *misere {
            f.write_str(" --misere")?;
        }
        if *anywhere {
            f.write_str(" --anywhere")?;
        }
        if *circle {
            f.write_str(" --circle")?;
        }
        if let Some(grow) = grow {
            write!(f, " --grow {grow}")?;
        }
        if *score != Score::Taken {
            write!(f, " --score {score}")?;
        }
        Ok(())
    }
}
