//! The Numbers screen: a solve from its scramble to its card.

use super::board::BoardView;
use super::controls::{self, Command};
use super::list::SolveList;
use super::shape::ShapeForm;
use super::solve::Solve;
use super::stopwatch::{self, Stopwatch};
use super::trace::{HOVER, SMALL_BOARD};
use super::{choose, deal, link, report, review, sizes};
use crate::kit::play::{Par, ParSearch, take_pasted_moves};
use crate::kit::records::{self, GameResult, Outcome, Recorded, solves};
use crate::kit::shell::{self, BoardRoom, CommonCommand, EndCard, Hud, HudResponse, Shell};
use crate::kit::text_page::TextPage;
use crate::kit::{Context, Scene, Transition, playthrough};
use crate::rules::averages::SolveTime;
use crate::rules::fault::Fault;
use crate::rules::ghost::Ghost;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{GAME, Jigsaw, Scramble, resembles_board, write_with_counts};
use crate::rules::kind::Kind;
use crate::rules::origin::Origin;
use crate::rules::puzzle::{Notation, Puzzle};
use crate::save::{Playthrough, Save};
use crate::scenes::jigsaw::draw::FRAME;
use crate::scenes::jigsaw::{art, studio};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, vec2};
use crate::ui::motion::{Backdrop, Wake};
use crate::ui::sound::Sound;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

/// The smaller board's share of its room, each way.
const SMALL_BOARD_SHARE: f32 = 0.55;

/// What is open over the board, besides More.
enum Question {
    Size,
    Shape(ShapeForm),
    HowToCopy,
}

pub struct Numbers {
    shell: Shell,
    solve: Solve,
    board: BoardView,
    /// A relay has none.
    par: Option<ParSearch<Jigsaw>>,
    ghost: Option<Ghost<Scramble>>,
    /// What the solve came to, once it is won.
    recorded: Option<Recorded>,
    question: Option<Question>,
}

impl Numbers {
    pub fn new(cx: &Context, mut playthrough: Playthrough) -> Result<Self, Fault> {
        let start = Scramble::from_id(&playthrough.link)?;
        let ghost = start.ghost(&playthrough.link)?;
        let par = (!start.is_relay())
            .then(|| ParSearch::new(&start.puzzle(), cx.save.par(&start.id().to_string())));
        let solve = Solve::read(start, &mut playthrough, cx.ui.frame_stopwatch, cx.save.now);
        let mut shell = Shell::new(&cx.save, playthrough, None);
        if solve.is_running() {
            shell.count_as_saved(solve.save_mark());
        }
        Ok(Self { shell, solve, board: BoardView::default(), par, ghost, recorded: None, question: None })
    }

    /// It stays the same scene, since a change would fade, and would guard against the first quick tap.
    fn switch_to(&mut self, cx: &mut Context, playthrough: Playthrough) {
        let Ok(mut next) = Self::new(cx, playthrough) else { return };
        cx.ui.motion.clear_particles();
        std::mem::swap(&mut next.board, &mut self.board);
        next.board.reset();
        *self = next;
    }

    fn par(&self) -> Option<Par> {
        self.par.as_ref()?.par()
    }

    fn end(&mut self, cx: &mut Context, outcome: Outcome) -> Recorded {
        let run = self.solve.as_run(cx.ui.input_stopwatch);
        let ghost = Ghost::new(self.solve.start.clone(), self.solve.recording.clone());
        let result = GameResult {
            kind: Some(self.solve.start.kind()),
            millis: run.millis,
            par: self.par().map(|par| par.cost),
            solution: run.solution,
            recording: run.recording,
            splits: ghost.map(|ghost| ghost.splits).unwrap_or_default(),
            ..GameResult::new(outcome, &run.start, run.score)
        };
        records::end_game(cx, &mut self.shell.playthrough, result)
    }

    fn race_best(&mut self, cx: &mut Context) {
        let Some(best) = solves::fastest(&cx.save, GAME, self.solve.start.kind()) else { return };
        match review::read(&cx.save, &best) {
            Ok((run, _)) => {
                self.abandon(cx);
                let playthrough = cx.save.begin(Origin::Link, run.ghost_link());
                self.switch_to(cx, playthrough);
            }
            Err(fault) => cx.ui.notify(fault),
        }
    }

    /// Gives up a solve that is under way, and forgets one that has not begun.
    fn abandon(&mut self, cx: &mut Context) {
        if self.solve.is_running() {
            self.end(cx, Outcome::GivenUp);
        }
        self.shell.leave(&mut cx.save);
    }

    fn scramble(&mut self, cx: &mut Context, kind: Kind) {
        self.abandon(cx);
        choose(&mut cx.save, kind);
        let playthrough = deal(cx);
        self.switch_to(cx, playthrough);
    }

    fn retry(&mut self, cx: &mut Context) {
        self.abandon(cx);
        let again = cx.save.begin_again(&self.shell.playthrough);
        self.switch_to(cx, again);
    }

    /// Pasted moves are help, so the solve is not listed. A pasted board opens as its link would.
    fn take_paste(&mut self, cx: &mut Context) {
        let played = || if self.solve.is_solved() { Vec::new() } else { self.solve.recording.dirs() };
        if !self.solve.start.is_relay()
            && let Some(pasted) =
                take_pasted_moves(&mut cx.ui, &self.solve.start.puzzle(), |_, _| None, played)
        {
            if self.solve.is_solved() {
                self.retry(cx);
            } else if pasted.starts_over {
                self.solve = Solve::new(self.solve.start.clone());
            }
            self.shell.playthrough.was_helped = true;
            pasted.steps.into_iter().for_each(|dir| _ = self.solve.slide(dir, cx.ui.input_stopwatch));
            self.save(cx);
        }
        let is_board = |text: &str| resembles_board(text) && PuzzleId::parse(text).is_err();
        match cx.ui.pasted(|text| is_board(text).then(|| Scramble::from_id(&PuzzleId::new(GAME, text)))) {
            Some(Ok(start)) => {
                self.shell.leave(&mut cx.save);
                let playthrough = cx.save.begin(Origin::Link, link(&start));
                self.switch_to(cx, playthrough);
            }
            Some(Err(fault)) => cx.ui.notify(fault),
            None => {}
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.solve.write_to(&mut self.shell.playthrough, cx.ui.frame_stopwatch, cx.save.now);
        self.shell.save(&mut cx.save, self.solve.save_mark());
    }

    /// Ends the solve the moment that it is won, and otherwise saves each move.
    fn settle(&mut self, cx: &mut Context) {
        if self.recorded.is_some() {
            return;
        }
        if self.solve.is_solved() && self.par.as_mut().is_none_or(ParSearch::hurry) {
            let recorded = self.end(cx, Outcome::Won);
            match report::record_broken(&recorded) {
                Some(_) => shell::celebrate(&mut cx.ui),
                None => cx.ui.play(Sound::Win),
            }
            self.recorded = Some(recorded);
        } else if self.shell.is_save_due(self.solve.save_mark()) {
            self.save(cx);
        }
    }

    /// It never searches while the clock runs, when the frames are the player's.
    fn seek_par(&mut self, cx: &mut Context) {
        if let Some(search) = self.par.as_mut().filter(|_| !self.solve.is_running()) {
            search.update(&mut cx.ui);
        }
        let Some(par) = self.par().filter(|_| self.recorded.is_some()) else { return };
        let id = self.solve.start.id().to_string();
        if cx.save.par(&id) != Some(par) {
            cx.save.keep_par(&id, par);
            // A par that comes after the win may show that it took the fewest moves.
            records::award_seals(cx);
        }
    }

    fn show_hud(&mut self, cx: &mut Context) -> HudResponse<Command> {
        let message = &report::message(cx, &self.solve, &self.shell.playthrough, self.ghost.is_some());
        let ghost_time =
            self.ghost.as_ref().map(|ghost| SolveTime::from_millis(ghost.recording.millis().into()));
        let recorded = self.recorded.as_ref().filter(|_| self.board.has_finished());
        let card = recorded
            .map(|recorded| report::card(&cx.save, &self.solve, recorded, self.par(), ghost_time).landed());
        // In portrait the stopwatch stays in sight, with the same figures.
        let card = card.map(|card| EndCard { shows_figures: !cx.ui.screen.is_portrait(), ..card });
        // A running clock is not read out: it would never stop talking.
        let mut readout = format!("{} {}", tr!("moves"), self.solve.moves());
        if self.solve.is_solved() {
            readout += &format!(". {} {}", tr!("time"), self.solve.time(0.0));
        }
        // The card says so itself, once the tiles have caught up.
        if self.solve.is_solved() && card.is_none() {
            readout += &format!(". {}", tr!("win.solved"));
        }
        let hud = Hud {
            title: &self.shell.title(cx),
            counters: &report::counters(&cx.save, self.solve.start.kind(), ghost_time),
            message: if cx.ui.screen.is_portrait() { message } else { "" },
            readout: None,
            card: card.as_ref(),
        };
        let hud = hud.show(&mut cx.ui, &controls::toolbar(&self.solve));
        cx.ui.status += &format!(" {readout}.");
        cx.ui.has_won = self.solve.is_solved();
        self.lay_out(cx, hud.room, message, card.is_some());
        hud
    }

    /// The stopwatch stands over the board or, in landscape, under the counters until the card takes that side.
    fn lay_out(&mut self, cx: &mut Context, room: BoardRoom, message: &str, has_card: bool) {
        let ui = &mut cx.ui;
        let mut ghost_place = None;
        let mut area = room.board;
        let place = match room.aside {
            Some(_) if has_card => None,
            Some(mut aside) => {
                let tallest = stopwatch::FULL_HEIGHT + 6.0 * GAP;
                let place = aside.cut_top((aside.h / 2.0).clamp(stopwatch::FULL_HEIGHT, tallest));
                if self.ghost.is_some() && self.solve.is_running() {
                    ghost_place = Some(aside);
                }
                ui.canvas.advice_in_column(message, aside);
                ui.status += &format!(" {message}");
                Some(place)
            }
            None => {
                let height = (area.h - area.w - GAP).clamp(stopwatch::LEAST_HEIGHT, stopwatch::FULL_HEIGHT);
                area = area.middle(vec2(area.w, area.h.min(height + 4.0 * GAP + area.w)));
                let mut place = area.cut_top(height);
                ghost_place = self.ghost.is_some().then(|| place.cut_right(height));
                Some(place)
            }
        };
        if cx.save.is_on(HOVER) && cx.save.is_on(SMALL_BOARD) {
            area = area.middle(area.size() * SMALL_BOARD_SHARE);
        }
        if let Some((ghost, place)) = self.ghost.as_mut().zip(ghost_place) {
            if self.solve.moves() > 0 {
                ghost.run_until(self.solve.millis(ui.frame_stopwatch));
            }
            review::draw_small(&mut ui.canvas, ghost.now.board(), place);
        }
        self.board.rect = art::fit(ui.screen, None, self.solve.size(), area.inset(FRAME));
        ui.place_board(self.board.rect);
        if let Some(place) = place {
            let time = self.solve.time(ui.frame_stopwatch);
            let moves = self.solve.moves();
            Stopwatch { time, moves, is_stopped: self.solve.is_solved() }.draw(&mut ui.canvas, place);
        }
    }

    /// Shows More, or the ways to copy moves, if either is open.
    fn show_dialog(&mut self, cx: &mut Context) -> Option<Command> {
        if matches!(self.question, Some(Question::HowToCopy)) {
            let buttons = [tr!("numbers.copy-plain"), tr!("numbers.copy-counts")].map(Button::new);
            let answer = cx.ui.dialog(tr!("numbers.copy-moves"), &buttons, tr!("cancel"))?;
            self.question = None;
            let Answer::Button(index) = answer else { return None };
            return Some([Command::CopyMoves, Command::CopyWithCounts][index]);
        }
        let more = self.shell.is_more_open().then(|| controls::more(cx, &self.solve))?;
        self.shell.show_more(&mut cx.ui, more)
    }

    fn show_sizes(&mut self, cx: &mut Context) {
        let current = self.solve.start.kind();
        let answer = match &mut self.question {
            Some(Question::Shape(form)) => form.show(cx),
            _ => sizes::show(cx, current),
        };
        let Some(picked) = answer else { return };
        self.question = None;
        if let Some(kind) = picked.filter(|&kind| kind != current || !self.solve.is_running()) {
            self.scramble(cx, kind);
        }
    }

    fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        let kind = self.solve.start.kind();
        match command {
            Command::Scramble => self.scramble(cx, kind),
            Command::Deal(kind) => self.scramble(cx, kind),
            Command::ChooseShape => self.question = Some(Question::Shape(ShapeForm::new(kind))),
            Command::RaceBest => self.race_best(cx),
            Command::CopyResult => match review::read(&cx.save, &self.solve.as_run(cx.ui.frame_stopwatch)) {
                Ok((run, _)) => cx.copy(run.result()),
                Err(fault) => cx.ui.notify(fault),
            },
            Command::Retry => self.retry(cx),
            Command::ChooseSize => self.question = Some(Question::Size),
            Command::Flip(switch) => cx.save.flip(switch),
            Command::CopyBoard => cx.copy(self.solve.now.puzzle().write_board()),
            Command::AskHowToCopy => self.question = Some(Question::HowToCopy),
            Command::CopyMoves => {
                cx.copy(self.solve.start.puzzle().write_moves(&self.solve.recording.dirs()))
            }
            Command::CopyWithCounts => cx.copy(write_with_counts(&self.solve.recording.dirs())),
            Command::Solves => return Transition::push(SolveList::new(&mut cx.save, kind)),
            Command::Replay => {
                let opened = review::open(&mut cx.save, &self.solve.as_run(cx.ui.frame_stopwatch), None);
                return cx.push(opened);
            }
            // The ordinary screen has hints and undo, and takes the position from here.
            Command::Hints => {
                self.abandon(cx);
                let link = self.solve.now.puzzle().id().with("picture", "numbers");
                let opened = playthrough::open_from(cx, Origin::Link, link);
                return cx.replace_or_stay(opened);
            }
            Command::Common(CommonCommand::Help) => {
                return Transition::push(TextPage::new(tr!("numbers.name"), tr!("numbers.help")));
            }
            Command::Common(command) => return self.shell.obey(cx, command),
        }
        Transition::Stay
    }
}

impl Scene for Numbers {
    /// Moves come before the HUD, so that it shows them in the same pass.
    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.recorded.is_none() && self.shell.follow_other_windows(&mut cx.save) {
            self.switch_to(cx, self.shell.playthrough.clone());
        }
        if self.has_inner_page() {
            self.show_sizes(cx);
            return Transition::Stay;
        }
        self.take_paste(cx);
        let keyed = controls::key_command(&mut cx.ui, &self.solve);
        self.board.take_moves(cx, &mut self.solve);
        self.settle(cx);
        self.seek_par(cx);
        self.board.animate(&mut cx.ui, &self.solve);
        if self.solve.is_running() && !cx.ui.is_away {
            cx.ui.motion.wake(Wake::Tick);
        }
        let hud = self.show_hud(cx);
        let command = self.show_dialog(cx).or(keyed).or(hud.command);
        command.map_or(Transition::Stay, |command| self.obey(cx, command)).or_pop(hud.is_leaving)
    }

    fn leave(&self, save: &mut Save) {
        self.shell.leave(save);
    }

    fn draw(&self, canvas: &mut Canvas) {
        if !self.has_inner_page() {
            self.board.draw(canvas, self.solve.now.board());
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::CAT_BACKDROP)
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        Some(&self.shell.playthrough)
    }

    fn has_inner_page(&self) -> bool {
        matches!(self.question, Some(Question::Size | Question::Shape(_)))
    }
}
