//! What a validator that runs without coinrow must know of a problem with moves.

use coinrow::{Grow, Kind, Score, TakeSet};
use serde::Serialize;

use super::formulas::coins;
use crate::problems::error::{Refusal, Result};
use crate::problems::{Case, Framing, Part, Problem, Subject, TakesMean, Template};

/// Python tries about so many moves in the time that a judge gives a validator.
const MAX_MOVES_TRIED: u64 = 5_000_000;
/// Takes are listed up to here at least, for tests that a setter adds.
const TAKES_LISTED: u64 = 1_000;

/// The script that `gen` writes has this as JSON.
#[derive(Serialize)]
pub struct ValidatorSettings<'p> {
    cases: &'static str,
    input: Vec<&'static str>,
    /// For lengths that the input leaves out.
    fixed_count: usize,
    fixed_take_count: usize,
    /// The value of each, where the input only counts them.
    each_coin: i64,
    /// Beside any that the input gives.
    takes: Vec<u64>,
    takes_mean: &'static str,
    divisors: bool,
    grow: Option<&'static str>,
    first_limit: Option<u64>,
    ends: usize,
    scores_remaining: bool,
    value_when_stuck: i64,
    answer: &'p Template,
    r#move: &'p Template,
    sides: &'p [String; 2],
    players: &'p [String; 2],
    winners: Vec<&'p str>,
    any_case: bool,
}

impl<'p> ValidatorSettings<'p> {
    /// `None` if the problem has no moves, so that its answers can be compared as text.
    ///
    /// # Errors
    ///
    /// If the validator would be too slow on one of these inputs.
    pub fn new(problem: &'p Problem, inputs: &[&[Case]]) -> Result<Option<Self>> {
        let Some(notation) = &problem.answer.notation else { return Ok(None) };
        let mut most_coins = TAKES_LISTED;
        for &cases in inputs {
            let sizes = cases.iter().map(|case| size(problem, case)).collect::<Result<Vec<_>>>()?;
            if sizes.iter().fold(0, |sum: u64, size| sum.saturating_add(size.1)) > MAX_MOVES_TRIED {
                return Err(Refusal::TooLargeForValidator { most: MAX_MOVES_TRIED }.into());
            }
            most_coins = sizes.iter().map(|size| size.0).fold(most_coins, u64::max);
        }
        let (rules, given) = (&problem.rules, problem.limits.takes);
        let listed = |grows: bool| (1..=most_coins).filter(move |&take| grows || rules.take().contains(take));
        Ok(Some(Self {
            cases: match problem.framing {
                Framing::Counted(_) => "counted",
                Framing::UntilZero => "until-zero",
                _ => "until-end",
            },
            input: problem.parts.iter().filter_map(name).collect(),
            fixed_count: problem.limits.len.0,
            fixed_take_count: given.map_or(0, |takes| takes.count.0 - takes.implied),
            each_coin: i64::from(problem.subject == Subject::Ones),
            takes: given.map_or(listed(rules.grow().is_some()).collect(), |takes| vec![1; takes.implied]),
            takes_mean: if given.is_some_and(|takes| takes.mean != TakesMean::Set) { "range" } else { "set" },
            divisors: *rules.take() == TakeSet::divisors(),
            grow: rules.grow().map(|grow| if grow == Grow::DoubleMax { "double-max" } else { "double-last" }),
            first_limit: rules.grow().and_then(|_| listed(false).next_back()),
            ends: if rules.kind() == Kind::EitherEnd { 2 } else { 1 },
            scores_remaining: rules.score() == Score::Remaining,
            value_when_stuck: match (rules.kind().has_values(), rules.is_misere()) {
                (true, _) => 0,
                (false, true) => 1,
                (false, false) => -1,
            },
            answer: &problem.answer.template,
            r#move: &notation.template,
            sides: &notation.sides,
            players: &notation.players,
            winners: problem.answer.winners(),
            any_case: problem.answer.any_case,
        }))
    }
}

fn name(part: &Part) -> Option<&'static str> {
    match part {
        Part::Len | Part::Count => Some("n"),
        Part::Values(_) => Some("values"),
        Part::List => Some("list"),
        Part::TakeCount => Some("k"),
        Part::Takes => Some("takes"),
        _ => None,
    }
}

/// A case's coins, and about how many moves its whole table has.
fn size(problem: &Problem, case: &Case) -> Result<(u64, u64)> {
    let Some(game) = problem.games(case)?.next().transpose()? else { return Ok((0, 0)) };
    let (count, rules) = (coins(&game), game.rules());
    let stretches = if rules.kind() == Kind::EitherEnd { count.saturating_mul(count) / 2 } else { count };
    let moves = match rules.grow() {
        Some(_) => count.saturating_mul(count) / 8,
        None if *rules.take() == TakeSet::divisors() => count / 2,
        None => game.legal_moves().take(MAX_MOVES_TRIED as usize).count() as u64,
    };
    Ok((count, stretches.saturating_mul(moves.max(1))))
}
