//! Groups of cases, and answers with moves.

use coinrow::{Game, Move};
use coinrow_judge::{Cause, Groups, Problem, json};

use crate::closure::{Closure, exact, greedy};

#[test]
fn every_problem_has_three_groups_with_different_answers() {
    for problem in Problem::all() {
        let groups = Groups::new(problem, 0).unwrap();
        assert!(groups.count() <= 100 && groups.count() >= 30, "{}: {}", problem.id(), groups.count());
        for group in &groups.0 {
            let answers: Vec<_> = group.iter().map(|case| problem.judge(case, 1).unwrap()).collect();
            assert!(
                answers.iter().any(|answer| *answer != answers[0]) || problem.id() == "leetcode-877",
                "{}",
                problem.id()
            );
        }
    }
}

#[test]
fn greedy_code_passes_no_group_whatever_the_seed() {
    let problem = Problem::find("leetcode-486").unwrap();
    for seed in 0..20 {
        let groups = Groups::new(problem, seed).unwrap();
        for (margin, passes) in [(exact as fn(&[i64]) -> i64, true), (greedy, false)] {
            let code = Closure::function("leetcode-486", move |coins| (margin(coins) >= 0).to_string());
            let marks = coinrow_judge::grade(problem, code.solution(), &groups, seed).unwrap().0;
            assert!(
                marks.iter().all(|group| (group.passed == group.cases) == passes && !group.only_format),
                "{seed}"
            );
        }
    }
}

fn every_game(game: &Game) -> Vec<Vec<Move>> {
    let after = |played: Move| {
        let mut next = game.clone();
        next.play(played).unwrap();
        every_game(&next).into_iter().map(move |rest| [vec![played], rest].concat())
    };
    if game.is_over() { vec![Vec::new()] } else { game.legal_moves().flat_map(after).collect() }
}

/// A file loads only if its sample is a right answer. A value may fit either end, so one text may be several games.
#[test]
fn values_pass_exactly_when_some_perfect_game_takes_them() {
    let rows = (0..3i64.pow(5))
        .step_by(2)
        .map(|index| Vec::from_iter((0..5).map(|place| index / 3i64.pow(place) % 3 - 1)));
    for row in rows {
        let game = Game::either_end(row.clone());
        let values = |line: &[Move]| {
            let mut game = game.clone();
            let take = |&played: &Move| (game.coins_taken(played)[0].to_string(), game.play(played)).0;
            line.iter().map(take).collect::<Vec<_>>().join(" ")
        };
        let games = every_game(&game);
        let perfect = games.iter().filter(|line| game.review(line).unwrap().mistakes.is_empty());
        let right: Vec<_> = perfect.map(|line| values(line)).collect();
        for text in games.iter().map(|line| values(line)) {
            let input: String = row.iter().map(|coin| format!(" {coin}")).collect();
            let file = format!(
                "version = 2\ngame = 'either-end'\ncoins = [5, 5]\nvalues = [-1, 1]\nanswer = '{{moves}}'\nmove = '{{coins}}'\n\
                 samples = [{{ input = '5{input}', output = '{text}' }}]"
            );
            assert_eq!(
                Problem::from_bytes("a", file.as_bytes()).is_ok(),
                right.contains(&text),
                "{row:?}: {text}"
            );
        }
    }
}

/// First's total, and then the sides of a game in which `takes_left` decides each move.
fn played(mut coins: &[i64], takes_left: fn(&[i64]) -> bool) -> String {
    let mut answer = ((coins.iter().sum::<i64>() + exact(coins)) / 2).to_string();
    while !coins.is_empty() {
        let (side, rest) =
            if takes_left(coins) { ("L", &coins[1..]) } else { ("R", &coins[..coins.len() - 1]) };
        answer += &format!("\n{side}");
        coins = rest;
    }
    answer
}

#[test]
fn each_way_to_get_the_moves_wrong_is_told_apart() {
    fn perfect(coins: &[i64]) -> String {
        played(coins, |coins| coins[0] - exact(&coins[1..]) == exact(coins))
    }
    type Answer = fn(&[i64]) -> String;
    let wrong: [(Answer, _, &[&str]); 6] = [
        (
            |coins| played(coins, |coins| coins.first() > coins.last()),
            Some(Cause::WrongMoves),
            &["player took", "Better: take", "which turns"],
        ),
        (|coins| perfect(coins).trim_end_matches('L').into(), None, &["no move for turn 1"]),
        (|coins| perfect(coins).replace('R', "right"), None, &["has \"right\", which is no legal move"]),
        (|coins| format!("1{}", perfect(coins)), None, &["moves are perfect, but the rest"]),
        (|coins| format!("Total 一: {}", perfect(coins)), Some(Cause::OutputFormat), &["right, here"]),
        (|coins| perfect(coins).replace("R\n", "r,"), Some(Cause::OutputFormat), &["right"]),
    ];
    let file = "version = 2\ngame = 'either-end'\ncoins = [1, 12]\nvalues = [1, 50]\nanswer = \"{first}\\n{moves}\"\n";
    for (answer, cause, told) in wrong {
        let fault = json::Report::from(&Closure::program(file, answer).report()).fault.unwrap();
        let explanation = fault.explanation.replace('\n', " ");
        assert!(
            fault.cause == cause && told.iter().all(|words| explanation.contains(words)),
            "{explanation}"
        );
    }
}
