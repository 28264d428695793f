//! One student's files: which of them is marked, and a copy of that with its helpers and nothing else.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use coinrow_code::{Fit, MAX_SOURCE_BYTES, Wanted};

use super::entry::Entry;
use super::file::{Content, File};
use super::habits;

/// Of a copy's name, from its end.
const NAME_CHARS: usize = 60;

#[derive(Clone, Default)]
pub struct Student<'d> {
    pub name: String,
    /// The course site's.
    pub id: Option<String>,
    pub is_late: bool,
    /// What counts. It and `earlier` are never both empty.
    pub files: Vec<Work<'d>>,
    /// Earlier attempts, and the site's receipts.
    pub earlier: Vec<&'d File>,
    /// Loose files that the code names, and that are someone else's.
    pub withheld: Vec<&'d File>,
}

/// A file, as its author arranged it.
#[derive(Clone)]
pub struct Work<'d> {
    pub path: Vec<String>,
    pub file: &'d File,
    /// Higher for a later upload, where the site shows that.
    pub upload: u64,
}

/// The file that is marked.
pub struct Choice<'s, 'd> {
    pub main: &'s Work<'d>,
    /// Each with what the code calls it.
    helpers: Vec<(PathBuf, &'s Work<'d>)>,
    /// Other solutions, which are not plainly drafts.
    pub rivals: Vec<&'s Work<'d>>,
}

/// Files by their paths.
pub struct Index<'s, 'd>(HashMap<PathBuf, &'s Work<'d>>);

impl<'d> Work<'d> {
    /// The files of an entry that its author called `own_name`, or that is their folder if that is empty.
    pub fn all(entry: Entry<'d>, own_name: &str) -> Vec<Self> {
        let work = |file: &'d File| {
            let own = Some(own_name).filter(|name| !name.is_empty()).map(String::from);
            let mut path: Vec<_> = own.into_iter().chain(entry.below(file).iter().cloned()).collect();
            if path.is_empty() {
                path.push(file.name().into());
            }
            Self { path, file, upload: 0 }
        };
        entry.files.iter().map(work).collect()
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self.file, other.file)
    }
}

impl<'s, 'd> Index<'s, 'd> {
    pub fn new(files: &'s [Work<'d>]) -> Self {
        Self(files.iter().map(|work| (PathBuf::from_iter(&work.path), work)).collect())
    }

    /// The files beside one that it uses, each with what the code calls it.
    pub fn helpers_of(&self, user: &Work<'d>) -> Vec<(PathBuf, &'s Work<'d>)> {
        let mut found: Vec<(PathBuf, &Work)> = Vec::new();
        if self.0.len() > 1
            && let Some(source) = user.file.source()
            && let Some(language) = source.language()
        {
            let own = PathBuf::from_iter(&user.path);
            coinrow_code::helpers(source.text(), language, |name| {
                let helper = *self.0.get(&own.with_file_name(name))?;
                if helper.is(user) || found.iter().any(|each| each.1.is(helper)) {
                    return None;
                }
                let source = helper.file.source()?;
                found.push((name.into(), helper));
                Some(source)
            });
        }
        found
    }
}

impl<'d> Student<'d> {
    pub fn all_files(&self) -> impl Iterator<Item = &'d File> {
        self.files.iter().map(|work| work.file).chain(self.earlier.iter().copied())
    }

    /// `None` if the last attempt has no file. If none is a solution, one stands for all, so that its record says why.
    pub fn choice(&self, wanted: &Wanted) -> Option<Choice<'_, 'd>> {
        let index = Index::new(&self.files);
        let used: HashSet<_> =
            self.files.iter().flat_map(|work| index.helpers_of(work)).map(|each| &each.1.path).collect();
        let current = self.files.iter().filter(|work| !habits::is_draft(&work.path));
        let subjects: HashSet<_> = current.map(|work| habits::subject(&work.path)).collect();
        let standing = |work: &Work| {
            let is_draft = habits::is_draft(&work.path);
            let is_outdated = is_draft && subjects.contains(&habits::subject(&work.path));
            // A bad zip may hold the solution, which a report beside it does not.
            let is_flawed = matches!(work.file.content, Content::Flawed(_));
            (!is_outdated, work.file.fit(wanted), !used.contains(&work.path), !is_draft, is_flawed)
        };
        let main = self.files.iter().max_by_key(|&work| {
            let place = (Reverse(work.path.len()), habits::is_conventional(&work.path));
            let (is_final, numbers) = habits::lateness(&work.path);
            (standing(work), work.upload, is_final, place, numbers, Reverse(&work.path))
        })?;
        let is_rival = |work: &&Work<'d>| {
            !work.is(main) && standing(work) == standing(main) && main.file.fit(wanted) > Fit::Script
        };
        Some(Choice {
            main,
            helpers: index.helpers_of(main),
            rivals: self.files.iter().filter(is_rival).collect(),
        })
    }
}

impl Choice<'_, '_> {
    /// Copies it and its helpers into an empty folder, and gives its own copy.
    pub fn stage(&self, folder: &Path) -> Result<PathBuf> {
        let name: Vec<_> = self
            .main
            .name()
            .chars()
            .map(|c| if "<>:\"/\\|?*".contains(c) || c.is_control() { '_' } else { c })
            .collect();
        let main = folder.join(String::from_iter(&name[name.len().saturating_sub(NAME_CHARS)..]));
        let helpers = self.helpers.iter().map(|(name, work)| (folder.join(name), *work));
        for (copy, work) in helpers.chain([(main.clone(), self.main)]) {
            let mut original = crate::files::open(work.file.location()?)?.take(MAX_SOURCE_BYTES as u64);
            std::fs::create_dir_all(copy.parent().unwrap_or(folder))?;
            std::io::copy(&mut original, &mut std::fs::File::create(copy)?)?;
        }
        Ok(main)
    }

    /// Whether `check` would find the same files where they lie.
    pub fn lies_as_handed_in(&self) -> bool {
        let is_as_named =
            |work: &Work| matches!(work.file.content, Content::InPlace) && work.name() == work.file.name();
        matches!(self.main.file.content, Content::InPlace)
            && self.helpers.iter().all(|each| is_as_named(each.1))
    }
}
