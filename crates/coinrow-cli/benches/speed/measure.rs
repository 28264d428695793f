//! Wall time and peak memory of whole processes.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const COINROW: &str = env!("CARGO_BIN_EXE_coinrow");
const FEWEST_ROUNDS: usize = 3;
const TIME_PER_COMPARISON: Duration = Duration::from_millis(1500);

pub struct Bench {
    directory: TempDir,
    pub input: PathBuf,
}

/// A command, and whether it reads the input file on its standard input.
pub struct Run(pub Vec<String>, pub bool);

pub struct Measured {
    pub seconds: f64,
    pub megabytes: f64,
    pub output: String,
}

impl Measured {
    /// From coinrow's JSON, or a peer's one line.
    pub fn margin(&self) -> &str {
        self.output
            .split_once("\"margin\":")
            .map_or(self.output.trim(), |(_, rest)| rest.split(',').next().unwrap())
    }

    pub fn cost(&self) -> String {
        let time = if self.seconds < 0.1 {
            format!("{:.2} ms", self.seconds * 1e3)
        } else {
            format!("{:.0} ms", self.seconds * 1e3)
        };
        format!("{time}, {:.0} MB", self.megabytes)
    }
}

impl Bench {
    pub fn new() -> Self {
        let directory = tempfile::tempdir().unwrap();
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/peers.cpp");
        for (name, flag) in [("narrow", "-UWIDE"), ("wide", "-DWIDE")] {
            let compiled = Command::new("g++")
                .args(["-O3", flag, source, "-o"])
                .arg(directory.path().join(name))
                .status();
            assert!(compiled.expect("g++ is needed").success());
        }
        Self { input: directory.path().join("input"), directory }
    }

    pub fn coinrow(&self, words: &str) -> Run {
        let file = ["--json", "--file", self.input.to_str().unwrap()];
        Run([COINROW].into_iter().chain(words.split(' ')).chain(file).map(String::from).collect(), false)
    }

    pub fn peer(&self, method: &str, wide: bool) -> Run {
        let program = self.directory.path().join(if wide { "wide" } else { "narrow" });
        Run(vec![program.to_str().unwrap().into(), method.into()], true)
    }

    /// The same command behind `cat`.
    pub fn piped(&self, command: &[&str]) -> Run {
        let shell = ["sh", "-c", "cat \"$0\" | \"$@\"", self.input.to_str().unwrap()];
        Run(shell.iter().chain(command).map(|word| word.to_string()).collect(), false)
    }

    /// Runs the commands in turn, round after round, and takes the median time of each. Memory
    /// comes from a first run of its own, which also warms the cache.
    pub fn compare<const N: usize>(&self, runs: [Run; N]) -> [Measured; N] {
        let record = self.directory.path().join("memory");
        let mut measured = runs.each_ref().map(|run| {
            let output = self
                .command(&["time", "-f", "%M", "-o", record.to_str().unwrap()], run)
                .output()
                .expect("GNU time is needed");
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            let kilobytes: f64 = std::fs::read_to_string(&record).unwrap().trim().parse().unwrap();
            Measured {
                seconds: 0.0,
                megabytes: kilobytes * 1024.0 / 1e6,
                output: String::from_utf8(output.stdout).unwrap(),
            }
        });
        let (started, mut times) = (Instant::now(), [const { Vec::new() }; N]);
        while times[0].len() < FEWEST_ROUNDS || started.elapsed() < TIME_PER_COMPARISON {
            for (run, times) in runs.iter().zip(&mut times) {
                let mut command = self.command(&[], run);
                command.stdout(Stdio::null()).stderr(Stdio::null());
                let start = Instant::now();
                assert!(command.status().unwrap().success());
                times.push(start.elapsed());
            }
        }
        for (measured, mut times) in measured.iter_mut().zip(times) {
            times.sort_unstable();
            measured.seconds = times[times.len() / 2].as_secs_f64();
        }
        measured
    }

    fn command(&self, prefix: &[&str], Run(words, reads_input): &Run) -> Command {
        let mut words = prefix.iter().copied().chain(words.iter().map(String::as_str));
        let mut command = Command::new(words.next().unwrap());
        // Cargo's library path would slow the start of every dynamically linked program.
        command.args(words).env_remove("LD_LIBRARY_PATH");
        command.stdin(if *reads_input { File::open(&self.input).unwrap().into() } else { Stdio::null() });
        command
    }
}

pub fn print_header(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}
