//! A solution's file, and the files beside it that it uses.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use coinrow_code::{Helper, Language, MAX_SOURCE_BYTES, Source};

use crate::{files, output};

pub fn read(path: &Path) -> Result<Source> {
    read_as(path, &path.file_name().unwrap_or_default().to_string_lossy())
}

/// `name` says what language it is in.
pub fn read_as(path: &Path, name: &str) -> Result<Source> {
    let mut bytes = Vec::new();
    files::open(path)?.take(MAX_SOURCE_BYTES as u64).read_to_end(&mut bytes)?;
    Source::new(name, bytes).with_context(|| output::path(path))
}

/// Those that some code of this file uses.
pub(super) fn helpers(file: &Path, code: &str, language: Language) -> Vec<Helper> {
    let mut paths = Vec::new();
    coinrow_code::helpers(code, language, |name| {
        let path = file.with_file_name(name);
        if !path.is_file() || path.file_name() == file.file_name() || paths.contains(&path) {
            return None;
        }
        let source = read(&path).ok()?;
        paths.push(path);
        Some(source)
    })
}
