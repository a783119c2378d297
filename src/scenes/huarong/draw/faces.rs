//! The eyes of the cast, drawn over their portraits: they watch the piece that moves, blink, and strain.

use super::{BoardLayout, CELL, extent};
use crate::rules::huarong::cast::roles;
use crate::rules::huarong::piece::{Piece, Shape};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Vec2, vec2};

/// An idle face goes through these, one to a beat. With none it looks ahead, as its portrait does.
const IDLING: [Option<&str>; 7] = [None, None, Some("left"), None, None, Some("right"), None];
const BEAT_SECONDS: f32 = 1.3;
const BLINK_EVERY: f32 = 4.7;
const BLINK_SECONDS: f32 = 0.15;
/// Between neighbours, so that no two move together.
const STAGGER_SECONDS: f32 = 2.9;

#[derive(Clone, Copy)]
pub enum Mood {
    /// At this ambient time.
    Idle(f32),
    /// This piece is moving.
    Watching(usize),
    /// This piece is pushing at something that will not give.
    Straining(usize),
}

/// `places` has the top left of each piece, in cells.
pub fn draw_faces(canvas: &mut Canvas, layout: BoardLayout, pieces: &[Piece], places: &[Vec2], mood: Mood) {
    let middle = |piece: usize| places[piece].x + extent(pieces[piece].shape).x / 2.0;
    for (index, (piece, role)) in pieces.iter().zip(roles(pieces)).enumerate() {
        let look = match mood {
            Mood::Idle(seconds) => idle_look(seconds + index as f32 * STAGGER_SECONDS),
            Mood::Straining(mover) if mover == index => Some("shut"),
            Mood::Watching(mover) | Mood::Straining(mover) => look_towards(middle(mover) - middle(index)),
        };
        let Some(look) = look else { continue };
        let eyes = Sprite::named(&format!("eyes.{}.{look}", role.keyword()));
        canvas.sprite(eyes, layout.area(places[index] * CELL + eyes_corner(piece.shape), eyes.size()));
    }
}

fn idle_look(seconds: f32) -> Option<&'static str> {
    if (seconds + 1.0) % BLINK_EVERY < BLINK_SECONDS {
        return Some("shut");
    }
    IDLING[(seconds / BEAT_SECONDS) as usize % IDLING.len()]
}

/// `aside` is in cells.
fn look_towards(aside: f32) -> Option<&'static str> {
    (aside.abs() > 0.25).then_some(if aside < 0.0 { "left" } else { "right" })
}

/// Where in a portrait its eyes' sprite goes.
fn eyes_corner(shape: Shape) -> Vec2 {
    match shape {
        Shape::Small => vec2(8.0, 9.0),
        Shape::Lying => vec2(8.0, 14.0),
        Shape::Upright => vec2(8.0, 22.0),
        Shape::Big => vec2(22.0, 22.0),
    }
}
