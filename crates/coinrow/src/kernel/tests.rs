//! Every kernel that this processor can run equals its portable twin.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const LARGEST_FUSED: i64 = i64::MAX / 3;

fn coins(largest: i64) -> impl Strategy<Value = Vec<i64>> {
    let extremes = prop::sample::select(vec![-largest, 1 - largest, 0, largest - 1, largest]).boxed();
    let kinds = vec![(0..3i64).boxed(), (-1000..1000i64).boxed(), (-largest..=largest).boxed(), extremes];
    prop::sample::select(kinds).prop_flat_map(|coin| prop::collection::vec(coin, 0..400))
}

/// Mostly plain text in the given gaps, with numbers of every length and a rare fault.
#[cfg(feature = "read")]
fn text_and_gaps() -> impl Strategy<Value = (String, Gaps)> {
    let plain = |separator, blanks, line_breaks| Gaps {
        separator,
        spaces: blanks,
        tabs: blanks,
        line_breaks,
        ..Gaps::default()
    };
    let gaps = prop::sample::select(vec![
        (plain(None, true, false), vec![" ", "\t", "   "]),
        (Gaps { tabs: false, ..plain(None, true, false) }, vec![" ", "  "]),
        (Gaps { spaces: false, ..plain(None, true, false) }, vec!["\t"]),
        (plain(None, false, true), vec!["\n", "\r\n", "\r", "\n\n"]),
        (plain(None, true, true), vec![" ", " \r\n", "\n"]),
        (plain(Some(b','), true, true), vec![",", ", ", " ,\r\n"]),
        (Gaps { spaced: Spaced::Always, ..plain(Some(b','), true, true) }, vec![", ", ",\t", ",\n "]),
        (Gaps { spaced: Spaced::Never, ..plain(Some(b','), true, true) }, vec![",", " ,", ",\n "]),
        (Gaps { spaced: Spaced::ByLines, ..plain(Some(b';'), false, true) }, vec![";\n", ";\r\n"]),
        (plain(Some(b';'), true, false), vec![";", " ; "]),
    ]);
    let faults = [
        "007",
        "-",
        "--1",
        "1-2",
        "x",
        ",",
        "1 2",
        "1;2",
        "1,250",
        "1, 2",
        "1\t\t2",
        "1\n,2",
        "1.5",
        "1.",
        ".5",
        "-.5",
        "1..2",
        "1.2.3",
        "1.-2",
        "00.5",
        "0.0000001",
        "1.0000000",
        "9223372036854775807",
        "922337203685477580.8",
        ":",
        "/",
        "é",
        "9223372036854775808",
        "-9223372036854775808",
        "18446744073709551617",
        "100000000000000000000000001",
    ];
    let decimals = prop_oneof![Just((false, 0)), (any::<bool>(), 0..=FRACTION_DIGITS as u8)];
    (gaps, 0..64u32, decimals).prop_flat_map(move |((gaps, spellings), least_shift, (points, places))| {
        let gaps = Gaps { points, places, ..gaps };
        let least_shift = least_shift.max(4 * u32::from(places));
        let fraction = (0..10u64.pow(places.into()), 0..=if points { FRACTION_DIGITS } else { 0 }).prop_map(move |(digits, len)| {
            format!(".{digits:0width$}000000", width = places.into())[..=len].trim_end_matches('.').to_string()
        });
        let edge = largest_whole(10u64.pow(places.into())) as i64;
        let number = prop_oneof![
            400 => (any::<i64>(), least_shift..64, fraction).prop_map(|(value, shift, fraction)| format!("{}{fraction}", value >> shift)),
            4 => prop::sample::select(vec![edge, -edge, 99_999_999, -100_000_000]).prop_map(|value| value.to_string()),
            1 => prop::sample::select(faults.to_vec()).prop_map(String::from),
        ];
        let pieces = prop::collection::vec((prop::sample::select(spellings.clone()), number), 0..600);
        pieces.prop_map(move |pieces| {
            let text: String = pieces.iter().flat_map(|(gap, number)| [*gap, number]).collect();
            (format!("{text}{}1", spellings[0]), gaps)
        })
    })
}

/// Asked of the processor itself, so that a kernel cannot drop out of the tests below unseen.
#[cfg(target_arch = "x86_64")]
#[test]
fn each_instruction_set_that_the_processor_has_is_chosen_by_its_name() {
    use std::io::Write;

    let sets = [
        ("portable", true),
        ("avx2", is_x86_feature_detected!("avx2")),
        ("avx512", is_x86_feature_detected!("avx512vbmi2")),
    ];
    for (name, is_present) in sets {
        assert_eq!(Isa::named(name).name() == name, is_present, "{name}");
        if !is_present {
            // Not `eprintln!`, which the test harness hides.
            writeln!(
                std::io::stderr().lock(),
                "skipped: the {name} kernels, which this processor cannot run"
            )
            .unwrap();
        }
    }
}

#[cfg(target_arch = "aarch64")]
#[test]
fn arm_has_neon() {
    assert_eq!(Isa::available(), [Isa::Portable, Isa::Neon]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn stats_are_exact_but_for_a_small_bound(mut coins in prop_oneof![coins(i64::MAX), coins(1 << 31)], is_positive: bool) {
        coins.extend(coins.first().map(|coin| !coin));
        coins.retain(|&coin| coin >= 0 || !is_positive);
        let bounds = || coins.iter().copied().chain([0]);
        let expected = Stats { min: bounds().min().unwrap(), max: bounds().max().unwrap(), sum: crate::game::sum(&coins) };
        let loosest = expected.max.saturating_mul(2).min(i32::MAX.into()).max(expected.max);
        for isa in Isa::available() {
            let found = dispatch!(isa, stats(&coins));
            prop_assert!((expected.max..=loosest).contains(&found.max), "{:?}", isa);
            prop_assert_eq!(Stats { max: expected.max, ..found }, expected, "{:?}", isa);
        }
    }

    #[test]
    fn xors_are_made_and_found(left in prop::collection::vec(0..600u16, 0..700), wanted in 0..600u16) {
        let right: Vec<_> = left.iter().rev().skip(1).copied().collect();
        let expected: Vec<_> = (0..right.len()).map(|index| left[index] ^ right[index]).collect();
        let first = expected.iter().position(|&xor| xor == wanted);
        for isa in Isa::available() {
            let mut xors = Vec::new();
            dispatch!(isa, append_xors(&mut xors, &left, &right));
            prop_assert_eq!(&xors, &expected, "{:?}", isa);
            prop_assert_eq!(dispatch!(isa, find_near(&xors, wanted)), first.map(|at| at / 256 * 256), "{:?}", isa);
        }
    }

    #[test]
    fn fuse_pass_equals_its_twin(coins in coins(LARGEST_FUSED)) {
        let (mut expected, mut fused) = (Vec::new(), vec![7]);
        portable::fuse_pass(&coins, &mut expected);
        for isa in Isa::available() {
            dispatch!(isa, fuse_pass(&coins, &mut fused));
            prop_assert_eq!(&fused, &expected, "{:?}", isa);
        }
    }

    #[test]
    fn narrow_passes_equal_wide_ones(coins in coins((i32::MAX / 3).into())) {
        let (narrow, mut expected, mut fused) = (coins.iter().map(|&coin| coin as i32).collect::<Vec<_>>(), Vec::new(), vec![7]);
        portable::fuse_pass(&coins, &mut expected);
        for isa in Isa::available() {
            dispatch!(isa, fuse_narrow(&narrow, &mut fused));
            prop_assert!(fused.iter().map(|&value| i64::from(value)).eq(expected.iter().copied()), "{:?}", isa);
        }
    }

    /// A pass keeps the alternating sum, and a value that wrapped round would not.
    #[test]
    fn thinning_never_overflows(
        coins in prop_oneof![26..33, 58..64].prop_flat_map(|bits| coins(i64::MAX >> (63 - bits))),
        is_positive: bool,
    ) {
        let coins: Vec<_> = coins.repeat(5).iter().map(|&coin| if is_positive { coin.abs() } else { coin }).collect();
        let alternating = |coins: &[i64]| coins.iter().rfold(0, |rest, &coin| i128::from(coin) - rest);
        for isa in Isa::available() {
            let mut thinned = coins.clone();
            thin::thin_with(isa, &mut thinned, &mut Scratch::default(), stats(&coins));
            prop_assert_eq!(alternating(&thinned), alternating(&coins), "{:?}", isa);
        }
    }

    #[cfg(feature = "read")]
    #[test]
    fn parse_equals_its_twin((text, gaps) in text_and_gaps()) {
        let read = |isa| {
            let mut coins = Vec::new();
            dispatch!(isa, parse(text.as_bytes(), gaps, &mut coins)).map(|breaks| (breaks, coins))
        };
        let expected = read(Isa::Portable);
        if let Some((_, coins)) = &expected {
            let words = text.split([' ', '\t', '\r', '\n', ',', ';']).filter(|word| !word.is_empty());
            let scaled = |word| crate::number::parse(word, false).map(|number| number.units * 10i64.pow((gaps.places - number.places).into()));
            prop_assert_eq!(coins, &words.map(|word| scaled(word).unwrap()).collect::<Vec<i64>>());
        }
        for isa in Isa::available() {
            prop_assert_eq!(&read(isa), &expected, "{:?}", isa);
        }
    }
}
