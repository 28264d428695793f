//! A few short cases whose answers tell the wrong approaches from the right one, and from each other.

use coinrow::{Kind, Outcome};

use super::approaches::Approach;
use super::generator::{Generator, Shape};
use crate::problems::error::Result;
use crate::problems::{Case, Problem, Subject};

const DRAWN: usize = 240;
/// Short enough to type, and to work through by hand.
const LONGEST_ROW: usize = 7;
const MOST_COUNTS: usize = 3;
const LARGEST_COUNT: usize = 20;
/// An idea is believed once it has been wrong so often.
const WRONG_ENOUGH: usize = 3;

/// A case, with the right answer and then that of each approach.
struct Answered {
    case: Case,
    answers: Vec<Option<String>>,
}

/// So many of them, or all that there are; the most telling first.
pub(crate) fn telling_cases(problem: &Problem, count: usize) -> Result<Vec<Case>> {
    let mut generator = Generator::new(problem.limits, problem.subject, 0);
    let longest = match problem.subject {
        _ if generator.is_one_count() => LARGEST_COUNT,
        Subject::Row | Subject::Signs => LONGEST_ROW,
        _ => MOST_COUNTS,
    };
    let draw =
        |index: usize| generator.draw((index % longest + 1) as i64, Shape::Near([9, 4][index / longest % 2]));
    let mut cases: Vec<_> = (0..DRAWN).filter_map(draw).collect();
    cases.sort_by_key(|case| {
        (case.values.len(), case.values.clone(), case.other_row.clone(), case.takes.clone())
    });
    cases.dedup();
    // The first counts, side by side, show a pattern.
    if problem.kind() == Kind::LastCoin && generator.is_one_count() && !problem.has_own_takes() {
        cases.truncate(count);
        return Ok(cases);
    }

    let (mut approaches, mut pool, mut chosen) = (Approach::all(problem), Vec::new(), Vec::new());
    approaches.retain(|approach| !approach.may_fit_by_chance(problem));
    for case in cases {
        let mut answers = vec![Some(problem.right_gist(&case)?)];
        answers.extend(approaches.iter().map(|approach| approach.answer(problem, &case, Outcome::Draw)));
        pool.push(Answered { case, answers });
    }
    // For each two approaches, with the right one first: on how many of the chosen cases they differ.
    let mut differences = vec![vec![0; approaches.len() + 1]; approaches.len() + 1];
    while chosen.len() < count {
        let worth = |&index: &usize| worth(&pool[index], &chosen, &differences);
        let Some(best) = (0..pool.len()).rev().max_by_key(worth) else { break };
        pool[best].differing().for_each(|(one, other)| differences[one][other] += 1);
        chosen.push(pool.remove(best));
    }
    Ok(chosen.into_iter().map(|each| each.case).collect())
}

/// What one more case would show. Of two that show as much, the shorter is chosen.
fn worth(next: &Answered, chosen: &[Answered], differences: &[Vec<usize>]) -> usize {
    let lacking = |(one, other): (usize, usize)| {
        let wanted = if one == 0 { WRONG_ENOUGH } else { 1 };
        wanted.saturating_sub(differences[one][other])
    };
    // Code that always says the same is caught only if the right answers vary.
    let unlike = chosen.iter().filter(|each| each.answers[0] != next.answers[0]).count();
    next.differing().map(lacking).sum::<usize>() + next.answers.len() * unlike / chosen.len().max(1)
}

impl Answered {
    /// The pairs of answers that differ, by their indices.
    fn differing(&self) -> impl Iterator<Item = (usize, usize)> {
        let pairs = (0..self.answers.len()).flat_map(|other| (0..other).map(move |one| (one, other)));
        pairs.filter(|&(one, other)| self.answers[one] != self.answers[other])
    }
}
