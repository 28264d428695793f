//! Go: the harness is a second file of the package, and calls the function by reflection.

use anyhow::{Result, bail};
use coinrow_judge::Given;

use crate::run::build::{Build, Built, Launch, command, line_with};
use crate::run::outline::{Outline, blanked};
use crate::run::tools::Need;

const HARNESS: &str = include_str!("../../../../coinrow-code/src/languages/go/harness.go");
const SOURCE: &str = "solution.go";
/// Files are initialised in the order of their names, and the harness must come last.
const LAST: &str = "z_coinrow_harness.go";
const GO: Need = Need { names: &["go"], probe: &["version"], oldest: [1, 18], what: "Go 1.18 or later" };
/// What LeetCode imports unasked.
const SUPPLIED: [&str; 13] = [
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "math/big",
    "math/bits",
    "slices",
    "sort",
    "strconv",
    "strings",
];
const LACKING: [&str; 5] =
    ["is not in GOROOT", "is not in std", "cannot find package", "no required module", "requires go1."];
/// What a compiler before 1.22 says to code for a later one.
const NEWER: [&str; 2] = ["cannot range over", "undefined: clear"];

pub(super) fn build(build: &Build) -> Result<Built> {
    let (go, code) = (GO.first(build.directory)?, build.code);
    let mut files =
        vec![(SOURCE, if build.function.is_some() { as_main_package(code) } else { code.text.clone() })];
    if go.version < [1, 21] {
        files.push(("coinrow_builtins.go", later_builtins(code)));
    }
    if let Some(function) = build.function {
        build.arguments(&function.parameters)?;
        let main = if code.defines("main") { "" } else { "func main() {}" };
        files.push((
            LAST,
            format!(
                "{HARNESS}\nfunc init() {{ coinrowServe({}, {}) }}\n{main}\n",
                function.name,
                build.given == Given::List
            ),
        ));
    }
    files.iter().try_for_each(|(name, text)| build.write(name, text))?;
    let names: Vec<_> = files.iter().map(|file| file.0).collect();
    let compile = format!("build -o solution{} {}", std::env::consts::EXE_SUFFIX, names.join(" "));
    let Err(complaint) = build.compile(&command(&go.path, &compile))? else {
        let doubts = vec![("coinrow cannot call", build.cannot_call().to_string())];
        return Ok(Launch {
            command: build.executable("solution"),
            source: SOURCE,
            doubts,
            ..Launch::default()
        }
        .into());
    };
    let too_old = line_with(&complaint, &NEWER).filter(|_| go.version < [1, 22]);
    if let Some(line) = too_old.or(line_with(&complaint, &LACKING)) {
        bail!(
            "your Go lacks something that it uses ({line}); install Go 1.22 or later, or give the command that runs it after --"
        );
    }
    if !complaint.contains(".go:") {
        bail!("go cannot build here: {}", complaint.trim());
    }
    let errors: Vec<_> = complaint
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.trim_start_matches("./"))
        .collect();
    Ok(Built::Rejected { complaint: errors.join("\n"), source: SOURCE })
}

/// In package `main`, importing just what it uses, as LeetCode arranges.
fn as_main_package(code: &Outline) -> String {
    let short = |path: &str| path.trim_matches('"').rsplit('/').next().unwrap_or_default().to_string();
    let is_used = |name: &str| {
        let qualifiers = code.all("selector_expression").chain(code.all("qualified_type"));
        qualifiers.filter_map(|node| node.child(0)).any(|qualifier| code.of(qualifier) == name)
    };
    let is_variable = |name: &str| {
        let uses = code.all("identifier").filter(|node| code.of(*node) == name);
        uses.filter_map(|node| node.parent()).any(|parent| parent.kind() != "selector_expression")
    };
    let (mut imported, mut left_out) = (Vec::new(), Vec::new());
    for import in code.all("import_spec") {
        let name = code
            .field(import, "name")
            .map_or_else(|| short(code.field(import, "path").unwrap_or_default()), Into::into);
        if !is_used(&name) && name != "." {
            left_out.extend(
                import.parent().filter(|parent| parent.kind() == "import_declaration").or(Some(import)),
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
    let left_out = left_out.into_iter().chain(code.all("package_clause")).map(|node| node.byte_range());
    format!("package main; {imports}{}", blanked(&code.text, left_out))
}

/// `min` and `max`, which came with Go 1.21.
fn later_builtins(code: &Outline) -> String {
    let define = |(name, beats): (&str, char)| {
        format!(
            "func {name}[T ~int | ~int32 | ~int64 | ~uint | ~uint64 | ~uint8 | ~float64 | ~string](best T, rest ...T) T {{\n\
             for _, each := range rest {{ if each {beats} best {{ best = each }} }}\nreturn best\n}}\n"
        )
    };
    let is_global = |name| {
        code.defines(name)
            || code.items().iter().any(|&item| {
                matches!(item.kind(), "var_declaration" | "const_declaration")
                    && code.names_in(item).any(|each| each == name)
            })
    };
    let wanted =
        [("min", '<'), ("max", '>')].into_iter().filter(|each| code.mentions(each.0) && !is_global(each.0));
    "package main\n".to_string() + &wanted.map(define).collect::<String>()
}
