//! After an error, other ways to read the text. One is offered only once it has been tried, and
//! has accounted for all of it.

use super::games::Games;
use super::source::Source;
use super::{Layout, Settings};
use crate::message::{Advice, BadInput, Cause, Error};

/// A longer text is not read again, so that its refusal stays quick.
pub(super) const MAX_TEXT: usize = 32 << 20;
const MAX_GAMES: usize = 500_000;

/// What might cure an error, the most telling first.
pub(super) fn candidates(error: &Error, settings: &Settings) -> Vec<Advice> {
    use Advice::{Auto, Cases, Column, Counted, Lines, Plain};
    let Cause::Input(cause) = error.cause() else { return Vec::new() };
    match (settings.layout, cause) {
        (_, BadInput::SeveralColumns { columns, .. }) => {
            columns.iter().map(|column| Column(column.number.to_string())).collect()
        }
        (_, BadInput::SeveralLabels(labels)) => labels.iter().cloned().map(Column).chain([Plain]).collect(),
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
        (_, BadInput::OneRowOrTwo) => vec![Cases, Counted, Plain, Lines, Column("2".into())],
        (_, BadInput::WrongCount { is_labelled: false, .. } | BadInput::MoreThanPromised(_)) => {
            vec![Cases, Counted, Plain, Lines]
        }
        (_, BadInput::WrongCount { .. }) => vec![Cases, Counted],
        (_, BadInput::OutsideRow(_) | BadInput::CoinOrTitle(_) | BadInput::PartlyBracketed) => vec![Plain],
        _ => Vec::new(),
    }
}

/// The candidates that read the text. Counts that all fit are no accident, so they rule the rest out.
pub(super) fn tried(candidates: Vec<Advice>, text: &[u8], settings: &Settings) -> Vec<Advice> {
    let (by_counts, others): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|advice| matches!(advice, Advice::Cases | Advice::Counted));
    let mut uneven = None;
    for advice in by_counts {
        match read_all(text, &advice, settings).as_ref().and_then(Games::counted) {
            Some(counted) if counted.is_forced => {}
            Some(counted) if counted.count_styles != [true; 2] => return vec![advice],
            Some(_) => uneven = uneven.or(Some(advice)),
            None => {}
        }
    }
    if let Some(advice) = uneven {
        return vec![advice];
    }
    let works = |advice: &Advice| read_all(text, advice, settings).is_some();
    let (columns, layouts): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|advice| matches!(advice, Advice::Column(_)));
    layouts.into_iter().filter(works).chain(columns.into_iter().find(works)).collect()
}

/// The games at their end, unless there is an error among them.
fn read_all<'t>(text: &'t [u8], advice: &Advice, settings: &Settings) -> Option<Games<'t>> {
    let mut settings = settings.clone();
    match advice {
        Advice::Auto => settings.layout = Layout::Auto,
        Advice::Plain => settings.layout = Layout::Plain,
        Advice::Lines => settings.layout = Layout::Lines,
        Advice::Counted => settings.layout = Layout::Counted,
        Advice::Cases => settings.layout = Layout::Cases,
        Advice::Column(column) => settings.column = Some(column.clone()),
        Advice::TooLongToTry | Advice::Encoding(_) => return None,
    }
    let most = if settings.from_arguments { 1 } else { MAX_GAMES };
    let mut games = Games::new(settings, Source::decoded(text, None));
    for _ in 0..=most {
        match games.read_next() {
            Some(Ok(_)) => {}
            Some(Err(_)) => return None,
            None => return Some(games),
        }
    }
    None
}
