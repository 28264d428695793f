//! Taking from anywhere, on rows too long for the brute force.

use std::collections::HashSet;

use coinrow::{Game, Kind, Move, Period, Rules, Side, TakeSet};
use proptest::prelude::prop;

use crate::cases::for_all;

fn game(take: &TakeSet, counts: impl Into<Vec<u64>>) -> Game {
    Game::with_counts(Rules::new(Kind::LastCoin).with_take(take.clone()).with_anywhere(true), counts).unwrap()
}

/// By the definition.
fn plain_values(take: &TakeSet, most: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for count in 0..=most {
        let rests = (0..count).filter(|&rest| take.contains((count - rest) as u64));
        let reached: HashSet<_> = rests
            .flat_map(|rest| (0..=rest).map(move |left| (left, rest - left)))
            .map(|(left, right)| values[left] ^ values[right])
            .collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

#[test]
fn the_published_periods_are_proved() {
    // OEIS A002186, A002187 (shifted by one) and A071074.
    for (take, preperiod, period) in [("1,2", 71, 12), ("2", 53, 34), ("1..4", 142, 24)] {
        let grundy = Period::of_anywhere(&take.parse().unwrap(), false).grundy.unwrap();
        assert_eq!((grundy.preperiod, grundy.period), (preperiod, period), "{take}");
    }
}

#[test]
fn values_periods_and_best_moves_equal_the_definition() {
    for_all(
        40,
        (prop::collection::btree_set(1..7u64, 1..4), 0..900usize, 0..900usize),
        |(takes, count, other)| {
            let take = TakeSet::of(takes.clone()).unwrap();
            let plain = plain_values(&take, 900);
            assert_eq!(game(&take, [900]).grundy().unwrap().values, plain);

            let game = game(&take, [count as u64, other as u64]);
            let wins = |&legal: &Move| {
                let mut after = game.clone();
                after.play(legal).unwrap();
                after.counts().fold(0, |xor, count| xor ^ plain[count as usize]) == 0
            };
            assert_eq!(
                game.solve().unwrap().best_move(),
                game.legal_moves().find(wins).or(game.legal_moves().next())
            );
        },
    );
    for take in ["1,2", "2", "1,3", "1..4", "1"] {
        let take = take.parse().unwrap();
        let (period, plain) = (Period::of_anywhere(&take, false), plain_values(&take, 900));
        let outcomes = period.outcomes.unwrap();
        let (start, step, losing) = (outcomes.preperiod, outcomes.period as u64, outcomes.listed.unwrap());
        for (count, value) in (0..).zip(plain) {
            let listed = if count < start { count } else { start + (count - start) % step };
            assert_eq!(losing.contains(&listed), value == 0, "{take}: {count}");
        }
    }
}

#[test]
fn a_proved_period_answers_any_count() {
    let dawson = "2".parse().unwrap();
    let plain = plain_values(&dawson, 200);
    for count in u64::MAX - 34..=u64::MAX {
        let mut game = game(&dawson, [count]);
        let solution = game.solve().unwrap();
        assert_eq!(solution.first_will_win(), plain[(136 + count % 34) as usize] != 0);
        game.play(solution.best_move().unwrap()).unwrap();
        assert_eq!(game.solve().unwrap().outcome(), solution.outcome());
    }
    let mut kayles = game(&"1,2".parse().unwrap(), [5]);
    assert!(
        kayles.play(Move::new(0, Side::At(4), 2)).is_err()
            && kayles.play(Move::new(0, Side::At(1), 5)).is_err()
    );
}

#[test]
fn a_row_too_short_for_any_take_is_over_at_once() {
    assert!(game(&TakeSet::of([u64::MAX]).unwrap(), [u64::MAX - 1]).is_over());
}

#[test]
fn takes_of_one_to_k_win_any_line_and_lose_any_circle() {
    let rules = Rules::new(Kind::LastCoin).with_take("1..3".parse().unwrap()).with_anywhere(true);
    let mut line = Game::with_counts(rules.clone(), [1_000_000_000]).unwrap();
    let opening = line.solve().unwrap();
    assert!(opening.first_will_win());
    line.play(opening.best_move().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(line.counts()), [499_999_999; 2]);

    let circle = Game::with_counts(rules.with_circle(true), [1_000_000_000]).unwrap();
    assert!(!circle.solve().unwrap().first_will_win());
}
