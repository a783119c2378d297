//! Frees a little in each frame what would take too long to free at once.

use std::rc::Rc;

pub trait Bulky {
    /// Frees a part, well within a millisecond. Returns whether more is left.
    fn shed(&mut self) -> bool;
}

#[derive(Default)]
pub struct Sweeper {
    watched: Vec<Rc<dyn Bulky>>,
}

impl Sweeper {
    /// It is swept away once nothing else holds it.
    pub fn watch(&mut self, bulky: Rc<dyn Bulky>) {
        self.watched.push(bulky);
    }

    /// Returns whether the next frame has more to free.
    pub fn sweep(&mut self) -> bool {
        self.watched.retain_mut(|bulky| Rc::get_mut(bulky).is_none_or(Bulky::shed));
        self.watched.iter().any(|bulky| Rc::strong_count(bulky) == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Bulky for Vec<u8> {
        fn shed(&mut self) -> bool {
            self.pop();
            !self.is_empty()
        }
    }

    #[test]
    fn nothing_is_freed_while_it_is_held_and_then_a_part_at_a_time() {
        let mut sweeper = Sweeper::default();
        let held = Rc::new(vec![1, 2, 3]);
        sweeper.watch(held.clone());
        assert!(!sweeper.sweep());
        assert_eq!(*held, [1, 2, 3]);
        drop(held);
        assert_eq!([(); 3].map(|()| sweeper.sweep()), [true, true, false]);
        assert!(sweeper.watched.is_empty());
    }
}
