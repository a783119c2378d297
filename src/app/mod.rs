//! What happens in a frame. It needs no window, so tests play the whole game through it.

mod export;
#[cfg(test)]
pub mod harness;
mod import;
mod open;
mod probe;
mod safekeeping;
mod stack;
#[cfg(test)]
mod tests;
pub mod window;

use std::collections::VecDeque;
use std::mem;

use crate::kit::game::GameModule;
use crate::kit::{Context, Transition, settings};
use crate::platform::{HostEvent, ImportedFile};
use crate::rules::game::from_each_game;
use crate::rules::id::PuzzleId;
use crate::save::Playthrough;
use crate::scenes::*;
use crate::ui::WorkShare;
use crate::ui::input::{Input, Phase, TimedInput};
use crate::ui::keymap::Action;
use crate::ui::layout::Screen;
use crate::ui::motion::Wake;
use stack::SceneStack;

pub const GAMES: &[GameModule] = &from_each_game!(MODULE);

/// The least time between two writes of the save, and so about the most that a crash can lose.
const SAVE_SECONDS: f32 = 0.5;

pub struct App {
    pub cx: Context,
    stack: SceneStack,
    waiting_files: VecDeque<ImportedFile>,
    seconds_since_save: f32,
    /// Gives each frame its share for slow work.
    work_share: fn() -> WorkShare,
}

impl App {
    pub fn new(cx: Context) -> Self {
        Self {
            cx,
            stack: SceneStack::new(),
            waiting_files: VecDeque::new(),
            seconds_since_save: 0.0,
            work_share: WorkShare::from_now,
        }
    }

    /// How many scenes are over the title.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// How many times the browser's Back has something to close.
    pub fn steps_back(&self) -> usize {
        self.depth() + self.stack.inner_pages() + usize::from(self.cx.ui.has_dialog())
    }

    /// The puzzle being played, even under a help page.
    pub fn link(&self) -> Option<&PuzzleId> {
        self.stack.playthrough().map(|(_, playthrough)| &playthrough.link)
    }

    /// Returns what a page must remember, beside the link, to come back to this game after a reload.
    pub fn bookmark(&self) -> String {
        let bookmark =
            |(depth, playthrough): (usize, &Playthrough)| format!("{depth} {}", playthrough.bookmark());
        self.stack.playthrough().map(bookmark).unwrap_or_default()
    }

    pub fn frame(&mut self, screen: Screen, dt: f32, inputs: Vec<TimedInput>, events: Vec<HostEvent>) {
        self.cx.ui.screen = screen;
        self.cx.ui.motion.set_reduced(self.cx.save.is_on(settings::reduced_motion()));
        let mut dt = dt.max(0.0);
        self.seconds_since_save += dt;

        self.cx.ui.canvas.is_discarded = true;
        let was_asleep = self.cx.ui.motion.is_still() || self.cx.ui.is_away;
        let has_input = !inputs.is_empty() || !events.is_empty();
        // Time slept came before the input that woke the loop; in a running animation the input counts first.
        if was_asleep && has_input {
            self.pass(None, dt);
            dt = 0.0;
        }
        for TimedInput { input, time } in inputs {
            self.cx.ui.input_stopwatch = time;
            self.handle_input(input);
        }
        self.cx.ui.input_stopwatch = self.cx.ui.frame_stopwatch;
        events.into_iter().for_each(|event| self.handle_event(event));
        self.open_waiting_files();
        self.tell_of_import();

        self.cx.ui.canvas.is_discarded = false;
        self.cx.ui.allow_work((self.work_share)());
        let has_scene_changed = self.pass(None, dt);
        if has_scene_changed {
            self.pass(None, 0.0);
        }
        if !self.waiting_files.is_empty() {
            self.cx.ui.motion.wake(Wake::Task);
        }
        self.autosave();
        self.cx.ui.motion.draw(screen, self.stack.backdrop(), |canvas| self.stack.top().draw(canvas));
    }

    /// Before the window closes.
    pub fn close(&mut self) {
        self.handle_input(Input::Away);
    }

    fn handle_input(&mut self, input: Input) {
        let is_move = matches!(input, Input::Pointer(pointer) if pointer.phase == Phase::Move);
        let is_focus_change = matches!(input, Input::Away | Input::Return);
        self.pass(Some(input), 0.0);
        if is_focus_change {
            self.cx.save.flush();
        }
        // A second pass lays out the widgets that this input has brought up, so that the next one can hit them.
        if !is_move {
            self.pass(None, 0.0);
        }
    }

    /// Updates the top scene once. Returns whether the scene has changed.
    fn pass(&mut self, input: Option<Input>, dt: f32) -> bool {
        let cx = &mut self.cx;
        cx.ui.begin_pass(input, dt);
        mem::take(&mut cx.save.notices).into_iter().for_each(|fault| cx.ui.notify(fault));
        let transition = self.stack.top_mut().update(cx);
        match cx.ui.end_pass() {
            Some(Input::Paste(text)) => cx.imports.push(ImportedFile::pasted(text)),
            Some(Input::Key(key)) if key.is_press_of(Action::Mute) => settings::flip_mute(cx),
            Some(Input::Key(key)) if key.is_press_of(Action::FullScreen) => {
                cx.save.flip(settings::FULL_SCREEN)
            }
            _ => {}
        }
        let has_scene_changed = !matches!(transition, Transition::Stay);
        self.change_scene(transition);
        mem::take(&mut self.cx.imports).iter().for_each(|file| self.open_file(file));
        has_scene_changed
    }

    fn change_scene(&mut self, transition: Transition) {
        if !matches!(transition, Transition::Stay) {
            // What was said while a scene was loading is meant for that scene.
            if !self.stack.top().is_loading() {
                self.cx.ui.end_notices();
            }
            self.stack.apply(transition, &mut self.cx.save);
            self.cx.ui.change_scene();
        }
    }

    /// A player who reads that progress is imported may close the page.
    fn tell_of_import(&mut self) {
        let cx = &mut self.cx;
        if !cx.import_news.is_empty() && !cx.save.storage().is_writing() {
            cx.import_news.drain(..).for_each(|news| cx.ui.notify(news));
        }
    }

    fn autosave(&mut self) {
        if self.cx.save.is_dirty() && self.seconds_since_save >= SAVE_SECONDS {
            self.cx.save.flush();
            self.seconds_since_save = 0.0;
        }
        if self.cx.save.is_dirty() || !self.cx.save.notices.is_empty() {
            self.cx.ui.motion.wake(Wake::Clock(SAVE_SECONDS - self.seconds_since_save));
        }
    }
}
