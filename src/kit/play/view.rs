//! What a turn-based game gives the shared play screen: gestures and drawing.

use super::animation::Bump;
use super::{Par, Session, StarScale};
use crate::kit::campaign::CampaignLevel;
use crate::kit::shell::{BoardRoom, Counter};
use crate::kit::{Context, Opened, Transition};
use crate::rules::fault::Fault;
use crate::rules::kind::Kind;
use crate::rules::puzzle::{Notation, Puzzle};
use crate::rules::task::{Solver, Verdict};
use crate::save::Playthrough;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::motion::Backdrop;

pub trait PuzzleView: Sized + 'static {
    type Puzzle: Notation;

    const TUNING: Tuning;

    /// Lays itself out, and turns gestures into turns of the session. `new_hint` has come up since the last call.
    fn update(
        &mut self,
        cx: &mut Context,
        room: BoardRoom,
        session: &mut Session<Self::Puzzle>,
        new_hint: Option<&<Self::Puzzle as Puzzle>::Move>,
    );

    fn draw(&self, canvas: &mut Canvas, snapshot: &Snapshot<Self::Puzzle>);

    /// Plays the sound and the particles of an event as the picture reaches it.
    fn show_event(&mut self, ui: &mut Ui, event: <Self::Puzzle as Puzzle>::Event, after: &Self::Puzzle);

    fn backdrop(&self) -> Backdrop;

    fn notes(&self, puzzle: &Self::Puzzle, par: Option<Par>) -> Notes;

    /// Returns a way to find hints that the player would rather follow than the puzzle's own solver.
    fn hint_method(&self) -> Option<HintMethod<Self::Puzzle>>;

    /// Lists its own buttons under Tools.
    fn tools(&self, has_solution: bool) -> Vec<Tool<Self>>;

    /// Turns pasted moves that are in words into the puzzle's notation. Other text gives `None`.
    fn respell_moves(_start: &Self::Puzzle, _text: &str) -> Option<Result<String, Fault>> {
        None
    }
}

/// The numbers in which the games differ.
pub struct Tuning {
    /// How near to par people come in this game.
    pub stars: StarScale,
    /// Whether the fewest steps are a record apart from the lowest cost.
    pub has_steps_record: bool,
    /// How long its own celebration runs before the card comes up.
    pub celebration_seconds: f32,
    /// How long a hint is sought before the best so far is taken. With none, the player is asked
    /// whether to go on, for twice as long each time.
    pub hint_seconds: f32,
    /// Whether the steps of a turn are shown at once, as a run of tiles is, or one after another.
    pub shows_steps_together: bool,
}

impl Tuning {
    /// A view names its stars, and whatever else differs from this.
    pub const fn usual(stars: StarScale) -> Self {
        Self {
            stars,
            has_steps_record: false,
            celebration_seconds: 0.5,
            hint_seconds: 5.0,
            shows_steps_together: false,
        }
    }
}

/// What a view has to say about a position.
#[derive(Default)]
pub struct Notes {
    /// There is room for three, and the time is added.
    pub counters: Vec<Counter>,
    /// The one counter that is shown in their place in a campaign or a daily.
    pub headline: Option<Counter>,
    /// It is shown by the board when no hint needs the place.
    pub message: Option<String>,
    /// It fills `{goal}` in the coaching of a game whose puzzles differ in their goal.
    pub goal: &'static str,
    /// What a hint is working towards, in place of how far there is to go.
    pub hint_aim: Option<String>,
    /// It tells a screen reader what the view shows in pictures.
    pub readout: Option<String>,
    /// Why the game is lost, if by its rules it is.
    pub defeat: Option<&'static str>,
}

pub type HintMethod<P> = fn(&P) -> Solver<<P as Puzzle>::Move>;

/// A button under Tools, and what it does.
pub struct Tool<V: PuzzleView> {
    pub label: &'static str,
    pub icon: &'static str,
    pub run: fn(&mut V, &mut Context, ToolInput<V::Puzzle>) -> Transition,
}

/// The game as a tool finds it.
pub struct ToolInput<'a, P: Puzzle> {
    pub session: &'a mut Session<P>,
    pub playthrough: &'a Playthrough,
    pub par: Option<Par>,
    /// The run on show, or else the one just won, or else the player's best.
    pub solution: Option<Vec<P::Step>>,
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

pub type Dealer = Box<dyn Fn(&mut Context) -> Opened>;

/// A playthrough, with what its game knows of the puzzle.
pub struct Setup<P: Puzzle> {
    pub puzzle: P,
    pub playthrough: Playthrough,
    /// Its place in a campaign or a pack.
    pub level: Option<CampaignLevel>,
    /// The kind of generated puzzle that it is, wherever it has come from.
    pub kind: Option<Kind>,
    /// Makes another like it, for Next and Another.
    pub dealer: Option<Dealer>,
    pub par: Option<Par>,
    /// Hints along a known solution need no search.
    pub solution: Option<Verdict<P::Move>>,
    /// A sentence that points at the solution without telling it.
    pub idea: Option<String>,
}

impl<P: Puzzle> Setup<P> {
    pub fn new(puzzle: P, playthrough: Playthrough) -> Self {
        Self {
            puzzle,
            playthrough,
            level: None,
            kind: None,
            dealer: None,
            par: None,
            solution: None,
            idea: None,
        }
    }
}
