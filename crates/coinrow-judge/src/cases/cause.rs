//! The mistakes that have a name.

use coinrow::noted;
use serde::{Deserialize, Serialize};

/// A known mistake, which an experiment has shown the code to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Something is kept from one case to the next.
    KeptState,
    /// One input is answered in two ways.
    Unsteady,
    /// One answer, whatever the input.
    Constant,
    /// Right, but for draws.
    TieRule,
    /// One player or both grab the most now.
    Greedy,
    /// An odd-or-even argument.
    Parity,
    /// 32-bit arithmetic that wraps.
    Overflow,
    /// A maximum that starts at 0.
    ZeroFloor,
    /// Misère play.
    LastCoinLoses,
    /// Normal play, where the last coin loses.
    LastCoinWins,
    /// Second plays for first.
    HelpfulOpponent,
    /// Second never moves, or always makes the same move.
    PassiveOpponent,
    /// The right answer to another game.
    OtherRules,
    /// Another quantity than the one that is asked for.
    OtherAnswer,
    /// The right answer with text round it, or in other words.
    OutputFormat,
    /// Wrong only on the shortest inputs.
    SpecialCase,
    /// The numbers of an answer are right, and its moves are not.
    WrongMoves,
    /// Two calls that differ share an entry.
    MemoKey,
    /// A position is worked out again and again.
    NoMemo,
    /// Calls that never come to a base case.
    EndlessRecursion,
    /// A recursion that ends, but is deeper than Python allows.
    RecursionLimit,
    /// A table of a fixed size that the input outgrows.
    TableTooSmall,
    /// A stand-in for infinity that a score can pass.
    LowInfinity,
    /// A variable that is read before it has a value.
    UnsetVariable,
}

impl Cause {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::KeptState => noted!("kept-state"),
            Self::Unsteady => noted!("unsteady"),
            Self::Constant => noted!("constant"),
            Self::TieRule => noted!("tie-rule"),
            Self::Greedy => noted!("greedy"),
            Self::Parity => noted!("parity"),
            Self::Overflow => noted!("overflow"),
            Self::ZeroFloor => noted!("zero-floor"),
            Self::LastCoinLoses => noted!("last-coin-loses"),
            Self::LastCoinWins => noted!("last-coin-wins"),
            Self::HelpfulOpponent => noted!("helpful-opponent"),
            Self::PassiveOpponent => noted!("passive-opponent"),
            Self::OtherRules => noted!("other-rules"),
            Self::OtherAnswer => noted!("other-answer"),
            Self::OutputFormat => noted!("output-format"),
            Self::SpecialCase => noted!("special-case"),
            Self::WrongMoves => noted!("wrong-moves"),
            Self::MemoKey => noted!("memo-key"),
            Self::NoMemo => noted!("no-memo"),
            Self::EndlessRecursion => noted!("endless-recursion"),
            Self::RecursionLimit => noted!("recursion-limit"),
            Self::TableTooSmall => noted!("table-too-small"),
            Self::LowInfinity => noted!("low-infinity"),
            Self::UnsetVariable => noted!("unset-variable"),
        }
    }
}
