//! The one place that picks a method.

use super::Budget;
use super::counts::{CountSum, Fibonacci, Values};
use super::fusion::{CircleFusion, PooledFusion, RowFusion};
use super::growing::GrowingTable;
use super::interval::IntervalTable;
use super::method::Method;
use super::search::Search;
use super::suffix::SuffixTable;
use crate::game::{Board, Grow, Kind, Position};
use crate::message::Result;

pub(super) type Choice<'a> = (&'static str, Box<dyn Method + 'a>);

pub(super) fn choose<'a>(board: &'a Board, at: &Position, budget: &mut Budget) -> Result<Choice<'a>> {
    let rules = &board.rules;
    let one_row = at.spans.len() == 1;
    let longest = at.longest_row();
    let takes_one = rules.take.contains(1) && rules.take.largest_within(longest) <= Some(1);
    let sum_of = |values| Box::new(CountSum::new(values, rules.misere));

    Ok(match (rules.kind, rules.grow) {
        (Kind::LastCoin, None) => match Values::formula(&rules.take, longest) {
            Some(formula) => ("formula", sum_of(formula)),
            None if one_row => ("sieve", sum_of(Values::sieve(&rules.take, longest, budget)?)),
            None => ("grundy", sum_of(Values::grundy(&rules.take, longest, budget)?)),
        },
        (Kind::LastCoin, Some(Grow::DoubleLast)) if one_row => {
            ("fibonacci", Box::new(Fibonacci::new(rules.misere)))
        }
        (Kind::LastCoin | Kind::OneEnd, Some(_)) if one_row => {
            ("growing-table", Box::new(GrowingTable::new(board, at)?))
        }
        (Kind::OneEnd, None) if one_row => ("suffix-table", Box::new(SuffixTable::new(board, at, budget)?)),
        (Kind::EitherEnd, None) if takes_one && at.joined => {
            ("circle-fusion", Box::new(CircleFusion::new(board, at, budget)?))
        }
        (Kind::EitherEnd, None) if takes_one && one_row => ("fusion", Box::new(RowFusion::new(board))),
        (Kind::EitherEnd, None) if one_row => {
            ("interval-table", Box::new(IntervalTable::new(board, at, budget)?))
        }
        (_, None) if takes_one => ("pooled-fusion", Box::new(PooledFusion::new(board))),
        _ => ("search", Box::new(Search::new(board, at)?)),
    })
}
