use std::io::Write;

use anyhow::{Result, bail};
use coinrow_judge::Problem;
use serde::Serialize;

use crate::naming::Variation;
use crate::output::{BOLD, Output};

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
struct Description {
    id: &'static str,
    title: &'static str,
    game: coinrow::Kind,
    rules: &'static str,
    input: String,
    answer: String,
    draw: String,
    limits: String,
    functions: Vec<&'static str>,
    link: &'static str,
    solve: String,
    samples: Vec<Sample>,
}

#[derive(Serialize)]
struct Sample {
    input: &'static str,
    output: &'static str,
}

impl Description {
    fn of(problem: &'static Problem) -> Result<Self> {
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
        writeln!(out, "{BOLD}{}: {}{BOLD:#}", self.id, self.title)?;
        let sample =
            format!("{} gives {}", self.samples[0].input, self.samples[0].output).replace('\n', " / ");
        let fields = [
            ("Rules", self.rules),
            ("Function", &self.functions.join(", or ")),
            ("Input", &self.input),
            ("Answer", &self.answer),
            ("Draw", &self.draw),
            ("Limits", &self.limits),
            ("Sample", &sample),
            ("Solve", &self.solve),
            ("Link", self.link),
        ];
        for (name, text) in fields.into_iter().filter(|field| !field.1.is_empty()) {
            writeln!(out, "{:10}{text}", format!("{name}:"))?;
        }
        Ok(())
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let chosen = match &self.problem {
            Some(name) => Some(self.variation.resolve(name, None)?.problem),
            None if self.variation.is_given() => {
                bail!("these options need a game before them, such as one-end")
            }
            None => None,
        };
        if let Some(problem) = chosen.filter(|_| self.toml) {
            let Some(source) = problem.source() else {
                bail!(
                    "--toml prints a problem as it is; drop --answer, and change the key answer in the file"
                );
            };
            return Ok(write!(out, "{source}")?);
        }
        for problem in chosen.map_or(Problem::all(), std::slice::from_ref) {
            match (self.json, chosen) {
                (true, _) => out.json(&Description::of(problem)?)?,
                (false, Some(_)) => Description::of(problem)?.print(out)?,
                (false, None) => {
                    writeln!(out, "{:22}{:12}{}", problem.id(), problem.kind(), problem.title())?
                }
            }
        }
        Ok(())
    }
}
