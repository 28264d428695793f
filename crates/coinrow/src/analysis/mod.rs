//! Reviews, tables, the opponent, greedy play, deals and periods: all on the solver, and none on
//! a particular method.

mod against_greedy;
mod deal;
mod greedy;
mod grundy;
mod line_values;
mod opponent;
mod period;
mod referee;
mod review;
mod rolling;
mod table;

pub use deal::Deal;
pub use grundy::Grundy;
pub use line_values::ValuesLine;
pub use opponent::Level;
pub use period::{Pattern, Period};
pub use referee::Referee;
pub use review::{Continuation, Mistake, Review};
pub(crate) use table::Term;
pub use table::{Cell, Entry, Measure, Table};

use crate::game::{Extras, Game, Move, Solution};
use crate::message::Result;
use crate::solve::Budget;

impl Game {
    /// Names the mistakes in a line that starts here.
    ///
    /// ```
    /// let game = coinrow::Game::either_end([3, 2, 10, 4]);
    /// let review = game.review(&game.parse_line("R")?)?;
    /// assert_eq!(review.mistakes[0].cost, Some(12));
    /// # Ok::<(), coinrow::Error>(())
    /// ```
    ///
    /// # Cost
    ///
    /// That of [`Game::solve`], whose work every turn then shares. In Game III a long line costs
    /// O(n log n) in all.
    ///
    /// # Errors
    ///
    /// At an illegal move, and those of [`Game::solve`].
    pub fn review(&self, line: &[Move]) -> Result<Review> {
        review::review(self, line)
    }

    /// The table of this game.
    ///
    /// # Cost
    ///
    /// Every legal move of every cell: n + 1 cells, or about n²/2 in `either-end` and with a growing limit.
    ///
    /// # Errors
    ///
    /// For several rows, rows that split, a circle, and `either-end` with a growing limit, which have no simple table;
    /// for margins in `last-coin`; and past 100 coins with two indices or 2,000 with one.
    pub fn table(&self, measure: Measure) -> Result<Table> {
        table::table(self, measure)
    }

    /// Whether its rows are games of their own, so that [`Game::grundy`] explains it, and no table does.
    pub fn is_sum(&self) -> bool {
        let rules = self.rules();
        (self.counts().len() > 1 || rules.anywhere) && !rules.kind.has_values() && rules.grow.is_none()
    }

    /// The Grundy value of each row in `last-coin`.
    ///
    /// # Cost
    ///
    /// That of [`Game::solve`] on several rows.
    ///
    /// # Errors
    ///
    /// With values or a growing limit, where rows are no games of their own; in misère play
    /// that splits rows or takes divisors, which they do not decide; and those of [`Game::solve`].
    pub fn grundy(&self) -> Result<Grundy> {
        grundy::grundy(self)
    }

    /// The engine's move for the player to move, or `None` when the game is over. The same
    /// seed and position always give the same move.
    ///
    /// When it does not err and is lost, it picks the optimal move that leaves the fewest
    /// winning replies.
    ///
    /// # Cost
    ///
    /// That of [`Game::solve`], and up to 1,000 replies to each of up to 1,000 moves.
    ///
    /// # Errors
    ///
    /// Those of [`Game::solve`].
    pub fn opponent_move(&self, level: Level, seed: u64) -> Result<Option<Move>> {
        opponent::next_move(self, level, seed)
    }

    /// The move that grabs the most: the highest score or, in `last-coin`, the most coins. Of equal
    /// grabs it is the one listed first. `None` when the game is over.
    ///
    /// # Cost
    ///
    /// One look at each legal move; in `last-coin`, at each row.
    ///
    /// # Errors
    ///
    /// Past the limit on work.
    pub fn greedy_move(&self) -> Result<Option<Move>> {
        greedy::next_move(&self.board, &self.position, &mut Budget::default())
    }

    /// The result if second always plays [`Game::greedy_move`], and first makes the margin as large as
    /// it can. When second is to move, the solution's best move is that greedy one.
    ///
    /// ```
    /// let game = coinrow::Game::either_end([2, 2, 3, 2, 1, 2]);
    /// assert_eq!(game.solve()?.margin(), Some(0));
    /// assert_eq!(game.against_greedy(Default::default())?.margin(), Some(2));
    /// # Ok::<(), coinrow::Error>(())
    /// ```
    ///
    /// # Cost
    ///
    /// With n coins: O(n) for Game II, and O(n²) for Game III. In general, every move and every reply
    /// to it, in each position that first can meet.
    ///
    /// # Errors
    ///
    /// In `last-coin`; and past 3,500,000 such positions, or the limit on work.
    pub fn against_greedy(&self, extras: Extras) -> Result<Solution> {
        against_greedy::solve(self, extras)
    }

    /// The game in which both sides play [`Game::greedy_move`].
    ///
    /// # Cost
    ///
    /// At each turn, one look at each legal move in the row that changed.
    ///
    /// # Errors
    ///
    /// Past 1,000,000 moves, or the limit on work.
    pub fn greedy_line(&self) -> Result<Vec<Move>> {
        greedy::line(self)
    }

    /// Reads a line given as the values taken, with `+` between the coins of one move.
    ///
    /// Where a value fits several moves, the rest of the line decides. If that leaves a choice,
    /// the better move is assumed.
    ///
    /// # Cost
    ///
    /// That of [`Game::solve`], and at each turn every legal move of each way to read the line.
    ///
    /// # Errors
    ///
    /// In `last-coin`; at values that no legal move takes; past 200 ways to read the line at one
    /// turn; and those of [`Game::solve`].
    pub fn line_of_values(&self, text: &str) -> Result<ValuesLine> {
        line_values::read(self, text)
    }
}
