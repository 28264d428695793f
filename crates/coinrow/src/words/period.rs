//! A period in words.

use super::{grouped, listed, shortened};
use crate::analysis::{Pattern, Period};

/// The pattern as sentences: `First loses when n mod 8 is 0 or 2.`
pub fn period(period: &Period) -> String {
    let mut lines = vec![period.outcomes.as_ref().map_or("No period is known to hold.".into(), outcomes)];
    if let Some(Pattern { preperiod, period, listed }) = &period.grundy {
        let mut line = format!("The Grundy values repeat every {} from n = {preperiod}", grouped(*period));
        if let Some(values) = listed {
            let (before, cycle) = values.split_at(values.len().min(*preperiod as usize));
            let list = |values: &[u64]| shortened(values.len(), " ", |index| values[index].to_string());
            line +=
                &format!(": {}{}({})", list(before), if before.is_empty() { "" } else { " " }, list(cycle));
        }
        lines.push(line + ".");
    }
    lines.join("\n")
}

fn outcomes(pattern: &Pattern) -> String {
    let Pattern { preperiod, period, listed } = pattern;
    let Some(losing) = listed else {
        return format!("The outcomes repeat every {} coins from n = {preperiod}.", grouped(*period));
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
    format!("With n coins, first loses when {when}, and wins otherwise.")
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
