//! Turns fingers, the mouse and keys into strokes of the brush.

use super::paper::Paper;
use crate::rules::draft::Revisions;
use crate::rules::grid::{Cell, Dir, Region};
use crate::rules::sokoban::draft::{Drawing, Thing};
use crate::ui::Ui;
use crate::ui::input::{Phase, Pointer};
use crate::ui::keymap::Action;
use crate::ui::layout::{Rect, Vec2, heading, point};
use crate::ui::pinch::Pinch;
use crate::ui::sound::Sound;

pub const ZOOM_STEP: f32 = 1.5;
const WHEEL_ZOOM: f32 = 1.25;
/// How far a pointer goes before a tap becomes a drag, in dots.
const SLOP: f32 = 6.0;
/// As a share of a cell: a stroke stays in its row until the finger is this far out of it.
const STICKINESS: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Paint(Thing),
    Eraser,
    /// Frames some cells and shifts them, or slides the whole paper.
    Hand,
}

/// In the tray's order.
pub const BRUSHES: [Brush; 6] = [
    Brush::Paint(Thing::Wall),
    Brush::Paint(Thing::Box),
    Brush::Paint(Thing::Goal),
    Brush::Paint(Thing::Keeper),
    Brush::Eraser,
    Brush::Hand,
];

pub struct Controls {
    pub paper: Paper,
    /// An index into `BRUSHES`.
    pub chosen: usize,
    gesture: Option<Gesture>,
    /// What the hand has framed.
    pub frame: Option<Region>,
    /// Where the keys paint, or the mouse would.
    pub cursor: Cell,
    pub shows_cursor: bool,
}

struct Gesture {
    /// The pointers that are down, as last seen.
    down: Vec<Pointer>,
    mode: Mode,
}

#[derive(Clone, Copy)]
enum Mode {
    Painting {
        ink: Ink,
        last: Cell,
    },
    /// The hand is down outside the frame, and has not moved far from here.
    Tapping(Vec2),
    Sliding,
    Shifting {
        from: Region,
        grip: Cell,
    },
    /// Until the last finger has lifted.
    Pinching,
}

#[derive(Clone, Copy)]
enum Ink {
    Put(Thing),
    Remove(Thing),
    Erase,
}

impl Ink {
    /// A stroke that begins on the brush's own thing takes that away.
    fn for_stroke(brush: Brush, drawing: &Drawing, start: Cell) -> Option<Ink> {
        match brush {
            Brush::Paint(thing) if thing != Thing::Keeper && drawing.has(thing, start) => {
                Some(Ink::Remove(thing))
            }
            Brush::Paint(thing) => Some(Ink::Put(thing)),
            Brush::Eraser => Some(Ink::Erase),
            Brush::Hand => None,
        }
    }

    fn apply(self, ui: &mut Ui, drawing: &mut Drawing, cell: Cell) {
        match self {
            Ink::Put(thing) => drawing.put(thing, cell).unwrap_or_else(|fault| ui.notify(fault)),
            Ink::Remove(thing) => drawing.remove(thing, cell),
            Ink::Erase => drawing.erase(cell),
        }
        ui.play(Sound::Step);
    }
}

impl Controls {
    pub fn new(drawing: &Drawing) -> Self {
        let cursor = drawing.keeper().unwrap_or_default();
        Self { paper: Paper::default(), chosen: 0, gesture: None, frame: None, cursor, shows_cursor: false }
    }

    pub fn brush(&self) -> Brush {
        BRUSHES[self.chosen]
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Between strokes the paper backs away until all of `drawn` is in sight.
    pub fn update(&mut self, ui: &mut Ui, area: Rect, revisions: &mut Revisions<Drawing>, drawn: Region) {
        if self.brush() != Brush::Hand {
            self.frame = None;
        }
        self.paper.lay_out(ui.screen, area);
        self.read_input(ui, revisions);
        if !self.is_busy() {
            self.paper.follow(ui, drawn);
        }
        ui.mark("paper", self.paper.area);
        ui.mark("cell", self.paper.lattice().rect(Cell::default()));
    }

    fn read_input(&mut self, ui: &mut Ui, revisions: &mut Revisions<Drawing>) {
        if let Some(pointer) = ui.pointer(self.paper.area) {
            self.follow(ui, pointer, revisions);
        }
        // The release may never arrive, so the stroke ends now.
        if ui.is_away || ui.is_covered() {
            self.gesture = None;
        }
        if self.gesture.is_none() {
            self.read_keys(ui, &mut revisions.draft);
        }
        if let Some(notches) = ui.wheel() {
            self.paper.zoom(WHEEL_ZOOM.powf(notches), ui.hover.unwrap_or(self.paper.area.center()));
        }
    }

    fn read_keys(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        if let Some((dir, key)) = ui.arrow() {
            ui.drop_focus();
            if key.shift {
                self.drag_cursor(ui, drawing, dir);
            }
            self.cursor = self.cursor.step(dir);
            self.shows_cursor = true;
            self.paper.reveal(self.cursor);
        }
        if ui.action(Action::PauseOrRestart) || ui.action(Action::Confirm) {
            self.shows_cursor = true;
            match Ink::for_stroke(self.brush(), drawing, self.cursor) {
                Some(ink) => ink.apply(ui, drawing, self.cursor),
                None => self.mark_corner(self.cursor),
            }
        }
        if ui.action(Action::Restart) {
            drawing.turn();
        }
        if ui.action_repeating(Action::Increase) {
            self.paper.zoom_middle(ZOOM_STEP);
        }
        if ui.action_repeating(Action::Decrease) {
            self.paper.zoom_middle(1.0 / ZOOM_STEP);
        }
    }

    /// Paints the cell that the cursor leaves and the next, or shifts the frame, or else the whole drawing.
    fn drag_cursor(&mut self, ui: &mut Ui, drawing: &mut Drawing, dir: Dir) {
        let ink = match self.brush() {
            Brush::Paint(thing) => Ink::Put(thing),
            Brush::Eraser => Ink::Erase,
            Brush::Hand => {
                let from = self.frame.or(drawing.bounds()).unwrap_or_default();
                return self.shift(drawing, from, from.step(dir));
            }
        };
        ink.apply(ui, drawing, self.cursor);
        ink.apply(ui, drawing, self.cursor.step(dir));
    }

    fn shift(&mut self, drawing: &mut Drawing, from: Region, to: Region) {
        if let Some(shifted) = drawing.shifted(from, to) {
            *drawing = shifted;
            self.frame = self.frame.map(|_| to);
        }
    }

    /// The first corner frames one cell, the second stretches the frame, and a third takes it away.
    fn mark_corner(&mut self, cell: Cell) {
        self.frame = match self.frame {
            None => Some(Region::at(cell)),
            Some(frame) if frame.first == frame.last && frame.first != cell => Some(frame.including(cell)),
            Some(_) => None,
        };
    }

    fn follow(&mut self, ui: &mut Ui, pointer: Pointer, revisions: &mut Revisions<Drawing>) {
        let mut gesture = match self.gesture.take() {
            Some(gesture) => gesture,
            None if pointer.phase == Phase::Press => {
                Gesture { down: Vec::new(), mode: self.begin(ui, pointer.at, &mut revisions.draft) }
            }
            None => return,
        };
        let before =
            gesture.down.iter().position(|down| down.id == pointer.id).map(|at| gesture.down.remove(at));
        let last = before.unwrap_or(pointer).at;
        // Two fingers never land together, so what the first has painted was not meant.
        if pointer.phase == Phase::Cancel || !gesture.down.is_empty() {
            revisions.revert();
            if let Mode::Shifting { from, .. } = gesture.mode {
                self.frame = Some(from);
            }
            gesture.mode = Mode::Pinching;
        }
        let cell = self.paper.cell_at(pointer.at);
        match gesture.mode {
            Mode::Painting { ink, last } => {
                let last = self.paint_to(ui, revisions, ink, last, pointer.at);
                gesture.mode = Mode::Painting { ink, last };
            }
            Mode::Tapping(start) if pointer.at.distance(start) > SLOP => {
                self.paper.slide(pointer.at - start);
                gesture.mode = Mode::Sliding;
            }
            Mode::Tapping(_) if pointer.phase == Phase::Release => self.mark_corner(cell),
            Mode::Tapping(_) => {}
            Mode::Sliding => self.paper.slide(pointer.at - last),
            Mode::Shifting { from, grip } => {
                let carried = |corner: Cell| corner + cell - grip;
                revisions.revert();
                self.frame = Some(from);
                self.shift(
                    &mut revisions.draft,
                    from,
                    Region { first: carried(from.first), last: carried(from.last) },
                );
                if pointer.phase == Phase::Release && cell == grip {
                    self.frame = None;
                }
            }
            Mode::Pinching => {
                if let [other] = gesture.down[..] {
                    let pinch = Pinch::of(last, pointer.at, other.at);
                    self.paper.slide(pinch.shift);
                    self.paper.zoom(pinch.growth, pinch.pivot);
                }
            }
        }
        if !pointer.phase.is_end() {
            gesture.down.push(pointer);
        }
        self.gesture = (!gesture.down.is_empty()).then_some(gesture);
    }

    fn begin(&mut self, ui: &mut Ui, at: Vec2, drawing: &mut Drawing) -> Mode {
        let cell = self.paper.cell_at(at);
        self.cursor = cell;
        self.shows_cursor = false;
        match (Ink::for_stroke(self.brush(), drawing, cell), self.frame) {
            (Some(ink), _) => {
                ink.apply(ui, drawing, cell);
                Mode::Painting { ink, last: cell }
            }
            (None, Some(frame)) if frame.contains(cell) => Mode::Shifting { from: frame, grip: cell },
            (None, _) => Mode::Tapping(at),
        }
    }

    /// Paints every cell on the way, so that a quick stroke leaves no gap. Returns the last.
    fn paint_to(
        &self,
        ui: &mut Ui,
        revisions: &mut Revisions<Drawing>,
        ink: Ink,
        mut last: Cell,
        at: Vec2,
    ) -> Cell {
        let rect = self.paper.lattice().rect(last);
        let slack = Vec2::splat(STICKINESS * rect.w);
        let end = self.paper.cell_at(at - (at - rect.center()).clamp(-slack, slack));
        while last != end {
            last = last.step(heading(point(end) - point(last)));
            // The keeper is carried, and must not wipe out what he passes over.
            if let Ink::Put(Thing::Keeper) = ink {
                revisions.revert();
            }
            ink.apply(ui, &mut revisions.draft, last);
        }
        last
    }
}
