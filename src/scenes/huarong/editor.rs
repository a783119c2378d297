//! Huarong Dao's editor: the cast is dragged on and off the board, and a tap stands or lays a general.

use super::draw::{self, BoardLayout};
use super::view::HuarongView;
use super::{campaign, my_layouts, solve_and_open};
use crate::kit::editor::{EditorView, Slot, Tool, Tray};
use crate::kit::play::Setup;
use crate::kit::shell::Counter;
use crate::kit::{Context, Scene};
use crate::rules::draft::{Draft, Revisions};
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::rules::grid::Cell;
use crate::rules::huarong::GAME;
use crate::rules::huarong::cast::roles;
use crate::rules::huarong::layouts;
use crate::rules::huarong::lineup::Lineup;
use crate::rules::huarong::piece::{BOARD, Piece, Shape};
use crate::rules::huarong::position::Position;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Phase, Pointer};
use crate::ui::keymap::Action;
use crate::ui::layout::{Rect, Vec2, point, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;
use crate::ui::theme::{GOLD, VERMILION, WHITE};
use crate::words::tr;

/// In the tray's order.
const SHAPES: [Shape; 4] = [Shape::Big, Shape::Upright, Shape::Lying, Shape::Small];
/// How far a pointer goes before a tap becomes a drag, in dots.
const SLOP: f32 = 6.0;

#[derive(Default)]
pub struct HuarongEditorView {
    layout: BoardLayout,
    /// An index into `SHAPES`.
    chosen: usize,
    carried: Option<Carried>,
    /// Where the keys work, once one has been pressed.
    cursor: Option<Cell>,
    /// Cao Cao, if what is wrong is about him.
    flawed: Option<Piece>,
    has_given_tip: bool,
    /// The index of the layout that has been set out, and whether it is mirrored.
    known: Option<(usize, bool)>,
}

/// A piece under a pointer.
#[derive(Clone, Copy)]
struct Carried {
    press: Pointer,
    shape: Shape,
    /// Which piece of the board it is, unless it is new.
    index: Option<usize>,
    /// From its top left to the pointer, in cells.
    grip: Vec2,
    /// Its top left, in cells, once it has been dragged.
    place: Option<Vec2>,
}

impl Carried {
    /// Where it would be set down: the nearest place on the board, unless its middle is off that.
    fn landing(self) -> Option<Piece> {
        let extent = draw::extent(self.shape);
        let board = point(Cell::new(BOARD.width, BOARD.height));
        let middle = self.place? + extent / 2.0;
        let corner = self.place?.round().clamp(Vec2::ZERO, board - extent);
        let is_on_board = middle.cmpge(Vec2::ZERO).all() && middle.cmple(board).all();
        is_on_board.then_some(Piece { shape: self.shape, at: Cell::new(corner.x as i32, corner.y as i32) })
    }
}

fn slots() -> [Slot; SHAPES.len()] {
    [
        Slot { label: tr!("huarong.cast.cao-cao"), picture: Sprite::named("huarong.cao-cao") },
        Slot { label: tr!("huarong.editor.upright"), picture: Sprite::named("huarong.zhao-yun.upright") },
        Slot { label: tr!("huarong.editor.lying"), picture: Sprite::named("huarong.guan-yu.lying") },
        Slot { label: tr!("huarong.cast.soldier"), picture: Sprite::named("huarong.soldier") },
    ]
}

fn sound_placing(ui: &mut Ui, has_fitted: bool) {
    ui.play(if has_fitted { Sound::Slide } else { Sound::Bump });
}

impl HuarongEditorView {
    fn pick_up(&mut self, ui: &mut Ui, press: Pointer, tray: &Tray, lineup: &mut Lineup) {
        let cell = self.layout.lattice.cell_at(press.at);
        self.cursor = None;
        if let Some(slot) = (0..SHAPES.len()).find(|&slot| tray.slot(slot).contains(press.at)) {
            self.chosen = slot;
            let shape = SHAPES[slot];
            let index = lineup.cao_cao().filter(|_| shape == Shape::Big);
            self.carried =
                Some(Carried { press, shape, index, grip: draw::extent(shape) / 2.0, place: None });
        } else if let Some(index) = lineup.piece_at(cell) {
            let Piece { shape, at } = lineup.pieces()[index];
            let grip = self.layout.in_cells(press.at) - point(at);
            self.carried = Some(Carried { press, shape, index: Some(index), grip, place: None });
        } else if BOARD.contains(cell) {
            sound_placing(ui, lineup.put_over(SHAPES[self.chosen], cell, None));
        }
    }

    fn carry(&mut self, ui: &mut Ui, pointer: Pointer, lineup: &mut Lineup) {
        let Some(mut carried) = self.carried.filter(|carried| carried.press.id == pointer.id) else { return };
        if carried.place.is_some() || pointer.at.distance(carried.press.at) > SLOP {
            carried.place = Some(self.layout.in_cells(pointer.at) - carried.grip);
        }
        self.carried = (!pointer.phase.is_end()).then_some(carried);
        if pointer.phase != Phase::Release {
            return;
        }
        match (carried.landing(), carried.index) {
            _ if carried.place.is_none() => {
                turn_general(ui, lineup, self.layout.lattice.cell_at(carried.press.at))
            }
            (Some(piece), index) => {
                sound_placing(ui, lineup.put(piece, index));
                if is_general(piece) && !self.has_given_tip {
                    self.has_given_tip = true;
                    ui.notify(tr!("huarong.editor.tip"));
                }
            }
            (None, Some(index)) if self.layout.cells().contains(carried.press.at) => {
                lineup.remove(index);
                ui.play(Sound::Undo);
            }
            (None, _) => {}
        }
    }

    fn read_keys(&mut self, ui: &mut Ui, lineup: &mut Lineup) {
        let cursor = self.cursor.unwrap_or_default();
        let under = lineup.piece_at(cursor);
        if let Some((dir, key)) = ui.arrow() {
            ui.drop_focus();
            let may_move = under.filter(|_| key.shift).is_none_or(|index| lineup.slide(index, dir));
            let next = cursor.step(dir);
            self.cursor = Some(if may_move && BOARD.contains(next) { next } else { cursor });
        } else if ui.action(Action::PauseOrRestart) || ui.action(Action::Confirm) {
            self.cursor = Some(cursor);
            match under {
                Some(index) => lineup.remove(index),
                None => sound_placing(ui, lineup.put_over(SHAPES[self.chosen], cursor, None)),
            }
        } else if ui.action(Action::Restart) {
            turn_general(ui, lineup, cursor);
        }
    }

    /// Over the tray and the toolbar, with the place where it would land.
    fn draw_carried(&self, canvas: &mut Canvas, lineup: &Lineup) {
        let Some(carried @ Carried { shape, index, place: Some(place), .. }) = self.carried else { return };
        if let Some(piece) = carried.landing() {
            let color = if lineup.fits(piece, index) { GOLD } else { VERMILION };
            let rect = self.layout.rect(point(piece.at), shape);
            canvas.fill(rect, color.faded(0.3));
            canvas.outline(rect, 2.0, color);
        }
        let cast = [lineup.pieces(), &[Piece { shape, at: Cell::default() }]].concat();
        let role = if let Some(index) = index {
            roles(lineup.pieces())[index]
        } else {
            roles(&cast)[cast.len() - 1]
        };
        self.layout.draw_piece(canvas, role, shape, place);
    }
}

fn is_general(piece: Piece) -> bool {
    matches!(piece.shape, Shape::Upright | Shape::Lying)
}

fn turn_general(ui: &mut Ui, lineup: &mut Lineup, cell: Cell) {
    let Some(index) = lineup.piece_at(cell).filter(|&index| is_general(lineup.pieces()[index])) else {
        return;
    };
    let has_turned = lineup.turn(index, cell);
    sound_placing(ui, has_turned);
    if !has_turned {
        ui.notify(tr!("huarong.editor.cannot-turn"));
    }
}

impl EditorView for HuarongEditorView {
    type Draft = Lineup;

    const GAME: Game = GAME;
    const WORKSHOP_SCENERY: &str = "workshop.generals";
    const BACKDROP: Backdrop = Backdrop("retreat.camp");

    fn new(_: &Lineup) -> Self {
        Self::default()
    }

    fn update(&mut self, ui: &mut Ui, room: Rect, revisions: &mut Revisions<Lineup>) {
        let lineup = &mut revisions.draft;
        let mut area = room;
        let slots = slots();
        let tray = Tray::cut(ui, &mut area, &slots);
        self.layout = BoardLayout::filling(ui.screen.fit(draw::SIZE, area));
        ui.place_board(self.layout.cells());
        // Before the tray's buttons, which would keep a drag to themselves.
        match ui.pointer(room) {
            Some(press) if press.phase == Phase::Press && self.carried.is_none() => {
                self.pick_up(ui, press, &tray, lineup)
            }
            Some(pointer) => self.carry(ui, pointer, lineup),
            None => {}
        }
        tray.show(ui, &mut self.chosen);
        // The release may never arrive.
        self.carried.take_if(|_| ui.is_away);
        if self.carried.is_none() {
            self.read_keys(ui, lineup);
        }
        self.draw_carried(&mut ui.canvas, lineup);
    }

    fn is_busy(&self) -> bool {
        self.carried.is_some()
    }

    fn review(&mut self, lineup: &Lineup) -> Result<Position, Fault> {
        let position = lineup.puzzle();
        self.flawed = lineup.cao_cao().filter(|_| position.is_err()).map(|index| lineup.pieces()[index]);
        let find =
            |lineup: &Lineup, is_mirrored| Some((layouts::index_of(&lineup.puzzle().ok()?)?, is_mirrored));
        let mut mirrored = lineup.clone();
        mirrored.mirror();
        self.known = find(lineup, false).or_else(|| find(&mirrored, true));
        position
    }

    fn known_as(&self) -> Option<String> {
        let (level, is_mirrored) = self.known?;
        let name = campaign::place(level).title();
        Some(if is_mirrored { tr!("huarong.mirrored", name = name) } else { name })
    }

    fn draw(&self, canvas: &mut Canvas, lineup: &Lineup) {
        let lifted = self.carried.filter(|carried| carried.place.is_some()).and_then(|carried| carried.index);
        self.layout.draw(canvas, &[], &[], 0.0);
        if lineup.pieces().is_empty() {
            let usual_place = self.layout.rect(vec2(1.0, 0.0), Shape::Big);
            canvas.sprite(Sprite::named("huarong.cao-cao").tinted(WHITE.faded(0.35)), usual_place);
        }
        for (index, (piece, role)) in lineup.pieces().iter().zip(roles(lineup.pieces())).enumerate() {
            if Some(index) != lifted {
                self.layout.draw_piece(canvas, role, piece.shape, point(piece.at));
            }
        }
        if let Some(piece) = self.flawed.filter(|_| lifted.is_none()) {
            canvas.outline(self.layout.rect(point(piece.at), piece.shape), 2.0, VERMILION);
            canvas.sprite("workshop.flaw", self.layout.lattice.rect(Cell::new(piece.at.x + 1, piece.at.y)));
        }
        if let Some(cursor) = self.cursor {
            self.layout.draw_selection(canvas, self.layout.lattice.rect(cursor));
        }
    }

    fn draw_thumbnail(canvas: &mut Canvas, area: Rect, lineup: &Lineup) {
        draw::draw_thumbnail(canvas, area, lineup.pieces());
    }

    fn counters(lineup: &Lineup) -> Vec<Counter> {
        vec![
            Counter::new(tr!("huarong.editor.pieces"), lineup.pieces().len()),
            Counter::new(tr!("huarong.editor.free"), lineup.free_cells()),
        ]
    }

    fn tools() -> Vec<Tool<Self>> {
        vec![Tool { label: tr!("editor.mirror"), icon: "icon.mirror", run: |_, lineup| lineup.mirror() }]
    }

    fn play(cx: &mut Context, setup: Setup<Position>) -> Box<dyn Scene> {
        match setup.par.filter(|par| par.is_proven) {
            Some(par) => HuarongView::open(cx, setup, par.cost),
            None => solve_and_open(setup.puzzle, setup.playthrough),
        }
    }

    fn export(cx: &mut Context) {
        my_layouts::export(cx);
    }
}
