use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Result, bail};
use coinrow_judge::Problem;

use crate::output::Output;

const MAX_INPUT_BYTES: u64 = 256 << 20;

/// Answer a judge's input from standard input, in that judge's format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo \"[1,5,2]\" | coinrow judge leetcode-486")]
pub struct Args {
    /// The problem, as `coinrow problems` lists it
    problem: String,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let problem = Problem::find(&self.problem)?;
        if io::stdin().is_terminal() {
            let sample = problem.samples()[0].0.replace('\n', " ");
            bail!(
                "judge reads the problem's input from a pipe or a file; try `echo \"{sample}\" | coinrow judge {}`",
                problem.id()
            );
        }
        let mut bytes = Vec::new();
        if io::stdin().take(MAX_INPUT_BYTES).read_to_end(&mut bytes)? as u64 == MAX_INPUT_BYTES {
            bail!("the input is past the limit of 256 MiB for judge; use `coinrow solve`, which streams");
        }
        problem.parse_each(&coinrow::read::decode(&bytes)?, |case| {
            Ok(writeln!(out, "{}", problem.judge(&case)?)?)
        })
    }
}
