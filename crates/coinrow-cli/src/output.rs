//! Results go to standard output; notes and errors go to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use coinrow::word;
use coinrow::words::labelled;
use coinrow_judge::words::{escaped, folded};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub const COLUMNS: usize = 80;
pub const BOLD: Style = Style::new().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const NOTE: Style = AnsiColor::Yellow.on_default().bold();

/// Buffered standard output, which drops styles where they are not wanted.
pub struct Output {
    stream: BufWriter<AutoStream<StdoutLock<'static>>>,
    games: u64,
}

#[derive(Serialize)]
struct WithNotes<'a, T, N> {
    #[serde(flatten)]
    result: T,
    notes: &'a [N],
}

impl Output {
    pub fn new() -> Self {
        Self { stream: BufWriter::with_capacity(64 * 1024, AutoStream::auto(io::stdout().lock())), games: 0 }
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stream, value)?;
        writeln!(self.stream)
    }

    pub fn json_with_notes(&mut self, result: impl Serialize, notes: &[impl Serialize]) -> io::Result<()> {
        self.json(&WithNotes { result, notes })
    }

    /// An error that stands in the place of one game's result.
    pub fn failure(&mut self, message: &str, as_json: bool) -> io::Result<()> {
        if as_json {
            return self.json(&serde_json::json!({ "error": message }));
        }
        self.flush().map(|()| error(&message))
    }

    /// Starts a game's text with its echo, a blank line after the last game's.
    pub fn start_game(&mut self, echo: &str) -> io::Result<()> {
        self.games += 1;
        writeln!(self, "{}{echo}", if self.games > 1 { "\n" } else { "" })
    }

    /// Flushes first, so that on a terminal each note stands by its game.
    pub fn notes(&mut self, notes: &[impl Display]) -> io::Result<()> {
        for each in notes {
            self.flush()?;
            note(each);
        }
        Ok(())
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

pub fn note(message: &impl Display) {
    tell(NOTE, word!("note"), message);
}

pub fn error(message: &impl Display) {
    tell(BAD, word!("error"), message);
}

fn tell(style: Style, kind: &str, message: &impl Display) {
    // With standard error closed there is nobody to tell.
    let _ = anstream::stderr()
        .write_all((labelled(format!("{style}{kind}{style:#}"), message) + "\n").as_bytes());
}

/// An error after all that it is about, such as its file.
pub fn in_full(error: &anyhow::Error) -> String {
    error.chain().map(ToString::to_string).reduce(labelled).unwrap_or_default()
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(has_no_reader)
}

pub fn has_no_reader(error: &io::Error) -> bool {
    // Windows' ERROR_PIPE_NOT_CONNECTED, which the standard library gives no kind.
    error.kind() == io::ErrorKind::BrokenPipe || (cfg!(windows) && error.raw_os_error() == Some(233))
}

/// A path in full, fit to stand in a message.
pub fn path(path: &std::path::Path) -> String {
    format!("\"{}\"", escaped(&path.to_string_lossy()).replace('\n', "\\n"))
}

/// Words joined by spaces, in lines of at most 80 columns: the first line with the first
/// indent, and the rest with the second.
pub fn wrapped(
    out: &mut dyn Write,
    [first, rest]: [usize; 2],
    words: impl Iterator<Item = impl AsRef<str>>,
) -> io::Result<()> {
    let mut column = 0;
    for word in words {
        let (word, mut spaces) = (word.as_ref(), if column == 0 { first } else { 1 });
        if column > 0 && column + 1 + word.chars().count() > COLUMNS {
            writeln!(out)?;
            (column, spaces) = (0, rest);
        }
        write!(out, "{:spaces$}{word}", "")?;
        column += spaces + word.chars().count();
    }
    writeln!(out)
}

/// Text with its long lines wrapped; an indented one breaks after a comma if it has any.
pub fn paragraphs(out: &mut dyn Write, text: &str) -> io::Result<()> {
    text.lines().try_for_each(|line| {
        if line.width() > line.chars().count() {
            return writeln!(out, "{}", folded(line));
        }
        let indent = line.len() - line.trim_start().len();
        let separator = if indent > 0 && line.contains(", ") { ", " } else { " " };
        wrapped(out, [indent, 2 * indent], line.trim_start().split_inclusive(separator).map(str::trim_end))
    })
}
