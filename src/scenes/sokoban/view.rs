//! The board in play: what each gesture does to the level, and what is shown beside it.

use super::draw::figures::{Figures, Settling};
use super::draw::marks::{self, SelectedBox};
use super::draw::{self, Overview, Setting, Terrain};
use super::input::{Camera, Gestures, Intent, Turning};
use super::route::Route;
use super::shorten::{Shorten, Subject};
use super::{MARK_STUCK, actions, is_cave};
use crate::kit::campaign::Place;
use crate::kit::play::{
    Action, Hop, OpenShorten, Par, Play, PuzzleView, Run, Session, Setup, Snapshot, StarScale,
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
use crate::ui::layout::{Cut, Rect, Vec2, heading, point};
use crate::ui::motion::{Backdrop, DUST, RING, Timeline};
use crate::ui::sound::Sound;
use crate::words::tr;

pub const TURN_WIDE: Switch = Switch { name: "sokoban.turn-wide", default: true };
const SETTLE_SECONDS: f32 = 0.3;
/// Left alone this long, the keeper turns to the player.
const PATIENCE_SECONDS: f32 = 2.5;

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
            camera: Camera::new(map.size()),
            cave_goal: map.goals().next().filter(|_| is_cave(&setup.puzzle)),
            route: None,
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

    fn act_on(&mut self, ui: &mut Ui, session: &mut Session<Self>, intent: Intent) {
        let level = session.puzzle();
        let would_push = |dir: Dir| level.box_at(level.player().step(dir)).is_some();
        match intent {
            Intent::Step(dir) => {
                self.is_pushing = would_push(dir);
                self.selected = None;
                if !session.play(&[dir]) {
                    session.bump(ui, dir);
                }
            }
            // A finger that set out to walk stops at a box.
            Intent::Hold(dir) if would_push(dir) && !self.is_pushing => {}
            Intent::Hold(dir) | Intent::Repeat(dir) => _ = session.play(&[dir]),
            Intent::Tap(cell) => self.tap(ui, session, cell),
            Intent::Lift(cell) => self.selected = Some(SelectedBox::new(level, cell)),
            Intent::Drop(cell) => {
                if let Some(selected) = self.selected.take() {
                    send_box(session, &selected, cell);
                }
            }
        }
    }

    fn tap(&mut self, ui: &mut Ui, session: &mut Session<Self>, cell: Cell) {
        let level = session.puzzle();
        let has_box = level.box_at(cell).is_some();
        match self.selected.take() {
            Some(selected) if selected.cell == cell || !has_box => send_box(session, &selected, cell),
            _ if has_box && self.cave_goal.is_some() => match level.player().dir_to(cell) {
                Some(dir) => self.act_on(ui, session, Intent::Step(dir)),
                None => ui.notify(tr!("sokoban.cave.too-far")),
            },
            _ if has_box => {
                self.selected = Some(SelectedBox::new(level, cell));
                ui.play(Sound::Click);
            }
            _ if !level.map().size().contains(cell) => {}
            _ => match level.map().is_floor(cell).then(|| level.walk_to(cell)).flatten() {
                Some(steps) => _ = session.play(&steps),
                None => session.bump(ui, heading(point(cell) - point(level.player()))),
            },
        }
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

    fn update_camera(&mut self, cx: &mut Context, area: Rect, session: &Session<Self>) {
        let turning = if cx.save.is_on(TURN_WIDE) { Turning::WhereItHelps } else { Turning::Never };
        self.camera.lay_out(cx.ui.screen, area, turning);
        let orientation = self.camera.orientation;
        let Hop { from, to, progress } = session.hop();
        let keeper = |level: &Level| point(orientation.cell_on_screen(level.player()));
        self.camera.follow(&mut cx.ui, keeper(from).lerp(keeper(to), progress) + 0.5);
        self.overview.take_if(|overview| overview.orientation != orientation);
        if let Some(rect) = self.camera.overview() {
            self.overview.get_or_insert_with(|| Overview::new(Terrain::of(to, self.setting), orientation));
            cx.ui.mark("overview", rect);
        }
    }

    fn figures(&self) -> Figures<'_> {
        let is_idle = self.ambient_seconds - self.moved_at > PATIENCE_SECONDS;
        Figures {
            stuck: self.stuck_marks(),
            settling: self.settling,
            idle_seconds: is_idle.then_some(self.ambient_seconds),
            ..Figures::new(self.camera.projection(), self.setting)
        }
    }

    fn stuck_marks(&self) -> &[Option<Cell>] {
        self.stuck.as_deref().unwrap_or_default()
    }

    fn advice(&self, level: &Level) -> Option<&'static str> {
        Some(match &self.selected {
            Some(selected) if selected.reach.is_empty() => tr!("sokoban.cannot-send"),
            Some(_) => tr!("sokoban.send-where"),
            None if self.route.as_ref().is_some_and(|route| route.is_from_start) => tr!("sokoban.route.left"),
            None if self.stuck_marks().iter().any(Option::is_some) => tr!("sokoban.stuck"),
            None if self.cave_goal.is_none() || level.score().cost > 0 => return None,
            None if self.device == Device::Keys => tr!("sokoban.cave.coach.keys"),
            None => tr!("sokoban.cave.coach.pointer"),
        })
    }
}

/// Pushes the box to `to` as one turn, if it can get there.
fn send_box(session: &mut Session<SokobanView>, selected: &SelectedBox, to: Cell) {
    if selected.reach.contains(&to) {
        session.play(&session.puzzle().trip(selected.cell, to).unwrap_or_default());
    }
}

impl PuzzleView for SokobanView {
    type Puzzle = Level;

    const STARS: StarScale = StarScale { two: 150, three: 110 };
    const STEPS_RECORD: bool = true;
    const SHORTEN: Option<OpenShorten<Self>> = Some(Self::shorten);

    fn update(&mut self, cx: &mut Context, mut area: Rect, session: &mut Session<Self>) -> Transition {
        if let Some(goal) = self.cave_goal {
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

    fn draw(&self, canvas: &mut Canvas, view: &Snapshot<Level>) {
        let projection = self.camera.projection();
        // A board that is all in sight may cast its shadow beyond its area.
        let clip = if self.camera.shows_all() { canvas.clip() } else { self.camera.area };
        canvas.clipped(clip, |canvas| {
            Terrain::of(view.to, self.setting).draw(canvas, projection);
            if let Some(route) = &self.route {
                marks::draw_route(canvas, projection, &route.cells);
            }
            self.figures().draw(canvas, view);
            if let Some(selected) = &self.selected {
                selected.draw(canvas, projection, self.hover, self.setting.box_sprite());
            }
            if let Some((overview, area)) = self.overview.as_ref().zip(self.camera.overview()) {
                overview.draw(canvas, area, view.to, self.camera.in_sight());
            }
            if let Some(goal) = self.cave_goal {
                marks::draw_cave_beacons(canvas, projection, view.to, goal);
            }
            if let Some(&push) = view.hint {
                marks::draw_hint(canvas, projection, push, self.setting.box_sprite());
            }
        });
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.setting.backdrop())
    }

    fn effect(&mut self, ui: &mut Ui, event: Event, after: &Level) {
        let projection = self.camera.projection();
        let vacated = projection.rect(after.player());
        if event == Event::Walked || !self.camera.area.contains(vacated.center()) {
            return;
        }
        ui.motion.emit(DUST, vacated);
        if event == Event::PushedOntoGoal {
            let cell = after.player().step(after.facing());
            self.settling = Settling { cell, timeline: Timeline::new(SETTLE_SECONDS) };
            ui.motion.play(&mut self.settling.timeline);
            ui.motion.emit(RING, projection.rect(cell));
        }
    }

    fn sound(event: Event) -> Sound {
        match event {
            Event::Walked => Sound::Step,
            Event::Pushed => Sound::Push,
            Event::PushedOntoGoal => Sound::Goal,
        }
    }

    fn counters(&self, level: &Level) -> Vec<Counter> {
        let score = level.score();
        let pushes = tr!("sokoban.pushes");
        let mut counters = vec![Counter::new(tr!("moves"), score.steps)];
        if let Some((budget, left)) = level.budget().zip(level.pushes_left()) {
            counters.push(Counter::new(pushes, format!("{}/{budget}", score.cost)));
            counters.push(Counter::new(tr!("sokoban.left"), left));
        } else {
            counters.push(Counter::new(pushes, score.cost));
            let label = |par: Par| if par.is_proven { tr!("sokoban.par") } else { tr!("sokoban.known") };
            counters.extend(self.par.map(|par| Counter::new(label(par), par.cost)));
        }
        counters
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

    fn extras(&self) -> Vec<Action<Self>> {
        actions::extras(self)
    }

    fn next(&self) -> Option<Action<Self>> {
        actions::next(&self.origin)
    }
}
