//! Hands plain stretches of a row to the fast lane. A block that holds anything else is left to the
//! tokenizer, so errors and their places never depend on threads or instructions.

use super::tokens::Tokens;
use crate::message::Result;
use crate::stream::{BLOCK, Buffers, Coins, Distance, Lane};

impl Tokens<'_> {
    /// Appends plain blocks to the row for as long as they last. The last token read must be a
    /// number of that row.
    pub fn skim(&mut self, lane: Lane, row: &mut Coins) -> Result<()> {
        let mut buffers = Buffers::default();
        loop {
            let offset = self.source.offset();
            let text = self.source.fill(BLOCK)?;
            let text = &text[..text.len().min(BLOCK)];
            let Some(distance) = lane.run_in_text(text, row, &mut buffers)? else {
                self.skim_from = offset + text.len() as u64;
                return Ok(());
            };
            self.source.consume(distance.bytes as usize);
            self.travel(distance);

            if let Some(file) = self.source.big_file() {
                let (start, progress) = (self.source.offset(), self.source.progress);
                let report =
                    |distance: Distance| progress.iter().for_each(|report| report(start + distance.bytes));
                let distance = lane.run_in_file(file, start, row, &mut self.tried_backwards, &report)?;
                self.source.skip(distance.bytes);
                self.travel(distance);
            }
        }
    }

    fn travel(&mut self, distance: Distance) {
        self.skimmed += distance.bytes;
        self.line += distance.line_breaks;
        self.column = distance.columns + if distance.line_breaks == 0 { self.column } else { 1 };
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Seek, Write};

    use super::super::{Games, Reader, State};
    use crate::game::{Kind, Rules};

    fn skimmed_bytes(mut games: Games) -> u64 {
        games.next().unwrap().unwrap();
        let State::Document(document) = games.state else { panic!("not read as free text") };
        document.tokens.skimmed
    }

    #[test]
    fn all_but_the_ends_of_a_plain_row_take_the_fast_lane() {
        let coins: Vec<_> = (0..400_000i64).map(|index| (index * 7919 % 100_003 - 500).to_string()).collect();
        for (open, between, close) in
            [("", " ", "\n"), ("[", ", ", "]"), ("", ",", ""), ("value\r\n", "\r\n", "")]
        {
            let text = format!("{open}{}{close}", coins.join(between));
            for kind in [Kind::OneEnd, Kind::EitherEnd] {
                let mut file = tempfile::tempfile().unwrap();
                file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
                let reader = Reader::new(Rules::new(kind)).with_streaming(true);
                for games in [reader.text(&text), reader.file(file)] {
                    let slow = text.len() as u64 - skimmed_bytes(games);
                    assert!(slow < 1000, "{slow} bytes of {kind} between {between:?} took the slow lane");
                }
            }
        }
    }
}
