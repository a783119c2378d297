//! Turns keys, swipes and taps into steps.

use crate::kit::play::Session;
use crate::rules::grid::{Cell, Dir};
use crate::rules::lanterns::layout::Deed;
use crate::rules::lanterns::position::Position;
use crate::ui::Ui;
use crate::ui::layout::{Lattice, Rect, heading, point};
use crate::ui::stroke::{Gesture, Stroke};
use crate::words::tr;

/// A finger must go this many dots to swipe.
const SWIPE_LENGTH: f32 = 12.0;

#[derive(Default)]
pub struct Controls {
    stroke: Stroke,
}

impl Controls {
    pub fn update(&mut self, ui: &mut Ui, area: Rect, lattice: Lattice, session: &mut Session<Position>) {
        match ui.arrow() {
            // A key that is held only walks, so that it cannot launch a raft by accident.
            Some((dir, key)) if key.repeat && session.puzzle().deed(dir) != Some(Deed::Walk) => {}
            Some((dir, _)) => step(ui, session, dir),
            None => {}
        }
        let Some(pointer) = ui.pointer(area) else { return };
        let held = self.stroke.held();
        match self.stroke.follow(pointer, SWIPE_LENGTH) {
            // However long a swipe is, it is one step.
            Some(Gesture::Swipe(dir)) if held != Some(dir) => step(ui, session, dir),
            Some(Gesture::Tap(at)) => tap(ui, session, lattice.cell_at(at)),
            _ => {}
        }
    }
}

fn step(ui: &mut Ui, session: &mut Session<Position>, dir: Dir) {
    if session.play(&[dir]) || !session.is_open() {
        return;
    }
    session.bump(ui, dir);
    let Position { room, layout, .. } = session.puzzle();
    let head = layout.walker.head();
    let faces_water = (room.water - layout.decks()).has(head.step(dir));
    let is_moored = layout.rafts.iter().any(|&raft| raft.has(head) && layout.moorings(raft).next().is_some());
    if faces_water && is_moored {
        ui.notify(tr!("lanterns.moored"));
    }
}

/// A tap beside the head is a step. Further off, it walks there, or poles towards water in line with the head.
fn tap(ui: &mut Ui, session: &mut Session<Position>, cell: Cell) {
    let position = session.puzzle();
    let head = position.layout.walker.head();
    if cell == head || !position.room.size.contains(cell) {
        return;
    }
    let dir = heading(point(cell) - point(head));
    let is_in_line = cell.x == head.x || cell.y == head.y;
    let is_water = (position.room.water - position.layout.decks()).has(cell);
    let would_pole = is_in_line && is_water && matches!(position.deed(dir), Some(Deed::Pole { .. }));
    if head.distance(cell) == 1 || would_pole {
        return step(ui, session, dir);
    }
    match position.walk_to(cell) {
        Some(steps) => _ = session.play(&steps),
        None => session.bump(ui, dir),
    }
}
