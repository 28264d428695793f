//! What JavaScript asks.

use std::collections::BTreeMap;

use coinrow::{Error, Level, Request};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::JsError;

/// An empty string means that an option is not given.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Question {
    pub game: String,
    coins: String,
    pub line: String,
    pub moves: bool,
    pub playout: bool,
    pub margins: bool,
    level: String,
    seed: String,
    /// The rules and how to read the coins, under the library's names.
    #[serde(flatten)]
    settings: BTreeMap<String, Value>,
}

impl Question {
    pub fn request(&self) -> Result<Request, Error> {
        let mut request = Request::new(self.game.parse()?);
        request.coins.clone_from(&self.coins);
        for (name, value) in &self.settings {
            request.set(name, &value.as_str().map_or_else(|| value.to_string(), String::from))?;
        }
        Ok(request)
    }

    pub fn level(&self) -> Result<Option<Level>, Error> {
        (!self.level.trim().is_empty()).then(|| self.level.parse()).transpose()
    }

    pub fn seed(&self) -> Result<u64, JsError> {
        let refuse = |_| JsError::new(&crate::words::bad_seed(&self.seed));
        if self.seed.is_empty() { Ok(0) } else { self.seed.parse().map_err(refuse) }
    }
}
