//! What every tab may use: the variants, the files, background work and the notice line.

mod paced;
mod queue;
mod runner;
mod shared;
mod task;
mod tuning;

pub(crate) use paced::PacedJob;
pub(crate) use queue::ChoreQueue;
pub use runner::{Chore, Lane, Runner, Stepwise, Threads, WaitingJob};
pub use shared::Surroundings;
pub(crate) use shared::{OutsideVariant, Services};
pub use task::Waker;
pub(crate) use task::{JobNews, Task};
pub use tuning::Tuning;
