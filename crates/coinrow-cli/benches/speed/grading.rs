//! What `grade` takes on a class, beside compiling each program and running `oj test` on the same cases.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use coinrow_judge::{Groups, Problem};
use rayon::prelude::*;

use crate::checking::{CPP, JAVA, PYTHON};
use crate::measure::{Bench, COINROW, print_header};

const STUDENTS: usize = 120;
const PROBLEM: &str =
    "version = 2\ngame = \"either-end\"\ncoins = [1, 500]\nvalues = [1, 1000]\nanswer = \"{margin}\"\n";
/// Each program, its file's name, and how a teacher would test it.
const PROGRAMS: [(&str, &str, &str); 3] = [
    (JAVA, "Main.java", "javac Main.java && oj test -d ../../tests -c 'java Main'"),
    (CPP, "main.cpp", "g++ -O2 main.cpp && oj test -d ../../tests -c ./a.out"),
    (PYTHON, "main.py", "oj test -d ../../tests -c \"$PYTHON main.py\""),
];
/// What was meant, and what every fourth student of the mixed class has written, by turns.
const SLIPS: [(&str, &str); 2] = [("max(", "min("), ("coins[i] - dp", "coins[i] + dp")];

struct Graded {
    seconds: f64,
    /// Of the command itself, without its workers.
    megabytes: f64,
    passed: usize,
}

pub fn against_oj(bench: &Bench) {
    let folder = bench.input.parent().unwrap();
    let right = class(folder, "right", STUDENTS, false);
    let ours = grade(&right, &[]);
    assert_eq!(ours.passed, STUDENTS);
    let mixed = grade(&class(folder, "mixed", STUDENTS, true), &["--feedback", "pages"]);
    assert_eq!(mixed.passed, STUDENTS / 4 * 3);
    let peer = with_oj(folder, &right);
    print_header(&["120 students", "`grade`", "compiling, and `oj test`", "ratio"]);
    println!("| all right | {:.0} s | {peer:.0} s | {:.1} |", ours.seconds, peer / ours.seconds);
    println!("| a quarter wrong, with `--feedback` | {:.0} s | | |", mixed.seconds);
}

pub fn large_class(bench: &Bench) {
    print_header(&["students", "seconds", "for each", "memory of the command"]);
    for students in [STUDENTS, 10 * STUDENTS] {
        let folder = class(bench.input.parent().unwrap(), &students.to_string(), students, false);
        let Graded { seconds, megabytes, passed } = grade(&folder, &[]);
        assert_eq!(passed, students);
        println!("| {students} | {seconds:.0} | {:.2} | {megabytes:.0} MB |", seconds / students as f64);
    }
}

fn class(parent: &Path, name: &str, students: usize, has_faults: bool) -> PathBuf {
    fs::write(parent.join("week.toml"), PROBLEM).unwrap();
    for student in 0..students {
        let ((code, file, _), folder) =
            (PROGRAMS[student % 3], parent.join(name).join(format!("s{student}")));
        let (meant, written) = SLIPS[student / 4 % 2];
        let code = if has_faults && student % 4 == 0 { code.replace(meant, written) } else { code.into() };
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(file), code).unwrap();
    }
    parent.join(name)
}

fn grade(class: &Path, options: &[&str]) -> Graded {
    let (folder, started) = (class.parent().unwrap(), Instant::now());
    let mut command = Command::new(COINROW);
    command.args(["grade", "week.toml", "--json"]).arg(class).args(options).current_dir(folder);
    let mut child = command
        .stdout(fs::File::create(folder.join("marks")).unwrap())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut kilobytes = 0.0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        kilobytes = peak.unwrap_or(kilobytes);
        std::thread::sleep(Duration::from_millis(50));
    }
    let passed = fs::read_to_string(folder.join("marks")).unwrap().matches("\"verdict\":\"passed\"").count();
    Graded { seconds: started.elapsed().as_secs_f64(), megabytes: kilobytes * 1024.0 / 1e6, passed }
}

/// On every core, as `grade` is.
fn with_oj(folder: &Path, class: &Path) -> f64 {
    let problem = Problem::from_bytes("week.toml", PROBLEM.as_bytes()).unwrap();
    fs::create_dir(folder.join("tests")).unwrap();
    for (number, case) in Groups::new(&problem, 0).unwrap().0.concat().chunks(1).enumerate() {
        fs::write(folder.join(format!("tests/{number}.in")), problem.render(case)).unwrap();
        fs::write(folder.join(format!("tests/{number}.out")), problem.judge_all(case).unwrap() + "\n")
            .unwrap();
    }
    // What is on the PATH may be a slow script that picks a version.
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap();
    let (python, started) = (String::from_utf8(python.stdout).unwrap(), Instant::now());
    (0..STUDENTS).into_par_iter().with_max_len(1).for_each(|student| {
        let mut shell = Command::new("sh");
        shell.args(["-c", PROGRAMS[student % 3].2]).current_dir(class.join(format!("s{student}")));
        let ran = shell.env("PYTHON", &python).env_remove("LD_LIBRARY_PATH").output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stdout));
    });
    started.elapsed().as_secs_f64()
}
