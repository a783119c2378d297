//! What a game supplies to have an editor.

use super::EditorModule;
use crate::kit::play::Setup;
use crate::kit::shell::Counter;
use crate::kit::{Context, Scene};
use crate::platform;
use crate::rules::draft::{Draft, Revisions};
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::{Puzzle, Search};
use crate::rules::task::Solver;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::motion::Backdrop;

pub type PuzzleOf<B> = <<B as EditorView>::Draft as Draft>::Puzzle;
pub type MoveOf<B> = <PuzzleOf<B> as Puzzle>::Move;

/// A game's side of its editor: gestures and drawing.
pub trait EditorView: Sized + 'static {
    type Draft: Draft;

    const GAME: Game;
    const BACKDROP: Backdrop;
    /// The scenery of whoever works here, 92×46 pixels on a clear ground.
    const WORKSHOP_SCENERY: &str;
    const MODULE: &EditorModule = &EditorModule::of::<Self>();

    fn new(draft: &Self::Draft) -> Self;

    /// What a new level begins as.
    fn starter() -> Self::Draft {
        Self::Draft::default()
    }

    /// Lays its board and its tray out in `area`, and turns gestures into changes of the draft.
    fn update(&mut self, ui: &mut Ui, area: Rect, revisions: &mut Revisions<Self::Draft>);

    /// Returns whether a gesture is under way. All that it changes is one step of Undo, and the solver waits for it.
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
