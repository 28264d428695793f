//! Where an answer parts from the game. This needs only the input and the answer, so it serves any code.

use coinrow::{Extras, Game, Kind, Move, Period, Player, Solution};

use super::answers::ask;
use super::finding::{Opening, Parting, Pattern, Reach};
use crate::cases::{Generator, coins, sum};
use crate::problems::error::Result;
use crate::problems::{Case, Ending, Problem, Rows, Subject};
use crate::trial::{Code, Failure};

const OPENINGS_SHOWN: usize = 4;
/// In a longer game no play is sought. It bounds the recursion too.
const MAX_PLAYED: u64 = 30;
const MAX_VISITS: usize = 20_000;
const COUNTS_SHOWN: i64 = 16;

pub(super) fn find(code: Code, failure: &Failure) -> Result<Option<Parting>> {
    let (problem, case) = (code.problem, failure.case_at_fault());
    let Some(game) = failure.game_at_fault(problem)? else { return Ok(None) };
    let solution = problem.solve(&game, Extras::default())?;
    let best = solution.best_move();
    let mut moves: Vec<_> = game.legal_moves().take(OPENINGS_SHOWN + 1).collect();
    let has_more = moves.len() > OPENINGS_SHOWN;
    moves.truncate(OPENINGS_SHOWN);
    if let Some(best) = best.filter(|best| !moves.contains(best)) {
        moves[OPENINGS_SHOWN - 1] = best;
    }
    let opening = |played: Move| -> Result<_> {
        let mut leaves = game.clone();
        leaves.play(played)?;
        Ok(Opening { played, result: problem.solve(&leaves, Extras::default())?, leaves })
    };
    let openings = moves.into_iter().map(opening).collect::<Result<Vec<_>>>()?;
    Ok(Some(Parting {
        is_right_on_rest: !has_more && is_right_on_rest(code, case, &openings)?,
        pattern: pattern(code, case)?,
        period: period(&game),
        is_against_greedy: problem.against_greedy,
        is_of_counts: !problem.takes_row(),
        asks_margin: problem.answer.has("margin"),
        reach: None,
        game,
        solution,
        openings,
        has_more,
    }))
}

/// The proved pattern of wins and losses, in one row of `last-coin`.
pub(super) fn period(game: &Game) -> Option<Period> {
    let rules = game.rules();
    let is_plain = rules.kind() == Kind::LastCoin
        && game.counts().len() == 1
        && !rules.is_anywhere()
        && rules.grow().is_none();
    is_plain.then(|| Period::of(rules.take(), rules.is_misere())).filter(|period| period.outcomes.is_some())
}

fn is_right_on_rest(code: Code, case: &Case, openings: &[Opening]) -> Result<bool> {
    let problem = code.problem;
    if !problem.takes_row()
        || problem.limits.rows != Rows::One
        || problem.rules.grow().is_some()
        || problem.rules.is_circle()
        || problem.against_greedy
    {
        return Ok(false);
    }
    let rests = openings.iter().map(|each| Case { values: each.leaves.row(0).into(), ..case.clone() });
    let rests: Vec<_> = rests.filter(|rest| !rest.values.is_empty()).collect();
    if rests.is_empty() || !rests.iter().all(|rest| problem.limits.allow(rest) && problem.is_small(rest)) {
        return Ok(false);
    }
    Ok(ask(code, &rests)?.iter().filter(|each| each.is_right).count() == rests.len())
}

/// The code's answers for the counts round the failing one.
fn pattern(code: Code, case: &Case) -> Result<Option<Pattern>> {
    let problem = code.problem;
    let is_one_count = Generator::new(problem.limits, problem.subject, 0).is_one_count();
    if !is_one_count || problem.subject != Subject::Counts || !problem.is_small(case) {
        return Ok(None);
    }
    let last = case.values[0].max(COUNTS_SHOWN);
    let cases = (last + 1 - COUNTS_SHOWN..=last).map(|count| Case { values: vec![count], ..case.clone() });
    let cases: Vec<_> = cases.filter(|case| problem.limits.allow(case)).collect();
    let wins = |answer: &str| {
        [true, false].into_iter().find(|&wins| problem.answer.word(Ending::of_win(wins), 1) == answer)
    };
    let mut pattern = Vec::new();
    for each in ask(code, &cases)? {
        let right = wins(&problem.judge(&each.case, 1)?);
        pattern
            .extend(right.map(|right| (each.case.values[0], right, each.answer.as_deref().and_then(wins))));
    }
    Ok(pattern.iter().any(|each| each.2.is_some()).then_some(pattern))
}

/// A play that gives this answer, or the fact that none does. `likely` is one to try first.
pub(super) fn reach(
    problem: &Problem,
    parting: &Parting,
    answer: &str,
    likely: Option<Vec<Move>>,
) -> Option<Reach> {
    let game = &parting.game;
    if problem.against_greedy
        || problem.asks_moves()
        || !problem.kind().has_values()
        || coins(game) > MAX_PLAYED
    {
        return None;
    }
    let gives = |result: &Solution| problem.answer.word(Ending::of(result), 1) == answer;
    let mut lines = likely.into_iter().chain(with_one_mistake(game));
    if let Some(reach) = lines.find_map(|line| with_mistake(game, &line, &gives)) {
        return Some(reach);
    }
    let (mut line, mut visits) = (Vec::new(), 0);
    if any_line(game, &gives, &mut line, &mut visits) {
        return with_mistake(game, &line, &gives);
    }
    let is_numbers = answer.split(' ').all(|word| word.parse::<i128>().is_ok());
    let is_sum = answer == sum(game.row(0)).to_string() && game.counts().len() == 1;
    (is_numbers && visits < MAX_VISITS).then_some(Reach::NoPlay { is_sum })
}

/// Each start of perfect play, with each move after it.
fn with_one_mistake(start: &Game) -> Vec<Vec<Move>> {
    let (mut game, mut played, mut lines) = (start.clone(), Vec::new(), Vec::new());
    while let Some(best) = game.solve().ok().and_then(|solution| solution.best_move()) {
        lines.extend(game.legal_moves().take(OPENINGS_SHOWN).map(|other| [&played[..], &[other]].concat()));
        played.push(best);
        if game.play(best).is_err() {
            break;
        }
    }
    lines
}

fn any_line(
    game: &Game,
    gives: &dyn Fn(&Solution) -> bool,
    line: &mut Vec<Move>,
    visits: &mut usize,
) -> bool {
    *visits += 1;
    if game.is_over() {
        return game.solve().is_ok_and(|result| gives(&result));
    }
    game.legal_moves().any(|played| {
        let mut next = game.clone();
        line.push(played);
        let is_found =
            *visits < MAX_VISITS && next.play(played).is_ok() && any_line(&next, gives, line, visits);
        if !is_found {
            line.pop();
        }
        is_found
    })
}

/// The line, finished perfectly, if that gives the answer; with the worst move of the player whom it goes against.
fn with_mistake(start: &Game, line: &[Move], gives: &dyn Fn(&Solution) -> bool) -> Option<Reach> {
    let review = start.review(line).ok().filter(|review| gives(&review.result))?;
    let victim =
        if review.result.margin() > review.perfect.margin() { Player::Second } else { Player::First };
    let mistake = review.turning_point().or(review.mistakes.iter().find(|each| each.player == victim))?;
    let (mut game, mut moves) = (start.clone(), Vec::new());
    for &played in review.line.iter().chain(&review.finish) {
        moves.push((game.clone(), played));
        game.play(played).ok()?;
    }
    Some(Reach::Play { moves, mistake: Box::new(mistake.clone()) })
}
