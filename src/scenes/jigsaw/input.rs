//! Turns keys, taps, drags and swipes into slides.

use crate::kit::Context;
use crate::kit::play::Session;
use crate::rules::grid::{Cell, Dir};
use crate::rules::jigsaw::Jigsaw;
use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::input::{Phase, Pointer};
use crate::ui::layout::{Lattice, Rect, Vec2, heading, point, toward};
use crate::ui::stroke::{Gesture, Stroke};

pub const ARROWS_MOVE_GAP: Switch = Switch { name: "jigsaw.arrows-move-gap", default: false };

/// How far a pointer goes to make a swipe or a drag: so many dots, or on small tiles this much of one.
const SWIPE_DOTS: f32 = 12.0;
const SWIPE_TILES: f32 = 0.45;
/// The time that tiles take to go back a whole cell, when they are let go too soon.
const RETURN_SECONDS: f32 = 1.0 / 6.0;

/// A run of tiles that is under the finger, or has just left it.
#[derive(Clone, Copy)]
pub struct Drag {
    /// The tile that was pressed, which is the farthest of the run from the gap.
    pub from: Cell,
    pub dir: Dir,
    length: usize,
    /// How much of the way it has been dragged.
    pub progress: f32,
    /// The session's revision when it began. Any change to the board ends the drag.
    revision: u64,
}

/// The pointer that is down on the board.
#[derive(Clone, Copy)]
struct Grip {
    pointer: u64,
    start: Vec2,
    /// The tile that it went down on. It moves no other, whichever way it goes.
    tile: Option<Cell>,
}

#[derive(Default)]
pub struct Controls {
    stroke: Stroke,
    grip: Option<Grip>,
    pub drag: Option<Drag>,
    /// How far the slide on show had been dragged before it was let go.
    pub head_start: f32,
    /// The tile that was tapped and cannot move, so that it alone shakes.
    pub stuck: Option<Cell>,
}

/// Returns whether the picture has caught up with the rules.
fn is_at_rest(session: &Session<Jigsaw>) -> bool {
    session.blend().progress >= 1.0
}

impl Controls {
    pub fn update(&mut self, cx: &mut Context, area: Rect, lattice: Lattice, session: &mut Session<Jigsaw>) {
        let ui = &mut cx.ui;
        if is_at_rest(session) {
            self.head_start = 0.0;
        }
        self.drag.take_if(|drag| drag.revision != session.revision() || !session.is_open());
        if let Some((dir, key)) = ui.arrow() {
            let dir = if cx.save.is_on(ARROWS_MOVE_GAP) { dir.opposite() } else { dir };
            // A key that is held against the edge would rattle.
            if !key.repeat || session.puzzle().board.mover(dir).is_some() {
                self.slide_tile(ui, session, dir);
            }
        } else if let Some(pointer) = ui.pointer(area) {
            self.follow(ui, pointer, lattice, session);
        }
        if let Some(drag) = self.drag.as_mut().filter(|_| self.grip.is_none()) {
            drag.progress -= ui.motion.advance(RETURN_SECONDS);
            self.drag.take_if(|drag| drag.progress <= 0.0);
        }
    }

    fn follow(&mut self, ui: &mut Ui, pointer: Pointer, lattice: Lattice, session: &mut Session<Jigsaw>) {
        if pointer.phase == Phase::Press {
            self.press(pointer, lattice, session);
        }
        let Some(grip) = self.grip.filter(|grip| grip.pointer == pointer.id) else { return };
        let mut dragged_dots = 0.0;
        if let Some(drag) = &mut self.drag {
            dragged_dots = (pointer.at - grip.start).dot(toward(drag.dir));
            drag.progress = (dragged_dots / lattice.side).clamp(0.0, 1.0);
        }

        let swipe_dots = SWIPE_DOTS.min(SWIPE_TILES * lattice.side);
        let last_swipe = self.stroke.held();
        match self.stroke.follow(pointer, swipe_dots) {
            Some(Gesture::Tap(at)) => self.tap(ui, lattice.cell_at(at), session),
            // One tile for each leg of a swipe, however long.
            Some(Gesture::Swipe(dir)) if grip.tile.is_none() && last_swipe != Some(dir) => {
                self.slide_tile(ui, session, dir);
            }
            Some(Gesture::Swipe(dir)) if self.drag.is_none() && last_swipe.is_none() => {
                self.stuck = grip.tile;
                session.bump(ui, dir);
            }
            _ => {}
        }
        if pointer.phase == Phase::Release && dragged_dots >= swipe_dots {
            self.slide_run(session);
        }
        self.grip.take_if(|_| pointer.phase.is_end());
    }

    fn press(&mut self, pointer: Pointer, lattice: Lattice, session: &Session<Jigsaw>) {
        let from = lattice.cell_at(pointer.at);
        let run = session.puzzle().board.run_from(from).filter(|_| session.is_open());
        self.drag =
            run.map(|(dir, length)| Drag { from, dir, length, progress: 0.0, revision: session.revision() });
        let board = &session.puzzle().board;
        let tile = (board.size().contains(from) && from != board.gap()).then_some(from);
        self.grip = Some(Grip { pointer: pointer.id, start: pointer.at, tile });
    }

    fn tap(&mut self, ui: &mut Ui, cell: Cell, session: &mut Session<Jigsaw>) {
        let board = &session.puzzle().board;
        let gap = board.gap();
        if self.drag.is_some() {
            self.slide_run(session);
        } else if board.size().contains(cell) && cell != gap {
            self.stuck = Some(cell);
            session.bump(ui, heading(point(gap) - point(cell)));
        }
    }

    fn slide_tile(&mut self, ui: &mut Ui, session: &mut Session<Jigsaw>, dir: Dir) {
        if !session.play(&[dir]) {
            self.stuck = None;
            session.bump(ui, dir);
        }
    }

    fn slide_run(&mut self, session: &mut Session<Jigsaw>) {
        let Some(drag) = self.drag.take() else { return };
        self.head_start = if is_at_rest(session) { drag.progress } else { 0.0 };
        session.play(&vec![drag.dir; drag.length]);
    }
}
