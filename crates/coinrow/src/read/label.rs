//! What the words before a value say about it.

const COUNTS: [&str; 10] = ["n", "len", "length", "size", "count", "num", "长度", "数量", "个数", "anzahl"];
const COINS: [&str; 17] = [
    "coin",
    "coins",
    "row",
    "rows",
    "piles",
    "value",
    "values",
    "nums",
    "arr",
    "array",
    "stones",
    "stonevalue",
    "are",
    "硬币",
    "金额",
    "amount",
    "amounts",
];
const INPUTS: [&str; 6] = ["input", "example", "输入", "示例", "样例", "stdin"];
const OUTPUTS: [&str; 8] = ["output", "expected", "answer", "result", "stdout", "输出", "预期结果", "答案"];
const EXPLANATIONS: [&str; 7] = ["explanation", "constraints", "note", "notes", "解释", "说明", "提示"];

/// Words in lower case. Empty for a value without a label.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Label(pub String);

impl Label {
    pub fn new(words: &[String]) -> Self {
        Self(words.join(" ").to_lowercase())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names_count(&self) -> bool {
        let mut parts = self.0.split([' ', '_']);
        COUNTS.contains(&self.last_word())
            || self.0.ends_with("count")
            || matches!(parts.next(), Some("number" | "num"))
    }

    pub fn names_coins(&self) -> bool {
        COINS.contains(&self.last_word()) && !self.names_count()
    }

    pub fn names_input(&self) -> bool {
        starts_input(&self.0)
    }

    /// Whether the column setting names it, by all its words or by the last.
    pub fn is_named(&self, column: &str) -> bool {
        let column = column.to_lowercase();
        self.0 == column || self.0.rsplit(' ').next() == Some(&column)
    }

    fn last_word(&self) -> &str {
        self.0.rsplit([' ', '_']).next().unwrap_or_default()
    }
}

/// The parts of a judge's example that follow its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Output,
    Explanation,
}

/// The first word of a heading, without `Sample`, markup or a number.
fn heading(line: &str) -> String {
    let line = line.to_lowercase().replace("样例输", "输");
    let mut words =
        line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty() && *word != "sample");
    words.next().unwrap_or_default().trim_end_matches("样例").into()
}

pub(super) fn section(line: &str) -> Option<Section> {
    let heading = heading(line);
    let found = [(&OUTPUTS[..], Section::Output), (&EXPLANATIONS[..], Section::Explanation)];
    found.iter().find(|(names, _)| names.contains(&heading.as_str())).map(|found| found.1)
}

pub(super) fn starts_input(line: &str) -> bool {
    INPUTS.contains(&heading(line).as_str()) || line.trim().starts_with("样例") && section(line).is_none()
}
