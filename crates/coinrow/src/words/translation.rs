//! Where a front end may put another language in place of English.
//!
//! Every message is written in English where it is used, in `say!`, `word!` or
//! `noted!`, and is looked up by that text. With no [`Translator`], that text is all there is.

use std::fmt::Display;
use std::sync::{PoisonError, RwLock};

/// What stands in a message's braces, by name.
pub type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

/// A language other than English. Each method gives `None` for a message that it lacks.
pub trait Translator: Sync {
    /// Its tag, such as `zh-TW`.
    fn tag(&self) -> &'static str;

    /// A message, with its arguments filled in.
    fn say(&self, english: &str, arguments: Arguments) -> Option<String>;

    /// A message that has none.
    fn word(&self, english: &'static str) -> Option<&'static str>;
}

static TRANSLATOR: RwLock<Option<&'static dyn Translator>> = RwLock::new(None);

/// Sets the language of all words and errors in this process, from now on. `None` is English.
pub fn set_translator(translator: Option<&'static dyn Translator>) {
    *TRANSLATOR.write().unwrap_or_else(PoisonError::into_inner) = translator;
}

/// The one that is set.
pub fn translator() -> Option<&'static dyn Translator> {
    *TRANSLATOR.read().unwrap_or_else(PoisonError::into_inner)
}

/// The tag of the language that is set.
pub fn language() -> &'static str {
    translator().map_or("en", Translator::tag)
}

/// A message that was `noted!` elsewhere. Any other text stays as it is.
pub fn translated(english: &str) -> String {
    translator().and_then(|translator| translator.say(english, &[])).unwrap_or_else(|| english.into())
}

/// Like `format!`, in the language that is set. Every argument is named, as `count` or `count = value`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        match ($($crate::say!(@value $name $($value)?),)*) {
            ($($name,)*) => $crate::words::translator()
                .and_then(|translator| translator.say($english, &[$((stringify!($name), $name)),*]))
                // `concat!` keeps `format!` from taking a variable that the translator was not given.
                .unwrap_or_else(|| format!(concat!($english) $(, $name = $name)*)),
        }
    };
}

/// A message without arguments, as a `&'static str` in the language that is set.
#[doc(hidden)]
#[macro_export]
macro_rules! word {
    ($english:literal $(,)?) => {
        $crate::words::translator().and_then(|translator| translator.word($english)).unwrap_or($english)
    };
}

/// Marks a message that is [`translated`] later.
#[doc(hidden)]
#[macro_export]
macro_rules! noted {
    ($english:literal $(,)?) => {
        $english
    };
}
