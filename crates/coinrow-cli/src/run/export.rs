//! The names that course sites give to what students hand in.

/// A file's or folder's name, taken apart.
#[derive(Debug, PartialEq, Eq)]
pub struct Exported {
    pub student: Option<String>,
    /// What the student called it.
    pub own_name: String,
}

impl Exported {
    pub fn new(name: &str) -> Self {
        match moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name)) {
            Some((student, own_name)) => Self { student: Some(student.into()), own_name },
            None => Self { student: None, own_name: name.into() },
        }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ann Lee_4711_assignsubmission_file_main.py`
fn moodle(name: &str) -> Option<(&str, String)> {
    let (student, rest) = name.split_once("_assignsubmission_file")?;
    Some((student, rest.trim_start_matches('_').into()))
}

/// `Week 4_alee_attempt_2026-03-01-10-15-00_main.py`
fn blackboard(name: &str) -> Option<(&str, String)> {
    let (start, rest) = name.split_once("_attempt_")?;
    let (time, own_name) = rest.split_once(['_', '.'])?;
    let student = start.rsplit_once('_')?.1;
    (time.split('-').filter(|part| is_number(part)).count() == 6).then(|| (student, own_name.into()))
}

/// `leeann_LATE_4711_90210_main-1.py`, where `-1` marks a second try.
fn canvas(name: &str) -> Option<(&str, String)> {
    let (student, rest) = name.split_once('_')?;
    let mut parts = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest).splitn(3, '_');
    let (ids, (stem, extension)) = ([parts.next()?, parts.next()?], parts.next()?.rsplit_once('.')?);
    let stem = stem.rsplit_once('-').filter(|split| is_number(split.1)).map_or(stem, |split| split.0);
    // Short numbers are more likely a week's or a task's.
    ids.iter().all(|id| id.len() > 2 && is_number(id)).then(|| (student, format!("{stem}.{extension}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sites_names_are_taken_apart() {
        for (name, student, own_name) in [
            ("Ann Lee_4711_assignsubmission_file_my_main.py", Some("Ann Lee_4711"), "my_main.py"),
            ("Week 4_alee_attempt_2026-03-01-10-15-00_Main.java", Some("alee"), "Main.java"),
            ("leeann_LATE_4711_90210_my_main-1.py", Some("leeann"), "my_main.py"),
            ("hw_4_2_ann.py", None, "hw_4_2_ann.py"),
        ] {
            let expected = Exported { student: student.map(Into::into), own_name: own_name.into() };
            assert_eq!(Exported::new(name), expected);
        }
    }
}
