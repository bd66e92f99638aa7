//! The plain values that can be a message's arguments.

use crate::message::{Content, Message, Say};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

macro_rules! say_verbatim {
    ($($text:ty),*) => {$(
        impl Say for $text {
            fn message(&self) -> Message {
                Message::verbatim(self.to_string())
            }
        }
    )*};
}

// A flag selects `[true]` or `[false]`.
say_verbatim!(str, String, Cow<'_, str>, char, bool);

macro_rules! say_integer {
    ($($integer:ty),*) => {$(
        impl Say for $integer {
            fn message(&self) -> Message {
                // Fluent keeps a number as a float, which would round a larger one.
                const LARGEST_EXACT: i128 = 1 << f64::MANTISSA_DIGITS;
                let number = *self as i128;
                if number.abs() <= LARGEST_EXACT {
                    Message::of(Content::Integer(number as i64))
                } else {
                    Message::verbatim(self.to_string())
                }
            }
        }
    )*};
}

say_integer!(u8, u16, u32, u64, usize, i32, i64);

impl Say for Path {
    fn message(&self) -> Message {
        Message::verbatim(self.display().to_string())
    }
}

impl Say for PathBuf {
    fn message(&self) -> Message {
        self.as_path().message()
    }
}

/// Nothing is empty text, which a message tells by `GIVEN($argument)`.
impl<T: Say> Say for Option<T> {
    fn message(&self) -> Message {
        match self {
            Some(value) => value.message(),
            None => Message::verbatim(""),
        }
    }
}

/// With commas between.
impl<T: Say> Say for [T] {
    fn message(&self) -> Message {
        Message::joined(", ", self)
    }
}

impl<T: Say> Say for Vec<T> {
    fn message(&self) -> Message {
        self.as_slice().message()
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

impl<T: Say + ?Sized> Say for Box<T> {
    fn message(&self) -> Message {
        T::message(self)
    }
}

impl<T: Say + ?Sized> Say for Arc<T> {
    fn message(&self) -> Message {
        T::message(self)
    }
}
