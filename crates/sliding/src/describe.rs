//! The board as data, the start position, and the rules in words.

use crate::config::{Ban, Directions, Reach, SlidingConfig};
use crate::position::NEUTRON;
use tablas_plugin::{Description, Ending, Kind, Phase, Player, SearchHint, Setup, Shape, Site, SiteInfo, Zone, grid};

pub(crate) fn describe(config: &SlidingConfig, words: usize) -> Description {
    let (width, squares) = (config.width, 0..config.squares());
    let image =
        |map: fn(&SlidingConfig, u32) -> u32| squares.clone().map(|square| Site(map(config, square) as u16)).collect();
    let home = |owner: Player, rank: u32, edge: f32| {
        let sites = (0..width).map(|file| Site((rank * width + file) as u16)).collect();
        Zone::new(owner, sites, vec![[-0.5, edge], [width as f32 - 0.5, edge]])
    };
    let mut board = Description::default();
    board.words = words;
    board.sites = squares
        .clone()
        .map(|at| SiteInfo::new(config.name(at), (at % width) as f32, (at / width) as f32))
        .collect();
    board.labels = grid::labels(width as usize, config.height as usize, 0.84);
    board.kinds = vec![
        Kind::owned(Player::White, "soldier", Shape::Disc),
        Kind::owned(Player::Black, "soldier", Shape::Disc),
        Kind::neutral("neutron", Shape::Star, [208, 52, 44]),
        Kind::neutral("wall", Shape::Block, [122, 116, 110]),
    ];
    board.zones = vec![
        home(Player::White, 0, -0.56),
        home(Player::Black, config.height - 1, config.height as f32 - 0.44),
    ];
    board.phases = vec![
        Phase::new("Whole turn", "move the neutron"),
        Phase::new("Soldier only", "move a soldier"),
    ];
    board.endings = vec![
        Ending::new("neutron-home", "the neutron reached a home rank"),
        Ending::new("neutron-trapped", "the neutron is trapped"),
        Ending::new("soldiers-blocked", "no soldier can move"),
    ];
    board.symmetries = vec![image(SlidingConfig::mirrored)];
    board.colour_swap = Some(image(SlidingConfig::flipped));
    board.rules = rules(config);
    board.slides = true;
    board.search = SearchHint::AlphaBeta;
    board
}

pub(crate) fn start(config: &SlidingConfig) -> Setup {
    let (width, count) = (config.width as usize, config.squares() as usize);
    let mut pieces = vec![None; count];
    pieces[..width].fill(Some(Player::White as u8));
    pieces[count - width..].fill(Some(Player::Black as u8));
    pieces[(config.height as usize - 1) / 2 * width + (width - 1) / 2] = Some(NEUTRON);
    let mut setup = Setup::new(pieces, Player::White);
    setup.phase = config.opens_with_soldier.into();
    setup
}

fn rules(config: &SlidingConfig) -> Vec<String> {
    let goal = if config.own_home_wins {
        "your own"
    } else {
        "your opponent's"
    };
    let lines = match config.directions {
        Directions::Four => "along a rank or a file, never diagonally",
        Directions::Eight => "along a rank, a file or a diagonal",
    };
    let distance = |reach: Reach| match reach {
        Reach::Slide => "slides as far as it can",
        Reach::Step => "goes exactly one square",
        Reach::AnyDistance => "goes any distance",
    };
    let opening = if config.opens_with_soldier {
        " The game's first turn moves a soldier only."
    } else {
        ""
    };
    let ban = match config.ban {
        Ban::None => "",
        Ban::OpponentHome => " A soldier may not stop on the opponent's home rank.",
        Ban::BothHomes => " A soldier may not stop on the opponent's home rank, nor return to its own.",
    };
    let trapped = match config.skips_trapped {
        true => "If the neutron cannot move, you move a soldier only.",
        false => "If you cannot move the neutron, you lose.",
    };
    vec![
        format!(
            "You win when the neutron stops on {goal} home rank, whoever moved it. White's home is rank 1 and Black's \
             is rank {}.",
            config.height
        ),
        format!("In a turn, move the neutron and then one of your soldiers.{opening}"),
        format!(
            "Pieces move {lines}. The neutron {}, and a soldier {}. Nothing is jumped or captured.{ban}",
            distance(config.neutron_reach),
            distance(config.soldier_reach)
        ),
        format!("{trapped} If a soldier is due to move and none of yours can, you lose."),
    ]
}
