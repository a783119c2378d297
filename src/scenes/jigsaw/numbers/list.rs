//! A ledger of the solves of one size, the latest first, under their bests and averages. Pressing one opens its review.

use super::report::{pace, par_in_words, time_or_dash};
use super::{kind_in_words, review, size_of};
use crate::kit::game::cost_in_words;
use crate::kit::play::ParSearch;
use crate::kit::records::solves::{self, AVERAGES, time_of};
use crate::kit::{Context, Scene, Transition};
use crate::rules::averages::SolveTime;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{GAME, Jigsaw};
use crate::rules::kind::Kind;
use crate::save::log::Attempt;
use crate::save::{BestRun, Save};
use crate::scenes::jigsaw::tiles::TileSet;
use crate::scenes::jigsaw::{art, draw, studio};
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Screen, Vec2, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::text::Style;
use crate::ui::theme::{Color, GAP, GOLD, INK, LACQUER, LINE, PANEL_MARGIN, ROLLER_HEIGHT, WALNUT};
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::tr;

/// The easel's share of a landscape's width, and of a portrait's height.
const STAGE_SHARE: Vec2 = vec2(0.42, 0.56);
/// The board's share of that.
const BOARD_SHARE: Vec2 = vec2(0.6, 0.5);
/// How far down a landscape the easel stands.
const LANDSCAPE_TABLE: f32 = 0.92;
const WIDEST: f32 = 520.0;
const ENTRY_HEIGHT: f32 = 40.0;
/// What a sheet's rollers and margins take of its height.
const SHEET_TRIM: f32 = 2.0 * (ROLLER_HEIGHT + PANEL_MARGIN);
/// A lower portrait is all ledger, once that has entries.
const LOWEST_WITH_EASEL: f32 = 460.0;
const RULING: Color = LACQUER.faded(0.4);
/// It is a share of the summary's width.
const NAME_SHARE: f32 = 0.38;

pub struct SolveList {
    stage: Option<Rect>,
    kind: Kind,
    scroll: Scroll,
    /// The ID of the scramble whose par is being sought, and that search.
    par_search: Option<(String, ParSearch<Jigsaw>)>,
}

impl SolveList {
    pub fn new(save: &mut Save, kind: Kind) -> Self {
        solves::recount_averages(save, GAME, kind);
        Self { stage: None, kind, scroll: Scroll::default(), par_search: None }
    }

    /// The player may have left a solve before its par was found.
    fn seek_par(&mut self, cx: &mut Context, attempt: &Attempt) {
        if self.par_search.as_ref().is_none_or(|(id, _)| *id != attempt.start) {
            self.par_search =
                start_of(attempt).map(|start| (attempt.start.clone(), ParSearch::new(&start, None)));
        }
        if let Some((id, search)) = &mut self.par_search {
            search.update(&mut cx.ui);
            search.par().into_iter().for_each(|par| cx.save.keep_par(id, par));
        }
    }
}

fn start_of(attempt: &Attempt) -> Option<Jigsaw> {
    Jigsaw::from_id(&PuzzleId::parse(&attempt.start).ok()?).ok()
}

fn has_par(attempt: &Attempt) -> bool {
    !attempt.is_abandoned && matches!(Kind::parse(&attempt.key), Some(Kind::Timed(_)))
}

fn in_words(time: Option<SolveTime>) -> String {
    if time == Some(SolveTime::Abandoned) { tr!("numbers.abandoned").into() } else { time_or_dash(time) }
}

/// An average appears once there is one to show.
fn show_summary(ui: &mut Ui, rows: &mut Rows, save: &Save, kind: Kind) {
    let mut line = |name: &str, latest: &str, best: &str| {
        let mut row = rows.of_height(LINE - 3.0);
        ui.canvas.label(
            name,
            row.cut_left(NAME_SHARE * row.w).offset(vec2(GAP, 0.0)),
            Style::LEFT.color(WALNUT),
        );
        ui.canvas.label(latest, row.column(0, 2), Style::CENTER.color(INK));
        ui.canvas.label(best, row.column(1, 2), Style::CENTER.color(LACQUER));
    };
    line("", tr!("numbers.latest"), tr!("numbers.best"));
    let latest = solves::current_set(save, GAME, kind).pop().map(time_of);
    line(tr!("numbers.single"), &in_words(latest), &in_words(solves::best(save, GAME, kind)));
    for average in &AVERAGES {
        let current = average.current(save, GAME, kind);
        let best = average.best(save, kind);
        if current.or(best).is_some() {
            line(
                &tr!("numbers.average-of", count = average.count),
                &time_or_dash(current),
                &time_or_dash(best),
            );
        }
    }
}

fn entry_height(screen: Screen) -> f32 {
    screen.finger.max(ENTRY_HEIGHT)
}

/// An entry with its scramble. Returns whether it was pressed.
fn show_attempt(ui: &mut Ui, row: Rect, save: &Save, attempt: &Attempt, number: usize) -> bool {
    let time = time_of(attempt);
    let mut label = format!("#{number}  {}", in_words(Some(time)));
    let mut detail = cost_in_words(GAME, attempt.cost);
    if !attempt.is_abandoned {
        label = format!("{label} · {}", pace(attempt.cost, time));
    }
    if has_par(attempt) {
        detail = format!("{detail} · {}", par_in_words(save.par(&attempt.start)));
    }
    let spot = ui.hotspot(row, &label, number);
    let canvas = &mut ui.canvas;
    if spot.is_hovered || spot.is_focused {
        canvas.rounded(row, GOLD.faded(0.4));
    }
    let mut words = draw_ruling(canvas, row);
    if let Some(Jigsaw { board, .. }) = start_of(attempt) {
        review::draw_small(canvas, &board, Rect { w: row.h, ..row });
    }
    canvas.sprite_at(Sprite::named("icon.play").tinted(LACQUER), words.cut_right(2.0 * GAP).center(), 1.0);
    let line = words.middle(vec2(words.w, LINE));
    canvas.label(&label, line.offset(vec2(0.0, -LINE / 2.0)), Style::LEFT.color(INK));
    canvas.label(&detail, line.offset(vec2(0.0, LINE / 2.0)), Style::LEFT.color(WALNUT));
    spot.fired
}

/// The line under an entry, and the margin beside its scramble. Returns the room for its words.
fn draw_ruling(canvas: &mut Canvas, mut row: Rect) -> Rect {
    canvas.fill(Rect { y: row.bottom() + GAP / 2.0, h: 1.0, ..row }, RULING);
    row.cut_left(row.h - 1.0);
    canvas.fill(Rect::new(row.x, row.y - GAP, 1.0, row.h + GAP), RULING);
    row.cut_left(0.0);
    row
}

/// Blank lines let a short ledger fill its room.
fn rule_blank_lines(ui: &mut Ui, rows: &mut Rows, foot: f32) {
    let height = entry_height(ui.screen);
    while next_top(rows) + height <= foot {
        draw_ruling(&mut ui.canvas, rows.of_height(height));
    }
}

/// Where the next row will begin. It takes no room.
fn next_top(rows: &mut Rows) -> f32 {
    rows.of_height(-GAP).y
}

/// Takes the easel's room from the top of `area`, or in landscape from its left.
fn cut_stage(screen: Screen, area: &mut Rect, is_empty: bool) -> Option<Rect> {
    if screen.is_portrait() {
        let height = (STAGE_SHARE.y * screen.rect.h - area.y).floor();
        return (is_empty || screen.rect.h >= LOWEST_WITH_EASEL).then(|| area.cut_top(height));
    }
    *area = area.no_wider_than(WIDEST);
    let stage = area.cut_left((STAGE_SHARE.x * area.w).floor());
    Some(Rect { h: stage.h.min(LANDSCAPE_TABLE * screen.rect.h - stage.y), ..stage })
}

impl Scene for SolveList {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let attempts = solves::all(&cx.save, GAME, self.kind);
        let earlier = attempts.len() - solves::current_set(&cx.save, GAME, self.kind).len();
        let mut begins_set = false;
        let mut pressed = None;
        let mut lacking_par = None;
        let title = tr!("numbers.solves-of", size = kind_in_words(self.kind));
        let mut area = cx.ui.safe_area();
        let mut is_leaving = cx.ui.header(&mut area, &title);
        self.stage = cut_stage(cx.ui.screen, &mut area, attempts.is_empty());
        cx.ui.sheet(area, &mut self.scroll, |ui, rows| {
            let foot = next_top(rows) + area.h - SHEET_TRIM;
            if attempts.is_empty() {
                rows.paragraph(ui, tr!("numbers.no-solves"), Style::CENTER.color(INK));
                let play = Button::new(tr!("campaign.play")).icon("icon.play").primary().large();
                is_leaving |= ui.button(rows.tall(), play);
            } else {
                show_summary(ui, rows, &cx.save, self.kind);
            }
            if attempts.len() - earlier >= AVERAGES[0].count {
                begins_set = ui.button(rows.normal(), Button::new(tr!("numbers.new-set")).icon("icon.plus"));
            }
            ui.canvas.fill(rows.of_height(1.0), LACQUER);
            for (index, attempt) in attempts.iter().copied().enumerate().rev() {
                if index + 1 == earlier {
                    rows.paragraph(ui, tr!("numbers.earlier"), Style::CENTER.color(LACQUER));
                }
                let row = rows.of_height(entry_height(ui.screen));
                // A row beyond each end gives the keyboard somewhere to go.
                if !ui.screen.rect.overlaps(&row.inset(-2.0 * row.h)) {
                    continue;
                }
                if show_attempt(ui, row, &cx.save, attempt, index + 1) {
                    pressed = Some(attempt.clone());
                }
                if lacking_par.is_none() && has_par(attempt) && cx.save.par(&attempt.start).is_none() {
                    lacking_par = Some(attempt.clone());
                }
            }
            rule_blank_lines(ui, rows, foot);
        });
        if let Some(attempt) = lacking_par {
            self.seek_par(cx, &attempt);
        }
        if begins_set {
            solves::begin_set(&mut cx.save, GAME, self.kind);
        }
        let opened = pressed.map(|attempt| review::open(&mut cx.save, &BestRun::of(&attempt), Some(attempt)));
        opened.map_or(Transition::Stay, |opened| cx.push(opened)).or_pop(is_leaving)
    }

    /// The board as every solve should leave it.
    fn draw(&self, canvas: &mut Canvas) {
        let Some(stage) = self.stage else { return };
        let board = studio::place_on_easel(stage, BOARD_SHARE);
        let size = size_of(self.kind);
        let board = art::fit(canvas.screen, None, size, board);
        let set = TileSet::new(None, size);
        let mut tiles = set.solved(board);
        tiles.pop();
        studio::easel(canvas, board, stage.bottom());
        draw::tray(canvas, board, size, size.cell(tiles.len()));
        draw::tiles(canvas, &set, board, &tiles);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::SOLVES_BACKDROP)
    }
}
