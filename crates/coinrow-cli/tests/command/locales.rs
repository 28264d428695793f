//! Which language the command answers in, and what stays the same in all.

use std::fs;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::{COMMANDS, Ran, directory_with, finish, has_tool, new_command, piped, run};

fn under(variables: &[(&str, &str)], directory: &Path, words: &str) -> Ran {
    let mut command = new_command();
    command.args(shlex::split(words).unwrap()).current_dir(directory);
    command
        .envs(["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"].map(|name| (name, "")))
        .envs(variables.iter().copied());
    finish(&mut command, "[1,5,2]")
}

#[test]
fn the_option_comes_first_and_then_the_variables_in_their_order() {
    let [english, traditional, simplified] = ["Second player wins.", "後手獲勝。", "后手获胜。"];
    let rows: [(&[_], _, _); 10] = [
        (&[("LANG", "zh_TW.UTF-8")], "", traditional),
        (&[("LANG", "zh_HK.utf8")], "", traditional),
        (&[("LANG", "zh_SG")], "", simplified),
        (&[("LANG", "zh_TW.UTF-8"), ("LC_MESSAGES", "zh_CN.UTF-8")], "", simplified),
        (&[("LC_MESSAGES", "zh_CN.UTF-8"), ("LC_ALL", "C")], "", english),
        (&[("LANG", "zh_TW.Big5")], "", english),
        (&[("LANG", "fr_FR.UTF-8")], "", english),
        (&[("LC_ALL", "zh_CN.UTF-8")], "--locale en", english),
        (&[("LC_ALL", "zh_CN.UTF-8")], "--locale=zh-tw", traditional),
        (&[], "--locale zh-Hans-HK", simplified),
    ];
    for (variables, option, verdict) in rows {
        for words in [format!("solve I 3 {option}"), format!("{option} solve I 3")] {
            assert_eq!(
                under(variables, Path::new("."), &words).out.lines().nth(1),
                Some(verdict),
                "{variables:?} {words}"
            );
        }
    }
    assert!(run("--locale zh-TW solve III -3 2").out.contains("-3 2"));
    run("solve I 3 --locale fr").assert_refused("use en, zh-CN or zh-TW");
}

#[test]
fn what_programs_read_does_not_follow_the_system() {
    let directory = directory_with(&[]);
    let commands = [
        "solve III 3 1 2 9 --json --moves",
        "solve III 1 x --json",
        "explain III 3 2 --json",
        "period --take squares --json",
        "problems --json",
        "problems leetcode-486 --toml",
        "judge leetcode-486",
    ];
    for words in commands {
        let [english, chinese] =
            ["C", "zh_TW.UTF-8"].map(|locale| under(&[("LC_ALL", locale)], directory.path(), words));
        assert_eq!((english.code, english.out), (chinese.code, chinese.out), "{words}");
    }
    let files = ["en", "zh-CN"].map(|locale| {
        under(
            &[],
            directory.path(),
            &format!("gen leetcode-1406 --count 3 --out {locale} --locale {locale}"),
        );
        ["01.in", "03.ans"].map(|name| fs::read_to_string(directory.path().join(locale).join(name)).unwrap())
    });
    assert_eq!(files[0], files[1]);
    let asked = run("problems leetcode-486 --json --locale zh-TW").json();
    assert_eq!(
        (asked["game"].as_str(), asked["rules"].as_str().map(str::is_ascii)),
        (Some("either-end"), Some(false))
    );
}

#[test]
fn help_and_misuse_are_in_the_language_too() {
    for command in [""].into_iter().chain(COMMANDS) {
        let help = run(&format!("{command} --help --locale zh-TW"));
        assert!(
            help.code == Some(0) && help.out.contains("用法：coinrow") && help.out.contains("--locale"),
            "{help:?}"
        );
        assert!(!help.out.contains(" the "), "{}", help.out);
    }
    let misuses = [
        ("solve III 1 --mvoes", "你是指 --moves 嗎"),
        ("slove", "不是子命令"),
        ("solve", "必須提供 <GAME>"),
        ("explain I 3 --table sum", "請改用 total 或 margin"),
        ("solve I 3 --take 0", "錯誤：--take：拿 0 枚"),
        ("solve I 3 --file a", "不能和"),
        ("play I --seed", "需要一個值"),
    ];
    for (words, said) in misuses {
        run(&format!("--locale zh-TW {words}")).assert_refused(said);
    }
}

#[test]
fn lines_wrap_and_columns_align_by_their_width() {
    for words in [
        "review III 0 0 7 6 5 6 1 --line L,L,L,L,R,R,L",
        "explain II 2 1 3 9",
        "explain I 3 4 --anywhere",
        "check --help",
    ] {
        for line in run(&format!("{words} --locale zh-TW")).out.lines().filter(|line| !line.is_ascii()) {
            assert!(
                line.width() <= 80 && !line.trim_start().starts_with(['，', '。', '）', '、', '：']),
                "{line}"
            );
        }
    }
    let moves = run("review III 0 0 7 6 5 6 1 --line L,L,L,L,R,R,L --locale zh-TW").out;
    assert!(moves.contains("先手拿 1 (R)，\n    後手拿 6 (R)"), "{moves}");
    let table = run("explain II 20 1 300 --locale zh-CN").out;
    let rows: Vec<_> = table.lines().skip_while(|line| !line.starts_with("  n ")).take(5).collect();
    assert!(
        rows.len() == 5 && rows.iter().all(|row| row.trim_end_matches('*').width() == rows[0].width()),
        "{table}"
    );
}

#[test]
fn moves_may_be_typed_on_a_chinese_keyboard() {
    assert_eq!(
        run("review III [[3,2],[10,4]] --line ２：Ｒ、1：ｌ").out,
        run("review III [[3,2],[10,4]] --line 2:R,1:L").out
    );
    let played = piped("play III 3 2 10 4 --locale zh-TW", "Ｌ、Ｒ\n").out;
    assert!(played.contains("coinrow 贏了。你 7 分，coinrow 12 分。"), "{played}");
    let typing = |words| piped("play III 3 2 10 4 --take 1,2", words).out;
    assert_eq!(typing("ｈｉｎｔ\nｌｅｆｔ　２\nｕｎｄｏ﹐？\nｑ\n"), typing("hint\nleft 2\nundo,?\nq\n"));
}

#[test]
fn a_class_gets_chinese_pages_and_its_code_no_locale() {
    if !has_tool("python3") {
        return;
    }
    let pries = "import os\ndef predictTheWinner(a):\n    return 'zh' in str(os.environ) or None\n";
    let hopes = "def predictTheWinner(a):\n    return True\n";
    let directory = directory_with(&[("class/ann.py", hopes), ("class/ben.py", pries)]);
    let chinese = ["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"].map(|name| (name, "zh_TW.UTF-8"));
    let graded = under(
        &chinese,
        directory.path(),
        "grade leetcode-486 class --unconfined --csv marks.csv --feedback pages",
    );
    assert!(graded.out.starts_with("學生") && graded.out.contains("得到 None"), "{graded:?}");
    let [sheet, page] =
        ["marks.csv", "pages/ann.html"].map(|name| fs::read_to_string(directory.path().join(name)).unwrap());
    assert!(
        sheet.starts_with("\u{feff}student,file,verdict,") && sheet.contains(",wrong-answer,"),
        "{sheet}"
    );
    assert!(
        page.contains("<html lang=\"zh-TW\">") && page.contains("答案錯誤") && !page.contains(" your "),
        "{page}"
    );
}
