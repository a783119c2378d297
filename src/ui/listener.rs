//! Turns the window's events into inputs, and calls for each frame.

use std::ops::ControlFlow;

use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase, window};

use super::input::{Input, Key, KeyCode, Phase, Pointer, TimedInput};
use super::keymap::Action;
use super::layout::vec2;
use crate::platform;

/// The code for the label on the key at `position`, which has typed `typed`. A key that has no Latin
/// letter, as on a Cyrillic layout, keeps its position.
fn labelled(position: KeyCode, typed: char) -> KeyCode {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] =
        [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z];
    // The codes of letters, digits and signs are their ASCII. Enter, Tab and the like are the same everywhere.
    let has_label =
        position == Unknown || u8::try_from(position as u16).is_ok_and(|code| code.is_ascii_graphic());
    match typed.to_ascii_lowercase() {
        _ if !has_label => position,
        letter @ 'a'..='z' => LETTERS[letter as usize - 'a' as usize],
        // What Ctrl+A to Ctrl+Z type.
        control @ '\x01'..='\x1a' => LETTERS[control as usize - 1],
        '+' | '=' => Equal,
        '-' => Minus,
        _ => position,
    }
}

/// What has happened since the last frame.
pub struct Events {
    /// Pointers are in device pixels here.
    inputs: Vec<TimedInput>,
    pub is_quit_requested: bool,
}

impl Events {
    /// `scale` is the screen's.
    pub fn take_inputs(&mut self, scale: f32) -> Vec<TimedInput> {
        let inputs = std::mem::take(&mut self.inputs).into_iter();
        let accept = |timed: TimedInput| match timed.input {
            Input::Key(key) => Some(TimedInput { input: Self::accept(key)?, ..timed }),
            Input::Pointer(pointer) => Some(TimedInput {
                input: Input::Pointer(Pointer { at: pointer.at / scale, ..pointer }),
                ..timed
            }),
            _ => Some(timed),
        };
        inputs.filter_map(accept).collect()
    }

    /// Keeps a bound key from the browser, and turns the paste key into the clipboard's text.
    fn accept(key: Key) -> Option<Input> {
        match key.action() {
            Some(Action::Paste) if key.repeat => return None,
            // Read now, so that the text keeps its place among the keys.
            Some(Action::Paste) => return platform::clipboard().map(Input::Paste),
            Some(Action::FullScreen) if platform::IS_WEB => return None,
            Some(_) => platform::claim_key(),
            None => {}
        }
        Some(Input::Key(key))
    }
}

/// Runs a frame, and breaks to close the window.
type Frame = dyn FnMut(&mut Events) -> ControlFlow<()>;

pub struct Listener {
    events: Events,
    /// It is dropped once it has closed the window.
    frame: Option<Box<Frame>>,
}

impl Listener {
    pub fn new(frame: Box<Frame>) -> Self {
        let events = Events { inputs: Vec::new(), is_quit_requested: false };
        Self { events, frame: Some(frame) }
    }

    fn push(&mut self, input: Input) {
        self.events.inputs.push(TimedInput { input, time: platform::event_time() });
    }

    fn point(&mut self, id: u64, phase: Phase, x: f32, y: f32) {
        self.push(Input::Pointer(Pointer { id, phase, at: vec2(x, y) }));
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {
        if self.frame.take_if(|frame| frame(&mut self.events).is_break()).is_some() {
            window::order_quit();
        }
    }

    fn resize_event(&mut self, _: f32, _: f32) {
        window::schedule_update();
    }

    fn quit_requested_event(&mut self) {
        window::cancel_quit();
        self.events.is_quit_requested = true;
    }

    fn files_dropped_event(&mut self) {
        platform::note_dropped_files();
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        // Alt belongs to the system: Alt+Tab, or Alt+Left for a browser's Back.
        if !mods.alt {
            self.push(Input::Key(Key { code, repeat, shift: mods.shift, command: mods.ctrl || mods.logo }));
        }
    }

    /// Where a key's code is only its position, the character that follows it tells its label.
    fn char_event(&mut self, typed: char, mods: KeyMods, _repeat: bool) {
        if platform::KEY_CODES_ARE_POSITIONS
            && !mods.alt
            && let Some(TimedInput { input: Input::Key(key), .. }) = self.events.inputs.last_mut()
        {
            key.code = labelled(key.code, typed);
        }
        // Windows reports AltGr as Ctrl with Alt.
        let is_shortcut = mods.logo || (mods.ctrl && !mods.alt);
        // macOS gives arrows and function keys characters of this private range.
        let is_text = !typed.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&typed);
        if is_text && !is_shortcut && !platform::IS_WEB {
            self.push(Input::Typed(typed));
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
        self.push(Input::Wheel(platform::wheel_notches(y)));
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
        if platform::has_really_left() {
            self.push(Input::Away);
        }
    }

    fn window_restored_event(&mut self) {
        self.push(Input::Return);
    }
}

#[cfg(test)]
mod tests {
    use super::KeyCode::*;
    use super::*;
    use crate::rules::grid::Dir;

    fn action(position: KeyCode, typed: char) -> Option<Action> {
        Key::plain(labelled(position, typed)).action()
    }

    #[test]
    fn a_german_keyboard_goes_by_its_labels() {
        assert_eq!(action(Y, 'z'), Some(Action::Undo));
        assert_eq!(action(Z, 'y'), Some(Action::Redo));
        assert_eq!(action(W, 'w'), Some(Action::Move(Dir::Up)));
        assert_eq!(action(RightBracket, '+'), Some(Action::Increase));
        assert_eq!(action(Slash, '-'), Some(Action::Decrease));
    }

    #[test]
    fn shift_and_ctrl_do_not_hide_the_label() {
        assert_eq!(labelled(Y, 'Z'), Z);
        assert_eq!(labelled(Y, '\x1a'), Z);
        assert_eq!(labelled(Q, '\x01'), A);
    }

    #[test]
    fn a_letter_leaves_nothing_of_its_position() {
        assert_eq!(action(Semicolon, 'm'), Some(Action::Mute));
        assert_eq!(action(S, 'o'), None);
    }

    #[test]
    fn a_key_without_a_latin_letter_goes_by_its_position() {
        assert_eq!(action(W, 'ц'), Some(Action::Move(Dir::Up)));
        assert_eq!(action(Z, 'я'), Some(Action::Undo));
    }

    #[test]
    fn keys_that_type_control_characters_are_not_letters() {
        assert_eq!(labelled(Enter, '\r'), Enter);
        assert_eq!(labelled(Tab, '\t'), Tab);
        assert_eq!(labelled(Backspace, '\x08'), Backspace);
    }
}
