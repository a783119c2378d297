//! The puzzle playing itself: "show me", and the replay of the player's best.

use super::hops::HOP_SECONDS;
use super::{Play, PuzzleView, Session};
use crate::kit::Context;
use crate::rules::puzzle::{Puzzle, Step};
use crate::ui::Ui;
use crate::ui::motion::Wake;

/// The rest between two moves of "show me", and between two steps of a replay.
const SHOW_REST_SECONDS: f32 = 0.22;
const REPLAY_REST_SECONDS: f32 = 0.05;

pub struct Playback<B: PuzzleView> {
    pub is_paused: bool,
    rest: f32,
    /// Set aside while a replay borrows the screen.
    player_session: Option<Session<B>>,
}

impl<B: PuzzleView> Play<B> {
    pub(super) fn show_me(&mut self) {
        self.hints.dismiss();
        self.playback = Some(Playback { is_paused: false, rest: 0.0, player_session: None });
    }

    pub(super) fn best_solution(&self, cx: &Context) -> Option<Vec<<B::Puzzle as Puzzle>::Step>> {
        let runs = &cx.save.bests(self.setup.link.game, &self.setup.record)?.runs;
        Step::read_all(&runs.iter().find(|run| run.start == self.id)?.solution)
    }

    pub(super) fn replay_best(&mut self, cx: &Context) {
        self.stop_playback();
        let replay = Session::replay(self.setup.puzzle.clone(), &self.best_solution(cx).unwrap_or_default());
        let player_session = Some(self.replace_session(replay));
        self.playback = Some(Playback { is_paused: false, rest: 2.0 * SHOW_REST_SECONDS, player_session });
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

    pub(super) fn stop_playback(&mut self) {
        if let Some(player_session) = self.playback.take().and_then(|playback| playback.player_session) {
            self.replace_session(player_session);
        }
    }

    pub(super) fn play_next_move(&mut self) {
        let puzzle = self.session.puzzle();
        if self.session.is_replay {
            self.session.redo();
        } else if let Some(steps) = self.hints.advice(puzzle).map(|advice| puzzle.steps_for(&advice.next)) {
            self.session.play(&steps);
        } else {
            // Undo has gone back past where the solution starts.
            self.playback = None;
            self.hints.ask(&mut self.session);
        }
    }

    /// A solution in a damaged save may stop short of the win.
    pub(super) fn has_more_to_show(&self) -> bool {
        if self.session.is_replay { self.session.history.can_redo() } else { self.session.is_open() }
    }

    pub(super) fn run_playback(&mut self, ui: &mut Ui) {
        let is_ready = self.has_more_to_show() && !ui.is_away;
        let Some(playback) = self.playback.as_mut().filter(|playback| !playback.is_paused && is_ready) else {
            return;
        };
        ui.motion.wake(Wake::Tick);
        if !self.session.hops.is_at_rest() {
            return;
        }
        playback.rest -= ui.dt;
        if playback.rest <= 0.0 {
            let rest = if self.session.is_replay { REPLAY_REST_SECONDS } else { SHOW_REST_SECONDS };
            playback.rest = rest + ui.motion.seconds_skipped(HOP_SECONDS);
            self.play_next_move();
        }
    }
}
