//! Turns drags, taps and keys into steps.

pub mod drag;

use drag::{Drag, Intent, edge_near};

use super::draw::{BoardLayout, extent};
use crate::kit::Context;
use crate::kit::play::Session;
use crate::rules::grid::Dir;
use crate::rules::huarong::piece::{BOARD, Shape};
use crate::rules::huarong::position::{CAO_CAO, Position, Step};
use crate::rules::puzzle::Puzzle;
use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::input::{Device, Phase, Pointer};
use crate::ui::keymap::Action;
use crate::ui::layout::{Vec2, point};
use crate::ui::motion::Approach;

/// An arrow that the selected piece cannot obey passes to the nearest piece that can.
pub const PASS_ON: Switch = Switch { name: "huarong.pass-on", default: true };

/// How a piece closes on the finger, or on its cell once let go. Distances are in cells.
const GLIDE: Approach = Approach { seconds: 0.035, snap_distance: 0.01 };

pub struct Controls {
    pub layout: BoardLayout,
    pub selected: usize,
    pub lifted: Option<LiftedPiece>,
    /// What a click would do.
    pub hovered: Option<Step>,
    grab: Option<Grab>,
}

/// A piece that is being dragged or is still settling.
#[derive(Clone, Copy)]
pub struct LiftedPiece {
    pub piece: usize,
    /// Where its top left is drawn, in cells.
    pub place: Vec2,
}

/// A pointer that is down on a piece.
struct Grab {
    pointer_id: u64,
    /// The key of the position that it began in.
    position_key: u64,
    drag: Drag,
}

#[derive(Clone, Copy)]
enum Cycle {
    Forwards,
    Backwards,
}

impl Controls {
    pub fn new(start: &Position) -> Self {
        // A soldier who can move, if there is one.
        let rank = |&piece: &usize| (start.pieces()[piece].shape != Shape::Small, !start.is_loose(piece));
        let selected = (0..start.pieces().len()).min_by_key(rank).unwrap_or(CAO_CAO);
        Self { layout: BoardLayout::default(), selected, lifted: None, hovered: None, grab: None }
    }

    pub fn update(&mut self, cx: &mut Context, layout: BoardLayout, session: &mut Session<Position>) {
        let ui = &mut cx.ui;
        // A replay has moved the pieces, or the screen has turned under the finger.
        self.grab.take_if(|grab| grab.position_key != session.puzzle().key() || layout != self.layout);
        self.layout = layout;
        if ui.is_away || ui.device == Device::Keys {
            self.release(ui, session);
        }
        if let Some(pointer) = ui.pointer(layout.cells()) {
            self.read_pointer(ui, session, pointer);
        }
        let may_click = ui.device == Device::Mouse && self.grab.is_none() && !ui.is_covered();
        self.hovered = ui.hover.filter(|_| may_click).and_then(|at| self.click_at(session.puzzle(), at));
        self.glide(ui, session);
        self.read_keys(cx, session);
    }

    /// Returns whether a piece is being dragged against something.
    pub fn is_straining(&self) -> bool {
        self.grab.as_ref().is_some_and(|grab| grab.drag.is_straining())
    }

    fn read_pointer(&mut self, ui: &mut Ui, session: &mut Session<Position>, pointer: Pointer) {
        let at = self.layout.in_cells(pointer.at);
        if pointer.phase == Phase::Press {
            self.release(ui, session);
            let position = session.puzzle();
            if let Some(piece) = self.piece_under(position, pointer.at).filter(|_| session.is_open()) {
                self.selected = piece;
                let drag = Drag::new(position, piece, at);
                self.grab = Some(Grab { pointer_id: pointer.id, position_key: position.key(), drag });
                session.skip_motion(ui);
            }
        } else if let Some(grab) = self.grab.as_mut().filter(|grab| grab.pointer_id == pointer.id) {
            grab.drag.follow(at);
            match pointer.phase {
                Phase::Release => self.release(ui, session),
                Phase::Cancel => self.grab = None,
                Phase::Press | Phase::Move => {}
            }
        }
    }

    fn release(&mut self, ui: &mut Ui, session: &mut Session<Position>) {
        let Some(Grab { drag, .. }) = self.grab.take() else { return };
        let piece = drag.piece;
        let from = self.place_of(session.puzzle(), piece);
        match drag.release(session.puzzle()) {
            Intent::Slide(steps) => _ = session.play(&steps),
            Intent::Nudge(dir) if !session.play(&[Step { piece, dir }]) => session.bump(ui, dir),
            Intent::Nudge(_) | Intent::Nothing => {}
        }
        // It glides on from where the finger left it, instead of going the whole way again.
        session.skip_motion(ui);
        self.lifted = Some(LiftedPiece { piece, place: from });
    }

    fn read_keys(&mut self, cx: &mut Context, session: &mut Session<Position>) {
        if cx.ui.action_repeating(Action::PreviousPiece) {
            self.select_next(session.puzzle(), Cycle::Backwards);
        } else if cx.ui.action_repeating(Action::NextPiece) {
            self.select_next(session.puzzle(), Cycle::Forwards);
        } else if let Some((dir, key)) = cx.ui.arrow().filter(|_| session.is_open()) {
            if !key.repeat && cx.save.is_on(PASS_ON) {
                self.selected = self.nearest_movable(session.puzzle(), dir).unwrap_or(self.selected);
            }
            if !session.play(&[Step { piece: self.selected, dir }]) && !key.repeat {
                session.bump(&mut cx.ui, dir);
            }
        }
    }

    /// Cycles through the pieces that can move, in reading order.
    fn select_next(&mut self, position: &Position, cycle: Cycle) {
        let order = |piece: usize| BOARD.index(position.pieces()[piece].at) as i32;
        let sign = match cycle {
            Cycle::Forwards => 1,
            Cycle::Backwards => -1,
        };
        let ahead = |&piece: &usize| {
            (sign * (order(piece) - order(self.selected)) - 1).rem_euclid(BOARD.area() as i32)
        };
        let loose = (0..position.pieces().len()).filter(|&piece| position.is_loose(piece));
        self.selected = loose.min_by_key(ahead).unwrap_or(self.selected);
    }

    fn nearest_movable(&self, position: &Position, dir: Dir) -> Option<usize> {
        let centre = |piece: usize| {
            let piece = position.pieces()[piece];
            point(piece.at) + extent(piece.shape) / 2.0
        };
        let distance = |&piece: &usize| centre(piece).distance_squared(centre(self.selected));
        let free = (0..position.pieces().len()).filter(|&piece| position.allows(Step { piece, dir }));
        free.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn glide(&mut self, ui: &mut Ui, session: &Session<Position>) {
        let position = session.puzzle();
        let dragged = self.grab.as_ref().map(|grab| &grab.drag);
        let Some(piece) = dragged.map(|drag| drag.piece).or(self.lifted.map(|lifted| lifted.piece)) else {
            return;
        };
        let goal = dragged.map_or(point(position.pieces()[piece].at), Drag::place);
        let place = ui.motion.approach(self.place_of(position, piece), goal, GLIDE);
        let has_settled = place == goal && self.grab.is_none();
        self.lifted = (!has_settled).then_some(LiftedPiece { piece, place });
    }

    fn place_of(&self, position: &Position, piece: usize) -> Vec2 {
        self.lifted
            .filter(|lifted| lifted.piece == piece)
            .map_or(point(position.pieces()[piece].at), |lifted| lifted.place)
    }

    fn piece_under(&self, position: &Position, at: Vec2) -> Option<usize> {
        position.piece_at(self.layout.lattice.cell_at(at))
    }

    fn click_at(&self, position: &Position, at: Vec2) -> Option<Step> {
        let piece = self.piece_under(position, at)?;
        let dir = edge_near(position, piece, self.layout.in_cells(at))?;
        Some(Step { piece, dir }).filter(|&step| position.allows(step))
    }
}
