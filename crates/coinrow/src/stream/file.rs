//! A big file. It is read, not mapped, so one that shrinks gives an error and not a signal.

use std::fs::File;
use std::io;

use crate::message::{Error, IoFailure, Result};

/// A file that any thread can read at any offset.
pub(crate) struct BigFile {
    file: File,
    pub len: u64,
}

impl BigFile {
    pub fn new(file: File, len: u64) -> Self {
        Self { file, len }
    }

    /// Fills `bytes`, which lie within the length that the file had at first.
    pub fn read_at(&self, offset: u64, bytes: &mut [u8]) -> Result<()> {
        let mut filled = 0;
        while filled < bytes.len() {
            match read_some_at(&self.file, &mut bytes[filled..], offset + filled as u64) {
                Ok(0) => return Err(IoFailure::FileShrank.into()),
                Ok(count) => filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(read_failed(error)),
            }
        }
        Ok(())
    }
}

fn read_some_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<usize> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_at(file, bytes, offset);
    #[cfg(windows)]
    return std::os::windows::fs::FileExt::seek_read(file, bytes, offset);
    #[cfg(not(any(unix, windows)))]
    {
        let mut file = file;
        io::Seek::seek(&mut file, io::SeekFrom::Start(offset))?;
        io::Read::read(&mut file, bytes)
    }
}

pub(crate) fn read_failed(error: io::Error) -> Error {
    IoFailure::Read(error.to_string()).into()
}
