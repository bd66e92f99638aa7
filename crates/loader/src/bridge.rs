//! Errors as English text, for the callers that still carry it.

use crate::failure::Failure;
use crate::load_error::LoadError;
use crate::refusal::Refusal;

impl From<Failure> for String {
    fn from(failure: Failure) -> String {
        failure.to_string()
    }
}

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> String {
        refusal.to_string()
    }
}

impl From<LoadError> for String {
    fn from(error: LoadError) -> String {
        error.to_string()
    }
}
