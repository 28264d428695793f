//! The benchmark: coinrow and its peers, side by side on the same generated files.
//!
//! `cargo bench` runs every section; `cargo bench -- headline shapes` runs those named. It needs
//! `g++`, a JDK, Python, `oj`, GNU `time` and 4 GB in the temporary directory, and stops if two answers differ.

mod checking;
mod files;
mod grading;
mod measure;
mod naive;
mod rows;
mod rules;
mod start;

use measure::Bench;

type Section = fn(&Bench);

const SECTIONS: [(&str, Section); 11] = [
    ("headline", rows::headline),
    ("instructions", rows::instructions),
    ("shapes", rows::shapes),
    ("spellings", rows::spellings),
    ("rules", rules::table),
    ("anywhere", rules::anywhere),
    ("start", start::by_language),
    ("checking", checking::whole_programs),
    ("reports", checking::faults),
    ("grading", grading::against_oj),
    ("large-class", grading::large_class),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, game] = &arguments[..]
        && flag == naive::FLAG
    {
        return naive::run(game);
    }
    // `cargo test --all-targets` runs this too, without `--bench`.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let named: Vec<_> = arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    assert!(
        named.iter().all(|name| SECTIONS.iter().any(|section| section.0 == *name)),
        "the sections are {:?}",
        SECTIONS.map(|section| section.0)
    );
    let bench = Bench::new();
    for (name, section) in
        SECTIONS.into_iter().filter(|section| named.is_empty() || named.iter().any(|name| *name == section.0))
    {
        println!("\n## {name}\n");
        section(&bench);
    }
}
