//! What JavaScript asks: the command's options, as text.

use std::str::FromStr;

use coinrow::read::Reader;
use coinrow::{Error, Game, Level, Rules};
use serde::Deserialize;
use wasm_bindgen::JsError;

/// An empty string means that an option is not given.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    game: String,
    coins: String,
    take: String,
    misere: bool,
    circle: bool,
    grow: String,
    layout: String,
    column: String,
    pub line: String,
    pub moves: bool,
    pub playout: bool,
    /// For a view: the opponent that is to make one more move after the line.
    level: String,
    seed: String,
    pub margins: bool,
    pub cell: Vec<usize>,
}

fn given<T: FromStr<Err = Error>>(text: &str) -> Result<Option<T>, Error> {
    (!text.trim().is_empty()).then(|| text.parse()).transpose()
}

impl Request {
    /// The game before any move, and the notes on how it was read.
    pub fn start(&self) -> Result<(Game, Vec<String>), Error> {
        let rules = Rules::new(self.game.parse()?)
            .with_misere(self.misere)
            .with_circle(self.circle)
            .with_grow(given(&self.grow)?);
        let rules = given(&self.take)?.into_iter().fold(rules, Rules::with_take);
        let column = Some(self.column.clone()).filter(|column| !column.is_empty());
        let reader =
            Reader::new(rules).with_layout(given(&self.layout)?.unwrap_or_default()).with_column(column);
        let reading = reader.text(&self.coins).only()?;
        let notes = reading.notes().to_vec();
        Ok((reading.into_game()?, notes))
    }

    pub fn level(&self) -> Result<Option<Level>, Error> {
        given(&self.level)
    }

    pub fn seed(&self) -> Result<u64, JsError> {
        let refuse = |_| {
            JsError::new(&format!(
                "{} is not a seed; give a whole number from 0",
                coinrow::words::quote(&self.seed)
            ))
        };
        if self.seed.is_empty() { Ok(0) } else { self.seed.parse().map_err(refuse) }
    }
}
