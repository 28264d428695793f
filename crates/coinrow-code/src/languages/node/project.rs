//! The files that make a JavaScript or TypeScript solution runnable.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::languages::demo;
use crate::syntax::{Function, Node, Outline, blanked};
use crate::version::{File, Helper, Language, Version};

/// The script to load before a function's.
pub const HARNESS: &str = "coinrow_harness.cjs";
/// The script to load before a copy.
pub const RECORDER: &str = "coinrow_recorder.cjs";
/// The script that runs a switched copy again and again. Its argument is that copy.
pub const RESTARTS: &str = "coinrow_restarts.cjs";
/// What is put before a module so that it can use `require`, as TypeScript lets it.
pub const REQUIRE: &str = "import { createRequire as coinrowRequire } from 'module'; const require = coinrowRequire(import.meta.url); ";
/// How a crash says that the code uses a library which a site supplies.
pub const LACKING: [&str; 5] = [
    "Cannot find module",
    "Cannot find package",
    "_ is not defined",
    "Queue is not defined",
    "Deno is not defined",
];
#[rustfmt::skip]
const TYPES: [&str; 12] = [
    "type_annotation", "type_arguments", "type_parameters", "type_predicate_annotation",
    "type_alias_declaration", "interface_declaration", "ambient_declaration", "function_signature",
    "implements_clause", "accessibility_modifier", "override_modifier", "readonly",
];
/// These make code, so only a TypeScript compiler can take them out.
const NOT_ERASABLE: [&str; 3] = ["enum_declaration", "internal_module", "abstract_class_declaration"];

/// A JavaScript or TypeScript solution, ready to run.
pub struct Project {
    /// With the user's code alone under the name `source`, so that its syntax can be checked.
    pub files: Vec<File>,
    /// The name of the script to start.
    pub source: &'static str,
    /// That script with the call of the function, if there is one.
    pub calling: Option<Result<File>>,
    /// Whether it parsed as TypeScript, so that a syntax error must come from types that were left in.
    pub is_valid_typescript: bool,
}

impl Project {
    /// The files for this version and its helpers.
    ///
    /// # Errors
    ///
    /// If it has TypeScript that cannot just be blanked out.
    pub fn new(version: &Version, helpers: &[Helper]) -> Result<Self> {
        let (code, has_types) = (&version.code, version.language == Language::TypeScript);
        let mut left_out = demo::statements(version);
        if has_types {
            if code.nodes().any(makes_code) {
                return Err(Error::NeedsTypeScriptCompiler);
            }
            left_out.extend(code.nodes().filter_map(type_syntax));
        }
        left_out
            .extend(code.items().into_iter().filter(|&item| is_unused_import(code, item)).map(Node::range));
        let is_module =
            code.items().iter().any(|item| matches!(item.rule(), "import_statement" | "export_statement"));
        let mut text = blanked(code.text(), left_out);
        if is_module && code.mentions("require") && !code.defines("require") && !text.starts_with("#!") {
            text.insert_str(0, REQUIRE);
        }
        let source = if is_module { "solution.mjs" } else { "solution.cjs" };
        let calling =
            |function| Ok(File::new(source, format!("{text};coinrowServe({});\n", call(version, function)?)));
        let calling = version.function.as_ref().map(calling);
        let mut files: Vec<_> = helpers.iter().map(Helper::file).collect();
        files.extend([
            File::new(source, text),
            File::new(HARNESS, include_str!("harness.cjs")),
            File::new(RECORDER, include_str!("recorder.cjs")),
            File::new(RESTARTS, include_str!("restarts.cjs")),
        ]);
        Ok(Self { files, source, calling, is_valid_typescript: has_types && !code.has_error() })
    }
}

fn makes_code(node: Node) -> bool {
    let is_parameter_property = matches!(node.rule(), "accessibility_modifier" | "readonly")
        && node.parent().is_some_and(|parent| parent.rule().ends_with("_parameter"));
    is_parameter_property || NOT_ERASABLE.contains(&node.rule())
}

fn type_syntax(node: Node) -> Option<Range<usize>> {
    match node.rule() {
        "as_expression" | "satisfies_expression" | "non_null_expression" => {
            Some(node.tokens().first()?.end()..node.end())
        }
        "?" | "!" => {
            let marked = ["optional_parameter", "public_field_definition", "variable_declarator"];
            marked.contains(&node.parent()?.rule()).then(|| node.range())
        }
        "export_statement" => type_syntax(node.field("declaration")?).map(|_| node.range()),
        rule => TYPES.contains(&rule).then(|| node.range()),
    }
}

/// The function as one of a case's values. As on the sites, each call gets a new object.
fn call(version: &Version, function: &Function) -> Result<String> {
    let names: Vec<_> =
        version.arguments(&function.parameters)?.iter().map(|argument| argument.name()).collect();
    let receiver = match function.owner() {
        Some(class) if function.header.contains("static ") => format!("{class}."),
        Some(class) => format!("new {class}()."),
        // A method of a plain object, as in `module.exports = { … }`.
        None if !version.code.defines(&function.name) && version.code.mentions("exports") => {
            "module.exports.".into()
        }
        None => String::new(),
    };
    Ok(format!("({{ {0} }}) => {receiver}{1}({0})", names.join(", "), function.name))
}

fn is_unused_import(code: &Outline, item: Node) -> bool {
    let is_plain_require = |declarator: Node| {
        declarator.field_text("value").is_some_and(|value| value.starts_with("require("))
            && declarator.descendants().filter(|node| node.rule() == "arguments").count() == 1
    };
    let bound = match (item.rule(), &item.parts()[..]) {
        ("import_statement", [clause, ..]) if clause.rule() == "import_clause" => Some(*clause),
        (_, [only]) if is_plain_require(*only) => only.field("name"),
        _ => None,
    };
    bound.is_some_and(|bound| bound.names().all(|name| !code.mentions_outside(item, name)))
}
