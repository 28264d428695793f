//! The search, and the causes that it names, with closures for the user's code.

use std::time::Duration;

use super::*;

use crate::testing::{Closure, margin, row};

fn checked(id: &str, answer: impl Fn(&[i64]) -> String) -> Report {
    let runner = Closure::function(|case: &Case, _: &[Case]| Ok(answer(&case.values)));
    check(Problem::find(id).unwrap(), &runner, 0, false).unwrap()
}

fn exact(coins: &[i64]) -> i64 {
    margin(coins, |entry| entry)
}

fn greedy(mut coins: &[i64]) -> i64 {
    let (mut lead, mut sign) = (0, 1);
    while let (Some(left), Some(right)) = (coins.first(), coins.last()) {
        lead += sign * left.max(right);
        coins = if left >= right { &coins[1..] } else { &coins[..coins.len() - 1] };
        sign = -sign;
    }
    lead
}

#[test]
fn right_code_passes_thousands_of_cases() {
    let report = checked("leetcode-486", |coins| (exact(coins) >= 0).to_string());
    assert!(report.fault.is_none() && report.notes.is_empty() && report.cases > 2000, "{report:?}");
}

#[test]
fn each_known_mistake_is_named() {
    type Code = fn(&[i64]) -> String;
    let mistakes: [(&str, Cause, Code); 6] = [
        ("leetcode-486", Cause::TieRule, |coins| (exact(coins) > 0).to_string()),
        ("leetcode-486", Cause::Greedy, |coins| (greedy(coins) >= 0).to_string()),
        ("leetcode-292", Cause::LastCoinLoses, |count| (count[0] % 4 != 1).to_string()),
        ("atcoder-dp-l", Cause::ZeroFloor, |coins| margin(coins, |entry| entry.max(0)).to_string()),
        ("cses-1097", Cause::Overflow, |coins| {
            ((coins.iter().sum::<i64>() + exact(coins)) as i32 / 2).to_string()
        }),
        ("gfg-optimal-strategy", Cause::Parity, |coins| {
            let every_other = |skip| coins.iter().skip(skip).step_by(2).sum::<i64>();
            every_other(0).max(every_other(1)).to_string()
        }),
    ];
    for (id, cause, code) in mistakes {
        assert_eq!(checked(id, code).fault.unwrap().cause, Some(cause), "{id}");
    }
}

#[test]
fn an_unknown_mistake_gets_no_cause() {
    let fault = checked("atcoder-dp-l", |coins| (exact(coins) + i64::from(coins.len() == 5)).to_string())
        .fault
        .unwrap();
    assert_eq!((fault.failure.cases, fault.cause), (vec![row(&[1; 5])], None));
}

#[test]
fn state_that_is_kept_gives_the_two_cases_that_show_it() {
    let stale = |case: &Case, earlier: &[Case]| {
        let remembered = earlier.iter().find(|known| known.values.len() == case.values.len());
        Ok((exact(&remembered.unwrap_or(case).values) >= 0).to_string())
    };
    let fault = check(Problem::find("leetcode-486").unwrap(), &Closure::function(stale), 0, false)
        .unwrap()
        .fault
        .unwrap();
    assert_eq!((fault.failure.cases.len(), fault.cause), (2, Some(Cause::KeptState)));
}

#[test]
fn a_slow_program_gets_few_cases_but_one_of_full_size() {
    let problem = Problem::find("atcoder-dp-l").unwrap();
    let fails_at_full_size = |case: &Case, _: &[Case]| match case.values.len() {
        3000 => Err(Exit::TimedOut(Duration::from_secs(10))),
        _ => Ok(exact(&case.values).to_string()),
    };
    let runner = Closure::program(fails_at_full_size).taking(Duration::from_secs(1));
    let report = check(problem, &runner, 0, false).unwrap();
    assert!(report.cases < 20, "{}", report.cases);
    assert_eq!(report.fault.unwrap().failure.verdict(), Verdict::Timeout);
}

#[test]
fn a_failure_outside_the_limits_is_a_note() {
    let (problem, runner) =
        (Problem::find("leetcode-877").unwrap(), Closure::function(|_: &Case, _: &[Case]| Ok("true".into())));
    for report in [check(problem, &runner, 0, true), check_one(problem, &runner, vec![row(&[1, 5, 1])])] {
        let report = report.unwrap();
        assert!(
            report.fault.is_none() && report.notes.iter().any(|note| matches!(note.0, Remark::Fails { .. }))
        );
    }
}

fn has_note(report: &Report, words: &str) -> bool {
    report.notes.iter().any(|note| note.to_string().contains(words))
}

#[test]
fn where_no_limit_is_stated_only_running_out_past_100_is_excused() {
    let problem = Problem::find("lintcode-394").unwrap();
    let (timeout, exhausted) = (Exit::TimedOut(Duration::from_secs(1)), Exit::Exhausted("stack".into()));
    let endings = [
        (Exit::Crashed("index".into()), 5000, true),
        (timeout.clone(), 100, true),
        (timeout, 101, false),
        (exhausted.clone(), 100, true),
        (exhausted, 101, false),
    ];
    for (exit, from, is_fault) in endings {
        let answer = |case: &Case, _: &[Case]| match case.values[0] {
            count if count >= from => Err(exit.clone()),
            count => Ok((count % 3 != 0).to_string()),
        };
        let report = check(problem, &Closure::function(answer), 0, false).unwrap();
        assert!(has_note(&report, if is_fault { "are ours" } else { "states no limit" }), "{report:?}");
        assert_eq!(report.fault.map(|fault| fault.failure.cases), is_fault.then(|| vec![row(&[from])]));
    }
}

#[test]
fn a_failure_that_does_not_come_again_is_no_fault() {
    let calls = std::cell::Cell::new(0);
    let report = checked("leetcode-486", |coins| {
        calls.set(calls.get() + 1);
        ((exact(coins) >= 0) != (calls.get() == 50)).to_string()
    });
    assert!(
        report.fault.is_none() && has_note(&report, "once, but not") && report.cases > 2000,
        "{report:?}"
    );
}

#[test]
fn a_short_period_is_not_called_greedy() {
    let fault = checked("lintcode-394", |count| (count[0] == 1 || count[0] % 3 == 2).to_string()).fault;
    assert_eq!(fault.unwrap().cause, None);
}

#[test]
fn code_for_even_rows_passes_where_statements_differ() {
    let report = checked("gfg-optimal-strategy", |coins| match coins.len() % 2 {
        0 => ((coins.iter().sum::<i64>() + exact(coins)) / 2).to_string(),
        _ => "0".into(),
    });
    assert!(report.fault.is_none() && has_note(&report, "do not, your code is wrong on [1]"), "{report:?}");
}

#[test]
fn slow_code_passes_with_a_note() {
    let speeds = [
        ("atcoder-dp-l", 2, 9.0, Some("the judge allows 2 s")),
        ("atcoder-dp-l", 2, 5.0, None),
        ("atcoder-dp-l", 3, 5.0, Some("8 times slower")),
        ("leetcode-1406", 2, 3.0, Some("4 times slower")),
        ("leetcode-1406", 1, 3.0, None),
    ];
    for (id, power, seconds, words) in speeds {
        let problem = Problem::find(id).unwrap();
        let share = |case: &Case| case.values.len() as f64 / problem.limits.len.1 as f64;
        let runner = Closure::program(|case: &Case, _: &[Case]| Ok(problem.judge(case, 1).unwrap()))
            .taking(Duration::from_millis(50))
            .with_cost(|case| Duration::from_secs_f64(seconds * share(case).powi(power)));
        let report = check(problem, &runner, 0, false).unwrap();
        assert!(report.fault.is_none());
        assert!(words.map_or(report.notes.is_empty(), |words| has_note(&report, words)), "{report:?}");
    }
}

#[test]
fn a_leak_is_no_fault() {
    let leaky = |case: &Case, earlier: &[Case]| match earlier.len() {
        200.. => Err(Exit::Exhausted("out of memory".into())),
        _ => Ok((exact(&case.values) >= 0).to_string()),
    };
    let report = check(Problem::find("leetcode-486").unwrap(), &Closure::function(leaky), 0, false).unwrap();
    assert!(report.fault.is_none() && report.notes.is_empty() && report.cases > 2000, "{report:?}");
}

#[test]
fn restarts_clear_many_cases_and_accuse_nobody() {
    type Code = fn(&Case) -> String;
    let checked = |plain: Code, restarted: Code| {
        let runner = Closure::program(|case: &Case, _: &[Case]| Ok(plain(case)));
        let runner = runner.taking(Duration::from_millis(100)).with_restarts(restarted);
        check(Problem::find("atcoder-dp-l").unwrap(), &runner, 0, false).unwrap()
    };
    let right: Code = |case| exact(&case.values).to_string();
    let report = checked(right, right);
    assert!(report.fault.is_none() && report.cases > 1000, "{report:?}");

    let report = checked(right, |_| "nonsense".into());
    assert!(
        report.fault.is_none() && report.notes.is_empty() && (60..120).contains(&report.cases),
        "{report:?}"
    );

    let rarely_wrong: Code =
        |case| (exact(&case.values) + i64::from(case.values == [3, 1, 2, 3, 1])).to_string();
    assert_eq!(checked(rarely_wrong, rarely_wrong).fault.unwrap().failure.cases, [row(&[3, 1, 2, 3, 1])]);
}
