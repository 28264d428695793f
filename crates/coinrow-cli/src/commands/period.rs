use std::io::Write;

use anyhow::Result;
use coinrow::{Period, TakeSet, words};

use crate::output::Output;
use crate::values::ByLibrary;

/// Prove the pattern of wins and losses of a take set in last-coin
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  coinrow period --take 1,3,4\n  coinrow period --take 2,5,7 --misere --json\n  coinrow period --take 2 --anywhere"
)]
pub struct Args {
    /// How many coins a move may take: 1,3,4 or 1..5, or any, squares, primes, fibonacci, powers:B or divisors
    #[arg(long, value_name = "SET", value_parser = ByLibrary::<TakeSet>::new(&[]), default_value = "1,2", allow_hyphen_values = true)]
    take: TakeSet,

    /// Whoever moves last loses
    #[arg(long)]
    misere: bool,

    /// Take adjacent coins from any place in a row, which may split it
    #[arg(long)]
    anywhere: bool,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let prove = if self.anywhere { Period::of_anywhere } else { Period::of };
        let period = prove(&self.take, self.misere);
        if self.json {
            out.json(&period)?;
        } else {
            writeln!(out, "{}", coinrow_judge::words::folded(&words::period(&period)))?;
        }
        Ok(out.notes(period.noted())?)
    }
}
