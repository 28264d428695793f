//! When a process has had its time. That is the processor's, so that a busy machine changes nothing.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// A look costs a millisecond or so, and most runs end before the first.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// Code that has waited this many times its limit is asleep for good...
const WAITS: u32 = 10;
/// ...unless it has had one part in so many of the processor. Then it is only starved.
const LEAST_SHARE: u32 = 100;

pub struct Clock {
    child: Pid,
    limit: Duration,
    started: Instant,
    last_look: Instant,
    /// What had been used at the first look since the start.
    used_before: Option<Duration>,
    /// By the child and each of its descendants, in milliseconds. Those that have ended stay in it.
    used: HashMap<Pid, u64>,
    system: Option<System>,
}

impl Clock {
    pub fn new(child: u32, limit: Duration) -> Self {
        let (child, now) = (Pid::from_u32(child), Instant::now());
        let used = HashMap::from([(child, 0)]);
        Self { child, limit, started: now, last_look: now, used_before: None, used, system: None }
    }

    /// Gives the whole limit again.
    pub fn restart(&mut self) {
        (self.started, self.last_look, self.used_before) = (Instant::now(), Instant::now(), None);
    }

    pub fn has_run_out(&mut self) -> bool {
        if self.last_look.elapsed() < BETWEEN_LOOKS {
            return false;
        }
        let total = self.look();
        let (used, waited) = (total - *self.used_before.get_or_insert(total), self.started.elapsed());
        // A runtime's own threads add to the processor's time, so the code gets the clock's time at least.
        used.min(waited) > self.limit || waited > WAITS * self.limit && used < waited / LEAST_SHARE
    }

    fn look(&mut self) -> Duration {
        let system = self.system.get_or_insert_with(System::new);
        let wanted = ProcessRefreshKind::nothing().with_cpu().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let processes = system.processes();
        let parent = |pid: &Pid| processes.get(pid).and_then(Process::parent);
        for (&pid, process) in processes {
            // Windows uses an id again, so a line of parents may run in a circle.
            let mut line = std::iter::successors(Some(pid), parent).take(processes.len());
            if line.any(|ancestor| ancestor == self.child) {
                let used = self.used.entry(pid).or_default();
                *used = process.accumulated_cpu_time().max(*used);
            }
        }
        self.last_look = Instant::now();
        Duration::from_millis(self.used.values().sum())
    }
}
