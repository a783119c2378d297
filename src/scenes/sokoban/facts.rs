//! The page about the level in play: who made it, its par, and the player's bests.

use super::view::{Origin, SokobanView};
use crate::kit::reading::Reading;
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::Level;
use crate::save::{BestRun, Bests, Save};
use crate::ui::text::clock;
use crate::words::tr;

pub fn page(view: &SokobanView, start: &Level, save: &Save) -> Reading {
    let mut lines = Vec::new();
    if let Origin::Listed { place, author, .. } = &view.origin {
        lines.extend([place.title(), place.chapter().title.into()]);
        lines.extend(author.as_ref().map(|author| tr!("sokoban.by", author = author)));
    }
    lines.push(tr!("sokoban.facts.boxes", count = start.boxes().len()));
    lines.extend(view.par.map(|par| match par.is_proven {
        true => tr!("sokoban.facts.proven", count = par.cost),
        false => tr!("sokoban.facts.known", count = par.cost),
    }));
    lines.push(format!("* {}", tr!("sokoban.facts.bests")));
    lines.push(bests_in_words(save.bests(GAME, &view.record)));
    Reading::new(tr!("sokoban.facts"), lines.join("\n"))
}

/// A line for each kind of best.
pub fn bests_in_words(bests: Option<&Bests>) -> String {
    let lines = bests.and_then(|bests| {
        let both = |key, run: &BestRun| tr!(key, pushes = run.score.cost, moves = run.score.steps);
        Some([
            both("sokoban.best.pushes", bests.best()?),
            both("sokoban.best.moves", bests.fewest_steps()?),
            tr!("sokoban.best.time", time = clock(bests.fastest()?.millis as f64 / 1000.0)),
        ])
    });
    lines.map_or_else(|| tr!("sokoban.best.none").into(), |lines| lines.join("\n"))
}
