//! The marks as CSV, for a spreadsheet.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use coinrow_judge::words::escaped;

use super::record::Record;
use crate::output;
use crate::words::grading as words;

const HEADER: [&str; 12] = [
    "student", "file", "verdict", "passed", "cases", "input", "expected", "got", "line", "code", "cause",
    "notes",
];
/// Without it, Excel takes the file for the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const CELL_CHARS: usize = 2_000;

/// Before the work starts, so that none is wasted.
pub fn check_free(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        bail!(words::sheet_exists(output::path(path)));
    }
    File::create_new(path).and_then(|_| std::fs::remove_file(path)).map_err(|error| unwritable(path, &error))
}

pub fn write(path: &Path, records: &[Record]) -> Result<()> {
    let write = || -> io::Result<()> {
        let mut file = File::create_new(path)?;
        file.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(file);
        sheet.write_record(HEADER)?;
        for record in records {
            let (report, [input, expected, got]) = (&record.report, record.answers());
            let cells: [&str; HEADER.len()] = [
                &record.student,
                &record.file,
                report.verdict.name(),
                &record.passed.to_string(),
                &report.cases.to_string(),
                input,
                expected,
                got,
                &record.line(),
                record.place().map_or("", |place| &place.text),
                record.cause().unwrap_or_default(),
                &report.notes.join("\n"),
            ];
            sheet.write_record(cells.map(as_text))?;
        }
        sheet.flush()
    };
    write().map_err(|error| unwritable(path, &error))
}

/// A leading apostrophe keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: &str) -> String {
    let guard = if cell.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let ellipsis = cell.chars().nth(CELL_CHARS).map_or("", |_| " …");
    format!("{guard}{}{ellipsis}", escaped(&cell.chars().take(CELL_CHARS).collect::<String>()))
}

fn unwritable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(words::sheet_unwritable(output::path(path), error))
}
