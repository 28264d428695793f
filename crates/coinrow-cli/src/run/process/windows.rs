//! Job objects and exit codes on Windows.

use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use coinrow_judge::CrashKind;
use win32job::{ExtendedLimitInfo, Job};

const ACCESS_VIOLATION: u32 = 0xC000_0005;
const DIVISION_BY_ZERO: u32 = 0xC000_0094;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// A job keeps hold of orphans by itself.
pub fn adopt_orphans() {}

/// Here a stack's size is set when the program is linked.
pub fn set_limits(_: &mut Command, _native_stack: bool, _bounded_memory: bool) {}

/// A child and all that it starts. They end when the job is closed, even if that is by our own death.
pub struct Family(Option<Job>);

impl Family {
    pub fn of(child: &Child) -> Self {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        // A job that the system refuses is no reason not to run.
        Self(job.ok().filter(|job| job.assign_process(child.as_raw_handle() as isize).is_ok()))
    }

    pub fn end(self, child: &mut Child) {
        drop(self.0);
        let _ = child.kill();
        let _ = child.wait();
    }
}

/// Windows keeps no sum of its children's processor time, so the clock stands in for it.
pub fn time_of_children() -> Duration {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed()
}

pub fn describe(status: ExitStatus) -> CrashKind {
    match status.code().map(i32::cast_unsigned) {
        Some(ACCESS_VIOLATION) => CrashKind::SegmentationFault,
        Some(DIVISION_BY_ZERO) => CrashKind::Arithmetic,
        Some(STACK_OVERFLOW) => CrashKind::StackOverflow,
        _ => CrashKind::reported(&status.to_string()),
    }
}
