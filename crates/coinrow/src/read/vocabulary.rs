//! What words say about the numbers near them.

use crate::number::is_currency;

/// Words between spaces, in lower case and in Simplified characters.
struct Words(&'static str);

const COUNTS: Words = Words("n len length size count num 长度 数量 个数 anzahl");
const COINS: Words = Words(
    "coin coins row rows piles value values nums arr array stones stonevalue are were amount amounts 硬币 金额 面值",
);
const TOTALS: Words = Words(
    "total totals sum subtotal totaal totale totalt summe gesamt gesamtsumme insgesamt zwischensumme somme somma suma soma \
     summa razem toplam итого всего 合计 总计 小计 共计 总和 总额 总数 计 합계 총계",
);
/// Those that German, Chinese and Korean join to other words. The first two are ASCII.
const TOTAL_PARTS: [&str; 10] =
    ["gesamt", "zwischensumme", "合计", "总计", "小计", "共计", "总和", "总额", "总数", "합계"];
const STATISTICS: Words = Words(
    "average avg mean median count mittelwert durchschnitt anzahl moyenne promedio 平均 平均值 均值 个数",
);
const INPUTS: Words = Words("input example stdin 输入 示例 样例 范例");
const OUTPUTS: Words = Words("output expected answer result stdout 输出 预期结果 答案");
const EXPLANATIONS: Words = Words("explanation constraints note notes 解释 说明 提示");
const CONJUNCTIONS: Words = Words("and & und 和 与 及");
/// What stands in for a missing number. As a word it could pass for a title.
const PLACEHOLDERS: Words = Words("nan inf infinity null none nil na n/a undefined");
/// Parts of the names of calls that build a list or a number, or that ask about a game.
const PLAIN_CALLS: Words = Words(
    "array list vec tuple deque series tensor decimal float int32 int64 win game amount assert print solve",
);

const TRADITIONAL: &str = "輸釋範樣預結說長數個幣額計總與";
const SIMPLIFIED: &str = "输释范样预结说长数个币额计总与";

impl Words {
    fn has(&self, word: &str) -> bool {
        // The search is the quicker, and rules out most words.
        !word.is_empty()
            && self.0.contains(word)
            && self.0.as_bytes().split(|&byte| byte == b' ').any(|each| each == word.as_bytes())
    }
}

fn canonical(text: &str) -> String {
    let simplified = |c: char| {
        TRADITIONAL.chars().zip(SIMPLIFIED.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
    };
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.to_lowercase().chars().map(simplified).collect()
    }
}

/// The words that stand before a value, or over it. Empty for a value without any.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label(pub String);

impl Label {
    pub fn new(words: &str) -> Self {
        Self(canonical(words.trim()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names_count(&self) -> bool {
        let first = self.0.split([' ', '_']).next();
        COUNTS.has(self.last_word()) || self.0.ends_with("count") || matches!(first, Some("number" | "num"))
    }

    pub fn names_coins(&self) -> bool {
        COINS.has(self.last_word()) && !self.names_count()
    }

    /// As `Total` or `Grand total:` does.
    pub fn is_total(&self) -> bool {
        TOTALS.has(self.0.trim_start_matches("grand ").trim_end_matches(':'))
    }

    /// As `Total value` does, but so does `Total Recall`.
    pub fn mentions_total(&self) -> bool {
        let parts = if self.0.is_ascii() { &TOTAL_PARTS[..2] } else { &TOTAL_PARTS[..] };
        self.0.split(|c: char| !c.is_alphabetic()).any(|word| TOTALS.has(word))
            || parts.iter().any(|part| self.0.contains(part))
    }

    pub fn is_statistic(&self) -> bool {
        STATISTICS.has(self.0.trim_end_matches(':'))
    }

    /// Whether the column setting names it, by all its words or by the last.
    pub fn is_named(&self, column: &str) -> bool {
        let column = canonical(column);
        self.0 == column || self.0.rsplit(' ').next() == Some(&column)
    }

    /// The part of a judge's example that these words head.
    pub fn section(&self) -> Option<Section> {
        let is_filler = |word: &&str| word.is_empty() || *word == "sample";
        let first = self.0.split(|c: char| !c.is_alphabetic()).find(|word| !is_filler(word))?;
        let bare =
            first.trim_start_matches(['样', '范', '示', '例']).trim_end_matches(['样', '范', '示', '例']);
        let sections =
            [(OUTPUTS, Section::Output), (EXPLANATIONS, Section::Explanation), (INPUTS, Section::Input)];
        sections.into_iter().find(|(names, _)| names.has(first) || names.has(bare)).map(|found| found.1)
    }

    pub fn names_input(&self) -> bool {
        self.section() == Some(Section::Input)
    }

    /// Whether there are any words, other than a judge's `Input`, which heads the counts too.
    pub fn names_row(&self) -> bool {
        !self.is_empty() && !self.names_input()
    }

    fn last_word(&self) -> &str {
        self.0.rsplit([' ', '_']).next().unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Input,
    Output,
    Explanation,
}

/// The section of a line that is only a heading, whatever marks stand round its words.
pub(super) fn headed_section(line: &str) -> Option<Section> {
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    if line.contains([',', ':', '=']) || words.count() > 2 { None } else { Label::new(line).section() }
}

pub(super) fn is_conjunction(word: &str) -> bool {
    CONJUNCTIONS.has(&canonical(word))
}

/// Whether a call of this name leaves its arguments as they are written.
pub(super) fn is_plain_call(name: &str) -> bool {
    let name = canonical(name);
    let function = name.rsplit(['.', ':']).next().unwrap_or_default();
    ["c", "of"].contains(&function) || PLAIN_CALLS.0.split(' ').any(|part| function.contains(part))
}

/// Whether a title or a label could hold this, and nobody could have meant it as a coin.
pub(super) fn is_word(text: &str) -> bool {
    let is_placeholder = PLACEHOLDERS.has(&canonical(text.trim_start_matches(['-', '+'])));
    match text.chars().find(|c| c.is_alphanumeric()) {
        Some(first) => !first.is_numeric() && !is_placeholder && !text.starts_with('#'),
        None => !["...", "…", "-", "+", "*", "?", ".."].contains(&text) && !text.starts_with('#'),
    }
}

/// Whether the rest of a line, from a `#` or `//`, is a comment. `Case #1:` is none, and nor is a
/// cell in which a spreadsheet shows an error: `#N/A`, `#WERT!`, or `####` for a number too wide.
pub(super) fn is_comment(rest: &str) -> bool {
    let Some(after) = rest.strip_prefix('#') else { return rest.starts_with("//") };
    let (word, following) =
        after.split_at(after.find([' ', '\t', ',', ';', '|', '"', ']', '}', ')']).unwrap_or(after.len()));
    let is_label = word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with(':');
    let is_code = word.contains(char::is_uppercase) || word.ends_with(['!', '?']);
    let is_error = if word.starts_with('#') {
        word.starts_with("##")
            && !word.trim_start_matches('#').starts_with(|c: char| c.is_alphabetic() && !is_currency(c))
    } else {
        is_code && !word.split('!').take(1).any(|code| code.contains(char::is_lowercase))
    };
    let has_sentence = following.starts_with(' ') && following.trim_start().starts_with(char::is_alphabetic);
    !is_label && (!is_error || has_sentence)
}

pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' | '\x1a')
}
