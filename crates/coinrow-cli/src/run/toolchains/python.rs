//! Python 3, and Python 2 for code that shows signs of it.

use std::path::PathBuf;

use anyhow::{Result, bail};
use coinrow_code::languages::python::{Project, SOURCE};
use coinrow_judge::Doubt;

use super::{Build, Compiled, Made, Recipe, doubt};
use crate::run::folder::{Folder, Said};
use crate::run::program::Launch;
use crate::run::tools::{Need, Tool};
use crate::words::tools as words;

/// What is on the PATH is often a slow script that picks the real interpreter, so this names that too.
const PROBE: &[&str] = &["-c", "import sys; print(sys.version.split()[0]); print(sys.executable)"];
const PYTHON_3: Need =
    Need { names: &["python3", "python", "py"], probe: PROBE, oldest: [3, 6], what: words::a_python_3 };
const PYTHON_2: Need = Need {
    names: &["python2", "python2.7", "python"],
    probe: PROBE,
    oldest: [2, 7],
    what: words::a_python_2,
};
// The harness's findings about the code.
const OLD_NAMES: &str = "uses names of Python 2";
const NEEDS_SUPPLIES: &str = "needs what the sites supply";
/// The order of a set of strings is then the same in every run.
const ENVIRONMENT: &[(&str, &str)] = &[("PYTHONHASHSEED", "0")];

/// An interpreter, and what the harness finds in the code under it.
struct Choice {
    python: Tool,
    findings: Said,
    /// Why any failure under it is in doubt.
    doubt: Option<String>,
}

pub(super) fn build(Build { folder, version, helpers, recipe, .. }: &Build) -> Result<Compiled> {
    let project = Project::new(version, helpers);
    folder.write_all(&project.files)?;
    let Choice { python, findings, doubt } = match recipe {
        Some(Recipe { tool, .. }) => {
            Choice { findings: inspect(folder, tool)?, python: tool.clone(), doubt: None }
        }
        None => choose(folder, &project)?,
    };
    let findings = match findings {
        Ok(findings) => findings,
        Err(complaint) if version.is_copy() => return Ok(Compiled::Rejected { complaint, source: SOURCE }),
        Err(_) if python.version[0] == 2 => return Err(PYTHON_3.missing()),
        Err(_) if python.version < [3, project.oldest_minor] => {
            bail!(words::python_too_old(python.version[1]))
        }
        Err(complaint) => return Ok(Compiled::Rejected { complaint, source: SOURCE }),
    };
    let mut doubts: Vec<_> = doubt.into_iter().map(|cure| Doubt { sign: None, cure }).collect();
    let is_program = version.function.is_none();
    doubts.extend(doubts_under(python.version, is_program && project.sets_recursion_limit));
    let mode = match project.call {
        Some(call) => call?,
        None if findings.contains(NEEDS_SUPPLIES) => "run".into(),
        None => String::new(),
    };
    let start = |script: &str| python.command(&format!("{script} {mode}"));
    // A program is restarted by a fork.
    let can_restart = version.wants_restarts() && (cfg!(unix) || !is_program);
    let launch = Launch {
        command: start(if mode.is_empty() { SOURCE } else { "coinrow_harness.py" }),
        restarts: can_restart.then(|| start("coinrow_restarts.py")),
        environment: ENVIRONMENT,
        source: SOURCE,
        native_stack: is_program,
        bounded_memory: true,
        ..Launch::default()
    };
    Ok(Made { doubts, ..Made::new(launch, python) }.into())
}

fn inspect(folder: &Folder, python: &Tool) -> Result<Said> {
    folder.compile(&python.command("coinrow_harness.py inspect"))
}

fn choose(folder: &Folder, project: &Project) -> Result<Choice> {
    let python_2 = || PYTHON_2.all(folder).find(|python| python.version[0] == 2).map(real);
    let Some(python) = PYTHON_3.all(folder).next().map(real) else {
        let python = python_2().ok_or_else(|| PYTHON_3.missing())?;
        return Ok(Choice {
            findings: inspect(folder, &python)?,
            python,
            doubt: Some(words::only_python_2()),
        });
    };
    let findings = inspect(folder, &python)?;
    let may_be_old =
        project.asks_for_python_2 || findings.as_ref().map_or(true, |found| found.contains(OLD_NAMES));
    let mut doubt = None;
    if may_be_old {
        match python_2() {
            Some(old) => {
                if let findings @ Ok(_) = inspect(folder, &old)? {
                    return Ok(Choice { python: old, findings, doubt });
                }
            }
            None if findings.is_ok() => doubt = Some(words::needs_python_2()),
            None if project.has_old_syntax => bail!(words::needs_python_2()),
            None => {}
        }
    }
    Ok(Choice { python, findings, doubt })
}

/// The interpreter itself.
fn real(python: Tool) -> Tool {
    match python.said.lines().nth(1).map(PathBuf::from) {
        Some(path) if path.is_file() => Tool { path, ..python },
        _ => python,
    }
}

fn doubts_under(version: [u32; 2], sets_own_limit: bool) -> Vec<Doubt> {
    let mut doubts = vec![
        doubt("No module named", words::python_lacks_module()),
        doubt("cannot import name", words::python_lacks_name()),
    ];
    if ([3, 0]..[3, 10]).contains(&version) {
        let signs = ["NameError", "has no attribute", "not subscriptable"];
        doubts.extend(signs.map(|sign| doubt(sign, words::python_may_be_too_old())));
    }
    if matches!(version, [3, 12 | 13]) {
        let sign = if sets_own_limit { "RecursionError" } else { "below the recursion limit" };
        doubts.push(doubt(sign, words::python_caps_recursion()));
    }
    doubts
}
