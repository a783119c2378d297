//! A room in play.

use super::draw::Board;
use super::draw::marks::{self, CELEBRATION_SECONDS, SPLASH};
use super::input::Controls;
use crate::kit::play::{
    HintMethod, Notes, Par, Play, PuzzleView, Session, Setup, Snapshot, StarScale, Tool, Tuning,
};
use crate::kit::shell::{BoardRoom, Counter};
use crate::kit::{Context, Scene};
use crate::rules::grid::Dir;
use crate::rules::lanterns::chapters::NIGHT;
use crate::rules::lanterns::layout::{Deed, PieceKind};
use crate::rules::lanterns::position::{Move, Position};
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, extent, toward};
use crate::ui::motion::{Backdrop, PETALS, SPARKLES};
use crate::ui::sound::Sound;
use crate::words::tr;

pub const BACKDROP: Backdrop = Backdrop("lanterns.night");

#[derive(Default)]
pub struct LanternsView {
    board: Board,
    controls: Controls,
    /// The last hint, and the steps to it from the position of that revision.
    hint: Option<ShownHint>,
    /// A raft is gliding, and will knock with this edge.
    knock: Option<Knock>,
    ambient_seconds: f32,
}

struct ShownHint {
    chosen: Move,
    steps: Vec<Dir>,
    revision: u64,
}

struct Knock {
    edge: Rect,
    /// The count of steps in the position that the raft glides to.
    steps: u32,
}

impl LanternsView {
    pub fn open(cx: &Context, setup: Setup<Position>) -> Box<dyn Scene> {
        Play::open(cx, Self::default(), setup)
    }

    /// Finds the walk to a hint again after each step, and not in every frame.
    fn follow_hint(&mut self, session: &Session<Position>, new_hint: Option<&Move>) {
        let revision = session.revision();
        let stale = self.hint.as_ref().filter(|hint| hint.revision != revision).map(|hint| hint.chosen);
        if let Some(chosen) = new_hint.copied().or(stale) {
            let steps = session.puzzle().steps_for(&chosen);
            self.hint = (!steps.is_empty()).then_some(ShownHint { chosen, steps, revision });
        }
    }

    fn knock_on_arrival(&mut self, ui: &mut Ui, session: &Session<Position>) {
        let blend = session.blend();
        let has_arrived = |knock: &mut Knock| blend.progress >= 0.95 || blend.to.score().steps != knock.steps;
        if let Some(knock) = self.knock.take_if(has_arrived) {
            ui.play(Sound::Knock);
            ui.motion.emit(SPLASH, knock.edge);
        }
    }
}

/// The player has boarded the first room's raft, and has yet to move it.
fn is_before_first_crossing(Position { room, layout, .. }: &Position) -> bool {
    let first = &NIGHT.levels[0].start;
    *room == first.room && layout.decks() == first.layout.decks() && layout.decks().has(layout.walker.head())
}

/// Names one goal that the room has, which is all that the coaching has room for.
fn goal(Position { room, layout, .. }: &Position) -> &'static str {
    if !layout.goals.is_empty() {
        tr!("lanterns.goal.lanterns")
    } else if !room.carpet.is_empty() {
        tr!("lanterns.goal.sedan")
    } else {
        tr!("lanterns.goal.peaches")
    }
}

impl PuzzleView for LanternsView {
    type Puzzle = Position;

    const TUNING: Tuning = Tuning {
        celebration_seconds: CELEBRATION_SECONDS,
        ..Tuning::usual(StarScale { two: 160, three: 115 })
    };

    fn update(
        &mut self,
        cx: &mut Context,
        room: BoardRoom,
        session: &mut Session<Position>,
        new_hint: Option<&Move>,
    ) {
        let size = session.puzzle().room.size;
        self.board = Board::fitted(&cx.ui.canvas, size, room.board);
        self.ambient_seconds = cx.ui.motion.ambient_seconds();
        cx.ui.place_board(self.board.rect(Vec2::ZERO, extent(size)));
        self.controls.update(&mut cx.ui, room.board, self.board.lattice, session);
        self.follow_hint(session, new_hint);
        self.knock_on_arrival(&mut cx.ui, session);
    }

    fn draw(&self, canvas: &mut Canvas, snapshot: &Snapshot<Position>) {
        self.board.draw(canvas, snapshot, self.ambient_seconds);
        if let Some(hint) = self.hint.as_ref().filter(|_| snapshot.hint.is_some() && snapshot.progress == 1.0)
        {
            marks::draw_hint(canvas, self.board, snapshot.to.layout.walker.head(), &hint.steps);
        }
    }

    fn show_event(&mut self, ui: &mut Ui, deed: Deed, after: &Position) {
        let layout = &after.layout;
        match deed {
            Deed::Walk => ui.play(Sound::Step),
            Deed::Eat => {
                ui.play(Sound::Eat);
                ui.motion.emit(PETALS, self.board.lattice.rect(layout.walker.head()));
            }
            Deed::Push { piece } => {
                let piece = layout.pieces[piece];
                let kind = PieceKind::of(piece);
                ui.play(if kind == Some(PieceKind::General) { Sound::Grumble } else { Sound::Push });
                if piece == after.room.carpet
                    || (kind == Some(PieceKind::Lantern) && layout.goals.covers(piece))
                {
                    ui.play(Sound::Goal);
                    ui.motion.emit(SPARKLES, self.board.rect_of(piece));
                }
            }
            Deed::Pole { raft, .. } => {
                ui.play(Sound::Pole);
                let ahead = after.last.map_or(Vec2::ZERO, |(dir, _)| toward(dir));
                let rect = self.board.rect_of(layout.rafts[raft]);
                let edge =
                    rect.middle((rect.size() * (1.0 - ahead.abs())).max(Vec2::splat(self.board.pixel())));
                self.knock =
                    Some(Knock { edge: edge.offset(ahead * rect.size() / 2.0), steps: after.score().steps });
            }
        }
    }

    fn backdrop(&self) -> Backdrop {
        BACKDROP
    }

    fn notes(&self, position: &Position, par: Option<Par>) -> Notes {
        let mut counters = vec![Counter::new(tr!("moves"), position.score().cost)];
        counters.extend(par.map(|par| Counter::new(tr!("lanterns.par"), par.cost)));
        let headline = Some(Counter::against(tr!("moves"), position.score().cost, par.map(|par| par.cost)));
        let message = is_before_first_crossing(position).then(|| tr!("lanterns.how-to-pole").into());
        Notes { counters, headline, message, goal: goal(position), ..Notes::default() }
    }

    fn hint_method(&self) -> Option<HintMethod<Position>> {
        None
    }

    fn tools(&self, _: bool) -> Vec<Tool<Self>> {
        Vec::new()
    }
}
