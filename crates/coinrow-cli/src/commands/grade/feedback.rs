//! A page for each student, with nothing of anyone else's in it.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use coinrow_judge::{GroupMark, html};

use super::record::{Record, Scheme};
use crate::files::NewFile;
use crate::output;
use crate::words::grading as words;

/// Of a name, and of an id.
const NAME_CHARS: usize = 30;
/// Windows takes these for devices, whatever their ending.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub struct Feedback<'p> {
    folder: &'p Path,
    /// In lower case, since a file system may not tell the cases apart.
    taken: HashSet<String>,
}

impl<'p> Feedback<'p> {
    pub fn new(folder: &'p Path) -> Result<Self> {
        let is_free = folder.symlink_metadata().is_err()
            || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        if !is_free {
            bail!(words::feedback_not_empty(output::path(folder)));
        }
        Ok(Self { folder, taken: HashSet::new() })
    }

    /// Makes the folder before the work starts, so that none is wasted.
    pub fn start(&self) -> Result<()> {
        std::fs::create_dir_all(self.folder)
            .map_err(|error| anyhow!(words::feedback_unwritable(output::path(self.folder), error)))
    }

    /// `file` is what the student called theirs, and `report` the HTML of its report.
    pub fn write(
        &mut self,
        title: &str,
        record: &Record,
        scheme: Scheme,
        file: &str,
        report: &str,
    ) -> Result<()> {
        let mut sentences = vec![match record.score {
            Some(score) => words::your_mark(score, record.points, file),
            None => words::your_file_not_run(record.report.notes.first().map_or("", String::as_str)),
        }];
        sentences.extend(record.late.then(words::you_were_late));
        sentences.extend(record.score_in_any_format.map(words::your_format_costs));
        let row = |group: &GroupMark| {
            let worth = scheme.points.share(&record.groups, |each| each.name == group.name);
            let earned = if scheme.counts(group) { worth.to_string() } else { "0".into() };
            vec![
                coinrow::words::translated(&group.name),
                words::out_of(group.passed, group.cases),
                words::out_of(earned, worth),
            ]
        };
        let headings = words::group_headings().map(String::from).into();
        let marks: Vec<_> = [headings].into_iter().chain(record.groups.iter().map(row)).collect();
        let marks = if record.score.is_some() { &marks[..] } else { &[] };
        let page = html::marked_page(&words::page_title(title, record.who()), &sentences, marks, report);
        NewFile::new(&self.folder.join(self.name_for(record)), "--feedback")?.write(page.as_bytes())
    }

    fn name_for(&mut self, record: &Record) -> String {
        let plain = |text: &str| -> String {
            text.chars().take(NAME_CHARS).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect()
        };
        let id = record.id.iter().filter(|&id| *id != record.student);
        let mut stem =
            [&record.student].into_iter().chain(id).map(|text| plain(text)).collect::<Vec<_>>().join("_");
        if stem.is_empty()
            || DEVICES.contains(&stem.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()))
        {
            stem.push('_');
        }
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let free =
            [stem.clone()].into_iter().chain(numbered).find(|name| self.taken.insert(name.to_lowercase()));
        free.unwrap_or(stem) + ".html"
    }
}
