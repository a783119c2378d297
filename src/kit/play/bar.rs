//! Going back and forth along a line, in a game or in a replay: the keys, and the bar under the board.

use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect};
use crate::ui::widgets::{Button, Track};
use crate::words::tr;

/// Whether the bar is there during play too.
pub const MOVE_BAR: Switch = Switch { name: "move-bar", default: false };
const WIDEST_BAR: f32 = 420.0;

/// Both figures are in turns.
#[derive(Clone, Copy)]
pub struct Place {
    pub done: usize,
    pub length: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Jump {
    /// Goes to so many turns from the start, or to the end if there are fewer.
    To(usize),
    /// Goes to just before the last push, or whatever else par counts.
    PushBack,
    PushOn,
}

impl Jump {
    pub fn for_action(action: Action) -> Option<Self> {
        match action {
            Action::ToTop => Some(Self::To(0)),
            Action::ToBottom => Some(Self::To(usize::MAX)),
            Action::UndoPush => Some(Self::PushBack),
            Action::RedoPush => Some(Self::PushOn),
            _ => None,
        }
    }

    /// Returns the turns that will be done. `costs` gives the cost at the start and after each turn.
    pub fn target(self, Place { done, length }: Place, costs: &dyn Fn() -> Vec<u32>) -> usize {
        if let Self::To(turns) = self {
            return turns.min(length);
        }
        let costs = costs();
        match self {
            Self::PushBack => (0..done).rfind(|&turn| costs[turn] < costs[done]).unwrap_or(0),
            _ => (done..length).find(|&turn| costs[turn] > costs[done]).unwrap_or(length),
        }
    }
}

/// Cuts the room for a bar from the foot of the board's.
pub fn cut_row(ui: &Ui, board: &mut Rect) -> Rect {
    board.cut_bottom(ui.screen.finger).no_wider_than(WIDEST_BAR)
}

/// Shows the bar of a game in play, between the buttons that undo and redo by push.
pub fn show_in_play(ui: &mut Ui, board: &mut Rect, Place { done, length }: Place) -> Option<Jump> {
    let mut row = cut_row(ui, board);
    let [left, right] = [row.cut_left(ui.screen.finger), row.cut_right(ui.screen.finger)];
    let back = Button::new(tr!("bar.back")).icon("icon.back").wordless().enabled(done > 0);
    let on = Button::new(tr!("bar.on")).icon("icon.next").wordless().enabled(done < length);
    let back = ui.button(left, back).then_some(Jump::PushBack);
    let dragged = ui.scrub_bar(row, tr!("bar.place"), &Track { length, done, marks: &[] }).map(Jump::To);
    let on = ui.button(right, on).then_some(Jump::PushOn);
    back.or(dragged).or(on)
}
