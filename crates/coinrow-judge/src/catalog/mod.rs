//! From what a user calls a problem, or writes of one, to the problem itself.

mod answer_keys;
mod file;
mod keys;
mod names;
mod recognise;
mod variant;

pub use file::MAX_PROBLEM_BYTES;
pub use recognise::Shown;
pub use variant::Variation;

/// Whether a file of this name is taken for a problem file.
pub fn is_problem_file(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
