//! What must hold in every position of every game.

use super::mixtures::mixture;
use crate::machine::{Referee, StepAccount, compile, compile_plainly};
use crate::names::{CATALOGUE, Namer};
use crate::reading::read;
use crate::rulebook::Rulebook;
use crate::symmetry::symmetries;
use crate::text::{TriedStep, read_position, write_position};
use fastrand::Rng;
use tablas_bits::Bits;
use tablas_game_text::Voice;
use tablas_plugin::{Glance, Setup, Status, Step, Wording};

const GAMES: u64 = 400;
const STEPS_OF_A_GAME: usize = 25;

/// Hands `check` each position of a random game of each mixture.
fn in_random_positions(mut check: impl FnMut(&Rulebook, &dyn Referee, &[u64], &str)) {
    let mut positions = 0;
    for seed in 0..GAMES {
        let read = read(&mixture(seed));
        assert!(read.mistakes.is_empty(), "{seed}: {:?}", read.mistakes);
        let rules: Rulebook = read.rules;
        let referee = compile(&rules);
        let mut state = referee.state_of(&rules, &rules.start).unwrap();
        let mut rng = Rng::with_seed(seed);
        for _ in 0..STEPS_OF_A_GAME {
            let name = format!(
                "mixture {seed} at {}",
                write_position(&rules, &referee.setup_of(&state))
            );
            check(&rules, &*referee, &state, &name);
            positions += 1;
            let Some(step) = rng.choice(referee.listed(&state)) else {
                break;
            };
            referee.play(&mut state, step);
        }
    }
    assert!(positions > 8 * GAMES, "{positions}");
}

/// Each legal step with all that it leads to, in a fixed order.
fn outcomes(referee: &dyn Referee, state: &[u64]) -> Vec<(Option<StepAccount>, Setup, Status)> {
    let outcome = |step: Step| {
        let mut after = state.to_vec();
        referee.play(&mut after, step);
        (
            referee.account(state, step),
            referee.setup_of(&after),
            referee.status(&after),
        )
    };
    let mut outcomes: Vec<_> = referee.listed(state).into_iter().map(outcome).collect();
    outcomes.sort_by_key(|(account, ..)| account.map(|step| (step.from, step.to, step.kind)));
    outcomes
}

#[test]
fn the_quick_methods_agree_with_walking_every_line() {
    let mut plain: Option<(String, Box<dyn Referee>)> = None;
    in_random_positions(|rules, quick, state, name| {
        let game = name.split(" at ").next().unwrap();
        if plain.as_ref().is_none_or(|(known, _)| known != game) {
            plain = Some((game.to_owned(), compile_plainly(rules)));
        }
        let (_, plain) = plain.as_ref().unwrap();
        let plain_state = plain.state_of(rules, &quick.setup_of(state)).unwrap();
        assert_eq!(plain.status(&plain_state), quick.status(state), "{name}");
        assert_eq!(outcomes(&**plain, &plain_state), outcomes(quick, state), "{name}");
    });
}

/// A position that is read has every ending tested, where play tests only those that a step may have brought about.
#[test]
fn a_position_reads_back_as_the_same_words() {
    in_random_positions(|rules, referee, state, name| {
        let setup = read_position(rules, &write_position(rules, &referee.setup_of(state))).unwrap();
        assert_eq!(referee.state_of(rules, &setup).unwrap(), state, "{name}");
        assert_eq!(
            referee.status(state).mover().is_some(),
            !referee.listed(state).is_empty(),
            "{name}"
        );
    });
}

#[test]
fn a_playout_ends_in_a_position_that_has_its_status() {
    in_random_positions(|rules, referee, state, name| {
        let mut end = state.to_vec();
        let (status, _) = referee.play_out_by_steps(&mut end, 1, 30);
        assert_eq!(referee.status(&end), status, "{name}");
        assert_eq!(referee.state_of(rules, &referee.setup_of(&end)).unwrap(), end, "{name}");
    });
}

/// The reasons come from code of their own, which judges a move cell by cell.
#[test]
fn a_move_is_refused_for_its_path_only_if_it_is_not_legal() {
    let voice = Voice::new(&CATALOGUE, &Wording::default());
    let after_its_path = [
        "grid-takes-nothing",
        "grid-compulsory-move",
        "grid-compulsory-placing",
        "grid-due-chain",
    ];
    in_random_positions(|rules, referee, state, name| {
        let attempt = TriedStep::new(Namer { rules, voice: &voice }, referee, state);
        let legal = referee
            .listed(state)
            .into_iter()
            .filter_map(|step| referee.account(state, step));
        for step in legal.take(10) {
            let reason = match step.from {
                Some(from) => attempt.why_not_moved(from, step.to),
                None => attempt.why_not_at(step.to, Some(rules.kind(step.kind).letter)),
            };
            assert!(
                after_its_path.contains(&reason.id().unwrap()),
                "{name}, {step:?}: {}",
                voice.say(&reason)
            );
        }
        if let Some(cell) = rules.geometry.cells.indices().last() {
            assert!(!voice.say(&attempt.why_not_at(cell, None)).contains('{'), "{name}");
        }
    });
}

#[test]
fn a_mirror_image_has_as_many_steps_with_the_same_results() {
    let mut images = 0;
    in_random_positions(|rules, referee, state, name| {
        let winners = |state: &[u64]| {
            let mut winners: Vec<_> = outcomes(referee, state)
                .iter()
                .map(|(.., status)| (status.mover(), status.winner()))
                .collect();
            winners.sort();
            winners
        };
        let setup = referee.setup_of(state);
        for image in symmetries(rules).plain {
            let mut mirrored = setup.clone();
            for (site, &piece) in image.iter().zip(&setup.pieces) {
                mirrored.pieces[site.index()] = piece;
            }
            mirrored.focus = setup.focus.map(|site| image[site.index()]);
            assert_eq!(
                winners(&referee.state_of(rules, &mirrored).unwrap()),
                winners(state),
                "{name}"
            );
            images += 1;
        }
    });
    assert!(images > 20, "{images}");
}

#[test]
fn a_quick_glance_sees_what_playing_every_reply_shows() {
    let mut decided = 0;
    in_random_positions(|rules, quick, state, name| {
        if quick.status(state).mover().is_none() || quick.check_turns(state, 2_000).is_err() {
            return;
        }
        let plain = compile_plainly(rules);
        let plain_state = plain.state_of(rules, &quick.setup_of(state)).unwrap();
        assert_eq!(quick.glance(state), plain.glance(&plain_state), "{name}");
        decided += usize::from(quick.glance(state) != Glance::Open);
    });
    assert!(decided > 100, "{decided}");
}
