//! The play screen itself: which mode it is in, and what takes it from one to another.

use std::mem;

use super::bar::{Jump, MOVE_BAR};
use super::controls::{Command, Controls, Panel};
use super::hints::Hints;
use super::positions_page::{Picked, PositionsPage};
use super::replay::{Replay, ReplayCommand};
use super::runs::{RunKind, Runs};
use super::victory::Victory;
use super::view::Dealer;
use super::*;
use crate::kit::records::{self, GameResult, Outcome};
use crate::kit::settings::ALL_COUNTERS;
use crate::kit::shell::{Choice, Counter, EndCard, Hud, HudResponse, More, Shell};
use crate::kit::{Context, Scene, Transition, shell};
use crate::rules::kind::Kind;
use crate::rules::origin::Origin;
use crate::rules::puzzle::{Notation, Puzzle, Step};
use crate::save::{BestRun, Kept, Playthrough, Save};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Action;
use crate::ui::layout::Rect;
use crate::ui::motion::{Backdrop, Wake};
use crate::ui::sound::Sound;
use crate::words::{fill, tr};

/// After so many steps the player needs no more coaching.
const STEPS_TO_LEARN: u32 = 8;

enum Mode<P: Puzzle> {
    Playing,
    Lost(EndCard),
    Won(Victory),
    /// The mode to go back to is missing on a screen that only replays a run.
    Replaying(Box<Replay<P>>, Option<Box<Mode<P>>>),
}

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

impl<P: Puzzle> Mode<P> {
    /// Returns the session that is on the board.
    fn shown<'a>(&'a mut self, own: &'a mut Session<P>) -> &'a mut Session<P> {
        if let Mode::Replaying(replay, _) = self { &mut replay.session } else { own }
    }

    fn card(&self) -> Option<&EndCard> {
        match self {
            Mode::Won(victory) => victory.card(),
            Mode::Lost(card) => Some(card),
            _ => None,
        }
    }

    fn is_won(&self) -> bool {
        match self {
            Mode::Replaying(_, Some(interrupted)) => interrupted.is_won(),
            mode => matches!(mode, Mode::Won(_)),
        }
    }

    fn is_only_a_replay(&self) -> bool {
        matches!(self, Mode::Replaying(_, None))
    }

    fn is_under_way(&self) -> bool {
        matches!(self, Mode::Playing | Mode::Lost(_))
    }

    fn pause(&mut self) {
        if let Mode::Replaying(replay, _) = self {
            replay.obey(ReplayCommand::Pause);
        }
    }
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

    fn runs<'a>(&'a self, save: &'a Save) -> Runs<'a> {
        let win = self.mode.is_won().then(|| Step::write_all(&self.session.line()));
        Runs {
            save,
            game: self.shell.game(),
            puzzle: &self.puzzle_id,
            kind: self.kind,
            win,
            help: self.session.help(),
        }
    }

    fn solution_at_hand(&self, save: &Save) -> Option<Vec<<V::Puzzle as Puzzle>::Step>> {
        if let Mode::Replaying(replay, _) = &self.mode {
            return Some(replay.run.steps.clone());
        }
        let runs = self.runs(save);
        Step::read_all(runs.steps(RunKind::ThisWin).or(runs.steps(RunKind::Best))?)
    }

    fn open_replay(&mut self, ui: &mut Ui, run: Run<V::Puzzle>) {
        self.close_replay();
        self.hints.dismiss();
        ui.motion.clear_particles();
        let interrupted = mem::replace(&mut self.mode, Mode::Playing);
        self.mode = Mode::Replaying(Box::new(Replay::new(&self.session, run)), Some(Box::new(interrupted)));
    }

    fn close_replay(&mut self) {
        if let Mode::Replaying(replay, interrupted) = &mut self.mode
            && let Some(interrupted) = interrupted.take()
        {
            self.session.come_back_after(&replay.session);
            self.mode = *interrupted;
        }
    }

    /// Makes the position on show the player's game. Undo brings back a game that it replaces.
    fn play_on(&mut self, cx: &mut Context) {
        let Mode::Replaying(replay, _) = &self.mode else { return };
        let line = replay.session.line();
        let Run { was_helped, is_way_on, .. } = replay.run;
        self.return_to_play(cx);
        if let Some(rest) = line.strip_prefix(&self.session.line()[..]).filter(|_| is_way_on) {
            self.session.go_on_with(rest);
        } else {
            self.session.restart();
            self.session.take_over(&line);
        }
        if was_helped {
            self.session.count_as_help();
        }
    }

    fn replay_solution(&mut self, cx: &mut Context, which: RunKind) {
        let runs = self.runs(&cx.save);
        let Some(steps) = runs.steps(which).and_then(Step::read_all) else { return };
        let run = Run { was_helped: runs.was_helped(which), ..Run::new(which.words().1, steps) };
        if runs.gives_it_away(which) {
            self.close_replay();
            self.session.count_as_help();
            self.settle(cx, false);
        }
        self.open_replay(&mut cx.ui, run);
        let cost = self.session.puzzle().score().cost;
        let has_mistakes = self.par.par().is_some_and(|par| par.is_proven && par.cost < cost);
        if let Mode::Replaying(replay, _) = &mut self.mode
            && which == RunKind::ThisWin
            && has_mistakes
        {
            replay.mark_mistakes();
        }
    }

    /// Undo after a win goes back into it.
    fn step_back_from_win(&mut self, cx: &mut Context) {
        self.replay_solution(cx, RunKind::ThisWin);
        for command in [ReplayCommand::Jump(Jump::To(usize::MAX)), ReplayCommand::StepBack] {
            self.obey(cx, Command::Replay(command));
        }
    }

    /// Replays the game so far with all its hints after it, from where it stands.
    fn show_the_way(&mut self, cx: &mut Context) {
        self.session.count_as_help();
        self.settle(cx, false);
        let mut run = Run::new(tr!("replay.of-way"), self.session.line());
        run.first_shown = run.steps.len();
        run.steps.extend(self.hints.way_from(self.session.puzzle()));
        self.open_replay(&mut cx.ui, Run { is_way_on: true, ..run });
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

    fn way_on(&self) -> Option<Command> {
        let can_advance = self.dealer.is_some() || self.shell.can_advance();
        self.shell.daily_sharing().map(Command::Common).or(can_advance.then_some(Command::Next))
    }

    fn controls(&self) -> Controls {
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

    fn more(&self, cx: &Context) -> More<Command> {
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

    /// Returns all of a replay's moves, wherever it has got to.
    fn moves_on_show(&self) -> Vec<<V::Puzzle as Puzzle>::Step> {
        if let Mode::Replaying(replay, _) = &self.mode {
            replay.run.steps.clone()
        } else {
            self.session.line()
        }
    }

    fn has_one_counter(&self, save: &Save) -> bool {
        self.session.is_curated() && !save.is_on(ALL_COUNTERS)
    }

    /// What a win would earn if it took no more moves and no more help.
    fn stars_so_far(&self, session: &Session<V::Puzzle>) -> u8 {
        session.help().stars(V::TUNING.stars.stars(session.puzzle().score().cost, self.par.par()))
    }

    fn show_hud(&self, cx: &mut Context, controls: &Controls) -> HudResponse<Command> {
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

    fn show_bar(&self, cx: &mut Context, board: &mut Rect) -> Option<Command> {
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

    /// A deal's par goes with it, or the save would fill with boards that are never seen again.
    fn keep_par(&self, save: &mut Save) {
        if let Some(par) = self.par.par().filter(|_| !self.shell.playthrough.is_fresh_deal()) {
            self.rating().learn_par(save, par);
        }
    }

    /// Ends the game the moment that it is won or lost, and otherwise saves whatever is new.
    fn settle(&mut self, cx: &mut Context, must_save: bool) {
        if !self.mode.is_under_way() {
            return;
        }
        let mark = self.session.save_mark();
        let is_due = self.shell.is_save_due(mark);
        let may_have_ticked = must_save && self.shell.playthrough.has_begun();
        if is_due || may_have_ticked {
            let before = self.shell.playthrough.clone();
            self.session.write_to(&mut self.shell.playthrough);
            let count_steps =
                |text: &str| <V::Puzzle as Puzzle>::Step::read_all(text).map_or(0, |steps| steps.len());
            positions::keep_if_abandoned(&mut cx.save, &before, &self.shell.playthrough.turns, count_steps);
        }
        if self.session.puzzle().is_solved() && self.par.hurry() {
            self.mode = Mode::Won(self.win(cx));
            return;
        }
        match (self.view.notes(self.session.puzzle(), None).defeat, &self.mode) {
            (None, Mode::Lost(_)) => self.mode = Mode::Playing,
            (Some(reason), Mode::Playing) => {
                cx.ui.play(Sound::Lose);
                let result = self.result(&cx.save, Outcome::Lost);
                records::end_game(cx, &mut self.shell.playthrough, result);
                self.mode = Mode::Lost(EndCard::new(tr!("defeat"), reason.into()));
            }
            _ => {}
        }
        if is_due || may_have_ticked {
            self.shell.save(&mut cx.save, mark);
        }
    }

    fn win(&mut self, cx: &mut Context) -> Victory {
        if self.session.history.is_empty() {
            return Victory::solved_from_the_start();
        }
        // Advice on how to move is of no more use.
        cx.ui.end_notices();
        self.par.finish();
        self.keep_par(&mut cx.save);
        let par = self.par.par();
        let result = self.result(&cx.save, Outcome::Won);
        self.par.learn(Par { cost: result.score.cost, is_proven: false });
        self.keep_par(&mut cx.save);
        let recorded = records::end_game(cx, &mut self.shell.playthrough, result);
        Victory::new(&cx.save, &self.shell.playthrough, &recorded, par, &V::TUNING)
    }

    fn result(&self, save: &Save, outcome: Outcome) -> GameResult {
        let session = &self.session;
        let score = session.puzzle().score();
        let stars = if outcome == Outcome::Won { self.stars_so_far(session) } else { 0 };
        GameResult {
            kind: self.kind,
            millis: session.millis().unwrap_or(BestRun::UNTIMED),
            par: self.par.par().map(|par| par.cost),
            stars,
            stars_before: self.rating().stars(save),
            has_restarted: session.history.restarts() > 0,
            solution: Step::write_all(&session.line()),
            ..GameResult::new(outcome, &self.puzzle_id, score)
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
