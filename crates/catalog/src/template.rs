//! The commented file that a new variant begins as. Its comments are in the reader's language.

use crate::draws::Draws;
use crate::export::toml_value;
use crate::look::{Look, write_colour};
use crate::variant::Variant;
use tablas_files::same_word;
use tablas_loader::{AllowedValues, Game, LoadedPlugin};
use tablas_rules::{Domain, OptionSpec, OptionValue};
use tablas_text::{Language, Message, Say, message};
use toml_edit::Value;

/// A new variant that plays like `parent`, which it names by `extends`, with every option listed in a comment.
pub fn template(name: &str, parent: &Variant, extends: &str, language: Language) -> String {
    let tables: [String; 7] = [
        top(name, extends),
        rules(parent.game(), language),
        format!("[start]\n# position = {}\n", quoted(parent.start_position())),
        draws(parent.draws(), language),
        sides(language),
        look(parent.look(), language),
        translations(parent.look(), language),
    ];
    tables.join("\n")
}

fn top(name: &str, extends: &str) -> String {
    format!(
        "name = {}\ndescription = \"\"\nextends = {}\n",
        quoted(name),
        quoted(extends)
    )
}

fn rules(game: &Game, language: Language) -> String {
    let mut paragraphs: Vec<String> = Vec::new();
    for option in &game.plugin().manifest().options {
        let value: &OptionValue = game.options().0.get(&option.name).unwrap_or(&option.default);
        let values: Message = values_of(game.plugin(), option, language);
        paragraphs.push(format!(
            "{help}{allowed}# {name} = {value}\n",
            help = comment(game.plugin().option_help(option), language),
            allowed = comment(message!("template-values", values), language),
            name = option.name,
            value = toml_value(value),
        ));
    }
    let advice: String = comment(message!("template-how-to-change"), language);
    format!("{advice}[rules]\n{}", paragraphs.join("\n"))
}

/// A choice is written in English, so its label stands beside it wherever that says something else.
fn values_of(plugin: &LoadedPlugin, option: &OptionSpec, language: Language) -> Message {
    let Domain::Choice { values } = &option.domain else {
        return AllowedValues::of(&option.domain).message();
    };
    Message::either(values.iter().map(|value| {
        let label: String = language.say(&plugin.choice_label(option, value));
        if same_word(&label, value) {
            quoted(value).message()
        } else {
            message!("template-choice", value = quoted(value), label)
        }
    }))
}

fn draws(draws: Draws, language: Language) -> String {
    format!(
        "[draws]\n{advice}# repetitions = {repetitions}\n# turn_limit = {turn_limit}\n",
        advice = comment(message!("template-draws"), language),
        repetitions = draws.repetitions,
        turn_limit = draws.turn_limit,
    )
}

fn sides(language: Language) -> String {
    format!(
        "[sides]\n{advice}# white = {white}\n# black = {black}\n",
        advice = comment(message!("template-sides"), language),
        white = quoted(&language.say(&message!("template-white"))),
        black = quoted(&language.say(&message!("template-black"))),
    )
}

fn look(look: &Look, language: Language) -> String {
    let mut text: String = format!("[look]\n# bottom = \"{}\"\n# board = \"#d9b77e\"\n", look.bottom.id());
    if let Some(piece) = look.kinds.first() {
        text += &format!(
            "# {id}.colour = \"{colour}\"\n\
             # {id}.name = {name}\n\
             # {id}.plural = {plural}\n",
            id = piece.id,
            colour = write_colour(piece.colour),
            name = quoted(&language.say(&message!("template-piece"))),
            plural = quoted(&language.say(&message!("template-pieces"))),
        );
    }
    text
}

/// The example is Spanish in every language, since that shows a gender.
fn translations(look: &Look, language: Language) -> String {
    let mut text: String = format!(
        "[translations]\n\
         {advice}\
         # es.name = \"Mi variante\"\n\
         # es.description = \"\"\n\
         # es.sides = {{ white = \"las rojas\", black = \"las azules\" }}\n",
        advice = comment(message!("template-translations"), language),
    );
    if let Some(piece) = look.kinds.first() {
        let noun: &str = r#"{ name = "res", plural = "reses", gender = "feminine" }"#;
        text += &format!("# es.look.{} = {noun}\n", piece.id);
    }
    text
}

/// One line, whatever a plugin's words hold.
fn comment(words: Message, language: Language) -> String {
    format!("# {}\n", language.say(&words).replace(char::is_control, " "))
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}
