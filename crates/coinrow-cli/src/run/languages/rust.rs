//! Rust: a `main` that calls the function is put after the code.

use anyhow::{Result, bail};

use crate::run::build::{Build, Built, Launch, command, line_with};
use crate::run::entry::Argument;
use crate::run::outline::{Function, blanked};
use crate::run::tools::Need;

const HARNESS: &str = include_str!("../../../../coinrow-code/src/languages/rust/harness.rs");
const SOURCE: &str = "solution.rs";
const RUSTC: Need =
    Need { names: &["rustc"], probe: &["--version"], oldest: [1, 56], what: "Rust 1.56 or later" };
const EDITIONS: [&str; 3] = ["2021", "2024", "2015"];
const OWN_ROOTS: [&str; 3] = ["std", "core", "alloc"];
const GIVE_COMMAND: &str = "build it with cargo, and give the program after --";

pub(super) fn build(build: &Build) -> Result<Built> {
    let (rustc, code) = (RUSTC.first(build.directory)?, build.code);
    // Only the standard library is here, and templates name crates that most solutions never use.
    // A collection of solutions declares its `Solution` in another file.
    let is_foreign = |root: &str| root == "Solution" || !OWN_ROOTS.contains(&root) && !code.defines(root);
    let foreign: Vec<_> = code
        .items()
        .into_iter()
        .filter(|item| matches!(item.kind(), "use_declaration" | "extern_crate_declaration"))
        .filter(|&item| code.names_in(item).next().is_some_and(is_foreign))
        .collect();
    let mut left_out: Vec<_> = foreign.iter().map(|item| item.byte_range()).collect();
    let mut appended = String::new();
    if let Some(function) = build.function {
        build.write("coinrow_harness.rs", HARNESS)?;
        let is_main = |function: &Function| function.name == "main" && function.owners.is_empty();
        left_out.extend(code.functions().into_iter().filter(is_main).map(|main| main.range));
        appended = main_for(build, function)?;
    }
    build.write(SOURCE, &(blanked(&code.text, left_out) + &appended))?;

    let mut complaints = Vec::new();
    for edition in EDITIONS {
        let compile =
            format!("--edition {edition} -C opt-level=2 --cap-lints allow --error-format short {SOURCE}");
        match build.compile(&command(&rustc.path, &compile))? {
            Err(complaint) => complaints.push(complaint),
            Ok(_) => {
                let (command, environment) = (build.executable("solution"), &[("RUST_BACKTRACE", "0")]);
                let launch = Launch { command, environment, source: SOURCE, ..Launch::default() };
                return Ok(Launch { native_stack: true, bounded_memory: true, ..launch }.into());
            }
        }
    }
    let complaint = complaints.swap_remove(0);
    let is_on_line = |line: &str, after: usize| {
        line.split(':').nth(1).and_then(|number| number.parse::<usize>().ok()).map(|number| number > after)
    };
    let mut in_our_main = complaint.lines().filter_map(|line| is_on_line(line, code.text.lines().count()));
    if let Some(item) = foreign.iter().find(|&&item| code.names_in(item).next() != Some("Solution")) {
        bail!("it does not compile without the crate in `{}`; {GIVE_COMMAND}", code.of(*item));
    } else if let Some(line) =
        line_with(&complaint, &["E0658", "E0433]: failed to resolve: use of un", "linker `"])
            .filter(|line| !line.contains("type"))
    {
        bail!("your Rust lacks something that it needs ({line}); update it, or {GIVE_COMMAND}");
    } else if !code.has_error() && in_our_main.next() == Some(true) {
        return Err(build.cannot_call());
    }
    Ok(Built::Rejected { complaint, source: SOURCE })
}

fn main_for(build: &Build, function: &Function) -> Result<String> {
    let has_self = function.parameters.first().is_some_and(|first| first.ends_with("self"));
    let parameters = &function.parameters[usize::from(has_self)..];
    let argument = |(argument, written): (Argument, &String)| match argument {
        Argument::Row if written.contains('&') => "&mut coinrow_harness::row(values)",
        Argument::Row => "coinrow_harness::row(values)",
        Argument::Length => "coinrow_harness::number(values.len() as i64)",
        Argument::Count => "coinrow_harness::number(values[0])",
        Argument::Signs if written.contains('&') => "&coinrow_harness::signs(values)",
        Argument::Signs => "coinrow_harness::signs(values)",
    };
    let arguments: Vec<_> = build.arguments(parameters)?.into_iter().zip(parameters).map(argument).collect();
    let path = function.owners.join("::");
    let receiver = match has_self {
        true => format!("({path} {{}})."),
        false if path.is_empty() => String::new(),
        false => format!("{path}::"),
    };
    let code = build.code;
    let has_struct = code.all("struct_item").any(|item| code.declared(item) == Some("Solution"));
    Ok(format!(
        "{} mod coinrow_harness; fn main() {{ coinrow_harness::serve(|values| {receiver}{}({}).to_string()) }}\n",
        if code.mentions("Solution") && !has_struct { "pub struct Solution;" } else { "" },
        function.name,
        arguments.join(", ")
    ))
}
