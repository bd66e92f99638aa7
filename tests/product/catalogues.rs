//! The catalogues in `locales/`, held to one another and to the code that uses them.

use crate::source_tree::{entries_in, source_files};
use crate::support::ROOT;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use tablas_locales::{PARTS, TAGS};
use tablas_text::Language;

const ENGLISH: &str = "en";

/// What a catalogue may call.
const FUNCTIONS: [&str; 4] = ["A_AZ", "CAPITAL", "FIRST_WORD", "GIVEN"];

type Names = BTreeSet<String>;

/// What one message is made of.
#[derive(Default)]
struct Makeup {
    part: &'static str,
    /// The names of its attributes. Where it is the argument `$piece`, the form `plural` is `$piece-plural`.
    forms: Names,
    variables: Names,
    functions: Names,
    /// Other messages and terms that it refers to.
    references: Names,
}

impl Makeup {
    fn note_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note_expression(expression);
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.note_inline(inline),
            Expression::Select { selector, variants } => {
                self.note_inline(selector);
                for variant in variants {
                    self.note_pattern(&variant.value);
                }
            }
        }
    }

    fn note_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.to_owned());
                for argument in &arguments.positional {
                    self.note_inline(argument);
                }
            }
            InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            InlineExpression::Placeable { expression } => self.note_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// A language's messages by their ids. Each file must be sound Fluent, and each id must come once.
fn messages_in(language: &str) -> BTreeMap<&'static str, Makeup> {
    let mut messages = BTreeMap::new();
    for (part, files) in PARTS {
        for file in files.iter().filter(|file| file.language == language) {
            let resource = fluent_syntax::parser::parse(file.text).unwrap_or_else(|(_, errors)| {
                let place = errors[0].slice.clone().unwrap_or_default();
                panic!("{language}/{part}: {} in:\n{}", errors[0], &file.text[place])
            });
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let mut makeup = Makeup {
                    part,
                    ..Makeup::default()
                };
                if let Some(value) = &message.value {
                    makeup.note_pattern(value);
                }
                for attribute in &message.attributes {
                    makeup.forms.insert(attribute.id.name.to_owned());
                    makeup.note_pattern(&attribute.value);
                }
                let id = message.id.name;
                assert!(messages.insert(id, makeup).is_none(), "{language} has `{id}` twice");
            }
        }
    }
    messages
}

/// Each message of a language as `part/id`.
fn places_in(language: &str) -> Names {
    let messages = messages_in(language);
    messages
        .iter()
        .map(|(id, makeup)| format!("{}/{id}", makeup.part))
        .collect()
}

/// The ids that the crates say, apart from their tests.
fn ids_in_use() -> Names {
    let mut ids = Names::new();
    for file in source_files() {
        collect_ids(file.tokens(), &mut ids);
    }
    // A web page has a few sentences for when the program cannot speak.
    for script in entries_in(&Path::new(ROOT).join("crates/web/site")) {
        let text = std::fs::read_to_string(script).unwrap();
        ids.extend(
            text.split('"')
                .filter(|part| part.starts_with("page-"))
                .map(str::to_owned),
        );
    }
    ids
}

/// An id is the first text in the brackets of `message!(…)`, `say!(…)` or `#[say(…)]`.
fn collect_ids(tokens: TokenStream, ids: &mut Names) {
    let mut before = String::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) => before = name.to_string(),
            TokenTree::Group(group) => {
                if matches!(before.as_str(), "message!" | "say!" | "say") {
                    ids.extend(first_text(group.stream()));
                }
                collect_ids(group.stream(), ids);
                before.clear();
            }
            other => before += &other.to_string(),
        }
    }
}

fn first_text(tokens: TokenStream) -> Option<String> {
    let mut texts = tokens
        .into_iter()
        .filter_map(|token| syn::parse2::<syn::LitStr>(token.into()).ok());
    texts.next().map(|text| text.value())
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn english_hungarian_and_spanish_are_offered() {
    let names: Vec<String> = Language::all().map(Language::own_name).collect();
    for name in ["English", "Magyar", "Español"] {
        assert!(names.contains(&name.to_owned()), "{names:?}");
    }
}

#[test]
fn every_language_has_every_message() {
    let english = places_in(ENGLISH);
    let mut faults = Vec::new();
    for language in TAGS {
        for place in english.difference(&places_in(language)) {
            faults.push(format!("{language} lacks {place}"));
        }
    }
    assert_none(&faults);
}

#[test]
fn no_translation_has_a_message_that_english_lacks() {
    let english = places_in(ENGLISH);
    let mut faults = Vec::new();
    for language in TAGS {
        for place in places_in(language).difference(&english) {
            faults.push(format!("{language} has {place}, and English has not"));
        }
    }
    assert_none(&faults);
}

#[test]
fn every_message_is_used() {
    let used = ids_in_use();
    let unused = messages_in(ENGLISH).into_keys().filter(|id| !used.contains(*id));
    let faults: Vec<String> = unused.map(|id| format!("nothing says `{id}`")).collect();
    assert_none(&faults);
}

/// `$piece-plural` is the argument `piece` in the form `plural`.
fn argument_and_form(variable: &str) -> (&str, Option<&str>) {
    match variable.split_once('-') {
        Some((argument, form)) => (argument, Some(form)),
        None => (variable, None),
    }
}

#[test]
fn a_translation_uses_only_the_arguments_that_english_does() {
    let english = messages_in(ENGLISH);
    let mut faults = Vec::new();
    for language in TAGS {
        for (id, makeup) in messages_in(language) {
            let Some(original) = english.get(id) else { continue };
            let given: BTreeSet<&str> = original
                .variables
                .iter()
                .map(|name| argument_and_form(name).0)
                .collect();
            for variable in &makeup.variables {
                if !given.contains(argument_and_form(variable).0) {
                    faults.push(format!("{language}: `{id}` is not given ${variable}"));
                }
            }
        }
    }
    assert_none(&faults);
}

/// Fluent would show such a slip to the reader in braces, or silently take the default variant.
#[test]
fn every_form_and_function_that_a_message_asks_for_exists() {
    let mut faults = Vec::new();
    for language in TAGS {
        let messages = messages_in(language);
        let forms: Names = messages.values().flat_map(|makeup| makeup.forms.clone()).collect();
        for (id, makeup) in &messages {
            for variable in &makeup.variables {
                if argument_and_form(variable).1.is_some_and(|form| !forms.contains(form)) {
                    faults.push(format!(
                        "{language}: `{id}` asks for ${variable}, a form that nothing has"
                    ));
                }
            }
            for function in &makeup.functions {
                if !FUNCTIONS.contains(&function.as_str()) {
                    faults.push(format!("{language}: `{id}` calls {function}, which is no function"));
                }
            }
        }
    }
    assert_none(&faults);
}

/// The macros check only the arguments that a message names itself.
#[test]
fn no_message_is_pieced_together_from_others() {
    let mut faults = Vec::new();
    for language in TAGS {
        for (id, makeup) in messages_in(language) {
            for reference in makeup.references {
                faults.push(format!("{language}: `{id}` refers to `{reference}`"));
            }
        }
    }
    assert_none(&faults);
}
