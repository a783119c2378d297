//! Solutions in and out: asking whose a pack's are, and writing levels out with the player's.

use std::rc::Rc;

use crate::kit::campaign::Place;
use crate::kit::loading::Loading;
use crate::kit::{Context, Request, Scene, Transition};
use crate::rules::fault::Fault;
use crate::rules::puzzle::CheckedSolution;
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::pack::{Pack, Sok, SolutionCheck};
use crate::save::Owner;
use crate::ui::widgets::{Answer, Button};
use crate::words::{language, tr};

/// Saves or downloads the packs as one SOK file, called `name` but for its ending.
pub fn export(cx: &mut Context, name: &str, packs: &[Rc<Pack>]) {
    let text = Sok { name, packs, language: language() }.write(&|id| cx.save.own_solutions(GAME, id));
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    cx.requests.push(Request::ExportFile { name: format!("{stem}-{}.sok", cx.today), text });
}

/// What follows the question.
#[derive(Clone)]
pub enum Sequel {
    Level(Place),
    Back,
}

/// Checks the pack's solutions, and asks whose they are if any of them wins.
pub fn ask_whose(pack: Rc<Pack>, sequel: Sequel) -> Box<dyn Scene> {
    Loading::scene(tr!("solutions.checking"), Box::new(SolutionCheck::new(pack)), move |cx, solutions| {
        match &sequel {
            Sequel::Level(place) if solutions.is_empty() => place.open(cx),
            Sequel::Back if solutions.is_empty() => Err(Fault::new("solutions.none")),
            _ => Ok(Box::new(AskWhose { solutions, sequel: sequel.clone() })),
        }
    })
}

struct AskWhose {
    solutions: Vec<CheckedSolution>,
    sequel: Sequel,
}

impl Scene for AskWhose {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let levels = self.solutions.chunk_by(|one, next| one.id == next.id).count();
        let question = tr!("solutions.whose", count = levels);
        let owner =
            match cx.ui.dialog(&question, &[Button::new(tr!("solutions.mine"))], tr!("solutions.not-mine")) {
                None => return Transition::Stay,
                Some(Answer::Button(_)) => Owner::Player,
                Some(Answer::Dismissed) => Owner::Other,
            };
        let count = cx.save.take_in_solutions(GAME, std::mem::take(&mut self.solutions), owner);
        if owner == Owner::Player {
            cx.ui.notify(tr!("solutions.taken", count = count));
        }
        let Sequel::Level(first) = &self.sequel else { return Transition::Pop };
        // Somebody who has solved the first forty wants the forty-first.
        let unwon =
            first.campaign.first_unwon(first.campaign.levels(), &cx.save).filter(|_| owner == Owner::Player);
        let place = Place::new(first.campaign.clone(), unwon.unwrap_or(first.level));
        place.open(cx).map_or(Transition::Pop, Transition::Replace)
    }

    /// As for any question about a file, the puzzle that was open stays until it is answered.
    fn is_loading(&self) -> bool {
        true
    }
}
