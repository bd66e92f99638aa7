//! What the game says, in each language and with a variant's names.

use super::support::{open_in, state};
use tablas_plugin::{Description, GameRules, GivenName, Player, Site, Wording};

/// Two balls rest on b1, and Black is to move.
const STACK: &str = "4/wbb1/bwbw/wbbw|3/b2/bw1 b";

/// Akron with the swap rule, on a board of four by four.
fn game(balls: i64, wording: &Wording) -> Box<dyn GameRules> {
    open_in(&format!("size=4 balls={balls} swap=true"), wording).unwrap()
}

fn refusal(wording: &Wording, turn: &str) -> String {
    let game: Box<dyn GameRules> = game(8, wording);
    game.read_turn(&state(&*game, STACK), turn).unwrap_err()
}

#[test]
fn the_rules_in_english() {
    let expected = [
        "Black joins rank 1 to rank 4 with a chain of touching balls, and White joins file a to file d. Balls touch \
         when they lie side by side on one level, not diagonally, or when one rests on the other. A chain wins at \
         once, even one that the opponent's move uncovers.",
        "In a turn, place one of your 8 balls in an empty hole, or move a ball to a hole or onto four balls, where it \
         must touch another ball of its group. A ball with two on it cannot move. If one rests on it, that one drops \
         into the gap; the moved ball may not land on, or count on touching, a ball that drops. If the board has a \
         blocked hole, no ball can go there or rest on it. With no legal turn, you lose.",
        "What lies on top prevails: two balls that both rest on a link cut it, and a ball with another straight above \
         it links to nothing.",
        "White may answer the first ball by swapping: it turns white and is mirrored in the a1 diagonal, as is any \
         blocked hole.",
    ];
    assert_eq!(game(8, &Wording::default()).describe().rules, expected);
}

#[test]
fn the_supply_is_counted_rightly_in_each_language() {
    for (language, balls, expected) in [
        ("en", 1, "In a turn, place your only ball in an empty hole,"),
        ("hu", 1, "A körödben vagy lerakod az egyetlen golyódat a földszint"),
        ("hu", 8, "A körödben vagy lerakod a 8 golyód egyikét a földszint"),
        ("hu", 50, "A körödben vagy lerakod az 50 golyód egyikét a földszint"),
        ("es", 1, "En tu turno, coloca tu bola en un hoyo vacío,"),
        ("es", 8, "En tu turno, coloca una de tus 8 bolas en un hoyo vacío,"),
    ] {
        let board: Description = game(balls, &Wording::new(language)).describe();
        assert!(board.rules[1].starts_with(expected), "{}", board.rules[1]);
    }
}

#[test]
fn an_illegal_turn_says_why_in_each_language() {
    for (language, turn, expected) in [
        ("en", "b1-d3", "two balls rest on b1"),
        ("hu", "b1-d3", "a b1 helyen lévő golyón két másik is nyugszik"),
        ("es", "b1-d3", "sobre b1 descansan dos bolas"),
        ("en", "a1-d3", "the ball on a1 is White's"),
        ("hu", "a1-d3", "az a1 helyen lévő golyó az ellenfélé (világos)"),
        ("es", "a1-d3", "la bola de a1 es del rival (las blancas)"),
        ("en", "d4", "Black has no balls left to place, and must move one"),
        (
            "hu",
            "d4",
            "sötét már minden golyóját lerakta, ezért át kell helyeznie egyet",
        ),
        (
            "es",
            "d4",
            "las negras ya no tienen bolas que colocar, y deben mover una",
        ),
        ("en", "d4@1", "d4@1 is off the board, which runs from a1@1 to c3@1"),
        ("en", "a1@4", "a1@4 is too high; the top level is 3"),
    ] {
        assert_eq!(refusal(&Wording::new(language), turn), expected);
    }
}

#[test]
fn spanish_agrees_with_a_masculine_piece_and_a_singular_side() {
    let mut wording = Wording::new("es");
    wording.pieces.insert("black".to_owned(), GivenName::new("guijarro"));
    wording.sides.insert(Player::Black, GivenName::new("el azul"));
    let [white, black] = game(8, &wording).describe().phases.remove(0).prompts.unwrap();
    assert_eq!(white, "Las blancas colocan o mueven una bola");
    assert_eq!(black, "El azul coloca o mueve un guijarro");
    assert_eq!(
        refusal(&wording, "d4"),
        "el azul ya no tiene guijarros que colocar, y debe mover uno"
    );
}

#[test]
fn faults_use_the_names_of_a_variant() {
    let mut wording = Wording::default();
    wording.pieces.insert("black".to_owned(), GivenName::new("blue ball"));
    wording.sides.insert(Player::Black, GivenName::new("Blue"));
    let game: Box<dyn GameRules> = game(1, &wording);
    let faults = game
        .validate(&game.read_position("4/4/4/bw2|3/3/b2 w").unwrap())
        .unwrap_err();
    assert_eq!(
        faults[0].message,
        "the blue ball on a1@1 floats; it needs a ball on a2, b2"
    );
    assert_eq!(faults[1].message, "Blue has 2 blue balls on the board; there is only 1");
}

#[test]
fn the_swap_button_is_translated() {
    let game: Box<dyn GameRules> = game(8, &Wording::new("hu"));
    let state: Vec<u64> = state(&*game, "4/4/4/1b2 w");
    let swap = game.read_turn(&state, "swap").unwrap()[0];
    assert_eq!(game.gesture(&state, swap).label.as_deref(), Some("Csere"));
}

#[test]
fn the_answer_to_every_click_reads_whole_in_every_language() {
    for language in ["en", "hu", "es"] {
        let game: Box<dyn GameRules> = game(8, &Wording::new(language));
        let state: Vec<u64> = state(&*game, STACK);
        let board: Description = game.describe();
        let sites: Vec<Site> = board.each_site().map(|(site, _)| site).collect();
        let mut said: Vec<String> = board.rules;
        for &from in &sites {
            said.push(game.why_not(&state, &[from]));
            said.extend(sites.iter().map(|&to| game.why_not(&state, &[from, to])));
        }
        for text in said {
            assert!(
                !["{", "\n", "  ", "akron-"].iter().any(|flaw| text.contains(flaw)),
                "{text}"
            );
        }
    }
}
