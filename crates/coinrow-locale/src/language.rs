//! One language's messages. Each is parsed when it is first used, so that the command starts as fast as in English.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use coinrow::words::{Arguments, Translator};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::id::message_id;
use crate::spacing::spaced;

/// The message that lists the locales which a file serves.
const LOCALES: &str = "language-locales";

/// A language other than English.
pub struct Language {
    tag: &'static str,
    /// Its file, with a line break before each line.
    text: &'static str,
    parsed: Mutex<Option<FluentBundle<FluentResource>>>,
    /// The messages without arguments that have been used. They are kept for good.
    words: LazyLock<Mutex<HashMap<&'static str, Option<&'static str>>>>,
}

impl Language {
    pub(crate) const fn new(tag: &'static str, text: &'static str) -> Self {
        Self { tag, text, parsed: Mutex::new(None), words: LazyLock::new(Mutex::default) }
    }

    pub(crate) fn serves(&self, locale: &str) -> bool {
        let listed =
            self.entry(LOCALES).and_then(|entry| entry.split_once('=')).map_or("", |(_, locales)| locales);
        listed.split_whitespace().any(|own| own.eq_ignore_ascii_case(locale))
    }

    /// The ids of its messages.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.text
            .lines()
            .filter(|line| !line.starts_with(' '))
            .filter_map(|line| Some(line.split_once(" =")?.0))
    }

    /// An entry goes on over any indented lines.
    fn entry(&self, id: &str) -> Option<&'static str> {
        // `str::find` is slow enough to show in the command's start.
        let start = memchr::memmem::find(self.text.as_bytes(), format!("\n{id} =").as_bytes())?;
        let rest = &self.text[start + 1..];
        let end = rest.match_indices('\n').map(|(at, _)| at).find(|&at| !rest[at + 1..].starts_with(' '));
        Some(&rest[..end.unwrap_or(rest.len())])
    }

    /// `None` unless the message is there, and whole.
    fn filled(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut parsed = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        let bundle = parsed
            .get_or_insert_with(|| FluentBundle::new_concurrent(self.tag.parse().into_iter().collect()));
        if !bundle.has_message(id) {
            bundle.add_resource(FluentResource::try_new(self.entry(id)?.into()).ok()?).ok()?;
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| spaced(&text))
    }
}

impl Translator for Language {
    fn tag(&self) -> &'static str {
        self.tag
    }

    fn say(&self, english: &str, arguments: Arguments) -> Option<String> {
        let arguments =
            arguments.iter().map(|&(name, argument)| (name, value(argument.to_string()))).collect();
        Some(indent_of(english).to_string() + &self.filled(&message_id(english), &arguments)?)
    }

    fn word(&self, english: &'static str) -> Option<&'static str> {
        let mut words = self.words.lock().unwrap_or_else(PoisonError::into_inner);
        *words.entry(english).or_insert_with(|| Some(self.say(english, &[])?.leak()))
    }
}

/// A small count is a number, so that a message can choose its plural. Fluent would round any other.
fn value(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(count) if count.to_string() == text => count.into(),
        _ => text.into(),
    }
}

/// A blank line or an indent is layout, and the same in every language. One space only parts two words.
fn indent_of(english: &str) -> &str {
    let start = &english[..english.len() - english.trim_start().len()];
    if start == " " { "" } else { start }
}
