//! Rust: a `main` that calls the function is put after the code.

use super::Description;
use crate::call::Argument;
use crate::error::Result;
use crate::syntax::{Function, Grammar, Kind, Node, blanked};
use crate::version::{File, Version};

/// The file to compile.
pub const SOURCE: &str = "solution.rs";
const OWN_ROOTS: [&str; 3] = ["std", "core", "alloc"];

pub(super) static RUST: Description = Description {
    name: "Rust",
    labels: &["rs", "rust"],
    grammar: &Grammar { parser: tree_sitter_rust::LANGUAGE, kind },
    is_script: false,
    helpers: |_| Vec::new(),
    dialect: None,
};

fn kind(rule: &str) -> Kind {
    match rule {
        "function_item" => Kind::Function,
        "impl_item" => Kind::Class,
        "mod_item" => Kind::Module,
        "string_literal" => Kind::Text,
        _ => Kind::Other,
    }
}

/// A Rust solution, ready to compile.
pub struct Project {
    /// The code and its harness.
    pub files: Vec<File>,
    /// The use of another crate that was left out, in the hope that it is not needed.
    pub left_out: Option<String>,
    /// The line of our `main`, if the user's own code parses: an error there is in the call.
    pub call_line: Option<usize>,
}

impl Project {
    /// The files for this version.
    ///
    /// # Errors
    ///
    /// If its function does not take the problem's input.
    pub fn new(version: &Version) -> Result<Self> {
        let code = &version.code;
        // Only the standard library is here, and templates name crates that most solutions never use.
        // A collection of solutions declares its `Solution` in another file.
        let is_foreign = |root: &str| root == "Solution" || !OWN_ROOTS.contains(&root) && !code.defines(root);
        let mut foreign = code.items();
        foreign.retain(|item| {
            matches!(item.rule(), "use_declaration" | "extern_crate_declaration")
                && item.names().next().is_some_and(is_foreign)
        });
        let mut blanks: Vec<_> = foreign.iter().copied().map(Node::range).collect();
        let mut main = String::new();
        if let Some(function) = &version.function {
            let is_main = |function: &Function| function.name == "main" && function.owners.is_empty();
            blanks.extend(code.functions().into_iter().filter(is_main).map(|main| main.range));
            main = main_for(version, function)?;
        }
        let of_a_crate = foreign.iter().find(|item| item.names().next() != Some("Solution"));
        Ok(Self {
            files: vec![
                File::new(SOURCE, blanked(code.text(), blanks) + &main),
                File::new("coinrow_harness.rs", include_str!("harness.rs")),
            ],
            left_out: of_a_crate.map(|item| item.text().into()),
            call_line: (!code.has_error()).then(|| code.text().lines().count() + 1),
        })
    }
}

fn main_for(version: &Version, function: &Function) -> Result<String> {
    let has_self = function.parameters.first().is_some_and(|first| first.ends_with("self"));
    let parameters = if has_self { &function.parameters[1..] } else { &function.parameters[..] };
    let argument = |(argument, written): (Argument, &String)| match argument {
        Argument::Row if written.contains('&') => "&mut coinrow_harness::row(values)",
        Argument::Row => "coinrow_harness::row(values)",
        Argument::Length => "coinrow_harness::number(values.len() as i64)",
        Argument::Count => "coinrow_harness::number(values[0])",
        Argument::Signs if written.contains('&') => "&coinrow_harness::signs(values)",
        Argument::Signs => "coinrow_harness::signs(values)",
    };
    let arguments: Vec<_> =
        version.arguments(parameters)?.into_iter().zip(parameters).map(argument).collect();
    let receiver = match function.owners.join("::") {
        path if has_self => format!("({path} {{}})."),
        path if path.is_empty() => path,
        path => path + "::",
    };
    let code = &version.code;
    let has_struct = code.all("struct_item").any(|item| item.declared() == Some("Solution"));
    Ok(format!(
        "{} mod coinrow_harness; fn main() {{ coinrow_harness::serve(|values| {receiver}{}({}).to_string()) }}\n",
        if code.mentions("Solution") && !has_struct { "pub struct Solution;" } else { "" },
        function.name,
        arguments.join(", ")
    ))
}
