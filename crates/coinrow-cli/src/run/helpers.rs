//! The files beside a solution that it uses.

use std::path::{Component, Path, PathBuf};

use super::export::Exported;
use super::languages::Language;
use super::outline::{Outline, is_class};
use super::source;

const MAX_HELPERS: usize = 100;

pub struct Helper {
    /// What the code calls it, from the solution's folder.
    pub name: PathBuf,
    pub path: PathBuf,
    pub code: Outline,
}

/// Those that the code of this file names, and those that they name.
pub fn of(file: &Path, code: &Outline, language: &Language) -> Vec<Helper> {
    let (mut helpers, mut read) = (Vec::<Helper>::new(), 0);
    let mut wanted = (language.helpers)(code);
    loop {
        for name in wanted {
            let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
            if name.components().all(is_inside)
                && helpers.len() < MAX_HELPERS
                && let Some(path) = beside(file, &name)
                && path.file_name() != file.file_name()
                && helpers.iter().all(|helper| helper.path != path)
                && let Ok(text) = source::text_of(&path)
            {
                helpers.push(Helper { name, path, code: Outline::new(text, language) });
            }
        }
        let Some(next) = helpers.get(read) else { return helpers };
        let folder = next.name.parent().unwrap_or(Path::new(""));
        wanted =
            (language.helpers)(&next.code).into_iter().flat_map(|name| [folder.join(&name), name]).collect();
        read += 1;
    }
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

pub fn none(_: &Outline) -> Vec<PathBuf> {
    Vec::new()
}

/// A file for each class that the code names and does not define.
pub fn java(code: &Outline) -> Vec<PathBuf> {
    let own: Vec<_> =
        code.nodes().filter(|node| is_class(*node)).filter_map(|class| code.declared(class)).collect();
    let names = code.items().into_iter().flat_map(|item| code.names_in(item));
    let classes: std::collections::BTreeSet<_> =
        names.filter(|name| name.starts_with(char::is_uppercase) && !own.contains(name)).collect();
    classes.into_iter().map(|class| format!("{class}.java").into()).collect()
}

/// Its own headers, each with the file that defines what it declares.
pub fn native(code: &Outline) -> Vec<PathBuf> {
    let written = code.all("preproc_include").filter_map(|include| code.field(include, "path"));
    let headers = written.filter_map(|path| path.strip_prefix('"')?.strip_suffix('"')).map(Path::new);
    headers.flat_map(|path| [path.into(), path.with_extension("cpp"), path.with_extension("c")]).collect()
}

pub fn python(code: &Outline) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for import in code.all("import_statement").chain(code.all("import_from_statement")) {
        let package = code.field(import, "module_name").unwrap_or_default();
        let dotted = super::outline::descendants(import).filter(|node| node.kind() == "dotted_name");
        for module in
            dotted.flat_map(|node| [code.of(node).to_string(), format!("{package}.{}", code.of(node))])
        {
            let path: PathBuf = module.split('.').collect();
            names.extend([path.with_extension("py"), path.join("__init__.py")]);
        }
    }
    names
}

pub fn javascript(code: &Outline) -> Vec<PathBuf> {
    let paths = code.all("string_fragment").filter_map(|text| code.of(text).strip_prefix("./"));
    paths.flat_map(|path| [path.into(), format!("{path}.js").into()]).collect()
}
