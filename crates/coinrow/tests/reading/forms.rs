//! Ordinary forms.

use coinrow::Kind;
use coinrow::read::Layout;

use crate::{assert_all, expect, outline, read_as, reader};

#[rustfmt::skip]
const SAME_ROW: &[&str] = &[
    // Separators and brackets.
    "3 2 10 4", "3,2,10,4", "3, 2, 10, 4,", "3;2;10;4", "3\t2\t10\t4", "3 | 2 | 10 | 4", "| 3 | 2 | 10 | 4 |", "3\n2\n10\n4\n",
    "3, 2,\n10, 4", "piles: 3 2,\n10,\n4,", "a = [3,\n2,\n10,\n4]", "3,2,10,4,,,\n", "3,2 10,4", "3\u{a0}2\u{a0}10\u{a0}4", "3 2 10 4.", "\"3,2,10,4\"", "'3 2 10 4'",
    "[3,2,10,4]", "{3, 2, 10, 4}", "(3 2 10 4)", "[\"3\",\"2\",\"10\",\"4\"]", "['3', '2', '10', '4']", "[\n  3,\n  2,\n  10,\n  4\n]\n",
    "[[3,2,10,4]]", "[ 3.  2.\n 10.  4.]", "\"[3, 2, 10, 4]\"",
    // A judge's example.
    "Input: piles = [3,2,10,4]",
    "Example 1:\n\nInput: piles = [3,2,10,4]\nOutput: true\nExplanation: Alice takes 3, leaving [2,10,4].\n[2,10] is next (13 > 6.\n\nConstraints:\n2 <= n <= 500",
    "Input: nums = [3,2,10,4] Output: 13", "Input:\nnums =\n[3,2,10,4]\nOutput\n13\nExpected\n13", "Sample Input 1\n4\n3 2 10 4\nSample Output 1\n13",
    "Input: n = 4, arr[] = {3, 2, 10, 4}\nOutput: 13", "Given values = [3,2,10,4], return true.", "[3,2,10,4] -> 13",
    // Source code.
    "int[] a = new int[] {3, 2, 10, 4};", "int v[4] = {3,2,10,4};", "[]int{3, 2, 10, 4}", "[4]int{3, 2, 10, 4}", "vec![3, 2, 10, 4]",
    "arr2 = [3, 2, 10, 4]  # 4 coins", "let a: [i64; 4] = [3, 2, 10, 4]; // 13", "std::array<int, 4> a{3, 2, 10, 4};", "vector<int> v = {3,2,10,4};",
    "List<Integer> xs = new ArrayList<>(Arrays.asList(3, 2, 10, 4));", "np.array([3, 2, 10, 4], dtype=np.int64)", "long[] a = {3L, 2L, 10L, 4L};",
    "assertTrue(s.firstWillWin(new int[]{3,2,10,4}));", "maximumAmount([3,2,10,4], 4)", "nums: List[int] = [3,2,10,4]", ">>> x = (3, 2, 10, 4)",
    "/* 2 players */ int a[] = {3, 2, /* 9, */ 10, 4};", "x <- c(3, 2, 10, 4)", "int n = 4; int a[] = {3,2,10,4};", "const row = new Int32Array([3, 2, 10, 4]);",
    "int a[] = {3, 2, 10, 4};\nint n = sizeof(a) / sizeof(a[0]);",
    // With its length, or a label.
    "N = 4\nQ[] = {3, 2, 10, 4}", "4\n3 2 10 4", "4\n3 2\n10 4", "4\n[3,2,10,4]", "n = 4\n3\n2\n10\n4", "Input: 4\n3 2 10 4", "N:\n4\nCoins:\n3 2 10 4",
    "S: 3 2 10 4", "{\"coins\": [3, 2, 10, 4]}", "{\n \"name\": \"Game 7, final\",\n \"n\": 4,\n \"coins\": [3, 2, 10, 4],\n \"expected\": 13\n}",
    "[{\"value\": 3}, {\"value\": 2}, {\"value\": 10}, {\"value\": 4}]", "Case #1: 3 2 10 4", "Row 2: 3 2 10 4", "Row: 3 2 10 4 (4 coins)", "coins 3 2 10 4",
    "Week 12 results\n3 2 10 4", "coins:\n- 3\n- 2\n- 10\n- 4", "1. [3,2,10,4]",
    // Markdown, LaTeX and Chinese typing.
    "**输入：**piles = \\[3,2,10,4\\]", "$\\{3,~2,~10,~4\\}$", "$\\left[3,\\,2,\\;10,\\quad 4\\right]$", "`3 2 10 4`", "```text\n3 2 10 4\n```", "> **Input:** `[3,2,10,4]`",
    "【3，2，10，4】", "3、2、10、4", "３　２　１０　４", "输入：piles = [3,2,10,4]\n输出：true\n解释：先手拿 3 个",
    // A saved file.
    "3\r\n2\r\n10\r\n4\r\n", "3\r2\r10\r4", "\u{feff}3 2 10 4", "\n\n3\n\n2\n10\n4\n\n", "# game 1 of 2\n3 2 10 4 # 19 in all\n", "\u{200b}3 2 10 4\u{200b}",
    // A table.
    "value\n3\n2\n10\n4", "Coins in 2026\n\nvalue\n\"3\"\n\"2\"\n\"\"\n\"10\"\n\"4\"", "name,value\na,3\nb,2\n,\nc,10\nd,4", "name,value\n[a,3\nb :),2\nc,10\nd,4", "a\t3\nb\t2\nc\t10\nd\t4",
    "Report 2026,,\n,,\nname,value,date\n\"Li, Wei\",3,2026-01-01\nb,2,2026-01-02\nc,10,2026-01-03\nd,4,2026-01-04\nTotal,19,",
    "sep=;\nname;value\r\na;3\r\nb;2\r\nc;10\r\nd;4\r\n", "| name | value |\n|---|--:|\n| a | 3 |\n| b | 2 |\n| c | 10 |\n| d | 4 |",
    // Signs and money.
    "+3 +2 1e1 4.0", "$3 $2 $10 $4", "3¢ 2¢ 10¢ 4¢", "03 02 1_0 0.4e1",
];

#[test]
fn all_of_these_are_one_row() {
    assert_all(SAME_ROW, |text| expect(read_as(Layout::Auto, text), &["3 2 10 4"]));
}

#[test]
fn encodings() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let files = [
        utf16("\u{feff}硬币: 3 2 10 4\r\n", u16::to_le_bytes),
        utf16("\u{feff}3\n2\n10\n4", u16::to_be_bytes),
        utf16("3 2 10 4", u16::to_le_bytes),
        b"\xca\xe4\xc8\xeb\xa3\xba3\xa3\xac2\xa3\xac10\xa3\xac4".to_vec(),
        b"pi\xe8ces: \xa33 \xa32 \xa310 \xa34".to_vec(),
    ];
    assert_all(files, |bytes| expect(read_as(Layout::Auto, bytes), &["3 2 10 4"]));
}

#[test]
fn values_rows_and_games() {
    let cases: &[(&str, &[&str])] = &[
        ("−5 +5 1_000 1e9", &["-5 5 1000 1000000000"]),
        ("0.25 $0.25 -$1.5 .5", &["0.25 0.25 -1.5 0.5"]),
        ("9223372036854775807 -9223372036854775808", &["9223372036854775807 -9223372036854775808"]),
        ("0.000000001 1.5000000000000", &["0.000000001 1.5"]),
        ("100,200,300", &["100 200 300"]),
        ("3\n100,200,300", &["100 200 300"]),
        ("[100,200,\n300,400]", &["100 200 300 400"]),
        ("1,5;2,25;3", &["1.5 2.25 3"]),
        ("1.250,5; 1.250; 2", &["1250.5 1250 2"]),
        ("price\n1,5\n2,25\n1,250", &["1.5 2.25 1.25"]),
        ("item;price\na;1,5 €\nb;1 250,50 €", &["1.5 1250.5"]),
        ("item,price\na,\"1,250.50\"\nb,3", &["1250.5 3"]),
        ("\"1,250.50\"\n\"3\"", &["1250.5 3"]),
        ("[1, 2,\n 100, 3]", &["1 2 100 3"]),
        ("7", &["7"]),
        ("coins = 7", &["7"]),
        ("[]", &[""]),
        ("int[] a = {};", &[""]),
        ("[[1,2],[3,4,5]]", &["1 2 / 3 4 5"]),
        ("[\n [0.5],\n [],\n [2]\n]", &["0.5 /  / 2"]),
        ("vec![vec![1,2], vec![3]]", &["1 2 / 3"]),
        ("[1,2]\n[3,4,5]", &["1 2", "3 4 5"]),
        ("a: 1 2\nb: 3 4 5", &["1 2", "3 4 5"]),
        ("{\"coins\":[1,2]}\n{\"coins\":[3]}", &["1 2", "3"]),
        ("Example 1:\nInput: [1,2]\nOutput: true\nExample 2:\nInput: [3,4]\nOutput: false", &["1 2", "3 4"]),
    ];
    assert_all(cases, |(text, games)| expect(read_as(Layout::Auto, text), games));
}

#[test]
fn layouts() {
    let cases: &[(Layout, &str, &[&str])] = &[
        (Layout::Plain, "5\n3 2 10 4", &["5 3 2 10 4"]),
        (Layout::Plain, "1 2 3\n4 5 6", &["1 2 3 4 5 6"]),
        (Layout::Plain, "1,000 2,000", &["1 0 2 0"]),
        (Layout::Plain, "[[1,2],[3]]\nS: 4.5", &["1 2 3 4.5"]),
        (Layout::Lines, "1 2 3\n\n# none\n4,5,6,\n[7]\n[[1],[2]]\n8", &["1 2 3", "4 5 6", "7", "1 / 2", "8"]),
        (Layout::Counted, "4 3 2 10 4", &["3 2 10 4"]),
        (Layout::Counted, "2\n1.5\n2\n1 7\n0\n", &["1.5 2", "7"]),
    ];
    assert_all(cases, |(layout, text, games)| expect(read_as(*layout, text), games));
}

#[test]
fn columns() {
    let table = "id,Value\n1,3\n2,2\n3,10";
    let cases = [
        (table, "VALUE", "3 2 10"),
        (table, "1", "1 2 3"),
        ("1,3\n2,2", "2", "3 2"),
        ("v\n3\n2", "v", "3 2"),
        ("id  v\n1   3\n2  10", "v", "3 10"),
        ("{\"a\":[1,2],\"b\":[3]}", "b", "3"),
    ];
    assert_all(cases, |(text, column, row)| {
        expect(outline(reader(Kind::OneEnd).with_column(Some(column.to_string())).text(text)), &[row])
    });
}

#[test]
fn counts() {
    let cases: &[(&str, &[&str])] = &[
        ("7", &["7"]),
        ("n = 7", &["7"]),
        ("Input: 7\nOutput: true", &["7"]),
        ("canWinNim(7)", &["7"]),
        ("3 4 5", &["3 / 4 / 5"]),
        ("3\n3 4 5", &["3 / 4 / 5"]),
        ("piles = [3,4,5]", &["3 / 4 / 5"]),
        ("18446744073709551615 1e18", &["18446744073709551615 / 1000000000000000000"]),
        ("Input: n = 4\nOutput: false\nInput: n = 1\nOutput: true", &["4", "1"]),
    ];
    assert_all(cases, |(text, games)| expect(outline(reader(Kind::LastCoin).text(text)), games));
}

#[test]
fn arguments_make_one_game() {
    let read = |arguments: &[&str]| {
        reader(Kind::EitherEnd).arguments(&arguments.iter().map(|each| each.to_string()).collect::<Vec<_>>())
    };
    for rows in [&["[1,2]", "[3,4]"][..], &["[1,2]\n[3,4]"]] {
        assert_eq!(read(rows).unwrap().echo(), "Rows: [1 2] [3 4] (2 rows, 4 coins)");
    }
    assert!(read(&["3", "2", "10", "4"]).unwrap().noted().is_empty());
    assert_eq!(read(&["3", "2", "1O", "4"]).unwrap_err().place(), Some(coinrow::Place::Argument(3)));
}
