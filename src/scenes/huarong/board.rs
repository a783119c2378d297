//! The board in play: drags, taps and keys become steps.

use super::art::{self, BoardLayout, RIDE_SECONDS};
use super::drag::{Drag, Intent, edge_near};
use super::{Source, deal, menu, open_built_in};
use crate::kit::hud::Counter;
use crate::kit::play::{Action, PuzzleView, Session, Snapshot};
use crate::kit::{Context, Transition};
use crate::rules::grid::Dir;
use crate::rules::huarong::layouts::{LAYOUTS, LESSONS};
use crate::rules::huarong::notation;
use crate::rules::huarong::piece::{BOARD, Shape};
use crate::rules::huarong::position::{CAO_CAO, Position, Step};
use crate::rules::puzzle::Puzzle;
use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Device, KeyCode, Phase, Pointer};
use crate::ui::layout::{Cut, Rect, Vec2, point, toward};
use crate::ui::sound::Sound;
use crate::words::{text, tr};

/// An arrow that the selected piece cannot obey passes to the nearest piece that can.
pub const PASS_ON: Switch = Switch { name: "huarong.pass-on", default: true };

/// How quickly a piece closes on the finger, or on its cell once let go.
const GLIDE_SECONDS: f32 = 0.03;
/// In cells.
const NEAR_ENOUGH: f32 = 0.01;
const BUMP_DEPTH: f32 = 0.07;
/// Dots of margin that the frame may take: on a phone held sideways, they win it a whole size.
const OVERHANG: f32 = 3.0;

pub struct HuarongView {
    source: Source,
    par: u32,
    table: BoardLayout,
    selected: usize,
    /// With its pointer, and the key of the position that it began in.
    drag: Option<(u64, u64, Drag)>,
    /// The piece that is in hand or still settling, and where it is drawn.
    lifted: Option<(usize, Vec2)>,
    /// What a click would do.
    hovered: Option<Step>,
}

impl HuarongView {
    pub fn new(start: &Position, source: Source, par: u32) -> Self {
        let rank = |&piece: &usize| (start.pieces()[piece].shape != Shape::Small, !start.is_loose(piece));
        let selected = (0..start.pieces().len()).min_by_key(rank).unwrap_or(CAO_CAO);
        Self { source, par, table: BoardLayout::default(), selected, drag: None, lifted: None, hovered: None }
    }

    fn take_pointer(&mut self, ui: &mut Ui, session: &mut Session<Self>, pointer: Pointer) {
        let at = self.table.in_cells(pointer.at);
        if pointer.phase == Phase::Press {
            self.let_go(ui, session);
            let position = session.puzzle();
            if let Some(piece) = self.piece_under(position, pointer.at).filter(|_| session.is_open()) {
                self.selected = piece;
                self.drag = Some((pointer.id, position.key(), Drag::new(position, piece, at)));
                session.skip_motion(ui);
            }
        } else if let Some((.., drag)) = self.drag.as_mut().filter(|(id, ..)| *id == pointer.id) {
            drag.follow(at);
            match pointer.phase {
                Phase::Release => self.let_go(ui, session),
                Phase::Cancel => self.drag = None,
                Phase::Press | Phase::Move => {}
            }
        }
    }

    fn let_go(&mut self, ui: &mut Ui, session: &mut Session<Self>) {
        let Some((.., drag)) = self.drag.take() else { return };
        let piece = drag.piece;
        let from = self.place_of(session.puzzle(), piece);
        match drag.release(session.puzzle()) {
            Intent::Slide(steps) => _ = session.play(&steps),
            Intent::Nudge(dir) if !session.play(&[Step { piece, dir }]) => session.bump(ui, dir),
            Intent::Nudge(_) | Intent::Nothing => {}
        }
        // It glides on from where the finger left it, instead of going the whole way again.
        session.skip_motion(ui);
        self.lifted = Some((piece, from));
    }

    fn take_keys(&mut self, cx: &mut Context, session: &mut Session<Self>) {
        if cx.ui.key_repeating(KeyCode::Q) {
            self.select_next(session.puzzle(), true);
        } else if cx.ui.key_repeating(KeyCode::E) {
            self.select_next(session.puzzle(), false);
        } else if let Some((dir, key)) = cx.ui.arrow().filter(|_| session.is_open()) {
            if !key.repeat && cx.save.is_on(PASS_ON) {
                self.selected = self.nearest_free_to_go(session.puzzle(), dir).unwrap_or(self.selected);
            }
            if !session.play(&[Step { piece: self.selected, dir }]) && !key.repeat {
                session.bump(&mut cx.ui, dir);
            }
        }
    }

    /// Round the pieces that can move, in reading order.
    fn select_next(&mut self, position: &Position, is_backwards: bool) {
        let order = |piece: usize| BOARD.index(position.pieces()[piece].at) as i32;
        let sign = if is_backwards { -1 } else { 1 };
        let ahead = |&piece: &usize| {
            (sign * (order(piece) - order(self.selected)) - 1).rem_euclid(BOARD.area() as i32)
        };
        let loose = (0..position.pieces().len()).filter(|&piece| position.is_loose(piece));
        self.selected = loose.min_by_key(ahead).unwrap_or(self.selected);
    }

    fn nearest_free_to_go(&self, position: &Position, dir: Dir) -> Option<usize> {
        let centre = |piece: usize| {
            let piece = position.pieces()[piece];
            point(piece.at) + art::extent(piece.shape) / 2.0
        };
        let distance = |&piece: &usize| centre(piece).distance_squared(centre(self.selected));
        let free = (0..position.pieces().len()).filter(|&piece| position.allows(Step { piece, dir }));
        free.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn glide(&mut self, ui: &mut Ui, session: &Session<Self>) {
        let position = session.puzzle();
        let (piece, goal) = match (&self.drag, self.lifted) {
            (Some((.., drag)), _) => (drag.piece, drag.place()),
            (None, Some((piece, _))) => (piece, point(position.pieces()[piece].at)),
            (None, None) => return,
        };
        let share = if ui.reduced_motion { 1.0 } else { ui.dt / (ui.dt + GLIDE_SECONDS) };
        let place = self.place_of(position, piece).lerp(goal, share);
        if place.distance(goal) > NEAR_ENOUGH {
            self.lifted = Some((piece, place));
            ui.animate();
        } else {
            self.lifted = self.drag.is_some().then_some((piece, goal));
        }
    }

    fn place_of(&self, position: &Position, piece: usize) -> Vec2 {
        self.lifted
            .filter(|lifted| lifted.0 == piece)
            .map_or(point(position.pieces()[piece].at), |lifted| lifted.1)
    }

    fn piece_under(&self, position: &Position, at: Vec2) -> Option<usize> {
        position.piece_at(self.table.lattice.cell_at(at))
    }

    fn click_at(&self, position: &Position, at: Vec2) -> Option<Step> {
        let piece = self.piece_under(position, at)?;
        let dir = edge_near(position, piece, self.table.in_cells(at))?;
        Some(Step { piece, dir }).filter(|&step| position.allows(step))
    }
}

impl PuzzleView for HuarongView {
    type Puzzle = Position;

    const CELEBRATION_SECONDS: f32 = RIDE_SECONDS;

    fn update(&mut self, cx: &mut Context, area: Rect, session: &mut Session<Self>) -> Transition {
        let (ui, table) = (&mut cx.ui, self.table);
        self.table = BoardLayout::filling(ui.screen.fit(art::SIZE, area.inset(-OVERHANG)));
        ui.mark("board", self.table.cells());

        // A playback has moved the pieces, or the screen has turned under the finger.
        self.drag.take_if(|(_, key, _)| *key != session.puzzle().key() || table != self.table);
        if ui.is_away || ui.device == Device::Keys {
            self.let_go(ui, session);
        }
        if let Some(pointer) = ui.pointer(self.table.cells()) {
            self.take_pointer(ui, session, pointer);
        }
        let may_click = ui.device == Device::Mouse && self.drag.is_none() && !ui.is_covered();
        self.hovered = ui.hover.filter(|_| may_click).and_then(|at| self.click_at(session.puzzle(), at));
        self.glide(ui, session);
        self.take_keys(cx, session);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, view: &Snapshot<Position>) {
        let mut places = art::places(view.from, view.to, view.progress);
        if let Some((piece, place)) = self.lifted {
            places[piece] = place;
        }
        if let Some((dir, lean)) = view.bump {
            places[self.selected] += toward(dir) * lean * BUMP_DEPTH;
        }
        self.table.draw(canvas, view.to, &places, view.won_for.unwrap_or(0.0));
        if view.to.is_solved() {
            return;
        }
        let rect = |piece: usize| self.table.rect(places[piece], view.to.pieces()[piece].shape);
        if let Some(hint) = view.hint {
            self.table.draw_hint(canvas, view.to, &view.to.steps_for(hint), &places);
        } else if let Some(Step { piece, dir }) = self.hovered {
            self.table.draw_arrow(canvas, rect(piece), dir);
        }
        self.table.draw_selection(canvas, rect(self.selected));
    }

    fn sound(shape: Shape) -> Sound {
        if shape == Shape::Big { Sound::Push } else { Sound::Slide }
    }

    fn counters(&self, position: &Position) -> Vec<Counter> {
        vec![
            Counter::new(tr!("moves"), position.score().cost),
            Counter::new(tr!("huarong.steps"), position.score().steps),
            Counter::new(tr!("huarong.par"), self.par),
        ]
    }

    fn notation(position: &Position) -> String {
        notation::write_board(position)
    }

    /// A lesson's idea. The first lesson is left to the coach, who teaches the controls.
    fn message(&self, _: &Position) -> Option<String> {
        let Source::BuiltIn(index @ 1..LESSONS) = self.source else { return None };
        Some(text(&format!("huarong.tip.{}", LAYOUTS[index].keyword)).into())
    }

    fn next(&self) -> Option<Action<Self>> {
        (!matches!(self.source, Source::Custom)).then_some(Action {
            label: tr!("next"),
            icon: "icon.next",
            run: |board: &mut Self, cx, _| match board.source {
                Source::BuiltIn(index) if index + 1 == LAYOUTS.len() => {
                    Transition::Replace(menu::ending(&cx.save))
                }
                Source::BuiltIn(index) => Transition::Replace(open_built_in(cx, index + 1)),
                Source::Dealt | Source::Custom => Transition::Replace(deal(cx, board.par)),
            },
        })
    }
}
