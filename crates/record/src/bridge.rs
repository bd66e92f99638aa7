//! For callers that still take errors as text.

use tablas_catalog::Variant;
use tablas_text::Message;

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

pub(crate) fn ending(variant: &Variant, ending: u8) -> Message {
    Message::verbatim(variant.in_own_words(&variant.game().board().endings[usize::from(ending)].text))
}
