//! Games of the network against itself, and what there is to learn from each.

use crate::exact::{ExactValues, SOLVED_RULES};
use crate::lookahead::{Guesses, Lookahead, WeighedTurn};
use crate::sample::{Lessons, Sample, share_of};
use fastrand::Rng;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use tablas_akron::fitting::{OpenedGame, PracticeRules, TurnInputs};
use tablas_plugin::{Player, Setup, Step};

/// Sizes of board, each with how many games in a thousand are played on it. Large ones are slow.
const SIZES: [(u32, u32); 8] = [(8, 560), (6, 270), (7, 40), (5, 40), (4, 60), (9, 22), (10, 6), (12, 2)];

/// A game opens with up to this many random turns.
const RANDOM_OPENING: usize = 6;

/// Later, this share of the turns is random, and this share is one of the next best few.
const RANDOM_SHARE: f32 = 0.03;
const RUNNER_UP_SHARE: f32 = 0.08;
const RUNNERS_UP: usize = 6;

/// A game is given up after this many turns for each hole.
const TURNS_PER_HOLE: u32 = 2;

/// A position is judged by this share of how the game went on, and for the rest by the search made in it.
const HINDSIGHT: f32 = 0.7;

/// With worse log-odds than these, which turn is best teaches nothing.
const HOPELESS: f32 = -6.0;

/// A position of a game, with what the search made of it.
struct PlayedPosition {
    sample: Sample,
    /// It does not if its value is exact, or if the game went on with another turn than the search's choice.
    gains_by_hindsight: bool,
}

/// What the games with these numbers teach.
pub fn play(guesses: &Guesses, exact: &ExactValues, numbers: Range<u32>, threads: usize) -> Lessons {
    let next = AtomicU32::new(numbers.start);
    let work = || -> Vec<(u32, Lessons)> {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|number| numbers.contains(number));
        taken.map(|number| (number, play_one(guesses, exact, number))).collect()
    };
    let mut games: Vec<(u32, Lessons)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    games.sort_by_key(|&(number, _)| number);

    let mut all = Lessons::default();
    for (_, lessons) in games {
        all.samples.extend(lessons.samples);
        all.choices.extend(lessons.choices);
    }
    all
}

fn random_rules(rng: &mut Rng) -> PracticeRules {
    let sizes = SIZES.iter().flat_map(|&(size, games)| (0..games).map(move |_| size));
    let sizes: Vec<u32> = sizes.collect();
    let size: u32 = sizes[rng.usize(..sizes.len())];
    let usual_balls: u32 = size * size / 2;
    PracticeRules {
        size,
        levels: match rng.u32(..50) {
            0 => rng.u32(1..=2),
            _ => size,
        },
        balls: match rng.u32(..20) {
            0 => rng.u32(2 * size..=2 * usual_balls),
            _ => usual_balls,
        },
        after_reply: rng.u32(..4) == 0,
        cuts: rng.u32(..25) != 0,
    }
}

/// Now and then some holes are blocked.
fn random_start(game: &dyn OpenedGame, rules: PracticeRules, rng: &mut Rng) -> Vec<u64> {
    let mut setup: Setup = game.start();
    if rules != SOLVED_RULES && rng.u32(..25) == 0 {
        for _ in 0..rng.u32(1..=2 * rules.size) {
            setup.pieces[rng.u32(..rules.size * rules.size) as usize] = Some(PracticeRules::BLOCKED);
        }
    }
    game.validate(&setup).unwrap()
}

fn play_one(guesses: &Guesses, exact: &ExactValues, number: u32) -> Lessons {
    let mut rng = Rng::with_seed(number.into());
    let rules: PracticeRules = random_rules(&mut rng);
    let game: Box<dyn OpenedGame> = rules.open();
    let mut lookahead = Lookahead::new(&*game, guesses);
    let opening: usize = rng.usize(1..=RANDOM_OPENING);
    let longest = (TURNS_PER_HOLE * rules.size * rules.size) as usize;

    let mut state: Vec<u64> = random_start(&*game, rules, &mut rng);
    let mut mover: Player = Player::Black;
    let mut past: Vec<Vec<u64>> = Vec::new();
    let mut played: Vec<PlayedPosition> = Vec::new();
    let mut choices: Vec<Vec<TurnInputs>> = Vec::new();
    while past.len() < longest {
        let mut turns: Vec<WeighedTurn> = lookahead.turns(&state, mover, &past, &mut rng);
        let chosen: usize = if past.len() < opening {
            rng.usize(..turns.len())
        } else {
            choose(&turns, &mut rng)
        };
        let steps: Vec<Step> = turns.iter().map(|turn| turn.step).collect();
        if turns[0].log_odds > HOPELESS {
            choices.push(game.input_source().turn_inputs(&state, &steps));
        }

        let mut inputs: Vec<u16> = Vec::new();
        game.input_source().inputs(&state, &mut inputs);
        let is_solved: bool = rules == SOLVED_RULES;
        let share: f32 = if is_solved {
            exact.share(&state)
        } else {
            share_of(turns[0].log_odds)
        };
        played.push(PlayedPosition {
            sample: Sample { inputs, share },
            gains_by_hindsight: chosen == 0 && !is_solved,
        });

        let turn: WeighedTurn = turns.swap_remove(chosen);
        if turn.is_decisive || past.contains(&turn.after) {
            break;
        }
        past.push(std::mem::replace(&mut state, turn.after));
        mover = mover.other();
    }
    Lessons {
        samples: with_hindsight(played),
        choices,
    }
}

/// The index of the turn to play. Now and then it is not the best, so that the network also meets what bad turns lead to.
fn choose(turns: &[WeighedTurn], rng: &mut Rng) -> usize {
    let chance: f32 = rng.f32();
    let index: usize = if chance < RANDOM_SHARE {
        rng.usize(..turns.len())
    } else if chance < RANDOM_SHARE + RUNNER_UP_SHARE {
        rng.usize(..turns.len().min(RUNNERS_UP))
    } else {
        0
    };
    if turns[index].is_decisive { 0 } else { index }
}

/// Carries the outcome back through the game.
fn with_hindsight(played: Vec<PlayedPosition>) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for PlayedPosition {
        mut sample,
        gains_by_hindsight,
    } in played.into_iter().rev()
    {
        if gains_by_hindsight && let Some(next) = samples.last() {
            sample.share += HINDSIGHT * (1.0 - next.share - sample.share);
        }
        samples.push(sample);
    }
    samples
}
