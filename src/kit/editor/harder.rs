//! What the player is told about the search for a harder start.

use crate::kit::game::cost_in_words;
use crate::kit::play::Par;
use crate::rules::game::Game;
use crate::rules::task::Status;
use crate::words::tr;

pub fn progress_message(status: Status, progress: Option<f32>) -> String {
    match (status, progress) {
        (Status::Fetching, _) => tr!("job.fetching").into(),
        (_, Some(done)) => format!("{} {:.0}%", tr!("editor.harder.seeking"), 100.0 * done),
        (_, None) => tr!("editor.harder.seeking").into(),
    }
}

/// Says why the start that was `found` should not replace the draft, if it should not.
pub fn objection(found: Par, draft: Option<Par>) -> Option<&'static str> {
    if found.cost == 0 {
        return Some(tr!("editor.harder.no-start"));
    }
    let draft = draft?;
    if found.is_proven {
        (draft.is_proven && draft.cost == found.cost).then(|| tr!("editor.harder.already"))
    } else {
        (draft.cost >= found.cost).then(|| tr!("editor.harder.none-found"))
    }
}

pub fn success_message(game: Game, found: Par) -> String {
    let key = if found.is_proven { "editor.harder.proven" } else { "editor.harder.found" };
    tr!(key, cost = cost_in_words(game, found.cost))
}
