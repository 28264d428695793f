//! `grade`.

use std::fs;

use serde_json::Value;

use crate::{directory_with, has_tool, run_in};

pub const PROBLEM: &str =
    "version = 1\ngame = \"last-coin\"\ntake = \"1..3\"\ncoins = [1, 500]\nfunction = \"wins\"\n";
pub const RIGHT: &str = "def wins(n):\n    return n % 4 != 0\n";
pub const WRONG: &str = "def wins(n):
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

pub fn fields(records: &[Value], names: &[&str]) -> Vec<String> {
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
        ("class/Ann Lee/main.py", python),
        ("class/Ann Lee/solution.py", "def rest(n): return n % 4"),
        ("class/Ann Lee/report.pdf", "%PDF"),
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
        ("class/eve.py", python),
        ("class/solution.py", "def rest(n): return n % 4"),
    ];
    let passed = ["Ann Lee", "ben", "cy", "di", "eve"].map(|student| format!("{student} passed"));
    assert_eq!(fields(&records(&class, "week.toml class").1, &["student", "verdict"]), passed);
}

const TOTAL: &str =
    "version = 2\ngame = \"either-end\"\ncoins = [1, 60]\nvalues = [1, 50]\nanswer = \"{first}\"\n";
const SEARCH: &str = "import functools
n, a = int(input()), list(map(int, input().split()))
@functools.cache
def best(i, j):
    return 0 if i > j else sum(a[i:j + 1]) - min(best(i + 1, j), best(i, j - 1))
print(best(0, n - 1))
";
const GREEDY: &str = "n, a, total = int(input()), list(map(int, input().split())), 0
for turn in range(n):
    coin = a.pop(0 if a[0] >= a[-1] else -1)
    total += coin * (turn % 2 == 0)
print(total)
";

#[test]
fn right_code_comes_first_then_slow_code_and_a_wrong_format_is_marked_as_such() {
    if !has_tool("python3") {
        return;
    }
    let (slow, prompt) = (
        SEARCH.replace("@functools.cache\n", ""),
        SEARCH.replace("int(input())", "int(input('How many? '))"),
    );
    let weighed = format!("{TOTAL}weights = {{ tiny = 1, small = 1, full = 1 }}");
    let class = [
        ("a.toml", TOTAL),
        ("b.toml", &weighed),
        ("class/constant.py", "input()\nprint(1)"),
        ("class/greedy.py", GREEDY),
        ("class/prompt.py", &prompt),
        ("class/right.py", SEARCH),
        ("class/slow.py", &slow),
    ];
    let (directory, marks) = records(&class, "a.toml class --time-limit 0.3");
    assert_eq!(
        fields(&marks, &["student", "score", "score_in_any_format"]),
        ["constant 0 null", "greedy 0 null", "prompt 0 100", "right 100 null", "slow 50 null"]
    );
    let again = |words: &str| {
        run_in(directory.path(), &format!("grade b.toml class --time-limit 0.3 --json {words}")).json()
    };
    assert_eq!(again("--student prompt --any-format --points 7.5")["score"], 7.5);
    assert_eq!(again("--student slow --points 10")["score"], 6.67);
    run_in(directory.path(), "grade a.toml class --points 0").assert_refused("such as 10 or 7.5");
    run_in(directory.path(), "grade a.toml class --student bo").assert_refused("no student has the name");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_finished_marks() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    if !has_tool("python3") {
        return;
    }
    let endless = "def wins(n):\n    while True: pass";
    let directory = directory_with(&[
        ("a.toml", PROBLEM),
        ("c/ann.py", RIGHT),
        ("c/ben.py", endless),
        ("c/cy.py", RIGHT),
    ]);
    let mut command = crate::new_command();
    command.args("grade a.toml c --time-limit 600 --json --csv marks.csv --feedback pages".split(' '));
    command
        .current_dir(directory.path())
        .env("COINROW_THREADS", "1")
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    assert_eq!((lines.count(), child.wait().unwrap().code()), (2, Some(130)));
    let sheet = fs::read_to_string(directory.path().join("marks.csv")).unwrap();
    assert!(sheet.contains("ann.py,passed,100") && sheet.matches("not graded").count() == 2, "{sheet}");
    assert_eq!(directory.path().join("pages").read_dir().unwrap().count(), 1);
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
