//! For callers whose errors are still text.

use crate::error::EngineError;

impl From<EngineError> for String {
    fn from(error: EngineError) -> String {
        error.to_string()
    }
}
