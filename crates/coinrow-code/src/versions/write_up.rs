//! The solutions in Markdown or plain text.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};

use super::prose::{dedented, without_prose};
use super::{Part, entry};
use crate::call::{Topic, Wanted};
use crate::error::{Error, Result};
use crate::languages::reads_input;
use crate::syntax::{Kind, Outline};
use crate::version::{Language, Version};

struct Block {
    /// `None` if it has no label.
    language: Option<Language>,
    /// With an empty line for each line above it.
    text: String,
    /// Of the nearest heading over it that names a problem.
    topic: Option<Topic>,
}

pub(super) fn parts(text: &str, wanted: &Wanted) -> Result<Vec<Part>> {
    let (blocks, has_fences) = blocks(text, wanted);
    if !has_fences && let Some(part) = guessed(|language| without_prose(text, language), wanted) {
        return Ok(vec![part]);
    }
    let part = |block: &Block| {
        let Some(language) = block.language else { return guessed(|_| block.text.clone(), wanted) };
        // Most blocks of a long collection are about other problems, and need no search for helpers.
        solutions(&language.parse(dedented(&block.text)), language, wanted)?;
        let versions = solutions(&with_helpers(block, &blocks, language, wanted), language, wanted)?;
        Some(Part { readings: vec![versions], is_guessed: false })
    };
    let (others, own): (Vec<_>, Vec<_>) = blocks
        .iter()
        .filter_map(|block| Some((block, part(block)?)))
        .partition(|(block, part)| block.topic == Some(Topic::Namesake) || takes_other_input(part));
    match (own.is_empty(), others.is_empty()) {
        (false, _) => Ok(own.into_iter().map(|(_, part)| part).collect()),
        (true, false) => Err(Error::OnlyOtherProblems { problem: wanted.problem.into() }),
        (true, true) => Err(Error::NoCode { function: wanted.names().first().map(|&name| name.into()) }),
    }
}

fn takes_other_input(part: &Part) -> bool {
    part.readings[0].iter().all(|version| match version.function.as_ref().map(|function| function.inputs()) {
        // Of code that does not parse, the parameters are a guess.
        Some([only]) => version.given.rules_out(only) && !version.code.has_error(),
        _ => false,
    })
}

/// Leaves out the sites' empty templates, and snippets that would pass for a script.
fn solutions(code: &Outline, language: Language, wanted: &Wanted) -> Option<Vec<Version>> {
    let mut versions = entry::versions(code, language, wanted).ok()?;
    versions.retain(|version| match &version.function {
        Some(function) => !function.is_empty,
        None => !language.is_script() || reads_input(code),
    });
    (!versions.is_empty()).then_some(versions)
}

/// A reading in each language that the code parses as.
fn guessed(text_in: impl Fn(Language) -> String, wanted: &Wanted) -> Option<Part> {
    let reading = |language: Language| {
        let code = language.parse(dedented(&text_in(language)));
        // A C++ class is often pasted without its semicolon.
        if code.nodes().any(|node| node.is_error() || node.is_missing() && node.rule() != ";") {
            return None;
        }
        Some((code.has_error(), solutions(&code, language, wanted)?))
    };
    let mut readings: Vec<_> = Language::ALL.into_iter().filter_map(reading).collect();
    readings.sort_by_key(|(has_error, _)| *has_error);
    let readings: Vec<_> = readings.into_iter().map(|(_, versions)| versions).collect();
    (!readings.is_empty()).then_some(Part { readings, is_guessed: true })
}

/// A block, together with the other blocks that define names which it uses.
fn with_helpers(block: &Block, blocks: &[Block], language: Language, wanted: &Wanted) -> Outline {
    let mut code = language.parse(dedented(&block.text));
    for other in blocks.iter().rev().filter(|other| other.language == Some(language)) {
        let helper = language.parse(dedented(&other.text));
        let has_function =
            |name| code.nodes().any(|node| node.is_function() && node.declared() == Some(name));
        let is_needed = helper
            .items()
            .into_iter()
            .filter(|item| item.is_function() || item.kind() == Kind::Class)
            .filter_map(|item| item.declared())
            .any(|name| code.mentions(name) && !code.defines(name) && !has_function(name));
        if is_needed && !helper.has_error() && solutions(&helper, language, wanted).is_none() {
            code = language.parse(overlaid(code.text(), helper.text()));
        }
    }
    code
}

/// Each line from whichever text has something on it.
fn overlaid(own: &str, other: &str) -> String {
    let [own, other] = [own, other].map(|text| text.lines().collect::<Vec<_>>());
    let line = |index: usize| match own.get(index) {
        Some(line) if !line.is_empty() => format!("{line}\n"),
        _ => format!("{}\n", other.get(index).unwrap_or(&"")),
    };
    (0..own.len().max(other.len())).map(line).collect()
}

/// The blocks that may be in one of our languages, and whether any block is fenced.
fn blocks(text: &str, wanted: &Wanted) -> (Vec<Block>, bool) {
    let (mut blocks, mut has_fences, mut open) = (Vec::new(), false, None);
    let is_title =
        |event: &Event| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }));
    let titles = Parser::new(text).filter(is_title).count();
    // The headings that the text is under, from the outermost.
    let mut headings: Vec<(HeadingLevel, Option<Topic>)> = Vec::new();
    for (event, range) in Parser::new(text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::Heading { level, .. }), _) => {
                headings.retain(|&(outer, _)| outer < level);
                headings.push((level, (wanted.topic)(wanted.problem, &text[range])));
            }
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let (is_fenced, info) = match &kind {
                    CodeBlockKind::Fenced(info) => (true, info.to_lowercase()),
                    CodeBlockKind::Indented => (false, String::new()),
                };
                has_fences |= is_fenced;
                let label = info
                    .split(|c: char| c.is_whitespace() || "{}[],:.".contains(c))
                    .find(|word| !word.is_empty());
                let language = label.and_then(Language::named);
                let lines_above = text[..range.start].matches('\n').count() + usize::from(is_fenced);
                let may_be_ours =
                    language.is_some() || matches!(label, None | Some("text" | "txt" | "plain" | "code"));
                // A lone title, such as "Coins in a Line", may stand for the whole series.
                let topic = headings
                    .iter()
                    .rev()
                    .find_map(|&(level, topic)| topic.filter(|_| level > HeadingLevel::H1 || titles > 1));
                open = may_be_ours.then(|| Block { language, topic, text: "\n".repeat(lines_above) });
            }
            (Event::Text(code), Some(block)) => block.text += &code,
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    (blocks, has_fences)
}
