//! The units that a number may have. None of them changes its value, as `k` and `million` would.

/// These stand before a number or after it. The first are written with a decimal point wherever they are used.
const WITH_POINT: &str =
    "$ US$ NT$ HK$ A$ C$ S$ £ ¥ ￥ ₹ ₩ USD GBP TWD NTD HKD CNY RMB JPY KRW INR AUD CAD NZD SGD";
const OTHER_MONEY: &str = "€ R$ EUR CHF BRL SEK NOK DKK PLN kr zł";
const AFTER: &str = "¢ p c ct cent cents pence dollar dollars euro euros pound pounds yuan yen gold pt pts point points \
    g kg 元 圓 圆 円 角 分";
/// What a count may be of. In Chinese, one of the measure words and then perhaps one of the nouns.
const THINGS: &str = "coin coins match matches matchstick matchsticks stick sticks stone stones pebble pebbles token tokens \
    chip chips counter counters object objects item items marble marbles bean beans card cards candy candies apple apples \
    brick bricks toothpick toothpicks ball balls piece pieces 个 個 根 枚 颗 顆 粒 块 塊 支 张 張";
const CHINESE_NOUNS: &str =
    "火柴棒 火柴棍 火柴 石子 石头 石頭 硬币 硬幣 金币 金幣 棋子 糖果 苹果 蘋果 物品 牌 球";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit(pub &'static str);

impl Unit {
    /// One that stands before a number, at the start of some text; and the text after it.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        longest([WITH_POINT, OTHER_MONEY], text)
    }

    /// One that stands after a number, likewise.
    pub fn trailing(text: &str) -> Option<(Self, &str)> {
        let (unit, rest) = longest([WITH_POINT, OTHER_MONEY, AFTER, THINGS], text)?;
        let noun = longest([CHINESE_NOUNS], rest).filter(|_| unit.is_thing());
        let rest = noun.map_or(rest, |(_, rest)| rest);
        (!rest.starts_with(char::is_alphanumeric)).then_some((unit, rest))
    }

    pub fn is_thing(self) -> bool {
        THINGS.split(' ').any(|thing| thing == self.0)
    }

    pub fn has_point(self) -> bool {
        WITH_POINT.split(' ').any(|money| money == self.0)
    }

    /// Whether it is this one but for a plural.
    pub fn is(self, other: Self) -> bool {
        let singular = |unit: Self| unit.0.trim_end_matches(['s', 'e', 'i', 'y']);
        self == other || self.0.len().min(other.0.len()) > 2 && singular(self) == singular(other)
    }
}

fn longest<'t, const N: usize>(lists: [&'static str; N], text: &'t str) -> Option<(Unit, &'t str)> {
    if text.starts_with(|c: char| c.is_ascii() && !c.is_ascii_alphabetic() && c != '$') {
        return None;
    }
    // `1C` is more likely a slip than a cent.
    let comes_next = |unit: &&str| {
        text.get(..unit.len())
            .is_some_and(|start| start == *unit || unit.len() > 1 && start.eq_ignore_ascii_case(unit))
    };
    let unit = lists
        .into_iter()
        .flat_map(|list| list.split(' '))
        .filter(comes_next)
        .max_by_key(|unit| unit.len())?;
    Some((Unit(unit), &text[unit.len()..]))
}
