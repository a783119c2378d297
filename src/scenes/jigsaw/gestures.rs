//! Keys, taps, drags and swipes, as slides.

use super::table::JigsawView;
use crate::kit::Context;
use crate::kit::play::Session;
use crate::rules::grid::{Cell, Dir};
use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::input::{Phase, Pointer};
use crate::ui::layout::{Lattice, Rect, Vec2, heading, point, toward};
use crate::ui::stroke::{Gesture, Stroke};

pub const ARROWS_MOVE_GAP: Switch = Switch { name: "jigsaw.arrows-move-gap", default: false };

/// How far a pointer goes to make a swipe or a drag: so many dots, or on small tiles this much of one.
const SWIPE_DOTS: f32 = 12.0;
const SWIPE_TILES: f32 = 0.45;
/// Tiles a second, for a run that is let go too soon.
const RETURN_SPEED: f32 = 6.0;

/// A run of tiles that is under the finger, or has just left it.
#[derive(Clone, Copy)]
pub struct Pull {
    /// The tile that was pressed: the run's last.
    pub from: Cell,
    pub dir: Dir,
    length: usize,
    /// How much of the way it has been dragged.
    pub progress: f32,
    /// The session's revision; at any other, the run has gone.
    revision: u64,
}

#[derive(Default)]
pub struct Gestures {
    stroke: Stroke,
    /// The pointer that holds the pull, and where it came down.
    grip: Option<(u64, Vec2)>,
    is_dragging: bool,
    pub pull: Option<Pull>,
    /// How far the slide on show had been dragged before the rules took it over.
    pub head_start: f32,
    /// The tile that was tapped in vain, so that it alone shakes.
    pub stuck: Option<Cell>,
}

impl Gestures {
    pub fn update(
        &mut self,
        cx: &mut Context,
        area: Rect,
        lattice: Lattice,
        session: &mut Session<JigsawView>,
    ) {
        let ui = &mut cx.ui;
        if session.shown().2 >= 1.0 {
            self.head_start = 0.0;
        }
        self.pull.take_if(|pull| pull.revision != session.revision() || !session.is_open());
        if let Some((dir, key)) = ui.arrow() {
            let dir = if cx.save.is_on(ARROWS_MOVE_GAP) { dir.opposite() } else { dir };
            // A key that is held against the edge would rattle.
            if !key.repeat || session.puzzle().board.mover(dir).is_some() {
                self.slide(ui, session, dir);
            }
        } else if let Some(pointer) = ui.pointer(area) {
            self.follow(ui, pointer, lattice, session);
        }
        if let Some(pull) = self.pull.as_mut().filter(|_| self.grip.is_none()) {
            pull.progress -= if ui.reduced_motion { 1.0 } else { RETURN_SPEED * ui.dt };
            self.pull.take_if(|pull| pull.progress <= 0.0);
            ui.animate();
        }
    }

    fn slide(&mut self, ui: &mut Ui, session: &mut Session<JigsawView>, dir: Dir) {
        if !session.play(&[dir]) {
            self.stuck = None;
            session.bump(ui, dir);
        }
    }

    fn follow(&mut self, ui: &mut Ui, pointer: Pointer, lattice: Lattice, session: &mut Session<JigsawView>) {
        let stretch = SWIPE_DOTS.min(SWIPE_TILES * lattice.side);
        if pointer.phase == Phase::Press {
            let (from, revision) = (lattice.cell_at(pointer.at), session.revision());
            let run = session.puzzle().board.run_from(from).filter(|_| session.is_open());
            self.pull = run.map(|(dir, length)| Pull { from, dir, length, progress: 0.0, revision });
            (self.grip, self.is_dragging) = (Some((pointer.id, pointer.at)), false);
        }
        let Some((_, start)) = self.grip.filter(|&(id, _)| id == pointer.id) else { return };
        let dragged = self.pull.as_mut().map_or(0.0, |pull| {
            let dots = (pointer.at - start).dot(toward(pull.dir));
            pull.progress = (dots / lattice.side).clamp(0.0, 1.0);
            dots
        });

        let last_swipe = self.stroke.held();
        match self.stroke.follow(pointer, stretch) {
            Some(Gesture::Tap(at)) => self.tap(ui, lattice.cell_at(at), session),
            Some(Gesture::Swipe(dir)) if self.pull.is_some_and(|pull| pull.dir == dir) => {
                self.is_dragging = true
            }
            // One tile for each leg of a swipe, however long.
            Some(Gesture::Swipe(dir)) if !self.is_dragging && last_swipe != Some(dir) => {
                self.pull = None;
                self.slide(ui, session, dir);
            }
            _ => {}
        }
        if pointer.phase == Phase::Release && self.is_dragging && dragged >= stretch {
            self.let_slide(session);
        }
        self.grip.take_if(|_| pointer.phase.is_end());
    }

    fn tap(&mut self, ui: &mut Ui, cell: Cell, session: &mut Session<JigsawView>) {
        let (size, gap) = (session.puzzle().board.size(), session.puzzle().board.gap());
        if self.pull.is_some() {
            self.let_slide(session);
        } else if size.contains(cell) && cell != gap {
            self.stuck = Some(cell);
            session.bump(ui, heading(point(gap) - point(cell)));
        }
    }

    fn let_slide(&mut self, session: &mut Session<JigsawView>) {
        let Some(pull) = self.pull.take() else { return };
        self.head_start = if session.shown().2 >= 1.0 { pull.progress } else { 0.0 };
        session.play(&vec![pull.dir; pull.length]);
    }
}
