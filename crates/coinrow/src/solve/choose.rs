//! The one place that picks a method.
//!
//! Both functions name every field of `Rules`, so a new rule does not compile until each says what
//! becomes of it. A rule that a method ignores must send the game to the search.

use super::Budget;
use super::counts::{CountSum, Fibonacci, Mirror, MisereDivisors, Values};
use super::fusion::{CircleFusion, PooledFusion, RowFusion};
use super::growing::GrowingTable;
use super::interval::IntervalTable;
use super::method::Method;
use super::search::Search;
use super::suffix::SuffixTable;
use crate::game::{Board, Grow, Kind, Position, Rules, Score};
use crate::message::Result;

pub(super) type Choice<'a> = (&'static str, Box<dyn Method + 'a>);

/// Which positions a method will be asked about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reaching {
    /// The first, and those one move on.
    Opening,
    WholeGame,
}

pub(super) fn choose<'a>(
    board: &'a Board,
    at: &Position,
    reaching: Reaching,
    budget: &mut Budget,
) -> Result<Choice<'a>> {
    let &Rules { kind, ref take, misere, circle, grow, anywhere, score } = &board.rules;
    let joined = circle && at.joined;
    let one_row = at.spans.len() == 1;
    let longest = at.longest_row();
    let fuses = score == Score::Taken && take.contains(1) && take.largest_within(longest) <= Some(1);
    let sum_of = |values| Box::new(CountSum::new(board, values));

    Ok(match (kind, grow) {
        (Kind::LastCoin, None) if misere && !Values::decide_misere(&board.rules, longest) => match anywhere {
            false if one_row => ("formula", Box::new(MisereDivisors)),
            _ => ("search", Box::new(Search::new(board, at)?)),
        },
        (Kind::LastCoin, None) => match Values::formula(&board.rules, longest) {
            Some(formula) => ("formula", sum_of(formula)),
            None if anywhere => match Values::table(&board.rules, longest, budget) {
                Ok(table) => ("splits", sum_of(table)),
                Err(refusal) => {
                    *budget = Budget::default();
                    ("mirror", Box::new(Mirror::instead_of(refusal, board, at)?))
                }
            },
            None if one_row => ("sieve", sum_of(Values::sieve(take, longest, budget)?)),
            None => ("grundy", sum_of(Values::table(&board.rules, longest, budget)?)),
        },
        (Kind::LastCoin, Some(Grow::DoubleLast)) if one_row => {
            ("fibonacci", Box::new(Fibonacci::new(misere)))
        }
        (Kind::LastCoin | Kind::OneEnd, Some(_)) if one_row => {
            ("growing-table", Box::new(GrowingTable::new(board, at)?))
        }
        (Kind::OneEnd, None) if one_row => ("suffix-table", Box::new(SuffixTable::new(board, at, budget)?)),
        (Kind::EitherEnd, None) if fuses && joined => {
            ("circle-fusion", Box::new(CircleFusion::new(board, at, budget)?))
        }
        (Kind::EitherEnd, None) if fuses && one_row => ("fusion", Box::new(RowFusion::new(board))),
        (Kind::EitherEnd, None) if one_row => {
            ("interval-table", Box::new(IntervalTable::new(board, at, reaching, budget)?))
        }
        (_, None) if fuses => ("pooled-fusion", Box::new(PooledFusion::new(board))),
        _ => ("search", Box::new(Search::new(board, at)?)),
    })
}

/// How one long row is solved as it is read.
#[cfg(feature = "read")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Streaming {
    /// `either-end`: peaks are fused as the coins come.
    Fusion,
    /// `one-end`: the recurrence runs from the last coin to the first.
    Backwards,
}

/// `None` if the coins must be kept.
#[cfg(feature = "read")]
pub(crate) fn choose_streaming(rules: &Rules) -> Option<Streaming> {
    let Rules { kind, take, misere: false, circle: false, grow: None, anywhere: false, score: Score::Taken } =
        rules
    else {
        return None;
    };
    match (kind, take.as_limit()?) {
        (Kind::EitherEnd, 1) => Some(Streaming::Fusion),
        (Kind::OneEnd, 2) => Some(Streaming::Backwards),
        _ => None,
    }
}
