//! Arguments and printing, a file for each command.

pub mod check;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod judge;
pub mod period;
pub mod play;
pub mod problems;
pub mod review;
mod settings;
pub mod solve;

/// The values that a move takes, if it takes any and they are few enough to list.
fn few_values(game: &coinrow::Game, played: coinrow::Move) -> Option<Vec<String>> {
    let coins = game.coins_taken(played);
    (1..5).contains(&coins.len()).then(|| coins.iter().map(|&coin| game.amount(coin).to_string()).collect())
}

/// A move with the values that it takes: `L(3)`.
pub fn annotated(game: &coinrow::Game, played: coinrow::Move) -> String {
    match few_values(game, played) {
        Some(values) => format!("{}({})", game.notation(played), values.join("+")),
        None => game.notation(played),
    }
}

/// Each move of a legal line, annotated.
pub fn annotated_line(game: &coinrow::Game, line: &[coinrow::Move]) -> impl Iterator<Item = String> {
    let mut game = game.clone();
    line.iter().map_while(move |&played| {
        let text = annotated(&game, played);
        game.play(played).ok().map(|()| text)
    })
}
