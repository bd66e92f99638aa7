//! The catalogue, and a game's pieces and areas as arguments of its sentences.

use crate::rulebook::{AreaName, Holding, NamedArea, PieceKind, Region, Rim, Rulebook};
use std::sync::LazyLock;
use tablas_game_text::{Voice, catalogue};
use tablas_plugin::{GivenName, Player};
use tablas_text::{Catalogue, Message, Noun, Say, message};

pub(crate) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| catalogue(tablas_locales::GRID));

pub(crate) const WALL_ID: &str = "wall";

/// The keys of `[look]` that no piece can have.
const TAKEN_IDS: [&str; 3] = [WALL_ID, "board", "bottom"];

/// Names things of one game, in one voice.
#[derive(Clone, Copy)]
pub(crate) struct Namer<'a> {
    pub rules: &'a Rulebook,
    pub voice: &'a Voice,
}

impl Namer<'_> {
    /// A piece's key in `[look]`. That is its name, unless the name could be taken for something else.
    pub fn piece_id(self, piece: usize) -> String {
        let name: &str = &self.rules.pieces[piece].name;
        let is_a_colour_of = |other: &str| Player::BOTH.iter().any(|player| name == coloured_id(*player, other));
        let is_taken: bool =
            TAKEN_IDS.contains(&name) || self.rules.pieces.iter().any(|other| is_a_colour_of(&other.name));
        if is_taken {
            format!("{name}-piece")
        } else {
            name.to_owned()
        }
    }

    /// The colour that tells a kind from the other of its piece, if there is another.
    pub fn telling_colour(self, kind: u8) -> Option<Player> {
        let PieceKind { piece, owner, .. } = *self.rules.kind(kind);
        owner.filter(|owner| self.rules.kind_for(piece, owner.other()).is_some())
    }

    pub fn kind_id(self, kind: u8) -> String {
        let piece_id: String = self.piece_id(self.rules.kind(kind).piece);
        match self.telling_colour(kind) {
            Some(owner) => coloured_id(owner, &piece_id),
            None => piece_id,
        }
    }

    /// A piece of either colour. As `$piece` it has all the forms of [`Voice::piece`].
    pub fn piece(self, piece: usize) -> Message {
        let id: String = self.piece_id(piece);
        let own_name: Message = own_name(&self.rules.pieces[piece].name);
        let [white, black] = Player::BOTH.map(|player| coloured_id(player, &id));
        let given: Option<&GivenName> = self.voice.given_name(&white);
        if given.is_some() && given == self.voice.given_name(&black) {
            return self.voice.piece(&white, own_name);
        }
        self.voice.piece(&id, own_name)
    }

    /// A kind, in a sentence that makes plain whose it is.
    pub fn kind(self, kind: u8) -> Message {
        self.voice
            .piece(&self.kind_id(kind), self.piece(self.rules.kind(kind).piece))
    }

    /// A kind with its colour, where it needs one, unless the variant has a name for it.
    pub fn kind_with_colour(self, kind: u8) -> Message {
        let piece: Message = self.piece(self.rules.kind(kind).piece);
        match self.telling_colour(kind) {
            Some(Player::White) => message!("grid-white-piece", piece),
            Some(Player::Black) => message!("grid-black-piece", piece),
            None => piece,
        }
    }

    pub fn wall(self) -> Message {
        self.voice.piece(WALL_ID, message!("grid-noun-wall"))
    }

    /// Whether a piece is shared, and there is only ever one.
    pub fn is_unique(self, piece: usize) -> bool {
        let rules: &Rulebook = self.rules;
        let multiplies: bool = rules.flips_into(piece) || rules.is_placed(piece) || rules.is_promoted_to(piece);
        rules.is_shared(piece) && rules.count_at_start(piece) == 1 && !multiplies
    }

    /// `a soldier`, or `the neutron`.
    pub fn one(self, piece: usize) -> Message {
        self.with_article(piece, self.piece(piece))
    }

    /// The same, by the name that one player's piece has.
    pub fn one_of_kind(self, kind: u8) -> Message {
        self.with_article(self.rules.kind(kind).piece, self.kind(kind))
    }

    fn with_article(self, index: usize, piece: Message) -> Message {
        if self.is_unique(index) {
            message!("grid-the-piece", piece)
        } else {
            message!("grid-a-piece", piece)
        }
    }

    /// The areas of a region, as alternatives, to the player whom a rule addresses.
    pub fn region(self, region: &Region) -> Message {
        Message::either(region.names.iter().map(|&name| self.area(name)))
    }

    pub fn area(self, name: AreaName) -> Message {
        let named = |area: usize| -> &NamedArea { &self.rules.areas[area] };
        match name {
            AreaName::Rim(Rim::Top) => message!("grid-area-top"),
            AreaName::Rim(Rim::Bottom) => message!("grid-area-bottom"),
            AreaName::Rim(Rim::Left) => message!("grid-area-left"),
            AreaName::Rim(Rim::Right) => message!("grid-area-right"),
            AreaName::Rim(Rim::Corners) => message!("grid-area-corners"),
            AreaName::Own(area) if named(area).is_home_ranks => message!("grid-area-own-home"),
            AreaName::Opponent(area) if named(area).is_home_ranks => message!("grid-area-opponent-home"),
            AreaName::Whole(area) => message!("grid-area-whole", area = spoken(&named(area).name)),
            AreaName::Own(area) => message!("grid-area-own", area = spoken(&named(area).name)),
            AreaName::Opponent(area) => message!("grid-area-opponent", area = spoken(&named(area).name)),
        }
    }
}

/// `an empty cell or an enemy piece`.
pub(crate) fn one_of_contents(contents: Holding) -> Message {
    let named = Holding::WORDS.into_iter().filter(|&(_, one)| contents.has(one));
    Message::either(named.map(|(what, _)| message!("grid-contents", what)))
}

/// A name of the author's, as it is read out: with spaces for its hyphens.
pub(crate) fn spoken(name: &str) -> String {
    name.trim().replace(['-', '_'], " ")
}

fn coloured_id(owner: Player, piece_id: &str) -> String {
    format!("{}-{piece_id}", owner.id())
}

/// The names that pieces commonly have are in the catalogues, with their forms. Any other is used as it is.
fn own_name(name: &str) -> Message {
    match name {
        "amazon" => message!("grid-noun-amazon"),
        "arrow" => message!("grid-noun-arrow"),
        "ball" => message!("grid-noun-ball"),
        "bishop" => message!("grid-noun-bishop"),
        "blob" => message!("grid-noun-blob"),
        "disc" => message!("grid-noun-disc"),
        "fox" => message!("grid-noun-fox"),
        "hound" => message!("grid-noun-hound"),
        "king" => message!("grid-noun-king"),
        "knight" => message!("grid-noun-knight"),
        "man" => message!("grid-noun-man"),
        "neutron" => message!("grid-noun-neutron"),
        "pawn" => message!("grid-noun-pawn"),
        "piece" => message!("grid-noun-piece"),
        "queen" => message!("grid-noun-queen"),
        "rook" => message!("grid-noun-rook"),
        "soldier" => message!("grid-noun-soldier"),
        "stone" => message!("grid-noun-stone"),
        "tower" => message!("grid-noun-tower"),
        _ => Noun::new(&spoken(name), None, None).message(),
    }
}
