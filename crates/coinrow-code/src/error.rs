//! Why a file holds nothing that can be run. `words` makes these sentences.

use crate::call::Given;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a file holds nothing that can be run. It says nothing against the code.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Error {
    NotText,
    TooLarge,
    TooManyLines,
    UnknownEnding,
    /// In a write-up. `function` is the one that was sought, unless that was a whole program.
    NoCode {
        function: Option<String>,
    },
    /// A write-up has such a function only for other problems.
    OnlyOtherProblems {
        problem: String,
    },
    /// `found` are the functions that it does have.
    NoSuchFunction {
        name: String,
        found: Vec<String>,
    },
    NoClearFunction {
        found: Vec<String>,
    },
    NoProgram {
        problem: String,
        found: Vec<String>,
    },
    MoreThanOneArgument {
        problem: String,
    },
    CannotCall {
        function: String,
        given: Given,
    },
    CannotStartMain,
    NeedsTypeScriptCompiler,
}
