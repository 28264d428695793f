//! Keeping the command open, and asking it one line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::Value;

use crate::{new_command, piped, run};

/// Sends each line only once the one before has its answer. Gives those, and the exit code.
fn ask(options: &str, lines: &[&[u8]]) -> (Vec<Value>, Option<i32>) {
    let mut command = new_command();
    command.args("solve III --layout lines --json".split(' ')).args(options.split_whitespace());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let answers = lines.iter().map(|line| {
        stdin.write_all(line).unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(60));
        serde_json::from_str(&answer.unwrap_or_else(|_| panic!("no answer to {}", line.escape_ascii())))
            .unwrap()
    });
    let answers = answers.collect();
    drop(stdin);
    (answers, child.wait().unwrap().code())
}

fn firsts(answers: &[Value]) -> Vec<Option<i64>> {
    answers.iter().map(|answer| answer["first"].as_i64()).collect()
}

#[test]
fn each_line_is_answered_as_it_arrives() {
    let long = "1 ".repeat(100_000) + "\n";
    let lines =
        [b"7\n", &b"3 2 10 4\r\n"[..], b"\n# next\n[1, 2]\n\n", long.as_bytes(), "５，６\n".as_bytes()];
    let (answers, code) = ask("", &lines);
    assert_eq!((firsts(&answers), code), ([7, 13, 2, 50_000, 6].map(Some).to_vec(), Some(0)));
    let (answers, _) = ask("", &[b"\xff\xfe1\0 \09\0\n\0", b"4\0\n\0"]);
    assert_eq!(firsts(&answers), [Some(9), Some(4)]);
}

#[test]
fn a_bad_line_gets_one_answer_and_spoils_no_other() {
    let bad = [
        "hello",
        "1 x 2 3",
        "[1, 2",
        "1 2]",
        "1,,2",
        "99999999999999999999",
        "$1 €2",
        "\"1 2 x",
        "n = 3",
        "/* 1",
        "a = [1], b = [2]",
        "1 \0 2",
    ];
    let bad = bad.map(|line| format!("{line}\n"));
    let lines: Vec<_> = bad.iter().flat_map(|line| [line.as_bytes(), b"3 2 10 4\n"]).collect();
    let (answers, code) = ask("--keep-going", &lines);
    for (index, [error, next]) in answers.as_chunks().0.iter().enumerate() {
        let place = format!("line {}", 2 * index + 1);
        assert!(error["error"].as_str().is_some_and(|text| text.contains(&place)), "{}: {error}", bad[index]);
        assert_eq!(
            (&next["first"], &next["notes"]),
            (&13.into(), &Value::Array(Vec::new())),
            "{}",
            bad[index]
        );
    }
    assert_eq!(code, Some(2));
}

#[test]
fn keeping_going_needs_lines_and_outlives_a_bad_move() {
    run("solve III 1 2 --keep-going").assert_refused("add --layout lines");
    let ran = piped("solve III --layout lines --keep-going --after L,L", "1\n1 2\n");
    assert!(ran.out.contains("Second player wins, 2 to 1") && ran.err.contains("turn 2"), "{ran:?}");
    assert_eq!(piped("solve III --layout lines --keep-going", "").code, Some(2));
}
