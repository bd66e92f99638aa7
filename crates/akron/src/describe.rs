//! The board and its balls as data.

use crate::config::AkronConfig;
use crate::names::{self, BLOCKED_ID};
use crate::rules_in_words::paragraphs;
use crate::sites::Coordinates;
use tablas_game_text::Voice;
use tablas_plugin::{Cell, Description, Ending, Kind, Phase, Player, SearchHint, Shape, Site, SiteInfo, Zone, grid};
use tablas_text::{Message, message};

// Distances from the centres of the outer holes.
const EDGE_LINE: f32 = 0.62;
/// How far an edge's line runs on past its corner holes.
const EDGE_OVERHANG: f32 = 0.4;
const LABELS: f32 = 1.0;

const SLATE: [u8; 3] = [122, 126, 134];

pub(crate) fn describe(config: &AkronConfig, words: usize, voice: &Voice) -> Description {
    let mut board = Description::default();
    board.words = words;
    board.sites = config.points().map(|point| site(config, point)).collect();
    board.cell = Cell::Hole;
    board.labels = grid::labels(config.width as usize, config.height as usize, LABELS);
    board.kinds = Player::BOTH.map(|owner| ball(config, owner, voice)).into();
    board.kinds.push(blocked_hole(voice));
    board.zones = edges(config);
    board.phases = vec![whole_turn(voice)];
    board.endings = vec![
        Ending::new("connection", voice.say(&message!("akron-ending-connection"))),
        Ending::new("no-moves", voice.say(&message!("akron-ending-no-moves"))),
    ];
    board.symmetries = vec![
        image(config, |point, last| point.moved_to(last.file - point.file, point.rank)),
        image(config, |point, last| point.moved_to(point.file, last.rank - point.rank)),
        image(config, |point, last| {
            point.moved_to(last.file - point.file, last.rank - point.rank)
        }),
    ];
    // The players can change places only if they have as far to go, and as many balls to do it with.
    if config.width == config.height && !config.has_handicap() {
        board.colour_swap = Some(image(config, |point, _| point.moved_to(point.rank, point.file)));
    }
    board.rules = paragraphs(config, voice).iter().map(|rule| voice.say(rule)).collect();
    board.search = SearchHint::AlphaBeta;
    board
}

fn site(config: &AkronConfig, point: Coordinates) -> SiteInfo {
    let inset: f32 = point.level as f32 / 2.0;
    let mut site = SiteInfo::new(point.to_string(), point.file as f32 + inset, point.rank as f32 + inset);
    site.level = point.level as u8;
    site.rests_on = point.supports().map(|under| config.site(under)).collect();
    site
}

/// Where every site goes. `map` is given a point, and the far corner of its level.
fn image(config: &AkronConfig, map: fn(Coordinates, Coordinates) -> Coordinates) -> Vec<Site> {
    let moved = |point: Coordinates| config.site(map(point, config.far_corner(point.level)));
    config.points().map(moved).collect()
}

fn ball(config: &AkronConfig, owner: Player, voice: &Voice) -> Kind {
    let mut kind = Kind::owned(owner, "", Shape::Ball);
    kind.supply = config.supply(owner).count();
    kind.unlimited = kind.supply.is_none();
    let own_name: Message = match owner {
        Player::White => message!("akron-white-ball"),
        Player::Black => message!("akron-black-ball"),
    };
    voice.name_kind(kind, own_name)
}

fn blocked_hole(voice: &Voice) -> Kind {
    let kind = Kind::neutral(BLOCKED_ID, Shape::Block, SLATE);
    voice.name_kind(kind, message!("akron-blocked-hole"))
}

/// White's edges are left and right, and Black's at the bottom and the top.
fn edges(config: &AkronConfig) -> Vec<Zone> {
    let last_file = (config.width - 1) as f32;
    let last_rank = (config.height - 1) as f32;
    let along_file = |x: f32| vec![[x, -EDGE_OVERHANG], [x, last_rank + EDGE_OVERHANG]];
    let along_rank = |y: f32| vec![[-EDGE_OVERHANG, y], [last_file + EDGE_OVERHANG, y]];
    vec![
        Zone::new(Player::White, Vec::new(), along_file(-EDGE_LINE)),
        Zone::new(Player::Black, Vec::new(), along_rank(-EDGE_LINE)),
        Zone::new(Player::White, Vec::new(), along_file(last_file + EDGE_LINE)),
        Zone::new(Player::Black, Vec::new(), along_rank(last_rank + EDGE_LINE)),
    ]
}

fn whole_turn(voice: &Voice) -> Phase {
    let name: String = voice.say(&message!("game-whole-turn"));
    let due: String = voice.say(&message!("akron-due", ball = names::any_ball(voice)));
    Phase::new(name, due).with_prompts(|mover| {
        let ball: Message = names::ball(voice, mover);
        voice.say(&message!("akron-prompt", player = voice.side(mover), ball))
    })
}
