//! What each language says of its grammar.

use tree_sitter_language::LanguageFn;

pub(crate) struct Grammar {
    pub parser: LanguageFn,
    /// What a node is, from the grammar's own name for it.
    pub kind: fn(&str) -> Kind,
}

/// What a node is. A language whose code is never rewritten names only the first few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Function,
    /// A function that gets its name from what it is assigned to.
    FunctionValue,
    Class,
    Module,
    If,
    /// As `#ifdef` is.
    CompileTimeIf,

    /// A function inside another, whose body may be a block.
    Lambda,
    Block,
    Loop,
    Return,
    /// An expression that stands alone.
    Statement,
    Declaration,
    /// A name that a declaration brings in, with its value.
    Declarator,
    Assignment,
    /// As `i++` is.
    Update,
    Call,
    Arguments,
    /// As `object.field` is.
    Member,
    Subscript,
    Binary,
    Unary,
    Ternary,
    Brackets,
    Cast,
    Tuple,
    List,
    Name,
    Number,
    /// `true` or `false`.
    Truth,
    /// A string or a character.
    Text,
    Other,
}
