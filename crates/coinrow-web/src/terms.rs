//! What the page and the JavaScript API call the settings.

use coinrow::Setting;
use coinrow::words::Terms;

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
