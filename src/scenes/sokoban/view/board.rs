//! The board as it is shown: the camera, the layers in their order, and the effects of a push.

use crate::kit::Context;
use crate::kit::play::{Blend, Snapshot};
use crate::rules::grid::Cell;
use crate::rules::sokoban::{Event, Level};
use crate::save::Switch;
use crate::scenes::sokoban::draw::figures::{Figures, Settling};
use crate::scenes::sokoban::draw::marks::SelectedBox;
use crate::scenes::sokoban::draw::{self, Overview, Setting, Terrain, marks};
use crate::scenes::sokoban::input::{Camera, Turning};
use crate::scenes::sokoban::route::Route;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, point};
use crate::ui::motion::{DUST, RING, Timeline};
use crate::ui::sound::Sound;
use crate::ui::theme::{INK, TAN};

pub const TURN_WIDE: Switch = Switch { name: "sokoban.turn-wide", default: true };
pub const PLAIN_SKIN: Switch = Switch { name: "sokoban.plain", default: false };
const SETTLE_SECONDS: f32 = 0.3;
/// Left alone this long, the keeper turns to the player.
const PATIENCE_SECONDS: f32 = 2.5;

/// What is pointed out on the board.
pub struct Marks<'a> {
    pub route: Option<&'a Route>,
    pub selected: Option<&'a SelectedBox>,
    pub stuck: &'a [Option<Cell>],
    pub cave_goal: Option<Cell>,
    pub has_rulers: bool,
}

pub struct BoardView {
    pub camera: Camera,
    pub setting: Setting,
    /// The level's own, for which the plain one may stand in.
    usual_setting: Setting,
    /// It is made when it is first needed.
    overview: Option<Overview>,
    settling: Settling,
    ambient_seconds: f32,
    /// The ambient time of the last move.
    moved_at: f32,
    hover: Option<Vec2>,
}

impl BoardView {
    pub fn new(start: &Level, setting: Setting) -> Self {
        Self {
            camera: Camera::new(start.map().size(), Terrain::of(start, setting).floor_bounds()),
            setting,
            usual_setting: setting,
            overview: None,
            settling: Settling::default(),
            ambient_seconds: 0.0,
            moved_at: 0.0,
            hover: None,
        }
    }

    pub fn notice_move(&mut self) {
        self.camera.is_following = true;
        self.moved_at = self.ambient_seconds;
    }

    pub fn bounds(&self, level: &Level) -> Rect {
        draw::bounds(
            self.camera.orientation.size_on_screen(level.map().size()),
            self.camera.projection().lattice,
        )
    }

    pub fn update(&mut self, cx: &mut Context, area: Rect, Blend { from, to, progress }: Blend<Level>) {
        cx.ui.motion.play(&mut self.settling.timeline);
        self.ambient_seconds = cx.ui.motion.ambient_seconds();
        self.hover = cx.ui.hover;
        let is_plain = cx.save.is_on(PLAIN_SKIN) && self.usual_setting != Setting::CAVE;
        let setting = if is_plain { Setting::PLAIN } else { self.usual_setting };
        self.overview.take_if(|_| setting != self.setting);
        self.setting = setting;
        let turning = if cx.save.is_on(TURN_WIDE) { Turning::WhereItHelps } else { Turning::Never };
        self.camera.lay_out(cx.ui.screen, area, turning);
        let orientation = self.camera.orientation;
        let keeper = |level: &Level| point(orientation.cell_on_screen(level.player()));
        self.camera.follow(&mut cx.ui, keeper(from).lerp(keeper(to), progress) + 0.5);
        self.overview.take_if(|overview| overview.orientation != orientation);
        if let Some(rect) = self.camera.overview() {
            self.overview.get_or_insert_with(|| Overview::new(Terrain::of(to, self.setting), orientation));
            cx.ui.mark("overview", rect);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, snapshot: &Snapshot<Level>, shown: Marks) {
        let projection = self.camera.projection();
        // A board that is all in sight may cast its shadow beyond its area.
        let clip = if self.camera.shows_all() { canvas.clip() } else { self.camera.area };
        canvas.clipped(clip, |canvas| {
            Terrain::of(snapshot.to, self.setting).draw(canvas, projection);
            if let Some(route) = shown.route {
                marks::draw_route(canvas, projection, &route.cells);
            }
            self.figures(shown.stuck).draw(canvas, snapshot);
            if shown.has_rulers {
                marks::draw_rulers(canvas, projection, self.bounds(snapshot.to));
            }
            if let Some(selected) = shown.selected {
                selected.draw(canvas, projection, self.hover, self.setting.box_sprite());
            }
            if let Some((overview, area)) = self.overview.as_ref().zip(self.camera.overview()) {
                overview.draw(canvas, area, snapshot.to, self.camera.in_sight());
            }
            if let Some(goal) = shown.cave_goal {
                let plan = self.camera.overview();
                marks::draw_cave_beacons(
                    canvas,
                    projection,
                    snapshot.to,
                    goal,
                    plan,
                    self.camera.is_zoomed_out(),
                );
            }
            if let Some(&push) = snapshot.hint {
                marks::draw_hint(canvas, projection, push, self.setting.box_sprite(), self.camera.overview());
            }
        });
        // Rock is as dark as the cavern round it, so a frame shows where the view ends.
        if shown.cave_goal.is_some() && !self.camera.shows_all() {
            canvas.outline(clip.inset(-2.0), 3.0, INK);
            canvas.outline(clip.inset(-1.0), 1.0, TAN);
        }
    }

    fn figures<'a>(&self, stuck: &'a [Option<Cell>]) -> Figures<'a> {
        let is_idle = self.ambient_seconds - self.moved_at > PATIENCE_SECONDS;
        Figures {
            stuck,
            settling: self.settling,
            idle_seconds: is_idle.then_some(self.ambient_seconds),
            ..Figures::new(self.camera.projection(), self.setting)
        }
    }

    pub fn show_event(&mut self, ui: &mut Ui, event: Event, after: &Level) {
        ui.play(match event {
            Event::Walked => Sound::Step,
            Event::Pushed => Sound::Push,
            Event::PushedOntoGoal => Sound::Goal,
        });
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
}
