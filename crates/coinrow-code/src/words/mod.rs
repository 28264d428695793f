//! Errors as sentences.

use std::fmt;

use coinrow::words::{listed, quote};
use coinrow::{say, word};

use crate::call::Given;
use crate::error::Error;
use crate::version::Language;

const NAMES_LISTED: usize = 8;

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotText => f.write_str(word!("it is not text; give the source file, or a program after --")),
            Self::TooLarge => f.write_str(word!("it is past the limit of 4 MiB for a solution; check its name")),
            Self::TooManyLines => {
                f.write_str(word!("it is past the limit of 10,000 lines for a solution; put the solution in a file of its own"))
            }
            Self::OnlyOtherProblems { problem } => f.write_str(&say!("it has no code for {problem}, only for other problems whose function has the same name; check the problem's id", problem)),
            Self::UnknownEnding => {
                let endings = Language::ALL.map(|language| format!(".{}", language.extension()));
 let endings = listed(endings);
                f.write_str(&say!("its name does not end in {endings}, .md or .txt; rename it, or give the command that runs it after --", endings))
            }
            Self::NoCode { function: Some(name) } => f.write_str(&say!("no code here has a function {name}; put the solution in a fence that names its language, like ```java", name = quote(name))),
            Self::NoCode { function: None } => f.write_str(
                word!("no code here has a whole program; put the solution in a fence that names its language, like ```java"),
            ),
            Self::NoSuchFunction { name, found } => f.write_str(&say!("there is no function {name} here{found}; name the one to call with --function, or check the problem's id", name = quote(name), found = it_has(found))),
            Self::NoClearFunction { found } => f.write_str(&say!("this reads no input, and it is not clear which function to call{found}; name it with --function", found = it_has(found))),
            Self::NoProgram { problem, found } => f.write_str(&say!("{problem} needs a whole program, and this has no main{found}; add one, or name a function of the row with --function", problem, found = it_has(found))),
            Self::MoreThanOneArgument { problem } => {
                f.write_str(&say!("{problem} has more input than one row; drop --function, and give a whole program", problem))
            }
            Self::CannotCall { function, given: Given::List } => f.write_str(&say!("{function} cannot be called with this problem's input; make it take the row, with or without its length, and return the answer", function)),
            Self::CannotCall { function, given: Given::Count } => f.write_str(&say!("{function} cannot be called with this problem's input; make it take one whole number, and return the answer", function)),
            Self::CannotCall { function, given: Given::Signs } => f.write_str(&say!("{function} cannot be called with this problem's input; make it take one string, and return the answer", function)),
            Self::CannotStartMain => f.write_str(word!("its main cannot be started; make it take a String[]")),
            Self::NeedsTypeScriptCompiler => {
                f.write_str(word!("it needs a TypeScript compiler; compile it with tsc, and check the .js file"))
            }
        }
    }
}

fn it_has(functions: &[String]) -> String {
    if functions.is_empty() {
        return String::new();
    }
    let names: Vec<_> = functions.iter().take(NAMES_LISTED).map(|name| quote(name)).collect();
    say!(" (it has {names})", names = listed(names))
}
