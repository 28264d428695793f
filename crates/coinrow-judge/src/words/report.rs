//! A whole report: the verdict, and then its explanation.

use anstyle::Style;
use coinrow::words::columns;
use coinrow::{say, word};
use coinrow_code::{ChangedLine, Fate};
use unicode_width::UnicodeWidthStr;

use super::explanation::{Block, blocks};
use super::lines::{fields, filled, folded};
use super::{Palette, escaped};
use crate::report::{Coverage, Finding, Part, Report};
use crate::trial::Verdict;

/// A longer input or output is shortened.
pub const SHOWN_CHARS: usize = 2_000;
const QUOTED_CHARS: usize = 400;

impl Report {
    /// All but its notes.
    pub fn text(&self, palette: Palette) -> String {
        [self.summary(palette), self.explanation(palette)].join("\n\n").trim_end().into()
    }

    /// The verdict, with any failing input.
    pub fn summary(&self, Palette { good, bad }: Palette) -> String {
        let (verdict, rest) = self.headline();
        let style = if self.verdict() == Verdict::Passed { good } else { bad };
        let mut lines = vec![format!("{style}{verdict}{style:#}{rest}")];
        lines.extend(self.remark().map(|remark| match self.verdict() {
            Verdict::Passed => folded(remark),
            _ => escaped(remark),
        }));
        lines.extend(fields(&Vec::from_iter(
            self.fields().into_iter().map(|(name, text)| (name, escaped(&text))),
        )));
        lines.join("\n")
    }

    /// What is wrong, how to see it, and what to change. Empty unless there is a fault.
    pub fn explanation(&self, palette: Palette) -> String {
        blocks(self).iter().map(|block| in_text(block, palette)).collect::<Vec<_>>().join("\n\n")
    }

    /// The verdict, and the rest of its sentence.
    pub(crate) fn headline(&self) -> (&'static str, String) {
        let problem = &self.problem;
        let cases = if self.cases == 1 { say!("1 case") } else { say!("{count} cases", count = self.cases) };
        match (self.verdict(), self.passed_only) {
            (Verdict::Passed, Some(part @ Part::WithRoom)) => (
                word!("Passed"),
                say!(" on {part}: no fault there in {problem}. See the notes.", part, problem),
            ),
            (Verdict::Passed, Some(part)) => (
                word!("Passed"),
                say!(
                    " only on {part}: no fault there in {problem}, but others fail. See the notes.",
                    part,
                    problem
                ),
            ),
            (Verdict::Passed, None) if self.notes.is_empty() => {
                (word!("Passed"), say!(": no fault in {cases} of {problem}.", cases, problem))
            }
            (Verdict::Passed, None) => (
                word!("Passed"),
                say!(": no fault in {cases} of {problem}, but see the notes.", cases, problem),
            ),
            (Verdict::CompileError, _) => (word!("Compile error."), String::new()),
            (Verdict::Crash, _) => (word!("Crash"), say!(" on {problem}.", problem)),
            (Verdict::Timeout, _) => (word!("Timeout"), say!(" on {problem}.", problem)),
            _ => (word!("Wrong answer"), say!(" on {problem}.", problem)),
        }
    }

    /// What a pass does not cover, or what the compiler said.
    pub(crate) fn remark(&self) -> Option<&str> {
        match &self.finding {
            Finding::Passed(coverage) => Some(not_covered(*coverage)),
            Finding::CompileError(complaint) => Some(complaint),
            Finding::Fault(_) => None,
        }
    }

    /// Names, each with its text.
    pub(crate) fn fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = Vec::new();
        if let Finding::Fault(fault) = &self.finding {
            let (failure, got) = (&fault.failure, fault.failure.got());
            fields.push((word!("Input"), shortened(&fault.input)));
            fields.push((word!("Expected"), shortened(&failure.expected)));
            fields.push((word!("Got"), if got.is_empty() { say!("(nothing)") } else { shortened(&got) }));
            if self.prints.is_empty() && !failure.errors.is_empty() {
                fields.push((word!("Stderr"), shortened(&failure.errors)));
            }
        }
        if !self.prints.is_empty() {
            fields.push((word!("Prints"), shortened(&self.prints)));
        }
        fields.extend(self.replay.clone().map(|replay| (word!("Replay"), replay)));
        fields
    }
}

fn not_covered(coverage: Coverage) -> &'static str {
    match coverage {
        Coverage::OneInput => word!("Not covered: any other input."),
        Coverage::WithinLimits => {
            word!(
                "Not covered: cases that were not tried, inputs outside the limits (--beyond tries some), and the judge's own time and memory limits."
            )
        }
        Coverage::BeyondLimits => {
            word!("Not covered: cases that were not tried, and the judge's own time and memory limits.")
        }
    }
}

fn shortened(text: &str) -> String {
    let ellipsis = text.chars().nth(SHOWN_CHARS).map_or("", |_| word!(" … (--json has all of it)"));
    text.chars().take(SHOWN_CHARS).collect::<String>().trim_end().to_string() + ellipsis
}

fn in_text(block: &Block, palette: Palette) -> String {
    match block {
        Block::Paragraph(text) => filled(&escaped(text)),
        Block::Formula(text) => folded(&textwrap::indent(text, "  ")),
        Block::Table(rows) => from_the_left(rows),
        Block::Grid(rows) => columns(rows, |cell| palette.cell(cell)),
        Block::Line(number, text) => format!("{number:>5} | {}", quoted(text)),
        Block::Diff(lines) => lines.iter().map(|line| in_diff(line, palette)).collect::<Vec<_>>().join("\n"),
    }
}

fn from_the_left(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("  {cell}{} ", " ".repeat(width(column) - cell.width())));
        cells.collect::<String>().trim_end().to_string()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn in_diff(ChangedLine { number, fate, text }: &ChangedLine, palette: Palette) -> String {
    let (style, sign) = match fate {
        Fate::Removed => (palette.bad, '-'),
        Fate::Added => (palette.good, '+'),
        Fate::Kept => (Style::new(), ' '),
    };
    format!("{number:>5} {style}{sign} {}{style:#}", quoted(text))
}

fn quoted(line: &str) -> String {
    let ellipsis = line.chars().nth(QUOTED_CHARS).map_or("", |_| " …");
    escaped(&line.chars().take(QUOTED_CHARS).collect::<String>().replace('\t', "    ")) + ellipsis
}
