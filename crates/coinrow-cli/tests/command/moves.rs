//! Answers that have moves.

use std::fs;
use std::process::Command;

use crate::{directory_with, finish, has_tool, piped, run_in};

const PROBLEM: &str =
    "version = 2\ngame = \"either-end\"\ncoins = [1, 12]\nvalues = [1, 50]\nanswer = \"{first}\\n{moves}\"\n";
/// On a tie it takes from the right, which `judge` never does.
const SOLUTION: &str = "import functools
n, a = int(input()), list(map(int, input().split()))
@functools.cache
def best(i, j):
    return 0 if i > j else sum(a[i:j + 1]) - min(best(i + 1, j), best(i, j - 1))
print(best(0, n - 1))
i, j = 0, n - 1
while i <= j:
    if best(i + 1, j) < best(i, j - 1):
        print('L')
        i += 1
    else:
        print('R')
        j -= 1
";

#[test]
fn any_perfect_game_passes_and_one_that_stops_short_is_patched() {
    if !has_tool("python3") {
        return;
    }
    let check = |code: &str| {
        run_in(directory_with(&[("a.toml", PROBLEM), ("a.py", code)]).path(), "check a.toml a.py --json")
            .json()
    };
    assert_eq!(check(SOLUTION)["verdict"], "passed");
    let short = check(&SOLUTION.replace("i <= j", "i < j"));
    assert!(short["explanation"].as_str().unwrap().contains("no move for turn 1"), "{short}");
    assert_eq!(short["where"]["changed"], "while i <= j:");
}

#[test]
fn judge_and_gen_say_that_theirs_is_one_right_answer() {
    let directory = directory_with(&[("a.toml", PROBLEM)]);
    let judged = piped(&format!("judge '{}'", directory.path().join("a.toml").display()), "4\n3 2 10 4");
    assert!(judged.out == "13\nL L L L\n" && judged.err.contains("one right answer"), "{judged:?}");
    assert!(run_in(directory.path(), "gen a.toml --out t --format oj").err.contains("such as `oj test`"));
}

/// The command reads a sample as it reads any answer, so a file loads only if its sample is right.
#[test]
fn the_kattis_validator_takes_what_the_command_takes() {
    if !has_tool("python3") {
        return;
    }
    let valued = "coins = [1, 9]\nvalues = [-2, 3]";
    let problems = [
        format!("game = 'either-end'\n{valued}\nanswer = '{{margin}} [{{moves}}]'\nmove = '{{coins}}'"),
        format!(
            "game = 'either-end'\ntake = '1,3'\n{valued}\nanswer = 'Case {{case}}: {{moves}}'\ncases = 'counted'"
        ),
        format!(
            "game = 'either-end'\nscore = 'remaining'\n{valued}\nanswer = '{{best_move}} {{first}}'\nsides = ['左', '右']"
        ),
        format!(
            "game = 'one-end'\ngrow = 'double-max'\n{valued}\nanswer = '{{moves}}'\nmove = 'P{{player}} takes {{take}}'"
        ),
        "game = 'last-coin'\ncoins = [0, 20]\ntake = '2,3'\nmisere = true\nanswer = '{winner} {moves}'"
            .into(),
        "game = 'last-coin'\ncoins = [1, 20]\ntake = 'divisors'\nanswer = '{moves}'".into(),
        "game = 'last-coin'\ncoins = [1, 20]\ntakes = [1, 1]\ntakes_mean = 'up-to'\nanswer = '{best_move}'"
            .into(),
    ];
    let swaps = [
        ("", ""),
        ("L", "R"),
        ("R", "L"),
        ("1", "2"),
        ("2", "1"),
        ("3", "2"),
        ("左", "右"),
        (" ", "\n"),
        (" ", ""),
        ("\n", " 1"),
    ];
    let mut verdicts = [0; 2];
    for problem in problems.map(|keys| format!("version = 2\n{keys}\n")) {
        let directory = directory_with(&[("a.toml", &problem)]);
        let made = run_in(directory.path(), "gen a.toml --out . --count 3 --format kattis");
        assert!(made.err.contains("validation: custom"), "{made:?}");
        for stem in ["01", "02", "03"].map(|name| format!("data/secret/{name}")) {
            let [input, answer] = ["in", "ans"]
                .map(|ending| fs::read_to_string(directory.path().join(format!("{stem}.{ending}"))).unwrap());
            for (old, new) in swaps.into_iter().filter(|swap| answer.contains(swap.0)) {
                let output = answer
                    .rsplitn(2, old)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .rev()
                    .collect::<Vec<_>>()
                    .join(new);
                let sampled = format!("{problem}samples = [{{ input = {input:?}, output = {output:?} }}]");
                fs::write(directory.path().join("b.toml"), sampled).unwrap();
                let is_right = run_in(directory.path(), "problems b.toml").code == Some(0);
                let mut validator = Command::new("python3");
                validator.args([
                    "output_validators/moves/validator.py",
                    &format!("{stem}.in"),
                    &format!("{stem}.ans"),
                    ".",
                ]);
                let ran = finish(validator.current_dir(directory.path()), &output);
                assert_eq!(ran.code, Some(if is_right { 42 } else { 43 }), "{problem}{input}{output}{ran:?}");
                verdicts[usize::from(is_right)] += usize::from(output != answer);
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 15), "{verdicts:?}");
}
