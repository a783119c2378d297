//! A run as a recording: how its steps are timed, and how they are played back through the rules.

use super::challenge::Challenge;
use super::run::Run;
use super::setup::Setup;
use crate::rules::fault::Fault;
use crate::rules::ghost::{Course, Ghost, Landmark, has_ghost, with_ghost};
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::recording::Recording;

const SPLITS: [u32; 3] = [25, 50, 100];
/// A step within so many milliseconds of the beat is written as on it, so that a straight stretch is one number.
const BEAT_SLACK: u64 = 20;

/// Its first steps may be reversals, each of which only turns the snake about.
#[derive(Clone)]
pub struct RecordedRun(pub Run);

impl Course for RecordedRun {
    fn go(&mut self, dir: Dir) -> bool {
        let run = &mut self.0;
        if run.steps == 0 && !run.is_over() && dir == run.state().heading().opposite() {
            run.turn_about();
            return true;
        }
        run.step(dir).is_some()
    }

    fn shortest_pause(&self) -> u32 {
        shortest_pause(&self.0)
    }

    fn landmarks(&self) -> Vec<Landmark> {
        let passed = SPLITS.into_iter().filter(|&peaches| self.0.meals() >= peaches);
        passed.map(|number| Landmark { name: "peaches", number }).collect()
    }
}

fn shortest_pause(run: &Run) -> u32 {
    if run.steps == 0 || run.setup().mode.steps_on_press() { 0 } else { run.step_ms() }
}

/// Returns the moment to write down for a step that `run` is about to take at `millis`.
pub fn moment_of_step(run: &Run, recording: &Recording, millis: u64) -> u64 {
    let last = u64::from(recording.millis());
    let beat = last + u64::from(run.step_ms());
    if millis.abs_diff(beat) <= BEAT_SLACK { beat } else { millis.max(last + u64::from(shortest_pause(run))) }
}

/// Returns the start of the one run that a link deals.
pub fn start_of(link: &PuzzleId) -> Result<RecordedRun, Fault> {
    let setup = Setup::from_id(link)?;
    let seed = setup.mode.seed().or(Challenge::from_id(link)?.seed).ok_or(Fault::new("ghost.no-seed"))?;
    Ok(RecordedRun(Run::dealt(setup, seed)))
}

pub fn ghost_of(link: &PuzzleId) -> Result<Option<Ghost<RecordedRun>>, Fault> {
    if has_ghost(link) { Ghost::of_link(&start_of(link)?, link) } else { Ok(None) }
}

/// With a ghost, the score to beat is the one that the rules give it, whatever the link says.
pub fn tidy_link(link: &PuzzleId) -> Result<PuzzleId, Fault> {
    let setup = Setup::from_id(link)?;
    Ok(match ghost_of(link)? {
        Some(ghost) => with_ghost(Challenge::of(&ghost.end.0).link(setup), &ghost.recording),
        None => Challenge::from_id(link)?.link(setup),
    })
}
