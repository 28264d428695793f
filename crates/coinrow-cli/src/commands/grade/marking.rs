//! From one student's files to their record.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::pool::{Lifeline, Workers};
use super::record::{Record, Scheme};
use super::worker::{Marked, Orders};
use crate::class::{Choice, Layout, Student};
use crate::commands::settings::{Attempt, Settings};
use crate::naming::Named;
use crate::run;
use crate::words::grading as words;

pub struct Marker<'m> {
    pub named: &'m Named,
    pub settings: &'m Settings,
    pub orders: &'m Orders,
    pub scheme: Scheme,
    /// What the teacher has named, to mark one student again.
    pub paths: &'m [PathBuf],
    pub layout: Option<Layout>,
    pub workers: Workers,
}

pub struct Outcome {
    pub record: Record,
    /// What the student called the file, and the HTML of its report. `None` if the teacher interrupted first.
    pub for_student: Option<(String, String)>,
}

/// `itself` is the command that starts another coinrow. The orders are left in `store`.
pub fn workers(
    itself: &[OsString],
    named: &Named,
    settings: &Settings,
    orders: &Orders,
    store: &Path,
) -> Result<Workers> {
    let path = store.join("orders.json");
    std::fs::write(&path, serde_json::to_vec(orders)?)?;
    let mut command = [itself, &["grade".into(), "--worker".into(), path.into()]].concat();
    command.extend(["--locale", coinrow::words::language()].map(Into::into));
    let words =
        [&["--seed".into(), settings.seed.to_string()], &settings.words()[..], &named.words[1..]].concat();
    command.extend(words.into_iter().chain(["--".into(), named.words[0].clone()]).map(Into::into));
    Ok(Workers { command })
}

impl Marker<'_> {
    pub fn mark(&self, student: &Student, lifeline: &Lifeline) -> Outcome {
        let problem = &self.named.problem;
        let choice = student.choice(&problem.wanted(self.settings.function.as_deref()));
        let marked = self.in_worker(choice.as_ref(), lifeline);
        let is_cut_short = marked.is_err() && run::was_interrupted();
        let mut marked = marked.unwrap_or_else(|error| {
            let why = if is_cut_short { words::not_graded() } else { error.root_cause().to_string() };
            Marked::not_run(problem, &self.orders.groups, why)
        });
        if let (Some(fault), Some(choice)) = (&mut marked.report.fault, &choice) {
            fault.replay = fault.input.as_ref().map(|input| self.replay(student, choice, input, marked.line));
        }
        let own_name = choice.as_ref().map(|choice| choice.main.path.join("/")).unwrap_or_default();
        let for_student = (!is_cut_short).then(|| (own_name, std::mem::take(&mut marked.html)));
        Outcome { record: Record::new(problem, student, choice.as_ref(), marked, self.scheme), for_student }
    }

    fn in_worker(&self, choice: Option<&Choice>, lifeline: &Lifeline) -> Result<Marked> {
        run::stop_if_interrupted()?;
        let Some(choice) = choice else { bail!(words::no_file()) };
        let folder = run::temporary_folder()?;
        self.workers.mark(&choice.stage(folder.path())?, lifeline)
    }

    /// `check` cannot look into a zip, and knows nothing of whose a file is.
    fn replay(&self, student: &Student, choice: &Choice, input: &str, line: Option<usize>) -> String {
        let Self { named, settings, .. } = *self;
        if choice.lies_as_handed_in() && student.withheld.is_empty() {
            let file = Some(choice.main.file.shown.as_path());
            return Attempt { seeded_by: Some("grade"), named, settings, file, line, command: &[] }
                .replay(input);
        }
        let mut words = [&["coinrow".into(), "grade".into()], &named.words[..], &settings.words()].concat();
        words.extend(self.layout.iter().flat_map(|layout| ["--layout".into(), layout.name()]));
        words.push(format!("--student={}", student.id.as_ref().unwrap_or(&student.name)));
        words.extend(["--seed".into(), settings.seed.to_string(), "--".into()]);
        words.extend(self.paths.iter().map(|path| path.to_string_lossy().into()));
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}
