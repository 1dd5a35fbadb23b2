//! What can be put into a sentence.

use fluent_bundle::FluentValue;
use giftfall_shared::protocol::Name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument<'a> {
    /// It can choose a plural or an ordinal.
    Number(f64),
    Text(&'a str),
}

impl<'a> From<Argument<'a>> for FluentValue<'a> {
    fn from(argument: Argument<'a>) -> Self {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.into(),
        }
    }
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument<'_>;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument<'_> {
        T::to_argument(self)
    }
}

impl ToArgument for str {
    fn to_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl ToArgument for String {
    fn to_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl ToArgument for Name {
    fn to_argument(&self) -> Argument<'_> {
        Argument::Text(self.as_str())
    }
}

/// It chooses the variant `[true]` or `[false]`.
impl ToArgument for bool {
    fn to_argument(&self) -> Argument<'_> {
        Argument::Text(if *self { "true" } else { "false" })
    }
}

/// Three decimals are kept, or an `f32`'s 0.1 would read 0.10000000149.
macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl ToArgument for $number {
            fn to_argument(&self) -> Argument<'_> {
                Argument::Number((*self as f64 * 1000.0).round() / 1000.0)
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, f32, f64);
