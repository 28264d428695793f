mod results;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use coinrow_judge::{Case, Problem, Report, Shown, Solution, Verdict};
use indicatif::ProgressBar;

use super::settings::{Attempt, Settings};
use crate::files::{self, NewFile};
use crate::naming::{Named, Variation};
use crate::output::{self, Output};
use crate::run::{self, Workshop};
use crate::words::checking as words;
use results::{Checked, Printer};

const SPINNER_STEP: Duration = Duration::from_millis(120);

const USAGE: &str = "coinrow check [PROBLEM] <FILE> [OPTIONS]
       coinrow check <PROBLEM> [OPTIONS] -- <COMMAND>...";

const EXAMPLES: &str = "\
Examples:
  coinrow check leetcode-486 Solution.java
  coinrow check leetcode-486 Solution.java --fixed Mended.java --html report.html
  coinrow check cses-1097 removal.cpp --beyond
  coinrow check one-end --take 1..3 --answer total mine.py
  coinrow check lintcode-395 notes.md
  coinrow check atcoder-dp-l -- ruby deque.rb

On Linux and macOS, a file's code is confined to a temporary folder. A command after -- is not.";

/// Find the smallest input that breaks a solution, the mistake, and a patch
#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES, group = clap::ArgGroup::new("solution"))]
pub struct Args {
    /// An id, a title, a link, a .toml file, or a game with its rule options [default: the one that the file shows]
    problem: String,

    /// A function, a whole program or a write-up: Java, C++, C, Python, JavaScript, TypeScript, Go or Rust
    #[arg(group = "solution")]
    file: Option<PathBuf>,

    /// Or any command that reads the judge's input and prints the answer
    #[arg(last = true, group = "solution", conflicts_with = "function")]
    command: Vec<OsString>,

    /// Of several versions in the file, check only the one reported at this line
    #[arg(long, value_name = "N", conflicts_with = "command")]
    at_line: Option<usize>,

    /// Run this one input, to replay a fault and see your own prints
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,

    /// Also try cases outside the judge's limits, and report those as notes
    #[arg(long)]
    beyond: bool,

    /// Say where the patch is, and do not show it
    #[arg(long, conflicts_with = "fixed")]
    hint: bool,

    /// Write the file with its patch, as a new file
    #[arg(long, value_name = "PATH", conflicts_with = "command")]
    fixed: Option<PathBuf>,

    /// Write the report as a page, in a new file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    #[command(flatten)]
    settings: Settings,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    /// The Python module's way in: a file with the input, and JSON that also has the page and the mended file.
    #[arg(long, hide = true, requires = "json")]
    for_module: Option<PathBuf>,

    #[command(flatten)]
    variation: Variation,
}

impl Args {
    /// Gives the exit code.
    pub fn run(mut self, out: &mut Output) -> Result<u8> {
        if self.file.is_none() && self.command.is_empty() {
            self.pick_problem()?;
        }
        let named = self.variation.resolve(&self.problem, self.settings.function.as_deref())?;
        if let Some(path) = &self.for_module {
            self.input = Some(std::io::read_to_string(files::open(path)?)?);
        }
        let parse = |text: &str| named.problem.parse(&text.replace("\\n", "\n").replace(" / ", "\n"));
        let given = self.input.as_deref().map(parse).transpose()?;
        if self.html.is_some() && self.html == self.fixed {
            bail!(words::same_file());
        }
        let page = self.html.as_deref().map(|path| NewFile::new(path, "--html")).transpose()?;
        let mended = self.fixed.as_deref().map(|path| NewFile::new(path, "--fixed")).transpose()?;

        let mut printer = Printer::new(out, self.json);
        let mut all = match &self.file {
            Some(file) => self.check_file(file, &named, given.as_deref(), &mut printer)?,
            None => {
                let command =
                    Solution::running(run::command(&self.command, &named.problem, self.settings.time_limit)?);
                let report = self.check(&named, command, given.as_deref(), None, &mut printer);
                vec![Checked { line: 0, language: "", report }]
            }
        };
        let reports = || all.iter().filter_map(|checked| checked.report.as_ref().ok());
        let fault = reports().find(|report| report.verdict() != Verdict::Passed);
        let Some(worst) = fault.or(reports().next()) else { return all.swap_remove(0).report.map(|_| 2) };
        printer.finish(self.file.as_deref(), worst, &all, self.for_module.is_some())?;

        if let Some(page) = page {
            page.write(results::page(worst, &all).as_bytes())?;
        }
        if let (Some(mended), Some(path)) = (mended, &self.fixed) {
            match reports().find_map(Report::mended_file) {
                Some(bytes) => mended.write(bytes)?,
                None if fault.is_some() => output::note(&words::no_patch(output::path(path))),
                None => output::note(&words::nothing_to_mend(output::path(path))),
            }
        }
        Ok(match fault {
            Some(_) => 1,
            None if reports().count() < all.len() => 2,
            None => 0,
        })
    }

    /// A lone argument is the file.
    fn pick_problem(&mut self) -> Result<()> {
        let file = PathBuf::from(&self.problem);
        let is_problem = !file.is_file() && self.variation.resolve(&self.problem, None).is_ok();
        if is_problem || coinrow_judge::is_problem_file(&file) {
            bail!(words::no_solution());
        }
        let (problem, shown) = Problem::recognise(&run::read(&file)?).with_context(|| output::path(&file))?;
        output::note(&match shown {
            Shown::Link => words::taken_for_by_link(problem.id(), problem.title()),
            Shown::Function(name) => words::taken_for_by_function(problem.id(), problem.title(), name),
        });
        (self.problem, self.file) = (problem.id().into(), Some(file));
        Ok(())
    }

    fn check_file(
        &self,
        file: &Path,
        named: &Named,
        given: Option<&[Case]>,
        printer: &mut Printer,
    ) -> Result<Vec<Checked>> {
        let (source, workshop) =
            (run::read(file)?, Workshop::new(file, &named.problem, self.settings.run_options()));
        let solutions =
            coinrow_judge::solutions(&named.problem, self.settings.function.as_deref(), &source, &workshop)
                .with_context(|| output::path(file))?;
        let lines: Vec<_> =
            solutions.iter().filter_map(Solution::origin).map(|(line, _)| line.to_string()).collect();
        let mut all = Vec::new();
        for solution in solutions {
            let Some((line, language)) = solution.origin() else { continue };
            if self.at_line.is_some_and(|wanted| wanted != line) {
                continue;
            }
            let has_others = lines.len() > 1 && self.at_line.is_none();
            if has_others {
                printer.heading(language.name(), line);
            }
            let report = self.check(
                named,
                solution,
                given,
                (has_others || self.at_line.is_some()).then_some(line),
                printer,
            );
            run::stop_if_interrupted()?;
            let report = report.with_context(|| output::path(file));
            if let (true, Err(error)) = (has_others, &report) {
                printer.not_checked(error);
            }
            all.push(Checked { line, language: language.name(), report });
        }
        match self.at_line {
            Some(line) if all.is_empty() => {
                bail!(words::no_version_at(output::path(file), line, coinrow::words::with_or(&lines)))
            }
            _ => Ok(all),
        }
    }

    /// Prints the verdict as soon as it is known, and the explanation when that is.
    fn check(
        &self,
        named: &Named,
        solution: Solution,
        given: Option<&[Case]>,
        line: Option<usize>,
        printer: &mut Printer,
    ) -> Result<Report> {
        let (settings, file) = (&self.settings, self.file.as_deref());
        let (mut judged, seeded_by) = match given {
            Some(cases) => {
                (coinrow_judge::check_input(&named.problem, solution, cases, settings.seed)?, None)
            }
            None => {
                (coinrow_judge::check(&named.problem, solution, settings.seed, self.beyond)?, Some("check"))
            }
        };
        judged.report.holds_patch_back = self.hint;
        if self.for_module.is_none() {
            Attempt { seeded_by, named, settings, file, line, command: &self.command }
                .add_replay(&mut judged.report);
        }
        printer.verdict(&judged.report);
        // It draws only on a terminal.
        let spinner = ProgressBar::new_spinner();
        let report = judged.explain(&|stage| {
            spinner.set_message(stage.activity());
            spinner.enable_steady_tick(SPINNER_STEP);
        });
        spinner.finish_and_clear();
        report.inspect(|report| printer.explanation(report)).map_err(Into::into)
    }
}
