//! One number, read exactly.

use super::{Amount, MAX_PLACES, Unit};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number {
    /// A count above `i64::MAX` keeps its bits.
    pub units: i64,
    pub places: u8,
    pub unit: Option<Unit>,
    /// Whether it was written with a comma in it.
    pub has_comma: bool,
    /// How it starts: for telling `1,250` from `1,25` and `1,-250`.
    pub whole_digits: usize,
    pub signed: bool,
    pub leading_zero: bool,
}

/// Why some text is not a coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NotANumber,
    TooLarge,
    TooPrecise,
    NotACount,
    CountTooLarge,
    CommaUnclear,
    DotUnclear,
}

impl Number {
    pub fn amount(self) -> Amount {
        Amount { units: self.units.into(), places: self.places }
    }

    /// Scaled by the most decimal places that there can be.
    pub fn in_smallest_units(self) -> i128 {
        i128::from(self.units) * 10i128.pow((MAX_PLACES - self.places).into())
    }

    /// Its value, if it could be the length of a row.
    pub fn as_length(self) -> Option<u64> {
        u64::try_from(self.units).ok().filter(|_| self.places == 0 && self.unit.is_none_or(Unit::is_thing))
    }
}

/// Reads `-5`, `+5`, `1_000`, `1e9`, `3*10^6`, `0.25`, `$0.25`, `25¢`, `21 matches` and the like.
pub(crate) fn parse(text: &str, is_count: bool) -> Result<Number, Flaw> {
    match parse_short(text) {
        Some(number) if !is_count => Ok(number),
        _ => parse_any(text, is_count),
    }
}

/// The commonest form, `-12.50`, if it is too short to overflow.
fn parse_short(text: &str) -> Option<Number> {
    let unsigned = text.strip_prefix('-').unwrap_or(text).as_bytes();
    let whole_digits = unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut fraction = match &unsigned[whole_digits..] {
        [] => &[],
        [b'.', fraction @ ..] if fraction.iter().all(u8::is_ascii_digit) => fraction,
        _ => return None,
    };
    while let [shorter @ .., b'0'] = fraction {
        fraction = shorter;
    }
    if !(1..=9).contains(&whole_digits) || fraction.len() > MAX_PLACES.into() {
        return None;
    }
    let digits = unsigned[..whole_digits].iter().chain(fraction);
    let size = digits.fold(0, |size, digit| size * 10 + i64::from(digit - b'0'));
    let signed = unsigned.len() < text.len();
    Some(Number {
        units: if signed { -size } else { size },
        places: fraction.len() as u8,
        unit: None,
        has_comma: false,
        whole_digits,
        signed,
        leading_zero: whole_digits > 1 && unsigned[0] == b'0',
    })
}

fn parse_any(text: &str, is_count: bool) -> Result<Number, Flaw> {
    let (sign, text) = split_sign(text);
    let (unit, text) = split_unit(text);
    let (sign, text) = if sign.is_none() { split_sign(text) } else { (sign, text) };
    let scientific = as_scientific(text);
    let text = scientific.as_deref().unwrap_or(text);
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let are_digits = |part: &str| {
        part.split('_').all(|run| !run.is_empty() && run.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let well_formed = [whole, fraction].iter().all(|part| part.is_empty() || are_digits(part));
    if !well_formed || whole.len() + fraction.len() == 0 || !are_digits(split_sign(exponent).1) {
        return Err(Flaw::NotANumber);
    }

    let too_large = if is_count { Flaw::CountTooLarge } else { Flaw::TooLarge };
    let unclamped =
        exponent.parse::<i32>().unwrap_or(if exponent.starts_with('-') { i32::MIN } else { i32::MAX });
    let mut power = i64::from(unclamped) - fraction.bytes().filter(u8::is_ascii_digit).count() as i64;
    // Zeros wait, so that trailing ones go into the power and cannot overflow.
    let (mut size, mut zeros) = (Some(0i128), 0);
    for digit in whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit) {
        zeros += 1;
        if digit != b'0' {
            let shifted =
                |size: i128| if size == 0 { Some(0) } else { size.checked_mul(10i128.checked_pow(zeros)?) };
            size = size.and_then(shifted).and_then(|size| size.checked_add((digit - b'0').into()));
            zeros = 0;
        }
    }
    power = if size == Some(0) { 0 } else { power + i64::from(zeros) };
    if is_count
        && (power < 0 || unit.is_some_and(|unit| !unit.is_thing()) || (sign == Some('-') && size != Some(0)))
    {
        return Err(Flaw::NotACount);
    }
    if power < -i64::from(MAX_PLACES) {
        return Err(Flaw::TooPrecise);
    }
    let size = size
        .and_then(|size| size.checked_mul(10i128.checked_pow(power.clamp(0, 99) as u32)?))
        .ok_or(too_large)?;
    let units = match is_count {
        true => u64::try_from(size).map(|count| count as i64),
        false => i64::try_from(if sign == Some('-') { -size } else { size }),
    };
    Ok(Number {
        units: units.map_err(|_| too_large)?,
        places: (-power).max(0) as u8,
        unit,
        has_comma: false,
        whole_digits: whole.len(),
        signed: sign.is_some(),
        leading_zero: whole.len() > 1 && whole.starts_with('0'),
    })
}

fn split_unit(text: &str) -> (Option<Unit>, &str) {
    if let Some((unit, rest)) = Unit::leading(text) {
        return (Some(unit), rest.trim_start());
    }
    let end = text.rfind(|c: char| c.is_ascii_digit()).map_or(0, |last| last + 1);
    match Unit::trailing(text[end..].trim_start()) {
        Some((unit, "")) => (Some(unit), &text[..end]),
        _ => (None, text),
    }
}

/// `3*10^6`, `3 × 10⁶`, `10**6` or `10^{6}`, as `3e6` or `1e6`.
fn as_scientific(text: &str) -> Option<String> {
    let (base, power) = match text.split_once('^').or(text.split_once("**")) {
        Some((base, power)) => {
            (base, power.strip_prefix('{').map_or(Some(power), |inner| inner.strip_suffix('}'))?.into())
        }
        None => {
            let (base, raised) = text.split_at(text.find(|c| SUPERSCRIPTS.contains(c))?);
            let digit = |c| SUPERSCRIPTS.chars().position(|each| each == c).map(|digit| digit.to_string());
            (base, raised.chars().map(digit).collect::<Option<String>>()?)
        }
    };
    match base.strip_suffix("10")?.trim_end() {
        "" => Some(format!("1e{power}")),
        factor => Some(format!("{}e{power}", factor.strip_suffix(['*', '×', 'x', '·'])?.trim_end())),
    }
}

fn split_sign(text: &str) -> (Option<char>, &str) {
    text.strip_prefix(['-', '+']).map_or((None, text), |rest| (text.chars().next(), rest))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: proptest::test_runner::RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]


        #[test]
        fn the_short_way_agrees_with_the_long(text in "-?[0019]{0,11}(\\.[0019]{0,11})?[e.]?") {
            prop_assert_eq!(super::parse(&text, false), super::parse_any(&text, false));
        }
    }
}
