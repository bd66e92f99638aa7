//! Random mixtures of every key.

use crate::compass::{DirectionWord, Tiling};
use fastrand::Rng;
use tablas_plugin::{OptionValue, Options};

type Keys = Vec<(&'static str, OptionValue)>;

const CONTENTS: [&str; 4] = ["empty", "own", "enemy", "shared"];
const AREAS: [&str; 8] = [
    "top",
    "bottom",
    "left",
    "right",
    "corners",
    "own-home",
    "opponent-home",
    "zone",
];
const PIECES: [&str; 3] = ["man", "king", "tower"];

/// The options of a game without mistakes, which may be over at once.
pub fn mixture(seed: u64) -> Options {
    mixture_on(seed, Mixer::board)
}

/// The same on a board that is small enough to solve, and often has symmetries.
pub fn small_mixture(seed: u64) -> Options {
    mixture_on(seed, Mixer::small_board)
}

fn mixture_on(seed: u64, board: fn(&mut Mixer) -> OptionValue) -> Options {
    let mut rng = Rng::with_seed(seed);
    let tiling = if rng.u8(..4) == 0 { Tiling::Hex } else { Tiling::Square };
    let wrap = ["none", "none", "none", "none", "sides", "both"][rng.usize(..6)];
    let mut mixer = Mixer { rng, tiling, wrap };

    let endings: Keys = ["alpha", "beta"]
        .into_iter()
        .map(|name| (name, mixer.ending()))
        .collect();
    let parts = [
        ("board", board(&mut mixer)),
        ("areas", OptionValue::table([("zone", OptionValue::text("a2 b1 b2"))])),
        ("pieces", mixer.pieces()),
        ("turn", mixer.several(2, Mixer::step)),
        ("endings", OptionValue::table(endings)),
    ];
    Options(parts.map(|(name, value)| (name.to_owned(), value)).into())
}

struct Mixer {
    rng: Rng,
    tiling: Tiling,
    wrap: &'static str,
}

impl Mixer {
    fn one_in(&mut self, odds: u8) -> bool {
        self.rng.u8(..odds) == 0
    }

    fn word(&mut self, words: &[&str]) -> OptionValue {
        OptionValue::text(words[self.rng.usize(..words.len())])
    }

    fn words(&mut self, words: &[&str]) -> OptionValue {
        self.several(3, |mixer| mixer.word(words))
    }

    fn several(&mut self, most: usize, mut make: impl FnMut(&mut Mixer) -> OptionValue) -> OptionValue {
        let count = self.rng.usize(1..=most);
        OptionValue::list((0..count).map(|_| make(self)))
    }

    fn number(&mut self, least: i64, most: i64) -> OptionValue {
        OptionValue::Integer(self.rng.i64(least..=most))
    }

    /// Adds a key once in so many times.
    fn maybe(&mut self, keys: &mut Keys, odds: u8, key: &'static str, make: impl FnOnce(&mut Mixer) -> OptionValue) {
        if self.one_in(odds) {
            keys.push((key, make(self)));
        }
    }

    fn maybe_flags(&mut self, keys: &mut Keys, odds: u8, flags: &[&'static str]) {
        for flag in flags {
            self.maybe(keys, odds, flag, |_| OptionValue::Flag(true));
        }
    }

    fn directions(&mut self) -> OptionValue {
        let known = DirectionWord::ALL
            .into_iter()
            .filter(|word| word.compass(self.tiling).is_some());
        self.words(&known.map(DirectionWord::id).collect::<Vec<_>>())
    }

    /// Some boards need each width of bitboard.
    fn board(&mut self) -> OptionValue {
        let longest = [5, 5, 8, 11, 13][self.rng.usize(..5)];
        let [width, height] = [(); 2].map(|()| self.rng.usize(longest - 3..=longest));
        self.board_of(width, height, "..............wwwbbbkqnx-")
    }

    fn small_board(&mut self) -> OptionValue {
        let [width, height] = [(); 2].map(|()| self.rng.usize(2..=3));
        self.board_of(width, height, "..................wwwwbbbbkqnx-")
    }

    fn board_of(&mut self, width: usize, height: usize, symbols: &str) -> OptionValue {
        let symbols: Vec<char> = symbols.chars().collect();
        let mut picture = String::new();
        for _ in 0..height {
            picture.extend((0..width).map(|_| symbols[self.rng.usize(..symbols.len())]));
            picture.push('\n');
        }
        let grid = if self.tiling == Tiling::Hex { "hex" } else { "square" };
        let keys = [("start", &*picture), ("grid", grid), ("wrap", self.wrap)];
        OptionValue::table(keys.map(|(key, text)| (key, OptionValue::text(text))))
    }

    fn pieces(&mut self) -> OptionValue {
        let letters: [&[(&str, &str)]; 3] = [
            &[("white", "w"), ("black", "b")],
            &[("white", "k"), ("black", "q")],
            &[("shared", "n")],
        ];
        let mut pieces: Keys = Vec::new();
        for (name, letters) in PIECES.into_iter().zip(letters) {
            let mut keys: Keys = letters
                .iter()
                .map(|&(key, letter)| (key, OptionValue::text(letter)))
                .collect();
            keys.push(("moves", self.several(3, Mixer::moving)));
            keys.push(("placed", self.placing()));
            self.maybe(&mut keys, 4, "supply", |mixer| mixer.number(2, 12));
            self.maybe(&mut keys, 4, "promotes", |mixer| {
                OptionValue::table([("on", mixer.words(&AREAS)), ("to", mixer.word(&PIECES))])
            });
            pieces.push((name, OptionValue::table(keys)));
        }
        OptionValue::table(pieces)
    }

    fn moving(&mut self) -> OptionValue {
        let leaps = self.tiling == Tiling::Square && self.one_in(6);
        let mut keys: Keys = self.proviso(if leaps { 2 } else { 3 });
        if leaps {
            keys.push((
                "leap",
                self.several(2, |mixer| OptionValue::list([mixer.number(1, 3), mixer.number(0, 2)])),
            ));
        } else {
            self.maybe(&mut keys, 2, "directions", Mixer::directions);
            self.maybe(&mut keys, 3, "over", |mixer| mixer.words(&CONTENTS));
            self.maybe_flags(&mut keys, 6, &["pushes"]);
            let distance = match self.one_in(2) {
                true => self.number(1, 2),
                false => self.word(&["any", "farthest", "farthest", "pieces-on-line"]),
            };
            keys.push(("distance", distance));
        }
        self.maybe(&mut keys, 2, "onto", |mixer| mixer.words(&CONTENTS));
        self.maybe(&mut keys, 8, "from", |mixer| mixer.words(&AREAS));
        self.maybe_flags(&mut keys, 5, &["again"]);
        OptionValue::table(keys)
    }

    fn placing(&mut self) -> OptionValue {
        let mut keys: Keys = self.proviso(2);
        self.maybe(&mut keys, 3, "next_to", |mixer| mixer.words(&CONTENTS));
        self.maybe_flags(&mut keys, 5, &["seen_from_last"]);
        if self.tiling == Tiling::Square && self.wrap != "both" {
            self.maybe_flags(&mut keys, 5, &["falls"]);
        }
        OptionValue::table(keys)
    }

    /// The first so many sorts of victim may be chosen.
    fn proviso(&mut self, victims: usize) -> Keys {
        let mut keys: Keys = Vec::new();
        let fate = if self.one_in(2) { "captures" } else { "flips" };
        self.maybe(&mut keys, 3, fate, |mixer| {
            mixer.word(&["adjacent", "bracketed", "jumped"][..victims])
        });
        if !keys.is_empty() {
            self.maybe_flags(&mut keys, 2, &["must_take"]);
        }
        self.maybe(&mut keys, 3, "around", Mixer::directions);
        self.maybe(&mut keys, 10, "to", |mixer| mixer.words(&AREAS));
        self.maybe(&mut keys, 5, "not_to", |mixer| mixer.words(&AREAS));
        self.maybe_flags(&mut keys, 8, &["compulsory"]);
        keys
    }

    fn step(&mut self) -> OptionValue {
        let mut keys: Keys = vec![("if_stuck", self.word(&["lose", "win", "draw", "skip", "skip"]))];
        self.maybe(&mut keys, 2, "place", |mixer| mixer.words(&PIECES));
        let odds = if keys.len() > 1 { 2 } else { 1 };
        self.maybe(&mut keys, odds, "move", |mixer| mixer.words(&PIECES));
        OptionValue::table(keys)
    }

    fn ending(&mut self) -> OptionValue {
        let test = match self.rng.u8(..8) {
            0 => ("at_least", self.number(8, 30)),
            1 => ("at_most", self.number(0, 1)),
            2 | 3 => ("line", self.number(3, 5)),
            4 => ("shape", self.word(&["oo/oo", "o.o/.o.", "ooo/..o"])),
            5 => (
                "joins",
                OptionValue::list([self.word(&["left", "top"]), self.word(&["right", "bottom"])]),
            ),
            6 => ("one_group", OptionValue::Flag(true)),
            _ => ("most", OptionValue::Flag(true)),
        };
        let mut keys: Keys = vec![test, ("result", self.word(&["win", "lose", "draw"]))];
        self.maybe(&mut keys, 2, "piece", |mixer| mixer.words(&PIECES));
        self.maybe(&mut keys, 6, "on", |mixer| mixer.words(&AREAS));
        self.maybe(&mut keys, 5, "player", |mixer| mixer.word(&["white", "black"]));
        if self.tiling == Tiling::Square {
            self.maybe(&mut keys, 3, "directions", |mixer| {
                mixer.words(&["straight", "diagonal"])
            });
        }
        OptionValue::table(keys)
    }
}
