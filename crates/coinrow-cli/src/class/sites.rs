//! A course site's download: whether it is one, and its students by their ids.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Result, bail};

use super::entry::Entry;
use super::file::Reason;
use super::names::{self, GRADESCOPES_LIST, Tag};
use super::student::{Student, Work};
use super::survey::{Layout, Survey};
use super::{gradescope, habits};
use crate::words::class as words;

/// Those whose names leave least doubt come first.
pub const SITES: [Layout; 4] = [Layout::Moodle, Layout::Blackboard, Layout::Gradescope, Layout::Canvas];

type Tagged<'d> = (Tag<'d>, Entry<'d>);

pub fn tag<'d>(site: Layout, entry: Entry<'d>) -> Option<Tag<'d>> {
    match site {
        Layout::Canvas => names::canvas(entry.name()),
        Layout::Moodle => names::moodle(entry.name()),
        Layout::Blackboard => names::blackboard(entry.name()),
        Layout::Gradescope => names::gradescope(entry.name()),
        Layout::Students | Layout::Sections => None,
    }
}

fn named_by<'d>(site: Layout, entries: &[Entry<'d>]) -> Vec<Tagged<'d>> {
    entries.iter().filter_map(|&entry| Some((tag(site, entry)?, entry))).collect()
}

fn by_id<'d>(tagged: Vec<Tagged<'d>>) -> Vec<Vec<Tagged<'d>>> {
    let mut students = BTreeMap::<_, Vec<_>>::new();
    tagged.into_iter().for_each(|each| students.entry(each.0.id).or_default().push(each));
    students.into_values().collect()
}

impl<'d> Survey<'_, 'd> {
    /// Whether these are that site's. Canvas's names are only numbers, which people also put in their own.
    pub fn is_from(&self, site: Layout, entries: &[Entry<'d>]) -> Result<bool> {
        let tagged = named_by(site, entries);
        if site != Layout::Canvas || tagged.is_empty() {
            return Ok(!tagged.is_empty());
        }
        let has_solution = |entry: Entry| entry.files.iter().any(|file| file.is_solution(self.wanted));
        let others =
            entries.iter().filter(|&&entry| tag(site, entry).is_none() && has_solution(entry)).count();
        let names: HashSet<_> = tagged.iter().map(|each| each.0.student).collect();
        let (count, students) = (tagged.len(), by_id(tagged));
        let has_two_names = |own: &Vec<Tagged>| own.iter().any(|each| each.0.student != own[0].0.student);
        if others > count || students.iter().any(has_two_names) {
            return Ok(false);
        }
        let solutions = |own: &[Tagged<'d>]| {
            Vec::from_iter(
                own.iter().filter(|each| has_solution(each.1)).map(|each| each.0.own_name.to_string()),
            )
        };
        let is_several = |own: &&Vec<Tagged<'d>>| {
            habits::people(
                solutions(own).into_iter().map(|name| self.habits.owner(&[name], own[0].0.student)),
            ) > 1
        };
        let several = students.iter().filter(is_several).count();
        if names.len() == 1 && several > 0 && !names.contains("anon") {
            return Ok(false);
        }
        // Canvas would have numbered a second upload of one name.
        let repeats_name =
            |own: &Vec<Tagged<'d>>| HashSet::<_>::from_iter(solutions(own)).len() < solutions(own).len();
        if 2 * several > students.len() || students.len() == 1 && repeats_name(&students[0]) {
            bail!(words::canvas_or_not(coinrow::words::quote(students[0][0].1.name())));
        }
        Ok(true)
    }

    /// Adds the site's students, and gives the entries that it has not named.
    pub fn read_site(&mut self, site: Layout, entries: &[Entry<'d>]) -> Result<Vec<Entry<'d>>> {
        let tagged = named_by(site, entries);
        let mut others: Vec<_> =
            entries.iter().copied().filter(|&entry| tag(site, entry).is_none()).collect();
        let mut students = match site {
            Layout::Canvas => by_id(tagged).into_iter().map(last_uploads).collect(),
            Layout::Blackboard => blackboard(tagged),
            Layout::Gradescope => {
                let lists = others
                    .extract_if(.., |entry| entry.name() == GRADESCOPES_LIST)
                    .map(|entry| &entry.files[0]);
                let mut listed = HashMap::new();
                for list in lists {
                    listed.extend(gradescope::submissions(list)?);
                    self.passed_over.push(list.passed_over(Reason::SitesOwn));
                }
                of_gradescope(tagged, &listed)
            }
            _ => by_id(tagged).into_iter().map(|own| with_all(&own)).collect(),
        };
        students.sort_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
        self.students.append(&mut students);
        Ok(others)
    }
}

fn with_all<'d>(own: &[Tagged<'d>]) -> Student<'d> {
    Student {
        name: own[0].0.student.into(),
        id: Some(own[0].0.id.into()),
        is_late: own.iter().any(|each| each.0.is_late),
        files: own.iter().flat_map(|(tag, entry)| Work::all(*entry, tag.own_name)).collect(),
        ..Student::default()
    }
}

/// Canvas numbers its files as they come.
fn last_uploads(mut own: Vec<Tagged>) -> Student {
    let upload = |tag: &Tag| tag.when.parse::<u64>().unwrap_or_default();
    own.sort_by_key(|each| std::cmp::Reverse(upload(&each.0)));
    let mut student = Student { files: Vec::new(), is_late: own[0].0.is_late, ..with_all(&own) };
    let mut seen = HashSet::new();
    for (tag, entry) in own {
        let name = names::first_upload(tag.own_name);
        if seen.insert(name.clone()) {
            student.files.extend(
                Work::all(entry, &name).into_iter().map(|work| Work { upload: upload(&tag), ..work }),
            );
        } else {
            student.earlier.extend(entry.files);
        }
    }
    student
}

fn blackboard(mut tagged: Vec<Tagged>) -> Vec<Student> {
    let title = title_len(&tagged);
    for (tag, _) in &mut tagged {
        tag.id = &tag.student[title..];
        tag.student = tag.id;
    }
    by_id(tagged).into_iter().map(last_attempt).collect()
}

fn last_attempt(own: Vec<Tagged>) -> Student {
    let last = own.iter().map(|each| each.0.when).max();
    let mut student = Student { files: Vec::new(), ..with_all(&own) };
    for (tag, entry) in own {
        if Some(tag.when) == last && !tag.own_name.is_empty() {
            student.files.extend(Work::all(entry, tag.own_name));
        } else {
            student.earlier.extend(entry.files);
        }
    }
    student
}

/// With the `_` after it. A receipt starts like `Name: Ann Lee (ann_lee)`; with none, it is all that the names share.
fn title_len(tagged: &[Tagged]) -> usize {
    let first = tagged.first().map_or("", |each| each.0.student);
    let is_shared = |&len: &usize| {
        tagged.iter().all(|each| each.0.student.len() > len && each.0.student.starts_with(&first[..len]))
    };
    let shared: Vec<_> = first.match_indices('_').map(|(at, _)| at + 1).filter(is_shared).collect();
    let by_receipt = |(tag, entry): &Tagged| {
        let receipt = entry.files[0].source().filter(|_| tag.own_name.is_empty())?;
        let names_user = |&len: &usize| receipt.text().contains(&format!("({})", &tag.student[len..]));
        shared.iter().copied().find(names_user)
    };
    let is_one_student = tagged.iter().all(|each| each.0.student == first);
    let by_names = if is_one_student { shared.first() } else { shared.last() };
    tagged.iter().find_map(by_receipt).or(by_names.copied()).unwrap_or(0)
}

/// Each of a group gets a record. Of one student's submissions the last counts.
fn of_gradescope<'d>(
    mut tagged: Vec<Tagged<'d>>,
    listed: &HashMap<String, gradescope::Submission>,
) -> Vec<Student<'d>> {
    let time = |tag: &Tag| listed.get(tag.student).map(|submission| &submission.time);
    tagged.sort_by_key(|(tag, _)| std::cmp::Reverse((time(tag), tag.id.len(), tag.id)));
    let mut students = BTreeMap::<String, Student>::new();
    for own in tagged.chunks(1) {
        let (unnamed, (tag, entry)) = (with_all(own), &own[0]);
        let submitters = listed.get(tag.student).map_or(&[][..], |submission| &submission.submitters);
        let named = |person: &gradescope::Submitter| Student {
            name: person.name.clone(),
            id: person.id.clone().or(unnamed.id.clone()),
            ..unnamed.clone()
        };
        let mut authors: Vec<_> = submitters.iter().map(named).collect();
        if authors.is_empty() {
            authors.push(unnamed);
        }
        for (index, author) in authors.into_iter().enumerate() {
            let own_id = submitters.get(index).and_then(|person| person.id.clone());
            let key = own_id.unwrap_or(format!("{} {index}", tag.student));
            students.entry(key).and_modify(|later| later.earlier.extend(entry.files)).or_insert(author);
        }
    }
    students.into_values().collect()
}
