//! Matches. Each opening is played twice, with the colours changed; each player has one thread.

use crate::{Bench, baselines};
use fastrand::Rng;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tablas_catalog::Variant;
use tablas_engine::{Engine, EngineError, Level, Limits, Solver, all_cores, parallel_map};
use tablas_jobs::Share;
use tablas_loader::{Game, Turn};
use tablas_record::Situation;
use tablas_rules::{Glance, Player, SearchHint};

/// The engine's time for a turn. The baselines get ten times as much.
const TIME: Duration = Duration::from_millis(10);

/// A game that lasts longer is a draw.
pub const LONGEST: u32 = 200;

/// An opening with more turns than this is taken as it is, since searching it would take minutes.
const WIDEST_PROVEN: usize = 1_000;

#[derive(Clone, Copy)]
enum Seat {
    Timed(Option<SearchHint>, Duration),
    Level(u8),
    Baseline(fn(&Game, &[u64], Player, Instant, &mut Rng) -> Turn),
}

/// How one game went for the first seat.
struct GameScore {
    points: f64,
    /// How often it overlooked a win or a loss in one. They are counted only against a baseline.
    oversights: u32,
}

fn choose(seat: Seat, engine: &mut Engine, situation: &Situation, rng: &mut Rng) -> Turn {
    let seeded = Limits {
        seed: rng.u64(..),
        ..Limits::default()
    };
    let choice = match seat {
        Seat::Baseline(player) => {
            let mover: Player = situation.status().mover().unwrap();
            let deadline: Instant = Instant::now() + 10 * TIME;
            return player(situation.game(), situation.state(), mover, deadline, rng);
        }
        Seat::Level(number) => {
            let level = Level::new(number);
            let limits: Limits = seeded.share(level.nodes(situation.game()), seeded.seed);
            engine.choose(situation, level, &limits, &mut |_| {})
        }
        Seat::Timed(search, time) => {
            engine.set_search(search);
            engine.choose(situation, Level::TOP, &seeded.within(time), &mut |_| {})
        }
    };
    choice.unwrap().turn().clone()
}

/// Two or three turns that are random but for losing in one, after which a short search proves nothing.
pub fn opening(variant: &Arc<Variant>, rng: &mut Rng) -> Situation {
    loop {
        let mut situation = Situation::new(variant.clone(), variant.start().clone()).unwrap();
        for _ in 0..rng.u32(2..=3) {
            if situation.outcome().is_none() {
                situation.advance(&choose(Seat::Level(2), &mut Engine::default(), &situation, rng));
            }
        }
        if situation.game().turns(situation.state()).unwrap().len() > WIDEST_PROVEN {
            return situation;
        }
        let limits: Limits = Limits::default().share(200_000, 0);
        let solution = Solver::new(None, 1).unwrap().solve(&situation, 3, &limits).unwrap();
        if solution.value.is_none() {
            return situation;
        }
    }
}

/// What a turn comes to within one more turn: 1 for a win, -1 for a loss, and else 0.
fn worth(game: &Game, mover: Player, turn: &Turn) -> i32 {
    if let Some(replier) = turn.status.mover() {
        return match game
            .glance_plainly(&turn.after, replier, &mut Default::default())
            .unwrap()
        {
            Glance::LossOnTheSpot => 1,
            Glance::WinInOne => -1,
            _ => 0,
        };
    }
    match turn.status.winner() {
        Some(winner) if winner == mover => 1,
        Some(_) => -1,
        None => 0,
    }
}

/// Whether `turn` passes over a win in one, or allows one that could have been stopped.
fn overlooks(game: &Game, state: &[u64], mover: Player, turn: &Turn) -> bool {
    let chosen: i32 = worth(game, mover, turn);
    let glance: Glance = game.glance_plainly(state, mover, &mut Default::default()).unwrap();
    if chosen < 1 && glance == Glance::WinInOne {
        return true;
    }
    chosen < 0
        && game
            .turns(state)
            .unwrap()
            .iter()
            .any(|other| worth(game, mover, other) > chosen)
}

/// The game with this number. An even one and the next share their opening.
fn play(variant: &Arc<Variant>, seats: [Seat; 2], number: u32) -> GameScore {
    let mut rng = Rng::with_seed((number / 2).into());
    let mut situation: Situation = opening(variant, &mut rng);
    let first = Player::from_bit(number.into());
    let mut engines = [Engine::default(), Engine::default()];
    let is_against_baseline: bool = matches!(seats[1], Seat::Baseline(_));

    let mut oversights: u32 = 0;
    while situation.outcome().is_none() && situation.history().turns() < LONGEST {
        let mover: Player = situation.status().mover().unwrap();
        let seat = usize::from(mover != first);
        let turn: Turn = choose(seats[seat], &mut engines[seat], &situation, &mut rng);
        if mover == first && is_against_baseline && overlooks(situation.game(), situation.state(), mover, &turn) {
            oversights += 1;
        }
        situation.advance(&turn);
    }

    GameScore {
        points: points_of(first, &situation),
        oversights,
    }
}

/// A game that nobody has won is a draw.
pub fn points_of(player: Player, end: &Situation) -> f64 {
    match end.status().winner() {
        Some(winner) if winner == player => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    }
}

/// The first seat's share of the points, and its oversights.
fn contest(bench: &Bench, id: &str, seats: [Seat; 2], games: u32) -> (Share, u32) {
    let variant: Arc<Variant> = bench.variant(id);
    let play_one = |number: u32| Ok::<GameScore, EngineError>(play(&variant, seats, number));
    let scores: Vec<GameScore> = parallel_map(0..games, all_cores(), play_one).unwrap();
    let points = Share {
        count: scores.iter().map(|score| score.points).sum(),
        total: scores.len(),
    };
    (points, scores.iter().map(|score| score.oversights).sum())
}

pub fn neutron(bench: &Bench) {
    let seats = [Seat::Timed(None, TIME), Seat::Baseline(baselines::alpha_beta)];
    let (points, oversights) = contest(bench, "neutron", seats, 200);
    println!(
        "  {points} of 200 games against alpha-beta with ten times the time; {oversights} wins or losses in one overlooked"
    );
}

pub fn grid(bench: &Bench) {
    let seats = [Seat::Timed(None, TIME), Seat::Baseline(baselines::uct)];
    for id in ["spelled", "breakthrough", "reversi"] {
        let (points, _) = contest(bench, id, seats, 60);
        println!("  {id}: {points} of 60 games against UCT with ten times the time");
    }
}

pub fn searches(bench: &Bench) {
    compare_searches(bench, &["neutron", "neutron-orthogonal"], TIME, 60);
}

/// The matches by which `grid` chooses a search for a game.
pub fn choice_of_search(bench: &Bench) {
    let ids = [
        "spelled",
        "neutreeko",
        "breakthrough",
        "reversi",
        "draughts",
        "four-in-a-row",
        "amazons",
        "hex",
    ];
    compare_searches(bench, &ids, TIME, 40);
}

/// Monte Carlo gains most from more time where there are many turns to choose from.
pub fn search_in_wide_games(bench: &Bench) {
    compare_searches(bench, &["hex", "amazons"], 20 * TIME, 40);
}

fn compare_searches(bench: &Bench, ids: &[&str], time: Duration, games: u32) {
    let seats = [SearchHint::AlphaBeta, SearchHint::MonteCarlo].map(|search| Seat::Timed(Some(search), time));
    for id in ids {
        let (points, _) = contest(bench, id, seats, games);
        println!("  {id}: alpha-beta takes {points} of {games} games from Monte Carlo");
    }
}

fn ladder(bench: &Bench, id: &str, levels: std::ops::RangeInclusive<u8>, games: u32) {
    for level in levels {
        let (points, _) = contest(bench, id, [Seat::Level(level), Seat::Level(level - 1)], games);
        println!(
            "  {id}: level {level} takes {points} of {games} games from level {}",
            level - 1
        );
    }
}

pub fn levels(bench: &Bench) {
    ladder(bench, "neutron", 2..=7, 200);
    ladder(bench, "neutron", 8..=8, 100);
}

pub fn akron_levels(bench: &Bench) {
    ladder(bench, "akron", 2..=6, 60);
}

pub fn top_akron_levels(bench: &Bench) {
    ladder(bench, "akron", 7..=7, 30);
    ladder(bench, "akron", 8..=8, 40);
}

/// On 5×5 the top levels both see to the end of most games, so the opening decides.
pub fn top_levels(bench: &Bench) {
    ladder(bench, "neutron-7x7", 7..=8, 60);
}
