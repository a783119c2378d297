//! Solutions in and out: asking whose a pack's are, and writing levels out with the player's.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::collection::Collection;
use super::loading::from_first_unwon;
use crate::kit::campaign::CampaignLevel;
use crate::kit::loading::Loading;
use crate::kit::{Context, Request, Scene, Transition};
use crate::platform::start_job;
use crate::rules::fault::Fault;
use crate::rules::puzzle::CheckedMoves;
use crate::rules::random::stable_hash;
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::jobs::CheckSolutions;
use crate::rules::sokoban::pack::Pack;
use crate::save::Owner;
use crate::ui::widgets::{Answer, Button};
use crate::words::{language, tr};

/// With more solutions than this, the work is done behind the loading page, so many at a time.
const PART: usize = 100;

/// Saves or downloads the pack as a SOK file, called `name` but for its ending.
pub fn export(cx: &mut Context, name: &str, pack: &Pack) {
    let text = pack.write_sok(name, &|id| cx.save.own_moves(GAME, id));
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    cx.requests.push(Request::ExportFile { name: format!("{stem}-{}.sok", cx.today), text });
}

pub fn export_campaign(cx: &mut Context) {
    let pack = Pack::of_chapters(Collection::built_in().packs().iter().map(Rc::as_ref), language());
    export(cx, tr!("solutions.campaign"), &pack);
}

/// What follows the question.
#[derive(Clone)]
pub enum Sequel {
    Level(CampaignLevel),
    Back,
}

impl Sequel {
    fn follow(&self, cx: &mut Context, owner: Owner) -> Transition {
        let Sequel::Level(first) = self else { return Transition::Pop };
        // Somebody who has solved the first forty wants the forty-first.
        let opened = match owner {
            Owner::Player => from_first_unwon(cx, first.clone(), |cx, place| place.open(cx)),
            Owner::Other => first.open(cx),
        };
        cx.replace(opened)
    }
}

/// Checks the pack's solutions and snapshots, and asks whose they are if any of them is sound.
pub fn ask_whose(pack: Rc<Pack>, sequel: Sequel) -> Box<dyn Scene> {
    Loading::scene(tr!("solutions.checking"), start_job(CheckSolutions(pack)), move |cx, solutions| {
        match &sequel {
            Sequel::Level(place) if solutions.is_empty() => place.open(cx),
            Sequel::Back if solutions.is_empty() => Err(Fault::new("solutions.none")),
            _ => {
                let by_level = || solutions.chunk_by(|one, next| one.id == next.id);
                let solved = by_level().filter(|moves| moves.iter().any(|each| !each.is_snapshot)).count();
                let (question, levels) = match solved {
                    0 => ("positions.whose", by_level().count()),
                    _ => ("solutions.whose", solved),
                };
                Ok(Box::new(AskWhose { solutions, question, levels, sequel: sequel.clone() }))
            }
        }
    })
}

struct AskWhose {
    solutions: Vec<CheckedMoves>,
    /// The key of its text.
    question: &'static str,
    levels: usize,
    sequel: Sequel,
}

impl Scene for AskWhose {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let question = tr!(self.question, count = self.levels);
        let buttons = [tr!("solutions.mine"), tr!("solutions.not-mine")].map(Button::new);
        let owner = match cx.ui.dialog(&question, &buttons, tr!("solutions.later")) {
            None => return Transition::Stay,
            Some(Answer::Button(0)) => Owner::Player,
            Some(Answer::Button(_)) => Owner::Other,
            Some(Answer::Dismissed) => {
                cx.ui.notify(tr!("solutions.unanswered"));
                return self.sequel.follow(cx, Owner::Other);
            }
        };
        let parts = self.solutions.len().div_ceil(PART);
        let mut solutions = std::mem::take(&mut self.solutions).into_iter();
        let sequel = self.sequel.clone();
        let mut solved = BTreeSet::new();
        let mut take_in = move |cx: &mut Context, part: usize| {
            let some: Vec<_> = solutions.by_ref().take(PART).collect();
            solved.extend(
                some.iter().filter(|moves| !moves.is_snapshot).map(|win| stable_hash(win.id.bytes())),
            );
            cx.save.take_in_moves(GAME, some, owner);
            if part + 1 < parts {
                return Transition::Stay;
            }
            if owner == Owner::Player && !solved.is_empty() {
                cx.ui.notify(tr!("solutions.taken", count = solved.len()));
            }
            sequel.follow(cx, owner)
        };
        if parts == 1 {
            return take_in(cx, 0);
        }
        Transition::Replace(Loading::in_parts(tr!("solutions.keeping"), parts, Box::new(take_in)))
    }

    /// As for any question about a file, the puzzle that was open stays until it is answered.
    fn is_loading(&self) -> bool {
        true
    }
}
