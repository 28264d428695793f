//! The options that say which game is played, and where its coins come from.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use coinrow::Request;
use coinrow::read::{Encoding, Games, Layout, Reader, Reading};
use indicatif::{ProgressBar, ProgressStyle};

use crate::commands::ByLibrary;
use crate::naming::GameName;
use crate::output;
use crate::rules::RuleArgs;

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

    /// The table's column that holds the coins, by name or by number from 1
    #[arg(long, value_name = "NAME|N", help_heading = "Input")]
    column: Option<String>,

    /// The file's encoding, such as gbk, big5 or windows-1252 [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = ByLibrary::<Encoding>::new(&[]), help_heading = "Input")]
    encoding: Option<Encoding>,
}

impl GameArgs {
    pub fn request(&self) -> Result<Request> {
        if let Some(id) = self.game.lacks_takes.as_ref().filter(|_| self.rules.take.is_none()) {
            bail!(
                "in {id} the input gives the takes; give them with --take, or give the whole input to `coinrow judge {id}`"
            );
        }
        let mut request = self.rules.over(&self.game.rules, self.game.against_greedy)?;
        (request.layout, request.column, request.encoding) =
            (self.layout, self.column.clone(), self.encoding);
        Ok(request)
    }

    pub fn names_coins(&self) -> bool {
        !self.coins.is_empty() || self.file.is_some()
    }

    pub fn reads_stdin(&self) -> bool {
        !self.names_coins() || self.coins == ["-"] || self.file.as_deref() == Some(Path::new("-"))
    }

    /// Hands over each game as it is read. With `streaming`, a long row may not be kept.
    pub fn each_game(&self, streaming: bool, mut visit: impl FnMut(Reading) -> Result<()>) -> Result<()> {
        let reader = self.request()?.reader();
        check_vectors()?;
        if !self.reads_stdin() && self.file.is_none() {
            return visit(reader.arguments(&self.coins).map_err(|error| self.suggest_file(error))?);
        }
        if !self.names_coins() && io::stdin().is_terminal() {
            let example = if self.game.rules.kind().has_values() { "3 2 10 4" } else { "7" };
            bail!(
                "there are no coins; give them after the game, as in `coinrow solve {} {example}`, or with --file, or through a pipe",
                self.game.rules
            );
        }

        let path = self.file.as_ref().filter(|_| !self.reads_stdin());
        let file = path.map(|path| open(path)).transpose()?;
        let progress = Progress::new(file.as_ref());
        let report = |bytes| progress.report(bytes);
        let reader = reader.with_streaming(streaming).with_threads(threads()?).with_progress(&report);
        let games = file.map_or_else(|| read_stdin(&reader), |file| reader.file(file));
        for (number, reading) in (1u64..).zip(games) {
            progress.hide();
            let in_file = |error: coinrow::Error| match path {
                Some(path) => anyhow::Error::from(error).context(output::path(path)),
                None => error.into(),
            };
            let in_batch = |error: anyhow::Error| {
                if number > 1 { error.context(format!("game {number}")) } else { error }
            };
            visit(reading.map_err(in_file)?).map_err(in_batch)?;
        }
        Ok(())
    }

    fn suggest_file(&self, error: coinrow::Error) -> anyhow::Error {
        match &self.coins[..] {
            [name] if Path::new(name).is_file() => {
                anyhow!("{} is a file, not a coin; read it with --file", output::path(Path::new(name)))
            }
            _ => error.into(),
        }
    }
}

pub fn open(path: &Path) -> Result<File> {
    if path.is_dir() {
        bail!("{} is a directory; name a file in it", output::path(path));
    }
    File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            anyhow!("{} does not exist; check its name and the current directory", output::path(path))
        }
        _ => anyhow!("{} cannot be opened: {error}; check its permissions", output::path(path)),
    })
}

/// Standard input as a file where it can be, so that `< big.txt` is as fast as `--file`.
fn read_stdin<'a>(reader: &Reader<'a>) -> Games<'a> {
    #[cfg(unix)]
    if let Ok(duplicate) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        // A larger pipe wakes both ends less often. Anything but a pipe refuses, harmlessly.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&duplicate, 1 << 20);
        return reader.file(duplicate.into());
    }
    reader.pipe(io::stdin().lock())
}

/// A benchmark must not take one set of instructions for another.
fn check_vectors() -> Result<()> {
    let in_use = coinrow::vector_instructions()?;
    if let Ok(wanted) = std::env::var("COINROW_VECTORS")
        && !wanted.is_empty()
        && !wanted.eq_ignore_ascii_case(in_use)
    {
        output::note(&format!(
            "this processor lacks {wanted}, which COINROW_VECTORS names, so {in_use} is used"
        ));
    }
    Ok(())
}

pub fn threads() -> Result<Option<usize>> {
    let Ok(text) = std::env::var("COINROW_THREADS") else { return Ok(None) };
    let invalid = |_| {
        anyhow!(
            "COINROW_THREADS is {}, not a number of threads; unset it, or set it to 1 or more",
            coinrow::words::quote(&text)
        )
    };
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
                "reading {wide_bar} {bytes}/{total_bytes}"
            } else {
                "reading {spinner} {bytes}"
            };
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            self.size.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style)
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
