//! Conversions between the game's types and their frozen copies, field by field.

use arrayvec::ArrayVec;

use crate::protocol::{ResumeToken, RoomCode};

pub trait Freeze {
    type Frozen;

    fn freeze(&self) -> Self::Frozen;
    fn thaw(frozen: Self::Frozen) -> Self;
}

/// Declares copies of newtypes, structs or enums. A variant's unnamed fields are given names too.
/// The fields after a struct's `without` came later: they are left out, and thaw to their defaults.
macro_rules! frozen {
    ($(struct $from:ident::$name:ident($inner:ty);)*) => {$(
        #[derive(Clone, Copy, Debug, Serialize, Deserialize)]
        pub struct $name(pub $inner);

        impl Freeze for $from::$name {
            type Frozen = $name;

            fn freeze(&self) -> $name {
                $name(self.0)
            }

            fn thaw(frozen: $name) -> Self {
                Self(frozen.0)
            }
        }
    )*};
    ($(struct $from:ident::$name:ident { $($field:ident: $type:ty),* $(,)? } $(without [$($later:ident),*])?)*) => {$(
        #[derive(Debug, Serialize, Deserialize)]
        pub struct $name { $(pub $field: $type),* }

        impl Freeze for $from::$name {
            type Frozen = $name;

            fn freeze(&self) -> $name {
                $name { $($field: self.$field.freeze()),* }
            }

            fn thaw(frozen: $name) -> Self {
                Self { $($field: Freeze::thaw(frozen.$field),)* $($($later: Default::default(),)*)? }
            }
        }
    )*};
    ($(enum $from:ident::$name:ident { $(
        $variant:ident $(($($item:ident: $item_type:ty),*))? $({ $($field:ident: $type:ty),* })?
    ),* $(,)? })*) => {$(
        #[derive(Debug, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum $name { $($variant $(($($item_type),*))? $({ $($field: $type),* })?),* }

        impl Freeze for $from::$name {
            type Frozen = $name;

            fn freeze(&self) -> $name {
                match self {$(
                    Self::$variant $(($($item),*))? $({ $($field),* })? =>
                        $name::$variant $(($($item.freeze()),*))? $({ $($field: $field.freeze()),* })?,
                )*}
            }

            fn thaw(frozen: $name) -> Self {
                match frozen {$(
                    $name::$variant $(($($item),*))? $({ $($field),* })? => Self::$variant
                        $(($(Freeze::thaw($item)),*))? $({ $($field: Freeze::thaw($field)),* })?,
                )*}
            }
        }
    )*};
}
pub(in crate::protocol) use frozen;

/// Implements the conversions of a plain value or a container.
macro_rules! convert {
    ([$($generics:tt)*] $live:ty => $frozen:ty, |$value:ident| $freeze:expr, $thaw:expr) => {
        impl<$($generics)*> Freeze for $live {
            type Frozen = $frozen;

            fn freeze(&self) -> $frozen {
                let $value = self;
                $freeze
            }

            fn thaw($value: $frozen) -> Self {
                $thaw
            }
        }
    };
    ($($plain:ty),*) => {$(convert!([] $plain => $plain, |value| value.to_owned(), value);)*};
}

convert!(bool, u8, u16, u32, i16, i32, String, RoomCode, ResumeToken);
convert!([T: Freeze] Box<T> => Box<T::Frozen>,
    |boxed| Box::new(T::freeze(boxed)), Box::new(T::thaw(*boxed)));
convert!([T: Freeze] Option<T> => Option<T::Frozen>,
    |option| option.as_ref().map(T::freeze), option.map(T::thaw));
convert!([A: Freeze, B: Freeze] (A, B) => (A::Frozen, B::Frozen),
    |pair| (pair.0.freeze(), pair.1.freeze()), (A::thaw(pair.0), B::thaw(pair.1)));
convert!([T: Freeze] Vec<T> => Vec<T::Frozen>,
    |all| all.iter().map(T::freeze).collect(), all.into_iter().map(T::thaw).collect());
convert!([T: Freeze, const N: usize] ArrayVec<T, N> => ArrayVec<T::Frozen, N>,
    |all| all.iter().map(T::freeze).collect(), all.into_iter().map(T::thaw).collect());
