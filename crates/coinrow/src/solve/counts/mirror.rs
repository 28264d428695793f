//! `last-coin`, takes of 1 to k ≥ 2 from anywhere, in rows too long for a table of values.
//!
//! Two equal rows cancel, since whoever moves in one is mirrored in the other. So the player to move wins
//! if one move pairs off all the rows, as taking the middle of a single row does. Cost: O(rows log rows).

use crate::game::{Board, Change, Move, Position, Rules, Side};
use crate::message::{Error, Result};
use crate::solve::Budget;
use crate::solve::method::{Latest, Method};

const STEPS_PER_ROW: u64 = 100;

pub(crate) struct Mirror<'a> {
    board: &'a Board,
    largest_take: u64,
    /// Why there is no table, for a position that only a table could decide.
    refusal: Error,
}

enum Verdict {
    Loss,
    Win(Move),
}

impl<'a> Mirror<'a> {
    /// Gives the refusal back unless mirroring decides this position.
    pub fn instead_of(refusal: Error, board: &'a Board, at: &Position) -> Result<Self> {
        let Rules { take, anywhere: true, misere: false, grow: None, .. } = &board.rules else {
            return Err(refusal);
        };
        let Some((1, largest_take @ 2..)) = take.one_range_within(at.longest_row()) else {
            return Err(refusal);
        };
        let mirror = Self { board, largest_take, refusal };
        mirror.verdict(at, &mut Budget::default())?;
        Ok(mirror)
    }

    fn verdict(&self, at: &Position, budget: &mut Budget) -> Result<Verdict> {
        budget.spend(STEPS_PER_ROW * at.spans.len() as u64)?;
        // The longest row is cut into the other two.
        let ((len, row), left, right) = match unpaired(at)[..] {
            [] => return Ok(Verdict::Loss),
            [(len, _)] if at.joined && len > self.largest_take => return Ok(Verdict::Loss),
            [only] if only.0 <= self.largest_take => (only, 0, 0),
            [only] => (only, (only.0 - 1) / 2, (only.0 - 1) / 2),
            [(right, _), longest] => (longest, 0, right),
            [(left, _), (right, _), longest] => (longest, left, right),
            _ => return Err(self.refusal.clone()),
        };
        let take = (len - left).saturating_sub(right);
        let cut = usize::try_from(left)
            .ok()
            .and_then(|left| self.board.legal(at, Move::new(row, Side::At(left), take)));
        cut.map(Verdict::Win).ok_or_else(|| self.refusal.clone())
    }
}

/// The length and the index of each row that has no twin, the shortest first.
fn unpaired(at: &Position) -> Vec<(u64, usize)> {
    let mut rows: Vec<_> = at.spans.iter().map(|span| span.len).zip(0..).filter(|row| row.0 > 0).collect();
    rows.sort_unstable();
    rows.chunk_by(|one, next| one.0 == next.0)
        .filter(|equal| equal.len() % 2 == 1)
        .map(|equal| equal[0])
        .collect()
}

impl Method for Mirror<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        Ok(match self.verdict(at, budget)? {
            Verdict::Loss => -1,
            Verdict::Win(_) => 1,
        })
    }

    fn value_after(&mut self, at: Latest, change: Change, budget: &mut Budget) -> Result<i128> {
        let mut next = Position::clone(&at);
        next.apply(change);
        self.value(&next, budget)
    }

    fn best_move(&self, at: Latest, budget: &mut Budget) -> Result<Option<Move>> {
        Ok(match self.verdict(&at, budget)? {
            Verdict::Loss => self.board.next_move(&at, None),
            Verdict::Win(cut) => Some(cut),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Kind, TakeSet};
    use crate::message::Limit;
    use crate::solve::search::Search;

    /// Mirroring is only ever chosen for rows that no search could check, so here it is asked about short ones.
    #[test]
    fn whatever_mirroring_decides_the_search_decides_alike() {
        let mut decided = 0;
        for (most, code) in (2..=4).flat_map(|most| (0..14 * 5 * 5 * 2).map(move |code| (most, code))) {
            let (circle, counts) = (code % 2 == 1, [code / 50, code / 10 % 5, code / 2 % 5]);
            let rules =
                Rules::new(Kind::LastCoin).with_take(TakeSet::range(1..=most).unwrap()).with_anywhere(true);
            let game =
                Game::with_counts(rules.with_circle(circle), counts[..if circle { 1 } else { 3 }].to_vec())
                    .unwrap();
            let (board, at, budget) = (&game.board, &game.position, &mut Budget::default());
            let is_one_row = circle || counts[1..] == [0, 0];
            let Ok(mut mirror) = Mirror::instead_of(Limit::Streamed.into(), board, at) else {
                assert!(!is_one_row || counts[0] < 2, "{counts:?}");
                continue;
            };
            let mut search = Search::new(board, at).unwrap();
            assert_eq!(mirror.value(at, budget), search.value(at, budget), "{most} {counts:?} {circle}");
            if let Verdict::Win(cut) = mirror.verdict(at, budget).unwrap() {
                let mut next = at.clone();
                next.apply(board.change(at, cut));
                assert_eq!([search.value(&next, budget), mirror.value(&next, budget)], [Ok(-1), Ok(-1)]);
            }
            decided += 1;
        }
        assert!(decided > 1_200, "{decided}");
    }
}
