//! Systems on which nothing can be confined.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use crate::words::tools as words;

pub fn is_available() -> bool {
    false
}

pub fn command(_: &[OsString], _: &[PathBuf], _: &[PathBuf], _: bool) -> Result<Command> {
    bail!(words::cannot_confine())
}
