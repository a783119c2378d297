//! Choosing a rectangle, or a relay from one size down to 3×3.

use super::{HEIGHTS, SIDE, caption_of, relay_or_square, size_of};
use crate::kit::Context;
use crate::rules::grid::Size;
use crate::rules::kind::Kind;
use crate::ui::widgets::{Button, Scroll};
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
        let Self { size, is_relay, scroll } = self;
        let mut area = cx.ui.safe_area();
        let mut picked = cx.ui.header(&mut area, tr!("numbers.shape")).then_some(None);
        cx.ui.rows(area, scroll, |ui, rows| {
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
            let kind = if *is_relay { relay_or_square(size.width) } else { Kind::Timed(*size) };
            let caption = caption_of(&cx.save, kind);
            if ui.button(rows.tall(), Button::new(&caption).icon("icon.play").primary()) {
                picked = Some(Some(kind));
            }
        });
        picked
    }
}
