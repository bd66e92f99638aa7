//! The board's shape, its levels and the supplies. The cases are worked out from the rules.

use super::support::{after, faults, open, open_in, options, state};
use tablas_plugin::{Description, GameRules, Options, Player, Wording};

#[test]
fn defaults_follow_one_another() {
    let names = ["width", "height", "levels", "white_balls", "black_balls"];
    for (settings, expected) in [
        ("", [8, 8, 8, 32, 32]),
        ("size=6", [6, 6, 6, 18, 18]),
        ("size=6 balls=32", [6, 6, 6, 32, 32]),
        ("size=6 width=8", [8, 6, 6, 24, 24]),
        ("height=5 black_balls=9", [8, 5, 5, 20, 9]),
        ("balls=0 white_balls=4 levels=2", [8, 8, 2, 4, 0]),
    ] {
        let all: Options = options(settings);
        assert_eq!(names.map(|name| all.integer(name).unwrap()), expected, "{settings}");
    }
}

#[test]
fn a_game_that_states_only_the_first_five_options_is_the_same_game() {
    assert_eq!(options("size=8 balls=32 win=at-once cuts=true swap=false"), options(""));
}

/// Stored tables hold these words.
#[test]
fn states_keep_their_words() {
    assert_eq!(state(&*open("size=3 balls=2"), "3/3/3 b"), [0x101, 0, 0]);
    assert_eq!(
        state(&*open("size=3"), "3/bw1/wb1|2/b1 w"),
        [0x3_0002_0200, 0x201, 0x102, 0, 1]
    );
    for (settings, words) in [("", 11), ("size=9 balls=1000", 37), ("size=16 balls=1000", 129)] {
        assert_eq!(open(settings).describe().words, words, "{settings}");
    }
}

#[test]
fn each_player_has_the_edges_of_an_oblong_board() {
    let game: Box<dyn GameRules> = open("width=5 height=3");
    let winner = |position: &str| game.status(&state(&*game, position)).winner();
    assert_eq!(winner("4b/4b/4b w"), Some(Player::Black));
    assert_eq!(winner("wwww1/5/5 b"), None);
    assert_eq!(winner("wwwww/5/5 b"), Some(Player::White));
}

#[test]
fn turns_keep_to_the_board_the_levels_and_the_supplies() {
    let oblong = "width=5 height=3";
    let handicap = "size=3 white_balls=1 black_balls=0";
    let platform = "4/4/bw2/wbb1 b";
    for (settings, position, turn, expected) in [
        (oblong, "5/5/5 b", "e3", "4b/5/5 w"),
        (oblong, "5/5/5 b", "a4", "a4 is off the board, which runs from a1 to e3"),
        (oblong, "5/5/5 b", "a1@3", "a1@3 is too high; the top level is 2"),
        ("size=4 levels=2", platform, "c1-a1@1", "4/4/bw2/wb2|3/3/b2 w"),
        (
            "size=4 levels=1",
            platform,
            "c1-a1@1",
            "a1@1 is too high; the top level is 0",
        ),
        (handicap, "3/bb1/wbb b", "c2", "3/bbb/wbb w"),
        (
            handicap,
            "3/bb1/wb1 w",
            "c2",
            "White has no balls left to place, and must move one",
        ),
        ("size=3 swap=true white_balls=1", "3/3/1b1 w", "swap", "3/w2/3 b"),
    ] {
        assert_eq!(after(settings, position, turn), expected);
    }
}

#[test]
fn setups_keep_to_the_levels_and_the_supplies() {
    assert_eq!(
        faults("size=3 levels=1", "3/bw1/wb1|2/b1 w"),
        ["there is more than one level, which is all that this board has"]
    );
    assert_eq!(
        faults("size=3 white_balls=1 black_balls=0", "bb1/bw1/wbb w"),
        ["White has 2 balls on the board; there is only 1"]
    );
}

#[test]
fn a_supply_is_counted_or_else_unlimited() {
    for (settings, expected) in [
        ("", [Some(32), Some(32)]),
        ("balls=0", [None, None]),
        ("white_balls=0 black_balls=999", [None, Some(999)]),
        ("size=13 balls=1000", [None, None]),
        ("size=14 balls=1000", [Some(1000), Some(1000)]),
    ] {
        let board: Description = open(settings).describe();
        for (kind, supply) in board.kinds.iter().zip(expected) {
            assert_eq!(kind.supply, supply, "{settings}");
            assert_eq!(kind.unlimited, supply.is_none(), "{settings}");
        }
    }
}

#[test]
fn only_equal_players_can_change_places() {
    for (settings, expected) in [
        ("levels=2 balls=0", true),
        ("width=7", false),
        ("white_balls=31", false),
    ] {
        let board: Description = open(settings).describe();
        assert_eq!(board.colour_swap.is_some(), expected, "{settings}");
        assert_eq!(board.symmetries.len(), 3);
    }
}

#[test]
fn a_swap_on_an_oblong_board_is_refused_in_each_language() {
    for (language, expected) in [
        ("en", "a swap needs a square board, and this one is 7 by 8;"),
        ("hu", "a cseréhez négyzetes tábla kell, ez pedig 7×8 méretű;"),
        (
            "es",
            "el intercambio necesita un tablero cuadrado, y este mide 7 por 8;",
        ),
    ] {
        let refusal: String = open_in("width=7 swap=true", &Wording::new(language)).err().unwrap();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn the_rules_tell_of_each_option() {
    let handicap = "white_balls=1 black_balls=0 swap=true";
    for (language, settings, expected) in [
        ("en", "width=5 height=3", "rank 1 to rank 3"),
        ("en", "width=5 height=3", "file a to file e"),
        ("en", "balls=0", "place a ball in an empty hole"),
        ("en", "balls=0", "Neither player ever runs out of balls."),
        ("en", "levels=3", "Only 3 levels may be used"),
        ("en", "levels=1", "move a ball to a hole, where"),
        ("en", handicap, "White has one ball. Black never runs out of balls."),
        ("en", handicap, "The supplies are not swapped."),
        ("hu", "width=3 height=5", "az 1. és az 5. sort"),
        ("hu", "levels=1 balls=0", "lerakod az egyik golyódat"),
        ("hu", "levels=1 balls=0", "egy lyukba úgy, hogy"),
        ("hu", handicap, "Világos 1 golyóval játszik. Sötét korlátlan számú"),
        (
            "es",
            "levels=1 balls=0",
            "coloca una bola en un hoyo vacío, o mueve una bola a un hoyo, donde",
        ),
        (
            "es",
            handicap,
            "Las blancas tienen una bola. Las negras nunca se quedan sin bolas.",
        ),
    ] {
        let game: Box<dyn GameRules> = open_in(settings, &Wording::new(language)).unwrap();
        let rules: String = game.describe().rules.join(" ");
        assert!(rules.contains(expected), "{rules}");
    }
}

#[test]
fn the_rules_of_a_flat_board_tell_of_no_stacks() {
    let rules: String = open("levels=1").describe().rules.join(" ");
    for word in ["drop", "on top", "uncover", "onto"] {
        assert!(!rules.contains(word), "{rules}");
    }
}
