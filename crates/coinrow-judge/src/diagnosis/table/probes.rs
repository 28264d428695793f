//! The inputs on which a table shows what it means.

use crate::cases::{Generator, Shape};
use crate::problems::{Case, Limits, Problem, Subject};

const LENGTHS: [i64; 6] = [6, 5, 4, 7, 3, 6];
const COUNTS: [i64; 6] = [13, 12, 9, 14, 10, 11];
/// Coins in this range are larger than any index, and their sums seldom agree by chance.
const VALUES: (i64, i64) = (50, 1_000);

pub(super) fn cases(problem: &Problem, failing: &Case) -> Vec<Case> {
    let limits = problem.limits;
    if problem.subject != Subject::Row {
        // With the failing case's takes, the fault has the same chance to show.
        let with_count = |count: i64| {
            let count = count + failing.takes.iter().max().map_or(0, |&take| take.min(20));
            let values = if problem.subject == Subject::EachCount {
                (count - 3..=count).collect()
            } else {
                vec![count]
            };
            Case { takes: failing.takes.clone(), ..Case::of(values) }
        };
        return COUNTS.into_iter().map(with_count).filter(|case| limits.allow(case)).collect();
    }
    // They may pass the limit on values, which no table depends on.
    let mut generator = Generator::new(Limits { value: VALUES, ..limits }, problem.subject, 0);
    let mut cases: Vec<_> =
        LENGTHS.into_iter().filter_map(|len| generator.draw(len, Shape::Anywhere)).collect();
    if limits.value.0 < 0 {
        for (index, case) in cases.iter_mut().enumerate().skip(1).step_by(2) {
            case.values.iter_mut().skip(index / 2).step_by(2).for_each(|coin| *coin = -*coin);
        }
    }
    cases
}
