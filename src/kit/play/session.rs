//! One sitting at a puzzle: its history, its clock, and the motion and sound that follow from each turn.

use super::PuzzleView;
use super::hops::{Hop, Hops, Waypoint};
use crate::kit::shell::SaveMark;
use crate::rules::grid::Dir;
use crate::rules::history::{History, Turn};
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::saved::SavedPuzzle;
use crate::ui::Ui;
use crate::ui::motion::Wake;
use crate::ui::sound::Sound;

pub type StepOf<B> = <<B as PuzzleView>::Puzzle as Puzzle>::Step;

/// A longer turn, such as a pasted solution, is shown as one hop.
const MOST_HOPS: usize = 400;
/// A longer frame means that the device was asleep.
const LONGEST_TICK: f32 = 2.0;

/// The time played in one attempt.
#[derive(Clone, Copy, Default)]
struct Clock {
    seconds: f64,
    /// The attempt took over from a replay, so this is not the time of all its moves.
    is_partial: bool,
}

impl Clock {
    /// Milliseconds, after a plus sign if it is partial.
    fn write(&self) -> String {
        format!("{}{}", if self.is_partial { "+" } else { "" }, (self.seconds * 1000.0) as u32)
    }

    fn read(text: &str) -> Self {
        Self {
            seconds: f64::from(text.parse::<u32>().unwrap_or(0)) / 1000.0,
            is_partial: text.starts_with('+'),
        }
    }
}

pub struct Session<B: PuzzleView> {
    pub(super) history: History<B::Puzzle>,
    pub(super) hops: Hops<B::Puzzle>,
    /// An attempt whose restart has been undone keeps its clock, for redo.
    attempts: Vec<Clock>,
    /// The one on show.
    attempt: usize,
    pub(super) was_helped: bool,
    /// It is showing a recorded solution, and takes no turns.
    pub(super) is_replay: bool,
    /// Goes up with every change.
    pub(super) revision: u64,
}

impl<B: PuzzleView> Session<B> {
    pub(super) fn new(history: History<B::Puzzle>) -> Self {
        let hops = Hops::new(history.now().clone());
        let attempt = history.restarts();
        let attempts = vec![Clock::default(); attempt + 1];
        Self { history, hops, attempts, attempt, was_helped: false, is_replay: false, revision: 0 }
    }

    /// With every step waiting to be redone.
    pub(super) fn replay(start: B::Puzzle, steps: &[StepOf<B>]) -> Self {
        Self { is_replay: true, ..Self::new(History::undone(start, steps)) }
    }

    /// Reads what `write` wrote.
    pub fn read(start: B::Puzzle, state: &str) -> Self {
        let SavedPuzzle { was_helped, clocks, turns } = SavedPuzzle::read(state);
        let attempts = clocks.split(',').map(Clock::read).collect();
        let history = History::read(start, turns);
        let mut session = Self { attempts, was_helped, ..Self::new(history) };
        session.enter_attempt(session.attempt);
        session
    }

    pub(super) fn write(&self) -> String {
        let millis: Vec<_> = self.attempts.iter().map(Clock::write).collect();
        SavedPuzzle { was_helped: self.was_helped, clocks: &millis.join(","), turns: &self.history.write() }
            .to_string()
    }

    /// Where the rules have got to, which the picture may not have reached yet.
    pub fn puzzle(&self) -> &B::Puzzle {
        self.history.now()
    }

    /// Where the picture has got to.
    pub fn hop(&self) -> Hop<'_, B::Puzzle> {
        self.hops.current()
    }

    pub fn start(&self) -> &B::Puzzle {
        self.history.start()
    }

    /// The steps from the start to now.
    pub fn line(&self) -> Vec<StepOf<B>> {
        self.history.line()
    }

    /// Changes whenever the position may have, for a board that caches what it works out.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the player may move: it is neither won nor a replay.
    pub fn is_open(&self) -> bool {
        !self.is_replay && !self.puzzle().is_solved()
    }

    /// Plays steps as one turn, up to the first that is blocked. Returns whether any was taken.
    pub fn play(&mut self, steps: &[StepOf<B>]) -> bool {
        let before = self.puzzle().clone();
        let taken = if self.is_open() { self.history.play(steps) } else { 0 };
        if taken > 0 {
            self.show_forwards(before, &steps[..taken]);
        }
        taken > 0
    }

    /// Shows that a step that way was blocked.
    pub fn bump(&mut self, ui: &mut Ui, dir: Dir) {
        if self.is_open() {
            self.hops.bump(dir);
            ui.play(Sound::Bump);
        }
    }

    /// For a board that has shown the turn itself, under the finger.
    pub fn skip_motion(&mut self, ui: &mut Ui) {
        self.hops.skip(ui);
    }

    /// From now on a win sets no record.
    pub fn count_as_help(&mut self) {
        self.was_helped = true;
        self.revision += 1;
    }

    pub fn was_helped(&self) -> bool {
        self.was_helped
    }

    pub(super) fn undo(&mut self) {
        let turn = self.history.undo();
        self.show_backwards(turn);
    }

    /// A replay's undo, which takes back the winning step too.
    pub(super) fn step_back(&mut self) {
        let turn = self.history.step_back();
        self.show_backwards(turn);
    }

    /// Shows a replay after so many steps, at once.
    pub(super) fn seek(&mut self, steps: usize) {
        self.history.seek(steps);
        self.show_at_once();
    }

    /// Goes on from the start with the steps of an earlier run, each a turn to undo.
    pub(super) fn take_over(&mut self, steps: &[StepOf<B>]) {
        steps.iter().for_each(|&step| _ = self.history.play(&[step]));
        self.attempts[self.attempt].is_partial |= !steps.is_empty();
        self.show_at_once();
    }

    fn show_at_once(&mut self) {
        self.hops = Hops::new(self.puzzle().clone());
        self.revision += 1;
    }

    /// Undoes turns of this attempt until the position is `wanted`. One redo brings them all back.
    pub(super) fn rewind(&mut self, wanted: impl Fn(&B::Puzzle) -> bool) {
        while !wanted(self.puzzle())
            && let Some(turn) = self.history.rewind()
        {
            self.show_backwards(Some(turn));
        }
    }

    fn show_backwards(&mut self, undone: Option<Turn<StepOf<B>>>) {
        match undone {
            Some(Turn::Steps(steps)) => {
                let mut trail = Self::trail(self.puzzle().clone(), &steps);
                trail.pop();
                let positions = trail.into_iter().rev().map(|waypoint| waypoint.position);
                for (index, position) in positions.chain([self.puzzle().clone()]).enumerate() {
                    let sound = (index == 0).then_some(Sound::Undo);
                    self.hops.push(Waypoint { position, sound, event: None });
                }
                self.revision += 1;
            }
            Some(Turn::Restart) => {
                self.enter_attempt(self.attempt - 1);
                self.show_jump();
            }
            None => {}
        }
    }

    pub(super) fn redo(&mut self) {
        let before = self.puzzle().clone();
        match self.history.redo() {
            Some(Turn::Steps(steps)) => self.show_forwards(before, &steps),
            Some(Turn::Restart) => self.next_attempt(),
            None => {}
        }
    }

    pub fn restart(&mut self) {
        if self.history.restart() {
            self.attempts.truncate(self.attempt + 1);
            self.next_attempt();
        }
    }

    pub(super) fn seconds(&self) -> f64 {
        self.attempts[self.attempt].seconds
    }

    /// Whether this attempt was played on from a replay.
    pub(super) fn is_played_on(&self) -> bool {
        self.attempts[self.attempt].is_partial
    }

    pub(super) fn save_mark(&self) -> SaveMark {
        SaveMark { revision: self.revision, tick: self.seconds() as u64 }
    }

    /// The clock runs from the first move to the win, while the player can see the board.
    pub(super) fn tick(&mut self, ui: &mut Ui) {
        let has_begun = self.seconds() > 0.0 || self.history.can_restart();
        if has_begun && self.is_open() && !ui.is_away && !ui.is_covered() {
            self.attempts[self.attempt].seconds += f64::from(ui.dt.min(LONGEST_TICK));
            ui.motion.wake(Wake::Clock(1.0 - self.seconds().fract() as f32));
        }
    }

    fn enter_attempt(&mut self, attempt: usize) {
        self.attempt = attempt;
        self.attempts.resize(self.attempts.len().max(attempt + 1), Clock::default());
    }

    fn next_attempt(&mut self) {
        self.enter_attempt(self.attempt + 1);
        self.show_jump();
    }

    fn show_jump(&mut self) {
        self.hops.push(Waypoint { position: self.puzzle().clone(), sound: Some(Sound::Undo), event: None });
        self.revision += 1;
    }

    fn show_forwards(&mut self, before: B::Puzzle, steps: &[StepOf<B>]) {
        for waypoint in Self::trail(before, steps) {
            self.hops.push(waypoint);
        }
        self.revision += 1;
    }

    /// The positions to show on the way through a turn, its end included.
    fn trail(mut position: B::Puzzle, steps: &[StepOf<B>]) -> Vec<Waypoint<B::Puzzle>> {
        let steps_per_hop = if B::STEPS_TOGETHER || steps.len() > MOST_HOPS { steps.len() } else { 1 };
        let take = |steps: &[StepOf<B>]| {
            let event = steps.iter().fold(None, |_, &step| position.apply(step))?;
            Some(Waypoint { position: position.clone(), sound: Some(B::sound(event)), event: Some(event) })
        };
        steps.chunks(steps_per_hop).filter_map(take).collect()
    }

    pub(super) fn solution(&self) -> String {
        Step::write_all(&self.line())
    }
}
