//! Many fresh starts of a whole program for the price of one process: a fork for each, or in Java a
//! class loader.
//!
//! The inputs wait in `coinrow.each/`, as `0.in`, `1.in` and so on. `COINROW_RESTARTS` holds the plan:
//! the name that the program may read its input under, and the three that it may write to, standard
//! output last. After each run that ends well, the harness moves those to `0.0`, `0.1` and `0.2`, and
//! adds a byte to `done`. It stops at the first run that does not.
//!
//! For a recorded copy, `COINROW_CHANGES` holds the milliseconds of work that a run may take, and then
//! each run's change, which it finds in `COINROW_CHANGE`. Many changes crash or never end, so such a run
//! only loses its output, and the harness goes on.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::process::Job;

const FOLDER: &str = "coinrow.each";
/// For each run. One that takes longer is only run again, plainly.
pub const TIME_LIMIT: Duration = Duration::from_secs(2);
/// No right answer is longer.
const OUTPUT_READ: u64 = 1 << 20;

/// The output of each run, up to the first that does not end well. `plan` is its four names.
pub fn run(job: Job, directory: &Path, plan: [&str; 4], inputs: &[String]) -> Result<Vec<String>> {
    let folder = directory.join(FOLDER);
    drop(fs::remove_dir_all(&folder));
    fs::create_dir(&folder)?;
    for (run, input) in inputs.iter().enumerate() {
        fs::write(folder.join(format!("{run}.in")), input)?;
    }
    plan.iter().for_each(|stale| drop(fs::remove_file(directory.join(stale))));

    let (plan, done) = (plan.join(" "), [folder.join("done")]);
    let environment = [job.environment, &[("COINROW_RESTARTS", &plan)]].concat();
    let mut job = job;
    (job.environment, job.watched) = (&environment, &done);
    job.run()?;

    let written = |run: u64, output: u8| {
        let mut bytes = Vec::new();
        fs::File::open(folder.join(format!("{run}.{output}")))
            .ok()?
            .take(OUTPUT_READ)
            .read_to_end(&mut bytes)
            .ok()?;
        (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned())
    };
    let runs = done[0].metadata().map_or(0, |metadata| metadata.len());
    Ok((0..runs).map(|run| (0..3).find_map(|output| written(run, output)).unwrap_or_default()).collect())
}
