//! The bitboards and the short cuts, held to the plain rules in random games.

use super::plain_rules::{PlainPosition, PlainRules};
use super::support::{open, options};
use crate::kinds::BLOCKED;
use fastrand::Rng;
use std::collections::BTreeMap;
use tablas_plugin::{Description, GameRules, Glance, Player, PlayoutStyle, Setup, Site, Status, Step, Steps, Turns};

/// More turns than any position of these games has.
const MOST_TURNS: usize = 20_000;

/// Boards that fill the ranks or the files of each kind of bitboard.
const LONG_BOARDS: [[u32; 2]; 9] = [
    [8, 3],
    [3, 8],
    [9, 4],
    [11, 3],
    [4, 11],
    [12, 3],
    [16, 3],
    [3, 16],
    [7, 6],
];

/// One game under both sets of rules.
struct AkronTrial {
    settings: String,
    game: Box<dyn GameRules>,
    board: Description,
    plain: PlainRules,
}

impl AkronTrial {
    fn new([width, height]: [u32; 2], rng: &mut Rng) -> AkronTrial {
        let holes: u32 = width * height;
        let supplies: [u32; 6] = [0, 0, 3, holes / 3, holes / 2, holes];
        let settings: String = format!(
            "width={width} height={height} levels={} white_balls={} black_balls={} win={} cuts={} swap={}",
            rng.choice([1, 2, 3, 16]).unwrap(),
            rng.choice(supplies).unwrap(),
            rng.choice(supplies).unwrap(),
            rng.choice(["at-once", "after-reply"]).unwrap(),
            rng.u8(..4) > 0,
            width == height && rng.bool(),
        );
        let game: Box<dyn GameRules> = open(&settings);
        AkronTrial {
            board: game.describe(),
            plain: PlainRules::new(options(&settings)),
            game,
            settings,
        }
    }

    /// A start with some holes blocked, or none. Half of them are crowded, since play is slow to build a high pile.
    fn start(&self, rng: &mut Rng) -> Vec<u64> {
        let blocked_share: f32 = rng.choice([0.0, 0.05, 0.25]).unwrap();
        let filled_share: f32 = rng.choice([0.0, 0.9]).unwrap();
        let mut setup: Setup = self.game.start();
        for (site, info) in self.board.each_site() {
            let is_ball = |under: &Site| setup.pieces[under.index()].is_some_and(|kind| kind != BLOCKED);
            let kind: u8 = rng.u8(..2);
            let placed = setup.sites_of(kind).count() as u32;
            let is_in_supply: bool = self.board.kinds[usize::from(kind)].supply != Some(placed);
            if info.level == 0 && rng.f32() < blocked_share {
                setup.pieces[site.index()] = Some(BLOCKED);
            } else if is_in_supply && info.rests_on.iter().all(is_ball) && rng.f32() < filled_share {
                setup.pieces[site.index()] = Some(kind);
            }
        }
        self.state(&setup)
    }

    fn state(&self, setup: &Setup) -> Vec<u64> {
        self.game.validate(setup).unwrap()
    }

    fn position(&self, state: &[u64]) -> PlainPosition {
        self.plain.position(&self.game.setup(state))
    }

    fn name(&self, state: &[u64]) -> String {
        format!(
            "{}: {}",
            self.settings,
            self.game.write_position(&self.game.setup(state))
        )
    }

    /// Every turn by its name, with the state after it.
    fn turns(&self, state: &[u64]) -> BTreeMap<String, Vec<u64>> {
        let mut buffer: Vec<Step> = vec![Step(0); MOST_TURNS];
        let mut steps = Steps::new(&mut buffer);
        self.game.steps(state, &mut steps);
        let count: usize = steps.needed();

        let mut turns: BTreeMap<String, Vec<u64>> = BTreeMap::new();
        for &step in &buffer[..count] {
            let mut after: Vec<u64> = state.to_vec();
            self.game.play(&mut after, step);
            turns.insert(self.game.write_turn(state, &[step]), after);
        }
        assert_eq!(turns.len(), count);
        turns
    }

    /// The positions of a random game in which somebody is to move. Every status on the way is checked.
    fn random_game(&self, most_turns: usize, rng: &mut Rng) -> Vec<Vec<u64>> {
        let mut states: Vec<Vec<u64>> = Vec::new();
        let mut state: Vec<u64> = self.start(rng);
        while states.len() < most_turns {
            let status: Status = self.game.status(&state);
            assert_eq!(
                status,
                self.plain.status(&self.position(&state)),
                "{}",
                self.name(&state)
            );
            if status.mover().is_none() {
                break;
            }
            let after: Vec<u64> = rng.choice(self.turns(&state).into_values()).unwrap();
            states.push(state);
            state = after;
        }
        states
    }
}

fn small_board(rng: &mut Rng) -> [u32; 2] {
    [rng.u32(3..=5), rng.u32(3..=4)]
}

/// Calls `check` on the positions of random games, on small boards and on long ones.
fn in_random_games(seed: u64, mut check: impl FnMut(&AkronTrial, &[u64], &mut Rng)) {
    let mut rng = Rng::with_seed(seed);
    let mut boards: Vec<[u32; 2]> = LONG_BOARDS.repeat(6);
    boards.extend((0..150).map(|_| small_board(&mut rng)));
    for board in boards {
        let trial = AkronTrial::new(board, &mut rng);
        for state in trial.random_game(25, &mut rng) {
            check(&trial, &state, &mut rng);
        }
    }
}

#[test]
fn the_turns_are_those_of_the_plain_rules() {
    in_random_games(1, |trial, state, _| {
        let mut expected: BTreeMap<String, Vec<u64>> = BTreeMap::new();
        for (name, after) in trial.plain.turns(&trial.position(state)) {
            expected.insert(name, trial.state(&trial.plain.setup(&after)));
        }
        assert_eq!(trial.turns(state), expected, "{}", trial.name(state));
    });
}

#[test]
fn the_list_of_turns_has_each_state_with_its_status() {
    in_random_games(2, |trial, state, _| {
        let mut expected: Vec<Vec<u64>> = Vec::new();
        for after in trial.turns(state).into_values() {
            let status: Status = trial.game.status(&after);
            expected.push([vec![status.code().into()], after].concat());
        }
        let mut buffer: Vec<u64> = vec![0; expected.len() * (1 + state.len())];
        let mut turns = Turns::new(&mut buffer);
        trial.game.turns(state, &mut turns);
        assert_eq!(turns.needed(), buffer.len());

        let mut listed: Vec<&[u64]> = buffer.chunks(1 + state.len()).collect();
        listed.sort_unstable();
        expected.sort_unstable();
        assert_eq!(listed, expected, "{}", trial.name(state));
    });
}

#[test]
fn a_turn_is_read_exactly_if_it_is_legal() {
    in_random_games(3, |trial, state, rng| {
        let legal: BTreeMap<String, Vec<u64>> = trial.turns(state);
        let mut texts: Vec<String> = legal.keys().cloned().collect();
        for _ in 0..10 {
            let from: &str = &rng.choice(&trial.board.sites).unwrap().name;
            let to: &str = &rng.choice(&trial.board.sites).unwrap().name;
            texts.extend([to.to_owned(), format!("{from}-{to}")]);
        }
        for text in texts {
            let is_read: bool = trial.game.read_turn(state, &text).is_ok();
            assert_eq!(is_read, legal.contains_key(&text), "{text} in {}", trial.name(state));
        }
    });
}

#[test]
fn playouts_keep_to_the_rules() {
    in_random_games(4, |trial, state, rng| {
        let legal: Vec<Vec<u64>> = trial.turns(state).into_values().collect();
        for style in [PlayoutStyle::Uniform, PlayoutStyle::Informed] {
            for limit in [1, 60] {
                let mut after: Vec<u64> = state.to_vec();
                let (status, _) = trial
                    .game
                    .playout()
                    .unwrap()
                    .play_out(&mut after, style, rng.u64(..), limit);
                assert!(limit > 1 || legal.contains(&after), "{}", trial.name(state));
                assert_eq!(after, trial.state(&trial.game.setup(&after)), "{}", trial.name(state));
                assert_eq!(
                    status,
                    trial.plain.status(&trial.position(&after)),
                    "{}",
                    trial.name(&after)
                );
            }
        }
    });
}

#[test]
fn mirror_images_have_as_many_turns_and_the_same_prospects() {
    in_random_games(5, |trial, state, _| {
        let setup: Setup = trial.game.setup(state);
        let mut images: Vec<Setup> = trial
            .board
            .symmetries
            .iter()
            .map(|sites| image(&setup, sites))
            .collect();
        // Only White may swap.
        if let Some(sites) = &trial.board.colour_swap
            && setup.sites_of(Player::White as u8).count() + setup.sites_of(Player::Black as u8).count() > 1
        {
            images.push(with_other_colours(image(&setup, sites)));
        }

        let evaluate = |state: &[u64]| trial.game.evaluation().unwrap().evaluate(state);
        assert!(evaluate(state).abs() <= 10_000);
        for image in images {
            let mirrored: Vec<u64> = trial.state(&image);
            assert_eq!(
                trial.turns(&mirrored).len(),
                trial.turns(state).len(),
                "{}",
                trial.name(state)
            );
            assert_eq!(evaluate(&mirrored), evaluate(state), "{}", trial.name(state));
        }
    });
}

fn image(setup: &Setup, sites: &[Site]) -> Setup {
    let mut image: Setup = setup.clone();
    for (site, &piece) in sites.iter().zip(&setup.pieces) {
        image.pieces[site.index()] = piece;
    }
    image
}

fn with_other_colours(mut setup: Setup) -> Setup {
    for kind in setup.pieces.iter_mut().flatten() {
        if *kind != BLOCKED {
            *kind = 1 - *kind;
        }
    }
    setup.mover = setup.mover.other();
    setup
}

#[test]
fn the_glance_is_exact() {
    let mut rng = Rng::with_seed(6);
    let mut decided: usize = 0;
    for _ in 0..300 {
        let trial = AkronTrial::new(small_board(&mut rng), &mut rng);
        let states: Vec<Vec<u64>> = trial.random_game(25, &mut rng);
        // The short cuts matter near the end.
        for state in states.iter().rev().take(4) {
            let expected: Glance = trial.plain.glance(&trial.position(state));
            assert_eq!(
                trial.game.tactics().unwrap().glance(state),
                expected,
                "{}",
                trial.name(state)
            );
            decided += usize::from(expected != Glance::Open);
        }
    }
    assert!(decided > 150, "{decided}");
}
