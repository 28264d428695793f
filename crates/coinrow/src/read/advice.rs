//! After an error, the settings that are likely to be what was meant. One is offered only once it has been
//! tried and has accounted for all the text, and it comes with the row that it gives.

use super::games::Games;
use super::reading::Reading;
use super::source::Source;
use super::vocabulary::Label;
use super::{Layout, Settings};
use crate::message::{Advice, BadInput, Cause, Error, Preview, Way};

/// A longer text is not read again, so that its refusal stays quick.
pub(super) const MAX_TEXT: usize = 16 << 20;
const MAX_GAMES: usize = 500_000;
const COINS_SHOWN: usize = 8;
const MAX_CURES: usize = 2;

/// What might cure an error, the most telling first.
pub(super) fn candidates(error: &Error, settings: &Settings) -> Vec<Way> {
    use Way::{Auto, Cases, Column, Counted, Lines, Plain};
    let Cause::Input(cause) = error.cause() else { return Vec::new() };
    match (settings.layout, cause) {
        (_, BadInput::SeveralColumns { columns, .. }) => likeliest(
            columns.iter().map(|column| column.header.clone().unwrap_or(column.number.to_string())).collect(),
        ),
        (_, BadInput::SeveralLabels(labels)) if !labels.iter().any(String::is_empty) => {
            likeliest(labels.clone())
        }
        (
            Layout::Counted | Layout::Cases,
            BadInput::WrongCount { .. }
            | BadInput::NotACount(_)
            | BadInput::TooFewGames { .. }
            | BadInput::AfterLastGame(_),
        ) => vec![Cases, Counted, Auto],
        (_, BadInput::OneRowOrTwo) => vec![Cases, Counted, Column("2".into()), Plain, Lines],
        (_, BadInput::WrongCount { .. } | BadInput::MoreThanPromised(_)) => vec![Cases, Counted],
        _ => Vec::new(),
    }
}

/// Those that are called the coins; or if there are none, those that are not called something else.
fn likeliest(names: Vec<String>) -> Vec<Way> {
    let has_coins = names.iter().any(|name| Label::new(name).names_coins());
    let is_likely = |name: &String| match Label::new(name) {
        label if has_coins => label.names_coins(),
        label => !label.is_empty() && !label.names_something_else(),
    };
    names.into_iter().filter(is_likely).map(Way::Column).collect()
}

/// The candidates that read the text. Counts that all fit, in lines of one style, are no accident, and
/// nor is a first column that counts the lines; so those rule the rest out.
pub(super) fn tried(candidates: Vec<Way>, text: &[u8], settings: &Settings) -> Vec<Advice> {
    let (mut cures, is_of_layout) = (Vec::new(), candidates.contains(&Way::Plain));
    for way in candidates {
        let is_by_index = is_of_layout && matches!(way, Way::Column(_));
        if is_by_index && !has_index(text) || way == Way::Plain && !is_wrapped(text) {
            continue;
        }
        let Some((games, preview)) = read_all(text, &way, settings) else { continue };
        // Nobody asks about a game of one coin.
        if matches!(way, Way::Column(_)) && !settings.reads_counts() && !preview.first.contains(' ') {
            continue;
        }
        let advice = Advice::Tried(way, preview);
        match games.counted() {
            Some(counted) if counted.is_forced => {}
            Some(counted) if counted.count_styles != [true; 2] => return vec![advice],
            _ if is_by_index => return vec![advice],
            _ => cures.push(advice),
        }
        if cures.len() == MAX_CURES {
            break;
        }
    }
    cures
}

/// The numbers on each of the first lines that have any.
fn lines(text: &[u8]) -> impl Iterator<Item = Vec<&[u8]>> {
    let numbers = |line| {
        Vec::from_iter(
            <[u8]>::split(line, |byte| !byte.is_ascii_digit() && *byte != b'.')
                .filter(|digits| !digits.is_empty()),
        )
    };
    text.split(|&byte| byte == b'\n').map(numbers).filter(|numbers| !numbers.is_empty()).take(COINS_SHOWN)
}

fn has_index(text: &[u8]) -> bool {
    let counts_from = |first: usize| {
        (first..)
            .zip(lines(text))
            .all(|(index, line)| line.len() == 2 && line[0] == index.to_string().as_bytes())
    };
    counts_from(0) || counts_from(1)
}

/// Whether the lines look like one long row that was broken: all but the last hold several, and about as many.
fn is_wrapped(text: &[u8]) -> bool {
    let lengths: Vec<_> = lines(text).map(|line| line.len()).collect();
    let Some((&last, full @ [first, ..])) = lengths.split_last() else { return false };
    *first > 2 && last <= first + first / 4 && full.iter().all(|len| len.abs_diff(*first) <= first / 4)
}

/// The games at their end, unless there is an error among them.
fn read_all<'t>(text: &'t [u8], way: &Way, settings: &Settings) -> Option<(Games<'t>, Preview)> {
    let mut settings = settings.clone();
    match way {
        Way::Auto => settings.layout = Layout::Auto,
        Way::Plain => settings.layout = Layout::Plain,
        Way::Lines => settings.layout = Layout::Lines,
        Way::Counted => settings.layout = Layout::Counted,
        Way::Cases => settings.layout = Layout::Cases,
        Way::Column(column) => settings.column = Some(column.clone()),
    }
    let most = if settings.from_arguments { 1 } else { MAX_GAMES };
    let mut games = Games::new(settings, Source::decoded(text, None));
    let first = first_coins(&games.read_next()?.ok()?);
    for count in 1..=most as u64 {
        if games.read_next().transpose().ok()?.is_none() {
            return Some((games, Preview { first, games: count }));
        }
    }
    None
}

fn first_coins(reading: &Reading) -> String {
    let game = reading.shown();
    let mut coins: Vec<_> = match game.totals() {
        Some(_) => {
            game.row(0).iter().take(COINS_SHOWN + 1).map(|&coin| game.amount(coin).to_string()).collect()
        }
        None => game.counts().take(COINS_SHOWN + 1).map(|count| count.to_string()).collect(),
    };
    if let Some(last) = coins.get_mut(COINS_SHOWN) {
        *last = "…".into();
    }
    coins.join(" ")
}
