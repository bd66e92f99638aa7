//! The lab: self-play, which fills in as games finish, and the runs that are kept.

mod action;
mod archive;
mod details;
mod results;
mod settings;
mod tab;

pub use action::LabAction;
pub use archive::ArchivedSeries;
pub use details::{GameOrder, RunDetails, TurnOrder};
pub use results::LabResults;
pub use settings::LabSettings;
pub use tab::LabTab;
pub(crate) use tab::VariantOnShow;
