//! Keeping users' code, and the compilers that read it, to one folder.

mod kit;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "elsewhere.rs")]
mod system;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;

pub use kit::Kit;

/// How a runtime says that the system has denied it something.
pub const DENIALS: [&str; 6] =
    ["Permission denied", "permission denied", "Operation not permitted", "EACCES", "EPERM", "AccessDenied"];
/// The variables that the tools need as they are. All but these and the kit's are withheld.
const PASSED_ON: [&str; 3] = ["PATH", "SDKROOT", "DEVELOPER_DIR"];

/// All that a confined process may touch.
pub struct Reach<'r> {
    /// Its own, to read and write.
    pub folder: &'r Path,
    pub kit: Kit,
    /// Whether it is a compiler, which runs none of the code. Only that may write to the kit's caches, and
    /// set a file's mode.
    pub is_compiler: bool,
}

/// Whether a tool's or a runtime's message says that it was denied something.
pub fn tells_of_denial(message: &str) -> bool {
    DENIALS.iter().any(|sign| message.contains(sign))
}

/// Whether this system can confine a process.
pub fn is_available() -> bool {
    static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(system::is_available);
    *IS_AVAILABLE
}

impl Reach<'_> {
    /// A command that is confined from its start, with all that it starts.
    pub fn command(&self, words: &[OsString]) -> Result<Command> {
        let caches = if self.is_compiler { &self.kit.caches[..] } else { &[] };
        let writable: Vec<_> = caches.iter().cloned().chain([self.folder.into()]).collect();
        let mut command = system::command(words, &self.kit.readable, &writable, self.is_compiler)?;
        command
            .env_clear()
            .envs(PASSED_ON.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))))
            .envs(self.kit.environment.iter().cloned())
            .env("HOME", self.folder);
        Ok(command)
    }
}
