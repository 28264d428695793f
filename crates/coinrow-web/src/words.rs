//! The sentences of the bindings, and what the page and the JavaScript API call the settings.

use coinrow::words::{Terms, labelled, quote};
use coinrow::{Amount, Error, Kind, Setting};
use coinrow::{say, word};

/// The labels of the page's controls.
pub const PAGE: Terms = Terms::new(|setting, value| {
    let label = match setting {
        Setting::Take => word!("Coins per move"),
        Setting::Misere => word!("Misère"),
        Setting::Circle => word!("Circle"),
        Setting::Grow => word!("Growing limit"),
        Setting::Anywhere => word!("Anywhere"),
        Setting::Score => word!("A move scores"),
        Setting::Against => word!("Second is greedy"),
        Setting::Layout => word!("Layout"),
        Setting::Column => word!("Column"),
        _ => return None,
    };
    Some(say!("“{label}”", label = value.map_or(label.into(), |value| labelled(label, value))))
})
.with_games(|kind| {
    let label = match kind {
        Kind::LastCoin => word!("Last coin"),
        Kind::OneEnd => word!("One end"),
        Kind::EitherEnd => word!("Either end"),
        _ => return kind.to_string(),
    };
    say!("“{label}”", label)
});

/// The properties of the API's arguments.
pub const API: Terms = Terms::new(|setting, value| {
    let is_offered = match setting {
        Setting::Layout => is_for_one_game(value),
        Setting::Take | Setting::Misere | Setting::Circle | Setting::Grow | Setting::Column => true,
        Setting::Anywhere | Setting::Score | Setting::Against | Setting::Moves | Setting::Playout => true,
        _ => false,
    };
    let name = setting.name();
    is_offered.then(|| value.map_or_else(|| format!("`{name}`"), |value| format!("`{name}: \"{value}\"`")))
});

/// The API takes one game at a time, so a layout that makes several is no cure.
fn is_for_one_game(layout: Option<&str>) -> bool {
    !matches!(layout, Some("lines" | "cases"))
}

pub fn no_review(why: &Error) -> String {
    say!("No review: {why}.", why = PAGE.error(why))
}

pub fn no_table(why: &Error) -> String {
    say!("No table: {why}.", why = PAGE.error(why))
}

/// A mistake has a cost where coins have values.
pub fn slip(cost: Option<Amount>, better: &str) -> String {
    match cost {
        Some(cost) => say!("costs {cost}; better was {better}", cost, better),
        None => say!("throws the win away; better was {better}", better),
    }
}

pub fn win_or_loss(wins: bool) -> String {
    if wins { word!("win") } else { word!("loss") }.into()
}

pub fn bad_seed(text: &str) -> String {
    say!("{text} is not a seed; give a whole number from 0", text = quote(text))
}

pub fn no_coins() -> String {
    say!("none")
}
