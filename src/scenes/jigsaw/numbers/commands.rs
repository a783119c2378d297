//! The buttons, keys and pasted text of the Numbers screen, and what each does.

use super::SIDE;
use super::list::{SolveList, replay};
use super::play::Numbers;
use super::sizes::{self, Picked};
use super::solve::{Solve, Standing};
use super::trace::HOVER;
use crate::kit::reading::Reading;
use crate::kit::shell::{Choice, CommonCommand, More};
use crate::kit::{Context, Transition};
use crate::rules::fault::Fault;
use crate::rules::grid::{Dir, Size};
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{GAME, Jigsaw, is_moves, read_moves, resembles_board, write_with_counts};
use crate::rules::puzzle::{Puzzle, Step};
use crate::scenes::jigsaw::deal;
use crate::ui::Ui;
use crate::ui::input::Device;
use crate::ui::keymap::Action;
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

#[derive(Clone, Copy)]
pub enum Command {
    Scramble,
    Retry,
    ChooseSize,
    Resize { side: i32 },
    Solves,
    Replay,
    Hints,
    FlipHover,
    CopyBoard,
    AskHowToCopy,
    CopyMoves,
    CopyWithCounts,
    Common(CommonCommand),
}

impl From<CommonCommand> for Command {
    fn from(command: CommonCommand) -> Self {
        Command::Common(command)
    }
}

impl Numbers {
    pub(super) fn toolbar(&self) -> Vec<Choice<Command>> {
        let scramble = Choice::new(Command::Scramble, tr!("numbers.scramble"), "icon.dice");
        vec![
            Choice::new(Command::ChooseSize, tr!("numbers.size"), "icon.grid"),
            Choice::new(Command::Solves, tr!("numbers.solves"), "icon.book"),
            if self.solve.is_solved() { scramble.primary() } else { scramble },
            CommonCommand::More.choice(),
        ]
    }

    fn more(&self, cx: &Context) -> More<Command> {
        let has_moves = !self.solve.moves.is_empty();
        let mut own = vec![Choice::new(Command::Retry, tr!("retry"), "icon.restart").enabled(has_moves)];
        own.push(if self.solve.is_solved() {
            Choice::new(Command::Replay, tr!("numbers.replay"), "icon.play")
        } else {
            Choice::new(Command::Hints, tr!("numbers.hints"), "icon.hint")
        });
        if cx.ui.device != Device::Touch {
            own.push(
                Choice::new(Command::FlipHover, tr!(HOVER.name), "icon.eye").chosen(cx.save.is_on(HOVER)),
            );
        }
        let copies = vec![
            Choice::new(Command::CopyBoard, tr!("copy-board"), "icon.copy"),
            Choice::new(Command::AskHowToCopy, tr!("numbers.copy-moves"), "icon.copy").enabled(has_moves),
        ];
        More { heading: if self.solve.is_running() { tr!("numbers.running") } else { "" }, own, copies }
    }

    pub(super) fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        let side = self.solve.size().width;
        let resize = |side: i32| SIDE.range.contains(&side).then_some(Command::Resize { side });
        ui.map_action(|action, key| match action {
            _ if key.repeat => None,
            Action::PauseOrRestart => Some(Command::Scramble),
            Action::Restart if !self.solve.moves.is_empty() => Some(Command::Retry),
            Action::Hint if !self.solve.is_solved() => Some(Command::Hints),
            Action::Increase => resize(side + 1),
            Action::Decrease => resize(side - 1),
            Action::CopyBoard => Some(Command::CopyBoard),
            Action::Pause => Some(CommonCommand::More.into()),
            _ => CommonCommand::for_action(action).map(Command::Common),
        })
    }

    /// More, or the ways to copy moves, if either is open.
    pub(super) fn show_dialog(&mut self, cx: &mut Context) -> Option<Command> {
        if self.is_asking_how_to_copy {
            let buttons = [tr!("numbers.copy-plain"), tr!("numbers.copy-counts")].map(Button::new);
            let answer = cx.ui.dialog(tr!("numbers.copy-moves"), &buttons, tr!("cancel"))?;
            self.is_asking_how_to_copy = false;
            let Answer::Button(index) = answer else { return None };
            return Some([Command::CopyMoves, Command::CopyWithCounts][index]);
        }
        if !self.shell.is_more_open() {
            return None;
        }
        let more = self.more(cx);
        self.shell.show_more(&mut cx.ui, more)
    }

    /// In place of the board, while a size is being chosen.
    pub(super) fn show_sizes(&mut self, cx: &mut Context) {
        let Some(picked) = sizes::show(cx, self.solve.size()) else { return };
        self.is_choosing_size = false;
        if let Picked::Side(side) = picked {
            self.scramble(cx, side);
        }
    }

    pub(super) fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        match command {
            // A board from a link may be of a size that is not dealt here.
            Command::Scramble => self.scramble(cx, self.solve.size().width.max(*SIDE.range.start())),
            Command::Resize { side } => self.scramble(cx, side),
            Command::Retry => self.begin(cx, Solve::new(self.solve.start.clone(), Standing::Practice)),
            Command::ChooseSize => self.is_choosing_size = true,
            Command::FlipHover => cx.save.flip(HOVER),
            Command::CopyBoard => cx.copy(self.solve.now.board.to_string()),
            Command::AskHowToCopy => self.is_asking_how_to_copy = true,
            Command::CopyMoves => cx.copy(Dir::write_all(&self.solve.moves)),
            Command::CopyWithCounts => cx.copy(write_with_counts(&self.solve.moves)),
            Command::Solves => return Transition::push(SolveList::new(self.solve.size())),
            Command::Replay => {
                let time = self.solve.time(cx.ui.frame_stopwatch);
                return Transition::Push(replay(cx, self.solve.start.clone(), &self.solve.moves, time));
            }
            Command::Hints => return self.go_on_with_hints(cx),
            Command::Common(CommonCommand::Help) => {
                return Transition::push(Reading::new(tr!("numbers.name"), tr!("numbers.help")));
            }
            Command::Common(command) => return self.shell.obey(cx, command),
        }
        Transition::Stay
    }

    fn scramble(&mut self, cx: &mut Context, side: i32) {
        cx.save.set(SIDE.name, side);
        let solve = Solve::deal(Size::new(side, side), &mut cx.random);
        self.begin(cx, solve);
    }

    /// Hands the position to the ordinary screen, which has hints and undo.
    fn go_on_with_hints(&mut self, cx: &mut Context) -> Transition {
        self.abandon(cx);
        let opened = deal::open(cx, &self.solve.now.id().with("picture", "numbers"));
        cx.replace_or_stay(opened)
    }

    /// Moves or a board, either of which makes the solve practice.
    pub(super) fn take_paste(&mut self, cx: &mut Context) {
        let is_ours =
            |text: &str| is_moves(text) || (resembles_board(text) && PuzzleId::parse(text).is_err());
        let Some(text) = cx.ui.pasted(|text| is_ours(text).then(|| text.to_string())) else { return };
        match self.read_paste(&text, cx.ui.input_stopwatch) {
            Ok(solve) => self.begin(cx, solve),
            Err(fault) => cx.ui.notify(fault),
        }
    }

    fn read_paste(&self, text: &str, stopwatch: f64) -> Result<Solve, Fault> {
        if !is_moves(text) {
            return Ok(Solve::new(Jigsaw::from_id(&PuzzleId::new(GAME, text))?, Standing::Practice));
        }
        let play = |moves: Vec<Dir>| {
            let mut solve = Solve::new(self.solve.start.clone(), Standing::Practice);
            moves.into_iter().for_each(|dir| _ = solve.slide(dir, stopwatch));
            solve
        };
        // As in the other puzzles, moves count from the start unless they only make sense, or only win, from here.
        let from_start = read_moves(&self.solve.start.board, text).map(play);
        let from_here =
            read_moves(&self.solve.now.board, text).map(|rest| play([&self.solve.moves[..], &rest].concat()));
        let wins = |read: &Result<Solve, Fault>| read.as_ref().is_ok_and(Solve::is_solved);
        let goes_on = from_start.is_err() || (wins(&from_here) && !wins(&from_start));
        if self.solve.is_running() && goes_on { from_here } else { from_start }
    }
}
