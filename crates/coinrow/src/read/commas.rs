//! Commas in a run that may be part of a number, as in `1,250` and `1,5`.
//!
//! Numbers joined by bare commas form a cluster. Where other gaps are wider, a cluster may be one
//! number. That is judged from what comes before it, so the fast lane can be told what to leave.

use super::ledger::Ledger;
use super::run::Gap;
use super::tokens::Spacing;
use crate::kernel::{Gaps, Spaced};
use crate::message::{BadInput, Place, Remark};
use crate::number::Number;

/// No coin or count has more groups of three digits.
const MAX_GROUPS: u64 = 7;

pub(super) struct Commas {
    is_watching: bool,
    has_wide_gap: bool,
    has_bare_comma: bool,
    numbers: u64,
    last: Number,
    cluster: Cluster,
}

struct Cluster {
    place: Place,
    lead: Number,
    len: u64,
    /// What follows the lead, while it reads as one number with thousands separators.
    groups: Option<String>,
    is_first: bool,
}

impl Cluster {
    fn new(lead: Number, place: Place, is_first: bool) -> Self {
        let could_lead = lead.whole_digits <= 3 && lead.places == 0 && !lead.leading_zero && lead.units != 0;
        Self { place, lead, len: 1, groups: could_lead.then(String::new), is_first }
    }

    fn as_one_number(&self) -> Option<String> {
        self.groups.as_ref().filter(|_| self.len > 1).map(|groups| format!("{}{groups}", self.lead.amount()))
    }
}

impl Commas {
    pub fn new(first: Number, place: Place, is_watching: bool) -> Self {
        let cluster = Cluster::new(first, place, true);
        Self { is_watching, has_wide_gap: false, has_bare_comma: false, numbers: 1, last: first, cluster }
    }

    /// The gap after a number alone on the first line says nothing, since that may be a count.
    pub fn weigh(
        &mut self,
        gap: &Gap,
        number: Number,
        place: Place,
        may_follow_count: bool,
        ledger: &mut Ledger,
    ) {
        if !self.is_watching {
            return;
        }
        let (before, is_comma) = (std::mem::replace(&mut self.last, number), gap.separator == Some(','));
        self.numbers += 1;
        let is_bare_comma = is_comma && !gap.breaks_line && gap.spacing == Spacing::Tight;
        let is_group = number.whole_digits == 3 && !number.signed;
        let is_spaced_zeros =
            gap.separator.is_none() && !gap.breaks_line && !before.leading_zero && number.units == 0;
        if is_group && number.leading_zero && (is_bare_comma || is_spaced_zeros) {
            let text = format!("{}{}{:03}", before.amount(), gap.separator.unwrap_or(' '), number.amount());
            ledger.doubt(BadInput::MaybeThousands(text).at(place));
        }
        if is_bare_comma {
            let cluster = &mut self.cluster;
            (self.has_bare_comma, cluster.len) = (true, cluster.len + 1);
            let groups =
                cluster.groups.take().filter(|_| is_group && before.places == 0 && cluster.len <= MAX_GROUPS);
            cluster.groups = groups.map(|groups| format!("{groups},{}", number.amount()));
            return;
        }
        // A line that ends in a comma only wraps the row, unless each line holds one number.
        let is_wide = !may_follow_count
            && (!is_comma || !gap.breaks_line || (!self.has_bare_comma && self.numbers > 2));
        if self.has_wide_gap || (is_wide && self.cluster.is_first) {
            self.suspect(ledger);
        }
        self.has_wide_gap |= is_wide;
        self.cluster = Cluster::new(number, place, may_follow_count);
    }

    /// `is_bare_line`: whether the run is one line outside brackets.
    pub fn finish(self, is_bare_line: bool, ledger: &mut Ledger) {
        let Cluster { place, lead, is_first, .. } = self.cluster;
        if self.has_wide_gap {
            self.suspect(ledger);
        } else if let Some(text) =
            self.cluster.as_one_number().filter(|_| is_first && is_bare_line && lead.whole_digits < 3)
        {
            ledger.note(place, Remark::ReadAsSeveral(text));
        }
    }

    fn suspect(&self, ledger: &mut Ledger) {
        let place = self.cluster.place;
        if let Some(text) = self.cluster.as_one_number() {
            ledger.doubt(BadInput::MaybeThousands(text).at(place));
        } else if self.cluster.len == 2 {
            ledger.note(place, Remark::CommasSeparate);
        }
    }

    /// Narrows the gaps that may take the fast lane to those that would change nothing here.
    pub fn plain_gaps(&self, gaps: Gaps) -> Option<Gaps> {
        if !self.is_watching {
            return Some(gaps);
        }
        if self.has_wide_gap {
            let spaced = if gaps.separator == Some(b',') { Spaced::Always } else { gaps.spaced };
            return (self.cluster.len == 1).then_some(Gaps { spaced, ..gaps });
        }
        let is_beyond_doubt =
            !self.cluster.is_first || (self.cluster.len > 2 && self.cluster.groups.is_none());
        (self.has_bare_comma && is_beyond_doubt).then_some(Gaps { spaced: Spaced::Never, ..gaps })
    }

    /// Goes on after the fast lane, whose last number ends at `end`.
    pub fn resume(&mut self, (last, width): (Number, u64), end: Place) {
        let Place::Text { line, column } = end else { return };
        let start = Place::Text { line, column: column - width };
        (self.last, self.cluster) = (last, Cluster::new(last, start, false));
    }
}
