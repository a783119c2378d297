//! What a turn-based game gives the shared play screen: gestures and drawing.

use super::hops::Bump;
use super::session::StepOf;
use super::{Par, Session, StarScale};
use crate::kit::shell::Counter;
use crate::kit::{Context, Opened, Transition};
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::task::{Solver, Verdict};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;

pub trait PuzzleView: Sized + 'static {
    type Puzzle: Puzzle;

    /// How near to par people come in this game.
    const STARS: StarScale;
    /// Whether the fewest steps are a record apart from the lowest cost.
    const STEPS_RECORD: bool = false;
    /// How long its own celebration runs before the card comes up.
    const CELEBRATION_SECONDS: f32 = 0.5;
    /// How long a hint is sought before the best so far is taken. With none, the player is asked
    /// whether to go on, for twice as long each time.
    const HINT_SECONDS: f32 = 5.0;
    /// Whether the steps of a turn are shown at once, as a run of tiles is, or one after another.
    const STEPS_TOGETHER: bool = false;

    /// Opens the screen that shortens a solution, in a game that has one.
    const SHORTEN: Option<OpenShorten<Self>> = None;

    /// Before each `update`, offers the room under the counters, which only a landscape has.
    fn set_aside(&mut self, _aside: Option<Rect>) {}

    /// Lays itself out in `area`, and turns gestures into turns of the session.
    fn update(&mut self, cx: &mut Context, area: Rect, session: &mut Session<Self>) -> Transition;

    fn draw(&self, canvas: &mut Canvas, snapshot: &Snapshot<Self::Puzzle>);

    fn sound(event: <Self::Puzzle as Puzzle>::Event) -> Sound;

    /// Emits particles for an event, at the moment that its sound plays. `after` is the position that it led to.
    fn effect(&mut self, _ui: &mut Ui, _event: <Self::Puzzle as Puzzle>::Event, _after: &Self::Puzzle) {}

    /// The place that it is played in. With none, it keeps that of the scene under it.
    fn backdrop(&self) -> Option<Backdrop> {
        None
    }

    /// Up to three; the time is added.
    fn counters(&self, puzzle: &Self::Puzzle) -> Vec<Counter>;

    /// The position in its game's notation, for the clipboard.
    fn notation(puzzle: &Self::Puzzle) -> String;

    /// Steps from `start` in its game's notation, for the clipboard.
    fn write_moves(_start: &Self::Puzzle, steps: &[<Self::Puzzle as Puzzle>::Step]) -> String {
        Step::write_all(steps)
    }

    /// Whether pasted text is moves in its game's notation.
    fn is_moves(_text: &str) -> bool {
        false
    }

    /// The steps that such text makes from a position, or why it cannot be played there.
    fn read_moves(_from: &Self::Puzzle, _text: &str) -> Result<Vec<<Self::Puzzle as Puzzle>::Step>, Fault> {
        Ok(Vec::new())
    }

    /// A way to find hints that the player would rather follow than the puzzle's own solver.
    fn hint_method(&self) -> Option<HintMethod<Self::Puzzle>> {
        None
    }

    /// What a hint is working towards, in place of how far there is to go.
    fn explain_hint(&self, _puzzle: &Self::Puzzle) -> Option<String> {
        None
    }

    /// A hint has just come up.
    fn take_up_hint(&mut self, _position: &Self::Puzzle, _hint: &<Self::Puzzle as Puzzle>::Move) {}

    /// A line to show by the board, when no hint needs the place.
    fn message(&self, _puzzle: &Self::Puzzle) -> Option<String> {
        None
    }

    /// For a screen reader, what the view shows in pictures.
    fn readout(&self, _puzzle: &Self::Puzzle) -> Option<String> {
        None
    }

    /// Why the game is lost, if by its rules it is.
    fn defeat(&self, _puzzle: &Self::Puzzle) -> Option<String> {
        None
    }

    /// For a puzzle that comes without a proven par: a search of bounded length, run in spare time, to find one.
    fn par_search(_start: &Self::Puzzle) -> Option<Solver<<Self::Puzzle as Puzzle>::Move>> {
        None
    }

    /// A par has been found, or a better one.
    fn take_up_par(&mut self, _par: Par) {}

    /// Whether this puzzle goes towards a run of wins at the first try.
    fn counts_first_tries(&self) -> bool {
        false
    }

    /// Its own lines under More.
    fn extras(&self) -> Vec<ViewAction<Self>> {
        Vec::new()
    }

    /// Where to go after a win.
    fn next(&self) -> Option<ViewAction<Self>>;
}

pub type HintMethod<P> = fn(&P) -> Solver<<P as Puzzle>::Move>;

pub type OpenShorten<B> = fn(&B, &Save, &Setup<<B as PuzzleView>::Puzzle>, &[StepOf<B>]) -> Opened;

/// A button, and what it does.
pub struct ViewAction<B: PuzzleView> {
    pub label: &'static str,
    pub icon: &'static str,
    pub run: fn(&mut B, &mut Context, &mut Session<B>) -> Transition,
}

/// The moment to draw: things lie `progress` of the way from where they are in `from` to where they are in `to`.
pub struct Snapshot<'a, P: Puzzle> {
    pub from: &'a P,
    pub to: &'a P,
    /// Eased, from 0 to 1. At rest it is 1, and `from` is `to`.
    pub progress: f32,
    pub bump: Option<Bump>,
    /// The move to point out.
    pub hint: Option<&'a P::Move>,
    /// Seconds since the winning move came to rest. They stop when the celebration is over.
    pub won_for: Option<f32>,
}

/// A puzzle, and where it stands among the others.
pub struct Setup<P: Puzzle> {
    pub puzzle: P,
    pub title: String,
    /// Opens it again as it is now, options and all.
    pub link: PuzzleId,
    /// What its bests are filed under: its ID, or for a generated puzzle its kind.
    pub record: String,
    /// Given if only the first go counts for its kind. A repeat is filed under its ID, and has this link.
    pub repeat_link: Option<PuzzleId>,
    /// What its unfinished game is filed under: as a rule its ID.
    pub save_key: String,
    pub par: Option<Par>,
    /// One that is known already, so that hints along it need no search.
    pub solution: Option<Verdict<P::Move>>,
    /// A sentence that points at the solution without telling it.
    pub idea: Option<String>,
}

impl<P: Puzzle> Setup<P> {
    pub fn new(puzzle: P, title: impl Into<String>) -> Self {
        let link = puzzle.id();
        let id = link.to_string();
        Self {
            puzzle,
            title: title.into(),
            record: id.clone(),
            repeat_link: None,
            save_key: id,
            link,
            par: None,
            solution: None,
            idea: None,
        }
    }
}
