//! What became of one student.

use coinrow_judge::json::{self, Fault, Place};
use coinrow_judge::{GroupMark, Problem, Verdict};
use serde::Serialize;

use super::points::Points;
use super::worker::Marked;
use crate::class::{Choice, File, Student};
use crate::output;
use crate::words::grading as words;

const NAMES_LISTED: usize = 8;
/// Of any text, no more is kept once the record has been printed.
pub const KEPT_CHARS: usize = 2_000;

/// How groups of cases make a mark.
#[derive(Clone, Copy)]
pub struct Scheme {
    pub points: Points,
    pub takes_any_format: bool,
}

#[derive(Serialize)]
pub struct Record {
    pub problem: String,
    pub student: String,
    pub id: Option<String>,
    pub late: bool,
    pub file: String,
    pub files: Vec<String>,
    /// `None` if it was not run.
    pub score: Option<Points>,
    pub points: Points,
    /// Given where the format alone costs something.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score_in_any_format: Option<Points>,
    pub passed: usize,
    pub groups: [GroupMark; 3],
    #[serde(flatten)]
    pub report: json::Report,
    /// Whether the student has other solutions, which may be the ones that they meant.
    #[serde(skip)]
    pub has_rivals: bool,
}

impl Scheme {
    pub fn counts(self, group: &GroupMark) -> bool {
        group.passed == group.cases || self.takes_any_format && group.only_format
    }
}

impl Record {
    pub fn new(
        problem: &Problem,
        student: &Student,
        choice: Option<&Choice>,
        marked: Marked,
        scheme: Scheme,
    ) -> Self {
        let Marked { groups, mut report, .. } = marked;
        let score = |scheme: Scheme| scheme.points.share(&groups, |group| scheme.counts(group));
        let in_any_format = score(Scheme { takes_any_format: true, ..scheme });
        let shown = |file: &File| file.shown.to_string_lossy().into_owned();
        let main = choice.map(|choice| choice.main.file).or(student.all_files().last());

        let withheld = student.withheld.iter().map(|file| words::not_its_own(output::path(&file.shown)));
        let at = usize::from(report.verdict == Verdict::NotRun);
        report.notes.splice(at..at, withheld);
        let rivals: Vec<_> = choice.iter().flat_map(|choice| &choice.rivals).map(|work| work.file).collect();
        let is_other = |file: &&File| main.is_none_or(|main| !std::ptr::eq(main, *file));
        report.notes.extend(listed(&rivals).map(words::also_solutions));
        let others: Vec<_> = student.files.iter().map(|work| work.file).filter(is_other).collect();
        report.notes.extend(listed(&others).map(words::handed_in_with));
        report.notes.extend(listed(&student.earlier).map(words::earlier_attempts));
        Self {
            problem: problem.id().into(),
            student: student.name.clone(),
            id: student.id.clone(),
            late: student.is_late,
            file: main.map(shown).unwrap_or_default(),
            files: student.all_files().map(shown).collect(),
            score: (report.verdict != Verdict::NotRun).then(|| score(scheme)),
            points: scheme.points,
            score_in_any_format: (in_any_format > score(scheme)).then_some(in_any_format),
            passed: groups.iter().map(|group| group.passed).sum(),
            has_rivals: !rivals.is_empty(),
            groups,
            report,
        }
    }

    /// Without what only the JSON shows, so that a large class takes little memory.
    pub fn slim(mut self) -> Self {
        let cut = |text: &mut String| *text = text.chars().take(KEPT_CHARS + 1).collect();
        (self.files, self.report.fix) = (Vec::new(), None);
        if let Some(fault) = &mut self.report.fault {
            (fault.stderr, fault.explanation, fault.replay) = Default::default();
            [fault.input.as_mut(), fault.expected.as_mut(), Some(&mut fault.got)]
                .into_iter()
                .flatten()
                .for_each(cut);
        }
        self
    }

    /// The student, so that namesakes differ.
    pub fn who(&self) -> String {
        match &self.id {
            Some(id) if *id != self.student => format!("{} ({id})", self.student),
            _ => self.student.clone(),
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.report.fault.as_ref()
    }

    pub fn place(&self) -> Option<&Place> {
        self.fault()?.place.as_ref()?.as_ref()
    }

    /// Its fault's input, the right answer and its own. Each is empty if there is none.
    pub fn answers(&self) -> [&str; 3] {
        let Some(fault) = self.fault() else { return [""; 3] };
        [fault.input.as_deref(), fault.expected.as_deref(), Some(&fault.got)]
            .map(|text| text.unwrap_or_default().trim_end())
    }

    /// The number of the line at fault, or nothing.
    pub fn line(&self) -> String {
        self.place().map(|place| place.line.to_string()).unwrap_or_default()
    }

    pub fn cause(&self) -> Option<&'static str> {
        Some(self.fault()?.cause?.name())
    }
}

fn listed(files: &[&File]) -> Option<String> {
    (!files.is_empty()).then(|| first_few(files.iter().map(|file| output::path(&file.shown))))
}

pub fn first_few(names: impl ExactSizeIterator<Item = String>) -> String {
    let more = names.len().saturating_sub(NAMES_LISTED);
    let listed = coinrow::words::listed(names.take(NAMES_LISTED));
    if more > 0 { words::and_more(listed, more) } else { listed }
}
