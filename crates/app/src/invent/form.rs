//! The form of a variant, made from its plugin's options and its game's pieces.

use super::draft::Draft;
use tablas_catalog::{
    Draws, MOST_REPETITIONS, MOST_TURNS, Origin, SHAPES, StatedValue, Variant, shape_word, write_colour,
};
use tablas_loader::{AllowedValues, KeyWords, ManifestKey};
use tablas_rules::{Domain, Kind, OptionSpec, OptionValue, Player, Shape};
use tablas_text::{Language, Message, Say, message};

/// A heading of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Say)]
#[allow(missing_docs, reason = "each is its heading")]
pub enum FormSection {
    #[say("app-form-about")]
    About,
    #[say("app-form-rules")]
    Rules,
    #[say("app-form-start")]
    Start,
    #[say("app-form-draws")]
    Draws,
    #[say("app-form-look")]
    Look,
    /// It comes last, and has rows only once a language is chosen.
    #[say("app-form-translation")]
    Translation,
}

/// How a value is entered.
#[derive(Clone, Debug)]
pub enum Control {
    /// As text.
    Text,
    /// As `#rrggbb`.
    Colour,
    /// As true or false.
    Flag,
    /// As a whole number.
    Integer {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
    },
    /// As one of these words of the file, each with its name for people.
    Choice(Vec<(String, Message)>),
}

/// One row of the form.
#[derive(Clone, Debug)]
pub struct FormRow {
    /// The heading that it stands under.
    pub section: FormSection,
    /// Its dotted path in the file.
    pub key: String,
    /// Its name for people, which may lack its capital.
    pub label: Message,
    /// A sentence about it.
    pub help: Message,
    /// How it is entered.
    pub control: Control,
    /// Its value, as the file would have it.
    pub value: String,
    /// Where that comes from; nothing for the default.
    pub origin: Option<Origin>,
}

/// The rows, section by section. Names that the file leaves to the game are shown in `language`.
pub(super) fn rows(draft: &Draft, language: Language, translation: Option<Language>) -> Vec<FormRow> {
    let mut form = FormBuilder {
        draft,
        variant: draft.preview().map(|preview| &**preview.variant()),
        section: FormSection::About,
        rows: Vec::new(),
    };
    form.about("");
    form.rules();
    form.start();
    form.draws();
    form.look(language);
    if let Some(translation) = translation {
        form.translation(translation);
    }
    form.rows
}

struct FormBuilder<'a> {
    draft: &'a Draft,
    /// As it was when last sound.
    variant: Option<&'a Variant>,
    section: FormSection,
    rows: Vec<FormRow>,
}

impl FormBuilder<'_> {
    fn add(&mut self, key: &str, label: Message, help: Message, control: Control, default: impl ToString) {
        let stated: Option<StatedValue> = self.draft.stated_value(key);
        self.rows.push(FormRow {
            section: self.section,
            key: key.to_owned(),
            label,
            help,
            control,
            origin: stated.as_ref().map(|stated| stated.origin.clone()),
            value: stated.map_or_else(|| default.to_string(), |stated| stated.text),
        });
    }

    /// The keys begin with `prefix`.
    fn about(&mut self, prefix: &str) {
        self.add(
            &format!("{prefix}name"),
            message!("app-form-name"),
            message!("app-form-name-help"),
            Control::Text,
            "",
        );
        self.add(
            &format!("{prefix}description"),
            message!("app-form-description"),
            message!("app-form-description-help"),
            Control::Text,
            "",
        );
    }

    fn rules(&mut self) {
        self.section = FormSection::Rules;
        let Some(plugin) = self.draft.plugin() else { return };
        let in_force = self.draft.variant().map(|variant| variant.game().options());
        let options: &[OptionSpec] = &plugin.manifest().options;
        for option in options.iter().filter(|option| !option.domain.is_nested()) {
            let words: KeyWords = plugin.words_of(&ManifestKey::option(option));
            let derived: Option<&OptionValue> = in_force.and_then(|options| options.0.get(&option.name));
            let values = AllowedValues::of(&option.domain);
            self.add(
                &format!("rules.{}", option.name),
                words.label(),
                message!("app-form-option-help", help = words.help(), values),
                control_for(&words, option),
                derived.unwrap_or(&option.default),
            );
        }
    }

    fn start(&mut self) {
        // Where the start is painted, a position as text is shown only if some file gives one.
        let is_painted: bool = self.draft.canvas().is_some();
        if is_painted && !self.draft.has_start_position() {
            return;
        }
        self.section = FormSection::Start;
        self.add(
            "start.position",
            message!("app-form-position"),
            message!("app-form-position-help"),
            Control::Text,
            self.variant.map_or("", Variant::start_position),
        );
    }

    fn draws(&mut self) {
        self.section = FormSection::Draws;
        let up_to = |max: u32| Control::Integer {
            min: 0,
            max: max.into(),
        };
        self.add(
            "draws.repetitions",
            message!("app-form-repetitions"),
            message!("app-form-repetitions-help"),
            up_to(MOST_REPETITIONS),
            Draws::default().repetitions,
        );
        self.add(
            "draws.turn_limit",
            message!("app-form-turn-limit"),
            message!("app-form-turn-limit-help"),
            up_to(MOST_TURNS),
            Draws::default().turn_limit,
        );
    }

    fn look(&mut self, language: Language) {
        self.section = FormSection::Look;
        let name_of = |player: Player| self.variant.map_or(usual_side(player), |variant| variant.side(player));
        let sides = Player::BOTH.map(|player| (player.id().to_owned(), name_of(player)));
        self.add(
            "look.bottom",
            message!("app-form-bottom"),
            message!("app-form-bottom-help"),
            Control::Choice(sides.into()),
            Player::White.id(),
        );
        self.add(
            "look.board",
            message!("app-form-board-colour"),
            message!("app-form-board-colour-help"),
            Control::Colour,
            write_colour(tablas_diagram::WOOD),
        );
        let Some(variant) = self.variant else { return };
        self.side_names("", variant, language);
        for (index, kind) in (0..).zip(&variant.look().kinds) {
            self.piece_name("", variant, index, language);
            self.piece_look(index, kind);
        }
    }

    fn translation(&mut self, language: Language) {
        self.section = FormSection::Translation;
        let prefix: String = format!("translations.{}.", language.tag());
        self.about(&prefix);
        let Some(variant) = self.variant else { return };
        self.side_names(&prefix, variant, language);
        for index in 0..variant.game().board().kinds.len() as u8 {
            self.piece_name(&prefix, variant, index, language);
        }
    }

    fn side_names(&mut self, prefix: &str, variant: &Variant, language: Language) {
        for player in Player::BOTH {
            self.add(
                &format!("{prefix}sides.{}", player.id()),
                message!("app-form-side-name", side = usual_side(player)),
                message!("app-form-side-name-help"),
                Control::Text,
                language.say(&variant.side(player)),
            );
        }
    }

    fn piece_name(&mut self, prefix: &str, variant: &Variant, index: u8, language: Language) {
        let kind: &Kind = &variant.game().board().kinds[usize::from(index)];
        let table: String = format!("{prefix}look.{}", kind.id);
        let piece: Option<Message> = self.draft.usual_piece_name(index);
        let name: Message = variant.piece_name(index);
        self.add(
            &format!("{table}.name"),
            message!("app-form-piece-name", piece),
            message!("app-form-piece-name-help"),
            Control::Text,
            language.say(&name),
        );

        // The game knows the forms of its own names. A form that has lost its name stays, so that it can be reset.
        let is_stated = |key: &str| self.draft.stated_value(&format!("{table}.{key}")).is_some();
        if !["name", "plural", "gender"].into_iter().any(is_stated) {
            return;
        }
        self.add(
            &format!("{table}.plural"),
            message!("app-form-piece-plural", piece),
            message!("app-form-piece-plural-help"),
            Control::Text,
            language.say(&message!("app-plural-of", name)),
        );
        self.add(
            &format!("{table}.gender"),
            message!("app-form-piece-gender", piece),
            message!("app-form-piece-gender-help"),
            Control::Choice(genders()),
            language.say(&message!("app-gender-of", name)),
        );
    }

    fn piece_look(&mut self, index: u8, kind: &Kind) {
        let piece: Option<Message> = self.draft.usual_piece_name(index);
        self.add(
            &format!("look.{}.colour", kind.id),
            message!("app-form-piece-colour", piece),
            message!("app-form-piece-colour-help"),
            Control::Colour,
            write_colour(kind.colour),
        );
        let shapes = SHAPES.map(|(word, shape)| (word.to_owned(), shape_name(shape)));
        self.add(
            &format!("look.{}.shape", kind.id),
            message!("app-form-piece-shape", piece),
            message!("app-form-piece-shape-help"),
            Control::Choice(shapes.into()),
            shape_word(kind.shape),
        );
    }
}

fn control_for(words: &KeyWords, option: &OptionSpec) -> Control {
    match &option.domain {
        &Domain::Integer { min, max } => Control::Integer { min, max },
        Domain::Flag => Control::Flag,
        Domain::Choice { values } => {
            let labelled = |value: &String| (value.clone(), words.choice(value));
            Control::Choice(values.iter().map(labelled).collect())
        }
        // A domain that has no control of its own is at least shown.
        _ => Control::Text,
    }
}

fn genders() -> Vec<(String, Message)> {
    vec![
        ("masculine".to_owned(), message!("app-gender-masculine")),
        ("feminine".to_owned(), message!("app-gender-feminine")),
        ("neuter".to_owned(), message!("app-gender-neuter")),
    ]
}

fn usual_side(player: Player) -> Message {
    match player {
        Player::White => message!("side-white"),
        Player::Black => message!("side-black"),
    }
}

fn shape_name(shape: Shape) -> Message {
    match shape {
        Shape::Disc => message!("app-shape-disc"),
        Shape::Ball => message!("app-shape-ball"),
        Shape::Star => message!("app-shape-star"),
        Shape::Crown => message!("app-shape-crown"),
        Shape::Block => message!("app-shape-block"),
        Shape::Pig => message!("app-shape-pig"),
        _ => Message::verbatim(shape_word(shape)),
    }
}
