//! The commented file that a new variant begins as. Its comments are in the reader's language.

use crate::colour::write_colour;
use crate::draws::Draws;
use crate::look::Look;
use crate::options::{rules_table, toml_value};
use crate::variant::Variant;
use tablas_files::same_word;
use tablas_loader::{AllowedValues, Game, KeyWords, ManifestKey};
use tablas_rules::{Domain, OptionSpec, OptionValue};
use tablas_text::{Language, Message, Say, message};
use toml_edit::{DocumentMut, Item, Key, Value};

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
    if game.plugin().has_nested_options() {
        return inherited_rules(game, language);
    }
    let mut paragraphs: Vec<String> = Vec::new();
    for option in &game.plugin().manifest().options {
        let value: &OptionValue = game.options().0.get(&option.name).unwrap_or(&option.default);
        let words: KeyWords = game.plugin().words_of(&ManifestKey::option(option));
        let values: Message = values_of(&words, option, language);
        paragraphs.push(format!(
            "{help}{allowed}# {name} = {value}\n",
            help = comment(words.help(), language),
            allowed = comment(message!("template-values", values), language),
            name = option.name,
            value = toml_value(value),
        ));
    }
    let advice: String = comment(message!("template-how-to-change"), language);
    format!("{advice}[rules]\n{}", paragraphs.join("\n"))
}

/// Options that have parts have too many keys to list. The parent's own are shown, for the author to begin from.
fn inherited_rules(game: &Game, language: Language) -> String {
    let mut document = DocumentMut::new();
    document["rules"] = Item::Table(rules_table(&game.plugin().manifest().options, game.options()));

    let mut text: String = comment(message!("template-inherited-rules"), language);
    for line in document.to_string().trim_start().lines() {
        text += format!("# {line}").trim_end();
        text.push('\n');
    }
    text + "[rules]\n"
}

/// A choice is written in English, so its label stands beside it wherever that says something else.
fn values_of(words: &KeyWords, option: &OptionSpec, language: Language) -> Message {
    let Domain::Choice { values } = &option.domain else {
        return AllowedValues::of(&option.domain).message();
    };
    Message::either(values.iter().map(|value| {
        let label: String = language.say(&words.choice(value));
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
            id = Key::new(&piece.id),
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
        text += &format!("# es.look.{} = {noun}\n", Key::new(&piece.id));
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
