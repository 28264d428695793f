//! `grade`.

use std::fs;

use serde_json::Value;

use crate::{directory_with, has_tool, run_in};

const PROBLEM: &str =
    "version = 1\ngame = \"last-coin\"\ntake = \"1..3\"\ncoins = [1, 500]\nfunction = \"wins\"\n";
const RIGHT: &str = "def wins(n):\n    return n % 4 != 0\n";
const WRONG: &str = "def wins(n):
    dp = [False] * (n + 4)
    for i in range(1, n + 1):
        dp[i] = any(not dp[i - k] for k in (1, 2) if k <= i)
    return dp[n]
";

fn records(files: &[(&str, &str)], words: &str) -> (tempfile::TempDir, Vec<Value>) {
    let directory = directory_with(&[files, &[("week.toml", PROBLEM)]].concat());
    let ran = run_in(directory.path(), &format!("grade {words} --json"));
    assert_eq!(ran.code, Some(0), "{ran:?}");
    (directory, ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn fields(records: &[Value], names: &[&str]) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), Into::into);
    let line = |record: &Value| names.iter().map(|name| text(&record[name])).collect::<Vec<_>>().join(" ");
    records.iter().map(line).collect()
}

#[test]
fn every_file_gets_one_record_whatever_becomes_of_it() {
    if !has_tool("python3") {
        return;
    }
    let class = [
        ("class/.DS_Store", ""),
        ("class/=sum.py", "def wins(n): return '@A1'"),
        ("class/broken.py", "def wins(n):\n    return (n"),
        ("class/crash.py", "def wins(n): return n % 4 != 0 and 1 // (n - 2) < 9"),
        ("class/empty.py", "\n"),
        ("class/essay.pdf", "%PDF-1.4\0"),
        ("class/loop.py", "def wins(n):\n    while n > 2: pass\n    return True"),
        ("class/wrong.py", WRONG),
        ("class/王 小明.py", RIGHT),
    ];
    let (directory, marks) = records(&class, "week.toml class --time-limit 1 --csv marks.csv");
    assert_eq!(
        fields(&marks, &["student", "verdict", "cases"]),
        [
            "=sum wrong-answer 100",
            "broken compile-error 100",
            "crash crash 100",
            "empty not-run 100",
            "essay not-run 100",
            "loop timeout 100",
            "wrong wrong-answer 100",
            "王 小明 passed 100"
        ]
    );
    assert_eq!([0, 2, 5, 7].map(|index| marks[index]["passed"].as_u64().unwrap()), [0, 99, 2, 100]);
    assert_eq!((&marks[6]["input"], &marks[6]["where"]["line"]), (&"3\n".into(), &4.into()));
    assert_eq!(
        run_in(directory.path(), "grade week.toml class/wrong.py --time-limit 1 --json").json(),
        marks[6]
    );

    let sheet = fs::read_to_string(directory.path().join("marks.csv")).unwrap();
    assert!(sheet.starts_with("\u{feff}student,file,") && sheet.contains("\r\n'=sum,class"), "{sheet}");
    assert!(sheet.contains(",'@A1,") && sheet.contains("\r\n王 小明,"), "{sheet}");
    run_in(directory.path(), "grade week.toml class --csv marks.csv").assert_refused("never overwrites");
    assert_eq!(fs::read_to_string(directory.path().join("marks.csv")).unwrap(), sheet);
}

#[test]
fn helpers_go_with_their_solution() {
    if !["python3", "javac", "g++", "node"].into_iter().all(has_tool) {
        return;
    }
    let python = "from solution import rest\ndef wins(n): return rest(n) != 0";
    let class = [
        ("class/Ann Lee_47_assignsubmission_file_/main.py", python),
        ("class/Ann Lee_47_assignsubmission_file_/solution.py", "def rest(n): return n % 4"),
        ("class/Ann Lee_47_assignsubmission_file_/report.pdf", "%PDF"),
        (
            "class/ben/src/Main.java",
            "package p; public class Main { boolean wins(int n) { return Solution.rest(n) > 0; } }",
        ),
        (
            "class/ben/src/Solution.java",
            "package p; public class Solution { static int rest(int n) { return n % 4; } }",
        ),
        ("class/cy/a.cpp", "#include \"rest.h\"\nbool wins(int n) { return rest(n); }"),
        ("class/cy/rest.h", "int rest(int n);"),
        ("class/cy/rest.cpp", "#include \"rest.h\"\nint rest(int n) { return n % 4; }"),
        ("class/di/a.js", "const { rest } = require('./rest');\nfunction wins(n) { return rest(n) > 0; }"),
        ("class/di/rest.js", "exports.rest = (n) => n % 4;"),
        ("class/eve_1234_5678_main-1.py", python),
        ("class/eve_1234_5679_solution.py", "def rest(n): return n % 4"),
        ("class/fay_1235_5680_main.py", python),
        ("class/fay_1235_5681_solution.py", "def rest(n): return n % 3"),
        ("class/section 2/gil.py", RIGHT),
        ("class/section 2/hal.py", RIGHT),
        ("class/section 2/ida.py", ""),
    ];
    let passed = ["Ann Lee_47", "ben", "cy", "di", "eve"].map(|student| format!("{student} passed"));
    let others = ["fay wrong-answer", "gil passed", "hal passed", "ida not-run"].map(String::from);
    assert_eq!(
        fields(&records(&class, "week.toml class").1, &["student", "verdict"]),
        [&passed[..], &others].concat()
    );
}

#[test]
fn one_case_of_a_program_does_not_spoil_the_others_in_its_input() {
    if !has_tool("python3") {
        return;
    }
    let program = |inner: &str| {
        format!(
            "x = 0\nfor _ in range(int(input())):\n    {inner}\n    print('true' if (n + x) % 4 else 'false')\n"
        )
    };
    let counted = PROBLEM.replace("function = \"wins\"", "cases = \"counted\"");
    let (crash, keeps) = (program("n = int(input()); 1 / (n - 2)"), program("n = int(input()); x = _ > 0"));
    let (_, marks) = records(&[("a.toml", &counted), ("a.py", &crash), ("b.py", &keeps)], "a.toml a.py b.py");
    assert_eq!(fields(&marks[..1], &["verdict", "passed"]), ["crash 99"]);
    assert!(marks[1]["cause"] == "kept-state" && marks[1]["passed"].as_u64() < Some(100), "{}", marks[1]);
}
