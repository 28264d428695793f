//! The `coinrow` command, as a library so that the Python package can hold it too. It changes with
//! that package; programs should use the command's JSON, or the `coinrow` library.

mod arguments;
mod class;
mod commands;
mod files;
mod input;
mod naming;
mod output;
mod rules;
mod run;
mod values;
mod words;

use std::ffi::OsString;
use std::io::Write;

use clap::{CommandFactory, Parser, Subcommand};

use output::Output;

const EXAMPLES: &str = "\
Examples:
  coinrow solve either-end 3 2 10 4          who wins, by how much, and how
  coinrow review III 3 2 10 4 --line R,R     what is wrong with my line?
  coinrow explain one-end 1 2 2              the table behind the answer
  coinrow play either-end                    play against the engine
  coinrow check leetcode-486 Solution.java   the smallest input that breaks my code
  coinrow grade week4.toml submissions       mark a class's solutions";

/// Exact solver for coins-in-a-line games: who wins, by how much, and how
#[derive(Parser)]
#[command(name = "coinrow", bin_name = "coinrow", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language to answer in: en, zh-TW or zh-CN [default: the system's, and with --json, en]
    #[arg(long, global = true, value_name = "TAG", value_parser = arguments::parse_locale, display_order = 900)]
    locale: Option<&'static str>,
}

#[derive(Subcommand)]
enum Command {
    Solve(commands::solve::Args),
    Review(commands::review::Args),
    Explain(commands::explain::Args),
    Play(commands::play::Args),
    Period(commands::period::Args),
    Problems(commands::problems::Args),
    Judge(commands::judge::Args),
    Check(commands::check::Args),
    Gen(commands::generate::Args),
    Grade(commands::grade::Args),
    /// Print a script that completes coinrow's arguments in a shell
    #[command(after_help = "Example:\n  source <(coinrow completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// Runs the command, and gives its exit code. It takes charge of the process, and may end it.
/// `itself` is the command that starts another coinrow, which must not be empty.
pub fn main(arguments: impl Iterator<Item = OsString>, itself: &[OsString]) -> u8 {
    let cli: Cli = match arguments::parse(arguments.collect()) {
        Ok(cli) => cli,
        Err(code) => return code,
    };
    let mut out = Output::new();
    let result = run(cli.command, &mut out, itself);
    let flushed =
        out.flush().or_else(|error| if output::has_no_reader(&error) { Ok(()) } else { Err(error) });
    match result.and_then(|code| Ok(flushed.map(|()| code)?)) {
        Ok(code) => code,
        Err(error) if output::is_closed_pipe(&error) => 0,
        Err(_) if run::was_interrupted() => 130,
        Err(error) => {
            output::error(&output::in_full(&error));
            2
        }
    }
}

/// All the English of the help, for the test of the translations.
pub fn help_messages() -> Vec<String> {
    let mut command = Cli::command();
    command.build();
    arguments::help_messages(&command)
}

fn run(command: Command, out: &mut Output, itself: &[OsString]) -> anyhow::Result<u8> {
    match command {
        Command::Solve(args) => args.run(out)?,
        Command::Review(args) => args.run(out)?,
        Command::Explain(args) => args.run(out)?,
        Command::Play(args) => args.run(out)?,
        Command::Period(args) => args.run(out)?,
        Command::Problems(args) => args.run(out)?,
        Command::Judge(args) => args.run(out)?,
        Command::Check(args) => return args.run(out),
        Command::Gen(args) => args.run(out)?,
        Command::Grade(args) => args.run(out, itself)?,
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "coinrow", &mut script);
            out.write_all(&script)?;
        }
    }
    Ok(0)
}
