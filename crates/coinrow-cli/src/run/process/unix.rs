//! Process groups, resource limits and orphans on Unix.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use coinrow_judge::CrashKind;
use rustix::process::{self, Pid, Resource, Rlimit, Signal};

const STACK: u64 = 512 << 20;
const MEMORY: u64 = 6 << 30;
const FILE_SIZE: u64 = 256 << 20;

/// On Linux, descendants that leave their group become our children once their parent ends.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

#[allow(unsafe_code)]
pub fn set_limits(command: &mut Command, native_stack: bool, bounded_memory: bool) {
    let limits = [
        (Resource::Core, Some(0)),
        (Resource::Fsize, Some(FILE_SIZE)),
        (Resource::Stack, native_stack.then_some(STACK)),
        (Resource::Data, bounded_memory.then_some(MEMORY)),
    ];
    let apply = move || {
        for (resource, wanted) in limits {
            let maximum = process::getrlimit(resource).maximum;
            if let Some(wanted) = wanted {
                // A limit that the system refuses is no reason not to run.
                let _ = process::setrlimit(
                    resource,
                    Rlimit { current: Some(wanted.min(maximum.unwrap_or(wanted))), maximum },
                );
            }
        }
        #[cfg(target_os = "linux")]
        let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
        Ok(())
    };
    // SAFETY: between fork and exec the closure only makes system calls; it takes no lock and
    // allocates nothing.
    unsafe { command.process_group(0).pre_exec(apply) };
}

/// A child and all that it starts: its process group.
pub struct Family(Pid);

impl Family {
    pub fn of(child: &Child) -> Self {
        Self(Pid::from_child(child))
    }

    pub fn end(self, child: &mut Child) {
        let _ = process::kill_process_group(self.0, Signal::KILL);
        let _ = child.kill().and_then(|()| child.wait());
        #[cfg(target_os = "linux")]
        end_adopted();
    }
}

/// Only one job runs at a time, so any child that is left belongs to it.
#[cfg(target_os = "linux")]
fn end_adopted() {
    let own = process::getpid().as_raw_nonzero().to_string();
    let child_of_ours = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = String::from_utf8_lossy(&std::fs::read(entry.path().join("stat")).ok()?).into_owned();
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == own).then_some(pid)
    };
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(10);
    while let Ok(reaped) = process::wait(process::WaitOptions::NOHANG)
        && std::time::Instant::now() < deadline
    {
        if reaped.is_none() {
            for pid in std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child_of_ours) {
                let _ = process::kill_process_group(pid, Signal::KILL);
                let _ = process::kill_process(pid, Signal::KILL);
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
    }
}

/// The processor time of all the children that have ended.
#[allow(unsafe_code)]
pub fn time_of_children() -> Duration {
    // SAFETY: zeros are a valid `rusage`, and the call writes only to that.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1_000);
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

pub fn describe(status: ExitStatus) -> CrashKind {
    match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV | Signal::BUS) => CrashKind::SegmentationFault,
        Some(Signal::FPE) => CrashKind::Arithmetic,
        Some(Signal::ABORT) => CrashKind::Aborted,
        _ => CrashKind::reported(&status.to_string()),
    }
}
