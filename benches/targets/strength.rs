//! Matches. Each opening is played twice, with the colours changed; each player has one thread.

use crate::{Bench, baselines};
use fastrand::Rng;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tablas_engine::{Engine, Level, Limits, Solver, all_cores};
use tablas_jobs::Share;
use tablas_loader::{Game, Turn};
use tablas_record::Situation;
use tablas_rules::{Glance, Player, SearchHint};

/// The engine's time for a turn. The baselines get ten times as much.
const TIME: Duration = Duration::from_millis(10);

/// A game that lasts longer is a draw.
const LONGEST: u32 = 200;

#[derive(Clone, Copy)]
enum Seat {
    Timed(Option<SearchHint>),
    Level(u8),
    Baseline(fn(&Game, &[u64], Player, Instant, &mut Rng) -> Turn),
}

fn choose(seat: Seat, engine: &mut Engine, situation: &Situation, rng: &mut Rng) -> Turn {
    let limits = Limits {
        seed: rng.u64(..),
        ..Limits::default()
    };
    let (level, limits) = match seat {
        Seat::Baseline(player) => {
            return player(
                situation.game(),
                situation.state(),
                situation.status().mover().unwrap(),
                Instant::now() + 10 * TIME,
                rng,
            );
        }
        Seat::Level(level) => (Level::new(level), limits.share(Level::new(level).nodes(), limits.seed)),
        Seat::Timed(search) => {
            engine.set_search(search);
            (Level::TOP, limits.within(TIME))
        }
    };
    engine
        .choose(situation, level, &limits, &mut |_| {})
        .unwrap()
        .turn()
        .clone()
}

/// Two or three turns that are random but for losing in one, after which a short search proves nothing.
fn opening(bench: &Bench, id: &str, rng: &mut Rng) -> Situation {
    let variant = bench.variant(id);
    loop {
        let mut situation = Situation::new(variant.clone(), variant.start().clone()).unwrap();
        for _ in 0..rng.u32(2..=3) {
            if situation.outcome().is_none() {
                situation.advance(&choose(Seat::Level(2), &mut Engine::default(), &situation, rng));
            }
        }
        if Solver::new(None, 1)
            .unwrap()
            .solve(&situation, 3, &Limits::default().share(200_000, 0))
            .unwrap()
            .value
            .is_none()
        {
            return situation;
        }
    }
}

/// Whether `turn` passes over a win in one, or allows one that could have been stopped.
fn overlooks(game: &Game, state: &[u64], mover: Player, turn: &Turn) -> bool {
    let worth = |turn: &Turn| match turn
        .status
        .mover()
        .map(|next| game.glance_plainly(&turn.after, next, &mut Default::default()).unwrap())
    {
        None => turn
            .status
            .winner()
            .map_or(0, |winner| if winner == mover { 1 } else { -1 }),
        Some(glance) => i32::from(glance == Glance::LossOnTheSpot) - i32::from(glance == Glance::WinInOne),
    };
    let chosen = worth(turn);
    let could_win = game.glance_plainly(state, mover, &mut Default::default()).unwrap() == Glance::WinInOne;
    chosen < 1 && could_win || chosen < 0 && game.turns(state).unwrap().iter().any(|other| worth(other) > chosen)
}

/// The first seat's points, and how often it overlooked a win or loss in one.
fn contest(bench: &Bench, id: &str, seats: [Seat; 2], games: u32) -> (Share, u32) {
    let (next, half_points, oversights) = (AtomicU32::new(0), AtomicU32::new(0), AtomicU32::new(0));
    let play = |number: u32| {
        let mut rng = Rng::with_seed((number / 2).into());
        let (mut situation, first, mut engines) = (
            opening(bench, id, &mut rng),
            Player::from_bit(number.into()),
            [(); 2].map(|()| Engine::default()),
        );
        while let Some(mover) = situation
            .status()
            .mover()
            .filter(|_| situation.outcome().is_none() && situation.history().turns() < LONGEST)
        {
            let seat = usize::from(mover != first);
            let turn = choose(seats[seat], &mut engines[seat], &situation, &mut rng);
            if seat == 0 && matches!(seats[1], Seat::Baseline(_)) {
                oversights.fetch_add(
                    overlooks(situation.game(), situation.state(), mover, &turn).into(),
                    Relaxed,
                );
            }
            situation.advance(&turn);
        }
        half_points.fetch_add(
            situation
                .status()
                .winner()
                .map_or(1, |winner| 2 * u32::from(winner == first)),
            Relaxed,
        );
    };
    std::thread::scope(|scope| {
        for _ in 0..all_cores() {
            scope.spawn(|| {
                std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                    .take_while(|&number| number < games)
                    .for_each(play)
            });
        }
    });
    (
        Share {
            count: f64::from(half_points.into_inner()) / 2.0,
            total: games as usize,
        },
        oversights.into_inner(),
    )
}

pub fn akron(bench: &Bench) {
    let (points, oversights) = contest(bench, "akron", [Seat::Timed(None), Seat::Baseline(baselines::uct)], 100);
    println!(
        "  {points} of 100 games against UCT with ten times the time; {oversights} wins or losses in one overlooked"
    );
}

pub fn neutron(bench: &Bench) {
    let (points, oversights) = contest(
        bench,
        "neutron",
        [Seat::Timed(None), Seat::Baseline(baselines::alpha_beta)],
        200,
    );
    println!(
        "  {points} of 200 games against alpha-beta with ten times the time; {oversights} wins or losses in one overlooked"
    );
}

pub fn searches(bench: &Bench) {
    for id in ["neutron", "neutron-orthogonal", "akron"] {
        let (points, _) = contest(
            bench,
            id,
            [SearchHint::AlphaBeta, SearchHint::MonteCarlo].map(|search| Seat::Timed(Some(search))),
            60,
        );
        println!("  {id}: alpha-beta takes {points} of 60 games from Monte Carlo");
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
    ladder(bench, "akron-6x6", 2..=6, 60);
}

/// On 5×5 the top levels both see to the end of most games, so the opening decides.
pub fn top_levels(bench: &Bench) {
    ladder(bench, "neutron-7x7", 7..=8, 60);
}
