//! The reports of one file: as text while they come, as JSON, and as a page.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use coinrow::words::{ended, sentences};
use coinrow_judge::words::{Palette, escaped};
use coinrow_judge::{Report, html, json};
use serde::Serialize;

use crate::output::{self, BOLD, Output};
use crate::words::checking as words;

/// One solution, checked unless it could not be run.
pub struct Checked {
    pub line: usize,
    pub language: &'static str,
    pub report: Result<Report>,
}

/// The exit code is the verdict, and the files are written, whether or not anyone reads this.
pub struct Printer<'o> {
    out: &'o mut Output,
    is_json: bool,
    has_heading: bool,
    /// The first error in printing.
    printed: io::Result<()>,
}

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    /// `None` for a command.
    file: Option<Cow<'a, str>>,
    #[serde(flatten)]
    report: json::Report,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    versions: Vec<VersionJson>,
    #[serde(flatten)]
    for_module: Option<ForModule<'a>>,
}

#[derive(Serialize)]
struct VersionJson {
    line: usize,
    language: &'static str,
    #[serde(flatten)]
    report: Option<json::Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct ForModule<'a> {
    html: String,
    mended: Option<Cow<'a, str>>,
}

impl<'o> Printer<'o> {
    pub fn new(out: &'o mut Output, is_json: bool) -> Self {
        Self { out, is_json, has_heading: false, printed: Ok(()) }
    }

    pub fn heading(&mut self, language: &str, line: usize) {
        let gap = if std::mem::replace(&mut self.has_heading, true) { "\n" } else { "" };
        self.say(&format!("{gap}{BOLD}{}{BOLD:#}", words::version_heading(language, line)));
    }

    pub fn not_checked(&mut self, error: &anyhow::Error) {
        self.say(&words::not_checked(output::in_full(error)));
    }

    pub fn verdict(&mut self, report: &Report) {
        self.say(&report.summary(Palette::TERMINAL));
    }

    pub fn explanation(&mut self, report: &Report) {
        let explanation = report.explanation(Palette::TERMINAL);
        if !explanation.is_empty() {
            self.say(&format!("\n{explanation}"));
        }
        if !self.is_json {
            notes(report);
        }
    }

    fn say(&mut self, text: &str) {
        if !self.is_json && self.printed.is_ok() {
            self.printed = writeln!(self.out, "{text}").and_then(|()| self.out.flush());
        }
    }

    pub fn finish(
        self,
        file: Option<&Path>,
        worst: &Report,
        all: &[Checked],
        is_for_module: bool,
    ) -> Result<()> {
        let mut printed = self.printed;
        if self.is_json {
            printed =
                self.out.json(&Json::new(file, worst, all, is_for_module)).and_then(|()| self.out.flush());
            notes(worst);
        }
        match printed {
            Err(error) if !output::has_no_reader(&error) => Err(error.into()),
            _ => Ok(()),
        }
    }
}

fn notes(report: &Report) {
    report.notes.iter().for_each(|note| output::note(&escaped(&note.to_string())));
}

impl<'a> Json<'a> {
    fn new(file: Option<&'a Path>, worst: &'a Report, all: &[Checked], is_for_module: bool) -> Self {
        let version = |Checked { line, language, report }: &Checked| VersionJson {
            line: *line,
            language,
            report: report.as_ref().ok().map(Into::into),
            error: report.as_ref().err().map(output::in_full),
        };
        Self {
            problem: &worst.problem,
            file: file.map(Path::to_string_lossy),
            report: worst.into(),
            versions: if all.len() > 1 { all.iter().map(version).collect() } else { Vec::new() },
            for_module: is_for_module.then(|| ForModule {
                html: html::fragment(worst),
                mended: worst.mended_file().map(String::from_utf8_lossy),
            }),
        }
    }
}

pub fn page(worst: &Report, all: &[Checked]) -> String {
    let heading = |Checked { line, language, report }: &Checked| {
        let heading = (all.len() > 1).then(|| words::version_heading(language, line))?;
        Some(match report {
            Ok(_) => heading,
            Err(error) => sentences([ended(heading), words::not_checked(output::in_full(error))]),
        })
    };
    let parts: Vec<_> = all.iter().map(|checked| (heading(checked), checked.report.as_ref().ok())).collect();
    html::page(&words::page_title(&worst.problem), &parts)
}
