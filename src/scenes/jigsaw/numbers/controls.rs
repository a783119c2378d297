//! The buttons and keys of the Numbers screen.

use super::SIDE;
use super::solve::Solve;
use super::trace::HOVER;
use crate::kit::Context;
use crate::kit::shell::{Choice, CommonCommand, More};
use crate::ui::Ui;
use crate::ui::input::Device;
use crate::ui::keymap::Action;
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

pub fn toolbar(solve: &Solve) -> Vec<Choice<Command>> {
    let scramble = Choice::new(Command::Scramble, tr!("numbers.scramble"), "icon.dice");
    vec![
        Choice::new(Command::ChooseSize, tr!("numbers.size"), "icon.grid"),
        Choice::new(Command::Solves, tr!("numbers.solves"), "icon.book"),
        if solve.is_solved() { scramble.primary() } else { scramble },
        CommonCommand::More.choice(),
    ]
}

pub fn more(cx: &Context, solve: &Solve) -> More<Command> {
    let has_moves = !solve.moves.is_empty();
    let first = Some(Choice::new(Command::Retry, tr!("retry"), "icon.restart").enabled(has_moves));
    let mut tools = vec![match solve.is_solved() {
        true => Choice::new(Command::Replay, tr!("numbers.replay"), "icon.play"),
        false => Choice::new(Command::Hints, tr!("numbers.hints"), "icon.hint"),
    }];
    if cx.ui.device != Device::Touch {
        tools.push(Choice::new(Command::FlipHover, tr!(HOVER.name), "icon.eye").chosen(cx.save.is_on(HOVER)));
    }
    tools.extend([
        Choice::new(Command::CopyBoard, tr!("copy-board"), "icon.copy"),
        Choice::new(Command::AskHowToCopy, tr!("numbers.copy-moves"), "icon.copy").enabled(has_moves),
    ]);
    let heading = if solve.is_running() { tr!("numbers.running") } else { "" };
    More { heading, first, tools, has_picture: false }
}

pub fn key_command(ui: &mut Ui, solve: &Solve) -> Option<Command> {
    let side = solve.size().width;
    let resize = |side: i32| SIDE.range.contains(&side).then_some(Command::Resize { side });
    ui.map_action(|action, key| match action {
        _ if key.repeat => None,
        Action::PauseOrRestart => Some(Command::Scramble),
        Action::Restart if !solve.moves.is_empty() => Some(Command::Retry),
        Action::Hint if !solve.is_solved() => Some(Command::Hints),
        Action::Increase => resize(side + 1),
        Action::Decrease => resize(side - 1),
        Action::CopyBoard => Some(Command::CopyBoard),
        Action::Pause => Some(CommonCommand::More.into()),
        _ => CommonCommand::for_action(action).map(Command::Common),
    })
}
