//! What a player reads: the rules, the turns, and why a try is not legal.

use super::game;
use crate::support::*;
use tablas_record::Notation;
use tablas_text::Language;

fn rules(id: &str) -> String {
    variant(id).game().board().rules.join("\n")
}

fn refusal(id: &str, position: &str, turn: &str) -> String {
    let record = record(id, position, "");
    record
        .variant()
        .game()
        .read_turn(record.state(), turn)
        .unwrap_err()
        .to_string()
}

#[test]
fn the_rules_in_words_follow_the_file() {
    assert_eq!(
        rules("breakthrough"),
        "You win when one of your pawns stands on your opponent's home rank.\n\
         In a turn, move a pawn. White begins. If you cannot move a pawn, you lose.\n\
         A pawn moves one cell forward. It may also move one cell diagonally forward. \
         Such a move may end on an enemy piece, which is captured.\n\
         The board is 8 by 8. White starts with 16 pawns. Black starts with 16 pawns. \
         White's home is rank 1 and Black's is rank 8."
    );
    assert_has(
        &rules("draughts"),
        &["must go on capturing", "it becomes a king", "you must make one"],
    );
    assert_has(
        &rules("reversi"),
        &["If you cannot place a disc, you pass.", "outnumber"],
    );
    assert_has(
        &rules("four-in-a-row board.wrap=sides"),
        &["4 of your discs stand in a row", "edges of the board are joined"],
    );
}

#[test]
fn a_name_for_a_piece_serves_both_colours_in_each_language() {
    let farm = game(
        "extends = 'breakthrough'
         look.pawn = { name = 'ox', plural = 'oxen' }
         translations.es.look.pawn = { name = 'vaca', gender = 'feminine' }",
    );
    assert_eq!(farm.piece_name(0).to_string(), "white ox");
    assert_has(&farm.rules_in_words()[0].to_string(), &["one of your oxen"]);
    assert_eq!(Language::from_tag("es").unwrap().say(&farm.piece_name(1)), "vaca negra");
}

#[test]
fn an_illegal_turn_is_told_why() {
    let chain = "8/8/8/4b3/8/2b5/1w4w1/8 w";
    for (id, position, turn, reason) in [
        ("breakthrough", "", "a2-a4", "moves one cell"),
        ("breakthrough", "", "a2-b2", "does not move in the direction"),
        ("breakthrough", "", "a7-a6", "is your opponent's"),
        ("neutreeko", "", "b1-b2", "as far as it can, which is b4"),
        ("neutreeko", "", "b1-a3", "moves in a straight line, so it cannot"),
        ("four-in-a-row", "", "c3", "the cell below is empty"),
        ("reversi", "", "a1", "nothing would be flipped"),
        ("reversi", "", "pass", "may pass only when"),
        ("amazons", "", "d1-d5", "now you must place an arrow"),
        ("amazons", "", "d1-d5,e7", "no line of empty cells leads from d5 to e7"),
        ("amazons", "", "d1-d5,z9", "has no cell z9"),
        ("draughts", chain, "g2-h3", "b2-d4 is compulsory"),
        ("draughts", chain, "b2-d4", "the piece on d4 must go on capturing"),
        ("draughts", "", "c5", "could be b6-c5 or d6-c5"),
    ] {
        assert_has(&refusal(id, position, turn), &[reason]);
    }
}

#[test]
fn a_turn_is_read_as_people_write_it() {
    let chain = "1b6/8/8/4b3/8/2b5/1w6/8 w";
    for typed in ["b2-d4,d4-f6", "B2xD4xF6", "b2-d4-f6", "d4,f6", "b2d4d4f6"] {
        assert_eq!(record("draughts", chain, typed).here().name(), "b2-d4,d4-f6", "{typed}");
    }
}

#[test]
fn a_list_of_turns_reads_back_in_every_shipped_game() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (item, _) in SHIPPED.items() {
        let mut played = record(item.id(), "", "");
        while played.mover().is_some() && played.here().depth() < 70 {
            let turns = played.variant().game().turns(played.state()).unwrap();
            played.play(rng.choice(turns).unwrap()).unwrap();
        }
        assert_eq!(
            record(item.id(), "", &played.write_list()).state(),
            played.state(),
            "{}",
            item.id()
        );
    }
}

#[test]
fn symmetries_are_worked_out() {
    for (description, plain, swaps_colours) in [
        ("reversi", 7, true),
        ("breakthrough", 1, true),
        ("four-in-a-row", 1, true),
        ("neutron-hexagonal", 1, true),
        ("neutreeko board.grid=hex", 3, true),
        (
            "breakthrough endings.breakthrough.on=top endings.breakthrough.player=white",
            1,
            false,
        ),
        ("four-in-a-row endings.in-a-row.on=left", 0, true),
    ] {
        let variant = variant(description);
        let board = variant.game().board();
        assert_eq!(
            (board.symmetries.len(), board.colour_swap.is_some()),
            (plain, swaps_colours),
            "{description}"
        );
    }
}

#[test]
fn only_a_player_who_has_the_piece_has_its_goal() {
    let chase = super::game(
        "plugin = 'grid'
        rules.board.start = 'h2/3/2f'
        rules.pieces = { fox = { white = 'f', moves = {} }, hound = { black = 'h', moves = {} } }
        rules.turn.move = ['fox', 'hound']
        rules.endings.escape = { piece = 'fox', on = 'opponent-home' }",
    );
    let owners: Vec<_> = chase.game().board().zones.iter().map(|zone| zone.owner).collect();
    assert_eq!(owners, [tablas_rules::Player::White]);
}
