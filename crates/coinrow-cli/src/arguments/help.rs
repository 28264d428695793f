//! Help in another language. clap has the English, and wraps only at spaces.

use clap::{Arg, Command};
use coinrow::words::{labelled, leading, listed, padded, translated};
use coinrow_judge::words::folded;

use crate::output::BOLD;
use crate::words::arguments as words;

const EXAMPLE: &str = "  ";
const COMMAND_COLUMNS: usize = 13;

pub fn page(command: &Command) -> String {
    let mut parts = vec![folded(&about(command)), usage(command)];
    let commands = command
        .get_subcommands()
        .map(|each| format!("  {}{}", padded(each.get_name(), COMMAND_COLUMNS), about(each)));
    parts.extend(section(&words::commands(), commands.collect()));
    let mut headings = vec![words::arguments(), words::options()];
    for heading in shown(command).map(heading_of) {
        if !headings.contains(&heading) {
            headings.push(heading);
        }
    }
    for heading in headings {
        parts.extend(section(
            &heading,
            shown(command).filter(|each| heading_of(each) == heading).map(entry).collect(),
        ));
    }
    parts.extend(command.get_after_help().map(|text| folded(&afterword(&text.to_string(), &mut translated))));
    parts.join("\n\n")
}

pub fn usage(command: &Command) -> String {
    let english = command.clone().render_usage().to_string();
    let forms =
        english.trim_start_matches("Usage:").lines().map(|form| labelled(words::usage(), form.trim()));
    forms.collect::<Vec<_>>().join("\n")
}

/// All the English of the help of a command that has been built, and of those under it.
pub fn messages(command: &Command) -> Vec<String> {
    let mut all = Vec::from_iter(command.get_about().map(ToString::to_string));
    for argument in shown(command) {
        all.extend(argument.get_help().map(ToString::to_string));
        all.extend(argument.get_help_heading().map(Into::into));
        all.extend(
            argument
                .get_possible_values()
                .iter()
                .filter_map(|value| value.get_help().map(ToString::to_string)),
        );
    }
    afterword(&command.get_after_help().map(ToString::to_string).unwrap_or_default(), &mut |english| {
        all.push(english.into());
        String::new()
    });
    all.extend(command.get_subcommands().filter(|_| command.get_name() != "help").flat_map(messages));
    all
}

fn shown(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|argument| !argument.is_hide_set())
}

fn about(command: &Command) -> String {
    command.get_about().map(|about| translated(&about.to_string())).unwrap_or_default()
}

fn section(heading: &str, entries: Vec<String>) -> Option<String> {
    (!entries.is_empty())
        .then(|| format!("{BOLD}{}{BOLD:#}\n{}", leading(heading), folded(&entries.join("\n"))))
}

fn heading_of(argument: &Arg) -> String {
    match argument.get_help_heading() {
        Some(own) => translated(own),
        None if argument.is_positional() => words::arguments(),
        None => words::options(),
    }
}

fn entry(argument: &Arg) -> String {
    let mut help = argument.get_help().map(|help| translated(&help.to_string())).unwrap_or_default();
    let takes_values = argument.get_action().takes_values();
    let values = if takes_values && !argument.is_hide_possible_values_set() {
        argument.get_possible_values()
    } else {
        Vec::new()
    };
    if let (true, [default]) = (takes_values, argument.get_default_values()) {
        help = words::with_default(help, default.to_string_lossy());
    }
    if values.iter().any(|value| value.get_help().is_none()) {
        help = words::with_values(help, listed(values.iter().map(|value| value.get_name())));
    }
    for value in &values {
        help.extend(
            value
                .get_help()
                .map(|own| format!("\n      - {}", labelled(value.get_name(), translated(&own.to_string())))),
        );
    }
    let short = argument.get_short().map(|letter| format!("-{letter}, ")).unwrap_or_default();
    format!("  {short}{argument}\n      {help}")
}

/// Its examples are indented, and any remark on one follows a gap. Any other paragraph is one message.
fn afterword(english: &str, translate: &mut dyn FnMut(&str) -> String) -> String {
    let mut paragraphs = Vec::new();
    for paragraph in english.split("\n\n").filter(|paragraph| !paragraph.is_empty()) {
        if !paragraph.lines().any(|line| line.starts_with(EXAMPLE)) {
            paragraphs.push(translate(paragraph));
            continue;
        }
        let line = |line: &str| match line.rsplit_once("  ") {
            Some(("", _)) => line.to_string(),
            Some((example, remark)) => format!("{example}  {}", translate(remark)),
            None => translate(line),
        };
        paragraphs.push(paragraph.lines().map(line).collect::<Vec<_>>().join("\n"));
    }
    paragraphs.join("\n\n")
}
