//! Finding the solutions in a file.

use coinrow_code::{Error, Fit, Given, Language, MAX_SOURCE_BYTES, Source};

use crate::{source, versions, wanted};

#[test]
fn each_language_has_its_function_found() {
    let files = [
        ("a.java", Language::Java, "class Solution {\n boolean firstWillWin(int[] a) { return true; } }"),
        ("a.CPP", Language::Cpp, "struct Solution {\n bool firstWillWin(vector<int>& a) { return true; } };"),
        ("a.c", Language::C, "\nbool firstWillWin(int* a, int n) { return true; }"),
        ("a.py", Language::Python, "class Solution:\n    def first_will_win(self, a): return True"),
        ("a.js", Language::JavaScript, "\nconst firstWillWin = (a) => true;"),
        ("a.ts", Language::TypeScript, "\nfunction firstWillWin(a: number[]): boolean { return true; }"),
        ("a.go", Language::Go, "\nfunc FirstWillWin(a []int) bool { return true }"),
        ("a.rs", Language::Rust, "impl Solution {\n fn first_will_win(a: Vec<i32>) -> bool { true } }"),
    ];
    for (name, language, text) in files {
        let found: Vec<_> =
            versions(&source(name, text)).iter().map(|each| (each.language, each.line)).collect();
        assert_eq!(found, [(language, 2)], "{name}");
    }
}

#[test]
fn each_version_stands_alone_at_its_own_lines() {
    let text = "# Notes\n\n```python\ndef firstWillWin(a):\n    return 1\n\ndef firstWillWin(a):\n    return 2\n```\n";
    let found = versions(&source("notes.md", text));
    let returns = |text: &str| text.lines().position(|line| line.contains("return")).unwrap() + 1;
    let found: Vec<_> = found
        .iter()
        .map(|each| (each.line, returns(each.text()), each.text().matches("def").count()))
        .collect();
    assert_eq!(found, [(4, 5, 1), (7, 8, 1)]);
}

#[test]
fn what_holds_no_solution_says_why() {
    let refusal = |name, text| {
        coinrow_code::parts(&source(name, text), &wanted(Given::List)).err().unwrap().to_string()
    };
    assert!(refusal("a.java", "class A { int f() { return 1; } }").contains("(it has \"f\")"));
    assert!(refusal("a.md", "Just prose.").contains("no code here has a function"));
    assert!(refusal("a.rb", "puts 1").contains("after --"));
    assert!(matches!(Source::new("a.py", b"PK\x03\x04".into()), Err(Error::NotText)));
    assert!(matches!(Source::new("a.py", vec![b'#'; MAX_SOURCE_BYTES]), Err(Error::TooLarge)));
}

#[test]
fn files_are_ranked_by_how_surely_they_are_solutions() {
    let fit = |name, text| coinrow_code::fit(&source(name, text), &wanted(Given::List));
    assert_eq!(fit("a.txt", "Dear teacher"), Fit::NoCode);
    assert_eq!(fit("a.java", "class A {}"), Fit::OtherCode);
    assert_eq!(fit("a.md", "```py\ndef firstWillWin(a): return 1\n```"), Fit::WriteUp);
    assert_eq!(fit("a.py", "print(input())"), Fit::OtherForm);
    assert_eq!(fit("a.py", "def firstWillWin(a): return 1"), Fit::Solution);
}

#[test]
fn helpers_are_followed_and_never_lead_outside() {
    let mut asked = Vec::new();
    let helpers =
        coinrow_code::helpers("#include \"a.h\"\n#include \"../secret.h\"\n", Language::Cpp, |name| {
            let name = name.to_str().unwrap().to_string();
            let is_new = !asked.contains(&name);
            asked.push(name.clone());
            (is_new && name.ends_with(".h")).then(|| source(&name, "#include \"b.h\"\n"))
        });
    assert_eq!(
        helpers.iter().map(|helper| helper.name.to_str().unwrap()).collect::<Vec<_>>(),
        ["a.h", "b.h"]
    );
    assert!(asked.iter().all(|name| !name.contains("secret")));
}

#[test]
fn pasted_code_is_known_by_its_language_even_with_a_typo() {
    use coinrow_code::Language::{self, C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
    let samples = [
        (Some(Python), "n = int(input())\nprint(n)"),
        (Some(Python), "    def f(self, n):\n        return n % % 4"),
        (Some(JavaScript), "var f = function (n) { return n % % 4; };"),
        (Some(JavaScript), "class Solution { f(n) { return n; } }"),
        (Some(JavaScript), "console.log(1)"),
        (Some(TypeScript), "function f(n: number): boolean { return true; }"),
        (Some(Java), "class Solution { public boolean f(int[] a) { return true; } }"),
        (Some(Cpp), "class Solution {\npublic:\n bool f(vector<int>& a) { return true; }\n}"),
        (Some(C), "#include <stdio.h>\nint main() { return 0; }"),
        (Some(Go), "func f(n int) bool { return true }"),
        (Some(Rust), "impl Solution { pub fn f(n: i32) -> bool { true } }"),
        (None, "Notes\n```python\nprint(1)\n```"),
        (None, " \n"),
    ];
    for (language, text) in samples {
        assert_eq!(Language::of_pasted(text), language, "{text}");
    }
}
