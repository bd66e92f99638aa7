//! One puzzle's answer, as a worksheet needs it.

use serde::{Deserialize, Serialize};
use tablas_diagram::SheetAnswer;
use tablas_text::Message;

/// What came of working out one puzzle's answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum WorkedAnswer {
    /// It can be printed with this.
    Printable(SheetAnswer),
    /// Its claim is false, for this reason.
    False(Message),
}
