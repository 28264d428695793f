//! What clap says in English, for the other languages.

templates! {
    usage() = "Usage";
    commands() = "Commands";
    arguments() = "Arguments";
    options() = "Options";
    with_default(help, value) = "{help} [default: {value}]";
    with_values(help, values) = "{help} [possible values: {values}]";

    unknown_argument(argument) = "{argument} is not an option, or is one argument too many";
    unknown_command(name) = "{name} is not a command";
    no_command() = "no command is given";
    no_value(option) = "{option} needs a value";
    bad_value(value, option) = "{value} is not a value of {option}";
    repeated(option) = "{option} is given more than once";
    conflict(option, others) = "{option} cannot be used with {others}";
    missing(arguments) = "{arguments} must be given";
    misused() = "the arguments cannot be read";
    did_you_mean(fault, names) = "{fault}; did you mean {names}?";
    use_one_of(fault, values) = "{fault}; use {values}";
    because(fault, reason) = "{fault} ({reason})";
    see_help() = "For more information, try --help.";
    unknown_locale(locale, known) = "coinrow has no language for {locale}; use {known}";
}
