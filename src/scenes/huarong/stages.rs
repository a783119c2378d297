//! The stages of Cao Cao's retreat, which are the campaign's chapters.

use std::ops::Range;

use crate::rules::huarong::layouts::LESSONS;
use crate::ui::motion::Backdrop;
use crate::words::text;

pub struct Stage {
    /// What its texts and its country on the map are filed under.
    pub keyword: &'static str,
    /// Indices into `LAYOUTS`.
    pub levels: Range<usize>,
    pub backdrop: Backdrop,
    pub ending: &'static str,
}

macro_rules! stage {
    ($keyword:literal, $levels:expr) => {
        Stage {
            keyword: $keyword,
            levels: $levels,
            backdrop: Backdrop(concat!("retreat.", $keyword)),
            ending: concat!("retreat.", $keyword, ".ending"),
        }
    };
}

/// Layouts that are not on the road are played here too.
pub const RED_CLIFFS: Stage = stage!("cliffs", LESSONS..18);

pub static STAGES: [Stage; 6] = [
    stage!("camp", 0..LESSONS),
    RED_CLIFFS,
    stage!("woods", 18..28),
    stage!("valley", 28..38),
    stage!("marsh", 38..47),
    stage!("north", 47..56),
];

impl Stage {
    pub fn of(level: usize) -> &'static Stage {
        STAGES.iter().find(|stage| stage.levels.contains(&level)).expect("every layout is in a stage")
    }

    /// Its `title` or its `ending`.
    pub fn words(&self, part: &str) -> &'static str {
        text(&format!("huarong.stage.{}.{part}", self.keyword))
    }
}
