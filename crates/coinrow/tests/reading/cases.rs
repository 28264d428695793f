//! The cases in `cases.txt`, whose head gives their format.

use coinrow::{Kind, Request};

use crate::outline;

fn unescaped(text: &str) -> String {
    let text = text.replace('⏎', "\n").replace('␍', "\r").replace('⇥', "\t");
    let mut pieces = text.split(['‹', '›']);
    let mut plain = pieces.next().unwrap().to_string();
    while let Some((code, rest)) = pieces.next().zip(pieces.next()) {
        plain.push(char::from_u32(u32::from_str_radix(code, 16).unwrap()).unwrap());
        plain += rest;
    }
    plain
}

fn check(case: &str) -> Result<(), String> {
    let (mut text, expected) = case.split_once(" ⟹ ").unwrap();
    let (mut request, mut encoding) = (Request::new(Kind::EitherEnd), encoding_rs::UTF_8);
    while let Some((option, rest)) = text.strip_prefix('@').and_then(|rest| rest.split_once(' ')) {
        match option.split_once('=') {
            None => request = Request::new(option.parse().unwrap()),
            Some(("saved", label)) => encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap(),
            Some((name, value)) => request.set(name, value).unwrap(),
        }
        text = rest;
    }
    let text = unescaped(text);
    let (games, said) = outline(request.reader().pipe(&*encoding.encode(&text).0));

    let mut expected = expected.split(" ¦ ");
    let (rows, words): (_, Vec<_>) = (expected.next().unwrap(), expected.collect());
    let holds =
        |word: &&str| word.strip_prefix('!').map_or_else(|| said.contains(word), |word| !said.contains(word));
    let is_right =
        games.join(" ; ") == rows && words.iter().all(holds) && words.is_empty() == said.is_empty();
    if is_right {
        Ok(())
    } else {
        Err(format!("{case}\n    gave {} ¦ {}", games.join(" ; "), said.trim_end()))
    }
}

#[test]
fn every_case_is_read_as_it_says() {
    let cases: Vec<_> = include_str!("cases.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("%%"))
        .collect();
    assert!(cases.len() > 300);
    let failures: Vec<_> = cases.into_iter().filter_map(|case| check(case).err()).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
