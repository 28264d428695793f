//! From the words on the command line to their meaning, and the language to answer in.

mod help;
mod misuse;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;
use clap::error::ErrorKind;
use coinrow::words::{language, quote, with_or};
use coinrow_locale::ENGLISH;

pub use help::messages as help_messages;

use crate::output;
use crate::words::arguments as words;

const LOCALE: &str = "--locale";

/// Gives the exit code where there is only help to show, or an error.
pub fn parse<P: Parser>(arguments: Vec<OsString>) -> Result<P, u8> {
    // An error in any other argument is already to be in that language.
    coinrow_locale::set(chosen_locale(&arguments));
    let error = match P::try_parse_from(shield_negative_coins(arguments.clone())) {
        Ok(parsed) => return Ok(parsed),
        Err(error) if language() == ENGLISH || error.kind() == ErrorKind::DisplayVersion => error.exit(),
        Err(error) => error,
    };
    let mut root = P::command();
    root.build();
    let named =
        arguments.iter().skip(1).filter(|&word| word != "help").find_map(|word| root.find_subcommand(word));
    let command = named.unwrap_or(&root);
    // With a stream closed there is nobody to tell.
    let _ = match error.kind() {
        ErrorKind::DisplayHelp => writeln!(anstream::stdout(), "{}", help::page(command)),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            writeln!(anstream::stderr(), "{}", help::page(command))
        }
        _ => {
            output::error(&misuse::sentence(&error));
            writeln!(anstream::stderr(), "\n{}\n\n{}", help::usage(command), words::see_help())
        }
    };
    Err(error.exit_code() as u8)
}

/// The value of the option, for clap.
pub fn parse_locale(locale: &str) -> Result<&'static str, String> {
    coinrow_locale::negotiate(locale)
        .ok_or_else(|| words::unknown_locale(quote(locale), with_or(coinrow_locale::tags())))
}

/// What programs read does not follow the system's language.
fn chosen_locale(arguments: &[OsString]) -> &'static str {
    let own: Vec<_> =
        arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--").collect();
    let value = |(index, word): (usize, &&str)| match word.strip_prefix(LOCALE)? {
        "" => coinrow_locale::negotiate(own.get(index + 1)?),
        joined => coinrow_locale::negotiate(joined.strip_prefix('=')?),
    };
    match own.iter().enumerate().find_map(value) {
        Some(chosen) => chosen,
        None if own.contains(&"--json") => ENGLISH,
        None => coinrow_locale::of_system(),
    }
}

/// `-5` and `-1,2` are coins, and no option starts with a digit. A leading space, which the
/// reader ignores, keeps the parser from taking them for options.
fn shield_negative_coins(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let takes_coins =
        |name: &OsString| ["solve", "review", "explain", "play"].iter().any(|each| name == each);
    let is_locale = |word: &OsString| {
        word.to_str()
            .is_some_and(|word| word.starts_with(LOCALE) || coinrow_locale::negotiate(word).is_some())
    };
    if arguments.iter().skip(1).find(|word| !is_locale(word)).is_some_and(takes_coins) {
        for index in 2..arguments.len() {
            let Some(text) = arguments[index].to_str() else { continue };
            let is_negative = text
                .strip_prefix('-')
                .is_some_and(|rest| rest.starts_with(|c: char| c != '-' && !c.is_alphabetic()));
            if is_negative && arguments[index - 1] != "--file" {
                arguments[index] = format!(" {text}").into();
            }
        }
    }
    arguments
}
