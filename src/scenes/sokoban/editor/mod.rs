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
use crate::rules::grid::{Cell, Region};
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::draft::{Drawing, Survey, Thing};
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
use input::Gesture;
use paper::Paper;

const ZOOM_STEP: f32 = 1.5;
/// A whole level, for a newcomer to change or to make harder.
const STARTER: &str = " #####\n##   ##\n#  .  #\n# # $ #\n#  @  #\n##   ##\n #####";

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    Paint(Thing),
    Eraser,
    /// Frames some cells and shifts them, or slides the whole paper.
    Hand,
}

/// In the tray's order.
const BRUSHES: [Brush; 6] = [
    Brush::Paint(Thing::Wall),
    Brush::Paint(Thing::Box),
    Brush::Paint(Thing::Goal),
    Brush::Paint(Thing::Keeper),
    Brush::Eraser,
    Brush::Hand,
];

pub struct SokobanEditorView {
    paper: Paper,
    survey: Survey,
    /// An index into `BRUSHES`.
    chosen: usize,
    gesture: Option<Gesture>,
    /// What the hand has framed.
    frame: Option<Region>,
    /// Where the keys paint, or the mouse would.
    cursor: Cell,
    shows_cursor: bool,
}

impl SokobanEditorView {
    fn brush(&self) -> Brush {
        BRUSHES[self.chosen]
    }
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
        Self {
            paper: Paper::default(),
            survey: Survey::of(&Drawing::default()),
            chosen: 0,
            gesture: None,
            frame: None,
            cursor: drawing.keeper().unwrap_or_default(),
            shows_cursor: false,
        }
    }

    fn starter() -> Drawing {
        Drawing::read(STARTER).expect("it is well formed")
    }

    fn update(&mut self, ui: &mut Ui, mut area: Rect, revisions: &mut Revisions<Drawing>) {
        Tray::cut(ui, &mut area, &slots()).show(ui, &mut self.chosen);
        if self.brush() != Brush::Hand {
            self.frame = None;
        }
        self.paper.lay_out(ui.screen, area);
        self.read_input(ui, revisions);
        if !self.is_busy() {
            self.paper.follow(ui, self.survey.plan.region);
        }
        ui.mark("paper", self.paper.area);
        ui.mark("cell", self.paper.lattice().rect(Cell::default()));
    }

    fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    fn review(&mut self, drawing: &Drawing) -> Result<Level, Fault> {
        self.survey = Survey::of(drawing);
        self.survey.level.as_ref().cloned().map_err(|flaw| flaw.fault.clone())
    }

    fn draw(&self, canvas: &mut Canvas, drawing: &Drawing) {
        self.draw_paper(canvas, drawing);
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
        let advice =
            if self.frame.is_some() { tr!("sokoban.editor.framed") } else { tr!("sokoban.editor.frame") };
        (self.brush() == Brush::Hand).then_some(advice)
    }

    fn tools() -> Vec<Tool<Self>> {
        let tool = |label, icon, run| Tool::<Self> { label, icon, run };
        vec![
            tool(tr!("sokoban.editor.turn"), "icon.restart", |_, drawing| drawing.turn()),
            tool(tr!("editor.mirror"), "icon.mirror", |_, drawing| drawing.mirror()),
            tool(tr!("sokoban.editor.zoom-in"), "icon.plus", |bench, _| bench.paper.zoom_middle(ZOOM_STEP)),
            tool(tr!("sokoban.editor.zoom-out"), "icon.minus", |bench, _| {
                bench.paper.zoom_middle(1.0 / ZOOM_STEP)
            }),
            tool(tr!("sokoban.whole-board"), "icon.eye", |bench, _| bench.paper.show_all()),
            tool(tr!("sokoban.editor.clear"), "icon.remove", |bench, drawing| {
                *drawing = Drawing::default();
                *bench = Self::new(drawing);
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
