//! Playing a transcript through: deciding whether its text is a position or a list, and where the list begins.

use super::replay::Replay;
use super::written::{GameHeader, StatedStart, WrittenGame};
use super::{heading, position_line};
use crate::list::{self, ListProgress, words::first_word};
use crate::record::Record;
use tablas_files::Source;

/// Plays `game` on from the cursor of `base`, or under the same rules from a start of its own.
pub(super) fn replay(game: &WrittenGame, base: &Record) -> Replay {
    match &game.header {
        Some(header) => replay_with_header(header, &game.turns, base),
        None => replay_plain(&game.turns, base),
    }
}

fn replay_with_header(header: &GameHeader, turns: &Source, base: &Record) -> Replay {
    let mut replay = Replay::after(base);
    match &header.start {
        StatedStart::Unstated => {}
        StatedStart::OfVariant => replay.set_up(base.variant().start_position()),
        StatedStart::Position(position) => replay.set_up(position),
    }
    replay.take_header(header);

    if replay.problem().is_none() {
        replay = replay_list(turns, &replay);
    }
    if replay.problem().is_none() {
        replay.take_termination(&header.termination);
    }
    replay
}

/// Plain text is a position or a list. A plugin may read almost anything as a position, so a list comes first,
/// unless the text looks like a position too.
fn replay_plain(source: &Source, base: &Record) -> Replay {
    let text: &str = source.text.trim();
    let reads_as_position = || base.variant().game().read_setup(text).is_ok();
    if position_line::position_in(text).is_some() && reads_as_position() {
        return replay_position(text, base);
    }

    let as_list: Replay = replay_list(source, &Replay::after(base));
    if as_list.has_content() || text.is_empty() {
        return as_list;
    }

    // Rows that are no list were meant as a position, whose faults then say more.
    let has_rows: bool = first_word(text).contains('/') && as_list.problem().is_some();
    if has_rows || reads_as_position() {
        replay_position(text, base)
    } else {
        as_list
    }
}

fn replay_position(position: &str, base: &Record) -> Replay {
    let mut replay = Replay::after(base);
    replay.set_up(position);
    replay
}

/// From the first place at which a turn can be played. If there is none, the last try says why.
fn replay_list(turns: &Source, before: &Replay) -> Replay {
    let mut last_try: Option<Replay> = None;
    for mut beginning in heading::beginnings(&turns.text) {
        // What can be played is no heading, however it is numbered.
        if can_be_played(&turns.text[..beginning], before.record()) {
            beginning = 0;
        }
        let mut replay: Replay = before.clone();
        replay.take_heading(&turns.text[..beginning]);
        replay.take_turns(turns, beginning);

        // A heading's own "1." may be followed by a word that happens to be a turn.
        let stops_at_once: bool = replay.played() == 1 && replay.problem().is_some();
        let is_false_start: bool = stops_at_once && heading::is_above_list(&turns.text[beginning..]);
        if replay.played() > 0 && !is_false_start {
            return replay;
        }
        last_try = Some(replay);
    }
    last_try.unwrap_or_else(|| before.clone())
}

/// Whether `text` is a sound list of at least one turn.
fn can_be_played(text: &str, record: &Record) -> bool {
    // This saves copying the record.
    if text.is_empty() {
        return false;
    }
    let progress: ListProgress = list::play(&mut record.clone(), text);
    progress.played > 0 && progress.result.is_ok()
}
