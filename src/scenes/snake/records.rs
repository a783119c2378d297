//! What runs leave in the save.

use super::runner::Runner;
use crate::kit::records::{GameResult, Outcome};
use crate::rules::ghost::Ghost;
use crate::rules::puzzle::Score;
use crate::rules::snake::recorded::RecordedRun;
use crate::rules::snake::{Challenge, GAME, Goal, Run, Setup};
use crate::save::Save;
use crate::save::tally::{SCORE, STARS};

/// The name of the feat of leaving no room for another peach.
pub const FILLED: &str = "filled";

/// The highest score. The first release kept only the length, from which the score follows.
pub fn best(save: &Save, setup: Setup) -> Option<u32> {
    let id = setup.id().to_string();
    let length = save.bests(GAME, &id).and_then(|bests| bests.best()).map(|run| run.score.cost);
    let by_length = length.map(|length| setup.score_at_length((length as usize).min(setup.size.area())));
    save.tally(SCORE, &id).max(by_length)
}

/// Sums up a run that has ended or is being given up.
pub fn result(save: &Save, runner: &Runner) -> GameResult {
    let run = &runner.run;
    let start = run.seed().map(|seed| RecordedRun(Run::dealt(run.setup(), seed)));
    let ghost =
        start.zip(runner.recording.clone()).and_then(|(start, recording)| Ghost::new(start, recording).ok());
    let setup = run.setup();
    let outcome = match run.is_over() {
        _ if run.is_won() => Outcome::Won,
        true => Outcome::Died,
        false => Outcome::GivenUp,
    };
    GameResult {
        points: (!matches!(setup.goal, Goal::Gather { .. })).then(|| run.score()),
        millis: run.millis,
        start: Challenge { score: None, ..Challenge::of(run) }.link(setup).to_string(),
        recording: ghost.as_ref().map(|ghost| ghost.recording.to_string()).unwrap_or_default(),
        splits: ghost.map(|ghost| ghost.splits).unwrap_or_default(),
        par: if let Goal::Score([.., par]) = setup.goal { Some(par) } else { None },
        stars: run.stars().unwrap_or(0),
        stars_before: save.tally(STARS, &setup.id().to_string()).unwrap_or(0) as u8,
        feat: (run.state().food().is_none() && !setup.is_peaceful).then_some(FILLED),
        ..GameResult::new(
            outcome,
            &setup.id().to_string(),
            Score { cost: run.length() as u32, steps: run.steps },
        )
    }
}
