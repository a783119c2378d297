//! Values as bytes, for the way to a worker and back.
//!
//! Both ends are built from the same source and nothing is stored, so there is no version and no bad input.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

pub trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);

    /// Takes one value from the front of `input`.
    fn take(input: &mut &[u8]) -> Self;

    /// Bytes override this and `take_all`, so that a large file is copied in one go.
    fn put_all(values: &[Self], out: &mut Vec<u8>) {
        values.iter().for_each(|value| value.put(out));
    }

    fn take_all(count: usize, input: &mut &[u8]) -> Vec<Self> {
        (0..count).map(|_| Self::take(input)).collect()
    }
}

pub fn encode(value: &impl Wire) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.put(&mut bytes);
    bytes
}

pub fn decode<T: Wire>(mut bytes: &[u8]) -> T {
    T::take(&mut bytes)
}

/// Implements `Wire` for a type, given all its fields or variants:
/// `wire!(struct Push { from, dir })`, `wire!(enum Verdict<Move: Wire> { Solved(moves), Unknown })`.
macro_rules! wire {
    (struct $name:ident $(<$param:ident: $bound:path>)? { $($field:tt),* $(,)? }) => {
        impl$(<$param: $bound>)? $crate::rules::job::Wire for $name$(<$param>)? {
            fn put(&self, out: &mut Vec<u8>) {
                $($crate::rules::job::Wire::put(&self.$field, out);)*
            }

            fn take(input: &mut &[u8]) -> Self {
                Self { $($field: $crate::rules::job::Wire::take(input)),* }
            }
        }
    };
    (enum $name:ident $(<$param:ident: $bound:path>)? {
        $($variant:ident $({ $($field:ident),* })? $(($($part:ident),*))?),* $(,)?
    }) => {
        const _: () = {
            use $crate::rules::job::Wire;

            enum Tag { $($variant),* }

            impl$(<$param: $bound>)? Wire for $name$(<$param>)? {
                fn put(&self, out: &mut Vec<u8>) {
                    match self {
                        $(Self::$variant $({ $($field),* })? $(($($part),*))? => {
                            out.push(Tag::$variant as u8);
                            $($(Wire::put($field, out);)*)?
                            $($(Wire::put($part, out);)*)?
                        })*
                    }
                }

                fn take(input: &mut &[u8]) -> Self {
                    let tag = u8::take(input);
                    $(if tag == Tag::$variant as u8 {
                        $($(let $field = Wire::take(input);)*)?
                        $($(let $part = Wire::take(input);)*)?
                        return Self::$variant $({ $($field),* })? $(($($part),*))?;
                    })*
                    unreachable!("only these tags are written")
                }
            }
        };
    };
}
pub(crate) use wire;

fn take_bytes<'a>(count: usize, input: &mut &'a [u8]) -> &'a [u8] {
    input.split_off(..count).expect("all that is read was written")
}

impl Wire for u8 {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(*self);
    }

    fn take(input: &mut &[u8]) -> u8 {
        take_bytes(1, input)[0]
    }

    fn put_all(bytes: &[u8], out: &mut Vec<u8>) {
        out.extend_from_slice(bytes);
    }

    fn take_all(count: usize, input: &mut &[u8]) -> Vec<u8> {
        take_bytes(count, input).to_vec()
    }
}

macro_rules! wire_numbers {
    ($($number:ty),*) => {$(
        impl Wire for $number {
            fn put(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            fn take(input: &mut &[u8]) -> Self {
                Self::from_le_bytes(take_bytes(size_of::<Self>(), input).try_into().expect("of that size"))
            }
        }
    )*};
}
wire_numbers!(u16, u32, u64, usize, i32, f32, f64);

wire!(
    enum Option<T: Wire> {
        None,
        Some(value),
    }
);

impl Wire for bool {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn take(input: &mut &[u8]) -> bool {
        u8::take(input) != 0
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        T::put_all(self, out);
    }

    fn take(input: &mut &[u8]) -> Self {
        let count = usize::take(input);
        T::take_all(count, input)
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn put(&self, out: &mut Vec<u8>) {
        T::put_all(self, out);
    }

    fn take(input: &mut &[u8]) -> Self {
        std::array::from_fn(|_| T::take(input))
    }
}

impl<T: Wire + Ord> Wire for BTreeSet<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        self.iter().for_each(|value| value.put(out));
    }

    fn take(input: &mut &[u8]) -> Self {
        let mut set = Self::new();
        set.extend(Vec::<T>::take(input));
        set
    }
}

fn put_text(text: &str, out: &mut Vec<u8>) {
    text.len().put(out);
    out.extend_from_slice(text.as_bytes());
}

impl Wire for String {
    fn put(&self, out: &mut Vec<u8>) {
        put_text(self, out);
    }

    fn take(input: &mut &[u8]) -> String {
        String::from_utf8(Vec::take(input)).expect("it was text")
    }
}

/// These are the keys of texts. There are few, and each that arrives is kept for good.
impl Wire for &'static str {
    fn put(&self, out: &mut Vec<u8>) {
        put_text(self, out);
    }

    fn take(input: &mut &[u8]) -> Self {
        thread_local! {
            static KEPT: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
        }
        let text = String::take(input);
        KEPT.with_borrow_mut(|kept| {
            kept.iter().copied().find(|known| *known == text).unwrap_or_else(|| {
                let text = text.leak();
                kept.push(text);
                kept[kept.len() - 1]
            })
        })
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, out: &mut Vec<u8>) {
        self.0.put(out);
        self.1.put(out);
    }

    fn take(input: &mut &[u8]) -> Self {
        (A::take(input), B::take(input))
    }
}

impl<T: Wire, E: Wire> Wire for Result<T, E> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_ok().put(out);
        match self {
            Ok(value) => value.put(out),
            Err(error) => error.put(out),
        }
    }

    fn take(input: &mut &[u8]) -> Self {
        if bool::take(input) { Ok(T::take(input)) } else { Err(E::take(input)) }
    }
}

macro_rules! wire_pointers {
    ($($pointer:ident),*) => {$(
        impl<T: Wire> Wire for $pointer<T> {
            fn put(&self, out: &mut Vec<u8>) {
                T::put(self, out);
            }

            fn take(input: &mut &[u8]) -> Self {
                Self::new(T::take(input))
            }
        }
    )*};
}
wire_pointers!(Arc, Box, Rc);

/// What a cell holds is left behind, to be made again where it is wanted.
impl<T> Wire for OnceCell<T> {
    fn put(&self, _: &mut Vec<u8>) {}

    fn take(_: &mut &[u8]) -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fault::Fault;
    use crate::rules::grid::Dir;
    use crate::rules::random::Random;
    use crate::rules::task::Verdict;

    #[test]
    fn values_arrive_as_they_were_sent() {
        let fault = Fault::new("fault.unreadable").with("name", "横刀").because(Fault::new("reason.full"));
        type Answer = Result<(Verdict<Dir>, Option<i32>), Fault>;
        let sent = vec![Ok((Verdict::Solved(vec![Dir::Up, Dir::Left]), Some(-3))), Err(fault)];
        assert_eq!(sent, decode::<Vec<Answer>>(&encode(&sent)));
    }

    #[test]
    fn chance_goes_on_from_where_it_was() {
        let mut random = Random::new(7);
        random.below(5);
        random.bits();
        assert_eq!(decode::<Random>(&encode(&random)).bits(), random.bits());
    }
}
