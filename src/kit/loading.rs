//! Runs a task behind a progress bar, and then becomes the scene that is made of its result.

use super::{Context, Opened, Scene, Transition};
use crate::rules::task::Task;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::motion::Wake;
use crate::ui::text::Style;
use crate::ui::theme::*;
use crate::ui::widgets::Button;
use crate::words::tr;

pub struct Loading<T, F> {
    message: &'static str,
    task: Box<dyn Task<Output = T>>,
    then: F,
    /// The message shows for a frame before any work, in case a step is a long one.
    has_shown: bool,
}

impl<T: 'static, F: FnMut(&mut Context, T) -> Opened + 'static> Loading<T, F> {
    pub fn scene(message: &'static str, task: Box<dyn Task<Output = T>>, then: F) -> Box<dyn Scene> {
        Box::new(Self { message, task, then, has_shown: false })
    }
}

impl<T, F: FnMut(&mut Context, T) -> Opened> Scene for Loading<T, F> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let ui = &mut cx.ui;
        self.message.clone_into(&mut ui.status);
        let mut area = ui.screen.rect.middle(vec2(170.0, 3.0 * LINE + 4.0 * GAP + ui.screen.finger));
        let panel = area.inset(-3.0 * GAP);
        ui.canvas.slab(panel, PANEL);
        ui.canvas.roof(panel);
        ui.canvas.paragraph(self.message, area.cut_top(2.0 * LINE), Style::CENTER);
        let bar = area.cut_top(8.0);
        ui.canvas.rounded(bar, INK);
        let inside = bar.inset(2.0);
        let filled = match self.task.progress() {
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

        ui.motion.wake(Wake::Task);
        let output = if self.has_shown { ui.work(self.task.as_mut()) } else { None };
        self.has_shown |= ui.may_work();
        match output.map(|output| (self.then)(cx, output)) {
            None => Transition::Stay,
            Some(Ok(scene)) => Transition::Replace(scene),
            Some(Err(fault)) => {
                cx.ui.notify(fault);
                Transition::Pop
            }
        }
    }

    fn is_loading(&self) -> bool {
        true
    }
}
