use std::io::Write;

use anyhow::Result;
use coinrow_judge::Problem;
use serde::Serialize;

use crate::output::{BOLD, Output};

/// List the judges' problems that coinrow knows, or show one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  coinrow problems\n  coinrow problems leetcode-486")]
pub struct Args {
    /// The problem to show
    problem: Option<String>,

    /// Print one line of JSON for each problem
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Description {
    id: &'static str,
    title: &'static str,
    game: coinrow::Kind,
    rules: &'static str,
    input: String,
    answer: String,
    draw: &'static str,
    limits: String,
    functions: &'static [&'static str],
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
            rules: problem.rules(),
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
            ("Draw", self.draw),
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
        let chosen = self.problem.as_deref().map(Problem::find).transpose()?;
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
