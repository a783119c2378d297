//! The page about the level in play: who made it, its par, and the player's bests.

use super::endless;
use super::opening::credit;
use super::view::{Origin, SokobanView};
use crate::kit::reading::Reading;
use crate::kit::records::{self, Standing};
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::Level;
use crate::rules::sokoban::generate::Order;
use crate::save::{BestRun, Bests, Save};
use crate::ui::text::clock_of_millis;
use crate::words::tr;

pub fn page(view: &SokobanView, start: &Level, save: &Save) -> Reading {
    let mut lines = Vec::new();
    if let Origin::Listed { place, author, .. } = &view.origin {
        lines.extend([place.title(), place.chapter().title.into()]);
        lines.extend(author.as_ref().map(|author| tr!("sokoban.by", author = author)));
    } else {
        lines.extend(credit(&view.link, "title"));
        lines.extend(credit(&view.link, "author").map(|author| tr!("sokoban.by", author = author)));
    }
    lines.push(tr!("sokoban.facts.boxes", count = start.boxes().len()));
    lines.extend(view.par.map(|par| match par.is_proven {
        true => tr!("sokoban.facts.proven", count = par.cost),
        false => tr!("sokoban.facts.known", count = par.cost),
    }));
    lines.push(format!("* {}", tr!("sokoban.facts.bests")));
    let bests = match view.origin {
        Origin::Generated(order) => bests_of_order(save, order),
        _ => save.bests(GAME, &view.record).and_then(bests_in_words),
    };
    lines.push(bests.unwrap_or_else(|| tr!("sokoban.best.none").into()));
    Reading::new(tr!("sokoban.facts"), lines.join("\n"))
}

/// Every cave is won at par, so caves count a run of first tries instead.
pub fn bests_of_order(save: &Save, order: Order) -> Option<String> {
    let standing = Standing::of_kind(save, GAME, &endless::record(order));
    if !order.is_cave() {
        return standing.in_words();
    }
    let time = tr!("record.fastest", time = standing.time()?);
    Some([Some(time), caves_in_a_row(save)].into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

pub fn caves_in_a_row(save: &Save) -> Option<String> {
    let most = records::first_try_runs(save, GAME).max().filter(|&most| most > 0)?;
    Some(tr!("sokoban.best.in-a-row", count = most))
}

/// A line for each kind of best.
fn bests_in_words(bests: &Bests) -> Option<String> {
    let both = |key, run: &BestRun| tr!(key, pushes = run.score.cost, moves = run.score.steps);
    let mut lines =
        vec![both("sokoban.best.pushes", bests.best()?), both("sokoban.best.moves", bests.fewest_steps()?)];
    lines.extend(bests.fastest().map(|run| tr!("sokoban.best.time", time = clock_of_millis(run.millis))));
    Some(lines.join("\n"))
}
