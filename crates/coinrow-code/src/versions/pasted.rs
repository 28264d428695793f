//! The language of code that comes without a file's name.

use super::prose::dedented;
use crate::version::Language;

/// Words that one language has and the others seldom do. Of two that fit alike, the earlier is taken.
#[rustfmt::skip]
const MARKS: [(Language, &[&str]); 6] = [
    (Language::Python, &["def ", "elif ", " in range(", "self.", "input()", "print(", "print ", "import sys", "len("]),
    (Language::JavaScript, &["function", "=> ", "const ", "let ", "console.log", "require(", "===", "constructor("]),
    (Language::Java, &["public class ", "public boolean ", "public int ", "public String ", "System.out", "import java", "[] "]),
    (Language::Cpp, &["#include", "public:", "vector<", "std::", "cin >>", "cout <<", "scanf(", "using namespace"]),
    (Language::Go, &["package main", "func ", ":= ", "fmt."]),
    (Language::Rust, &["fn ", "let mut ", "impl ", "Vec<", "println!"]),
];
/// It is enough to tell by, and a parse of broken code is slow.
const BYTES_READ: usize = 20_000;

impl Language {
    /// The likeliest: that with the most of its own words in the text, among those that parse it if any do.
    /// `None` for a write-up with fences, and for text that is like no code.
    pub fn of_pasted(text: &str) -> Option<Self> {
        if text.lines().any(|line| line.trim_start().starts_with("```")) {
            return None;
        }
        let start: String = dedented(text).chars().take(BYTES_READ).collect();
        let likeness = |(language, marks): (Self, &[&str])| {
            let marks = marks.iter().filter(|mark| start.contains(*mark)).count();
            (!language.parse(start.clone()).has_error(), marks, language)
        };
        let all = MARKS.map(likeness);
        let &(parses, marks, language) =
            all.iter().rev().max_by_key(|&&(parses, marks, _)| (parses, marks))?;
        let code = language.parse(start);
        match language {
            _ if !parses && marks == 0 || code.items().is_empty() => None,
            Self::JavaScript if code.all("type_annotation").next().is_some() => Some(Self::TypeScript),
            Self::Cpp if is_plain_c(text) => Some(Self::C),
            _ => Some(language),
        }
    }
}

fn is_plain_c(text: &str) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
    has_any(&["<stdio.h>", "Size)"]) && !has_any(&["class ", "std::", "namespace", "template"])
}
