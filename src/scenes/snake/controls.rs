//! Arrows, swipes, clicks and the on-screen pad, all as turns.

use crate::rules::grid::Dir;
use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::input::{Phase, Pointer};
use crate::ui::layout::{Cut, Rect, Vec2, heading, toward, vec2};
use crate::ui::stroke::{Gesture, Stroke};
use crate::ui::theme::{CHOSEN, GAP, PLAIN};

pub const PAD: Switch = Switch { name: "snake.pad", default: false };
/// How far makes a swipe, as a share of a finger's width.
const SWIPE_FINGERS: f32 = 0.4;
/// In finger widths.
const LARGEST_PAD: Vec2 = vec2(6.0, 3.0);
const SMALLEST_PAD_HEIGHT: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// A key or the pad.
    Press(Dir),
    /// A key that is being held down.
    Repeat(Dir),
    Swipe(Dir),
    /// By the mouse. A finger's tap is too often a swipe that fell short, so it never steers.
    Click(Vec2),
    Tap,
}

#[derive(Default)]
pub struct Controls {
    stroke: Stroke,
    /// A pointer, and the key of the pad that it is on.
    held: Option<(u64, Dir)>,
}

impl Controls {
    pub fn read(&mut self, ui: &mut Ui, pad: Option<Rect>) -> Option<Order> {
        let order = match ui.arrow() {
            Some((dir, key)) => Some(if key.repeat { Order::Repeat(dir) } else { Order::Press(dir) }),
            None => ui.pointer(ui.screen.rect).and_then(|pointer| self.follow(ui, pointer, pad)),
        };
        if let Some(pad) = pad {
            self.draw_pad(ui, pad);
        }
        order
    }

    /// The pad answers to the press itself, unlike a button, and to a thumb that slides from key to key.
    fn follow(&mut self, ui: &Ui, pointer: Pointer, pad: Option<Rect>) -> Option<Order> {
        let key =
            pad.and_then(|pad| Dir::ALL.into_iter().find(|&dir| pad_key(pad, dir).contains(pointer.at)));
        let held = self.held.filter(|&(id, _)| id == pointer.id).map(|(_, dir)| dir);
        match (pointer.phase, key, held) {
            (Phase::Press, Some(dir), _) => self.press(pointer, dir),
            (Phase::Move, Some(dir), Some(before)) if dir != before => self.press(pointer, dir),
            _ => {
                self.held.take_if(|_| held.is_some() && pointer.phase != Phase::Move);
                self.stroke.follow(pointer, SWIPE_FINGERS * ui.screen.finger).map(|gesture| match gesture {
                    Gesture::Swipe(dir) => Order::Swipe(dir),
                    Gesture::Tap(at) if pointer.is_mouse() => Order::Click(at),
                    Gesture::Tap(_) => Order::Tap,
                })
            }
        }
    }

    fn press(&mut self, pointer: Pointer, dir: Dir) -> Option<Order> {
        self.held = Some((pointer.id, dir));
        Some(Order::Press(dir))
    }

    fn draw_pad(&self, ui: &mut Ui, pad: Rect) {
        ui.mark("pad", pad);
        for dir in Dir::ALL {
            let (key, is_held) = (pad_key(pad, dir).inset(1.0), self.held.is_some_and(|held| held.1 == dir));
            ui.canvas.slab(key, if is_held { CHOSEN } else { PLAIN });
            ui.canvas.sprite_at(Sprite::named("snake.arrow").facing(dir), key.center() - Vec2::Y, 1.0);
        }
    }
}

/// Left and right are whole columns, with up and down between them.
fn pad_key(pad: Rect, dir: Dir) -> Rect {
    let size = pad.size() / vec2(3.0, if dir.is_horizontal() { 1.0 } else { 2.0 });
    pad.middle(size).offset(toward(dir) * (pad.size() - size) / 2.0)
}

/// Finds the pad a place under the thumb: in the room `aside` if there is any, else cut from the board's.
pub fn place_pad(finger: f32, board: &mut Rect, aside: Option<Rect>) -> Rect {
    let smallest = SMALLEST_PAD_HEIGHT * finger;
    let strip = match aside {
        Some(mut aside) => aside.cut_bottom(smallest),
        None => board.cut_bottom((board.h - board.w - GAP).clamp(smallest, LARGEST_PAD.y * finger)),
    };
    strip.middle(vec2(strip.w.min(LARGEST_PAD.x * finger), strip.h))
}

/// The turn that a click at `offset` from the head asks of a snake going `aim`.
/// Only a snake that stands still, and so needs starting, can be sent straight on.
pub fn turn_toward(offset: Vec2, aim: Dir, is_still: bool) -> Dir {
    if is_still && heading(offset) == aim {
        return aim;
    }
    let right = aim.clockwise();
    if offset.dot(toward(right)) > 0.0 { right } else { right.opposite() }
}
