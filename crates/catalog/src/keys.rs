//! The keys of a variant file.

use tablas_rules::Kind;

/// At the top of a file, before any table.
pub(crate) const TOP_KEYS: [&str; 4] = ["name", "description", "extends", "plugin"];

/// The tables of a file.
pub(crate) const TABLES: [&str; 6] = ["rules", "start", "draws", "sides", "look", TRANSLATIONS];

/// The table that holds one for each language.
pub(crate) const TRANSLATIONS: &str = "translations";

/// In the table of one language.
pub(crate) const TRANSLATION_KEYS: [&str; 4] = ["name", "description", "sides", "look"];

/// In `[start]`.
pub(crate) const START_KEYS: [&str; 1] = ["position"];

/// In `[draws]`.
pub(crate) const DRAW_KEYS: [&str; 2] = ["repetitions", "turn_limit"];

/// In `[look]`, beside a table for each kind of piece.
pub(crate) const BOARD_KEYS: [&str; 2] = ["bottom", "board"];

/// In a piece's table: what it is called, in any language.
pub(crate) const NOUN_KEYS: [&str; 3] = ["name", "plural", "gender"];

/// In a piece's table: how it is drawn.
pub(crate) const DRAWING_KEYS: [&str; 2] = ["colour", "shape"];

/// The values of a piece's `gender`.
pub(crate) const GENDERS: [&str; 3] = ["masculine", "feminine", "neuter"];

/// The keys and tables of a variant that change how it plays, besides its plugin's options.
pub const KEYS_OF_RULES: [&str; 7] = [
    "plugin",
    "extends",
    "rules",
    "draws",
    "position",
    "repetitions",
    "turn_limit",
];

/// Whether `key` of `[look]` is for this kind of piece, alone or with the rest of its family.
pub(crate) fn is_called(kind: &Kind, key: &str) -> bool {
    kind.id == key || kind.family.as_deref() == Some(key)
}

/// The keys of `[look]` that are for these kinds of piece, each once.
pub(crate) fn piece_keys(kinds: &[Kind]) -> Vec<&str> {
    let mut keys: Vec<&str> = Vec::new();
    for key in kinds.iter().flat_map(|kind| kind.family.iter().chain([&kind.id])) {
        if !keys.contains(&key.as_str()) {
            keys.push(key);
        }
    }
    keys
}
