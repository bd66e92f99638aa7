//! What the game says, in each language and with a variant's names.

use crate::config::Directions;
use crate::game::open;
use crate::manifest::manifest;
use std::collections::BTreeSet;
use tablas_plugin::{Description, Domain, GameRules, GivenName, OptionValue, Options, Player, Site, Wording};

const START: &str = "bbbbb/5/2n2/5/wwwww w";

fn options(changes: &[(&str, &str)]) -> Options {
    let specs = manifest(Directions::Eight).manifest("neutron", "1").options;
    let mut options = Options(specs.into_iter().map(|spec| (spec.name, spec.default)).collect());
    for &(name, value) in changes {
        options.0.insert(name.to_owned(), OptionValue::Text(value.to_owned()));
    }
    options
}

fn game(changes: &[(&str, &str)], wording: &Wording) -> Box<dyn GameRules> {
    open(Directions::Eight, &options(changes), wording).unwrap()
}

fn with_neutron(language: &str, name: &str, gender: &str) -> Wording {
    let mut given = GivenName::new(name);
    given.gender = Some(gender.to_owned());
    let mut wording = Wording::new(language);
    wording.pieces.insert("neutron".to_owned(), given);
    wording
}

fn state(game: &dyn GameRules, position: &str) -> Vec<u64> {
    game.validate(&game.read_position(position).unwrap()).unwrap()
}

fn refusal(wording: &Wording, turn: &str) -> String {
    let game: Box<dyn GameRules> = game(&[], wording);
    game.read_turn(&state(&*game, START), turn).unwrap_err()
}

fn fault(wording: &Wording, position: &str) -> String {
    let game: Box<dyn GameRules> = game(&[], wording);
    game.validate(&game.read_position(position).unwrap())
        .unwrap_err()
        .remove(0)
        .message
}

fn prompt(board: &Description, phase: usize, mover: Player) -> &str {
    &board.phases[phase].prompts.as_ref().unwrap()[mover.index()]
}

#[test]
fn the_rules_of_bobail_in_english() {
    let bobail = [("opening", "soldier-only"), ("neutron_move", "step")];
    let expected = [
        "You win when the neutron stops on your own home rank, whoever moved it. White's home is rank 1 and Black's \
         is rank 5.",
        "In a turn, move the neutron and then one of your soldiers. The game's first turn moves a soldier only.",
        "Pieces move along a rank, a file or a diagonal. The neutron goes exactly one square, and a soldier slides as \
         far as it can. Nothing is jumped or captured.",
        "If you cannot move the neutron, you lose. If a soldier is due to move and none of yours can, you lose.",
    ];
    assert_eq!(game(&bobail, &Wording::default()).describe().rules, expected);
}

#[test]
fn the_rules_of_malacfogo_in_hungarian() {
    let wording: Wording = with_neutron("hu", "malac", "neuter");
    let board: Description = game(&[("trapped_neutron", "skip")], &wording).describe();
    let expected = [
        "Akkor nyersz, ha a malac a te kezdősorodon áll meg, akárki lépett is vele. Világos kezdősora az 1. sor, \
         sötét kezdősora pedig az 5. sor.",
        "Egy körben kétszer lépsz: először a malac következik, utána az egyik saját bábud.",
        "Lépni vízszintesen, függőlegesen vagy átlósan lehet. A malac addig csúszik, ameddig csak tud; a játékosok \
         bábui addig csúsznak, ameddig csak tudnak. Átugrani és ütni nem lehet.",
        "Ha a malac beszorult, csak a saját bábuddal lépsz. Ha saját bábuval kellene lépned, de egyikkel sem tudsz, \
         veszítesz.",
    ];
    assert_eq!(board.rules, expected);
    assert_eq!(prompt(&board, 0, Player::Black), "Sötét lép: a malac következik");
}

#[test]
fn the_rules_of_malacfogo_in_spanish() {
    let wording: Wording = with_neutron("es", "cerdo", "masculine");
    let board: Description = game(&[("trapped_neutron", "skip")], &wording).describe();
    let expected = [
        "Ganas cuando el cerdo se detiene en tu línea de partida, sin importar quién haya movido. Las blancas tienen \
         su línea de partida en la fila 1, y las negras, en la fila 5.",
        "En tu turno, mueve el cerdo y después una de tus fichas.",
        "Las piezas se mueven en horizontal, en vertical o en diagonal. El cerdo se desplaza hasta donde puede, y \
         cada ficha se desplaza hasta donde puede. No hay saltos ni capturas.",
        "Si el cerdo está bloqueado, solo mueves una ficha. Si te toca mover una ficha y no puedes mover ninguna, \
         pierdes.",
    ];
    assert_eq!(board.rules, expected);
    assert_eq!(board.kinds[0].name, "ficha blanca");
    assert_eq!(board.kinds[0].plural.as_deref(), Some("fichas blancas"));
    assert_eq!(board.kinds[0].gender.as_deref(), Some("feminine"));
}

#[test]
fn spanish_agrees_with_a_feminine_piece_and_a_singular_side() {
    let mut wording: Wording = with_neutron("es", "liebre", "feminine");
    wording.sides.insert(Player::White, GivenName::new("el rojo"));
    let board: Description = game(&[], &wording).describe();
    assert_eq!(prompt(&board, 0, Player::White), "El rojo mueve la liebre");
    assert_eq!(prompt(&board, 1, Player::Black), "Las negras mueven una ficha");
    assert_eq!(board.endings[1].text, "la liebre está bloqueada");
    assert_eq!(
        fault(&wording, "5/n4/2n2/5/5 w"),
        "hay 2 liebres (c3, a4); una posición necesita exactamente una"
    );
}

#[test]
fn hungarian_articles_go_by_the_sound_of_names_and_squares() {
    let wording: Wording = with_neutron("hu", "egér", "neuter");
    assert_eq!(refusal(&wording, "a1-a4"), "először a c3 mezőn álló egér lép");
    assert_eq!(refusal(&wording, "c4,e3-e4"), "az e3 mezőn nincs bábu");
    assert_eq!(
        refusal(&wording, "d3,a1-a4"),
        "az egér addig csúszik, ameddig csak tud, itt az e3 mezőig"
    );
}

#[test]
fn english_takes_the_names_of_soldiers_and_sides() {
    let mut wording = Wording::default();
    wording.pieces.insert("white".to_owned(), GivenName::new("archer"));
    wording.sides.insert(Player::White, GivenName::new("Red"));
    let board: Description = game(&[], &wording).describe();
    assert_eq!(prompt(&board, 1, Player::White), "Red to move an archer");
    assert_eq!(prompt(&board, 1, Player::Black), "Black to move a soldier");
    assert_eq!(board.endings[2].text, "no soldier can move");
    assert_eq!(
        refusal(&wording, "c4,a5-a2"),
        "the soldier on a5 is Black's (rank 1 is Red's home rank)"
    );

    wording.pieces.insert("black".to_owned(), GivenName::new("archer"));
    assert_eq!(game(&[], &wording).describe().endings[2].text, "no archer can move");
}

/// The rules, and the answers to many clicks and turns.
fn all_that_is_said(game: &dyn GameRules) -> BTreeSet<String> {
    let mut said: BTreeSet<String> = game.describe().rules.into_iter().collect();
    for position in ["1bbbb/4x/2n2/w4/1wwww w", "1bbbb/4x/2n2/w4/1wwww w s"] {
        let state: Vec<u64> = state(game, position);
        for from in [1, 5, 6, 12, 19, 21].map(Site) {
            said.insert(game.why_not(&state, &[from]));
            said.extend((0..25).map(|to| game.why_not(&state, &[from, Site(to)])));
        }
        for turn in ["", "?", "f9", "c4", "a1,b2-b3", "c4,b5-b2", "a5,b1-b2"] {
            said.extend(game.read_turn(&state, turn).err());
        }
    }
    said
}

#[test]
fn every_choice_reads_whole_and_differently_in_every_language() {
    for language in ["en", "hu", "es"] {
        let wording = Wording::new(language);
        let usual: Vec<String> = game(&[], &wording).describe().rules;
        for spec in manifest(Directions::Eight).manifest("neutron", "1").options {
            let Domain::Choice { values } = &spec.domain else {
                continue;
            };
            for value in &values[1..] {
                let game: Box<dyn GameRules> = game(&[(&spec.name, value)], &wording);
                assert_ne!(game.describe().rules, usual, "{language}: {} = {value}", spec.name);
                for text in all_that_is_said(&*game) {
                    let flaws = ["{", "\n", "  ", "sliding-", " de el ", " a el "];
                    assert!(!flaws.iter().any(|flaw| text.contains(flaw)), "{text}");
                }
            }
        }
    }
}

#[test]
fn the_options_have_labels_in_each_language() {
    let words = manifest(Directions::Four).words("es");
    assert_eq!(words.name.as_deref(), Some("Neutrón ortogonal"));
    assert_eq!(words.options["goal"].label.as_deref(), Some("Objetivo"));
    assert_eq!(words.options["goal"].choices["own-home"], "línea propia");
}
