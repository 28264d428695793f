//! Reading coins: each ordinary form gives its row, and each unclear one its message.

mod big;
mod forms;
mod messages;
mod round_trip;

use coinrow::read::{Games, Layout, Reader};
use coinrow::{Error, Kind, Rules};

fn reader<'a>(kind: Kind) -> Reader<'a> {
    Reader::new(Rules::new(kind))
}

/// Each game as text: coins between spaces, rows between slashes. Then the notes, or the error.
fn outline(games: Games) -> (Vec<String>, Result<String, Error>) {
    let (mut outlines, mut notes) = (Vec::new(), String::new());
    for reading in games {
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => return (outlines, Err(error)),
        };
        notes.extend(reading.noted().iter().map(|note| format!("{note}\n")));
        let game = reading.into_game().unwrap();
        let row = |(row, count): (usize, u64)| match game.totals() {
            Some(_) => {
                game.row(row).iter().map(|&coin| game.amount(coin).to_string()).collect::<Vec<_>>().join(" ")
            }
            None => count.to_string(),
        };
        outlines.push(game.counts().enumerate().map(row).collect::<Vec<_>>().join(" / "));
    }
    (outlines, Ok(notes))
}

fn read_as(layout: Layout, text: impl AsRef<[u8]>) -> (Vec<String>, Result<String, Error>) {
    outline(reader(Kind::EitherEnd).with_layout(layout).pipe(text.as_ref()))
}

/// Reports every case that fails, not just the first.
fn assert_all<T: std::fmt::Debug>(
    cases: impl IntoIterator<Item = T>,
    check: impl Fn(&T) -> Result<(), String>,
) {
    let failures: Vec<_> = cases
        .into_iter()
        .filter_map(|case| {
            check(&case).err().map(|got| format!("{:.300}\n    gave {got}", format!("{case:?}")))
        })
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

fn expect(got: (Vec<String>, Result<String, Error>), games: &[&str]) -> Result<(), String> {
    if got.0 == games && got.1.is_ok() {
        Ok(())
    } else {
        Err(format!("{:?} {:?}", got.0, got.1.map_err(|error| error.to_string())))
    }
}
