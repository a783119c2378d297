//! The latest wins as a row of bamboo, which grows as the player does.

use crate::kit::records::own_wins;
use crate::rules::game::{Game, Ranking};
use crate::save::Save;
use crate::save::log::Attempt;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::words::tr;

const MOST_STALKS: usize = 20;
const WIDEST_PITCH: f32 = 20.0;
const STALK_WIDTH: f32 = 4.0;
const JOINT: f32 = 8.0;
const DASH: f32 = 6.0;

pub struct Chart {
    /// The oldest first. At 1 a stalk reaches the red line.
    heights: Vec<f32>,
    /// What the red line stands for.
    line_label: String,
}

impl Chart {
    /// None until there are two wins to compare: by par, or where a score counts, in the set-up last played.
    pub fn of(save: &Save, game: Game) -> Option<Self> {
        let latest = own_wins(save, game).next_back()?;
        let is_scored = game.ranking == Ranking::HighestScore;
        let compares = |win: &&Attempt| if is_scored { win.key == latest.key } else { win.par.is_some() };
        let mut wins: Vec<_> = own_wins(save, game).rev().filter(compares).take(MOST_STALKS).collect();
        wins.reverse();
        if wins.len() < 2 {
            return None;
        }

        let highest = wins.iter().map(|win| win.cost).max()?;
        let height = |win: &&Attempt| match win.par {
            Some(par) if !is_scored => (par as f32 / win.cost.max(1) as f32).min(1.0),
            _ => win.cost as f32 / highest.max(1) as f32,
        };
        let line_label = if is_scored { highest.to_string() } else { tr!("records.chart.par").into() };
        Some(Self { heights: wins.iter().map(height).collect(), line_label })
    }

    #[cfg(test)]
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let mut plot = Rect { x: rect.x + GAP, w: rect.w - 2.0 * GAP, ..rect };
        let caption = plot.cut_bottom(LINE).offset(vec2(0.0, -2.0));
        let words = tr!("records.chart", count = self.heights.len());
        canvas.label(&words, caption, Style::CENTER.color(WALNUT));

        plot.cut_top(GAP);
        let label = plot.cut_right(text::width(&self.line_label));
        canvas.label(
            &self.line_label,
            Rect { y: plot.y - LINE / 2.0, h: LINE, ..label },
            Style::RIGHT.color(LACQUER),
        );
        for dash in 0..(plot.w / DASH) as usize {
            canvas.fill(Rect::new(plot.x + dash as f32 * DASH, plot.y, DASH / 2.0, 1.0), LACQUER);
        }
        let pitch = (plot.w / self.heights.len() as f32).min(WIDEST_PITCH).floor();
        for (index, &share) in self.heights.iter().enumerate() {
            let height = (plot.h * share).round().max(2.0);
            let x = plot.x + (pitch * (index as f32 + 0.5) - STALK_WIDTH / 2.0).floor();
            draw_stalk(canvas, Rect::new(x, plot.bottom() - height, STALK_WIDTH, height), index);
            if share >= 1.0 {
                canvas.sprite_at("chart.blossom", vec2(x + STALK_WIDTH / 2.0, plot.y), 1.0);
            }
        }
        // Shoots keep the places of wins to come.
        let shoot = Sprite::named("chart.shoot");
        for place in self.heights.len()..(plot.w / pitch) as usize {
            canvas.sprite_at(
                shoot,
                vec2(plot.x + pitch * (place as f32 + 0.5), plot.bottom() - shoot.size().y / 2.0),
                1.0,
            );
        }
        canvas.fill(Rect::new(plot.x, plot.bottom(), label.right() - plot.x, 1.0), WALNUT);
    }
}

fn draw_stalk(canvas: &mut Canvas, stalk: Rect, index: usize) {
    let joint = Sprite::named("chart.joint");
    canvas.clipped(stalk, |canvas| {
        // Neighbours' joints are out of step, as they are in a grove.
        let foot = stalk.bottom() + (index * 3) as f32 % JOINT;
        for number in 1..=(stalk.h / JOINT) as usize + 2 {
            canvas.sprite(joint, Rect { y: foot - number as f32 * JOINT, h: JOINT, ..stalk });
        }
    });
    let leaves = Sprite::named("chart.leaves");
    let leaves = if index.is_multiple_of(2) { leaves } else { leaves.mirrored() };
    canvas.sprite_at(leaves, vec2(stalk.center().x, stalk.y + 2.0), 1.0);
}
