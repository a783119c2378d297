//! What the board offers besides moves: Next, and its lines under More.

use super::{JigsawView, ROW_BY_ROW_SETTING};
use crate::kit::play::ViewAction;
use crate::kit::{Context, Transition};
use crate::scenes::jigsaw::album::Album;
use crate::scenes::jigsaw::course;
use crate::scenes::jigsaw::custom::Custom;
use crate::scenes::jigsaw::deal::{self, Order};
use crate::scenes::jigsaw::picture::Picture;
use crate::words::tr;

pub fn next() -> ViewAction<JigsawView> {
    ViewAction { label: tr!("jigsaw.next"), icon: "icon.next", run: |view, cx, _| view.go_on(cx) }
}

pub fn extras(view: &JigsawView) -> Vec<ViewAction<JigsawView>> {
    let shuffle = ViewAction::<JigsawView> {
        label: tr!("jigsaw.shuffle"),
        icon: "icon.dice",
        run: |view, cx, _| view.deal_again(cx, &view.order.picture),
    };
    let choose = ViewAction::<JigsawView> {
        label: tr!("jigsaw.custom"),
        icon: "icon.grid",
        run: |_, _, _| Transition::Replace(Box::new(Custom::default())),
    };
    let hints = ViewAction::<JigsawView> {
        label: if view.hints_row_by_row { tr!("jigsaw.hint-shortest") } else { tr!("jigsaw.hint-rows") },
        icon: "icon.hint",
        run: |view, cx, _| view.switch_hints(cx),
    };
    if view.page.is_some() { vec![hints] } else { vec![shuffle, choose, hints] }
}

impl JigsawView {
    fn deal_again(&self, cx: &mut Context, picture: &Picture) -> Transition {
        let opened = Order { picture: picture.clone(), ..self.order.clone() }.start(cx);
        cx.replace_or_stay(opened)
    }

    fn go_on(&self, cx: &mut Context) -> Transition {
        let Some(page) = self.page else { return self.deal_again(cx, &self.order.picture.next()) };
        let opened = match course::next_from(&cx.save, page.index + 1) {
            Some(next) => deal::open(cx, &next.link()),
            None => Ok(Box::new(Album::default()) as _),
        };
        cx.replace_or_stay(opened)
    }

    fn switch_hints(&mut self, cx: &mut Context) -> Transition {
        self.hints_row_by_row = !self.hints_row_by_row;
        cx.save.set(ROW_BY_ROW_SETTING, self.hints_row_by_row);
        let notice = if self.hints_row_by_row {
            tr!("jigsaw.hint-rows.chosen")
        } else {
            tr!("jigsaw.hint-shortest.chosen")
        };
        cx.ui.notify(notice);
        Transition::Stay
    }
}
