//! The process that marks one file. A process of its own ends all that the code starts, and nobody else's.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use coinrow_judge::{GroupMark, Groups, Problem, Solution, Verdict, html, json};
use serde::{Deserialize, Serialize};

use crate::commands::settings::{Attempt, Settings};
use crate::naming::Named;
use crate::run::{self, Workshop};
use crate::words::{class, grading as words};

/// What every worker is told.
#[derive(Serialize, Deserialize)]
pub struct Orders {
    pub groups: Groups,
    pub shows_patches: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Marked {
    pub groups: [GroupMark; 3],
    pub report: json::Report,
    /// The report as its student is to see it.
    pub html: String,
    /// Of the version that counts, in a file that has several.
    pub line: Option<usize>,
}

impl Marked {
    pub fn not_run(problem: &Problem, groups: &Groups, why: String) -> Self {
        let report = json::Report {
            verdict: Verdict::NotRun,
            cases: groups.count(),
            passed_only: None,
            fault: None,
            fix: None,
            prints: String::new(),
            notes: vec![why],
        };
        Self { groups: GroupMark::none(problem, groups), report, html: String::new(), line: None }
    }
}

/// `file` is a copy, with only its own helpers beside it. An error only if the user interrupts.
pub fn mark(orders: &Path, file: &Path, named: &Named, settings: &Settings) -> Result<Marked> {
    // Standard input closes when the command that started this is interrupted or ends, however it does.
    std::thread::spawn(|| {
        let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
        run::interrupt();
    });
    let orders: Orders = serde_json::from_slice(&std::fs::read(orders)?)?;
    let marked = worst_version(&orders, file, named, settings);
    run::stop_if_interrupted()?;
    // The record names the file already.
    Ok(marked.unwrap_or_else(|error| {
        Marked::not_run(&named.problem, &orders.groups, error.root_cause().to_string())
    }))
}

fn worst_version(orders: &Orders, file: &Path, named: &Named, settings: &Settings) -> Result<Marked> {
    if !coinrow_code::may_hold_code(&file.to_string_lossy()) {
        bail!(class::not_source());
    }
    let (problem, source) = (&named.problem, run::read(file)?);
    if source.text().trim().is_empty() {
        bail!(words::empty_file());
    }
    let workshop = Workshop::new(file, problem, settings.run_options());
    let solutions = coinrow_judge::solutions(problem, settings.function.as_deref(), &source, &workshop)?;
    let versions = solutions.len();
    let grade = |solution| -> Result<_> {
        let line = if versions > 1 { Solution::origin(&solution).map(|(line, _)| line) } else { None };
        Ok((coinrow_judge::grade(problem, solution, &orders.groups, settings.seed)?, line))
    };
    let standing = |groups: &[GroupMark]| {
        let whole = groups.iter().filter(|group| group.passed == group.cases).map(|group| group.weight);
        (whole.sum::<u64>(), groups.iter().map(|group| group.passed).sum::<usize>())
    };
    let worst = solutions
        .into_iter()
        .map(grade)
        .min_by_key(|graded| graded.as_ref().map_or((u64::MAX, 0), |((groups, _), _)| standing(groups)));
    let ((groups, judged), line) = worst.unwrap_or_else(|| Err(anyhow!(words::no_solution())))?;

    let mut report = judged.explain(&|_| {})?;
    let mut for_teacher = json::Report { cases: orders.groups.count(), ..json::Report::from(&report) };
    for_teacher.notes.extend(line.map(|line| words::worst_version(versions, line)));
    // A student knows nothing of the teacher's folders.
    let mut named = Named { problem: problem.clone(), words: named.words.clone() };
    named.words[0] = own_name(Path::new(&named.words[0])).to_string_lossy().into();
    report.problem = own_name(Path::new(problem.id())).to_string_lossy().into();
    Attempt {
        seeded_by: Some("check"),
        named: &named,
        settings,
        file: Some(&own_name(file)),
        line,
        command: &[],
    }
    .add_replay(&mut report);
    report.holds_patch_back = !orders.shows_patches;
    Ok(Marked { groups, report: for_teacher, html: html::body(&report), line })
}

fn own_name(path: &Path) -> PathBuf {
    path.file_name().unwrap_or_default().into()
}
