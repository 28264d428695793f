//! Play against a greedy second equals the brute force.

use coinrow::{Extras, Game, Kind, Level, Rules};
use proptest::prelude::Strategy;

use crate::brute::{Brute, Spec};
use crate::cases::{for_all, line_from, specs_with_choices};

#[test]
fn every_valued_game_equals_the_brute_force() {
    let is_small = |spec: &Spec| spec.rows.iter().map(Vec::len).sum::<usize>() <= 11;
    let games = specs_with_choices(2)
        .prop_filter("values", move |(spec, _)| spec.kind != Kind::LastCoin && is_small(spec));
    for_all(2500, games, |(spec, choices)| {
        let ((brute, mut state), mut game) = (Brute::new(&spec), spec.game());
        let mut first_moves = true;
        for played in line_from(&game, &choices) {
            state = brute.moves(&state).into_iter().find(|each| each.0 == played).unwrap().2;
            game.play(played).unwrap();
            first_moves = !first_moves;
        }
        let solution = game.against_greedy(Extras::default().with_moves(true).with_playout(true)).unwrap();
        let lead = game.totals().map(|(first, second)| first - second).unwrap();
        assert_eq!(solution.margin(), Some(lead + brute.against_greedy(&state, first_moves)));

        let sign = if first_moves { 1 } else { -1 };
        let score = |(played, gain, next)| {
            (played, Some(lead + sign * gain + brute.against_greedy(&next, !first_moves)))
        };
        let scored: Vec<_> =
            solution.moves().unwrap().iter().map(|each| (each.played, each.margin)).collect();
        assert_eq!(scored, brute.moves(&state).into_iter().map(score).collect::<Vec<_>>());

        assert_eq!(solution.best_move(), solution.playout().unwrap().first().copied());
        for &played in solution.playout().unwrap() {
            let best = brute
                .moves(&state)
                .into_iter()
                .min_by_key(|(_, gain, next)| -gain - brute.against_greedy(next, false));
            let (expected, _, next) = if first_moves { best } else { brute.greedy(&state) }.unwrap();
            assert_eq!(played, expected);
            assert!(first_moves || game.opponent_move(Level::Greedy, 0).unwrap() == Some(played));
            game.play(played).unwrap();
            (state, first_moves) = (next, !first_moves);
        }
        assert!(game.is_over() && game.totals() == solution.totals());
    });
}

#[test]
fn a_long_row_needs_no_deep_stack() {
    // Greedy always takes two, so first does too.
    let solution = Game::one_end(vec![1; 400_002]).against_greedy(Extras::default()).unwrap();
    assert_eq!(solution.totals(), Some((200_002, 200_000)));
}

#[test]
fn a_long_row_from_either_end_equals_the_table_of_positions() {
    // A second row, though empty, sends the game to the memo.
    let coins = |len: i64| Vec::from_iter((0..len).map(|index| index * index * 7919 % 1009 - 300));
    let whole = Extras::default().with_playout(true);
    let by_memo = Game::with_rows(Rules::new(Kind::EitherEnd), [coins(301), Vec::new()])
        .unwrap()
        .against_greedy(whole)
        .unwrap();
    let rolled = Game::either_end(coins(301)).against_greedy(whole).unwrap();
    assert_eq!((rolled.totals(), rolled.playout()), (by_memo.totals(), by_memo.playout()));

    let mut game = Game::either_end(coins(5_000));
    let solution = game.against_greedy(whole).unwrap();
    solution.playout().unwrap().iter().for_each(|&played| game.play(played).unwrap());
    assert!(game.is_over() && game.totals() == solution.totals());
}
