//! Links that carry a whole game, variant or puzzle set in their fragment, which a browser sends to no server.

mod address;
mod error;
mod fragment;

pub use address::SiteAddress;
pub use error::LinkError;
pub use fragment::ShareLink;
