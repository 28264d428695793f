//! `check`, on the solutions in `tests/solutions`.
//!
//! Each starts with a line `=== NAME FILE PROBLEM VERDICT`, where `refused` stands for exit code 2.
//! Then come any of these, with `~` for a space:
//!
//! - options for `check`, and `sample` to run only the problem's first sample
//! - `cause=`, `input=` and `versions=` for exact fields
//! - `got=`, `stderr=`, `note=` and `error=` for words in them
//! - `any-size` for a fault that needs more than 8 coins
//! - `function` for a bare function where the judge runs a whole program
//! - `needs=` for another tool
//! - `slow` for one that is run only with `COINROW_ALL_SOLUTIONS` set, since a quicker one is of its kind

use std::fs;
use std::path::Path;

use coinrow_judge::Problem;
use serde_json::Value;

use crate::check::tidily;
use crate::{has_tool, piped};

fn check_solution(header: &str, source: &str) {
    let words: Vec<_> = header.split(' ').map(|word| word.replace('~', " ")).collect();
    let [_, file, id, verdict, extras @ ..] = &words.iter().map(String::as_str).collect::<Vec<_>>()[..]
    else {
        panic!("bad header {header}")
    };
    let value = |name: &str| extras.iter().find_map(|extra| extra.strip_prefix(name));
    if value("needs=").is_some_and(|tool| !has_tool(tool)) {
        return;
    }
    let (directory, problem) = (tempfile::tempdir().unwrap(), Problem::find(id).unwrap());
    fs::write(directory.path().join(file), source).unwrap();
    let check = |on_sample: bool| {
        let options = extras.iter().copied().filter(|extra| extra.starts_with("--"));
        let input = ["--input", problem.samples()[0].0].into_iter().filter(|_| on_sample);
        tidily(
            directory.path(),
            &["check", id, file, "--json"].into_iter().chain(options).chain(input).collect::<Vec<_>>(),
        )
    };
    let on_sample = extras.contains(&"sample");
    let ran = check(on_sample);
    if *verdict == "refused" {
        return ran.assert_refused(value("error=").unwrap());
    }
    let context = format!("{header}\n{}{}", ran.out.chars().take(2000).collect::<String>(), ran.err);
    assert_eq!(ran.code, Some(i32::from(*verdict != "passed")), "{context}");
    let report = ran.json();
    let field = |name: &str| report[name].as_str().unwrap_or_default().trim_end();
    assert_eq!(
        (field("verdict"), field("cause")),
        (*verdict, value("cause=").unwrap_or_default()),
        "{context}"
    );
    assert_fields(&report, extras, &context);

    let is_program = problem.wants_program() && !extras.contains(&"function");
    match *verdict {
        "passed" if !is_program && !on_sample => assert!(report["cases"].as_u64() >= Some(1000), "{context}"),
        "wrong-answer" | "crash" if !on_sample => {
            let last_line = field("input").lines().last().unwrap();
            assert!(extras.contains(&"any-size") || last_line.split([' ', ',']).count() <= 8, "{context}");
            assert_eq!(
                piped(&format!("judge {id}"), field("input")).out.trim_end(),
                field("expected"),
                "{context}"
            );
            assert_replays(directory.path(), &report);
        }
        _ => {}
    }
    #[cfg(unix)]
    if is_program {
        // A pass of every case is a pass of the sample.
        let report = if on_sample || *verdict == "passed" { report } else { check(true).json() };
        crate::plain::assert_same(directory.path(), file, value("needs="), problem, &report);
    }
}

fn assert_fields(report: &Value, extras: &[&str], context: &str) {
    let field = |name: &str| report[name].as_str().unwrap_or_default().trim_end();
    let version = |each: &Value| format!("{}:{}", each["line"], each["verdict"].as_str().unwrap_or_default());
    let versions: Vec<_> = report["versions"].as_array().into_iter().flatten().map(version).collect();
    let wanted = extras.iter().find_map(|extra| extra.strip_prefix("versions="));
    assert_eq!(versions.join(","), wanted.unwrap_or_default(), "{context}");
    for extra in extras.iter().filter(|extra| !extra.starts_with("--")) {
        match extra.split_once('=') {
            Some(("input", input)) => assert_eq!(field("input"), input, "{context}"),
            Some((name @ ("got" | "stderr"), words)) => assert!(field(name).contains(words), "{context}"),
            Some(("note", words)) => assert!(report["notes"].to_string().contains(words), "{context}"),
            Some(("cause" | "needs" | "versions", _)) => {}
            _ => assert!(["any-size", "sample", "function", "slow"].contains(extra), "unknown word {extra}"),
        }
    }
}

fn assert_replays(directory: &Path, report: &Value) {
    let mut words = shlex::split(report["replay"].as_str().unwrap()).unwrap();
    words.insert(2, "--json".into());
    let replayed = tidily(directory, &words[1..]).json();
    assert_eq!((&replayed["verdict"], &replayed["input"]), (&report["verdict"], &report["input"]));
}

fn check_solutions(tool: &str, solutions: &str, right_ones: bool) {
    let solutions = format!("\n{solutions}");
    let entries = solutions.split("\n=== ").skip(1).map(|entry| entry.split_once('\n').unwrap());
    let takes_all = std::env::var_os("COINROW_ALL_SOLUTIONS").is_some();
    let is_chosen =
        |header: &str| header.contains(" passed") == right_ones && (takes_all || !header.ends_with(" slow"));
    let chosen: Vec<_> = entries.filter(|(header, _)| is_chosen(header)).collect();
    assert!(chosen.len() >= 2);
    let fails = |(header, source): &(&str, &str)| {
        std::panic::catch_unwind(|| check_solution(header, source)).is_err()
    };
    let failed: Vec<_> = if has_tool(tool) {
        chosen.into_iter().filter(fails).map(|each| each.0).collect()
    } else {
        Vec::new()
    };
    assert!(failed.is_empty(), "{failed:#?}");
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
solutions!(c: "gcc", cpp: "g++", go: "go", java: "javac", node: "node", python: "python3", rust: "rustc", write_ups: "python3");

#[test]
fn every_problem_has_a_right_solution_here() {
    let solutions = [c::SOLUTIONS, cpp::SOLUTIONS, java::SOLUTIONS, python::SOLUTIONS].concat();
    for problem in Problem::all() {
        assert!(solutions.contains(&format!(" {} passed", problem.id())), "{}", problem.id());
    }
}
