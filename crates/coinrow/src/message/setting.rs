//! The settings that a message can name.

/// Something that a user can set. The command shows it as a flag, the page as a control, and a
/// binding as an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// How many coins a move may take.
    Take,
    /// Whoever moves last loses.
    Misere,
    /// The row's ends are joined.
    Circle,
    /// The limit on a take grows.
    Grow,
    /// How games are laid out in the text.
    Layout,
    /// The column that holds the coins.
    Column,
    /// The file that holds the coins.
    File,
    /// Score every legal move.
    Moves,
    /// Find a whole optimal game.
    Playout,
    /// A line, as moves.
    Line,
    /// A line, as the values taken.
    LineValues,
    /// What a table's entries hold.
    Table,
    /// The entry of a table to work out.
    Cell,
    /// Results as JSON.
    Json,
    /// The encoding of a file or a pipe.
    Encoding,
    /// A move takes from any place in a row.
    Anywhere,
    /// What a move scores.
    Score,
    /// How second plays, if not perfectly.
    Against,
}

impl Setting {
    /// Its name in lower case, such as `take` or `line-values`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Take => "take",
            Self::Misere => "misere",
            Self::Circle => "circle",
            Self::Grow => "grow",
            Self::Layout => "layout",
            Self::Column => "column",
            Self::File => "file",
            Self::Moves => "moves",
            Self::Playout => "playout",
            Self::Line => "line",
            Self::LineValues => "line-values",
            Self::Table => "table",
            Self::Cell => "cell",
            Self::Json => "json",
            Self::Encoding => "encoding",
            Self::Anywhere => "anywhere",
            Self::Score => "score",
            Self::Against => "against",
        }
    }
}
