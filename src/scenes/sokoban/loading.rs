//! Reads a pack: a small one at once, a large one behind the loading page.

use std::rc::Rc;
use std::sync::Arc;

use crate::kit::campaign::{Campaign, CampaignLevel};
use crate::kit::loading::{Loading, Work};
use crate::kit::{Context, Opened, Transition};
use crate::rules::fault::Fault;
use crate::rules::sokoban::pack::Pack;
use crate::rules::task::{self, Ready};
use crate::save::FileKind;
use crate::words::tr;

/// A larger file goes to the loading page.
const BYTES_AT_ONCE: usize = 10_000;
const LEVELS_CHECKED_AT_ONCE: usize = 200;

pub type Outcome = Result<Rc<Pack>, Fault>;
type Then = Box<Work<Outcome, Opened>>;

pub fn read_pack(cx: &mut Context, bytes: Arc<Vec<u8>>, mut then: Then) -> Opened {
    let is_small = bytes.len() <= BYTES_AT_ONCE;
    let read = move |()| Pack::read(&bytes).map(Rc::new);
    if is_small || cx.is_launching {
        return then(cx, read(()));
    }
    Ok(Loading::scene(tr!("sokoban.reading"), Box::new(task::map(Ready::new(()), read)), then))
}

pub fn read_kept_pack(cx: &mut Context, name: &str, mut then: Then) -> Opened {
    let missing = Fault::new("fault.unreadable").with("name", name).because(Fault::new("reason.not-found"));
    match cx.save.file(FileKind::Packs, name) {
        Some(bytes) => read_pack(cx, bytes.into(), then),
        None => then(cx, Err(missing)),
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
