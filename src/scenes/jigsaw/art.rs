//! A picture's pixels: loading them, and cropping them to a board.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::frame::Frame;
use super::picture::Picture;
use crate::assets;
use crate::kit::loading::Loading;
use crate::kit::{Context, Opened};
use crate::photo::{KEPT_PIXELS, Photo, PhotoTask};
use crate::platform::{self, Silence};
use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::rules::task::{Ready, Status, Task};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::bitmap::Bitmap;
use crate::ui::layout::{Cut, Rect, Screen, extent};
use crate::words::tr;

const THUMBNAIL_PIXELS: usize = 320 * 240;
/// More than any screen shows at once.
const CACHE_SIZE: usize = 100;

#[derive(Clone)]
pub struct Art {
    pub bitmap: Rc<Bitmap>,
    /// Only a photo has any but the middle.
    pub frame: Frame,
}

/// `None` is the numbers-only board.
pub type Loaded = Result<Option<Art>, Fault>;

struct CacheEntry {
    picture: Picture,
    loaded: Loaded,
}

struct Making {
    picture: Picture,
    task: PhotoTask<Photo>,
}

#[derive(Clone)]
struct WholePhoto {
    name: String,
    art: Art,
}

thread_local! {
    static MAKING: RefCell<Option<Making>> = const { RefCell::new(None) };
    /// It is kept so that starting it, and shuffling it again, need no loading page.
    static LATEST_PHOTO: RefCell<Option<WholePhoto>> = const { RefCell::new(None) };
    /// Built-in pictures and thumbnails, the latest last.
    static CACHE: RefCell<VecDeque<CacheEntry>> = const { RefCell::new(VecDeque::new()) };
}

fn cached(picture: &Picture) -> Option<Loaded> {
    CACHE.with_borrow(|cache| {
        cache.iter().find(|entry| entry.picture == *picture).map(|entry| entry.loaded.clone())
    })
}

fn add_to_cache(picture: &Picture, loaded: Loaded) {
    CACHE.with_borrow_mut(|cache| {
        cache.retain(|entry| entry.picture != *picture);
        cache.drain(..cache.len().saturating_sub(CACHE_SIZE));
        cache.push_back(CacheEntry { picture: picture.clone(), loaded });
    });
}

/// Returns `None` while a page has yet to fetch the picture.
pub fn built_in(name: &'static str) -> Option<Art> {
    let picture = Picture::BuiltIn(name);
    if let Some(loaded) = cached(&picture) {
        return loaded.ok()?;
    }
    let (_, text) = assets::folder("pictures").find(|(file, _)| file.strip_suffix(".txt") == Some(name))?;
    let late = || assets::find_late(platform::late_assets().ok()?, &format!("pictures/{name}.txt"));
    let (_, bitmap) = Bitmap::all_in(if text.is_empty() { late()? } else { text }).pop()?;
    let art = Art { bitmap: Rc::new(bitmap), frame: Frame::MIDDLE };
    add_to_cache(&picture, Ok(Some(art.clone())));
    Some(art)
}

/// Ends when they have come, or cannot.
struct AwaitLateAssets;

impl Task for AwaitLateAssets {
    type Output = ();

    fn step(&mut self) -> Option<()> {
        (platform::late_assets() != Err(Silence::Fetching)).then_some(())
    }

    fn status(&self) -> Status {
        Status::Fetching
    }
}

fn decoding(save: &Save, picture: &Picture, max_pixels: usize) -> PhotoTask<Photo> {
    match picture.bytes(save) {
        Ok(bytes) => platform::decode_photo(bytes, max_pixels),
        Err(fault) => Box::new(Ready::new(Err(fault))),
    }
}

/// The scene that `then` makes of a picture, after a loading page if it has to be fetched or decoded.
pub fn open(
    cx: &mut Context,
    picture: &Picture,
    mut then: impl FnMut(&mut Context, Loaded) -> Opened + 'static,
) -> Opened {
    if let Picture::BuiltIn(name) = *picture
        && built_in(name).is_none()
    {
        return Ok(Loading::scene(tr!("jigsaw.loading"), Box::new(AwaitLateAssets), move |cx, ()| {
            then(cx, built_in(name).map(Some).ok_or(Fault::new("job.no-picture")))
        }));
    }
    if !picture.is_photo() {
        return then(cx, thumbnail(picture).unwrap_or(Ok(None)));
    }
    let name = picture.name();
    if let Some(latest) = LATEST_PHOTO.with_borrow(Clone::clone).filter(|latest| latest.name == name) {
        return then(cx, Ok(Some(latest.art)));
    }
    Ok(Loading::scene(tr!("jigsaw.loading"), decoding(&cx.save, picture, KEPT_PIXELS), move |cx, photo| {
        let art = photo.map(Art::from);
        LATEST_PHOTO.set(art.clone().ok().map(|art| WholePhoto { name: name.clone(), art }));
        then(cx, art.map(Some))
    }))
}

/// `None` until `make_thumbnail` has made it.
pub fn thumbnail(picture: &Picture) -> Option<Loaded> {
    match picture {
        Picture::Numbers => Some(Ok(None)),
        Picture::BuiltIn(name) => Some(Ok(built_in(name))),
        _ => cached(picture),
    }
}

/// Works on a thumbnail that is lacking, once the one that is under way is made. Call it once a pass.
pub fn make_thumbnail(ui: &mut Ui, save: &Save, picture: &Picture) {
    let begin = || Making { picture: picture.clone(), task: decoding(save, picture, THUMBNAIL_PIXELS) };
    let mut making = MAKING.take().unwrap_or_else(begin);
    match ui.work(making.task.as_mut()) {
        Some(photo) => add_to_cache(&making.picture, photo.map(|photo| Some(photo.into()))),
        None => MAKING.set(Some(making)),
    }
}

impl From<Photo> for Art {
    fn from(photo: Photo) -> Self {
        Art { bitmap: Rc::new(photo.into()), frame: Frame::MIDDLE }
    }
}

impl Art {
    pub fn framed(self, frame: Frame) -> Art {
        Art { frame, ..self }
    }

    /// The part that is on a board of this size; pixel art is cut between its pixels.
    pub fn crop(&self, size: Size) -> Rect {
        if self.bitmap.smooth {
            return self.frame.on(self.bitmap.rect(), extent(size));
        }
        let side = (self.bitmap.size() / extent(size)).min_element();
        let crop = self.bitmap.rect().middle(extent(size) * side.floor());
        Rect { x: crop.x.floor(), y: crop.y.floor(), ..crop }
    }
}

/// Where a board of this size goes to be as large as it can in `area`.
pub fn fit(screen: Screen, art: Option<&Art>, size: Size, area: Rect) -> Rect {
    let pixel_art = art.filter(|art| !art.bitmap.smooth);
    screen.fit(pixel_art.map_or(extent(size), |art| art.crop(size).size()), area)
}
