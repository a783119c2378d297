//! A layout in play.

use super::draw::{self, BoardLayout, Mood, RIDE_SECONDS};
use super::editor::HuarongEditorView;
use super::input::Controls;
use super::move_list::{self, MoveList};
use super::stages::{RED_CLIFFS, Stage};
use super::story;
use crate::kit::editor::Editor;
use crate::kit::play::{
    HintMethod, Notes, Par, Play, PuzzleView, Session, Setup, Snapshot, StarScale, Tool, Tuning,
};
use crate::kit::shell::{BoardRoom, Counter, show_ghost_hand};
use crate::kit::{Context, Scene, Transition};
use crate::rules::fault::Fault;
use crate::rules::huarong::GAME;
use crate::rules::huarong::layouts::{LAYOUTS, LESSONS};
use crate::rules::huarong::piece::Shape;
use crate::rules::huarong::position::{CAO_CAO, Move, Position, Step};
use crate::rules::puzzle::{Notation, Puzzle};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Vec2, point, toward, vec2};
use crate::ui::motion::{Backdrop, EMBERS};
use crate::ui::sound::Sound;
use crate::words::{text, tr};

/// In cells.
const BUMP_DEPTH: f32 = 0.07;
/// The cells between which the first lesson's first move takes a guard.
const FIRST_GESTURE: [Vec2; 2] = [vec2(1.0, 2.0), vec2(0.0, 2.0)];

pub struct HuarongView {
    /// An index into `LAYOUTS`, in the campaign.
    level: Option<usize>,
    controls: Controls,
    ambient_seconds: f32,
}

impl HuarongView {
    /// `par` is the fewest moves there are.
    pub fn open(cx: &Context, mut setup: Setup<Position>, par: u32) -> Box<dyn Scene> {
        setup.par = Some(Par { cost: par, is_proven: true });
        let level = setup.level.as_ref().map(|level| level.level);
        Play::open(cx, Self { level, controls: Controls::new(&setup.puzzle), ambient_seconds: 0.0 }, setup)
    }

    /// Gives a lesson's idea, or a general's challenge. The first lesson is left to the coach, who teaches the controls.
    fn message(&self, position: &Position) -> Option<&'static str> {
        let level = self.level.filter(|&level| level > 0)?;
        let keyword = LAYOUTS[level].keyword;
        if level < LESSONS {
            return Some(text(&format!("huarong.tip.{keyword}")));
        }
        (position.score().cost == 0).then(|| text(&format!("huarong.line.{keyword}")))
    }
}

impl PuzzleView for HuarongView {
    type Puzzle = Position;

    const TUNING: Tuning = Tuning {
        has_steps_record: true,
        celebration_seconds: RIDE_SECONDS,
        // For the classic layout of 81 moves, these are 162 and 101.
        ..Tuning::usual(StarScale { two: 200, three: 125 })
    };

    fn update(
        &mut self,
        cx: &mut Context,
        room: BoardRoom,
        session: &mut Session<Position>,
        new_hint: Option<&Move>,
    ) {
        // The arrow key that a hint shows must move the piece that it is on.
        if let Some(piece) = new_hint.and_then(|hint| session.puzzle().piece_at(hint.from)) {
            self.controls.selected = piece;
        }
        let layout = BoardLayout::filling(cx.ui.screen.fit(draw::SIZE, room.board));
        self.ambient_seconds = cx.ui.motion.ambient_seconds();
        cx.ui.place_board(layout.cells());
        self.controls.update(cx, layout, session);
        if self.level == Some(0) && session.is_untouched() {
            let [from, to] = FIRST_GESTURE.map(|cell| layout.rect(cell, Shape::Small).center());
            show_ghost_hand(cx, GAME, from, to);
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
            None => Mood::Idle(self.ambient_seconds),
        };
        draw::draw_faces(canvas, layout, pieces, &places, mood);
        let rect = |piece: usize| layout.rect(places[piece], pieces[piece].shape);
        if let Some(hint) = view.hint {
            layout.draw_hint(canvas, pieces, &view.to.steps_for(hint), &places);
        } else if let Some(Step { piece, dir }) = hovered {
            layout.draw_arrow(canvas, rect(piece), dir);
        }
        layout.draw_selection(canvas, rect(selected));
    }

    fn show_event(&mut self, ui: &mut Ui, shape: Shape, after: &Position) {
        ui.play(if shape == Shape::Big { Sound::Push } else { Sound::Slide });
        // Cao Cao's cloak is still smouldering.
        if shape == Shape::Big {
            let place = point(after.pieces()[CAO_CAO].at);
            ui.motion.emit(EMBERS, self.controls.layout.rect(place + 0.5, Shape::Small));
        }
    }

    fn backdrop(&self) -> Backdrop {
        self.level.map_or(RED_CLIFFS.backdrop, |level| Stage::of(level).backdrop)
    }

    fn notes(&self, position: &Position, par: Option<Par>) -> Notes {
        let score = position.score();
        let mut counters =
            vec![Counter::new(tr!("moves"), score.cost), Counter::new(tr!("huarong.steps"), score.steps)];
        counters.extend(par.map(|par| Counter::new(tr!("huarong.par"), par.cost)));
        let headline = Some(Counter::against(tr!("moves"), score.cost, par.map(|par| par.cost)));
        Notes { counters, headline, message: self.message(position).map(String::from), ..Notes::default() }
    }

    fn hint_method(&self) -> Option<HintMethod<Position>> {
        None
    }

    fn respell_moves(start: &Position, text: &str) -> Option<Result<String, Fault>> {
        move_list::read(start, text).map(|steps| Ok(start.write_moves(&steps?)))
    }

    fn tools(&self, _: bool) -> Vec<Tool<Self>> {
        vec![
            Tool {
                label: tr!("huarong.story.short"),
                icon: "icon.book",
                run: |_, _, _| Transition::push(story::page()),
            },
            Tool {
                label: tr!("move-list"),
                icon: "icon.file",
                run: |_, cx, input| {
                    let played = input.session.line();
                    let is_mid_game = input.session.is_open() && !played.is_empty();
                    let steps = input.solution.filter(|_| !is_mid_game).unwrap_or(played);
                    MoveList::open(cx, input.session.start(), steps)
                },
            },
            Tool {
                label: tr!("editor.edit-this"),
                icon: "icon.edit",
                run: |_, cx, input| Editor::<HuarongEditorView>::of_session(&cx.save, input.session),
            },
        ]
    }
}
