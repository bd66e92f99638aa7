//! For callers that still take errors as text.

macro_rules! into_string {
    ($($error:ty),*) => {$(
        impl From<$error> for String {
            fn from(error: $error) -> String {
                error.to_string()
            }
        }
    )*};
}

into_string!(crate::WriteError, crate::RecordError, crate::PuzzleSetError);
