//! Opening the files that a user names.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use crate::output;
use crate::words::files as words;

pub fn open(path: &Path) -> Result<File> {
    if path.is_dir() {
        bail!(words::is_directory(output::path(path)));
    }
    File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!(words::does_not_exist(output::path(path))),
        _ => anyhow!(words::cannot_open(output::path(path), error)),
    })
}
