//! Right answers in the wrong format.

use std::collections::{BTreeMap, BTreeSet};

use crate::problems::error::Result;
use crate::problems::{Case, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    MoreText,
    OtherSpelling,
}

/// How the output for each of these cases differs from a right answer, if it does so only in its form.
pub(crate) fn format_of(problem: &Problem, outputs: &[(&Case, &str)]) -> Result<Option<Format>> {
    let rights = outputs.iter().map(|each| problem.judge(each.0, 1)).collect::<Result<Vec<_>>>()?;
    // Code that prints one thing whatever the input could pass for that.
    if rights.iter().all(|right| *right == rights[0]) {
        return Ok(None);
    }
    let has_more = words(outputs[0].1).len() > words(&rights[0]).len();
    if !problem.asks_moves() {
        return Ok(of_words(problem, outputs, &rights, has_more));
    }
    for (case, output) in outputs {
        if !problem.has_right_moves_in(&problem.expected(case, 1)?, output)? {
            return Ok(None);
        }
    }
    Ok(Some(if has_more { Format::MoreText } else { Format::OtherSpelling }))
}

/// `has_more`: whether the first output has more words than its right answer.
fn of_words(
    problem: &Problem,
    outputs: &[(&Case, &str)],
    rights: &[String],
    has_more: bool,
) -> Option<Format> {
    let pairs = || outputs.iter().map(|each| each.1).zip(rights.iter().map(String::as_str));
    let everywhere = |holds: fn(&[String], &[String]) -> bool| {
        pairs().all(|(got, right)| holds(&words(got), &words(right)))
    };
    if has_more
        && (everywhere(<[String]>::ends_with)
            || everywhere(<[String]>::starts_with)
            || is_framed(&Vec::from_iter(pairs())))
    {
        return Some(Format::MoreText);
    }
    if everywhere(|got, right| got == right) {
        return Some(Format::OtherSpelling);
    }
    // Each word stands for one right answer, and none is another of the problem's own.
    let mut meanings = BTreeMap::new();
    let is_steady = pairs().all(|(got, right)| *meanings.entry(got).or_insert(right) == right);
    let is_own = |got: &str, right: &str| got != right && rights.iter().any(|own| own == got);
    let is_one_to_one = meanings.values().collect::<BTreeSet<_>>().len() == meanings.len();
    (problem.answer.has("winner")
        && is_steady
        && is_one_to_one
        && meanings.len() <= 3
        && !pairs().any(|(got, right)| is_own(got, right)))
    .then_some(Format::OtherSpelling)
}

/// The numbers and words in some output, in lower case, and a whole number without its `.0`.
fn words(text: &str) -> Vec<String> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '.');
    let pieces = pieces
        .map(|piece| piece.trim_end_matches('.'))
        .map(|piece| piece.strip_suffix(".0").unwrap_or(piece));
    let mut words = Vec::new();
    for piece in pieces.map(str::to_lowercase) {
        // Chinese puts no space between a label and its number.
        let characters: Vec<_> = piece.chars().collect();
        words.extend(characters.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(String::from_iter));
    }
    words
}

/// Whether the right answer always comes after the same words, and before the same.
fn is_framed(pairs: &[(&str, &str)]) -> bool {
    let (first, right) = (words(pairs[0].0), words(pairs[0].1));
    let starts = (0..first.len()).filter(|&start| first[start..].starts_with(&right));
    let frames = |start: usize| {
        let (before, after) = (&first[..start], &first[start + right.len()..]);
        pairs.iter().all(|(got, right)| words(got) == [before, &words(right), after].concat())
    };
    starts.into_iter().any(frames)
}
