//! What is wrong with the moves in an answer.

use super::answers::Answered;
use super::finding::{Idea, Moves};
use crate::problems::error::Result;
use crate::problems::{MOVES, Play, Problem};
use crate::runner::Exit;
use crate::trial::{Code, Failure};

/// For a wrong answer to one case, as far as it can be read. With it comes whether the rest of the answer is right.
pub(super) fn review(code: Code, failure: &Failure) -> Result<Option<(Moves, bool)>> {
    let (problem, [case], Exit::Done) = (code.problem, &failure.cases[..], &failure.exit) else {
        return Ok(None);
    };
    let expected = problem.expected(case, 1)?;
    let (Some(said), Some(asked)) = (problem.said(&expected, &failure.output)?, &expected.of_moves) else {
        return Ok(None);
    };
    let moves = match said.plays.iter().find(|play| !play.is_right()) {
        None if said.plays.is_empty() => return Ok(None),
        None => Moves::Perfect,
        Some(Play { is_perfect: false, line, .. }) => {
            Moves::Mistaken(asked.game.clone(), asked.game.review(line)?.into())
        }
        Some(Play { end, line, stuck_at, .. }) => Moves::Stuck {
            game: end.clone(),
            turn: line.len() + 1,
            words: stuck_at.clone().unwrap_or_default(),
        },
    };
    Ok(Some((moves, problem.has_right_values(&expected, &said))))
}

/// For code whose moves are mistaken, where the answer has more than those.
pub(super) fn idea(problem: &Problem, answers: &[Answered]) -> Result<Option<Idea>> {
    let mut holds = problem.answer.template.fields().any(|field| field != "case" && !MOVES.contains(&field));
    for each in answers {
        let expected = problem.expected(&each.case, 1)?;
        let said = problem.said(&expected, &each.output)?.filter(|_| each.answer.is_some());
        holds &= said.is_some_and(|said| problem.has_right_values(&expected, &said));
    }
    Ok((holds && answers.len() > 1).then_some(Idea::OnlyMoves { inputs: answers.len() }))
}
