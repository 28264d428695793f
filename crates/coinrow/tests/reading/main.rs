//! Reading coins: each ordinary form gives its row, and each unclear one its message.

mod big;
mod cases;
mod limits;
mod mixed;
mod round_trip;
mod sources;

use coinrow::read::{Games, Reader};
use coinrow::{Kind, Rules};

fn reader<'a>(kind: Kind) -> Reader<'a> {
    Reader::new(Rules::new(kind))
}

/// Each game as text: coins between spaces, rows between slashes. Then all that was said:
/// the notes, and any error, whose game is `error`.
fn outline(games: Games) -> (Vec<String>, String) {
    let (mut outlines, mut notes) = (Vec::new(), String::new());
    for reading in games {
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => return ([outlines, vec!["error".into()]].concat(), notes + &error.to_string()),
        };
        notes.extend(reading.noted().iter().map(|note| format!("{note}\n")));
        let game = reading.into_game().unwrap();
        let row = |(row, count): (usize, u64)| match game.totals() {
            Some(_) if count == 0 && game.counts().len() == 1 => "[]".into(),
            Some(_) => {
                game.row(row).iter().map(|&coin| game.amount(coin).to_string()).collect::<Vec<_>>().join(" ")
            }
            None => count.to_string(),
        };
        outlines.push(game.counts().enumerate().map(row).collect::<Vec<_>>().join(" / "));
    }
    (outlines, notes)
}
