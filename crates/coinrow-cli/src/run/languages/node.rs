//! JavaScript and TypeScript, on Node.js. Types are blanked out, and not checked.

use std::ops::Range;

use anyhow::{Result, bail};
use tree_sitter::Node;

use crate::run::build::{Build, Built, Launch, command};
use crate::run::demo;
use crate::run::outline::{Function, Outline, blanked, children, descendants};
use crate::run::tools::Need;

const HARNESS: &str = include_str!("../../../../coinrow-code/src/languages/node/harness.cjs");
const NODE: Need =
    Need { names: &["node", "nodejs"], probe: &["--version"], oldest: [14, 0], what: "Node.js 14 or later" };
/// In KiB, and within the stack that the system gives. On Windows that is fixed.
const STACK: &str = if cfg!(target_os = "linux") { "--stack-size=200000" } else { "" };
const TYPES: [&str; 12] = [
    "type_annotation",
    "type_arguments",
    "type_parameters",
    "type_predicate_annotation",
    "type_alias_declaration",
    "interface_declaration",
    "ambient_declaration",
    "function_signature",
    "implements_clause",
    "accessibility_modifier",
    "override_modifier",
    "readonly",
];
/// These make code, so only a TypeScript compiler can take them out.
const NOT_ERASABLE: [&str; 3] = ["enum_declaration", "internal_module", "abstract_class_declaration"];
/// What a module needs in order to use `require`, as TypeScript lets it.
const REQUIRE: &str = "import { createRequire as coinrowRequire } from 'module'; const require = coinrowRequire(import.meta.url); ";
const NEEDS_TSC: &str = "it needs a TypeScript compiler; compile it with tsc, and check the .js file";

pub(super) fn build_javascript(build: &Build) -> Result<Built> {
    build_without(build, Vec::new())
}

pub(super) fn build_typescript(build: &Build) -> Result<Built> {
    let code = build.code;
    let is_parameter_property = |node: Node| {
        matches!(node.kind(), "accessibility_modifier" | "readonly")
            && node.parent().is_some_and(|parent| parent.kind().ends_with("_parameter"))
    };
    if code.nodes().any(|node| NOT_ERASABLE.contains(&node.kind()) || is_parameter_property(node)) {
        bail!(NEEDS_TSC);
    }
    let built = build_without(build, code.nodes().filter_map(type_syntax).collect())?;
    if matches!(built, Built::Rejected { .. }) && !code.has_error() {
        bail!(NEEDS_TSC);
    }
    Ok(built)
}

fn type_syntax(node: Node) -> Option<Range<usize>> {
    match node.kind() {
        "as_expression" | "satisfies_expression" | "non_null_expression" => {
            Some(node.child(0)?.end_byte()..node.end_byte())
        }
        "?" | "!" => {
            let marks = ["optional_parameter", "public_field_definition", "variable_declarator"];
            marks.contains(&node.parent()?.kind()).then(|| node.byte_range())
        }
        "export_statement" => {
            type_syntax(node.child_by_field_name("declaration")?).map(|_| node.byte_range())
        }
        kind => TYPES.contains(&kind).then(|| node.byte_range()),
    }
}

fn build_without(build: &Build, mut left_out: Vec<Range<usize>>) -> Result<Built> {
    let (node, code) = (NODE.first(build.directory)?, build.code);
    left_out.extend(
        code.items().into_iter().filter(|&item| is_unused_import(code, item)).map(|item| item.byte_range()),
    );
    left_out.extend(build.function.into_iter().flat_map(|function| demo::statements(code, function)));
    let is_module =
        code.items().iter().any(|item| matches!(item.kind(), "import_statement" | "export_statement"));
    let mut text = blanked(&code.text, left_out);
    if is_module && code.mentions("require") && !code.defines("require") && !text.starts_with("#!") {
        text.insert_str(0, REQUIRE);
    }
    build.write_helpers()?;
    let source = if is_module { "solution.mjs" } else { "solution.cjs" };
    build.write(source, &text)?;
    if let Err(complaint) = build.compile(&command(&node.path, &format!("--check {source}")))? {
        let before_trace = complaint.lines().take_while(|line| !line.starts_with("    at "));
        return Ok(Built::Rejected {
            complaint: before_trace.collect::<Vec<_>>().join("\n").replace(REQUIRE, ""),
            source,
        });
    }

    let mut preload = "";
    if let Some(function) = build.function {
        build.write("coinrow_harness.cjs", HARNESS)?;
        build.write(source, &format!("{text};coinrowServe({});\n", call(build, function)?))?;
        preload = "--require ./coinrow_harness.cjs";
    }
    let lacks_library =
        "it uses a library that Node.js does not find here; give the command that runs it after --";
    let lacking = [
        "Cannot find module",
        "Cannot find package",
        "_ is not defined",
        "Queue is not defined",
        "Deno is not defined",
    ];
    let mut doubts: Vec<_> = lacking.map(|words| (words, lacks_library.into())).into();
    if node.version[0] < 20 {
        doubts.push(("is not a function", "it may need a newer Node.js; install version 20 or later".into()));
    }
    let command = command(&node.path, &format!("{STACK} --max-old-space-size=4096 {preload} {source}"));
    Ok(Launch { command, source, native_stack: true, doubts, ..Launch::default() }.into())
}

/// The function as one of a case's values. As on the sites, each call gets a new object.
fn call(build: &Build, function: &Function) -> Result<String> {
    let names: Vec<_> =
        build.arguments(&function.parameters)?.iter().map(|argument| argument.name()).collect();
    let receiver = match function.owner() {
        Some(class) if function.header.contains("static ") => format!("{class}."),
        Some(class) => format!("new {class}()."),
        // A method of a plain object, as in `module.exports = { … }`.
        None if !build.code.defines(&function.name) && build.code.mentions("exports") => {
            "module.exports.".into()
        }
        None => String::new(),
    };
    Ok(format!("({{ {0} }}) => {receiver}{1}({0})", names.join(", "), function.name))
}

fn is_unused_import(code: &Outline, item: Node) -> bool {
    let bound = match item.kind() {
        "import_statement" => item.named_child(0).filter(|clause| clause.kind() == "import_clause"),
        _ => match children(item)[..] {
            [only] if code.field(only, "value").is_some_and(|value| value.starts_with("require(")) => only
                .child_by_field_name("name")
                .filter(|_| descendants(only).filter(|node| node.kind() == "arguments").count() == 1),
            _ => None,
        },
    };
    bound.is_some_and(|bound| code.names_in(bound).all(|name| !code.mentions_outside(item, name)))
}
