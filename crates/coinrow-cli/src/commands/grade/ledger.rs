//! What a teacher is told beside the marks: how the download was read, and what became of the gradebook.

use std::collections::BTreeMap;
use std::path::Path;

use super::gradebook::Filled;
use super::record::first_few;
use super::summary::one_line;
use crate::class::{Class, Download, Layout, Reason};
use crate::output;
use crate::words::{gradebook, grading as words};

pub fn tell_of_class(download: &Download, class: &Class) {
    let count = class.students.len();
    let students = if count == 1 { words::one_student() } else { words::students(count) };
    output::note(&match class.layout {
        Layout::Students => words::of_students(students),
        Layout::Sections => words::of_sections(students),
        site => words::from_site(format!("{site:?}"), students),
    });
    let without_id: Vec<_> = class.students.iter().filter(|student| student.id.is_none()).collect();
    if !without_id.is_empty() && without_id.len() < count {
        output::note(&one_line(&words::without_id(first_few(
            without_id.iter().map(|student| student.name.clone()),
        ))));
    }
    let mut by_reason = BTreeMap::<_, Vec<_>>::new();
    for each in download.passed_over.iter().chain(&class.passed_over) {
        by_reason.entry(each.reason).or_default().push(&each.shown);
    }
    for (reason, paths) in by_reason {
        let list = first_few(paths.into_iter().map(|path| output::path(path)));
        output::note(&match reason {
            Reason::Litter => words::litter(list),
            Reason::ProblemFile => words::problem_files(list),
            Reason::SitesOwn => words::sites_own(list),
            Reason::NotASubmission => words::not_submissions(list),
            Reason::Repeated => words::repeated(list),
        });
    }
}

/// Everyone is listed, since each needs the teacher's hand.
pub fn tell_of_gradebook(filled: &Filled, heading: &str, path: &Path) {
    output::note(&gradebook::filled(filled.count, coinrow::words::quote(heading), output::path(path)));
    let tell = |list: &[String], sentence: fn(String) -> String| {
        if !list.is_empty() {
            output::note(&one_line(&sentence(list.join("; "))));
        }
    };
    tell(&filled.replaced, gradebook::replaced);
    tell(&filled.not_handed_in, gradebook::not_handed_in);
    tell(&filled.not_in_sheet, gradebook::not_in_sheet);
    tell(&filled.not_run, gradebook::not_run);
}
