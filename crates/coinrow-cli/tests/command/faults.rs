//! The wrong line, on the one-line faults in `tests/faults`.
//!
//! A right solution starts with `=== NAME FILE PROBLEM`. Each `--- OLD => NEW` after it is a fault,
//! whose line is the one that changes. After ` @ ` comes text from another line that is right to
//! name: the read of an entry that the fault leaves unwritten.
//!
//! The tracing was designed on `tuned.txt`, and never changed to suit `held_out.txt`. To learn from
//! a miss there, move its style to `tuned.txt`, and write a new one.
//!
//! All of them take up to forty minutes on two cores, so a run takes every eighth, unless
//! `COINROW_ALL_FAULTS` is set. Set it after any change to tracing.

use std::fs;
use std::sync::Mutex;

use serde_json::{Value, json};

use crate::{has_tool, run_in};

#[derive(Clone)]
struct Sample {
    name: String,
    file: &'static str,
    problem: &'static str,
    code: String,
    /// Empty for the right solution.
    lines: Vec<usize>,
}

fn samples(corpus: &'static str) -> Vec<Sample> {
    let mut samples = Vec::new();
    for style in corpus.strip_prefix("=== ").unwrap().split("\n=== ") {
        let (header, rest) = style.split_once('\n').unwrap();
        let [name, file, problem] = header.split(' ').collect::<Vec<_>>()[..] else {
            panic!("bad header {header}")
        };
        let mut parts = rest.trim_end().split("\n--- ");
        let right = Sample {
            name: name.into(),
            file,
            problem,
            code: format!("{}\n", parts.next().unwrap()),
            lines: Vec::new(),
        };
        let line_of = |code: &str, text: &str| code[..code.find(text).unwrap()].matches('\n').count() + 1;
        for fault in parts {
            let (change, read) =
                fault.split_once(" @ ").map_or((fault, None), |(change, read)| (change, Some(read)));
            let (old, new) = change.split_once(" => ").unwrap();
            assert_eq!(right.code.matches(old).count(), 1, "{name}: {old}");
            let code = right.code.replace(old, new);
            let lines = [line_of(&right.code, old)]
                .into_iter()
                .chain(read.map(|read| line_of(&code, read)))
                .collect();
            samples.push(Sample { name: format!("{name}: {change}"), code, lines, ..right.clone() });
        }
        samples.push(right);
    }
    samples
}

fn check(file: &str, code: &str, words: &str) -> crate::Ran {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join(file), code).unwrap();
    run_in(directory.path(), &format!("check {words} {file}"))
}

fn reports(samples: Vec<Sample>) -> Vec<(Sample, Value)> {
    let (waiting, reports) = (Mutex::new(samples), Mutex::new(Vec::new()));
    let next = || waiting.lock().unwrap().pop();
    let work = || {
        while let Some(sample) = next() {
            let report = check(sample.file, &sample.code, &format!("{} --json", sample.problem)).json();
            reports.lock().unwrap().push((sample, report));
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
    reports.into_inner().unwrap()
}

/// How many faults there are, and those that got no line and a wrong one.
fn misses(corpus: &'static str, step: usize) -> (usize, Vec<String>, Vec<String>) {
    let (mut faults, mut unnamed, mut misnamed) = (0, Vec::new(), Vec::new());
    for (sample, report) in reports(samples(corpus).into_iter().step_by(step).collect()) {
        assert_eq!(report["verdict"] == "passed", sample.lines.is_empty(), "{}: {report}", sample.name);
        faults += usize::from(!sample.lines.is_empty());
        match report["where"]["line"].as_u64() {
            None if !sample.lines.is_empty() => unnamed.push(sample.name),
            Some(line) if !sample.lines.contains(&(line as usize)) => misnamed.push(sample.name),
            _ => {}
        }
    }
    (faults, unnamed, misnamed)
}

#[test]
fn the_right_line_is_named_for_85_percent_and_a_wrong_one_for_3_at_most() {
    if !["javac", "g++", "python3"].into_iter().all(has_tool) {
        return;
    }
    let step = if std::env::var_os("COINROW_ALL_FAULTS").is_some() { 1 } else { 8 };
    let (mut faults, mut unnamed, mut misnamed) = (0, 0, 0);
    for (name, corpus) in
        [("tuned", include_str!("../faults/tuned.txt")), ("held out", include_str!("../faults/held_out.txt"))]
    {
        let (all, none, wrong) = misses(corpus, step);
        println!("{name}: {all} faults; no line for {none:#?}; a wrong line for {wrong:#?}");
        (faults, unnamed, misnamed) = (faults + all, unnamed + none.len(), misnamed + wrong.len());
    }
    assert!(faults * step > 100 && 100 * (unnamed + misnamed) <= 15 * faults);
    assert!(100 * misnamed <= 3 * faults);
}

const NOISY: &str = "def firstWillWin(values):
    n = len(values)
    dp = [0] * (n + 2)
    for i in range(n - 1, -1, -1):
        dp[i] = sum(values[i:]) - max(dp[i + 1], dp[i + 2])
    print('table', dp)
    return 2 * dp[0] > sum(values)
";

#[test]
fn a_report_has_the_entry_both_tables_and_the_prints() {
    if !has_tool("python3") {
        return;
    }
    let report = check("a.py", NOISY, "lintcode-395 --input [2,2] --json").json();
    assert_eq!(
        (&report["where"]["line"], &report["where"]["kind"], &report["file"]),
        (&json!(5), &json!("entry"), &json!("a.py"))
    );
    assert_eq!(
        report["where"]["entry"],
        json!({"name": "dp[0]", "coins": [2, 2], "count": 2, "got": "2", "expected": "4", "best_move": "take 2 + 2"})
    );
    let text = check("a.py", NOISY, "lintcode-395 --input [2,2]").out;
    for words in [
        "Prints:   table [2, 2, 0, 0]",
        "the total of the player to move",
        "5 | dp[i] =",
        "dp[0]      2!     4",
    ] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn a_crash_has_its_line_and_an_unknown_table_has_none() {
    if !has_tool("python3") {
        return;
    }
    let crash = check("a.py", &NOISY.replace("n + 2", "n + 1"), "lintcode-395 --json").json();
    assert_eq!((&crash["where"]["kind"], &crash["where"]["line"]), (&"crash".into(), &5.into()));

    let odd = NOISY.replace(
        "sum(values[i:]) - max(dp[i + 1], dp[i + 2])",
        "values[i] * dp[i + 1] % 7 + dp[i + 2] % 5 + 3",
    );
    assert_eq!(check("a.py", &odd, "lintcode-395 --json").json()["where"], Value::Null);
    let text = check("a.py", &odd, "lintcode-395").out;
    assert!(text.contains("was not recognised") && text.contains("the true table"), "{text}");
}

#[test]
fn a_copy_that_answers_otherwise_changes_no_verdict_and_names_no_line() {
    if has_tool("python3") {
        let shy = NOISY.replace("return 2", "return 'coinrow_value' in globals() or 2");
        let report = check("a.py", &shy, "lintcode-395 --json").json();
        assert_eq!((&report["verdict"], &report["where"]), (&"wrong-answer".into(), &Value::Null));
    }
}

/// One recurrence in plain variables, which are no table. Some changes to it crash, and some never end.
const IN_VARIABLES: [(&str, &str); 3] = [
    (
        "a.py",
        "def firstWillWin(values):
    near, far, i = 0, 0, len(values)
    while i > 0:
        i -= 1
        best = values[i] - near
        if i + 2 < len(values):
            best = max(best, values[i] + values[i + 1] - far)
        near, far = best, near
    return near > 0
",
    ),
    (
        "a.java",
        "class Solution { boolean firstWillWin(int[] values) {
    int near = 0, far = 0, i = values.length;
    while (i > 0) {
        i -= 1;
        int best = values[i] - near;
        if (i + 2 < values.length)
            best = Math.max(best, values[i] + values[i + 1] - far);
        far = near; near = best; }
    return near > 0; } }
",
    ),
    (
        "a.cpp",
        "bool firstWillWin(vector<int>& values) {
    int near = 0, far = 0, n = values.size(), i = n;
    while (i > 0) {
        i -= 1;
        int best = values[i] - near;
        if (i + 2 < n)
            best = max(best, values[i] + values[i + 1] - far);
        far = near; near = best; }
    return near > 0; }
",
    ),
];

#[test]
fn a_small_change_finds_the_line_where_there_is_no_table() {
    for ((file, code), tool) in IN_VARIABLES.into_iter().zip(["python3", "javac", "g++"]) {
        if has_tool(tool) {
            // The usual three seconds are too few on a busy machine.
            let place = &check(file, code, "lintcode-395 --json --time-limit 120").json()["where"];
            assert_eq!((&place["kind"], &place["line"]), (&"change".into(), &6.into()), "{file}");
            let changed = place["changed"].as_str().unwrap();
            let mended = code.replace(place["text"].as_str().unwrap(), changed);
            assert_eq!(check(file, &mended, "lintcode-395 --json").json()["verdict"], "passed", "{changed}");
        }
    }
}

#[test]
fn a_line_that_only_passes_a_wrong_value_on_is_not_named() {
    let code = "def firstWillWin(values):
    n = len(values)
    dp = [0] * (n + 2)
    for i in range(n - 1, -1, -1):
        rest = max(values[i:])
        dp[i] = rest - min(dp[i + 1], dp[i + 2])
    return 2 * dp[0] > sum(values)
";
    if has_tool("python3") {
        assert_eq!(check("a.py", code, "lintcode-395 --json").json()["where"], Value::Null);
        let text = check("a.py", code, "lintcode-395").out;
        assert!(text.contains("No one line") && text.contains("wrong entry is written at line 6"), "{text}");
    }
}
