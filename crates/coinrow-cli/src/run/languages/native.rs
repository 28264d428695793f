//! C and C++: built with the compiler's sanitizer, and again without it to confirm a fault.

use std::ffi::OsString;
use std::path::{Component, Path};
use std::time::Duration;

use anyhow::{Result, bail};
use coinrow_judge::Exit;

use crate::run::build::{Build, Built, Launch, command, line_with};
use crate::run::entry::Argument;
use crate::run::helpers::Helper;
use crate::run::outline::Function;
use crate::run::process::Job;
use crate::run::tools::{Need, Tool};

const CPP_HARNESS: &str = include_str!("../../../../coinrow-code/src/languages/native/harness.hpp");
const C_HARNESS: &str = include_str!("../../../../coinrow-code/src/languages/native/harness.h");
const RECORDER: &str = include_str!("../../../../coinrow-code/src/languages/native/recorder.hpp");
const RESTARTS: &str = include_str!("../../../../coinrow-code/src/languages/native/restarts.c");
/// For compilers that lack GCC's `<bits/stdc++.h>`.
const EVERYTHING: &str = include_str!("../../../../coinrow-code/src/languages/native/stdc++.h");
/// Stands in for a library that is included and not used.
const ABSENT: &str = include_str!("../../../../coinrow-code/src/languages/native/absent.hpp");

const FLAGS: &str = "-fwrapv -pthread -DONLINE_JUDGE -Wreturn-type -idirafter include";
const SANITIZER: &str = "-O1 -g1 -fsanitize=address,bounds,return -fno-sanitize-recover=all";
/// Without any optimising, a `static const` member that is passed to the recorder would not link.
const RECORDED: &str = "-Og -include coinrow_recorder.hpp -o plain";
/// Only bad accesses count: not leaks, nor `delete` for `delete[]`.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[(
    "ASAN_OPTIONS",
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:\
     max_malloc_fill_size=0:replace_intrin=1:handle_abort=1:print_legend=0:hard_rss_limit_mb=6144",
)];
const WARNINGS_SHOWN: [&str; 4] = ["-Wreturn-type", "-Woverflow", "-Warray-bounds", "-Waggressive-loop"];
const COMPILERS_FAULT: [&str; 4] =
    ["sorry, unimplemented", "internal compiler error", "No such file or directory", "file not found"];

struct Dialect {
    compilers: Need,
    source: &'static str,
    main: &'static str,
    flags: &'static str,
    /// What the sites put before the code.
    prelude: &'static str,
    /// The judges' usual one first. An old file may clash with names that newer ones add.
    standards: &'static [&'static str],
    /// For a compiler that does not know the first.
    older_standard: &'static str,
}

const CPP: Dialect = Dialect {
    compilers: Need {
        names: &["g++", "clang++", "c++"],
        probe: &["-dumpversion"],
        oldest: [4, 0],
        what: "a C++ compiler",
    },
    source: "submitted.cpp",
    main: "coinrow_main.cpp",
    flags: "-fpermissive -fno-access-control -Wno-narrowing -D_GLIBCXX_ASSERTIONS",
    prelude: "#include <bits/stdc++.h>\nusing namespace std;\n",
    standards: &["gnu++2a", "gnu++14", "gnu++2b"],
    older_standard: "gnu++17",
};
const C: Dialect = Dialect {
    compilers: Need {
        names: &["gcc", "clang", "cc"],
        probe: &["-dumpversion"],
        oldest: [4, 0],
        what: "a C compiler",
    },
    source: "submitted.c",
    main: "coinrow_main.c",
    flags: "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=incompatible-pointer-types -lm",
    prelude: "#include <assert.h>\n#include <limits.h>\n#include <math.h>\n#include <stdbool.h>\n#include <stdint.h>\n\
              #include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n",
    standards: &["gnu11", "gnu2x"],
    older_standard: "gnu99",
};

pub(super) fn build_cpp(build: &Build) -> Result<Built> {
    let main = build.function.map(|function| {
        let call = format!("{}{}(coinrow_arguments...)", receiver(function), function.name);
        let serve = format!("coinrow_harness::serve<coinrow_harness::{}>", build.argument_kind());
        format!(
            "{CPP_HARNESS}{}#define main coinrow_users_main\n#include \"submitted.cpp\"\n;\n#undef main\n#undef int\n\
             int main() {{ return {serve}([](auto&&... coinrow_arguments) -> decltype({call}) {{ return {call}; }}); }}\n",
            missing_class(build, function)
        )
    });
    CPP.build(build, main)
}

pub(super) fn build_c(build: &Build) -> Result<Built> {
    let as_c = build
        .function
        .map(|function| c_main(build, function))
        .transpose()
        .and_then(|main| C.build(build, main));
    match as_c {
        Ok(Built::Ready(_)) => as_c,
        // It may be C++ under the wrong name.
        _ => build_cpp(build).ok().filter(|built| matches!(built, Built::Ready(_))).map_or(as_c, Ok),
    }
}

fn c_main(build: &Build, function: &Function) -> Result<String> {
    let arguments = build.arguments(&function.parameters)?;
    let row = arguments.iter().zip(&function.parameters).find(|each| *each.0 == Argument::Row);
    let element = match row.map_or("", |each| each.1) {
        written if written.contains("long long") => "long long",
        written if written.contains("int64_t") => "int64_t",
        written if written.contains("long") => "long",
        _ => "int",
    };
    let names: Vec<_> = arguments.iter().map(|argument| format!("coinrow_{}", argument.name())).collect();
    Ok(format!(
        "#define main coinrow_users_main\n#include \"submitted.c\"\n#undef main\n#undef int\n\
         #define COINROW_ELEMENT {element}\n#define COINROW_CALL {}({})\n{C_HARNESS}",
        function.name,
        names.join(", ")
    ))
}

/// What goes before the function's name: a new object of its class, or its namespace.
fn receiver(function: &Function) -> String {
    let path =
        function.owners.iter().chain(&function.qualifier).map(String::as_str).collect::<Vec<_>>().join("::");
    match function.is_in_class || function.qualifier.is_some() {
        true => format!("coinrow_harness::fresh<struct {path}>()->"),
        false => format!("{path}::"),
    }
}

/// InterviewBit declares the class, and shows only the method.
fn missing_class(build: &Build, function: &Function) -> String {
    match function.qualifier.as_ref().filter(|class| !build.code.defines(class)) {
        Some(class) => {
            format!("struct {class} {{ {}; }};\n", function.header.replacen(&format!("{class}::"), "", 1))
        }
        None => String::new(),
    }
}

/// The file to link in so that a whole program can be restarted, or nothing.
fn restarts_object(build: &Build, compiler: &Tool) -> Result<&'static str> {
    build.write("coinrow_restarts.c", RESTARTS)?;
    let compile = command(&compiler.path, "-x c -c coinrow_restarts.c");
    Ok(if build.may_restart() && build.compile(&compile)?.is_ok() { "coinrow_restarts.o" } else { "" })
}

impl Dialect {
    /// Tries each compiler and standard. `main` is the file that calls the function, if there is one.
    fn build(&self, build: &Build, main: Option<String>) -> Result<Built> {
        build.write_helpers()?;
        build.write("include/bits/stdc++.h", EVERYTHING)?;
        build.write("coinrow_prelude.h", self.prelude)?;
        build.write(self.probe(), "int main(void) { return 0; }\n")?;
        build.write(self.source, &build.code.text)?;
        build.write("coinrow_recorder.hpp", RECORDER)?;
        main.as_ref().map(|main| build.write(self.main, main)).transpose()?;
        let file = if main.is_some() { self.main } else { self.source };
        let absent = stand_in_for_libraries(build)?;
        // A file with includes of its own may clash with the sites' prelude.
        let preludes: &[&str] = match build.code.all("preproc_include").next() {
            Some(_) => &["", "-include coinrow_prelude.h"],
            None => &["-include coinrow_prelude.h"],
        };

        let (mut complaints, mut attempt) = (Vec::new(), 0);
        for compiler in self.compilers.all(build.directory) {
            let has_sanitizer = !build.is_recorded() && self.has_sanitizer(build, &compiler)?;
            // The plain build lacks it, so that a fault is confirmed on the code alone.
            let restarts =
                if has_sanitizer || build.is_recorded() { restarts_object(build, &compiler)? } else { "" };
            for standard in self.standards_of(build, &compiler)? {
                let mut last_complaint = None;
                for prelude in preludes {
                    attempt += 1;
                    if build.attempt.is_some_and(|original| original != attempt) {
                        continue;
                    }
                    let compile = |options: &str| {
                        self.command(build, &compiler, &format!("-std={standard} {prelude} {file} {options}"))
                    };
                    let plain = compile(&if build.is_recorded() {
                        format!("{restarts} {RECORDED}")
                    } else {
                        "-O2 -o plain".into()
                    });
                    let checked =
                        has_sanitizer.then(|| compile(&format!("{restarts} {SANITIZER} -o checked")));
                    match build.compile(checked.as_ref().unwrap_or(&plain))? {
                        Ok(said) => {
                            let launch = self.launch(build, checked.map(|_| plain), &said);
                            let restarts = (!restarts.is_empty()).then(|| launch.command.clone());
                            return Ok(Launch { restarts, attempt, ..launch }.into());
                        }
                        Err(complaint) => last_complaint = Some(complaint),
                    }
                }
                complaints.extend(last_complaint);
            }
        }
        self.rejection(build, &complaints, absent)
    }

    fn command(&self, build: &Build, compiler: &Tool, options: &str) -> Vec<OsString> {
        let mut words = command(&compiler.path, &format!("{options} {FLAGS} {}", self.flags));
        let is_included = |helper: &&Helper| {
            let written = format!("{}\"", helper.name.display());
            build
                .helpers
                .iter()
                .map(|each| &each.code)
                .chain([build.code])
                .any(|code| code.text.contains(&written))
        };
        let linked = build.helpers.iter().filter(|helper| !is_included(helper));
        words.extend(linked.map(|helper| Path::new(".").join(&helper.name).into()));
        words.extend(["-iquote".into(), build.home.into()]);
        words.extend(cfg!(target_os = "macos").then(|| "-Wl,-stack_size,0x20000000".into()));
        words.extend(cfg!(windows).then(|| "-Wl,--stack,536870912".into()));
        words
    }

    /// Those that the compiler knows, so that its refusal of one cannot hide the user's error.
    fn standards_of(&self, build: &Build, compiler: &Tool) -> Result<Vec<&'static str>> {
        let mut known = Vec::new();
        for (index, &standard) in self.standards.iter().enumerate() {
            let probe = command(&compiler.path, &format!("-std={standard} -fsyntax-only {}", self.probe()));
            let is_known = build.compile(&probe)?.is_ok();
            known.extend(is_known.then_some(standard).or((index == 0).then_some(self.older_standard)));
        }
        Ok(known)
    }

    /// The file of an empty program.
    fn probe(&self) -> String {
        format!("coinrow_probe_{}", self.source)
    }

    /// Some compilers lack its library, and some systems cannot start it.
    fn has_sanitizer(&self, build: &Build, compiler: &Tool) -> Result<bool> {
        let file = self.probe();
        let builds =
            build.compile(&command(&compiler.path, &format!("{SANITIZER} {file} -o probe")))?.is_ok();
        let probe = build.executable("probe");
        let mut job = Job::new(&probe, build.directory, Duration::from_secs(10));
        (job.environment, job.native_stack) = (SANITIZER_OPTIONS, true);
        Ok(builds && matches!(job.run()?.exit, Exit::Done))
    }

    /// `build_plain` is there if the code was built with the sanitizer.
    fn launch(&self, build: &Build, build_plain: Option<Vec<OsString>>, said: &str) -> Launch {
        let is_telling = |line: &&str| {
            line.starts_with(self.source) && WARNINGS_SHOWN.iter().any(|name| line.contains(name))
        };
        let warnings = said
            .lines()
            .filter(is_telling)
            .take(3)
            .map(|line| format!("the compiler says: {line}"))
            .collect();
        let launch = |name| Launch {
            command: build.executable(name),
            source: self.source,
            native_stack: true,
            ..Launch::default()
        };
        let plain = Launch { bounded_memory: true, ..launch("plain") };
        match build_plain {
            Some(compile) => Launch {
                environment: SANITIZER_OPTIONS,
                plain: Some((compile, Box::new(plain))),
                warnings,
                ..launch("checked")
            },
            None => {
                let caveat = "out-of-bounds access was not checked, since this compiler has no address sanitizer that works here";
                Launch { warnings, caveats: vec![caveat.into()], ..plain }
            }
        }
    }

    /// A compile error, unless the tools may be at fault.
    fn rejection(&self, build: &Build, complaints: &[String], absent: Option<&str>) -> Result<Built> {
        let Some(complaint) = complaints.first() else { return self.compilers.missing() };
        let first_error = line_with(complaint, &["error", "sorry"]).unwrap_or_default();
        let first_error = first_error
            .strip_prefix(self.source)
            .map_or(first_error.into(), |rest| format!("line {}", &rest[1..]));
        if let Some(header) = absent {
            bail!(
                "it includes {header}, which your compiler lacks, and does not compile without it ({first_error}); install that library"
            );
        }
        if line_with(complaint, &COMPILERS_FAULT).is_some() {
            bail!(
                "your compiler cannot build this ({first_error}); install a newer one or clang++, and any library that it names"
            );
        }
        let has_explicit_this = build.code.all("(").any(|open| {
            build.code.text[open.end_byte()..]
                .trim_start()
                .strip_prefix("this ")
                .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        });
        if has_explicit_this
            && complaints
                .iter()
                .all(|each| line_with(each, &["before 'this'", "expected parameter declarator"]).is_some())
        {
            bail!(
                "it has a `this` parameter from C++23, which your compiler lacks; install GCC 14 or Clang 18"
            );
        }
        let blames_code =
            complaint.lines().any(|line| line.starts_with(self.source) && line.contains("error"));
        if !blames_code && line_with(complaint, &["coinrow cannot call", "coinrow_answer"]).is_some() {
            return Err(build.cannot_call());
        }
        // Warnings come with their excerpts, and would push the error out of sight.
        let is_before = |line: &&str| !line.contains("error") && !line.contains("undefined reference");
        let complaint = complaint.lines().skip_while(is_before).collect::<Vec<_>>().join("\n");
        Ok(Built::Rejected { complaint, source: self.source })
    }
}

/// Templates include a site's library, or a header of the author's, that most solutions never use.
/// The compiler takes these stand-ins only if it finds no real one. Gives the first such header.
fn stand_in_for_libraries<'b>(build: &'b Build) -> Result<Option<&'b str>> {
    let mut first = None;
    for written in build.code.all("preproc_include").filter_map(|include| build.code.field(include, "path")) {
        let header = written.trim_matches(['<', '>', '"']);
        let is_own = written.starts_with('"')
            && ![build.home, build.directory].iter().any(|folder| folder.join(header).exists())
            && !header.starts_with("bits/");
        let stays_inside = Path::new(header).components().all(|part| matches!(part, Component::Normal(_)));
        let is_library = header.starts_with("atcoder/") || header.starts_with("boost/");
        if stays_inside && !header.is_empty() && (is_own || is_library) {
            build.write(format!("include/{header}"), ABSENT)?;
            first.get_or_insert(written);
        }
    }
    Ok(first)
}
