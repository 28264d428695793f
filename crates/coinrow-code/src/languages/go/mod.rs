//! Go: the harness is a second file of the package, and calls the function by reflection.

use super::Description;
use crate::call::Given;
use crate::error::Result;
use crate::syntax::{Grammar, Kind, Node, Outline, blanked};
use crate::version::{File, Version};

/// The name that the code is compiled under.
pub const SOURCE: &str = "solution.go";
/// Files are initialised in the order of their names, and the harness must come last.
const HARNESS: &str = "z_coinrow_harness.go";
/// What LeetCode imports unasked.
#[rustfmt::skip]
const SUPPLIED: [&str; 13] = [
    "bytes", "cmp", "container/heap", "container/list", "fmt", "maps", "math", "math/big", "math/bits",
    "slices", "sort", "strconv", "strings",
];

pub(super) static GO: Description = Description {
    name: "Go",
    labels: &["go", "golang"],
    grammar: &Grammar { parser: tree_sitter_go::LANGUAGE, kind },
    is_script: false,
    helpers: |_| Vec::new(),
    dialect: None,
};

fn kind(rule: &str) -> Kind {
    match rule {
        "function_declaration" | "method_declaration" => Kind::Function,
        "if_statement" => Kind::If,
        "interpreted_string_literal" => Kind::Text,
        _ => Kind::Other,
    }
}

/// The files to compile, for a Go that has `min` and `max` built in or for one that lacks them.
///
/// # Errors
///
/// If the function does not take the problem's input.
pub fn files(version: &Version, has_min_and_max: bool) -> Result<Vec<File>> {
    let code = &version.code;
    let mut files = Vec::new();
    if !has_min_and_max {
        files.push(File::new("coinrow_builtins.go", min_and_max(code)));
    }
    let Some(function) = &version.function else {
        files.push(File::new(SOURCE, code.text()));
        return Ok(files);
    };
    version.arguments(&function.parameters)?;
    let serve =
        format!("func init() {{ coinrowServe({}, {}) }}", function.name, version.given == Given::List);
    let main = if code.defines("main") { "" } else { "func main() {}" };
    files.push(File::new(SOURCE, as_main_package(code)));
    files.push(File::new(HARNESS, format!("{}\n{serve}\n{main}\n", include_str!("harness.go"))));
    Ok(files)
}

/// In package `main`, importing just what it uses, as LeetCode arranges.
fn as_main_package(code: &Outline) -> String {
    let short = |path: &str| path.trim_matches('"').rsplit('/').next().unwrap_or_default().to_string();
    let is_used = |name: &str| {
        let qualified = code.all("selector_expression").chain(code.all("qualified_type"));
        qualified.filter_map(Node::first_part).any(|qualifier| qualifier.text() == name)
    };
    let is_variable = |name: &str| {
        let uses = code.all("identifier").filter(|node| node.text() == name);
        uses.filter_map(Node::parent).any(|parent| parent.rule() != "selector_expression")
    };
    let (mut imported, mut left_out) = (Vec::new(), Vec::new());
    for import in code.all("import_spec") {
        let name = import
            .field_text("name")
            .map_or_else(|| short(import.field_text("path").unwrap_or_default()), Into::into);
        if !is_used(&name) && name != "." {
            left_out.push(
                import.parent().filter(|parent| parent.rule() == "import_declaration").unwrap_or(import),
            );
        }
        imported.push(name);
    }
    let is_missing = |path: &&str| {
        let name = short(path);
        is_used(&name) && !imported.contains(&name) && !is_variable(&name)
    };
    let imports: String =
        SUPPLIED.into_iter().filter(is_missing).map(|path| format!("import \"{path}\"; ")).collect();
    let left_out = left_out.into_iter().chain(code.all("package_clause")).map(Node::range);
    format!("package main; {imports}{}", blanked(code.text(), left_out))
}

/// They came with Go 1.21.
fn min_and_max(code: &Outline) -> String {
    let is_global = |name| {
        let declares = |item: &Node| {
            matches!(item.rule(), "var_declaration" | "const_declaration")
                && item.names().any(|each| each == name)
        };
        code.defines(name) || code.items().iter().any(declares)
    };
    let mut text = "package main\n".to_string();
    for (name, beats) in [("min", '<'), ("max", '>')] {
        if code.mentions(name) && !is_global(name) {
            text += &format!(
                "func {name}[T ~int | ~int32 | ~int64 | ~uint | ~uint64 | ~uint8 | ~float64 | ~string](best T, rest ...T) T {{\n\
                 for _, each := range rest {{ if each {beats} best {{ best = each }} }}\nreturn best\n}}\n"
            );
        }
    }
    text
}
