//! The puzzle playing itself along its hints: "show me".

use super::hops::HOP_SECONDS;
use super::{Play, PuzzleView};
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;
use crate::ui::motion::Wake;

/// Between two moves.
const REST_SECONDS: f32 = 0.22;

#[derive(Default)]
pub struct Playback {
    pub is_paused: bool,
    rest: f32,
}

impl<B: PuzzleView> Play<B> {
    pub(super) fn show_me(&mut self) {
        self.hints.dismiss();
        self.playback = Some(Playback::default());
    }

    pub(super) fn pause_playback(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.is_paused = true;
        }
    }

    pub(super) fn toggle_playback(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.is_paused = !playback.is_paused;
        }
    }

    pub(super) fn play_next_move(&mut self) {
        let puzzle = self.session.puzzle();
        if let Some(steps) = self.hints.advice(puzzle).map(|advice| puzzle.steps_for(&advice.next)) {
            self.session.play(&steps);
        } else {
            // Undo has gone back past where the solution starts.
            self.playback = None;
            self.hints.ask(&mut self.session);
        }
    }

    pub(super) fn run_playback(&mut self, ui: &mut Ui) {
        let is_ready = self.session.is_open() && !ui.is_away;
        let Some(playback) = self.playback.as_mut().filter(|playback| !playback.is_paused && is_ready) else {
            return;
        };
        ui.motion.wake(Wake::Tick);
        if !self.session.hops.is_at_rest() {
            return;
        }
        playback.rest -= ui.dt;
        if playback.rest <= 0.0 {
            playback.rest = REST_SECONDS + ui.motion.seconds_skipped(HOP_SECONDS);
            self.play_next_move();
        }
    }
}
