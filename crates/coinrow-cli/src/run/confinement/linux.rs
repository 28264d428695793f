//! Landlock for files and signals, and seccomp for what that leaves open.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

/// The first that covers signals. An older kernel enforces the part of it that it knows.
const LANDLOCK: ABI = ABI::V6;
/// Runtimes read their own memory map, and the machine's size. Other processes' secrets stay closed, since
/// Landlock forbids tracing them.
#[rustfmt::skip]
const KERNELS_FILES: [&str; 7] = [
    "/proc", "/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm", "/dev/zero", "/dev/random", "/dev/urandom",
];

/// The network, and ways to reach other processes.
#[rustfmt::skip]
const OUTWARD: [libc::c_long; 16] = [
    libc::SYS_socket, libc::SYS_connect, libc::SYS_io_uring_setup, libc::SYS_pidfd_send_signal,
    libc::SYS_rt_sigqueueinfo, libc::SYS_setpriority, libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl,
    libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl, libc::SYS_semctl, libc::SYS_keyctl, libc::SYS_add_key,
    libc::SYS_request_key,
];
/// `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, which have one number on all machines.
const NEWER_ATTRIBUTES: [libc::c_long; 4] = [452, 463, 466, 469];
/// Landlock lets a process change any file's attributes, and before Linux 6.2 its length.
#[rustfmt::skip]
const ATTRIBUTES: [libc::c_long; 12] = [
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, libc::SYS_removexattr, libc::SYS_lremovexattr,
    libc::SYS_fremovexattr, libc::SYS_truncate,
];
#[cfg(target_arch = "x86_64")]
const OLDER_ATTRIBUTES: [libc::c_long; 6] = [
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_ATTRIBUTES: [libc::c_long; 0] = [];
/// On x86-64, a call may have a second number, with this bit set.
const X32: libc::c_long = 0x4000_0000;

/// Found by confining a thread, since a container may refuse any one step.
pub fn is_available() -> bool {
    let attempt = || -> Result<()> { Ok(enter(files(&[], &[])?, &calls(false)?)?) };
    std::thread::spawn(attempt).join().is_ok_and(|entered| entered.is_ok())
}

#[allow(unsafe_code)]
pub fn command(
    words: &[OsString],
    readable: &[PathBuf],
    writable: &[PathBuf],
    is_compiler: bool,
) -> Result<Command> {
    let (mut files, calls) = (Some(files(readable, writable)?), calls(is_compiler)?);
    let mut command = Command::new(&words[0]);
    // SAFETY: between fork and exec the closure only makes system calls; it takes no lock and
    // allocates nothing.
    unsafe {
        command.args(&words[1..]).pre_exec(move || enter(files.take().ok_or(io::ErrorKind::Other)?, &calls))
    };
    Ok(command)
}

/// Confines the thread that calls it, for good.
fn enter(files: RulesetCreated, calls: &BpfProgram) -> io::Result<()> {
    if !files.restrict_self().is_ok_and(|status| status.ruleset != RulesetStatus::NotEnforced) {
        return Err(io::ErrorKind::Unsupported.into());
    }
    // Root's powers would reach past both.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    seccompiler::apply_filter(calls).map_err(|_| io::Error::last_os_error())
}

fn files(readable: &[PathBuf], writable: &[PathBuf]) -> Result<RulesetCreated> {
    use AccessFs::{MakeDir, MakeReg, Refer, RemoveDir, RemoveFile, Truncate, WriteFile};
    let read = AccessFs::from_read(LANDLOCK);
    // No symbolic links and no pipes: we read and write there too, and would be led outside, or left waiting.
    let write = read | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer;
    Ok(Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(KERNELS_FILES, read))?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?
        .add_rules(path_beneath_rules(writable, write))?)
}

fn calls(is_compiler: bool) -> Result<BpfProgram> {
    let when = |argument, test, value: libc::c_int| -> Result<_> {
        Ok(SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value as u64,
        )?])?)
    };
    let of_type = |kind| when(1, SeccompCmpOp::MaskedEq(0xf), kind);
    let mut denied = BTreeMap::from([
        // These could send to any socket that has a name.
        (libc::SYS_socketpair, vec![of_type(libc::SOCK_DGRAM)?, of_type(libc::SOCK_RAW)?]),
        (libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]),
        // Landlock stops signals only from Linux 6.12. Signal 0 sends nothing.
        (libc::SYS_kill, vec![when(1, SeccompCmpOp::Ne, 0)?]),
    ]);
    let attributes = [&ATTRIBUTES[..], &OLDER_ATTRIBUTES, &NEWER_ATTRIBUTES].concat();
    let always = OUTWARD.iter().chain(if is_compiler { &[] } else { &attributes[..] });
    denied.extend(always.map(|&call| (call, Vec::new())));
    if cfg!(target_arch = "x86_64") {
        denied.extend(denied.clone().into_iter().map(|(call, rules)| (call | X32, rules)));
    }
    let (refusal, machine) = (SeccompAction::Errno(libc::EACCES as u32), std::env::consts::ARCH.try_into()?);
    Ok(SeccompFilter::new(denied, SeccompAction::Allow, refusal, machine)?.try_into()?)
}
