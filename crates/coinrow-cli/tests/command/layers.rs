//! Every crate keeps the shape that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// Rust exports a macro from its crate's root, wherever it is written. These are in the library's `words`.
const WORDS_MACROS: [&str; 3] = ["say", "word", "noted"];

/// A crate, one of its modules or its root, and the parts of that. Each part uses only those before it.
const ORDERS: [(&str, &[&str], &str); 12] = [
    ("coinrow", &[], "number message game kernel solve analysis stream read request words json"),
    (
        "coinrow-code",
        &[],
        "call error source diff syntax version languages versions harmless instrument edits words",
    ),
    (
        "coinrow-judge",
        &[],
        "problems cases catalog runner trial shrink diagnosis report check words html json",
    ),
    (
        "coinrow-judge",
        &["diagnosis"],
        "meaning finding text log logger answers table calls moves parting idea textbook patch conclusion",
    ),
    ("coinrow-cli", &[], "words output arguments files values rules naming input run class commands"),
    (
        "coinrow-cli",
        &["run"],
        "files crash confinement process folder tools notices restarts program toolchains",
    ),
    (
        "coinrow-code",
        &["edits"],
        "candidate places variables loops mirrors quantities statements slips switched repairs",
    ),
    (
        "coinrow-cli",
        &["class"],
        "file names habits archive download entry student survey gradescope sites plain",
    ),
    ("coinrow-web", &[], "words question view bin"),
    ("coinrow-web-check", &[], "words host sandbox request survey outcome"),
    ("coinrow-locale", &[], "id spacing language"),
    ("coinrow-py", &[], "words failure question check"),
];

pub fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn files_under(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(&entry.unwrap().path())).collect()
}

/// Each of a crate's Rust files, as its module's path, with its code outside any unit tests.
fn modules(name: &str) -> Vec<(Vec<String>, String)> {
    let root = crates().join(name).join("src");
    let describe = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let mut module: Vec<_> = name.iter().map(|part| part.to_string_lossy().into_owned()).collect();
        module.retain(|part| !["mod", "lib", "main"].contains(&part.as_str()));
        let text = fs::read_to_string(path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        (module, code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"))
    };
    files_under(&root)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs"))
        .map(describe)
        .collect()
}

/// The paths that start with `crate::` or `super::` in a module's code, each from the crate's root.
fn imports(module: &[String], code: &str) -> Vec<Vec<String>> {
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut paths = Vec::new();
    for (at, _) in starts.filter(|(at, _)| !code[..*at].ends_with("::")) {
        let end = at + code[at..].find(|c: char| !c.is_alphanumeric() && c != '_' && c != ':').unwrap_or(0);
        let mut path = module.to_vec();
        for part in code[at..end].split("::").filter(|part| !part.is_empty()) {
            match part {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                _ => path.push(part.into()),
            }
        }
        match code[end..].strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            Some((group, _)) => {
                let names = group.split(',').filter_map(|each| each.trim().split([':', ' ']).next());
                paths.extend(
                    names.filter(|name| !name.is_empty()).map(|name| [&path[..], &[name.into()]].concat()),
                );
            }
            None => paths.push(path),
        }
    }
    for path in &mut paths {
        if matches!(&path[..], [name] if WORDS_MACROS.contains(&name.as_str())) {
            path.insert(0, "words".into());
        }
    }
    paths
}

/// The imports that go against an order. What a parent defines or re-exports has no place in it, so no
/// part may use that.
fn wrong_way(parent: &[&str], order: &str, modules: &[(Vec<String>, String)]) -> Vec<String> {
    let part_of =
        |path: &[String]| path.get(parent.len()).cloned().filter(|_| path[..parent.len()] == *parent);
    let rank = |part: &str| order.split(' ').position(|each| each == part);
    let mut found = Vec::new();
    for (module, code) in modules {
        let Some(own) = part_of(module) else { continue };
        let own = rank(&own).unwrap_or_else(|| panic!("{own} has no place in the order"));
        for path in imports(module, code) {
            if part_of(&path).is_some_and(|used| rank(&used).is_none_or(|used| used > own)) {
                found.push(format!("{} uses {}", module.join("::"), path.join("::")));
            }
        }
    }
    found
}

#[test]
fn imports_run_one_way_in_every_crate() {
    for entry in fs::read_dir(crates()).unwrap() {
        let name = entry.unwrap().file_name();
        assert!(ORDERS.iter().any(|order| order.0 == name && order.1.is_empty()), "{name:?} has no order");
    }
    let found: Vec<_> =
        ORDERS.iter().flat_map(|(name, parent, order)| wrong_way(parent, order, &modules(name))).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn an_import_against_the_order_is_seen_however_it_is_written() {
    let in_low =
        |code: &str| wrong_way(&[], "low high", &[(vec!["low".into(), "inner".into()], code.into())]).len();
    for code in
        ["use crate::high::A;", "use crate::{low, high};", "use super::super::high;", "crate::Exported(1)"]
    {
        assert_eq!(in_low(code), 1, "{code}");
    }
    assert_eq!(in_low("use super::other; use crate::low::{A, B};"), 0);
}

#[test]
fn in_the_library_only_words_names_a_flag() {
    for (module, code) in
        modules("coinrow").into_iter().filter(|each| each.0.first().is_some_and(|part| part != "words"))
    {
        let is_flag = |rest: &str| rest.starts_with(|c: char| c.is_ascii_lowercase() || c == '{');
        assert!(!code.split("--").skip(1).any(is_flag), "{} names a flag", module.join("::"));
    }
}
