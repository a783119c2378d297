//! A picture's pixels: loading them, and cropping them to a board.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use super::frame::Frame;
use super::picture::Picture;
use crate::assets;
use crate::photo::Photo;
use crate::platform::ImportedFile;
use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::save::{FileKind, Save};
use crate::ui::Ui;
use crate::ui::bitmap::Bitmap;
use crate::ui::layout::{Cut, Rect, Screen, Vec2, vec2};
use crate::ui::motion::Wake;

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

thread_local! {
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

pub fn built_in(name: &'static str) -> Option<Art> {
    let picture = Picture::BuiltIn(name);
    if let Some(loaded) = cached(&picture) {
        return loaded.ok()?;
    }
    let (_, text) = assets::folder("pictures").find(|(file, _)| file.strip_suffix(".txt") == Some(name))?;
    let (_, bitmap) = Bitmap::all_in(text).pop()?;
    let art = Art { bitmap: Rc::new(bitmap), frame: Frame::MIDDLE };
    add_to_cache(&picture, Ok(Some(art.clone())));
    Some(art)
}

fn load_with(save: &Save, picture: &Picture, decode: impl Fn(&[u8]) -> Result<Photo, Fault>) -> Loaded {
    let bytes = match picture {
        Picture::Numbers => return Ok(None),
        Picture::BuiltIn(name) => return Ok(built_in(name)),
        Picture::Imported(file) => save.file(FileKind::Pictures, file).unwrap_or_default(),
        Picture::File(path) => Arc::unwrap_or_clone(ImportedFile::read(path)?.bytes),
    };
    decode(&bytes).map(|photo| Some(photo.into()))
}

/// Leaves its thumbnail ready too.
pub fn load(save: &Save, picture: &Picture) -> Loaded {
    load_with(save, picture, |bytes| {
        let photo = Photo::decode(bytes)?;
        add_to_cache(picture, Ok(Some(photo.shrunk(THUMBNAIL_PIXELS).into())));
        Ok(photo)
    })
}

/// `None` until `make_thumbnail` has made it.
pub fn thumbnail(picture: &Picture) -> Option<Loaded> {
    match picture {
        Picture::Numbers => Some(Ok(None)),
        Picture::BuiltIn(name) => Some(Ok(built_in(name))),
        _ => cached(picture),
    }
}

/// Makes one thumbnail that is lacking, if this pass may do slow work: call it once a pass.
pub fn make_thumbnail(ui: &mut Ui, save: &Save, picture: &Picture) {
    ui.motion.wake(Wake::Task);
    if ui.may_work() {
        add_to_cache(
            picture,
            load_with(save, picture, |bytes| Photo::decode_within(bytes, THUMBNAIL_PIXELS)),
        );
    }
}

impl From<Photo> for Art {
    fn from(Photo { width, height, pixels }: Photo) -> Self {
        let bitmap = Bitmap { width, height, rgba: pixels.into_flattened(), smooth: true };
        Art { bitmap: Rc::new(bitmap), frame: Frame::MIDDLE }
    }
}

pub fn cells(size: Size) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}

impl Art {
    pub fn framed(self, frame: Frame) -> Art {
        Art { frame, ..self }
    }

    /// The part that is on a board of this size; pixel art is cut between its pixels.
    pub fn crop(&self, size: Size) -> Rect {
        if self.bitmap.smooth {
            return self.frame.on(self.bitmap.rect(), cells(size));
        }
        let side = (self.bitmap.size() / cells(size)).min_element();
        let crop = self.bitmap.rect().middle(cells(size) * side.floor());
        Rect { x: crop.x.floor(), y: crop.y.floor(), ..crop }
    }
}

/// Where a board of this size goes to be as large as it can in `area`.
pub fn fit(screen: Screen, art: Option<&Art>, size: Size, area: Rect) -> Rect {
    let pixel_art = art.filter(|art| !art.bitmap.smooth);
    screen.fit(pixel_art.map_or(cells(size), |art| art.crop(size).size()), area)
}
