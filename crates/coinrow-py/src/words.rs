//! The bindings' own errors, and what they call the settings.

use coinrow::Setting;
use coinrow::say;
use coinrow::words::{Terms, quote, with_or};

/// The module's keyword arguments.
pub const TERMS: Terms = Terms::new(|setting, value| {
    let name = match setting {
        // A call takes one game, so a layout that makes several is no cure.
        Setting::Layout if matches!(value, Some("lines" | "cases")) => return None,
        Setting::File | Setting::LineValues | Setting::Cell | Setting::Json | Setting::Encoding => {
            return None;
        }
        Setting::Table => "measure",
        _ => setting.name(),
    };
    Some(value.map_or_else(|| format!("`{name}`"), |value| format!("`{name}=\"{value}\"`")))
});

pub fn bad_answer(text: &str) -> String {
    say!("`answer` is {text}; use \"win\", \"total\" or \"margin\"", text = quote(text))
}

pub fn needs_program(id: &str) -> String {
    say!("{id} has more input than one row; give a whole program to `coinrow check {id}`", id)
}

pub fn unknown_locale(locale: &str) -> String {
    say!(
        "coinrow has no language for {locale}; use {known}",
        locale = quote(locale),
        known = with_or(coinrow_locale::tags())
    )
}
