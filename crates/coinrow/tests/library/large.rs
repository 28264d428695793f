//! Sizes that the brute force cannot reach, against the textbook recurrences.

use coinrow::{Extras, Game, Grow, Kind, Period, Rules, TakeSet};
use proptest::prelude::*;

use crate::cases::{coin_kinds, for_all};

fn textbook_margin(coins: &[i64]) -> i128 {
    let mut margins = vec![0; coins.len() + 1];
    for len in 1..=coins.len() {
        for x in 0..=coins.len() - len {
            margins[x] =
                (i128::from(coins[x]) - margins[x + 1]).max(i128::from(coins[x + len - 1]) - margins[x]);
        }
    }
    margins[0]
}

fn grundy_values(takes: &[u64], len: usize) -> Vec<u64> {
    let mut values = Vec::new();
    for count in 0..len {
        let reached: Vec<u64> = takes
            .iter()
            .filter_map(|&take| count.checked_sub(take as usize))
            .map(|left| values[left])
            .collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

fn wins(takes: &[u64], misere: bool, len: usize) -> Vec<bool> {
    let mut wins: Vec<bool> = Vec::new();
    for count in 0..len {
        let replies: Vec<bool> = takes
            .iter()
            .filter_map(|&take| count.checked_sub(take as usize))
            .map(|left| wins[left])
            .collect();
        wins.push(if replies.is_empty() { misere } else { replies.contains(&false) });
    }
    wins
}

fn take_sets() -> impl Strategy<Value = Vec<u64>> {
    let ranges = prop::collection::vec((1..25u64, prop::sample::select(vec![0, 0, 0, 1, 3, 70])), 1..4);
    ranges.prop_map(|ranges| ranges.into_iter().flat_map(|(low, more)| low..=low + more).collect())
}

#[test]
fn long_rows_equal_the_textbook_table() {
    let near_overflow = (0..6u32).prop_map(|shift| (i64::MIN >> shift..i64::MAX >> shift).boxed());
    let rows =
        prop_oneof![coin_kinds(), near_overflow].prop_flat_map(|coin| prop::collection::vec(coin, 150..900));
    for_all(200, (rows, 0..=4usize), |(mut coins, quarters_sorted)| {
        let sorted = coins.len() * quarters_sorted / 4;
        coins[..sorted].sort_unstable();
        let mut game = Game::either_end(coins.clone());
        let solution = game.solve_with(Extras::default().with_playout(true)).unwrap();
        assert_eq!(solution.margin(), Some(textbook_margin(&coins)));
        assert!(game.review(solution.playout().unwrap()).unwrap().mistakes.is_empty());
        let line = game.parse_line(&"L,R,R,".repeat(20)).unwrap();
        let rest = textbook_margin(&coins[20..coins.len() - 40]);
        let mut later = game.clone();
        line.iter().for_each(|&played| later.play(played).unwrap());
        let (first, second) = later.totals().unwrap();
        assert_eq!(game.review(&line).unwrap().result.margin(), Some(first - second + rest));
        solution.playout().unwrap().iter().for_each(|&played| game.play(played).unwrap());
        assert_eq!(game.totals(), solution.totals());
    });
}

#[test]
fn counts_past_the_period_equal_the_plain_table() {
    for_all(
        150,
        (take_sets(), any::<bool>(), 3000..6000usize, 0..6000usize),
        |(takes, misere, count, other)| {
            let rules = Rules::new(Kind::LastCoin).with_take(TakeSet::of(takes.clone()).unwrap());
            let first_wins = |rules: Rules, counts: &[u64]| {
                Game::with_counts(rules, counts).unwrap().solve().unwrap().first_will_win()
            };
            assert_eq!(
                first_wins(rules.clone().with_misere(misere), &[count as u64]),
                wins(&takes, misere, count + 1)[count]
            );
            assert_eq!(rules.take().wins_up_to(count as u64).unwrap(), wins(&takes, false, count + 1));
            let values = grundy_values(&takes, 6000);
            assert_eq!(first_wins(rules, &[count as u64, other as u64]), values[count] != values[other]);
        },
    );
}

#[test]
fn periods_are_the_smallest_that_hold() {
    const LEN: usize = 12_000;
    fn smallest<T: PartialEq>(entries: &[T]) -> (u64, u128) {
        let period =
            (1..).find(|&period| (LEN / 2..LEN - period).all(|n| entries[n] == entries[n + period])).unwrap();
        let last_odd_one = (0..LEN - period).rfind(|&n| entries[n] != entries[n + period]);
        (last_odd_one.map_or(0, |n| n as u64 + 1), period as u128)
    }
    for_all(120, (take_sets(), any::<bool>()), |(takes, misere)| {
        let found = Period::of(&TakeSet::of(takes.clone()).unwrap(), misere);
        let (outcomes, wins) = (found.outcomes.unwrap(), wins(&takes, misere, LEN));
        assert_eq!((outcomes.preperiod, outcomes.period), smallest(&wins));
        let losing = (0..outcomes.preperiod + outcomes.period as u64).filter(|&count| !wins[count as usize]);
        assert_eq!(outcomes.listed, Some(losing.collect()));
        assert_eq!(found.grundy.is_none(), misere);
        if let Some(grundy) =
            found.grundy.filter(|grundy| grundy.preperiod + (grundy.period as u64) < LEN as u64 / 4)
        {
            let values = grundy_values(&takes, LEN);
            assert_eq!((grundy.preperiod, grundy.period), smallest(&values));
            assert_eq!(grundy.listed.unwrap(), values[..grundy.preperiod as usize + grundy.period as usize]);
        }
    });
}

#[test]
fn the_largest_counts_are_solved() {
    let best_take = |take: &str, grow, counts: &[u64]| {
        let rules = Rules::new(Kind::LastCoin).with_take(take.parse().unwrap()).with_grow(grow);
        let solution = Game::with_counts(rules, counts).unwrap().solve().unwrap();
        solution.first_will_win().then(|| solution.best_move().unwrap().take)
    };
    assert_eq!(best_take("1,2", None, &[u64::MAX]), None);
    assert_eq!(best_take("1,2", None, &[u64::MAX - 1]), Some(2));
    assert_eq!(best_take("any", None, &[u64::MAX]), Some(u64::MAX));
    assert_eq!(best_take("any", None, &[u64::MAX, 5]), Some(u64::MAX - 5));
    assert_eq!(best_take("1..1000000000", None, &[3_000_000_002]), Some(1_000_000_000));
    assert_eq!(best_take("18446744073709551615", None, &[u64::MAX]), Some(u64::MAX));
    let largest_fibonacci = 12_200_160_415_121_876_738;
    assert_eq!(best_take("1..1000", Some(Grow::DoubleLast), &[largest_fibonacci]), None);
    assert_eq!(best_take("1..1000", Some(Grow::DoubleLast), &[largest_fibonacci + 987]), Some(987));
}

#[test]
fn a_search_over_many_rows_equals_their_fusion() {
    let rows: Vec<Vec<i64>> = (0..9).map(|row| vec![row * 5 % 7 - 3, row * 3 % 5]).collect();
    let limited = Rules::new(Kind::OneEnd).with_take("1".parse().unwrap());
    let fused = Game::with_rows(limited, rows.clone()).unwrap().solve().unwrap();
    let doubled: Vec<Vec<i64>> =
        rows.iter().map(|row| row.iter().flat_map(|&coin| [coin, 0]).collect()).collect();
    let in_pairs = Rules::new(Kind::OneEnd).with_take("2".parse().unwrap());
    let searched = Game::with_rows(in_pairs, doubled).unwrap().solve().unwrap();
    assert_eq!((searched.method(), searched.totals()), ("search", fused.totals()));
}

#[test]
fn a_deep_search_needs_no_deep_stack() {
    let rules = Rules::new(Kind::OneEnd);
    let coins: Vec<i64> = (0..200_000).map(|index| index * 7919 % 1000).collect();
    let searched = Game::with_rows(rules, [coins.clone(), Vec::new()]).unwrap().solve().unwrap();
    assert_eq!(
        (searched.method(), searched.totals()),
        ("search", Game::one_end(coins).solve().unwrap().totals())
    );
}

/// Each mistake of a review, against solving every position of the line afresh.
fn assert_reviewed_like_solved(start: &Game, line: &[coinrow::Move]) {
    let (mut game, mut expected) = (start.clone(), Vec::new());
    for (turn, &played) in (1..).zip(line) {
        let before = game.solve().unwrap();
        game.play(played).unwrap();
        let after = game.solve().unwrap();
        if (before.margin(), before.outcome()) != (after.margin(), after.outcome()) {
            let cost = before.margin().zip(after.margin()).map(|(before, after)| (before - after).abs());
            expected.push((turn, before.best_move().unwrap(), cost));
        }
    }
    let mistakes = start.review(line).unwrap().mistakes;
    assert_eq!(Vec::from_iter(mistakes.iter().map(|each| (each.turn, each.better, each.cost))), expected);
}

#[test]
fn a_long_line_is_reviewed_as_each_position_is_solved() {
    let rows = coin_kinds().prop_flat_map(|coin| prop::collection::vec(coin, 1..120));
    let choices = prop::collection::vec(0..1000usize, 0..140);
    for_all(
        400,
        (rows, choices, 0..=4usize, any::<bool>()),
        |(mut coins, choices, quarters_sorted, circle)| {
            let sorted = coins.len() * quarters_sorted / 4;
            coins[..sorted].sort_unstable();
            let game = Game::with_rows(Rules::new(Kind::EitherEnd).with_circle(circle), [coins]).unwrap();
            assert_reviewed_like_solved(&game, &crate::cases::line_from(&game, &choices));
        },
    );
}

#[test]
fn lines_through_many_rows_are_those_found_move_by_move() {
    let takes = prop::sample::select(vec!["any", "1..3", "2..9", "1,3,4", "powers:2", "divisors"]);
    let counts = prop::collection::vec(0..14u64, 1..20);
    for_all(400, (takes, counts, 0..3), |(take, counts, variant)| {
        let rules = Rules::new(Kind::LastCoin).with_take(take.parse().unwrap());
        let rules = rules
            .with_misere(variant == 1 && take != "divisors")
            .with_anywhere(variant == 2 && take != "divisors");
        let start = Game::with_counts(rules, counts).unwrap();
        let move_by_move = |pick: &dyn Fn(&Game) -> Option<coinrow::Move>| {
            let mut game = start.clone();
            Vec::from_iter(std::iter::from_fn(|| pick(&game).inspect(|&played| game.play(played).unwrap())))
        };
        let first_of_the_best = |game: &Game| {
            let solution = game.solve_with(Extras::default().with_moves(true)).unwrap();
            solution
                .moves()
                .unwrap()
                .iter()
                .find(|each| each.outcome == solution.outcome())
                .map(|each| each.played)
        };
        let solution = start.solve_with(Extras::default().with_playout(true)).unwrap();
        assert_eq!(solution.playout().unwrap(), move_by_move(&first_of_the_best));
        let greedy = start.greedy_line().unwrap();
        assert_eq!(greedy, move_by_move(&|game| game.greedy_move().unwrap()));
        assert_reviewed_like_solved(&start, &greedy);
    });
}

/// Quadratic work would pass the limit on steps.
#[test]
fn long_lines_stay_within_the_limit_on_work() {
    let rising = Game::either_end(Vec::from_iter((0..400_000).map(|index| index * 4 + index * 7919 % 5)));
    assert_eq!(rising.review(&rising.greedy_line().unwrap()).unwrap().line.len(), 400_000);
    let rules = Rules::new(Kind::LastCoin).with_take("any".parse().unwrap());
    let nim = Game::with_counts(rules, Vec::from_iter((0..60_000).map(|row| 1 + row * 7919 % 13))).unwrap();
    let solution = nim.solve_with(Extras::default().with_playout(true)).unwrap();
    assert!(nim.review(solution.playout().unwrap()).unwrap().mistakes.is_empty());
    assert_eq!(nim.review(&nim.greedy_line().unwrap()).unwrap().line.len(), 60_000);
}

#[test]
fn tables_are_exact_where_their_entries_change_width() {
    let sizes = prop::sample::select(vec![26, 27, 28, 29, 58, 59, 60, 61]);
    let rows = sizes.prop_flat_map(|bits| {
        prop::collection::vec(prop_oneof![Just(1i64 << bits), -(1i64 << bits)..1 << bits], 1..14)
    });
    let takes = prop::sample::select(vec!["1,2", "1..10", "1,3"]);
    for_all(600, (rows, takes, 0..3, any::<bool>()), |(coins, take, variant, scores_rest)| {
        let rules = Rules::new(if variant == 0 { Kind::EitherEnd } else { Kind::OneEnd })
            .with_take(take.parse().unwrap())
            .with_grow((variant == 1 && take != "1,3").then_some(Grow::DoubleMax))
            .with_score(if scores_rest { coinrow::Score::Remaining } else { coinrow::Score::Taken });
        let game = Game::with_rows(rules, [coins]).unwrap();
        let table = game.table(coinrow::Measure::Margin).unwrap();
        assert_eq!(
            game.solve().unwrap().margin().map(coinrow::Entry::Score),
            table.entry(table.whole().unwrap())
        );
    });
}
