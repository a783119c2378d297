//! A layout in play: what is shown, and what comes after it.

use super::deal;
use super::draw::{self, BoardLayout, RIDE_SECONDS};
use super::input::Controls;
use crate::kit::campaign::Place;
use crate::kit::play::{Action, Par, Play, PuzzleView, Session, Setup, Snapshot};
use crate::kit::shell::Counter;
use crate::kit::{Context, Scene, Transition};
use crate::rules::huarong::layouts::{LAYOUTS, LESSONS};
use crate::rules::huarong::notation;
use crate::rules::huarong::piece::Shape;
use crate::rules::huarong::position::{Move, Position, Step};
use crate::rules::puzzle::Puzzle;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, toward};
use crate::ui::sound::Sound;
use crate::words::{text, tr};

/// In cells.
const BUMP_DEPTH: f32 = 0.07;
/// Dots of margin that the frame may take. On a phone held sideways, they let it be drawn one size larger.
const OVERHANG: f32 = 3.0;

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
}

impl HuarongView {
    /// `par` is the fewest moves there are.
    pub fn open(cx: &Context, origin: Origin, mut setup: Setup<Position>, par: u32) -> Box<dyn Scene> {
        setup.par = Some(Par { cost: par, is_proven: true });
        Play::open(cx, Self { origin, par, controls: Controls::new(&setup.puzzle) }, setup)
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

    const CELEBRATION_SECONDS: f32 = RIDE_SECONDS;

    fn update(&mut self, cx: &mut Context, area: Rect, session: &mut Session<Self>) -> Transition {
        let layout = BoardLayout::filling(cx.ui.screen.fit(draw::SIZE, area.inset(-OVERHANG)));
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
        let Origin::Listed(Place { level: level @ 1..LESSONS, .. }) = self.origin else { return None };
        Some(text(&format!("huarong.tip.{}", LAYOUTS[level].keyword)).into())
    }

    fn next(&self) -> Option<Action<Self>> {
        let has_next = !matches!(self.origin, Origin::Custom);
        has_next.then_some(Action { label: tr!("next"), icon: "icon.next", run: Self::open_next })
    }
}
