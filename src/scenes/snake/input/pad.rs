//! The on-screen arrow pad.

use crate::kit::shell::BoardRoom;
use crate::rules::grid::Dir;
use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::layout::{Cut, Rect, Vec2, toward, vec2};
use crate::ui::theme::{CHOSEN, GAP, PLAIN};

pub const PAD: Switch = Switch { name: "snake.pad", default: false };
/// In finger widths.
const LARGEST: Vec2 = vec2(6.0, 3.0);
const SMALLEST_HEIGHT: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Pad {
    rect: Rect,
}

impl Pad {
    /// Finds it a place under the thumb: beside the board if there is room there, else cut from the board's.
    pub fn place(finger: f32, room: &mut BoardRoom) -> Self {
        let smallest = SMALLEST_HEIGHT * finger;
        let board = &mut room.board;
        let strip = match &mut room.aside {
            Some(aside) => aside.cut_bottom(smallest),
            None => board.cut_bottom((board.h - board.w - GAP).clamp(smallest, LARGEST.y * finger)),
        };
        Self { rect: strip.no_wider_than(LARGEST.x * finger) }
    }

    pub fn key_at(self, point: Vec2) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.key(dir).contains(point))
    }

    pub fn draw(self, ui: &mut Ui, held: Option<Dir>) {
        ui.mark("pad", self.rect);
        for dir in Dir::ALL {
            let key = self.key(dir).inset(1.0);
            ui.canvas.slab(key, if held == Some(dir) { CHOSEN } else { PLAIN });
            ui.canvas.sprite_at(Sprite::named("snake.arrow").facing(dir), key.center() - Vec2::Y, 1.0);
        }
    }

    /// Left and right are whole columns, with up and down between them.
    fn key(self, dir: Dir) -> Rect {
        let size = self.rect.size() / vec2(3.0, if dir.is_horizontal() { 1.0 } else { 2.0 });
        self.rect.middle(size).offset(toward(dir) * (self.rect.size() - size) / 2.0)
    }
}
