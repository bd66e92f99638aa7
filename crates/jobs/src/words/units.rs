//! Sizes, times and large numbers, as people say them.

use serde::{Deserialize, Serialize};
use std::time::Duration;
use tablas_text::{Message, Say, message};

const KILO: u64 = 1_000;
const MEGA: u64 = 1_000_000;
const GIGA: u64 = 1_000_000_000;

/// A number of bytes. It is said as `716 MB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByteSize(pub u64);

impl Say for ByteSize {
    fn message(&self) -> Message {
        match self.0 {
            bytes @ ..MEGA => message!("size-kilobytes", count = bytes.div_ceil(KILO)),
            bytes @ MEGA..GIGA => message!("size-megabytes", count = bytes.div_ceil(MEGA)),
            bytes => message!(
                "size-gigabytes",
                count = Message::decimal(bytes as f64 / GIGA as f64, 1)
            ),
        }
    }
}

/// A time in seconds, with as many digits as it has.
pub(crate) fn seconds(time: Duration) -> Message {
    let seconds: f64 = time.as_secs_f64();
    match seconds.to_string().split_once('.') {
        Some((_, fraction)) => Message::decimal(seconds, fraction.len()),
        None => time.as_secs().message(),
    }
}

/// A number with its digits in groups of three.
pub(crate) fn grouped(number: u64) -> Message {
    if number < KILO {
        return number.message();
    }
    let rest: String = format!("{:03}", number % KILO);
    message!("size-digit-groups", thousands = grouped(number / KILO), rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_no_needless_digits() {
        assert_eq!(seconds(Duration::from_secs(10)).to_string(), "10");
        assert_eq!(seconds(Duration::from_millis(250)).to_string(), "0.25");
    }

    #[test]
    fn digits_are_grouped_from_the_right() {
        assert_eq!(grouped(999).to_string(), "999");
        assert_eq!(grouped(1_000).to_string(), "1,000");
        assert_eq!(grouped(12_003_040).to_string(), "12,003,040");
    }
}
