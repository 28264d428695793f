//! What Python asks.

use coinrow::{Game, Kind, Request};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::words::TERMS;

/// The rules and how to read the coins: each by the library's name, as text.
pub type Settings = Vec<(String, String)>;

/// The game, the coins and the settings.
#[derive(FromPyObject)]
pub struct Question(String, #[pyo3(from_py_with = coins)] Coins, Settings);

enum Coins {
    Text(String),
    /// The usual case, which needs no reading.
    Row(Vec<i64>),
}

fn coins(given: &Bound<PyAny>) -> PyResult<Coins> {
    match given.cast::<PyString>() {
        Ok(text) => Ok(Coins::Text(text.to_string_lossy().into())),
        Err(_) => given.extract().map(Coins::Row),
    }
}

pub struct Asked {
    pub request: Request,
    pub game: Game,
    pub notes: Vec<String>,
}

impl Question {
    pub fn read(self) -> Result<Asked, coinrow::Error> {
        let Self(game, coins, settings) = self;
        let mut request = request(game.parse()?, &settings)?;
        request.coins = match coins {
            Coins::Row(row) if request.rules.kind().has_values() && request.column.is_none() => {
                let game = Game::with_rows(request.rules.clone(), [row])?;
                return Ok(Asked { request, game, notes: Vec::new() });
            }
            Coins::Row(counts) => format!("{counts:?}"),
            Coins::Text(text) => text,
        };
        let reading = request.read()?;
        let notes = reading.noted().iter().map(|note| TERMS.note(note)).collect();
        Ok(Asked { request, game: reading.into_game()?, notes })
    }
}

pub fn request(kind: Kind, settings: &Settings) -> Result<Request, coinrow::Error> {
    let mut request = Request::new(kind);
    settings.iter().try_for_each(|(name, value)| request.set(name, value))?;
    request.rules.validate().map(|()| request)
}
