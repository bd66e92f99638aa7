//! What a new piece, way, step or key begins as, so that it does something at once.

use crate::reading::letters;
use crate::rulebook::Rulebook;
use tablas_plugin::{OptionPath, OptionValue, PathPart};

/// The value for something new at `path`, if the plainest one would not do.
pub(super) fn starter(rules: &Rulebook, path: &OptionPath) -> Option<OptionValue> {
    let keys: Vec<&str> = path
        .parts()
        .iter()
        .map(|part| match part {
            PathPart::Key(key) => key.as_str(),
            PathPart::Index(_) => "#",
        })
        .collect();
    let number = OptionValue::Integer;
    let one_step = || OptionValue::table([("distance", number(1))]);
    let knights_leap = || OptionValue::list([number(2), number(1)]);

    Some(match keys[..] {
        ["pieces", name] => {
            let [white, black] = free_letters(rules, name)?;
            OptionValue::table([
                ("white", white),
                ("black", black),
                ("moves", OptionValue::list([one_step()])),
            ])
        }
        ["pieces", name, "white" | "black" | "shared"] => free_letters::<1>(rules, name).map(|[letter]| letter)?,
        ["pieces", _, "moves", "#"] => one_step(),
        ["pieces", _, "moves", "#", "leap"] => OptionValue::list([knights_leap()]),
        ["pieces", _, "moves", "#", "leap", "#"] => knights_leap(),
        ["pieces", _, "moves", "#", "not_to"] | ["endings", _, "on"] => words(["opponent-home"]),
        ["pieces", _, "placed", "next_to"] => words(["own"]),
        ["pieces", _, "supply"] => number(4),
        ["pieces", name, "promotes"] => {
            let other = rules.pieces.iter().rev().find(|piece| piece.name != name);
            let to = OptionValue::text(other.map_or(name, |piece| &piece.name));
            OptionValue::table([("on", words(["opponent-home"])), ("to", to)])
        }
        ["turn", "#"] => {
            let piece = rules.pieces.first()?;
            let key: &str = if piece.moves.is_empty() { "place" } else { "move" };
            OptionValue::table([(key, words([&piece.name]))])
        }
        ["endings", _] => OptionValue::table([("on", words(["opponent-home"]))]),
        ["endings", _, "piece"] => words([&rules.pieces.first()?.name]),
        ["endings", _, "line"] => number(3),
        ["endings", _, "shape"] => OptionValue::text("oo/oo"),
        ["endings", _, "joins"] => words(["left", "right"]),
        _ => return None,
    })
}

fn words<const N: usize>(words: [&str; N]) -> OptionValue {
    OptionValue::list(words.map(OptionValue::text))
}

/// Letters that no piece has, from the name if it has some.
fn free_letters<const N: usize>(rules: &Rulebook, name: &str) -> Option<[OptionValue; N]> {
    let of_name = name.chars().map(|symbol| symbol.to_ascii_lowercase());
    let mut found: Vec<char> = Vec::new();
    for letter in of_name.chain(letters()) {
        let is_free: bool =
            letters().any(|allowed| allowed == letter) && rules.kinds.iter().all(|kind| kind.letter != letter);
        if is_free && !found.contains(&letter) && found.len() < N {
            found.push(letter);
        }
    }
    let found: [char; N] = found.try_into().ok()?;
    Some(found.map(OptionValue::text))
}
