//! Python and JavaScript as the page runs them. What the browser lacks is never put down to the code.

use std::time::Duration;

use coinrow_code::languages::{ANSWERS, CASES, node, python};
use coinrow_code::{Error, File, Language, Version};
use coinrow_judge::{
    Builder, Built, Crash, CrashKind, Doubt, Exit, Form, Input, Manner, Pace, Problem, Program, Ready, Run,
    Stopped, TimeLimits,
};

use crate::host::{self, Ending, Given, Inspected, Project, Ran, Task};
use crate::words;

/// Python takes about this many times as long in WebAssembly.
const PYTHON_SLOWDOWN: u32 = 2;
/// For an edit that is stuck where no steps are counted.
const EDIT_TIME: Duration = Duration::from_secs(2);
/// How a crash says that Python in a browser has no such module or system call, or has 32 bits where others have 64.
#[rustfmt::skip]
const PYTHON_LACKS: [&str; 8] = [
    "No module named", "ModuleNotFoundError", "OSError", "NotImplementedError", "OverflowError", "can't start new thread",
    "module 'os' has no attribute", "module 'signal' has no attribute",
];
/// What `check/sandbox/node/` throws for a part of Node.js that it does not imitate.
const NODE_LACKS: &str = "the page's Node.js has no";

pub struct Sandbox<'s> {
    pub problem: &'s Problem,
    /// Of the user's file.
    pub name: &'s str,
}

struct Runnable {
    project: Project,
    form: Form,
    limits: TimeLimits,
}

/// Whether the page can run it.
pub fn runs(language: Language) -> bool {
    matches!(language, Language::Python | Language::JavaScript | Language::TypeScript)
}

impl Builder for Sandbox<'_> {
    fn build(&self, version: &Version) -> Result<Built, Stopped> {
        match version.language {
            Language::Python => self.python(version),
            language if runs(language) => self.script(version),
            language => Err(words::needs_compiler(language.name()).into()),
        }
    }
}

impl Sandbox<'_> {
    fn python(&self, version: &Version) -> Result<Built, Stopped> {
        let python::Project { files, call, asks_for_python_2, has_old_syntax, .. } =
            python::Project::new(version, &[]);
        let mut project = self.project(version, python::SOURCE, files);
        let findings = match host::ask(&Task::Inspect { project: &project })? {
            Inspected::Findings(findings) => findings,
            Inspected::Rejected { .. } if has_old_syntax => return Err(words::is_python_2().into()),
            Inspected::Rejected { complaint, line } => return Ok(self.rejected(&project, &complaint, line)),
        };
        project.arguments = match call {
            Some(call) => call?,
            None if findings.contains(python::NEEDS_SUPPLIES) => "run".into(),
            None => String::new(),
        };
        let mut doubts = doubts(&PYTHON_LACKS, words::python_lacks);
        doubts.extend(self::doubts(&python::DROPPED, words::python_lacks));
        if asks_for_python_2 || findings.contains(python::OLD_NAMES) {
            doubts.push(Doubt { sign: None, cure: words::is_python_2() });
        }
        let usual = TimeLimits::of(Language::Python);
        let limits = TimeLimits { small: usual.small * PYTHON_SLOWDOWN, ..usual };
        Ok(ready(version, project, limits, doubts))
    }

    fn script(&self, version: &Version) -> Result<Built, Stopped> {
        let node::Project { files, source, calling, is_valid_typescript } = node::Project::new(version, &[])?;
        let mut project = self.project(version, source, files);
        if let Inspected::Rejected { complaint, line } = host::ask(&Task::Inspect { project: &project })? {
            if is_valid_typescript {
                return Err(Error::NeedsTypeScriptCompiler.into());
            }
            return Ok(self.rejected(&project, &complaint.replace(node::REQUIRE, ""), line));
        }
        if let Some(calling) = calling {
            project.text = calling?.text;
        }
        let doubts = doubts(&[&node::LACKING[..], &[NODE_LACKS]].concat(), words::node_lacks);
        Ok(ready(version, project, TimeLimits::of(version.language), doubts))
    }

    /// The sandboxes have the harnesses already.
    fn project(&self, version: &Version, source: &'static str, files: Vec<File>) -> Project {
        let (stem, is_function) = (self.problem.file_stem().unwrap_or("coinrow"), version.function.is_some());
        Project {
            is_python: version.language == Language::Python,
            source,
            text: files
                .into_iter()
                .filter(|file| file.name.as_os_str() == source)
                .map(|file| file.text)
                .collect(),
            is_function,
            is_recorded: version.is_recorded(),
            arguments: String::new(),
            input_file: if is_function { CASES.into() } else { format!("{stem}.in") },
            output_files: [format!("{stem}.out"), ANSWERS.into()],
        }
    }

    fn rejected(&self, project: &Project, complaint: &str, line: usize) -> Built {
        let note = if project.is_python { words::built_with_python() } else { words::built_with_browser() };
        Built::Rejected { complaint: complaint.replace(project.source, self.name), lines: vec![line], note }
    }
}

fn doubts(signs: &[&'static str], cure: fn() -> String) -> Vec<Doubt> {
    signs.iter().map(|&sign| Doubt { sign: Some(sign), cure: cure() }).collect()
}

fn ready(version: &Version, project: Project, limits: TimeLimits, doubts: Vec<Doubt>) -> Built {
    let form = if project.is_function { Form::Function } else { Form::Program };
    Built::Ready(Ready {
        has_restarts: version.wants_restarts(),
        is_slowed: true,
        doubts,
        ..Ready::new(Runnable { project, form, limits }, form, Pace::of(version.language))
    })
}

impl Program for Runnable {
    fn run(&self, inputs: &[Input], manner: Manner) -> Result<Vec<Run>, Stopped> {
        let given = inputs.iter().map(|input| Given {
            text: &input.text,
            edit: input.edit.as_ref().map(|edit| edit.file()),
            seconds: self.limit(input).as_secs_f64(),
        });
        let task =
            Task::Run { project: &self.project, is_quick: manner == Manner::Quick, inputs: given.collect() };
        let run = |(ran, input): (Ran, &Input)| Run {
            exit: self.exit(ran.ending, input),
            output: ran.output,
            errors: ran.errors,
            aside: ran.log,
            took: Duration::try_from_secs_f64(ran.seconds).unwrap_or_default(),
        };
        Ok(host::ask::<Vec<Ran>>(&task)?.into_iter().zip(inputs).map(run).collect())
    }
}

impl Runnable {
    fn limit(&self, input: &Input) -> Duration {
        if input.edit.is_some() { EDIT_TIME } else { self.limits.for_input(input, self.form) }
    }

    fn exit(&self, ending: Ending, input: &Input) -> Exit {
        let no_room = |account: String| Exit::Crashed(Crash::new(CrashKind::NoRoom(account), None));
        match ending {
            Ending::Done | Ending::Exited { status: 0 } => Exit::Done,
            Ending::Exited { status } => {
                Exit::Crashed(Crash::new(CrashKind::Reported(words::exit_status(status)), None))
            }
            Ending::Threw { line, account } => {
                Exit::Crashed(Crash::new(CrashKind::reported(&account), (line > 0).then_some(line)))
            }
            Ending::OutOfTime if input.is_small => Exit::TimedOut(self.limit(input)),
            Ending::OutOfTime => no_room(words::out_of_time(self.limit(input).as_secs())),
            Ending::OutOfStack => no_room(words::out_of_stack()),
            Ending::OutOfMemory => no_room(words::out_of_memory()),
            Ending::Flooded { mebibytes } => Exit::Flooded(mebibytes),
        }
    }
}
