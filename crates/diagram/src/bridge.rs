//! Until its callers have typed errors of their own.

impl From<crate::DiagramError> for String {
    fn from(error: crate::DiagramError) -> String {
        error.to_string()
    }
}
