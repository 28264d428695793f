//! Exact, fast solvers for coins-in-a-line games: two players take coins in turn, and both
//! play perfectly. Who wins, by how much, and how?
//!
//! ```
//! use coinrow::{Game, Outcome};
//!
//! assert!(!Game::last_coin(3).solve()?.first_will_win());
//! assert!(Game::one_end([1, 2, 2]).solve()?.first_will_win());
//! let solution = Game::either_end(vec![3, 2, 10, 4]).solve()?;
//! assert_eq!(solution.outcome(), Outcome::Win);
//! assert_eq!(solution.totals(), Some((13, 6)));
//! # Ok::<(), coinrow::Error>(())
//! ```
//!
//! Start at [`Game`]; [`Rules`] holds the variants. Coins are `i64` and totals `i128`, so no
//! sum overflows. Nothing panics: work past a limit gives an [`Error`] that names it.
//!
//! # Features
//!
//! - `read`: the `read` module, which reads coins as people write them and streams big files,
//!   and `Request`, which holds all that a front end is asked.
//! - `json`: results implement `serde::Serialize`, and `serde_json` makes the command's JSON.

mod analysis;
mod game;
#[cfg(feature = "json")]
mod json;
mod kernel;
mod message;
mod number;
#[cfg(feature = "read")]
pub mod read;
#[cfg(feature = "read")]
mod request;
mod solve;
#[cfg(feature = "read")]
mod stream;
pub mod words;

pub use analysis::{
    Cell, Continuation, Deal, Entry, Grundy, Level, Measure, Mistake, Pattern, Period, Referee, Review,
    Table, ValuesLine,
};
pub use game::{
    Extras, Game, Grow, Kind, Move, Outcome, Player, Rules, Score, ScoredMove, Side, Solution, TakeSet,
};
pub use kernel::vector_instructions;
pub use message::{Error, ErrorKind, Note, Place, Setting};
pub use number::{Amount, plain_character};
#[cfg(feature = "read")]
pub use request::Request;

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
