//! A period in words.

use super::{coin_count, grouped, listed, shortened};
use crate::analysis::{Pattern, Period};
use crate::message::Remark;

/// The pattern as sentences: `With n coins, the first player loses when n mod 8 is 0 or 2, …`
pub fn period(period: &Period) -> String {
    let never_repeats = period
        .noted()
        .iter()
        .any(|note| matches!(note.remark, Remark::SquaresHaveNoPeriod | Remark::FibonacciHasNoPeriod));
    let mut lines = vec![match &period.outcomes {
        Some(pattern) => outcomes(pattern),
        None if never_repeats => "The wins and losses never settle into a repeating pattern.".into(),
        None => "No repeating pattern of wins and losses could be proved.".into(),
    }];
    lines.extend(period.grundy.as_ref().map(grundy_values));
    lines.join("\n")
}

fn grundy_values(Pattern { preperiod, period, listed }: &Pattern) -> String {
    let subject = "The Grundy values, which decide games of several rows,";
    let rule = format!("repeat every {} from n = {preperiod}", coin_count(*period));
    let Some(values) = listed else { return format!("{subject} {rule}.") };
    let (before, cycle) = values.split_at(values.len().min(*preperiod as usize));
    let list = |values: &[u64]| shortened(values.len(), " ", |index| values[index].to_string());
    match before {
        [] => format!("{subject} {rule}: {}.", list(cycle)),
        _ => format!("{subject} start {}, and then {rule}: {}.", list(before), list(cycle)),
    }
}

fn outcomes(pattern: &Pattern) -> String {
    let Pattern { preperiod, period, listed } = pattern;
    let Some(losing) = listed else {
        return format!("The wins and losses repeat every {} coins from n = {preperiod}.", grouped(*period));
    };
    let (early, repeating) = losing.split_at(losing.partition_point(|count| count < preperiod));
    let mut remainders: Vec<_> = repeating.iter().map(|&count| u128::from(count) % period.max(&1)).collect();
    remainders.sort_unstable();
    let early: Vec<_> = early.iter().map(|&count| count.into()).collect();
    let rule = format!("n mod {period} is {}", any_of(&remainders));
    let when = match (*preperiod, early.is_empty(), remainders.is_empty()) {
        (0, ..) => rule,
        (_, _, true) => format!("n is {}", any_of(&early)),
        (_, true, _) => format!("n is at least {preperiod} and {rule}"),
        _ => format!("n is {}, or when n is at least {preperiod} and {rule}", any_of(&early)),
    };
    format!("With n coins, the first player loses when {when}, and wins otherwise.")
}

/// `0, 2 or 5 to 9`. A rule with gaps is no rule, so a long one points to the whole list.
fn any_of(numbers: &[u128]) -> String {
    const NAMED: usize = 60;
    let name_run = |run: &[u128]| match run {
        [first, _, .., last] if run.len() > 3 => vec![format!("{first} to {last}")],
        _ => run.iter().map(u128::to_string).collect(),
    };
    let names: Vec<_> = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(name_run).collect();
    if names.len() > NAMED {
        return format!(
            "one of {} values ({}, …; --json lists them all)",
            grouped(numbers.len() as u64),
            names[..10].join(", ")
        );
    }
    listed(names.iter(), "or")
}
