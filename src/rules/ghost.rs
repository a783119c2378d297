//! A recorded run played through its game's rules: to check it, to time its splits, to watch and to race.

use super::fault::Fault;
use super::grid::Dir;
use super::id::PuzzleId;
use super::recording::Recording;

/// The option of a link that carries a run.
const OPTION: &str = "ghost";
/// It stands before the run, so that a link which is cut short still says how many steps it should have.
const STEPS_OPTION: &str = "ghost-steps";

/// A point on the way, such as the second row or the fiftieth peach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landmark {
    /// It is in saves, and `split.NAME` is its text.
    pub name: &'static str,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub landmark: Landmark,
    /// Since the run began.
    pub millis: u32,
}

/// A position in a game that is played against the clock.
pub trait Course: Clone {
    /// Returns whether the rules allow the step.
    fn go(&mut self, dir: Dir) -> bool;

    /// Returns the fewest milliseconds that must pass before the next step.
    fn shortest_pause(&self) -> u32;

    /// Lists those that this position has reached.
    fn landmarks(&self) -> Vec<Landmark>;
}

pub struct Ghost<C> {
    start: C,
    pub now: C,
    /// Where the whole run leads.
    pub end: C,
    pub recording: Recording,
    /// When each landmark was first reached.
    pub splits: Vec<Split>,
    steps_done: usize,
}

impl<C: Course> Ghost<C> {
    /// Refuses a run with a step that the rules do not allow.
    pub fn new(start: C, recording: Recording) -> Result<Self, Fault> {
        let mut end = start.clone();
        let mut splits: Vec<Split> = Vec::new();
        let mut before = 0;
        for (index, step) in recording.steps().iter().enumerate() {
            if step.millis - std::mem::replace(&mut before, step.millis) < end.shortest_pause() {
                return Err(Fault::new("ghost.too-fast").with("number", index + 1));
            }
            if !end.go(step.dir) {
                return Err(Fault::new("ghost.illegal").with("number", index + 1));
            }
            for landmark in end.landmarks() {
                if splits.iter().all(|split| split.landmark != landmark) {
                    splits.push(Split { landmark, millis: step.millis });
                }
            }
        }
        Ok(Self { now: start.clone(), start, end, recording, splits, steps_done: 0 })
    }

    /// Returns the one that a link carries, if any.
    pub fn of_link(start: &C, link: &PuzzleId) -> Result<Option<Self>, Fault> {
        if !has_ghost(link) {
            return Ok(None);
        }
        let recording = Recording::parse(link.option(OPTION).unwrap_or_default())?;
        if link.option(STEPS_OPTION).is_some_and(|steps| steps.parse() != Ok(recording.steps().len())) {
            return Err(Fault::new("ghost.damaged"));
        }
        Self::new(start.clone(), recording).map(Some)
    }

    /// Goes to so many steps from the start.
    pub fn seek(&mut self, steps: usize) {
        if steps < self.steps_done {
            self.now = self.start.clone();
            self.steps_done = 0;
        }
        for step in &self.recording.steps()[self.steps_done..steps] {
            self.now.go(step.dir);
        }
        self.steps_done = steps;
    }

    /// Goes to where the run was at that moment.
    pub fn run_until(&mut self, millis: u64) {
        self.seek(self.recording.steps_by(millis));
    }
}

pub fn has_ghost(link: &PuzzleId) -> bool {
    link.option(OPTION).or(link.option(STEPS_OPTION)).is_some()
}

/// Makes a link carry a run.
pub fn with_ghost(link: PuzzleId, recording: &Recording) -> PuzzleId {
    let bare = link.without(STEPS_OPTION).without(OPTION);
    bare.with(STEPS_OPTION, recording.steps().len()).with(OPTION, recording)
}
