//! What the play screen shows round the board: counters, advice, buttons and the move bar.

use super::Play;
use super::mode::Mode;
use crate::kit::play::bar::MOVE_BAR;
use crate::kit::play::controls::{Command, Controls, Panel};
use crate::kit::play::{Notes, PuzzleView, bar, stars_in_text};
use crate::kit::settings::ALL_COUNTERS;
use crate::kit::shell::{Choice, Counter, Hud, HudResponse, More};
use crate::kit::{Context, shell};
use crate::rules::puzzle::Puzzle;
use crate::save::Save;
use crate::ui::layout::Rect;
use crate::words::{fill, tr};

/// After so many steps the player needs no more coaching.
const STEPS_TO_LEARN: u32 = 8;

impl<V: PuzzleView> Play<V> {
    pub(super) fn way_on(&self) -> Option<Command> {
        let can_advance = self.dealer.is_some() || self.shell.can_advance();
        self.shell.daily_sharing().map(Command::Common).or(can_advance.then_some(Command::Next))
    }

    pub(super) fn controls(&self) -> Controls {
        let history = &self.shown().history;
        let panel = match &self.mode {
            Mode::Playing => Panel::Playing(self.hints.button()),
            Mode::Lost(_) => Panel::Lost,
            Mode::Won(victory) if victory.card().is_none() => Panel::Winning,
            Mode::Won(_) => Panel::Won(self.way_on()),
            Mode::Replaying(replay, interrupted) => Panel::Replaying {
                is_paused: replay.is_paused,
                can_play_on: interrupted.is_some() && !history.now().is_solved(),
            },
        };
        let can_undo = history.can_undo() || (self.shown().is_replay() && history.turns_done() > 0);
        Controls {
            panel,
            can_undo,
            can_redo: history.can_redo(),
            can_restart: history.can_restart(),
            help: self.session.help(),
        }
    }

    pub(super) fn more(&self, cx: &Context) -> More<Command> {
        let mut tools = Vec::new();
        if !self.mode.is_only_a_replay() {
            let own = self.view.tools(self.solution_at_hand(&cx.save).is_some()).into_iter().enumerate();
            tools.extend(own.map(|(index, tool)| Choice::new(Command::Tool(index), tool.label, tool.icon)));
            tools.extend(self.controls().line_tools(&cx.save, &self.shell.playthrough.link));
            tools.extend(self.runs(&cx.save).choices());
        }
        tools.push(Choice::new(Command::CopyBoard, tr!("copy-board"), "icon.copy"));
        if !self.moves_on_show().is_empty() {
            tools.push(Choice::new(Command::CopyMoves, tr!("copy-moves"), "icon.copy"));
        }
        More {
            heading: if self.shown().is_open() { tr!("paused") } else { "" },
            first: self.dealer.is_some().then(|| Choice::new(Command::Next, tr!("another"), "icon.dice")),
            tools,
            has_picture: cx.can_share_pictures && self.mode.is_won() && self.mode.card().is_some(),
        }
    }

    fn has_one_counter(&self, save: &Save) -> bool {
        self.session.is_curated() && !save.is_on(ALL_COUNTERS)
    }

    pub(super) fn show_hud(&self, cx: &mut Context, controls: &Controls) -> HudResponse<Command> {
        let game = self.shell.game();
        let session = self.shown();
        let Notes { mut counters, headline, message, goal, hint_aim, readout, .. } =
            self.view.notes(session.puzzle(), self.par.par());
        counters.extend((!session.is_replay()).then(|| Counter::time(session.seconds())));
        if let Some(headline) = headline.filter(|_| self.has_one_counter(&cx.save)) {
            // Without the stars, `3/7` reads as a limit.
            let stars = Counter::new("", stars_in_text(self.stars_so_far(session)));
            counters = Counter::standing_for(vec![headline, stars], counters);
        }
        if session.revision() > 0 && session.puzzle().score().steps >= STEPS_TO_LEARN {
            shell::finish_coaching(cx, game);
        }
        let message = match &self.mode {
            Mode::Replaying(replay, _) => {
                hint_aim.filter(|_| replay.run.is_way_on).or_else(|| Some(replay.run.caption.clone()))
            }
            Mode::Won(_) => Some(tr!("win.solved").into()),
            _ if session.puzzle().is_solved() && self.par.is_fetching() => Some(tr!("job.fetching").into()),
            Mode::Playing | Mode::Lost(_) => {
                let hint =
                    hint_aim.filter(|_| self.hints.shown().is_some()).or_else(|| self.hints.message(game));
                hint.or(message).or_else(|| self.hints.told_idea().map(String::from))
            }
        };
        let message = message.unwrap_or_else(|| fill(shell::coaching(cx, game), &[("goal", &goal)]));
        let title = self.shell.title(cx);
        let hud =
            Hud { title: &title, counters: &counters, message: &message, readout, card: self.mode.card() };
        cx.ui.has_won = matches!(self.mode, Mode::Won(_));
        hud.show(&mut cx.ui, &controls.toolbar())
    }

    pub(super) fn show_bar(&self, cx: &mut Context, board: &mut Rect) -> Option<Command> {
        match &self.mode {
            Mode::Replaying(replay, _) => replay.show_bar(&mut cx.ui, board).map(Command::Replay),
            _ if !cx.save.is_on(MOVE_BAR) => None,
            Mode::Playing => bar::show_in_play(&mut cx.ui, board, self.session.place()).map(Command::Jump),
            // The board keeps its size until a card needs the room.
            mode => {
                if mode.card().is_none() {
                    bar::cut_row(&cx.ui, board);
                }
                None
            }
        }
    }
}
