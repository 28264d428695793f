//! Whole programs are restarted without a new process, where that changes nothing.

#![cfg(unix)]

use std::collections::BTreeSet;

use crate::{directory_with, has_tool, run_in};

/// Each is right only if its state starts afresh, and adds to `LOG` which process it came from.
const JAVA: &str = r#"import java.io.*; import java.util.*;
public class Main {
    static int runs;
    static final Scanner IN = new Scanner(System.in);
    public static void main(String[] arguments) throws IOException {
        try (Writer log = new FileWriter("LOG", true)) { log.write(ProcessHandle.current().pid() + "\n"); }
        new Thread(null, () -> { System.out.println((IN.nextInt() + runs++) % 3 != 0); /* END */ }, "", 1 << 26).start();
    }
}"#;
const CPP: &str = r#"#include <fstream>
#include <iostream>
#include <unistd.h>
int runs, n = (std::cin >> n, n);
int main() {
    std::ofstream("LOG", std::ios::app) << getppid() << "\n";
    std::cout << std::boolalpha << ((n + runs++) % 3 != 0);
}"#;
const PYTHON: &str = r#"import os, sys, threading
from sys import stdin
open("LOG", "a").write("%d\n" % os.getppid())
sys.runs = getattr(sys, "runs", -1) + 1
threading.Thread(target=lambda: print(str((int(stdin.readline()) + sys.runs) % 3 != 0).lower())).start()
"#;
const PROBLEM: &str = "version = 1\ngame = \"last-coin\"\ncoins = [0, 30]\nanswer = \"{winner}\"\nwinner = [\"true\", \"false\"]\n";

/// Checks a right program. Gives the cases, the runs, and the processes that those came from.
fn count(file: &str, source: &str) -> [usize; 3] {
    let directory = directory_with(&[("small.toml", PROBLEM)]);
    let log = directory.path().join("log");
    std::fs::write(directory.path().join(file), source.replace("LOG", log.to_str().unwrap())).unwrap();
    let report = run_in(directory.path(), &format!("check small.toml {file} --json --unconfined")).json();
    assert_eq!(
        (&report["verdict"], report["notes"].as_array().unwrap().len()),
        (&"passed".into(), 0),
        "{report}"
    );
    let log = std::fs::read_to_string(log).unwrap();
    [report["cases"].as_u64().unwrap() as usize, log.lines().count(), BTreeSet::from_iter(log.lines()).len()]
}

#[test]
fn each_case_is_run_once_and_from_a_fresh_state() {
    for (tool, file, source) in
        [("javac", "Main.java", JAVA), ("g++", "main.cpp", CPP), ("python3", "main.py", PYTHON)]
    {
        if has_tool(tool) {
            let [cases, runs, processes] = count(file, source);
            assert!(
                runs == cases && (2..cases / 2).contains(&processes),
                "{file}: {cases} {runs} {processes}"
            );
        }
    }
}

#[test]
fn a_program_that_ends_its_jvm_gets_plain_runs() {
    if has_tool("javac") {
        let [cases, runs, processes] = count("Main.java", &JAVA.replace("/* END */", "System.exit(0);"));
        assert!(runs == processes && runs <= cases + 3, "{cases} {runs} {processes}");
    }
}
