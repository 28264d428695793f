//! Text with fields between braces, as a problem file gives an answer or a move.

use serde::Serialize;

/// Text and the names of fields by turns, starting and ending with text.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Template(Vec<String>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece<'t> {
    Text(&'t str),
    Field(&'t str),
}

impl Template {
    /// `None` if its braces do not pair up.
    pub fn parse(text: &str) -> Option<Self> {
        let braces: String = text.chars().filter(|c| matches!(c, '{' | '}')).collect();
        let piece = |(index, piece): (usize, &str)| {
            if index % 2 == 1 { piece.trim().to_lowercase() } else { piece.into() }
        };
        (braces == "{}".repeat(braces.len() / 2))
            .then(|| Self(text.trim().split(['{', '}']).enumerate().map(piece).collect()))
    }

    pub fn of_field(field: &str) -> Self {
        Self(["", field, ""].map(Into::into).into())
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let pieces = self.0.iter().enumerate();
        pieces.map(|(index, piece)| if index % 2 == 1 { Piece::Field(piece) } else { Piece::Text(piece) })
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().step_by(2).map(String::as_str)
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.0.iter().skip(1).step_by(2).map(String::as_str)
    }

    pub fn has(&self, field: &str) -> bool {
        self.fields().any(|each| each == field)
    }

    /// Its field, if it has nothing else.
    pub fn lone_field(&self) -> Option<&str> {
        match &self.0[..] {
            [before, field, after] if before.is_empty() && after.is_empty() => Some(field),
            _ => None,
        }
    }

    /// With each field replaced.
    pub fn filled(&self, mut value: impl FnMut(&str) -> String) -> String {
        let piece = |piece| match piece {
            Piece::Text(text) => text.to_string(),
            Piece::Field(field) => value(field),
        };
        self.pieces().map(piece).collect()
    }

    /// The same fields, with other text round them.
    pub fn with_texts(&self, text: impl Fn(&str) -> String) -> Self {
        let piece = |piece| match piece {
            Piece::Text(old) => text(old),
            Piece::Field(field) => field.to_string(),
        };
        Self(self.pieces().map(piece).collect())
    }
}
