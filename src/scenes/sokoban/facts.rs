//! The page about the level in play: who made it, its par, and the player's bests.

use super::endless;
use super::view::SokobanView;
use crate::kit::play::ToolInput;
use crate::kit::records::{self, PersonalBests};
use crate::kit::text_page::TextPage;
use crate::kit::{Context, playthrough};
use crate::rules::origin::Origin;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::Level;
use crate::rules::sokoban::generate::Order;
use crate::save::{BestRun, Bests, Save};
use crate::ui::text::clock_of_millis;
use crate::words::tr;

pub fn page(cx: &Context, view: &SokobanView, input: &ToolInput<Level>) -> TextPage {
    let save = &cx.save;
    let start = input.session.start();
    let mut lines = vec![playthrough::title(cx, input.playthrough)];
    lines.extend(view.credits.collection.clone());
    lines.extend(view.credits.author.as_ref().map(|author| tr!("sokoban.by", author = author)));
    lines.push(tr!("sokoban.facts.boxes", count = start.boxes().len()));
    lines.extend(input.par.map(|par| match par.is_proven {
        true => tr!("sokoban.facts.proven", count = par.cost),
        false => tr!("sokoban.facts.known", count = par.cost),
    }));
    lines.push(format!("* {}", tr!("sokoban.facts.bests")));
    let bests = match view.order {
        Some(order) if input.playthrough.origin == Origin::Dealt => bests_of_order(save, order),
        _ => save.bests(GAME, &start.id().to_string()).and_then(bests_in_words),
    };
    lines.push(bests.unwrap_or_else(|| tr!("sokoban.best.none").into()));
    if !view.credits.comments.is_empty() {
        lines.push(format!("* {}", tr!("sokoban.facts.comments")));
        // A star at the start of a line would make it a heading.
        let as_text =
            |line: &String| line.strip_prefix("* ").map_or(line.clone(), |item| format!("· {item}"));
        lines.extend(view.credits.comments.iter().map(as_text));
    }
    TextPage::new(tr!("sokoban.facts"), lines.join("\n"))
}

/// Every cave is won at par, so caves count a run of first tries instead.
pub fn bests_of_order(save: &Save, order: Order) -> Option<String> {
    let bests = PersonalBests::of_kind(save, GAME, endless::kind(order));
    if !order.is_cave() {
        return bests.in_words();
    }
    let time = tr!("record.fastest", time = bests.time()?);
    Some([Some(time), caves_in_a_row(save)].into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

pub fn caves_in_a_row(save: &Save) -> Option<String> {
    let most = Some(records::longest_row(save, GAME)).filter(|&most| most > 0)?;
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
