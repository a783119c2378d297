//! What the player does, as one ordered stream: polling would lose quick taps and the order of keys.

pub use macroquad::miniquad::KeyCode;

use super::layout::Vec2;
use crate::platform;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Pointer(Pointer),
    /// Notches; away from the player is positive.
    Wheel(f32),
    Paste(String),
    /// The character that a key or an input method has made. A page asks the browser for text instead.
    Typed(char),
    /// It does what the screen's own Back or Close button does.
    Back,
    /// The window is hidden or has lost focus.
    Away,
    Return,
}

/// An input, and what `platform::stopwatch` read when the player made it.
pub struct TimedInput {
    pub input: Input,
    pub time: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    /// By the label on the key, wherever the layout puts it.
    pub code: KeyCode,
    pub repeat: bool,
    pub shift: bool,
    /// Ctrl, or Cmd.
    pub command: bool,
}

impl Key {
    pub const fn plain(code: KeyCode) -> Self {
        Self { code, repeat: false, shift: false, command: false }
    }
}

/// A finger, or the mouse's left button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: u64,
    pub phase: Phase,
    /// In dots.
    pub at: Vec2,
}

impl Pointer {
    pub const MOUSE: u64 = u64::MAX;

    pub fn is_mouse(self) -> bool {
        self.id == Self::MOUSE
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Press,
    Move,
    Release,
    /// The system took the touch away: it must not act.
    Cancel,
}

impl Phase {
    pub fn is_end(self) -> bool {
        matches!(self, Phase::Release | Phase::Cancel)
    }
}

/// What the player last used, so that instructions can speak of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keys,
    Mouse,
    Touch,
}

impl Default for Device {
    fn default() -> Self {
        if platform::prefers_touch() { Device::Touch } else { Device::Keys }
    }
}
