//! Opening and making the files that a user names.

use std::fs::File;
use std::io::{self, Write};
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

/// A file that an option names, and that is to be made. Nothing is ever overwritten.
pub struct NewFile<'p> {
    pub path: &'p Path,
    option: &'static str,
}

impl<'p> NewFile<'p> {
    /// Sees that it can be made before the work starts, so that none is wasted.
    pub fn new(path: &'p Path, option: &'static str) -> Result<Self> {
        let file = Self { path, option };
        if path.symlink_metadata().is_ok() {
            bail!(words::exists(output::path(path), option));
        }
        File::create_new(path)
            .and_then(|_| std::fs::remove_file(path))
            .map_err(|error| file.unwritable(&error))?;
        Ok(file)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        File::create_new(self.path)
            .and_then(|mut file| file.write_all(bytes))
            .map_err(|error| self.unwritable(&error))
    }

    fn unwritable(&self, error: &io::Error) -> anyhow::Error {
        anyhow!(words::unwritable(output::path(self.path), error, self.option))
    }
}
