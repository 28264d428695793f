//! JavaScript and TypeScript, on Node.js.

use anyhow::{Result, bail};
use coinrow_code::Error;
use coinrow_code::languages::node::{HARNESS, Project, REQUIRE};

use super::{Build, Compiled, Made, doubt};
use crate::run::program::Launch;
use crate::run::tools::Need;
use crate::words::tools as words;

const NODE: Need =
    Need { names: &["node", "nodejs"], probe: &["--version"], oldest: [14, 0], what: words::a_node };
/// In KiB, and within the stack that the system gives. On Windows that is fixed.
const STACK: &str = if cfg!(target_os = "linux") { "--stack-size=200000" } else { "" };
const LACKING: [&str; 5] = [
    "Cannot find module",
    "Cannot find package",
    "_ is not defined",
    "Queue is not defined",
    "Deno is not defined",
];

pub(super) fn build(&Build { folder, version, helpers, .. }: &Build) -> Result<Compiled> {
    let Project { files, source, calling, is_valid_typescript } = Project::new(version, helpers)?;
    let node = NODE.first(folder)?;
    folder.write_all(&files)?;
    if let Err(complaint) = folder.compile(&node.command(&format!("--check {source}")))? {
        if is_valid_typescript {
            bail!(Error::NeedsTypeScriptCompiler);
        }
        let before_trace: Vec<_> =
            complaint.lines().take_while(|line| !line.starts_with("    at ")).collect();
        return Ok(Compiled::Rejected { complaint: before_trace.join("\n").replace(REQUIRE, ""), source });
    }
    let mut preload = String::new();
    if let Some(calling) = calling {
        folder.write_all(&[calling?])?;
        preload = format!("--require ./{HARNESS}");
    }
    let mut doubts = Vec::from(LACKING.map(|sign| doubt(sign, words::node_lacks_library())));
    if node.version[0] < 20 {
        doubts.push(doubt("is not a function", words::node_may_be_too_old()));
    }
    let command = node.command(&format!("{STACK} --max-old-space-size=4096 {preload} {source}"));
    Ok(Made {
        doubts,
        ..Made::new(Launch { command, source, native_stack: true, ..Launch::default() }, node)
    }
    .into())
}
