//! The judge for the page: a request in, and what to show out, both as JSON. `check/judge/` in `coinrow-web` is the
//! only caller, and its `protocol.d.ts` has the same shapes.

#![expect(deprecated, reason = "wasm-bindgen marks promise integration as experimental in this way")]

mod host;
mod outcome;
mod request;
mod sandbox;
mod survey;
mod words;

use coinrow_code::Source;
use coinrow_judge::json::Description;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Sets the language of all that is said from now on.
#[wasm_bindgen]
pub fn speak(locale: &str) {
    coinrow_locale::set(locale);
}

/// The problems to pick from.
#[wasm_bindgen]
pub fn problems() -> Result<String, JsError> {
    let problems = survey::problems()?;
    let described: Result<Vec<_>, _> = problems.iter().map(Description::of).collect();
    Ok(serde_json::to_string(&described?)?)
}

/// The text of a file, and the ending that says its language.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: Vec<u8>) -> Result<String, JsError> {
    let source = Source::new(name, bytes)?;
    Ok(serde_json::to_string(&(
        source.text(),
        source.language().map_or("", |language| language.extension()),
    ))?)
}

/// What can be said of some code without running it.
#[wasm_bindgen]
pub fn survey(request: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&survey::Survey::new(&serde_json::from_str(request)?))?)
}

/// Runs the code. It waits for each run while the worker goes on, so to JavaScript it is asynchronous.
#[wasm_bindgen(jspi)]
pub fn check(request: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&outcome::of_running(&serde_json::from_str(request)?))?)
}

/// Explains the answers to the quiz.
#[wasm_bindgen]
pub fn explain(request: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&outcome::of_answers(&serde_json::from_str(request)?))?)
}
