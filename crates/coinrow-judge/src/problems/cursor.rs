//! Reading an answer from the left, with no regard to white space.

#[derive(Clone, Copy)]
pub(super) struct Cursor<'t> {
    pub rest: &'t str,
    pub any_case: bool,
}

impl<'t> Cursor<'t> {
    /// Moves on only if this text comes next.
    pub fn text(&mut self, wanted: &str) -> Option<()> {
        let mut rest = self.rest;
        for wanted in wanted.chars().filter(|c| !c.is_whitespace()) {
            let mut characters = rest.trim_start().chars();
            let next = characters.next()?;
            if next != wanted && !(self.any_case && next.to_lowercase().eq(wanted.to_lowercase())) {
                return None;
            }
            rest = characters.as_str();
        }
        self.rest = rest;
        Some(())
    }

    /// The index of the longest of these that comes next.
    pub fn one_of(&mut self, words: &[impl AsRef<str>]) -> Option<usize> {
        let comes_next = |&index: &usize| self.clone().text(words[index].as_ref()).is_some();
        let index = (0..words.len()).filter(comes_next).max_by_key(|&index| words[index].as_ref().len())?;
        self.text(words[index].as_ref()).map(|()| index)
    }

    pub fn number<T: std::str::FromStr>(&mut self) -> Option<T> {
        let start = self.rest.trim_start();
        let digits = start.strip_prefix('-').unwrap_or(start);
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = start[..start.len() - rest.len()].parse().ok()?;
        self.rest = rest;
        Some(number)
    }

    /// So many of the words that come next, or as many as there are.
    pub fn words(&self, count: usize) -> Vec<&'t str> {
        self.rest.split_whitespace().take(count).collect()
    }
}
