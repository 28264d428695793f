//! Marking students on every core, with the results in order.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::PipeReader;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::worker::Marked;
use crate::words::grading as words;
use crate::{input, run};

const LOOK_FOR_CTRL_C: Duration = Duration::from_millis(50);

/// The command that starts a worker, but for its file.
pub struct Workers {
    pub command: Vec<OsString>,
}

/// Closes when the workers are to stop.
pub struct Lifeline(PipeReader);

impl Workers {
    pub fn mark(&self, file: &Path, lifeline: &Lifeline) -> Result<Marked> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).arg(file).stdin(lifeline.0.try_clone()?);
        let ended = command.stdout(Stdio::piped()).stderr(Stdio::piped()).output()?;
        let errors = String::from_utf8_lossy(&ended.stderr);
        serde_json::from_slice(&ended.stdout)
            .map_err(|_| anyhow!(words::ended_early(ended.status, errors.trim())))
    }
}

/// Does `work` for each item, and hands the results to `take` in the items' order.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T, &Lifeline) -> R + Sync,
    mut take: impl FnMut(R),
) -> Result<()> {
    let threads = input::threads()?.unwrap_or(std::thread::available_parallelism().map_or(1, Into::into));
    let ((reader, writer), next) = (std::io::pipe()?, AtomicUsize::new(0));
    let (lifeline, (sender, results)) = (Lifeline(reader), mpsc::channel());
    std::thread::scope(|scope| {
        for sender in vec![sender; threads.min(items.len())] {
            let (work, lifeline, next) = (&work, &lifeline, &next);
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                indices
                    .map_while(|index| sender.send((index, work(items.get(index)?, lifeline))).ok())
                    .count()
            });
        }
        let (mut writer, mut waiting, mut taken) = (Some(writer), BTreeMap::new(), 0);
        loop {
            writer.take_if(|_| run::was_interrupted());
            match results.recv_timeout(LOOK_FOR_CTRL_C) {
                Ok((index, result)) => drop(waiting.insert(index, result)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            while let Some(result) = waiting.remove(&taken) {
                take(result);
                taken += 1;
            }
        }
    })
}
