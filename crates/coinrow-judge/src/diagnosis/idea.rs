//! Which other question the code answers exactly.

use std::collections::BTreeSet;

use coinrow::{Extras, Game, Outcome};

use super::answers::Answered;
use super::finding::{Idea, Scores};
use super::parting;
use crate::cases::{Approach, Cause, Way, coins, play};
use crate::problems::error::Result;
use crate::problems::{Ending, Problem};
use crate::runner::Exit;
use crate::trial::{Code, Failure, format_of};

/// Fewer answers than this say nothing of the code, and fewer wrong ones nothing of how it is wrong.
const LEAST_ANSWERS: usize = 8;
const LEAST_WRONG: usize = 3;
const LEAST_LONGER: usize = 25;
/// Rows up to this length often have a line of their own in the code.
const TINY: usize = 3;
/// Code that guesses gives the same answers so many times running only by rare chance.
const FUNCTION_REPEATS: usize = 24;
const PROGRAM_REPEATS: usize = 8;
/// No table has room for a larger count.
const LARGEST_TABLE: u64 = 100_000_000;

/// `answers` start with that to the failing input.
pub(super) fn of_answers(problem: &Problem, answers: &[Answered]) -> Result<Option<Idea>> {
    if answers.len() < LEAST_ANSWERS {
        return Ok(None);
    }
    let inputs = answers.len();
    if answers.iter().all(|each| each.output == answers[0].output) {
        let rights = answers.iter().map(|each| problem.judge(&each.case, 1)).collect::<Result<Vec<_>>>()?;
        let do_vary = rights.iter().any(|right| *right != rights[0]);
        return Ok((do_vary && !answers[0].output.is_empty()).then_some(Idea::Constant { inputs }));
    }
    let outputs: Vec<_> = answers.iter().map(|each| (&each.case, each.output.as_str())).collect();
    if let Some(format) = format_of(problem, &outputs)? {
        return Ok(Some(Idea::Format { format, inputs }));
    }
    // Moves that end as perfect ones do would fit every approach that is right there.
    if problem.asks_moves() && answers[0].answer == Some(problem.right_gist(&answers[0].case)?) {
        return Ok(None);
    }
    Ok(alone(fitting(problem, answers)))
}

/// A yes or a no fits many ideas, and "always yes" most of them. The number that it is made from tells them apart.
pub(super) fn of_scores(problem: &Problem, answers: &[Answered], scores: &Scores) -> Option<Idea> {
    let is_logged = |approach: &Approach| {
        let totals =
            |game: &Game| Some((approach.ending(problem, game)?.totals, Ending::perfect(game).ok()?.totals));
        let Some(totals) = scores.games.iter().map(totals).collect::<Option<Vec<_>>>() else { return false };
        let is_wrong = totals.iter().filter(|(own, right)| own != right).count() > 1;
        // An approach that only says who wins has no numbers to show.
        let has_numbers = totals.iter().any(|((first, _), _)| *first > 1);
        let firsts: Vec<_> = totals.iter().map(|((first, _), _)| *first).collect();
        let margins: Vec<_> = totals.iter().map(|((first, second), _)| first - second).collect();
        is_wrong && has_numbers && (scores.by_site.contains(&firsts) || scores.by_site.contains(&margins))
    };
    let (mut approaches, inputs) = fitting(problem, answers);
    // Nearly all code has the sum of the coins somewhere.
    approaches
        .retain(|approach| !matches!(approach, Approach::Players([_, Way::Absent])) && is_logged(approach));
    alone((approaches, inputs))
}

/// The first, if no other mistake fits too.
fn alone((approaches, inputs): (Vec<Approach>, usize)) -> Option<Idea> {
    let approach = approaches.first()?.clone();
    // Any approach that is right on these inputs fits as well, once its draws are turned.
    (matches!(approach, Approach::DrawAs(_))
        || approaches.iter().all(|other| other.cause() == approach.cause()))
    .then_some(Idea::Approach { approach, inputs })
}

/// The approaches that give the code's answers, and to how many inputs.
fn fitting(problem: &Problem, answers: &[Answered]) -> (Vec<Approach>, usize) {
    // Code may be right on a kind of input by a rule of its own, as on every row of even length.
    let kind_of = |each: &Answered| match each.case.values.len() {
        len if !problem.takes_row() => len.min(1),
        ..=TINY => 0,
        len => 1 + len % 2,
    };
    let spoilt: BTreeSet<_> = answers.iter().filter(|each| !each.is_right).map(kind_of).collect();
    let mut compared: Vec<_> = answers.iter().filter(|each| spoilt.contains(&kind_of(each))).collect();
    // A small wrong answer rules most approaches out at once.
    compared.sort_by_key(|each| (!problem.is_small(&each.case), each.is_right));
    let wrong = compared.iter().filter(|each| !each.is_right).count();
    let is_credible = |approach: &Approach| {
        let is_rare = approach.cause() == Cause::Overflow;
        !approach.may_fit_by_chance(problem) && (is_rare || wrong >= LEAST_WRONG)
    };
    let fits = |approach: &Approach| {
        let gives = |each: &Answered, draw| {
            each.answer.is_some() && approach.answer(problem, &each.case, draw) == each.answer
        };
        [Outcome::Draw, Outcome::Win, Outcome::Loss]
            .into_iter()
            .any(|draw| compared.iter().all(|each| gives(each, draw)))
    };
    (Approach::all(problem).into_iter().filter(is_credible).filter(fits).collect(), compared.len())
}

/// Code that is wrong only on the shortest inputs, which it is likely to handle apart.
pub(super) fn of_sizes(problem: &Problem, answers: &[Answered]) -> Option<Idea> {
    let size = |each: &Answered| Some(coins(&problem.games(&each.case).ok()?.last()?.ok()?));
    let most = answers
        .iter()
        .filter(|each| !each.is_right)
        .map(size)
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .max()?;
    let inputs = answers.iter().filter(|each| size(each) > Some(most)).count();
    (most <= TINY as u64 && inputs >= LEAST_LONGER).then_some(Idea::SpecialCase { most, inputs })
}

/// Whether every wrong answer is better for first than the truth, and some play gives it.
pub(super) fn flatters_first(problem: &Problem, answers: &[Answered]) -> bool {
    let flatters = |each: &Answered| {
        let game = problem.games(&each.case).ok()?.last()?.ok()?;
        let truth = Ending::of(&problem.solve(&game, Extras::default()).ok()?);
        let helped = play(&game, [Way::Best, Way::Helps])?.1;
        let answer = each.answer.as_ref()?;
        if *answer == problem.answer.word(helped, 1) {
            return Some(true);
        }
        let number = |text: &str| text.parse::<i128>().ok();
        let [least, most] = [truth, helped].map(|ending| number(&problem.answer.word(ending, 1)));
        Some((least?..=most?).contains(&number(answer)?))
    };
    let wrong: Vec<_> = answers.iter().filter(|each| !each.is_right).collect();
    wrong.len() >= LEAST_WRONG && wrong.into_iter().all(|each| flatters(each) == Some(true))
}

/// Whether fresh runs on one input give different answers.
pub(super) fn is_unsteady(code: Code, failure: &Failure) -> Result<bool> {
    if !matches!(failure.exit, Exit::Done) || !failure.cases.iter().all(|case| code.problem.is_small(case)) {
        return Ok(false);
    }
    let (cases, runs) = match code.calls_function() {
        true => (vec![failure.case_at_fault().clone(); FUNCTION_REPEATS], 2),
        false => (failure.cases.clone(), PROGRAM_REPEATS),
    };
    let first = code.trial(&cases)?.answers;
    for _ in 1..runs {
        if code.trial(&cases)?.answers != first {
            return Ok(true);
        }
    }
    Ok(false)
}

/// For code that ran out of time or memory, where no table could reach the counts that the problem allows.
pub(super) fn needs_period(problem: &Problem, failure: &Failure) -> Result<Option<Idea>> {
    let Some(game) = failure.game_at_fault(problem)? else { return Ok(None) };
    let allows_vast_counts = problem.limits.value.1.unsigned_abs() > LARGEST_TABLE;
    let is_large = !problem.is_small(failure.case_at_fault());
    let is_past_any_table = coins(&game) > LARGEST_TABLE || (allows_vast_counts && is_large);
    let period = is_past_any_table.then(|| parting::period(&game)).flatten();
    Ok(period.map(|period| Idea::NeedsPeriod(period.into())))
}
