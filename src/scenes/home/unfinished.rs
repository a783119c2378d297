//! The puzzles that were left midway, each as it was left.

use crate::kit::game::{GameModule, SavePreview};
use crate::kit::{Context, Scene, Transition, playthrough};
use crate::rules::day::Day;
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{CARD, COLUMN_WIDTH, GAP, INK, LACQUER, LINE, PANEL, PANEL_MARGIN, WALNUT, WINDOW};
use crate::ui::widgets::{BlankButton, Button, Scroll};
use crate::words::tr;

/// In portrait, so few get a row each; more stand in pairs.
const MOST_ALONE: usize = 2;
const LARGE_WINDOW: f32 = 150.0;
const SMALL_WINDOW: f32 = 96.0;
/// The most of the screen's height that a window takes.
const WINDOW_SHARE: f32 = 0.4;
const MARGIN: f32 = 3.0;
/// Side by side in landscape.
const NARROWEST_CARD: f32 = 132.0;
const WIDEST_CARD: f32 = 200.0;

#[derive(Default)]
pub struct List {
    scroll: Scroll,
    /// Previews are kept once they have come into sight, since each takes a replay of its game to make.
    seen: Vec<Seen>,
}

struct Seen {
    puzzle: Playthrough,
    preview: Option<SavePreview>,
}

fn preview<'a>(
    seen: &'a mut Vec<Seen>,
    games: &[GameModule],
    save: &Save,
    puzzle: &Playthrough,
    today: Day,
) -> Option<&'a SavePreview> {
    let index = seen.iter().position(|each| each.puzzle == *puzzle).unwrap_or_else(|| {
        let preview = (games[puzzle.link.game.index()].preview)(save, puzzle, today);
        seen.push(Seen { puzzle: puzzle.clone(), preview });
        seen.len() - 1
    });
    seen[index].preview.as_ref()
}

fn draw_card(
    canvas: &mut Canvas,
    mut face: Rect,
    window_height: f32,
    title: &str,
    preview: Option<&SavePreview>,
) {
    let window = face.cut_top(window_height);
    canvas.fill(window, WINDOW);
    if let Some(preview) = preview {
        canvas.clipped(window, |canvas| (preview.draw)(canvas, window));
    }
    canvas.outline(window, 1.0, WALNUT);
    let progress = preview.map_or("", |preview| &preview.progress);
    canvas.label(progress, face.cut_bottom(LINE), Style::CENTER.color(LACQUER));
    canvas.paragraph(title, Rect { h: face.h + GAP, ..face }, Style::CENTER.color(INK));
}

impl Scene for List {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut resumed = None;
        let puzzles = cx.save.unfinished();
        let titles: Vec<_> = puzzles.iter().map(|puzzle| playthrough::title(cx, puzzle)).collect();
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, tr!("unfinished"));
        let is_portrait = cx.ui.screen.is_portrait();
        let is_roomy = puzzles.len() <= MOST_ALONE;
        let columns = match is_portrait {
            true if is_roomy => 1,
            true => 2,
            false => puzzles.len().clamp(1, (area.w / NARROWEST_CARD).max(1.0) as usize),
        };
        let window = if is_roomy || !is_portrait { LARGE_WINDOW } else { SMALL_WINDOW };
        let window = window.min(cx.ui.screen.rect.h * WINDOW_SHARE).floor();
        // A narrow card gives its title two lines.
        let words = if columns == 1 { 2.0 * LINE } else { 3.0 * LINE };
        let height = window + words + 5.0 * MARGIN;

        let width = if is_portrait { COLUMN_WIDTH } else { columns as f32 * WIDEST_CARD };
        let rows = puzzles.len().div_ceil(columns).max(1) as f32;
        let size = vec2(width, rows * (height + GAP) - GAP + 2.0 * PANEL_MARGIN);
        let mut panel = area.middle(size.min(area.size()));
        if is_portrait {
            panel.y = area.bottom() - panel.h;
        }
        cx.ui.canvas.slab(panel, PANEL);
        let inside = panel.inset(PANEL_MARGIN);
        cx.ui.scroll(inside, &mut self.scroll, |ui, top| {
            let mut rest = Rect { y: top, ..inside };
            for (group, titles) in puzzles.chunks(columns).zip(titles.chunks(columns)) {
                let row = rest.cut_top(height);
                for (column, puzzle) in group.iter().enumerate() {
                    let button = Button::new(&titles[column]).finish(CARD);
                    let BlankButton { fired, face } = ui.blank_button(row.column(column, columns), &button);
                    if !ui.canvas.is_discarded && ui.canvas.clip().overlaps(&row) {
                        let preview = preview(&mut self.seen, cx.games, &cx.save, puzzle, cx.today);
                        draw_card(&mut ui.canvas, face.inset(MARGIN), window, &titles[column], preview);
                    }
                    if fired {
                        resumed = Some((*puzzle).clone());
                    }
                }
            }
            rest.y - GAP
        });
        resumed.map_or(Transition::Stay, |puzzle| playthrough::resume(cx, puzzle)).or_pop(is_leaving)
    }
}
