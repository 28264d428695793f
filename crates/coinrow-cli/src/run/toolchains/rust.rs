//! Rust.

use std::path::Path;

use anyhow::{Result, bail};
use coinrow_code::languages::rust::{Project, SOURCE};

use super::{Build, Compiled, Made, line_with};
use crate::run::program::Launch;
use crate::run::tools::Need;
use crate::words::tools as words;

const RUSTC: Need = Need {
    names: &["rustc"],
    probes: &[&["--version"], &["--print", "sysroot"]],
    locate: |said, _| Some(Path::new(said.get(1)?).join("bin/rustc")),
    oldest: [1, 56],
    what: words::a_rust,
};
const EDITIONS: [&str; 3] = ["2021", "2024", "2015"];
const LACKING: [&str; 3] = ["E0658", "E0433]: failed to resolve: use of un", "linker `"];

pub(super) fn build(&Build { folder, version, .. }: &Build) -> Result<Compiled> {
    let rustc = RUSTC.first(folder)?;
    let project = Project::new(version)?;
    folder.write_all(&project.files)?;
    let mut complaints = Vec::new();
    for edition in EDITIONS {
        let options =
            format!("--edition {edition} -C opt-level=2 --cap-lints allow --error-format short {SOURCE}");
        if let Err(complaint) = folder.compile(&rustc.command(&options))? {
            complaints.push(complaint);
            continue;
        }
        let launch = Launch {
            command: folder.executable("solution"),
            environment: &[("RUST_BACKTRACE", "0")],
            source: SOURCE,
            native_stack: true,
            bounded_memory: true,
            ..Launch::default()
        };
        return Ok(Made::new(launch, rustc).into());
    }
    let complaint = complaints.swap_remove(0);
    let first_line = complaint.lines().find_map(|line| line.split(':').nth(1)?.parse::<usize>().ok());
    if let Some(item) = project.left_out {
        bail!(words::rust_needs_crate(item));
    } else if let Some(line) = line_with(&complaint, &LACKING).filter(|line| !line.contains("type")) {
        bail!(words::rust_lacks(line));
    } else if first_line.is_some() && first_line == project.call_line {
        bail!(version.cannot_call());
    }
    Ok(Compiled::Rejected { complaint, source: SOURCE, compiler: rustc })
}
