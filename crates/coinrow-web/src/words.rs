//! The sentences of the bindings, and what the page and the JavaScript API call the settings.

use coinrow::words::{Terms, quote};
use coinrow::{Amount, Error, Kind, Setting};

/// The labels of the page's controls.
pub const PAGE: Terms = Terms::new(|setting, value| {
    let label = match setting {
        Setting::Take => "Coins per move",
        Setting::Misere => "Misère",
        Setting::Circle => "Circle",
        Setting::Grow => "Growing limit",
        Setting::Anywhere => "Anywhere",
        Setting::Score => "A move scores",
        Setting::Against => "Second is greedy",
        Setting::Layout => "Layout",
        Setting::Column => "Column",
        _ => return None,
    };
    Some(value.map_or_else(|| format!("“{label}”"), |value| format!("“{label}: {value}”")))
})
.with_games(|kind| {
    let label = match kind {
        Kind::LastCoin => "Last coin",
        Kind::OneEnd => "One end",
        Kind::EitherEnd => "Either end",
        _ => return kind.to_string(),
    };
    format!("“{label}”")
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
    format!("No review: {}.", PAGE.error(why))
}

pub fn no_table(why: &Error) -> String {
    format!("No table: {}.", PAGE.error(why))
}

/// A mistake has a cost where coins have values.
pub fn slip(cost: Option<Amount>, better: &str) -> String {
    match cost {
        Some(cost) => format!("costs {cost}; better was {better}"),
        None => format!("throws the win away; better was {better}"),
    }
}

pub fn win_or_loss(wins: bool) -> String {
    if wins { "win" } else { "loss" }.into()
}

pub fn bad_seed(text: &str) -> String {
    format!("{} is not a seed; give a whole number from 0", quote(text))
}
