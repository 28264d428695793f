//! For each language, how its tools build a project and start it.

mod go;
mod java;
mod native;
mod node;
mod python;
mod rust;

use std::path::{Path, PathBuf};

use anyhow::Result;
use coinrow_code::{Helper, Language, Version};
use coinrow_judge::Doubt;

use super::folder::Folder;
use super::program::Launch;
use super::tools::Tool;

pub struct Build<'b> {
    pub folder: &'b Folder,
    /// Where the user's file is. Confined code cannot read there.
    pub home: &'b Path,
    pub version: &'b Version,
    pub helpers: &'b [Helper],
    /// For a copy, how the original was built.
    pub recipe: Option<Recipe>,
}

/// The way of building that worked, where several are tried.
#[derive(Clone)]
pub struct Recipe {
    tool: Tool,
    options: String,
    has_sanitizer: bool,
    /// What our own files were compiled to, by name, so that no copy compiles them again.
    compiled: Vec<(PathBuf, Vec<u8>)>,
}

/// An error means that we cannot run the code, which says nothing about it.
pub enum Compiled {
    Ready(Box<Made>),
    /// The compiler's complaint, the name that it knows the code by, and which one it is.
    Rejected {
        complaint: String,
        source: &'static str,
        compiler: Tool,
    },
}

pub struct Made {
    pub launch: Launch,
    pub recipe: Recipe,
    pub doubts: Vec<Doubt>,
    /// To say with a fault.
    pub warnings: Vec<String>,
    /// To say with a pass.
    pub caveats: Vec<String>,
}

pub fn build(build: &Build) -> Result<Compiled> {
    if let Some(recipe) = &build.recipe {
        build.folder.admit(&recipe.tool.kit);
    }
    match build.version.language {
        Language::Java => java::build(build),
        Language::Cpp => native::build_cpp(build),
        Language::C => native::build_c(build),
        Language::Python => python::build(build),
        Language::JavaScript | Language::TypeScript => node::build(build),
        Language::Go => go::build(build),
        Language::Rust => rust::build(build),
    }
}

impl Made {
    fn new(launch: Launch, tool: Tool) -> Self {
        let (doubts, warnings, caveats) = Default::default();
        Self {
            launch,
            recipe: Recipe { tool, options: String::new(), has_sanitizer: false, compiled: Vec::new() },
            doubts,
            warnings,
            caveats,
        }
    }
}

impl From<Made> for Compiled {
    fn from(made: Made) -> Self {
        Self::Ready(Box::new(made))
    }
}

/// A crash with these words in its account gives no verdict, but this cure.
fn doubt(sign: &'static str, cure: String) -> Doubt {
    Doubt { sign: Some(sign), cure }
}

/// The first line of a complaint that holds any of these words.
fn line_with<'c>(complaint: &'c str, words: &[&str]) -> Option<&'c str> {
    complaint.lines().find(|line| words.iter().any(|word| line.contains(word))).map(str::trim)
}
