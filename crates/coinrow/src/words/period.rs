//! A period in words.

use super::{coin_count, grouped, listed, shortened, with_or};
use crate::analysis::{Pattern, Period};
use crate::message::Remark;
use crate::say;

/// The pattern as sentences: `With n coins, the first player loses when n mod 8 is 0 or 2, …`
pub fn period(period: &Period) -> String {
    let never_repeats = period
        .noted()
        .iter()
        .any(|note| matches!(note.remark, Remark::SquaresHaveNoPeriod | Remark::FibonacciHasNoPeriod));
    let mut lines = vec![match &period.outcomes {
        Some(pattern) => outcomes(pattern),
        None if never_repeats => say!("The wins and losses never settle into a repeating pattern."),
        None => say!("No repeating pattern of wins and losses could be proved."),
    }];
    lines.extend(period.grundy.as_ref().map(grundy_values));
    lines.join("\n")
}

fn grundy_values(Pattern { preperiod, period, listed }: &Pattern) -> String {
    let rule = say!("repeat every {coins} from n = {preperiod}", coins = coin_count(*period), preperiod);
    let Some(values) = listed else {
        return say!("The Grundy values, which decide games of several rows, {rule}.", rule);
    };
    let (before, cycle) = values.split_at(values.len().min(*preperiod as usize));
    let [start, cycle] =
        [before, cycle].map(|values| shortened(values.len(), " ", |index| values[index].to_string()));
    if before.is_empty() {
        say!("The Grundy values, which decide games of several rows, {rule}: {cycle}.", rule, cycle)
    } else {
        say!(
            "The Grundy values, which decide games of several rows, start {start}, and then {rule}: {cycle}.",
            start,
            rule,
            cycle
        )
    }
}

fn outcomes(pattern: &Pattern) -> String {
    let Pattern { preperiod, period, listed } = pattern;
    let Some(losing) = listed else {
        return say!(
            "The wins and losses repeat every {period} coins from n = {preperiod}.",
            period = grouped(*period),
            preperiod
        );
    };
    let (early, repeating) = losing.split_at(losing.partition_point(|count| count < preperiod));
    let mut remainders: Vec<_> = repeating.iter().map(|&count| u128::from(count) % period.max(&1)).collect();
    remainders.sort_unstable();
    let early: Vec<_> = early.iter().map(|&count| count.into()).collect();
    let rule = say!("n mod {period} is {counts}", period, counts = any_of(&remainders));
    let when = match (*preperiod, early.is_empty(), remainders.is_empty()) {
        (0, ..) => rule,
        (_, _, true) => say!("n is {counts}", counts = any_of(&early)),
        (_, true, _) => say!("n is at least {preperiod} and {rule}", preperiod, rule),
        _ => say!(
            "n is {counts}, or when n is at least {preperiod} and {rule}",
            counts = any_of(&early),
            preperiod,
            rule
        ),
    };
    say!("With n coins, the first player loses when {when}, and wins otherwise.", when)
}

/// `0, 2 or 5 to 9`. A rule with gaps is no rule, so a long one points to the whole list.
fn any_of(numbers: &[u128]) -> String {
    const NAMED: usize = 60;
    let name_run = |run: &[u128]| match run {
        [first, _, .., last] if run.len() > 3 => vec![say!("{first} to {last}", first, last)],
        _ => run.iter().map(u128::to_string).collect(),
    };
    let names: Vec<_> = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(name_run).collect();
    if names.len() > NAMED {
        return say!(
            "one of {count} values ({names}, …; --json lists them all)",
            count = grouped(numbers.len() as u64),
            names = listed(&names[..10])
        );
    }
    with_or(names)
}
