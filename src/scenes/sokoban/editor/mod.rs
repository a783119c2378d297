//! Sokoban's editor: brushes on squared paper.

mod draw;
mod input;
mod paper;

use super::draw::Setting;
use super::solutions;
use super::view::SokobanView;
use crate::kit::editor::{Credit, EditorView, Slot, Tool, Tray};
use crate::kit::play::{Play, Setup};
use crate::kit::shell::Counter;
use crate::kit::{Context, Scene};
use crate::platform;
use crate::rules::draft::{Draft, Revisions};
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::draft::{Drawing, Survey};
use crate::rules::sokoban::jobs::FewestPushes;
use crate::rules::sokoban::pack::Pack;
use crate::rules::sokoban::{GAME, Level, Push, notation};
use crate::rules::task::Solver;
use crate::save::shelf::levels_of;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::motion::Backdrop;
use crate::words::tr;
use input::{BRUSHES, Brush, Controls, ZOOM_STEP};

/// A whole level, for a newcomer to change or to make harder.
const STARTER: &str = " #####\n##   ##\n#  .  #\n# # $ #\n#  @  #\n##   ##\n #####";

pub struct SokobanEditorView {
    controls: Controls,
    survey: Survey,
}

fn slots() -> [Slot; BRUSHES.len()] {
    [
        Slot { label: tr!("sokoban.editor.wall"), picture: Sprite::named("workshop.wall") },
        Slot { label: tr!("sokoban.editor.box"), picture: draw::SETTING.box_sprite() },
        Slot { label: tr!("sokoban.editor.goal"), picture: Sprite::named("sokoban.goal") },
        Slot { label: tr!("sokoban.editor.keeper"), picture: Sprite::named("sokoban.keeper.down.stand") },
        Slot { label: tr!("sokoban.editor.eraser"), picture: Sprite::named("workshop.broom") },
        Slot { label: tr!("sokoban.editor.hand"), picture: Sprite::named("workshop.hand") },
    ]
}

impl EditorView for SokobanEditorView {
    type Draft = Drawing;

    const GAME: Game = GAME;
    const WORKSHOP_SCENERY: &str = "workshop.bench";
    const BACKDROP: Backdrop = Backdrop("workshop");

    fn new(drawing: &Drawing) -> Self {
        Self { controls: Controls::new(drawing), survey: Survey::of(&Drawing::default()) }
    }

    fn starter() -> Drawing {
        Drawing::read(STARTER).expect("it is well formed")
    }

    fn update(&mut self, ui: &mut Ui, mut area: Rect, revisions: &mut Revisions<Drawing>) {
        Tray::cut(ui, &mut area, &slots()).show(ui, &mut self.controls.chosen);
        self.controls.update(ui, area, revisions, self.survey.plan.region);
    }

    fn is_busy(&self) -> bool {
        self.controls.is_busy()
    }

    fn review(&mut self, drawing: &Drawing) -> Result<Level, Fault> {
        self.survey = Survey::of(drawing);
        self.survey.level.as_ref().cloned().map_err(|flaw| flaw.fault.clone())
    }

    fn draw(&self, canvas: &mut Canvas, drawing: &Drawing) {
        draw::draw_paper(canvas, &self.controls, drawing, &self.survey);
    }

    fn draw_thumbnail(canvas: &mut Canvas, area: Rect, drawing: &Drawing) {
        draw::draw_thumbnail(canvas, area, drawing);
    }

    fn counters(drawing: &Drawing) -> Vec<Counter> {
        vec![
            Counter::new(tr!("sokoban.boxes"), drawing.boxes().len()),
            Counter::new(tr!("sokoban.editor.goals"), drawing.goals().len()),
        ]
    }

    fn advice(&self) -> Option<&'static str> {
        let advice = if self.controls.frame.is_some() {
            tr!("sokoban.editor.framed")
        } else {
            tr!("sokoban.editor.frame")
        };
        (self.controls.brush() == Brush::Hand).then_some(advice)
    }

    fn tools() -> Vec<Tool<Self>> {
        let tool = |label, icon, run| Tool::<Self> { label, icon, run };
        vec![
            tool(tr!("sokoban.editor.turn"), "icon.restart", |_, drawing| drawing.turn()),
            tool(tr!("editor.mirror"), "icon.mirror", |_, drawing| drawing.mirror()),
            tool(tr!("sokoban.editor.zoom-in"), "icon.plus", |view, _| {
                view.controls.paper.zoom_middle(ZOOM_STEP)
            }),
            tool(tr!("sokoban.editor.zoom-out"), "icon.minus", |view, _| {
                view.controls.paper.zoom_middle(1.0 / ZOOM_STEP)
            }),
            tool(tr!("sokoban.whole-board"), "icon.eye", |view, _| view.controls.paper.show_all()),
            tool(tr!("sokoban.editor.clear"), "icon.remove", |view, drawing| {
                *drawing = Drawing::default();
                *view = Self::new(drawing);
            }),
        ]
    }

    fn par_search(level: &Level) -> Solver<Push> {
        platform::start_job(FewestPushes(level.clone()))
    }

    fn link(start: &Level, solution: &[Push]) -> PuzzleId {
        start.id().with("solution", notation::write(start, &start.steps_for_all(solution)))
    }

    fn play(cx: &mut Context, setup: Setup<Level>) -> Box<dyn Scene> {
        Play::open(cx, SokobanView::new(&setup.puzzle, Setting::of_level(&setup.puzzle)), setup)
    }

    fn export(cx: &mut Context) {
        let items = cx.save.items(&levels_of(GAME));
        let pack = Pack::of_boards(items.iter().map(|item| (&*item.title, &*item.body)));
        let pack = pack.credited(Credit::Title.of(GAME, &cx.save), Credit::Author.of(GAME, &cx.save));
        solutions::export(cx, tr!("editor.my-levels"), &pack);
    }
}
