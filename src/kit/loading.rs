//! Runs a task behind a progress bar, and then becomes the scene that is made of its result.

use super::{Context, Opened, Scene, Transition};
use crate::rules::task::Task;
use crate::ui::input::KeyCode;
use crate::ui::layout::{Cut, Rect, vec2};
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
        let mut area = ui.screen.rect.middle(vec2(180.0, 3.0 * LINE + 4.0 * GAP + ui.screen.finger));
        ui.canvas.paragraph(self.message, area.cut_top(2.0 * LINE), Style::CENTER);
        let bar = area.cut_top(8.0);
        ui.canvas.rounded(bar, INK);
        let inside = bar.inset(2.0);
        // A task that cannot tell gets a shuttle.
        let shuttle = (ui.time % 2.0 - 1.0).abs() as f32 * 0.8;
        let (from, length) = self.task.progress().map_or((shuttle, 0.2), |done| (0.0, done.clamp(0.0, 1.0)));
        ui.canvas.fill(Rect { x: inside.x + inside.w * from, w: inside.w * length, ..inside }, GOLD);
        if ui.button(area.cut_bottom(ui.screen.finger), Button::new(tr!("cancel"))) || ui.key(KeyCode::Escape)
        {
            return Transition::Pop;
        }

        ui.animate();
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
