//! The jigsaw on the shared play screen.

use super::art::{self, Art};
use super::clicks::Clicks;
use super::custom::Custom;
use super::deal::Order;
use super::input::Controls;
use super::layout::{Layout, Panel};
use super::lesson::Arrow;
use super::tiles::{Tile, TileSet};
use super::{draw, lesson, studio, tiles};
use crate::kit::play::{
    HintMethod, Notes, Par, PuzzleView, Session, Snapshot, StarScale, Tool, ToolInput, Tuning,
};
use crate::kit::shell::{BoardRoom, Counter, show_ghost_hand};
use crate::kit::{Context, Transition};
use crate::rules::grid::{Cell, Dir};
use crate::rules::jigsaw::album::Page;
use crate::rules::jigsaw::{Board, Event, GAME, GAP, Jigsaw, method};
use crate::rules::puzzle::Puzzle;
use crate::save::{Save, Switch};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::Phase;
use crate::ui::layout::{Lattice, Rect, toward};
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;
use crate::ui::widgets::Button;
use crate::ui::{keymap, text};
use crate::words::tr;

/// For boards that do not start with numbers anyway.
const NUMBERS: Switch = Switch { name: "jigsaw.numbers", default: false };
const ROW_BY_ROW_SETTING: &str = "jigsaw.hint-rows";
const LONGEST_SIDE_WITHOUT_NUMBERS: i32 = 5;
const BUMP_DOTS: f32 = 2.0;
/// What an icon and the gaps around it add to a button's word.
const ICON_ROOM: f32 = 22.0;

pub struct JigsawView {
    order: Order,
    art: Option<Art>,
    /// Its place in the album, if it has one.
    page: Option<&'static Page>,
    hints_row_by_row: bool,
    has_numbers: bool,
    /// The session's revision when the whole picture was asked for; any move puts it away.
    previewing: Option<u64>,
    controls: Controls,
    /// The first lesson points out its first move, and leaves the rest to the player.
    first_move: Option<Arrow>,
    clicks: Clicks,
    layout: Layout,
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
            first_move: page.filter(|page| page.has_arrow).and_then(|page| Arrow::of(&page.board)),
            clicks: Clicks::default(),
            layout: Layout::default(),
            playing_area: Rect::default(),
        }
    }

    fn lay_out(&mut self, ui: &Ui, BoardRoom { board: area, aside }: BoardRoom, puzzle: &Jigsaw) {
        if !puzzle.is_solved() {
            self.playing_area = area;
        }
        let art = self.art.as_ref();
        let with_aside =
            aside.and_then(|aside| Layout::with_aside(ui.screen, art, self.order.size, area, aside));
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
        self.first_move.filter(|_| self.is_teaching() && self.page.is_some_and(|page| page.board == *board))
    }

    /// The tile that belongs where the gap is stands beside it, on the album's first board.
    fn show_first_gesture(&self, cx: &mut Context, board: &Board) {
        if let Some((_, cell)) = board.placed().find(|&(tile, _)| board.home_of(tile) == board.gap()) {
            let [from, to] = [cell, board.gap()].map(|cell| self.lattice().rect(cell).center());
            show_ghost_hand(cx, GAME, from, to);
        }
    }

    fn update_panel(&mut self, cx: &mut Context, session: &Session<Jigsaw>) {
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

    /// Where each tile is at this moment.
    fn tiles(&self, snapshot: &Snapshot<Jigsaw>) -> Vec<Tile> {
        let lattice = self.lattice();
        let mut cells_before = vec![Cell::default(); self.order.size.area() + 1];
        snapshot.from.board.placed().for_each(|(number, cell)| cells_before[usize::from(number)] = cell);
        let Controls { drag, head_start, stuck, .. } = self.controls;
        let progress = head_start + (1.0 - head_start) * snapshot.progress;
        let gap = snapshot.to.board.gap();
        let place = |(number, cell): (u8, Cell)| {
            let mut rect = lattice.between(cells_before[usize::from(number)], cell, progress);
            let is_in_run = |from: Cell| from.distance(cell) + cell.distance(gap) == from.distance(gap);
            if let Some(drag) = drag.filter(|drag| snapshot.progress >= 1.0 && is_in_run(drag.from)) {
                rect = rect.offset(toward(drag.dir) * drag.progress * lattice.side);
            }
            if let Some(bump) = snapshot.bump.filter(|_| stuck.is_none_or(|stuck| stuck == cell)) {
                rect = rect.offset(toward(bump.dir) * bump.lean * BUMP_DOTS);
            }
            Tile { number, rect }
        };
        snapshot.to.board.placed().map(place).collect()
    }

    fn switch_hints(&mut self, cx: &mut Context, _: ToolInput<Jigsaw>) -> Transition {
        self.hints_row_by_row = !self.hints_row_by_row;
        cx.save.set(ROW_BY_ROW_SETTING, self.hints_row_by_row);
        cx.ui.notify(match self.hints_row_by_row {
            true => tr!("jigsaw.hint-rows.chosen"),
            false => tr!("jigsaw.hint-shortest.chosen"),
        });
        Transition::Stay
    }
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

impl PuzzleView for JigsawView {
    type Puzzle = Jigsaw;

    const TUNING: Tuning = Tuning {
        // People solve row by row, which takes a practised hand about twice the fewest moves.
        stars: StarScale { two: 400, three: 225 },
        has_steps_record: false,
        celebration_seconds: draw::WIN_SECONDS + 0.15,
        // The search has always found some solution by then, so even a slow device answers within a quarter of a second.
        hint_seconds: 0.17,
        shows_steps_together: true,
    };

    fn update(
        &mut self,
        cx: &mut Context,
        room: BoardRoom,
        session: &mut Session<Jigsaw>,
        new_hint: Option<&Dir>,
    ) {
        let area = room.board;
        // The method's words name the tiles by their numbers.
        self.has_numbers |= new_hint.is_some() && self.hints_row_by_row;
        self.lay_out(&cx.ui, room, session.puzzle());
        cx.ui.place_board(self.layout.board);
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
        if self.page.is_some_and(|page| page.index == 0) && session.is_untouched() {
            self.show_first_gesture(cx, &session.puzzle().board);
        }
        self.clicks.update(&mut cx.ui, self.lattice(), session.blend().from);
        self.previewing.take_if(|since| *since != session.revision());
    }

    fn draw(&self, canvas: &mut Canvas, snapshot: &Snapshot<Jigsaw>) {
        let rect = self.layout.board;
        let board = &snapshot.to.board;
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
        if let Some(seconds) = snapshot.won_for {
            return draw::win(canvas, &set, rect, board.missing(), seconds);
        }
        if self.previewing.is_some() {
            return set.draw(canvas, &set.solved(rect), 0.0);
        }
        let tiles = self.tiles(snapshot);
        draw::tiles(canvas, &set, rect, &tiles);
        if self.is_teaching() || (self.hints_row_by_row && snapshot.hint.is_some()) {
            let arrow = self.arrow(board).filter(|_| snapshot.hint.is_none());
            lesson::draw(canvas, board, self.lattice(), &tiles, arrow);
        }
        let is_dragged = self.controls.drag.is_some_and(|drag| drag.progress > 0.0);
        if let Some(&dir) = snapshot.hint.filter(|_| !is_dragged)
            && let Some(cell) = board.mover(dir)
        {
            draw::hint(canvas, self.lattice().rect(cell), dir);
        }
    }

    fn show_event(&mut self, ui: &mut Ui, event: Event, _: &Jigsaw) {
        ui.play(match event {
            Event::Slid => Sound::Slide,
            Event::SlidHome => Sound::Goal,
        });
    }

    fn backdrop(&self) -> Backdrop {
        studio::BACKDROP
    }

    fn notes(&self, puzzle: &Jigsaw, _: Option<Par>) -> Notes {
        let board = &puzzle.board;
        let home = board.placed().filter(|&(tile, cell)| board.home_of(tile) == cell).count();
        let placed =
            Counter::against(tr!("jigsaw.placed"), home as u32, Some(self.order.size.area() as u32 - 1));
        let aim = self.hints_row_by_row.then(|| lesson::words(board)).flatten();
        let message = match self.arrow(board) {
            _ if self.previewing.is_some() => Some(tr!("jigsaw.previewing").into()),
            Some(arrow) => arrow.words(board),
            None => aim.clone().filter(|_| self.is_teaching()),
        };
        let counters = vec![Counter::new(tr!("moves"), puzzle.score().cost), placed.clone()];
        Notes { counters, headline: Some(placed), message, hint_aim: aim, ..Notes::default() }
    }

    fn hint_method(&self) -> Option<HintMethod<Jigsaw>> {
        self.hints_row_by_row.then_some(|puzzle| method::row_by_row(&puzzle.board))
    }

    fn tools(&self, _: bool) -> Vec<Tool<Self>> {
        let tool = |key, icon, run| Tool::<Self> { label: tr!(key), icon, run };
        let mut tools = Vec::new();
        if self.page.is_none() {
            tools.push(tool("jigsaw.custom", "icon.grid", |_, _, _| {
                Transition::Replace(Box::new(Custom::default()))
            }));
        }
        let key = if self.hints_row_by_row { "jigsaw.hint-shortest" } else { "jigsaw.hint-rows" };
        tools.push(tool(key, "icon.hint", Self::switch_hints));
        tools
    }
}
