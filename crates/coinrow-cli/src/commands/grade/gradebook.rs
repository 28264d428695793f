//! A course site's own sheet, with one column filled in. Every other row keeps its bytes, and every other cell its text.
//!
//! The columns are those that Canvas's `lib/gradebook_importer.rb` and Moodle's `importgradeslib.php` read.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use coinrow::read::{Encoding, decode};
use coinrow::words::quote;
use csv::ByteRecord;

use super::points::Points;
use super::record::Record;
use crate::class::{Class, Layout};
use crate::words::gradebook as words;
use crate::{files, output};

const MAX_BYTES: u64 = 64 << 20;
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

pub struct Gradebook {
    bytes: Vec<u8>,
    separator: u8,
    site: Layout,
    /// Those below the header.
    rows: Vec<Row>,
    id: usize,
    name: usize,
    mark: usize,
    /// The heading of the marks' column.
    pub heading: String,
    /// What the sheet says that the work is out of, as it is written there.
    most: String,
}

struct Row {
    cells: ByteRecord,
    /// In the file, without the line breaks round it.
    span: Range<usize>,
}

/// Whoever is on one side only, or has no mark.
#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    pub count: usize,
    pub replaced: Vec<String>,
    pub not_handed_in: Vec<String>,
    pub not_in_sheet: Vec<String>,
    pub not_run: Vec<String>,
}

impl Row {
    fn text(&self, column: usize) -> String {
        let cell = String::from_utf8_lossy(self.cells.get(column).unwrap_or_default());
        cell.trim_start_matches('\u{feff}').trim().into()
    }

    fn find(&self, heading: &str) -> Option<usize> {
        (0..self.cells.len()).find(|&column| self.text(column).eq_ignore_ascii_case(heading))
    }
}

impl Gradebook {
    /// `column` is the heading that the teacher has named, and `titles` are the problem's.
    pub fn read(path: &Path, column: Option<&str>, titles: &[&str]) -> Result<Self> {
        let mut bytes = Vec::new();
        files::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
        Self::parse(bytes, column, titles).with_context(|| output::path(path))
    }

    fn parse(mut bytes: Vec<u8>, column: Option<&str>, titles: &[&str]) -> Result<Self> {
        if bytes.len() as u64 == MAX_BYTES {
            bail!(words::too_large(MAX_BYTES >> 20));
        }
        if Encoding::of(&bytes).map_err(|_| anyhow!(words::not_csv()))?.name().starts_with("UTF-16") {
            bytes = decode(&bytes)?.into();
        }
        for separator in SEPARATORS {
            let mut rows = rows(&bytes, separator)?;
            let Some((site, at)) = header(&rows) else { continue };
            let header = rows.drain(..=at).next_back().context(words::no_header())?;
            let (id, name) = match site {
                Layout::Canvas => (header.find("ID"), header.find("Student").or(header.find("LastName"))),
                _ => (header.find("Identifier"), header.find("Full name").or(Some(1))),
            };
            let mark = marks_column(site, &header, column, titles)?;
            let most = match site {
                Layout::Canvas => {
                    rows.iter().find(|row| row.find("Points Possible").is_some()).map(|row| row.text(mark))
                }
                _ => rows
                    .iter()
                    .map(|row| row.text(header.find("Maximum Grade").unwrap_or(mark + 1)))
                    .find(|most| !most.is_empty()),
            };
            let (heading, most) = (header.text(mark), most.unwrap_or_default());
            return Ok(Self {
                bytes,
                separator,
                site,
                rows,
                id: id.unwrap_or(0),
                name: name.unwrap_or(0),
                mark,
                heading,
                most,
            });
        }
        bail!(words::no_header())
    }

    pub fn points(&self) -> Option<Points> {
        self.most.parse().ok()
    }

    /// Moodle writes `Participant 4711`, in the site's language.
    fn id_in(&self, row: &Row) -> Option<String> {
        let text = row.text(self.id);
        Some(text.trim_start_matches(|c: char| !c.is_ascii_digit()).to_string()).filter(|id| !id.is_empty())
    }

    /// One site's ids could match another's by chance.
    pub fn must_suit(&self, class: &Class) -> Result<()> {
        if class.layout != self.site {
            bail!(words::other_site(format!("{:?}", self.site)));
        }
        let ids: HashSet<_> = self.rows.iter().filter_map(|row| self.id_in(row)).collect();
        if !class.students.iter().filter_map(|student| student.id.as_ref()).any(|id| ids.contains(id)) {
            bail!(words::nobody_in_common());
        }
        Ok(())
    }

    pub fn fill(&self, records: &[Record]) -> Result<Filled> {
        let by_id: HashMap<_, _> =
            records.iter().filter_map(|record| Some((record.id.as_ref()?, record))).collect();
        let (mut filled, mut found, mut copied) = (Filled::default(), HashSet::new(), 0);
        for row in &self.rows {
            let Some(id) = self.id_in(row) else { continue };
            let Some(record) = by_id.get(&id) else {
                filled.not_handed_in.push(format!("{} ({id})", row.text(self.name)));
                continue;
            };
            found.insert(id);
            let Some(score) = record.score else {
                filled.not_run.push(record.who());
                continue;
            };
            let old = row.text(self.mark);
            if !old.is_empty() && old.parse() != Ok(score) {
                filled.replaced.push(words::was(record.who(), old));
            }
            filled.count += 1;
            filled.bytes.extend(&self.bytes[copied..row.span.start]);
            filled.bytes.extend(self.with_mark(row, score)?);
            copied = row.span.end;
        }
        filled.bytes.extend(&self.bytes[copied..]);
        let is_missing = |record: &&Record| record.id.as_ref().is_none_or(|id| !found.contains(id));
        filled.not_in_sheet = records.iter().filter(is_missing).map(Record::who).collect();
        Ok(filled)
    }

    fn with_mark(&self, row: &Row, score: Points) -> Result<Vec<u8>> {
        let score = score.to_string().replace('.', if self.most.contains(',') { "," } else { "." });
        let cell = |column| {
            if column == self.mark { score.as_bytes() } else { row.cells.get(column).unwrap_or_default() }
        };
        let mut writer = csv::WriterBuilder::new().delimiter(self.separator).from_writer(Vec::new());
        writer.write_record((0..row.cells.len().max(self.mark + 1)).map(cell))?;
        let mut line = writer.into_inner()?;
        line.pop();
        Ok(line)
    }
}

fn rows(bytes: &[u8], separator: u8) -> Result<Vec<Row>> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes);
    let (mut rows, mut cells) = (Vec::new(), ByteRecord::new());
    let is_break = |byte: &&u8| b"\r\n".contains(byte);
    while reader.read_byte_record(&mut cells)? {
        let (start, end) =
            (cells.position().map_or(0, csv::Position::byte) as usize, reader.position().byte() as usize);
        let raw = &bytes[start..end];
        let span = start + raw.iter().take_while(is_break).count()
            ..end - raw.iter().rev().take_while(is_break).count();
        rows.push(Row { cells: cells.clone(), span });
    }
    Ok(rows)
}

/// Whose sheet it is, and which row has its headings.
fn header(rows: &[Row]) -> Option<(Layout, usize)> {
    let of_canvas =
        |row: &Row| row.find("ID").is_some() && row.find("Student").or(row.find("LastName")).is_some();
    let is_participant = |row: &Row| {
        let text = row.text(0);
        let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
        word.len() < text.len()
            && !word.is_empty()
            && word.chars().all(|c| c.is_alphabetic() || " /".contains(c))
    };
    let is_above_participant =
        |pair: &[Row]| pair[0].cells.len() > 2 && !pair[0].text(1).is_empty() && is_participant(&pair[1]);
    let canvas = rows.iter().position(of_canvas).map(|at| (Layout::Canvas, at));
    let moodle = rows.iter().position(|row| row.find("Identifier").is_some() && row.cells.len() > 1);
    canvas.or(moodle.or(rows.windows(2).position(is_above_participant)).map(|at| (Layout::Moodle, at)))
}

fn marks_column(site: Layout, header: &Row, named: Option<&str>, titles: &[&str]) -> Result<usize> {
    let headings: Vec<_> = (0..header.cells.len()).map(|column| header.text(column)).collect();
    let all = || 0..headings.len();
    let open: Vec<_> = match site {
        Layout::Canvas if all().any(|column| assignment(&headings[column]).is_some()) => {
            all().filter(|&column| assignment(&headings[column]).is_some()).collect()
        }
        Layout::Canvas => all().skip(header.find("Section").map_or(2, |at| at + 1)).collect(),
        _ => header
            .find("Grade")
            .filter(|_| named.is_none())
            .map_or(all().skip(1).collect(), |grade| vec![grade]),
    };
    let bare = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let is_called = |column: usize, name: &str| {
        [Some(&*headings[column]), assignment(&headings[column])]
            .into_iter()
            .flatten()
            .any(|own| bare(own) == bare(name))
    };
    let is_wanted = |&column: &usize| match named {
        Some(name) => is_called(column, name),
        None => open.len() == 1 || titles.iter().any(|title| is_called(column, title)),
    };
    let listed = || coinrow::words::listed(open.iter().map(|&column| quote(&headings[column])));
    match (&open.iter().copied().filter(is_wanted).collect::<Vec<_>>()[..], named) {
        (&[column], _) => Ok(column),
        _ if open.is_empty() => bail!(words::no_assignment()),
        ([], Some(name)) => bail!(words::no_such_column(quote(name), listed())),
        _ => bail!(words::which_column(listed())),
    }
}

/// Canvas heads an assignment's column with its name and its number, as in `Week 4 (4711)`.
fn assignment(heading: &str) -> Option<&str> {
    let (name, number) = heading.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u64>().is_ok().then_some(name.trim())
}
