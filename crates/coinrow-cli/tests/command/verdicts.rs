//! Verdicts that load, luck or an old tool must not change.

use crate::{Ran, directory_with, has_tool, run, run_in};

fn check(file: &str, code: &str, words: &str) -> Ran {
    run_in(directory_with(&[(file, code)]).path(), &format!("{words} {file} --json"))
}

#[cfg(unix)]
#[test]
fn a_submission_that_is_stopped_for_three_times_its_limit_gets_full_marks() {
    // It stops itself, as load would, and a child of its own lets it go on.
    let stalled = "import os, signal, time
def canWinNim(n):
    if n == 2:
        if os.fork() == 0:
            time.sleep(1.5)
            os.kill(os.getppid(), signal.SIGCONT)
            os._exit(0)
        os.kill(os.getpid(), signal.SIGSTOP)
    return n % 4 > 0
";
    if has_tool("python3") {
        let record = check("a.py", stalled, "grade leetcode-292 --time-limit 0.5 --unconfined").json();
        assert_eq!((&record["verdict"], &record["passed"]), (&"passed".into(), &100.into()), "{record}");
        assert_eq!(record["notes"].as_array().unwrap().len(), 0, "{record}");
    }
}

#[cfg(unix)]
#[test]
fn code_that_sleeps_for_good_is_stopped() {
    assert_eq!(
        run("check cses-1097 --json --time-limit 0.1 --input '1 / 1' -- sleep 600").json()["verdict"],
        "timeout"
    );
}

#[test]
fn running_out_of_time_within_our_limits_is_a_fault() {
    let by_identity = "def firstWillWin(values):
    n, i, near, far = len(values), 0, 0, 0
    while i is not n:
        i += 1
        if i <= n:
            near, far = max(values[-i] - near, values[-i] + (values[1 - i] - far if i > 1 else -near)), near
    return near > 0
";
    if has_tool("python3") {
        let record = check("a.py", by_identity, "grade lintcode-395 --time-limit 0.3").json();
        assert!(record["verdict"] == "timeout" && record["passed"].as_u64() < Some(100), "{record}");
    }
}

#[test]
fn a_pass_on_some_rows_says_which() {
    let even_only = "def optimalStrategyOfGame(arr):
    n, lead = len(arr), [0] * (len(arr) + 1)
    for size in range(1, n + 1):
        lead = [max(arr[i] - lead[i + 1], arr[i + size - 1] - lead[i]) for i in range(n - size + 1)]
    return 0 if n % 2 else (sum(arr) + lead[0]) // 2
";
    if has_tool("python3") {
        let directory = directory_with(&[("a.py", even_only)]);
        let marks = run_in(directory.path(), "grade gfg-optimal-strategy a.py").out;
        assert!(marks.contains("only on rows of even length"), "{marks}");
    }
}

#[test]
fn code_that_is_right_as_python_2_gets_no_verdict() {
    if has_tool("python3") {
        let code = "def canWinNim(n):\n    return n / 4 * 4 != n\n";
        check("a.py", code, "check leetcode-292").assert_refused("right as Python 2");
        for wrong in [code.replace("(n)", "(n: int)"), code.replace('4', "3")] {
            assert_eq!(check("a.py", &wrong, "check leetcode-292").json()["verdict"], "wrong-answer");
        }
    }
}

#[test]
fn a_misspelt_import_is_a_crash_at_its_line() {
    if has_tool("python3") {
        let code = "\nfrom functools import lru_cach\n@lru_cach(None)\ndef canWinNim(n): return n % 4 > 0";
        let report = check("a.py", code, "check leetcode-292 --input 4").json();
        assert_eq!((&report["verdict"], &report["where"]["line"]), (&"crash".into(), &2.into()));
    }
}

#[test]
fn a_variable_that_is_never_set_is_a_fault_in_every_run() {
    let unset = "#include <stdbool.h>
bool canWinNim(int n) {
    int rest;
    for (int i = 0; i < n % 4; i++) rest++;
    return n % 4 > 0 && rest > 0 && rest < 4;
}";
    if has_tool("gcc") {
        let report = check("a.c", unset, "check leetcode-292").json();
        assert_eq!((&report["verdict"], &report["input"]), (&"wrong-answer".into(), &"1\n".into()));
    }
}

/// Whether these run depends on the machine's tools.
#[test]
fn right_code_for_another_version_of_a_tool_is_never_at_fault() {
    let right = [
        ("python3", "a.py", "def canWinNim(n): return f\"{\"a\" if n % 4 else \"b\"}\" == 'a'"),
        ("python3", "a.py", "def same[T](x: T): return x\ndef canWinNim(n): return same(n) % 4 > 0"),
        (
            "python3",
            "a.py",
            "from itertools import batched\ndef canWinNim(n): return bool(batched) and n % 4 > 0",
        ),
        (
            "javac",
            "a.java",
            "boolean canWinNim(int n) { IntPredicate p = _ -> n % 4 > 0; return p.test(0); }",
        ),
        (
            "javac",
            "a.java",
            "record Row(int n) {}\nclass Solution { boolean canWinNim(int n) { return new Row(n).n() % 4 > 0; } }",
        ),
        (
            "g++",
            "a.cpp",
            "#include <string>\nbool canWinNim(int n) { return std::format(\"{}\", n % 4) != \"0\"; }",
        ),
        ("node", "a.js", "function canWinNim(n) { return [1, 2, 3].values().some((k) => k === n % 4); }"),
    ];
    for (_, file, code) in right.into_iter().filter(|each| has_tool(each.0)) {
        let ran = check(file, code, "check leetcode-292 --input 5");
        assert!(ran.code == Some(0) || ran.code == Some(2) && ran.err.contains("install"), "{code}: {ran:?}");
    }
}

#[test]
fn what_the_judges_run_runs_here() {
    let right = [
        (
            "javac",
            "a.java",
            "import module java.base;\nclass Solution { boolean canWinNim(int n) { return new AtomicInteger(n).get() % 4 > 0; } }",
        ),
        (
            "gcc",
            "a.c",
            "int rest;\nfind(n) { rest = n % 4; return; }\nint canWinNim(int n) { find(n); return rest > 0; }",
        ),
    ];
    for (_, file, code) in right.into_iter().filter(|each| has_tool(each.0)) {
        let ran = check(file, code, "check leetcode-292 --input 5");
        assert_eq!(ran.code, Some(0), "{ran:?}");
    }
}

const SERIES: &str = "# Coins in a Line

## Coins in a Line I

```java
class Solution {
    boolean firstWillWin(int n) { return n % 3 != 0; }
}
```

## Coins in a Line II

```java
class Solution {
    boolean firstWillWin(int[] values) {
        return values.length < 3;
    }
}
```

## Coins in a Line III

To do.
";

#[test]
fn a_write_up_of_the_series_has_only_the_block_that_fits_checked() {
    if !has_tool("javac") {
        return;
    }
    let second = check("a.md", SERIES, "check lintcode-395 --input [1,2]").json();
    assert!(second["verdict"] == "passed" && second["versions"].is_null(), "{second}");
    check("a.md", SERIES, "check lintcode-396").assert_refused("no code for lintcode-396");
    let unclosed = check("a.md", &SERIES.replace("3;\n    }\n", "3;\n"), "check lintcode-395").json();
    assert!(unclosed["got"].as_str().unwrap().starts_with("a.md:17"), "{unclosed}");
}

#[test]
fn a_huge_file_is_refused() {
    check("a.py", &"x = 1\n".repeat(100_000), "check leetcode-292").assert_refused("limit of 10,000 lines");
}

#[test]
fn the_list_of_problems_keeps_its_columns_apart() {
    let list = run("problems").out;
    let game_at = |line: &str| line.find(line.split_whitespace().nth(1).unwrap());
    assert!(list.lines().all(|line| game_at(line) == game_at(list.lines().next().unwrap())), "{list}");
}
