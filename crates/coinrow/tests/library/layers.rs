//! The source keeps the shape that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// Each uses only those before it.
const ORDER: [&str; 12] = [
    "number",
    "message",
    "game",
    "kernel",
    "solve",
    "analysis",
    "stream",
    "read",
    "request",
    "words",
    "json",
    "deprecated",
];

fn files_under(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(&entry.unwrap().path())).collect()
}

/// Each file but `lib.rs`, from `src`, with its layer's name and its text.
fn sources() -> Vec<(PathBuf, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let describe = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_path_buf();
        let layer = name.with_extension("").iter().next().unwrap().to_string_lossy().into_owned();
        (name, layer, fs::read_to_string(path).unwrap())
    };
    let sources: Vec<_> =
        files_under(&root).into_iter().map(describe).filter(|source| source.1 != "lib").collect();
    assert!(sources.len() > ORDER.len());
    sources
}

#[test]
fn imports_run_one_way() {
    let rank = |layer: &str| ORDER.iter().position(|each| *each == layer);
    for (file, layer, text) in sources() {
        let own = rank(&layer).unwrap_or_else(|| panic!("{layer} has no place in the order"));
        let depth = file.iter().count() - usize::from(file.ends_with("mod.rs"));
        for (number, line) in (1..).zip(text.lines()).filter(|line| !line.1.trim_start().starts_with("//")) {
            let place = format!("{}:{number}", file.display());
            for path in line.split("crate::").skip(1) {
                // A re-export at the root has no rank, and would hide its layer.
                let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(rank(used).is_some_and(|used| used <= own), "{place} uses crate::{path}");
            }
            let leaves_layer = line.starts_with(&format!("use {}", "super::".repeat(depth)));
            assert!(!leaves_layer, "{place} reaches another layer through super");
        }
    }
}

#[test]
fn only_words_names_a_flag() {
    for (file, _, text) in sources().into_iter().filter(|source| source.1 != "words") {
        for (number, line) in (1..).zip(text.lines()) {
            let names_flag = line
                .split("--")
                .skip(1)
                .any(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase() || c == '{'));
            assert!(!names_flag, "{}:{number} names a flag: {line}", file.display());
        }
    }
}
