//! Sets of squares as bits, in five widths, so that each board gets the narrowest that holds it.
//!
//! ```
//! use tablas_bits::Bits;
//!
//! let set = u64::of([3, 40]);
//! let indices: Vec<u32> = set.squares().map(Bits::first).collect();
//! assert_eq!(indices, [3, 40]);
//! ```

mod set;
mod vast;
mod wide;

pub use set::{Bits, Indices, Squares};
pub use vast::Vast;
pub use wide::Wide;
