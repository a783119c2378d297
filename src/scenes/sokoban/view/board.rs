//! The board as it is shown: the camera, the layers in their order, and the effects of a push.

use super::{SokobanView, TURN_WIDE};
use crate::kit::Context;
use crate::kit::play::{Hop, Session, Snapshot};
use crate::rules::sokoban::{Event, Level};
use crate::scenes::sokoban::draw::figures::{Figures, Settling};
use crate::scenes::sokoban::draw::{Overview, Terrain, marks};
use crate::scenes::sokoban::input::Turning;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, point};
use crate::ui::motion::{DUST, RING, Timeline};
use crate::ui::theme::{INK, TAN};

const SETTLE_SECONDS: f32 = 0.3;
/// Left alone this long, the keeper turns to the player.
const PATIENCE_SECONDS: f32 = 2.5;

impl SokobanView {
    pub(super) fn update_camera(&mut self, cx: &mut Context, area: Rect, session: &Session<Self>) {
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

    pub(super) fn draw_board(&self, canvas: &mut Canvas, snapshot: &Snapshot<Level>) {
        let projection = self.camera.projection();
        // A board that is all in sight may cast its shadow beyond its area.
        let clip = if self.camera.shows_all() { canvas.clip() } else { self.camera.area };
        canvas.clipped(clip, |canvas| {
            Terrain::of(snapshot.to, self.setting).draw(canvas, projection);
            if let Some(route) = &self.route {
                marks::draw_route(canvas, projection, &route.cells);
            }
            self.figures().draw(canvas, snapshot);
            if let Some(selected) = &self.selected {
                selected.draw(canvas, projection, self.hover, self.setting.box_sprite());
            }
            if let Some((overview, area)) = self.overview.as_ref().zip(self.camera.overview()) {
                overview.draw(canvas, area, snapshot.to, self.camera.in_sight());
            }
            if let Some(goal) = self.cave_goal {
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
        if self.cave_goal.is_some() && !self.camera.shows_all() {
            canvas.outline(clip.inset(-2.0), 3.0, INK);
            canvas.outline(clip.inset(-1.0), 1.0, TAN);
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

    pub(super) fn start_effects(&mut self, ui: &mut Ui, event: Event, after: &Level) {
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
