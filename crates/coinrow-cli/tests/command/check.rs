//! `check`, on the solutions in `tests/solutions`.
//!
//! Each starts with a line `=== NAME FILE PROBLEM VERDICT`, then any of: options for `check`;
//! `cause=` and `input=` for exact fields; `got=` and `note=` for words in them; and `any-size`
//! for a fault that needs more than 8 coins.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::{COINROW, Ran, finish, has_tool, piped, run_in};

/// Runs `coinrow` in a directory, and asserts that it leaves no temporary file behind.
fn tidily(directory: &Path, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Ran {
    let temporary = tempfile::tempdir().unwrap();
    let ran = finish(
        Command::new(COINROW).args(arguments).current_dir(directory).env("TMPDIR", temporary.path()),
        "",
    );
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0, "{ran:?}");
    ran
}

fn check_solution(header: &str, source: &str) {
    let [_, file, problem, verdict, extras @ ..] = &header.split(' ').collect::<Vec<_>>()[..] else {
        panic!("bad header {header}")
    };
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join(file), source).unwrap();
    let options = extras.iter().copied().filter(|extra| extra.starts_with("--"));
    let ran = tidily(
        directory.path(),
        &["check", problem, file, "--json"].into_iter().chain(options).collect::<Vec<_>>(),
    );
    let report = ran.json();
    let field = |name: &str| report[name].as_str().unwrap_or_default().trim_end();
    let context = format!("{header}\n{}", &ran.out[..ran.out.len().min(2000)]);
    assert_eq!((field("verdict"), ran.code), (*verdict, Some(i32::from(*verdict != "passed"))), "{context}");

    let (mut cause, mut any_size) = ("", false);
    for extra in extras.iter().filter(|extra| !extra.starts_with("--")) {
        match extra.split_once('=') {
            Some(("cause", name)) => cause = name,
            Some(("input", input)) => assert_eq!(field("input"), input, "{context}"),
            Some(("got", word)) => assert!(field("got").contains(word), "{context}"),
            Some(("note", word)) => assert!(report["notes"].to_string().contains(word), "{context}"),
            None if *extra == "any-size" => any_size = true,
            _ => panic!("unknown word {extra} in {header}"),
        }
    }
    assert_eq!(field("cause"), cause, "{context}");
    match *verdict {
        "passed" if !header.contains("program") && !header.contains("note=crashes") => {
            assert!(report["cases"].as_u64() >= Some(2000), "{context}")
        }
        "wrong-answer" | "crash" => {
            let last_line = field("input").lines().last().unwrap();
            assert!(any_size || last_line.split([' ', ',']).count() <= 8, "{context}");
            assert_eq!(
                piped(&format!("judge {problem}"), field("input")).out.trim_end(),
                field("expected"),
                "{context}"
            );
            assert_replays(directory.path(), &report);
        }
        _ => {}
    }
}

fn assert_replays(directory: &Path, report: &Value) {
    let mut words = shlex::split(report["replay"].as_str().unwrap()).unwrap();
    words.insert(2, "--json".into());
    let replayed = tidily(directory, &words[1..]).json();
    assert_eq!((&replayed["verdict"], &replayed["input"]), (&report["verdict"], &report["input"]));
}

fn check_solutions(tool: &str, solutions: &str, right_ones: bool) {
    let entries = solutions.split("=== ").skip(1).map(|entry| entry.split_once('\n').unwrap());
    let chosen: Vec<_> = entries.filter(|(header, _)| header.contains(" passed") == right_ones).collect();
    assert!(chosen.len() >= 5);
    if has_tool(tool) {
        chosen.into_iter().for_each(|(header, source)| check_solution(header, source));
    }
}

macro_rules! solutions {
    ($($language:ident: $tool:literal),*) => {$(
        mod $language {
            pub const SOLUTIONS: &str = include_str!(concat!("../solutions/", stringify!($language), ".txt"));

            #[test]
            fn right_solutions_pass() {
                super::check_solutions($tool, SOLUTIONS, true);
            }

            #[test]
            fn wrong_solutions_are_caught() {
                super::check_solutions($tool, SOLUTIONS, false);
            }
        }
    )*};
}
solutions!(cpp: "g++", java: "javac", python: "python3");

#[test]
fn every_problem_has_a_right_solution_here() {
    let solutions = [cpp::SOLUTIONS, java::SOLUTIONS, python::SOLUTIONS].concat();
    for problem in coinrow_judge::Problem::all() {
        assert!(solutions.contains(&format!(" {} passed", problem.id())), "{}", problem.id());
    }
}

#[test]
fn what_cannot_be_run_says_what_to_change() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("A.java"), "class A { boolean wins(int n) { return true; } }").unwrap();
    fs::write(directory.path().join("a.rs"), "fn main() {}").unwrap();
    run_in(directory.path(), "check leetcode-292 A.java")
        .assert_refused("(it has \"wins\"); name the one to call with --function");
    run_in(directory.path(), "check cses-1097 A.java").assert_refused("needs a whole program");
    run_in(directory.path(), "check cses-1097 a.rs").assert_refused("after --");
    run_in(directory.path(), "check cses-1097 -- ./missing").assert_refused("./missing");
    let without_path = ["check", "leetcode-292", "A.java", "--function", "wins"];
    finish(Command::new(COINROW).args(without_path).current_dir(directory.path()).env("PATH", ""), "")
        .assert_refused("javac is not on your PATH");
}

#[cfg(unix)]
#[test]
fn odd_file_names_stay_text() {
    let (directory, name) = (tempfile::tempdir().unwrap(), "it's $(touch made); `x` *.py");
    fs::write(directory.path().join(name), "def canWinNim(n):\n    return n != 4\n").unwrap();
    if has_tool("python3") {
        let report = tidily(directory.path(), &["check", "leetcode-292", name, "--json"]).json();
        assert_eq!(report["input"], "8\n");
        let replay = report["replay"].as_str().unwrap().replacen("coinrow", "\"$0\"", 1);
        assert_eq!(
            finish(Command::new("sh").args(["-c", &replay, COINROW]).current_dir(directory.path()), "").code,
            Some(1)
        );
        assert!(!directory.path().join("made").exists());
    }
}

#[cfg(target_os = "linux")]
mod processes {
    use super::*;

    /// Leaves one sleeper in its process group and one outside it, records them, and hangs.
    const FORKER: &str = r#"sleep 300 & echo $! >> "$0"; setsid sh -c 'echo $$ >> "$0"; exec sleep 300' "$0" & while :; do :; done"#;

    fn assert_all_ended(record: &Path) {
        let pids = fs::read_to_string(record).unwrap();
        assert!(pids.lines().count() >= 2);
        assert!(pids.lines().all(|pid| !Path::new("/proc").join(pid).exists()), "{pids}");
    }

    #[test]
    fn a_program_that_forks_leaves_nothing() {
        let directory = tempfile::tempdir().unwrap();
        let record = directory.path().join("pids");
        let arguments = [
            "check",
            "cses-1097",
            "--json",
            "--time-limit",
            "1",
            "--",
            "sh",
            "-c",
            FORKER,
            record.to_str().unwrap(),
        ];
        assert_eq!(tidily(directory.path(), &arguments).json()["verdict"], "timeout");
        assert_all_ended(&record);
    }

    #[test]
    fn an_interrupt_leaves_nothing() {
        let (directory, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let record = directory.path().join("pids");
        let arguments =
            ["check", "cses-1097", "--time-limit", "60", "--", "sh", "-c", FORKER, record.to_str().unwrap()];
        let mut child =
            Command::new(COINROW).args(arguments).env("TMPDIR", temporary.path()).spawn().unwrap();
        while fs::read_to_string(&record).unwrap_or_default().lines().count() < 2
            && child.try_wait().unwrap().is_none()
        {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_all_ended(&record);
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}
