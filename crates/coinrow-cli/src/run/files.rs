//! A solution's file, and the files beside it that it uses.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use coinrow_code::{Helper, Language, MAX_SOURCE_BYTES, Source};

use super::export::Exported;
use crate::{files, output};

pub fn read(path: &Path) -> Result<Source> {
    let mut bytes = Vec::new();
    files::open(path)?.take(MAX_SOURCE_BYTES as u64).read_to_end(&mut bytes)?;
    Source::new(&path.file_name().unwrap_or_default().to_string_lossy(), bytes)
        .with_context(|| output::path(path))
}

/// The files beside it that a source file uses.
pub fn helpers_of(file: &Path) -> Vec<PathBuf> {
    let Ok(source) = read(file) else { return Vec::new() };
    source.language().map(|language| helpers(file, source.text(), language, None).1).unwrap_or_default()
}

/// Those that some code of this file uses, and where they are. With `allowed`, none but those.
pub(super) fn helpers(
    file: &Path,
    code: &str,
    language: Language,
    allowed: Option<&[PathBuf]>,
) -> (Vec<Helper>, Vec<PathBuf>) {
    let mut paths = Vec::new();
    let helpers = coinrow_code::helpers(code, language, |name| {
        let path = beside(file, name)?;
        let is_new = path.file_name() != file.file_name() && !paths.contains(&path);
        if !is_new || allowed.is_some_and(|allowed| !allowed.contains(&path)) {
            return None;
        }
        let source = read(&path).ok()?;
        paths.push(path);
        Some(source)
    });
    (helpers, paths)
}

/// The file that the same student handed in under this name.
fn beside(file: &Path, name: &Path) -> Option<PathBuf> {
    let exported = |path: &Path| Exported::new(&path.file_name().unwrap_or_default().to_string_lossy());
    let Some(student) = exported(file).student else {
        return Some(file.with_file_name(name)).filter(|path| path.is_file());
    };
    let wanted = Exported { student: Some(student), own_name: name.file_name()?.to_string_lossy().into() };
    let names =
        std::path::absolute(file).ok()?.parent()?.read_dir().ok()?.flatten().map(|entry| entry.file_name());
    names.map(|name| file.with_file_name(name)).filter(|path| exported(path) == wanted).max()
}

/// Whether a path stays within the file's folder once its links are followed.
pub fn is_beside(file: &Path, path: &Path) -> bool {
    let folder = std::path::absolute(file).and_then(|file| file.with_file_name(".").canonicalize());
    folder.is_ok_and(|folder| path.canonicalize().is_ok_and(|path| path.starts_with(folder)))
}
