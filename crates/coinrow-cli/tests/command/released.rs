//! What a release answered, this build answers too.
//!
//! `tests/released/COMMIT.txt` holds runs of that release, with a blank line between them:
//!
//! ```text
//! $ the command's words
//! < standard input, as a JSON string (optional)
//! @ a file's name, and its text as a JSON string (optional)
//! = the exit code
//! standard output
//! ```
//!
//! To record a release, list its runs in a new file, and run this test with `COINROW_RECORD` set
//! to that release's command. Runs that have an exit code already are never recorded again. A run is
//! removed only with its upgrade step in the changelog.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::value::RawValue;

use crate::{COINROW, Ran, finish, has_tool};

/// Fields that must stay and keep their type, but whose values later releases may improve:
/// sentences, descriptions, and the number and choice of cases.
const FREE: &str = "notes method cell cases got replay rules input expected answer draw limits defeats \
    defeated_by functions samples link solve";
/// Given only when it is recognised.
const OPTIONAL: &str = "cause";

#[derive(Default)]
struct Run {
    words: String,
    input: String,
    file: Option<(String, String)>,
    code: Option<i32>,
    out: String,
}

impl Run {
    fn parse(text: &str) -> Self {
        let mut run = Self::default();
        let string = |json: &str| serde_json::from_str::<String>(json).unwrap();
        for line in text.lines() {
            match line.split_once(' ') {
                _ if run.code.is_some() => run.out += &format!("{line}\n"),
                Some(("$", words)) => run.words = words.into(),
                Some(("<", input)) => run.input = string(input),
                Some(("@", file)) => {
                    let (name, text) = file.split_once(' ').unwrap();
                    run.file = Some((name.into(), string(text)));
                }
                Some(("=", code)) => run.code = Some(code.parse().unwrap()),
                _ => panic!("unknown line {line:?}"),
            }
        }
        run
    }

    fn by(&self, program: &Path) -> Ran {
        let directory = tempfile::tempdir().unwrap();
        if let Some((name, text)) = &self.file {
            fs::write(directory.path().join(name), text).unwrap();
        }
        let words = shlex::split(&self.words).unwrap();
        finish(Command::new(program).args(words).current_dir(directory.path()), &self.input)
    }

    /// JSON and `judge`'s answers are promised. Other text is sentences.
    fn promises_output(&self) -> bool {
        self.words.contains("--json") || self.words.starts_with("judge ")
    }

    fn is_kept_by(&self, now: &Ran) -> Result<(), String> {
        if now.code != self.code {
            return Err(format!("the exit code was {:?}, and is {:?}: {}", self.code, now.code, now.err));
        }
        if !self.words.contains("--json") {
            let is_kept = !self.promises_output() || now.out == self.out;
            return if is_kept { Ok(()) } else { Err(format!("printed {:?}, now {:?}", self.out, now.out)) };
        }
        if now.out.lines().count() != self.out.lines().count() {
            return Err(format!("the number of lines changed: {}", now.out));
        }
        self.out.lines().zip(now.out.lines()).try_for_each(|(then, now)| keeps(then, now))
    }
}

/// Whether JSON still holds all that it held. Numbers are compared as text, so none is rounded.
fn keeps(then: &str, now: &str) -> Result<(), String> {
    let differs = || format!("{then} became {now}");
    if let Ok(fields) = serde_json::from_str::<BTreeMap<&str, &RawValue>>(then) {
        let current: BTreeMap<&str, &RawValue> = serde_json::from_str(now).map_err(|_| differs())?;
        for (name, value) in fields.into_iter().filter(|field| field.0 != OPTIONAL) {
            let kept = current.get(name).ok_or(format!("the field {name} is gone"))?.get();
            if !FREE.split(' ').any(|free| free == name) {
                keeps(value.get(), kept).map_err(|how| format!("{name}: {how}"))?;
            } else if json_type(value.get()) != json_type(kept) {
                return Err(format!("{name} changed its type: {value} became {kept}"));
            }
        }
        return Ok(());
    }
    if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(then) {
        let current: Vec<&RawValue> = serde_json::from_str(now).map_err(|_| differs())?;
        if current.len() != items.len() {
            return Err(differs());
        }
        return items.iter().zip(current).try_for_each(|(item, kept)| keeps(item.get(), kept.get()));
    }
    if then == now { Ok(()) } else { Err(differs()) }
}

fn json_type(json: &str) -> std::mem::Discriminant<serde_json::Value> {
    std::mem::discriminant(&serde_json::from_str(json).unwrap())
}

fn record(path: &Path, release: &Path) {
    let complete = |text: &str| {
        let run = Run::parse(text);
        if run.code.is_some() {
            return format!("{}\n", text.trim_end());
        }
        let ran = run.by(release);
        let out = if run.promises_output() { &ran.out } else { "" };
        format!("{}\n= {}\n{out}", text.trim_end(), ran.code.unwrap())
    };
    let runs: Vec<_> = fs::read_to_string(path).unwrap().split("\n\n").map(complete).collect();
    fs::write(path, runs.join("\n")).unwrap();
}

#[test]
fn every_released_answer_is_kept() {
    let mut runs = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released")).unwrap() {
        let path = entry.unwrap().path();
        if let Some(release) = std::env::var_os("COINROW_RECORD") {
            record(&path, Path::new(&release));
        }
        runs.extend(fs::read_to_string(path).unwrap().split("\n\n").map(Run::parse));
    }
    assert!(runs.len() > 200, "only {} runs were found", runs.len());
    let has_python = has_tool("python3");
    runs.retain(|run| has_python || !run.words.contains(".py"));
    let broken = |run: &Run| {
        let how = run.is_kept_by(&run.by(Path::new(COINROW))).err()?;
        Some(format!("coinrow {} < {:?}\n    {how}", run.words, run.input))
    };
    let breaks: Vec<_> = runs.iter().filter_map(broken).collect();
    assert!(breaks.is_empty(), "\n{}", breaks.join("\n"));
}

#[test]
fn the_comparison_allows_growth_and_nothing_else() {
    let then = r#"{"first":18446744073709551614,"moves":[{"take":1}],"method":"fusion","cause":"greedy"}"#;
    let changed = |from: &str, to: &str| keeps(then, &then.replace(from, to));
    for (from, to) in [("fusion", "other"), (r#""take":1"#, r#""take":1,"new":2"#), ("cause", "gone")] {
        assert_eq!(changed(from, to), Ok(()));
    }
    for (from, to) in
        [("614", "615"), ("take", "took"), (r#""fusion""#, "7"), ("1}]", "1},{}]"), ("method", "how")]
    {
        assert!(changed(from, to).is_err(), "{from} to {to}");
    }
}
