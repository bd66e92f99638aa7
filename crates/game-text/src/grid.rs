//! Why text is not a board of files and ranks.

use tablas_plugin::grid::GridError;
use tablas_text::{Message, message};

/// What there is to say of a [`GridError`], which itself knows only English.
pub fn grid_refusal(error: &GridError) -> Message {
    match error {
        GridError::RankCount { found, height } => message!("game-rank-count", found, height),
        GridError::RankWidth { rank, found, width } => message!("game-rank-width", rank, found, width),
        GridError::UnknownSymbol { rank, symbol, letters } => {
            let symbol: String = symbol.escape_debug().to_string();
            let letters: Vec<String> = letters.chars().map(|letter| format!("`{letter}`")).collect();
            message!("game-unknown-symbol", rank, symbol, letters)
        }
        GridError::UnknownSide { found } => message!("game-unknown-side", found),
        GridError::MissingSide => message!("game-missing-side"),
        newer => Message::verbatim(newer.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tablas_plugin::grid;
    use tablas_text::{Catalogue, Language};

    #[test]
    fn the_english_is_the_same_as_the_errors_own() {
        let shared = Catalogue::new(tablas_locales::GAMES);
        let boards = ["3", "3/3/3", "3/4", "3/1\t1"].map(|text| grid::parse(text, 3, 2, "wb").unwrap_err());
        let sides = [Some("x"), None].map(|word| grid::parse_side(word).unwrap_err());
        for error in boards.iter().chain(&sides) {
            assert_eq!(shared.say(Language::ENGLISH, &grid_refusal(error)), error.to_string());
        }
    }
}
