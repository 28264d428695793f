//! Answers that an author tells us.

use coinrow_judge::{Problem, Quiz, check_answers};

use crate::closure::{Checked, exact, greedy};

fn told(id: &str, answer: impl Fn(usize, &[i64]) -> String) -> Checked {
    let problem = Problem::find(id).unwrap();
    let quiz = Quiz::new(problem).unwrap();
    let answer = |(index, input): (usize, &String)| answer(index, problem.parse(input).unwrap()[0].values());
    let answers: Vec<_> = quiz.inputs.iter().enumerate().map(answer).collect();
    check_answers(problem, &quiz, &answers).unwrap().into()
}

#[test]
fn every_problem_has_short_questions_whose_right_answers_pass() {
    for problem in Problem::all() {
        let quiz = Quiz::new(problem).unwrap();
        assert!(
            quiz.inputs.len() >= 8 && quiz.inputs.iter().all(|input| input.len() < 80),
            "{}",
            problem.id()
        );
        let right = |input: &String| problem.judge_all(&problem.parse(input).unwrap()).unwrap();
        let answers: Vec<_> = quiz.inputs.iter().map(right).collect();
        let checked = Checked::from(check_answers(problem, &quiz, &answers).unwrap());
        assert_eq!((checked.verdict, checked.cases), ("passed", answers.len()), "{}", problem.id());
    }
}

#[test]
fn an_idea_is_named_only_once_every_question_is_answered() {
    assert_eq!(told("atcoder-dp-l", |_, coins| greedy(coins).to_string()).cause, "greedy");
    assert_eq!(told("leetcode-486", |_, coins| (exact(coins) > 0).to_string()).cause, "tie-rule");
    let most = told(
        "atcoder-dp-l",
        |index, coins| if index == 7 { String::new() } else { greedy(coins).to_string() },
    );
    assert_eq!((most.verdict, most.cause), ("wrong-answer", ""));
}

#[test]
fn answers_with_no_idea_behind_them_are_given_none() {
    for salt in 1..=40 {
        let slips = |coins: &[i64]| coins.iter().fold(salt, |hash, coin| (hash * 31 + coin) % 1009) % 4 == 0;
        let checked = told("leetcode-486", |_, coins| ((exact(coins) >= 0) != slips(coins)).to_string());
        assert_eq!(checked.cause, "", "{salt}");
    }
}
