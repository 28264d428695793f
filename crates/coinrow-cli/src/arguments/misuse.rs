//! clap's errors in another language, from their facts.

use std::error::Error as _;

use clap::Error;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use coinrow::words::{listed, quote, with_or};

use crate::words::arguments as words;

pub fn sentence(error: &Error) -> String {
    // `ByLibrary` has worded it already.
    if error.context().next().is_none() && error.kind() == ErrorKind::InvalidValue {
        return error.render().to_string().trim_start_matches("error: ").trim_end().into();
    }
    let facts = |kind: ContextKind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    };
    let [option, value, others] = [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg]
        .map(|kind| listed(facts(kind)));
    let mut fault = match error.kind() {
        ErrorKind::UnknownArgument => words::unknown_argument(quote(&option)),
        ErrorKind::InvalidSubcommand => {
            words::unknown_command(quote(&listed(facts(ContextKind::InvalidSubcommand))))
        }
        ErrorKind::MissingSubcommand => words::no_command(),
        ErrorKind::InvalidValue if value.is_empty() => words::no_value(option),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            words::bad_value(quote(&value), option)
        }
        ErrorKind::ArgumentConflict if others == option => words::repeated(option),
        ErrorKind::ArgumentConflict => words::conflict(option, others),
        ErrorKind::MissingRequiredArgument => words::missing(option),
        _ => words::misused(),
    };
    if let Some(reason) = error.source() {
        fault = words::because(fault, reason);
    }
    let suggested = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(facts).concat();
    match facts(ContextKind::ValidValue) {
        _ if !suggested.is_empty() => words::did_you_mean(fault, with_or(suggested)),
        values if !values.is_empty() => words::use_one_of(fault, with_or(values)),
        _ => fault,
    }
}
