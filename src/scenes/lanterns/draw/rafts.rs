//! Draws the rafts. A free one is bright and has foam round it; a moored one is dark, staked down and badged.

use super::Picture;
use crate::rules::grid::Dir;
use crate::rules::lanterns::cells::Cells;
use crate::rules::lanterns::layout::Deed;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, point, toward, vec2};
use crate::ui::theme::{Color, INK, VERMILION, WALNUT};

const FOAM: Color = Color::of('C');
/// The lines of a wake are this far apart, in pixels.
const WAKE_SPACING: f32 = 4.0;

pub fn draw(canvas: &mut Canvas, picture: &Picture) {
    let pixel = picture.board.pixel();
    for (from, to) in picture.rafts() {
        draw_wake(canvas, picture, from, to);
    }
    for (from, to) in picture.rafts() {
        let rect = picture.between(from, to);
        let is_moored = is_moored(picture, to);
        if !is_moored {
            canvas.fill(rect, FOAM.faded(0.5 + 0.3 * picture.flicker(1.5, 0) as f32));
        }
        canvas.fill(rect.inset(pixel), INK);
        let deck = rect.inset(2.0 * pixel);
        canvas.clipped(deck, |canvas| draw_deck(canvas, picture, to, rect));
        if is_moored {
            canvas.fill(deck, WALNUT.faded(0.45));
            draw_stakes(canvas, picture, deck);
        }
    }
    draw_currents(canvas, picture);
}

fn is_moored(picture: &Picture, raft: Cells) -> bool {
    picture.snapshot.to.layout.moorings(raft).next().is_some()
}

/// The canes run the long way, and are lashed near each end.
fn draw_deck(canvas: &mut Canvas, picture: &Picture, raft: Cells, rect: Rect) {
    let board = picture.board;
    let along = if rect.h > rect.w { Dir::Down } else { Dir::Right };
    let shift = rect.point() - board.rect_of(raft).point();
    for cell in raft.iter() {
        canvas.sprite(Sprite::named("lanterns.deck").facing(along), board.lattice.rect(cell).offset(shift));
    }
    let across = toward(along.clockwise()).abs();
    let length = rect.size().dot(toward(along));
    let lashing = rect.middle(rect.size() * across + toward(along) * board.pixel());
    for end in [-1.0, 1.0] {
        canvas.fill(lashing.offset(toward(along) * end * (length / 2.0 - 4.5 * board.pixel())), WALNUT);
    }
}

fn draw_wake(canvas: &mut Canvas, picture: &Picture, from: Cells, to: Cells) {
    let rect = picture.between(from, to);
    let gone = rect.point() - picture.board.rect_of(from).point();
    let pixel = picture.board.pixel();
    let lines = (gone.length() / pixel / WAKE_SPACING) as usize;
    for line in 1..=lines.min(6) {
        let behind = -gone.normalize() * line as f32 * WAKE_SPACING * pixel;
        let opacity = (0.7 - 0.1 * line as f32) * (1.0 - picture.snapshot.progress.powi(4));
        canvas.outline(rect.inset(pixel).offset(behind), pixel, FOAM.faded(opacity));
    }
}

/// Marks the water that the walker could pole towards.
fn draw_currents(canvas: &mut Canvas, picture: &Picture) {
    let position = picture.snapshot.to;
    if picture.is_moving() || picture.snapshot.won_for.is_some() {
        return;
    }
    for dir in Dir::ALL.into_iter().filter(|&dir| matches!(position.deed(dir), Some(Deed::Pole { .. }))) {
        let cell = picture.board.lattice.rect(position.layout.walker.head().step(dir));
        let lean = toward(dir) * (picture.flicker(2.0, 0) - 2) as f32 * picture.board.pixel();
        picture.board.stamp(canvas, Sprite::named("lanterns.current").facing(dir), cell.center() + lean);
    }
}

fn draw_stakes(canvas: &mut Canvas, picture: &Picture, deck: Rect) {
    canvas.outline(deck, picture.board.pixel(), VERMILION);
    for corner in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
        picture.board.stamp(canvas, "lanterns.stake", deck.point() + corner * deck.size());
    }
}

/// Pins an anchor on each thing that moors a raft, where it crosses the edge.
pub fn draw_anchors(canvas: &mut Canvas, picture: &Picture) {
    if picture.is_moving() || picture.snapshot.won_for.is_some() {
        return;
    }
    for (_, raft) in picture.rafts() {
        for mooring in picture.snapshot.to.layout.moorings(raft) {
            let sides = (mooring & raft).iter().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)));
            // The lowest crossing keeps it off a face.
            if let Some((cell, dir)) =
                sides.filter(|&(cell, dir)| (mooring - raft).has(cell.step(dir))).last()
            {
                let edge = picture.board.rect(point(cell) + toward(dir) / 2.0, vec2(1.0, 1.0)).center();
                picture.board.stamp(canvas, "lanterns.anchor", edge);
            }
        }
    }
}
