//! The dialogs, of which one at a time is open.

mod action;
mod answering;
mod close_up;
mod file_picker;
mod file_purpose;
mod print_choices;
mod print_preview;
mod question;
mod rule_pictures;
mod rules_sheet;
mod sharing;
mod state;
mod typed_path;

pub use action::{Answer, DesktopDialog, DesktopOpener, DesktopRequest, DialogAction, PickerAction, PrintAction};
pub(crate) use answering::{OpenDialog, ask_for_file};
pub use file_picker::{FilePicker, PickerButton};
pub use file_purpose::{ExportOptions, FilePurpose};
pub use print_choices::RulesWording;
pub use print_preview::PrintPreview;
pub use question::{Misfit, Question};
pub use rules_sheet::RulesSheet;
pub use sharing::{LinkMaker, LinkSubject};
pub use state::Dialog;
pub use typed_path::FolderEntry;
