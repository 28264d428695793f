//! C++: the harness is compiled together with the user's file.

use std::ffi::OsString;

use super::source::SourceFile;
use super::{Build, Built, Launch, REFUSAL, find_tool};

const HARNESS: &str = include_str!("harness/harness.hpp");
/// For compilers that lack GCC's `<bits/stdc++.h>`.
const EVERYTHING: &str = include_str!("harness/stdc++.h");
const PRELUDE: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";
const FLAGS: &str = "-O2 -w -fwrapv -fpermissive -fno-access-control -pthread -DONLINE_JUDGE -D_GLIBCXX_ASSERTIONS -idirafter include -o solution main.cpp";

pub(super) fn build(build: &Build) -> Built {
    let compiler = find_tool(&["g++", "clang++", "c++"], "a C++ compiler")?;
    build.write("include/bits/stdc++.h", EVERYTHING)?;
    build.write("solution.cpp", &format!("{}\n;\n", build.source.text))?;
    let body = match build.function {
        None => "#include \"solution.cpp\"\n".into(),
        Some(function) => {
            let call = format!("{}{function}(coinrow_arguments...)", receiver(build.source, function));
            let serve = format!("coinrow_harness::serve<coinrow_harness::{}>", build.argument_kind());
            format!(
                "{HARNESS}#define main coinrow_users_main\n#include \"solution.cpp\"\n#undef main\n#undef int\n\
                 int main() {{ return {serve}([](auto&&... coinrow_arguments) -> decltype({call}) {{ return {call}; }}); }}\n"
            )
        }
    };

    // A file with includes of its own may clash with the sites' prelude, and an old one with
    // the names that newer standards add.
    let attempts: &[_] = match build.source.mentions("include") {
        true => &[("", "20"), (PRELUDE, "20"), ("", "14")],
        false => &[(PRELUDE, "20"), (PRELUDE, "14")],
    };
    let mut complaints = Vec::new();
    for (prelude, standard) in attempts {
        build.write("main.cpp", &format!("{prelude}{body}"))?;
        let mut command = vec![compiler.clone().into(), OsString::from(format!("-std=gnu++{standard}"))];
        command.extend(FLAGS.split(' ').map(OsString::from));
        command.extend(cfg!(target_os = "macos").then(|| "-Wl,-stack_size,0x20000000".into()));
        command.extend(cfg!(windows).then(|| "-Wl,--stack,536870912".into()));
        match build.compile(&command)? {
            Some(complaint) => complaints.push((prelude.is_empty(), complaint)),
            None => {
                return Ok(Ok(Launch {
                    native_stack: true,
                    bounded_memory: true,
                    ..Launch::new([build.directory.join("solution")], [3, 10])
                }));
            }
        }
    }
    let complaint = complaints.into_iter().min_by_key(|complaint| complaint.0).unwrap_or_default().1;
    if complaint.contains("coinrow cannot call")
        && !complaint.lines().any(|line| line.starts_with("solution.cpp") && line.contains("error"))
    {
        let wanted = if build.takes_row { "a vector of int, or an array and its length" } else { "one int" };
        build.write(
            REFUSAL,
            &format!(
                "{} cannot be called with this problem's input; make it take {wanted}",
                build.function.unwrap_or_default()
            ),
        )?;
    }
    Ok(Err(complaint
        .lines()
        .filter(|line| !line.starts_with("In file included from main.cpp"))
        .collect::<Vec<_>>()
        .join("\n")))
}

/// What goes before the function's name: a new object of its class, or its namespace.
fn receiver(source: &SourceFile, function: &str) -> String {
    let tokens: Vec<_> = source.tokens().into_iter().map(|token| token.1).collect();
    // For each open brace: its keyword and name, if it opens a class or a namespace.
    let (mut scopes, mut declared) = (Vec::new(), None);
    let mut receivers = Vec::new();
    for (index, pair) in tokens.windows(2).enumerate() {
        match *pair {
            [keyword @ ("class" | "struct" | "namespace"), name] => declared = Some((keyword, name)),
            ["{", _] => scopes.push(declared.take()),
            ["}", _] => drop(scopes.pop()),
            [name, "("]
                if name == function && index > 0 && !(scopes.is_empty() && tokens[index - 1] == ":") =>
            {
                receivers.extend(scopes.iter().copied().collect::<Option<Vec<_>>>());
            }
            [";" | "(", _] => declared = None,
            _ => {}
        }
    }
    let in_solution =
        receivers.iter().find(|scopes| scopes.last().is_some_and(|scope| scope.1 == "Solution"));
    let scopes = in_solution.or(receivers.first()).cloned().unwrap_or_default();
    let path = scopes.iter().map(|scope| scope.1).filter(|name| *name != "{").collect::<Vec<_>>().join("::");
    match scopes.last() {
        Some(("class" | "struct", _)) => format!("coinrow_harness::fresh<struct {path}>()->"),
        _ => format!("{path}::"),
    }
}
