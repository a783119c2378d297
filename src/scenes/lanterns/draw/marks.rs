//! What is drawn over a room: a hint, a splash, and the celebration.

use super::Board;
use crate::rules::grid::{Cell, Dir};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, toward, vec2};
use crate::ui::motion::ease;
use crate::ui::motion::particles::{Effect, Layer};
use crate::ui::theme::{Color, GOLD, INK, WHITE};

pub const CELEBRATION_SECONDS: f32 = 1.6;
/// Drops fly from the edge of a raft that has knocked against something.
pub const SPLASH: Effect = Effect { seconds: 0.45, layer: Layer::Board, draw: draw_splash };

const SKY_LANTERNS: usize = 14;
const FIREWORKS: usize = 4;
const FIREWORK_FRAME_SECONDS: f32 = 0.16;

/// Draws small arrows along a walk from `head`, and a large one for the move at its end.
pub fn draw_hint(canvas: &mut Canvas, board: Board, mut head: Cell, steps: &[Dir]) {
    for (index, &dir) in steps.iter().enumerate() {
        let edge = board.lattice.rect(head).center() + toward(dir) * board.lattice.side / 2.0;
        if index + 1 == steps.len() {
            board.stamp(canvas, Sprite::named("huarong.arrow").facing(dir), edge);
        } else {
            let chevron = Sprite::named("lanterns.current").facing(dir);
            board.stamp(canvas, chevron.tinted(INK), edge + board.pixel());
            board.stamp(canvas, chevron.tinted(GOLD), edge);
        }
        head = head.step(dir);
    }
}

/// Returns a point from 0 to 1 each way. Successive ones spread evenly.
fn spread(index: usize) -> Vec2 {
    (vec2(0.755, 0.570) * (index + 1) as f32).fract()
}

fn draw_splash(canvas: &mut Canvas, edge: Rect, age: f32) {
    let progress = age / SPLASH.seconds;
    let grain = edge.size().min_element();
    for drop in 0..12 {
        let start = edge.point() + spread(drop) * edge.size();
        let flown =
            (spread(drop + 20) - 0.5) * 12.0 * ease(progress) - vec2(0.0, 20.0 * progress * (1.0 - progress));
        let speck = Rect::default().offset(start + flown * grain).inset(-0.7 * grain);
        canvas.fill(speck, Color::of('C').faded(2.0 - 2.0 * progress));
    }
}

/// Sky lanterns rise from the room, under fireworks.
pub(super) fn draw_celebration(canvas: &mut Canvas, room: Rect, board: Board, won_for: f32) {
    let progress = won_for / CELEBRATION_SECONDS;
    let opacity = (progress * 6.0).min(3.0 - 3.0 * progress).max(0.0);
    for index in 0..SKY_LANTERNS {
        let rise = vec2((won_for * 3.0 + index as f32).sin() * 0.1, -(1.0 + spread(index + 7).x) * won_for);
        let place = room.point() + spread(index) * room.size() + rise * board.lattice.side;
        board.stamp(canvas, Sprite::named("lanterns.sky-lantern").tinted(WHITE.faded(opacity)), place);
    }
    for index in 0..FIREWORKS {
        let frame = won_for / FIREWORK_FRAME_SECONDS - 1.5 * index as f32;
        if (0.0..3.0).contains(&frame) {
            let burst = Sprite::named(&format!("prop.firework.{}.{}", index % 2, frame as usize));
            board.stamp(canvas, burst, room.point() + spread(index) * room.size() * vec2(1.0, 0.5));
        }
    }
}
