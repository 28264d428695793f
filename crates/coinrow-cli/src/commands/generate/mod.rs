use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use coinrow::words::{listed, translated};
use coinrow_judge::words::escaped;
use coinrow_judge::{Case, Problem, ValidatorSettings, Verdict, defeated_by, test_inputs};
use serde::Serialize;

use crate::naming::Variation;
use crate::output::{self, Output};
use crate::run::{self, Workshop};
use crate::words::problems as words;

const VALIDATOR: &str = include_str!("validator.py");
const VALIDATOR_PATH: &str = "output_validators/moves/validator.py";

const EXAMPLES: &str = "\
Examples:
  coinrow gen cses-1097 --out tests --count 20 --max-coins 100
  coinrow gen week4.toml --out test --format oj --defeat wrong.py";

/// Write test files for a problem, and say which wrong approach each defeats
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An id, a title, a link, a .toml file, or a game with its rule options
    problem: String,

    /// The directory for the files; nothing in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// How many pairs of files
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,

    /// The most coins in a case [default: the problem's limit]
    #[arg(long, value_name = "N")]
    max_coins: Option<u64>,

    /// Wrong solutions of your own: each gets a test that it fails
    #[arg(long, value_name = "FILE", num_args = 1..)]
    defeat: Vec<PathBuf>,

    /// Run those with your own rights, over your files and the network
    #[arg(long)]
    unconfined: bool,

    /// How the files are named
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Plain)]
    format: Format,

    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Print the summary as one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    variation: Variation,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// 01.in and 01.ans
    Plain,
    /// 01.in and 01.out, for online-judge-tools
    Oj,
    /// data/sample and data/secret, for a Kattis problem package
    Kattis,
}

#[derive(Serialize)]
struct Summary<'a> {
    problem: &'a str,
    files: Vec<Pair>,
    /// For each wrong approach or solution, the inputs that defeat it.
    defeated_by: BTreeMap<String, Vec<String>>,
}

#[derive(Serialize)]
struct Pair {
    input: String,
    answer: String,
    defeats: Vec<String>,
}

/// One input, with the user's files that it was found for.
type Test = (Vec<Case>, Vec<String>);

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let whole = self.variation.resolve(&self.problem, None)?.problem;
        let problem = &self.max_coins.map_or(Ok(whole.clone()), |most| whole.with_at_most(most))?;
        let mut samples = Vec::new();
        if self.format == Format::Kattis {
            for (input, _) in whole.samples() {
                samples.push((whole.parse(input)?, Vec::new()));
            }
        }
        let names = self.names(samples.len())?;
        let tests = self.tests(problem)?;
        self.provide_for_moves(problem, &[&samples[..], &tests].concat())?;

        let mut summary = Summary { problem: problem.id(), files: Vec::new(), defeated_by: BTreeMap::new() };
        let mut answers = Vec::new();
        for ([input, answer], (cases, mut defeats)) in
            names.into_iter().zip(samples.iter().cloned().chain(tests))
        {
            let right = problem.judge_all(&cases)? + "\n";
            create(&self.out.join(&input), &problem.render(&cases))?;
            create(&self.out.join(&answer), &right)?;
            answers.push(right);
            for case in &cases {
                for cause in defeated_by(problem, case)? {
                    if !defeats.iter().any(|name| name == cause.name()) {
                        defeats.push(cause.name().into());
                    }
                }
            }
            for name in &defeats {
                summary.defeated_by.entry(name.clone()).or_default().push(input.clone());
            }
            summary.files.push(Pair { input, answer, defeats });
        }
        note_constant(&answers[samples.len()..]);
        if self.json {
            return Ok(out.json(&summary)?);
        }
        writeln!(out, "{}", words::wrote(summary.files.len(), output::path(&self.out)))?;
        for Pair { input, defeats, .. } in &summary.files {
            let line = if defeats.is_empty() {
                words::defeats_nothing(input)
            } else {
                words::defeats(input, listed(defeats.iter().map(|name| translated(name))))
            };
            writeln!(out, "  {}", escaped(&line))?;
        }
        Ok(())
    }

    /// Where several answers are right, no tool can compare them as text.
    fn provide_for_moves(&self, problem: &Problem, tests: &[Test]) -> Result<()> {
        if self.format != Format::Kattis {
            if problem.asks_moves() {
                output::note(&words::tests_have_one_answer());
            }
            return Ok(());
        }
        let inputs: Vec<_> = tests.iter().map(|test| &test.0[..]).collect();
        let Some(settings) = ValidatorSettings::new(problem, &inputs)? else { return Ok(()) };
        // JSON's spelling of a string is also Python's.
        let literal = serde_json::to_string(&serde_json::to_string(&settings)?)?;
        let path = self.out.join(VALIDATOR_PATH);
        if path.symlink_metadata().is_ok() {
            bail!(words::test_exists(output::path(&path)));
        }
        create(&path, &VALIDATOR.replacen("json.loads(\"{}\")", &format!("json.loads({literal})"), 1))?;
        output::note(&words::wrote_validator(output::path(&path)));
        Ok(())
    }

    /// Of each input and its answer, the samples first. None of them exists.
    fn names(&self, samples: usize) -> Result<Vec<[String; 2]>> {
        let width = self.count.to_string().len().max(2);
        let (folder, ending) = match self.format {
            Format::Plain => ("", "ans"),
            Format::Oj => ("", "out"),
            Format::Kattis => ("data/secret/", "ans"),
        };
        let stems = (1..=samples)
            .map(|number| format!("data/sample/{number}"))
            .chain((1..=self.count).map(|number| format!("{folder}{number:0width$}")));
        let names: Vec<_> =
            stems.map(|stem| ["in", ending].map(|ending| format!("{stem}.{ending}"))).collect();
        match names
            .iter()
            .flatten()
            .map(|name| self.out.join(name))
            .find(|path| path.symlink_metadata().is_ok())
        {
            Some(taken) => bail!(words::test_exists(output::path(&taken))),
            None => Ok(names),
        }
    }

    fn tests(&self, problem: &Problem) -> Result<Vec<Test>> {
        let mut tests: Vec<Test> = Vec::new();
        for file in &self.defeat {
            for cases in self.failing_inputs(problem, file)? {
                let name = file.to_string_lossy().into_owned();
                match tests.iter_mut().find(|test| test.0 == cases) {
                    Some(test) => test.1.push(name),
                    None => tests.push((cases, vec![name])),
                }
            }
        }
        let Some(room) = usize::from(self.count).checked_sub(tests.len()) else {
            bail!(words::too_few_tests(tests.len()));
        };
        let given: Vec<_> = tests.iter().map(|test| test.0[0].clone()).collect();
        tests.extend(
            test_inputs(problem, room, &given, self.seed)?.into_iter().map(|cases| (cases, Vec::new())),
        );
        Ok(tests)
    }

    /// One for each wrong solution in the file.
    fn failing_inputs(&self, problem: &Problem, file: &Path) -> Result<Vec<Vec<Case>>> {
        let mut inputs = Vec::new();
        let options = run::Options { is_unconfined: self.unconfined, time_limit: None };
        let (source, workshop, name) =
            (run::read(file)?, Workshop::new(file, problem, options), || output::path(file));
        for solution in coinrow_judge::solutions(problem, None, &source, &workshop).with_context(name)? {
            let report = coinrow_judge::check(problem, solution, self.seed, false).with_context(name)?.report;
            if report.verdict() == Verdict::CompileError {
                bail!(words::does_not_compile(name()));
            }
            // A function may fail only on several cases, where an input holds one.
            let fits = |cases: &&[Case]| problem.parse(&problem.render(cases)).is_ok();
            inputs.extend(report.failing_cases().filter(fits).map(Vec::from));
        }
        if inputs.is_empty() {
            output::note(&words::not_defeated(name()));
        }
        Ok(inputs)
    }
}

fn note_constant(answers: &[String]) {
    let mut counts = BTreeMap::<_, usize>::new();
    answers.iter().for_each(|answer| *counts.entry(answer.trim_end()).or_default() += 1);
    if let Some((answer, count)) =
        counts.into_iter().find(|each| 2 * each.1 > answers.len() + 1 && 5 * each.1 > 3 * answers.len())
    {
        output::note(&words::constant_passes(coinrow::words::quote(answer), count, answers.len()));
    }
}

fn create(path: &Path, text: &str) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| File::create_new(path))
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(|error| anyhow!(words::test_unwritable(output::path(path), error)))
}
