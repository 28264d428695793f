//! Every file under the paths that a teacher names.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::archive::{DOWNLOAD, Listing, Room, Spot, Unpacker};
use super::file::{Content, File, PassedOver, Reason, is_zip};
use crate::words::class as words;
use crate::{files, output, run};

pub struct Download {
    /// Those of one folder are together.
    pub files: Vec<File>,
    pub passed_over: Vec<PassedOver>,
    /// Of the one folder or zip that was named, if it is that.
    pub name: Option<String>,
    /// It holds what has been unpacked, and goes when this does.
    pub store: TempDir,
}

impl Download {
    /// One folder or zip holds the class. Several paths are as if they were in one folder.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let store = run::temporary_folder()?;
        let (mut unpacker, mut listing) = (Unpacker { store: store.path(), count: 0 }, Listing::default());
        let (mut seen, mut whole) = (HashSet::new(), None);
        for path in paths {
            if !path.is_dir() {
                files::open(path)?;
            }
            if !seen.insert(path.canonicalize()?) {
                listing.passed_over.push(PassedOver { shown: path.clone(), reason: Reason::Repeated });
                continue;
            }
            let name = name_of(path);
            let mut spot = Spot { path: vec![name.clone()], shown: path.clone() };
            if paths.len() == 1 && (path.is_dir() || is_zip(&name)) {
                whole = spot.path.pop();
            }
            let read = if path.is_dir() {
                list_folder(spot, &mut unpacker, &mut listing)
            } else if is_zip(&name) {
                list_zip(spot, &mut unpacker, &mut listing)
            } else {
                listing.add(spot, Content::InPlace);
                Ok(())
            };
            read.and_then(|()| listing.must_fit(DOWNLOAD, Room::NONE)).with_context(|| output::path(path))?;
        }
        Ok(Self { files: listing.files, passed_over: listing.passed_over, name: whole, store })
    }
}

/// Among several paths, a bad zip may be one student's.
fn list_zip(spot: Spot, unpacker: &mut Unpacker, listing: &mut Listing) -> Result<()> {
    match unpacker.download(&spot.shown, &spot) {
        Ok(inside) if inside.files.is_empty() && !spot.path.is_empty() => {
            listing.add(spot, Content::Flawed(words::empty_zip()))
        }
        Ok(inside) => listing.absorb(inside),
        Err(error) if spot.path.is_empty() => return Err(anyhow!(words::bad_download(error))),
        Err(error) => listing.add(spot, Content::Flawed(words::bad_students_zip(error))),
    }
    Ok(())
}

fn list_folder(top: Spot, unpacker: &mut Unpacker, listing: &mut Listing) -> Result<()> {
    let mut waiting = Vec::new();
    open(top, &mut waiting, listing)?;
    while let Some(spot) = waiting.pop() {
        run::stop_if_interrupted()?;
        listing
            .must_fit(DOWNLOAD, Room { files: waiting.len(), bytes: 0 })
            .map_err(|error| anyhow!(words::bad_folder(error)))?;
        // A link may lead to anyone's file, or in a circle; and reading a pipe would wait for ever.
        let kind = spot.shown.symlink_metadata()?.file_type();
        if kind.is_dir() {
            open(spot, &mut waiting, listing)?;
        } else if !kind.is_file() {
            listing.add(spot, Content::Flawed(words::is_link()));
        } else if spot.path.last().is_some_and(|name| is_zip(name)) {
            listing.absorb(unpacker.students(&spot.shown.clone(), spot));
        } else {
            listing.add(spot, Content::InPlace);
        }
    }
    Ok(())
}

/// Puts what a folder holds on top of those that wait, so that the first by name comes off first.
fn open(folder: Spot, waiting: &mut Vec<Spot>, listing: &mut Listing) -> Result<()> {
    let listed = folder.shown.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        listed.map_err(|error| anyhow!(words::cannot_list(output::path(&folder.shown), error)))?;
    paths.sort();
    let before = waiting.len();
    for shown in paths.into_iter().rev() {
        let name = name_of(&shown);
        match Reason::by_name(&name) {
            Some(reason) => listing.passed_over.push(PassedOver { shown, reason }),
            None => waiting.push(Spot { path: [&folder.path[..], &[name]].concat(), shown }),
        }
    }
    if waiting.len() == before && !folder.path.is_empty() {
        listing.add(folder, Content::Flawed(words::empty_folder()));
    }
    Ok(())
}

/// Bytes that are no text are spelt out, so that two names stay two.
pub fn name_of(path: &Path) -> String {
    let whole = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
    let name = whole.as_deref().unwrap_or(path).file_name().unwrap_or(OsStr::new("/"));
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| chunk.valid().to_string() + &chunk.invalid().escape_ascii().to_string()).collect()
}
