//! A layout in play: what is shown, and what comes after it.

use super::deal;
use super::draw::{self, BoardLayout, Mood, RIDE_SECONDS};
use super::editor::HuarongBench;
use super::input::Controls;
use super::stages::{RED_CLIFFS, Stage};
use crate::kit::campaign::Place;
use crate::kit::editor::Editor;
use crate::kit::play::{Par, Play, PuzzleView, Session, Setup, Snapshot, StarScale, ViewAction};
use crate::kit::shell::Counter;
use crate::kit::{Context, Scene, Transition};
use crate::rules::huarong::layouts::{LAYOUTS, LESSONS};
use crate::rules::huarong::notation;
use crate::rules::huarong::piece::Shape;
use crate::rules::huarong::position::{CAO_CAO, Move, Position, Step};
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, point, toward};
use crate::ui::motion::{Backdrop, EMBERS};
use crate::ui::sound::Sound;
use crate::words::{text, tr};

/// In cells.
const BUMP_DEPTH: f32 = 0.07;

/// Where a layout comes from, which decides what follows it.
#[derive(Clone)]
pub enum Origin {
    Listed(Place),
    Dealt,
    Custom,
}

pub struct HuarongView {
    origin: Origin,
    par: u32,
    controls: Controls,
    /// Ambient time.
    seconds: f32,
}

impl HuarongView {
    /// `par` is the fewest moves there are.
    pub fn open(cx: &Context, origin: Origin, mut setup: Setup<Position>, par: u32) -> Box<dyn Scene> {
        setup.par = Some(Par { cost: par, is_proven: true });
        Play::open(cx, Self { origin, par, controls: Controls::new(&setup.puzzle), seconds: 0.0 }, setup)
    }

    fn open_next(&mut self, cx: &mut Context, _: &mut Session<Self>) -> Transition {
        match &self.origin {
            Origin::Listed(place) => place.advance(cx),
            Origin::Dealt => Transition::Replace(deal(cx, self.par)),
            Origin::Custom => Transition::Stay,
        }
    }
}

impl PuzzleView for HuarongView {
    type Puzzle = Position;

    /// For the classic layout of 81 moves, 162 and 101.
    const STARS: StarScale = StarScale { two: 200, three: 125 };
    const STEPS_RECORD: bool = true;
    const CELEBRATION_SECONDS: f32 = RIDE_SECONDS;

    fn update(&mut self, cx: &mut Context, area: Rect, session: &mut Session<Self>) -> Transition {
        let layout = BoardLayout::filling(cx.ui.screen.fit(draw::SIZE, area));
        self.seconds = cx.ui.motion.ambient_seconds();
        cx.ui.mark("board", layout.cells());
        self.controls.update(cx, layout, session);
        match &self.origin {
            Origin::Listed(place) => place.handle_page_keys(cx),
            Origin::Dealt | Origin::Custom => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &Snapshot<Position>) {
        let Controls { layout, selected, lifted, hovered, .. } = self.controls;
        let pieces = view.to.pieces();
        let mut places = draw::places(view.from.pieces(), pieces, view.progress);
        if let Some(lifted) = lifted {
            places[lifted.piece] = lifted.place;
        }
        if let Some(bump) = view.bump {
            places[selected] += toward(bump.dir) * bump.lean * BUMP_DEPTH;
        }
        layout.draw(canvas, pieces, &places, view.won_for.unwrap_or(0.0));
        if view.to.is_solved() {
            return;
        }
        let moving = (0..pieces.len()).find(|&piece| places[piece] != point(pieces[piece].at));
        let mood = match moving.or(lifted.map(|lifted| lifted.piece)) {
            _ if view.bump.is_some() => Mood::Straining(selected),
            Some(piece) if self.controls.is_straining() => Mood::Straining(piece),
            Some(piece) => Mood::Watching(piece),
            None => Mood::Idle(self.seconds),
        };
        layout.draw_faces(canvas, pieces, &places, mood);
        let rect = |piece: usize| layout.rect(places[piece], pieces[piece].shape);
        if let Some(hint) = view.hint {
            layout.draw_hint(canvas, pieces, &view.to.steps_for(hint), &places);
        } else if let Some(Step { piece, dir }) = hovered {
            layout.draw_arrow(canvas, rect(piece), dir);
        }
        layout.draw_selection(canvas, rect(selected));
    }

    /// So that the arrow key that it shows moves that piece.
    fn take_up_hint(&mut self, position: &Position, hint: &Move) {
        self.controls.selected = position.piece_at(hint.from).unwrap_or(self.controls.selected);
    }

    fn sound(shape: Shape) -> Sound {
        if shape == Shape::Big { Sound::Push } else { Sound::Slide }
    }

    /// Cao Cao's cloak is still smouldering.
    fn effect(&mut self, ui: &mut Ui, shape: Shape, after: &Position) {
        if shape == Shape::Big {
            let place = point(after.pieces()[CAO_CAO].at);
            ui.motion.emit(EMBERS, self.controls.layout.rect(place + 0.5, Shape::Small));
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(match &self.origin {
            Origin::Listed(place) => Stage::of(place.level).backdrop,
            Origin::Dealt | Origin::Custom => RED_CLIFFS.backdrop,
        })
    }

    fn counters(&self, position: &Position) -> Vec<Counter> {
        vec![
            Counter::new(tr!("moves"), position.score().cost),
            Counter::new(tr!("huarong.steps"), position.score().steps),
            Counter::new(tr!("huarong.par"), self.par),
        ]
    }

    fn write_moves(_: &Position, steps: &[Step]) -> String {
        notation::write_moves(steps)
    }

    fn notation(position: &Position) -> String {
        notation::write_board(position)
    }

    /// A lesson's idea, or how a stage begins. The first lesson is left to the coach, who teaches the controls.
    fn message(&self, _: &Position) -> Option<String> {
        let Origin::Listed(Place { level: level @ 1.., .. }) = self.origin else { return None };
        if level < LESSONS {
            return Some(text(&format!("huarong.tip.{}", LAYOUTS[level].keyword)).into());
        }
        let stage = Stage::of(level);
        (level == stage.levels.start).then(|| stage.words("opening").into())
    }

    fn extras(&self) -> Vec<ViewAction<Self>> {
        vec![ViewAction {
            label: tr!("editor.edit-this"),
            icon: "icon.edit",
            run: |_, cx, session| Editor::<HuarongBench>::of_session(&cx.save, session),
        }]
    }

    fn next(&self) -> Option<ViewAction<Self>> {
        let has_next = match &self.origin {
            Origin::Listed(place) => place.can_advance(),
            Origin::Dealt => true,
            Origin::Custom => false,
        };
        has_next.then_some(ViewAction { label: tr!("next"), icon: "icon.next", run: Self::open_next })
    }
}
