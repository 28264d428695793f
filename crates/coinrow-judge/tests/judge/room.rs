//! A front end with less stack, memory or speed than a judge has.

use coinrow_judge::{Crash, CrashKind, Exit, Problem};

use crate::closure::{Closure, exact};

fn with_room_for(most: usize, answer: fn(&[i64]) -> i64) -> Closure {
    Closure::with_state("atcoder-dp-l", move |coins, _| {
        if coins.len() > most {
            return Err(Exit::Crashed(Crash::new(CrashKind::NoRoom("the stack ran out".into()), None)));
        }
        Ok(answer(coins).to_string())
    })
}

#[test]
fn right_code_passes_on_what_fits() {
    let checked = with_room_for(30, exact).check();
    assert_eq!(checked.verdict, "passed");
    assert_eq!(checked.notes.matches("no fault of your code").count(), 1, "{}", checked.notes);
}

#[test]
fn a_fault_is_still_found_among_the_cases_that_fit() {
    let checked = with_room_for(30, |coins| exact(coins) + i64::from(coins.len() > 20)).check();
    assert_eq!((checked.verdict, checked.failing[0].len()), ("wrong-answer", 21));
}

#[test]
fn no_room_for_a_tiny_case_gives_no_verdict() {
    let problem = Problem::find("atcoder-dp-l").unwrap();
    let refusal = coinrow_judge::check(problem, with_room_for(2, exact).solution(), 0, false).err().unwrap();
    assert!(refusal.to_string().contains("may be the browser's limit"), "{refusal}");
}
