//! Whole programs built and run as their authors would, to compare with what `check` saw.

#![cfg(unix)]

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use coinrow_judge::Problem;
use serde_json::Value;

use crate::{finish, has_tool};

const TSC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../coinrow-web/node_modules/.bin/tsc");
/// An endless printer is cut off here.
const KEPT_BYTES: usize = 100_000;

/// `report` is that of `check` on the problem's first sample.
pub fn assert_same(
    directory: &Path,
    file: &str,
    interpreter: Option<&str>,
    problem: &Problem,
    report: &Value,
) {
    let (stem, extension) = file.rsplit_once('.').unwrap();
    let script = match extension {
        "c" => format!("gcc -w {file} -o plain && ./plain"),
        "cpp" => format!("g++ -w -I library {file} -o plain && ./plain"),
        "java" => format!("javac {file} && java {stem}"),
        "py" => format!("PYTHONPATH=library {} {file}", interpreter.unwrap_or("python3")),
        "js" => format!("node {file}"),
        "ts" if !has_tool(TSC) => return,
        "ts" => format!("'{TSC}' --noCheck {file} && node {stem}.js"),
        "go" => format!("go run {file}"),
        "rs" => format!("rustc -A warnings {file} -o plain && ./plain"),
        _ => panic!("no plain way to run {file}"),
    };
    // What the sites supply, as far as these programs name it.
    fs::create_dir_all(directory.join("library/atcoder")).unwrap();
    fs::write(directory.join("library/atcoder/modint"), "namespace atcoder { class modint998244353 {}; }")
        .unwrap();
    let supplied =
        "import functools, operator\n__builtins__.update(reduce=functools.reduce, xor=operator.xor)";
    fs::write(directory.join("library/sitecustomize.py"), supplied).unwrap();
    let (sample, answer) = problem.samples()[0];
    let (input, own) =
        (problem.render(&problem.parse(sample).unwrap()), problem.file_stem().unwrap_or("answers"));
    fs::write(directory.join(format!("{own}.in")), &input).unwrap();

    // The JVM prints on when its pipe has closed, so the whole group is ended.
    let cut_off =
        format!("head -c {KEPT_BYTES} > printed; [ $(wc -c < printed) -lt {KEPT_BYTES} ] || kill 0");
    let script = format!("{{ {script}; echo $? > status; }} | {{ {cut_off}; }}");
    let mut shell = Command::new("sh");
    let ran = finish(
        shell
            .args(["-c", &script])
            .process_group(0)
            .current_dir(directory)
            .env("OUTPUT_PATH", format!("{own}.out")),
        &input,
    );
    let read = |name: &str| fs::read_to_string(directory.join(name)).ok();
    let output = read(&format!("{own}.out")).or(read("printed")).unwrap();
    let has_failed = read("status").is_none_or(|status| status.trim() != "0");
    // Some judges take an answer in any letter case.
    let is_answer = report["got"].is_null();
    let words = |text: &str| {
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if is_answer { words.to_lowercase() } else { words }
    };
    let got = report["got"].as_str().unwrap_or(answer);
    match report["verdict"].as_str().unwrap() {
        "crash" => assert!(has_failed, "{file}: {ran:?}"),
        _ if got.contains("more output than the limit") => assert_eq!(output.len(), KEPT_BYTES, "{file}"),
        _ => assert_eq!((words(&output), has_failed), (words(got), false), "{file}: {ran:?}"),
    }
}
