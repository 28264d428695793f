//! A download that no site has named: a file or a folder for each student, or sections of those.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail};
use coinrow::words::{listed, quote};
use coinrow_code::Fit;

use super::download::name_of;
use super::entry::Entry;
use super::file::{Content, File, Reason, stem_and_ending};
use super::habits::{self, Owner};
use super::student::{Index, Student, Work};
use super::survey::Survey;
use crate::words::class as words;

/// What a student may hand in alone, if it is not code.
const DOCUMENTS: [&str; 11] =
    ["pdf", "doc", "docx", "odt", "rtf", "pages", "ipynb", "zip", "rar", "7z", "gz"];
const NAMES_LISTED: usize = 4;

/// Whose a folder is, by the names in it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    OneStudents,
    /// It has one solution at most, and documents under other names.
    ProbablyOnes,
    Unclear,
    /// Each thing in it is code under a name of its own.
    Section,
}

impl<'d> Survey<'_, 'd> {
    /// The entries that are each a student's, within any sections. An error if that is not plain.
    pub fn within_sections(&self, mut entries: Vec<Entry<'d>>) -> Result<Vec<Entry<'d>>> {
        loop {
            let looks = self.looks(&entries);
            let count = |look| looks.iter().filter(|each| each.1 == look).count();
            let has_loose_solution =
                entries.iter().any(|entry| !entry.is_folder() && entry.files[0].is_solution(self.wanted));
            if !looks.is_empty() && count(Look::Section) == looks.len() && !has_loose_solution {
                entries = entries.into_iter().flat_map(Entry::unwrapped).collect();
                continue;
            }
            let is_usual = 2 * count(Look::OneStudents) > entries.len();
            let is_in_doubt = |look| look != Look::OneStudents && !(look == Look::ProbablyOnes && is_usual);
            let Some(&(folder, _)) = looks.iter().find(|each| is_in_doubt(each.1)) else {
                return Ok(entries);
            };
            let inside = folder.unwrapped();
            let mut names: Vec<_> =
                inside.iter().take(NAMES_LISTED).map(|entry| quote(entry.name())).collect();
            names.extend(inside.get(NAMES_LISTED).map(|_| "…".into()));
            bail!(words::student_or_section(quote(folder.name()), listed(names)));
        }
    }

    /// What the folders hold. One in which no name may be a person's is a student's own.
    pub fn split_sections(&self, entries: Vec<Entry<'d>>) -> Vec<Entry<'d>> {
        let split = |entry: Entry<'d>| {
            let has_people =
                entry.files.iter().any(|file| !self.habits.owner(entry.below(file), entry.name()).is_empty());
            if has_people { entry.contents() } else { vec![entry] }
        };
        entries.into_iter().flat_map(split).collect()
    }

    /// From within a lone folder that holds several people's folders, as archivers make one.
    pub fn without_wrapper(&self, entries: Vec<Entry<'d>>) -> Vec<Entry<'d>> {
        let [only] = entries[..] else { return entries };
        let inside = only.unwrapped();
        let folders = inside.iter().filter(|entry| entry.is_folder());
        let owner = |entry: &Entry| self.habits.owner(&[entry.name().into(), String::new()], only.name());
        if habits::people(folders.map(owner)) > 1 { inside } else { entries }
    }

    /// Whether the whole download is one student's work, with nothing in it that may be a classmate's.
    pub fn is_one_students(&self, files: &[File], name: &str) -> bool {
        let solutions =
            files.iter().filter(|file| file.is_solution(self.wanted) && !habits::is_draft(&file.path));
        solutions.count() == 1 && files.iter().all(|file| self.habits.owner(&file.path, name).is_empty())
    }

    fn looks(&self, entries: &[Entry<'d>]) -> Vec<(Entry<'d>, Look)> {
        let folders: Vec<_> = entries
            .iter()
            .filter(|entry| entry.is_folder())
            .map(|&entry| (entry, self.owners(entry)))
            .collect();
        // A name that several folders have is the work's.
        let mut counts = HashMap::<&Owner, usize>::new();
        for (_, owners) in &folders {
            for owner in HashSet::<_>::from_iter(owners.iter().map(|each| &each.1)) {
                *counts.entry(owner).or_default() += 1;
            }
        }
        let is_own = |owner: &Owner| !owner.is_empty() && 2 * counts[owner] <= folders.len().max(2);
        let look = |(entry, owners): &(Entry<'d>, Vec<(&File, Owner)>)| {
            let people = |least: Fit| {
                let fitting =
                    owners.iter().filter(|(file, owner)| file.fit(self.wanted) >= least && is_own(owner));
                habits::people(fitting.map(|each| each.1.clone()))
            };
            let has_main = owners.iter().any(|(file, owner)| file.is_solution(self.wanted) && !is_own(owner));
            let is_source = |file: &File| !matches!(file.fit(self.wanted), Fit::NoCode | Fit::WriteUp);
            let has_code = |entry: &Entry| entry.is_folder() || is_source(&entry.files[0]);
            let look = match people(Fit::WriteUp) {
                0 | 1 if has_main || people(Fit::NoCode) <= 1 => Look::OneStudents,
                0 | 1 => Look::ProbablyOnes,
                _ if !has_main && entry.unwrapped().iter().all(has_code) => Look::Section,
                _ => Look::Unclear,
            };
            (*entry, look)
        };
        folders.iter().map(look).collect()
    }

    /// The files of a folder that could each be a submission, with the words that may be their author's.
    fn owners(&self, folder: Entry<'d>) -> Vec<(&'d File, Owner)> {
        let files = Work::all(folder, "");
        let index = Index::new(&files);
        let helpers = files.iter().flat_map(|work| index.helpers_of(work)).map(|each| each.1);
        let used: HashSet<_> =
            helpers.filter(|work| !work.file.is_solution(self.wanted)).map(|work| &work.path).collect();
        let may_be_submission = |work: &&Work| {
            let is_work = coinrow_code::may_hold_code(work.name())
                || DOCUMENTS.contains(&&*stem_and_ending(work.name()).1);
            is_work && !used.contains(&work.path)
        };
        files
            .iter()
            .filter(may_be_submission)
            .map(|work| (work.file, self.habits.owner(&work.path, folder.name())))
            .collect()
    }

    /// Adds a student for each entry, but for a loose file that plainly goes with another.
    pub fn read_plain(&mut self, entries: &[Entry<'d>]) {
        let loose: Vec<_> = entries
            .iter()
            .filter(|entry| !entry.is_folder())
            .map(|entry| where_it_lies(&entry.files[0]))
            .collect();
        let index = Index::new(&loose);
        let mut students: Vec<_> = entries.iter().map(|&entry| self.alone(entry, &index)).collect();

        let helpers: HashSet<_> = students
            .iter()
            .flat_map(|each| &each.files[1..])
            .map(|work| std::ptr::from_ref(work.file))
            .collect();
        students.retain(|each| !helpers.contains(&std::ptr::from_ref(each.files[0].file)));
        let has_code =
            |student: &Student| student.files.iter().any(|work| work.file.fit(self.wanted) > Fit::NoCode);
        let mut authors = HashMap::<String, Vec<usize>>::new();
        for (at, student) in students.iter().enumerate().filter(|each| has_code(each.1)) {
            authors.entry(student.name.clone()).or_default().push(at);
        }
        for at in 0..students.len() {
            let first = students[at].files[0].file;
            match authors.get(&students[at].name).map(Vec::as_slice) {
                _ if has_code(&students[at]) => {}
                // A report that has a solution's name.
                Some(&[author])
                    if matches!(first.content, Content::InPlace | Content::Packed | Content::Unpacked(_)) =>
                {
                    let mut files = std::mem::take(&mut students[at].files);
                    students[author].files.append(&mut files);
                }
                _ if students[at].name.eq_ignore_ascii_case("readme") && students[at].files.len() == 1 => {
                    students[at].files.clear();
                    self.passed_over.push(first.passed_over(Reason::NotASubmission));
                }
                _ => {}
            }
        }
        self.students.extend(students.into_iter().filter(|student| !student.files.is_empty()));
    }

    /// A loose file may use one beside it that is less of a solution than itself, and no other.
    fn alone(&self, entry: Entry<'d>, loose: &Index<'_, 'd>) -> Student<'d> {
        let mut student =
            Student { name: entry.stem().into(), files: Work::all(entry, ""), ..Student::default() };
        if entry.is_folder() {
            return student;
        }
        let file = &entry.files[0];
        // As with `class/*/main.py`.
        if self.is_named_apart
            && file.path.len() == 1
            && habits::is_conventional(&file.path)
            && let Some(folder) = file.shown.parent().filter(|folder| folder.file_name().is_some())
        {
            student.name = name_of(folder);
        }
        for (name, helper) in loose.helpers_of(&where_it_lies(file)) {
            if helper.file.fit(self.wanted) < file.fit(self.wanted).min(Fit::WriteUp) {
                let path = name
                    .iter()
                    .map(|name| name.to_string_lossy().into())
                    .filter(|name| name != ".")
                    .collect();
                student.files.push(Work { path, ..helper.clone() });
            } else {
                student.withheld.push(helper.file);
            }
        }
        student
    }
}

fn where_it_lies(file: &File) -> Work<'_> {
    Work { path: file.shown.iter().map(|name| name.to_string_lossy().into()).collect(), file, upload: 0 }
}
