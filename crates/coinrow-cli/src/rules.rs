//! The options that change a game's rules.

use coinrow::{Grow, Request, Rules, Score, TakeSet};

use crate::values::ByLibrary;

#[derive(clap::Args, Default, PartialEq)]
pub struct RuleArgs {
    /// How many coins a move may take: 1,3,4 or 1..5, or any, squares, primes, fibonacci, powers:B or divisors
    #[arg(long, value_name = "SET", value_parser = ByLibrary::<TakeSet>::new(&[]), help_heading = "Rules")]
    pub take: Option<TakeSet>,

    /// Whoever moves last loses (last-coin)
    #[arg(long, help_heading = "Rules")]
    misere: bool,

    /// Take adjacent coins from any place in a row, which may split it (last-coin)
    #[arg(long, help_heading = "Rules")]
    anywhere: bool,

    /// Join the row's ends until the opening move (either-end, or with --anywhere)
    #[arg(long, help_heading = "Rules")]
    circle: bool,

    /// Let a move take up to twice the last take, or twice the largest so far
    #[arg(long, value_name = "HOW", value_parser = ByLibrary::<Grow>::new(&["double-last", "double-max"]), help_heading = "Rules")]
    grow: Option<Grow>,

    /// A move scores the coins that it takes, or those that remain after it
    #[arg(long, value_name = "WHAT", value_parser = ByLibrary::<Score>::new(&["taken", "remaining"]), help_heading = "Rules")]
    score: Option<Score>,

    /// Second always takes the move worth most, and first makes the most of that
    #[arg(long, value_name = "WHO", value_parser = ["greedy"], ignore_case = true, help_heading = "Rules")]
    against: Option<String>,
}

impl RuleArgs {
    /// These rules, changed by the options that were given.
    pub fn over(&self, rules: &Rules, against_greedy: bool) -> Result<Request, coinrow::Error> {
        let mut request = Request::new(rules.kind());
        request.rules = rules
            .clone()
            .with_take(self.take.as_ref().unwrap_or(rules.take()).clone())
            .with_misere(self.misere || rules.is_misere())
            .with_circle(self.circle || rules.is_circle())
            .with_grow(self.grow.or(rules.grow()))
            .with_anywhere(self.anywhere || rules.is_anywhere())
            .with_score(self.score.unwrap_or(rules.score()));
        request.rules.validate()?;
        request.against_greedy = against_greedy;
        request.set("against", self.against.as_deref().unwrap_or_default())?;
        Ok(request)
    }
}
