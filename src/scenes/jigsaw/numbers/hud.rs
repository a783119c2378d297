//! What stands around the board: the best and the averages, the stopwatch, and a line of advice.

use super::commands::Command;
use super::par::par_in_words;
use super::play::{Numbers, Win};
use super::results::{self, AVERAGES, Outcome, time_or_dash};
use super::solve::Standing;
use super::stopwatch::{self, Stopwatch};
use super::trace::HOVER;
use crate::kit::Context;
use crate::kit::shell::{BoardRoom, Counter, Hud, HudResponse};
use crate::rules::puzzle::Puzzle;
use crate::save::Save;
use crate::scenes::jigsaw::art;
use crate::scenes::jigsaw::draw::FRAME;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::Device;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::theme::{GAP, GOLD, MINT, PAPER};
use crate::words::tr;

impl Numbers {
    pub(super) fn show_hud(&mut self, cx: &mut Context) -> HudResponse<Command> {
        let message = self.message(cx);
        let hud_message = if cx.ui.screen.is_portrait() { &message } else { "" };
        let hud = Hud {
            title: &self.title,
            counters: &self.counters(&cx.save),
            message: hud_message,
            readout: None,
            card: None,
        };
        let hud = hud.show(&mut cx.ui, &self.toolbar());
        self.lay_out(&mut cx.ui, hud.room, &message);

        hud
    }

    fn counters(&self, save: &Save) -> Vec<Counter> {
        let size = self.solve.size();
        let best = Counter::new(tr!("numbers.best"), time_or_dash(results::best(save, size)));
        let averages = AVERAGES
            .iter()
            .map(|average| Counter::new(tr!(average.name), time_or_dash(average.current(save, size))));
        [best].into_iter().chain(averages).collect()
    }

    fn message(&self, cx: &Context) -> String {
        if let Some(win) = &self.win {
            let remark = match win.outcome {
                Outcome::NotListed => tr!("numbers.practice"),
                _ if !cx.save.is_kept() => tr!("save.not-kept"),
                Outcome::BestTime => tr!("numbers.best-time"),
                Outcome::BestAverage => tr!("numbers.best-average"),
                Outcome::Listed => "",
            };
            return format!("{} {}\n{remark}", tr!("win.solved"), par_in_words(self.par)).trim_end().into();
        }
        let message = match cx.ui.device {
            _ if self.solve.standing == Standing::Practice => tr!("numbers.practice"),
            _ if self.solve.is_running() => "",
            Device::Touch => tr!("numbers.coach.touch"),
            _ if cx.save.is_on(HOVER) => tr!("numbers.coach.hover"),
            Device::Mouse => tr!("numbers.coach.mouse"),
            Device::Keys => tr!("numbers.coach.keys"),
        };
        message.into()
    }

    /// The stopwatch stands over the board or, in landscape, under the counters with the message below it.
    fn lay_out(&mut self, ui: &mut Ui, room: BoardRoom, message: &str) {
        let mut area = room.board;
        let place = match room.aside {
            Some(mut aside) => {
                let tallest = stopwatch::FULL_HEIGHT + 6.0 * GAP;
                let place = aside.cut_top((aside.h / 2.0).clamp(stopwatch::FULL_HEIGHT, tallest));
                let height = Canvas::plaque_height(message, aside.w).min(aside.h);
                ui.canvas.plaque(message, Rect { h: height, ..aside });
                place
            }
            None => {
                let height = (area.h - area.w - GAP).clamp(stopwatch::LEAST_HEIGHT, stopwatch::FULL_HEIGHT);
                area = area.middle(vec2(area.w, area.h.min(height + 4.0 * GAP + area.w)));
                area.cut_top(height)
            }
        };
        self.board = art::fit(ui.screen, None, self.solve.size(), area.inset(FRAME));
        ui.mark("board", self.board);

        let moves = self.solve.now.score().cost;
        let time = self.solve.time(ui.frame_stopwatch);
        let color = match &self.win {
            Some(Win { outcome: Outcome::BestTime, .. }) => GOLD,
            Some(_) => MINT,
            None => PAPER,
        };
        Stopwatch { time, moves, color }.draw(&mut ui.canvas, place);
        // A running clock is not read out: it would never stop talking.
        let result = if self.win.is_some() { format!(" {} {time}.", tr!("time")) } else { String::new() };
        let aside_message = if room.aside.is_some() { message } else { "" };
        ui.status = format!("{}{aside_message} {} {moves}.{result}", ui.status, tr!("moves"));
    }
}
