//! What outlives a pass of immediate-mode widgets: which are held, and which has the keyboard.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;

use super::Ui;
use super::input::{Input, Phase};
use super::keymap::Action;
use super::layout::{Rect, Vec2, toward};
use super::sound::Sound;
use crate::rules::grid::Dir;

/// A widget is known by the line that calls it and, in a loop, by its turn or its item.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Id(u64);

#[derive(Clone, Debug)]
pub struct Widget {
    pub label: String,
    pub rect: Rect,
    /// The part that is not scrolled out of sight.
    pub visible: Rect,
    pub is_in_a_list: bool,
    /// Only a toggle, or an option of a choice, has this.
    pub is_on: Option<bool>,
    /// A slider gives its value here, in words.
    pub value: String,
    pub(super) id: Id,
    pub(super) role: Role,
}

/// How the keyboard treats a widget while nothing has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Ordinary,
    /// Takes Enter, and is the first to get the focus.
    Primary,
    /// Is the last to get the focus, since it has Esc.
    Back,
}

/// A pointer that is down on a widget.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Hold {
    pub pointer: u64,
    pub widget: Id,
}

#[derive(Default)]
pub struct Widgets {
    /// Those of this pass that can be used, in Tab order.
    pub all: Vec<Widget>,
    pub(super) focus: Option<Id>,
    /// The keyboard has just moved the focus, so a list should bring it into view.
    pub(super) has_focus_moved: bool,
    pub(super) held: Vec<Hold>,
    /// The pointer has set off sideways, so it is not scrolling a list.
    pub(super) is_sliding: bool,
    callers: Vec<&'static Location<'static>>,
    /// The pointer that lets go in this pass.
    released: Option<u64>,
}

/// How a widget is being handled.
#[derive(Default)]
pub(super) struct Response {
    pub is_hovered: bool,
    pub is_held: bool,
    pub is_focused: bool,
    pub fired: bool,
    /// Where its pointer has moved to or let go, in this pass.
    pub pointer: Option<Vec2>,
}

impl Widgets {
    pub(super) fn id(&mut self, caller: &'static Location, item: Option<usize>) -> Id {
        let turn = item.unwrap_or_else(|| self.callers.iter().filter(|&&earlier| earlier == caller).count());
        self.callers.push(caller);
        let mut hasher = DefaultHasher::new();
        (caller, turn).hash(&mut hasher);
        Id(hasher.finish())
    }

    pub(super) fn begin_pass(&mut self, input: Option<&Input>) {
        self.all.clear();
        self.callers.clear();
        match input {
            Some(Input::Pointer(pointer)) if pointer.phase == Phase::Press => {
                self.focus = None;
                self.is_sliding = false;
                self.held.retain(|hold| hold.pointer != pointer.id);
            }
            Some(Input::Pointer(pointer)) if pointer.phase.is_end() => self.released = Some(pointer.id),
            Some(Input::Away) => self.held.clear(),
            _ => {}
        }
    }

    pub(super) fn end_pass(&mut self, unused: Option<&Input>) {
        let released = self.released.take();
        self.held.retain(|hold| Some(hold.pointer) != released);
        self.focus = self.focused().map(|widget| widget.id);
        self.has_focus_moved = false;
        if let Some(Input::Key(key)) = unused
            && let Some(next) = key.action().and_then(|action| self.next(action))
        {
            self.focus = Some(next);
            self.has_focus_moved = true;
        }
    }

    pub(super) fn let_go(&mut self) {
        self.focus = None;
        self.held.clear();
    }

    pub fn focused(&self) -> Option<&Widget> {
        self.all.iter().find(|widget| Some(widget.id) == self.focus)
    }

    pub fn focused_index(&self) -> Option<usize> {
        self.all.iter().position(|widget| Some(widget.id) == self.focus)
    }

    pub fn focus_on(&mut self, index: usize) {
        self.focus = self.all.get(index).map(|widget| widget.id);
        self.has_focus_moved = true;
    }

    /// Where Tab or an arrow takes the focus.
    fn next(&self, action: Action) -> Option<Id> {
        let count = self.all.len();
        match (action, self.focused_index()) {
            (Action::Move(_) | Action::NextWidget | Action::PreviousWidget, None) => self.first_to_focus(),
            (Action::Move(dir), Some(now)) => self.nearest(&self.all[now], dir),
            (Action::NextWidget, Some(now)) => Some(self.all[(now + 1) % count].id),
            (Action::PreviousWidget, Some(now)) => Some(self.all[(now + count - 1) % count].id),
            _ => None,
        }
    }

    fn first_to_focus(&self) -> Option<Id> {
        let primary = self.all.iter().find(|widget| widget.role == Role::Primary);
        let in_sight = self.all.iter().find(|widget| widget.visible.h > 0.0 && widget.role != Role::Back);
        primary.or(in_sight).or(self.all.first()).map(|widget| widget.id)
    }

    /// A list is followed to its end, though its hidden rows lie under the header, before the focus leaves it.
    fn nearest(&self, from: &Widget, dir: Dir) -> Option<Id> {
        let way = toward(dir);
        let cost = |widget: &Widget| {
            let offset = widget.rect.center() - from.rect.center();
            let apart = offset.abs() - (widget.rect.size() + from.rect.size()) / 2.0;
            let ahead = apart.dot(way.abs());
            let aside = apart.dot(way.perp().abs()).max(0.0);
            let leaves_or_enters_list = widget.is_in_a_list != from.is_in_a_list;
            let distance = (100.0 * (ahead + 4.0 * aside) + offset.length()) as i32;
            let is_in_line = aside == 0.0 || !dir.is_horizontal();
            (offset.dot(way) > 0.0 && ahead > -1.0 && is_in_line).then_some((leaves_or_enters_list, distance))
        };
        self.all
            .iter()
            .filter(|widget| cost(widget).is_some())
            .min_by_key(|widget| cost(widget))
            .map(|widget| widget.id)
    }
}

impl Ui {
    /// Gives Enter back to the primary button.
    pub fn drop_focus(&mut self) {
        self.widgets.focus = None;
    }

    /// The behaviour under every widget: it fires on release or Enter, and needs no hover first.
    pub(super) fn interact(&mut self, id: Id, rect: Rect, label: &str, role: Role) -> Response {
        if self.is_covered {
            return Response::default();
        }
        let visible = rect.intersect(self.canvas.clip()).unwrap_or_default();
        let is_in_a_list = self.canvas.clip() != self.screen.rect;
        self.widgets.all.push(Widget {
            id,
            rect,
            visible,
            is_in_a_list,
            label: label.into(),
            role,
            is_on: None,
            value: String::new(),
        });
        let mut response = Response { is_focused: self.widgets.focus == Some(id), ..Response::default() };
        if let Some(Input::Pointer(pointer)) = self.input {
            let hold = Hold { pointer: pointer.id, widget: id };
            let is_over = visible.contains(pointer.at);
            if pointer.phase == Phase::Press && is_over {
                self.widgets.held.push(hold);
            }
            if self.widgets.held.contains(&hold) {
                self.input = None;
                response.fired = pointer.phase == Phase::Release && is_over;
                response.pointer =
                    matches!(pointer.phase, Phase::Move | Phase::Release).then_some(pointer.at);
            }
        }
        if response.is_focused || (role == Role::Primary && self.widgets.focus.is_none()) {
            response.fired |= self.action(Action::Confirm);
        }
        if response.fired {
            self.play(Sound::Click);
        }
        response.is_held = self.widgets.held.iter().any(|hold| hold.widget == id);
        response.is_hovered = self.hover.is_some_and(|at| visible.contains(at));
        response
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::input::{Key, KeyCode};
    use crate::ui::widgets::Button;
    use crate::words::tr;

    #[test]
    fn the_first_tab_passes_over_back_but_not_over_a_button_of_that_name() {
        let mut ui = Ui::default();
        let namesake = Rect::new(0.0, 30.0, 40.0, 20.0);
        ui.begin_pass(Some(Input::Key(Key::plain(KeyCode::Tab))), 0.0);
        ui.back_button(Rect::new(0.0, 0.0, 40.0, 20.0));
        ui.button(namesake, Button::new(tr!("back")));
        ui.end_pass();
        assert_eq!(ui.widgets.focused().map(|widget| widget.rect), Some(namesake));
    }
}
