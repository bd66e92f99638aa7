//! The commented file that a new variant begins as. Like the keys that it explains, it is in English.

use crate::draws::Draws;
use crate::export::toml_value;
use crate::look::{Look, write_colour};
use crate::variant::Variant;
use tablas_loader::Game;
use tablas_rules::OptionValue;
use toml_edit::Value;

const SIDES: &str = r#"[sides]
# What the players are called.
# white = "Red"
# black = "Blue"
"#;

/// A new variant that plays like `parent`, which it names by `extends`, with every option listed in a comment.
pub fn template(name: &str, parent: &Variant, extends: &str) -> String {
    let tables: [String; 7] = [
        top(name, extends),
        rules(parent.game()),
        format!("[start]\n# position = {}\n", quoted(parent.start_position())),
        draws(parent.draws()),
        SIDES.to_owned(),
        look(parent.look()),
        translations(parent.look()),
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

fn rules(game: &Game) -> String {
    let mut paragraphs: Vec<String> = Vec::new();
    for option in &game.plugin().manifest().options {
        let value: &OptionValue = game.options().0.get(&option.name).unwrap_or(&option.default);
        paragraphs.push(format!(
            "# {help}\n# It may be {domain}.\n# {name} = {value}\n",
            help = option.help.replace('\n', " "),
            domain = option.domain,
            name = option.name,
            value = toml_value(value),
        ));
    }
    format!(
        "# To change a value, take away the # in front of it.\n[rules]\n{}",
        paragraphs.join("\n")
    )
}

fn draws(
    Draws {
        repetitions,
        turn_limit,
    }: Draws,
) -> String {
    format!(
        "[draws]\n\
         # 0 switches a rule off. The limit counts both players' turns.\n\
         # repetitions = {repetitions}\n\
         # turn_limit = {turn_limit}\n"
    )
}

fn look(look: &Look) -> String {
    let mut text: String = format!("[look]\n# bottom = \"{}\"\n# board = \"#d9b77e\"\n", look.bottom.id());
    if let Some(piece) = look.kinds.first() {
        text += &format!(
            "# {id}.colour = \"{colour}\"\n\
             # {id}.name = \"ox\"\n\
             # {id}.plural = \"oxen\"\n",
            id = piece.id,
            colour = write_colour(piece.colour),
        );
    }
    text
}

fn translations(look: &Look) -> String {
    let mut text = String::from(
        "[translations]\n\
         # The names in other languages, each under its tag, such as es or hu.\n\
         # es.name = \"Mi variante\"\n\
         # es.description = \"\"\n\
         # es.sides = { white = \"las rojas\", black = \"las azules\" }\n",
    );
    if let Some(piece) = look.kinds.first() {
        let noun: &str = r#"{ name = "res", plural = "reses", gender = "feminine" }"#;
        text += &format!("# es.look.{} = {noun}\n", piece.id);
    }
    text
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}
