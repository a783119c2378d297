//! A sketch of the cave or room that an order will make. The real one takes too long to follow a slider.

use std::collections::VecDeque;

use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::random::Random;
use crate::rules::sokoban::Square;
use crate::rules::sokoban::generate::Order;
use crate::rules::sort::Sort;
use crate::scenes::sokoban::draw::{Setting, StillBoard, TILE, Terrain, marks};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Vec2};
use crate::ui::theme::{INK, PAPER};

/// The share of the inside that is floor, at no difficulty, and how much less for each point of it.
const OPEN_SHARE: f64 = 0.9;
const OPEN_SHARE_PER_POINT: f64 = 0.035;
/// A cave is this much more rock than a room is wall.
const ROCK_SHARE: f64 = 0.12;
/// The digger goes straight on for so many cells.
const STRIDE: usize = 2;
/// In dots.
const MARGIN: f32 = 4.0;
const DOT: f32 = 2.0;
const DOT_PITCH: f32 = 7.0;

pub struct Sketch {
    pub order: Order,
    size: Size,
    squares: Vec<Square>,
    boxes: Vec<Cell>,
    keeper: Option<Cell>,
    /// In a cave, from the box to the goal.
    trail: Vec<Cell>,
}

impl Sketch {
    pub fn of(order: Order) -> Self {
        let mut random = Random::new(1);
        let size = Size::new(order.size.width + 2, order.size.height + 2);
        let mut squares = vec![Square::Wall; size.area()];
        let mut floor = dig(order, &mut random);
        floor.iter().for_each(|&cell| squares[size.index(cell)] = Square::Floor);
        random.shuffle(&mut floor);
        // Boxes get the open floor, where they do not look stuck.
        let is_wall = |cell: Cell| squares[size.index(cell)] == Square::Wall;
        floor.order_by_key(|cell| Dir::ALL.iter().any(|&dir| is_wall(cell.step(dir))));
        if order.is_cave() {
            spread_out(&mut floor);
        }
        let mut free = floor.iter().copied();
        let keeper = free.next();
        let boxes = free.by_ref().take(order.boxes as usize).collect();
        free.take(order.boxes as usize).for_each(|cell| squares[size.index(cell)] = Square::Goal);
        let trail = match floor[..] {
            [_, load, goal, ..] if order.is_cave() => trail(size, &squares, load, goal),
            _ => Vec::new(),
        };
        Self { order, size, squares, boxes, keeper, trail }
    }

    pub fn draw(&self, canvas: &mut Canvas, window: Rect) {
        let setting = if self.order.is_cave() { Setting::CAVE } else { Setting::of_chapter(0) };
        let terrain = Terrain { size: self.size, squares: &self.squares, setting };
        canvas.scenery(setting.backdrop().0, window, 1.0, 0.0);
        let board = StillBoard { terrain, boxes: &self.boxes, keeper: self.keeper };
        canvas.clipped(window, |canvas| {
            let lattice = board.draw_thumbnail(canvas, window.inset(MARGIN));
            self.draw_trail(canvas, lattice);
        });
    }

    fn draw_trail(&self, canvas: &mut Canvas, lattice: Lattice) {
        let (Some(keeper), [load, between @ .., goal]) = (self.keeper, &self.trail[..]) else { return };
        for &cell in between.iter().step_by((DOT_PITCH / lattice.side).ceil() as usize) {
            let dot = lattice.rect(cell).middle(Vec2::splat(DOT));
            canvas.rounded(dot.inset(-1.0), INK);
            canvas.fill(dot, PAPER);
        }
        if lattice.side < TILE {
            let landmarks = marks::cave_landmarks(keeper, *load, *goal);
            marks::draw_pins(canvas, &landmarks.map(|each| (lattice.rect(each.cell).center(), each.sprite)));
        }
    }
}

/// Brings three cells that lie far apart to the front, for the keeper, the box and the goal.
fn spread_out(floor: &mut [Cell]) {
    let corners = [Cell::new(1, -1), Cell::new(1, 1), Cell::new(-1, -1)];
    let open = (floor.len() / 3).max(corners.len()).min(floor.len());
    for (place, corner) in corners.into_iter().enumerate() {
        let distance = |&index: &usize| floor[index].x * corner.x + floor[index].y * corner.y;
        if let Some(nearest) = (place..open).min_by_key(distance) {
            floor.swap(place, nearest);
        }
    }
}

/// A shortest walk over the floor, with both its ends.
fn trail(size: Size, squares: &[Square], from: Cell, to: Cell) -> Vec<Cell> {
    let mut onwards = vec![None; size.area()];
    let mut queue = VecDeque::from([to]);
    while let Some(cell) = queue.pop_front() {
        for next in Dir::ALL.map(|dir| cell.step(dir)) {
            if squares[size.index(next)] == Square::Floor && onwards[size.index(next)].is_none() {
                onwards[size.index(next)] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    std::iter::successors(Some(from), |&cell| onwards[size.index(cell)]).collect()
}

/// The floor: a wander from the middle, so that it is all joined. Its cells allow for the outer wall.
fn dig(order: Order, random: &mut Random) -> Vec<Cell> {
    let inside = order.size;
    let rock = if order.is_cave() { ROCK_SHARE } else { 0.0 };
    let share = OPEN_SHARE - OPEN_SHARE_PER_POINT * order.difficulty - rock;
    let least = 2 * order.boxes as usize + 1;
    let wanted = ((inside.area() as f64 * share) as usize).max(least).min(inside.area());
    let mut is_dug = vec![false; inside.area()];
    let mut floor = Vec::new();
    let mut digger = Cell::new(inside.width / 2, inside.height / 2);
    while floor.len() < wanted {
        let dir = Dir::ALL[random.below(Dir::ALL.len())];
        for _ in 0..=random.below(STRIDE) {
            if inside.contains(digger.step(dir)) {
                digger = digger.step(dir);
            }
            if !is_dug[inside.index(digger)] {
                is_dug[inside.index(digger)] = true;
                floor.push(Cell::new(digger.x + 1, digger.y + 1));
            }
        }
    }
    floor
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sketch_has_the_size_and_the_boxes_that_were_ordered() {
        for (side, boxes) in [(3, 1), (100, 1), (4, 4), (30, 20)] {
            let sketch = Sketch::of(Order { size: Size::new(side, side), boxes, difficulty: 10.0 });
            let goals = sketch.squares.iter().filter(|&&square| square == Square::Goal).count();
            assert_eq!(sketch.size, Size::new(side + 2, side + 2));
            assert_eq!((sketch.boxes.len(), goals), (boxes as usize, boxes as usize));
        }
    }
}
