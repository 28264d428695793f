//! The library for JavaScript: a question in, and the command's JSON out.

mod question;
mod view;
mod words;

use std::io;

use coinrow::{Error, Extras, Game, Grundy, Level, Measure, Move, Period, Review, Solution, Table};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use question::Question;

const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[derive(Serialize)]
struct WithNotes<T> {
    #[serde(flatten)]
    result: T,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Opponent(Option<Move>),
    Period(Period),
    Review(Box<WithNotes<Review>>),
    Solution(Box<WithNotes<Solution>>),
    Position(WithNotes<Game>),
    Table(Box<WithNotes<Table>>),
    Grundy(WithNotes<Grundy>),
}

/// Sets the language of all that is said from now on.
#[wasm_bindgen]
pub fn speak(locale: &str) {
    coinrow_locale::set(locale);
}

/// Answers a question, given as JSON, with JSON. `js/core.js` is the only caller.
#[wasm_bindgen]
pub fn call(method: &str, question: &str) -> Result<String, JsError> {
    if method == "view" {
        return exact_json(&view::reply(&serde_json::from_str(question)?));
    }
    let question: Question = serde_json::from_str(question)?;
    let answer = answer(method, &question, question.seed()?);
    exact_json(&answer.map_err(|error| JsError::new(&crate::words::API.error(&error)))?)
}

fn answer(method: &str, question: &Question, seed: u64) -> Result<Answer, Error> {
    let request = question.request()?;
    if method == "period" {
        let rules = &request.rules;
        let prove = if rules.is_anywhere() { Period::of_anywhere } else { Period::of };
        return Ok(Answer::Period(prove(rules.take(), rules.is_misere())));
    }
    let reading = request.read()?;
    let notes = reading.noted().iter().map(|note| crate::words::API.note(note)).collect();
    let start = reading.into_game()?;
    if method == "review" {
        request.require_perfect_play()?;
        let result = start.review(&start.parse_line(&question.line)?)?;
        return Ok(Answer::Review(Box::new(WithNotes { result, notes })));
    }

    let game = start.after(&question.line)?;
    Ok(match method {
        "position" => Answer::Position(WithNotes { result: game, notes }),
        "opponent" => {
            let usual = if request.against_greedy { Level::Greedy } else { Level::Perfect };
            Answer::Opponent(game.opponent_move(question.level()?.unwrap_or(usual), seed)?)
        }
        "table" => {
            request.require_perfect_play()?;
            let measure = if question.margins { Measure::Margin } else { Measure::Total };
            match game.is_sum() && !question.margins {
                true => Answer::Grundy(WithNotes { result: game.grundy()?, notes }),
                false => Answer::Table(Box::new(WithNotes { result: game.table(measure)?, notes })),
            }
        }
        _ => {
            let extras = Extras::default().with_moves(question.moves).with_playout(question.playout);
            let result =
                if request.against_greedy { game.against_greedy(extras) } else { game.solve_with(extras) }?;
            Answer::Solution(Box::new(WithNotes { result, notes }))
        }
    })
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
