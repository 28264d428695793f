//! How code is run, for `check` and `grade`, and how to run it so again.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use coinrow_judge::Report;
use coinrow_judge::words::SHOWN_CHARS;

use crate::naming::Named;
use crate::run;
use crate::words::checking as words;

#[derive(clap::Args)]
pub struct Settings {
    /// The function to call, if it has another name than the judge's
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,

    /// Draw other random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,

    /// Of the processor, for each case [default for small and large cases: C, C++ and Rust 3 and 10, Python and commands 8 and 60, others 5 and 15]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,

    /// Run the code with your own rights, over your files and the network
    #[arg(long)]
    pub unconfined: bool,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(words::bad_seconds)
}

impl Settings {
    /// These as options, but for the seed.
    pub fn words(&self) -> Vec<String> {
        let limit = self.time_limit.map(|limit| limit.as_secs_f64().to_string());
        let options = [("--function", self.function.clone()), ("--time-limit", limit)];
        let given = options.into_iter().filter_map(|(name, value)| Some([name.into(), value?]));
        given.flatten().chain(self.unconfined.then(|| "--unconfined".into())).collect()
    }

    pub fn run_options(&self) -> run::Options {
        run::Options { time_limit: self.time_limit, is_unconfined: self.unconfined }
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
    /// Gives a report of a fault the POSIX shell command that shows that again.
    pub fn add_replay(&self, report: &mut Report) {
        report.replay = report.failing_input().map(|input| self.replay(input));
    }

    pub fn replay(&self, input: &str) -> String {
        let input = input.trim_end().replace('\n', " / ");
        let seeded_by = if input.len() > SHOWN_CHARS { self.seeded_by } else { None };
        let mut words = vec!["coinrow".to_string(), seeded_by.unwrap_or("check").into()];
        words.extend(self.named.words.iter().cloned());
        words.extend(self.file.map(|file| {
            let name = file.to_string_lossy();
            if name.starts_with('-') { format!("./{name}") } else { name.into() }
        }));
        words.extend(self.settings.words());
        if let Some(line) = self.line
            && seeded_by != Some("grade")
        {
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
