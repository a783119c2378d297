//! Which key does what. Scenes and widgets ask for an [`Action`], and never name a key.

use super::Ui;
use super::input::{Input, Key, KeyCode};
use crate::rules::grid::Dir;

/// What a key asks for. The scene decides what that means there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Move(Dir),
    Undo,
    Redo,
    /// Undoes as far as the last thing that par counts, such as a push.
    UndoPush,
    RedoPush,
    KeepPosition,
    Positions,
    Restart,
    /// Pauses whatever is running by itself, and otherwise restarts.
    PauseOrRestart,
    /// Pauses whatever is running by itself, and otherwise opens More.
    Pause,
    Hint,
    PreviousPiece,
    NextPiece,
    Preview,
    Numbers,
    /// These change the zoom, or the speed.
    Increase,
    Decrease,
    Confirm,
    Back,
    NextWidget,
    PreviousWidget,
    PageUp,
    PageDown,
    ToTop,
    ToBottom,
    CopyBoard,
    CopyLink,
    /// Scenes get the text instead, as [`Input::Paste`].
    Paste,
    Help,
    Mute,
    FullScreen,
}

/// What must be held with a key. Ctrl stands for Cmd too.
#[derive(Clone, Copy)]
enum Modifiers {
    /// Anything but Ctrl.
    Plain,
    Shift,
    Ctrl,
    CtrlShift,
    /// With Ctrl or without.
    Any,
}

/// The first line that fits wins, so a line with Shift stands above the same key's line without.
const BINDINGS: &[(Action, Modifiers, &[KeyCode])] = {
    use KeyCode::*;
    use Modifiers::*;
    &[
        (Action::Move(Dir::Left), Plain, &[Left, A, J]),
        (Action::Move(Dir::Up), Plain, &[Up, W, I]),
        (Action::Move(Dir::Right), Plain, &[Right, D, L]),
        (Action::Move(Dir::Down), Plain, &[Down, S, K]),
        (Action::Redo, Shift, &[Z]),
        (Action::Redo, CtrlShift, &[Z]),
        (Action::Redo, Any, &[Y]),
        (Action::Undo, Any, &[Z, Backspace]),
        (Action::RedoPush, Shift, &[U]),
        (Action::UndoPush, Plain, &[U]),
        (Action::Positions, Shift, &[B]),
        (Action::KeepPosition, Plain, &[B]),
        (Action::Restart, Plain, &[R]),
        (Action::PauseOrRestart, Plain, &[Space]),
        (Action::Pause, Plain, &[P]),
        (Action::Hint, Plain, &[H]),
        (Action::PreviousPiece, Plain, &[Q]),
        (Action::NextPiece, Plain, &[E]),
        (Action::Preview, Plain, &[V]),
        (Action::Numbers, Plain, &[N]),
        (Action::Increase, Plain, &[Equal, KpAdd]),
        (Action::Decrease, Plain, &[Minus, KpSubtract]),
        (Action::Confirm, Plain, &[Enter, KpEnter]),
        (Action::Back, Plain, &[Escape]),
        (Action::PreviousWidget, Shift, &[Tab]),
        (Action::NextWidget, Plain, &[Tab]),
        (Action::PageUp, Plain, &[PageUp]),
        (Action::PageDown, Plain, &[PageDown]),
        (Action::ToTop, Plain, &[Home]),
        (Action::ToBottom, Plain, &[End]),
        (Action::CopyLink, CtrlShift, &[C]),
        (Action::CopyBoard, Ctrl, &[C]),
        (Action::Paste, Ctrl, &[V]),
        (Action::Help, Plain, &[F1]),
        (Action::Mute, Plain, &[M]),
        (Action::FullScreen, Plain, &[F11]),
        (Action::FullScreen, Ctrl, &[F]),
    ]
};

impl Modifiers {
    fn are_held(self, key: Key) -> bool {
        match self {
            Modifiers::Plain => !key.command,
            Modifiers::Shift => key.shift && !key.command,
            Modifiers::Ctrl => key.command,
            Modifiers::CtrlShift => key.command && key.shift,
            Modifiers::Any => true,
        }
    }
}

impl Key {
    /// For a screen reader to press the focused widget with.
    pub const CONFIRM: Key = Key::plain(KeyCode::Enter);

    pub fn action(self) -> Option<Action> {
        let binding =
            BINDINGS.iter().find(|(_, held, keys)| keys.contains(&self.code) && held.are_held(self));
        binding.map(|&(action, ..)| action)
    }

    /// What it stands for while a widget has the focus: Space presses that, as Enter does.
    pub(super) fn on_a_widget(self) -> Self {
        if self.code == KeyCode::Space { Self { code: KeyCode::Enter, ..self } } else { self }
    }

    /// Returns whether this is a fresh press for `action`, not the repeat of a held key.
    pub fn is_press_of(self, action: Action) -> bool {
        self.action() == Some(action) && !self.repeat
    }
}

/// A change to a line of text.
pub enum Typing {
    Text(String),
    Backspace,
}

impl Ui {
    /// For a dialog with a line of text. It takes every key but Enter, Esc and Tab, so that a letter does nothing else.
    pub fn typing(&mut self) -> Option<Typing> {
        let typing = match self.input.as_ref()? {
            Input::Typed(letter) => Some(Typing::Text(letter.to_string())),
            Input::Paste(text) => Some(Typing::Text(text.clone())),
            Input::Key(key) => match key.code {
                KeyCode::Enter | KeyCode::KpEnter | KeyCode::Escape | KeyCode::Tab => return None,
                code => (code == KeyCode::Backspace).then_some(Typing::Backspace),
            },
            _ => return None,
        };
        self.input = None;
        typing
    }

    /// Takes a fresh press for `action`.
    pub fn action(&mut self, action: Action) -> bool {
        let asks = |input: &Input| match input {
            Input::Key(key) => key.is_press_of(action),
            Input::Back => action == Action::Back,
            _ => false,
        };
        self.take(|input| asks(input).then_some(())).is_some()
    }

    /// Takes a press for `action`, or its repeat while the key is held.
    pub fn action_repeating(&mut self, action: Action) -> bool {
        self.map_action(|pressed, _| (pressed == action).then_some(())).is_some()
    }

    /// Takes a press or a repeat for a move in any direction.
    pub fn arrow(&mut self) -> Option<(Dir, Key)> {
        self.map_action(|action, key| if let Action::Move(dir) = action { Some((dir, key)) } else { None })
    }

    /// Takes a press or a repeat if `read` makes something of it.
    pub fn map_action<T>(&mut self, read: impl FnOnce(Action, Key) -> Option<T>) -> Option<T> {
        self.take(|input| match *input {
            Input::Key(key) => read(key.action()?, key),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_binding_is_hidden_by_an_earlier_one() {
        for &(action, held, codes) in BINDINGS {
            let shift = matches!(held, Modifiers::Shift | Modifiers::CtrlShift);
            let command = matches!(held, Modifiers::Ctrl | Modifiers::CtrlShift);
            for &code in codes {
                assert_eq!(Key { shift, command, ..Key::plain(code) }.action(), Some(action), "{code:?}");
            }
        }
    }

    #[test]
    fn a_browser_keeps_its_own_shortcuts() {
        use KeyCode::*;
        for code in [R, W, P, N, Tab, Equal, Minus, PageDown] {
            assert_eq!(Key { command: true, ..Key::plain(code) }.action(), None, "{code:?}");
        }
    }
}
