//! Reads a pack without holding up a frame: a small one at once, a large one behind the loading page.

use std::io::Read;
use std::rc::Rc;
use std::sync::Arc;

use crate::kit::campaign::{Campaign, CampaignLevel};
use crate::kit::loading::{Loading, Work};
use crate::kit::sweeper::Bulky;
use crate::kit::{Context, Opened, Transition};
use crate::rules::fault::Fault;
use crate::rules::pace::{Pace, Paced};
use crate::rules::sokoban::pack::Pack;
use crate::rules::task::Task;
use crate::save::{FileKind, Save};
use crate::words::tr;

/// A larger file goes straight to the loading page.
const BYTES_AT_ONCE: usize = 10_000;
/// Enough for so many bytes of ordinary levels.
const STEPS_AT_ONCE: usize = 40;
const BYTES_A_FETCH: u64 = 1 << 17;
const LEVELS_CHECKED_AT_ONCE: usize = 200;
const LEVELS_FREED_A_FRAME: usize = 1000;

pub type Outcome = Result<Rc<Pack>, Fault>;
type Then = Box<Work<Outcome, Opened>>;

pub struct PackReading {
    task: Paced<'static, Outcome>,
    length: usize,
}

impl PackReading {
    pub fn of_bytes(bytes: Arc<Vec<u8>>) -> Self {
        let length = bytes.len();
        let read = async move { Pack::read_paced(&bytes, &mut Pace::default()).await.map(Rc::new) };
        Self { task: Paced::new(read), length }
    }

    pub fn of_kept(save: &Save, name: &str) -> Self {
        let file = save.open_file(FileKind::Packs, name);
        let missing =
            Fault::new("fault.unreadable").with("name", name).because(Fault::new("reason.not-found"));
        let length = file.as_ref().map_or(0, |file| file.length);
        let read = async move {
            let mut pace = Pace::default();
            let mut file = file.ok_or_else(|| missing.clone())?;
            let mut bytes = Vec::with_capacity(length);
            loop {
                match file.content.by_ref().take(BYTES_A_FETCH).read_to_end(&mut bytes) {
                    Ok(0) => return Pack::read_paced(&bytes, &mut pace).await.map(Rc::new),
                    Ok(count) => pace.count(count).await,
                    Err(_) => return Err(missing),
                }
            }
        };
        Self { task: Paced::new(read), length }
    }

    /// The outcome, unless it needs the loading page.
    pub fn at_once(&mut self, cx: &Context) -> Option<Outcome> {
        let steps = match self.length {
            _ if cx.is_launching => usize::MAX,
            ..=BYTES_AT_ONCE => STEPS_AT_ONCE,
            _ => 0,
        };
        (0..steps).find_map(|_| self.task.step())
    }

    pub fn behind_loading_page(self, mut then: Then) -> Opened {
        Ok(Loading::scene(tr!("sokoban.reading"), Box::new(self.task), move |cx, outcome: Outcome| {
            if let Ok(pack) = &outcome {
                cx.sweeper.watch(pack.clone());
            }
            then(cx, outcome)
        }))
    }

    pub fn then(mut self, cx: &mut Context, mut then: Then) -> Opened {
        match self.at_once(cx) {
            Some(outcome) => then(cx, outcome),
            None => self.behind_loading_page(then),
        }
    }
}

/// Goes on from the first level still to win, or else from `fallback`. In a large pack that may be a long search.
pub fn from_first_unwon(
    cx: &mut Context,
    fallback: CampaignLevel,
    then: fn(&mut Context, CampaignLevel) -> Opened,
) -> Opened {
    let count = fallback.campaign.levels().end;
    let look = move |cx: &mut Context, part: usize| {
        let campaign: &dyn Campaign = &*fallback.campaign;
        let start = part * LEVELS_CHECKED_AT_ONCE;
        let end = count.min(start + LEVELS_CHECKED_AT_ONCE);
        let level = campaign.first_unwon(start..end, &cx.save).or((end == count).then_some(fallback.level))?;
        Some(then(cx, CampaignLevel::new(fallback.campaign.clone(), level)))
    };
    look(cx, 0).unwrap_or_else(|| {
        let work = move |cx: &mut Context, part| {
            look(cx, part).map_or(Transition::Stay, |opened| cx.replace(opened))
        };
        Ok(Loading::in_parts(
            tr!("sokoban.finding-next"),
            count.div_ceil(LEVELS_CHECKED_AT_ONCE),
            Box::new(work),
        ))
    })
}

impl Bulky for Pack {
    fn shed(&mut self) -> bool {
        self.entries.truncate(self.entries.len().saturating_sub(LEVELS_FREED_A_FRAME));
        !self.entries.is_empty()
    }
}
