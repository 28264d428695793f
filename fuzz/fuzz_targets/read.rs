//! Any bytes, under any options, give games or one tidy error, the same in both lanes. The first byte
//! picks the options.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&options, text)) = data.split_first() {
        coinrow::read::audit::assert_sound(options, text);
    }
});
