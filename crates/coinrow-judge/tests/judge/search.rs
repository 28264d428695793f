//! The search, and the causes that it names.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use coinrow_judge::Problem;
use coinrow_judge::words::Palette;

use crate::closure::{Checked, Closure, crash, exact, greedy, margin, timeout};

fn wins(coins: &[i64]) -> String {
    (exact(coins) >= 0).to_string()
}

#[track_caller]
fn assert_passes(checked: &Checked, note: &str) {
    assert!(checked.verdict == "passed" && checked.notes.contains(note), "{checked:?}");
    assert_eq!(checked.notes.is_empty(), note.is_empty(), "{checked:?}");
}

#[test]
fn right_code_passes_thousands_of_cases() {
    let checked = Closure::function("leetcode-486", wins).check();
    assert_passes(&checked, "");
    assert!(checked.cases > 2000);
}

#[test]
fn each_known_mistake_is_named() {
    type Code = fn(&[i64]) -> String;
    let mistakes: [(&str, &str, Code); 6] = [
        ("leetcode-486", "tie-rule", |coins| (exact(coins) > 0).to_string()),
        ("leetcode-486", "greedy", |coins| (greedy(coins) >= 0).to_string()),
        ("leetcode-292", "last-coin-loses", |count| (count[0] % 4 != 1).to_string()),
        ("atcoder-dp-l", "zero-floor", |coins| margin(coins, |entry| entry.max(0)).to_string()),
        ("cses-1097", "overflow", |coins| {
            ((coins.iter().sum::<i64>() + exact(coins)) as i32 / 2).to_string()
        }),
        ("gfg-optimal-strategy", "parity", |coins| {
            let every_other = |skip| coins.iter().skip(skip).step_by(2).sum::<i64>();
            every_other(0).max(every_other(1)).to_string()
        }),
    ];
    for (id, cause, code) in mistakes {
        assert_eq!(Closure::function(id, code).check().cause, cause, "{id}");
    }
}

#[test]
fn an_unknown_mistake_gets_no_cause() {
    let checked =
        Closure::function("atcoder-dp-l", |coins| (exact(coins) + i64::from(coins.len() == 5)).to_string())
            .check();
    assert_eq!((checked.failing, checked.cause), (vec![vec![1; 5]], ""));
}

#[test]
fn a_short_period_is_not_called_greedy() {
    let checked =
        Closure::function("lintcode-394", |count| (count[0] == 1 || count[0] % 3 == 2).to_string()).check();
    assert_eq!((checked.verdict, checked.cause), ("wrong-answer", ""));
}

#[test]
fn state_that_is_kept_gives_the_two_cases_that_show_it() {
    let stale = |coins: &[i64], earlier: &[Vec<i64>]| {
        Ok(wins(earlier.iter().find(|known| known.len() == coins.len()).map_or(coins, Vec::as_slice)))
    };
    let checked = Closure::with_state("leetcode-486", stale).check();
    assert_eq!((checked.failing.len(), checked.cause), (2, "kept-state"));
}

#[test]
fn a_program_without_restarts_gets_few_cases_but_one_of_full_size() {
    let fails_at_full_size = |coins: &[i64], _: &[Vec<i64>]| {
        if coins.len() == 3000 { Err(timeout()) } else { Ok(exact(coins).to_string()) }
    };
    let checked = Closure::with_state("atcoder-dp-l", fails_at_full_size).into_program().check();
    assert!(checked.verdict == "timeout" && checked.cases < 100, "{}", checked.cases);
}

#[test]
fn a_slower_machine_gives_the_same_report() {
    let rarely_wrong =
        |coins: &[i64]| (exact(coins) + i64::from(coins.len() > 20 && coins[3] > 70)).to_string();
    for is_program in [false, true] {
        let at_speed = |micros| {
            let code = Closure::function("atcoder-dp-l", rarely_wrong)
                .with_cost(move |_| Duration::from_micros(micros));
            if is_program { code.into_program().with_restarts(rarely_wrong) } else { code }.check()
        };
        let quick = at_speed(1);
        assert_eq!(quick.verdict, "wrong-answer");
        assert_eq!(quick, at_speed(2_000));
    }
}

#[test]
fn code_too_slow_for_its_budget_is_told_so() {
    let checked = Closure::function("leetcode-486", wins).with_cost(|_| Duration::from_millis(300)).check();
    assert_passes(&checked, "some of the planned runs were left out");
    assert!((50..200).contains(&checked.cases), "{checked:?}");
}

#[test]
fn a_failure_outside_the_limits_is_a_note_unless_its_input_was_given() {
    let problem = Problem::find("leetcode-877").unwrap();
    let code = || Closure::function("leetcode-877", |_| "true".into()).solution();
    assert_passes(&coinrow_judge::check(problem, code(), 0, true).unwrap().report.into(), "outside the");
    let given: Checked = coinrow_judge::check_input(problem, code(), &problem.parse("[1,5,1]").unwrap(), 0)
        .unwrap()
        .report
        .into();
    assert!(given.verdict == "wrong-answer" && given.notes.contains("outside the limits"), "{given:?}");
}

#[test]
fn any_failure_within_limits_of_our_own_is_a_fault() {
    for (exit, from) in [(crash("IndexError"), 5000), (timeout(), 1001), (crash("RecursionError"), 101)] {
        let answer = move |count: &[i64], _: &[Vec<i64>]| {
            if count[0] >= from { Err(exit.clone()) } else { Ok((count[0] % 3 != 0).to_string()) }
        };
        let checked = Closure::with_state("lintcode-394", answer).check();
        assert!(checked.failing[0][0] >= from && checked.notes.contains("are ours"), "{checked:?}");
    }
}

#[test]
fn answers_that_change_from_run_to_run_are_a_fault() {
    let wrong_calls: [fn(u64) -> bool; 2] =
        [|call| call == 50, |call| call.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 63 == 1];
    for is_wrong in wrong_calls {
        let calls = Cell::new(0);
        let unsteady = move |coins: &[i64]| {
            calls.set(calls.get() + 1);
            ((exact(coins) >= 0) != is_wrong(calls.get())).to_string()
        };
        let checked = Closure::function("leetcode-486", unsteady).check();
        assert_eq!((checked.verdict, checked.cause), ("wrong-answer", "unsteady"));
    }
}

#[test]
fn timeouts_that_do_not_come_again_cost_no_mark() {
    let problem = Problem::find("leetcode-486").unwrap();
    let groups = coinrow_judge::Groups::new(problem, 0).unwrap();
    let cases = groups.0.concat();
    for (last_is_wrong, mark) in [(false, 100), (true, 99)] {
        let last = cases[99].values().to_vec();
        let stalls = RefCell::new(HashSet::from([2, 5, 9].map(|index| cases[index].values().to_vec())));
        let stalling = move |coins: &[i64], _: &[Vec<i64>]| match stalls.borrow_mut().remove(coins) {
            true => Err(timeout()),
            false => Ok(((exact(coins) >= 0) != (last_is_wrong && coins == last)).to_string()),
        };
        let code = Closure::with_state("leetcode-486", stalling).solution();
        let marks = coinrow_judge::grade(problem, code, &groups, 0).unwrap().0;
        assert_eq!(marks.iter().map(|group| group.passed).sum::<usize>(), mark);
    }
}

#[test]
fn code_for_even_rows_passes_where_statements_differ() {
    let even_only = |coins: &[i64]| {
        if coins.len() % 2 == 1 { 0 } else { (coins.iter().sum::<i64>() + exact(coins)) / 2 }.to_string()
    };
    let report = Closure::function("gfg-optimal-strategy", even_only).report();
    assert!(report.text(Palette::PLAIN).starts_with("Passed only on rows of even length"));
    assert_passes(&report.into(), "do not, your code is wrong on [1]");
}

#[test]
fn slow_code_passes_with_a_note() {
    let speeds = [(2, 9.0, "the judge allows 2 s"), (2, 2.5, ""), (3, 2.5, "8 times slower")];
    for (power, seconds, note) in speeds {
        let cost =
            move |coins: &[i64]| Duration::from_secs_f64(seconds * (coins.len() as f64 / 3000.0).powi(power));
        let code = Closure::function("atcoder-dp-l", |coins| exact(coins).to_string());
        assert_passes(&code.into_program().with_cost(cost).check(), note);
    }
}

#[test]
fn a_leak_is_no_fault() {
    let leaky = |coins: &[i64], earlier: &[Vec<i64>]| {
        if earlier.len() < 200 { Ok(wins(coins)) } else { Err(crash("out of memory")) }
    };
    let checked = Closure::with_state("leetcode-486", leaky).check();
    assert_passes(&checked, "");
    assert!(checked.cases > 2000);
}

#[test]
fn restarts_clear_many_cases_and_accuse_nobody() {
    type Code = fn(&[i64]) -> String;
    let check = |plain: Code, restarted| {
        Closure::function("atcoder-dp-l", plain).into_program().with_restarts(restarted).check()
    };
    let right: Code = |coins| exact(coins).to_string();
    let checked = check(right, right);
    assert!(checked.verdict == "passed" && checked.cases > 1000, "{checked:?}");

    let checked = check(right, |_| "nonsense".into());
    assert_passes(&checked, "");
    assert!((60..120).contains(&checked.cases), "{checked:?}");

    let rarely_wrong: Code = |coins| (exact(coins) + i64::from(coins == [2, 1, 2, 3])).to_string();
    assert_eq!(check(rarely_wrong, rarely_wrong).failing, [[2, 1, 2, 3]]);
}
