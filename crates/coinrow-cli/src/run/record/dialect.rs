//! How each language calls its recorder.

use std::ops::Range;

use super::splice::Wrap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Java,
    Cpp,
    Python,
}

pub const PYTHON_IMPORT: &str = "from coinrow_recorder import coinrow_enter, coinrow_key, coinrow_note, coinrow_tries, coinrow_uncached, coinrow_value\n";

impl Dialect {
    fn function(self, name: &str) -> String {
        match self {
            Self::Java => format!("CoinrowRecorder.{name}"),
            Self::Cpp => format!("coinrow_recorder::{name}"),
            Self::Python => format!("coinrow_{name}"),
        }
    }

    /// Logs an expression's value, and leaves it as it is.
    pub fn value(self, frame: &str, site: usize, range: Range<usize>) -> Wrap {
        Wrap { range, open: format!("{}({frame}, {site}, (", self.function("value")), close: "))".into() }
    }

    /// The same for an index. Python needs the `container` to count a negative one from its end.
    pub fn key(self, frame: &str, site: usize, range: Range<usize>, container: &str) -> Wrap {
        match self {
            Self::Python => Wrap {
                range,
                open: format!("coinrow_key({frame}, {site}, ("),
                close: format!("), {container})"),
            },
            _ => self.value(frame, site, range),
        }
    }

    /// A call that logs a value, and is true.
    pub fn note(self, frame: &str, site: usize, value: &str) -> String {
        format!("{}({frame}, {site}, ({value}))", self.function("note"))
    }

    pub fn and(self) -> &'static str {
        if self == Self::Python { "and" } else { "&&" }
    }

    pub fn not(self, operand: &str) -> String {
        format!("{}{operand}", if self == Self::Python { "not " } else { "!" })
    }

    /// Puts one of the `alternatives` in an expression's place while it is tried. They count from `first`.
    pub fn switch(self, range: Range<usize>, first: usize, alternatives: &[String]) -> Wrap {
        let tries = self.function("tries");
        let case = |(change, alternative)| match self {
            Self::Python => format!("({alternative}) if {tries}({change}) else "),
            _ => format!("{tries}({change}) ? ({alternative}) : "),
        };
        Wrap {
            range,
            open: format!("({}(", (first..).zip(alternatives).map(case).collect::<String>()),
            close: "))".into(),
        }
    }

    /// Makes a call after a simple statement, and keeps the two one statement.
    pub fn then(self, statement: Range<usize>, call: &str) -> Wrap {
        match self {
            Self::Python => Wrap { range: statement, open: String::new(), close: format!("; {call}") },
            Self::Java => Wrap { range: statement, open: "{ ".into(), close: format!(" {call}; }}") },
            // Braces would not do after a macro that stands for a loop's head and needs its semicolon.
            Self::Cpp => Wrap {
                range: statement.start..statement.end - 1,
                open: String::new(),
                close: format!(", {call}"),
            },
        }
    }

    /// The statement that logs a function's start, and declares its `frame`.
    pub fn enter(self, frame: &str, site: usize, parameters: &[String]) -> String {
        // Without the cast, Java would spread a lone array.
        let cast = if self == Self::Java { "(Object) " } else { "" };
        let parameters: String = parameters.iter().map(|name| format!(", {cast}{name}")).collect();
        let call = format!("{frame} = {}({site}{parameters})", self.function("enter"));
        match self {
            Self::Java => format!("final int {call};"),
            Self::Cpp => format!("const auto {call};"),
            Self::Python => call,
        }
    }
}
