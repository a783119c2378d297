//! What outlives a pass of immediate-mode widgets: which are held, and which has the keyboard.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;

use super::Ui;
use super::input::{Input, Key, KeyCode, Phase};
use super::layout::{Rect, Vec2, toward};
use super::sound::Sound;
use crate::rules::grid::Dir;
use crate::words::tr;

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
    pub(super) id: Id,
    /// Takes Enter while nothing has the focus.
    pub(super) is_primary: bool,
}

#[derive(Default)]
pub struct Widgets {
    /// Those of this pass that can be used, in Tab order.
    pub all: Vec<Widget>,
    pub(super) focus: Option<Id>,
    /// The keyboard has just moved the focus, so a list should bring it into view.
    pub(super) has_focus_moved: bool,
    /// Each pointer that is down on a widget, and that widget.
    pub(super) held: Vec<(u64, Id)>,
    /// The pointer has set off sideways, so it is not scrolling a list.
    pub(super) is_sliding: bool,
    callers: Vec<&'static Location<'static>>,
    ending: Option<u64>,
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
                (self.focus, self.is_sliding) = (None, false);
                self.held.retain(|&(holder, _)| holder != pointer.id);
            }
            Some(Input::Pointer(pointer)) if pointer.phase.is_end() => self.ending = Some(pointer.id),
            Some(Input::Away) => self.held.clear(),
            _ => {}
        }
    }

    pub(super) fn end_pass(&mut self, unused: Option<&Input>) {
        let ending = self.ending.take();
        self.held.retain(|&(holder, _)| Some(holder) != ending);
        self.focus = self.focused().map(|widget| widget.id);
        self.has_focus_moved = false;
        if let Some(next) =
            unused.and_then(|input| if let Input::Key(key) = input { self.next(*key) } else { None })
        {
            (self.focus, self.has_focus_moved) = (Some(next), true);
        }
    }

    pub(super) fn let_go(&mut self) {
        self.focus = None;
        self.held.clear();
    }

    pub fn focused(&self) -> Option<&Widget> {
        self.all.iter().find(|widget| Some(widget.id) == self.focus)
    }

    /// Where Tab or an arrow takes the focus.
    fn next(&self, key: Key) -> Option<Id> {
        if key.code != KeyCode::Tab && key.dir().is_none() || key.command {
            return None;
        }
        let count = self.all.len();
        let Some(now) = self.all.iter().position(|widget| Some(widget.id) == self.focus) else {
            // Back has Esc.
            let in_sight =
                self.all.iter().find(|widget| widget.visible.h > 0.0 && widget.label != tr!("back"));
            let primary = self.all.iter().find(|widget| widget.is_primary);
            return primary.or(in_sight).or(self.all.first()).map(|widget| widget.id);
        };
        match key.dir() {
            Some(dir) => self.nearest(&self.all[now], dir),
            None => Some(self.all[(now + if key.shift { count - 1 } else { 1 }) % count].id),
        }
    }

    /// A list is followed to its end, though its hidden rows lie under the header, before the focus leaves it.
    fn nearest(&self, from: &Widget, dir: Dir) -> Option<Id> {
        let way = toward(dir);
        let cost = |widget: &Widget| {
            let offset = widget.rect.center() - from.rect.center();
            let apart = offset.abs() - (widget.rect.size() + from.rect.size()) / 2.0;
            let (ahead, aside) = (apart.dot(way.abs()), apart.dot(way.perp().abs()).max(0.0));
            let cost = (
                widget.is_in_a_list != from.is_in_a_list,
                (100.0 * (ahead + 4.0 * aside) + offset.length()) as i32,
            );
            let is_in_line = aside == 0.0 || !dir.is_horizontal();
            (offset.dot(way) > 0.0 && ahead > -1.0 && is_in_line).then_some((cost, widget.id))
        };
        self.all.iter().filter_map(cost).min_by_key(|&(cost, _)| cost).map(|(_, id)| id)
    }
}

impl Ui {
    /// The behaviour under every widget: it fires on release or Enter, and needs no hover first.
    pub(super) fn interact(&mut self, id: Id, rect: Rect, label: &str, is_primary: bool) -> Response {
        if self.is_covered {
            return Response::default();
        }
        let visible = rect.intersect(self.canvas.clip()).unwrap_or_default();
        let is_in_a_list = self.canvas.clip() != self.screen.rect;
        self.widgets.all.push(Widget { id, rect, visible, is_in_a_list, label: label.into(), is_primary });
        let mut response = Response { is_focused: self.widgets.focus == Some(id), ..Response::default() };
        if let Some(Input::Pointer(pointer)) = self.input {
            let is_over = visible.contains(pointer.at);
            if pointer.phase == Phase::Press && is_over {
                self.widgets.held.push((pointer.id, id));
            }
            if self.widgets.held.contains(&(pointer.id, id)) {
                self.input = None;
                response.fired = pointer.phase == Phase::Release && is_over;
                response.pointer =
                    matches!(pointer.phase, Phase::Move | Phase::Release).then_some(pointer.at);
            }
        }
        if response.is_focused || (is_primary && self.widgets.focus.is_none()) {
            response.fired |= self.key(KeyCode::Enter);
        }
        if response.fired {
            self.play(Sound::Click);
        }
        response.is_held = self.widgets.held.iter().any(|&(_, held)| held == id);
        response.is_hovered = self.hover.is_some_and(|at| visible.contains(at));
        response
    }
}
