//! The board in play: what each gesture does to the level, and what is shown beside it.

use super::camera::Camera;
use super::collection::Place;
use super::gestures::{Gestures, Intent};
use super::marks::{self, Chosen};
use super::route::Route;
use super::{MARK_STUCK, actions, figures, scenery};
use crate::kit::hud::Counter;
use crate::kit::play::{Action, Par, Play, PuzzleView, Session, Setup, Snapshot};
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::generate::Order;
use crate::rules::sokoban::solver::Hazards;
use crate::rules::sokoban::{Event, Level, notation, xsb};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Device, KeyCode};
use crate::ui::layout::{Rect, Vec2, heading, point};
use crate::ui::sound::Sound;
use crate::words::tr;

/// Where a level comes from, which decides what comes after it.
pub enum Origin {
    Listed(Place),
    Made(Order),
    Link,
}

pub struct SokobanView {
    pub origin: Origin,
    pub par: Option<Par>,
    /// What its bests are filed under.
    pub record: String,
    pub camera: Camera,
    /// The goal, if this is a cave.
    pub cave: Option<Cell>,
    /// While it is on show.
    pub route: Option<Route>,
    gestures: Gestures,
    chosen: Option<Chosen>,
    hazards: Hazards,
    /// For each box that is marked as stuck, its cell.
    stuck: Vec<Option<Cell>>,
    /// The boxes and the setting that `stuck` and `route` were worked out for.
    studied: (Vec<Cell>, bool),
    revision: u64,
    /// The last swipe pushed a box, so holding it may push on.
    is_pushing: bool,
    hover: Option<Vec2>,
    device: Device,
}

impl SokobanView {
    pub fn open(cx: &Context, origin: Origin, setup: Setup<Level>) -> Box<dyn Scene> {
        let map = setup.puzzle.map();
        let board = Self {
            origin,
            par: setup.par,
            record: setup.record.clone(),
            camera: Camera::new(scenery::extent(map)),
            cave: map.goals().next().filter(|_| scenery::is_cave(&setup.puzzle)),
            route: None,
            gestures: Gestures::default(),
            chosen: None,
            hazards: Hazards::new(map),
            stuck: Vec::new(),
            studied: Default::default(),
            revision: 0,
            is_pushing: false,
            hover: None,
            device: cx.ui.device,
        };
        Play::open(cx, board, setup)
    }

    fn obey(&mut self, ui: &mut Ui, session: &mut Session<Self>, intent: Intent) {
        let level = session.puzzle();
        let would_push = |dir: Dir| level.box_at(level.player().step(dir)).is_some();
        match intent {
            Intent::Step(dir) => {
                (self.is_pushing, self.chosen) = (would_push(dir), None);
                if !session.play(&[dir]) {
                    session.bump(ui, dir);
                }
            }
            // A finger that set out to walk stops at a box.
            Intent::Hold(dir) if would_push(dir) && !self.is_pushing => {}
            Intent::Hold(dir) | Intent::Repeat(dir) => _ = session.play(&[dir]),
            Intent::Tap(cell) => self.tap(ui, session, cell),
            Intent::Lift(cell) => self.chosen = Some(Chosen::new(level, cell)),
            Intent::Drop(cell) => {
                self.chosen.take().into_iter().for_each(|chosen| send(session, &chosen, cell));
            }
        }
    }

    fn tap(&mut self, ui: &mut Ui, session: &mut Session<Self>, cell: Cell) {
        let level = session.puzzle();
        let has_box = level.box_at(cell).is_some();
        match self.chosen.take() {
            Some(chosen) if chosen.cell == cell || !has_box => send(session, &chosen, cell),
            _ if has_box && self.cave.is_some() => match level.player().dir_to(cell) {
                Some(dir) => self.obey(ui, session, Intent::Step(dir)),
                None => ui.notify(tr!("sokoban.cave.too-far")),
            },
            _ if has_box => {
                self.chosen = Some(Chosen::new(level, cell));
                ui.play(Sound::Click);
            }
            _ if !level.map().size().contains(cell) => {}
            _ => match level.map().is_floor(cell).then(|| level.walk_to(cell)).flatten() {
                Some(steps) => _ = session.play(&steps),
                None => session.bump(ui, heading(point(cell) - point(level.player()))),
            },
        }
    }

    /// Keeps what is worked out from the position up to date with it.
    fn study(&mut self, session: &Session<Self>, marks_stuck: bool) {
        if std::mem::replace(&mut self.revision, session.revision()) != session.revision() {
            (self.chosen, self.camera.is_following) = (None, true);
        }
        let level = session.puzzle();
        if (level.boxes(), marks_stuck) != (&self.studied.0, self.studied.1) {
            self.studied = (level.boxes().into(), marks_stuck);
            let stuck = if marks_stuck { self.hazards.stuck_boxes(level) } else { Vec::new() };
            self.stuck =
                stuck.iter().zip(level.boxes()).map(|(is_stuck, &cell)| is_stuck.then_some(cell)).collect();
            // The help ends with the win, so the next game must not begin with it on show.
            self.route =
                self.route.take().filter(|_| !level.is_solved()).map(|_| Route::of(level, session.start()));
        }
    }

    fn advice(&self, level: &Level) -> Option<&'static str> {
        Some(match &self.chosen {
            Some(chosen) if chosen.reach.is_empty() => tr!("sokoban.cannot-send"),
            Some(_) => tr!("sokoban.send-where"),
            None if self.route.as_ref().is_some_and(|route| route.is_from_start) => tr!("sokoban.route.left"),
            None if self.stuck.iter().any(Option::is_some) => tr!("sokoban.stuck"),
            None if self.cave.is_none() || level.score().cost > 0 => return None,
            None if self.device == Device::Keys => tr!("sokoban.cave.coach.keys"),
            None => tr!("sokoban.cave.coach.pointer"),
        })
    }
}

/// As one turn. A square that the box cannot reach just lets go of it.
fn send(session: &mut Session<SokobanView>, chosen: &Chosen, to: Cell) {
    if chosen.reach.contains(&to) {
        session.play(&session.puzzle().trip(chosen.cell, to).unwrap_or_default());
    }
}

impl PuzzleView for SokobanView {
    type Puzzle = Level;

    fn update(&mut self, cx: &mut Context, area: Rect, session: &mut Session<Self>) -> Transition {
        let ui = &mut cx.ui;
        let (from, to, progress) = session.shown();
        self.camera.update(ui, area, point(from.player()).lerp(point(to.player()), progress) + 0.5);
        (self.hover, self.device) = (ui.hover, ui.device);

        let can_drag = |cell| self.cave.is_none() && session.puzzle().box_at(cell).is_some();
        for intent in self.gestures.update(ui, &mut self.camera, can_drag) {
            if session.is_open() && !session.puzzle().is_lost() {
                self.obey(ui, session, intent);
            }
        }
        if let Some(moves) = ui.pasted(|text| notation::is_moves(text).then(|| text.to_string())) {
            actions::paste_moves(ui, session, &moves);
        }
        self.study(session, cx.save.is_on(MARK_STUCK));
        ui.mark("board", scenery::bounds(session.puzzle().map(), self.camera.lattice()));

        let Origin::Listed(place) = &self.origin else { return Transition::Stay };
        let turned = match (ui.key(KeyCode::PageUp), ui.key(KeyCode::PageDown)) {
            (true, _) => place.previous(),
            (_, true) => place.next(),
            _ => None,
        };
        turned.and_then(|place| place.open(cx).ok()).map_or(Transition::Stay, Transition::Replace)
    }

    fn draw(&self, canvas: &mut Canvas, view: &Snapshot<Level>) {
        let lattice = self.camera.lattice();
        canvas.clipped(self.camera.area, |canvas| {
            scenery::draw(canvas, view.to, lattice);
            self.route.iter().for_each(|route| marks::draw_route(canvas, lattice, &route.cells));
            figures::draw(canvas, view, lattice, &self.stuck);
            self.chosen.iter().for_each(|chosen| chosen.draw(canvas, lattice, self.hover));
            self.cave.iter().for_each(|&goal| marks::draw_cave_beacons(canvas, lattice, view.to, goal));
            view.hint.iter().for_each(|&&push| marks::draw_hint(canvas, lattice, push));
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
        let (score, pushes) = (level.score(), tr!("sokoban.pushes"));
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

    fn message(&self, level: &Level) -> Option<String> {
        let advice = self.advice(level);
        let Some(goal) = self.cave else { return advice.map(String::from) };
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
