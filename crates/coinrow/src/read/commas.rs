//! Commas in a run that may be part of a number, as in `1,250` and `1,5`.
//!
//! Numbers joined by bare commas form a cluster. Where other gaps are wider, a cluster may be one
//! number. It is judged at its start, from the text ahead, so the fast lane need only leave it alone.

use super::Layout;
use super::run::Gap;
use super::tokens::{Spacing, Tokens};
use super::value::{Form, Value};
use crate::kernel::{Gaps, Spaced};
use crate::message::{BadInput, Note, Place, Remark, Result};
use crate::number::Number;

/// No coin or count has more groups of three digits after its first.
const MAX_GROUPS: usize = 6;

#[derive(Default)]
pub(super) struct Commas {
    /// Under `plain`, every comma separates.
    is_watching: bool,
    /// Whether the first number has a leading zero, so that others may.
    is_padded: bool,
    has_wide_gap: bool,
    has_bare_comma: bool,
    /// The first cluster that reads as one number with thousands separators, and the first of two numbers.
    thousands: Option<(String, Place)>,
    pair: Option<(String, Place)>,
}

impl Commas {
    pub fn new(first: Number, place: Place, tokens: &mut Tokens) -> Result<Self> {
        let is_watching = tokens.settings.layout != Layout::Plain;
        let mut commas = Self { is_watching, is_padded: first.leading_zero, ..Self::default() };
        commas.look_at_cluster(first, place, tokens.cursor.ahead()?);
        Ok(commas)
    }

    /// `number` was just taken, and is not yet in the run.
    pub fn weigh(
        &mut self,
        gap: &Gap,
        number: Number,
        place: Place,
        run: &mut Value,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let is_comma = gap.separator == Some(',');
        let is_bare_comma = is_comma && !gap.breaks_line && gap.spacing == Spacing::Tight;
        let is_space = gap.separator.is_none() && !gap.breaks_line;
        let is_zero_group = number.whole_digits == 3 && number.leading_zero && !number.signed;
        if self.is_watching
            && is_zero_group
            && (is_bare_comma || is_space && number.units == 0 && !self.is_padded)
        {
            let text =
                format!("{}{}{:03}", run.rows[0].last(), gap.separator.unwrap_or(' '), number.amount());
            run.flaw.get_or_insert_with(|| BadInput::MaybeThousands(text).at(place));
        }
        // A number alone on the first line may be a count. A line that ends in a comma only wraps the
        // row, unless each line holds one number.
        let follows_count = gap.breaks_line && run.len() == 1;
        let wraps = is_comma && gap.breaks_line && self.has_bare_comma;
        self.has_bare_comma |= is_bare_comma;
        self.has_wide_gap |= !is_bare_comma && !wraps && !follows_count;
        if !is_bare_comma && (self.has_wide_gap || follows_count) {
            self.look_at_cluster(number, place, tokens.cursor.ahead()?);
        }
        Ok(())
    }

    fn look_at_cluster(&mut self, lead: Number, place: Place, ahead: &str) {
        let is_joined = |rest: &&str| self.is_watching && rest.starts_with(|c: char| c.is_ascii_digit());
        let Some(ahead) = ahead.strip_prefix(',').filter(is_joined) else { return };
        let rest =
            ahead.split(|c: char| !c.is_ascii_digit() && !",.-".contains(c)).next().unwrap_or_default();
        let rest = rest.trim_end_matches([',', '.', '-']);
        let groups =
            rest.split_once('.').filter(|parts| !parts.1.contains(',')).map_or(rest, |parts| parts.0);
        let could_lead = lead.whole_digits <= 3 && lead.places == 0 && !lead.leading_zero && lead.units != 0;
        let is_group = |(index, group): (usize, &str)| {
            index < MAX_GROUPS && group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit())
        };
        if could_lead && groups.split(',').enumerate().all(is_group) {
            self.thousands.get_or_insert_with(|| (format!("{},{rest}", lead.amount()), place));
        } else if !rest.contains([',', '.']) && lead.places == 0 {
            self.pair.get_or_insert_with(|| (format!("{},{rest}", lead.amount()), place));
        }
    }

    /// `first` is the run's first number.
    pub fn finish(self, run: &mut Value, first: Number, in_brackets: bool, reads_counts: bool) {
        let is_whole_line = run.form == Form::Line && !in_brackets;
        // Three digits before the first comma make a row like any other: `100,200,300`.
        let may_be_one = first.whole_digits < 3 || reads_counts && run.len() == 2;
        let doubt = match (self.thousands, self.pair) {
            _ if first.has_comma && run.len() == 1 && !reads_counts => {
                Some(BadInput::LoneComma.at(run.start))
            }
            (Some((text, place)), _) if self.has_wide_gap || is_whole_line && may_be_one && reads_counts => {
                Some(BadInput::MaybeThousands(text).at(place))
            }
            // Nobody asks about a game of one coin.
            (Some((text, place)), _) if is_whole_line && may_be_one => {
                run.note = Some(Note { remark: Remark::ReadAsSeveral(text), place: Some(place) }.into());
                None
            }
            // In a list, a space may only have been left out.
            (_, Some((text, place))) if self.has_wide_gap && (!in_brackets || run.start == place) => {
                Some(BadInput::MaybeDecimal(text).at(place))
            }
            _ => None,
        };
        if let Some(doubt) = doubt {
            let line = doubt.place().map(Place::line);
            let earlier = run.flaw.take().filter(|flaw| flaw.place().map(Place::line) < line);
            run.flaw = earlier.or(Some(doubt));
        }
    }

    /// Narrows the gaps that may take the fast lane to those that would change nothing here.
    pub fn plain_gaps(&self, gaps: Gaps) -> Option<Gaps> {
        let spaced = match (self.is_watching, gaps.separator == Some(b','), self.has_wide_gap) {
            (false, ..) | (_, false, true) => gaps.spaced,
            _ if gaps.spaced == Spaced::ByLines && self.has_wide_gap => gaps.spaced,
            (_, true, true) => Spaced::Always,
            (_, true, false) if self.has_bare_comma => Spaced::Never,
            _ => return None,
        };
        Some(Gaps { spaced, ..gaps })
    }
}
