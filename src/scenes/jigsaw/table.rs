//! The board in play, with its preview.

use super::art::{self, Art};
use super::custom::Custom;
use super::deal;
use super::gestures::Gestures;
use super::layout::Layout;
use super::picture::Picture;
use super::tiles::{self, Look, Tile};
use crate::kit::hud::Counter;
use crate::kit::play::{Action, PuzzleView, Session, Snapshot};
use crate::kit::{Context, Transition};
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::jigsaw::{Effort, Event, GAP, Jigsaw, Missing, solver};
use crate::rules::puzzle::Puzzle;
use crate::rules::task::Solver;
use crate::save::{Save, Switch};
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::input::{KeyCode, Phase};
use crate::ui::layout::{Cut, Rect, toward};
use crate::ui::sound::Sound;
use crate::ui::text;
use crate::ui::theme::{GOLD, INK};
use crate::ui::widgets::Button;
use crate::words::tr;

/// For boards that do not start with numbers anyway.
const NUMBERS: Switch = Switch { name: "jigsaw.numbers", default: false };
const LONGEST_SIDE_WITHOUT_NUMBERS: i32 = 5;
const BUMP_DOTS: f32 = 2.0;
/// What an icon and the gaps around it add to a button's word.
const ICON_ROOM: f32 = 22.0;

pub struct JigsawView {
    size: Size,
    picture: Picture,
    art: Option<Art>,
    /// Which tile the next shuffle leaves out.
    missing: Missing,
    has_numbers: bool,
    /// The session's revision when the whole picture was asked for; any move puts it away.
    previewing: Option<u64>,
    gestures: Gestures,
    layout: Layout,
    /// The room that it had while it was being played.
    playing_area: Rect,
}

fn needs_numbers(size: Size, picture: &Picture) -> bool {
    size.width.max(size.height) > LONGEST_SIDE_WITHOUT_NUMBERS || picture.is_photo()
}

impl JigsawView {
    pub fn new(save: &Save, size: Size, picture: Picture, art: Option<Art>, missing: Missing) -> Self {
        let has_numbers = needs_numbers(size, &picture) || save.is_on(NUMBERS);
        let (gestures, layout, playing_area) = Default::default();
        Self { size, picture, art, missing, has_numbers, previewing: None, gestures, layout, playing_area }
    }

    fn lay_out(&mut self, ui: &Ui, area: Rect, is_solved: bool) {
        if !is_solved {
            self.playing_area = area;
        }
        // The board keeps still for the last move; the shelf goes only when the card changes the room anyway.
        let arrange = if area == self.playing_area { Layout::with_shelf } else { Layout::bare };
        self.layout = arrange(ui.screen, self.art.as_ref(), self.size, area);
    }

    fn shelf(&mut self, cx: &mut Context, session: &Session<Self>) {
        let Some([preview, numbers]) = self.layout.buttons else { return };
        let (ui, is_open) = (&mut cx.ui, !session.puzzle().is_solved());
        let button = |label, icon, rect: Rect, is_chosen| {
            let button = Button::new(label).icon(icon).chosen(is_chosen);
            match rect.w - text::width(label) {
                ICON_ROOM.. => button,
                -4.0.. => button.stacked(),
                _ => button.wordless(),
            }
        };
        let whole = button(tr!("jigsaw.preview"), "icon.eye", preview, self.previewing.is_some());
        if (ui.button(preview, whole.enabled(is_open)) | ui.key(KeyCode::V)) && is_open {
            self.previewing = self.previewing.xor(Some(session.revision()));
        }
        let switch =
            button(tr!("jigsaw.numbers"), "jigsaw.numbers", numbers, self.has_numbers && self.art.is_some());
        if ui.button(numbers, switch.enabled(is_open && self.art.is_some())) | ui.key(KeyCode::N) {
            self.has_numbers ^= true;
            if !needs_numbers(self.size, &self.picture) {
                cx.save.set(NUMBERS.name, self.has_numbers);
            }
        }
    }

    /// Where each tile is at this moment.
    fn tiles(&self, view: &Snapshot<Jigsaw>) -> Vec<Tile> {
        let lattice = tiles::lattice(self.layout.board, self.size);
        let mut was = vec![Cell::default(); self.size.area() + 1];
        view.from.board.placed().for_each(|(tile, cell)| was[usize::from(tile)] = cell);
        let Gestures { pull, head_start, stuck, .. } = self.gestures;
        let (progress, gap) = (head_start + (1.0 - head_start) * view.progress, view.to.board.gap());
        let place = |(tile, cell): (u8, Cell)| {
            let mut rect = lattice.between(was[usize::from(tile)], cell, progress);
            let is_between = |from: Cell| from.distance(cell) + cell.distance(gap) == from.distance(gap);
            if let Some(pull) = pull.filter(|pull| view.progress >= 1.0 && is_between(pull.from)) {
                rect = rect.offset(toward(pull.dir) * pull.progress * lattice.side);
            }
            if let Some((dir, lean)) = view.bump.filter(|_| stuck.is_none_or(|stuck| stuck == cell)) {
                rect = rect.offset(toward(dir) * lean * BUMP_DOTS);
            }
            (tile, rect)
        };
        view.to.board.placed().map(place).collect()
    }

    fn draw_hint(&self, canvas: &mut Canvas, puzzle: &Jigsaw, dir: Dir) {
        let Some(cell) = puzzle.board.mover(dir) else { return };
        let tile = tiles::lattice(self.layout.board, self.size).rect(cell);
        let (arrow, thickness) =
            (Sprite::named("ui.arrow").facing(dir), (tile.w / 24.0).round().clamp(1.0, 2.0));
        canvas.outline(tile.inset(-1.0), thickness + 2.0, INK);
        canvas.outline(tile, thickness, GOLD);
        let zoom = (0.5 * tile.w / arrow.size().x).floor().max(1.0);
        canvas.sprite_at(arrow, tile.center() + toward(dir) * tile.w * 0.7, zoom);
    }

    /// The whole picture, small, with the missing tile dimmed.
    fn draw_preview(&self, canvas: &mut Canvas, room: Rect, missing: u8) {
        let small = art::thumbnail(&self.picture).and_then(|loaded| loaded.ok()?);
        let art = small.as_ref().or(self.art.as_ref());
        let (look, rect) = (Look::new(art, self.size, false), art::fit(canvas.screen, art, self.size, room));
        let tiles = look.whole(rect);
        canvas.rounded(rect.inset(-1.0), INK);
        look.draw(canvas, &tiles, 0.0);
        canvas.fill(tiles[usize::from(missing) - 1].1, INK.faded(0.75));
    }

    fn deal_again(&self, cx: &mut Context, picture: &Picture) -> Transition {
        match deal::start(cx, self.size, self.missing, picture) {
            Ok(scene) => Transition::Replace(scene),
            failed => cx.push(failed),
        }
    }
}

impl PuzzleView for JigsawView {
    type Puzzle = Jigsaw;

    const CELEBRATION_SECONDS: f32 = tiles::WHOLE_SECONDS + 0.15;
    /// There is always some line by then, so even a slow device answers within a quarter of a second.
    const HINT_SECONDS: f32 = 0.17;
    const STEPS_TOGETHER: bool = true;

    fn update(&mut self, cx: &mut Context, area: Rect, session: &mut Session<Self>) -> Transition {
        self.lay_out(&cx.ui, area, session.puzzle().is_solved());
        cx.ui.mark("board", self.layout.board);
        self.shelf(cx, session);
        if self.previewing.is_some()
            && let Some(pointer) = cx.ui.pointer(area)
        {
            self.previewing.take_if(|_| pointer.phase == Phase::Release);
        }
        self.gestures.update(cx, area, tiles::lattice(self.layout.board, self.size), session);
        self.previewing.take_if(|since| *since != session.revision());
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, view: &Snapshot<Jigsaw>) {
        let (rect, board) = (self.layout.board, &view.to.board);
        let look = Look::new(self.art.as_ref(), self.size, self.has_numbers);
        if let Some(room) = self.layout.preview {
            self.draw_preview(canvas, room, board.missing());
        }
        tiles::draw_tray(canvas, rect, self.size, board.home_of(GAP));
        if let Some(seconds) = view.won_for {
            return look.draw_win(canvas, rect, board.missing(), seconds);
        }
        if self.previewing.is_some() {
            return look.draw(canvas, &look.whole(rect), 0.0);
        }
        let tiles = self.tiles(view);
        tiles::draw_shadows(canvas, rect, &tiles);
        look.draw(canvas, &tiles, 1.0);
        if let Some(&dir) = view.hint.filter(|_| self.gestures.pull.is_none_or(|pull| pull.progress == 0.0)) {
            self.draw_hint(canvas, view.to, dir);
        }
    }

    fn sound(event: Event) -> Sound {
        match event {
            Event::Slid => Sound::Slide,
            Event::SlidHome => Sound::Goal,
        }
    }

    fn counters(&self, puzzle: &Jigsaw) -> Vec<Counter> {
        let board = &puzzle.board;
        let home = board.placed().filter(|&(tile, cell)| board.home_of(tile) == cell).count();
        let placed = format!("{home}/{}", self.size.area() - 1);
        vec![Counter::new(tr!("moves"), puzzle.score().cost), Counter::new(tr!("jigsaw.placed"), placed)]
    }

    fn notation(puzzle: &Jigsaw) -> String {
        puzzle.board.to_string()
    }

    fn message(&self, _: &Jigsaw) -> Option<String> {
        self.previewing.map(|_| tr!("jigsaw.previewing").into())
    }

    fn par_search(start: &Jigsaw) -> Option<Solver<Dir>> {
        Some(solver(&start.board, Effort::Par))
    }

    fn extras(&self) -> Vec<Action<Self>> {
        let shuffle = Action::<Self> {
            label: tr!("jigsaw.shuffle"),
            icon: "icon.dice",
            run: |table, cx, _| table.deal_again(cx, &table.picture),
        };
        let choose = Action::<Self> {
            label: tr!("jigsaw.custom"),
            icon: "icon.grid",
            run: |_, _, _| Transition::Replace(Box::new(Custom::default())),
        };
        vec![shuffle, choose]
    }

    fn next(&self) -> Option<Action<Self>> {
        let run =
            |table: &mut Self, cx: &mut Context, _: &mut _| table.deal_again(cx, &table.picture.following());
        Some(Action { label: tr!("jigsaw.next"), icon: "icon.next", run })
    }
}
