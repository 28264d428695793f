//! Python: the harness loads the user's file, and runs it on a large stack.

use std::ffi::OsString;

use super::{Build, Built, Launch, find_tool};

const HARNESS: &str = include_str!("harness/harness.py");

pub(super) fn build(build: &Build) -> Built {
    let python = find_tool(&["python3", "python"], "Python 3")?;
    build.write("coinrow_harness.py", HARNESS)?;
    build.write("solution.py", &build.source.text)?;
    let [name, kind] = build.harness_arguments();
    let mut command: Vec<OsString> =
        vec![python.into(), "coinrow_harness.py".into(), name.into(), kind.into()];
    if let Some(complaint) = build.try_harness(&command)? {
        return Ok(Err(complaint));
    }
    // What is on the PATH is often a slow script that picks the real interpreter.
    if let Ok(interpreter) = std::fs::read_to_string(build.directory.join("coinrow.interpreter"))
        && !interpreter.is_empty()
    {
        command[0] = interpreter.into();
    }
    Ok(Ok(Launch { bounded_memory: true, ..Launch::new(command, [8, 60]) }))
}
