//! What a file's name says: whether it is about the work, marks a draft, or may be a person's.

use std::collections::BTreeSet;

use coinrow_judge::Problem;

use super::file::stem_and_ending;

const DRAFTS: &str = "old older backup bak bk copy draft tmp temp orig original prev previous first try attempt scratch \
    wrong broken slow brute bruteforce naive test tests tester testing archive unused starter template skeleton example";
const FINALS: &str = "final new fixed latest last";
const WORK: &str = "main solution solutions sol solve solver answer ans code source src program prog app index run \
    script submission submit submitted my hw homework assignment assign lab week wk task exercise ex problem question \
    part project proj pa ps v ver version rev readme report notes note writeup write up essay analysis explanation doc \
    docs input inputs output outputs in out sample samples data helper helpers util utils lib common io reader init \
    coin coins game games line row stone stones pot pots gold nim optimal strategy dp greedy memo recursive recursion \
    minimax fast table java python py cpp js bin build target com org makefile cmakelists requirements license \
    screenshot of the and";
/// Chinese has no spaces, so these are sought within words.
const CHINESE_DRAFTS: &str = "副本 複製 复制 備份 备份 草稿 測試 测试 暴力 舊版 旧版 舊 旧";
const CHINESE_WORK: &str = "作業 作业 報告 报告 程式碼 程式 代碼 代码 程序 硬幣 硬币 遊戲 游戏 說明 说明 題解 题解 實驗 实验 最終版 最终版";
/// A longer number may be a student's.
const SHORT_NUMBER: usize = 3;

/// The words of a name that may be a person's.
pub type Owner = BTreeSet<String>;

pub struct Habits {
    work: BTreeSet<String>,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each == word)
}

/// In lower case. `myHW4_final` has `my`, `hw4` and `final`.
fn words(text: &str) -> Vec<String> {
    let characters: Vec<_> = text.chars().collect();
    let goes_on = |a: &char, b: &char| {
        let starts_word = a.is_lowercase() && b.is_uppercase() || a.is_ascii_digit() && !b.is_ascii_digit();
        a.is_alphanumeric() && b.is_alphanumeric() && a.is_ascii() == b.is_ascii() && !starts_word
    };
    let runs = characters.chunk_by(goes_on).filter(|run| run[0].is_alphanumeric());
    runs.map(|run| String::from_iter(run).to_lowercase()).collect()
}

/// Those of each name, the last without its ending.
fn words_in(path: &[String]) -> Vec<String> {
    let Some((file, folders)) = path.split_last() else { return Vec::new() };
    folders.iter().map(String::as_str).chain([stem_and_ending(file).0]).flat_map(words).collect()
}

fn letters(word: &str) -> &str {
    word.trim_end_matches(|c: char| c.is_ascii_digit())
}

fn marks_draft(word: &str) -> bool {
    is_in(DRAFTS, letters(word)) || CHINESE_DRAFTS.split(' ').any(|mark| word.contains(mark))
}

pub fn is_draft(path: &[String]) -> bool {
    words_in(path).iter().any(|word| marks_draft(word))
}

/// The file's name without what marks a draft or a version: the same for `main.py` and `old/main_backup (2).py`.
pub fn subject(path: &[String]) -> (Vec<String>, String) {
    let (stem, ending) = stem_and_ending(path.last().map_or("", String::as_str));
    let is_version = |word: &String| {
        marks_draft(word) || is_in(FINALS, letters(word)) || ["", "v"].contains(&letters(word))
    };
    (words(stem).into_iter().filter(|word| !is_version(word)).collect(), ending)
}

/// The later of two versions has more of this.
pub fn lateness(path: &[String]) -> (bool, Vec<u64>) {
    let words = words_in(path);
    let number = |word: &String| word[letters(word).len()..].parse().ok();
    (words.iter().any(|word| is_in(FINALS, letters(word))), words.iter().filter_map(number).collect())
}

pub fn is_conventional(path: &[String]) -> bool {
    matches!(&subject(path).0[..], [word] if ["main", "solution"].contains(&word.as_str()))
}

impl Habits {
    pub fn new(problem: &Problem) -> Self {
        let listed = [DRAFTS, FINALS, WORK, stem_and_ending(problem.id()).0, problem.title()];
        let work = listed.into_iter().chain(problem.functions()).chain(problem.file_stem()).flat_map(words);
        Self { work: work.collect() }
    }

    /// Empty for a file that is named only for the work. `known` are names that it may repeat, such as its folder's.
    pub fn owner(&self, path: &[String], known: &str) -> Owner {
        let (words, known) = (words_in(path), words(known));
        let has_letters = words.iter().any(|word| !letters(word).is_empty());
        let is_only_numbered = |word: &str| {
            let is_short = word.len() - letters(word).len() <= SHORT_NUMBER;
            is_short
                && (self.work.contains(letters(word))
                    || letters(word).is_empty() && has_letters && !is_folder(path, word))
        };
        let without_work = |word: &String| {
            CHINESE_DRAFTS
                .split(' ')
                .chain(CHINESE_WORK.split(' '))
                .fold(word.clone(), |word, mark| word.replace(mark, ""))
        };
        let own = words
            .iter()
            .filter(|word| !self.work.contains(*word) && !known.contains(word) && !is_only_numbered(word));
        own.map(without_work).filter(|word| !word.is_empty()).collect()
    }
}

/// A folder that is called by a bare number may be a student's.
fn is_folder(path: &[String], word: &str) -> bool {
    path[..path.len() - 1].iter().any(|folder| folder == word)
}

/// How many people these may be. `ann` and `ann_fast` are one.
pub fn people(owners: impl IntoIterator<Item = Owner>) -> usize {
    /// No more need be told apart.
    const ENOUGH: usize = 3;
    let mut found: Vec<Owner> = Vec::new();
    for owner in owners.into_iter().filter(|owner| !owner.is_empty()) {
        match found.iter_mut().find(|other| other.is_subset(&owner) || owner.is_subset(other)) {
            Some(other) => other.extend(owner),
            None => found.push(owner),
        }
        if found.len() == ENOUGH {
            break;
        }
    }
    found.len()
}
