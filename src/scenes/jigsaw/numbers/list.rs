//! The solves of one size, the latest first, under their bests and averages. Pressing one replays it.

use super::par::{ParFinder, par_in_words};
use super::results::{self, AVERAGES, pace, time_of, time_or_dash};
use super::size_in_words;
use crate::kit::game::cost_in_words;
use crate::kit::play::{Play, Run, Setup};
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::{Dir, Size};
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{GAME, Jigsaw, Missing, SolveTime};
use crate::rules::puzzle::{Puzzle, Step};
use crate::save::Save;
use crate::save::log::Attempt;
use crate::scenes::jigsaw::deal::Order;
use crate::scenes::jigsaw::picture::Picture;
use crate::scenes::jigsaw::view::JigsawView;
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::Style;
use crate::ui::theme::{CARD, GOLD, LINE, PAPER, TAN};
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::tr;

pub struct SolveList {
    size: Size,
    scroll: Scroll,
    par_finder: ParFinder,
}

impl SolveList {
    pub fn new(size: Size) -> Self {
        Self { size, scroll: Scroll::default(), par_finder: ParFinder::default() }
    }

    /// For a solve that the player left before its par was found.
    fn seek_par(&mut self, cx: &mut Context, attempt: &Attempt) {
        if let Some(par) = start_of(attempt).and_then(|start| self.par_finder.work(&mut cx.ui, &start.board))
        {
            cx.save.keep_par(&attempt.start, par);
        }
    }
}

fn start_of(attempt: &Attempt) -> Option<Jigsaw> {
    Jigsaw::from_id(&PuzzleId::parse(&attempt.start).ok()?).ok()
}

pub fn replay(cx: &Context, start: Jigsaw, moves: &[Dir], time: SolveTime) -> Box<dyn Scene> {
    let title = format!("{} {}", tr!("numbers.name"), size_in_words(start.board.size()));
    let mut caption = format!("{time} · {}", cost_in_words(GAME, moves.len() as u32));
    if let Some(par) = cx.save.par(&start.id().to_string()) {
        caption = format!("{caption} · {}", par_in_words(Some(par)));
    }
    let view = JigsawView::new(
        &cx.save,
        Order::full(start.board.size(), Missing::Last, &Picture::Numbers),
        None,
        None,
    );
    Play::watch(cx, view, Setup::new(start, title), Run::new(caption, moves.into()))
}

fn show_summary(ui: &mut Ui, rows: &mut Rows, save: &Save, size: Size) {
    let mut line = |cells: [&str; 3], colors: [_; 3]| {
        let row = rows.of_height(LINE - 3.0);
        for (index, (cell, color)) in cells.into_iter().zip(colors).enumerate() {
            ui.canvas.label(cell, row.column(index, 3), Style::CENTER.color(color));
        }
    };
    line(["", tr!("numbers.latest"), tr!("numbers.best")], [TAN; 3]);
    let mut times = |name: &str, latest: Option<SolveTime>, best: Option<SolveTime>| {
        line([name, &time_or_dash(latest), &time_or_dash(best)], [TAN, PAPER, GOLD]);
    };
    times(
        tr!("numbers.single"),
        results::attempts(save, size).last().map(time_of),
        results::best(save, size),
    );
    for average in &AVERAGES {
        times(tr!(average.name), average.current(save, size), average.best(save, size));
    }
}

/// Returns whether it was pressed.
fn show_attempt(ui: &mut Ui, row: Rect, save: &Save, attempt: &Attempt, number: usize) -> bool {
    let time = time_of(attempt);
    let moves = cost_in_words(GAME, attempt.cost);
    let mut label = format!("#{number}  {time}");
    let mut remark = tr!("numbers.abandoned").to_string();
    if !attempt.is_abandoned {
        label = format!("{label} · {}", pace(attempt.cost, time));
        remark = par_in_words(save.par(&attempt.start));
    }
    let detail = format!("{moves} · {remark}");
    ui.button(row, Button::new(&label).detail(&detail).icon("icon.play").finish(CARD).item(number))
}

impl Scene for SolveList {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let attempts = results::attempts(&cx.save, self.size);
        let mut pressed = None;
        let mut lacking_par = None;
        let title = tr!("numbers.solves-of", size = size_in_words(self.size));
        let is_leaving = cx.ui.page(&title, &mut self.scroll, |ui, rows| {
            show_summary(ui, rows, &cx.save, self.size);
            if attempts.is_empty() {
                rows.paragraph(ui, tr!("numbers.no-solves"), Style::CENTER);
            }
            for (index, attempt) in attempts.iter().enumerate().rev() {
                let row = rows.tall();
                // A row beyond each end gives the keyboard somewhere to go.
                if !ui.screen.rect.overlaps(&row.inset(-2.0 * row.h)) {
                    continue;
                }
                if show_attempt(ui, row, &cx.save, attempt, index + 1) {
                    pressed = Some(attempt.clone());
                }
                if lacking_par.is_none() && !attempt.is_abandoned && cx.save.par(&attempt.start).is_none() {
                    lacking_par = Some(attempt.clone());
                }
            }
        });
        if let Some(attempt) = lacking_par {
            self.seek_par(cx, &attempt);
        }
        let replay = pressed.and_then(|attempt| {
            Some(replay(cx, start_of(&attempt)?, &Dir::read_all(&attempt.solution)?, time_of(&attempt)))
        });
        replay.map_or(Transition::Stay, Transition::Push).or_pop(is_leaving)
    }
}
