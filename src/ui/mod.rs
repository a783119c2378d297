//! The immediate-mode interface: input goes in, and a draw list and sounds come out.
//!
//! A frame is one or more *passes* over the scene, each with at most one input, so that ten keys in a frame
//! act exactly as ten keys in ten frames. Whoever asks for the input first takes it.

pub mod atlas;
pub mod bitmap;
pub mod canvas;
mod double_tap;
mod focus;
mod font;
pub mod input;
pub mod keymap;
pub mod layout;
pub mod listener;
pub mod motion;
pub mod painter;
pub mod pinch;
pub mod scenery;
pub mod sound;
pub mod stamp;
pub mod stroke;
mod synth;
pub mod text;
pub mod theme;
pub mod widgets;
mod work_share;

use crate::rules::task::{Status, Task};
use canvas::Canvas;
use double_tap::{DoubleTapGuard, Targets};
use focus::Widgets;
use input::{Device, Input, Phase, Pointer};
use layout::{Rect, Screen, Vec2};
use motion::{Motion, Wake};
use sound::Sound;
use widgets::{AdviceRoom, Notices, Scroll};
pub use work_share::WorkShare;

const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub struct Ui {
    pub screen: Screen,
    /// The widgets' layer, painted over whatever `Scene::draw` paints.
    pub canvas: Canvas,
    pub motion: Motion,
    /// Seconds that this pass stands for: none while it carries an input, and unclamped after a stall.
    pub dt: f32,
    /// Seconds since the start. After a week in a tab, a frame would be too short to add to an `f32`.
    pub time: f64,
    /// Seconds by `platform::stopwatch`, for timing the player: at this frame, and when the latest input was made.
    pub frame_stopwatch: f64,
    pub input_stopwatch: f64,
    last_input_time: f64,
    pub device: Device,
    /// Where the mouse is, if it is in use.
    pub hover: Option<Vec2>,
    /// A pointer has gone down in this pass, whoever takes it.
    pub has_new_press: bool,
    /// Hidden, or out of focus.
    pub is_away: bool,
    /// It has become so in this very pass.
    pub has_just_left: bool,
    /// The game on show has been won.
    pub has_won: bool,
    /// This frame is to be shared as a picture.
    pub is_capturing: bool,
    /// Where the player is, in words, for a screen reader.
    pub status: String,
    /// Named places, such as the board. End-to-end tests aim at them.
    pub marks: Vec<Mark>,
    /// Where the pass before this one laid out a board, for a card to keep clear of.
    pub last_board: Option<Rect>,
    board: Option<Rect>,
    pub sounds: Vec<Sound>,
    pub widgets: Widgets,
    input: Option<Input>,
    /// A dialog was open in the last pass, so the widgets and boards under it get no input in this one.
    is_covered: bool,
    has_dialog: bool,
    dialog_scroll: Scroll,
    /// The pointers that were pressed on a board.
    board_pointers: Vec<u64>,
    double_tap: DoubleTapGuard,
    notices: Notices,
    advice_room: AdviceRoom,
    /// What is left of this pass's share for slow work.
    work: Option<WorkShare>,
}

pub struct Mark {
    pub name: &'static str,
    pub rect: Rect,
}

impl Ui {
    pub fn begin_pass(&mut self, input: Option<Input>, dt: f32) {
        let input = input.and_then(|input| self.as_meant(input));
        match input {
            Some(Input::Key(_)) => {
                self.device = Device::Keys;
                self.is_away = false;
            }
            Some(Input::Pointer(pointer)) => {
                self.hover = pointer.is_mouse().then_some(pointer.at);
                if pointer.phase == Phase::Press {
                    self.device = if pointer.is_mouse() { Device::Mouse } else { Device::Touch };
                    self.is_away = false;
                    self.board_pointers.retain(|&id| id != pointer.id);
                }
            }
            Some(Input::Away) => self.is_away = true,
            Some(Input::Return) => self.is_away = false,
            _ => {}
        }
        if input.is_some() {
            self.last_input_time = self.time;
        }
        self.has_new_press = matches!(input, Some(Input::Pointer(Pointer { phase: Phase::Press, .. })));
        self.has_just_left = matches!(input, Some(Input::Away));
        self.has_won = false;
        self.widgets.begin_pass(input.as_ref());
        self.input = input;
        self.dt = dt;
        self.time += f64::from(dt);
        let idle_seconds =
            if self.is_away { f32::INFINITY } else { (self.time - self.last_input_time) as f32 };
        self.motion.begin_pass(dt, idle_seconds);
        self.is_covered = std::mem::take(&mut self.has_dialog);
        self.canvas.clear(self.screen);
        self.last_board = self.board.take();
        self.marks.clear();
        self.status.clear();
    }

    /// Reads an input against the screen that the player was looking at.
    fn as_meant(&mut self, input: Input) -> Option<Input> {
        match input {
            Input::Key(key) if self.widgets.focused().is_some() => Some(Input::Key(key.on_a_widget())),
            Input::Pointer(pointer) => {
                let targets = Targets { widgets: &self.widgets.all, has_dialog: self.has_dialog };
                self.double_tap.admits(pointer, targets, self.time, self.screen.finger).then_some(input)
            }
            _ => Some(input),
        }
    }

    /// Makes the next press a deliberate one, however soon it comes.
    #[cfg(test)]
    pub fn forget_last_tap(&mut self) {
        self.double_tap = DoubleTapGuard::default();
    }

    /// Lets the next pass do slow work. Only a frame's last pass may, however many inputs came before it.
    pub fn allow_work(&mut self, share: WorkShare) {
        self.work = Some(share);
    }

    pub fn may_work(&self) -> bool {
        self.work.is_some()
    }

    /// Gives back the input if nobody wanted it.
    pub fn end_pass(&mut self) -> Option<Input> {
        self.work = None;
        self.show_notices();
        self.widgets.end_pass(self.input.as_ref());
        self.input.take()
    }

    /// Forgets what belonged to the scene that was showing.
    pub fn change_scene(&mut self) {
        self.widgets.let_go();
        self.double_tap.change_scene();
        self.motion.change_scene();
        self.board_pointers.clear();
        self.advice_room = AdviceRoom::default();
        self.has_dialog = false;
    }

    /// Takes the input if `read` makes something of it.
    fn take<T>(&mut self, read: impl FnOnce(&Input) -> Option<T>) -> Option<T> {
        let taken = self.input.as_ref().filter(|_| !self.is_covered).and_then(read);
        self.input.take_if(|_| taken.is_some());
        taken
    }

    /// Where a pointer has just been pressed, if nothing has taken the press. Asking does not take it.
    pub fn press_position(&self) -> Option<Vec2> {
        let Some(Input::Pointer(pointer)) = self.input else { return None };
        (pointer.phase == Phase::Press && !self.is_covered).then_some(pointer.at)
    }

    /// A pointer that was pressed in `area` on no widget, wherever it has gone since. Ask after the widgets.
    pub fn pointer(&mut self, area: Rect) -> Option<Pointer> {
        let Some(Input::Pointer(mut pointer)) = self.input else { return None };
        if self.is_covered {
            // A board must hear the end of a stroke that it began, but nothing may move under a dialog.
            pointer.phase = Phase::Cancel;
        } else if pointer.phase == Phase::Press && area.contains(pointer.at) {
            self.board_pointers.push(pointer.id);
        }
        self.board_pointers.contains(&pointer.id).then(|| {
            self.board_pointers.retain(|&id| id != pointer.id || !pointer.phase.is_end());
            self.input = None;
            pointer
        })
    }

    pub fn wheel(&mut self) -> Option<f32> {
        self.take(|input| if let Input::Wheel(notches) = *input { Some(notches) } else { None })
    }

    /// Pasted text that `read` understands; any other is opened as a link or a level.
    /// It reaches under a dialog, and closes that.
    pub fn pasted<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let Some(Input::Paste(text)) = &self.input else { return None };
        let understood = read(text)?;
        self.input = self.is_covered.then_some(Input::Back);
        Some(understood)
    }

    /// As `dt`, except that a stall or a spell in the background counts for little.
    pub fn capped_dt(&self) -> f32 {
        self.dt.min(LONGEST_FRAME)
    }

    /// Returns whether the last pass left a dialog open.
    pub fn has_dialog(&self) -> bool {
        self.has_dialog
    }

    /// Returns whether a dialog is over whoever asks.
    pub fn is_covered(&self) -> bool {
        self.is_covered
    }

    /// What the frame shows, from back to front.
    pub fn layers(&self) -> [&Canvas; 4] {
        let layers = &self.motion.layers;
        [&layers.backdrop, &layers.board, &self.canvas, &layers.overlay]
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    pub fn place_board(&mut self, rect: Rect) {
        self.board = Some(rect);
        self.mark("board", rect);
    }

    pub fn mark(&mut self, name: &'static str, rect: Rect) {
        self.marks.push(Mark { name, rect });
    }

    /// Gives a task this frame's share of time, or asks after a job. Only the first caller in a frame is served.
    pub fn work<T>(&mut self, task: &mut dyn Task<Output = T>) -> Option<T> {
        let is_in_frame = match task.status() {
            Status::Failed(_) => return None,
            status => status == Status::InFrame,
        };
        self.motion.wake(if is_in_frame { Wake::Task } else { Wake::Job });
        let mut share = self.work.take()?;
        task.run_while(&mut || is_in_frame && share.spend_step())
    }

    /// Counts a step of slow work that is no task, and returns whether this frame has room for another.
    pub fn has_time_left(&mut self) -> bool {
        self.work.as_mut().is_some_and(WorkShare::spend_step)
    }
}
