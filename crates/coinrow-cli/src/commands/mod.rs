//! Arguments and printing, a file for each command.

pub mod check;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod judge;
pub mod period;
pub mod play;
pub mod problems;
pub mod review;
pub mod solve;

use std::ffi::OsStr;
use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};

/// Parses a value as the library does, in the library's words, and offers names to complete.
#[derive(Clone)]
pub struct ByLibrary<T>(&'static [&'static str], PhantomData<T>);

impl<T> ByLibrary<T> {
    pub fn new(names: &'static [&'static str]) -> Self {
        Self(names, PhantomData)
    }
}

impl<T: FromStr<Err: Display> + Clone + Send + Sync + 'static> TypedValueParser for ByLibrary<T> {
    type Value = T;

    fn parse_ref(
        &self,
        _: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let option =
            argument.and_then(clap::Arg::get_long).map(|name| format!("--{name}: ")).unwrap_or_default();
        let refuse =
            |error| clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{option}{error}\n"));
        value.to_string_lossy().parse().map_err(refuse)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}

/// The values that a move takes, if it takes any and they are few enough to list.
fn few_values(game: &coinrow::Game, played: coinrow::Move) -> Option<Vec<String>> {
    let coins = game.coins_taken(played);
    (1..5).contains(&coins.len()).then(|| coins.iter().map(|&coin| game.amount(coin).to_string()).collect())
}

/// A move with the values that it takes: `L(3)`.
pub fn annotated(game: &coinrow::Game, played: coinrow::Move) -> String {
    match few_values(game, played) {
        Some(values) => format!("{}({})", game.notation(played), values.join("+")),
        None => game.notation(played),
    }
}

/// Each move of a legal line, annotated.
pub fn annotated_line(game: &coinrow::Game, line: &[coinrow::Move]) -> impl Iterator<Item = String> {
    let mut game = game.clone();
    line.iter().map_while(move |&played| {
        let text = annotated(&game, played);
        game.play(played).ok().map(|()| text)
    })
}
