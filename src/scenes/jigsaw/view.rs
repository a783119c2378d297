//! The jigsaw on the shared play screen: its board, and the panel with the preview.

use super::album::Album;
use super::art::{self, Art};
use super::clicks::Clicks;
use super::course::{self, Page};
use super::custom::Custom;
use super::deal::Order;
use super::input::Controls;
use super::layout::{Layout, Panel};
use super::picture::Picture;
use super::tiles::{self, Tile, TileSet};
use super::{deal, draw, lesson, studio};
use crate::kit::play::{Action, HintMethod, PuzzleView, Session, Snapshot, StarScale};
use crate::kit::shell::Counter;
use crate::kit::{Context, Opened, Transition};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::jigsaw::{self, Effort, Event, GAP, Jigsaw, method, solver};
use crate::rules::puzzle::Puzzle;
use crate::rules::task::Solver;
use crate::save::{Save, Switch};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::Phase;
use crate::ui::keymap;
use crate::ui::layout::{Lattice, Rect, toward};
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;
use crate::ui::text;
use crate::ui::widgets::Button;
use crate::words::tr;

/// For boards that do not start with numbers anyway.
const NUMBERS: Switch = Switch { name: "jigsaw.numbers", default: false };
const ROW_BY_ROW_SETTING: &str = "jigsaw.hint-rows";
const LONGEST_SIDE_WITHOUT_NUMBERS: i32 = 5;
const BUMP_DOTS: f32 = 2.0;
/// What an icon and the gaps around it add to a button's word.
const ICON_ROOM: f32 = 22.0;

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

/// With its word beside its icon or under it, or with the icon alone, as `rect` has room.
fn panel_button(label: &'static str, icon: &'static str, rect: Rect) -> Button<'static> {
    let button = Button::new(label).icon(icon);
    match rect.w - text::width(label) {
        ICON_ROOM.. => button,
        -4.0.. => button.stacked(),
        _ => button.wordless(),
    }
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

    fn update_panel(&mut self, cx: &mut Context, session: &Session<Self>) {
        let Some(Panel { buttons: [preview_rect, numbers_rect], .. }) = self.layout.panel else { return };
        let ui = &mut cx.ui;

        let preview =
            panel_button(tr!("jigsaw.preview"), "icon.eye", preview_rect).chosen(self.previewing.is_some());
        if ui.button(preview_rect, preview) | ui.action(keymap::Action::Preview) {
            self.previewing = if self.previewing.is_some() { None } else { Some(session.revision()) };
        }

        let numbers = panel_button(tr!("jigsaw.numbers"), "jigsaw.numbers", numbers_rect)
            .chosen(self.has_numbers && self.art.is_some())
            .enabled(self.art.is_some());
        if ui.button(numbers_rect, numbers) | ui.action(keymap::Action::Numbers) {
            self.has_numbers = !self.has_numbers;
            if !needs_numbers(&self.order, self.page) {
                cx.save.set(NUMBERS.name, self.has_numbers);
            }
        }
    }

    fn lattice(&self) -> Lattice {
        tiles::lattice(self.layout.board, self.order.size)
    }

    /// Where each tile is at this moment.
    fn tiles(&self, view: &Snapshot<Jigsaw>) -> Vec<Tile> {
        let lattice = self.lattice();
        let mut cells_before = vec![Cell::default(); self.order.size.area() + 1];
        view.from.board.placed().for_each(|(number, cell)| cells_before[usize::from(number)] = cell);
        let Controls { drag, head_start, stuck, .. } = self.controls;
        let progress = head_start + (1.0 - head_start) * view.progress;
        let gap = view.to.board.gap();
        let place = |(number, cell): (u8, Cell)| {
            let mut rect = lattice.between(cells_before[usize::from(number)], cell, progress);
            let is_in_run = |from: Cell| from.distance(cell) + cell.distance(gap) == from.distance(gap);
            if let Some(drag) = drag.filter(|drag| view.progress >= 1.0 && is_in_run(drag.from)) {
                rect = rect.offset(toward(drag.dir) * drag.progress * lattice.side);
            }
            if let Some(bump) = view.bump.filter(|_| stuck.is_none_or(|stuck| stuck == cell)) {
                rect = rect.offset(toward(bump.dir) * bump.lean * BUMP_DOTS);
            }
            Tile { number, rect }
        };
        view.to.board.placed().map(place).collect()
    }

    fn deal_again(&self, cx: &mut Context, picture: &Picture) -> Transition {
        let opened = Order { picture: picture.clone(), ..self.order.clone() }.start(cx);
        replace_with(cx, opened)
    }

    fn go_on(&self, cx: &mut Context) -> Transition {
        let Some(page) = self.page else { return self.deal_again(cx, &self.order.picture.next()) };
        let opened = match course::next_from(&cx.save, page.index + 1) {
            Some(next) => deal::open(cx, &next.link()),
            None => Ok(Box::new(Album::default()) as _),
        };
        replace_with(cx, opened)
    }

    fn switch_hints(&mut self, cx: &mut Context) -> Transition {
        self.hints_row_by_row = !self.hints_row_by_row;
        cx.save.set(ROW_BY_ROW_SETTING, self.hints_row_by_row);
        let notice = if self.hints_row_by_row {
            tr!("jigsaw.hint-rows.chosen")
        } else {
            tr!("jigsaw.hint-shortest.chosen")
        };
        cx.ui.notify(notice);
        Transition::Stay
    }

    /// A lesson teaches unasked, unless the player has turned to the shortest way.
    fn is_teaching(&self) -> bool {
        self.hints_row_by_row && is_lesson(self.page)
    }
}

fn replace_with(cx: &mut Context, opened: Opened) -> Transition {
    match opened {
        Ok(scene) => Transition::Replace(scene),
        failed => cx.push(failed),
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
        if self.previewing.is_some()
            && let Some(pointer) = cx.ui.pointer(area)
        {
            self.previewing.take_if(|_| pointer.phase == Phase::Release);
        }
        self.controls.update(cx, area, self.lattice(), session);
        self.clicks.update(&mut cx.ui, self.lattice(), session.hop().from);
        self.previewing.take_if(|since| *since != session.revision());
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, view: &Snapshot<Jigsaw>) {
        let rect = self.layout.board;
        let board = &view.to.board;
        if let Some(area) = self.layout.panel.and_then(|panel| panel.preview) {
            let thumbnail = art::thumbnail(&self.order.picture).and_then(|loaded| loaded.ok()?);
            let thumbnail = thumbnail.map(|art| art.framed(self.order.frame));
            draw::preview(
                canvas,
                thumbnail.as_ref().or(self.art.as_ref()),
                self.order.size,
                area,
                board.missing(),
            );
        }
        studio::easel(canvas, rect, studio::TABLE * canvas.screen.rect.h);
        draw::tray(canvas, rect, self.order.size, board.home_of(GAP));
        let mut set = TileSet::new(self.art.as_ref(), self.order.size);
        set.has_numbers = self.has_numbers;
        if let Some(seconds) = view.won_for {
            return draw::win(canvas, &set, rect, board.missing(), seconds);
        }
        if self.previewing.is_some() {
            return set.draw(canvas, &set.solved(rect), 0.0);
        }
        let tiles = self.tiles(view);
        draw::tiles(canvas, &set, rect, &tiles);
        if self.is_teaching() || (self.hints_row_by_row && view.hint.is_some()) {
            lesson::draw(canvas, board, self.lattice(), &tiles);
        }
        let is_dragged = self.controls.drag.is_some_and(|drag| drag.progress > 0.0);
        if let Some(&dir) = view.hint.filter(|_| !is_dragged)
            && let Some(cell) = board.mover(dir)
        {
            draw::hint(canvas, self.lattice().rect(cell), dir);
        }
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
        let lesson = || self.is_teaching().then(|| lesson::words(&puzzle.board))?;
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

    fn extras(&self) -> Vec<Action<Self>> {
        let shuffle = Action::<Self> {
            label: tr!("jigsaw.shuffle"),
            icon: "icon.dice",
            run: |view, cx, _| view.deal_again(cx, &view.order.picture),
        };
        let choose = Action::<Self> {
            label: tr!("jigsaw.custom"),
            icon: "icon.grid",
            run: |_, _, _| Transition::Replace(Box::new(Custom::default())),
        };
        let hints = Action::<Self> {
            label: if self.hints_row_by_row { tr!("jigsaw.hint-shortest") } else { tr!("jigsaw.hint-rows") },
            icon: "icon.hint",
            run: |view, cx, _| view.switch_hints(cx),
        };
        if self.page.is_some() { vec![hints] } else { vec![shuffle, choose, hints] }
    }

    fn next(&self) -> Option<Action<Self>> {
        let run = |view: &mut Self, cx: &mut Context, _: &mut _| view.go_on(cx);
        Some(Action { label: tr!("jigsaw.next"), icon: "icon.next", run })
    }
}
