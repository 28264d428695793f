//! The text of the code that is diagnosed.

use coinrow_code::{Source, Version};

use super::finding::{Cure, Place, PlaceKind};
use crate::runner::{Builder, Built};

/// A solution's text, and the means to run copies of it.
pub(crate) struct Text<'t> {
    pub source: &'t Source,
    pub version: Version,
    pub builder: &'t dyn Builder,
}

impl Text<'_> {
    pub(super) fn place(&self, line: usize, kind: PlaceKind, cure: Option<Cure>) -> Option<Place> {
        let text = self.source.line(line).map(str::trim).filter(|text| !text.is_empty())?.into();
        Some(Place { line, kind, text, cure })
    }

    /// Whatever stops a copy from being built is no one's fault. An interruption shows at the next run.
    pub fn build(&self, copy: &Version) -> Option<Built> {
        self.builder.build(copy).ok()
    }
}
