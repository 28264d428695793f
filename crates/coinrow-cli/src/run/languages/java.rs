//! Java: a whole program is started as it is, and the harness calls a method by reflection.

use anyhow::{Result, bail};

use crate::run::build::{Build, Built, Launch, command, line_with};
use crate::run::outline::{Function, Outline, blanked, descendants, is_class, is_function};
use crate::run::tools::Need;

const HARNESS: &str = include_str!("../../../../coinrow-code/src/languages/java/CoinrowHarness.java");
/// LeetCode supplies a `Pair`.
const PAIR: &str = include_str!("../../../../coinrow-code/src/languages/java/Pair.java");
const RECORDER: &str = include_str!("../../../../coinrow-code/src/languages/java/CoinrowRecorder.java");
const RESTARTS: &str = include_str!("../../../../coinrow-code/src/languages/java/CoinrowRestarts.java");
/// The harness knows it too. A helper may well be called `Solution.java`.
const SOURCE: &str = "Submitted.java";
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; \
    import java.util.stream.*; ";
const JAVAC: Need = Need {
    names: &["javac"],
    probe: &["-J-XX:-UsePerfData", "-version"],
    oldest: [1, 8],
    what: "a JDK (Java 8 or later)",
};
const COMPILE: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en \
    -encoding UTF-8 -nowarn -proc:none -cp classes -d classes";
// With reserved stack pages, the JVM takes gigabytes and many seconds to report an overflow.
const RUN: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -Xss512m -Xmx2g -XX:+UseSerialGC \
    -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -DONLINE_JUDGE=true -cp classes";
/// What a compiler says to code that needs the given Java.
const NEWER: [(u32, &[&str]); 3] = [
    (11, &["class var", "method of(", "method repeat("]),
    (17, &["method toList()"]),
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
];

pub(super) fn build(build: &Build) -> Result<Built> {
    let compiler = JAVAC.first(build.directory)?;
    let code = build.code;
    let functions = code.functions();
    let is_main = |function: &&Function| function.name == "main";
    let main = functions.iter().filter(is_main).min_by_key(|main| main.owner() != Some("Main"));
    let entry = build.function.or(main);
    let is_loose = code.items().into_iter().any(is_function);
    let owners = entry.iter().flat_map(|entry| &entry.owners).map(String::as_str);
    let class = is_loose.then_some("Solution").into_iter().chain(owners).collect::<Vec<_>>().join("$");
    let class = if class.is_empty() { "Main" } else { &class };
    // An older launcher knows only the classic `main`.
    let is_classic = |main: &Function| {
        main.header.contains("public") && main.header.contains("static") && main.parameters.len() == 1
    };
    let is_plain = build.function.is_none() && main.is_none_or(is_classic);

    for helper in build.helpers {
        build
            .write(&helper.name, &(imports(build, &helper.code) + &compilation_unit(&helper.code, false)))?;
    }
    let imports = imports(build, code);
    let mut files = vec![(SOURCE, imports.clone() + &compilation_unit(code, is_loose))];
    files.extend((!is_plain).then(|| ("CoinrowHarness.java", HARNESS.into())));
    files.extend(build.is_recorded().then(|| ("CoinrowRecorder.java", RECORDER.into())));
    // The process's own streams cannot be swapped.
    let can_restart =
        build.may_restart() && (is_plain || build.function.is_some()) && !code.mentions("FileDescriptor");
    files.extend(can_restart.then(|| ("CoinrowRestarts.java", RESTARTS.into())));
    let has_pair = is_helper(build, "Pair")
        || code.nodes().any(|node| is_class(node) && code.declared(node) == Some("Pair"));
    files.extend((code.mentions("Pair") && !has_pair).then(|| ("Pair.java", PAIR.into())));
    files.iter().try_for_each(|(name, text)| build.write(name, text))?;
    std::fs::create_dir(build.directory.join("classes"))?;
    let helpers = build.helpers.iter().filter_map(|helper| helper.name.to_str());
    let names: Vec<_> = files.iter().map(|file| file.0).chain(helpers).collect();
    if let Err(complaint) =
        build.compile(&command(&compiler.path, &format!("{COMPILE} {}", names.join(" "))))?
    {
        let too_old = NEWER.iter().filter(|newer| compiler.version[0] < newer.0);
        if let Some((version, line)) =
            too_old.filter_map(|newer| Some((newer.0, line_with(&complaint, newer.1)?))).next_back()
        {
            bail!("it seems to need a newer Java ({line}); install JDK {version} or later");
        }
        if let Some((_, package)) = line_with(&complaint, &["does not exist"])
            .filter(|line| line.contains(&format!("{SOURCE}:1:")))
            .and_then(|line| line.split_once("error: "))
        {
            bail!("it uses a library that is not here ({package}); give the command that runs it after --");
        }
        let is_left_out = |import: &tree_sitter::Node| {
            code.of(*import).contains('*') && code.names_in(*import).next() != Some("java")
        };
        if let Some(import) = code.all("import_declaration").find(is_left_out)
            && complaint.contains("cannot find symbol")
        {
            bail!(
                "it does not compile without `{}`; give the command that runs it after --",
                code.of(import)
            );
        }
        return Ok(Built::Rejected { complaint: complaint.replace(&imports, ""), source: SOURCE });
    }

    // The `java` beside the compiler is sure to read its classes.
    let beside = compiler.path.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    let runtime = if beside.is_file() { beside } else { "java".into() };
    // A recorded copy's runs are short, so the optimising compiler would only slow their start.
    let options = if build.is_recorded() { "-XX:TieredStopAtLevel=1" } else { "" };
    let start = match build.function {
        _ if is_plain => class.into(),
        Some(function) => format!("CoinrowHarness {class} {} {}", function.name, build.argument_kind()),
        None => format!("CoinrowHarness {class} main program"),
    };
    if !is_plain
        && !build.is_recorded()
        && let Err(complaint) = build.compile(&command(&runtime, &format!("{RUN} {start} find")))?
    {
        bail!("java cannot start the code: {}", complaint.trim());
    }
    Ok(Launch {
        command: command(&runtime, &format!("{RUN} {options} {start}")),
        restarts: can_restart.then(|| command(&runtime, &format!("{RUN} {options} CoinrowRestarts {start}"))),
        source: SOURCE,
        ..Launch::default()
    }
    .into())
}

fn is_helper(build: &Build, class: &str) -> bool {
    build.helpers.iter().any(|helper| helper.name.file_stem().is_some_and(|stem| stem == class))
}

/// The sites' imports and the file's own, for the first line. Libraries that it never uses are left out.
fn imports(build: &Build, code: &Outline) -> String {
    let own = code.all("import_declaration").filter(|&import| {
        let names: Vec<_> = code.names_in(import).collect();
        let is_used = !code.of(import).contains('*')
            && names
                .last()
                .is_some_and(|name| code.mentions_outside(import, name) && !is_helper(build, name));
        !names.contains(&"javafx") && (names.first() == Some(&"java") || is_used)
    });
    own.fold(IMPORTS.into(), |imports, import| imports + &code.of(import).replace('\n', " ") + " ")
}

/// The code without its package and imports, and with no public class, so that any file name will do.
fn compilation_unit(code: &Outline, is_loose: bool) -> String {
    let header = code.all("package_declaration").chain(code.all("import_declaration"));
    let modifiers =
        code.items().into_iter().filter(|item| is_class(*item)).filter_map(|class| class.child(0));
    let public = modifiers.flat_map(descendants).filter(|word| word.kind() == "public");
    let text = blanked(&code.text, header.chain(public).map(|node| node.byte_range()));
    if is_loose { format!("class Solution {{ {text}}}") } else { text }
}
