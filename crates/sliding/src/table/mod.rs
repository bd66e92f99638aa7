//! Perfect play on small boards, by retrograde analysis.
//!
//! Every position is seen from its mover, as if that were White. A **row** is one placing of the
//! waiting player's soldiers, a **column** one placing of the mover's among the squares left, and
//! each **cell** holds a bit for every square of the neutron. A row is one block on disk.
//!
//! A position in which the neutron can go straight to the mover's goal is a win in 1 and is not
//! stored. The others start **open**. Pass 2N settles the losses in N and pass 2N - 1 the wins in N,
//! and what stays open is drawn.

mod build;
mod index;
mod log;
mod moves;
mod retrograde;
mod row;

pub(crate) use retrograde::{MOST_SQUARES, Retrograde};
