//! `check`: its refusals, its tools and its processes.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{COINROW, Ran, finish, has_tool, new_command, run_in};

/// Runs `coinrow` in a directory, and asserts that it leaves no temporary file behind.
pub fn tidily(directory: &Path, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Ran {
    let temporary = tempfile::tempdir().unwrap();
    let ran =
        finish(new_command().args(arguments).current_dir(directory).env("TMPDIR", temporary.path()), "");
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0, "{ran:?}");
    ran
}

#[test]
fn what_cannot_be_run_says_what_to_change() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("A.java"), "class A { boolean wins(int n) { return true; } }").unwrap();
    fs::write(directory.path().join("a.rb"), "puts 8").unwrap();
    run_in(directory.path(), "check leetcode-292 A.java")
        .assert_refused("(it has \"wins\"); name the one to call with --function");
    run_in(directory.path(), "check cses-1097 A.java").assert_refused("needs a whole program");
    run_in(directory.path(), "check cses-1097 a.rb").assert_refused("after --");
    run_in(directory.path(), "check cses-1097 -- ./missing").assert_refused("./missing");
    let without_path = ["check", "leetcode-292", "A.java", "--function", "wins"];
    finish(new_command().args(without_path).current_dir(directory.path()).env("PATH", ""), "")
        .assert_refused("javac is not on your PATH");
}

#[cfg(unix)]
#[test]
fn odd_file_names_stay_text() {
    let (directory, name) = (tempfile::tempdir().unwrap(), "it's $(touch made); `x` *.py");
    fs::write(directory.path().join(name), "def canWinNim(n):\n    return n != 4\n").unwrap();
    if has_tool("python3") {
        let report = tidily(directory.path(), &["check", "leetcode-292", name, "--json"]).json();
        assert_eq!(report["input"], "8\n");
        let replay = report["replay"].as_str().unwrap().replacen("coinrow", "\"$0\"", 1);
        assert_eq!(
            finish(Command::new("sh").args(["-c", &replay, COINROW]).current_dir(directory.path()), "").code,
            Some(1)
        );
        assert!(!directory.path().join("made").exists());
    }
}

#[cfg(target_os = "linux")]
mod processes {
    use super::*;

    /// Leaves one sleeper in its process group and one outside it, records them, and hangs.
    const FORKER: &str = r#"sleep 300 & echo $! >> "$0"; setsid sh -c 'echo $$ >> "$0"; exec sleep 300' "$0" & while :; do :; done"#;

    fn assert_all_ended(record: &Path) {
        let pids = fs::read_to_string(record).unwrap();
        assert!(pids.lines().count() >= 2);
        assert!(pids.lines().all(|pid| !Path::new("/proc").join(pid).exists()), "{pids}");
    }

    #[test]
    fn a_program_that_forks_leaves_nothing() {
        let directory = tempfile::tempdir().unwrap();
        let record = directory.path().join("pids");
        let arguments = [
            "check",
            "cses-1097",
            "--json",
            "--time-limit",
            "1",
            "--",
            "sh",
            "-c",
            FORKER,
            record.to_str().unwrap(),
        ];
        assert_eq!(tidily(directory.path(), &arguments).json()["verdict"], "timeout");
        assert_all_ended(&record);
    }

    #[test]
    fn an_interrupt_leaves_nothing() {
        let (directory, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let record = directory.path().join("pids");
        let arguments =
            ["check", "cses-1097", "--time-limit", "60", "--", "sh", "-c", FORKER, record.to_str().unwrap()];
        let mut child = new_command().args(arguments).env("TMPDIR", temporary.path()).spawn().unwrap();
        while fs::read_to_string(&record).unwrap_or_default().lines().count() < 2
            && child.try_wait().unwrap().is_none()
        {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_all_ended(&record);
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}

#[cfg(unix)]
mod tools {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// Checks a file with a PATH of just these scripts, which may use the real one.
    fn with_tools(scripts: &[(&str, &str)], file: &str, source: &[u8]) -> Ran {
        let directory = tempfile::tempdir().unwrap();
        let real_path = std::env::var("PATH").unwrap();
        for (name, script) in scripts {
            let path = directory.path().join(name);
            fs::write(&path, format!("#!/bin/sh\nPATH='{real_path}'\n{script}\n")).unwrap();
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        fs::write(directory.path().join(file), source).unwrap();
        let mut command = new_command();
        command.args(["check", "leetcode-292", file, "--input", "4"]).current_dir(directory.path());
        finish(command.env("PATH", directory.path()), "")
    }

    const PYTHON_3: (&str, &str) = ("py", r#"exec python3 "$@""#);

    #[test]
    fn a_missing_old_or_stub_tool_is_no_verdict() {
        let files: [(&str, &[u8], &str); 8] = [
            ("a.java", b"boolean canWinNim(int n) { return true; }", "javac"),
            ("a.cpp", b"bool canWinNim(int n) { return true; }", "g++"),
            ("a.c", b"bool canWinNim(int n) { return true; }", "gcc"),
            ("a.py", b"def canWinNim(n): return True", "python3"),
            ("a.js", b"function canWinNim(n) { return true; }", "node"),
            ("a.ts", b"function canWinNim(n: number) { return true; }", "node"),
            ("a.go", b"func canWinNim(n int) bool { return true }", "go"),
            ("a.rs", b"fn can_win_nim(n: i32) -> bool { true }", "rustc"),
        ];
        for (file, source, tool) in files {
            with_tools(&[], file, source).assert_refused(&format!("{tool} is not on your PATH; install"));
            for script in ["echo 'Get version 99 from the store'; exit 9", "echo 1.2"] {
                with_tools(&[(tool, script)], file, source)
                    .assert_refused("does not run, or is too old; install");
            }
        }
    }

    #[test]
    fn without_python_2_its_code_may_pass_but_never_fails() {
        if has_tool("python3") {
            let check = |source: &[u8]| with_tools(&[("python3", "exit 9"), PYTHON_3], "a.py", source);
            assert_eq!(check(b"def canWinNim(n): return n % len(xrange(4)) > 0").code, Some(0));
            check(b"def canWinNim(n): return (n + 1) / 4 * 4 > len(xrange(n))")
                .assert_refused("install Python 2.7");
            check(b"def canWinNim(n):\n    print n").assert_refused("install Python 2.7");
        }
    }

    #[test]
    fn a_coding_line_is_obeyed() {
        if has_tool("python3") {
            let source = b"# coding: latin-1\ndef canWinNim(n): return n % len('\xc3\xa9\xc3\xa9') > 1 or n % 3 == 1 and len('\xc3\xa9') == 1";
            assert_eq!(with_tools(&[PYTHON_3], "a.py", source).code, Some(0));
        }
    }

    #[test]
    fn an_old_compiler_gives_the_real_error_and_says_what_it_cannot_check() {
        let old = r#"for word; do case $word in -std=gnu++2*|-fsanitize*) echo "g++: error: unrecognized option '$word'" >&2; exit 1;; esac; done; exec g++ "$@""#;
        if has_tool("g++") {
            let check = |source: &[u8]| with_tools(&[("g++", old)], "a.cpp", source);
            let typo = check(b"bool canWinNim(int n) { return m; }");
            assert!(typo.code == Some(1) && typo.out.contains("a.cpp:1:32"), "{typo:?}");
            let right = check(b"bool canWinNim(int n) { return n % 4; }");
            assert!(
                right.code == Some(0) && right.err.contains("out-of-bounds access was not checked"),
                "{right:?}"
            );
            let newer = b"bool canWinNim(int n) { return [](this auto&& self, int m) { return m % 4; }(n); }";
            check(newer).assert_refused("C++23");
        }
    }

    #[test]
    fn a_fault_exits_1_though_nobody_reads_the_report() {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = new_command().args(["check", "cses-1097", "--", "echo", "8"]).stdout(writer).status();
        assert_eq!(status.unwrap().code(), Some(1));
    }
}
