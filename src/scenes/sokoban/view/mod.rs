//! Sokoban on the shared play screen.

mod board;
mod hud;
mod moves;

use super::draw::figures::Settling;
use super::draw::marks::{self, SelectedBox};
use super::draw::{self, Overview, Setting, Terrain};
use super::input::{Camera, Gestures};
use super::route::Route;
use super::shorten::{Shorten, Subject};
use super::{MARK_STUCK, actions, is_cave};
use crate::kit::campaign::Place;
use crate::kit::play::{
    OpenShorten, Par, Play, PuzzleView, Run, Session, Setup, Snapshot, StarScale, ViewAction,
};
use crate::kit::shell::Counter;
use crate::kit::{Context, Opened, Scene, Transition};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::generate::Order;
use crate::rules::sokoban::solver::Hazards;
use crate::rules::sokoban::{Event, Level, Push, notation, pack, par_search};
use crate::rules::task::Solver;
use crate::save::{Save, Switch};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::Device;
use crate::ui::layout::{Cut, Rect, Vec2};
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;
use crate::words::tr;

pub const TURN_WIDE: Switch = Switch { name: "sokoban.turn-wide", default: true };
pub const COORDINATES: Switch = Switch { name: "sokoban.coordinates", default: false };

/// Where a level comes from, which decides what comes after it.
pub enum Origin {
    Listed { place: Place, author: Option<String>, setting: Setting },
    Generated(Order),
    Link,
}

pub struct SokobanView {
    pub origin: Origin,
    pub link: PuzzleId,
    pub par: Option<Par>,
    /// What its bests are filed under.
    pub record: String,
    pub camera: Camera,
    /// The goal, if this is a cave.
    pub cave_goal: Option<Cell>,
    /// While it is on show.
    pub route: Option<Route>,
    pub shows_coordinates: bool,
    setting: Setting,
    /// Made when it is first needed.
    overview: Option<Overview>,
    settling: Settling,
    ambient_seconds: f32,
    /// The ambient time of the last move.
    moved_at: f32,
    gestures: Gestures,
    selected: Option<SelectedBox>,
    hazards: Hazards,
    /// For each box, its cell if it is stuck there. `None` while the player has the marks switched off.
    stuck: Option<Vec<Option<Cell>>>,
    /// The boxes that `stuck` and `route` were worked out for.
    analysed_boxes: Vec<Cell>,
    revision: u64,
    /// The last swipe pushed a box, so holding it may push on.
    is_pushing: bool,
    hover: Option<Vec2>,
    device: Device,
}

impl SokobanView {
    pub fn open(cx: &Context, origin: Origin, setup: Setup<Level>) -> Box<dyn Scene> {
        let setting = match &origin {
            Origin::Listed { setting, .. } => *setting,
            Origin::Generated(_) | Origin::Link => Setting::of_level(&setup.puzzle),
        };
        Play::open(cx, Self::new(cx, origin, setting, &setup), setup)
    }

    pub fn watch(cx: &Context, setting: Setting, setup: Setup<Level>, run: Run<Level>) -> Box<dyn Scene> {
        Play::watch(cx, Self::new(cx, Origin::Link, setting, &setup), setup, run)
    }

    fn new(cx: &Context, origin: Origin, setting: Setting, setup: &Setup<Level>) -> Self {
        let map = setup.puzzle.map();
        Self {
            origin,
            link: setup.link.clone(),
            par: setup.par,
            record: setup.record.clone(),
            camera: Camera::new(map.size(), Terrain::of(&setup.puzzle, setting).floor_bounds()),
            cave_goal: map.goals().next().filter(|_| is_cave(&setup.puzzle)),
            route: None,
            shows_coordinates: false,
            setting,
            overview: None,
            settling: Settling::default(),
            ambient_seconds: 0.0,
            moved_at: 0.0,
            gestures: Gestures::default(),
            selected: None,
            hazards: Hazards::new(map),
            stuck: None,
            analysed_boxes: Vec::new(),
            revision: 0,
            is_pushing: false,
            hover: None,
            device: cx.ui.device,
        }
    }

    fn shorten(&self, save: &Save, setup: &Setup<Level>, steps: &[Dir]) -> Opened {
        let subject = Subject {
            start: setup.puzzle.clone(),
            title: setup.title.clone(),
            setting: self.setting,
            par: self.par,
        };
        Shorten::open(save, subject, steps)
    }

    /// Brings the selection, the route and the stuck marks up to date with the position.
    fn refresh(&mut self, session: &Session<Self>, save: &Save) {
        if self.revision != session.revision() {
            self.revision = session.revision();
            self.selected = None;
            self.camera.is_following = true;
            self.moved_at = self.ambient_seconds;
        }
        let level = session.puzzle();
        if self.analysed_boxes != level.boxes() {
            self.analysed_boxes = level.boxes().into();
            self.stuck = None;
            // The help ends with the win, so the next game must not begin with it on show.
            let shows_route = self.route.is_some() && !level.is_solved();
            self.route = shows_route.then(|| Route::of(level, session.start()));
        }
        if !save.is_on(MARK_STUCK) {
            self.stuck = None;
        } else if self.stuck.is_none() {
            let boxes = self.hazards.stuck_boxes(level).into_iter().zip(level.boxes());
            self.stuck = Some(boxes.map(|(is_stuck, &cell)| is_stuck.then_some(cell)).collect());
        }
    }

    fn stuck_marks(&self) -> &[Option<Cell>] {
        self.stuck.as_deref().unwrap_or_default()
    }
}

impl PuzzleView for SokobanView {
    type Puzzle = Level;

    const STARS: StarScale = StarScale { two: 150, three: 110 };
    const STEPS_RECORD: bool = true;
    const SHORTEN: Option<OpenShorten<Self>> = Some(Self::shorten);

    fn update(&mut self, cx: &mut Context, mut area: Rect, session: &mut Session<Self>) -> Transition {
        self.shows_coordinates = cx.save.is_on(COORDINATES);
        if let Some(goal) = self.cave_goal.filter(|_| self.shows_coordinates) {
            marks::draw_cave_tags(
                &mut cx.ui.canvas,
                area.cut_bottom(marks::TAG_HEIGHT),
                session.puzzle(),
                goal,
            );
        }
        self.update_camera(cx, area, session);
        let ui = &mut cx.ui;
        ui.motion.play(&mut self.settling.timeline);
        self.ambient_seconds = ui.motion.ambient_seconds();
        self.hover = ui.hover;
        self.device = ui.device;

        let can_drag = |cell| self.cave_goal.is_none() && session.puzzle().box_at(cell).is_some();
        for intent in self.gestures.update(ui, &mut self.camera, can_drag) {
            if session.is_open() && !session.puzzle().is_lost() {
                self.act_on(ui, session, intent);
            }
        }
        // A path that was opened after a win or in a replay helps the game that follows.
        if self.route.is_some() && session.is_open() && !session.was_helped() {
            session.count_as_help();
        }
        self.refresh(session, &cx.save);
        let size = self.camera.orientation.size_on_screen(session.puzzle().map().size());
        ui.mark("board", draw::bounds(size, self.camera.projection().lattice));

        match &self.origin {
            Origin::Listed { place, .. } => place.handle_page_keys(cx),
            Origin::Generated(_) | Origin::Link => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, snapshot: &Snapshot<Level>) {
        self.draw_board(canvas, snapshot);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.setting.backdrop())
    }

    fn effect(&mut self, ui: &mut Ui, event: Event, after: &Level) {
        self.start_effects(ui, event, after);
    }

    fn sound(event: Event) -> Sound {
        match event {
            Event::Walked => Sound::Step,
            Event::Pushed => Sound::Push,
            Event::PushedOntoGoal => Sound::Goal,
        }
    }

    fn counters(&self, level: &Level) -> Vec<Counter> {
        hud::counters(level, self.par)
    }

    fn notation(level: &Level) -> String {
        let budget = level.pushes_left().map(|pushes| ("Budget", pushes.to_string()));
        pack::write_level(level, budget.as_slice(), None)
    }

    fn write_moves(start: &Level, steps: &[Dir]) -> String {
        notation::write(start, steps)
    }

    fn is_moves(text: &str) -> bool {
        notation::is_moves(text)
    }

    fn read_moves(from: &Level, text: &str) -> Result<Vec<Dir>, Fault> {
        notation::replay(from, text).map(|replay| replay.steps)
    }

    fn message(&self, level: &Level) -> Option<String> {
        // The coaching for rooms would mislead in a cave.
        self.advice(level).or(self.cave_goal.map(|_| "")).map(String::from)
    }

    fn readout(&self, level: &Level) -> Option<String> {
        let goal = self.cave_goal?;
        Some(tr!("sokoban.cave.places", you = level.player(), load = level.boxes()[0], goal = goal))
    }

    fn defeat(&self, level: &Level) -> Option<String> {
        level.is_lost().then(|| tr!("sokoban.out-of-pushes").into())
    }

    fn par_search(start: &Level) -> Option<Solver<Push>> {
        Some(par_search(start))
    }

    fn take_up_par(&mut self, par: Par) {
        self.par = Some(par);
    }

    fn counts_first_tries(&self) -> bool {
        matches!(self.origin, Origin::Generated(order) if order.is_cave())
    }

    fn extras(&self) -> Vec<ViewAction<Self>> {
        actions::extras(self)
    }

    fn next(&self) -> Option<ViewAction<Self>> {
        actions::next(&self.origin)
    }
}
