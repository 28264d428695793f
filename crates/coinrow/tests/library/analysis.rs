//! Reviews, tables and the opponent agree with solving.

use coinrow::{
    Cell, Deal, Entry, Extras, Game, Kind, Level, Measure, Outcome, Player, Rules, ValuesLine, words,
};

use proptest::prelude::{Strategy, prop};

use crate::brute::{Brute, Spec};
use crate::cases::{coin_kinds, for_all, line_from, specs, specs_with_choices};

/// First's margin under perfect play; 1 or -1 in `last-coin`.
fn margin(game: &Game) -> i128 {
    let solution = game.solve().unwrap();
    solution.margin().unwrap_or(if solution.first_will_win() { 1 } else { -1 })
}

fn after(game: &Game, line: &[coinrow::Move]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&played| game.play(played).unwrap());
    game
}

#[test]
fn a_playout_reviews_clean() {
    for_all(800, specs(), |spec| {
        let game = spec.game();
        let solution = game.solve_with(Extras::default().with_playout(true)).unwrap();
        let review = game.review(solution.playout().unwrap()).unwrap();
        assert!(review.mistakes.is_empty() && review.finish.is_empty());
        assert_eq!(review.result.totals(), solution.totals());
    });
}

#[test]
fn the_costs_account_for_any_line() {
    for_all(1500, specs_with_choices(20), |(spec, choices)| {
        let game = spec.game();
        let line = line_from(&game, &choices);
        let review = game.review(&line).unwrap();
        let mut expected = margin(&game);
        for mistake in &review.mistakes {
            let before = after(&game, &line[..mistake.turn as usize - 1]);
            assert_eq!(
                (before.to_move(), before.solve().unwrap().best_move()),
                (mistake.player, Some(mistake.better))
            );
            let cost = mistake.cost.unwrap_or(2);
            assert!(cost > 0);
            expected += if mistake.player == Player::First { -cost } else { cost };
        }
        let end = after(&game, &line);
        assert_eq!(margin(&end), expected);
        assert_eq!(review.result.totals(), end.solve().unwrap().totals());
        assert_eq!(review.turning_point().is_some(), review.result.outcome() != review.perfect.outcome());
        assert!(words::review(&game, &review).starts_with("Played this way"));
    });
}

#[test]
fn a_line_reads_back_from_its_values() {
    for_all(1500, specs_with_choices(20), |(spec, choices)| {
        if spec.kind == Kind::LastCoin {
            return assert!(spec.game().line_of_values("1").is_err());
        }
        let game = spec.game();
        let written = |line: &[coinrow::Move]| {
            let values = |turn| {
                after(&game, &line[..turn])
                    .coins_taken(line[turn])
                    .iter()
                    .map(i64::to_string)
                    .collect::<Vec<_>>()
            };
            (0..line.len()).map(|turn| values(turn).join("+")).collect::<Vec<_>>().join(",")
        };
        let line = line_from(&game, &choices);
        let ValuesLine { moves: read, note, .. } = game.line_of_values(&written(&line)).unwrap();
        assert_eq!(after(&game, &read).totals(), after(&game, &line).totals());
        let costs = |line| {
            game.review(line).unwrap().mistakes.iter().map(|each| (each.turn, each.cost)).collect::<Vec<_>>()
        };
        assert!(note.is_some() || costs(&read) == costs(&line), "a choice that matters needs a note");
    });
}

#[test]
fn values_as_people_type_them() {
    let game = Game::one_end([2, 5, 1000, 8, 3]);
    let typed = [
        "2+5,1000,8+3",
        "(2 + 5), (1000), (8 + 3)",
        "2 and 5, 1_000, 8 and 3",
        "[[2,5],[1e3],[8,3]]",
        "[2¢+5¢，1000¢, and 8¢+3¢]",
    ];
    for text in typed {
        assert_eq!(game.line_of_values(text).unwrap().moves, game.parse_line("2 1 2").unwrap(), "{text}");
    }
    let game = Game::either_end([3, 2, 10, 4]);
    assert_eq!(game.line_of_values("4, 10 and 3").unwrap().moves, game.parse_line("R R L").unwrap());
}

#[test]
fn every_cell_equals_the_brute_force_on_its_stretch() {
    for_all(600, specs(), |mut spec| {
        if spec.rows.len() > 1 || spec.circle || spec.grow.is_some() && spec.kind == Kind::EitherEnd {
            assert!(spec.game().table(Measure::Total).unwrap_err().to_string().contains("solve --moves"));
        }
        spec = Spec { rows: vec![spec.rows[0].clone()], grow: None, circle: false, anywhere: false, ..spec };
        let (row, n) = (&spec.rows[0], spec.rows[0].len());
        let cells: Vec<_> = match spec.kind {
            Kind::EitherEnd => {
                (0..n).flat_map(|x| (x..n).map(move |y| (Cell::Stretch(x, y), &row[x..=y]))).collect()
            }
            _ => (0..=n).map(|left| (Cell::Left(left), &row[n - left..])).collect(),
        };
        let (totals, margins) =
            (spec.game().table(Measure::Total).unwrap(), spec.game().table(Measure::Margin));
        let (mut brute, mut state) = Brute::new(&spec);
        for (cell, stretch) in cells {
            state.rows = vec![stretch.to_vec()];
            let solved = Spec { rows: state.rows.clone(), ..spec.clone() }.game().solve().unwrap();
            if let Ok(margins) = &margins {
                assert_eq!(totals.entry(cell), Some(Entry::Score(brute.totals(&state).0)));
                assert_eq!(totals.entry(cell), solved.totals().map(|totals| Entry::Score(totals.0)));
                assert_eq!(margins.entry(cell), solved.margin().map(Entry::Score));
            } else {
                assert_eq!(totals.entry(cell), Some(Entry::Wins(brute.value(&state) > 0)));
                assert_eq!(totals.entry(cell), Some(Entry::Wins(solved.first_will_win())));
            }
            assert!(words::cell(&totals, cell).is_ok());
        }
    });
}

#[test]
fn every_cell_with_a_limit_equals_the_brute_force() {
    for_all(300, specs(), |spec| {
        if spec.grow.is_none() || spec.kind == Kind::EitherEnd {
            return;
        }
        let row = &spec.rows[0][..spec.rows[0].len().min(12)];
        let table = Spec { rows: vec![row.to_vec()], ..spec.clone() }.game().table(Measure::Total).unwrap();
        for (left, limit) in (0..=row.len()).flat_map(|left| (1..=left + 1).map(move |limit| (left, limit))) {
            let (take, rows) =
                ((String::new(), (1..=limit).collect()), vec![row[row.len() - left..].to_vec()]);
            let (mut brute, state) = Brute::new(&Spec { take, rows, ..spec.clone() });
            let expected = match spec.kind {
                Kind::LastCoin => Entry::Wins(brute.value(&state) > 0),
                _ => Entry::Score(brute.totals(&state).0),
            };
            assert_eq!(table.entry(Cell::Limited(left, limit)), Some(expected));
            assert!(words::cell(&table, Cell::Limited(left, limit)).is_ok());
        }
    });
}

#[test]
fn the_textbook_forms_work_out_to_the_true_totals() {
    for_all(300, coin_kinds().prop_flat_map(|coin| prop::collection::vec(coin, 2..9)), |row| {
        for game in [Game::one_end(row.clone()), Game::either_end(row.clone())] {
            let (table, (first, second)) =
                (game.table(Measure::Margin).unwrap(), game.solve().unwrap().totals().unwrap());
            let text = words::textbook(&table, table.whole().unwrap()).unwrap();
            assert!(text.contains(&format!(") = {first}\n")), "{text}");
            assert!(
                text.contains(&format!("2 * {first} > {} is {}", first + second, first > second)),
                "{text}"
            );
        }
    });
}

#[test]
fn grundy_values_are_least_excluded_and_their_xor_decides() {
    for_all(400, specs(), |spec| {
        if spec.kind != Kind::LastCoin || spec.grow.is_some() {
            return assert!(spec.game().grundy().is_err());
        }
        let spec = Spec { misere: false, ..spec };
        let (grundy, (mut brute, state)) = (spec.game().grundy().unwrap(), Brute::new(&spec));
        assert_eq!(grundy.xor != 0, brute.value(&state) > 0);
        // The other rules have other moves, and the xor above tests their values.
        let is_subtraction = !spec.anywhere && spec.take.0 != "divisors";
        for (count, &value) in grundy.values.iter().enumerate().filter(|_| is_subtraction) {
            let reached: Vec<_> = spec
                .take
                .1
                .iter()
                .filter_map(|&take| Some(grundy.values[count.checked_sub(take)?]))
                .collect();
            assert_eq!((0..).find(|least| !reached.contains(least)), Some(value));
        }
    });
}

#[test]
fn perfect_never_ends_below_the_value_and_makes_winning_hard() {
    for_all(500, specs_with_choices(40), |(spec, choices)| {
        let mut game = spec.game();
        let (engine, sign) = [(Player::First, 1), (Player::Second, -1)][choices.len() % 2];
        let value = sign * margin(&game);
        let winning_replies = |game: &Game| {
            game.legal_moves().filter(|&reply| sign * margin(&after(game, &[reply])) < 0).count()
        };
        let mut choices = choices.into_iter().chain(std::iter::repeat(0));
        while !game.is_over() {
            if game.to_move() != engine {
                game = after(&game, &line_from(&game, &[choices.next().unwrap()]));
                continue;
            }
            let (now, next) =
                (margin(&game), after(&game, &[game.opponent_move(Level::Perfect, 0).unwrap().unwrap()]));
            assert_eq!(margin(&next), now);
            if sign * now < 0 && game.legal_moves().count() < 6 {
                let optimal = game
                    .legal_moves()
                    .map(|legal| after(&game, &[legal]))
                    .filter(|other| margin(other) == now);
                assert_eq!(optimal.map(|other| winning_replies(&other)).min(), Some(winning_replies(&next)));
            }
            game = next;
        }
        assert!(sign * margin(&game) >= value);
    });
}

#[test]
fn weaker_levels_err_at_their_stated_rates() {
    let game = Game::either_end([3, 2, 10, 4]);
    let best = game.solve().unwrap().best_move();
    for (level, errors) in [(Level::Easy, 920..1080), (Level::Medium, 340..460), (Level::Perfect, 0..1)] {
        let counted = (0..2000).filter(|&seed| game.opponent_move(level, seed).unwrap() != best).count();
        assert!(errors.contains(&counted), "{level:?} erred {counted} times");
    }
}

#[test]
fn a_dealt_row_can_be_won_and_greedy_play_loses_it() {
    for kind in [Kind::LastCoin, Kind::OneEnd, Kind::EitherEnd] {
        for (user, seed) in [Player::First, Player::Second].into_iter().cycle().zip(0..20) {
            let Deal { game, is_puzzle, .. } = Deal::new(&Rules::new(kind), user, seed).unwrap();
            assert!(is_puzzle, "{kind} {user} {seed}");
            assert_eq!(game.solve().unwrap().outcome().winner(), Some(user));
            let greedy = game.review(&game.greedy_line().unwrap()).unwrap().result.outcome();
            assert!(kind == Kind::LastCoin || greedy.winner() == Some(user.other()));
        }
    }
    let nim = Rules::new(Kind::LastCoin).with_take("any".parse().unwrap());
    assert!(!Deal::new(&nim, Player::Second, 0).unwrap().is_puzzle);
}

#[test]
fn a_winning_line_is_refuted_at_the_second_players_first_slip() {
    let game = Game::either_end([0, 0, 7, 6, 5, 6, 1]);
    let review = game.review(&game.parse_line("L L L L R L L").unwrap()).unwrap();
    assert_eq!((review.perfect.outcome(), review.perfect.totals()), (Outcome::Loss, Some((12, 13))));
    assert_eq!(review.result.outcome(), Outcome::Win);
    let slip = review.turning_point().unwrap();
    assert_eq!(
        slip.turn,
        review.mistakes.iter().find(|mistake| mistake.player == Player::Second).unwrap().turn
    );
    assert_eq!(slip.continuation.as_ref().unwrap().result.outcome(), Outcome::Loss);
}

#[test]
fn a_line_of_values_notes_a_choice_that_matters() {
    let game = Game::either_end([1, 9, 2, 1]);
    let line = game.line_of_values("1").unwrap();
    assert_eq!(line.moves, game.parse_line("R").unwrap());
    assert!(line.note.unwrap().to_string().contains("the choice matters"));
}

#[test]
fn an_entry_reads_those_one_move_on() {
    let table = Game::either_end([3, 2, 10, 4]).table(Measure::Total).unwrap();
    assert_eq!(table.reads(Cell::Stretch(0, 2)), [Cell::Stretch(1, 2), Cell::Stretch(0, 1)]);
    assert_eq!(table.reads(Cell::Stretch(1, 1)), []);
}
