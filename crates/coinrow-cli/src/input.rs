//! The options that say which game is played, and where its coins come from.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use coinrow::Request;
use coinrow::read::{Encoding, Layout, Reader, Reading};
use indicatif::{ProgressBar, ProgressStyle};

use crate::files::open;
use crate::naming::GameName;
use crate::output::{self, Output};
use crate::rules::RuleArgs;
use crate::values::ByLibrary;
use crate::words::files as words;

/// A longer text is not tried in its problem's format, so that it can be streamed.
const MAX_PROBLEM_INPUT: u64 = 32 << 20;

#[derive(clap::Args)]
pub struct GameArgs {
    /// last-coin (I), one-end (II) or either-end (III); or a problem, for its rules
    #[arg(value_parser = ByLibrary::<GameName>::new(&["last-coin", "one-end", "either-end"]), hide_possible_values = true)]
    game: GameName,

    /// The coins' values, or for last-coin the count in each row
    coins: Vec<String>,

    #[command(flatten)]
    rules: RuleArgs,

    /// Read the coins from a file; - is standard input
    #[arg(
        long,
        value_name = "F",
        conflicts_with = "coins",
        allow_hyphen_values = true,
        help_heading = "Input"
    )]
    file: Option<PathBuf>,

    /// How games are laid out: plain is one row, counted has a count before each game, cases has the number of games first, lines has a game on each line
    #[arg(long, value_parser = ByLibrary::<Layout>::new(&["auto", "plain", "counted", "cases", "lines"]), default_value = "auto", help_heading = "Input")]
    layout: Layout,

    /// With --layout lines: report a line that is an error, go on, and exit with 2 at the end
    #[arg(long, help_heading = "Input")]
    keep_going: bool,

    /// The table's column that holds the coins, by name or by number from 1
    #[arg(long, value_name = "NAME|N", help_heading = "Input")]
    column: Option<String>,

    /// The file's encoding, such as gbk, big5 or windows-1252 [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = ByLibrary::<Encoding>::new(&[]), help_heading = "Input")]
    encoding: Option<Encoding>,
}

/// What a command does with its games.
#[derive(Clone, Copy, Default)]
pub struct Purpose {
    /// Whether a long row need not be kept.
    pub streaming: bool,
    pub json: bool,
}

type Readings<'s> = Box<dyn Iterator<Item = Result<Reading, coinrow::Error>> + 's>;

enum Source<'s> {
    File(File),
    Pipe(Box<dyn Read + 's>),
}

impl Source<'_> {
    /// Its first bytes, and itself with those still to be read.
    fn peek(self, most: u64) -> io::Result<(Vec<u8>, Self)> {
        let mut head = Vec::new();
        let mut pipe = match self {
            Self::File(mut file) if is_regular(&file) => {
                (&file).take(most).read_to_end(&mut head)?;
                file.seek_relative(-(head.len() as i64))?;
                return Ok((head, Self::File(file)));
            }
            Self::File(file) => Box::new(file),
            Self::Pipe(pipe) => pipe,
        };
        (&mut pipe).take(most).read_to_end(&mut head)?;
        Ok((head.clone(), Self::Pipe(Box::new(io::Cursor::new(head).chain(pipe)))))
    }
}

fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Sends the answers so far before it waits for more lines.
struct Dialogue<'d, 'o> {
    lines: Box<dyn Read>,
    out: &'d RefCell<&'o mut Output>,
}

impl Read for Dialogue<'_, '_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        // A closed output shows at the next write.
        let _ = self.out.borrow_mut().flush();
        self.lines.read(bytes)
    }
}

impl GameArgs {
    pub fn request(&self) -> Result<Request> {
        let mut request = self.rules.over(&self.game.rules, self.game.against_greedy)?;
        (request.layout, request.column, request.encoding) =
            (self.layout, self.column.clone(), self.encoding);
        Ok(request)
    }

    /// For coins that come without the takes that their problem's input would give.
    pub fn require_takes(&self) -> Result<()> {
        match (&self.game.problem, &self.rules.take) {
            (Some(problem), None) if problem.has_own_takes() => bail!(words::lacks_takes(problem.id())),
            _ => Ok(()),
        }
    }

    pub fn names_coins(&self) -> bool {
        !self.coins.is_empty() || self.file.is_some()
    }

    pub fn reads_stdin(&self) -> bool {
        !self.names_coins() || self.coins == ["-"] || self.file.as_deref() == Some(Path::new("-"))
    }

    /// Hands over each game as it is read.
    pub fn each_game(
        &self,
        out: &mut Output,
        Purpose { streaming, json }: Purpose,
        mut visit: impl FnMut(&mut Output, Reading) -> Result<()>,
    ) -> Result<()> {
        let reader = self.request()?.reader().with_keep_going(self.keep_going);
        check_vectors()?;
        if self.keep_going && self.layout != Layout::Lines {
            bail!(words::keep_going_needs_lines());
        }
        if !self.reads_stdin() && self.file.is_none() {
            self.require_takes()?;
            return visit(out, reader.arguments(&self.coins).map_err(|error| self.suggest_file(error))?);
        }
        if !self.names_coins() && io::stdin().is_terminal() {
            self.require_takes()?;
            let example = if self.game.rules.kind().has_values() { "3 2 10 4" } else { "7" };
            bail!(words::no_coins(&self.game.rules, example));
        }

        let path = if self.reads_stdin() { None } else { self.file.as_ref() };
        let file = path.map(|path| open(path)).transpose()?;
        let progress = Progress::new(file.as_ref());
        let report = |bytes| progress.report(bytes);
        let reader = reader.with_streaming(streaming).with_threads(threads()?).with_progress(&report);
        let out = RefCell::new(out);
        let source = match file.or_else(stdin_as_file) {
            Some(file) if self.layout != Layout::Lines || is_regular(&file) => Source::File(file),
            Some(pipe) => Source::Pipe(Box::new(Dialogue { lines: Box::new(pipe), out: &out })),
            None => Source::Pipe(Box::new(Dialogue { lines: Box::new(io::stdin().lock()), out: &out })),
        };
        let games = self.games(&reader, source)?;
        let mut failures = 0;
        for (number, reading) in (1u64..).zip(games) {
            progress.hide();
            let in_file = |error: coinrow::Error| match path {
                Some(path) => anyhow::Error::from(error).context(output::path(path)),
                None => error.into(),
            };
            let in_batch = |error: anyhow::Error| {
                if number > 1 { error.context(words::game_number(number)) } else { error }
            };
            let mut out = out.borrow_mut();
            match reading.map_err(in_file).and_then(|reading| visit(&mut out, reading).map_err(in_batch)) {
                Err(error) if self.keep_going && !error.is::<io::Error>() => {
                    out.failure(&output::in_full(&error), json)?;
                    failures += 1;
                }
                result => result?,
            }
        }
        match failures {
            0 => Ok(()),
            1 => bail!(words::one_line_failed()),
            _ => bail!(words::lines_failed(failures)),
        }
    }

    /// A named problem's own format comes first.
    fn games<'s>(&self, reader: &Reader<'s>, mut source: Source<'s>) -> Result<Readings<'s>> {
        let is_open = self.layout == Layout::Auto && self.column.is_none();
        if let Some(problem) = self.game.problem.as_ref().filter(|problem| is_open && problem.wants_program())
        {
            let head;
            (head, source) = source.peek(MAX_PROBLEM_INPUT)?;
            let whole = Some(&head).filter(|head| head.len() < MAX_PROBLEM_INPUT as usize);
            let text = whole.and_then(|whole| coinrow::read::decode(whole).ok());
            if let Some(cases) = text.and_then(|text| problem.parse(&text).ok()) {
                let mut games = Vec::new();
                for case in &cases {
                    let rules = self.rules.over(&problem.rules_for(case)?, false)?.rules;
                    games.extend(problem.listed_games(rules, case)?);
                }
                return Ok(Box::new(games.into_iter().map(|game| Ok(game.into()))));
            }
        }
        self.require_takes()?;
        Ok(Box::new(match source {
            Source::File(file) => reader.file(file),
            Source::Pipe(pipe) => reader.pipe(pipe),
        }))
    }

    fn suggest_file(&self, error: coinrow::Error) -> anyhow::Error {
        match &self.coins[..] {
            [name] if Path::new(name).is_file() => {
                anyhow!(words::file_for_coin(output::path(Path::new(name))))
            }
            _ => error.into(),
        }
    }
}

/// So that `< big.txt` is as fast as `--file`.
#[cfg(unix)]
fn stdin_as_file() -> Option<File> {
    let duplicate = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok()?;
    // A larger pipe wakes both ends less often. Anything but a pipe refuses, harmlessly.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&duplicate, 1 << 20);
    Some(duplicate.into())
}

#[cfg(not(unix))]
fn stdin_as_file() -> Option<File> {
    None
}

/// A benchmark must not take one set of instructions for another.
fn check_vectors() -> Result<()> {
    let in_use = coinrow::vector_instructions()?;
    if let Ok(wanted) = std::env::var("COINROW_VECTORS")
        && !wanted.is_empty()
        && !wanted.eq_ignore_ascii_case(in_use)
    {
        output::note(&words::lacks_vectors(wanted, in_use));
    }
    Ok(())
}

pub fn threads() -> Result<Option<usize>> {
    let Ok(text) = std::env::var("COINROW_THREADS") else { return Ok(None) };
    let invalid = |_| anyhow!(words::bad_threads(coinrow::words::quote(&text)));
    Ok(Some(text.parse::<std::num::NonZero<usize>>().map_err(invalid)?.get()))
}

/// A bar that appears on a terminal once reading the first game has taken a second.
struct Progress {
    started: Instant,
    size: Option<u64>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    fn new(file: Option<&File>) -> Self {
        let size = file
            .and_then(|file| file.metadata().ok())
            .map(|metadata| metadata.len())
            .filter(|&size| size > 0);
        Self { started: Instant::now(), size, bar: OnceLock::new() }
    }

    fn report(&self, bytes: u64) {
        if self.started.elapsed() < Duration::from_secs(1)
            || (self.bar.get().is_none() && io::stdin().is_terminal() && self.size.is_none())
        {
            return;
        }
        let show = || {
            let template = if self.size.is_some() {
                "{msg} {wide_bar} {bytes}/{total_bytes}"
            } else {
                "{msg} {spinner} {bytes}"
            };
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            self.size
                .map_or_else(ProgressBar::no_length, ProgressBar::new)
                .with_style(style)
                .with_message(words::reading())
        };
        self.bar.get_or_init(show).set_position(bytes);
    }

    fn hide(&self) {
        let bar = self.bar.get_or_init(ProgressBar::hidden);
        if !bar.is_finished() {
            bar.finish_and_clear();
        }
    }
}
