//! The editor's screen. It keeps the solver, Undo and the save up with the draft, and carries out commands.

use super::controls::{Command, Controls};
use super::shelves::{self, KeptDraft};
use super::view::PuzzleOf;
use super::watch::Watch;
use super::{EditorView, harder, my_levels};
use crate::kit::play::{Par, Session};
use crate::kit::shell::{Choice, Hud, MoreDialog};
use crate::kit::text_page::TextPage;
use crate::kit::{Context, Request, Scene, Transition, game};
use crate::platform;
use crate::rules::draft::{Draft, Harder, HarderSearch, Revisions};
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::rules::origin::Origin;
use crate::rules::puzzle::Puzzle;
use crate::save::Save;
use crate::save::shelf::{drafts_of, levels_of};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;
use crate::words::tr;

pub struct Editor<B: EditorView> {
    view: B,
    revisions: Revisions<B::Draft>,
    kept: KeptDraft,
    /// The draft that `watch` is about.
    reviewed: B::Draft,
    watch: Watch<B>,
    /// The draft has changed since it was last put in the save.
    is_unsaved: bool,
    harder: Option<HarderSearch<B::Draft>>,
    more: MoreDialog,
}

impl<B: EditorView> Editor<B> {
    pub fn new_level() -> Transition {
        Transition::Push(Self::open(B::starter(), KeptDraft::new(B::GAME)))
    }

    /// Starts from the position in play, or after a win from the start.
    pub fn of_session(save: &Save, session: &Session<PuzzleOf<B>>) -> Transition {
        let position = if session.puzzle().is_solved() { session.start() } else { session.puzzle() };
        Transition::Push(Self::of_puzzle(save, position))
    }

    /// Takes up the draft or the level that has this board, if there is one.
    pub fn of_puzzle(save: &Save, puzzle: &PuzzleOf<B>) -> Box<dyn Scene> {
        let draft = B::Draft::of(puzzle);
        match shelves::find(save, B::GAME, &draft.write()) {
            Some(item) => Self::of_item(save, &item.id),
            None => Self::open(draft, KeptDraft::new(B::GAME)),
        }
    }

    /// Takes up a draft, or a level where the work on it was left.
    pub(super) fn of_item(save: &Save, id: &str) -> Box<dyn Scene> {
        let kept = KeptDraft::of(save, B::GAME, id);
        let level = save.item(&levels_of(B::GAME), id).map(|level| level.body.as_str());
        Self::open(kept.body().or(level).and_then(B::Draft::read).unwrap_or_default(), kept)
    }

    /// Makes the page that a test or one of My levels was opened from.
    pub fn way_back(save: &Save, origin: &Origin, puzzle: &PuzzleOf<B>) -> Box<dyn Scene> {
        let is_on_shelf = |id: &str, shelf: String| save.item(&shelf, id).is_some();
        match origin {
            Origin::DraftTest(id) if is_on_shelf(id, drafts_of(B::GAME)) => Self::of_item(save, id),
            Origin::DraftTest(_) => Self::of_puzzle(save, puzzle),
            _ => my_levels(B::MODULE, 0),
        }
    }

    fn open(draft: B::Draft, kept: KeptDraft) -> Box<dyn Scene> {
        let mut view = B::new(&draft);
        Box::new(Self {
            watch: Watch::new(view.review(&draft)),
            view,
            kept,
            reviewed: draft.clone(),
            revisions: Revisions::new(draft),
            is_unsaved: false,
            harder: None,
            more: MoreDialog::Closed,
        })
    }

    /// Brings the marks, the solver, Undo and the save up to date with the draft.
    fn catch_up(&mut self, save: &mut Save) {
        let draft = &self.revisions.draft;
        if *draft != self.reviewed {
            self.reviewed.clone_from(draft);
            self.watch = Watch::new(self.view.review(draft));
            self.harder = None;
            self.is_unsaved = true;
        }
        if self.is_unsaved && !self.view.is_busy() {
            self.is_unsaved = false;
            self.kept.write(save, draft.write(), *draft == B::Draft::default());
            self.revisions.commit();
        }
    }

    /// Takes even a faulty board, which can be mended here. Other text is opened as anywhere else.
    fn take_pasted_board(&mut self, ui: &mut Ui) {
        if let Some(draft) =
            ui.pasted(|text| B::Draft::read(text).filter(|draft| *draft != B::Draft::default()))
        {
            self.revisions.draft = draft;
        }
    }

    fn seek_harder(&mut self, ui: &mut Ui) {
        let Some(search) = &mut self.harder else { return };
        let Some(answer) = ui.work(search).or_else(|| search.failure().map(Err)) else { return };
        self.harder = None;
        let found = match answer {
            Ok(found) => found,
            Err(fault) => return ui.notify(fault),
        };
        let par = Par { cost: found.least_cost, is_proven: found.is_proven };
        if let Some(objection) = harder::objection(par, self.watch.par()) {
            return ui.notify(objection);
        }
        self.revisions.draft = found.draft;
        ui.play(Sound::Goal);
        ui.notify(harder::success_message(B::GAME, par));
    }

    fn message(&self) -> String {
        match (&self.harder, self.view.advice()) {
            (Some(search), _) => harder::progress_message(search.status(), search.progress()),
            (None, Some(advice)) => advice.into(),
            (None, None) => self.watch.finding().message(B::GAME, self.view.known_as()),
        }
    }

    fn controls(&self) -> Controls {
        Controls {
            can_undo: self.revisions.can_undo(),
            can_redo: self.revisions.can_redo(),
            is_solvable: self.watch.par().is_some(),
            is_solver_resting: self.watch.is_resting(),
            is_seeking_harder: self.harder.is_some(),
        }
    }

    fn show_more(&mut self, ui: &mut Ui) -> Option<Command> {
        let mut tools = Vec::new();
        for (index, tool) in B::tools().iter().enumerate() {
            tools.push(Choice::new(Command::Tool(index), tool.label, tool.icon));
        }
        let choices = self.controls().more(tools);
        self.more.show(ui, choices)
    }

    fn obey(&mut self, cx: &mut Context, command: Command) -> Result<Transition, Fault> {
        match command {
            Command::Undo => {
                self.revisions.undo();
                cx.ui.play(Sound::Undo);
            }
            Command::Redo => self.revisions.redo(),
            Command::Harder => self.harder = Some(platform::start_job(Harder(self.revisions.draft.clone()))),
            Command::StopSeeking => self.harder = None,
            Command::KeepThinking => self.watch.keep_thinking(),
            Command::Test => return self.start_test(cx),
            Command::Keep => {
                self.watch.playable()?;
                let index = self.kept.finish(&mut cx.save, &self.revisions.draft.write());
                cx.ui.play(Sound::Goal);
                return Ok(Transition::Replace(my_levels(B::MODULE, index)));
            }
            Command::More => self.more = MoreDialog::More,
            Command::Share => cx.share_link(&self.watch.link()?),
            Command::CopyLink => cx.copy_link(&self.watch.link()?),
            Command::CopyBoard => cx.copy(self.revisions.draft.write()),
            Command::Paste => cx.requests.push(Request::Paste),
            Command::Help => return Ok(help_page(B::GAME)),
            Command::Tool(index) => (B::tools()[index].run)(&mut self.view, &mut self.revisions.draft),
        }
        Ok(Transition::Stay)
    }

    fn start_test(&mut self, cx: &mut Context) -> Result<Transition, Fault> {
        let fresh = cx.save.begin(Origin::DraftTest(self.kept.id().into()), self.watch.link()?);
        let setup = self.watch.setup(fresh)?;
        Ok(Transition::Push(B::play(cx, setup)))
    }
}

fn help_page(game: Game) -> Transition {
    let text = [game::words(game, "editor.help"), tr!("editor.help.text")].join("\n");
    Transition::push(TextPage::new(tr!("editor.help"), text))
}

impl<B: EditorView> Scene for Editor<B> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.watch.learn_from(&cx.save);
        if !self.view.is_busy() {
            self.take_pasted_board(&mut cx.ui);
            self.seek_harder(&mut cx.ui);
            self.catch_up(&mut cx.save);
            self.watch.update(&mut cx.ui);
        }

        let controls = self.controls();
        let keyed = controls.key_command(&mut cx.ui);
        let mut counters = B::counters(&self.revisions.draft);
        counters.push(self.watch.finding().counter());
        let title = self.kept.title(&cx.save);
        let hud =
            Hud { title: &title, counters: &counters, message: &self.message(), readout: None, card: None };
        let hud = hud.show(&mut cx.ui, &controls.toolbar());
        self.view.update(&mut cx.ui, hud.room.board, &mut self.revisions);
        self.catch_up(&mut cx.save);

        let command = if self.more.is_open() { self.show_more(&mut cx.ui) } else { keyed.or(hud.command) };
        let command = command.filter(|_| !self.view.is_busy());
        let outcome = command.map_or(Ok(Transition::Stay), |command| self.obey(cx, command));
        let transition = outcome.unwrap_or_else(|fault| cx.push(Err(fault)));
        self.catch_up(&mut cx.save);
        transition.or_pop(hud.is_leaving)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.revisions.draft);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(B::BACKDROP)
    }

    fn game(&self) -> Option<Game> {
        Some(B::GAME)
    }

    fn unique_name(&self) -> Option<&'static str> {
        Some("editor")
    }
}
