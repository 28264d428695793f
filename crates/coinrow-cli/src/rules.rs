//! The options that change a game's rules.

use anyhow::Result;
use coinrow::{Grow, Rules, TakeSet};

use crate::commands::ByLibrary;

#[derive(clap::Args, Default, PartialEq)]
pub struct RuleArgs {
    /// How many coins a move may take: 1,3,4 or 1..5 or any or squares
    #[arg(long, value_name = "SET", value_parser = ByLibrary::<TakeSet>::new(&[]), help_heading = "Rules")]
    pub take: Option<TakeSet>,

    /// Whoever moves last loses (last-coin)
    #[arg(long, help_heading = "Rules")]
    misere: bool,

    /// Join the row's ends until the opening move (either-end)
    #[arg(long, help_heading = "Rules")]
    circle: bool,

    /// Let a move take up to twice the last take, or twice the largest so far
    #[arg(long, value_name = "HOW", value_parser = ByLibrary::<Grow>::new(&["double-last", "double-max"]), help_heading = "Rules")]
    grow: Option<Grow>,
}

impl RuleArgs {
    /// These rules, changed by the options that were given.
    pub fn over(&self, rules: &Rules) -> Result<Rules> {
        let changed = rules
            .clone()
            .with_take(self.take.as_ref().unwrap_or(rules.take()).clone())
            .with_misere(self.misere || rules.is_misere())
            .with_circle(self.circle || rules.is_circle())
            .with_grow(self.grow.or(rules.grow()));
        changed.validate()?;
        Ok(changed)
    }
}
