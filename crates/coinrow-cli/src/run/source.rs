//! A solution's file: its language, and what in it to call.

use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use coinrow::words::quote;
use coinrow_judge::Problem;

use crate::{input, output};

const MAX_BYTES: u64 = 4 << 20;
const READS_INPUT: [&str; 8] =
    ["cin", "scanf", "getchar", "getline", "stdin", "Scanner", "InputStreamReader", "input"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Cpp,
    Java,
    Python,
}

pub struct SourceFile {
    pub language: Language,
    pub text: String,
    /// The text with comments and literals blanked out, byte for byte.
    code: String,
}

/// A name or one other character, and its offset.
pub type Token<'s> = (usize, &'s str);

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        if input::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
            bail!("{} is past the limit of 4 MiB for a solution; check its name", output::path(path));
        }
        let language = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "java" => Language::Java,
            "cpp" | "cc" | "cxx" | "c++" | "c" | "h" | "hpp" => Language::Cpp,
            "py" | "py3" => Language::Python,
            _ => bail!(
                "{} does not end in .java, .cpp or .py; rename it, or give the command that runs it after --",
                output::path(path)
            ),
        };
        let text = coinrow::read::decode(&bytes).map_err(|_| {
            anyhow!("{} is not text; give the source file, or a program after --", output::path(path))
        })?;
        // Web pages indent with no-break spaces.
        let text =
            text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ").replace('\u{200b}', "");
        Ok(Self { language, code: blanked(&text, language), text })
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        let is_name = |c: char| c.is_alphanumeric() || c == '_';
        let (mut tokens, mut rest) = (Vec::new(), self.code.trim_start());
        while let Some(first) = rest.chars().next() {
            let len = if is_name(first) {
                rest.find(|c| !is_name(c)).unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            tokens.push((self.code.len() - rest.len(), &rest[..len]));
            rest = rest[len..].trim_start();
        }
        tokens
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.tokens().iter().any(|token| token.1 == name)
    }

    /// The names that look defined: after a type or `def`, and before a parenthesis.
    fn functions(&self) -> Vec<&str> {
        let follows_type = |before: &str| match self.language {
            Language::Python => before == "def",
            _ => {
                before.ends_with(|c: char| c.is_alphanumeric() || "_>]".contains(c))
                    && !["return", "new", "else"].contains(&before)
            }
        };
        let tokens = self.tokens();
        let defined = tokens.windows(3).filter(|three| {
            follows_type(three[0].1)
                && three[2].1 == "("
                && three[1].1.starts_with(|c: char| c.is_alphabetic() || c == '_')
        });
        defined.map(|three| three[1].1).collect()
    }

    /// `None` for a whole program.
    pub fn function_to_call(&self, problem: &Problem, named: Option<&str>) -> Result<Option<&str>> {
        let mut functions = self.functions();
        // `firstWillWin`, `FirstWillWin` and `first_will_win` are one name.
        let folded = |name: &str| name.to_lowercase().replace('_', "");
        let find = |wanted: &str| {
            functions
                .iter()
                .find(|name| **name == wanted)
                .or(functions.iter().find(|name| folded(name) == folded(wanted)))
                .copied()
        };
        let wanted = named.map_or(problem.functions().to_vec(), |name| vec![name]);
        if let found @ Some(_) = wanted.iter().find_map(|name| find(name)) {
            if problem.functions().is_empty() && !problem.takes_row() {
                bail!(
                    "{} has more input than one row; drop --function, and give a whole program",
                    problem.id()
                );
            }
            return Ok(found);
        }
        let reads_input = self.tokens().iter().any(|token| READS_INPUT.contains(&token.1));
        let has_main = self.mentions("main")
            || self.language == Language::Python && (reads_input || !self.mentions("Solution"));
        if named.is_none() && has_main && (reads_input || problem.functions().is_empty()) {
            return Ok(None);
        }
        functions.dedup();
        let found = match functions.iter().take(8).map(|name| quote(name)).collect::<Vec<_>>() {
            names if names.is_empty() => String::new(),
            names => format!(" (it has {})", names.join(", ")),
        };
        match wanted.first() {
            Some(name) => bail!(
                "there is no function {} here{found}; name the one to call with --function, or check the problem's id",
                quote(name)
            ),
            None => bail!(
                "{} needs a whole program, and this has no main{found}; add one, or name a function of the row with --function",
                problem.id()
            ),
        }
    }
}

fn blanked(text: &str, language: Language) -> String {
    // What opens each comment or literal, what closes it, and whether a line's end does too.
    let kinds: &[(&str, &str, bool)] = match language {
        Language::Python => &[
            ("#", "\n", true),
            ("\"\"\"", "\"\"\"", false),
            ("'''", "'''", false),
            ("\"", "\"", true),
            ("'", "'", true),
        ],
        _ => &[
            ("//", "\n", true),
            ("/*", "*/", false),
            ("\"\"\"", "\"\"\"", false),
            ("\"", "\"", true),
            ("'", "'", true),
        ],
    };
    let mut code = text.as_bytes().to_vec();
    let mut at = 0;
    while at < code.len() {
        let separates_digits = code[at] == b'\'' && at > 0 && code[at - 1].is_ascii_digit();
        let Some(&(open, close, ends_with_line)) =
            kinds.iter().find(|kind| code[at..].starts_with(kind.0.as_bytes()) && !separates_digits)
        else {
            at += 1;
            continue;
        };
        let mut end = at + open.len();
        while end < code.len()
            && !code[end..].starts_with(close.as_bytes())
            && !(ends_with_line && code[end] == b'\n')
        {
            end += if code[end] == b'\\' && open == close { 2 } else { 1 };
        }
        end = code.len().min(end + if code.get(end) == Some(&b'\n') { 0 } else { close.len() });
        code[at..end].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        at = end;
    }
    String::from_utf8_lossy(&code).into_owned()
}
