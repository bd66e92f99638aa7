//! Writing a game as PGN.

use super::tag::{with_separator, write_tag};
use crate::details::{Details, GameField};
use crate::list::{self, ListStyle};
use crate::node::NodeId;
use crate::record::Record;
use crate::score::Score;
use crate::transcript::agreement::option_text;
use crate::transcript::written::RESIGNATION;
use crate::tree::Token;
use tablas_catalog::Variant;
use tablas_loader::{Failure, Game};
use tablas_rules::Player;

/// The game with its marks, comments and side lines.
pub(crate) fn write_pgn(record: &Record) -> Result<String, Failure> {
    let first: Player = record.variant().first_player()?;
    let result: &str = result_text(record.score(), first);
    let resignation: Option<NodeId> = closing_resignation(record);

    let mut tags: String = standard_tags(record.details(), first, result);
    tags += &tags_of_rules(record)?;
    if resignation.is_some() {
        tags += &write_tag("Termination", RESIGNATION);
    }

    let opener: Player = record.variant().game().setup(record.start().state())?.mover;
    let style = ListStyle {
        skipped_turns: u32::from(opener != first),
        escape: as_comment,
        unwritten: resignation,
    };
    let turns: String = format!("{} {result}", list::write(record, &style));
    Ok(format!("{tags}\n{}\n\n", turns.trim_start()))
}

/// The seven that every game must have, in their order.
fn standard_tags(details: &Details, first: Player, result: &str) -> String {
    let date: String = match details.get(GameField::Date).trim() {
        "" => "????.??.??".to_owned(),
        date => with_separator(date, '-', "."),
    };
    let tags = [
        write_tag("Event", details.get(GameField::Event)),
        write_tag("Site", ""),
        write_tag("Date", &date),
        write_tag("Round", ""),
        write_tag("White", details.get(GameField::Name(first))),
        write_tag("Black", details.get(GameField::Name(first.other()))),
        write_tag("Result", result),
    ];
    tags.concat()
}

/// The reader may not have this variant, or have another under its id, so the id alone is not enough.
fn tags_of_rules(record: &Record) -> Result<String, Failure> {
    let variant: &Variant = record.variant();
    let game: &Game = variant.game();
    let options = game.options().0.iter();
    let settings: Vec<String> = options
        .map(|(name, value)| format!("{name}={}", option_text(value)))
        .collect();

    let tags = [
        write_tag("Variant", variant.id()),
        write_tag("Game", &game.plugin().manifest().name),
        write_tag("Options", &settings.join(", ")),
        write_tag("FEN", &game.write_state(record.start().state())?),
    ];
    Ok(tags.concat())
}

fn result_text(score: Option<Score>, first: Player) -> &'static str {
    match score {
        Some(Score::Won(winner)) if winner == first => "1-0",
        Some(Score::Won(_)) => "0-1",
        Some(Score::Drawn) => "1/2-1/2",
        None => "*",
    }
}

/// The resignation that ends the main line, which is a tag in PGN; unless side lines need it to branch from.
fn closing_resignation(record: &Record) -> Option<NodeId> {
    match record.tokens().pop() {
        Some(Token::Turn(last)) if record.node(last).resigned().is_some() => Some(last),
        _ => None,
    }
}

/// PGN cannot escape a brace, and many programs take a line that begins with `[` for a new game.
fn as_comment(text: &str) -> String {
    let one_line: String = text.replace(char::is_control, " ");
    one_line.replace('{', "｛").replace('}', "｝")
}
