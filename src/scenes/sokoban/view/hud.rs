//! What is shown beside the board: the counters, and a line of advice.

use super::SokobanView;
use crate::kit::play::Par;
use crate::kit::shell::Counter;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::Level;
use crate::ui::input::Device;
use crate::words::tr;

pub fn counters(level: &Level, par: Option<Par>) -> Vec<Counter> {
    let score = level.score();
    let pushes = tr!("sokoban.pushes");
    let mut counters = vec![Counter::new(tr!("moves"), score.steps)];
    if let Some((budget, left)) = level.budget().zip(level.pushes_left()) {
        counters.push(Counter::new(pushes, format!("{}/{budget}", score.cost)));
        counters.push(Counter::new(tr!("sokoban.left"), left));
    } else {
        counters.push(Counter::new(pushes, score.cost));
        let label = |par: Par| if par.is_proven { tr!("sokoban.par") } else { tr!("sokoban.known") };
        counters.extend(par.map(|par| Counter::new(label(par), par.cost)));
    }
    counters
}

impl SokobanView {
    pub(super) fn advice(&self, level: &Level) -> Option<&'static str> {
        Some(match &self.selected {
            Some(selected) if selected.reach.is_empty() => tr!("sokoban.cannot-send"),
            Some(_) => tr!("sokoban.send-where"),
            None if self.route.as_ref().is_some_and(|route| route.is_from_start) => tr!("sokoban.route.left"),
            None if self.stuck_marks().iter().any(Option::is_some) => tr!("sokoban.stuck"),
            None if self.cave_goal.is_none() || level.score().cost > 0 => return None,
            None if self.device == Device::Keys => tr!("sokoban.cave.coach.keys"),
            None => tr!("sokoban.cave.coach.pointer"),
        })
    }
}
