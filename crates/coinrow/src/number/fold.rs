//! Full-width and other look-alike characters.

/// The ASCII that a character is typed for, such as `,` for `，` and `、`. Any other comes back as it is.
pub fn plain_character(character: char) -> char {
    match character {
        '\0'..='\x7f' => character,
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '−' | '–' | '‐' | '‑' | '‒' | '﹣' => '-',
        '、' | '﹐' | '﹑' => ',',
        '。' => '.',
        '【' | '〔' | '⟨' | '〈' => '[',
        '】' | '〕' | '⟩' | '〉' => ']',
        '“' | '”' | '„' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '\u{2028}' | '\u{2029}' | '\u{85}' => '\n',
        _ => character,
    }
}
