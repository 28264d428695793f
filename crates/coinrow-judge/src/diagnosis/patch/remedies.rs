//! The repairs that a failure points to.

use coinrow_code::Remedy;

use crate::cases::{Cause, coins};
use crate::diagnosis::finding::{Idea, Repeats, Waste};
use crate::problems::Problem;
use crate::runner::Exit;
use crate::trial::{Failure, Format};

/// Below this, no sum of two scores is past 32 bits.
const NARROW: u64 = 1 << 29;
/// No table of a fixed size is outgrown by so few coins.
const FEW_COINS: u64 = 9;

/// `idea` is what is known of the mistake so far.
pub(super) fn suggested(problem: &Problem, failure: &Failure, idea: Option<&Idea>) -> Vec<Remedy> {
    let case = failure.case_at_fault();
    let size = failure.game_at_fault(problem).ok().flatten().map_or(0, |game| coins(&game));
    let most =
        if problem.takes_row() { problem.limits.len.1 as u64 } else { problem.limits.value.1.unsigned_abs() };
    let reach = case
        .values
        .iter()
        .chain(&case.other_row)
        .fold(0, |sum: u64, value| sum.saturating_add(value.unsigned_abs()));
    let mut remedies = match (idea, &failure.exit) {
        (Some(Idea::Format { format: Format::MoreText, .. }), _) => {
            return vec![Remedy::Quiet(own_words(problem))];
        }
        (Some(Idea::Repeats(Repeats { waste: Waste::Mark { memo, .. }, .. })), _) => {
            return vec![Remedy::Remark { memo: memo.clone() }];
        }
        (Some(Idea::Repeats(Repeats { waste: Waste::Arguments, .. })), _) => return Vec::new(),
        _ if failure.cases.len() > 1 => return vec![Remedy::Forget],
        (_, Exit::TimedOut(_)) if size > FEW_COINS => return vec![Remedy::Cache],
        _ if failure.is_exhausted() && !problem.is_small(case) => return vec![Remedy::Deepen],
        (_, Exit::Done) if problem.takes_row() && reach >= NARROW => {
            vec![Remedy::Widen, Remedy::RaiseInfinity(reach)]
        }
        (_, Exit::Done) if problem.takes_row() => vec![Remedy::RaiseInfinity(reach)],
        _ => Vec::new(),
    };
    if size > FEW_COINS {
        remedies.push(Remedy::Enlarge(most));
    }
    remedies.push(Remedy::Initialise);
    remedies
}

/// The mistake that a remedy shows, if it mends the failing input.
pub(crate) fn cause_of(remedy: &Remedy) -> Option<Cause> {
    match remedy {
        Remedy::Widen => Some(Cause::Overflow),
        Remedy::RaiseInfinity(_) => Some(Cause::LowInfinity),
        Remedy::Enlarge(_) => Some(Cause::TableTooSmall),
        Remedy::Deepen => Some(Cause::RecursionLimit),
        Remedy::Forget => Some(Cause::KeptState),
        Remedy::Initialise => Some(Cause::UnsetVariable),
        // These follow an idea that is known already.
        Remedy::Cache | Remedy::Key { .. } | Remedy::Remark { .. } | Remedy::Quiet(_) => None,
    }
}

fn own_words(problem: &Problem) -> Vec<String> {
    let answer = &problem.answer;
    let of_moves = answer.notation.iter().flat_map(|notation| {
        notation.template.texts().chain(notation.sides.iter().chain(&notation.players).map(String::as_str))
    });
    let texts = answer.template.texts().chain(of_moves).flat_map(str::split_whitespace);
    let winners = if answer.has("winner") { answer.winners() } else { Vec::new() };
    texts.chain(winners).map(String::from).collect()
}
