//! Runs a task behind a progress bar, and then becomes the scene that is made of its result.

use super::{Context, Opened, Scene, Transition};
use crate::rules::task::{Status, Task};
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::motion::Wake;
use crate::ui::text::Style;
use crate::ui::theme::*;
use crate::ui::widgets::Button;
use crate::words::tr;

pub struct Loading {
    message: &'static str,
    errand: Box<dyn Errand>,
    /// The message shows for a frame before any work, in case a step is a long one.
    has_shown: bool,
}

trait Errand {
    /// Does this frame's share, and says where to go once all is done.
    fn work(&mut self, cx: &mut Context) -> Transition;

    fn progress(&self) -> Option<f32>;

    fn is_fetching(&self) -> bool;
}

impl Loading {
    pub fn scene<T: 'static>(
        message: &'static str,
        task: Box<dyn Task<Output = T>>,
        then: impl FnMut(&mut Context, T) -> Opened + 'static,
    ) -> Box<dyn Scene> {
        let errand = Box::new(TaskErrand { task, output: None, then: Box::new(then) });
        Box::new(Self { message, errand, has_shown: false })
    }

    /// For work that needs the save. `work` is given each part's number in turn, until it says where to go.
    pub fn in_parts(
        message: &'static str,
        parts: usize,
        work: Box<Work<usize, Transition>>,
    ) -> Box<dyn Scene> {
        Box::new(Self { message, errand: Box::new(PartsErrand { parts, done: 0, work }), has_shown: false })
    }
}

pub type Work<Input, Output> = dyn FnMut(&mut Context, Input) -> Output;

struct TaskErrand<T> {
    task: Box<dyn Task<Output = T>>,
    /// It waits for the next frame, since opening and painting a scene is a frame's work too.
    output: Option<T>,
    then: Box<Work<T, Opened>>,
}

impl<T> Errand for TaskErrand<T> {
    fn work(&mut self, cx: &mut Context) -> Transition {
        if let Some(fault) = self.task.failure() {
            return cx.replace(Err(fault));
        }
        let Some(output) = self.output.take() else {
            self.output = cx.ui.work(self.task.as_mut());
            if self.output.is_some() {
                cx.ui.motion.wake(Wake::Redraw);
            }
            return Transition::Stay;
        };
        let opened = (self.then)(cx, output);
        cx.replace(opened)
    }

    fn progress(&self) -> Option<f32> {
        if self.output.is_some() { Some(1.0) } else { self.task.progress() }
    }

    fn is_fetching(&self) -> bool {
        self.task.status() == Status::Fetching
    }
}

struct PartsErrand {
    parts: usize,
    done: usize,
    work: Box<Work<usize, Transition>>,
}

impl Errand for PartsErrand {
    fn work(&mut self, cx: &mut Context) -> Transition {
        cx.ui.motion.wake(Wake::Task);
        loop {
            let transition = (self.work)(cx, self.done);
            self.done += 1;
            if !matches!(transition, Transition::Stay) || !cx.ui.has_time_left() {
                return transition;
            }
        }
    }

    fn progress(&self) -> Option<f32> {
        Some(self.done as f32 / self.parts as f32)
    }

    fn is_fetching(&self) -> bool {
        false
    }
}

impl Scene for Loading {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let ui = &mut cx.ui;
        let message = if self.errand.is_fetching() { tr!("job.fetching-rest") } else { self.message };
        message.clone_into(&mut ui.status);
        let mut area = ui.screen.rect.middle(vec2(170.0, 3.0 * LINE + 4.0 * GAP + ui.screen.finger));
        let panel = area.inset(-3.0 * GAP);
        ui.canvas.slab(panel, PANEL);
        ui.canvas.roof(panel);
        ui.canvas.paragraph(message, area.cut_top(2.0 * LINE), Style::CENTER);
        let bar = area.cut_top(8.0);
        ui.canvas.rounded(bar, INK);
        let inside = bar.inset(2.0);
        let filled = match self.errand.progress() {
            Some(done) => Rect { w: inside.w * done.clamp(0.0, 1.0), ..inside },
            // A task that cannot tell how far it is gets a block that goes to and fro.
            None => {
                let travel = (ui.time % 2.0 - 1.0).abs() as f32;
                Rect { x: inside.x + inside.w * 0.8 * travel, w: inside.w * 0.2, ..inside }
            }
        };
        ui.canvas.fill(filled, GOLD);
        if ui.button(area.cut_bottom(ui.screen.finger), Button::new(tr!("cancel"))) || ui.action(Action::Back)
        {
            return Transition::Pop;
        }

        let may_work = ui.may_work() && std::mem::replace(&mut self.has_shown, true);
        if may_work {
            return self.errand.work(cx);
        }
        ui.motion.wake(Wake::Task);
        Transition::Stay
    }

    fn is_loading(&self) -> bool {
        true
    }
}
