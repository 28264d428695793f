//! The ways to name a problem, and a game.

use crate::{directory_with, has_tool, piped, run, run_in};

#[test]
fn titles_aliases_links_and_numerals_find_their_problem() {
    for (name, id) in [
        ("predict the winner", "leetcode-486"),
        ("486. Predict the Winner", "leetcode-486"),
        ("LC486", "leetcode-486"),
        ("https://leetcode.cn/problems/stone-game-iii/description/?envType=daily", "leetcode-1406"),
        ("cses.fi/problemset/task/1097/", "cses-1097"),
        ("硬幣排成線", "lintcode-394"),
        ("硬币排成线Ⅱ", "lintcode-395"),
        ("III", "lintcode-396"),
    ] {
        assert_eq!(run(&format!("problems '{name}' --json")).json()["id"], id, "{name}");
    }
}

#[test]
fn another_game_gets_no_suggestion() {
    for name in ["Stone Game V", "https://leetcode.com/problems/stone-game-ix/"] {
        run(&format!("problems '{name}'")).assert_refused("is another game");
    }
    assert!(!run("problems leetcode-487").err.contains("did you mean"));
}

#[test]
fn a_game_is_a_problem_and_a_problem_is_a_game() {
    assert_eq!(piped("judge last-coin --take 1,3 --misere", "4").out, "true\n");
    assert_eq!(piped("judge II --answer total", "3\n1 2 4").out, "3\n");
    assert_eq!(piped("judge leetcode-486 --answer margin", "[1,5,2]").out, "-2\n");
    run("judge last-coin --answer total").assert_refused("drop --answer");
    run("judge leetcode-486 --take 2").assert_refused("rules of its own");

    assert_eq!(run("solve leetcode-1406 1 2 3 6 --json").json()["outcome"], "draw");
    assert_eq!(run("solve atcoder-dp-k 5 --take 2,3 --json").json()["outcome"], "loss");
    run("solve atcoder-dp-k 5").assert_refused("give them with --take");
    run("explain leetcod-486 1").assert_refused("did you mean leetcode-486?");
}

#[test]
fn a_problems_own_format_comes_first() {
    let first_line = |command: &str, input: &str| piped(command, input).out.lines().next().map(String::from);
    for input in ["4 7 2 11 5", "4\n7 2 11 5\n", "[7,2,11,5]", "7 2 11 5"] {
        assert_eq!(first_line("solve cses-1097", input).unwrap(), "Row: 7 2 11 5 (4 coins)", "{input}");
    }
    assert_eq!(first_line("solve cses-1097 --layout plain", "1 7").unwrap(), "Row: 1 7 (2 coins)");
    assert_eq!(piped("solve atcoder-dp-k --json", "2 5\n2 3").json()["outcome"], "loss");
    assert_eq!(piped("solve atcoder-dp-k --take 1 --json", "2 5\n2 3").json()["outcome"], "win");
    piped("solve atcoder-dp-k", "5").assert_refused("give them with --take");

    let directory = directory_with(&[("own.in", "2 7 2"), ("other.in", "[7, 2]")]);
    for name in ["own.in", "other.in"] {
        assert!(
            run_in(directory.path(), &format!("solve cses-1097 --file {name}"))
                .out
                .starts_with("Row: 7 2 (2")
        );
    }
}

#[test]
fn a_games_function_is_the_one_that_no_other_calls() {
    if !has_tool("python3") {
        return;
    }
    let code = "def rest(a, k):\n    return best(a, k)\n\
        def best(a, k):\n    return sum(a[:k])\n\
        def total(a):\n    return rest(a, 2)\n";
    let directory = directory_with(&[("a.py", code)]);
    let report = run_in(directory.path(), "check II --take 1..3 a.py --answer total --json").json();
    let replay = "coinrow check one-end --take 1..3 --answer total a.py --input '3 / 1 1 1'";
    assert_eq!((&report["expected"], &report["replay"]), (&"3".into(), &replay.into()));
    assert_eq!(run_in(directory.path(), &replay["coinrow ".len()..]).code, Some(1));
}

#[test]
fn check_picks_the_problem_or_lists_those_that_fit() {
    if !has_tool("python3") {
        return;
    }
    let directory = directory_with(&[
        ("count.py", "def first_will_win(n): return True"),
        ("row.py", "def firstWillWin(values): return True"),
        ("linked.py", "# https://www.lintcode.com/problem/396/\ndef firstWillWin(values): return True"),
        ("other.py", "# https://leetcode.com/problems/stone-game-v/\ndef stoneGameV(a): return 0"),
        ("look_alike.py", "def maxCoins(piles): return 0"),
        ("any_game.py", "def canWin(state): return True"),
        ("unknown.py", "def f(a): return True"),
    ]);
    let check = |file: &str| run_in(directory.path(), &format!("check {file} --json"));
    for (file, id) in [("count.py", "lintcode-394"), ("linked.py", "lintcode-396")] {
        let ran = check(file);
        assert!(ran.json()["problem"] == id && ran.err.contains(&format!("taken for {id}")), "{ran:?}");
    }
    let listed = check("row.py").err;
    assert!(
        listed.contains("lintcode-395") && listed.contains("lintcode-396") && !listed.contains("394"),
        "{listed}"
    );
    check("other.py").assert_refused("another game");
    check("look_alike.py").assert_refused("another game");
    check("any_game.py").assert_refused("name the problem");
    check("unknown.py").assert_refused("name the problem");
    check("row.py lintcode-395").assert_refused("name the problem first");
    check("leetcode-486").assert_refused("no solution to check");
}
