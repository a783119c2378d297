//! An area that scrolls by finger, wheel, bar and keyboard.

use crate::ui::Ui;
use crate::ui::input::{Input, Phase, Pointer};
use crate::ui::keymap::Action;
use crate::ui::layout::{Rect, Vec2, toward};
use crate::ui::motion::Wake;
use crate::ui::theme::*;

/// How far a pointer goes before a press becomes a drag.
const SLOP: f32 = 6.0;
const WHEEL_STEP: f32 = 3.0 * LINE;
/// The share of a fling's speed that is lost each second.
const FRICTION: f32 = 3.0;
const SLOWEST_FLING: f32 = 12.0;
/// The strip down the right edge where a press takes hold of the bar.
const BAR_GRIP: f32 = 10.0;

#[derive(Default)]
pub struct Scroll {
    pub(super) offset: f32,
    /// The content's height, as last measured.
    pub(super) height: f32,
    speed: f32,
    /// The distance dragged since the last frame, which gives a fling its speed.
    dragged: f32,
    grip: Option<Grip>,
}

struct Grip {
    pointer: u64,
    last: Vec2,
    is_dragging: bool,
    is_on_bar: bool,
}

impl Scroll {
    /// Returns the height of a panel that would show all its rows, as they were last measured.
    pub fn panel_height(&self) -> f32 {
        self.height + 2.0 * PANEL_MARGIN
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        self.offset -= notches * WHEEL_STEP;
    }

    /// Puts the line `y` of content `height` tall in the middle of `area`.
    pub fn center_on(&mut self, y: f32, height: f32, area: Rect) {
        self.height = height;
        self.offset = y - area.h / 2.0;
    }
}

impl Ui {
    /// `content` is given the top of its content, and returns the bottom.
    pub fn scroll(&mut self, area: Rect, scroll: &mut Scroll, content: impl FnOnce(&mut Ui, f32) -> f32) {
        let first_widget = self.widgets.all.len();
        let outer = self.canvas.clip();
        let top = self.begin_scroll(area, scroll);
        scroll.height = content(self, top) - top;
        self.end_scroll(area, scroll, outer, first_widget);
    }

    /// Clips the canvas to `area`, and returns the top of the content.
    fn begin_scroll(&mut self, area: Rect, scroll: &mut Scroll) -> f32 {
        if !self.is_covered {
            self.read_scroll_input(area, scroll);
        }
        scroll.offset = scroll.offset.min(scroll.height - area.h).max(0.0);
        self.canvas.set_clip(area);
        area.y - scroll.offset
    }

    /// Restores the clip, follows the keyboard among the content's widgets, and draws the bar.
    fn end_scroll(&mut self, area: Rect, scroll: &mut Scroll, outer_clip: Rect, first_widget: usize) {
        self.canvas.set_clip(outer_clip);
        // The content has shrunk, as when the screen is turned, and the next pass will close the gap.
        if scroll.offset > (scroll.height - area.h).max(0.0) + 0.5 {
            self.motion.wake(Wake::Redraw);
        }

        let inside = &self.widgets.all[first_widget..];
        let focused = inside
            .iter()
            .find(|widget| self.widgets.has_focus_moved && Some(widget.id) == self.widgets.focus);
        if let Some(rect) = focused.map(|widget| widget.rect) {
            // With a line to spare, so that a heading above it shows too.
            let margin = (LINE + GAP).min((area.h - rect.h) / 2.0);
            scroll.offset +=
                (rect.y - margin - area.y).min(0.0) + (rect.bottom() + margin - area.bottom()).max(0.0);
            self.motion.wake(Wake::Redraw);
        } else if inside.is_empty() {
            scroll.offset += self.arrow().map_or(0.0, |(dir, _)| toward(dir).y) * WHEEL_STEP;
        }
        if scroll.height > area.h + 0.5 {
            let length = (area.h * area.h / scroll.height).max(LINE);
            let y = area.y + (area.h - length) * (scroll.offset / (scroll.height - area.h)).clamp(0.0, 1.0);
            self.canvas.fill(Rect::new(area.right() + 1.0, area.y, 2.0, area.h), INK.faded(0.3));
            self.canvas.fill(Rect::new(area.right() + 1.0, y, 2.0, length), VERMILION);
        }
    }

    fn read_scroll_input(&mut self, area: Rect, scroll: &mut Scroll) {
        scroll.turn_wheel(self.wheel().unwrap_or(0.0));
        let jumps = [
            (Action::PageUp, -area.h),
            (Action::PageDown, area.h),
            (Action::ToTop, -scroll.height),
            (Action::ToBottom, scroll.height),
        ];
        for (action, distance) in jumps {
            if self.action_repeating(action) {
                scroll.offset += distance;
                self.widgets.focus = None;
            }
        }
        if let Some(Input::Pointer(pointer)) = self.input {
            self.drag_scroll(area, scroll, pointer);
        }
        if scroll.grip.is_some() && self.dt > 0.0 {
            let speed = std::mem::take(&mut scroll.dragged) / self.dt;
            scroll.speed += (speed - scroll.speed) * (self.dt * 30.0).min(1.0);
        } else if scroll.grip.is_none() && scroll.speed.abs() > SLOWEST_FLING {
            scroll.offset += scroll.speed * self.capped_dt();
            let is_at_an_end = !(0.0..scroll.height - area.h).contains(&scroll.offset);
            scroll.speed *= if is_at_an_end { 0.0 } else { (1.0 - FRICTION * self.dt).max(0.0) };
            self.motion.wake(Wake::Tick);
        }
    }

    fn drag_scroll(&mut self, area: Rect, scroll: &mut Scroll, pointer: Pointer) {
        if pointer.phase == Phase::Press && (Rect { w: area.w + GAP, ..area }).contains(pointer.at) {
            let is_on_bar = pointer.at.x > area.right() + GAP - BAR_GRIP && scroll.height > 4.0 * area.h;
            // A touch that stops a fling presses nothing.
            let is_dragging = std::mem::take(&mut scroll.speed).abs() > 10.0 * SLOWEST_FLING;
            scroll.grip = Some(Grip { pointer: pointer.id, last: pointer.at, is_dragging, is_on_bar });
        }
        let Some(grip) = scroll.grip.as_mut().filter(|grip| grip.pointer == pointer.id) else { return };
        let moved = grip.last - pointer.at;
        if !grip.is_dragging && !self.widgets.is_sliding {
            self.widgets.is_sliding = moved.x.abs() > SLOP && moved.x.abs() > moved.y.abs();
            grip.is_dragging = !self.widgets.is_sliding && moved.y.abs() > SLOP && scroll.height > area.h;
        }
        if grip.is_dragging {
            self.input = None;
            grip.last = pointer.at;
            self.widgets.held.clear();
            if grip.is_on_bar {
                scroll.offset = (pointer.at.y - area.y) / area.h * scroll.height;
            } else {
                scroll.offset += moved.y;
                scroll.dragged += moved.y;
            }
            self.motion.wake(Wake::Tick);
        }
        scroll.grip.take_if(|_| pointer.phase.is_end());
    }
}
