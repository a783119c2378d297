//! Draws what never moves: the water with its reflections, the banks and the houses.

use super::{CELL, Picture, RIM};
use crate::rules::grid::{Cell, Dir};
use crate::rules::lanterns::cells::Cells;
use crate::rules::lanterns::layout::Room;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, extent, toward, vec2};
use crate::ui::theme::{Color, GOLD, INK, MIST, VERMILION};

const WATER: Color = Color::of('b');
const DEEP_WATER: Color = Color::of('i');
const RIPPLE: Color = Color::of('c');
const COPING: Color = Color::of('Q');
const COPING_EDGE: Color = Color::of('U');
const FLAGSTONES: i32 = 4;

pub fn draw(canvas: &mut Canvas, picture: &Picture) {
    let board = picture.board;
    let room = &picture.snapshot.to.room;
    let pixel = board.pixel();
    let inside = board.rect(Vec2::ZERO, extent(room.size));
    let rim =
        Rect { y: inside.y - CELL * pixel, h: inside.h + (CELL + RIM) * pixel, ..inside.inset(-RIM * pixel) };
    canvas.fill(rim.offset(Vec2::splat(2.0 * pixel)), INK.faded(0.4));
    canvas.fill(rim, INK);
    canvas.fill(rim.inset(pixel), COPING_EDGE);
    canvas.fill(rim.inset(2.0 * pixel), COPING);
    canvas.fill(inside.inset(-pixel), INK);

    (room.water | room.rocks).iter().for_each(|cell| draw_water(canvas, picture, cell));
    room.land.iter().for_each(|cell| draw_bank(canvas, picture, cell));
    let houses = (0..room.size.width).map(|x| Cell::new(x, -1));
    for cell in houses.chain(room.size.cells()).filter(|&cell| is_house(room, cell)) {
        draw_house(canvas, picture, cell);
    }
    canvas.outline(rim, pixel, INK);
    for cell in room.rocks.iter() {
        canvas.sprite("lanterns.rock", board.lattice.rect(cell));
    }
    if !room.carpet.is_empty() {
        canvas.sprite("lanterns.carpet", board.rect_of(room.carpet));
    }
}

fn is_house(room: &Room, cell: Cell) -> bool {
    !(room.land | room.water | room.rocks).has(cell)
}

/// Returns a number that looks random from cell to cell.
fn scatter(cell: Cell) -> i32 {
    (cell.x * 7 + cell.y * 13 + cell.x * cell.y * 5).rem_euclid(23)
}

/// Every other house has a red lantern in place of a window.
fn has_red_lantern(house: Cell) -> bool {
    house.x % 2 == 1
}

fn draw_water(canvas: &mut Canvas, picture: &Picture, cell: Cell) {
    let board = picture.board;
    let room = &picture.snapshot.to.room;
    let pixel = board.pixel();
    let rect = board.lattice.rect(cell);
    let wet = room.water | room.rocks;
    canvas.fill(rect, DEEP_WATER);
    // Faint checks let the player count how far a raft will go.
    canvas.fill(rect, WATER.faded(if (cell.x + cell.y) % 2 == 0 { 0.62 } else { 0.5 }));
    if !wet.has(cell.step(Dir::Left)) {
        canvas.fill(Rect { w: 2.0 * pixel, ..rect }, INK.faded(0.3));
    }
    let chance = scatter(cell);
    let swell = (picture.seconds * 0.9 + chance as f32).sin();
    let ripple = Sprite::named(&format!("town.ripple.{}", picture.flicker(1.0, chance)));
    let drift = vec2((2.0 * swell).round(), (chance % 7 - 1) as f32) * pixel;
    board.stamp(canvas, ripple.tinted(RIPPLE.faded(0.3 + 0.25 * swell)), rect.center() + drift);

    let above = cell.step(Dir::Up);
    if room.land.has(above) {
        canvas.fill(Rect { h: 5.0 * pixel, ..rect }, INK.faded(0.3));
        canvas.sprite("lanterns.quay", Rect { h: 3.0 * pixel, ..rect });
    } else if !wet.has(above) {
        canvas.fill(Rect { h: 3.0 * pixel, ..rect }, INK.faded(0.3));
    }
    let layout = &picture.snapshot.to.layout;
    let pieces: Cells = layout.pieces.into_iter().collect();
    let is_lit = is_house(room, above) || room.rocks.has(above) || (layout.goals & pieces).has(above);
    if is_lit {
        let color = if is_house(room, above) && has_red_lantern(above) { VERMILION } else { GOLD };
        let gleam = Sprite::named(&format!("lanterns.gleam.{}", picture.flicker(2.5, chance)));
        board.stamp(canvas, gleam.tinted(color.faded(0.7)), rect.center() - vec2(0.0, 0.5 * pixel));
    }
}

fn draw_bank(canvas: &mut Canvas, picture: &Picture, cell: Cell) {
    let room = &picture.snapshot.to.room;
    let pixel = picture.board.pixel();
    let rect = picture.board.lattice.rect(cell);
    let stone = Rect::new((scatter(cell) % FLAGSTONES) as f32 * CELL, 0.0, CELL, CELL);
    canvas.sprite(Sprite::named("lanterns.bank").part(stone), rect);
    for dir in Dir::ALL.into_iter().filter(|&dir| (room.water | room.rocks).has(cell.step(dir))) {
        let kerb = rect.middle(if dir.is_horizontal() { vec2(pixel, rect.h) } else { vec2(rect.w, pixel) });
        canvas.fill(kerb.offset(toward(dir) * (rect.w - pixel) / 2.0), MIST);
    }
    if is_house(room, cell.step(Dir::Left)) {
        canvas.fill(Rect { w: 2.0 * pixel, ..rect }, INK.faded(0.25));
    }
    if is_house(room, cell.step(Dir::Up)) {
        canvas.fill(Rect { h: 2.0 * pixel, ..rect }, INK.faded(0.25));
        for width in [12.0, 8.0] {
            let pool = Rect { y: rect.y, ..rect.middle(vec2(width, 14.0 - width) * pixel) };
            canvas.fill(pool, GOLD.faded(0.14));
        }
    }
}

/// A house shows its front where there is open ground before it, and elsewhere only its roof.
fn draw_house(canvas: &mut Canvas, picture: &Picture, cell: Cell) {
    let rect = picture.board.lattice.rect(cell);
    if is_house(&picture.snapshot.to.room, cell.step(Dir::Down)) {
        canvas.sprite("lanterns.roof", rect);
    } else {
        canvas.sprite(if has_red_lantern(cell) { "lanterns.house.1" } else { "lanterns.house.0" }, rect);
    }
}
