mod feedback;
mod gradebook;
mod ledger;
mod marking;
mod points;
mod pool;
mod record;
mod sheet;
mod summary;
mod worker;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, bail};
use coinrow::words::{labelled, translated};
use coinrow_judge::{Groups, Problem};

use super::settings::Settings;
use crate::class::{Class, Download, Layout, Student};
use crate::files::NewFile;
use crate::naming::{Named, Variation};
use crate::output::{self, Output};
use crate::run;
use crate::words::grading as words;
use feedback::Feedback;
use gradebook::Gradebook;
use marking::{Marker, Outcome};
use points::Points;
use pool::Lifeline;
use record::{Record, Scheme};
use worker::Orders;

const EXAMPLES: &str = "\
Examples:
  coinrow grade week4.toml submissions.zip --csv marks.csv --feedback pages
  coinrow grade week4.toml submissions.zip --gradebook exported.csv --csv to-import.csv
  coinrow grade leetcode-486 ann.py ben.java --json

Each solution is confined to a temporary folder of its own. Where that cannot be done, as on
Windows, grade refuses unless you add --unconfined.";

/// Run a class's solutions on the same cases, and mark each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An id, a title, a link, a .toml file, or a game with its rule options
    problem: String,

    /// A course site's download, a folder or a zip with a file or a folder for each student, or those themselves
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// How the download is arranged, where that is not plain
    #[arg(long, value_enum, ignore_case = true)]
    layout: Option<Layout>,

    /// Mark only the student who has this name or id; it may be repeated
    #[arg(long, value_name = "WHO")]
    student: Vec<String>,

    /// What a right solution gets [default: what the gradebook says, or 100]
    #[arg(long, value_name = "N")]
    points: Option<Points>,

    /// Give right answers in the wrong format their points
    #[arg(long)]
    any_format: bool,

    /// Also write the marks for a spreadsheet; the file must be new
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Canvas's or Moodle's own exported sheet: --csv writes that, with the marks filled in
    #[arg(long, value_name = "FILE", requires = "csv")]
    gradebook: Option<PathBuf>,

    /// The heading of the gradebook's column for these marks, where that is not plain
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,

    /// Write a page for each student, in a folder that is new or empty
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,

    /// Show the patch on those pages, and not only its line
    #[arg(long, requires = "feedback")]
    patches: bool,

    #[command(flatten)]
    settings: Settings,

    /// Print one line of JSON for each student
    #[arg(long)]
    json: bool,

    /// Mark the one file in this process, by the orders in this file
    #[arg(long, hide = true)]
    worker: Option<PathBuf>,

    #[command(flatten)]
    variation: Variation,
}

impl Args {
    /// `itself` is the command that starts another coinrow.
    pub fn run(self, out: &mut Output, itself: &[OsString]) -> Result<()> {
        let named = self.variation.resolve(&self.problem, self.settings.function.as_deref())?;
        if let Some(orders) = &self.worker {
            return Ok(out.json(&worker::mark(orders, &self.paths[0], &named, &self.settings)?)?);
        }
        if !self.settings.unconfined && !run::can_confine() {
            bail!(crate::words::tools::cannot_confine());
        }
        let sheet = self.csv.as_deref().map(|path| NewFile::new(path, "--csv")).transpose()?;
        let mut feedback = self.feedback.as_deref().map(Feedback::new).transpose()?;
        let gradebook = self.read_gradebook(&named.problem)?;
        let download = Download::read(&self.paths)?;
        let students = self.students(&download, &named.problem, gradebook.as_ref())?;
        let orders =
            Orders { groups: Groups::new(&named.problem, self.settings.seed)?, shows_patches: self.patches };
        let marker = Marker {
            named: &named,
            settings: &self.settings,
            orders: &orders,
            scheme: self.scheme(gradebook.as_ref()),
            paths: &self.paths,
            layout: self.layout,
            workers: marking::workers(itself, &named, &self.settings, &orders, download.store.path())?,
        };
        feedback.iter().try_for_each(Feedback::start)?;

        // Whatever goes wrong in printing or in a page, the marks are written.
        let (mut records, mut printed, mut pages, mut graded) = (Vec::new(), Ok(()), Ok(()), 0);
        mark_all(&marker, &students, |Outcome { record, for_student }| {
            graded += usize::from(for_student.is_some());
            if let (Some(feedback), Some((file, report)), true) = (&mut feedback, for_student, pages.is_ok())
            {
                pages = feedback.write(&title(&named), &record, marker.scheme, &file, &report);
            }
            if self.json && printed.is_ok() {
                printed = out.json(&record).and_then(|()| out.flush());
            }
            records.push(record.slim());
        })?;
        if !self.json {
            printed = summary::print(out, &named.problem, &records).and_then(|()| out.flush());
        }
        sheet.iter().try_for_each(|sheet| write_sheet(sheet, gradebook.as_ref(), &records))?;
        if run::was_interrupted() {
            output::note(&words::kept_marks(graded, records.len()));
        }
        pages.and(run::stop_if_interrupted()).and(printed.map_err(Into::into))
    }

    fn read_gradebook(&self, problem: &Problem) -> Result<Option<Gradebook>> {
        let stem = Path::new(problem.id()).file_stem().unwrap_or_default().to_string_lossy();
        let read = |path| Gradebook::read(path, self.column.as_deref(), &[problem.title(), &stem]);
        self.gradebook.as_deref().map(read).transpose()
    }

    /// Those who are to be marked. It says how the download has been read.
    fn students<'d>(
        &self,
        download: &'d Download,
        problem: &Problem,
        gradebook: Option<&Gradebook>,
    ) -> Result<Vec<Student<'d>>> {
        let class = Class::new(download, problem, self.settings.function.as_deref(), self.layout)?;
        if class.students.is_empty() {
            bail!(words::no_files(output::path(&self.paths[0])));
        }
        gradebook.iter().try_for_each(|gradebook| gradebook.must_suit(&class))?;
        let is_called =
            |student: &Student, who: &String| student.name == *who || student.id.as_ref() == Some(who);
        if let Some(who) =
            self.student.iter().find(|who| !class.students.iter().any(|student| is_called(student, who)))
        {
            bail!(words::no_such_student(coinrow::words::quote(who)));
        }
        ledger::tell_of_class(download, &class);
        let is_wanted = |student: &Student| {
            self.student.is_empty() || self.student.iter().any(|who| is_called(student, who))
        };
        Ok(class.students.into_iter().filter(is_wanted).collect())
    }

    fn scheme(&self, gradebook: Option<&Gradebook>) -> Scheme {
        let sheets_own = gradebook.and_then(Gradebook::points);
        let points = self.points.or(sheets_own).unwrap_or(Points::USUAL);
        if let Some(own) = sheets_own.filter(|&own| own != points) {
            output::note(&crate::words::gradebook::other_points(own, points));
        }
        Scheme { points, takes_any_format: self.any_format }
    }
}

/// Progress goes to standard error as each is done, and `take` gets them in order.
fn mark_all(marker: &Marker, students: &[Student], take: impl FnMut(Outcome)) -> Result<()> {
    let done = AtomicUsize::new(0);
    let mark = |student: &Student, lifeline: &Lifeline| {
        let outcome = marker.mark(student, lifeline);
        if outcome.for_student.is_some() {
            let (done, record) = (done.fetch_add(1, Ordering::Relaxed) + 1, &outcome.record);
            let (who, verdict) = (summary::one_line(&record.who()), translated(record.report.verdict.name()));
            let _ = writeln!(std::io::stderr(), "[{done}/{}] {}", students.len(), labelled(who, verdict));
        }
        outcome
    };
    pool::in_order(students, mark, take)
}

fn write_sheet(sheet: &NewFile, gradebook: Option<&Gradebook>, records: &[Record]) -> Result<()> {
    let Some(gradebook) = gradebook else { return sheet.write(&sheet::csv(records)?) };
    let filled = gradebook.fill(records)?;
    sheet.write(&filled.bytes)?;
    ledger::tell_of_gradebook(&filled, &gradebook.heading, sheet.path);
    Ok(())
}

/// Without the teacher's folders, where it is only the name of the file.
fn title(Named { problem, .. }: &Named) -> String {
    let name = Path::new(problem.id()).file_name().filter(|_| problem.title() == problem.id());
    name.map_or(problem.title().into(), |name| name.to_string_lossy().into())
}
