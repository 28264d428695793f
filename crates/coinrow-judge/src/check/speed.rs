//! Whether code that passed is likely to be too slow for the judge.

use std::time::Duration;

use crate::problems::error::Result;
use crate::problems::{Case, Subject};
use crate::report::Remark;
use crate::trial::Code;

/// Shorter times say more about this machine than about the code.
const WORTH_TIMING: Duration = Duration::from_secs(2);
/// Judges' machines differ, and some allow slow languages more.
const FAR_OVER: u32 = 3;
/// About as many steps as a judge's time limit has room for.
const STEPS_ALLOWED: f64 = 2e8;
/// Caches and hash tables make time grow somewhat faster than steps do.
const GROWTH_SLACK: f64 = 1.7;

/// `slowest` is the case of full size that took longest, which was `took`.
pub(super) fn remark(code: Code, slowest: &Case, took: Duration) -> Result<Option<Remark>> {
    if took < WORTH_TIMING {
        return Ok(None);
    }
    let problem = code.problem;
    let time = |cases: &[Case]| code.plain_trial(cases).map(|trial| trial.took);
    let sample = problem.parse(&problem.samples[0].0)?;
    let start_up = time(&sample)?;
    let took = took.min(time(std::slice::from_ref(slowest))?);
    if let Some(allowed) = problem.seconds
        && took > FAR_OVER * Duration::from_secs(allowed)
        && !code.ready.is_slowed
    {
        return Ok(Some(Remark::FarOverTime { took, allowed }));
    }

    let mut half = slowest.clone();
    let size = if problem.subject == Subject::Row || half.values.len() > 1 {
        half.values.truncate(half.values.len() / 4 * 2);
        half.other_row.truncate(half.other_row.len() / 4 * 2);
        slowest.values.len() as f64
    } else {
        half.values[0] /= 2;
        slowest.values[0] as f64
    };
    if took < WORTH_TIMING / 2 || !problem.limits.allow(&half) {
        return Ok(None);
    }
    let factor = took.saturating_sub(start_up).div_duration_f64(time(&[half])?.saturating_sub(start_up));
    let allowed = STEPS_ALLOWED.log(size).floor().max(1.0).exp2();
    Ok((factor.is_finite() && factor > allowed * GROWTH_SLACK)
        .then_some(Remark::GrowsTooFast { factor, allowed }))
}
