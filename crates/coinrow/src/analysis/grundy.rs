//! The Grundy values that decide `last-coin` on several rows.

use crate::game::{Game, Kind, Move};
use crate::message::{BadRules, Result};
use crate::solve::Budget;
use crate::solve::counts::Values;

const MAX_LISTED: u64 = 2_000;

/// Each row's Grundy value, and their xor. In normal play, the player to move loses when that is 0.
///
/// ```
/// use coinrow::{Game, Kind, Rules};
///
/// let grundy = Game::with_counts(Rules::new(Kind::LastCoin), [4, 5])?.grundy()?;
/// assert_eq!((grundy.rows, grundy.xor), (vec![1, 2], 3));
/// # Ok::<(), coinrow::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Grundy {
    /// The value of each count from 0 to the longest row's, or to 2,000 if that is less.
    pub values: Vec<u64>,
    /// The value of each row.
    pub rows: Vec<u64>,
    /// The xor of those.
    pub xor: u64,
    pub(crate) game: Game,
    /// A winning move, with the value of what it leaves of its row.
    pub(crate) winning: Option<(Move, u64)>,
}

pub(super) fn grundy(game: &Game) -> Result<Grundy> {
    let (rules, longest) = (game.rules(), game.position.longest_row());
    if rules.kind != Kind::LastCoin || rules.grow.is_some() {
        return Err(BadRules::NoGrundyValues.into());
    }
    if rules.misere && !Values::decide_misere(rules, longest) {
        return Err(BadRules::NoMisereTheory.into());
    }
    let values = Values::formula(rules, longest)
        .map_or_else(|| Values::table(rules, longest, &mut Budget::default()), Ok)?;
    let at = &game.position;
    let rows: Vec<_> = (0..at.spans.len()).map(|row| values.of_row(&rules.take, at, row)).collect();
    let solution = game.solve()?;
    let winning = solution.best_move().filter(|_| solution.outcome().winner() == Some(game.to_move()));
    Ok(Grundy {
        values: (0..=longest.min(MAX_LISTED)).map(|count| values.of(count)).collect(),
        xor: rows.iter().fold(0, |xor, value| xor ^ value),
        rows,
        game: game.clone(),
        winning: winning.map(|best| {
            let [left, right] = values.after(game.board.change(at, best));
            (best, left ^ right)
        }),
    })
}
