//! Joining words and sentences, since each language has its own marks for that.

use std::fmt::Display;

use crate::say;

fn joined(items: impl IntoIterator<Item = impl Display>, join: fn(String, String) -> String) -> String {
    items.into_iter().map(|item| item.to_string()).reduce(join).unwrap_or_default()
}

/// Things of one kind: `a, b, c`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, |items, item| say!("{items}, {item}", items, item))
}

/// `a, b or c`.
pub fn with_or(items: impl IntoIterator<Item = impl Display>) -> String {
    with_last(items, |items, last| say!("{items} or {last}", items, last))
}

/// `a, b and c`.
pub fn with_and(items: impl IntoIterator<Item = impl Display>) -> String {
    with_last(items, |items, last| say!("{items} and {last}", items, last))
}

fn with_last(items: impl IntoIterator<Item = impl Display>, join: fn(String, String) -> String) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().map(|last| last.to_string()).unwrap_or_default();
    if items.is_empty() { last } else { join(listed(items), last) }
}

/// Parts of one sentence, between commas.
pub fn clauses(parts: impl IntoIterator<Item = impl Display>) -> String {
    joined(parts, |clauses, clause| say!("{clauses}, {clause}", clauses, clause))
}

/// Whole sentences, as one paragraph.
pub fn sentences(all: impl IntoIterator<Item = impl Display>) -> String {
    joined(all, |sentences, sentence| say!("{sentences} {sentence}", sentences, sentence))
}

/// With a full stop.
pub fn ended(sentence: impl Display) -> String {
    say!("{sentence}.", sentence)
}

/// `label: text`.
pub fn labelled(label: impl Display, text: impl Display) -> String {
    say!("{label}: {text}", label, text)
}

/// `label:`, for what follows on the next line or in the next column.
pub fn leading(label: impl Display) -> String {
    say!("{label}:", label)
}
