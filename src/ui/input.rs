//! What the player does, as one ordered stream: polling would lose quick taps and the order of keys.

pub use macroquad::input::KeyCode;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};

use super::layout::{Vec2, vec2};
use crate::platform;
use crate::rules::grid::Dir;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Pointer(Pointer),
    /// Notches; away from the player is positive.
    Wheel(f32),
    Paste(String),
    /// The window is hidden or has lost focus.
    Away,
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    pub code: KeyCode,
    pub repeat: bool,
    pub shift: bool,
    /// Ctrl, or Cmd.
    pub command: bool,
}

impl Key {
    #[cfg(test)]
    pub const fn plain(code: KeyCode) -> Self {
        Self { code, repeat: false, shift: false, command: false }
    }

    pub fn dir(self) -> Option<Dir> {
        match self.code {
            _ if self.command => None,
            KeyCode::Left | KeyCode::A => Some(Dir::Left),
            KeyCode::Up | KeyCode::W => Some(Dir::Up),
            KeyCode::Right | KeyCode::D => Some(Dir::Right),
            KeyCode::Down | KeyCode::S => Some(Dir::Down),
            _ => None,
        }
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

/// Collects the window's events.
pub struct Listener {
    subscriber: usize,
    scale: f32,
    last_key: KeyCode,
    inputs: Vec<Input>,
}

impl Listener {
    pub fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            scale: 1.0,
            last_key: KeyCode::Unknown,
            inputs: Vec::new(),
        }
    }

    /// Everything since the last call; `scale` is the screen's.
    pub fn take(&mut self, scale: f32) -> Vec<Input> {
        self.scale = scale;
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps typed characters until somebody asks for them.
        macroquad::input::clear_input_queue();
        std::mem::take(&mut self.inputs)
    }

    fn point(&mut self, id: u64, phase: Phase, x: f32, y: f32) {
        self.inputs.push(Input::Pointer(Pointer { id, phase, at: vec2(x, y) / self.scale }));
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let code = match code {
            KeyCode::KpEnter => KeyCode::Enter,
            KeyCode::KpAdd => KeyCode::Equal,
            KeyCode::KpSubtract => KeyCode::Minus,
            code => code,
        };
        let key = Key { code, repeat, shift: mods.shift, command: mods.ctrl || mods.logo };
        // Reading X11's clipboard can swallow V's release, and then its next press looks like a repeat.
        let is_held = std::mem::replace(&mut self.last_key, code) == code && repeat;
        match key {
            // Alt belongs to the system: Alt+Tab, or Alt+Left for a browser's Back.
            _ if mods.alt => {}
            // Read now, so that the text keeps its place among the keys.
            Key { code: KeyCode::V, command: true, .. } if !is_held => {
                self.inputs.extend(platform::clipboard().map(Input::Paste))
            }
            _ => self.inputs.push(Input::Key(key)),
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Pointer::MOUSE, Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(Pointer::MOUSE, Phase::Press, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(Pointer::MOUSE, Phase::Release, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.inputs.push(Input::Wheel(y / platform::WHEEL_NOTCH));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Press,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Release,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.point(id, phase, x, y);
    }

    fn window_minimized_event(&mut self) {
        self.inputs.push(Input::Away);
    }

    fn window_restored_event(&mut self) {
        self.inputs.push(Input::Return);
    }
}
