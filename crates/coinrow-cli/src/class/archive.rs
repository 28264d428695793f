//! Zips. Only what may hold code is unpacked, and under a number: no name in a zip ever becomes a path.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use coinrow_code::MAX_SOURCE_BYTES;
use zip::ZipArchive;

use super::file::{Content, File, PassedOver, Reason, is_zip};
use super::names::GRADESCOPES_LIST;
use crate::run;
use crate::words::class as words;

pub const DOWNLOAD: Room = Room { files: 500_000, bytes: 8 << 30 };
pub const STUDENT: Room = Room { files: 20_000, bytes: 200 << 20 };
/// Zips within one another, counted from a student's own.
const MAX_NESTING: usize = 3;

/// How much may be listed, and how much unpacked.
#[derive(Clone, Copy)]
pub struct Room {
    pub files: usize,
    pub bytes: u64,
}

/// What has been found so far.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<File>,
    pub passed_over: Vec<PassedOver>,
    /// Of what has been unpacked.
    bytes: u64,
}

/// Where a zip or a folder stands in the download.
pub struct Spot {
    pub path: Vec<String>,
    pub shown: PathBuf,
}

pub struct Unpacker<'u> {
    pub store: &'u Path,
    pub count: usize,
}

/// One file or folder in a zip.
struct Member {
    index: usize,
    names: Vec<String>,
    is_folder: bool,
    is_link: bool,
    /// How much of it is needed; `None` if it cannot hold code.
    needed: Option<u64>,
}

impl Listing {
    pub fn add(&mut self, spot: Spot, content: Content) {
        self.files.push(File::new(spot.path, spot.shown, content));
    }

    pub fn absorb(&mut self, mut other: Self) {
        self.files.append(&mut other.files);
        self.passed_over.append(&mut other.passed_over);
        self.bytes += other.bytes;
    }

    /// An error unless it would keep within `room` with so much more.
    pub fn must_fit(&self, room: Room, more: Room) -> Result<()> {
        if self.files.len() + self.passed_over.len() + more.files > room.files {
            bail!(words::too_many_files(room.files));
        }
        if self.bytes.saturating_add(more.bytes) > room.bytes {
            bail!(words::too_large(room.bytes >> 20));
        }
        Ok(())
    }
}

impl Room {
    pub const NONE: Self = Self { files: 0, bytes: 0 };
}

impl Spot {
    pub fn join(&self, names: &[String]) -> Self {
        // Not `Path::join`, which a name could lead elsewhere.
        let mut shown = self.shown.clone().into_os_string();
        names.iter().for_each(|name| shown.push(format!("{}{name}", std::path::MAIN_SEPARATOR)));
        Self { path: [&self.path, names].concat(), shown: shown.into() }
    }
}

impl Unpacker<'_> {
    /// A zip that the teacher has named.
    pub fn download(&mut self, zip: &Path, spot: &Spot) -> Result<Listing> {
        self.list(zip, spot, 0)
    }

    /// A zip within the download. Whatever is wrong with it makes it one file with that flaw.
    pub fn students(&mut self, zip: &Path, spot: Spot) -> Listing {
        self.inner(zip, spot, 1)
    }

    fn inner(&mut self, zip: &Path, spot: Spot, nesting: usize) -> Listing {
        let mut listing = Listing::default();
        match self.list(zip, &spot, nesting) {
            Ok(inside) if inside.files.is_empty() => {
                listing = inside;
                listing.add(spot, Content::Flawed(words::empty_zip()));
            }
            Ok(inside) => listing = inside,
            Err(error) => listing.add(spot, Content::Flawed(words::bad_students_zip(error))),
        }
        listing
    }

    fn list(&mut self, zip: &Path, spot: &Spot, nesting: usize) -> Result<Listing> {
        if nesting > MAX_NESTING {
            bail!(words::too_deep(MAX_NESTING));
        }
        let (room, mut listing) = (if nesting == 0 { DOWNLOAD } else { STUDENT }, Listing::default());
        let mut archive = ZipArchive::new(BufReader::new(std::fs::File::open(zip)?)).map_err(unreadable)?;
        listing.must_fit(room, Room { files: archive.len(), bytes: 0 })?;
        let members = without_litter(members(&archive)?, spot, &mut listing);
        let bytes = members.iter().filter_map(|member| member.needed).sum();
        listing.must_fit(room, Room { files: 0, bytes })?;
        listing.bytes = bytes;
        for member in members {
            run::stop_if_interrupted()?;
            let spot = spot.join(&member.names);
            let unpacked = match member.needed {
                _ if member.is_folder => Err(words::empty_folder()),
                _ if member.is_link => Err(words::is_link()),
                None if member.is_zip() => {
                    Err(words::bad_students_zip(words::too_large(STUDENT.bytes >> 20)))
                }
                None => Ok(None),
                Some(needed) => match self.unpack(&mut archive, member.index, needed)? {
                    Ok(copy) => Ok(Some(copy)),
                    Err(error) if nesting == 0 => bail!(unreadable(error)),
                    Err(error) => Err(words::bad_students_zip(unreadable(error))),
                },
            };
            match unpacked {
                Ok(Some(copy)) if member.is_zip() => {
                    listing.absorb(self.inner(&copy, spot, nesting + 1));
                    std::fs::remove_file(copy)?;
                    listing.must_fit(room, Room::NONE)?;
                }
                Ok(copy) => listing.add(spot, copy.map_or(Content::Packed, Content::Unpacked)),
                Err(flaw) => listing.add(spot, Content::Flawed(flaw)),
            }
        }
        Ok(listing)
    }

    /// The inner error is the zip's own. Whatever size it states, no more is unpacked than that and a byte.
    fn unpack(&mut self, archive: &mut Archive, index: usize, needed: u64) -> Result<io::Result<PathBuf>> {
        self.count += 1;
        let path = self.store.join(self.count.to_string());
        let mut copy = std::fs::File::create_new(&path)?;
        let copied = archive.by_index(index).map_err(io::Error::from).and_then(|member| {
            let is_whole = needed == member.size();
            match io::copy(&mut member.take(needed + 1), &mut copy)? {
                len if is_whole && len != needed => Err(io::ErrorKind::InvalidData.into()),
                _ => Ok(path),
            }
        });
        Ok(copied)
    }
}

type Archive = ZipArchive<BufReader<std::fs::File>>;

impl Member {
    fn is_zip(&self) -> bool {
        self.names.last().is_some_and(|name| is_zip(name))
    }
}

fn unreadable(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!(words::unreadable_zip(error))
}

fn members(archive: &Archive) -> Result<Vec<Member>> {
    if archive.has_duplicate_names() {
        bail!(words::name_twice());
    }
    let entries =
        (0..archive.len()).map(|index| archive.by_index_data(index)).collect::<Result<Vec<_>, _>>()?;
    // Windows writes names in the local code page, which shows only from all of them together.
    let printable = |&byte: &u8| if byte < b' ' { b'_' } else { byte };
    let lines = entries
        .iter()
        .flat_map(|entry| [b'/'].into_iter().chain(entry.name_raw().iter().map(printable)).chain([b'\n']));
    let names = coinrow::read::decode(&Vec::from_iter(lines))?;
    let member = |(index, (entry, name)): (usize, (&zip::read::ZipFileEntry, &str))| {
        let names: Vec<_> = name
            .split(['/', '\\'])
            .filter(|name| !["", ".", ".."].contains(name))
            .map(String::from)
            .collect();
        let needed = match names.last()? {
            _ if entry.is_dir() || entry.is_symlink() => None,
            name if is_zip(name) || name == GRADESCOPES_LIST => {
                Some(entry.size()).filter(|&size| size <= STUDENT.bytes)
            }
            name => coinrow_code::may_hold_code(name).then(|| entry.size().min(MAX_SOURCE_BYTES as u64)),
        };
        Some(Member { index, names, is_folder: entry.is_dir(), is_link: entry.is_symlink(), needed })
    };
    Ok(entries.iter().zip(names.lines()).enumerate().filter_map(member).collect())
}

/// By name. Of the folders, only those that are empty are kept.
fn without_litter(mut members: Vec<Member>, spot: &Spot, listing: &mut Listing) -> Vec<Member> {
    let mut litter = BTreeSet::new();
    for member in &mut members {
        if let Some((at, reason)) =
            member.names.iter().enumerate().find_map(|(at, name)| Some((at, Reason::by_name(name)?)))
        {
            litter.insert((member.names[..=at].to_vec(), reason));
            // Its folder may be all that a student has.
            member.names.truncate(at);
            (member.is_folder, member.needed) = (true, None);
        }
    }
    let passed_over =
        litter.into_iter().map(|(names, reason)| PassedOver { shown: spot.join(&names).shown, reason });
    listing.passed_over.extend(passed_over);
    members.sort_by(|a, b| a.names.cmp(&b.names));
    let mut kept: Vec<Member> = Vec::new();
    for member in members {
        kept.pop_if(|last| last.is_folder && member.names.starts_with(&last.names));
        if !member.names.is_empty() {
            kept.push(member);
        }
    }
    kept
}
