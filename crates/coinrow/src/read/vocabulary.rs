//! The words that the shapes know. Each list is closed: any other word says nothing.

/// Words between spaces, in lower case and in Simplified characters.
struct Words(&'static str);

const COUNTS: Words = Words("n len length size count num 长度 数量 个数 anzahl");
const COINS: Words = Words(
    "coin coins row rows pile piles heap heaps pot pots value values nums arr array stone stones stonevalue amount amounts \
     硬币 金币 金额 面值 石子 堆 值",
);
/// With one of those before them, they need no colon.
const VERBS: Words = Words("are were");
/// A number after one of these numbers the games.
const GAMES: Words = Words("game case test testcase round example sample");
/// What numbers the coins, or says something else of each.
const POSITIONS: Words =
    Words("id index idx i no nr # position pos year date 序号 编号 位置 下标 索引 年 年份");
const NAMES: Words = Words("name label item 名称");
const MOVES: Words = Words("move moves take takes");
const TOTALS: Words = Words(
    "total totals sum subtotal totaal totale totalt summe gesamt gesamtsumme insgesamt zwischensumme somme somma suma soma \
     summa razem toplam итого всего 合计 总计 小计 共计 总和 总额 总数 计 합계 총계",
);
/// Those that German, Chinese and Korean join to other words.
const TOTAL_PARTS: [&str; 10] =
    ["gesamt", "zwischensumme", "合计", "总计", "小计", "共计", "总和", "总额", "总数", "합계"];
const STATISTICS: Words = Words(
    "average avg mean median maximum minimum mittelwert durchschnitt moyenne promedio 平均 平均值 均值 最大值 最小值",
);
/// These may be a record's name, but at the foot of a table they are more likely a result.
const RESULTS: Words = Words("max min best optimal optimum winner score margin difference all n ans");
const INPUTS: Words = Words("input example stdin 输入 示例 样例 范例");
const OUTPUTS: Words = Words("output expected answer result stdout 输出 预期结果 答案 结果");
const EXPLANATIONS: Words = Words("explanation constraints note notes source 解释 说明 提示");
const CONJUNCTIONS: Words = Words("and & und 和 与 及");
/// What stands in for a missing number. As a word it could pass for a title.
const PLACEHOLDERS: Words = Words("nan inf infinity null none nil na n/a undefined");
/// The calls whose arguments are the list.
const LISTS: Words = Words(
    "arrays.aslist aslist list.of stream.of intstream.of longstream.of array.of listof mutablelistof arrayof intarrayof \
     longarrayof c",
);
/// The types and the calls that leave a list as it is.
const WRAPPERS: Words = Words(
    "new const & int long short double float integer int32 int64 i32 i64 u32 u64 usize number list tuple array deque vector \
     arraylist linkedlist vec vec! vec::from int32array np.array numpy.array np.asarray tensor torch.tensor pd.series",
);

const TRADITIONAL: &str = "輸釋範樣預結說長數個幣額計總與號編標稱";
const SIMPLIFIED: &str = "输释范样预结说长数个币额计总与号编标称";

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Label(pub String);

impl Label {
    pub fn new(words: &str) -> Self {
        Self(canonical(words.trim().trim_end_matches(':')))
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

    /// As `coins` and `the values are` do.
    pub fn introduces_coins(&self) -> bool {
        let names_some = || self.0.split(' ').any(|word| COINS.has(word));
        let in_chinese = self.0.strip_suffix(['是', '为', '為']);
        self.names_coins()
            || VERBS.has(self.last_word()) && names_some()
            || in_chinese.is_some_and(|subject| COINS.0.split(' ').any(|word| subject.ends_with(word)))
    }

    pub fn names_game(&self) -> bool {
        GAMES.has(self.last_word())
    }

    pub fn names_position(&self) -> bool {
        POSITIONS.has(&self.0) || matches!(self.last_word(), "id" | "index" | "year")
    }

    /// Whether it is the heading of some column other than the coins'.
    pub fn is_heading(&self) -> bool {
        self.names_position() || NAMES.has(&self.0)
    }

    /// Whether what it labels is surely not the coins.
    pub fn names_something_else(&self) -> bool {
        let is_result = TOTALS.has(&self.0) || STATISTICS.has(&self.0) || OUTPUTS.has(&self.0);
        is_result || self.names_position() || MOVES.has(&self.0)
    }

    /// As `Total value` does, but so does `Total Recall`.
    pub fn mentions_total(&self) -> bool {
        self.words().any(|word| TOTALS.has(word)) || TOTAL_PARTS.iter().any(|part| self.0.contains(part))
    }

    /// Whether a record of this name sums up the others.
    pub fn is_summary(&self) -> bool {
        let sums_up = |word| STATISTICS.has(word) || OUTPUTS.has(word) || COUNTS.has(word) && word != "n";
        self.mentions_total() || self.words().any(sums_up)
    }

    pub fn may_be_result(&self) -> bool {
        self.words().any(|word| RESULTS.has(word))
    }

    /// Whether the column setting names it, by all its words or by the last.
    pub fn is_named(&self, column: &str) -> bool {
        let column = canonical(column.trim());
        self.0 == column || self.0.rsplit(' ').next() == Some(&column)
    }

    /// The part of a judge's example that these words head.
    pub fn section(&self) -> Option<Section> {
        let first = self.words().find(|&word| word != "sample")?;
        let bare =
            first.trim_start_matches(['样', '范', '示', '例']).trim_end_matches(['样', '范', '示', '例']);
        let sections =
            [(OUTPUTS, Section::Output), (EXPLANATIONS, Section::Explanation), (INPUTS, Section::Input)];
        sections.into_iter().find(|(names, _)| names.has(first) || names.has(bare)).map(|found| found.1)
    }

    pub fn names_input(&self) -> bool {
        self.section() == Some(Section::Input)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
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

/// The section of a line that is only a heading, such as `Sample Input 1:` or `## Output`, whatever marks stand round it.
pub(super) fn headed_section(line: &str) -> Option<Section> {
    let label = Label::new(line);
    let is_numbered = label.0.contains(['#', '例']) || label.words().any(|word| GAMES.has(word));
    let numbers = label.0.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let is_bare = label.words().skip(1).all(|word| Label::new(word).section().is_some() || word == "format");
    let has_value = label.0.trim_end_matches(['*', ':', ' ']).contains([',', ':', '=']);
    label.section().filter(|_| is_bare && !has_value && numbers <= usize::from(is_numbered))
}

pub(super) fn is_conjunction(word: &str) -> bool {
    CONJUNCTIONS.has(&canonical(word))
}

/// Without any namespace of C++'s, or parameters of a type.
fn bare_name(word: &str) -> String {
    let name = canonical(word.strip_prefix("std::").unwrap_or(word));
    name.split('<').next().unwrap_or_default().into()
}

pub(super) fn makes_list(word: &str) -> bool {
    LISTS.has(&bare_name(word))
}

pub(super) fn wraps_list(word: &str) -> bool {
    WRAPPERS.has(&bare_name(word))
}

/// Whether a title or a label could hold this, and nobody could have meant it as a coin.
pub(super) fn is_word(text: &str) -> bool {
    let is_placeholder = PLACEHOLDERS.has(&canonical(text.trim_start_matches(['-', '+'])));
    match text.chars().find(|c| c.is_alphanumeric()) {
        Some(first) => !first.is_numeric() && !is_placeholder && !text.starts_with('#'),
        None => !["", "...", "…", "-", "+", "*", "?", ".."].contains(&text) && !text.starts_with('#'),
    }
}

/// A date or a time of day, such as `2026-12-25`, `25/12/2026` or `10:15`.
pub(super) fn is_date(text: &str) -> bool {
    let parts =
        |mark| Vec::from_iter(text.split([' ', 'T']).next().unwrap_or_default().split(mark).map(str::len));
    let is_day = |mark| matches!(parts(mark)[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 2 | 4]);
    let is_time = matches!(parts(':')[..], [1 | 2, 2] | [1 | 2, 2, 2]);
    text.starts_with(|c: char| c.is_ascii_digit()) && (['-', '/', '.'].into_iter().any(is_day) || is_time)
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
        word.starts_with("##") && !word.trim_start_matches('#').starts_with(|c: char| c.is_ascii_alphabetic())
    } else {
        is_code && !word.split('!').take(1).any(|code| code.contains(char::is_lowercase))
    };
    let has_sentence = following.starts_with(' ') && following.trim_start().starts_with(char::is_alphabetic);
    !is_label && (!is_error || has_sentence)
}

pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' | '\x1a')
}
