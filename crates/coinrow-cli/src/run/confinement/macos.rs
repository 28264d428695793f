//! A profile for `sandbox-exec`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::Kit;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
/// Of the rules that match, the last holds.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/" "/dev/zero" "/dev/random" "/dev/urandom")
    (subpath "/System/Library" "/System/Volumes/Preboot/Cryptexes" "/Library/Apple" "/Library/Developer"
        "/Applications/Xcode.app" "/private/var/db/timezone" "/private/var/select"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;
/// We read and write in the code's folder too, and must not be led outside, or left waiting.
const NO_LINKS: &str = "(deny file-write-create (vnode-type SYMLINK FIFO))";

/// Found by a try, since one sandbox cannot be started inside another.
pub fn is_available() -> bool {
    let attempt = command(&["/usr/bin/true".into()], &Kit::of_system().readable, &[], false);
    attempt.is_ok_and(|mut command| command.output().is_ok_and(|output| output.status.success()))
}

pub fn command(
    words: &[OsString],
    readable: &[PathBuf],
    writable: &[PathBuf],
    _is_compiler: bool,
) -> Result<Command> {
    let (mut command, mut profile) = (Command::new(SANDBOX_EXEC), PROFILE.to_string());
    let reads = readable.iter().map(|path| ("file-read*", path));
    let writes = writable.iter().map(|path| ("file-read* file-write*", path));
    // A path goes in as a parameter, so that it stays text. The rules see it without links.
    for (index, (operations, path)) in reads.chain(writes).enumerate() {
        let mut parameter = OsString::from(format!("PATH_{index}="));
        parameter.push(path.canonicalize()?);
        command.arg("-D").arg(parameter);
        profile += &format!("(allow {operations} (subpath (param \"PATH_{index}\")))\n");
    }
    command.args(["-p", &(profile + NO_LINKS), "--"]).args(words);
    Ok(command)
}
