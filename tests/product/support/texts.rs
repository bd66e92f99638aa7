//! Looking at what the product says.

use serde_json::Value;
use std::process::Output;
use tablas_diagram::{Primitive, Scene};

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

pub fn stdout_of(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub fn stderr_of(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// The items of a JSON list of strings.
pub fn strings(list: &Value) -> Vec<String> {
    let items = list.as_array().unwrap();
    items.iter().map(|item| item.as_str().unwrap().to_owned()).collect()
}

/// The arguments of a command line in which none has a space.
pub fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// The lines of text on these pages, as one. Each must begin on its page.
pub fn text_on(pages: &[Scene]) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for page in pages {
        for shape in &page.shapes {
            if let Primitive::Text { at, text, .. } = shape {
                assert!(at.x < page.size.x && at.y < page.size.y, "{text}");
                lines.push(text);
            }
        }
    }
    lines.join(" ")
}
