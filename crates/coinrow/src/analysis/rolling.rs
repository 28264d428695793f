//! Against a greedy second, where a move takes one coin from either end of one row: the table of
//! stretches, of which only the latest length is kept.
//!
//! Cost: O(n²) time and O(n) memory. A playout keeps a bit for each stretch too.

use crate::game::{Extras, Game, Kind, Move, Outcome, Player, Rules, Score, ScoredMove, Side, Solution, sum};
use crate::message::{Job, Result};
use crate::solve::{check_length, check_memory, split};

const MAX_ROW: u64 = 50_000;

/// It names every rule, so that a new one does not compile until it has been thought of here.
pub(super) fn applies_to(game: &Game) -> bool {
    let Rules {
        kind: Kind::EitherEnd,
        take,
        misere: false,
        circle: _,
        grow: None,
        anywhere: false,
        score: Score::Taken,
    } = game.rules()
    else {
        return false;
    };
    take.as_limit() == Some(1) && game.counts().len() == 1 && !game.position.joined && !game.is_over()
}

pub(super) fn solve(game: &Game, extras: Extras) -> Result<Solution> {
    let coins = game.row(0);
    let len = coins.len() as u64;
    check_length(len, MAX_ROW, Job::AgainstGreedy)?;
    if extras.playout {
        check_memory(len * len / 16)?;
    }
    let mut sweep =
        Sweep { coins, margins: vec![0; coins.len() + 1], choices: extras.playout.then(Vec::new) };
    let is_first_at = |len: usize| (coins.len() - len).is_multiple_of(2) == (game.to_move() == Player::First);
    (1..coins.len()).for_each(|len| sweep.lengthen(len, is_first_at(len)));

    let opening = sweep.options(0, coins.len(), is_first_at(coins.len()));
    sweep.lengthen(coins.len(), is_first_at(coins.len()));
    let lead = game.totals.0 - game.totals.1;
    let margin = lead + sweep.margins[0];
    let score = |played: Move| {
        let margin = lead + if played.side == Side::Right { opening.right } else { opening.left };
        ScoredMove { played, outcome: Outcome::of_margin(margin), margin: Some(margin) }
    };
    Ok(Solution {
        kind: Kind::EitherEnd,
        places: game.decimal_places(),
        outcome: Outcome::of_margin(margin),
        totals: Some(split(game.totals.0 + game.totals.1 + sum(coins), margin)),
        to_move: game.to_move(),
        best_move: Some(taking(opening.takes_right)),
        method: "against-greedy",
        moves: extras.moves.then(|| game.legal_moves().map(score).collect()),
        playout: sweep.choices.as_deref().map(line),
    })
}

struct Sweep<'a> {
    coins: &'a [i64],
    /// By start: what first adds to the margin in the stretch of the latest length.
    margins: Vec<i128>,
    /// By length, from 1, a bit for each start: whether the move there takes the right end.
    choices: Option<Vec<Vec<u64>>>,
}

/// What first adds to the margin after each end is taken, and which the player takes.
struct Options {
    left: i128,
    right: i128,
    takes_right: bool,
}

impl Sweep<'_> {
    /// The margins must be those of the stretches that are one coin shorter.
    #[inline(always)]
    fn options(&self, start: usize, len: usize, is_first: bool) -> Options {
        let [left_coin, right_coin] = [start, start + len - 1].map(|end| i128::from(self.coins[end]));
        let (after_left, after_right) = (self.margins[start + 1], self.margins[start]);
        if is_first {
            let (left, right) = (after_left + left_coin, after_right + right_coin);
            Options { left, right, takes_right: right > left }
        } else {
            Options {
                left: after_left - left_coin,
                right: after_right - right_coin,
                takes_right: right_coin > left_coin,
            }
        }
    }

    fn lengthen(&mut self, len: usize, is_first: bool) {
        let starts = self.coins.len() - len + 1;
        let mut bits = self.choices.is_some().then(|| vec![0; starts.div_ceil(64)]);
        for start in 0..starts {
            let Options { left, right, takes_right } = self.options(start, len, is_first);
            self.margins[start] = std::hint::select_unpredictable(takes_right, right, left);
            if let Some(bits) = &mut bits {
                bits[start / 64] |= u64::from(takes_right) << (start % 64);
            }
        }
        if let Some(choices) = &mut self.choices {
            choices.extend(bits);
        }
    }
}

fn taking(right: bool) -> Move {
    Move::new(0, if right { Side::Right } else { Side::Left }, 1)
}

fn line(choices: &[Vec<u64>]) -> Vec<Move> {
    let mut start = 0;
    let next = |bits: &Vec<u64>| {
        let takes_right = bits[start / 64] >> (start % 64) & 1 == 1;
        start += usize::from(!takes_right);
        taking(takes_right)
    };
    choices.iter().rev().map(next).collect()
}
