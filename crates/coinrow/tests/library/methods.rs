//! Every method equals the brute force.

use std::cell::RefCell;
use std::collections::BTreeSet;

use coinrow::{Extras, Kind, Outcome, Player};

use crate::brute::{Brute, Spec};
use crate::cases::{for_all, line_from, specs_with_choices};

const METHODS: [&str; 12] = [
    "circle-fusion",
    "fibonacci",
    "formula",
    "fusion",
    "growing-table",
    "grundy",
    "interval-table",
    "pooled-fusion",
    "search",
    "sieve",
    "splits",
    "suffix-table",
];

fn outcome(margin: i128) -> Outcome {
    [Outcome::Loss, Outcome::Draw, Outcome::Win][(margin.signum() + 1) as usize]
}

/// Checks the position after some random moves, and returns the method that solved it.
pub fn equals_the_brute_force(spec: &Spec, choices: &[usize]) -> &'static str {
    let (mut brute, mut state) = Brute::new(spec);
    let mut game = spec.game();
    let mut totals = [0, 0];
    let line = line_from(&game, choices);
    for (turn, &played) in line.iter().enumerate() {
        let (_, gain, next) = brute.moves(&state).into_iter().find(|each| each.0 == played).unwrap();
        assert_eq!(game.parse_line(&game.notation(played)).unwrap(), [played]);
        game.play(played).unwrap();
        totals[turn % 2] += gain;
        state = next;
    }
    let (mover, other) = (line.len() % 2, 1 - line.len() % 2);
    let lead = totals[0] - totals[1];
    let for_first = |value: i128| lead + if mover == 0 { value } else { -value };
    let valued = spec.kind != Kind::LastCoin;

    let solution = game.solve_with(Extras::default().with_moves(true).with_playout(true)).unwrap();
    assert_eq!(solution.to_move(), [Player::First, Player::Second][mover]);
    assert_eq!(solution.outcome(), outcome(for_first(brute.value(&state))));
    assert_eq!(solution.best_move(), brute.best(&state).map(|best| best.0));
    let (mine, theirs) = brute.totals(&state);
    totals[mover] += mine;
    totals[other] += theirs;
    assert_eq!(solution.totals(), valued.then_some((totals[0], totals[1])));

    let score = |(played, gain, next)| {
        let margin = for_first(gain - brute.value(&next));
        (played, outcome(margin), valued.then_some(margin))
    };
    let expected: Vec<_> = Brute::new(spec).0.moves(&state).into_iter().map(score).collect();
    let scored: Vec<_> =
        solution.moves().unwrap().iter().map(|each| (each.played, each.outcome, each.margin)).collect();
    assert_eq!(scored, expected);

    let opening_only = game.solve_with(Extras::default().with_moves(true)).unwrap();
    assert_eq!((opening_only.totals(), opening_only.moves()), (solution.totals(), solution.moves()));

    let playout = solution.playout().unwrap();
    assert_eq!(playout.first().copied(), solution.best_move());
    for &played in playout {
        let (_, gain, next) =
            brute.moves(&state).into_iter().find(|each| each.0 == played).expect("a legal move");
        assert_eq!(gain - brute.value(&next), brute.value(&state), "{played:?} is not optimal");
        if !spec.take.1.contains(&1) {
            assert_eq!(played, brute.best(&state).unwrap().0);
        }
        game.play(played).unwrap();
        state = next;
    }
    assert!(game.is_over() && brute.moves(&state).is_empty());
    assert_eq!(game.totals(), solution.totals());
    solution.method()
}

#[test]
fn every_combination_of_options_equals_the_brute_force() {
    let chosen = RefCell::new(BTreeSet::new());
    for_all(9000, specs_with_choices(2), |(spec, choices)| {
        equals_the_brute_force(&spec, &choices);
        chosen.borrow_mut().insert(equals_the_brute_force(&spec, &[]));
    });
    assert_eq!(chosen.into_inner(), BTreeSet::from(METHODS), "each method must be chosen, and listed here");
}
