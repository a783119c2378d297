//! Choosing a rectangle, or a relay from one size down to 3×3.

use super::{HEIGHTS, SIDE, caption_of, relay_or_square, size_of};
use crate::kit::Context;
use crate::kit::setup_page::SetupPage;
use crate::rules::grid::Size;
use crate::rules::kind::Kind;
use crate::scenes::jigsaw::draw;
use crate::ui::widgets::Scroll;
use crate::words::tr;

pub struct ShapeForm {
    size: Size,
    is_relay: bool,
    scroll: Scroll,
}

impl ShapeForm {
    pub fn new(kind: Kind) -> Self {
        Self { size: size_of(kind), is_relay: matches!(kind, Kind::Relay { .. }), scroll: Scroll::default() }
    }

    /// It takes the whole screen, and returns `None` for as long as it stays there.
    pub fn show(&mut self, cx: &mut Context) -> Option<Option<Kind>> {
        let kind = if self.is_relay { relay_or_square(self.size.width) } else { Kind::Timed(self.size) };
        let Self { size, is_relay, scroll } = self;
        let page =
            SetupPage { title: tr!("numbers.shape"), caption: &caption_of(&cx.save, kind), can_start: true };
        let page = page.show(&mut cx.ui, scroll, &mut |ui, rows| {
            ui.toggle(rows.normal(), tr!("numbers.relay-down"), is_relay);
            ui.slider(
                rows.tall(),
                tr!("numbers.width"),
                &size.width.to_string(),
                &mut size.width,
                SIDE.range,
            );
            if !*is_relay {
                ui.slider(
                    rows.tall(),
                    tr!("numbers.height"),
                    &size.height.to_string(),
                    &mut size.height,
                    HEIGHTS,
                );
            }
        });
        draw::sample(&mut cx.ui.canvas, None, size_of(kind), page.preview);
        (page.wants_start || page.is_leaving).then(|| page.wants_start.then_some(kind))
    }
}
