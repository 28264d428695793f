//! Which files are whose. The layout is decided once for the whole download, and every file is then one student's or
//! passed over for a reason.

mod archive;
mod download;
mod entry;
mod file;
mod gradescope;
mod habits;
mod names;
mod plain;
mod sites;
mod student;
mod survey;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail};
use coinrow_code::Fit;
use coinrow_judge::Problem;

pub use download::Download;
pub use file::{File, PassedOver, Reason};
pub use student::{Choice, Student};
pub use survey::Layout;

use crate::words::class as words;
use entry::Entry;
use habits::Habits;
use student::Work;
use survey::Survey;

/// A site's names may be in a wrapper, in the zip of each of several sections, and in a wrapper there.
const LEVELS: usize = 4;

pub struct Class<'d> {
    pub layout: Layout,
    pub students: Vec<Student<'d>>,
    /// Beside those that the download has passed over by their names.
    pub passed_over: Vec<PassedOver>,
}

impl<'d> Class<'d> {
    /// `function` and `layout` are what the teacher has named.
    pub fn new(
        download: &'d Download,
        problem: &Problem,
        function: Option<&str>,
        layout: Option<Layout>,
    ) -> Result<Self> {
        let mut survey = Survey {
            wanted: &problem.wanted(function),
            habits: Habits::new(problem),
            is_named_apart: download.name.is_none(),
            students: Vec::new(),
            passed_over: Vec::new(),
        };
        let top = Entry::top(&download.files);
        let layout = match (site(&survey, &top, layout)?, layout) {
            (Some((site, entries)), _) => {
                let others = survey.read_site(site, &entries)?;
                read_others(&mut survey, others);
                site
            }
            (None, Some(layout @ Layout::Students)) => {
                survey.read_plain(&survey.without_wrapper(top));
                layout
            }
            (None, Some(layout @ Layout::Sections)) => {
                survey.read_plain(&survey.split_sections(survey.without_wrapper(top)));
                layout
            }
            (None, Some(site)) => bail!(words::not_from_site(format!("{site:?}"))),
            (None, None) => {
                match &download.name {
                    Some(name) if survey.is_one_students(&download.files, name) => {
                        let files = top.iter().flat_map(|&entry| Work::all(entry, entry.name())).collect();
                        let name = name.strip_suffix(".zip").unwrap_or(name).into();
                        survey.students.push(Student { name, files, ..Student::default() });
                    }
                    _ => survey.read_plain(&survey.within_sections(survey.without_wrapper(top))?),
                }
                Layout::Students
            }
        };
        Ok(Self { layout, students: survey.students, passed_over: survey.passed_over })
    }
}

/// The site whose names the download has, and the entries among which they are.
fn site<'d>(
    survey: &Survey<'_, 'd>,
    top: &[Entry<'d>],
    named: Option<Layout>,
) -> Result<Option<(Layout, Vec<Entry<'d>>)>> {
    let mut folders = vec![top.to_vec()];
    let mut loose = Vec::new();
    for _ in 0..LEVELS {
        let entries = [folders.concat(), loose.clone()].concat();
        for site in sites::SITES.into_iter().filter(|&site| named.is_none_or(|named| named == site)) {
            // A student's own folder is never opened for one name in it.
            let is_in_each =
                folders.iter().all(|inside| inside.iter().any(|&entry| sites::tag(site, entry).is_some()));
            if !folders.is_empty() && is_in_each && (named.is_some() || survey.is_from(site, &entries)?) {
                return Ok(Some((site, entries)));
            }
        }
        let (inner, files): (Vec<_>, Vec<_>) =
            folders.concat().into_iter().partition(|entry| entry.is_folder());
        if files.iter().any(|entry| entry.files[0].is_solution(survey.wanted)) && named.is_none() {
            break;
        }
        loose.extend(files);
        folders = inner.into_iter().map(Entry::contents).collect();
    }
    Ok(None)
}

/// Code that has been put among a site's files gets a record too, with no id.
fn read_others<'d>(survey: &mut Survey<'_, 'd>, entries: Vec<Entry<'d>>) {
    let has_code = |entry: &Entry| entry.files.iter().any(|file| file.fit(survey.wanted) > Fit::NoCode);
    let (code, rest): (Vec<_>, Vec<_>) = entries.into_iter().partition(has_code);
    survey.passed_over.extend(
        rest.iter().flat_map(|entry| entry.files).map(|file| file.passed_over(Reason::NotASubmission)),
    );
    survey.read_plain(&code);
}
