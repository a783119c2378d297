//! Sets of squares as bits on the grid, so that one shift steps all of them at once.
//! These are the inner loops of the greedy search, so even a build for size inlines them.

use std::ops::{BitAnd, BitOr, Sub};

use super::floor::Side;

pub const WORD: usize = u64::BITS as usize;

/// The bits run row by row. A row is `stride` bits long, which is less than a word, and ends in a wall.
#[derive(Clone, Copy)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut set = Self::NONE;
        for index in 0..WORDS {
            set.0[index] = word(index);
        }
        set
    }

    pub fn only(bit: usize) -> Self {
        Self::from_words(|index| u64::from(index == bit / WORD) << (bit % WORD))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * WORD + self.0[index].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * WORD + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// Moves every member one step to a side.
    #[inline(always)]
    pub fn step(self, side: Side, stride: usize) -> Self {
        let by = if side.is_multiple_of(2) { 1 } else { stride };
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        if side < 2 {
            Self::from_words(|index| word(index) >> by | word(index + 1) << (WORD - by))
        } else {
            Self::from_words(|index| word(index) << by | word(index.wrapping_sub(1)) >> (WORD - by))
        }
    }

    /// Joins the sets for the four sides.
    #[inline(always)]
    pub fn on_any_side(set: impl Fn(Side) -> Self) -> Self {
        set(0) | set(1) | set(2) | set(3)
    }

    #[inline(always)]
    pub fn beside(self, stride: usize) -> Self {
        self.step(0, stride) | self.step(1, stride) | self.step(2, stride) | self.step(3, stride)
    }

    /// Spreads over all the open squares that are joined to these, which must be open too.
    pub fn flood(mut self, open: Self, stride: usize) -> Self {
        loop {
            let before = self;
            self = self | self.beside(stride) & open;
            // In a sum, the carry runs to the end of a row of open squares at once.
            let carried = Self::from_words(|index| open.0[index].wrapping_add(self.0[index]));
            self = self | (open - carried);
            self = self | self.beside(stride) & open;
            if (self - before).is_empty() {
                return self;
            }
        }
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] & other.0[index])
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] | other.0[index])
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] & !other.0[index])
    }
}
