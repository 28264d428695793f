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
//! - `read`: the `read` module, which reads coins as people write them and streams big files.
//! - `json`: results implement `serde::Serialize`, and `serde_json` makes the command's JSON.

mod amount;
mod board;
mod deal;
mod error;
mod game;
mod greedy;
#[cfg(feature = "json")]
mod json;
mod kernel;
mod line_values;
mod moves;
mod notation;
mod opponent;
mod period;
#[cfg(feature = "read")]
pub mod read;
mod review;
mod rules;
mod solution;
mod solve;
mod table;
mod take;
pub mod words;

pub use amount::Amount;
pub use error::{Error, ErrorKind, Place};
pub use game::Game;
pub use moves::{Move, Player, Side};
pub use opponent::Level;
pub use period::{Pattern, Period};
pub use review::{Continuation, Mistake, Review};
pub use rules::{Grow, Kind, Rules};
pub use solution::{Extras, Outcome, ScoredMove, Solution};
pub use table::{Cell, Entry, Measure, Table};
pub use take::TakeSet;

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
