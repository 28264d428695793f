//! The parts of a judge's example that follow its input: the output, and any explanation.

use super::Layout;
use super::cursor::first_line;
use super::ledger::Reason;
use super::tokens::Tokens;
use super::vocabulary::{Label, Section, is_comment, is_word};
use crate::message::{Place, Remark, Result};

pub(super) struct Heading {
    section: Section,
    place: Place,
    starts_line: bool,
    /// Whether the answer stands on a line below it.
    awaits_answer: bool,
}

/// What is known of the coins before a heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Before {
    /// They stand under `Input`.
    Example,
    /// Brackets, a label or a count show where they end.
    Closed,
    /// They could go on below.
    Open,
}

/// The heading that starts with the word just taken. In mid-line it needs its colon.
pub(super) fn heading(
    tokens: &mut Tokens,
    word: &str,
    place: Place,
    starts_line: bool,
) -> Result<Option<Heading>> {
    let ahead = tokens.cursor.ahead()?;
    let words = if starts_line && word.eq_ignore_ascii_case("sample") { first_line(ahead) } else { word };
    let Some(section) = Label::new(words).section().filter(|&section| section != Section::Input) else {
        return Ok(None);
    };
    let value = first_line(ahead).split_once([':', '=']);
    let awaits_answer = value.is_none_or(|(_, value)| !value.contains(char::is_alphanumeric));
    let has_colon = value.is_some_and(|(before, _)| before.trim_matches([' ', '*']).is_empty());
    Ok((starts_line || has_colon).then_some(Heading { section, place, starts_line, awaits_answer }))
}

/// Passes a heading and what stands under it, and says whether that ends the game. Where more coins
/// could follow, it stops at the first line that looks like them.
pub(super) fn pass(tokens: &mut Tokens, heading: Heading, before: Before) -> Result<bool> {
    let Heading { mut section, place, mut awaits_answer, .. } = heading;
    let is_example = before == Before::Example || (before == Before::Closed && section == Section::Output);
    let reason = |is_sure: bool| if is_sure { Reason::Answer } else { Remark::ReadAsAnswer.into() };
    tokens.ledger.ignore(place, Reason::Name);
    tokens.ignore_line(reason(is_example))?;
    tokens.next()?;

    let mut has_answer = !awaits_answer;
    while heading.starts_line && tokens.settings.layout != Layout::Lines && !tokens.cursor.ahead()?.is_empty()
    {
        let line = first_line(tokens.cursor.ahead()?).to_owned();
        match Label::new(&line).section() {
            Some(Section::Input) => break,
            Some(next) => (section, awaits_answer, has_answer) = (next, true, false),
            None if line.trim().is_empty() => awaits_answer &= !has_answer,
            None => {}
        }
        let is_answer = section == Section::Output && awaits_answer && (is_example || !has_answer);
        let name = line.split_once('=').map(|(name, _)| name.trim());
        let starts_game = line.trim_start().starts_with('[') || name.is_some_and(|name| !name.contains(' '));
        if starts_game && section == Section::Output && has_answer {
            break;
        }
        let is_disputed = looks_like_coins(&line) && !is_answer;
        if is_disputed && !is_example {
            return Ok(false);
        }
        if before != Before::Example && looks_like_coins(&line) {
            tokens.ledger.note(tokens.cursor.place(), Remark::ReadAsAnswer);
        }
        has_answer |= !line.trim().is_empty() && Label::new(&line).section().is_none();
        tokens.ignore_line(reason(before == Before::Example && !is_disputed))?;
        tokens.next()?;
    }
    Ok(true)
}

/// A damaged cell, or numbers and no words but for a label that names coins.
fn looks_like_coins(line: &str) -> bool {
    let names_coins = |label: &str| Label::new(label.trim_matches(['{', '"', ' '])).names_coins();
    let labelled = line.rsplit_once([':', '=']).filter(|(label, _)| names_coins(label));
    let value = labelled.map_or(line, |(_, value)| value.trim_end_matches('}')).trim();
    let is_damaged = !is_word(value.trim_matches('"')) || value == "\"\"";
    let is_cell = is_damaged && !value.contains(' ') && !is_comment(value);
    is_cell
        || value.contains(|c: char| c.is_ascii_digit())
            && !value.contains(|c: char| c.is_alphabetic() || "<>=".contains(c))
}
