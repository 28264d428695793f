//! Blocks parsed on several threads and committed in order, in bounded memory.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

use super::lane::Parsed;
use crate::message::Result;

/// Finished blocks that may wait for their turn, for each thread.
const WAITING: usize = 4;

struct Queue<C> {
    claimed: u64,
    committed: u64,
    finished: BTreeMap<u64, Result<Option<Parsed>>>,
    spares: Vec<Vec<i64>>,
    /// Whichever thread holds this commits, outside the lock, while the others parse.
    commit: Option<C>,
    outcome: Option<Result<()>>,
}

/// Ends the work when its thread panics, as a progress callback may. The others would wait for
/// that thread's block for ever.
struct StopOnPanic<'a, C>(&'a Mutex<Queue<C>>, &'a Condvar);

impl<C> Drop for StopOnPanic<'_, C> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).outcome = Some(Ok(()));
            self.1.notify_all();
        }
    }
}

/// Stops at the first block that `parse` or `commit` declines. Each thread has its own `S`.
pub(super) fn in_order<S: Default, C: FnMut(&Parsed) -> Result<bool> + Send>(
    count: u64,
    threads: usize,
    parse: impl Fn(u64, Vec<i64>, &mut S) -> Result<Option<Parsed>> + Sync,
    commit: C,
) -> Result<()> {
    let queue = Mutex::new(Queue {
        claimed: 0,
        committed: 0,
        finished: BTreeMap::new(),
        spares: Vec::new(),
        commit: Some(commit),
        outcome: None,
    });
    let progressed = Condvar::new();
    let work = || -> Option<()> {
        let _stop = StopOnPanic(&queue, &progressed);
        let mut buffers = S::default();
        let mut state = queue.lock().ok()?;
        while state.outcome.is_none() && state.committed < count {
            let next = state.committed;
            if state.commit.is_some()
                && let Some(parsed) = state.finished.remove(&next)
            {
                let mut commit = state.commit.take()?;
                drop(state);
                let accepted = parsed.and_then(|parsed| {
                    parsed.map_or(Ok(None), |parsed| Ok(commit(&parsed)?.then(|| parsed.recycle())))
                });
                state = queue.lock().ok()?;
                match accepted {
                    Ok(Some(spare)) => state.spares.push(spare),
                    stopped => state.outcome = Some(stopped.map(|_| ())),
                }
                (state.commit, state.committed) = (Some(commit), next + 1);
                progressed.notify_all();
            } else if state.claimed < count.min(next + (WAITING * threads) as u64) {
                let (turn, spare) = (state.claimed, state.spares.pop().unwrap_or_default());
                state.claimed += 1;
                drop(state);
                let parsed = parse(turn, spare, &mut buffers);
                state = queue.lock().ok()?;
                state.finished.insert(turn, parsed);
            } else {
                state = progressed.wait(state).ok()?;
            }
        }
        None
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // Without another thread, this one does all the work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    queue.into_inner().ok().and_then(|queue| queue.outcome).unwrap_or(Ok(()))
}
