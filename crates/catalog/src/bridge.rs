//! For callers whose errors are still text.

use crate::edit::EditError;
use crate::own_files::{IdError, RenameError};

macro_rules! into_text {
    ($($error:ty),*) => {$(
        impl From<$error> for String {
            fn from(error: $error) -> String {
                error.to_string()
            }
        }
    )*};
}

into_text!(EditError, IdError, RenameError);
