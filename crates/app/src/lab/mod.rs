//! The Lab tab: self-play, which fills in as games finish.

mod action;
mod results;
mod settings;
mod tab;

pub use action::LabAction;
pub use results::LabResults;
pub use settings::LabSettings;
pub use tab::LabTab;
