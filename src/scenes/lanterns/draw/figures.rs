//! Draws whatever stands on the floor: goals, peaches, pieces, and the keeper or the snake.

use super::Picture;
use crate::kit::play::Snapshot;
use crate::rules::grid::Dir;
use crate::rules::lanterns::cells::Cells;
use crate::rules::lanterns::layout::{Deed, PieceKind};
use crate::rules::lanterns::walker::Walker;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, point, toward, vec2};
use crate::ui::theme::{Color, GOLD, INK, VERMILION, WHITE};

/// There are sprites for so many generals.
const FACES: usize = 3;
/// A blocked step leans this far, in cells.
const BUMP_DEPTH: f32 = 0.12;
const BEADS_PER_CELL: usize = 4;
/// Each layer of the snake, from the outline inwards: its colour, and how many pixels narrower it is.
const SNAKE_LAYERS: [(Color, usize); 3] = [(INK, 0), (Color::of('a'), 2), (GOLD, 4)];
/// The tail narrows over so many beads.
const TAPER_BEADS: usize = 2;
const SNAKE_WIDTH: usize = 12;

pub fn draw(canvas: &mut Canvas, picture: &Picture) {
    let Snapshot { from, to, .. } = picture.snapshot;
    let board = picture.board;
    for goal in to.layout.goals.iter() {
        canvas.sprite("lanterns.goal", picture.carried_to(Cells::at(goal)));
    }
    // A peach stays in sight until the mouth is over it.
    let swallowed = from.layout.peaches & Cells::at(to.layout.walker.head());
    let is_eating = matches!(to.last, Some((_, Deed::Eat)));
    for peach in (to.layout.peaches | if is_eating { swallowed } else { Cells::NONE }).iter() {
        board.stamp(canvas, "snake.peach-large", picture.carried_to(Cells::at(peach)).center());
    }
    for (index, (&before, &piece)) in from.layout.pieces.iter().zip(&to.layout.pieces).enumerate() {
        draw_piece(canvas, picture, index, piece, picture.between(before, piece));
    }
    // A ring shows through a large piece, or the player could not tell that it is there.
    let large_pieces = to.layout.cells_of(PieceKind::General) | to.layout.cells_of(PieceKind::Sedan);
    for goal in (to.layout.goals & large_pieces).iter() {
        canvas.sprite(
            Sprite::named("lanterns.goal").tinted(WHITE.faded(0.6)),
            picture.carried_to(Cells::at(goal)),
        );
    }
    if to.layout.walker.is_snake() {
        draw_snake(canvas, picture)
    } else {
        draw_keeper(canvas, picture)
    }
    draw_grumble(canvas, picture);
}

fn draw_piece(canvas: &mut Canvas, picture: &Picture, index: usize, piece: Cells, rect: Rect) {
    let Some(kind) = PieceKind::of(piece) else { return };
    let Snapshot { from, to, progress, .. } = *picture.snapshot;
    let layout = if progress > 0.5 { &to.layout } else { &from.layout };
    let sprite = match kind {
        PieceKind::Lantern if layout.goals.covers(layout.pieces[index]) => {
            draw_glow(canvas, picture, rect);
            Sprite::named("lanterns.lantern.lit")
        }
        PieceKind::Lantern => Sprite::named("lanterns.lantern"),
        PieceKind::General if rect.w > rect.h => {
            Sprite::named(&format!("lanterns.general.{}.lying", index % FACES))
        }
        PieceKind::General => Sprite::named(&format!("lanterns.general.{}.upright", index % FACES)),
        PieceKind::Sedan => {
            if layout.pieces[index] == to.room.carpet {
                draw_glow(canvas, picture, rect);
            }
            Sprite::named("lanterns.sedan")
        }
    };
    canvas.sprite(sprite.tinted(INK.faded(0.3)), rect.offset(Vec2::splat(picture.board.pixel())));
    canvas.sprite(sprite, rect);
}

fn draw_glow(canvas: &mut Canvas, picture: &Picture, rect: Rect) {
    let halo = Sprite::named("snake.disc-16").tinted(GOLD.faded(0.15));
    for reach in [2.0, 5.0, 8.0 + picture.flicker(3.0, 0) as f32] {
        canvas.sprite(halo, rect.inset(-reach * picture.board.pixel()));
    }
}

/// A general complains of the last push, until the next step.
fn draw_grumble(canvas: &mut Canvas, picture: &Picture) {
    let Snapshot { from, to, won_for, .. } = picture.snapshot;
    let Some((_, Deed::Push { piece })) = to.last.filter(|_| won_for.is_none()) else { return };
    if PieceKind::of(to.layout.pieces[piece]) == Some(PieceKind::General) {
        let rect = picture.between(from.layout.pieces[piece], to.layout.pieces[piece]);
        picture.board.stamp(
            canvas,
            "lanterns.grumble",
            rect.point() + vec2(17.0, -2.0) * picture.board.pixel(),
        );
    }
}

/// Returns how far a blocked step leans, in cells.
fn lean(picture: &Picture) -> Vec2 {
    picture.snapshot.bump.map_or(Vec2::ZERO, |bump| toward(bump.dir) * bump.lean * BUMP_DEPTH)
}

fn draw_keeper(canvas: &mut Canvas, picture: &Picture) {
    let Snapshot { from, to, progress, bump, won_for, .. } = *picture.snapshot;
    let board = picture.board;
    let (last_dir, deed) = to.last.unwrap_or((Dir::Down, Deed::Walk));
    let facing = bump.map_or(last_dir, |bump| bump.dir);
    let place =
        point(from.layout.walker.head()).lerp(point(to.layout.walker.head()), progress) + lean(picture);
    let rect = board.rect(place, Vec2::ONE);
    let stride = to.layout.walker.head().distance(Default::default()) % 2;
    let pose = match deed {
        _ if bump.is_some() => "push.0".into(),
        _ if !picture.is_moving() => "stand".into(),
        Deed::Walk => format!("walk.{stride}"),
        _ => format!("push.{stride}"),
    };
    let side = match facing {
        Dir::Up => "up",
        Dir::Down => "down",
        Dir::Left | Dir::Right => "right",
    };
    let sprite = match won_for {
        Some(_) => Sprite::named("sokoban.keeper.cheer"),
        None => Sprite::named(&format!("sokoban.keeper.{side}.{pose}")),
    };
    if to.layout.decks().has(to.layout.walker.head()) && won_for.is_none() {
        let is_poling = picture.is_moving() && matches!(deed, Deed::Pole { .. });
        // He holds the pole upright, and trails it through a stroke.
        let (along, offset) = if is_poling {
            (facing, vec2(0.0, 4.0) - 5.0 * toward(facing))
        } else {
            (Dir::Up, vec2(6.0, -3.0))
        };
        board.stamp(
            canvas,
            Sprite::named("lanterns.pole").facing(along),
            rect.center() + offset * board.pixel(),
        );
    }
    canvas.sprite(if facing == Dir::Left { sprite.mirrored() } else { sprite }, rect);
}

/// Returns the point of a body that lies so many cells behind the head.
fn along(walker: &Walker, distance: f32) -> Vec2 {
    let link = |index: usize| point(walker.chain().take(index + 1).last().unwrap_or_default());
    link(distance as usize).lerp(link(distance as usize + 1), distance.fract())
}

fn draw_snake(canvas: &mut Canvas, picture: &Picture) {
    let Snapshot { from, to, progress, .. } = *picture.snapshot;
    let board = picture.board;
    let walker = &to.layout.walker;
    let place = |distance: f32| {
        let place = along(&from.layout.walker, distance).lerp(along(walker, distance), progress);
        board.rect(place + lean(picture) * (1.0 - distance).max(0.0), Vec2::ONE).center()
    };
    let beads = (walker.length() - 1) * BEADS_PER_CELL;
    for (color, narrower) in SNAKE_LAYERS {
        for bead in 0..=beads {
            let taper = 2 * TAPER_BEADS.saturating_sub(beads - bead);
            let width = SNAKE_WIDTH + if bead == 0 { 2 } else { 0 } - taper - narrower;
            let disc = Sprite::named(&format!("snake.disc-{width}")).tinted(color);
            board.stamp(canvas, disc, place(bead as f32 / BEADS_PER_CELL as f32));
        }
    }
    // A spot in each cell of the body lets the player count its length.
    for link in 1..walker.length() - 1 {
        board.stamp(canvas, Sprite::named("snake.disc-4").tinted(VERMILION), place(link as f32));
    }
    let facing = walker.heading().unwrap_or(Dir::Right);
    let is_hungry = to.layout.peaches.has(walker.head().step(facing));
    let face = Sprite::named(if is_hungry { "snake.gulp-large" } else { "snake.face-large" });
    board.stamp(canvas, face.facing(facing), place(0.0));
}
