//! The error that Python gets.

use pyo3::prelude::*;

use crate::words::TERMS;

pyo3::create_exception!(
    coinrow,
    Error,
    pyo3::exceptions::PyValueError,
    "Bad input, an illegal move or a limit."
);

/// Becomes a `coinrow.Error`, in the module's terms.
pub struct Failure(anyhow::Error);

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Failure> for PyErr {
    fn from(Failure(error): Failure) -> Self {
        let of_game =
            error.downcast_ref().or_else(|| error.downcast_ref::<coinrow_judge::Error>()?.of_game());
        Error::new_err(of_game.map_or_else(|| format!("{error:#}"), |own| TERMS.error(own)))
    }
}
