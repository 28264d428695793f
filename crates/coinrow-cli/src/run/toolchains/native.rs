//! C and C++: built with the compiler's sanitizer, and again without it to confirm a fault.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use coinrow_code::Purpose;
use coinrow_code::languages::CANNOT_CALL;
use coinrow_code::languages::native::{FEW_HEADERS, PRELUDE, Project, RECORDER, RESTARTS};
use coinrow_judge::Exit;

use super::{Build, Compiled, Made, Recipe, line_with};
use crate::run::confinement::Kit;
use crate::run::process::Job;
use crate::run::program::Launch;
use crate::run::tools::{Need, Tool};
use crate::words::tools as words;

const PROBES: &[&[&str]] = &[&["-dumpversion"], &["-print-file-name=include"]];
/// A variable that was never set then holds the same nonsense in every run. GCC has this from 12, and Clang from 8.
const FILL_UNSET: &str = "-ftrivial-auto-var-init=pattern";
const FLAGS: &str = "-fwrapv -pthread -DONLINE_JUDGE -Wreturn-type -Wuninitialized -idirafter include";
const SANITIZER: &str = "-O1 -g1 -fsanitize=address,bounds,return -fno-sanitize-recover=all";
/// Without any optimising, a `static const` member that is passed to the recorder would not link.
const COPY: &str = "-Og -w";
/// An edit that reads past an array must fail, and not pass by what lies there. This needs no library.
const TRAP_BOUNDS: &str = "-fsanitize=bounds -fsanitize-undefined-trap-on-error";
/// Only bad accesses count: not leaks, nor `delete` for `delete[]`.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[(
    "ASAN_OPTIONS",
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:\
     max_malloc_fill_size=0:replace_intrin=1:handle_abort=1:print_legend=0:hard_rss_limit_mb=6144",
)];
const WARNINGS_SHOWN: [&str; 5] =
    ["-Wreturn-type", "uninitialized]", "-Woverflow", "-Warray-bounds", "-Waggressive-loop"];
const COMPILERS_FAULT: [&str; 4] =
    ["sorry, unimplemented", "internal compiler error", "No such file or directory", "file not found"];
/// How GCC and Clang say that they do not know a name.
#[rustfmt::skip]
const LACKS_HEADER: [&str; 8] = [
    "not declared", "not been declared", "not a member", "does not name", "incomplete type", "undeclared", " named '",
    "unknown type",
];
/// Parts of the C++ library that came with GCC 13 or later.
#[rustfmt::skip]
const NEWER: [&str; 14] = [
    "format", "format_to", "print", "println", "to", "zip", "enumerate", "adjacent", "pairwise", "slide", "fold_left",
    "generator", "flat_map", "flat_set",
];

struct Dialect {
    compilers: Need,
    /// The file of an empty program.
    probe: &'static str,
    flags: &'static str,
    /// The judges' usual one first. An old file may clash with names that newer ones add.
    standards: &'static [&'static str],
    /// For a compiler that does not know the first.
    older_standard: &'static str,
}

const CPP: Dialect = Dialect {
    compilers: Need {
        names: &["g++", "clang++", "c++"],
        probes: PROBES,
        locate,
        oldest: [4, 0],
        what: words::a_cpp_compiler,
    },
    probe: "coinrow_probe.cpp",
    flags: "-fpermissive -fno-access-control -Wno-narrowing -D_GLIBCXX_ASSERTIONS",
    standards: &["gnu++2a", "gnu++14", "gnu++2b"],
    older_standard: "gnu++17",
};
const C: Dialect = Dialect {
    compilers: Need {
        names: &["gcc", "clang", "cc"],
        probes: PROBES,
        locate,
        oldest: [4, 0],
        what: words::a_c_compiler,
    },
    probe: "coinrow_probe.c",
    // What old C allows, and new compilers refuse: the first is for GCC, and the rest for Clang.
    flags: "-fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=return-type \
        -Wno-error=incompatible-pointer-types -Wno-error=int-conversion -lm",
    standards: &["gnu11", "gnu2x"],
    older_standard: "gnu99",
};

pub(super) fn build_cpp(build: &Build) -> Result<Compiled> {
    Native { build, dialect: &CPP, project: Project::cpp(build.version, build.helpers) }.compile()
}

pub(super) fn build_c(build: &Build) -> Result<Compiled> {
    let as_c = match Project::c(build.version, build.helpers) {
        Ok(project) => Native { build, dialect: &C, project }.compile(),
        Err(error) => Err(error.into()),
    };
    if !matches!(as_c, Ok(Compiled::Ready(_)))
        // It may be C++ under the wrong name.
        && let as_cpp @ Ok(Compiled::Ready(_)) = build_cpp(build)
    {
        return as_cpp;
    }
    as_c
}

struct Native<'n> {
    build: &'n Build<'n>,
    dialect: &'n Dialect,
    project: Project,
}

impl Native<'_> {
    /// Tries each compiler and standard.
    fn compile(&self) -> Result<Compiled> {
        let folder = self.build.folder;
        folder.write_all(&self.project.files)?;
        if let Some(recipe) = &self.build.recipe {
            let made = if self.build.version.is_recorded() {
                self.recorded(recipe.clone())
            } else {
                self.attempt(recipe.clone())
            }?;
            let rejected = |complaint| Compiled::Rejected {
                complaint,
                source: self.project.source,
                compiler: recipe.tool.clone(),
            };
            return Ok(made.map_or_else(rejected, Into::into));
        }
        folder.write(self.dialect.probe, "int main(void) { return 0; }\n")?;
        let with_prelude = format!("-include {PRELUDE}");
        let preludes = if self.project.has_includes { &["", &with_prelude][..] } else { &[&*with_prelude] };
        let mut complaints = Vec::new();
        for tool in self.dialect.compilers.all(folder) {
            let has_sanitizer = self.has_sanitizer(&tool)?;
            let fill = if self.knows(&tool, FILL_UNSET)? { FILL_UNSET } else { "" };
            for index in 0..self.dialect.standards.len() {
                let Some(standard) = self.known_standard(&tool, index)? else { continue };
                let mut last_complaint = None;
                for prelude in preludes {
                    let recipe = Recipe {
                        tool: tool.clone(),
                        options: format!("-std={standard} {fill} {prelude}"),
                        has_sanitizer,
                        compiled: Vec::new(),
                    };
                    match self.attempt(recipe)? {
                        Ok(made) => return Ok(made.into()),
                        // No other way of building would be allowed more.
                        Err(complaint) if folder.has_denied(&complaint) => {
                            return self.rejection(&[(tool, complaint)]);
                        }
                        Err(complaint) => last_complaint = Some((tool.clone(), complaint)),
                    }
                }
                complaints.extend(last_complaint);
            }
        }
        self.rejection(&complaints)
    }

    /// The inner error is the compiler's complaint.
    fn attempt(&self, recipe: Recipe) -> Result<Result<Made, String>> {
        let (compile_plain, plain) = (self.command(&recipe, "-O2 -o plain"), self.launch("plain"));
        let (compile, launch, caveats) = if recipe.has_sanitizer {
            // The plain build has no restarts, so that a fault is confirmed on the code alone.
            let restarts = self.restarts_object(&recipe.tool)?;
            let launch = Launch {
                restarts: restarts.map(|_| self.build.folder.executable("checked")),
                environment: SANITIZER_OPTIONS,
                bounded_memory: false,
                plain: Some((vec![with_few_headers(&compile_plain), compile_plain], Box::new(plain))),
                ..self.launch("checked")
            };
            let options = format!("{} {SANITIZER} -o checked", restarts.unwrap_or_default());
            (self.command(&recipe, &options), launch, Vec::new())
        } else {
            (compile_plain, plain, vec![words::no_sanitizer()])
        };
        let is_telling = |line: &&str| {
            line.starts_with(self.project.source) && WARNINGS_SHOWN.iter().any(|name| line.contains(name))
        };
        Ok(self.build.folder.compile(&compile)?.map(|said| {
            let warnings = said.lines().filter(is_telling).take(3).map(words::compiler_warns).collect();
            Made { launch, recipe, doubts: Vec::new(), warnings, caveats }
        }))
    }

    fn recorded(&self, recipe: Recipe) -> Result<Result<Made, String>> {
        let (restarts, traps) = match self.build.version.purpose {
            Purpose::Switched => (self.restarts_object(&recipe.tool)?, TRAP_BOUNDS),
            _ => (None, ""),
        };
        let options = format!("{} {COPY} {traps} -include {RECORDER} -o copy", restarts.unwrap_or_default());
        let compile = self.command(&recipe, &options);
        let mut said = self.build.folder.compile(&with_few_headers(&compile))?;
        if said.as_ref().is_err_and(|complaint| line_with(complaint, &LACKS_HEADER).is_some()) {
            said = self.build.folder.compile(&compile)?;
        }
        if let Err(complaint) = said {
            return Ok(Err(complaint));
        }
        let launch = Launch {
            restarts: restarts.map(|_| self.build.folder.executable("copy")),
            ..self.launch("copy")
        };
        Ok(Ok(Made::new(launch, recipe.tool)))
    }

    fn command(&self, recipe: &Recipe, options: &str) -> Vec<OsString> {
        let mut words = recipe.tool.command(&recipe.options);
        words.extend(self.project.units.iter().map(Into::into));
        words.extend(
            [options, FLAGS, self.dialect.flags]
                .iter()
                .flat_map(|each| each.split_whitespace())
                .map(Into::into),
        );
        if !self.build.folder.is_confined() {
            words.extend(["-iquote".into(), self.build.home.into()]);
        }
        if cfg!(target_os = "macos") {
            words.push("-Wl,-stack_size,0x20000000".into());
        } else if cfg!(windows) {
            words.push("-Wl,--stack,536870912".into());
        }
        words
    }

    fn launch(&self, name: &str) -> Launch {
        let command = self.build.folder.executable(name);
        Launch {
            command,
            source: self.project.source,
            native_stack: true,
            bounded_memory: true,
            ..Launch::default()
        }
    }

    /// The file to link in so that the code can be restarted, if it is to be and this system has `fork`.
    fn restarts_object(&self, compiler: &Tool) -> Result<Option<&'static str>> {
        let compile = compiler.command(&format!("-x c -c {RESTARTS} -o restarts.o"));
        Ok((self.build.version.wants_restarts() && self.build.folder.compile(&compile)?.is_ok())
            .then_some("restarts.o"))
    }

    /// Only those that the compiler knows are tried, so that its refusal of one cannot hide the user's error.
    fn known_standard(&self, compiler: &Tool, index: usize) -> Result<Option<&'static str>> {
        let standard = self.dialect.standards[index];
        Ok(match self.knows(compiler, &format!("-std={standard}"))? {
            true => Some(standard),
            false if index == 0 => Some(self.dialect.older_standard),
            false => None,
        })
    }

    fn knows(&self, compiler: &Tool, option: &str) -> Result<bool> {
        let probe = compiler.command(&format!("{option} -fsyntax-only {}", self.dialect.probe));
        Ok(self.build.folder.compile(&probe)?.is_ok())
    }

    /// Some compilers lack its library, and some systems cannot start it.
    fn has_sanitizer(&self, compiler: &Tool) -> Result<bool> {
        let folder = self.build.folder;
        if folder
            .compile(&compiler.command(&format!("{SANITIZER} {} -o probe", self.dialect.probe)))?
            .is_err()
        {
            return Ok(false);
        }
        let probe = folder.executable("probe");
        let job = folder.job(&probe, Duration::from_secs(10));
        Ok(matches!(
            Job { environment: SANITIZER_OPTIONS, native_stack: true, ..job }.run()?.exit,
            Exit::Done
        ))
    }

    /// A compile error, unless the tools may be at fault.
    fn rejection(&self, complaints: &[(Tool, String)]) -> Result<Compiled> {
        let source = self.project.source;
        let (compiler, complaint) = complaints.first().ok_or_else(|| self.dialect.compilers.missing())?;
        let first_error = line_with(complaint, &["error", "sorry"]).unwrap_or_default();
        let first_error =
            first_error.strip_prefix(&format!("{source}:")).map_or(first_error.into(), words::error_at_line);
        let refuses_this = |(_, complaint): &(Tool, String)| {
            line_with(complaint, &["before 'this'", "expected parameter declarator"]).is_some()
        };
        let blames_code = complaint.lines().any(|line| line.starts_with(source) && line.contains("error"));
        if let Some(header) = &self.project.library {
            bail!(words::compiler_lacks_header(header, first_error));
        } else if line_with(complaint, &COMPILERS_FAULT).is_some() {
            bail!(words::compiler_cannot_build(first_error));
        } else if self.project.has_explicit_this && complaints.iter().all(refuses_this) {
            bail!(words::compiler_lacks_explicit_this());
        } else if let Some(name) =
            NEWER.into_iter().find(|name| complaints.iter().all(|each| lacks(&each.1, name)))
        {
            bail!(words::compiler_lacks_name(compiler.title(), name));
        } else if !blames_code && line_with(complaint, &[CANNOT_CALL, "coinrow_answer"]).is_some() {
            bail!(self.build.version.cannot_call());
        }
        // Warnings come with their excerpts, and would push the error out of sight.
        let is_before = |line: &&str| !line.contains("error") && !line.contains("undefined reference");
        Ok(Compiled::Rejected {
            complaint: complaint.lines().skip_while(is_before).collect::<Vec<_>>().join("\n"),
            source,
            compiler: compiler.clone(),
        })
    }
}

fn with_few_headers(compile: &[OsString]) -> Vec<OsString> {
    [compile, &["-I".into(), FEW_HEADERS.into()]].concat()
}

/// Whether the library lacks a name, as GCC or Clang says it. Of the bare names, only `format` is rarely a slip.
fn lacks(complaint: &str, name: &str) -> bool {
    let mut signs = vec![format!("'{name}' is not a member of 'std"), format!("'{name}' in namespace 'std")];
    if name == "format" {
        signs.extend([format!("'{name}' was not declared"), format!("undeclared identifier '{name}'")]);
    }
    signs.iter().any(|sign| complaint.contains(sign))
}

/// A wrapper such as ccache may be far from the compiler, which its headers lead to.
fn locate(said: &[&str], kit: &mut Kit) -> Option<PathBuf> {
    kit.add_installed(Path::new(said.get(1)?));
    None
}
