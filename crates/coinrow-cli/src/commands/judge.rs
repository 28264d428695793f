use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Result, bail};

use crate::naming::Variation;
use crate::output::{self, Output};
use crate::words::problems as words;

const MAX_INPUT_BYTES: u64 = 256 << 20;

/// Answer a judge's input from standard input, in that judge's format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo \"[1,5,2]\" | coinrow judge leetcode-486")]
pub struct Args {
    /// An id, a title, a link, a .toml file, or a game with its rule options
    problem: String,

    #[command(flatten)]
    variation: Variation,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let problem = self.variation.resolve(&self.problem, None)?.problem;
        if io::stdin().is_terminal() {
            let sample = problem.samples()[0].0.replace('\n', " ");
            bail!(words::judge_needs_input(sample, problem.id()));
        }
        let mut bytes = Vec::new();
        if io::stdin().take(MAX_INPUT_BYTES).read_to_end(&mut bytes)? as u64 == MAX_INPUT_BYTES {
            bail!(words::input_too_large());
        }
        if problem.asks_moves() {
            output::note(&words::judge_has_one_answer());
        }
        let mut number = 0;
        problem.parse_each(&coinrow::read::decode(&bytes)?, |case| {
            number += 1;
            Ok(writeln!(out, "{}", problem.judge(&case, number)?)?)
        })
    }
}
