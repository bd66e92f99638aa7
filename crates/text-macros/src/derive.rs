//! `#[derive(Say)]`.

use crate::catalogues::arguments_of;
use crate::entry::Call;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Error, Fields, Ident, LitStr, Result};

pub(crate) fn expand(item: &DeriveInput) -> Result<TokenStream> {
    let name: &Ident = &item.ident;
    let mut arms: Vec<TokenStream> = Vec::new();
    match &item.data {
        Data::Struct(structure) => arms.push(arm(&quote!(Self), &item.attrs, &structure.fields)?),
        Data::Enum(enumeration) => {
            for variant in &enumeration.variants {
                let variant_name: &Ident = &variant.ident;
                arms.push(arm(&quote!(Self::#variant_name), &variant.attrs, &variant.fields)?);
            }
        }
        Data::Union(_) => return Err(Error::new(name.span(), "a union cannot be said")),
    }
    let (generics, parameters, bounds) = item.generics.split_for_impl();
    Ok(quote! {
        impl #generics ::tablas_text::Say for #name #parameters #bounds {
            fn message(&self) -> ::tablas_text::Message {
                match self { #(#arms),* }
            }
        }

        impl #generics ::std::fmt::Display for #name #parameters #bounds {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&::tablas_text::Say::message(self), f)
            }
        }
    })
}

/// The arm of the `match` for one variant, or for the whole of a struct.
fn arm(path: &TokenStream, attributes: &[Attribute], fields: &Fields) -> Result<TokenStream> {
    let Some(attribute) = attributes.iter().find(|attribute| attribute.path().is_ident("say")) else {
        return match fields {
            Fields::Unnamed(only) if only.unnamed.len() == 1 => {
                Ok(quote!(#path(inner) => ::tablas_text::Say::message(inner)))
            }
            _ => Err(Error::new_spanned(path, "name its message with #[say(\"id\")]")),
        };
    };
    let id: LitStr = attribute.parse_args()?;
    let needed = arguments_of(&id)?;
    let named = fields.iter().filter_map(|field| field.ident.as_ref());
    let used: Vec<&Ident> = named.filter(|name| needed.contains(&name.to_string())).collect();
    let arguments = used.iter().map(|&name| (name.clone(), quote!(#name))).collect();
    let message: TokenStream = Call { id, arguments }.expand()?;
    Ok(quote!(#path { #(#used,)* .. } => #message))
}
