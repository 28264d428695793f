//! `solve`, `review`, `explain`, `play` and `period`.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::{COMMANDS, finish, new_command, piped, run, say_skipped};

#[test]
fn the_three_games() {
    let cases = [
        ("I 3", "loss", None),
        ("II 1 2 2", "win", Some((3, 2))),
        ("III 3 2 10 4", "win", Some((13, 6))),
        ("ii 1 -1", "win", Some((1, -1))),
        ("Either-End 1 1", "draw", Some((1, 1))),
    ];
    for (game, outcome, totals) in cases {
        let solved = run(&format!("solve {game} --json")).json();
        assert_eq!(solved["outcome"], outcome, "{game}");
        assert_eq!(solved["first"].as_i64().zip(solved["second"].as_i64()), totals, "{game}");
    }
}

#[test]
fn the_fields_of_solve() {
    let mut solved = run("solve III --moves -3 2 10 --playout --after R 4 --json").json();
    assert!(solved.as_object_mut().unwrap().remove("method").unwrap().is_string());
    let (left, right) =
        (json!({"row": 0, "side": "left", "take": 1}), json!({"row": 0, "side": "right", "take": 1}));
    assert_eq!(
        solved["moves"],
        json!([
            {"row": 0, "side": "left", "take": 1, "outcome": "win", "margin": 15},
            {"row": 0, "side": "right", "take": 1, "outcome": "loss", "margin": -1},
        ])
    );
    assert_eq!(
        (&solved["game"], &solved["to_move"], &solved["margin"]),
        (&json!("either-end"), &json!("second"), &json!(-1))
    );
    assert_eq!((&solved["best_move"], &solved["playout"]), (&right, &json!([right, right, left])));
    assert_eq!(run("solve I 3 4 5 --take any --json").json()["best_move"], json!({"row": 0, "take": 2}));
    assert_eq!(run("solve I 0 --json").json()["best_move"], json!(null));
    let pizza = run("solve III --circle 0 0 1 0 1 0 0 1 0 2 0 0 2 0 2 --json").json();
    assert!(pizza["first"] == 4 && pizza["best_move"]["at"].is_u64());
}

#[test]
fn numbers_in_json_are_exact() {
    assert!(run("solve III 0.1 0.2 0.3 --json").out.contains(r#""first":0.4,"second":0.2,"margin":0.2"#));
    assert!(
        run(&format!("solve II {0} {0} --json", i64::MAX)).out.contains(r#""first":18446744073709551614,"#)
    );
}

#[test]
fn bad_input_gets_code_2_and_one_sentence() {
    let cases = [
        ("solve III 1 x 2", "argument 2: \"x\""),
        ("solve I -3", "not a count"),
        ("solve II 9223372036854775808", "limit"),
        ("solve II --file no-such-file", "does not exist"),
        ("solve II --file .", "directory"),
        ("solve II Cargo.toml", "--file"),
        ("solve III", "no coins"),
        ("solve IV 1", "either-end"),
        ("solve I 5 --take 0", "pass"),
        ("solve I 5 --take 5..2", "empty"),
        ("solve I 5 --take ''", "empty"),
        ("solve II 1 2 --misere", "last-coin"),
        ("review III 1 2 3 --line L,L2", "turn 2: \"L2\" is not a legal move; the legal moves are L, R"),
        ("explain III [1] [2]", "solve --moves"),
        ("explain III 1 2 --cell 1,0", "X at most Y"),
        ("play III --file -", "standard input"),
    ];
    for (words, message) in cases {
        let ran = run(words);
        ran.assert_refused(message);
        assert_eq!(ran.err.lines().count(), 1, "{ran:?}");
    }
    piped("explain III", &"1 ".repeat(41)).assert_refused("limit is 40");
}

#[test]
fn a_batch_keeps_the_results_before_an_error() {
    let ran = piped("solve III --layout lines --json", &("1 2\n".repeat(100_000) + "3 x\n"));
    assert_eq!((ran.code, ran.out.lines().count()), (Some(2), 100_000));
    assert!(ran.err.contains("game 100001, line 100001"), "{}", ran.err);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = new_command()
        .args(["solve", "I", "3000000", "--playout"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// Asked of the processor, and not of coinrow.
fn processor_has(vectors: &str) -> bool {
    #[cfg(target_arch = "x86_64")]
    match vectors {
        "avx2" => return is_x86_feature_detected!("avx2"),
        "avx512" => return is_x86_feature_detected!("avx512vbmi2"),
        _ => {}
    }
    vectors == "portable"
}

#[test]
fn a_mistyped_instruction_set_is_refused() {
    finish(new_command().args(["solve", "III", "1"]).env("COINROW_VECTORS", "avx-2"), "")
        .assert_refused("COINROW_VECTORS is \"avx-2\", not a set of instructions");
}

#[test]
fn threads_and_instructions_change_nothing() {
    for lacking in ["avx2", "avx512"].into_iter().filter(|vectors| !processor_has(vectors)) {
        say_skipped(&format!("the command with {lacking}, which this processor lacks"));
    }
    let directory = tempfile::tempdir().unwrap();
    let coins: String =
        (0..400_000u64).map(|index| format!("{}\n", (index * index % 1_000_003) as i64 - 500_000)).collect();
    for (name, text) in [("good", coins.clone()), ("bad", format!("{coins}1O\n{coins}"))] {
        std::fs::write(directory.path().join(name), text).unwrap();
        for game in ["II", "III"] {
            let solve = |(threads, vectors)| {
                let mut command = new_command();
                command.args(["solve", game, "--moves", "--file", name]).current_dir(directory.path());
                let ran = finish(command.env("COINROW_THREADS", threads).env("COINROW_VECTORS", vectors), "");
                let was_replaced = ran.err.contains("this processor lacks");
                assert_eq!(was_replaced, !processor_has(vectors), "{vectors}: {ran:?}");
                ran.out + ran.err.lines().find(|line| line.starts_with("error")).unwrap_or_default()
            };
            let [portable, others @ ..] = [("1", "portable"), ("2", "avx2"), ("5", "avx512")].map(solve);
            assert!(
                portable.contains(if name == "good" { "400,000 coins" } else { "line 400001, column 1" }),
                "{portable}"
            );
            assert_eq!(others, [portable.clone(), portable]);
        }
    }
}

#[test]
fn the_fields_of_review_explain_and_period() {
    let review = run("review III 3 2 10 4 --line greedy --json").json();
    let [played, better] = ["right", "left"].map(|side| json!({"row": 0, "side": side, "take": 1}));
    assert_eq!(
        review["mistakes"],
        json!([{"turn": 1, "player": "first", "played": played, "better": better, "cost": 12}])
    );
    assert_eq!(
        (&review["outcome"], &review["first"], &review["second"]),
        (&json!("loss"), &json!(7), &json!(12))
    );
    assert!(run("review III 1 9 2 1 --line-values 1").err.contains("the choice matters"));
    assert_eq!(run("review III 1 9 2 1 --line-values 1,2").err, "");

    assert_eq!(run("explain I 3 --json").json()["table"], json!([false, true, true, false]));
    assert_eq!(run("explain II 1 2 2 --json").json()["table"], json!([0, 2, 4, 3]));
    assert_eq!(run("explain III 1 5 --table margin --json").json()["table"], json!([[1, 4], [null, 5]]));

    let grundy = json!({"preperiod": 0, "period": 5, "values": [0, 0, 1, 1, 2]});
    assert_eq!(
        run("period --take 2,3 --json").json(),
        json!({"preperiod": 0, "period": 5, "losing": [0, 1], "grundy": grundy, "notes": []})
    );
    let squares = run("period --take squares --json");
    assert!(
        squares.code == Some(0)
            && squares.json()["period"].is_null()
            && squares.json()["notes"][0].is_string()
    );
}

#[test]
fn play_takes_piped_moves() {
    let won = piped("play III 3 2 10 4", "R\nundo\nhint\nsideways\nL\nleft\n");
    for words in ["Hint: L", "You win! You 13, coinrow 6.", "No mistakes"] {
        assert!(won.out.contains(words), "{won:?}");
    }
    assert!(won.code == Some(0) && won.err.contains("\"sideways\" is not a move"));
    assert!(piped("play I 7 --second", "1").out.contains("Stopped before the end"));
    assert!(run("play I --take any --second --seed 1").out.contains("none was found"));
    let dealt = || piped("play II --seed 5 --level easy", "1 1 1 1 1").out;
    assert_eq!(dealt(), dealt());
}

#[test]
fn completions_and_help() {
    assert!(run("completions bash").out.contains("either-end"));
    for command in COMMANDS {
        assert!(run(&format!("{command} --help")).out.contains("Example"), "{command}");
    }
}
