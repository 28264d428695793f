//! Java.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use coinrow_code::languages::CANNOT_CALL;
use coinrow_code::languages::java::{Project, SOURCE};

use super::{Build, Compiled, Made, line_with};
use crate::run::confinement::Kit;
use crate::run::folder::Folder;
use crate::run::program::Launch;
use crate::run::tools::{Need, Tool};
use crate::words::tools as words;

const JAVAC: Need = Need {
    names: &["javac"],
    probes: &[&["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"]],
    locate,
    oldest: [1, 8],
    what: words::a_jdk,
};
const COMPILE: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en \
    -encoding UTF-8 -nowarn -proc:none -Xmaxerrs 1000 -cp classes -d classes";
// With reserved stack pages, the JVM takes gigabytes and many seconds to report an overflow.
const RUN: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -Xss512m -Xmx2g -XX:+UseSerialGC \
    -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -DONLINE_JUDGE=true -Djava.io.tmpdir=. -cp classes";
/// What a compiler says to code that needs the given Java, the newest first.
#[rustfmt::skip]
const NEWER: [(u32, &[&str]); 4] = [
    (25, &["variable IO", "preview feature"]),
    (21, &["method getFirst()", "method getLast()", "method removeLast()", "method reversed()"]),
    (17, &["method toList()"]),
    (11, &["class var", "method of(", "method repeat("]),
];

pub(super) fn build(Build { folder, version, helpers, recipe, .. }: &Build) -> Result<Compiled> {
    let compiler = JAVAC.first(folder)?;
    let project = Project::new(version, helpers);
    folder.write_all(&project.files)?;
    std::fs::create_dir(folder.join("classes"))?;
    let at_hand = recipe.as_ref().map_or(&[][..], |recipe| &recipe.compiled);
    for (name, bytes) in at_hand {
        std::fs::write(folder.join("classes").join(name), bytes)?;
    }
    let is_at_hand = |source: &Path| at_hand.iter().any(|(name, _)| *name == source.with_extension("class"));
    let sources = project.files.iter().map(|file| &file.name).filter(|name| !is_at_hand(name));
    let mut compile = compiler.command(COMPILE);
    compile.extend(sources.map(Into::into));
    if let Err(complaint) = folder.compile(&compile)? {
        if !version.is_copy() {
            rule_out_tools(&complaint, &compiler, &project)?;
        }
        let complaint = complaint.replace(&project.imports, "");
        return Ok(Compiled::Rejected { complaint, source: SOURCE, compiler });
    }
    // Before any of the user's code has run there.
    let compiled = our_classes(folder)?;

    // The `java` beside the compiler is sure to read its classes.
    let beside = compiler.path.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    let runtime = compiler.with_path(if beside.is_file() { beside } else { "java".into() });
    // A copy's runs are short, so the optimising compiler would only slow their start.
    let options = if version.is_recorded() { "-XX:TieredStopAtLevel=1" } else { "" };
    let start = |main: &str| runtime.command(&format!("{RUN} {options} {main}"));
    if project.has_harness
        && !version.is_copy()
        && let Err(complaint) = folder.inspect(&start(&format!("{} find", project.start)))?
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
    let mut made = Made::new(launch, runtime);
    made.recipe.compiled = compiled;
    Ok(made.into())
}

fn our_classes(folder: &Folder) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut classes = Vec::new();
    for entry in std::fs::read_dir(folder.join("classes"))? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with("Coinrow") {
            classes.push((entry.file_name().into(), std::fs::read(entry.path())?));
        }
    }
    Ok(classes)
}

/// An error if the complaint may be the tools' doing.
fn rule_out_tools(complaint: &str, compiler: &Tool, project: &Project) -> Result<()> {
    if let Some(needed) = project.oldest_java.filter(|&needed| compiler.version[0] < needed) {
        bail!(words::java_lacks_syntax(compiler.title(), needed));
    }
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

fn locate(said: &[&str], kit: &mut Kit) -> Option<PathBuf> {
    let home = Path::new(said.iter().find_map(|line| line.trim().strip_prefix("java.home = "))?);
    // Java 8 gives the runtime inside the JDK.
    let home = if home.ends_with("jre") { home.parent()? } else { home };
    kit.add(home);
    kit.add_installed(home);
    Some(home.join("bin/javac"))
}
