//! The names that course sites give to what students hand in.
//!
//! From Canvas's `lib/content_zipper.rb`, Moodle's `mod/assign/classes/downloader.php`, and the others' manuals.

pub const GRADESCOPES_LIST: &str = "submission_metadata.yml";
/// Of `2026-03-01-10-15-00`.
const DATE_PARTS: [usize; 6] = [4, 2, 2, 2, 2, 2];

/// One name, taken apart.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tag<'n> {
    pub student: &'n str,
    pub id: &'n str,
    /// What the student called it; empty for what the site has made.
    pub own_name: &'n str,
    pub is_late: bool,
    /// Canvas's number for the file, or Blackboard's date of the attempt.
    pub when: &'n str,
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Each way to cut a name in two at a `_`, from the left.
fn cuts(name: &str) -> impl Iterator<Item = (&str, &str)> {
    name.match_indices('_').map(|(at, _)| (&name[..at], &name[at + 1..]))
}

/// `Ann Lee_4711_assignsubmission_file`, perhaps with `_` and a file's name after it.
pub fn moodle(name: &str) -> Option<Tag<'_>> {
    let (start, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = start.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    Some(Tag { student, id, own_name: rest.split_once('_').map_or("", |(_, own)| own), ..Tag::default() })
}

/// `Week 4_alee_attempt_2026-03-01-10-15-00_main.py`, where `attempt` may be in any language. One name does not show
/// where the title ends, so `student` has that too.
pub fn blackboard(name: &str) -> Option<Tag<'_>> {
    cuts(name).find_map(|(start, rest)| {
        let (when, after) = rest.split_at(rest.find(['_', '.'])?);
        let is_date = when.split('-').map(str::len).eq(DATE_PARTS) && when.split('-').all(is_number);
        let own_name = after.strip_prefix('_').or((after == ".txt").then_some(""))?;
        let (student, _attempt) = start.rsplit_once('_')?;
        (is_date && student.contains('_')).then_some(Tag { student, own_name, when, ..Tag::default() })
    })
}

/// `leeann_LATE_4711_90210_main.py`, `LATE_anon_aB3xZ_90210_main.py` or `leeann_4711_text.html`.
pub fn canvas(name: &str) -> Option<Tag<'_>> {
    cuts(name).find_map(|(start, rest)| {
        let (id, rest) = rest.split_once('_')?;
        let (when, own_name) = match rest {
            "text.html" | "link.html" => ("", rest),
            _ => {
                rest.split_once('_').filter(|(number, own_name)| is_number(number) && !own_name.is_empty())?
            }
        };
        let is_late = |word: &str| word.eq_ignore_ascii_case("late");
        let (student, is_late) = match start.rsplit_once('_') {
            Some((late, "anon")) if is_late(late) => ("anon", true),
            Some((student, late)) if is_late(late) => (student, true),
            _ => (start, false),
        };
        (is_number(id) || student == "anon").then_some(Tag { student, id, own_name, is_late, when })
    })
}

/// Canvas calls a second upload of `main.py` `main-1.py`.
pub fn first_upload(own_name: &str) -> String {
    let renamed = own_name.rsplit_once('.').and_then(|(stem, ending)| Some((stem.rsplit_once('-')?, ending)));
    match renamed {
        Some(((stem, number), ending)) if is_number(number) && number.len() < 3 => format!("{stem}.{ending}"),
        _ => own_name.into(),
    }
}

/// `submission_4711`
pub fn gradescope(name: &str) -> Option<Tag<'_>> {
    let id = name.strip_prefix("submission_").filter(|id| is_number(id))?;
    Some(Tag { student: name, id, ..Tag::default() })
}
