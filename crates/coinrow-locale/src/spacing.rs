//! Chinese has a space beside a number or a name, and none between its own words. Only the filled message shows which
//! an argument is.

use unicode_width::UnicodeWidthChar;

/// Fluent puts these round each argument.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];
/// It starts a terminal's colour code, which ends in `m` and shows nothing.
const COLOUR: &str = "\x1b[";

/// Without those marks, and with a space where a wide letter meets ASCII across one.
pub fn spaced(filled: &str) -> String {
    let is_wide_letter = |character: char| character.is_alphabetic() && character.width() == Some(2);
    let mut text = String::with_capacity(filled.len());
    for piece in filled.split(ISOLATES) {
        if let (Some(before), Some(after)) = (last_shown(&text), first_shown(piece))
            && (is_wide_letter(before) && after.is_ascii_graphic()
                || before.is_ascii_graphic() && is_wide_letter(after))
        {
            text.push(' ');
        }
        text += piece;
    }
    text
}

fn last_shown(text: &str) -> Option<char> {
    match text.rsplit_once(COLOUR) {
        Some((before, code)) if code.split_once('m').is_some_and(|(_, after)| after.is_empty()) => {
            last_shown(before)
        }
        _ => text.chars().next_back(),
    }
}

fn first_shown(text: &str) -> Option<char> {
    match text.strip_prefix(COLOUR).and_then(|code| code.split_once('m')) {
        Some((_, after)) => first_shown(after),
        None => text.chars().next(),
    }
}
