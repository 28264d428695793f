//! Java: the harness finds the method, or `main`, by reflection.

use std::ffi::OsString;

use super::source::SourceFile;
use super::{Build, Built, Launch, find_tool};

const HARNESS: &str = include_str!("harness/CoinrowHarness.java");
/// LeetCode supplies a `Pair`.
const PAIR: &str = include_str!("harness/Pair.java");
const IMPORTS: [&str; 5] = ["java.io", "java.math", "java.util", "java.util.function", "java.util.stream"];
const TYPE_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];
const JDK: &str = "a JDK (Java 8 or later)";

pub(super) fn build(build: &Build) -> Built {
    let compiler = find_tool(&["javac"], JDK)?;
    // The `java` beside the compiler is sure to read its classes.
    let beside = compiler.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    let runtime = if beside.is_file() { beside } else { find_tool(&["java"], JDK)? };

    let (name, text) = compilation_unit(build.source);
    let mut files = vec![(format!("{name}.java"), text), ("CoinrowHarness.java".into(), HARNESS.into())];
    let tokens = build.source.tokens();
    if build.source.mentions("Pair")
        && !tokens.windows(2).any(|pair| TYPE_KEYWORDS.contains(&pair[0].1) && pair[1].1 == "Pair")
    {
        files.push(("Pair.java".into(), PAIR.into()));
    }
    files.iter().try_for_each(|(name, text)| build.write(name, text))?;
    std::fs::create_dir(build.directory.join("classes"))?;
    let flags = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding UTF-8 -nowarn -proc:none -cp classes -d classes";
    let mut command = vec![OsString::from(compiler)];
    command.extend(flags.split(' ').chain(files.iter().map(|file| file.0.as_str())).map(OsString::from));
    if let Some(complaint) = build.compile(&command)? {
        return Ok(Err(complaint.replace(&imports(), "")));
    }

    // With reserved stack pages, the JVM takes gigabytes and many seconds to report an overflow.
    let flags = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
        -Xss512m -Xmx2g -XX:+UseSerialGC -XX:-UsePerfData \
        -XX:-OmitStackTraceInFastThrow -DONLINE_JUDGE=true -cp classes CoinrowHarness";
    let launch = Launch::new(
        [runtime.into()]
            .into_iter()
            .chain(flags.split(' ').chain(build.harness_arguments()).map(OsString::from)),
        [5, 15],
    );
    let complaint = build.try_harness(&launch.command)?;
    Ok(complaint.map_or(Ok(launch), Err))
}

fn imports() -> String {
    IMPORTS.iter().map(|package| format!("import {package}.*; ")).collect()
}

/// The name that the file must have, and its text without a package and with the sites'
/// imports. Every line keeps its number.
fn compilation_unit(source: &SourceFile) -> (String, String) {
    let (tokens, mut text) = (source.tokens(), source.text.clone());
    let (mut depth, mut is_public, mut header_end) = (0, false, 0);
    let mut types = Vec::new();
    for (index, &(offset, token)) in tokens.iter().enumerate() {
        match token {
            "{" => depth += 1,
            "}" => (depth, is_public) = (depth - 1, false),
            _ if depth > 0 => {}
            "public" => is_public = true,
            "package" | "import" => {
                header_end =
                    tokens[index..].iter().find(|token| token.1 == ";").map_or(offset, |end| end.0 + 1);
                if token == "package" || source.text[offset..header_end].contains("javafx.util") {
                    let blank: String = source.text[offset..header_end]
                        .bytes()
                        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
                        .collect();
                    text.replace_range(offset..header_end, &blank);
                }
            }
            _ if TYPE_KEYWORDS.contains(&token) => {
                types.extend(tokens.get(index + 1).map(|name| (is_public, name.1)))
            }
            _ => {}
        }
    }
    if types.is_empty() {
        text.insert_str(header_end, "class Solution { ");
        text.push_str("\n}");
    }
    let name = types.iter().find(|each| each.0).or(types.first()).map_or("Solution", |each| each.1);
    let name = if name.starts_with(|c: char| c.is_alphabetic() || c == '_') { name } else { "Solution" };
    (name.into(), imports() + &text)
}
