//! Reports, problems and errors as text.

mod diagnosis;
mod error;
mod explanation;
mod fault;
mod file;
mod idea;
mod lines;
mod moves;
mod note;
pub(crate) mod page;
mod parting;
mod problem;
mod report;
mod tables;

use anstyle::{AnsiColor, Style};

pub(crate) use explanation::{Block, blocks};
pub use lines::{fields, folded};
pub use report::SHOWN_CHARS;
pub(crate) use tables::{WRONG, compared, true_table};

use coinrow::word;

use crate::diagnosis::Stage;

const SHOWN_IN_NOTE: usize = 200;

/// How text is coloured.
#[derive(Clone, Copy)]
pub struct Palette {
    /// For a pass, and for perfect play.
    pub good: Style,
    /// For a fault.
    pub bad: Style,
}

impl Palette {
    /// Not at all.
    pub const PLAIN: Self = Self { good: Style::new(), bad: Style::new() };
    /// For a terminal.
    pub const TERMINAL: Self =
        Self { good: AnsiColor::Green.on_default().bold(), bad: AnsiColor::Red.on_default().bold() };

    /// A cell of a table, by the mark that it ends in.
    pub fn cell(self, cell: String) -> String {
        let Self { good, bad } = self;
        match cell.chars().next_back() {
            Some('*') => format!("{good}{cell}{good:#}"),
            Some(tables::WRONG) => format!("{bad}{cell}{bad:#}"),
            _ => cell,
        }
    }
}

impl Stage {
    /// What is going on, for a line of progress.
    pub fn activity(self) -> &'static str {
        match self {
            Self::Asking => word!("asking your code about other inputs"),
            Self::Logging => word!("following what your code does"),
            Self::Editing => word!("trying small changes"),
            Self::Proving => word!("checking a patch"),
        }
    }
}

/// Someone's text with its control characters escaped, but for line breaks and tabs.
pub fn escaped(text: &str) -> String {
    let escape = |c: char| {
        if c.is_control() && c != '\n' && c != '\t' { c.escape_default().to_string() } else { c.to_string() }
    };
    text.chars().map(escape).collect()
}

/// On one line, and not too long for a note.
fn brief(text: &str) -> String {
    let text = text.trim_end().replace('\n', " / ");
    match text.char_indices().nth(SHOWN_IN_NOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
