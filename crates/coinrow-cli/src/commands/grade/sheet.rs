//! The marks as CSV, for a spreadsheet.

use anyhow::Result;
use coinrow_judge::words::escaped;

use super::points::Points;
use super::record::{KEPT_CHARS, Record};

const HEADER: [&str; 17] = [
    "student",
    "file",
    "verdict",
    "passed",
    "cases",
    "input",
    "expected",
    "got",
    "line",
    "code",
    "cause",
    "notes",
    "id",
    "score",
    "points",
    "late",
    "score_in_any_format",
];
/// Without it, Excel takes the file for the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn csv(records: &[Record]) -> Result<Vec<u8>> {
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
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
            record.id.as_deref().unwrap_or_default(),
            &number(record.score),
            &record.points.to_string(),
            if record.late { "late" } else { "" },
            &number(record.score_in_any_format),
        ];
        sheet.write_record(cells.map(as_text))?;
    }
    Ok(sheet.into_inner()?)
}

fn number(points: Option<Points>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}

/// A leading apostrophe keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: &str) -> String {
    let guard = if cell.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let ellipsis = cell.chars().nth(KEPT_CHARS).map_or("", |_| " …");
    format!("{guard}{}{ellipsis}", escaped(&cell.chars().take(KEPT_CHARS).collect::<String>()))
}
