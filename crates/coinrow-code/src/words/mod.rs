//! Errors as English sentences.

use std::fmt;

use coinrow::words::quote;

use crate::call::Given;
use crate::error::Error;
use crate::version::Language;

const NAMES_LISTED: usize = 8;

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotText => f.write_str("it is not text; give the source file, or a program after --"),
            Self::TooLarge => f.write_str("it is past the limit of 4 MiB for a solution; check its name"),
            Self::TooManyLines => {
                f.write_str("it is past the limit of 10,000 lines for a solution; put the solution in a file of its own")
            }
            Self::OnlyOtherProblems { problem } => write!(
                f,
                "it has no code for {problem}, only for other problems whose function has the same name; check the problem's id"
            ),
            Self::UnknownEnding => {
                let endings = Language::ALL.map(|language| format!(".{}", language.extension())).join(", ");
                write!(
                    f,
                    "its name does not end in {endings}, .md or .txt; rename it, or give the command that runs it after --"
                )
            }
            Self::NoCode { function: Some(name) } => write!(
                f,
                "no code here has a function {}; put the solution in a fence that names its language, like ```java",
                quote(name)
            ),
            Self::NoCode { function: None } => f.write_str(
                "no code here has a whole program; put the solution in a fence that names its language, like ```java",
            ),
            Self::NoSuchFunction { name, found } => write!(
                f,
                "there is no function {} here{}; name the one to call with --function, or check the problem's id",
                quote(name),
                it_has(found)
            ),
            Self::NoClearFunction { found } => write!(
                f,
                "this reads no input, and it is not clear which function to call{}; name it with --function",
                it_has(found)
            ),
            Self::NoProgram { problem, found } => write!(
                f,
                "{problem} needs a whole program, and this has no main{}; add one, or name a function of the row with --function",
                it_has(found)
            ),
            Self::MoreThanOneArgument { problem } => {
                write!(f, "{problem} has more input than one row; drop --function, and give a whole program")
            }
            Self::CannotCall { function, given: Given::List } => write!(
                f,
                "{function} cannot be called with this problem's input; make it take the row, with or without its length, and return the answer"
            ),
            Self::CannotCall { function, given: Given::Count } => write!(
                f,
                "{function} cannot be called with this problem's input; make it take one whole number, and return the answer"
            ),
            Self::CannotCall { function, given: Given::Signs } => write!(
                f,
                "{function} cannot be called with this problem's input; make it take one string, and return the answer"
            ),
            Self::CannotStartMain => f.write_str("its main cannot be started; make it take a String[]"),
            Self::NeedsTypeScriptCompiler => {
                f.write_str("it needs a TypeScript compiler; compile it with tsc, and check the .js file")
            }
        }
    }
}

fn it_has(functions: &[String]) -> String {
    if functions.is_empty() {
        return String::new();
    }
    let names: Vec<_> = functions.iter().take(NAMES_LISTED).map(|name| quote(name)).collect();
    format!(" (it has {})", names.join(", "))
}
