//! Why the code fails: where its answer parts from the game, its idea by name, the line, and a patch.
//!
//! Each is found by experiment, and a wrong one is worse than none, so each may give up. The `answers` to other inputs
//! show the `idea`. A copy that logs shows the `table` and the `calls`. Those say which edits the `patch` tries first.

mod answers;
mod calls;
mod conclusion;
pub(crate) mod finding;
mod idea;
mod log;
mod logger;
pub(crate) mod meaning;
mod moves;
mod parting;
mod patch;
mod table;
mod text;
mod textbook;

pub(crate) use patch::{Proof, Prover};
pub(crate) use text::Text;

use crate::cases::{Approach, Cause, Way, play};
use crate::problems::Case;
use crate::problems::error::Result;
use crate::runner::Exit;
use crate::trial::{Code, Failure};
use answers::Answered;
use conclusion::Conclusion;
use finding::{Diagnosis, Idea, Moves, Reach, SharedEntry};
use logger::Logger;
use patch::Clues;

/// What a diagnosis is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It asks the code about other inputs.
    Asking,
    /// It runs a copy that logs.
    Logging,
    /// It tries edits.
    Editing,
    /// It checks a patched file.
    Proving,
}

pub(crate) struct Inquiry<'i> {
    pub code: Code<'i>,
    pub text: Option<&'i Text<'i>>,
    pub failure: &'i Failure,
    /// Whether that did not come again.
    pub is_unsteady: bool,
    pub seed: u64,
    /// The only other inputs that the code can be asked about, if it cannot be run on any.
    pub told: Option<&'i [Case]>,
    pub prove: Prover<'i>,
    pub progress: &'i dyn Fn(Stage),
}

/// Whether a full stack is plainly the code's own doing, however small that stack may be.
pub(crate) fn never_ends(code: Code, text: &Text, failure: &Failure) -> Result<bool> {
    Logger::new(text).map_or(Ok(false), |logger| calls::is_endless_in_game(code, &logger, failure))
}

impl Inquiry<'_> {
    pub fn diagnose(&self) -> Result<Diagnosis> {
        let (code, failure, mut diagnosis) = (self.code, self.failure, Diagnosis::default());
        (self.progress)(Stage::Asking);
        let answers = self.answers()?;
        diagnosis.idea = self.idea_by_running(&answers)?;
        if diagnosis.cause() != Some(Cause::OutputFormat)
            && let Some((moves, has_right_values)) = moves::review(code, failure)?
        {
            if diagnosis.idea.is_none() && matches!(moves, Moves::Mistaken(..)) {
                diagnosis.idea = moves::idea(code.problem, &answers)?;
            }
            (diagnosis.moves, diagnosis.has_right_values) = (Some(moves), has_right_values);
        }
        if let Some(text) = self.text.filter(|_| !self.is_unsteady) {
            let shared_entry = self.read_log(text, &answers, &mut diagnosis)?;
            (self.progress)(Stage::Editing);
            let clues = Clues {
                idea: diagnosis.idea.as_ref(),
                symptom: diagnosis.symptom(),
                shared_entry: shared_entry.as_ref(),
            };
            let found = patch::find(code, text, failure, clues, self.prove)?;
            let conclusion = Conclusion { problem: code.problem, text, failure, answers: &answers };
            conclusion.draw(found, shared_entry, &mut diagnosis);
        }
        if diagnosis.idea.is_none() && diagnosis.place.is_none() && diagnosis.patch.is_none() {
            diagnosis.idea = if idea::is_unsteady(code, failure)? {
                Some(Idea::Unsteady)
            } else {
                idea::of_sizes(code.problem, &answers)
            };
        }
        if matches!(failure.exit, Exit::Done)
            && failure.cases.len() == 1
            && diagnosis.cause() != Some(Cause::OutputFormat)
            && !diagnosis.has_right_values
            && !matches!(diagnosis.moves, Some(Moves::Mistaken(..)))
        {
            diagnosis.parting = parting::find(code, failure)?;
            self.find_play(&answers, &mut diagnosis);
        }
        diagnosis.textbook = textbook::table(code.problem, failure, diagnosis.table())?;
        Ok(diagnosis)
    }

    /// For a wrong answer to one case: that, and those to some others.
    fn answers(&self) -> Result<Vec<Answered>> {
        let (code, failure) = (self.code, self.failure);
        let ([case], Exit::Done, None) = (&failure.cases[..], &failure.exit, code.missing_answer(failure))
        else {
            return Ok(Vec::new());
        };
        let mut answers = vec![Answered::new(code, case, &failure.output)?];
        let mut probes = match self.told {
            Some(cases) => cases.to_vec(),
            None => answers::probes(code, self.seed)?,
        };
        probes.retain(|probe| probe != case);
        answers.extend(answers::ask(code, &probes)?);
        Ok(answers)
    }

    fn idea_by_running(&self, answers: &[Answered]) -> Result<Option<Idea>> {
        let (code, failure) = (self.code, self.failure);
        if self.is_unsteady {
            return Ok(Some(Idea::Unsteady));
        }
        if failure.ran_out() {
            return idea::needs_period(code.problem, failure);
        }
        if failure.cases.len() > 1 {
            let alone = code.trial(std::slice::from_ref(failure.case_at_fault()))?;
            return Ok(alone.failure.is_none().then_some(Idea::KeptState));
        }
        idea::of_answers(code.problem, answers)
    }

    /// Notes the table, or the idea that the calls show.
    fn read_log(
        &self,
        text: &Text,
        answers: &[Answered],
        diagnosis: &mut Diagnosis,
    ) -> Result<Option<SharedEntry>> {
        let (code, failure) = (self.code, self.failure);
        let is_small = code.problem.is_small(failure.case_at_fault());
        let is_of_use = match failure.exit {
            _ if failure.cases.len() > 1 || diagnosis.has_right_values => false,
            Exit::Done => !matches!(diagnosis.cause(), Some(Cause::OutputFormat | Cause::Overflow)),
            Exit::TimedOut(_) => diagnosis.idea.is_none(),
            _ => failure.is_exhausted() && is_small,
        };
        if !is_of_use {
            return Ok(None);
        }
        (self.progress)(Stage::Logging);
        let Some(logger) = Logger::new(text) else { return Ok(None) };
        match failure.exit {
            Exit::Done => {
                if let Some((logged, scores)) = table::examine(code, &logger, failure)? {
                    diagnosis.log = Some(logged);
                    if matches!(diagnosis.idea, None | Some(Idea::Constant { .. })) {
                        diagnosis.idea =
                            idea::of_scores(code.problem, answers, &scores).or(diagnosis.idea.take());
                    }
                }
                return if is_small { calls::shared_entry(code, &logger, failure) } else { Ok(None) };
            }
            Exit::TimedOut(_) => diagnosis.idea = calls::repeats(code, &logger, failure)?.map(Idea::Repeats),
            _ => diagnosis.idea = calls::endless(code, &logger, failure)?.map(Idea::Endless),
        }
        Ok(None)
    }

    /// The play that the answer needs, unless the idea is about something other than play.
    fn find_play(&self, answers: &[Answered], diagnosis: &mut Diagnosis) {
        let (Some(parting), Some(answer)) =
            (&mut diagnosis.parting, answers.first().and_then(|each| each.answer.as_ref()))
        else {
            return;
        };
        let likely = match &diagnosis.idea {
            Some(Idea::Approach { approach: Approach::Players(ways), .. }) => {
                play(&parting.game, *ways).map(|(line, _)| line)
            }
            None | Some(Idea::HelpedAtTimes | Idea::Constant { .. }) => None,
            Some(_) => return,
        };
        parting.reach = parting::reach(self.code.problem, parting, answer, likely);
        // Code that has no opponent makes no play at all.
        if matches!(
            diagnosis.idea,
            Some(Idea::Approach { approach: Approach::Players([_, Way::Absent]), .. })
        ) {
            parting.reach.take_if(|reach| matches!(reach, Reach::Play { .. }));
        }
    }
}
