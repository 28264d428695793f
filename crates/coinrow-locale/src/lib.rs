//! coinrow's messages in other languages than English: a Fluent file for each, in `locales/`.
//!
//! After `coinrow_locale::set("zh-TW")`, the words and the errors of `coinrow` are in that language.

mod id;
mod language;
mod spacing;

pub use id::message_id;
pub use language::Language;

use coinrow::words::{Translator, set_translator};

/// The tag of the language that the messages are written in.
pub const ENGLISH: &str = "en";

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// All but English.
pub fn languages() -> &'static [Language] {
    &LANGUAGES
}

/// Those of English and of each other language.
pub fn tags() -> impl Iterator<Item = &'static str> {
    [ENGLISH].into_iter().chain(LANGUAGES.iter().map(Translator::tag))
}

/// The tag of our language for a locale, such as `zh_HK.UTF-8` or `zh-Hans`, if we have one.
pub fn negotiate(locale: &str) -> Option<&'static str> {
    let mut wanted = locale.split(['.', '@']).next()?.trim().replace('_', "-");
    // As in RFC 4647, subtags are dropped from the end until one fits.
    loop {
        if wanted.eq_ignore_ascii_case(ENGLISH) {
            return Some(ENGLISH);
        }
        if let Some(language) = LANGUAGES.iter().find(|language| language.serves(&wanted)) {
            return Some(language.tag());
        }
        wanted.truncate(wanted.rfind('-')?);
    }
}

/// Sets the language of this process. It gives false, and changes nothing, if we have none for the locale.
pub fn set(locale: &str) -> bool {
    let Some(tag) = negotiate(locale) else { return false };
    set_translator(LANGUAGES.iter().find(|language| language.tag() == tag).map(|language| language as _));
    true
}

/// The tag of our language for the user: by `LC_ALL`, `LC_MESSAGES` and `LANG`, and else by the system's settings.
pub fn of_system() -> &'static str {
    // sys-locale does not read these on macOS and Windows, where a terminal may well set them.
    let mut variables =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let found = match variables.find(|value| !value.is_empty()) {
        Some(locale) if is_utf_8(&locale) => negotiate(&locale),
        Some(_) => None,
        None => sys_locale::get_locales().find_map(|locale| negotiate(&locale)),
    };
    found.unwrap_or(ENGLISH)
}

/// A terminal that expects another encoding would garble anything but English.
fn is_utf_8(locale: &str) -> bool {
    locale.split_once('.').is_none_or(|(_, encoding)| encoding.to_ascii_lowercase().starts_with("utf"))
}
