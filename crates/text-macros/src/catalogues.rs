//! What the catalogues hold, as far as the macros need to know.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use syn::{Error, LitStr, Result};
use tablas_locales::{PARTS, TAGS};

type Names = BTreeSet<String>;

/// For each English message, the arguments that it has in any language.
static ARGUMENTS: LazyLock<BTreeMap<&str, Names>> = LazyLock::new(read_all);

/// The arguments that the message needs, or an error if English has no such message.
pub(crate) fn arguments_of(id: &LitStr) -> Result<&'static Names> {
    let unknown = || Error::new(id.span(), format!("locales/en has no sound message `{}`", id.value()));
    ARGUMENTS.get(id.value().as_str()).ok_or_else(unknown)
}

fn read_all() -> BTreeMap<&'static str, Names> {
    let mut all: BTreeMap<&str, Names> = BTreeMap::new();
    // The English files of a part come first.
    for file in PARTS.iter().flat_map(|(_, files)| *files) {
        let resource = fluent_syntax::parser::parse_runtime(file.text).unwrap_or_else(|(sound, _)| sound);
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            if file.language != TAGS[0] && !all.contains_key(message.id.name) {
                continue;
            }
            let names: &mut Names = all.entry(message.id.name).or_default();
            let attributes = message.attributes.iter().map(|attribute| &attribute.value);
            for pattern in message.value.iter().chain(attributes) {
                note_pattern(pattern, names);
            }
        }
    }
    all
}

fn note_pattern(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            note_expression(expression, names);
        }
    }
}

fn note_expression(expression: &Expression<&str>, names: &mut Names) {
    match expression {
        Expression::Inline(inline) => note_inline(inline, names),
        Expression::Select { selector, variants } => {
            note_inline(selector, names);
            for variant in variants {
                note_pattern(&variant.value, names);
            }
        }
    }
}

fn note_inline(inline: &InlineExpression<&str>, names: &mut Names) {
    match inline {
        InlineExpression::VariableReference { id } => {
            // `$piece-plural` is a form of the argument `piece`.
            let argument: &str = id.name.split('-').next().unwrap_or(id.name);
            names.insert(argument.to_owned());
        }
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                note_inline(argument, names);
            }
        }
        InlineExpression::Placeable { expression } => note_expression(expression, names),
        _ => {}
    }
}
