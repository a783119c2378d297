//! The buttons and keys of the Numbers screen.

use super::solve::Solve;
use super::trace::{HOVER, SMALL_BOARD};
use super::{SIDE, relay_or_square, size_of, square};
use crate::kit::Context;
use crate::kit::records::solves;
use crate::kit::shell::{Choice, CommonCommand, More};
use crate::rules::jigsaw::GAME;
use crate::rules::kind::Kind;
use crate::save::Switch;
use crate::ui::Ui;
use crate::ui::input::Device;
use crate::ui::keymap::Action;
use crate::words::tr;

#[derive(Clone, Copy)]
pub enum Command {
    Scramble,
    Retry,
    ChooseSize,
    ChooseShape,
    Deal(Kind),
    CopyResult,
    RaceBest,
    Solves,
    Replay,
    Hints,
    Flip(Switch),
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
    let has_moves = solve.moves() > 0;
    let first = Some(Choice::new(Command::Retry, tr!("retry"), "icon.restart").enabled(has_moves));
    let mut tools = vec![match solve.is_solved() {
        true => Choice::new(Command::Replay, tr!("numbers.replay"), "icon.play"),
        false => Choice::new(Command::Hints, tr!("numbers.hints"), "icon.hint"),
    }];
    if solve.is_solved() {
        tools.push(Choice::new(Command::CopyResult, tr!("review.copy-result"), "icon.copy"));
    }
    if !solve.is_running() && solves::best(&cx.save, GAME, solve.start.kind()).is_some() {
        tools.push(Choice::new(Command::RaceBest, tr!("review.race-best"), "icon.step"));
    }
    tools.push(Choice::new(Command::ChooseShape, tr!("numbers.shape"), "icon.grid"));
    let switch = |switch: Switch, icon| {
        Choice::new(Command::Flip(switch), tr!(switch.name), icon).chosen(cx.save.is_on(switch))
    };
    if cx.ui.device != Device::Touch {
        tools.push(switch(HOVER, "icon.eye"));
    }
    if cx.save.is_on(HOVER) {
        tools.push(switch(SMALL_BOARD, "icon.minus"));
    }
    tools.extend([
        Choice::new(Command::CopyBoard, tr!("copy-board"), "icon.copy"),
        Choice::new(Command::AskHowToCopy, tr!("numbers.copy-moves"), "icon.copy").enabled(has_moves),
    ]);
    let heading = if solve.is_running() { tr!("numbers.running") } else { "" };
    More { heading, first, tools, has_picture: false }
}

pub fn key_command(ui: &mut Ui, solve: &Solve) -> Option<Command> {
    let side = size_of(solve.start.kind()).width;
    let kind_of = if solve.start.is_relay() { relay_or_square } else { square };
    let resize = |side: i32| SIDE.range.contains(&side).then_some(Command::Deal(kind_of(side)));
    ui.map_action(|action, key| match action {
        _ if key.repeat => None,
        Action::PauseOrRestart => Some(Command::Scramble),
        Action::Restart if solve.moves() > 0 => Some(Command::Retry),
        Action::Hint if !solve.is_solved() => Some(Command::Hints),
        Action::Increase => resize(side + 1),
        Action::Decrease => resize(side - 1),
        Action::CopyBoard => Some(Command::CopyBoard),
        Action::Pause => Some(CommonCommand::More.into()),
        _ => CommonCommand::for_action(action).map(Command::Common),
    })
}
