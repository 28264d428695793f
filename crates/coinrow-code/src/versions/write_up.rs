//! Code among prose. Prose is blanked, not cut, so that lines keep their numbers.

use anyhow::{Result, bail};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use tree_sitter::Node;

use super::entry::{Version, Wanted, reads_input};
use super::languages::{LANGUAGES, Language};
use super::outline::{Outline, children, is_class, is_function};
use super::source::Part;

/// Each line of prose costs a parse, so a longer file is taken as it is.
const MAX_LINES: usize = 3_000;
/// A line that starts so, and looks like a header, is code even if it has a mistake in it.
const OPENERS: &str = "class def function func fn impl struct public private static int long bool boolean void char \
    string vector auto template";
/// These do not parse alone.
const FRAGMENTS: [&str; 8] = ["#if", "#el", "#endif", "#pragma", "#undef", "#[", "template<", "template <"];
const CONTINUATIONS: [&str; 10] =
    ["{", "}", ")", "]", "else", "elif ", "except", "finally", "public:", "private:"];

struct Block {
    /// `None` if it has no label.
    language: Option<&'static Language>,
    /// With an empty line for each line above it.
    text: String,
}

/// The solutions in Markdown or plain text.
pub fn parts(text: &str, wanted: Wanted) -> Result<Vec<Part>> {
    let (blocks, has_fences) = blocks(text);
    let mut parts = Vec::new();
    if !has_fences {
        parts.extend(guessed(|language| without_prose(text, language), wanted));
    }
    if parts.is_empty() {
        parts.extend(blocks.iter().filter_map(|block| match block.language {
            Some(language) => {
                // Most blocks of a long collection are about other problems, and need no search for helpers.
                solutions(Outline::new(dedented(&block.text), language), language, wanted)?;
                let versions = solutions(with_helpers(block, &blocks, language, wanted), language, wanted)?;
                Some(Part { readings: vec![versions], is_guessed: false })
            }
            None => guessed(|_| block.text.clone(), wanted),
        }));
    }
    if parts.is_empty() {
        let what = wanted.function.or(wanted.problem.functions().first().copied());
        bail!(
            "no code here has {}; put the solution in a fence that names its language, like ```java",
            what.map_or("a whole program".into(), |name| format!(
                "a function {}",
                coinrow::words::quote(name)
            ))
        );
    }
    Ok(parts)
}

/// Leaves out the sites' empty templates, and snippets that would pass for a script.
fn solutions(code: Outline, language: &'static Language, wanted: Wanted) -> Option<Vec<Version>> {
    let mut versions = wanted.versions(&code, language).ok()?;
    versions.retain(|version| match &version.function {
        Some(function) => !function.is_empty,
        None => !language.is_script || reads_input(&code),
    });
    (!versions.is_empty()).then_some(versions)
}

/// A reading in each language that the code parses as.
fn guessed(text_in: impl Fn(&Language) -> String, wanted: Wanted) -> Option<Part> {
    let reading = |language: &'static Language| {
        let code = Outline::new(dedented(&text_in(language)), language);
        // A C++ class is often pasted without its semicolon.
        let is_clean =
            code.nodes().all(|node| !node.is_error() && (!node.is_missing() || node.kind() == ";"));
        Some((code.has_error(), solutions(Some(code).filter(|_| is_clean)?, language, wanted)?))
    };
    let mut readings: Vec<_> = LANGUAGES.iter().filter_map(reading).collect();
    readings.sort_by_key(|reading| reading.0);
    let readings: Vec<_> = readings.into_iter().map(|reading| reading.1).collect();
    (!readings.is_empty()).then_some(Part { readings, is_guessed: true })
}

/// A block, together with the other blocks that define names which it uses.
fn with_helpers(block: &Block, blocks: &[Block], language: &'static Language, wanted: Wanted) -> Outline {
    let mut code = Outline::new(dedented(&block.text), language);
    for other in
        blocks.iter().rev().filter(|other| other.language.is_some_and(|its| its.name == language.name))
    {
        let helper = Outline::new(dedented(&other.text), language);
        let has_function =
            |name| code.nodes().any(|node| is_function(node) && code.declared(node) == Some(name));
        let is_needed = helper
            .items()
            .into_iter()
            .filter_map(|item| helper.declared(item).filter(|_| is_function(item) || is_class(item)))
            .any(|name| code.mentions(name) && !code.defines(name) && !has_function(name));
        let lines: Vec<String> = helper.text.lines().map(Into::into).collect();
        if is_needed && !helper.has_error() && solutions(helper, language, wanted).is_none() {
            let own: Vec<_> = code.text.lines().collect();
            let line = |index: usize| {
                let own = own.get(index).copied().filter(|line| !line.is_empty());
                format!("{}\n", own.or(lines.get(index).map(String::as_str)).unwrap_or_default())
            };
            code = Outline::new((0..own.len().max(lines.len())).map(line).collect(), language);
        }
    }
    code
}

/// The blocks that may be in one of our languages, and whether any block is fenced.
fn blocks(text: &str) -> (Vec<Block>, bool) {
    let (mut blocks, mut has_fences, mut open) = (Vec::new(), false, None);
    for (event, range) in Parser::new(text).into_offset_iter() {
        match (event, &mut open) {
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
                open = may_be_ours.then(|| Block { language, text: "\n".repeat(lines_above) });
            }
            (Event::Text(code), Some(block)) => block.text += &code,
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    (blocks, has_fences)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// Without the indent that all lines share.
pub fn dedented(text: &str) -> String {
    let shared = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [&line[shared.min(indent(line))..], "\n"]).collect()
}

/// The text with an empty line for each one that starts no piece of code.
pub fn without_prose(text: &str, language: &Language) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    let mut at = 0;
    while at < lines.len() && lines.len() <= MAX_LINES {
        let len = piece_len(&lines[at..]);
        if lines[at].trim().is_empty() {
            at += 1;
        } else if is_code(&lines[at..at + len], language) {
            at += len;
        } else {
            lines[at] = "";
        }
    }
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}

/// How many lines belong to the first: by their indent, or since a brace or comment is open.
fn piece_len(lines: &[&str]) -> usize {
    let (mut braces, mut comments, mut quotes, mut by_indent) = (0, 0, 0, None);
    for (index, line) in lines.iter().enumerate() {
        let continues = index == 0
            || line.trim().is_empty()
            || indent(line) > indent(lines[0])
            || lines[index - 1].trim_start().starts_with('@')
            || CONTINUATIONS.iter().any(|word| line.trim_start().starts_with(word));
        if !continues {
            by_indent.get_or_insert(index);
            if braces <= 0 && comments <= 0 && quotes % 2 == 0 {
                return index;
            }
        }
        let count = |mark| line.matches(mark).count() as i64;
        braces += count("{") - count("}");
        comments += count("/*") - count("*/");
        quotes += count("\"\"\"") + count("'''");
    }
    by_indent.filter(|_| braces > 0 || comments > 0 || quotes % 2 == 1).unwrap_or(lines.len())
}

fn is_code(piece: &[&str], language: &Language) -> bool {
    let first = piece[0].trim();
    let word = first.split([' ', '<']).next().unwrap_or_default();
    let is_header = OPENERS.split(' ').any(|opener| opener == word)
        && (first.ends_with(['{', '}', ':', ';', ')'])
            || piece.get(1).is_some_and(|next| next.trim() == "{"));
    if is_header || !language.is_script && FRAGMENTS.iter().any(|start| first.starts_with(start)) {
        return true;
    }
    let code = Outline::new(dedented(&piece.join("\n")), language);
    !code.has_error() && code.items().into_iter().all(|item| may_stand_at_top(item, language))
}

/// Much prose parses as a statement: `Medium`, `Tags: DP`, or `# Title` as a directive.
fn may_stand_at_top(item: Node, language: &Language) -> bool {
    let has_effect = |expression: &Node| {
        ["call", "string", "await", "update", "unary"].iter().any(|word| expression.kind().contains(word))
            || expression.kind().contains("assignment") && expression.child_by_field_name("right").is_some()
    };
    match item.kind() {
        "preproc_call" | "labeled_statement" | "local_variable_declaration" => false,
        "expression_statement" => language.is_script && children(item).first().is_some_and(has_effect),
        kind => language.is_script || !kind.ends_with("_statement"),
    }
}
