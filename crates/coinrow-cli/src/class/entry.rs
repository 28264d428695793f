//! A file or a folder of a download, with all that is in it.

use super::file::{Content, File, is_zip, stem_and_ending};

#[derive(Clone, Copy)]
pub struct Entry<'d> {
    /// Never empty.
    pub files: &'d [File],
    /// Where its own name is in their paths.
    depth: usize,
}

impl<'d> Entry<'d> {
    pub fn top(files: &'d [File]) -> Vec<Self> {
        Self::at(0, files)
    }

    fn at(depth: usize, files: &'d [File]) -> Vec<Self> {
        // Paths that were named apart may end in one name.
        let share_folder = |a: &File, b: &File| {
            let folders = [a, b].map(|file| file.shown.ancestors().nth(file.path.len() - depth - 1));
            a.path.len().min(b.path.len()) > depth + 1
                && a.path[depth] == b.path[depth]
                && folders[0] == folders[1]
        };
        files.chunk_by(share_folder).map(|files| Self { files, depth }).collect()
    }

    pub fn name(self) -> &'d str {
        &self.files[0].path[self.depth]
    }

    /// Without the ending of a file or a zip.
    pub fn stem(self) -> &'d str {
        let is_empty_folder =
            self.files[0].shown.is_dir() && matches!(self.files[0].content, Content::Flawed(_));
        let has_ending = is_zip(self.name()) || !self.is_folder() && !is_empty_folder;
        if has_ending { stem_and_ending(self.name()).0 } else { self.name() }
    }

    /// A zip is one too.
    pub fn is_folder(self) -> bool {
        self.files[0].path.len() > self.depth + 1
    }

    /// What a folder holds. A file stands for itself.
    pub fn contents(self) -> Vec<Self> {
        if self.is_folder() { Self::at(self.depth + 1, self.files) } else { vec![self] }
    }

    /// The same, from within any folders that hold only one another.
    pub fn unwrapped(self) -> Vec<Self> {
        let mut contents = self.contents();
        while let [only] = contents[..]
            && only.is_folder()
        {
            contents = only.contents();
        }
        contents
    }

    /// The names that lead from it to one of its files.
    pub fn below(self, file: &'d File) -> &'d [String] {
        &file.path[self.depth + 1..]
    }
}
