//! `message!`.

use crate::catalogues::arguments_of;
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::BTreeSet;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Ident, LitStr, Result, Token};

/// An id, and each argument's name and value.
pub(crate) struct Call {
    pub id: LitStr,
    pub arguments: Vec<(Ident, TokenStream)>,
}

impl Parse for Call {
    fn parse(input: ParseStream<'_>) -> Result<Call> {
        let id: LitStr = input.parse()?;
        let mut arguments: Vec<(Ident, TokenStream)> = Vec::new();
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let name: Ident = input.parse()?;
            let mut value: TokenStream = quote!(#name);
            if input.parse::<Option<Token![=]>>()?.is_some() {
                let expression: Expr = input.parse()?;
                value = quote!(#expression);
            }
            arguments.push((name, value));
        }
        Ok(Call { id, arguments })
    }
}

impl Call {
    pub fn expand(&self) -> Result<TokenStream> {
        let id: &LitStr = &self.id;
        let given: BTreeSet<String> = self.arguments.iter().map(|(name, _)| name.to_string()).collect();
        if let Some(missing) = arguments_of(id)?.difference(&given).next() {
            let complaint: String = format!("the message `{}` needs the argument `{missing}`", id.value());
            return Err(Error::new(id.span(), complaint));
        }
        let arguments = self.arguments.iter().map(|(name, value)| {
            let name: String = name.to_string();
            quote!((#name, ::tablas_text::Say::message(&(#value))))
        });
        Ok(quote!(::tablas_text::Message::entry(#id, ::std::vec![#(#arguments),*])))
    }
}
