//! Every message of every front end, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use coinrow::words::Translator;
use coinrow_judge::Problem;
use coinrow_locale::{languages, message_id};
use regex_lite::Regex;

use crate::layers::{crates, files_under};

const LITERAL: &str = r#"("(?:[^"\\]|\\(?s:.))*")"#;
/// The small words that no English sentence is without. Code and the names of options have none of them.
const ENGLISH_WORDS: [&str; 22] = [
    "the", "is", "are", "of", "to", "and", "that", "it", "you", "your", "with", "has", "have", "this", "was",
    "be", "by", "from", "on", "at", "an", "not",
];
/// Big5 has these for rare senses, and so cannot show that they are Simplified here.
const SIMPLIFIED_IN_BIG5: &str = "后于么几里并余采范适种据极确万与云丰";

/// By its English: where it is first used, and the names of its arguments.
type Messages = BTreeMap<String, (String, BTreeSet<String>)>;

static MESSAGES: LazyLock<Messages> = LazyLock::new(find_messages);

fn captures(pattern: &str, text: &str) -> Vec<String> {
    let first_group =
        |found: regex_lite::Captures| found.iter().skip(1).flatten().next().unwrap().as_str().into();
    Regex::new(pattern).unwrap().captures_iter(text).map(first_group).collect()
}

/// A literal of Rust, JavaScript or Python, which our messages write alike but for Rust's broken lines.
fn unquoted(literal: &str) -> String {
    serde_json::from_str(&literal.split("\\\n").map(str::trim_start).collect::<String>()).unwrap()
}

/// The names in braces.
fn arguments_of(english: &str) -> BTreeSet<String> {
    let is_name =
        |name: &&str| !name.is_empty() && name.chars().all(|each| each.is_alphanumeric() || each == '_');
    let unescaped = english.replace("{{", "").replace("}}", "");
    let braced = unescaped.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    braced.filter(is_name).map(String::from).collect()
}

/// The messages in a file that take arguments in braces, and those that take none.
fn in_file(path: &Path) -> (Vec<String>, Vec<String>) {
    let name = path.to_string_lossy().replace('\\', "/");
    let text = || fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let after = |start: &str| {
        Vec::from_iter(captures(&format!("{start}{LITERAL}"), &text()).iter().map(|each| unquoted(each)))
    };
    match path.extension().and_then(|ending| ending.to_str()) {
        Some("rs") => (after(r"(?:say!\(\s*|\n    \w+\([\w, ]*\) =\s+)"), after(r"(?:word|noted)!\(\s*")),
        Some("js") => (after(r"\btell\("), Vec::new()),
        Some("py") if name.ends_with("_words.py") => (after(r"\n[A-Z_]+ = "), Vec::new()),
        Some("html") => {
            let page = Regex::new(r#"<[^>]*translate="no"[^>]*>[^<]*|\{\{\w+\}\}"#)
                .unwrap()
                .replace_all(&text(), "")
                .into_owned();
            let shown = captures(">([^<>]*[A-Za-z][^<>]*)<", &page);
            let attributes = captures(r#" (?:aria-label|placeholder|title)="([^"]*)""#, &page);
            (Vec::new(), shown.into_iter().chain(attributes).map(|each| each.trim().into()).collect())
        }
        _ => Default::default(),
    }
}

fn find_messages() -> Messages {
    let mut folders: Vec<_> =
        fs::read_dir(crates()).unwrap().map(|entry| entry.unwrap().path().join("src")).collect();
    folders.sort();
    folders.extend(
        ["coinrow-py/python", "coinrow-web/page", "coinrow-web/check/page"].map(|name| crates().join(name)),
    );
    let mut messages = Messages::new();
    for path in folders.iter().flat_map(|folder| files_under(folder)) {
        let (place, (templates, words)) =
            (path.strip_prefix(crates()).unwrap().display().to_string(), in_file(&path));
        for english in templates {
            let names = arguments_of(&english);
            messages.entry(english).or_insert((place.clone(), names));
        }
        for english in words {
            messages.entry(english).or_insert((place.clone(), BTreeSet::new()));
        }
    }
    let rules = Problem::all().iter().map(|problem| ("problems", problem.statement()));
    for (place, english) in coinrow_cli::help_messages().into_iter().map(|help| ("help", help)).chain(rules) {
        messages.entry(english).or_insert((place.into(), BTreeSet::new()));
    }
    assert!(messages.len() > 1000, "only {} messages were found", messages.len());
    messages
}

/// With a mark for each argument that shows where it went.
fn rendered(language: &dyn Translator, english: &str, names: &BTreeSet<String>) -> Option<String> {
    let marks: Vec<_> = (0..names.len()).map(|index| format!("<{index}>")).collect();
    let arguments: Vec<_> =
        names.iter().zip(&marks).map(|(name, mark)| (name.as_str(), mark as &dyn Display)).collect();
    language.say(english, &arguments).filter(|text| marks.iter().all(|mark| text.contains(mark)))
}

#[test]
fn every_language_has_every_message_with_all_its_arguments() {
    let ids: BTreeSet<_> = MESSAGES.keys().map(|english| message_id(english)).collect();
    assert_eq!(ids.len(), MESSAGES.len(), "two messages have one id");
    for language in languages() {
        let mut faults = Vec::new();
        for (english, (place, names)) in MESSAGES.iter() {
            if rendered(language, english, names).is_none() {
                faults.push(format!("# {english:?} in {place}, with {names:?}\n{} =", message_id(english)));
            }
        }
        let unused = language.ids().filter(|id| !ids.contains(*id) && !id.starts_with("language-"));
        faults.extend(unused.map(|id| format!("# no longer used: {id}")));
        assert!(faults.is_empty(), "{}.ftl needs these mended:\n{}", language.tag(), faults.join("\n"));
    }
}

/// Whether a character is among the usual ones of the script: those of Big5's first level, or of GB 2312.
fn is_of_script(tag: &str, character: char) -> bool {
    let bytes =
        |encoding: &'static encoding_rs::Encoding| encoding.encode(&character.to_string()).0.into_owned();
    match (tag, &bytes(encoding_rs::BIG5)[..], &bytes(encoding_rs::GBK)[..]) {
        _ if !('\u{3400}'..='\u{9fff}').contains(&character) => true,
        ("zh-TW", [0xa4..=0xc6, _], _) => !SIMPLIFIED_IN_BIG5.contains(character),
        ("zh-CN", _, [0xb0..=0xf7, 0xa1..=0xfe]) => character != '後',
        _ => !tag.starts_with("zh"),
    }
}

fn has_english(text: &str) -> bool {
    let prose = text.split('`').step_by(2).collect::<String>().to_lowercase();
    prose.split(|character: char| character.is_whitespace()).any(|word| ENGLISH_WORDS.contains(&word))
}

#[test]
fn no_message_has_english_or_the_other_script_in_it() {
    assert!(
        has_english("錯誤：give it a name") && !is_of_script("zh-TW", '币') && !is_of_script("zh-CN", '幣')
    );
    let mut faults = Vec::new();
    for (english, (_, names)) in MESSAGES.iter() {
        for language in languages() {
            let text = rendered(language, english, names).unwrap_or_default();
            let strangers: String =
                text.chars().filter(|&each| !is_of_script(language.tag(), each)).collect();
            let is_copied = text.is_ascii() && english.split_whitespace().count() > names.len() + 2;
            if has_english(&text) || is_copied || !strangers.is_empty() {
                faults.push(format!("{} {}: {text} {strangers}", language.tag(), message_id(english)));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
