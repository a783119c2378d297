//! Every fixture is a 48×32 card when upright: red and green above, blue and yellow below.

use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder};

use super::*;
use crate::photo::{KEPT_PIXELS, is_picture};
use crate::rules::random::Random;

const CARD: [[u8; 3]; 4] = [[220, 30, 30], [30, 200, 30], [30, 30, 220], [230, 230, 30]];
const GREY_CARD: [[u8; 3]; 4] = [[87; 3], [130; 3], [52; 3], [207; 3]];
const PAPER: [u8; 3] = [0xf7, 0xf0, 0xe0];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/photos/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn assert_card(photo: &Photo, card: [[u8; 3]; 4], name: &str) {
    assert!((photo.width * 2).abs_diff(photo.height * 3) <= 3, "{name} is {}×{}", photo.width, photo.height);
    for (quarter, expected) in card.into_iter().enumerate() {
        let (x, y) = (photo.width * (1 + quarter % 2 * 2) / 4, photo.height * (1 + quarter / 2 * 2) / 4);
        let found = photo.pixels[y * photo.width + x];
        let is_near = (0..3).all(|part| found[part].abs_diff(expected[part]) < 12);
        assert!(is_near && found[3] == 255, "{name}: {found:?} for {expected:?}");
    }
}

fn drawn(width: usize, height: usize, color: impl Fn(usize, usize) -> [u8; 3]) -> Photo {
    let pixel = |at| color(at % width, at / width);
    Photo { width, height, pixels: (0..width * height).map(pixel).map(|[r, g, b]| [r, g, b, 255]).collect() }
}

fn as_png(photo: &Photo) -> Vec<u8> {
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes)
        .write_image(photo.pixels.as_flattened(), photo.width as u32, photo.height as u32, ColorType::Rgba8)
        .unwrap();
    bytes
}

fn cause(bytes: &[u8]) -> &'static str {
    Photo::decode(bytes).unwrap_err().cause
}

#[test]
fn what_cameras_and_editors_write_is_read() {
    let with_hole = [CARD[0], CARD[1], CARD[2], PAPER];
    for (name, card) in [
        ("progressive.jpg", CARD),
        ("cmyk.jpg", CARD),
        ("grey.jpg", GREY_CARD),
        ("interlaced.png", CARD),
        ("deep.png", CARD),
        ("deep-grey.png", GREY_CARD),
        ("turned.png", CARD),
        ("transparent.png", with_hole),
        ("palette.png", with_hole),
    ] {
        assert_card(&Photo::decode(&fixture(name)).unwrap(), card, name);
    }
}

#[test]
fn all_eight_orientations_come_upright() {
    // The odd ones have their note in big-endian order, the even ones in little-endian.
    for name in (1..=8).map(|orientation| format!("turned-{orientation}.jpg")) {
        assert_card(&Photo::decode(&fixture(&name)).unwrap(), CARD, &name);
    }
}

#[test]
fn a_large_photo_becomes_a_small_copy_that_reads_back_the_same() {
    let large = drawn(2400, 1600, |x, y| CARD[x / 1200 + y / 800 * 2]);
    let small = Photo::decode(&large.encode()).unwrap();
    assert!((700_000..=KEPT_PIXELS).contains(&small.pixels.len()));
    let again = Photo::decode(&small.encode()).unwrap();
    assert_eq!((again.width, again.height), (small.width, small.height));
    assert_card(&again, CARD, "the copy");
    assert_card(&Photo::decode_within(&small.encode(), 96 * 64).unwrap(), CARD, "the thumbnail");
}

#[test]
fn fine_stripes_blend_rather_than_flicker() {
    let stripes = drawn(900, 600, |x, _| [if x % 2 == 0 { 0 } else { 200 }; 3]);
    let small = Photo::decode_within(&as_png(&stripes), 5000).unwrap();
    assert!(small.pixels.iter().all(|pixel| (88..=112).contains(&pixel[0])));
}

#[test]
fn a_ribbon_is_cropped_to_its_middle_and_a_dot_is_enlarged() {
    let ribbon = drawn(3000, 40, |x, _| CARD[usize::from((1400..1600).contains(&x))]);
    assert_eq!(Photo::decode(&as_png(&ribbon)).unwrap(), drawn(200, 40, |_, _| CARD[1]));
    assert_eq!(
        Photo::decode(&as_png(&drawn(1, 1, |_, _| CARD[0]))).unwrap(),
        drawn(640, 640, |_, _| CARD[0])
    );
}

#[test]
fn an_absurd_size_is_refused_from_the_header() {
    let mut jpeg = fixture("grey.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xfe);
    assert_eq!(cause(&jpeg), "photo.too-large");
    assert_eq!(cause(&fixture("absurd.png")), "photo.too-large");
}

#[test]
fn other_kinds_are_named() {
    for (bytes, kind) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0"[..], "HEIC"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "WebP"),
        (b"GIF89a\x01\0", "GIF"),
        (b"BM\x36\x10\0\0\0\0\0\0", "BMP"),
    ] {
        assert_eq!(Photo::decode(bytes), Err(Fault::new("photo.unsupported").with("kind", kind)));
        assert!(is_picture(bytes));
    }
    assert_eq!([cause(b""), cause(b"BMW levels\n#####")], ["photo.empty", "photo.not-a-picture"]);
    assert!(!is_picture(b"BMW levels\n#####"));
}

#[test]
fn a_jpeg_with_all_its_pixels_needs_no_end_marker() {
    for name in ["turned-6.jpg", "progressive.jpg", "grey.jpg"] {
        let whole = fixture(name);
        for missing in [1, 2] {
            assert_eq!(Photo::decode(&whole[..whole.len() - missing]), Photo::decode(&whole), "{name}");
        }
    }
    let stripes = drawn(900, 240, |x, y| CARD[(x + y) / 7 % 4]).encode();
    assert_eq!(cause(&stripes[..stripes.len() * 9 / 10]), "photo.damaged");
}

#[test]
fn a_broken_file_is_an_error_and_never_a_panic() {
    let mut random = Random::new(1);
    for name in ["turned-6.jpg", "progressive.jpg", "cmyk.jpg", "palette.png", "interlaced.png", "turned.png"]
    {
        let whole = fixture(name);
        assert_eq!(cause(&whole[..whole.len() / 2]), "photo.damaged", "{name}");
        for length in 0..whole.len() {
            let mut broken = whole.clone();
            broken[length] = random.below(256) as u8;
            for photo in
                [&broken, &whole[..length]].into_iter().flat_map(|bytes| Photo::decode_within(bytes, 24))
            {
                assert_eq!(photo.pixels.len(), photo.width * photo.height);
            }
        }
    }
}
