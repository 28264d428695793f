//! Whether single moves are perfect, from one solver's work.

use std::sync::Arc;

use crate::game::{Game, Move};
use crate::message::Result;
use crate::solve::Solver;

/// Tells perfect moves from mistakes, anywhere in one game.
pub struct Referee<'g> {
    start: &'g Game,
    solver: Solver<'g>,
}

impl<'g> Referee<'g> {
    /// For this game, and every position that can follow it.
    ///
    /// # Errors
    ///
    /// Those of [`Game::solve`].
    pub fn new(start: &'g Game) -> Result<Self> {
        Ok(Self { start, solver: Solver::new(start)? })
    }

    /// Whether no other move does better for the player to move in `game`.
    ///
    /// ```
    /// use coinrow::{Game, Move, Referee, Side};
    /// let game = Game::either_end([3, 2, 10, 4]);
    /// assert!(!Referee::new(&game)?.is_perfect(&game, Move::new(0, Side::Right, 1))?);
    /// # Ok::<(), coinrow::Error>(())
    /// ```
    ///
    /// # Cost
    ///
    /// A look-up, or in Game III one pass over the coins that are left. Any other game is solved afresh, and so
    /// is each if the start had moves played already.
    ///
    /// # Errors
    ///
    /// If the move is illegal, and those of [`Game::solve`].
    pub fn is_perfect(&mut self, game: &Game, wanted: Move) -> Result<bool> {
        if !Arc::ptr_eq(&game.board, &self.start.board) || self.start.moves_played > 0 {
            return is_perfect(&mut Solver::new(game)?, game, wanted);
        }
        is_perfect(&mut self.solver, game, wanted)
    }
}

fn is_perfect(solver: &mut Solver, game: &Game, wanted: Move) -> Result<bool> {
    let legal = game.check(wanted)?;
    let mut valued = solver.evaluate(&game.position)?;
    Ok(valued.score(legal)? == valued.value)
}
