//! Java.

use anyhow::{Result, bail};
use coinrow_code::languages::CANNOT_CALL;
use coinrow_code::languages::java::{Project, SOURCE};

use super::{Build, Compiled, Made, line_with};
use crate::run::program::Launch;
use crate::run::tools::{Need, Tool};
use crate::words::tools as words;

const JAVAC: Need = Need {
    names: &["javac"],
    probe: &["-J-XX:-UsePerfData", "-version"],
    oldest: [1, 8],
    what: words::a_jdk,
};
const COMPILE: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en \
    -encoding UTF-8 -nowarn -proc:none -Xmaxerrs 1000 -cp classes -d classes";
// With reserved stack pages, the JVM takes gigabytes and many seconds to report an overflow.
const RUN: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -Xss512m -Xmx2g -XX:+UseSerialGC \
    -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -DONLINE_JUDGE=true -cp classes";
/// What a compiler says to code that needs the given Java, the newest first.
const NEWER: [(u32, &[&str]); 3] = [
    (
        21,
        &[
            "method getFirst()",
            "method getLast()",
            "method removeLast()",
            "method reversed()",
            "preview feature",
        ],
    ),
    (17, &["method toList()"]),
    (11, &["class var", "method of(", "method repeat("]),
];

pub(super) fn build(&Build { folder, version, helpers, .. }: &Build) -> Result<Compiled> {
    let compiler = JAVAC.first(folder)?;
    let project = Project::new(version, helpers);
    folder.write_all(&project.files)?;
    std::fs::create_dir(folder.join("classes"))?;
    let mut compile = compiler.command(COMPILE);
    compile.extend(project.files.iter().map(|file| file.name.clone().into()));
    if let Err(complaint) = folder.compile(&compile)? {
        if !version.is_copy() {
            rule_out_tools(&complaint, &compiler, &project)?;
        }
        return Ok(Compiled::Rejected { complaint: complaint.replace(&project.imports, ""), source: SOURCE });
    }

    // The `java` beside the compiler is sure to read its classes.
    let beside = compiler.path.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    let runtime = Tool { path: if beside.is_file() { beside } else { "java".into() }, ..compiler };
    // A copy's runs are short, so the optimising compiler would only slow their start.
    let options = if version.is_copy() { "-XX:TieredStopAtLevel=1" } else { "" };
    let start = |main: &str| runtime.command(&format!("{RUN} {options} {main}"));
    if project.has_harness
        && !version.is_copy()
        && let Err(complaint) = folder.compile(&start(&format!("{} find", project.start)))?
    {
        if complaint.contains(CANNOT_CALL) {
            bail!(version.cannot_call());
        }
        bail!(words::java_cannot_start(complaint.trim()));
    }
    let launch = Launch {
        command: start(&project.start),
        restarts: project.can_restart.then(|| start(&format!("CoinrowRestarts {}", project.start))),
        source: SOURCE,
        ..Launch::default()
    };
    Ok(Made::new(launch, runtime).into())
}

/// An error if the complaint may be the tools' doing.
fn rule_out_tools(complaint: &str, compiler: &Tool, project: &Project) -> Result<()> {
    for (needed, signs) in NEWER {
        if compiler.version[0] < needed
            && let Some(line) = line_with(complaint, signs)
        {
            bail!(words::java_too_old(line, needed));
        }
    }
    // The imports are all on the first line.
    if let Some(line) = line_with(complaint, &["does not exist"])
        && line.contains(&format!("{SOURCE}:1:"))
        && let Some((_, error)) = line.split_once("error: ")
    {
        bail!(words::java_lacks_library(error));
    }
    match &project.left_out {
        Some(import) if complaint.contains("cannot find symbol") => bail!(words::java_needs_import(import)),
        _ => Ok(()),
    }
}
