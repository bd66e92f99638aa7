//! The form of a variant, made from its plugin's options and its game's pieces.

use crate::author::Author;
use tablas_catalog::{Draws, MOST_TURNS, Origin, SHAPES, write_colour};
use tablas_rules::{Domain, Player};

/// How a value is entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    /// By its domain: a number, a choice or a flag.
    Option(Domain),
    /// As text.
    Text,
    /// As `#rrggbb`.
    Colour,
}

/// One row of the form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The heading that it stands under.
    pub section: &'static str,
    /// Its dotted path in the file.
    pub path: String,
    /// Its name for people.
    pub label: String,
    /// A sentence about it.
    pub help: String,
    /// How it is entered.
    pub control: Control,
    /// Its value, as text.
    pub value: String,
    /// Where that comes from; nothing for the default.
    pub origin: Option<Origin>,
}

/// `words` with a capital first letter.
pub fn capitalised(words: &str) -> String {
    let mut symbols = words.chars();
    symbols
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(symbols)
        .collect()
}

impl Author {
    /// The rows of the form, section by section.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        let mut add =
            |section: &'static str, path: &str, label: &str, help: &str, control: Control, default: String| {
                let (origin, value) = self
                    .resolved
                    .origins()
                    .get(path)
                    .cloned()
                    .map(|stated| (stated.origin, stated.text))
                    .unzip();
                let (path, label, help) = (path.to_owned(), capitalised(&label.replace('_', " ")), help.to_owned());
                fields.push(Field {
                    section,
                    path,
                    label,
                    help,
                    control,
                    value: value.unwrap_or(default),
                    origin,
                });
            };
        let variant = self.preview.as_ref().map(|preview| preview.variant());
        let integer = |max: u32| {
            Control::Option(Domain::Integer {
                min: 0,
                max: max.into(),
            })
        };
        let choice = |words: &[&str]| {
            Control::Option(Domain::Choice {
                values: words.iter().map(|&word| word.to_owned()).collect(),
            })
        };
        add(
            "About",
            "name",
            "name",
            "The name in menus.",
            Control::Text,
            String::new(),
        );
        add(
            "About",
            "description",
            "description",
            "A sentence or two about it.",
            Control::Text,
            String::new(),
        );
        for spec in self
            .resolved
            .plugin()
            .into_iter()
            .flat_map(|plugin| &plugin.manifest().options)
        {
            let derived = self
                .resolved
                .result()
                .as_ref()
                .ok()
                .and_then(|variant| variant.game().options().0.get(&spec.name));
            let (help, default) = (
                format!("{} It may be {}.", spec.help, spec.domain),
                derived.unwrap_or(&spec.default).to_string(),
            );
            add(
                "Rules",
                &format!("rules.{}", spec.name),
                &spec.name,
                &help,
                Control::Option(spec.domain.clone()),
                default,
            );
        }
        let start = variant
            .map(|variant| variant.start_position().to_owned())
            .unwrap_or_default();
        add(
            "Start",
            "start.position",
            "position",
            "Where games begin. Empty is the game's own start.",
            Control::Text,
            start,
        );
        let Draws {
            repetitions,
            turn_limit,
        } = Draws::default();
        let help = "The occurrence of a position that draws; 0 for never.";
        add(
            "Draws",
            "draws.repetitions",
            "repetitions",
            help,
            integer(1000),
            repetitions.to_string(),
        );
        let help = "Both players' turns together; 0 for no limit.";
        add(
            "Draws",
            "draws.turn_limit",
            "turn limit",
            help,
            integer(MOST_TURNS),
            turn_limit.to_string(),
        );
        add(
            "Look",
            "look.bottom",
            "bottom",
            "With black, the board is turned round.",
            choice(&Player::BOTH.map(Player::id)),
            "white".into(),
        );
        add(
            "Look",
            "look.board",
            "board colour",
            "The colour of the board.",
            Control::Colour,
            write_colour(tablas_diagram::WOOD),
        );
        for kind in variant.iter().flat_map(|variant| &variant.game().board().kinds) {
            let shape = SHAPES
                .iter()
                .find(|(_, shape)| *shape == kind.shape)
                .map_or("", |(word, _)| word);
            let keys = [
                ("name", Control::Text, kind.name.clone()),
                ("colour", Control::Colour, write_colour(kind.colour)),
                ("shape", choice(&SHAPES.map(|(word, _)| word)), shape.to_owned()),
            ];
            for (key, control, default) in keys {
                let help = format!("The {key} of a {}.", kind.name);
                add(
                    "Look",
                    &format!("look.{}.{key}", kind.id),
                    &format!("{} {key}", kind.id),
                    &help,
                    control,
                    default,
                );
            }
        }
        fields
    }
}
