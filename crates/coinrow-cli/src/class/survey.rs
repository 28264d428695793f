//! What all the ways to read a download share.

use coinrow_code::Wanted;

use super::file::PassedOver;
use super::habits::Habits;
use super::student::Student;

/// How a download is arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// Canvas's names, such as leeann_4711_90210_main.py
    Canvas,
    /// Moodle's, such as Ann Lee_4711_assignsubmission_file
    Moodle,
    /// Blackboard's, such as Week 4_alee_attempt_2026-03-01-10-15-00_main.py
    Blackboard,
    /// Gradescope's folders, such as submission_4711
    Gradescope,
    /// A file, a folder or a zip for each student
    Students,
    /// Folders that each hold several students
    Sections,
}

/// What files are judged by, and who has been found so far.
pub struct Survey<'s, 'd> {
    pub wanted: &'s Wanted<'s>,
    pub habits: Habits,
    /// Whether the teacher has named the entries themselves, and not their folder.
    pub is_named_apart: bool,
    pub students: Vec<Student<'d>>,
    pub passed_over: Vec<PassedOver>,
}

impl Layout {
    /// As `--layout` has it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
