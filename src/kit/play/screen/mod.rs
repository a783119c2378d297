//! The play screen itself: its frame, and the commands that take it from one mode to another.

mod hud;
mod mode;
mod replaying;
mod settling;

use crate::kit::play::bar::MOVE_BAR;
use crate::kit::play::controls::Command;
use crate::kit::play::hints::Hints;
use crate::kit::play::positions_page::{Picked, PositionsPage};
use crate::kit::play::replay::Replay;
use crate::kit::play::runs::RunKind;
use crate::kit::play::view::Dealer;
use crate::kit::play::{
    Blend, Par, ParSearch, PuzzleView, Rating, Run, Session, Setup, Snapshot, ToolInput, positions,
    take_pasted_moves,
};
use crate::kit::shell::Shell;
use crate::kit::{Context, Scene, Transition};
use crate::rules::kind::Kind;
use crate::rules::origin::Origin;
use crate::rules::puzzle::{Notation, Puzzle, Step};
use crate::save::{Kept, Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Action;
use crate::ui::motion::{Backdrop, Wake};
use crate::words::tr;
use mode::Mode;

pub struct Play<V: PuzzleView> {
    view: V,
    shell: Shell,
    mode: Mode<V::Puzzle>,
    /// The player's own game, which a replay leaves as it is.
    session: Session<V::Puzzle>,
    hints: Hints<V::Puzzle>,
    par: ParSearch<V::Puzzle>,
    stated_par: Option<Par>,
    puzzle_id: String,
    kind: Option<Kind>,
    dealer: Option<Dealer>,
    picked_position: Picked,
}

impl<V: PuzzleView> Play<V> {
    pub fn open(cx: &Context, view: V, setup: Setup<V::Puzzle>) -> Box<dyn Scene> {
        Box::new(Self::new(cx, view, setup))
    }

    /// Makes a screen that only replays a run, and saves nothing.
    pub fn watch(
        cx: &mut Context,
        view: V,
        start: V::Puzzle,
        title: &str,
        run: Run<V::Puzzle>,
    ) -> Box<dyn Scene> {
        let playthrough = cx.save.begin(Origin::Link, start.id().with_words("title", title));
        let mut play = Self::new(cx, view, Setup::new(start, playthrough));
        play.mode = Mode::Replaying(Box::new(Replay::new(&play.session, run)), None);
        Box::new(play)
    }

    fn new(cx: &Context, view: V, setup: Setup<V::Puzzle>) -> Self {
        let Setup { puzzle, playthrough, level, kind, dealer, par: stated_par, solution, idea } = setup;
        let puzzle_id = puzzle.id().to_string();
        let rating =
            Rating { game: playthrough.link.game, scale: V::TUNING.stars, id: &puzzle_id, stated_par };
        let par = ParSearch::new(&puzzle, rating.par(&cx.save));
        let session =
            Session::of(puzzle, &playthrough).showing_steps_together(V::TUNING.shows_steps_together);
        let mut shell = Shell::new(&cx.save, playthrough, level);
        // An older release saved a lost game without saying that it had ended.
        shell.playthrough.has_ended_before |= view.notes(session.puzzle(), None).defeat.is_some();
        if shell.playthrough.has_begun() || !shell.playthrough.is_fresh_deal() {
            shell.count_as_saved(session.save_mark());
        }
        let hints = Hints::new(solution, idea, V::TUNING.hint_seconds);
        Self {
            view,
            shell,
            mode: Mode::Playing,
            session,
            hints,
            par,
            stated_par,
            puzzle_id,
            kind,
            dealer,
            picked_position: Picked::default(),
        }
    }

    fn shown(&self) -> &Session<V::Puzzle> {
        if let Mode::Replaying(replay, _) = &self.mode { &replay.session } else { &self.session }
    }

    fn rating(&self) -> Rating<'_> {
        Rating {
            game: self.shell.game(),
            scale: V::TUNING.stars,
            id: &self.puzzle_id,
            stated_par: self.stated_par,
        }
    }

    /// Takes up a kept position that was picked, and what another window, an import or Shorten has put in the save.
    fn catch_up(&mut self, cx: &mut Context) {
        let save = &mut cx.save;
        if let Some(position) = self.picked_position.take() {
            self.close_replay();
            let next = positions::go_back(save, &mut self.shell.playthrough, &position);
            self.shell.switch_to(save, next);
            self.reload_session();
            cx.ui.motion.clear_particles();
        }
        if self.mode.is_under_way() && self.shell.follow_other_windows(save) {
            self.reload_session();
        }
        if let Some(par) = save.par(&self.puzzle_id) {
            self.par.learn(par);
        }
    }

    fn reload_session(&mut self) {
        self.session.load(&self.shell.playthrough);
        self.shell.count_as_saved(self.session.save_mark());
        self.hints.dismiss();
        self.mode = Mode::Playing;
    }

    fn play_again(&mut self, cx: &mut Context) {
        self.shell.begin_again(&mut cx.save);
        self.reload_session();
        cx.ui.motion.clear_particles();
    }

    /// Makes the player's own game the one on the board, ready for moves.
    fn return_to_play(&mut self, cx: &mut Context) {
        self.close_replay();
        if self.mode.is_won() {
            self.play_again(cx);
        }
    }

    /// The moves may be anybody's, so they count as help. Undo brings back a game that they replace.
    fn take_paste(&mut self, cx: &mut Context) {
        let played = || if self.mode.is_won() { Vec::new() } else { self.session.line() };
        let Some(pasted) = take_pasted_moves(&mut cx.ui, self.session.start(), V::respell_moves, played)
        else {
            return;
        };
        self.return_to_play(cx);
        if pasted.starts_over {
            self.session.restart();
        }
        self.session.count_as_help();
        self.session.play(&pasted.steps);
    }

    fn keep_position(&mut self, cx: &mut Context) {
        if self.session.history.can_restart() {
            self.settle(cx, true);
            positions::keep(&mut cx.save, &self.shell.playthrough, Kept::Chosen);
            cx.ui.notify(tr!("positions.kept"));
        }
    }

    fn open_positions(&mut self, cx: &mut Context) -> Transition {
        if self.mode.is_only_a_replay() {
            return Transition::Stay;
        }
        self.mode.pause();
        let counters = |position: &Playthrough| {
            self.view.notes(Session::of(self.session.start().clone(), position).puzzle(), None).counters
        };
        PositionsPage::open(cx, &self.shell.playthrough.link, &counters, self.picked_position.clone())
    }

    fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        match (command, &mut self.mode) {
            (Command::Undo, Mode::Won(_)) => self.step_back_from_win(cx),
            (Command::Undo, _) => self.session.undo(),
            (Command::Redo, _) => self.session.redo(),
            (Command::Restart, _) => self.session.restart(),
            (Command::Jump(jump), _) => self.session.jump(jump),
            (Command::FlipBar, _) => cx.save.flip(MOVE_BAR),
            (Command::KeepPosition, _) => self.keep_position(cx),
            (Command::Positions, _) => return self.open_positions(cx),
            (Command::Hint, _) => {
                if let Some(best) = self.runs(&cx.save).steps(RunKind::Best).and_then(Step::read_all) {
                    self.hints.fall_back_on(best);
                }
                self.hints.nudge(&mut self.session);
            }
            (Command::StopThinking, _) => self.hints.dismiss(),
            (Command::ShowMe, _) => self.show_the_way(cx),
            (Command::Again, _) => self.play_again(cx),
            (Command::OpenReplay(which), _) => self.replay_solution(cx, which),
            (Command::Replay(command), Mode::Replaying(replay, _)) => replay.obey(command),
            (Command::Replay(_), _) => {}
            (Command::PlayOn, _) => self.play_on(cx),
            (Command::Back, Mode::Replaying(_, Some(_))) => self.close_replay(),
            (Command::Back, _) => return self.shell.back(&cx.save),
            (Command::CopyMoves, _) => cx.copy(self.session.start().write_moves(&self.moves_on_show())),
            (Command::CopyBoard, _) => cx.copy(self.shown().puzzle().write_board()),
            (Command::Next, _) => {
                let Some(dealer) = &self.dealer else { return self.shell.advance(cx) };
                let opened = dealer(cx);
                return cx.replace_or_stay(opened);
            }
            (Command::Tool(index), _) => return self.use_tool(cx, index),
            (Command::Common(command), _) => return self.shell.obey(cx, command),
        }
        Transition::Stay
    }

    fn use_tool(&mut self, cx: &mut Context, index: usize) -> Transition {
        let solution = self.solution_at_hand(&cx.save);
        let Some(tool) = self.view.tools(solution.is_some()).into_iter().nth(index) else {
            return Transition::Stay;
        };
        self.mode.pause();
        let session = self.mode.shown(&mut self.session);
        let input =
            ToolInput { session, playthrough: &self.shell.playthrough, par: self.par.par(), solution };
        (tool.run)(&mut self.view, cx, input)
    }

    /// Runs whatever goes on by itself: the replay, the searches, and the picture.
    fn advance(&mut self, cx: &mut Context) {
        let ui = &mut cx.ui;
        self.hints.use_method(self.view.hint_method());
        if let Mode::Replaying(replay, _) = &mut self.mode {
            replay.update(ui);
        }
        self.hints.update(ui, &mut self.session);
        if let Some(solution) = self.par.update(ui) {
            self.hints.offer(solution);
            self.keep_par(&mut cx.save);
        }
        let animation = &mut self.mode.shown(&mut self.session).animation;
        animation.update(ui);
        for shown in animation.take_events() {
            self.view.show_event(ui, shown.event, &shown.after);
        }
        match &mut self.mode {
            Mode::Won(victory) if self.session.animation.is_at_rest() => {
                victory.celebrate(ui, V::TUNING.celebration_seconds);
            }
            Mode::Replaying(replay, _) if replay.has_won_the_game() => {
                ui.motion.wake(Wake::Tick);
                self.play_on(cx);
            }
            _ => {}
        }
    }
}

impl<V: PuzzleView> Scene for Play<V> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.catch_up(cx);
        if self.mode.is_under_way() {
            self.session.tick(&mut cx.ui);
        }
        if !self.mode.is_only_a_replay() {
            self.take_paste(cx);
        }
        self.settle(cx, false);

        let controls = self.controls();
        let replay = if let Mode::Replaying(replay, _) = &self.mode { Some(replay) } else { None };
        let replay_key = replay.and_then(|replay| replay.key_command(&mut cx.ui)).map(Command::Replay);
        let keyed = replay_key.or_else(|| controls.key_command(&mut cx.ui));
        let mut hud = self.show_hud(cx, &controls);
        let scrubbed = self.show_bar(cx, &mut hud.room.board);
        let back = hud.is_leaving.then_some(Command::Back);
        let mut command = keyed.or(back).or(hud.command).or(scrubbed);
        // Enter goes on from a win without waiting for the card, unless a focused button has taken it.
        if matches!(self.mode, Mode::Won(_))
            && self.way_on() == Some(Command::Next)
            && cx.ui.action(Action::Confirm)
        {
            command = Some(Command::Next);
        }

        self.view.update(cx, hud.room, self.mode.shown(&mut self.session), self.hints.take_new());
        self.advance(cx);

        if self.shell.is_more_open() {
            let more = self.more(cx);
            command = self.shell.show_more(&mut cx.ui, more);
        } else {
            self.hints.dialog(&mut cx.ui, &mut self.session, self.shell.game());
        }
        let transition = match command {
            Some(command) => self.obey(cx, command),
            None => self.shell.handle_page_keys(cx),
        };
        self.settle(cx, cx.ui.has_just_left || !matches!(transition, Transition::Stay));
        transition
    }

    fn leave(&self, save: &mut Save) {
        self.shell.leave(save);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let session = self.shown();
        let animation = &session.animation;
        let Blend { from, to, progress } = animation.current();
        let has_caught_up = animation.is_at_rest() || to.score().cost == session.puzzle().score().cost;
        let hint = self.hints.shown().filter(|_| has_caught_up);
        let won_for = if let Mode::Won(victory) = &self.mode { victory.age() } else { None };
        self.view
            .draw(canvas, &Snapshot { from, to, progress, bump: animation.current_bump(), hint, won_for });
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.view.backdrop())
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        (!self.mode.is_only_a_replay()).then_some(&self.shell.playthrough)
    }

    fn has_inner_page(&self) -> bool {
        matches!(self.mode, Mode::Replaying(_, Some(_)))
    }
}
