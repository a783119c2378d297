//! What the search has found, and its controls.

use std::cmp::Reverse;

use super::{Command, MEASURES, SEARCH_SECONDS, Search, Shorten, Solution};
use crate::kit::game::cost_in_words;
use crate::kit::{Context, Scene, Transition};
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::improve::{Measure, Saving};
use crate::rules::sort::Sort;
use crate::rules::task::Status;
use crate::scenes::sokoban::draw::StillBoard;
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::Style;
use crate::ui::theme::{COLUMN_WIDTH, GAP, GOLD, LINE};
use crate::ui::widgets::{Button, Rows, Track};
use crate::words::tr;

/// The largest get a button each. The rest are only marked on the bar.
const MOST_LISTED: usize = 3;
const SMALLEST_PICTURE: f32 = 48.0;

impl Solution {
    fn in_words(&self, key: &'static str) -> String {
        tr!(
            key,
            pushes = amount(Measure::Pushes, self.score.cost),
            moves = amount(Measure::Moves, self.score.steps)
        )
    }
}

fn amount(measure: Measure, count: u32) -> String {
    match measure {
        Measure::Pushes => cost_in_words(GAME, count),
        Measure::Moves if count == 1 => tr!("shorten.moves.one").into(),
        Measure::Moves => tr!("shorten.moves.many", count = count),
    }
}

impl Shorten {
    fn has_gained(&self) -> bool {
        self.best.score != self.given.score
    }

    fn report(&self) -> String {
        let found = self.has_gained().then(|| self.best.in_words("shorten.found"));
        let outlook = match (&self.search, self.measure) {
            (Search::Running { improver, .. }, _) if improver.status() == Status::Fetching => {
                tr!("job.fetching")
            }
            (Search::Running { .. }, _) => tr!("shorten.searching"),
            (Search::Over { is_proven: true }, Measure::Pushes) => tr!("shorten.proven.pushes"),
            (Search::Over { is_proven: true }, Measure::Moves) => tr!("shorten.proven.moves"),
            _ if self.has_gained() => tr!("shorten.kept"),
            _ => tr!("shorten.nothing"),
        };
        found.into_iter().chain([outlook.into()]).collect::<Vec<_>>().join("\n")
    }

    /// The controls come last, so that they stay put under the thumb as the findings grow.
    fn show_rows(&self, ui: &mut Ui, rows: &mut Rows) -> Option<Command> {
        rows.paragraph(ui, &self.given.in_words("shorten.given"), Style::CENTER);
        rows.paragraph(ui, &self.report(), Style::CENTER.color(GOLD));
        let mut command = if self.has_gained() { self.show_savings(ui, rows) } else { None };
        let label = match &self.search {
            Search::Running { seconds, .. } => {
                let track =
                    Track { length: 100, done: (100.0 * seconds / SEARCH_SECONDS) as usize, marks: &[] };
                track.draw(&mut ui.canvas, rows.of_height(2.0 * GAP));
                Some(tr!("stop"))
            }
            Search::Resting(_) => Some(tr!("shorten.go-on")),
            Search::Over { .. } => None,
        };
        if label.is_some_and(|label| ui.button(rows.normal(), Button::new(label))) {
            command = Some(Command::StopOrGoOn);
        }
        let mut chosen = usize::from(self.measure == Measure::Moves);
        if ui.choice(rows.normal(), &[tr!("shorten.pushes"), tr!("shorten.moves")], &mut chosen) {
            command = Some(Command::Measure(MEASURES[chosen]));
        }
        command
    }

    fn show_savings(&self, ui: &mut Ui, rows: &mut Rows) -> Option<Command> {
        let track = Track { length: self.best.steps.len(), done: 0, marks: &self.marks() };
        track.draw(&mut ui.canvas, rows.of_height(LINE));
        if matches!(self.search, Search::Running { .. }) {
            return None;
        }
        let mut listed: Vec<&Saving> = self.savings.iter().collect();
        listed.order_by_key(|saving| Reverse(saving.amount));
        listed.truncate(MOST_LISTED);
        listed.order_by_key(|saving| saving.steps.start);
        let mut command = None;
        for (index, Saving { steps, amount: saved }) in listed.into_iter().enumerate() {
            let label =
                tr!("shorten.saving", saved = amount(self.measure_saved(), *saved), step = steps.start + 1);
            if ui.button(rows.normal(), Button::new(&label).icon("icon.eye").item(index)) {
                command = Some(Command::Watch(steps.start));
            }
        }
        let row = rows.normal();
        if ui.button(row.column(0, 2), Button::new(tr!("copy-moves"))) {
            command = Some(Command::Copy);
        }
        if ui.button(row.column(1, 2), Button::new(tr!("shorten.watch")).icon("icon.play").primary()) {
            command = Some(Command::Watch(0));
        }
        command
    }

    /// Draws the level in the room that the panel leaves, and returns the panel's.
    fn show_level(&self, ui: &mut Ui, mut area: Rect) -> Rect {
        let picture = if ui.screen.is_portrait() {
            area.cut_top((area.h - self.scroll.panel_height() - GAP).max(0.0))
        } else {
            area.cut_left((area.w - COLUMN_WIDTH - GAP).clamp(0.0, area.w / 2.0))
        };
        if picture.size().min_element() >= SMALLEST_PICTURE {
            let board = StillBoard::in_setting(&self.subject.start, self.subject.setting);
            board.draw_thumbnail(&mut ui.canvas, picture.inset(GAP));
        }
        area
    }
}

impl Scene for Shorten {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.work(cx);
        let ui = &mut cx.ui;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("shorten"));
        ui.status = format!("{}. {}. {}", ui.status, self.given.in_words("shorten.given"), self.report());
        let panel = self.show_level(ui, area);
        let mut scroll = std::mem::take(&mut self.scroll);
        let mut command = None;
        ui.rows(panel, &mut scroll, |ui, rows| command = self.show_rows(ui, rows));
        self.scroll = scroll;
        command.map_or(Transition::Stay, |command| self.obey(cx, command)).or_pop(is_leaving)
    }
}
