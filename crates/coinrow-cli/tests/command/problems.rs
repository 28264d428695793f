//! `problems`, `judge` and `gen`.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::{directory_with, finish, has_tool, piped, run, run_in, textbook};

fn problems() -> Vec<Value> {
    run("problems --json").out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn every_sample_passes_through_judge() {
    assert_eq!(problems().len(), 48);
    for problem in problems() {
        for sample in problem["samples"].as_array().unwrap() {
            let judged = piped(&format!("judge {}", text(&problem["id"])), text(&sample["input"]));
            assert_eq!(judged.out, format!("{}\n", text(&sample["output"])), "{problem}");
        }
        assert_eq!(run(text(&problem["solve"]).strip_prefix("coinrow ").unwrap()).code, Some(0), "{problem}");
    }
}

#[test]
fn draws_follow_each_judge() {
    assert_eq!(piped("judge lintcode-396", "[1,1]\r\n[2,1]\r\n").out, "false\ntrue\n");
    assert_eq!(piped("judge leetcode-486", "nums = [1,1]").out, "true\n");
}

#[test]
fn bad_ids_and_inputs() {
    run("problems leetcod-486").assert_refused("did you mean leetcode-486?");
    run("judge 1097").assert_refused("did you mean cses-1097?");
    piped("judge cses-1097", "3\n1 2").assert_refused("line 2: the input ends");
    piped("judge cses-1097", "2\n1 2 3").assert_refused("\"3\" follows the last case");
    piped("judge cses-1097", "99999999999999\n1 x").assert_refused("\"x\" is not a coin's value");
    piped("judge cses-1729", "99999999999999 1\n1").assert_refused("limit");
    piped("judge leetcode-486", "[0.5]").assert_refused("whole numbers");
}

#[test]
fn generated_answers_are_the_textbooks() {
    let directory = tempfile::tempdir().unwrap();
    for problem in problems() {
        let id = text(&problem["id"]);
        let summary =
            run_in(directory.path(), &format!("gen {id} --out {id} --count 12 --max-coins 30 --json")).json();
        assert_eq!(summary["files"].as_array().unwrap().len(), 12);
        let mut answers = Vec::new();
        for pair in summary["files"].as_array().unwrap() {
            let read = |name| fs::read_to_string(directory.path().join(id).join(text(&pair[name]))).unwrap();
            answers.push(read("answer"));
            // The textbook takes one case at a time.
            let ours = coinrow_judge::Problem::find(id).unwrap();
            let by_textbook = |(number, case): (usize, coinrow_judge::Case)| {
                let answer = textbook::answer(id, &ours.render(&[case]));
                answer.replace("#1", &format!("#{number}")).replace("game 1", &format!("game {number}"))
                    + "\n"
            };
            let right: String = (1..).zip(ours.parse(&read("input")).unwrap()).map(by_textbook).collect();
            assert_eq!(right, read("answer"), "{id}: {}", read("input"));
            assert_eq!(piped(&format!("judge {id}"), &read("input")).out, read("answer"), "{id}");
            if id.starts_with("lintcode") {
                assert_ne!(
                    piped(&format!("solve {} --json", text(&problem["game"])), &read("input")).json()["outcome"],
                    "draw"
                );
            }
        }
        let commonest = answers.iter().map(|one| answers.iter().filter(|other| *other == one).count()).max();
        assert!(commonest <= Some(7) || id == "leetcode-877", "{id}: {answers:?}");
    }
}

#[test]
fn gen_is_seeded_and_never_overwrites() {
    let directory = tempfile::tempdir().unwrap();
    let generate = |out: &str, seed: u8| {
        run_in(
            directory.path(),
            &format!("gen cses-1097 --out {out} --count 8 --max-coins 50 --seed {seed} --json"),
        )
    };
    let last = |out: &str| fs::read_to_string(directory.path().join(out).join("08.in")).unwrap();
    let summary = generate("a", 1).json();
    for approach in ["greedy", "parity", "overflow"] {
        assert!(summary["defeated_by"][approach][0].is_string(), "{summary}");
    }
    generate("b", 1);
    generate("c", 2);
    assert!(last("a") == last("b") && last("a") != last("c") && last("a").starts_with("50\n"));

    fs::remove_file(directory.path().join("c/01.in")).unwrap();
    let before = last("c");
    generate("c", 1).assert_refused("never overwrites");
    assert!(last("c") == before && !directory.path().join("c/01.in").exists());
}

#[test]
fn gen_puts_several_cases_in_an_input_that_holds_several() {
    let directory = directory_with(&[]);
    run_in(directory.path(), "gen hdu-1846 --out a --count 9");
    for number in 1..=9 {
        let read =
            |ending| fs::read_to_string(directory.path().join(format!("a/0{number}.{ending}"))).unwrap();
        assert!(
            read("in").starts_with(&format!("{}\n", number + 1)) && read("ans").lines().count() == number + 1
        );
    }
}

#[test]
fn gen_says_when_a_constant_passes() {
    let ran = run_in(directory_with(&[]).path(), "gen leetcode-877 --out a --count 5");
    assert!(ran.err.contains("always answering \"true\" passes 5 of the 5"), "{ran:?}");
}

#[test]
fn a_kattis_package_has_the_samples_apart() {
    let directory = directory_with(&[]);
    run_in(directory.path(), "gen cses-1097 --out a --count 2 --max-coins 9 --format kattis");
    let read = |name: &str| fs::read_to_string(directory.path().join("a/data").join(name)).unwrap();
    assert_eq!([read("sample/1.in"), read("sample/1.ans")], ["4\n4 5 1 3\n", "8\n"]);
    assert_eq!(piped("judge cses-1097", &read("secret/02.in")).out, read("secret/02.ans"));
}

#[test]
fn oj_passes_a_right_solution_and_fails_the_one_to_defeat() {
    if !["python3", "oj"].into_iter().all(has_tool) {
        return;
    }
    let directory = directory_with(&[
        ("right.py", "print(str(int(input()) % 3 > 0).lower())"),
        ("wrong.py", "n = int(input())\nprint(str(n % 3 > 0 and n != 10).lower())"),
    ]);
    let summary =
        run_in(directory.path(), "gen last-coin --out test --count 4 --format oj --defeat wrong.py --json")
            .json();
    assert_eq!(summary["defeated_by"]["wrong.py"][0], "01.in");
    let passes = |file: &str| {
        let mut oj = Command::new("oj");
        finish(oj.args(["test", "-c", &format!("python3 {file}")]).current_dir(directory.path()), "").code
            == Some(0)
    };
    assert!(passes("right.py") && !passes("wrong.py"));
}
