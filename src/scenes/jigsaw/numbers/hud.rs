//! What stands around the board: the best and the averages, the stopwatch, and a line of advice.

use super::award;
use super::commands::Command;
use super::par::par_in_words;
use super::play::Numbers;
use super::results::{self, AVERAGES, Outcome};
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
use crate::ui::theme::GAP;
use crate::words::tr;

impl Numbers {
    pub(super) fn show_hud(&mut self, cx: &mut Context) -> HudResponse<Command> {
        let message = self.message(cx);
        let hud_message = if cx.ui.screen.is_portrait() { message } else { "" };
        let hud = Hud {
            title: &self.title,
            counters: &self.counters(&cx.save),
            message: hud_message,
            readout: None,
            card: None,
        };
        let hud = hud.show(&mut cx.ui, &self.toolbar());
        self.lay_out(&mut cx.ui, hud.room, message);
        self.show_award(cx);
        hud
    }

    /// Each appears once it has a value.
    fn counters(&self, save: &Save) -> Vec<Counter> {
        let size = self.solve.size();
        let best = results::best(save, size).map(|best| Counter::new(tr!("numbers.best"), best));
        let averages = AVERAGES
            .iter()
            .filter_map(|average| Some(Counter::new(tr!(average.name), average.current(save, size)?)));
        best.into_iter().chain(averages).collect()
    }

    fn show_award(&self, cx: &mut Context) {
        let Some(win) = &self.win else { return };
        let remark = match win.outcome {
            Outcome::NotListed => tr!("numbers.practice"),
            _ if !cx.save.is_kept() => tr!("save.not-kept"),
            Outcome::BestTime => tr!("numbers.best-time"),
            Outcome::BestAverage => tr!("numbers.best-average"),
            Outcome::Listed => "",
        };
        let remarks = format!("{}\n{remark}", par_in_words(self.par));
        let remarks = remarks.trim_end();
        cx.ui.status += &format!(" {} {remarks}", tr!("win.solved"));
        if win.progress >= 1.0 {
            let is_record = matches!(win.outcome, Outcome::BestTime | Outcome::BestAverage);
            award::draw(&mut cx.ui.canvas, self.board, remarks, is_record);
        }
    }

    fn message(&self, cx: &Context) -> &'static str {
        match cx.ui.device {
            _ if self.win.is_some() => "",
            _ if self.solve.standing == Standing::Practice => tr!("numbers.practice"),
            _ if self.solve.is_running() => "",
            Device::Touch => tr!("numbers.coach.touch"),
            _ if cx.save.is_on(HOVER) => tr!("numbers.coach.hover"),
            Device::Mouse => tr!("numbers.coach.mouse"),
            Device::Keys => tr!("numbers.coach.keys"),
        }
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
        Stopwatch { time, moves, is_stopped: self.win.is_some() }.draw(&mut ui.canvas, place);
        // A running clock is not read out: it would never stop talking.
        let result = if self.win.is_some() { format!(" {} {time}.", tr!("time")) } else { String::new() };
        let aside_message = if room.aside.is_some() { message } else { "" };
        ui.status = format!("{}{aside_message} {} {moves}.{result}", ui.status, tr!("moves"));
    }
}
