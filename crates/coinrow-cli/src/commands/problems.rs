use std::io::Write;

use anyhow::{Result, bail};
use coinrow::words::{labelled, with_or};
use coinrow_judge::Problem;
use serde::Serialize;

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

#[derive(Serialize)]
struct Description<'p> {
    id: &'p str,
    title: &'p str,
    game: coinrow::Kind,
    rules: String,
    input: String,
    answer: String,
    draw: String,
    limits: String,
    functions: Vec<&'p str>,
    link: &'p str,
    solve: String,
    samples: Vec<Sample<'p>>,
}

#[derive(Serialize)]
struct Sample<'p> {
    input: &'p str,
    output: &'p str,
}

impl<'p> Description<'p> {
    fn of(problem: &'p Problem) -> Result<Self> {
        Ok(Self {
            id: problem.id(),
            title: problem.title(),
            game: problem.kind(),
            rules: problem.statement(),
            input: problem.describe_input(),
            answer: problem.describe_answer(),
            draw: problem.describe_draw(),
            limits: problem.describe_limits(),
            functions: problem.functions(),
            link: problem.link(),
            solve: problem.solve_command(&problem.parse(problem.samples()[0].0)?[0])?,
            samples: problem.samples().iter().map(|&(input, output)| Sample { input, output }).collect(),
        })
    }

    fn print(&self, out: &mut Output) -> Result<()> {
        writeln!(out, "{BOLD}{}{BOLD:#}", labelled(self.id, self.title))?;
        let sample = words::sample(self.samples[0].input, self.samples[0].output).replace('\n', " / ");
        let functions = with_or(&self.functions);
        let Self { rules, input, answer, draw, limits, solve, link, .. } = self;
        let answer = &answer.replace('\n', " / ");
        let fields = [&**rules, &functions, input, answer, draw, limits, &sample, solve, link];
        let mut named: Vec<_> = words::labels().into_iter().zip(fields.map(String::from)).collect();
        named.retain(|(_, text)| !text.is_empty());
        Ok(writeln!(out, "{}", coinrow_judge::words::fields(&named).join("\n"))?)
    }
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
                (false, Some(_)) => Description::of(problem)?.print(out)?,
                (false, None) => {
                    writeln!(out, "{:id_width$}  {:12}{}", problem.id(), problem.kind(), problem.title())?
                }
            }
        }
        Ok(())
    }
}
