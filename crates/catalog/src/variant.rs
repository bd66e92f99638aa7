//! A variant with everything resolved.

use crate::draws::Draws;
use crate::export::VariantWriter;
use crate::look::Look;
use crate::names::{MenuText, originals_of};
use crate::start::StartPosition;
use tablas_loader::{Failure, Game, GameSetting, State};
use tablas_rules::{Options, Player};
use tablas_text::{Language, Message, Translated};
use toml_edit::{DocumentMut, Item, Table, value};

/// A game with its options, start, draw rules, look and names.
#[derive(Clone, Debug)]
pub struct Variant {
    id: String,
    menu_text: MenuText,
    game: Game,
    start: StartPosition,
    draws: Draws,
    look: Look,
}

/// Variants are equal when they play alike and are shown alike, in every language.
impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.id == other.id
            && self.plays_like(other)
            && self.menu_text == other.menu_text
            && self.look == other.look
            && self.game.names() == other.game.names()
    }
}

impl Variant {
    pub(crate) fn new(
        id: &str,
        menu_text: MenuText,
        game: Game,
        start: StartPosition,
        draws: Draws,
        look: Look,
    ) -> Variant {
        Variant {
            id: id.to_owned(),
            menu_text,
            game,
            start,
            draws,
            look,
        }
    }

    /// The stem of its file.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its name in menus.
    pub fn name(&self) -> &Translated<String> {
        &self.menu_text.name
    }

    /// A sentence or two; it may be empty.
    pub fn description(&self) -> &Translated<String> {
        &self.menu_text.description
    }

    /// The rules, whose words use this variant's names for the sides and the pieces.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where games begin. The game is not over there.
    pub fn start(&self) -> &State {
        &self.start.state
    }

    /// The start, as text.
    pub fn start_position(&self) -> &str {
        &self.start.text
    }

    /// The draw rules.
    #[inline]
    pub fn draws(&self) -> Draws {
        self.draws
    }

    /// How it is shown.
    pub fn look(&self) -> &Look {
        &self.look
    }

    /// What it calls a player, as a noun for a sentence.
    pub fn side(&self, player: Player) -> Message {
        self.game.side(player)
    }

    /// What it calls a kind of piece, as a noun for a sentence.
    pub fn piece_name(&self, kind: u8) -> Message {
        self.game.piece_name(kind)
    }

    /// The rules in words, a paragraph each, with the draws last.
    pub fn rules_in_words(&self) -> Vec<Message> {
        let mut paragraphs: Vec<Message> = self.game.rules_in_words();
        paragraphs.extend(self.draws.in_words());
        paragraphs
    }

    /// Who moves first from its start.
    pub fn first_player(&self) -> Result<Player, Failure> {
        Ok(self.game.setup(self.start())?.mover)
    }

    /// Whether its plugin offers to write out its whole rules, for one that can say more.
    pub fn can_be_spelled_out(&self) -> bool {
        let spelled = self
            .game
            .setup(self.start())
            .and_then(|start| self.game.spelled_out(&start));
        spelled.is_ok_and(|spelled| spelled.is_some())
    }

    /// Whether games of the two go the same way, however they look and whatever they call things.
    pub fn plays_like(&self, other: &Variant) -> bool {
        self.game == other.game && self.start() == other.start() && self.draws == other.draws
    }

    /// Whether a puzzle that is a win in `turns` in one of the two is the same in the other.
    pub fn shares_wins_in(&self, turns: u16, other: &Variant) -> bool {
        let both_players_turns: u32 = 2 * u32::from(turns);
        let turns_allowed = |variant: &Variant| match variant.draws.turn_limit {
            0 => both_players_turns,
            limit => limit.min(both_players_turns),
        };
        self.game == other.game && turns_allowed(self) == turns_allowed(other)
    }

    /// The same with other draw rules.
    #[must_use]
    pub fn with_draws(&self, draws: Draws) -> Variant {
        Variant { draws, ..self.clone() }
    }

    /// The same without the host's draws, as counts take it.
    #[must_use]
    pub fn without_draws(&self) -> Variant {
        self.with_draws(Draws::NEVER)
    }

    /// The same under another id and name.
    #[must_use]
    pub fn renamed(&self, id: String, name: Translated<String>) -> Variant {
        let mut renamed = Variant { id, ..self.clone() };
        renamed.menu_text.name = name;
        renamed
    }

    /// The same with its name in one language, and no description.
    #[must_use]
    pub fn abridged(&self, language: Language) -> Variant {
        let menu_text = MenuText {
            name: Translated::new(self.name().get(language).clone()),
            description: Translated::default(),
        };
        Variant {
            menu_text,
            ..self.clone()
        }
    }

    /// The same, as its author first wrote it.
    pub(crate) fn without_translations(&self) -> Variant {
        let menu_text = MenuText {
            name: Translated::new(self.name().original().clone()),
            description: Translated::new(self.description().original().clone()),
        };
        Variant {
            menu_text,
            game: self.game.with_names(originals_of(self.game.names())),
            ..self.clone()
        }
    }

    /// One self-contained variant file.
    pub fn export(&self) -> String {
        DocumentMut::from(self.to_table()).to_string()
    }

    /// The `[variant]` table of a game or puzzle file.
    pub fn embedded(&self) -> String {
        let mut table: Table = self.to_table();
        table["id"] = value(&self.id);
        table["revision"] = value(i64::from(self.game.plugin().manifest().revision));

        let mut document = DocumentMut::new();
        document["variant"] = Item::Table(table);
        document.to_string()
    }

    /// Its export, less what should follow when an option is changed: the game's own start, and each option that is at
    /// its default and is not one of `fixed`.
    pub(crate) fn export_for_change(&self, fixed: &[String]) -> String {
        let mut table: Table = self.to_table();
        if self.has_plain_start() {
            table.remove("start");
        }
        if let Item::Table(rules) = &mut table["rules"] {
            rules.retain(|name, _| fixed.iter().any(|fixed| fixed == name) || !self.is_at_default(name));
        }
        DocumentMut::from(table).to_string()
    }

    /// Whether it begins at the game's own start.
    pub fn has_plain_start(&self) -> bool {
        let Ok(setup) = self.game.start() else {
            return false;
        };
        self.game.validate(&setup).is_ok_and(|plain| plain == *self.start())
    }

    /// Its plain options that are not at their defaults.
    pub fn unusual_settings(&self) -> Vec<GameSetting> {
        let mut settings: Vec<GameSetting> = self.game.settings();
        settings
            .retain(|setting| self.game.options().0.contains_key(&setting.key) && !self.is_at_default(&setting.key));
        settings
    }

    /// The plugin is asked, since a default may depend on the other options.
    fn is_at_default(&self, option: &str) -> bool {
        let mut others: Options = self.game.options().clone();
        others.0.remove(option);
        Game::open(self.game.plugin(), &others).is_ok_and(|game| game == self.game)
    }

    pub(crate) fn to_table(&self) -> Table {
        let mut writer = VariantWriter::default();
        writer.write_menu_text(&self.menu_text);
        writer.write_rules(&self.game);
        // Where the options draw the start, a position beside them would overrule whoever changes the drawing.
        if !(self.game.plugin().has_nested_options() && self.has_plain_start()) {
            writer.write_start(self.start_position());
        }
        writer.write_draws(self.draws);
        writer.write_names(self.game.names());
        writer.write_look(&self.look, &self.game.board().kinds);
        writer.finish()
    }
}
