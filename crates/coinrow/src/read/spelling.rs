//! Characters and words, as the tokenizer and the tables both see them.

/// What stands in for a missing number. As a word it could pass for a title.
const PLACEHOLDERS: [&str; 9] = ["nan", "inf", "infinity", "null", "none", "nil", "na", "n/a", "undefined"];

/// The ASCII that a character is typed for.
pub(super) fn plain(character: char) -> char {
    match character {
        '\0'..='\x7f' => character,
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '−' | '–' | '‐' | '‑' | '‒' | '﹣' => '-',
        '、' => ',',
        '。' => '.',
        '【' | '〔' | '⟨' | '〈' => '[',
        '】' | '〕' | '⟩' | '〉' => ']',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{2028}' | '\u{2029}' | '\u{85}' => '\n',
        _ => character,
    }
}

pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' | '\x1a')
}

/// Whether a title or a label could hold this, and nobody could have meant it as a coin.
pub(super) fn is_word(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphanumeric());
    let is_placeholder =
        PLACEHOLDERS.iter().any(|word| text.trim_start_matches(['-', '+']).eq_ignore_ascii_case(word));
    match first {
        Some(first) => !first.is_numeric() && !is_placeholder && !text.starts_with('#'),
        None => !["...", "…", "-", "+", "*", "?", ".."].contains(&text),
    }
}
