//! Results whose error is bare text.

use crate::source_tree::SourceFile;
use proc_macro2::{TokenStream, TokenTree};

/// Whether a file has a `Result<_, String>`.
pub fn has_string_error(file: &SourceFile) -> bool {
    is_in(file.tokens())
}

fn is_in(tokens: TokenStream) -> bool {
    // For each `<` that is open, the token before it.
    let mut generics: Vec<String> = Vec::new();
    let mut words: Vec<String> = Vec::new();
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            if is_in(group.stream()) {
                return true;
            }
            words.push("()".to_owned());
            continue;
        }
        let word = token.to_string();
        let before = words.last().map_or("", String::as_str);
        if word == "<" {
            generics.push(before.to_owned());
        } else if word == ">" && before != "-" {
            let closes_result = generics.pop().is_some_and(|name| name == "Result");
            if closes_result && words.ends_with(&[",".to_owned(), "String".to_owned()]) {
                return true;
            }
        }
        words.push(word);
    }
    false
}

#[test]
fn only_text_in_the_place_of_the_error_counts() {
    let counts = |result: &str| {
        let text = format!("fn f() {{ let result: {result} = g(); }}");
        has_string_error(&SourceFile::parse("app", &text))
    };
    assert!(counts("Result<(), String>"));
    assert!(counts("Option<Result<Vec<fn() -> u8>, String>>"));
    assert!(!counts("Result<String, Failure>"));
    assert!(!counts("Result<HashMap<u8, String>, Failure>"));
    assert!(!counts("io::Result<String>"));
}
