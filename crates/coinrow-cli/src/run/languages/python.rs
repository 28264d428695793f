//! Python: a whole program is started as it is, and the harness loads a function on a large stack.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::run::build::{Build, Built, Launch, command};
use crate::run::demo;
use crate::run::outline::{Function, Outline, blanked};
use crate::run::tools::{Need, Tool};

const HARNESS: &str = include_str!("../../../../coinrow-code/src/languages/python/coinrow_harness.py");
const RESTARTS: &str = include_str!("../../../../coinrow-code/src/languages/python/coinrow_restarts.py");
const RECORDER: &str = include_str!("../../../../coinrow-code/src/languages/python/coinrow_recorder.py");
/// A helper may well be called `solution.py`.
const SOURCE: &str = "submitted.py";
/// What is on the PATH is often a slow script that picks the real interpreter, so this names that too.
const PROBE: &[&str] = &["-c", "import sys; print(sys.version.split()[0]); print(sys.executable)"];
const PYTHON_3: Need =
    Need { names: &["python3", "python", "py"], probe: PROBE, oldest: [3, 6], what: "Python 3" };
const PYTHON_2: Need =
    Need { names: &["python2", "python2.7", "python"], probe: PROBE, oldest: [2, 7], what: "Python 2.7" };
const NEEDS_PYTHON_2: &str =
    "this is Python 2, and there is no python2 on your PATH; install Python 2.7, or port it to Python 3";
// The harness's findings about the code.
const OLD_NAMES: &str = "uses names of Python 2";
const NEEDS_SUPPLIES: &str = "needs what the sites supply";

pub(super) fn build(build: &Build) -> Result<Built> {
    build.write_helpers()?;
    build.write("coinrow_harness.py", HARNESS)?;
    if build.is_recorded() {
        build.write("coinrow_recorder.py", RECORDER)?;
    }
    build.write(SOURCE, &source(build))?;
    let inspect = |python: &Tool| build.compile(&command(&interpreter(python), "coinrow_harness.py inspect"));
    let python_2 = || PYTHON_2.all(build.directory).find(|python| python.version[0] == 2);
    let Some(mut python) = PYTHON_3.all(build.directory).next().or_else(python_2) else {
        return PYTHON_3.missing();
    };
    let mut findings = inspect(&python)?;
    let asks_for_2 =
        build.code.text.lines().next().is_some_and(|line| line.starts_with("#!") && line.contains("python2"));
    let mut doubts = Vec::new();
    if python.version[0] == 2 {
        doubts.push(("", "only Python 2 is on your PATH, and this may be Python 3; install that".into()));
    } else if asks_for_2 || findings.as_ref().map_or(true, |findings| findings.contains(OLD_NAMES)) {
        match python_2() {
            Some(old) => {
                if let found @ Ok(_) = inspect(&old)? {
                    (python, findings) = (old, found);
                }
            }
            None if findings.is_ok() => doubts.push(("", NEEDS_PYTHON_2.into())),
            None if has_old_syntax(build.code) => bail!(NEEDS_PYTHON_2),
            None => {}
        }
    }
    let findings = match findings {
        Ok(findings) => findings,
        Err(_) if python.version[0] == 2 => return PYTHON_3.missing(),
        Err(_) if has_newer_syntax(build.code, python.version) => {
            bail!(
                "it needs a newer Python than {}.{}; install Python 3.12 or later",
                python.version[0],
                python.version[1]
            )
        }
        Err(complaint) => return Ok(Built::Rejected { complaint, source: SOURCE }),
    };

    doubts.push(("No module named", "it uses a module that your Python lacks; install it".into()));
    doubts
        .push(("cannot import name", "it imports a name that your Python lacks; install a newer one".into()));
    if ([3, 0]..[3, 10]).contains(&python.version) {
        let newer = "it may use a name that came with a later Python; install Python 3.10 or later";
        doubts.extend(
            ["NameError", "has no attribute", "not subscriptable"].map(|words| (words, newer.into())),
        );
    }
    if matches!(python.version, [3, 12 | 13]) {
        let is_ours = build.function.is_none() && build.code.mentions("setrecursionlimit");
        let cap = "Python 3.12 and 3.13 cap recursion through built-in functions, whatever the limit; use another version";
        doubts.push((if is_ours { "RecursionError" } else { "below the recursion limit" }, cap.into()));
    }
    let mode = match build.function {
        Some(function) => format!("call {}", call(build, function)?),
        None if findings.contains(NEEDS_SUPPLIES) => "run".into(),
        None => String::new(),
    };
    let start = |script: &str| command(&interpreter(&python), &format!("{script} {mode}"));
    build.write("coinrow_restarts.py", RESTARTS)?;
    let restarts = (build.may_restart() && cfg!(unix)).then(|| start("coinrow_restarts.py"));
    let command = start(if mode.is_empty() { SOURCE } else { "coinrow_harness.py" });
    let native_stack = build.function.is_none();
    Ok(Launch {
        command,
        restarts,
        source: SOURCE,
        native_stack,
        bounded_memory: true,
        doubts,
        ..Launch::default()
    }
    .into())
}

fn interpreter(python: &Tool) -> PathBuf {
    python.said.lines().nth(1).map(PathBuf::from).filter(|path| path.is_file()).unwrap_or(python.path.clone())
}

/// The code in UTF-8, which its first bytes declare in place of any `coding:` line.
fn source(build: &Build) -> String {
    let code = build.code;
    let declares = code
        .all("comment")
        .filter(|comment| comment.start_position().row < 2)
        .map(|comment| comment.byte_range());
    let demo = build.function.map(|function| demo::statements(code, function)).unwrap_or_default();
    let mut text = blanked(&code.text, demo.iter().cloned());
    for range in demo {
        // A statement may share its line with others, so something must stand in its place.

        text.replace_range(range.start..range.start + 1, "0");
    }
    let mark = if text.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}{}", blanked(&text, declares))
}

/// For the harness: the function's name, its class or `-`, how it is bound, and its arguments.
fn call(build: &Build, function: &Function) -> Result<String> {
    let first = function.parameters.first().map_or("", String::as_str);
    let has_self = match function.is_in_class {
        true => function.parameters.len() > 1 && !function.header.contains("staticmethod"),
        false => first == "self",
    };
    let arguments = build.arguments(&function.parameters[usize::from(has_self)..])?;
    let names: Vec<_> = arguments.iter().map(|argument| argument.name()).collect();
    let owner = if function.owners.is_empty() { "-".into() } else { function.owners.join(".") };
    Ok(format!("{} {owner} {} {}", function.name, if has_self { "bound" } else { "free" }, names.join(" ")))
}

fn has_old_syntax(code: &Outline) -> bool {
    let is_old = |node: tree_sitter::Node| match node.kind() {
        "print_statement" | "exec_statement" | "<>" => true,
        "integer" => code.of(node).ends_with(['L', 'l']),
        "except_clause" => node.children(&mut node.walk()).any(|child| child.kind() == ","),
        "parameters" | "lambda_parameters" => {
            node.children(&mut node.walk()).any(|child| child.kind() == "tuple_pattern")
        }
        _ => false,
    };
    !code.has_error() && code.nodes().any(is_old)
}

fn has_newer_syntax(code: &Outline, version: [u32; 2]) -> bool {
    let since = [("named_expression", 8), ("match_statement", 10), ("type_alias_statement", 12)];
    !code.has_error()
        && since.iter().any(|&(kind, minor)| version < [3, minor] && code.all(kind).next().is_some())
}
