//! Python 3, and Python 2 for code that shows signs of it.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use coinrow_code::languages::python::{DROPPED, NEEDS_SUPPLIES, OLD_NAMES, Project, SOURCE};
use coinrow_judge::Doubt;

use super::{Build, Compiled, Made, Recipe, doubt};
use crate::run::confinement::Kit;
use crate::run::folder::{Folder, Said};
use crate::run::notices::Notice;
use crate::run::program::Launch;
use crate::run::tools::{Need, Tool};
use crate::words::tools as words;

/// `-E` leaves out the folders of `PYTHONPATH`, which are the user's and not Python's.
const PROBE: &[&str] = &[
    "-E",
    "-c",
    "import site, sys; print(chr(10).join([sys.version.split()[0], sys.executable, sys.prefix, \
     getattr(site, 'USER_BASE', None) or ''] + sys.path))",
];
const PYTHON_3: Need = Need {
    names: &["python3", "python", "py"],
    probes: &[PROBE],
    locate,
    oldest: [3, 6],
    what: words::a_python_3,
};
const PYTHON_2: Need =
    Need { names: &["python2", "python2.7", "python"], oldest: [2, 7], what: words::a_python_2, ..PYTHON_3 };
/// How an older Python 3 says that it lacks something, by the version that brought it.
#[rustfmt::skip]
const NEWER: [(u32, &[&str]); 7] = [
    (8, &["'comb'", "'perm'", "'isqrt'", "'prod'", "'cached_property'", "'Literal'", "'Final'", "'Protocol'"]),
    (9, &["'cache'", "'lcm'", "'removeprefix'", "'removesuffix'", "'type' object is not subscriptable"]),
    (10, &["'pairwise'", "'bit_count'", "'TypeAlias'", "takes no keyword arguments", "'key' is an invalid keyword"]),
    (11, &["'Self'", "'Never'", "'cbrt'", "'exp2'", "'StrEnum'"]),
    (12, &["'batched'", "'sumprod'", "'override'"]),
    (13, &["'fma'"]),
    (14, &["'heapify_max'", "'heappush_max'", "'heappop_max'", "'heapreplace_max'", "'heappushpop_max'"]),
];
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
        Err(_) if python.version[0] == 2 && !version.is_copy() => return Err(PYTHON_3.missing()),
        Err(_) if python.version < [3, project.oldest_minor] && !version.is_copy() => {
            bail!(words::python_too_old(python.version[1], project.oldest_minor))
        }
        Err(complaint) => return Ok(Compiled::Rejected { complaint, source: SOURCE, compiler: python }),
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
        notices: vec![Notice::new(
            &["cannot import name", "AttributeError: module"],
            words::ran_on(python.title()),
        )],
        ..Launch::default()
    };
    Ok(Made { doubts, ..Made::new(launch, python) }.into())
}

fn inspect(folder: &Folder, python: &Tool) -> Result<Said> {
    folder.inspect(&python.command("coinrow_harness.py inspect"))
}

fn choose(folder: &Folder, project: &Project) -> Result<Choice> {
    let python_2 = || PYTHON_2.all(folder).find(|python| python.version[0] == 2);
    let Some(python) = PYTHON_3.all(folder).next() else {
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

/// A virtual environment has its own prefix, beside that of the interpreter which it links to.
fn locate(said: &[&str], kit: &mut Kit) -> Option<PathBuf> {
    let [_, interpreter, prefix, users_packages, libraries @ ..] = said else { return None };
    kit.add_prefix(Path::new(prefix));
    kit.set("PYTHONUSERBASE", users_packages);
    // A project that was installed as editable is listed too, and is the user's own work.
    let is_library = |folder: &&Path| folder.iter().any(|part| part == "lib" || part == "lib64");
    libraries.iter().map(Path::new).filter(is_library).for_each(|folder| kit.add(folder));
    Some(interpreter.into())
}

fn doubts_under(version: [u32; 2], sets_own_limit: bool) -> Vec<Doubt> {
    let mut doubts = vec![doubt("No module named", words::python_lacks_module())];
    doubts.extend(DROPPED.map(|sign| doubt(sign, words::python_has_dropped_name())));
    for (minor, signs) in NEWER.into_iter().filter(|&(minor, _)| version < [3, minor]) {
        doubts.extend(signs.iter().map(|sign| doubt(sign, words::python_may_be_too_old(minor))));
    }
    if matches!(version, [3, 12 | 13]) {
        let sign = if sets_own_limit { "RecursionError" } else { "below the recursion limit" };
        doubts.push(doubt(sign, words::python_caps_recursion()));
    }
    doubts
}
