//! JavaScript and TypeScript, on Node.js.

use anyhow::{Result, bail};
use coinrow_code::languages::node::{HARNESS, LACKING, Project, RECORDER, REQUIRE, RESTARTS};
use coinrow_code::{Error, Purpose};

use super::{Build, Compiled, Made, doubt};
use crate::run::notices::Notice;
use crate::run::program::Launch;
use crate::run::tools::Need;
use crate::words::tools as words;

const NODE: Need = Need {
    names: &["node", "nodejs"],
    probes: &[&["-p", "[process.version, process.execPath].join(os.EOL)"]],
    locate: |said, _| said.get(1).map(Into::into),
    oldest: [14, 0],
    what: words::a_node,
};
/// In KiB, and within the stack that the system gives. On Windows that is fixed.
const STACK: &str = if cfg!(target_os = "linux") { "--stack-size=200000" } else { "" };

/// How an older Node.js says that it lacks something, by the version that brought it.
#[rustfmt::skip]
const NEWER: [(u32, &[&str]); 3] = [
    (16, &[".at is not a function", ".replaceAll is not a function"]),
    (20, &[
        ".findLast is not", ".findLastIndex is not", ".toSorted is not", ".toReversed is not", ".toSpliced is not",
        ".with is not", "structuredClone is not defined",
    ]),
    (22, &[
        ".keys(...).", ".values(...).", ".entries(...).", "Iterator is not defined", ".groupBy is not", ".union is not",
        ".intersection is not", ".difference is not",
    ]),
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
        let complaint = before_trace.join("\n").replace(REQUIRE, "");
        return Ok(Compiled::Rejected { complaint, source, compiler: node });
    }
    let mut preload = if version.is_recorded() { format!("--require ./{RECORDER}") } else { String::new() };
    if let Some(calling) = calling {
        folder.write_all(&[calling?])?;
        preload += &format!(" --require ./{HARNESS}");
    }
    let mut doubts = Vec::from(LACKING.map(|sign| doubt(sign, words::node_lacks_library())));
    for (needed, signs) in NEWER.into_iter().filter(|&(needed, _)| node.version[0] < needed) {
        doubts.extend(signs.iter().map(|sign| doubt(sign, words::node_may_be_too_old(needed))));
    }
    let notices = vec![Notice::new(&["is not a function"], words::ran_on(node.title()))];
    let start = |script: &str| node.command(&format!("{STACK} --max-old-space-size=4096 {preload} {script}"));
    // Other streams are too little like the real ones to clear a case of the user's own program.
    let restarts = (version.purpose == Purpose::Switched).then(|| start(&format!("{RESTARTS} {source}")));
    let launch =
        Launch { command: start(source), restarts, source, notices, native_stack: true, ..Launch::default() };
    Ok(Made { doubts, ..Made::new(launch, node) }.into())
}
