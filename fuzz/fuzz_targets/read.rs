//! Any bytes, under any options, give games or one tidy error. The first byte picks the options.

#![no_main]

use coinrow::read::{Layout, Reader};
use coinrow::{Extras, Kind, Rules};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&options, text)) = data.split_first() else { return };
    let pick = |shift: u8| usize::from(options >> shift & 3);
    let kind = [Kind::EitherEnd, Kind::OneEnd, Kind::LastCoin, Kind::EitherEnd][pick(0)];
    let layout = [Layout::Auto, Layout::Plain, Layout::Counted, Layout::Lines][pick(2)];
    let column = [None, None, Some("2"), Some("value")][pick(4)].map(String::from);
    let reader = Reader::new(Rules::new(kind)).with_layout(layout).with_column(column).with_streaming(true);
    let readings: Vec<_> = match std::str::from_utf8(text) {
        Ok(text) if pick(6) == 3 => vec![reader.arguments(&[text.into()])],
        _ => reader.pipe(text).collect(),
    };
    assert!(!readings.is_empty());
    for reading in readings {
        let messages = match reading {
            Err(error) => vec![error.to_string()],
            Ok(reading) => {
                if !reading.game().is_ok_and(|game| game.counts().len() > 1) {
                    reading.solve_with(Extras::default()).unwrap();
                }
                reading.noted().iter().map(ToString::to_string).chain([reading.echo()]).collect()
            }
        };
        assert!(messages.iter().all(|message| !message.contains(char::is_control)), "{messages:?}");
    }
});
