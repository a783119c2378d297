//! macOS, whose audio queue follows the default output by itself.

pub struct Output;

impl Output {
    pub fn find() -> Option<Self> {
        Some(Self)
    }

    pub fn is_current(&self) -> bool {
        true
    }
}
