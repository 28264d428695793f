//! Options whose values the library parses.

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
        let refuse = |error: T::Err| {
            let option = argument.and_then(clap::Arg::get_long);
            let sentence = option
                .map_or(error.to_string(), |name| coinrow::words::labelled(format!("--{name}"), &error));
            clap::Error::raw(clap::error::ErrorKind::InvalidValue, sentence + "\n")
        };
        value.to_string_lossy().parse().map_err(refuse)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}
