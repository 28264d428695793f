//! Go.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use coinrow_code::languages::CANNOT_CALL;
use coinrow_code::languages::go::{SOURCE, files};

use super::{Build, Compiled, Made, doubt, line_with};
use crate::run::confinement::Kit;
use crate::run::program::Launch;
use crate::run::tools::Need;
use crate::words::tools as words;

const GO: Need = Need {
    names: &["go"],
    probes: &[&["env", "GOVERSION", "GOROOT", "GOCACHE"]],
    locate,
    oldest: [1, 18],
    what: words::a_go,
};
const LACKING: [&str; 5] =
    ["is not in GOROOT", "is not in std", "cannot find package", "no required module", "requires go1."];
/// What a compiler before 1.22 says to code for a later one.
const NEWER: [&str; 2] = ["cannot range over", "undefined: clear"];

pub(super) fn build(&Build { folder, version, .. }: &Build) -> Result<Compiled> {
    let go = GO.first(folder)?;
    let files = files(version, go.version >= [1, 21])?;
    folder.write_all(&files)?;
    let mut compile = go.command(&format!("build -o solution{}", std::env::consts::EXE_SUFFIX));
    compile.extend(files.into_iter().map(|file| file.name.into()));
    let Err(complaint) = folder.compile(&compile)? else {
        let launch = Launch { command: folder.executable("solution"), source: SOURCE, ..Launch::default() };
        let doubts = vec![doubt(CANNOT_CALL, version.cannot_call().to_string())];
        return Ok(Made { doubts, ..Made::new(launch, go) }.into());
    };
    let too_old = if go.version < [1, 22] { line_with(&complaint, &NEWER) } else { None };
    if let Some(line) = too_old.or(line_with(&complaint, &LACKING)) {
        bail!(words::go_lacks(line));
    }
    if !complaint.contains(".go:") {
        bail!(words::go_cannot_build(complaint.trim()));
    }
    let errors =
        complaint.lines().filter(|line| !line.starts_with('#')).map(|line| line.trim_start_matches("./"));
    Ok(Compiled::Rejected { complaint: errors.collect::<Vec<_>>().join("\n"), source: SOURCE, compiler: go })
}

/// Without its cache, Go would build its whole library again for each solution.
fn locate(said: &[&str], kit: &mut Kit) -> Option<PathBuf> {
    let &[_, root, cache, ..] = said else { return None };
    kit.add(Path::new(root));
    kit.set("GOROOT", root);
    kit.add_cache("GOCACHE", Path::new(cache));
    Some(Path::new(root).join("bin/go"))
}
