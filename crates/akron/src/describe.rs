//! The board as data, and the rules in words.

use crate::config::AkronConfig;
use crate::sites::Coordinates;
use tablas_plugin::{Cell, Description, Ending, Kind, Phase, Player, SearchHint, Shape, Site, SiteInfo, Zone, grid};

pub(crate) fn describe(config: &AkronConfig, words: usize) -> Description {
    let site = |point: Coordinates| {
        let inset = point.level as f32 / 2.0;
        let mut site = SiteInfo::new(point.to_string(), point.file as f32 + inset, point.rank as f32 + inset);
        site.level = point.level as u8;
        site.rests_on = point.supports().map(|under| config.site(under)).collect();
        site
    };
    let image = |map: fn(u32, u32, u32) -> (u32, u32)| -> Vec<Site> {
        let moved = |point: Coordinates| {
            let (file, rank) = map(point.file, point.rank, config.size - 1 - point.level);
            config.site(Coordinates { file, rank, ..point })
        };
        config.points().map(moved).collect()
    };
    let ball = |owner: Player| {
        let mut kind = Kind::owned(owner, "ball", Shape::Ball);
        kind.supply = Some(config.balls);
        kind
    };
    let (start, end) = (-0.4, config.size as f32 - 0.6);
    let edges = |at: f32| {
        let white = Zone::new(Player::White, Vec::new(), vec![[at, start], [at, end]]);
        [
            white,
            Zone::new(Player::Black, Vec::new(), vec![[start, at], [end, at]]),
        ]
    };
    let mut board = Description::default();
    board.words = words;
    board.sites = config.points().map(site).collect();
    board.cell = Cell::Hole;
    board.labels = grid::labels(config.size as usize, config.size as usize, 1.0);
    board.kinds = Player::BOTH.map(ball).into();
    board.zones = [-0.62, config.size as f32 - 0.38].into_iter().flat_map(edges).collect();
    board.phases = vec![Phase::new("Whole turn", "place or move a ball")];
    board.endings = vec![
        Ending::new("connection", "the two edges are joined"),
        Ending::new("no-moves", "no legal turn is left"),
    ];
    board.symmetries = vec![
        image(|file, rank, last| (last - file, rank)),
        image(|file, rank, last| (file, last - rank)),
        image(|file, rank, last| (last - file, last - rank)),
    ];
    board.colour_swap = Some(image(|file, rank, _| (rank, file)));
    board.rules = rules(config);
    board.search = SearchHint::AlphaBeta;
    board
}

fn rules(config: &AkronConfig) -> Vec<String> {
    let AkronConfig { size, balls, .. } = *config;
    let last_file = grid::name(size as usize - 1, 0).replace('1', "");
    let win = match config.after_reply {
        true => "You win if your chain still stands after your opponent's reply.",
        false => "A chain wins at once, even one that the opponent's move uncovers.",
    };
    let mut rules = vec![
        format!(
            "Black joins rank 1 to rank {size} with a chain of touching balls, and White joins file a to file \
             {last_file}. Balls touch when they lie side by side on one level, not diagonally, or when one rests on the \
             other. {win}"
        ),
        format!(
            "In a turn, place one of your {balls} balls in an empty hole, or move a ball to a hole or onto four balls, \
             where it must touch another ball of its group. A ball with two on it cannot move. If one rests on it, that \
             one drops into the gap; the moved ball may not land on, or count on touching, a ball that drops. With no \
             legal turn, you lose."
        ),
    ];
    if config.cuts {
        let cuts = "What lies on top prevails: two balls that both rest on a link cut it, and a ball with another \
                    straight above it links to nothing.";
        rules.push(cuts.to_owned());
    }
    if config.swap {
        rules.push(
            "White may answer the first ball by swapping: it turns white and is mirrored in the a1 diagonal.".into(),
        );
    }
    rules
}
