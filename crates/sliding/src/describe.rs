//! The board and its pieces as data, and the start position.

use crate::config::SlidingConfig;
use crate::names::{self, NEUTRON_ID, WALL_ID};
use crate::position::NEUTRON;
use crate::rules_in_words::paragraphs;
use tablas_game_text::Voice;
use tablas_plugin::{Description, Ending, Kind, Phase, Player, SearchHint, Setup, Shape, Site, SiteInfo, Zone, grid};
use tablas_text::{Message, message};

const RED: [u8; 3] = [208, 52, 44];
const STONE_GREY: [u8; 3] = [122, 116, 110];

// Distances from the centres of the outer squares.
const BOARD_EDGE: f32 = 0.5;
const HOME_LINE: f32 = 0.56;
const LABELS: f32 = 0.84;

pub(crate) fn describe(config: &SlidingConfig, words: usize, voice: &Voice) -> Description {
    let mut board = Description::default();
    board.words = words;
    board.sites = (0..config.squares()).map(|square| site(config, square)).collect();
    board.labels = grid::labels(config.width as usize, config.height as usize, LABELS);
    board.kinds = kinds(voice);
    board.zones = Player::BOTH.map(|owner| goal(config, owner)).into();
    board.phases = phases(voice);
    board.endings = endings(voice);
    board.symmetries = vec![image(config, SlidingConfig::mirrored)];
    board.colour_swap = Some(image(config, SlidingConfig::flipped));
    board.rules = paragraphs(config, voice).iter().map(|rule| voice.say(rule)).collect();
    board.slides = true;
    board.search = SearchHint::AlphaBeta;
    board
}

pub(crate) fn start(config: &SlidingConfig) -> Setup {
    let mut pieces: Vec<Option<u8>> = vec![None; config.squares() as usize];
    for owner in Player::BOTH {
        for site in home(config, owner).sites {
            pieces[site.index()] = Some(owner as u8);
        }
    }
    let centre: u32 = config.square((config.width - 1) / 2, (config.height - 1) / 2);
    pieces[centre as usize] = Some(NEUTRON);

    let mut setup = Setup::new(pieces, Player::White);
    setup.phase = config.opens_with_soldier.into();
    setup
}

fn site(config: &SlidingConfig, square: u32) -> SiteInfo {
    SiteInfo::new(
        config.name(square),
        config.file(square) as f32,
        config.rank(square) as f32,
    )
}

/// Where every square goes.
fn image(config: &SlidingConfig, map: fn(&SlidingConfig, u32) -> u32) -> Vec<Site> {
    (0..config.squares())
        .map(|square| Site(map(config, square) as u16))
        .collect()
}

/// The rank on which a player wins, in that player's colour.
fn goal(config: &SlidingConfig, player: Player) -> Zone {
    let resident: Player = if config.own_home_wins { player } else { player.other() };
    let mut zone: Zone = home(config, resident);
    zone.owner = player;
    zone
}

fn home(config: &SlidingConfig, owner: Player) -> Zone {
    let rank: u32 = match owner {
        Player::White => 0,
        Player::Black => config.height - 1,
    };
    let line: f32 = match owner {
        Player::White => -HOME_LINE,
        Player::Black => rank as f32 + HOME_LINE,
    };
    let sites: Vec<Site> = (0..config.width)
        .map(|file| Site(config.square(file, rank) as u16))
        .collect();
    let right: f32 = (config.width - 1) as f32 + BOARD_EDGE;
    Zone::new(owner, sites, vec![[-BOARD_EDGE, line], [right, line]])
}

fn kinds(voice: &Voice) -> Vec<Kind> {
    let soldier = |owner: Player| Kind::owned(owner, "", Shape::Disc);
    vec![
        voice.name_kind(soldier(Player::White), message!("sliding-white-soldier")),
        voice.name_kind(soldier(Player::Black), message!("sliding-black-soldier")),
        voice.name_kind(Kind::neutral(NEUTRON_ID, Shape::Star, RED), message!("sliding-neutron")),
        voice.name_kind(
            Kind::neutral(WALL_ID, Shape::Block, STONE_GREY),
            message!("sliding-wall"),
        ),
    ]
}

fn phases(voice: &Voice) -> Vec<Phase> {
    let neutron: Message = names::neutron(voice);
    let whole_turn = Phase::new(
        voice.say(&message!("game-whole-turn")),
        voice.say(&message!("sliding-due-neutron", neutron)),
    );
    let neutron_prompt = |mover: Player| message!("sliding-prompt-neutron", player = voice.side(mover), neutron);

    let soldier: Message = names::any_soldier(voice);
    let soldier_only = Phase::new(
        voice.say(&message!("sliding-soldier-only", soldier)),
        voice.say(&message!("sliding-due-soldier", soldier)),
    );
    let soldier_prompt = |mover: Player| -> Message {
        let soldier: Message = names::soldier(voice, mover);
        message!("sliding-prompt-soldier", player = voice.side(mover), soldier)
    };

    vec![
        whole_turn.with_prompts(|mover| voice.say(&neutron_prompt(mover))),
        soldier_only.with_prompts(|mover| voice.say(&soldier_prompt(mover))),
    ]
}

fn endings(voice: &Voice) -> Vec<Ending> {
    let neutron: Message = names::neutron(voice);
    let soldier: Message = names::any_soldier(voice);
    let ending = |id: &str, text: Message| Ending::new(id, voice.say(&text));
    vec![
        ending("neutron-home", message!("sliding-ending-home", neutron)),
        ending("neutron-trapped", message!("sliding-ending-trapped", neutron)),
        ending("soldiers-blocked", message!("sliding-ending-blocked", soldier)),
    ]
}
