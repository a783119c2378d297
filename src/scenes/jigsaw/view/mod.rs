//! The jigsaw on the shared play screen.

mod actions;
mod board;
mod panel;

use super::art::{self, Art};
use super::clicks::Clicks;
use super::course::Page;
use super::deal::Order;
use super::input::Controls;
use super::layout::Layout;
use super::lesson::{Arrow, Route};
use super::{draw, lesson, studio, tiles};
use crate::kit::play::{HintMethod, PuzzleView, Session, Snapshot, StarScale, ViewAction};
use crate::kit::shell::Counter;
use crate::kit::{Context, Transition};
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::jigsaw::{self, Board, Effort, Event, Jigsaw, method, solver};
use crate::rules::puzzle::Puzzle;
use crate::rules::task::Solver;
use crate::save::{Save, Switch};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::Phase;
use crate::ui::layout::{Lattice, Rect};
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;
use crate::words::tr;

/// For boards that do not start with numbers anyway.
const NUMBERS: Switch = Switch { name: "jigsaw.numbers", default: false };
const ROW_BY_ROW_SETTING: &str = "jigsaw.hint-rows";
const LONGEST_SIDE_WITHOUT_NUMBERS: i32 = 5;

pub struct JigsawView {
    /// What it is, and what the next shuffle will be.
    order: Order,
    art: Option<Art>,
    /// Its place in the album, if it has one.
    page: Option<&'static Page>,
    hints_row_by_row: bool,
    has_numbers: bool,
    /// The session's revision when the whole picture was asked for; any move puts it away.
    previewing: Option<u64>,
    controls: Controls,
    /// Empty but in a lesson with arrows.
    route: Route,
    clicks: Clicks,
    layout: Layout,
    aside: Option<Rect>,
    /// The room that it had while it was being played.
    playing_area: Rect,
}

fn needs_numbers(Order { size, picture, .. }: &Order, page: Option<&Page>) -> bool {
    size.width.max(size.height) > LONGEST_SIDE_WITHOUT_NUMBERS || picture.is_photo() || is_lesson(page)
}

fn is_lesson(page: Option<&Page>) -> bool {
    page.is_some_and(|page| page.is_lesson)
}

impl JigsawView {
    pub fn new(save: &Save, order: Order, art: Option<Art>, page: Option<&'static Page>) -> Self {
        // Until the player chooses, the boards that beginners come to have the hints that can be learnt from.
        let row_by_row =
            Switch { name: ROW_BY_ROW_SETTING, default: page.is_some() || order.picture.is_photo() };
        Self {
            has_numbers: needs_numbers(&order, page) || save.is_on(NUMBERS),
            hints_row_by_row: is_lesson(page) || save.is_on(row_by_row),
            order,
            art,
            page,
            previewing: None,
            controls: Controls::default(),
            route: Route::default(),
            clicks: Clicks::default(),
            layout: Layout::default(),
            aside: None,
            playing_area: Rect::default(),
        }
    }

    fn lay_out(&mut self, ui: &Ui, area: Rect, puzzle: &Jigsaw) {
        if !puzzle.is_solved() {
            self.playing_area = area;
        }
        let art = self.art.as_ref();
        let with_aside =
            self.aside.and_then(|aside| Layout::with_aside(ui.screen, art, self.order.size, area, aside));
        // The board keeps still for the last move, and takes the panel's place only when the card changes the room anyway.
        let arrange = if area == self.playing_area { Layout::with_panel } else { Layout::bare };
        self.layout = with_aside.unwrap_or_else(|| arrange(ui.screen, art, self.order.size, area));
        self.layout.panel.take_if(|_| puzzle.is_solved());
    }

    fn lattice(&self) -> Lattice {
        tiles::lattice(self.layout.board, self.order.size)
    }

    /// A lesson teaches unasked, unless the player has turned to the shortest way.
    fn is_teaching(&self) -> bool {
        self.hints_row_by_row && is_lesson(self.page)
    }

    fn arrow(&self, board: &Board) -> Option<Arrow> {
        self.route.arrow(board).filter(|_| self.is_teaching())
    }
}

impl PuzzleView for JigsawView {
    type Puzzle = Jigsaw;

    /// People solve row by row, which takes a practised hand about twice the fewest moves.
    const STARS: StarScale = StarScale { two: 400, three: 225 };
    const CELEBRATION_SECONDS: f32 = draw::WIN_SECONDS + 0.15;
    /// The search has always found some solution by then, so even a slow device answers within a quarter of a second.
    const HINT_SECONDS: f32 = 0.17;
    const STEPS_TOGETHER: bool = true;

    fn set_aside(&mut self, aside: Option<Rect>) {
        self.aside = aside;
    }

    fn update(&mut self, cx: &mut Context, area: Rect, session: &mut Session<Self>) -> Transition {
        self.lay_out(&cx.ui, area, session.puzzle());
        cx.ui.mark("board", self.layout.board);
        self.update_panel(cx, session);
        if art::thumbnail(&self.order.picture).is_none() {
            art::make_thumbnail(&mut cx.ui, &cx.save, &self.order.picture);
        }
        if self.previewing.is_some()
            && let Some(pointer) = cx.ui.pointer(area)
        {
            self.previewing.take_if(|_| pointer.phase == Phase::Release);
        }
        self.controls.update(cx, area, self.lattice(), session);
        if self.page.is_some_and(|page| page.has_arrows) {
            self.route.follow(&session.puzzle().board);
        }
        self.clicks.update(&mut cx.ui, self.lattice(), session.hop().from);
        self.previewing.take_if(|since| *since != session.revision());
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, snapshot: &Snapshot<Jigsaw>) {
        self.draw_board(canvas, snapshot);
    }

    fn sound(event: Event) -> Sound {
        match event {
            Event::Slid => Sound::Slide,
            Event::SlidHome => Sound::Goal,
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::BACKDROP)
    }

    fn counters(&self, puzzle: &Jigsaw) -> Vec<Counter> {
        let board = &puzzle.board;
        let home = board.placed().filter(|&(tile, cell)| board.home_of(tile) == cell).count();
        let placed = format!("{home}/{}", self.order.size.area() - 1);
        vec![Counter::new(tr!("moves"), puzzle.score().cost), Counter::new(tr!("jigsaw.placed"), placed)]
    }

    fn notation(puzzle: &Jigsaw) -> String {
        puzzle.board.to_string()
    }

    fn is_moves(text: &str) -> bool {
        jigsaw::is_moves(text)
    }

    fn read_moves(from: &Jigsaw, text: &str) -> Result<Vec<Dir>, Fault> {
        jigsaw::read_moves(&from.board, text)
    }

    fn message(&self, puzzle: &Jigsaw) -> Option<String> {
        let lesson = || match self.arrow(&puzzle.board) {
            Some(arrow) => arrow.words(&puzzle.board),
            None => self.is_teaching().then(|| lesson::words(&puzzle.board))?,
        };
        self.previewing.map(|_| tr!("jigsaw.previewing").into()).or_else(lesson)
    }

    fn hint_method(&self) -> Option<HintMethod<Jigsaw>> {
        self.hints_row_by_row.then_some(|puzzle| method::row_by_row(&puzzle.board))
    }

    fn explain_hint(&self, puzzle: &Jigsaw) -> Option<String> {
        self.hints_row_by_row.then(|| lesson::words(&puzzle.board))?
    }

    /// The method's words name the tiles by their numbers.
    fn take_up_hint(&mut self, _: &Jigsaw, _: &Dir) {
        self.has_numbers |= self.hints_row_by_row;
    }

    fn par_search(start: &Jigsaw) -> Option<Solver<Dir>> {
        Some(solver(&start.board, Effort::Par))
    }

    fn extras(&self) -> Vec<ViewAction<Self>> {
        actions::extras(self)
    }

    fn next(&self) -> Option<ViewAction<Self>> {
        Some(actions::next())
    }
}
