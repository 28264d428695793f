use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use coinrow_judge::{Cause, Problem, defeated_by, test_set};
use serde::Serialize;

use crate::output::{self, Output};

/// Write test files for a problem, and say which wrong approach each defeats
#[derive(clap::Args)]
#[command(after_help = "Example:\n  coinrow gen cses-1097 --out tests --count 20 --max-coins 100")]
pub struct Args {
    /// The problem, as `coinrow problems` lists it
    problem: String,

    /// The directory for 01.in, 01.ans and so on; nothing in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// How many pairs of files
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,

    /// The most coins in a case [default: the problem's limit]
    #[arg(long, value_name = "N")]
    max_coins: Option<u64>,

    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Print the summary as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary<'a> {
    problem: &'a str,
    files: Vec<Pair>,
    /// For each wrong approach, the inputs that defeat it.
    defeated_by: BTreeMap<&'static str, Vec<String>>,
}

#[derive(Serialize)]
struct Pair {
    input: String,
    answer: String,
    defeats: Vec<&'static str>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let problem = Problem::find(&self.problem)?;
        let width = self.count.to_string().len().max(2);
        let names: Vec<_> = (1..=self.count)
            .map(|number| ["in", "ans"].map(|extension| format!("{number:0width$}.{extension}")))
            .collect();
        if let Some(taken) = names
            .iter()
            .flatten()
            .map(|name| self.out.join(name))
            .find(|path| path.symlink_metadata().is_ok())
        {
            bail!(
                "{} exists, and gen never overwrites; name another directory with --out",
                output::path(&taken)
            );
        }
        let tests = test_set(problem, self.count.into(), self.max_coins, self.seed)?;
        fs::create_dir_all(&self.out).map_err(|error| unwritable(&self.out, &error))?;

        let mut summary = Summary { problem: problem.id(), files: Vec::new(), defeated_by: BTreeMap::new() };
        for ([input, answer], case) in names.into_iter().zip(tests) {
            create(&self.out.join(&input), &problem.render(std::slice::from_ref(&case)))?;
            create(&self.out.join(&answer), &(problem.judge(&case)? + "\n"))?;
            let defeats: Vec<_> = defeated_by(problem, &case)?.into_iter().map(Cause::name).collect();
            defeats.iter().for_each(|name| summary.defeated_by.entry(name).or_default().push(input.clone()));
            summary.files.push(Pair { input, answer, defeats });
        }
        if self.json {
            return Ok(out.json(&summary)?);
        }
        writeln!(out, "Wrote {} pairs of files to {}.", self.count, output::path(&self.out))?;
        for Pair { input, defeats, .. } in &summary.files {
            writeln!(
                out,
                "  {input}  defeats {}",
                if defeats.is_empty() { "no known wrong approach".into() } else { defeats.join(", ") }
            )?;
        }
        Ok(())
    }
}

fn create(path: &Path, text: &str) -> Result<()> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &std::io::Error) -> anyhow::Error {
    anyhow!("{} cannot be written: {error}; name another directory with --out", output::path(path))
}
