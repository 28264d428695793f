//! `problems`, `judge` and `gen`.

use std::fs;

use serde_json::Value;

use crate::{piped, run, run_in, textbook};

fn problems() -> Vec<Value> {
    run("problems --json").out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn every_sample_passes_through_judge() {
    assert_eq!(problems().len(), 23);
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
        for pair in summary["files"].as_array().unwrap() {
            let read = |name| fs::read_to_string(directory.path().join(id).join(text(&pair[name]))).unwrap();
            assert_eq!(
                textbook::answer(id, &read("input")) + "\n",
                read("answer"),
                "{id}: {}",
                read("input")
            );
            assert_eq!(piped(&format!("judge {id}"), &read("input")).out, read("answer"), "{id}");
            if id.starts_with("lintcode") {
                assert_ne!(
                    piped(&format!("solve {} --json", text(&problem["game"])), &read("input")).json()["outcome"],
                    "draw"
                );
            }
        }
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
