//! Long rows: streamed from a pipe or a file, on any number of threads, they give the answers
//! and errors of the same row in memory.

use std::fs::File;
use std::io::{Seek, Write};

use coinrow::read::{Layout, Reading};
use coinrow::{Error, ErrorKind, Extras, Game, Kind, Place, Rules};

use crate::reader;

/// Enough to pass the size from which a file is read in parallel.
const LEN: usize = 600_000;

fn row(shape: fn(i64, i64) -> i64) -> Vec<i64> {
    let random = |index: u64| {
        (index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 7 ^ index).wrapping_mul(0xbf58_476d_1ce4_e5b9) as i64
    };
    (0..LEN as u64).map(|index| shape(index as i64, random(index))).collect()
}

fn spelled(coins: &[i64], between: &str) -> String {
    coins.iter().map(i64::to_string).collect::<Vec<_>>().join(between)
}

fn file_of(text: &str) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
    file
}

/// From a pipe, and from a file on one thread and on three.
fn streamed(kind: Kind, layout: Layout, text: &str) -> [Result<Reading, Error>; 3] {
    let reader = |threads| reader(kind).with_layout(layout).with_streaming(true).with_threads(Some(threads));
    [reader(1).text(text).only(), reader(1).file(file_of(text)).only(), reader(3).file(file_of(text)).only()]
}

fn assert_streams_like(coins: &[i64], places: u8, layout: Layout, text: &str) {
    let extras = Extras::default().with_moves(true);
    for kind in [Kind::OneEnd, Kind::EitherEnd] {
        let game = Game::with_decimal_rows(Rules::new(kind), [coins.to_vec()], places).unwrap();
        let expected = game.solve_with(extras).unwrap();
        for reading in streamed(kind, layout, text) {
            let (reading, start) = (reading.unwrap(), &text[..30]);
            let solution = reading.solve_with(extras).unwrap();
            assert_eq!(solution.method(), "stream", "{kind} {start:?}");
            assert_eq!(reading.echo(), coinrow::words::position(&game), "{kind} {start:?}");
            assert_eq!(
                (solution.totals(), solution.best_move(), solution.moves()),
                (expected.totals(), expected.best_move(), expected.moves()),
                "{kind} {start:?}"
            );
        }
    }
}

#[test]
fn every_shape() {
    let shapes: [fn(i64, i64) -> i64; 6] = [
        |_, random| random >> 62 & 3,
        |_, random| random,
        |_, random| random >> 4,
        |_, random| if random < 0 { i64::MIN } else { i64::MAX },
        |index, _| index,
        |index, random| (index - 300_000).abs() * 4 + (random >> 62),
    ];
    for coins in shapes.map(row) {
        assert_streams_like(&coins, 0, Layout::Auto, &spelled(&coins, " "));
    }
}

#[test]
fn every_spelling() {
    let coins = row(|_, random| random >> 44);
    let wrapped = coins.chunks(10).map(|line| spelled(line, " ")).collect::<Vec<_>>().join("\n");
    let texts = [
        (Layout::Auto, spelled(&coins, ",")),
        (Layout::Auto, spelled(&coins, "\r\n") + "\r\n"),
        (Layout::Auto, format!("{{\"coins\": [{}]}}\n", spelled(&coins, ",\n "))),
        (Layout::Auto, format!("[{}]\nOutput: 13\n", spelled(&coins, ", "))),
        (Layout::Auto, format!("{LEN}\n{wrapped}\n")),
        (
            Layout::Auto,
            format!(
                "value\n{}\n# half\n{}",
                spelled(&coins[..LEN / 2], "\n"),
                spelled(&coins[LEN / 2..], "\n")
            ),
        ),
        (Layout::Plain, wrapped),
        (Layout::Counted, format!("{LEN} {} 0", spelled(&coins, " "))),
        (Layout::Lines, spelled(&coins, ";") + "\n"),
    ];
    texts.iter().for_each(|(layout, text)| assert_streams_like(&coins, 0, *layout, text));
    let kept = reader(Kind::EitherEnd).file(file_of(&texts[1].1)).only().unwrap().into_game().unwrap();
    assert!(kept.row(0) == coins);
}

#[test]
fn a_late_decimal_scales_what_was_streamed() {
    let coins = row(|_, random| random >> 44);
    let scaled: Vec<_> = coins.iter().map(|coin| coin * 100).chain([25, 700]).collect();
    assert_streams_like(&scaled, 2, Layout::Auto, &(spelled(&coins, " ") + " 0.25 7"));
}

#[test]
fn decimals_of_any_number_of_places() {
    let coins = row(|_, random| random >> 30);
    for (places, between) in [(1, " "), (2, ", "), (3, "\r\n"), (6, ","), (9, "\t")] {
        let game = Game::with_decimal_rows(Rules::new(Kind::OneEnd), [vec![]], places).unwrap();
        let written: Vec<_> = coins.iter().map(|&coin| game.amount(coin).to_string()).collect();
        assert_streams_like(&coins, places, Layout::Auto, &written.join(between));
    }
}

#[test]
fn errors_keep_their_place() {
    let coins = row(|_, random| random >> 44);
    for (between, at) in [(" ", 123_456), ("\r\n", 400_001), (",\n", LEN - 1), (", ", 70)] {
        let before = spelled(&coins[..at], between) + between;
        let place = Place::Text {
            line: before.matches('\n').count() as u64 + 1,
            column: before.rsplit('\n').next().unwrap().len() as u64 + 1,
        };
        let text = format!("{before}1O{between}{}", spelled(&coins[at..], between));
        for reading in
            [Kind::OneEnd, Kind::EitherEnd].into_iter().flat_map(|kind| streamed(kind, Layout::Auto, &text))
        {
            assert_eq!(reading.unwrap_err().place(), Some(place), "{between:?}");
        }
    }
    let unclear = [
        format!("{}\n1 2\n", spelled(&coins, "\n")),
        format!("{}\n{}", LEN + 1, spelled(&coins, " ")),
        spelled(&coins, ",") + ",,1",
    ];
    for text in unclear {
        assert!(streamed(Kind::OneEnd, Layout::Auto, &text).iter().all(Result::is_err), "{:?}", &text[..30]);
    }
}

#[test]
fn a_file_that_shrinks_is_an_error() {
    let text = spelled(&row(|_, random| random >> 44), " ");
    for kind in [Kind::OneEnd, Kind::EitherEnd] {
        let file = file_of(&text);
        let writer = file.try_clone().unwrap();
        let shrink = |_| writer.set_len(text.len() as u64 / 2).unwrap();
        let error = reader(kind).with_streaming(true).with_progress(&shrink).file(file).only().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Io, "{error}");
    }
}

#[test]
fn a_streamed_row_gives_no_game_to_solve() {
    let text = format!("{LEN}\n{}", spelled(&row(|index, _| index), " "));
    let reading = reader(Kind::EitherEnd).with_streaming(true).text(&text).only().unwrap();
    assert_eq!(reading.game().unwrap_err().kind(), ErrorKind::Limit);
    let best = reading.solve_with(Extras::default()).unwrap().best_move().unwrap();
    assert_eq!(reading.labels().taken(best), "the 599999 on the right");
}

#[test]
fn a_panic_in_the_progress_callback_ends_every_thread() {
    let text = spelled(&row(|_, random| random >> 44), " ");
    let (finished, watchdog) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        // Well past the first block, so that the other threads have started.
        let progress = |bytes| assert!(bytes < 1_000_000, "the callback's own fault");
        let reader = reader(Kind::EitherEnd).with_threads(Some(3)).with_progress(&progress);
        let read = std::panic::AssertUnwindSafe(|| reader.file(file_of(&text)).count());
        finished.send(std::panic::catch_unwind(read).is_err())
    });
    assert_eq!(watchdog.recv_timeout(std::time::Duration::from_secs(120)), Ok(true));
}
