//! The board in play: what each gesture does to the level, and what is shown beside it.

use super::draw::marks::{self, SelectedBox};
use super::draw::{self, Terrain, figures};
use super::input::{Camera, Gestures, Intent};
use super::route::Route;
use super::{MARK_STUCK, actions, is_cave};
use crate::kit::campaign::Place;
use crate::kit::play::{Action, Hop, Par, Play, PuzzleView, Session, Setup, Snapshot};
use crate::kit::shell::Counter;
use crate::kit::{Context, Scene, Transition};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::generate::Order;
use crate::rules::sokoban::solver::Hazards;
use crate::rules::sokoban::{Event, Level, notation, xsb};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::Device;
use crate::ui::layout::{Rect, Vec2, heading, point};
use crate::ui::sound::Sound;
use crate::words::tr;

/// Where a level comes from, which decides what comes after it.
pub enum Origin {
    Listed { place: Place, author: Option<String> },
    Generated(Order),
    Link,
}

pub struct SokobanView {
    pub origin: Origin,
    pub par: Option<Par>,
    /// What its bests are filed under.
    pub record: String,
    pub camera: Camera,
    /// The goal, if this is a cave.
    pub cave_goal: Option<Cell>,
    /// While it is on show.
    pub route: Option<Route>,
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
        let map = setup.puzzle.map();
        let view = Self {
            origin,
            par: setup.par,
            record: setup.record.clone(),
            camera: Camera::new(draw::extent(map.size())),
            cave_goal: map.goals().next().filter(|_| is_cave(&setup.puzzle)),
            route: None,
            gestures: Gestures::default(),
            selected: None,
            hazards: Hazards::new(map),
            stuck: None,
            analysed_boxes: Vec::new(),
            revision: 0,
            is_pushing: false,
            hover: None,
            device: cx.ui.device,
        };
        Play::open(cx, view, setup)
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

    fn update(&mut self, cx: &mut Context, area: Rect, session: &mut Session<Self>) -> Transition {
        let ui = &mut cx.ui;
        let Hop { from, to, progress } = session.hop();
        self.camera.update(ui, area, point(from.player()).lerp(point(to.player()), progress) + 0.5);
        self.hover = ui.hover;
        self.device = ui.device;

        let can_drag = |cell| self.cave_goal.is_none() && session.puzzle().box_at(cell).is_some();
        for intent in self.gestures.update(ui, &mut self.camera, can_drag) {
            if session.is_open() && !session.puzzle().is_lost() {
                self.act_on(ui, session, intent);
            }
        }
        self.refresh(session, &cx.save);
        ui.mark("board", draw::bounds(session.puzzle().map().size(), self.camera.lattice()));

        match &self.origin {
            Origin::Listed { place, .. } => place.handle_page_keys(cx),
            Origin::Generated(_) | Origin::Link => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &Snapshot<Level>) {
        let lattice = self.camera.lattice();
        canvas.clipped(self.camera.area, |canvas| {
            Terrain::of(view.to).draw(canvas, lattice);
            if let Some(route) = &self.route {
                marks::draw_route(canvas, lattice, &route.cells);
            }
            figures::draw_moving(canvas, view, lattice, self.stuck_marks());
            if let Some(selected) = &self.selected {
                selected.draw(canvas, lattice, self.hover);
            }
            if let Some(goal) = self.cave_goal {
                marks::draw_cave_beacons(canvas, lattice, view.to, goal);
            }
            if let Some(&push) = view.hint {
                marks::draw_hint(canvas, lattice, push);
            }
        });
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
        xsb::write(level)
    }

    fn is_moves(text: &str) -> bool {
        notation::is_moves(text)
    }

    fn read_moves(from: &Level, text: &str) -> Result<Vec<Dir>, Fault> {
        notation::replay(from, text).map(|replay| replay.steps)
    }

    fn message(&self, level: &Level) -> Option<String> {
        let advice = self.advice(level);
        let Some(goal) = self.cave_goal else { return advice.map(String::from) };
        let places = tr!("sokoban.cave.places", you = level.player(), load = level.boxes()[0], goal = goal);
        Some(advice.map_or(places.clone(), |advice| format!("{places}\n{advice}")))
    }

    fn defeat(&self, level: &Level) -> Option<String> {
        level.is_lost().then(|| tr!("sokoban.out-of-pushes").into())
    }

    fn extras(&self) -> Vec<Action<Self>> {
        actions::extras(self)
    }

    fn next(&self) -> Option<Action<Self>> {
        actions::next(&self.origin)
    }
}
