//! Tests for teachers and setters: a small case against each wrong approach, then cases that
//! grow to full size.

use std::collections::HashSet;

use crate::cases::{Generator, SHAPES, Shape};
use crate::causes::aimed_cases;
use crate::message::{Refusal, Result};
use crate::problems::{Case, Problem, Subject};

/// Draws for one test before a repeat is accepted.
const DRAWS: usize = 200;
const SMALL_CASES_TRIED: usize = 600;

/// `count` tests of at most `max_coins` coins each. The same seed gives the same tests.
///
/// # Errors
///
/// If no case of the problem has so few coins.
pub fn test_set(problem: &Problem, count: usize, max_coins: Option<u64>, seed: u64) -> Result<Vec<Case>> {
    let mut limits = problem.limits;
    let most = max_coins.map_or(i64::MAX, |most| most.min(i64::MAX as u64) as i64);
    let fewest = if problem.subject == Subject::Row { limits.len.0 as i64 } else { limits.value.0 };
    if most < fewest {
        return Err(Refusal::MaxCoinsTooLow { problem: problem.clone(), most, needed: fewest }.into());
    }
    if problem.subject != Subject::Row {
        limits.value.1 = limits.value.1.min(most);
    }
    limits.len.1 = limits.len.1.min(most as usize).max(limits.len.0);

    let mut generator = Generator::new(limits, problem.subject, seed);
    let is_fair = |case: &Case| problem.answer(case).is_ok_and(|expected| !expected.is_unspecified_draw);
    let largest_small = if generator.is_one_count() { 30 } else { 8 };
    let small = |index: usize| {
        let size = generator.between(2, largest_small);
        generator.draw(size, [Shape::Near(9), Shape::Near(3), Shape::Extremes][index % 3]).filter(is_fair)
    };
    let mut tests = aimed_cases(problem, (0..SMALL_CASES_TRIED).filter_map(small).collect(), 1)?;
    tests.truncate(count);

    let (aimed, full) = (tests.len(), generator.full_size());
    let mut seen: HashSet<_> = tests.iter().cloned().collect();
    for index in aimed..count {
        // Sizes halve from the last test back, with the last fifth at full size.
        let halvings =
            (count - 1 - index).saturating_sub(count / 5) * full.max(1).ilog2() as usize / (count - aimed);
        let mut chosen = None;
        for draw in 0..DRAWS {
            let size = if draw == 0 {
                full >> halvings
            } else {
                generator.between(
                    full >> (halvings + draw / 20 + 1).min(62),
                    full >> halvings.saturating_sub(draw / 20),
                )
            };
            chosen = generator
                .draw(size, SHAPES[(count - 1 - index + draw) % SHAPES.len()])
                .filter(is_fair)
                .or(chosen);
            if chosen.as_ref().is_some_and(|case| seen.insert(case.clone())) {
                break;
            }
        }
        tests.push(chosen.ok_or_else(|| Refusal::NoCaseFits { problem: problem.clone(), most })?);
    }
    Ok(tests)
}
