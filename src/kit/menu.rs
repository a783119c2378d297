//! Every game's menu: a picture, one large Play under the thumb, and a few choices.

use super::text_page::TextPage;
use super::{Context, Transition, game, playthrough};
use crate::rules::game::Game;
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, PAPER, PLAQUE, RAIL};
use crate::ui::widgets::{Button, Tile, TileGrid};
use crate::words::tr;

const SIGN_HEIGHT: f32 = 46.0;
/// A lower one has a small sign, to leave room for the choices.
const LOW_SCREEN: f32 = 250.0;
const PLAY_HEIGHT: f32 = 46.0;
/// It is a share of the row that it shares with Continue.
const FRESH_START_SHARE: f32 = 0.3;
const SHORTCUT_WIDTH: f32 = 34.0;
const WIDEST_CONTROLS: f32 = 264.0;
/// It is a share of a landscape's width.
const CONTROLS_SHARE: f32 = 0.56;
const LARGEST_LANDSCAPE: Vec2 = vec2(600.0, 320.0);

/// A game describes its menu afresh in each pass. `C` is its own name for what can be chosen.
pub struct GameMenu<'a, C> {
    pub game: Game,
    /// What the large button gives. Beside Continue, it is the fresh start.
    pub play: C,
    /// What it will open, such as a level's title.
    pub play_detail: &'a str,
    /// Up to three.
    pub choices: Vec<(C, Tile<'a>)>,
}

pub struct MenuResponse<C> {
    pub chosen: Option<C>,
    /// Where to go if nothing was chosen: Back, Help and Continue need nothing from the game.
    pub transition: Transition,
    /// The room in which the backdrop shows, for the game to draw something alive in.
    pub stage: Rect,
}

impl<C> GameMenu<'_, C> {
    pub fn show(self, cx: &mut Context) -> MenuResponse<C> {
        self.show_with_shortcuts(cx, Vec::new())
    }

    /// The shortcuts are one small row over the tiles, of ways to a quick game.
    pub fn show_with_shortcuts(self, cx: &mut Context, shortcuts: Vec<(C, &str)>) -> MenuResponse<C> {
        let mut page = MenuPage {
            game: self.game,
            play_detail: self.play_detail,
            tiles: Vec::new(),
            shortcuts: Vec::new(),
        };
        let mut commands = vec![self.play];
        for (command, tile) in self.choices {
            commands.push(command);
            page.tiles.push(tile);
        }
        for (command, label) in shortcuts {
            commands.push(command);
            page.shortcuts.push(label);
        }
        let MenuResponse { chosen, transition, stage } = page.show(cx);
        MenuResponse { chosen: chosen.map(|index| commands.swap_remove(index)), transition, stage }
    }
}

/// A menu without its game's commands, so that it is compiled once.
struct MenuPage<'a> {
    game: Game,
    play_detail: &'a str,
    tiles: Vec<Tile<'a>>,
    shortcuts: Vec<&'a str>,
}

impl MenuPage<'_> {
    /// The choices are numbered from Play, through the tiles, to the shortcuts.
    fn show(&self, cx: &mut Context) -> MenuResponse<usize> {
        let latest = cx.save.unfinished().into_iter().find(|latest| latest.link.game == self.game);
        let latest_title = latest.map(|latest| playthrough::title(cx, latest)).unwrap_or_default();
        let ui = &mut cx.ui;
        let mut stage = ui.safe_area();
        let finger = ui.screen.finger;
        let is_low = stage.h < LOW_SCREEN;
        let mut top = stage.cut_top(if is_low { finger } else { finger.max(SIGN_HEIGHT) });
        let is_leaving = ui.back_button(Rect { h: finger, ..top.cut_left(finger) });
        let help = Rect { h: finger, ..top.cut_right(finger) };
        let name = game::name(self.game);
        name.clone_into(&mut ui.status);
        if is_low {
            ui.canvas.sign(name, top);
        } else {
            ui.canvas.gate_sign(name, top);
        }

        let Self { tiles, shortcuts, .. } = self;
        let shortcuts_room = if shortcuts.is_empty() { 0.0 } else { finger + 2.0 * RAIL + GAP };
        let mut controls = cut_controls(ui, &mut stage, tiles, shortcuts_room + GAP + PLAY_HEIGHT);
        let mut play_row = controls.cut_bottom(PLAY_HEIGHT);
        let shortcuts_row = (!shortcuts.is_empty()).then(|| controls.cut_top(finger + 2.0 * RAIL));
        let tile = ui.tiles(controls, tiles);
        let shortcut = shortcuts_row.and_then(|row| show_shortcuts(ui, row, shortcuts));
        let picked = shortcut.map(|index| tiles.len() + index).or(tile);

        let play = Button::new(tr!("campaign.play"));
        let mut resumed = None;
        let wants_play = match latest {
            Some(latest) => {
                let fresh_start = play_row.cut_left((play_row.w * FRESH_START_SHARE).floor());
                let wants_play = ui.button(fresh_start, play.icon("icon.next").stacked());
                resumed = ui.button(play_row, continue_button(&latest_title).large()).then(|| latest.clone());
                wants_play
            }
            None => ui.button(play_row, play.icon("icon.play").detail(self.play_detail).primary().large()),
        };
        let wants_help = ui.button(help, Button::new(tr!("help")).icon("icon.help").wordless());

        let chosen = if wants_play { Some(0) } else { picked.map(|index| 1 + index) };
        let transition = match resumed {
            Some(latest) => playthrough::resume(cx, latest),
            None if wants_help => Transition::push(TextPage::help(cx, self.game)),
            None => Transition::Stay.or_pop(is_leaving),
        };
        MenuResponse { chosen, transition, stage }
    }
}

fn show_shortcuts(ui: &mut Ui, row: Rect, shortcuts: &[&str]) -> Option<usize> {
    let count = shortcuts.len();
    ui.canvas.slab(row, PLAQUE);
    let mut caption = row.inset(RAIL);
    let row = caption.cut_right(count as f32 * (caption.h.max(SHORTCUT_WIDTH) + GAP) - GAP);
    ui.canvas.label(tr!("menu.quick-game"), caption, Style::CENTER.color(PAPER));
    let mut pressed = None;
    for (index, label) in shortcuts.iter().enumerate() {
        if ui.button(row.column(index, count), Button::new(label)) {
            pressed = Some(index);
        }
    }
    pressed
}

/// Takes the room for some tiles and `extra_height` from the foot of `area`, or in landscape from its right.
fn cut_controls(ui: &Ui, area: &mut Rect, tiles: &[Tile], extra_height: f32) -> Rect {
    let height = |width| TileGrid::new(ui.screen, width, tiles).height() + extra_height;
    if ui.screen.is_portrait() {
        // The lowest strip of a tall phone is a stretch for the thumb.
        area.cut_bottom(((area.h - 1.7 * area.w) / 4.0).clamp(0.0, 4.0 * GAP));
        let width = area.w.min(WIDEST_CONTROLS);
        let row = area.cut_bottom(height(width));
        return row.middle(vec2(width, row.h));
    }
    *area = area.middle(area.size().min(LARGEST_LANDSCAPE));
    let column = area.cut_right((area.w * CONTROLS_SHARE).min(WIDEST_CONTROLS).floor());
    column.middle(vec2(column.w, height(column.w).min(column.h)))
}

pub fn continue_button(title: &str) -> Button<'_> {
    Button::new(tr!("continue")).icon("icon.play").detail(title).primary()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::harness::Harness;
    use crate::kit::Scene;

    struct FullMenu;

    impl Scene for FullMenu {
        fn update(&mut self, cx: &mut Context) -> Transition {
            let labels = ["Random rooms", "Editor", "关卡编辑器"];
            let choices = labels.map(|label| (label, Tile::new(label, |_, _| {}).detail("100/100"))).into();
            let menu = GameMenu { game: Game::ALL[0], play: "Play", play_detail: "", choices };
            let response = menu.show_with_shortcuts(cx, ["A", "B", "C"].map(|label| (label, label)).into());
            if let Some(label) = response.chosen {
                cx.ui.notify(format!("Chose {label}"));
            }
            response.transition
        }
    }

    #[test]
    fn a_full_menu_fits_every_screen_and_each_choice_gives_its_own_command() {
        let mut game = Harness::new();
        game.app.show(Ok(Box::new(FullMenu)));
        game.audit();
        for label in ["Editor", "B", "Play"] {
            game.press(label);
            game.expect(&format!("Chose {label}"));
        }
    }
}
