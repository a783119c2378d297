//! Keeps the second half of a double tap off whatever the first half has brought up.
//!
//! A quick second press counts only if what it lands on was there for the first. So Undo and + take taps
//! as fast as they come, and so does a board.

use super::focus::Widget;
use super::input::{Phase, Pointer};
use super::layout::Vec2;

/// From one tap's release to the next press. Nobody sees something new and aims at it sooner.
const SECONDS: f64 = 0.35;

/// All that decides what a press means.
#[derive(Clone, Copy)]
pub(super) struct Targets<'a> {
    pub widgets: &'a [Widget],
    pub has_dialog: bool,
}

#[derive(Default)]
pub(super) struct DoubleTapGuard {
    last: Option<Tap>,
}

/// A press, and the screen as it was then.
struct Tap {
    press: Pointer,
    /// The `Ui::time` of its release.
    released: Option<f64>,
    widgets: Vec<Widget>,
    had_dialog: bool,
    has_scene_changed: bool,
}

impl DoubleTapGuard {
    /// Returns whether the pointer may reach the scene. Two presses within `reach` dots are in one place.
    pub fn admits(&mut self, pointer: Pointer, targets: Targets, time: f64, reach: f32) -> bool {
        let is_near = |tap: &Tap| tap.press.at.distance(pointer.at) <= reach;
        match (pointer.phase, &mut self.last) {
            (Phase::Press, Some(tap))
                if is_near(tap) && tap.is_recent(time) && !tap.saw_the_same(pointer.at, targets) =>
            {
                return false;
            }
            (Phase::Press, _) => self.last = Some(Tap::new(pointer, targets)),
            (Phase::Release, Some(tap)) if tap.press.id == pointer.id && is_near(tap) => {
                tap.released.get_or_insert(time);
            }
            _ => {}
        }
        true
    }

    pub fn change_scene(&mut self) {
        if let Some(tap) = &mut self.last {
            tap.has_scene_changed = true;
        }
    }
}

impl Tap {
    fn new(press: Pointer, targets: Targets) -> Self {
        let Targets { widgets, has_dialog } = targets;
        Self {
            press,
            released: None,
            widgets: widgets.into(),
            had_dialog: has_dialog,
            has_scene_changed: false,
        }
    }

    fn is_recent(&self, time: f64) -> bool {
        self.released.is_some_and(|released| time - released < SECONDS)
    }

    /// A button that has changed its label, as Hint does to Show, is another button.
    fn saw_the_same(&self, at: Vec2, now: Targets) -> bool {
        let [widget_then, widget_now] = [&self.widgets[..], now.widgets].map(|widgets| {
            widgets.iter().find(|widget| widget.visible.contains(at)).map(|widget| (widget.id, &widget.label))
        });
        !self.has_scene_changed && self.had_dialog == now.has_dialog && widget_then == widget_now
    }
}
