//! The editors' frame, written once: undo, drafts, the watching solver, test play, links and My levels.
//!
//! A game supplies a `Draft` in its rules and a `EditorView` to work on it.

mod commands;
mod credits;
mod naming;
mod shelf_page;
mod shelves;
mod tray;
mod watch;
mod workshop;

pub use credits::Credit;
pub use naming::{Named, Naming, tidy_name};
pub use shelf_page::my_levels;
pub use shelves::{is_numbered_title, level_title, title_of as title_on_shelves};
pub use tray::{Slot, Tray};
pub use workshop::{Entered, draw_maker, show_doors};

use super::play::{Session, Setup};
use super::shell::{Counter, Hud, MoreDialog};
use super::{Context, Scene, Transition};
use crate::platform;
use crate::rules::draft::{Draft, HarderSearch, Revisions};
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::rules::puzzle::{Puzzle, Search};
use crate::rules::task::{Solver, Status};
use crate::save::Save;
use crate::save::shelf::{drafts_of, levels_of};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::motion::Backdrop;
use crate::words::tr;
use shelves::KeptDraft;
use watch::Watch;

pub type PuzzleOf<B> = <<B as EditorView>::Draft as Draft>::Puzzle;
pub type MoveOf<B> = <PuzzleOf<B> as Puzzle>::Move;

/// A game's side of its editor: gestures and drawing.
pub trait EditorView: Sized + 'static {
    type Draft: Draft;

    const GAME: Game;
    const BACKDROP: Backdrop;
    /// The scenery of whoever works here, 92×46 pixels on a clear ground.
    const WORKSHOP_SCENERY: &str;

    fn new(draft: &Self::Draft) -> Self;

    /// What a new level begins as.
    fn starter() -> Self::Draft {
        Self::Draft::default()
    }

    /// Lays its board and its tray out in `area`, and turns gestures into changes of the draft.
    fn update(&mut self, ui: &mut Ui, area: Rect, revisions: &mut Revisions<Self::Draft>);

    /// Whether a gesture is under way. All that it changes is one step of Undo, and the solver waits for it.
    fn is_busy(&self) -> bool;

    /// The draft has changed. Gives what `Draft::puzzle` would, and notes where to mark a flaw.
    fn review(&mut self, draft: &Self::Draft) -> Result<PuzzleOf<Self>, Fault>;

    fn draw(&self, canvas: &mut Canvas, draft: &Self::Draft);

    fn draw_thumbnail(canvas: &mut Canvas, area: Rect, draft: &Self::Draft);

    /// One or two; par is added.
    fn counters(draft: &Self::Draft) -> Vec<Counter>;

    /// How to use the tool in hand, where that matters more than the verdict.
    fn advice(&self) -> Option<&'static str> {
        None
    }

    /// The name of the well-known puzzle that the draft has turned out to be.
    fn known_as(&self) -> Option<String> {
        None
    }

    /// Its own buttons under Tools.
    fn tools() -> Vec<Tool<Self>>;

    /// A search for the cheapest solution, where the puzzle's own solver may settle for any.
    fn par_search(puzzle: &PuzzleOf<Self>) -> Solver<MoveOf<Self>> {
        platform::start_job(Search::Solution(puzzle.clone()))
    }

    /// The link to share, which may carry a solution for the sake of par and hints.
    fn link(puzzle: &PuzzleOf<Self>, _solution: &[MoveOf<Self>]) -> PuzzleId {
        puzzle.id()
    }

    /// Opens a test, with all that the watching solver has found.
    fn play(cx: &mut Context, setup: Setup<PuzzleOf<Self>>) -> Box<dyn Scene>;

    /// Hands My levels to the player as a file.
    fn export(cx: &mut Context);
}

/// A button under Tools, and what it does.
pub struct Tool<B: EditorView> {
    pub label: &'static str,
    pub icon: &'static str,
    pub run: fn(&mut B, &mut B::Draft),
}

pub struct Editor<B: EditorView> {
    view: B,
    revisions: Revisions<B::Draft>,
    kept: KeptDraft,
    /// The draft that `watch` is about.
    reviewed: B::Draft,
    watch: Watch<B>,
    /// The draft has changed since it was last put in the save.
    is_unsaved: bool,
    harder: Option<HarderSearch<B::Draft>>,
    more: MoreDialog,
}

impl<B: EditorView> Editor<B> {
    pub fn new_level() -> Transition {
        Transition::Push(Self::open(B::starter(), KeptDraft::new(B::GAME)))
    }

    /// Starts from the position in play, or after a win from the start.
    pub fn of_session(save: &Save, session: &Session<PuzzleOf<B>>) -> Transition {
        let position = if session.puzzle().is_solved() { session.start() } else { session.puzzle() };
        Transition::Push(Self::of_puzzle(save, position))
    }

    /// Takes up the draft or the level that has this board, if there is one.
    pub fn of_puzzle(save: &Save, puzzle: &PuzzleOf<B>) -> Box<dyn Scene> {
        let draft = B::Draft::of(puzzle);
        match shelves::find(save, B::GAME, &draft.write()) {
            Some(item) => Self::of_item(save, &item.id),
            None => Self::open(draft, KeptDraft::new(B::GAME)),
        }
    }

    /// Takes up a draft, or a level where the work on it was left.
    fn of_item(save: &Save, id: &str) -> Box<dyn Scene> {
        let kept = KeptDraft::of(save, B::GAME, id);
        let level = save.item(&levels_of(B::GAME), id).map(|level| level.body.as_str());
        Self::open(kept.body().or(level).and_then(B::Draft::read).unwrap_or_default(), kept)
    }

    /// Makes the page that a test or one of My levels was opened from.
    pub fn way_back(save: &Save, origin: &Origin, puzzle: &PuzzleOf<B>) -> Box<dyn Scene> {
        let is_on_shelf = |id: &str, shelf: String| save.item(&shelf, id).is_some();
        match origin {
            Origin::DraftTest(id) if is_on_shelf(id, drafts_of(B::GAME)) => Self::of_item(save, id),
            Origin::DraftTest(_) => Self::of_puzzle(save, puzzle),
            _ => my_levels::<B>(0),
        }
    }

    fn open(draft: B::Draft, kept: KeptDraft) -> Box<dyn Scene> {
        let mut view = B::new(&draft);
        Box::new(Self {
            watch: Watch::new(view.review(&draft)),
            view,
            kept,
            reviewed: draft.clone(),
            revisions: Revisions::new(draft),
            is_unsaved: false,
            harder: None,
            more: MoreDialog::Closed,
        })
    }

    /// Brings the marks, the solver, Undo and the save up to date with the draft.
    fn catch_up(&mut self, save: &mut Save) {
        let draft = &self.revisions.draft;
        if *draft != self.reviewed {
            self.reviewed.clone_from(draft);
            self.watch = Watch::new(self.view.review(draft));
            self.harder = None;
            self.is_unsaved = true;
        }
        if self.is_unsaved && !self.view.is_busy() {
            self.is_unsaved = false;
            self.kept.write(save, draft);
            self.revisions.commit();
        }
    }

    /// Even a faulty one, which can be mended here. Other text is opened as anywhere else.
    fn take_pasted_board(&mut self, ui: &mut Ui) {
        if let Some(draft) =
            ui.pasted(|text| B::Draft::read(text).filter(|draft| *draft != B::Draft::default()))
        {
            self.revisions.draft = draft;
        }
    }

    fn message(&self) -> String {
        match (&self.harder, self.view.advice()) {
            (Some(search), _) if search.status() == Status::Fetching => tr!("job.fetching").into(),
            (Some(search), _) => match search.progress() {
                Some(done) => format!("{} {:.0}%", tr!("editor.harder.seeking"), 100.0 * done),
                None => tr!("editor.harder.seeking").into(),
            },
            (None, Some(advice)) => advice.into(),
            (None, None) => match self.view.known_as() {
                Some(name) => format!("{name} · {}", self.watch.message()),
                None => self.watch.message(),
            },
        }
    }
}

impl<B: EditorView> Scene for Editor<B> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.watch.learn_from(&cx.save);
        if !self.view.is_busy() {
            self.take_pasted_board(&mut cx.ui);
            self.seek_harder(&mut cx.ui);
            self.catch_up(&mut cx.save);
            self.watch.update(&mut cx.ui);
        }

        let keyed = self.key_command(&mut cx.ui);
        let mut counters = B::counters(&self.revisions.draft);
        counters.push(self.watch.counter());
        let title = self.kept.title(&cx.save);
        let hud =
            Hud { title: &title, counters: &counters, message: &self.message(), readout: None, card: None };
        let hud = hud.show(&mut cx.ui, &self.toolbar());
        self.view.update(&mut cx.ui, hud.room.board, &mut self.revisions);
        self.catch_up(&mut cx.save);

        let command = if self.more.is_open() { self.show_more(&mut cx.ui) } else { keyed.or(hud.command) };
        let command = command.filter(|_| !self.view.is_busy());
        let transition = command.map_or(Transition::Stay, |command| self.obey(cx, command));
        self.catch_up(&mut cx.save);
        transition.or_pop(hud.is_leaving)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.revisions.draft);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(B::BACKDROP)
    }

    fn game(&self) -> Option<Game> {
        Some(B::GAME)
    }

    fn unique_name(&self) -> Option<&'static str> {
        Some("editor")
    }
}
