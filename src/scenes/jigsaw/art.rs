//! A picture's pixels: loading them, and cropping them to a board.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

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

const THUMBNAIL_PIXELS: usize = 320 * 240;
/// More than any screen shows at once.
const REMEMBERED: usize = 100;

#[derive(Clone)]
pub struct Art(pub Rc<Bitmap>);

/// `None` is the numbers-only board.
pub type Loaded = Result<Option<Art>, Fault>;

thread_local! {
    /// Built-in pictures and thumbnails, the latest last.
    static KNOWN: RefCell<VecDeque<(Picture, Loaded)>> = const { RefCell::new(VecDeque::new()) };
}

fn recall(picture: &Picture) -> Option<Loaded> {
    KNOWN.with_borrow(|known| known.iter().find(|entry| entry.0 == *picture).map(|entry| entry.1.clone()))
}

fn remember(picture: &Picture, loaded: Loaded) -> Loaded {
    KNOWN.with_borrow_mut(|known| {
        known.retain(|entry| entry.0 != *picture);
        known.drain(..known.len().saturating_sub(REMEMBERED));
        known.push_back((picture.clone(), loaded.clone()));
    });
    loaded
}

pub fn built_in(name: &'static str) -> Option<Art> {
    let read = || {
        let (_, file) =
            assets::folder("pictures").find(|(file, _)| file.strip_suffix(".txt") == Some(name))?;
        Some(Art(Rc::new(Bitmap::all_in(file).pop()?.1)))
    };
    let picture = Picture::BuiltIn(name);
    recall(&picture).unwrap_or_else(|| remember(&picture, Ok(read()))).ok()?
}

fn load_with(save: &Save, picture: &Picture, decode: impl Fn(&[u8]) -> Result<Photo, Fault>) -> Loaded {
    let bytes = match picture {
        Picture::Numbers => return Ok(None),
        Picture::BuiltIn(name) => return Ok(built_in(name)),
        Picture::Imported(file) => save.file(FileKind::Pictures, file).unwrap_or_default(),
        Picture::File(path) => ImportedFile::read(path)?.bytes,
    };
    decode(&bytes).map(|photo| Some(photo.into()))
}

/// Leaves its thumbnail ready too.
pub fn load(save: &Save, picture: &Picture) -> Loaded {
    load_with(save, picture, |bytes| {
        let photo = Photo::decode(bytes)?;
        remember(picture, Ok(Some(photo.shrunk(THUMBNAIL_PIXELS).into()))).ok();
        Ok(photo)
    })
}

pub fn thumbnail(picture: &Picture) -> Option<Loaded> {
    match picture {
        Picture::Numbers => Some(Ok(None)),
        Picture::BuiltIn(name) => Some(Ok(built_in(name))),
        _ => recall(picture),
    }
}

/// Makes one thumbnail that is lacking, if this pass may do slow work: call it once a pass.
pub fn make_thumbnail(ui: &mut Ui, save: &Save, picture: &Picture) {
    ui.animate();
    if ui.may_work() {
        remember(picture, load_with(save, picture, |bytes| Photo::decode_within(bytes, THUMBNAIL_PIXELS)))
            .ok();
    }
}

impl From<Photo> for Art {
    fn from(Photo { width, height, pixels }: Photo) -> Self {
        Art(Rc::new(Bitmap { width, height, rgba: pixels.into_flattened(), smooth: true }))
    }
}

pub fn cells(size: Size) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}

impl Art {
    /// The largest part from the middle that has the board's shape; pixel art is cut between its pixels.
    pub fn crop(&self, size: Size) -> Rect {
        let side = (self.0.size() / cells(size)).min_element();
        if self.0.smooth {
            return self.0.rect().middle(cells(size) * side);
        }
        let crop = self.0.rect().middle(cells(size) * side.floor());
        Rect { x: crop.x.floor(), y: crop.y.floor(), ..crop }
    }
}

/// Where a board of this size goes to be as large as it can in `area`, with every edge sharp.
pub fn fit(screen: Screen, art: Option<&Art>, size: Size, area: Rect) -> Rect {
    let pixel_art = art.filter(|art| !art.0.smooth);
    screen.fit(pixel_art.map_or(cells(size), |art| art.crop(size).size()), area)
}
