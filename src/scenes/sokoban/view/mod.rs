//! Sokoban on the shared play screen.

mod board;
mod moves;
mod stuck;

use super::draw::{Orientation, Setting, marks};
use super::editor::SokobanEditorView;
use super::input::Gestures;
use super::route::Route;
use super::shorten::{Shorten, Subject};
use super::{facts, is_cave};
use crate::kit::editor::Editor;
use crate::kit::play::{
    Help, HintMethod, Notes, Par, PuzzleView, Session, Snapshot, StarScale, Tool, ToolInput, Tuning,
};
use crate::kit::shell::{BoardRoom, Counter, show_ghost_hand};
use crate::kit::{Context, Transition, playthrough};
use crate::rules::grid::Cell;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::generate::Order;
use crate::rules::sokoban::{Event, GAME, Level, Push};
use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::Device;
use crate::ui::layout::Cut;
use crate::ui::motion::Backdrop;
use crate::words::tr;
pub use board::TURN_WIDE;
use board::{BoardView, Marks, PLAIN_SKIN};
use moves::Mover;
use stuck::StuckBoxes;

const COORDINATES: Switch = Switch { name: "sokoban.coordinates", default: false };
const BOXES_HOME: Switch = Switch { name: "sokoban.boxes-home", default: false };

/// What Level info says of a level, beside its title and its figures.
#[derive(Default)]
pub struct Credits {
    pub collection: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
}

pub struct SokobanView {
    pub credits: Credits,
    /// How it was generated, if it was.
    pub order: Option<Order>,
    board: BoardView,
    gestures: Gestures,
    mover: Mover,
    stuck: StuckBoxes,
    /// The goal, if this is a cave.
    cave_goal: Option<Cell>,
    /// A cave's shortest path, while it is on show.
    route: Option<Route>,
    shows_coordinates: bool,
    counts_boxes_home: bool,
    /// The session's revision at the last pass.
    revision: u64,
    device: Device,
}

impl SokobanView {
    pub fn new(start: &Level, setting: Setting) -> Self {
        Self {
            credits: Credits::default(),
            order: None,
            board: BoardView::new(start, setting),
            gestures: Gestures::default(),
            mover: Mover::default(),
            stuck: StuckBoxes::new(start),
            cave_goal: start.map().goals().next().filter(|_| is_cave(start)),
            route: None,
            shows_coordinates: false,
            counts_boxes_home: false,
            revision: 0,
            device: Device::default(),
        }
    }

    /// Brings the selection and the route up to date with the position.
    fn follow(&mut self, session: &Session<Level>) {
        if std::mem::replace(&mut self.revision, session.revision()) == session.revision() {
            return;
        }
        self.mover.selected = None;
        self.board.notice_move();
        let level = session.puzzle();
        // The help ends with the win, so the next game must not begin with it on show.
        self.route.take_if(|_| level.is_solved());
        if let Some(route) = self.route.as_mut().filter(|route| route.box_at != level.boxes()[0]) {
            *route = Route::of(level, session.start());
        }
    }

    fn advice(&self, level: &Level) -> Option<&'static str> {
        Some(match &self.mover.selected {
            Some(selected) if selected.reach.is_empty() => tr!("sokoban.cannot-send"),
            Some(_) => tr!("sokoban.send-where"),
            None if self.route.as_ref().is_some_and(|route| route.is_from_start) => tr!("sokoban.route.left"),
            None if self.stuck.marks().iter().any(Option::is_some) => tr!("sokoban.stuck"),
            None if self.cave_goal.is_none() => return None,
            // The coaching for rooms would mislead in a cave.
            None if level.score().cost > 0 => "",
            None if self.device == Device::Keys => tr!("sokoban.cave.coach.keys"),
            None => tr!("sokoban.cave.coach.pointer"),
        })
    }

    /// Only a level that one straight push wins is plain enough to be shown.
    fn show_first_gesture(&self, cx: &mut Context, level: &Level) {
        let (&[load], Some(goal)) = (level.boxes(), level.map().goals().next()) else { return };
        if level.straight_destinations(load).contains(&goal) {
            let center = |cell| self.board.camera.projection().rect(cell).center();
            // A finger swipes to walk, and a mouse drags the box.
            let from = if self.device == Device::Mouse { load } else { level.player() };
            show_ghost_hand(cx, GAME, center(from), center(goal));
        }
    }

    fn toggle_route(&mut self, _: &mut Context, input: ToolInput<Level>) -> Transition {
        if self.route.take().is_some() {
            return Transition::Stay;
        }
        let session = input.session;
        session.count_as_help();
        self.revision = session.revision();
        let route = self.route.insert(Route::of(session.puzzle(), session.start()));
        Transition::push(route.page(session.puzzle(), session.start()))
    }

    fn toggle_zoom(&mut self, _: &mut Context, _: ToolInput<Level>) -> Transition {
        self.board.camera.toggle_zoom();
        Transition::Stay
    }

    fn show_facts(&mut self, cx: &mut Context, input: ToolInput<Level>) -> Transition {
        Transition::push(facts::page(cx, self, &input))
    }

    fn edit(&mut self, cx: &mut Context, input: ToolInput<Level>) -> Transition {
        if input.session.start().budget().is_some() {
            cx.ui.notify(tr!("sokoban.editor.no-budget"));
        }
        Editor::<SokobanEditorView>::of_session(&cx.save, input.session)
    }

    fn shorten(&mut self, cx: &mut Context, input: ToolInput<Level>) -> Transition {
        let subject = Subject {
            start: input.session.start().clone(),
            title: playthrough::title(cx, input.playthrough),
            setting: self.board.setting,
            par: input.par,
        };
        let opened = Shorten::open(&cx.save, subject, &input.solution.unwrap_or_default());
        cx.push(opened)
    }
}

fn flip(cx: &mut Context, switch: Switch) -> Transition {
    cx.save.flip(switch);
    Transition::Stay
}

fn counters(level: &Level, par: Option<Par>) -> Vec<Counter> {
    let score = level.score();
    let pushes = tr!("sokoban.pushes");
    let mut counters = vec![Counter::new(tr!("moves"), score.steps)];
    if let Some((budget, left)) = level.budget().zip(level.pushes_left()) {
        counters.push(Counter::new(pushes, format!("{}/{budget}", score.cost)));
        counters.push(Counter::new(tr!("sokoban.left"), left));
    } else {
        counters.push(Counter::new(pushes, score.cost));
        let label = |par: Par| if par.is_proven { tr!("sokoban.par") } else { tr!("sokoban.known") };
        counters.extend(par.map(|par| Counter::new(label(par), par.cost)));
    }
    counters
}

fn boxes_home(level: &Level) -> Counter {
    let home = level.map().goals().filter(|&goal| level.box_at(goal).is_some()).count();
    Counter::against(tr!("sokoban.home"), home as u32, Some(level.boxes().len() as u32))
}

impl PuzzleView for SokobanView {
    type Puzzle = Level;

    const TUNING: Tuning =
        Tuning { has_steps_record: true, ..Tuning::usual(StarScale { two: 150, three: 110 }) };

    fn update(&mut self, cx: &mut Context, room: BoardRoom, session: &mut Session<Level>, _: Option<&Push>) {
        let mut area = room.board;
        self.shows_coordinates = cx.save.is_on(COORDINATES);
        self.counts_boxes_home = cx.save.is_on(BOXES_HOME) && session.start().budget().is_none();
        if let Some(goal) = self.cave_goal.filter(|_| self.shows_coordinates) {
            let tags = area.cut_bottom(marks::TAG_HEIGHT);
            marks::draw_cave_tags(&mut cx.ui.canvas, tags, session.puzzle(), goal);
        }
        self.board.update(cx, area, session.blend());
        self.device = cx.ui.device;

        let can_drag = |cell| self.cave_goal.is_none() && session.puzzle().box_at(cell).is_some();
        for intent in self.gestures.update(&mut cx.ui, &mut self.board.camera, can_drag) {
            if session.is_open() && !session.puzzle().is_lost() {
                self.mover.act_on(&mut cx.ui, session, intent);
            }
        }
        // A path that was opened after a win or in a replay helps the game that follows.
        if self.route.is_some() && session.is_open() && session.help() != Help::Much {
            session.count_as_help();
        }
        self.follow(session);
        self.stuck.update(session.puzzle(), &cx.save);
        let bounds = self.board.bounds(session.puzzle());
        cx.ui.place_board(bounds);
        if self.cave_goal.is_none() {
            cx.ui.draw_advice_up_to(bounds.bottom());
        }
        if session.is_untouched() && session.is_curated() {
            self.show_first_gesture(cx, session.puzzle());
        }
    }

    fn draw(&self, canvas: &mut Canvas, snapshot: &Snapshot<Level>) {
        let marks = Marks {
            route: self.route.as_ref(),
            selected: self.mover.selected.as_ref(),
            stuck: self.stuck.marks(),
            cave_goal: self.cave_goal,
            has_rulers: self.shows_coordinates && self.cave_goal.is_none(),
        };
        self.board.draw(canvas, snapshot, marks);
    }

    fn show_event(&mut self, ui: &mut Ui, event: Event, after: &Level) {
        self.board.show_event(ui, event, after);
    }

    fn backdrop(&self) -> Backdrop {
        self.board.setting.backdrop()
    }

    fn notes(&self, level: &Level, par: Option<Par>) -> Notes {
        let places =
            |goal| tr!("sokoban.cave.places", you = level.player(), load = level.boxes()[0], goal = goal);
        let pushes = Counter::against(tr!("sokoban.pushes"), level.score().cost, par.map(|par| par.cost));
        let (counters, headline) = match self.counts_boxes_home {
            true => (vec![Counter::new(tr!("moves"), level.score().steps), pushes, boxes_home(level)], None),
            false => (counters(level, par), Some(pushes)),
        };
        Notes {
            counters,
            headline,
            message: self.advice(level).map(String::from),
            readout: self.cave_goal.map(places),
            defeat: level.is_lost().then(|| tr!("sokoban.out-of-pushes")),
            ..Notes::default()
        }
    }

    fn hint_method(&self) -> Option<HintMethod<Level>> {
        None
    }

    fn tools(&self, has_solution: bool) -> Vec<Tool<Self>> {
        let mut tools = Vec::new();
        let mut add = |key, icon, run| tools.push(Tool::<Self> { label: tr!(key), icon, run });
        if self.cave_goal.is_some() {
            let key = if self.route.is_some() { "sokoban.route.hide" } else { "sokoban.route.show" };
            add(key, "icon.hint", Self::toggle_route);
        } else {
            let key = if self.counts_boxes_home { "sokoban.home.hide" } else { "sokoban.home.show" };
            add(key, "icon.seal", |_, cx, _| flip(cx, BOXES_HOME));
            let key = if self.board.setting == Setting::PLAIN {
                "sokoban.plain.hide"
            } else {
                "sokoban.plain.show"
            };
            add(key, "icon.eye", |_, cx, _| flip(cx, PLAIN_SKIN));
        }
        let key =
            if self.shows_coordinates { "sokoban.coordinates.hide" } else { "sokoban.coordinates.show" };
        add(key, "icon.grid", |_, cx, _| flip(cx, COORDINATES));
        let camera = &self.board.camera;
        if !camera.shows_all() {
            add("sokoban.whole-board", "icon.eye", Self::toggle_zoom);
        } else if camera.is_cramped() {
            add("sokoban.close-up", "icon.eye", Self::toggle_zoom);
        }
        if camera.would_turn() {
            let key =
                if camera.orientation == Orientation::Upright { "sokoban.turn" } else { "sokoban.turn-back" };
            add(key, "icon.restart", |_, cx, _| flip(cx, TURN_WIDE));
        }
        add("sokoban.facts", "icon.book", Self::show_facts);
        add("editor.edit-this", "icon.edit", Self::edit);
        if has_solution {
            add("shorten", "icon.robot", Self::shorten);
        }
        tools
    }
}
