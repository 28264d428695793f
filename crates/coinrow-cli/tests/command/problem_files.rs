//! Problem files.

use crate::{directory_with, piped, run, run_in};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
const PLAIN: &str = "version = 1\ngame = \"one-end\"\ncoins = [1, 12]\nvalues = [-5, 50]\n";
const LATEST: &str = "version = 2\ngame = \"one-end\"\ncoins = [1, 12]\nvalues = [-5, 50]\n";

/// Users keep such files, so these never change.
#[test]
fn each_version_opens_with_every_key() {
    let judged = |name: &str, input| piped(&format!("judge '{STORED}/version-{name}.toml'"), input).out;
    assert_eq!(judged("1-values", "2\n2\n1 4\n4\n9 1\n2 1"), "Case 1: Ann 5 0 5\nCase 2: Ann 10 3 7\n");
    assert_eq!(judged("1-counts", "1 2\n4 1 2 3 4\n"), "BAAB\n");
    assert_eq!(judged("1-two-rows", "2 2\n1 2\n5 4"), "Ann by 6\n");
    assert_eq!(judged("1-signs", "++-++\nstate = \"+++\""), "false\ntrue\n");
    assert_eq!(
        judged("2-moves", "1\n4\n9 1\n2 1"),
        "Case 1: Ann 10 3 7\nAnn takes 1 left: 9\nAnn takes 1 left: 9\nBen takes 2 left: 1+2\nAnn takes 1 left: 1\n"
    );
    assert_eq!(judged("2-values", "1\n2\n1 4"), "Case 1: Ann 5 0 5\n");
    assert_eq!(judged("2-counts", "1 2\n4 1 2 3 4\n"), "BAAB\n");
    assert_eq!(judged("2-two-rows", "2 2\n1 2\n5 4"), "Ann by 6\n");
    assert_eq!(judged("2-signs", "++-++\nstate = \"+++\""), "false\ntrue\n");

    let texts = ["moves", "values", "counts", "two-rows", "signs"]
        .map(|name| run(&format!("problems '{STORED}/version-2-{name}.toml' --toml")).out);
    let directory = directory_with(&[("a.toml", &format!("{PLAIN}zzzzzz = 1"))]);
    let refusal = run_in(directory.path(), "problems a.toml").err;
    for key in refusal.split_once("one of ").unwrap().1.trim().split(", ") {
        assert!(
            texts.iter().any(|text| text.lines().any(|line| line.starts_with(&format!("{key} = ")))),
            "{key}"
        );
    }
}

#[test]
fn every_problem_prints_and_loads_back() {
    for line in run("problems --json").out.lines() {
        let mut ours: serde_json::Value = serde_json::from_str(line).unwrap();
        let directory = directory_with(&[("a.toml", &run(&format!("problems {} --toml", ours["id"])).out)]);
        ours["id"] = "a.toml".into();
        // Loading a file checks its samples, and answers its largest case.
        assert_eq!(run_in(directory.path(), "problems a.toml --json").json(), ours);
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_problem() {
    let saved = format!(
        "\u{feff}# week 4\r\n\r\n{}",
        PLAIN.replace('\n', "\r\n").replace("game", "Game").replace("one-end", "II")
    );
    let [clean, saved] = [PLAIN, &saved]
        .map(|text| run_in(directory_with(&[("a.TOML", text)]).path(), "problems a.TOML --json").json());
    assert_eq!(clean, saved);
}

#[test]
fn a_mistake_has_its_line_its_key_and_a_cure() {
    for (text, words) in [
        (format!("{PLAIN}tkae = 3"), "line 5: \"tkae\" is not a key; did you mean take?"),
        (format!("{PLAIN}take = 1..3"), "line 5, key \"take\": this is not TOML"),
        (format!("{PLAIN}misere = true"), "line 5, key \"misere\""),
        (format!("{PLAIN}answer = \"{{total}}\""), "\"{total}\" is no field of this problem; use {first}"),
        (format!("{PLAIN}function = \"f(); g\""), "key \"function\": it is not a plain name"),
        (format!("{PLAIN}samples = [{{ input = \"1 5\", output = \"false\" }}]"), "sample 1 is \"true\""),
        (PLAIN.replace("[1, 12]", "[12, 1]"), "line 3, key \"coins\": the least is above the most"),
        (PLAIN.replace("[1, 12]", "12"), "like [1, 12]"),
        (
            PLAIN.replace("12]", "1000000]") + "grow = \"double-max\"",
            "line 3, key \"coins\": coinrow cannot answer",
        ),
        (PLAIN.replace("version = 1", "version = 3"), "install a later one"),
        (PLAIN.replace("version = 1", ""), "add a line like version = 2"),
        (format!("{PLAIN}answer = '{{moves}}'"), "key \"answer\": moves and weights came with version 2"),
        (format!("{LATEST}move = '{{take}}'"), "only with {moves} or {best_move}"),
        (format!("{LATEST}answer = '{{moves}}'\nmove = '{{player}}'"), "which move is made"),
        (format!("{LATEST}answer = '{{first}}{{moves}}'"), "run together"),
        (format!("{LATEST}answer = '{{moves}}'\nagainst = 'greedy'"), "two perfect players"),
        (format!("{LATEST}answer = '{{moves}}'\nfunction = 'f'"), "for a whole program"),
        (format!("{LATEST}answer = '{{moves}}'").replace("12]", "9999]"), "keep it to 5000"),
        (format!("{LATEST}weights = {{ tiny = 1 }}"), "a whole number for each group"),
        (format!("{LATEST}weights = {{ tiny = 0, small = 0, full = 0 }}"), "no group counts"),
    ] {
        run_in(directory_with(&[("a.toml", &text)]).path(), "problems a.toml").assert_refused(words);
    }
}
