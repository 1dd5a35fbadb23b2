//! How numbers, text and containers are stored, and the macro that builds larger layouts from them.
//!
//! Numbers are bincode's variable-length integers. A container is its length and then its elements, a
//! struct is its fields in the order listed, and an enum is a variant's number and then its fields.

use arrayvec::ArrayVec;
use bincode::config::standard;

pub trait Stored: Sized {
    fn write(&self, bytes: &mut Vec<u8>);
    /// Takes one off the front of `bytes`.
    fn read(bytes: &mut &[u8]) -> Option<Self>;
}

pub fn read<T: Stored>(bytes: &mut &[u8]) -> Option<T> {
    T::read(bytes)
}

/// Gives types their stored layouts. Each field is named here, so a type that gains one stops the
/// build until its layout has been decided, and one that is rearranged is stored as before.
macro_rules! layouts {
    () => {};
    (struct $name:ident {} $($rest:tt)*) => {
        impl Stored for $name {
            fn write(&self, _: &mut Vec<u8>) {}

            fn read(_: &mut &[u8]) -> Option<Self> {
                Some(Self)
            }
        }
        layouts!($($rest)*);
    };
    (struct $name:ident { $($field:tt),* $(,)? } $($rest:tt)*) => {
        impl Stored for $name {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$field.write(bytes);)*
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Stored::read(bytes)?),* })
            }
        }
        layouts!($($rest)*);
    };
    (enum $name:ident { $(
        $number:literal => $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?
    ),* $(,)? } $($rest:tt)*) => {
        impl Stored for $name {
            fn write(&self, bytes: &mut Vec<u8>) {
                match self {$(
                    Self::$variant $(($($item),*))? $({ $($field),* })? => {
                        bytes.push($number);
                        $($($item.write(bytes);)*)? $($($field.write(bytes);)*)?
                    }
                )*}
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                match u8::read(bytes)? {
                    $($number => {
                        $($(let $item = Stored::read(bytes)?;)*)? $($(let $field = Stored::read(bytes)?;)*)?
                        Some(Self::$variant $(($($item),*))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
        layouts!($($rest)*);
    };
}
pub(super) use layouts;

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Stored for $number {
            fn write(&self, bytes: &mut Vec<u8>) {
                bincode::encode_into_std_write(self, bytes, standard()).expect("a Vec takes any bytes");
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                bincode::decode_from_std_read(bytes, standard()).ok()
            }
        }
    )*};
}

numbers!(bool, u8, u16, u32, i32);

pub fn write_bytes(content: &[u8], bytes: &mut Vec<u8>) {
    (content.len() as u32).write(bytes);
    bytes.extend_from_slice(content);
}

pub fn read_bytes<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::read(bytes)?;
    bytes.split_off(..length as usize)
}

impl Stored for String {
    fn write(&self, bytes: &mut Vec<u8>) {
        write_bytes(self.as_bytes(), bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        str::from_utf8(read_bytes(bytes)?).ok().map(str::to_owned)
    }
}

impl<T: Stored> Stored for Option<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        write_all(self.as_slice(), bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        if bool::read(bytes)? { T::read(bytes).map(Some) } else { Some(None) }
    }
}

impl<T: Stored> Stored for Box<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        T::write(self, bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        T::read(bytes).map(Box::new)
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.0.write(bytes);
        self.1.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::read(bytes)?, B::read(bytes)?))
    }
}

fn write_all(all: &[impl Stored], bytes: &mut Vec<u8>) {
    (all.len() as u32).write(bytes);
    all.iter().for_each(|one| one.write(bytes));
}

/// Every element takes at least a byte, so a false length runs out of them.
impl<T: Stored> Stored for Vec<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        write_all(self, bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        (0..u32::read(bytes)?).map(|_| T::read(bytes)).collect()
    }
}

impl<T: Stored, const N: usize> Stored for ArrayVec<T, N> {
    fn write(&self, bytes: &mut Vec<u8>) {
        write_all(self, bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let length = u32::read(bytes).filter(|&length| length as usize <= N)?;
        (0..length).map(|_| T::read(bytes)).collect()
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    fn write(&self, bytes: &mut Vec<u8>) {
        write_all(self, bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        ArrayVec::read(bytes)?.into_inner().ok()
    }
}
