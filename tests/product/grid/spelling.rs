//! A variant of Neutron whose rules are spelled out plays exactly the same.

use super::{game, resolve};
use crate::support::*;
use fastrand::Rng;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{Game, Turn};
use tablas_rules::{Domain, Status};
use tablas_text::Language;

fn spelled_out(variant: &Variant) -> Arc<Variant> {
    game(&SHIPPED.spell_out(variant, Language::ENGLISH).unwrap())
}

/// The position, with Neutron's mark for a soldier's move written as the number of its step, and how the game stands.
fn standing(game: &Game, turn: &Turn) -> (String, String) {
    let position = game.write_state(&turn.after).unwrap().replace(" s", " 2");
    match turn.status {
        Status::Over { winner, ending } => (
            position,
            format!("{winner:?} {}", game.board().endings[usize::from(ending)].id),
        ),
        Status::Playing { mover, .. } => (position, mover.to_string()),
    }
}

fn assert_plays_the_same(description: &str, original: &Variant, rng: &mut Rng) {
    let spelled = spelled_out(original);
    assert_eq!(spelled.game().plugin().manifest().id, "grid");
    assert_eq!(spelled.draws(), original.draws(), "{description}");

    let games = [original.game(), spelled.game()];
    let mut states = [original.start().clone(), spelled.start().clone()];
    for _ in 0..12 {
        let [ours, theirs] = [0, 1].map(|index| games[index].glance(&states[index]).unwrap());
        assert!(theirs.is_none() || theirs == ours, "{description}");

        let [ours, theirs] = [0, 1].map(|index| {
            let turns = games[index].turns(&states[index]).unwrap().into_iter();
            let mut turns: Vec<_> = turns.map(|turn| (standing(games[index], &turn), turn)).collect();
            turns.sort_by(|a, b| a.0.cmp(&b.0));
            turns
        });
        assert!(
            ours.iter().map(|turn| &turn.0).eq(theirs.iter().map(|turn| &turn.0)),
            "{description}"
        );

        let onward = (0..ours.len()).filter(|&index| ours[index].1.status.mover().is_some());
        let Some(index) = rng.choice(onward.collect::<Vec<_>>()) else {
            break;
        };
        let name = games[0].write_turn(&states[0], &ours[index].1.steps).unwrap();
        let read = games[1].read_turn(&states[1], &name).unwrap();
        assert_eq!(read.after, theirs[index].1.after, "{description}: {name}");
        states = [ours[index].1.after.clone(), read.after];
    }
}

#[test]
fn every_value_of_every_option_plays_the_same() {
    let mut rng = Rng::with_seed(12);
    for id in ["neutron", "neutron-orthogonal"] {
        let options = &variant(id).game().plugin().manifest().options.clone();
        let values_of = |domain: &Domain| match domain {
            Domain::Integer { min, max } => (*min..=*max).map(|number| number.to_string()).collect(),
            Domain::Choice { values } => values.clone(),
            other => panic!("no values for {other}"),
        };

        // Every combination of the choices on a small board, where the rare endings come about; and every size.
        let mut descriptions = vec![format!("{id} width=3 height=5")];
        for option in options
            .iter()
            .filter(|option| matches!(option.domain, Domain::Choice { .. }))
        {
            let with_each = |before: &String| -> Vec<String> {
                values_of(&option.domain)
                    .iter()
                    .map(|value| format!("{before} {}={value}", option.name))
                    .collect()
            };
            descriptions = descriptions.iter().flat_map(with_each).collect();
        }
        assert_eq!(descriptions.len(), 144);
        for option in options {
            descriptions.extend(
                values_of(&option.domain)
                    .iter()
                    .map(|value| format!("{id} {}={value}", option.name)),
            );
        }
        for description in descriptions {
            assert_plays_the_same(&description, &variant(&description), &mut rng);
        }
    }
}

#[test]
fn the_start_the_look_and_the_names_come_along() {
    let mut rng = Rng::with_seed(3);
    for id in ["pillars", "malacfogo", "bobail", "neutron-1978"] {
        assert_plays_the_same(id, &variant(id), &mut rng);
    }
    let original = game(
        "extends = 'malacfogo'
         start.position = 'b1b2/x4/2n2/5/1ww2 b s'
         draws.turn_limit = 40
         look.white = { name = 'dog', colour = '#123456' }
         translations.hu.look.white.name = 'kutya'",
    );
    assert_plays_the_same("from a position", &original, &mut rng);

    let spelled = spelled_out(&original);
    assert_eq!(spelled.start_position(), "b1b2/x4/2n2/5/1ww2 b 2");
    assert_eq!(spelled.look().kinds[0].colour, [0x12, 0x34, 0x56]);
    let hungarian = Language::from_tag("hu").unwrap();
    assert_eq!(
        [0, 2].map(|kind| hungarian.say(&spelled.piece_name(kind))),
        ["kutya", "malac"]
    );
}

#[test]
fn it_is_offered_for_an_option_that_neutron_lacks_and_not_for_akron() {
    let resolved = resolve("extends = 'neutron'\n[rules]\nwidth = 4\ncaptures = true");
    assert_has(
        &resolved.result().as_ref().unwrap_err().to_string(),
        &["no option `captures`", "--spell-out"],
    );
    assert!(resolved.outgrown().unwrap().plays_like(&variant("neutron width=4")));

    let resolved = resolve("extends = 'akron'\n[rules]\ncaptures = true");
    assert!(!resolved.result().as_ref().unwrap_err().to_string().contains("spell"));
    assert_has(
        &Home::new().refusal(&["new", "a", "--from", "akron", "--spell-out"]),
        &["cannot be spelled out"],
    );
}

#[test]
fn the_command_writes_a_file_that_counts_the_same() {
    let home = Home::new();
    home.json(&["new", "wide", "--from", "bobail", "--set", "width=6", "--spell-out"]);
    assert_has(
        &home.read("variants/wide.toml"),
        &["name = \"wide\"", "plugin = \"grid\"", ". . n . . .\n"],
    );
    let counts = |arguments: &[&str]| home.json(arguments)["counts"].clone();
    assert_eq!(
        counts(&["perft", "wide", "3"]),
        counts(&["perft", "bobail", "3", "--set", "width=6"])
    );
}

#[test]
fn it_is_offered_for_a_board_but_not_for_a_misplaced_colour() {
    let wrapped = resolve("extends = 'neutron'\n[rules.board]\nwrap = 'sides'");
    assert!(wrapped.outgrown().is_some());
    assert_has(&wrapped.into_result().unwrap_err().to_string(), &["--spell-out"]);

    let coloured = resolve("extends = 'neutron'\n[rules]\nboard = '#808080'");
    assert!(coloured.outgrown().is_none());
    assert_has(&coloured.into_result().unwrap_err().to_string(), &["under [look]"]);
}
