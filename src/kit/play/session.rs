//! One sitting at a puzzle: its history, its clock, and the motion and sound that follow from each turn.

use super::animation::{Blend, StepAnimation, Waypoint};
use super::bar::{Jump, Place};
use super::help::Help;
use crate::kit::shell::SaveMark;
use crate::rules::grid::Dir;
use crate::rules::history::{History, Turn, WrittenLine};
use crate::rules::origin::Origin;
use crate::rules::puzzle::Puzzle;
use crate::save::Playthrough;
use crate::ui::Ui;
use crate::ui::motion::Wake;
use crate::ui::sound::Sound;

/// A longer turn, such as a pasted solution, is shown as one step.
const MOST_STEPS_SHOWN: usize = 400;
/// A longer frame means that the device was asleep.
const LONGEST_TICK: f32 = 2.0;

/// The time played in one attempt.
#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    seconds: f64,
    /// The attempt took over from a replay, so this is not the time of all its moves.
    is_partial: bool,
}

impl Clock {
    fn millis(&self) -> u64 {
        (self.seconds * 1000.0).round() as u64
    }

    /// Milliseconds, after a plus sign if it is partial.
    pub fn write(&self) -> String {
        format!("{}{}", if self.is_partial { "+" } else { "" }, self.millis())
    }

    /// Returns the clock of a saved playthrough's present attempt.
    pub fn of(playthrough: &Playthrough) -> Self {
        let has_one_clock = playthrough.origin == Origin::Dealt;
        let attempt = if has_one_clock { 0 } else { WrittenLine::read(&playthrough.turns).restarts };
        Self::read(playthrough.clock.split(',').nth(attempt).unwrap_or_default())
    }

    pub fn later_of(self, other: Self) -> Self {
        Self { seconds: self.seconds.max(other.seconds), is_partial: self.is_partial || other.is_partial }
    }

    fn read(text: &str) -> Self {
        Self {
            seconds: f64::from(text.parse::<u32>().unwrap_or(0)) / 1000.0,
            is_partial: text.starts_with('+'),
        }
    }
}

pub struct Session<P: Puzzle> {
    pub(super) history: History<P>,
    pub(super) animation: StepAnimation<P>,
    /// An attempt whose restart has been undone keeps its clock, for redo.
    attempts: Vec<Clock>,
    /// The one on show.
    attempt: usize,
    /// A deal keeps one clock through its restarts, or a restart would buy time to study it.
    has_one_clock: bool,
    is_curated: bool,
    help: Help,
    /// The key of the position that the last hint was for, since asking there again tells nothing new.
    last_hinted: Option<u64>,
    /// It is showing a recorded solution, and takes no turns.
    is_replay: bool,
    shows_steps_together: bool,
    /// Goes up with every change.
    revision: u64,
}

impl<P: Puzzle> Session<P> {
    fn new(history: History<P>) -> Self {
        let attempt = history.restarts();
        Self {
            animation: StepAnimation::new(history.now().clone()),
            history,
            attempts: vec![Clock::default(); attempt + 1],
            attempt,
            has_one_clock: false,
            is_curated: false,
            help: Help::Unaided,
            last_hinted: None,
            is_replay: false,
            shows_steps_together: false,
            revision: 0,
        }
    }

    /// Replays a playthrough to where it was left.
    pub fn of(start: P, playthrough: &Playthrough) -> Self {
        let mut session = Self {
            attempts: playthrough.clock.split(',').map(Clock::read).collect(),
            has_one_clock: playthrough.origin == Origin::Dealt,
            is_curated: playthrough.origin.is_curated(),
            help: Help::of(playthrough),
            ..Self::new(History::read(start, &playthrough.turns))
        };
        if session.has_one_clock {
            let seconds = session.attempts.drain(1..).map(|clock| clock.seconds).sum::<f64>();
            session.attempts[0].seconds += seconds;
        }
        session.enter_attempt(session.attempt);
        session
    }

    pub(super) fn showing_steps_together(self, shows_steps_together: bool) -> Self {
        Self { shows_steps_together, ..self }
    }

    /// Becomes another playthrough of the same puzzle.
    pub(super) fn load(&mut self, playthrough: &Playthrough) {
        *self = self.followed_by(Self::of(self.start().clone(), playthrough));
    }

    /// Makes a replay of the same puzzle, with every step waiting to be redone.
    pub(super) fn replay_of(&self, steps: &[P::Step]) -> Self {
        self.followed_by(Self { is_replay: true, ..Self::new(History::undone(self.start().clone(), steps)) })
    }

    /// The revisions go on, so that a view notices the change.
    fn followed_by(&self, next: Self) -> Self {
        Self { revision: self.revision + 1, shows_steps_together: self.shows_steps_together, ..next }
    }

    pub(super) fn come_back_after(&mut self, replay: &Self) {
        self.revision = replay.revision + 1;
    }

    pub(super) fn write_to(&self, playthrough: &mut Playthrough) {
        playthrough.turns = self.history.write();
        playthrough.clock = self.attempts.iter().map(Clock::write).collect::<Vec<_>>().join(",");
        self.help.write_to(playthrough);
    }

    pub(super) fn is_replay(&self) -> bool {
        self.is_replay
    }

    /// Where the rules have got to, which the picture may not have reached yet.
    pub fn puzzle(&self) -> &P {
        self.history.now()
    }

    /// Where the picture has got to.
    pub fn blend(&self) -> Blend<'_, P> {
        self.animation.current()
    }

    pub fn start(&self) -> &P {
        self.history.start()
    }

    /// The steps from the start to now.
    pub fn line(&self) -> Vec<P::Step> {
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
    pub fn play(&mut self, steps: &[P::Step]) -> bool {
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
            self.animation.bump(dir);
            ui.play(Sound::Bump);
        }
    }

    /// For a board that has shown the turn itself, under the finger.
    pub fn skip_motion(&mut self, ui: &mut Ui) {
        self.animation.skip(ui);
    }

    /// From now on a win earns one star, and sets no record.
    pub fn count_as_help(&mut self) {
        self.help = Help::Much;
        self.revision += 1;
    }

    pub(super) fn count_hint(&mut self) {
        let key = self.puzzle().key();
        if self.last_hinted.replace(key) != Some(key) {
            self.help = self.help.after_a_hint();
        }
        self.revision += 1;
    }

    pub fn help(&self) -> Help {
        self.help
    }

    /// Whether the player may move, and has yet to.
    pub fn is_untouched(&self) -> bool {
        self.is_open() && self.history.is_empty()
    }

    /// Whether its puzzle is from a campaign or a day.
    pub fn is_curated(&self) -> bool {
        self.is_curated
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

    /// Says how far along this attempt it stands.
    pub(super) fn place(&self) -> Place {
        let attempt = self.history.attempt();
        Place { done: self.history.turns_done() - attempt.start, length: attempt.len() }
    }

    /// Goes to another turn of this attempt, at once.
    pub(super) fn jump(&mut self, jump: Jump) {
        let place = self.place();
        let target = jump.target(place, &|| self.history.costs());
        if target != place.done {
            self.history.seek(self.history.attempt().start + target);
            self.show_at_once();
        }
    }

    /// Goes on from the start with the steps of an earlier run.
    pub(super) fn take_over(&mut self, steps: &[P::Step]) {
        self.clock_mut().is_partial |= !steps.is_empty();
        self.go_on_with(steps);
    }

    /// Plays steps that the player has watched already, each as a turn to undo.
    pub(super) fn go_on_with(&mut self, steps: &[P::Step]) {
        steps.iter().for_each(|&step| _ = self.history.play(&[step]));
        self.show_at_once();
    }

    fn show_at_once(&mut self) {
        self.animation = StepAnimation::new(self.puzzle().clone());
        self.revision += 1;
    }

    /// Undoes turns of this attempt until the position is `wanted`. One redo brings them all back.
    pub(super) fn rewind(&mut self, wanted: impl Fn(&P) -> bool) {
        while !wanted(self.puzzle())
            && let Some(turn) = self.history.rewind()
        {
            self.show_backwards(Some(turn));
        }
    }

    fn show_backwards(&mut self, undone: Option<Turn<P::Step>>) {
        match undone {
            Some(Turn::Steps(steps)) => {
                let mut trail = self.trail(self.puzzle().clone(), &steps);
                trail.pop();
                let positions = trail.into_iter().rev().map(|waypoint| waypoint.position);
                for (index, position) in positions.chain([self.puzzle().clone()]).enumerate() {
                    let sound = (index == 0).then_some(Sound::Undo);
                    self.animation.push(Waypoint { position, sound, event: None });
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

    fn clock(&self) -> Clock {
        self.attempts[if self.has_one_clock { 0 } else { self.attempt }]
    }

    fn clock_mut(&mut self) -> &mut Clock {
        &mut self.attempts[if self.has_one_clock { 0 } else { self.attempt }]
    }

    pub(super) fn seconds(&self) -> f64 {
        self.clock().seconds
    }

    /// An attempt that was played on from a replay has no time.
    pub(super) fn millis(&self) -> Option<u64> {
        (!self.clock().is_partial).then(|| self.clock().millis())
    }

    pub(super) fn save_mark(&self) -> SaveMark {
        SaveMark { revision: self.revision, tick: self.seconds() as u64 }
    }

    /// The clock runs from the first move to the win, while the player can see the board.
    pub(super) fn tick(&mut self, ui: &mut Ui) {
        let has_begun = self.seconds() > 0.0 || self.history.can_restart();
        if has_begun && self.is_open() && !ui.is_away && !ui.is_covered() {
            self.clock_mut().seconds += f64::from(ui.dt.min(LONGEST_TICK));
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
        self.animation.push(Waypoint {
            position: self.puzzle().clone(),
            sound: Some(Sound::Undo),
            event: None,
        });
        self.revision += 1;
    }

    fn show_forwards(&mut self, before: P, steps: &[P::Step]) {
        for waypoint in self.trail(before, steps) {
            self.animation.push(waypoint);
        }
        self.revision += 1;
    }

    /// The positions to show on the way through a turn, its end included.
    fn trail(&self, mut position: P, steps: &[P::Step]) -> Vec<Waypoint<P>> {
        let steps_at_once =
            if self.shows_steps_together || steps.len() > MOST_STEPS_SHOWN { steps.len() } else { 1 };
        let take = |steps: &[P::Step]| {
            let event = steps.iter().fold(None, |_, &step| position.apply(step))?;
            Some(Waypoint { position: position.clone(), sound: None, event: Some(event) })
        };
        steps.chunks(steps_at_once).filter_map(take).collect()
    }
}
