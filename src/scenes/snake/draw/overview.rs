//! Where the food and the walls are, while the camera shows only a part of the garden.

use super::Picture;
use super::lawn;
use super::layout::GardenLayout;
use crate::rules::grid::Cell;
use crate::rules::snake::Tile;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, heading, rect_at, toward};
use crate::ui::theme::{GAP, INK, PAPER, PLAQUE};

/// The map's share of the window's shorter side, and its largest side in dots.
const MAP_SHARE: f32 = 0.26;
const LARGEST_MAP: f32 = 69.0;
/// From the window's edge to the middle of a pointer, in dots.
const POINTER_MARGIN: f32 = 24.0;
const POINTER_REACH: f32 = 14.0;

pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, picture: &Picture, window: Rect) {
    canvas.outline(window, 1.0, INK);
    let map = draw_map(canvas, layout, picture, window);
    let mut point = |cell: Cell, thing: &str| point_to(canvas, window, map, layout.center(cell), thing);
    picture.items.peaches.iter().for_each(|&peach| point(peach, "snake.peach-large"));
    if let Some(key) = picture.items.key {
        point(key, "snake.key");
    }
    if let Some(golden) = picture.items.golden {
        point(golden.cell, "snake.golden");
    }
}

/// In a top corner, out of the head's way. Returns where.
fn draw_map(canvas: &mut Canvas, layout: &GardenLayout, picture: &Picture, window: Rect) -> Rect {
    let zoom = (window.size().min_element() * MAP_SHARE).min(LARGEST_MAP) / layout.lawn.size().max_element();
    let size = layout.lawn.size() * zoom;
    let mut map = Rect::new(window.right() - size.x - 2.0 * GAP, window.y + 2.0 * GAP, size.x, size.y);
    if map.inset(-2.0 * layout.lattice.side).contains(layout.center(picture.head())) {
        map.x = window.x + 2.0 * GAP;
    }
    let shrunk = |rect: Rect| {
        let corner = map.point() + (rect.point() - layout.lawn.point()) * zoom;
        rect_at(corner, rect.size() * zoom)
    };
    let dot = |cell: Cell| shrunk(layout.rect(cell));
    canvas.slab(map.inset(-GAP), PLAQUE);
    canvas.fill(map, picture.season.colors().grass);
    canvas.fill(map, picture.season.colors().shadow.faded(0.8));
    lawn::walks(layout).for_each(|walk| canvas.fill(shrunk(walk), picture.season.colors().paving));
    let in_sight = shrunk(window.intersect(layout.lawn).unwrap_or_default());
    canvas.fill(in_sight, PAPER.faded(0.25));
    canvas.outline(in_sight, 0.5, PAPER);
    let garden = picture.garden;
    for cell in garden.size.cells().filter(|&cell| garden.tile(cell) != Some(Tile::Lawn)) {
        canvas.fill(dot(cell), INK);
    }
    let mut start = picture.head();
    for (&cell, next) in picture.snake.iter().zip(picture.snake.iter().skip(1).map(Some).chain([None])) {
        // One quad for each straight stretch.
        if next.is_none_or(|next| next.x != start.x && next.y != start.y) {
            canvas.fill(dot(start).combine_with(dot(cell)), picture.coat.main);
            start = cell;
        }
    }
    canvas.fill(dot(picture.head()).inset(-1.0), picture.coat.light);
    for &food in picture.items.peaches.iter().chain(&picture.items.key) {
        canvas.sprite_at("snake.peach-small", dot(food).center(), 0.75);
    }
    map
}

/// At the window's edge or under the map, for something that is out of sight.
fn point_to(canvas: &mut Canvas, window: Rect, map: Rect, target: Vec2, thing: &str) {
    if window.contains(target) && !map.contains(target) {
        return;
    }
    let inner = window.inset(POINTER_MARGIN);
    let mut at = target.clamp(inner.point(), inner.point() + inner.size());
    if map.inset(-POINTER_REACH).contains(at) {
        at.y = map.bottom() + POINTER_MARGIN;
    }
    let dir = heading(target - at);
    canvas.sprite_at(Sprite::named("snake.arrow").facing(dir), at + toward(dir) * POINTER_REACH, 1.0);
    canvas.sprite_at("snake.bubble", at, 1.0);
    canvas.sprite_at(thing, at, 0.75);
}
