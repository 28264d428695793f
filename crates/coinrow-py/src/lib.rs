//! The library for Python: a question in, and the command's JSON out. `python/coinrow/_engine.pyi`
//! has the types, and the package round it is the public API.

mod check;
mod failure;
mod question;
mod words;

use std::ffi::OsString;

use coinrow::{Extras, Measure, Period};
use pyo3::prelude::*;
use serde::Serialize;

use failure::{Error, Failure};
use question::{Asked, Question, Settings};
use words::TERMS;

/// The result as JSON and in words, the notes, and whether the coins have decimals.
type Answer = (String, String, Vec<String>, bool);

/// Works without the GIL.
fn answer<T: Serialize>(
    py: Python,
    question: Question,
    work: impl FnOnce(&Asked) -> Result<(T, String), Failure> + Send,
) -> PyResult<Answer> {
    let answered = py.detach(|| -> Result<Answer, Failure> {
        let asked = question.read()?;
        let (result, text) = work(&asked)?;
        let json = serde_json::to_string(&result).map_err(anyhow::Error::from)?;
        Ok((json, text, asked.notes, asked.game.decimal_places() > 0))
    });
    Ok(answered?)
}

#[pyfunction]
fn solve(py: Python, question: Question, after: &str, moves: bool, playout: bool) -> PyResult<Answer> {
    answer(py, question, |Asked { request, game, .. }| {
        let (game, extras) = (game.after(after)?, Extras::default().with_moves(moves).with_playout(playout));
        let solution =
            if request.against_greedy { game.against_greedy(extras) } else { game.solve_with(extras) }?;
        let text = coinrow::words::verdict(&solution);
        Ok((solution, text))
    })
}

#[pyfunction]
fn review(py: Python, question: Question, line: &str) -> PyResult<Answer> {
    answer(py, question, |Asked { request, game, .. }| {
        request.require_perfect_play()?;
        let is_greedy = line.trim().eq_ignore_ascii_case("greedy");
        let review = game.review(&if is_greedy { game.greedy_line() } else { game.parse_line(line) }?)?;
        let text = TERMS.review(game, &review);
        Ok((review, text))
    })
}

#[pyfunction]
fn table(py: Python, question: Question, margins: bool) -> PyResult<Answer> {
    answer(py, question, |Asked { request, game, .. }| {
        request.require_perfect_play()?;
        let table = game.table(if margins { Measure::Margin } else { Measure::Total })?;
        let grid =
            coinrow::words::entries(game, &table, if margins { "margin" } else { "total" }, |cell| cell);
        let text = format!("{}\n\n{grid}", coinrow::words::recurrence(&table));
        Ok((table, text))
    })
}

#[pyfunction]
fn grundy(py: Python, question: Question) -> PyResult<Answer> {
    answer(py, question, |Asked { game, .. }| {
        let grundy = game.grundy()?;
        let text = coinrow::words::grundy(&grundy);
        Ok((grundy, text))
    })
}

#[pyfunction]
fn period(py: Python, settings: Settings) -> PyResult<Answer> {
    let rules = question::request(coinrow::Kind::LastCoin, &settings).map_err(Failure::from)?.rules;
    let prove = if rules.is_anywhere() { Period::of_anywhere } else { Period::of };
    let period = py.detach(|| prove(rules.take(), rules.is_misere()));
    let json = serde_json::to_string(&period).map_err(|error| Failure::from(anyhow::Error::from(error)))?;
    Ok((
        json,
        coinrow::words::period(&period),
        period.noted().iter().map(|note| TERMS.note(note)).collect(),
        false,
    ))
}

/// With `None`, the system's. It gives the tag of the language.
#[pyfunction]
fn set_locale(locale: Option<&str>) -> Result<&'static str, Failure> {
    let locale = locale.unwrap_or_else(|| coinrow_locale::of_system());
    if !coinrow_locale::set(locale) {
        return Err(anyhow::anyhow!(words::unknown_locale(locale)).into());
    }
    Ok(language())
}

#[pyfunction]
fn language() -> &'static str {
    coinrow::words::language()
}

/// One of the package's own messages, unless it is to stay in English.
#[pyfunction]
fn translate(english: &str, arguments: Vec<(String, String)>) -> Option<String> {
    let arguments: Vec<_> = arguments.iter().map(|(name, value)| (name.as_str(), value as _)).collect();
    coinrow::words::translator()?.say(english, &arguments)
}

#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>, python: OsString, script: OsString) -> u8 {
    py.detach(|| coinrow_cli::main(arguments.into_iter(), &[python, script]))
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        Error, check::Problem, grundy, language, main, period, review, set_locale, solve, table, translate,
    };
    #[pymodule_export]
    const CALLS: &str = coinrow_code::languages::python::CALLS;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
