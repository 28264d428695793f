//! The library for JavaScript: a request in, and the command's JSON out.

mod request;
mod view;

use std::io;

use coinrow::{Extras, Level};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use request::Request;

const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[derive(Serialize)]
struct WithNotes<T> {
    #[serde(flatten)]
    result: T,
    notes: Vec<String>,
}

/// Answers a request, given as JSON, with JSON. `js/core.js` is the only caller.
#[wasm_bindgen]
pub fn call(method: &str, request: &str) -> Result<String, JsError> {
    let request: Request = serde_json::from_str(request)?;
    let (mut game, notes) = request.start()?;
    if method == "view" {
        return exact_json(&view::View::new(&game, notes, &request)?);
    }
    let line = game.parse_line(&request.line)?;
    if method == "review" {
        return exact_json(&WithNotes { result: game.review(&line)?, notes });
    }
    line.into_iter().try_for_each(|played| game.play(played))?;
    if method == "opponent" {
        return exact_json(&game.opponent_move(request.level()?.unwrap_or(Level::Perfect), request.seed()?)?);
    }
    let extras = Extras::default().with_moves(request.moves).with_playout(request.playout);
    exact_json(&WithNotes { result: game.solve_with(extras)?, notes })
}

fn exact_json(value: &impl Serialize) -> Result<String, JsError> {
    let mut json = Vec::new();
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut json, ExactNumbers))?;
    Ok(String::from_utf8(json)?)
}

/// Quotes what JavaScript would round: every amount, and counts past 2⁵³.
struct ExactNumbers;

impl serde_json::ser::Formatter for ExactNumbers {
    fn write_raw_fragment<W: ?Sized + io::Write>(&mut self, writer: &mut W, amount: &str) -> io::Result<()> {
        write!(writer, "\"{amount}\"")
    }

    fn write_u64<W: ?Sized + io::Write>(&mut self, writer: &mut W, count: u64) -> io::Result<()> {
        if count > MAX_SAFE_INTEGER { write!(writer, "\"{count}\"") } else { write!(writer, "{count}") }
    }
}
