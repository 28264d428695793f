//! After an error, other ways to read the text. One is offered only once it has been tried, and
//! has accounted for all of it.

use std::io::Read;

use super::games::Games;
use super::source::Source;
use super::{Layout, Settings};
use crate::message::{Advice, BadInput, Cause, Error};

/// A longer text is not read again, so that its refusal stays quick.
pub(super) const MAX_TEXT: usize = 32 << 20;
const MAX_GAMES: usize = 500_000;

/// What might cure an error, the most telling first, and any columns last.
pub(super) fn candidates(error: &Error, settings: &Settings) -> Vec<Advice> {
    use Advice::{Auto, Cases, Column, Counted, Header, Lines, Plain};
    let Cause::Input(cause) = error.cause() else { return Vec::new() };
    match (settings.layout, cause) {
        (_, BadInput::SeveralColumns { columns, .. }) => {
            columns.iter().map(|column| Column(column.number.to_string())).collect()
        }
        (_, BadInput::SeveralLabels(labels)) => {
            [Plain].into_iter().chain(labels.iter().cloned().map(Column)).collect()
        }
        (_, BadInput::MaybeThousands(_)) => vec![Plain],
        (
            Layout::Counted | Layout::Cases,
            BadInput::WrongCount { .. }
            | BadInput::NotACount(_)
            | BadInput::TooFewGames { .. }
            | BadInput::AfterLastGame(_),
        ) => {
            vec![Cases, Counted, Auto]
        }
        (_, BadInput::OneRowOrTwo) => vec![Cases, Counted, Plain, Lines, Header, Column("2".into())],
        (_, BadInput::WrongCount { is_labelled: false, .. } | BadInput::MoreThanPromised(_)) => {
            vec![Cases, Counted, Plain, Lines]
        }
        (_, BadInput::WrongCount { .. }) => vec![Cases, Counted],
        (_, BadInput::OutsideRow(_) | BadInput::CoinOrTitle(_) | BadInput::PartlyBracketed) => vec![Plain],
        _ => Vec::new(),
    }
}

/// The candidates that read the text. Counts that all fit, in lines of one style, are no accident, so
/// they rule the rest out.
pub(super) fn tried(candidates: Vec<Advice>, text: &[u8], settings: &Settings) -> Vec<Advice> {
    let mut cures = Vec::new();
    for advice in candidates {
        let Some(games) = read_all(text, &advice, settings) else { continue };
        match games.counted() {
            Some(counted) if counted.is_forced => {}
            Some(counted) if counted.count_styles != [true; 2] => return vec![advice],
            _ => cures.push(advice),
        }
        // The advice is the same for every column.
        if let Some(Advice::Column(_)) = cures.last() {
            break;
        }
    }
    cures
}

/// The games at their end, unless there is an error among them.
fn read_all<'t>(text: &'t [u8], advice: &Advice, settings: &Settings) -> Option<Games<'t>> {
    let (mut settings, mut header) = (settings.clone(), &b""[..]);
    match advice {
        Advice::Auto => settings.layout = Layout::Auto,
        Advice::Plain => settings.layout = Layout::Plain,
        Advice::Lines => settings.layout = Layout::Lines,
        Advice::Counted => settings.layout = Layout::Counted,
        Advice::Cases => settings.layout = Layout::Cases,
        Advice::Column(column) => settings.column = Some(column.clone()),
        Advice::Header if text.contains(&b',') => header = b"value\n",
        Advice::Header | Advice::TooLongToTry | Advice::Encoding(_) => return None,
    }
    let most = if settings.from_arguments { 1 } else { MAX_GAMES };
    let mut games = Games::new(settings, Source::decoded(header.chain(text), None));
    for _ in 0..=most {
        match games.read_next() {
            Some(Ok(_)) => {}
            Some(Err(_)) => return None,
            None => return Some(games),
        }
    }
    None
}
