//! A change in the form, with all that should follow from it, so that an author is seldom left with a mistake to mend.

use super::canvas::Pigment;
use super::painting::{paint, resize, set_picture, write_picture};
use super::starters::starter;
use crate::manifest::{AREA_NAMES, IN_ENGLISH, PIECE_NAMES};
use crate::reading::{EMPTY, LETTER_KEYS, OptionKey, ReadOptions, area_words, is_same_name, read};
use crate::rulebook::{AreaName, PieceKind, Rulebook};
use tablas_plugin::{Amendment, Domain, OptionPath, OptionValue, Options, PathPart};

pub(super) fn amend(before: &Options, amendment: &Amendment) -> Options {
    let old: Rulebook = read(before).rules;
    let mut options: Options = amendment.applied_plainly(before);
    match amendment {
        Amendment::Paint { brush, site, erases } => {
            if let Some(pigment) = Pigment::of_brush(brush) {
                paint(&mut options, &pigment, *site, *erases);
            }
        }
        &Amendment::Resize { size } => resize(&mut options, size),
        Amendment::Add { path, .. } => fill_in(&mut options, &old, path),
        Amendment::Set { path, .. } => {
            swap_a_taken_letter(&mut options, &old, path);
            choose_all_or_some(&mut options, before, path);
            give_each_player_a_part(&mut options, before, path);
        }
        _ => {}
    }
    if let Amendment::Set { path, .. } | Amendment::Add { path, .. } | Amendment::Remove { path } = amendment {
        follow_pushing(&mut options, path);
    }
    if let Amendment::Set { path, .. } | Amendment::Add { path, .. } = amendment {
        drop_the_other_sort_of_letter(&mut options, path);
    }

    let new: Rulebook = read(&options).rules;
    let renamed: Option<(&str, &str)> = match amendment {
        Amendment::Rename { path, name } => last_key(path).map(|old| (old, name.as_str())),
        _ => None,
    };
    follow_letters(&mut options, &old, &new, renamed);
    follow_names(&mut options, &old, &new, renamed);
    if new.geometry.tiling != old.geometry.tiling {
        let ReadOptions { picture, .. } = read(&options);
        write_picture(&mut options, &picture, &new.geometry);
    }
    if usize::from(old.start.phase) >= new.steps.len().max(1) {
        options.remove_at(&OptionPath::of(["board", "opening_step"]));
    }
    options
}

fn last_key(path: &OptionPath) -> Option<&str> {
    match path.parts().last()? {
        PathPart::Key(key) => Some(key),
        PathPart::Index(_) => None,
    }
}

/// The piece and the key that `path` leads to, if it leads to a key of a piece.
fn key_of_piece(path: &OptionPath) -> Option<(&str, &str)> {
    match path.parts() {
        [PathPart::Key(option), PathPart::Key(piece), PathPart::Key(key)] if option == "pieces" => Some((piece, key)),
        _ => None,
    }
}

/// Gives something new a useful value. A new piece joins the turn.
fn fill_in(options: &mut Options, old: &Rulebook, path: &OptionPath) {
    if let Some(value) = starter(old, path) {
        options.set_at(path, value);
    }

    if path.parent() == OptionPath::of(["pieces"])
        && let Some(name) = last_key(path)
    {
        let moves_own_pieces = |step: usize| old.steps[step].moved.iter().any(|&piece| !old.is_shared(piece));
        let step: usize = (0..old.steps.len()).rfind(|&step| moves_own_pieces(step)).unwrap_or(0);
        let moved: OptionPath = OptionPath::of(["turn"]).index(step).key("move");
        options.set_at(&moved.index(usize::MAX), OptionValue::text(name));
    }
}

/// A way that begins to push gets enemies to push. One that stops must not be left capturing them.
fn follow_pushing(options: &mut Options, path: &OptionPath) {
    if path.parts().len() <= 2 || last_key(path) != Some("pushes") {
        return;
    }
    let onto: OptionPath = path.parent().key("onto");
    let empty_or_enemy = OptionValue::list(["empty", "enemy"].map(OptionValue::text));
    let pushes: bool = options.at(path) == Some(&OptionValue::Flag(true));
    if pushes && options.at(&onto).is_none() {
        options.set_at(&onto, empty_or_enemy);
    } else if !pushes && options.at(&onto) == Some(&empty_or_enemy) {
        options.remove_at(&onto);
    }
}

/// Other directions beside `all` would change nothing, so whichever was chosen last takes the other's place.
fn choose_all_or_some(options: &mut Options, before: &Options, path: &OptionPath) {
    let all = OptionValue::text("all");
    let was_all: bool = before
        .at(path)
        .is_none_or(|old| *old == OptionValue::list([all.clone()]));
    if matches!(last_key(path), Some("directions" | "around"))
        && let Some(OptionValue::List(directions)) = options.at_mut(path)
        && directions.len() > 1
        && directions.contains(&all)
    {
        directions.retain(|direction| (*direction == all) != was_all);
    }
}

/// An area that is divided keeps its cells, as White's.
fn give_each_player_a_part(options: &mut Options, before: &Options, path: &OptionPath) {
    if path.parent() == OptionPath::of(["areas"])
        && options.at(path) == Some(&OptionValue::table([]))
        && let Some(cells @ OptionValue::Text(_)) = before.at(path)
    {
        options.set_at(
            path,
            OptionValue::table([("white", cells.clone()), ("black", OptionValue::text(""))]),
        );
    }
}

/// A piece that is given another's letter hands over its own.
fn swap_a_taken_letter(options: &mut Options, old: &Rulebook, path: &OptionPath) {
    let path_of = |kind: &PieceKind| -> Option<OptionPath> {
        let (key, _) = LETTER_KEYS.into_iter().find(|(_, owner)| *owner == kind.owner)?;
        Some(OptionPath::of(["pieces", &old.pieces[kind.piece].name, key]))
    };
    let Some(changed) = old.kinds.iter().find(|kind| path_of(kind).as_ref() == Some(path)) else {
        return;
    };
    let wanted: Option<OptionValue> = options.at(path).cloned();
    let holder = old
        .kinds
        .iter()
        .find(|kind| Some(OptionValue::text(kind.letter)) == wanted);
    if let Some(holders_key) = holder.and_then(path_of) {
        options.set_at(&holders_key, OptionValue::text(changed.letter));
    }
}

/// A piece is shared or has colours, never both.
fn drop_the_other_sort_of_letter(options: &mut Options, path: &OptionPath) {
    let dropped: &[&str] = match key_of_piece(path) {
        Some((_, "shared")) => &["white", "black"],
        Some((_, "white" | "black")) => &["shared"],
        _ => &[],
    };
    for key in dropped {
        options.remove_at(&path.parent().key(key));
    }
}

/// Redraws the pieces in the picture with the letters that they have now, and takes away those that have none.
fn follow_letters(options: &mut Options, old: &Rulebook, new: &Rulebook, renamed: Option<(&str, &str)>) {
    let letter_now = |kind: &PieceKind| -> char {
        let name: &str = &old.pieces[kind.piece].name;
        let is_same_piece = |other: &&PieceKind| {
            let new_name: &str = &new.pieces[other.piece].name;
            new_name == name || renamed == Some((name, new_name))
        };
        let mut fellows = new.kinds.iter().filter(is_same_piece);
        let successor =
            fellows.find(|other| other.owner == kind.owner || other.owner.is_none() || kind.owner.is_none());
        successor.map_or(EMPTY, |successor| successor.letter)
    };

    let ReadOptions { mut picture, .. } = read(options);
    let drawn = picture.clone();
    for symbol in picture.symbols_mut() {
        if let Some(kind) = old.kinds.iter().find(|kind| kind.letter == *symbol) {
            *symbol = letter_now(kind);
        }
    }
    if picture != drawn {
        set_picture(options, &picture);
    }
}

/// Makes the rules that name a piece or an area follow it as it is renamed, divided or removed.
fn follow_names(options: &mut Options, old: &Rulebook, new: &Rulebook, renamed: Option<(&str, &str)>) {
    let now_called = |name: &str| -> String {
        let new_name: Option<&str> = renamed.filter(|(from, _)| *from == name).map(|(_, to)| to);
        new_name.unwrap_or(name).to_owned()
    };

    let mut changes: Vec<NameChange> = Vec::new();
    for piece in old
        .pieces
        .iter()
        .filter(|piece| new.pieces.iter().all(|kept| kept.name != piece.name))
    {
        let to: String = now_called(&piece.name);
        changes.push(NameChange {
            of: PIECE_NAMES,
            from: piece.name.clone(),
            to: new.pieces.iter().any(|piece| piece.name == to).then_some(to),
        });
    }

    let new_words: Vec<(String, AreaName)> = area_words(&new.areas);
    for (word, meaning) in area_words(&old.areas) {
        let Some(area) = meaning
            .named_area()
            .filter(|_| new_words.iter().all(|(kept, _)| *kept != word))
        else {
            continue;
        };
        let name: String = now_called(&old.areas[area].name);
        let candidates: [String; 2] = match meaning {
            AreaName::Opponent(_) => [format!("opponent-{name}"), name],
            _ => [format!("own-{name}"), name],
        };
        let to: Option<String> = candidates
            .into_iter()
            .find(|word| new_words.iter().any(|(known, _)| known == word));
        changes.push(NameChange {
            of: AREA_NAMES,
            from: word,
            to,
        });
    }

    for change in &changes {
        change.carry_out(options);
    }
}

/// A name of a piece or an area that gives way to another, or goes.
struct NameChange {
    of: &'static str,
    from: String,
    to: Option<String>,
}

impl NameChange {
    fn carry_out(&self, options: &mut Options) {
        let before: Options = options.clone();
        let mut mentions: Vec<OptionPath> = Vec::new();
        for spec in &IN_ENGLISH.options {
            self.find_mentions(&OptionKey::option(&before, &spec.name), &spec.domain, &mut mentions);
        }
        // From the last, so that taking one out of a list does not move those that are still to come.
        for mention in mentions.iter().rev() {
            match &self.to {
                Some(name) => options.set_at(mention, OptionValue::text(name)),
                None => remove_mention(options, mention),
            }
        }
    }

    fn find_mentions(&self, key: &OptionKey<'_>, domain: &Domain, mentions: &mut Vec<OptionPath>) {
        let parts: Vec<(OptionKey<'_>, &Domain)> = match domain {
            Domain::Name { of } if of == self.of && key.text().is_some_and(|name| is_same_name(name, &self.from)) => {
                return mentions.push(key.path().clone());
            }
            Domain::List { item, .. } => key.items().into_iter().map(|each| (each, &**item)).collect(),
            Domain::Named { entry, .. } => key.entries().into_iter().map(|(_, each)| (each, &**entry)).collect(),
            Domain::Table { keys } if key.is_table() => {
                keys.iter().map(|spec| (key.get(&spec.name), &spec.domain)).collect()
            }
            _ => Vec::new(),
        };
        for (part, domain) in parts {
            self.find_mentions(&part, domain, mentions);
        }
    }
}

/// Takes out a name, and the list that it leaves empty.
fn remove_mention(options: &mut Options, mention: &OptionPath) {
    options.remove_at(mention);
    if options.at(&mention.parent()) == Some(&OptionValue::list([])) {
        options.remove_at(&mention.parent());
    }
}
