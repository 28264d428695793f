//! The cases that a class is marked on, in groups that each count all or nothing.
//!
//! A plain search gets through the first two groups, and 32 bits are enough for them. Each group has a case against
//! every shortcut that one of its size can defeat, so that greedy code does not pass a group by luck.

use coinrow::Outcome;
use serde::{Deserialize, Serialize};

use super::approaches::{Approach, defeated_by};
use super::cause::Cause;
use super::generator::{Generator, Shape};
use super::test_set::test_set;
use crate::problems::error::Result;
use crate::problems::{Case, Framing, Problem, Rows, Subject};

const CASES: usize = 100;
/// Where each case needs a process of its own.
const SINGLE_CASES: usize = 40;
/// Most cases of the last group have at most this many coins.
const USUAL_SIZE: i64 = 40;
const LARGE_CASES: usize = 3;
/// How far from the value nearest 0 those of the first two groups are.
const MODEST: i64 = 100;
/// An approach that searches is tried on so many coins at most.
const SEARCHED: i64 = 14;
const DRAWS: usize = 400;

/// The cases of each of the [`GROUPS`](crate::GROUPS), the smallest first.
#[derive(Serialize, Deserialize)]
pub struct Groups(pub [Vec<Case>; 3]);

impl Groups {
    /// The same seed gives the same cases.
    ///
    /// # Errors
    ///
    /// Those of [`test_inputs`](crate::test_inputs).
    pub fn new(problem: &Problem, seed: u64) -> Result<Self> {
        let count = if problem.framing == Framing::One { SINGLE_CASES } else { CASES };
        let at_most = |coins: i64| problem.with_at_most(coins.max(problem.fewest_coins() + 1) as u64);
        let mut generator = Generator::new(problem.limits, problem.subject, seed);
        // Where the limits are small, some sizes are kept for the last group.
        let small = modest(at_most(searchable(problem).min(generator.full_size() / 3 * 2 + 1))?);
        let usual = at_most(USUAL_SIZE)?;
        let is_fair = |case: &Case| problem.sure_answer(case).is_some() && !problem.may_be_too_large(case);

        let drawn = drawn_by_size(&small, seed);
        let every = Generator::new(small.limits, small.subject, seed).exhaustive();
        let mut tiny: Vec<_> = every.into_iter().filter(is_fair).take(count / 8).collect();
        add_traps(problem, &mut tiny, &drawn, count / 4);

        let mut middle = Vec::new();
        let others: Vec<_> =
            drawn.iter().rev().filter(|case| !tiny.contains(case)).chain(&tiny).cloned().collect();
        add_traps(problem, &mut middle, &others, count / 4);
        for case in test_set(&small, count * 3 / 10 - middle.len(), &[&tiny[..], &middle].concat(), seed)? {
            if !tiny.contains(&case) && !middle.contains(&case) && is_fair(&case) {
                middle.push(case);
            }
        }

        let mut full: Vec<_> = generator.large().into_iter().filter(is_fair).take(LARGE_CASES).collect();
        let largest_first: Vec<_> = drawn_by_size(&usual, seed).into_iter().rev().filter(is_fair).collect();
        add_traps(problem, &mut full, &largest_first, count / 4);
        let chosen = [&tiny[..], &middle, &full].concat();
        full.extend(test_set(&usual, count - chosen.len(), &chosen, seed)?.into_iter().filter(is_fair));

        let mut groups = [tiny, middle, full];
        groups.iter_mut().for_each(|group| group.sort_by_cached_key(size));
        Ok(Self(groups))
    }

    /// How many cases there are in all.
    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

/// The most coins in a row, and the most rows, on which a search with no memo is still quick.
fn searchable(problem: &Problem) -> i64 {
    match problem.subject {
        Subject::Counts if problem.limits.len.1 > 1 => 3,
        Subject::Row if problem.limits.rows != Rows::One => 4,
        Subject::Row | Subject::Signs | Subject::Ones => 10,
        _ if problem.rules.is_anywhere() => 10,
        _ => 16,
    }
}

fn modest(mut problem: Problem) -> Problem {
    if problem.takes_row() {
        let (floor, (least, most)) = (problem.limits.floor(), problem.limits.value);
        problem.limits.value = (least.max(floor - MODEST), most.min(floor + MODEST));
    }
    problem
}

fn size(case: &Case) -> (usize, u128) {
    (case.values.len(), case.values.iter().map(|value| u128::from(value.unsigned_abs())).sum())
}

/// None is a draw that the statement leaves open.
fn drawn_by_size(problem: &Problem, seed: u64) -> Vec<Case> {
    let mut generator = Generator::new(problem.limits, problem.subject, seed);
    let draw = |index: usize| {
        let size = generator.between(1, generator.full_size());
        generator.draw(size, [Shape::Near(9), Shape::Near(MODEST), Shape::Near(3), Shape::Paired][index % 4])
    };
    let mut cases: Vec<_> =
        (0..DRAWS).filter_map(draw).filter(|case| problem.sure_answer(case).is_some()).collect();
    cases.sort_by_cached_key(size);
    cases.dedup();
    cases
}

/// Adds the first of `others` that defeats each constant answer and known mistake, unless the group does so already.
fn add_traps(problem: &Problem, group: &mut Vec<Case>, others: &[Case], most: usize) {
    let mut add = |defeats: &dyn Fn(&Case) -> bool| {
        if group.len() < most && !group.iter().any(defeats) {
            group.extend(others.iter().find(|case| defeats(case)).cloned());
        }
    };
    let answer = others.first().and_then(|first| problem.sure_answer(first));
    add(&|case| problem.sure_answer(case) == answer);
    add(&|case| problem.sure_answer(case) != answer);
    add(&|case| {
        problem.is_small(case) && defeated_by(problem, case).is_ok_and(|all| all.contains(&Cause::Greedy))
    });
    let approaches =
        if problem.is_classic() && problem.takes_row() { Approach::all(problem) } else { Vec::new() };
    for approach in
        approaches.iter().filter(|approach| matches!(approach.cause(), Cause::Greedy | Cause::Parity))
    {
        let is_quick = |case: &Case| {
            case.values.len() <= if approach.is_a_shortcut() { USUAL_SIZE } else { SEARCHED } as usize
        };
        add(&|case| {
            let own = if is_quick(case) { approach.answer(problem, case, Outcome::Draw) } else { None };
            own.is_some_and(|own| problem.right_gist(case).is_ok_and(|right| own != right))
        });
    }
}
