//! Laying text out in a terminal's columns, in which a Chinese character takes two.

use coinrow::words::{leading, padded};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const COLUMNS: usize = 80;
const LABEL_COLUMNS: usize = 10;
/// A Chinese clause this short, such as one move of a list, is not broken.
const SHORT_CLAUSE: usize = 16;

fn is_wide(character: char) -> bool {
    character.width() == Some(2)
}

/// Words end at spaces, and beside a wide character wherever Unicode allows a break. So no line starts with a
/// closing mark, and `dp[i-1]` stays whole.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let pieces = line.split_inclusive('，').flat_map(|clause| {
        let is_whole = clause.ends_with('，') && clause.width() <= SHORT_CLAUSE;
        clause
            .split_inclusive(move |character| character == ' ' && !is_whole)
            .map(move |word| (word, is_whole))
    });
    Box::new(pieces.flat_map(|(word, is_whole)| {
        let is_by_wide = |at: usize| word[..at].ends_with(is_wide) || word[at..].starts_with(is_wide);
        let breaks = unicode_linebreak::linebreaks(word).map(|(at, _)| at);
        let mut start = 0;
        breaks
            .filter(move |&at| at == word.len() || !is_whole && is_by_wide(at))
            .map(move |end| Word::from(&word[std::mem::replace(&mut start, end)..end]))
    }))
}

fn wrapping<'o>() -> Options<'o> {
    let options = Options::new(COLUMNS).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    options.word_separator(WordSeparator::Custom(words))
}

pub(super) fn filled(paragraph: &str) -> String {
    textwrap::fill(paragraph, wrapping())
}

/// Text whose English is laid out by hand: any line of a wider script is wrapped, under its own indent.
pub fn folded(text: &str) -> String {
    let fold = |line: &str| {
        if line.width() <= COLUMNS || !line.contains(is_wide) {
            return line.to_string();
        }
        let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
        let under = if indent.is_empty() { String::new() } else { format!("{indent}  ") };
        textwrap::fill(rest, wrapping().initial_indent(indent).subsequent_indent(&under))
    };
    text.split('\n').map(fold).collect::<Vec<_>>().join("\n")
}

/// A line or more for each label and its text, with the texts in one column.
pub fn fields(fields: &[(&str, String)]) -> Vec<String> {
    let width = fields.iter().map(|(label, _)| leading(label).width()).fold(LABEL_COLUMNS, usize::max);
    let line = |(label, text): &(&str, String)| {
        padded(&leading(label), width) + &text.replace('\n', &format!("\n{}", " ".repeat(width)))
    };
    fields.iter().map(line).collect()
}
