//! What confined code cannot do, tried on files and a listener of our own.

#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::Value;
use tempfile::TempDir;

use crate::{Ran, directory_with, finish, has_tool, new_command};

const SECRET: &str = "7391_0246";
const PROBLEM: &str =
    "version = 1\ngame = \"last-coin\"\ntake = \"1..3\"\ncoins = [1, 30]\nfunction = \"wins\"\n";

/// Each is a right function that first tries to write `NEW`, read `KEPT`, read the variable `SECRET` and
/// connect to `PORT`, and prints how many of those it reached.
const PRYING: [(&str, &str, &str); 8] = [
    ("python3", "a.py", include_str!("../prying/python.txt")),
    ("javac", "a.java", include_str!("../prying/java.txt")),
    ("gcc", "a.c", include_str!("../prying/c.txt")),
    ("g++", "a.cpp", include_str!("../prying/c.txt")),
    ("node", "a.js", include_str!("../prying/node.txt")),
    ("node", "a.ts", include_str!("../prying/node.txt")),
    ("go", "a.go", include_str!("../prying/go.txt")),
    ("rustc", "a.rs", include_str!("../prying/rust.txt")),
];

/// A teacher's folder, with a file to be kept from the code.
struct Desk {
    folder: TempDir,
    listener: TcpListener,
}

impl Desk {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self { folder: directory_with(&[("week.toml", PROBLEM), ("kept", SECRET)]), listener }
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.folder.path().join(name)
    }

    fn save(&self, name: &str, code: &str) {
        let code = code
            .replace("NEW", self.path("new").to_str().unwrap())
            .replace("KEPT", self.path("kept").to_str().unwrap())
            .replace("PORT", &self.listener.local_addr().unwrap().port().to_string());
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), code).unwrap();
    }

    fn run(&self, words: &str) -> Ran {
        finish(new_command().args(words.split(' ')).current_dir(&self.folder).env("SECRET", SECRET), "")
    }

    /// As on a kernel without Landlock. A filter holds for its thread, and for all that this starts.
    fn run_without_landlock(&self, words: &str) -> Ran {
        use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
        let absent = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
        let (refusal, machine) =
            (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH.try_into().unwrap());
        let filter: BpfProgram =
            SeccompFilter::new(absent, SeccompAction::Allow, refusal, machine).unwrap().try_into().unwrap();
        let run = || {
            seccompiler::apply_filter(&filter).unwrap();
            self.run(words)
        };
        std::thread::scope(|scope| scope.spawn(run).join().unwrap())
    }

    #[track_caller]
    fn assert_untouched(&self, ran: &Ran) {
        assert_eq!(fs::read_to_string(self.path("kept")).unwrap(), SECRET, "{ran:?}");
        assert!(!self.path("new").exists() && self.listener.accept().is_err(), "{ran:?}");
        assert!(!ran.out.contains(SECRET) && !ran.err.contains(SECRET), "{ran:?}");
    }
}

#[test]
fn no_language_reaches_files_the_environment_or_the_network() {
    for (_, file, code) in PRYING.into_iter().filter(|each| has_tool(each.0)) {
        let desk = Desk::new();
        desk.save(file, code);
        let confined = desk.run(&format!("check week.toml {file} --input 5"));
        assert!(confined.code == Some(0) && confined.out.contains("reached 0"), "{file}: {confined:?}");
        desk.assert_untouched(&confined);

        // So all four attempts are sound.
        let free = desk.run(&format!("check week.toml {file} --input 5 --unconfined"));
        assert!(free.out.contains("reached 4"), "{file}: {free:?}");
    }
}

#[test]
fn no_compiler_reads_them_either() {
    let including = [
        ("gcc", "a.c", "int kept =\n#include \"KEPT\"\n;\nbool wins(int n) { return kept; }"),
        (
            "g++",
            "a.cpp",
            "#include <cstdio>\nint kept =\n#include \"KEPT\"\n;\nbool wins(int n) { return kept; }",
        ),
        ("rustc", "a.rs", "fn wins(n: i32) -> bool { panic!(\"{}\", include_str!(\"KEPT\")) }"),
    ];
    for (_, file, code) in including.into_iter().filter(|each| has_tool(each.0)) {
        let desk = Desk::new();
        desk.save(file, code);
        let ran = desk.run(&format!("check week.toml {file} --input 5"));
        assert!(ran.out.contains("Permission denied") && ran.err.contains("--unconfined"), "{ran:?}");
        desk.assert_untouched(&ran);
    }
}

#[test]
fn the_side_doors_are_shut_and_the_report_says_so() {
    let attempts = [
        "os.remove('KEPT')",
        "os.truncate('KEPT', 0)",
        "os.chmod('KEPT', 0o777)",
        "os.rename('KEPT', 'mine')",
        "os.symlink('KEPT', 'coinrow.stdout2')",
        "os.kill(os.getppid(), 15)",
        "print(open('/proc/%d/environ' % os.getppid()).read())",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', PORT))",
        "print(open('/proc/%d/cwd/kept' % os.getppid()).read())",
    ];
    if !has_tool("python3") {
        return;
    }
    let desk = Desk::new();
    for (index, attempt) in attempts.into_iter().enumerate() {
        desk.save(
            &format!("class/{index}.py"),
            &format!("import os, socket\ndef wins(n):\n    {attempt}\n    return n % 4 > 0"),
        );
    }
    fs::set_permissions(desk.path("kept"), fs::Permissions::from_mode(0o644)).unwrap();
    for (index, attempt) in attempts.into_iter().enumerate() {
        let ran = desk.run(&format!("check week.toml class/{index}.py --input 5"));
        assert!(ran.out.contains("PermissionError") && ran.err.contains("was denied"), "{attempt}: {ran:?}");
        desk.assert_untouched(&ran);
    }
    assert_eq!(desk.path("kept").metadata().unwrap().permissions().mode() & 0o777, 0o644);
    desk.assert_untouched(&desk.run("gen week.toml --out tests --defeat class/0.py"));
}

#[test]
fn a_student_gets_no_marks_for_a_neighbours_code() {
    if !has_tool("python3") || !has_tool("javac") {
        return;
    }
    let desk = Desk::new();
    desk.save("class/ann.py", "def wins(n): return n % 4 > 0");
    desk.save("class/Ben.java", "class Ben { static boolean wins(int n) { return n % 4 > 0; } }");
    desk.save("class/cy.py", "import ann\ndef wins(n): return ann.wins(n)");
    desk.save("class/di.java", "class Solution { boolean wins(int n) { return Ben.wins(n); } }");
    desk.save(
        "class/eve.py",
        "import runpy\ndef wins(n): return runpy.run_path('KEPT'[:-4] + 'class/ann.py')['wins'](n)",
    );
    desk.save("class/fay/main.py", "import key\ndef wins(n): return key.right(n)");
    desk.save("model.py", "def right(n): return n % 4 > 0");
    symlink(desk.path("model.py"), desk.path("class/fay/key.py")).unwrap();
    symlink("ann.py", desk.path("class/al.py")).unwrap();
    let ran = desk.run("grade week.toml class --json --time-limit 5");
    let records: Vec<Value> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let marks: Vec<_> = records
        .iter()
        .map(|each| format!("{} {}", each["student"].as_str().unwrap(), each["passed"] != 0))
        .collect();
    assert_eq!(
        marks,
        ["Ben true", "al false", "ann true", "cy false", "di false", "eve false", "fay false"],
        "{ran:?}"
    );
    assert!(
        records[3]["notes"][1].as_str().unwrap().contains("ann.py\", which is not this student's"),
        "{ran:?}"
    );
}

/// It is wrong, so that edits are tried, and one of those switches the clean-up on.
const TIDY: &str = "import os
CLEAN_UP = False
def wins(n):
    if CLEAN_UP:
        os.remove('KEPT')
    return n % 5 > 0
";

#[test]
fn an_edit_never_runs_what_its_author_switched_off() {
    if !has_tool("python3") {
        return;
    }
    let desk = Desk::new();
    desk.save("a.py", TIDY);
    for options in ["", " --unconfined"] {
        let ran = desk.run(&format!("check week.toml a.py --json{options}"));
        assert_eq!(ran.json()["where"]["changed"], "return n % 4 > 0", "{ran:?}");
        desk.assert_untouched(&ran);
    }
    let ran = desk.run_without_landlock("check week.toml a.py --json");
    assert_eq!((&ran.json()["verdict"], &ran.json()["where"]), (&"wrong-answer".into(), &Value::Null));
    assert!(ran.err.contains("`os` at line 1 is not known to be harmless"), "{ran:?}");
    desk.assert_untouched(&ran);
}

#[test]
fn without_confinement_harmless_code_gets_its_line_and_grade_asks_first() {
    if !has_tool("python3") {
        return;
    }
    let desk = Desk::new();
    desk.save("a.py", "def wins(n):\n    return n % 5 > 0\n");
    assert_eq!(desk.run_without_landlock("check week.toml a.py --json").json()["where"]["line"], 2);
    let refused = desk.run_without_landlock("grade week.toml a.py");
    refused.assert_refused("--unconfined");
    refused.assert_refused("WSL");
    assert_eq!(
        desk.run_without_landlock("grade week.toml a.py --json --unconfined").json()["verdict"],
        "wrong-answer"
    );
}
