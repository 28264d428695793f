//! Telling code from the prose round it. Prose is blanked, not cut, so that lines keep their numbers.

use crate::syntax::Node;
use crate::version::Language;

/// Each line of prose costs a parse, so a longer file is taken as it is.
const MAX_LINES: usize = 3_000;
/// A line that starts so, and looks like a header, is code even if it has a mistake in it.
const OPENERS: &str = "class def function func fn impl struct public private static int long bool boolean void char \
    string vector auto template";
/// These do not parse alone.
const FRAGMENTS: [&str; 8] = ["#if", "#el", "#endif", "#pragma", "#undef", "#[", "template<", "template <"];
const CONTINUATIONS: [&str; 10] =
    ["{", "}", ")", "]", "else", "elif ", "except", "finally", "public:", "private:"];

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// Without the indent that all lines share.
pub(super) fn dedented(text: &str) -> String {
    let shared = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [&line[shared.min(indent(line))..], "\n"]).collect()
}

/// The text with an empty line for each one that starts no piece of code.
pub(super) fn without_prose(text: &str, language: Language) -> String {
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
    // What is never closed was not opened by code.
    let is_open = braces > 0 || comments > 0 || quotes % 2 == 1;
    if is_open { by_indent.unwrap_or(lines.len()) } else { lines.len() }
}

fn is_code(piece: &[&str], language: Language) -> bool {
    let first = piece[0].trim();
    let word = first.split([' ', '<']).next().unwrap_or_default();
    let is_header = OPENERS.split(' ').any(|opener| opener == word)
        && (first.ends_with(['{', '}', ':', ';', ')'])
            || piece.get(1).is_some_and(|next| next.trim() == "{"));
    if is_header || !language.is_script() && FRAGMENTS.iter().any(|start| first.starts_with(start)) {
        return true;
    }
    let code = language.parse(dedented(&piece.join("\n")));
    !code.has_error() && code.items().into_iter().all(|item| may_stand_at_top(item, language))
}

/// Much prose parses as a statement: `Medium`, `Tags: DP`, or `# Title` as a directive.
fn may_stand_at_top(item: Node, language: Language) -> bool {
    let has_effect = |expression: &Node| {
        ["call", "string", "await", "update", "unary"].iter().any(|word| expression.rule().contains(word))
            || expression.rule().contains("assignment") && expression.field("right").is_some()
    };
    match item.rule() {
        "preproc_call" | "labeled_statement" | "local_variable_declaration" => false,
        "expression_statement" => language.is_script() && item.parts().first().is_some_and(has_effect),
        rule => language.is_script() || !rule.ends_with("_statement"),
    }
}
