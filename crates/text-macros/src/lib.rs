//! The macros of `tablas-text`. They check each id and its arguments against the catalogues while compiling.

mod catalogues;
mod derive;
mod entry;

use proc_macro::TokenStream;
use syn::{DeriveInput, parse_macro_input};

/// An entry of the catalogues: `message!("list-or", others, last = "c3")`. An argument is anything that is `Say`.
#[proc_macro]
pub fn message(input: TokenStream) -> TokenStream {
    let call = parse_macro_input!(input as entry::Call);
    call.expand().unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Implements `Say`, and `Display` in English. The trait's documentation has the details.
#[proc_macro_derive(Say, attributes(say))]
pub fn derive_say(input: TokenStream) -> TokenStream {
    let item = parse_macro_input!(input as DeriveInput);
    derive::expand(&item)
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}
