//! `--anywhere`, `--score`, `--against` and the named takes, in each command.

use serde_json::json;

use crate::{piped, run};

#[test]
fn each_rule_changes_the_answer() {
    for (game, outcome, margin) in [
        ("last-coin 3 --anywhere", "win", None),
        ("last-coin 3 --anywhere --circle", "loss", None),
        ("last-coin 4 --anywhere --misere", "loss", None),
        ("last-coin 18446744073709551615 --anywhere", "win", None),
        ("last-coin 9 --take primes", "loss", None),
        ("last-coin 4 --take fibonacci", "loss", None),
        ("last-coin 6 --take powers:2", "loss", None),
        ("last-coin 7 --take divisors", "loss", None),
        ("either-end 5 3 1 4 2 --score remaining", "win", Some(6)),
        ("either-end 2 2 1 5 3 8 7 3 --against greedy", "win", Some(5)),
    ] {
        let solved = run(&format!("solve {game} --json")).json();
        assert_eq!(
            (solved["outcome"].as_str(), solved["margin"].as_i64()),
            (Some(outcome), margin),
            "{game}"
        );
    }
}

#[test]
fn a_split_puts_the_right_piece_last() {
    let solved = run("solve last-coin 7 1 --anywhere --after 1:@2x2 --json").json();
    assert_eq!(solved["to_move"], "second");
    let review = run("review last-coin 7 1 --anywhere --line 1:@2x2,3:@1 --json").json();
    assert_eq!(review["mistakes"][1]["played"], json!({"row": 2, "at": 0, "take": 1}));
}

#[test]
fn the_greedy_level_grabs() {
    let played = piped("play either-end 3 2 10 4 --level greedy", "L\nR\n").out;
    assert!(played.contains("coinrow takes the 4 on the right"), "{played}");
}

#[test]
fn a_combination_with_no_meaning_is_refused_with_the_reason() {
    run("solve one-end 1 2 --anywhere").assert_refused("from an end");
    run("solve one-end 1 2 --take divisors").assert_refused("those of a count");
    run("solve last-coin 5 --score remaining").assert_refused("no values");
    run("solve last-coin 5 --against greedy").assert_refused("no values");
    run("solve last-coin 5 --anywhere --grow double-last").assert_refused("--grow");
    run("solve either-end 1 2 --score remaining --circle").assert_refused("--circle");
    run("explain either-end 1 2 --against greedy").assert_refused("perfect play by both");
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_has_no_room_is_refused() {
    let row = "1000000000000000000 1 ".repeat(3500);
    let games = [
        ("one-end --grow double-max", &*row),
        ("either-end --take 1,2 --playout", &row),
        ("one-end", &format!("[[{0}], [{0}]]", "1,2,".repeat(900))),
    ];
    for (game, coins) in games {
        let script = format!("ulimit -v 120000; exec \"$0\" solve {game} --locale en");
        let ran = crate::finish(
            std::process::Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_coinrow")]),
            coins,
        );
        ran.assert_refused("MB of memory");
    }
}
