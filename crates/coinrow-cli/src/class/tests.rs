//! Downloads are built in each layout, and read back. Each file says in a comment whose it is.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::path::Path;

use coinrow_judge::Problem;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zip::write::SimpleFileOptions;

use super::{Class, Download, File, Layout};

type Files = Vec<(String, Vec<u8>)>;

const NAMES: [&str; 10] =
    ["liwei", "liwei", "ann_lee", "bob_lee", "王小明", "o'neil", "=sum", "de_la_cruz", "zoë", "late"];
const LAYOUTS: [Layout; 6] = [
    Layout::Canvas,
    Layout::Moodle,
    Layout::Blackboard,
    Layout::Gradescope,
    Layout::Students,
    Layout::Sections,
];

#[derive(Clone, Debug)]
struct Pupil {
    name: &'static str,
    main: &'static str,
    has_helper: bool,
    draft: Option<&'static str>,
    has_report: bool,
    zips: bool,
    tries_twice: bool,
    is_late: bool,
}

fn pupil() -> impl Strategy<Value = Pupil> {
    let main = prop::sample::select(&["main.py", "hw4_1.py", "Coin Game.py", "作業.py"][..]);
    let draft =
        prop::option::of(prop::sample::select(&["old/main.py", "main_backup.py", "test_main.py"][..]));
    (prop::sample::select(&NAMES[..]), main, draft, any::<[bool; 5]>()).prop_map(
        |(name, main, draft, [has_helper, has_report, zips, tries_twice, is_late])| Pupil {
            name,
            main,
            has_helper,
            draft,
            has_report,
            zips,
            tries_twice,
            is_late,
        },
    )
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn solution(mark: &str, imports: &str) -> Vec<u8> {
    format!("# {mark}\n{imports}\ndef canWinNim(n): return n % 4 > 0\n").into()
}

/// What one student hands in. A site that has no folders gets a draft in one only within a zip.
fn work(pupil: &Pupil, id: usize, has_folders: bool) -> Files {
    let mut files = vec![(
        pupil.main.into(),
        solution(&format!("{id} counts"), if pupil.has_helper { "import game" } else { "" }),
    )];
    files.extend(
        pupil.has_helper.then(|| ("game.py".into(), format!("# {id} helps\ndef rest(n): return n").into())),
    );
    let draft = pupil.draft.filter(|name| has_folders || pupil.zips || !name.contains('/'));
    files.extend(draft.map(|name| (name.into(), solution(&format!("{id} drafts"), ""))));
    files.extend(pupil.has_report.then(|| ("report.txt".into(), format!("# {id} reports").into())));
    if pupil.zips {
        files = files.into_iter().map(|(name, bytes)| (format!("hw4/{name}"), bytes)).collect();
        files.push(("__MACOSX/hw4/._main.py".into(), vec![0]));
        return vec![("hw4.zip".into(), zipped(&files))];
    }
    files
}

fn download(layout: Layout, pupils: &[Pupil]) -> Files {
    let (mut files, mut list) = (Files::new(), String::new());
    for (id, pupil) in (1..).zip(pupils) {
        let (name, own) =
            (pupil.name, work(pupil, id, !matches!(layout, Layout::Canvas | Layout::Blackboard)));
        let first_try = pupil.tries_twice.then(|| solution(&format!("{id} tries"), ""));
        let mut add = |start: String, own: Files| {
            files.extend(own.into_iter().map(|(name, bytes)| (start.clone() + &name, bytes)))
        };
        match layout {
            Layout::Canvas => {
                let start = format!("{name}{}_{id}", if pupil.is_late { "_LATE" } else { "" });
                for (number, (mut own_name, bytes)) in (10..).zip(own) {
                    if let (Some(first_try), true) = (&first_try, own_name == pupil.main) {
                        add(format!("{start}_{id}09_"), vec![(own_name.clone(), first_try.clone())]);
                        own_name = own_name.replace(".py", "-1.py");
                    }
                    add(format!("{start}_{id}{number}_"), vec![(own_name, bytes)]);
                }
            }
            Layout::Moodle => {
                add(
                    format!("{name}_{id}_assignsubmission_file{}/", if pupil.is_late { "_" } else { "" }),
                    own,
                );
                let text = pupil.tries_twice.then(|| ("onlinetext.html".into(), b"<p>".into()));
                add(format!("{name}_{id}_assignsubmission_onlinetext/"), Vec::from_iter(text));
            }
            Layout::Blackboard => {
                let start = |day| format!("Week_4 coins_{name}{id}_Versuch_2026-03-0{day}-10-15-00");
                add(start(1) + "_", Vec::from_iter(first_try.map(|bytes| ("solution.py".into(), bytes))));
                add(start(2) + "_", own);
                add(start(2), vec![(".txt".into(), format!("# {id} Name: Some One ({name}{id})").into())]);
            }
            Layout::Gradescope => {
                add(format!("assignment_7_export/submission_{}/", 900 - id), own);
                list += &format!(
                    "submission_{}:\n  :submitters:\n  - :name: \"{name}\"\n    :sid: '{id}'\n",
                    900 - id
                );
            }
            Layout::Students => add(format!("{name}{id}/"), own),
            Layout::Sections => add(format!("section {}/{name}{id}/", id % 2), own),
        }
    }
    files.extend(
        (!list.is_empty()).then(|| ("assignment_7_export/submission_metadata.yml".into(), list.into())),
    );
    files.push((".DS_Store".into(), vec![0]));
    files
}

fn save(folder: &Path, files: &Files) {
    for (name, bytes) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), bytes).unwrap();
    }
}

fn mark(file: &File) -> Option<String> {
    Some(file.source()?.text().lines().next()?.strip_prefix("# ")?.into())
}

fn assert_read_back(layout: Layout, pupils: &[Pupil], is_zipped: bool) {
    let (folder, files) = (tempfile::tempdir().unwrap(), download(layout, pupils));
    let path = folder.path().join(if is_zipped { "class.zip" } else { "class" });
    if is_zipped {
        std::fs::write(&path, zipped(&files)).unwrap()
    } else {
        save(&path, &files)
    }
    let (problem, download) = (Problem::find("leetcode-292").unwrap(), Download::read(&[path]).unwrap());
    let class = Class::new(&download, problem, None, (layout == Layout::Sections).then_some(layout)).unwrap();
    assert_eq!((class.layout, class.students.len()), (layout, pupils.len()));

    let mut found = BTreeSet::new();
    for student in &class.students {
        let (choice, stage) = (student.choice(&problem.wanted(None)).unwrap(), tempfile::tempdir().unwrap());
        let id: usize = mark(choice.main.file).unwrap().strip_suffix(" counts").unwrap().parse().unwrap();
        let pupil = &pupils[id - 1];
        assert!(found.insert(id));
        assert!(student.all_files().filter_map(mark).all(|mark| mark.starts_with(&format!("{id} "))));
        let (numbered, named) = (Some(id.to_string()), format!("{}{id}", pupil.name));
        let expected = match layout {
            Layout::Students | Layout::Sections => (named, None),
            Layout::Blackboard => (named.clone(), Some(named)),
            _ => (pupil.name.into(), numbered),
        };
        assert_eq!((student.name.clone(), student.id.clone()), expected);
        assert_eq!(student.is_late, layout == Layout::Canvas && pupil.is_late);

        choice.stage(stage.path()).unwrap();
        let helper = std::fs::read_to_string(stage.path().join("game.py")).ok();
        assert_eq!(helper.is_some_and(|text| text.starts_with(&format!("# {id} helps"))), pupil.has_helper);
        assert_eq!(stage.path().read_dir().unwrap().count(), 1 + usize::from(pupil.has_helper));
    }
    let owned = class.students.iter().flat_map(|student| student.all_files()).map(|file| &file.shown);
    let mut accounted: Vec<_> = owned.chain(class.passed_over.iter().map(|each| &each.shown)).collect();
    let mut all: Vec<_> = download.files.iter().map(|file| &file.shown).collect();
    accounted.sort();
    all.sort();
    assert_eq!(accounted, all);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_student_is_found_once_with_their_own_files(
        layout in prop::sample::select(&LAYOUTS[..]),
        pupils in prop::collection::vec(pupil(), 2..7),
        is_zipped: bool,
    ) {
        assert_read_back(layout, &pupils, is_zipped);
    }
}

/// The students' names with the file that is marked, or the refusal. Every `.py` and `.md` is a solution.
fn read(names: &str, layout: Option<Layout>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| match name.rsplit_once('.').map(|split| split.1) {
        Some("py") => (name.into(), solution("", "")),
        Some("md") => (name.into(), [b"```python\n", &solution("", "")[..], b"```"].concat()),
        _ => (name.into(), b"%PDF".into()),
    };
    save(&folder.path().join("class"), &names.split(' ').map(file).collect());
    let (problem, download) =
        (Problem::find("leetcode-292").unwrap(), Download::read(&[folder.path().join("class")]).unwrap());
    match Class::new(&download, problem, None, layout) {
        Ok(class) => {
            let marked = |student: &super::Student| {
                format!(
                    "{}:{}",
                    student.name,
                    student.choice(&problem.wanted(None)).unwrap().main.path.join("/")
                )
            };
            class.students.iter().map(marked).collect::<Vec<_>>().join(" ")
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn names_that_people_choose_are_not_taken_for_a_sites() {
    for (names, students) in [
        ("hw4_2026_1001_ann.py hw4_2026_1002_ben.py hw4_2025_1003_cy.py", 3),
        ("ann_2026_10_hw.py ben_2026_10_hw.py", 2),
        ("ann.py ben.py cy_4_2_main.py", 3),
    ] {
        let found = read(names, None);
        assert!(
            found
                .split(' ')
                .all(|each| each.split_once(':').is_some_and(|(name, file)| format!("{name}.py") == file))
        );
        assert_eq!(found.split(' ').count(), students, "{found}");
    }
    assert!(read("hw4_2026_1001_main.py hw4_2026_1002_main.py", None).contains("--layout canvas"));
    assert_eq!(
        read("LATE_anon_aB3xZ_9_main.py anon_77Qxy_10_a.py bo_7_text.html", None),
        "anon:a.py anon:main.py bo:text.html"
    );
}

#[test]
fn a_folder_is_one_students_unless_its_names_may_be_several_peoples() {
    for (names, students) in [
        ("ann/main.py ann/old/main.py ben/main.py ben/main_backup.py", "ann:main.py ben:main.py"),
        ("ann/hw4.py ann/hw4_v2.py ann/report.pdf ben.py ben.pdf README.txt", "ann:hw4_v2.py ben:ben.py"),
        ("A/ann.py A/ben.py B/cy.py B/di.py", "ann:ann.py ben:ben.py cy:cy.py di:di.py"),
        ("export/s01/main.py export/s02/main.py", "s01:main.py s02:main.py"),
        ("export/1/main.py export/2/main.py", "1:main.py 2:main.py"),
        ("main.py main_old.py report.pdf", "class:main.py"),
        ("solution1.py solution2.py", "solution1:solution1.py solution2:solution2.py"),
        ("A/li_1_5_a.py B/li_2_6_a.py B/wu_3_7_a.py", "li:a.py li:a.py wu:a.py"),
    ] {
        assert_eq!(read(names, None), students);
    }
    for names in [
        "B/cat.py B/dan.md B/eve.pdf",
        "A/ann.py B/cat.py B/eve.pdf",
        "al/main.py bo/main.py late/cat.py late/eve.py",
    ] {
        assert!(read(names, None).contains("--layout sections"), "{names}");
        assert!(read(names, Some(Layout::Sections)).contains("cat:cat.py"), "{names}");
        assert!(!read(names, Some(Layout::Students)).contains("cat:"), "{names}");
    }
}
