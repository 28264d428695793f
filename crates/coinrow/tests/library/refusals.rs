//! What is refused, and how.

use coinrow::{
    Error, ErrorKind, Extras, Game, Grow, Kind, Measure, Move, Place, Rules, Score, Side, TakeSet,
};

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, kind: ErrorKind, words: &str) {
    let error = result.err().expect("a refusal");
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

fn rules(kind: Kind, take: &str) -> Rules {
    Rules::new(kind).with_take(take.parse().unwrap())
}

#[test]
fn malformed_take_sets() {
    for (text, words) in [
        ("0", "pass"),
        ("0..3", "pass"),
        ("5..2", "empty"),
        ("", "empty"),
        ("1,x", "\"x\""),
        ("-1", "\"-1\""),
        ("powers", "powers:2"),
        ("powers:1", "base of 2"),
    ] {
        assert_refused(text.parse::<TakeSet>(), ErrorKind::Rules, words);
    }
}

#[test]
fn take_sets_as_people_type_them() {
    for text in ["1-3", "1 to 3", "1 - 3", "1 .. 3", "1～3", "1到3", "1, 2 or 3", "{1，2，3}", "S = {1,2,3}"]
    {
        assert_eq!(text.parse(), TakeSet::range(1..=3), "{text}");
    }
    assert_eq!("1,2,...,6".parse(), TakeSet::range(1..=6));
    assert_eq!("S = {1,4}".parse(), TakeSet::of([1, 4]));
    for text in ["powers:2", "Powers: 2", "powers of 2", "power-of-2"] {
        assert_eq!(text.parse(), TakeSet::powers(2), "{text}");
    }
}

#[test]
fn options_that_do_not_fit() {
    let refused = |rules: Rules, words| {
        assert_refused(Game::with_rows(rules, [vec![1], vec![2]]), ErrorKind::Rules, words)
    };
    refused(Rules::new(Kind::OneEnd).with_misere(true), "--misere");
    refused(Rules::new(Kind::OneEnd).with_circle(true), "both ends");
    refused(Rules::new(Kind::EitherEnd).with_circle(true), "one row");
    refused(rules(Kind::OneEnd, "2,3").with_grow(Some(Grow::DoubleMax)), "opening limit");
    refused(Rules::new(Kind::LastCoin), "counts");
    refused(Rules::new(Kind::OneEnd).with_anywhere(true), "from an end");
    refused(rules(Kind::OneEnd, "divisors"), "on values");
    refused(Rules::new(Kind::LastCoin).with_score(Score::Remaining), "no values");
    refused(Rules::new(Kind::LastCoin).with_circle(true), "add --anywhere");
    refused(Rules::new(Kind::LastCoin).with_anywhere(true).with_grow(Some(Grow::DoubleMax)), "--grow");
    refused(Rules::new(Kind::OneEnd).with_score(Score::Remaining), "one row");
    refused(Rules::new(Kind::EitherEnd).with_score(Score::Remaining).with_circle(true), "--circle");
    assert_refused(Game::last_coin(3).against_greedy(Extras::default()), ErrorKind::Rules, "no values");
    let misere_kayles =
        Game::with_counts(Rules::new(Kind::LastCoin).with_anywhere(true).with_misere(true), [5]);
    assert_refused(misere_kayles.unwrap().grundy(), ErrorKind::Rules, "do not decide");
}

#[test]
fn illegal_moves_name_the_turn_and_the_legal_ones() {
    let mut game = Game::either_end([3, 2, 10]);
    assert_eq!(game.parse_line("L, R2").unwrap_err().place(), Some(Place::Turn(2)));
    assert_refused(game.parse_line("L R2"), ErrorKind::Move, "the legal moves are L, R");
    assert_refused(game.parse_line("L L R L"), ErrorKind::Move, "the game is over");
    assert_refused(game.parse_line("1"), ErrorKind::Move, "where to take from");
    for wild in [
        Move::new(usize::MAX, Side::Left, 1),
        Move::new(0, Side::At(usize::MAX), u64::MAX),
        Move::new(0, Side::Left, 0),
    ] {
        assert_refused(game.play(wild), ErrorKind::Move, "not a legal move");
    }
    assert_eq!(game.row(0), [3, 2, 10]);
}

#[test]
fn work_past_a_limit() {
    let limit = ErrorKind::Limit;
    let huge = |rules: Rules| Game::with_counts(rules, [10u64.pow(18)]).unwrap();
    assert_refused(huge(rules(Kind::LastCoin, "squares")).solve(), limit, "100,000,000");
    assert_refused(
        huge(Rules::new(Kind::LastCoin)).solve_with(Extras::default().with_playout(true)),
        limit,
        "10,000,000",
    );
    assert_refused(
        huge(rules(Kind::LastCoin, "any")).solve_with(Extras::default().with_moves(true)),
        limit,
        "2,000,000",
    );
    assert_refused(huge(Rules::new(Kind::LastCoin)).table(Measure::Total), limit, "2,000");
    assert_refused(huge(Rules::new(Kind::LastCoin).with_grow(Some(Grow::DoubleMax))).solve(), limit, "8,000");
    assert_refused(huge(rules(Kind::LastCoin, "3").with_anywhere(true)).solve(), limit, "200,000");
    assert_refused(
        huge(Rules::new(Kind::LastCoin).with_anywhere(true).with_misere(true)).solve(),
        limit,
        "misère",
    );
    assert_refused(huge(rules(Kind::LastCoin, "primes")).solve(), limit, "primes");
    assert_refused(Game::with_counts(rules(Kind::LastCoin, "divisors"), [u64::MAX, 2]), limit, "divisors");
    let solved = |rules, rows: Vec<Vec<i64>>| Game::with_rows(rules, rows).unwrap().solve();
    assert_refused(solved(rules(Kind::EitherEnd, "any"), vec![vec![1; 7001]]), limit, "7,000");
    assert_refused(solved(Rules::new(Kind::OneEnd), vec![vec![1; 50]; 50]), limit, "positions");
    assert_refused(
        solved(Rules::new(Kind::EitherEnd).with_circle(true), vec![(0..200_000).collect()]),
        limit,
        "steps",
    );
}

/// Left to run, the search would meet the limit on work first.
#[test]
fn a_search_that_cannot_fit_is_refused_for_its_size() {
    let growing = Rules::new(Kind::LastCoin).with_grow(Some(Grow::DoubleMax));
    assert_refused(Game::with_counts(growing, [1000; 4]).unwrap().solve(), ErrorKind::Limit, "positions");
    assert_refused(
        Game::either_end(vec![1; 50_001]).against_greedy(Extras::default()),
        ErrorKind::Limit,
        "50,000",
    );
}

#[cfg(feature = "read")]
#[test]
fn an_error_names_the_setting_at_fault_and_the_other_readings() {
    use coinrow::{Request, Setting};

    let mut request = Request::new(Kind::OneEnd);
    assert_eq!(request.set("take", "0").unwrap_err().setting(), Some(Setting::Take));
    request.coins = "a,b\n1,4\n2,5".into();
    let error = request.read().unwrap_err();
    assert_eq!(error.setting(), None);
    assert_eq!(error.other_readings(), [(Setting::Column, "a".into()), (Setting::Column, "b".into())]);
}
