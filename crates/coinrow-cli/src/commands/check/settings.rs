//! How code is run, for `check` and `grade`, and how to run it so again.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use coinrow_judge::Report;

use super::place::Place;
use super::report::{Finding, Found, Outcome, SHOWN_CHARS};
use crate::naming::Named;
use crate::output;
use crate::run::Program;

#[derive(clap::Args)]
pub struct Settings {
    /// The function to call, if it has another name than the judge's
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,

    /// Draw other random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,

    /// For each case [default for small and large cases: C, C++ and Rust 3 and 10, Python and commands 8 and 60, others 5 and 15]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

impl Settings {
    /// These as options, but for the seed.
    pub fn words(&self) -> Vec<String> {
        let limit = self.time_limit.map(|limit| limit.as_secs_f64().to_string());
        let options = [("--function", self.function.clone()), ("--time-limit", limit)];
        options.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten().collect()
    }
}

/// What was run, and how.
pub struct Attempt<'a> {
    /// The command whose seed gives the same cases, unless the input was given.
    pub seeded_by: Option<&'static str>,
    pub named: &'a Named,
    pub settings: &'a Settings,
    pub file: Option<&'a Path>,
    /// Of one version among several.
    pub line: Option<usize>,
    pub command: &'a [OsString],
}

impl Attempt<'_> {
    /// An error if the fault may be the tools' doing.
    pub fn outcome(&self, program: &Program, report: Report, not_covered: &'static str) -> Result<Outcome> {
        let own_notes = program.notes(report.fault.is_some()).iter().cloned();
        let notes = own_notes.chain(report.notes.iter().map(ToString::to_string)).collect();
        let finding = match report.fault {
            None => Finding::Passed(not_covered),
            Some(fault) => {
                let got = fault.failure.got();
                if let Some((doubt, file)) = program.doubt_about(&got).zip(self.file) {
                    let got: String = output::escaped(&got).replace('\n', " / ").chars().take(200).collect();
                    bail!("{}: {doubt} (as it is, it fails with: {got})", output::path(file));
                }
                let replay = Some(self.replay(&self.named.problem.render(&fault.failure.cases)));
                Finding::Fault(Box::new(Found { place: Place::of(&fault, program), fault, replay }))
            }
        };
        Ok(Outcome { cases: report.cases, ..Outcome::new(finding, notes) })
    }

    /// A POSIX shell command that shows the fault again.
    fn replay(&self, input: &str) -> String {
        let input = input.trim_end().replace('\n', " / ");
        let seeded_by = self.seeded_by.filter(|_| input.len() > SHOWN_CHARS);
        let mut words = vec!["coinrow".to_string(), seeded_by.unwrap_or("check").into()];
        words.extend(self.named.words.iter().cloned());
        words.extend(self.file.map(|file| {
            let name = file.to_string_lossy();
            if name.starts_with('-') { format!("./{name}") } else { name.into() }
        }));
        words.extend(self.settings.words());
        if let Some(line) = self.line.filter(|_| seeded_by != Some("grade")) {
            words.extend(["--at-line".into(), line.to_string()]);
        }
        words.extend(match seeded_by {
            Some(_) => ["--seed".into(), self.settings.seed.to_string()],
            None => ["--input".into(), input],
        });
        if !self.command.is_empty() {
            words.push("--".into());
            words.extend(self.command.iter().map(|word| word.to_string_lossy().into()));
        }
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}
