//! Job objects and exit codes on Windows.

use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

const ACCESS_VIOLATION: u32 = 0xC000_0005;
const DIVISION_BY_ZERO: u32 = 0xC000_0094;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// A job keeps hold of orphans by itself.
pub fn adopt_orphans() {}

/// Here a stack's size is set when the program is linked.
pub fn confine(_: &mut Command, _native_stack: bool, _bounded_memory: bool) {}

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

pub fn describe(status: ExitStatus) -> String {
    match status.code().map(i32::cast_unsigned) {
        Some(ACCESS_VIOLATION) => "segmentation fault: a bad index or pointer".into(),
        Some(DIVISION_BY_ZERO) => "arithmetic fault, such as a division by zero".into(),
        Some(STACK_OVERFLOW) => "stack overflow: the recursion is endless or too deep".into(),
        _ => status.to_string(),
    }
}
