//! Reads a pack: a small and plain one at once, and any other as a job behind the loading page.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::kit::campaign::{Campaign, CampaignLevel};
use crate::kit::loading::{Loading, Work};
use crate::kit::{Context, Opened, Transition};
use crate::platform::start_job;
use crate::rules::fault::Fault;
use crate::rules::sokoban::jobs::ReadPack;
use crate::rules::sokoban::pack::Pack;
use crate::save::FileKind;
use crate::words::tr;

/// A larger file would take too much of a frame.
const BYTES_AT_ONCE: usize = 10_000;
const LEVELS_CHECKED_AT_ONCE: usize = 200;

pub type Outcome = Result<Rc<Pack>, Fault>;
type Then = Box<Work<Outcome, Opened>>;

#[derive(Clone)]
struct ReadFile {
    bytes: Arc<Vec<u8>>,
    pack: Rc<Pack>,
}

thread_local! {
    /// The last file that a job has read, so that going back to its levels needs no second reading.
    static LAST_READ: RefCell<Option<ReadFile>> = const { RefCell::new(None) };
}

/// Reads a file that has just been opened. One on the command line is read or refused before any window shows.
pub fn read_new_pack(cx: &mut Context, bytes: Arc<Vec<u8>>, mut then: Then) -> Opened {
    if !cx.is_launching {
        return read_pack(cx, bytes, then);
    }
    let outcome = read_at_once(&bytes).unwrap_or_else(|| {
        let mut job = start_job(ReadPack(bytes));
        loop {
            if let Some(outcome) = job.step().or_else(|| job.failure().map(Err)) {
                break outcome;
            }
            std::thread::yield_now();
        }
    });
    then(cx, outcome)
}

pub fn read_kept_pack(cx: &mut Context, name: &str, mut then: Then) -> Opened {
    let missing = Fault::new("fault.unreadable").with("name", name).because(Fault::new("reason.not-found"));
    match cx.save.file(FileKind::Packs, name) {
        Some(bytes) => read_pack(cx, bytes.into(), then),
        None => then(cx, Err(missing)),
    }
}

fn read_pack(cx: &mut Context, bytes: Arc<Vec<u8>>, mut then: Then) -> Opened {
    if let Some(outcome) = read_at_once(&bytes) {
        return then(cx, outcome);
    }
    let job = start_job(ReadPack(bytes.clone()));
    Ok(Loading::scene(tr!("sokoban.reading"), job, move |cx, outcome: Outcome| {
        LAST_READ.set(outcome.clone().ok().map(|pack| ReadFile { bytes: bytes.clone(), pack }));
        then(cx, outcome)
    }))
}

fn read_at_once(bytes: &[u8]) -> Option<Outcome> {
    if let Err(fault) = Pack::check_file(bytes) {
        return Some(Err(fault));
    }
    let last = LAST_READ.with_borrow(Option::clone).filter(|last| *last.bytes == bytes);
    let small = || Pack::read_plain(Some(bytes).filter(|bytes| bytes.len() <= BYTES_AT_ONCE)?);
    last.map(|last| Ok(last.pack)).or_else(|| Some(small()?.map(Rc::new)))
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
