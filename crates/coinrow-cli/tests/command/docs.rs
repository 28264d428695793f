//! The examples in the README and the manual.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{COINROW, finish, has_tool, piped};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// Runs each `$` line of the `console` blocks, with any `java` block above it as
/// `Solution.java`, any block that starts with `# name.ext` as that file, and with what follows `Your move:` as its standard input.
/// A page such as `README.zh-TW.md` is run on a system in that language.
fn run_examples(name: &str) -> usize {
    let locale = name.rsplit('.').nth(1).and_then(coinrow_locale::negotiate).unwrap_or("C");
    let locale = format!("{}.UTF-8", locale.replace('-', "_"));
    let directory = tempfile::tempdir().unwrap();
    let path =
        format!("{}:{}", Path::new(COINROW).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut ran = 0;
    for block in page(name).split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        if language == "java" {
            fs::write(directory.path().join("Solution.java"), body).unwrap();
        }
        if let Some(name) =
            body.lines().next().and_then(|line| line.strip_prefix("# ")).filter(|name| !name.contains(' '))
        {
            let path = directory.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, body).unwrap();
        }
        for example in format!("\n{body}").split("\n$ ").skip(1).filter(|_| language == "console") {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let needs = [(".java", "javac"), (".py", "python3"), (" grade ", "python3")];
            if needs.iter().any(|(words, tool)| command.contains(words) && !has_tool(tool)) {
                continue;
            }
            let typed: String = expected
                .lines()
                .filter_map(|line| line.strip_prefix("Your move: "))
                .flat_map(|word| [word, "\n"])
                .collect();
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; export LC_ALL= LC_MESSAGES= LANG={locale}; {command}")])
                .current_dir(directory.path())
                .env("PATH", &path)
                .env("NO_COLOR", "1");
            assert_eq!(finish(&mut shell, &typed).out.trim_end(), expected.trim_end(), "{name}: {command}");
            ran += 1;
        }
    }
    ran
}

#[test]
fn console_examples_print_what_they_show() {
    let manual = fs::read_dir(Path::new(ROOT).join("docs"))
        .unwrap()
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    let ran: usize = manual
        .filter(|name| name.ends_with(".md"))
        .chain(["README.md", "README.zh-TW.md", "README.zh-CN.md"].map(String::from))
        .map(|name| run_examples(&name))
        .sum();
    assert!(ran >= 20, "only {ran} examples were found");
}

/// The code spans in one column of the table under a heading of the page on input.
fn inputs_under(heading: &str, column: usize) -> Vec<String> {
    let text = page("docs/input.md").replace("\\|", "¦");
    let section = text.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let cells =
        section.lines().filter(|line| line.starts_with('|')).map(|line| line.split('|').nth(column).unwrap());
    let inputs: Vec<_> = cells
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .map(|span| span.replace(" ⏎ ", "\n").replace('¦', "|"))
        .collect();
    assert!(inputs.len() > 10);
    inputs
}

#[test]
fn the_listed_forms_are_read_as_the_manual_says() {
    for input in [inputs_under("The shapes", 2), inputs_under("Ordinary forms", 2)].concat() {
        assert!(piped("solve III", &input).out.starts_with("Row: 3 2 10 4 (4 coins)"), "{input}");
    }
    for input in inputs_under("Unclear forms", 1) {
        let ran = piped("solve III", &input);
        assert!(ran.err.starts_with("error: line") || ran.err.starts_with("note: "), "{input}");
    }
}
