//! `grade` on a course site's zip, with feedback and the gradebook.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::grade::{PROBLEM, RIGHT, WRONG, fields};
use crate::{Ran, directory_with, has_tool, run_in};

const CANVAS: &str = "\u{feff}Student,ID,SIS User ID,Section,Week 3 (70),Week (71),Current Score\r
    Points Possible,,,,5.00,10.00,(read only)\r
\"Li, Wei\",1001,007,A,4.00,,80\r
\"Li, Wei\",2002,008,\"B\",=1+1,3.00,\r
\r
\"Ng, Al\",3003,009,A,,,\r
\"Wu, Di\",5005,010,A,,,";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn desk(download: &[(&str, &[u8])], sheet: &str) -> TempDir {
    let directory = directory_with(&[("week.toml", PROBLEM), ("sheet.csv", sheet)]);
    fs::write(directory.path().join("class.zip"), zipped(download)).unwrap();
    directory
}

fn records(ran: &Ran) -> Vec<Value> {
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_canvas_zip_becomes_pages_and_a_sheet_to_import() {
    if !has_tool("python3") {
        return;
    }
    let main = b"from game import rest\ndef wins(n): return rest(n) != 0";
    let download: [(&str, &[u8]); 6] = [
        ("liwei_1001_1_main-1.py", main),
        ("liwei_1001_2_game.py", b"def rest(n): return n % 4"),
        ("liwei_LATE_2002_3_hw.zip", &zipped(&[("hw/<b>.py", WRONG.as_bytes())])),
        ("moss_4004_4_main.py", main),
        ("moss_4004_5_game.py", b"def rest(n): return n % 3"),
        ("wudi_5005_6_essay.pdf", b"%PDF"),
    ];
    let desk = desk(&download, CANVAS);
    let read = |name: &str| fs::read_to_string(desk.path().join(name)).unwrap();
    let ran = run_in(
        desk.path(),
        "grade week.toml class.zip --gradebook sheet.csv --csv new.csv --feedback pages --json",
    );
    let marks = records(&ran);
    assert_eq!(
        fields(&marks, &["student", "id", "late", "score"]),
        ["liwei 1001 false 10", "liwei 2002 true 0", "moss 4004 false 0", "wudi 5005 false null"]
    );
    assert_eq!(
        read("new.csv"),
        CANVAS.replace("4.00,,80", "4.00,10,80").replace("\"B\",=1+1,3.00", "B,=1+1,0")
    );
    for told in [
        "from Canvas, with 4 students",
        "liwei (2002) had 3.00",
        "were: Ng, Al (3003)",
        "it: moss (4004)",
        ": wudi (5005)",
    ] {
        assert!(ran.err.contains(told), "{told}: {}", ran.err);
    }

    let page = read("pages/liwei_2002.html");
    assert!(
        page.contains("hw/&lt;b&gt;.py is 0 out of 10")
            && page.contains("at line 4")
            && !page.contains("<ins>"),
        "{page}"
    );
    assert!(["1001", "moss", "class.zip", "<b>"].iter().all(|other| !page.contains(other)), "{page}");
    assert!(read("pages/wudi_5005.html").contains("not a source file") && marks[1]["fix"].is_object());
    run_in(desk.path(), "grade week.toml class.zip --feedback pages").assert_refused("new or empty folder");

    let replay = marks[1]["replay"]
        .as_str()
        .unwrap()
        .replace("coinrow grade", "grade --json --feedback more --patches");
    assert_eq!(run_in(desk.path(), &replay).json()["input"], marks[1]["input"]);
    assert!(read("more/liwei_2002.html").contains("<ins>"));
}

#[test]
fn moodles_worksheet_is_filled_in_however_it_was_saved() {
    if !has_tool("python3") {
        return;
    }
    let english = "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Last modified (grade)\"\n\"Participant 47\",\"Ann Lee\",,7.50,-\n";
    let by_hand = "Week 4;;\n\nIDENTIFIER;Full name;grade;Maximum Grade\nParticipant 47;Ann Lee;;7,50\n";
    let chinese = "識別碼\t全名\t成績\t最高成績\n參與者 47\t李安\t\t20\n";
    for (sheet, words, row) in [
        (english, "", "Ann Lee,7.5,7.50,-\n"),
        (by_hand, "", "Ann Lee;7,5;7,50\n"),
        (chinese, "--column 成績", "李安\t20\t20\n"),
    ] {
        let desk = desk(&[("Ann Lee_47_assignsubmission_file_/a.py", RIGHT.as_bytes())], sheet);
        let ran = run_in(
            desk.path(),
            &format!("grade week.toml class.zip --gradebook sheet.csv --csv new.csv {words}"),
        );
        let new = fs::read_to_string(desk.path().join("new.csv")).unwrap_or_default();
        assert!(new.ends_with(row) && new.lines().next() == sheet.lines().next(), "{new} {ran:?}");
    }
}

#[test]
fn a_gradebook_that_does_not_suit_is_refused_before_any_work() {
    for (name, sheet, words) in [
        (
            "li_1001_1_a.py",
            CANVAS.replace("Week (", "Week 5 ("),
            "--column with one of \"Week 3 (70)\", \"Week 5 (71)\"",
        ),
        ("li_9_1_a.py", CANVAS.into(), "no student of the download"),
        ("Li_1001_assignsubmission_file/a.py", CANVAS.into(), "the gradebook is Canvas's"),
        ("li_1001_1_a.py", "name,mark\nli,\n".into(), "neither Canvas's columns"),
    ] {
        let desk = desk(&[(name, RIGHT.as_bytes())], &sheet);
        run_in(desk.path(), "grade week.toml class.zip --gradebook sheet.csv --csv new.csv --unconfined")
            .assert_refused(words);
        assert!(!desk.path().join("new.csv").exists());
    }
}

#[test]
fn a_bad_zip_costs_only_its_student_and_nothing_lands_outside() {
    if !has_tool("python3") {
        return;
    }
    let right = RIGHT.as_bytes();
    let nested = (0..3).fold(zipped(&[("a.py", right)]), |inner, _| zipped(&[("more.zip", &inner)]));
    let names: Vec<_> = (0..20_001).map(|number| format!("{number}.png")).collect();
    let many = zipped(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &[][..]))));
    let outside = tempfile::Builder::new().prefix("outside").tempdir().unwrap();
    let escaping = format!("../../../../..{}/a.py", outside.path().display());
    let download: [(&str, &[u8]); 7] = [
        ("al_1_1_a.zip", b"PK\x03\x04 cut short"),
        ("bo_2_2_a.zip", &nested),
        ("cy_3_3_a.zip", &many),
        ("di_4_4_a.zip", &zipped(&[(&escaping, right)])),
        ("ed_5_5_a.zip", &zipped(&[])),
        ("fay_6_6_a.py", &vec![b'#'; 5 << 20]),
        ("gil_7_7_a.py", right),
    ];
    let desk = desk(&download, "");
    let marks = records(&run_in(desk.path(), "grade week.toml class.zip --json"));
    let whys =
        ["cannot be unpacked", "3 zips within", "20000 files", "passed", "is empty", "limit", "passed"];
    assert_eq!(marks.len(), whys.len());
    for (record, why) in marks.iter().zip(whys) {
        assert!(record["verdict"] == why || record["notes"][0].as_str().unwrap().contains(why), "{record}");
    }
    assert_eq!(outside.path().read_dir().unwrap().count(), 0);

    fs::write(desk.path().join("class.zip"), &zipped(&download)[..999]).unwrap();
    run_in(desk.path(), "grade week.toml class.zip").assert_refused("download it again");
}

#[test]
fn names_in_a_local_code_page_are_read() {
    let desk = desk(&[("AAAAAA.pdf", b"%PDF"), ("BBBBBB.pdf", b"%PDF")], "");
    let mut bytes = fs::read(desk.path().join("class.zip")).unwrap();
    for (plain, gbk) in [(b"AAAAAA", b"\xcd\xf5\xd0\xa1\xc3\xf7"), (b"BBBBBB", b"\xd5\xc5\xc8\xfd\xb7\xe1")] {
        while let Some(at) = bytes.windows(6).position(|window| window == plain) {
            bytes[at..at + 6].copy_from_slice(gbk);
        }
    }
    fs::write(desk.path().join("class.zip"), bytes).unwrap();
    let marks = records(&run_in(desk.path(), "grade week.toml class.zip --json --unconfined"));
    assert_eq!(fields(&marks, &["student"]), ["张三丰", "王小明"]);
}
