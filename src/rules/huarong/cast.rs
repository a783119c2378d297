//! Who each piece is.

use super::piece::{Piece, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    CaoCao,
    GuanYu,
    MaChao,
    ZhaoYun,
    ZhangFei,
    HuangZhong,
    /// Any long piece beyond the five generals.
    Captain,
    Soldier,
}

impl Role {
    /// The name of its portrait and its text.
    pub const fn keyword(self) -> &'static str {
        ["cao-cao", "guan-yu", "ma-chao", "zhao-yun", "zhang-fei", "huang-zhong", "captain", "soldier"]
            [self as usize]
    }
}

/// By index of piece. Shapes and indices never change, so this is the same all through a game.
pub fn roles(pieces: &[Piece]) -> Vec<Role> {
    let first = |shape| pieces.iter().position(|piece| piece.shape == shape);
    let guan_yu = first(Shape::Lying).or_else(|| first(Shape::Upright));
    let mut others = [Role::MaChao, Role::ZhaoYun, Role::ZhangFei, Role::HuangZhong].into_iter();
    let role = |(index, shape)| match shape {
        Shape::Big => Role::CaoCao,
        Shape::Small => Role::Soldier,
        _ if Some(index) == guan_yu => Role::GuanYu,
        _ => others.next().unwrap_or(Role::Captain),
    };
    pieces.iter().map(|piece| piece.shape).enumerate().map(role).collect()
}
