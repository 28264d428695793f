//! The command, run as a user runs it.

mod check;
mod confinement;
mod dialogue;
mod docs;
mod downloads;
mod games;
mod grade;
mod layers;
mod locales;
mod messages;
mod more_rules;
mod moves;
mod naming;
mod patches;
mod plain;
mod problem_files;
mod problems;
mod released;
mod restarts;
mod solutions;
mod textbook;
mod verdicts;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

/// `.ci/platforms` names a script that starts another system's build.
const COINROW: &str = match option_env!("COINROW_UNDER_TEST") {
    Some(other) => other,
    None => env!("CARGO_BIN_EXE_coinrow"),
};

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON in {self:?}"))
    }

    #[track_caller]
    fn assert_refused(&self, words: &str) {
        assert!(self.code == Some(2) && self.err.contains(words) && self.out.is_empty(), "{self:?}");
    }
}

const COMMANDS: [&str; 11] = [
    "solve",
    "review",
    "explain",
    "play",
    "period",
    "problems",
    "judge",
    "check",
    "gen",
    "grade",
    "completions",
];

/// `coinrow`, in English on any machine.
fn new_command() -> Command {
    let mut command = Command::new(COINROW);
    command.env("LC_ALL", "C.UTF-8");
    command
}

fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs `coinrow` with these words, split as a shell would, and this standard input.
fn piped(words: &str, input: &str) -> Ran {
    finish(new_command().args(shlex::split(words).unwrap()), input)
}

fn run(words: &str) -> Ran {
    piped(words, "")
}

fn run_in(directory: &Path, words: &str) -> Ran {
    finish(new_command().args(shlex::split(words).unwrap()).current_dir(directory), "")
}

/// A new directory that holds these files.
fn directory_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let directory = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = directory.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    directory
}

/// Whether a tool is installed. If not, says that its tests are skipped; CI must have them all.
fn has_tool(tool: &str) -> bool {
    let flag = if tool == "go" { "version" } else { "--version" };
    let found = Command::new(tool).arg(flag).output().is_ok_and(|output| output.status.success());
    assert!(found || std::env::var_os("COINROW_TEST_ALL").is_none(), "{tool} is missing");
    if !found {
        say_skipped(&format!("a test that needs {tool}, which is not on the PATH"));
    }
    found
}

fn say_skipped(what: &str) {
    // Not `eprintln!`, which the test harness hides.
    writeln!(std::io::stderr().lock(), "skipped: {what}").unwrap();
}
