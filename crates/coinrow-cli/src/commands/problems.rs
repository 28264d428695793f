use std::io::Write;

use anyhow::{Result, bail};
use coinrow::words::{labelled, with_or};
use coinrow_judge::Problem;
use coinrow_judge::json::Description;

use crate::naming::Variation;
use crate::output::{BOLD, Output};
use crate::words::problems as words;

/// List the judges' problems that coinrow knows, or show one
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  coinrow problems\n  coinrow problems leetcode-486\n  coinrow problems leetcode-1406 --toml > week4.toml"
)]
pub struct Args {
    /// The problem to show: an id, a title, a link, a .toml file, or a game with its rule options
    problem: Option<String>,

    /// Print one line of JSON for each problem
    #[arg(long)]
    json: bool,

    /// Print it as a problem file, to start your own from
    #[arg(long, requires = "problem", conflicts_with = "json")]
    toml: bool,

    #[command(flatten)]
    variation: Variation,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let chosen = match &self.problem {
            Some(name) => Some(self.variation.resolve(name, None)?.problem),
            None if self.variation.is_given() => {
                bail!(words::options_need_game())
            }
            None => None,
        };
        let chosen = chosen.as_ref();
        if let (Some(problem), true) = (chosen, self.toml) {
            let Some(source) = problem.source() else { bail!(words::toml_with_answer()) };
            return Ok(write!(out, "{source}")?);
        }
        let id_width = Problem::all().iter().map(|problem| problem.id().len()).max().unwrap_or(0);
        for problem in chosen.map_or(Problem::all(), std::slice::from_ref) {
            match (self.json, chosen) {
                (true, _) => out.json(&Description::of(problem)?)?,
                (false, Some(_)) => print(out, &Description::of(problem)?)?,
                (false, None) => {
                    writeln!(out, "{:id_width$}  {:12}{}", problem.id(), problem.kind(), problem.title())?
                }
            }
        }
        Ok(())
    }
}

fn print(out: &mut Output, described: &Description) -> Result<()> {
    let Description {
        id, title, rules, input, answer, draw, limits, functions, link, solve, samples, ..
    } = described;
    writeln!(out, "{BOLD}{}{BOLD:#}", labelled(id, title))?;
    let sample = words::sample(samples[0].input, samples[0].output).replace('\n', " / ");
    let (functions, answer) = (with_or(functions), answer.replace('\n', " / "));
    let fields = [&**rules, &functions, input, &answer, draw, limits, &sample, solve, link];
    let mut named: Vec<_> = words::labels().into_iter().zip(fields.map(String::from)).collect();
    named.retain(|(_, text)| !text.is_empty());
    Ok(writeln!(out, "{}", coinrow_judge::words::fields(&named).join("\n"))?)
}
