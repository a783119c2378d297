//! The puzzles that were left midway, each as it was left.

use crate::kit::game::{self, GameModule, Glimpse};
use crate::kit::menu::resume;
use crate::kit::{Context, Scene, Transition};
use crate::rules::id::PuzzleId;
use crate::save::{Save, Unfinished};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::Style;
use crate::ui::theme::{CARD, GAP, INK, LACQUER, LINE, WALNUT, WINDOW};
use crate::ui::widgets::{BlankButton, Button, Scroll};
use crate::words::tr;

/// So few get a row each; more stand in pairs.
const MOST_ALONE: usize = 2;
const LARGE_WINDOW: f32 = 150.0;
const SMALL_WINDOW: f32 = 96.0;
/// The most of the screen's height that a window takes.
const WINDOW_SHARE: f32 = 0.4;
const MARGIN: f32 = 3.0;

#[derive(Default)]
pub struct List {
    scroll: Scroll,
    /// Of those that have come into sight. Each takes a replay of its game to make.
    seen: Vec<Seen>,
}

struct Seen {
    puzzle: Unfinished,
    glimpse: Option<Glimpse>,
}

fn glimpse<'a>(
    seen: &'a mut Vec<Seen>,
    games: &[GameModule],
    save: &Save,
    puzzle: &Unfinished,
) -> Option<&'a Glimpse> {
    let index = seen.iter().position(|each| each.puzzle == *puzzle).unwrap_or_else(|| {
        let link = PuzzleId::parse(&puzzle.link).ok();
        let glimpse = link.and_then(|link| (games[link.game.index()].glimpse)(save, &link, &puzzle.state));
        seen.push(Seen { puzzle: puzzle.clone(), glimpse });
        seen.len() - 1
    });
    seen[index].glimpse.as_ref()
}

fn draw_card(
    canvas: &mut Canvas,
    mut face: Rect,
    window_height: f32,
    puzzle: &Unfinished,
    glimpse: Option<&Glimpse>,
) {
    let window = face.cut_top(window_height);
    canvas.fill(window, WINDOW);
    if let Some(glimpse) = glimpse {
        canvas.clipped(window, |canvas| (glimpse.draw)(canvas, window));
    }
    canvas.outline(window, 1.0, WALNUT);
    let progress = glimpse.map_or(puzzle.game().map_or("", game::name), |glimpse| &glimpse.progress);
    canvas.label(progress, face.cut_bottom(LINE), Style::CENTER.color(LACQUER));
    canvas.paragraph(&puzzle.title, Rect { h: face.h + GAP, ..face }, Style::CENTER.color(INK));
}

impl Scene for List {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut resumed = None;
        let puzzles = cx.save.all_unfinished();
        let is_roomy = puzzles.len() <= MOST_ALONE && (cx.ui.screen.is_portrait() || puzzles.len() == 1);
        let columns = if is_roomy { 1 } else { 2 };
        let window = if is_roomy { LARGE_WINDOW } else { SMALL_WINDOW };
        let window = window.min(cx.ui.screen.rect.h * WINDOW_SHARE).floor();
        // A narrow card gives its title two lines.
        let words = (1 + columns) as f32 * LINE;
        let is_leaving = cx.ui.page(tr!("unfinished"), &mut self.scroll, |ui, rows| {
            for group in puzzles.chunks(columns) {
                let row = rows.of_height(window + words + 5.0 * MARGIN);
                for (column, puzzle) in group.iter().enumerate() {
                    let button = Button::new(&puzzle.title).finish(CARD);
                    let BlankButton { fired, face } = ui.blank_button(row.column(column, columns), &button);
                    if !ui.canvas.is_discarded && ui.canvas.clip().overlaps(&row) {
                        let glimpse = glimpse(&mut self.seen, cx.games, &cx.save, puzzle);
                        draw_card(&mut ui.canvas, face.inset(MARGIN), window, puzzle, glimpse);
                    }
                    if fired {
                        resumed = Some(puzzle.link.clone());
                    }
                }
            }
        });
        resumed.map_or(Transition::Stay, |link| resume(cx, &link)).or_pop(is_leaving)
    }
}
