//! Playing a transcript through, under some variant's rules.

use super::{Header, Start, Transcript, heading, pgn};
use crate::details::{Details, GameField, Score};
use crate::list_words::{Closing, first_word};
use crate::record::Record;
use tablas_files::Problem;
use tablas_loader::Refusal;
use tablas_rules::{Player, Setup};

/// What came of playing a transcript through.
#[derive(Clone, Debug)]
pub struct Replay {
    record: Record,
    played: usize,
    states_start: bool,
    problem: Option<Problem>,
    /// The position that was given, if it fits the board but breaks the rules.
    faulty_setup: Option<Setup>,
}

impl Replay {
    fn of(record: Record) -> Replay {
        Replay {
            record,
            played: 0,
            states_start: false,
            problem: None,
            faulty_setup: None,
        }
    }

    /// The game, as far as it could be played.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The same, to keep.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// How many turns were played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Whether the transcript gave a start of its own, so that this is a new game.
    pub fn states_start(&self) -> bool {
        self.states_start
    }

    /// Why it was not played to its end.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// A position that could be mended in the editor.
    pub fn faulty_setup(&self) -> Option<&Setup> {
        self.faulty_setup.as_ref()
    }

    /// A warning, if the result that is written down is not the one on the board.
    pub fn contradiction(&self) -> Option<String> {
        let written: Score = self.record.details().score()?;
        let outcome = self
            .record
            .end()
            .outcome
            .as_ref()
            .filter(|_| self.record.score() != Some(written))?;
        Some(format!(
            "the record gives its result as \"{written}\", but by these rules it is \"{outcome}\""
        ))
    }

    /// The result that is written down, if the board shows none.
    pub fn result_off_the_board(&self) -> Option<Score> {
        self.record
            .details()
            .score()
            .filter(|_| self.record.end().outcome.is_none())
    }

    /// Begins a new game in a position.
    fn set_up(&mut self, position: &str) {
        let variant = self.record.variant().clone();
        let setup: Result<Setup, Refusal> = variant.game().read_setup(position);
        let state = setup.clone().and_then(|setup| variant.game().validate(&setup));
        match state.and_then(|state| Ok(Record::new(variant.clone(), state)?)) {
            Ok(record) => self.record = record,
            Err(refusal) => {
                let why: String = variant.in_own_words(&refusal.to_string());
                self.problem = Some(format!("the position does not fit: {why}").into());
                self.faulty_setup = setup.ok();
            }
        }
        self.states_start = true;
    }
}

impl Transcript {
    /// Plays it on from the cursor of `base`, or under the same rules from a start of its own.
    pub fn replay(&self, base: &Record) -> Replay {
        match &self.header {
            Some(header) => self.replay_under(header, base),
            None => self.replay_plain(base),
        }
    }

    fn replay_under(&self, header: &Header, base: &Record) -> Replay {
        let mut replay: Replay = Replay::of(base.clone());
        match &header.start {
            Start::Unstated => {}
            Start::OfVariant => replay.set_up(base.variant().start_position()),
            Start::Position(position) => replay.set_up(position),
        }
        if let Err(failure) = base
            .variant()
            .first_player()
            .map(|first| note_header(header, first, &mut replay.record))
        {
            replay.problem = Some(failure.to_string().into());
        }
        if replay.problem.is_none() {
            replay = self.replay_list(&replay);
        }
        if replay.problem.is_none() {
            note_termination(&header.termination, &mut replay.record);
        }
        replay
    }

    /// Plain text is a position or a list. A plugin may read almost anything as a position, so a list comes first.
    fn replay_plain(&self, base: &Record) -> Replay {
        let text: &str = self.turns.text.trim();
        let as_position = || {
            let mut replay: Replay = Replay::of(base.clone());
            replay.set_up(text);
            replay
        };
        let reads_as_position = || base.variant().game().read_setup(text).is_ok();
        if heading::position_in(text).is_some() && reads_as_position() {
            return as_position();
        }
        let as_list: Replay = self.replay_list(&Replay::of(base.clone()));
        if as_list.played > 0 || as_list.states_start || text.is_empty() {
            return as_list;
        }
        let has_rows: bool = first_word(text).contains('/') && as_list.problem.is_some();
        if has_rows || reads_as_position() {
            as_position()
        } else {
            as_list
        }
    }

    /// From the first place at which a turn can be played. If there is none, the last try says why.
    fn replay_list(&self, before: &Replay) -> Replay {
        let mut replay: Replay = before.clone();
        for mut beginning in heading::beginnings(&self.turns.text) {
            // What can be played is no heading, however it is numbered.
            let heading: &str = &self.turns.text[..beginning];
            if !heading.is_empty() && matches!(before.record.clone().play_counting(heading), (1.., Ok(()))) {
                beginning = 0;
            }
            replay = before.clone();
            read_heading(&self.turns.text[..beginning], &mut replay);
            self.play_from(beginning, &mut replay);
            // A heading's own "1." may be followed by a word that happens to be a turn.
            let is_false_start: bool = replay.played == 1 && replay.problem.is_some() && self.is_heading_at(beginning);
            if replay.played > 0 && !is_false_start {
                break;
            }
        }
        replay
    }

    /// Whether the line that goes on from `at` is prose, with a list below it.
    fn is_heading_at(&self, at: usize) -> bool {
        let (line, below) = self.turns.text[at..].split_once('\n').unwrap_or_default();
        !heading::is_only_turns(line) && heading::has_numbered_list(below)
    }

    fn play_from(&self, beginning: usize, replay: &mut Replay) {
        if replay.problem.is_none() {
            let (played, result) = replay.record.play_counting(&self.turns.text[beginning..]);
            replay.played = played;
            replay.problem = result.err().map(|error| {
                Problem::at(
                    &self.turns,
                    beginning + error.span.start..beginning + error.span.end,
                    error.message,
                )
            });
        }
    }
}

fn note_header(header: &Header, first: Player, record: &mut Record) {
    let details: &mut Details = record.details_mut();
    details.set(GameField::Name(first), &header.names[0]);
    details.set(GameField::Name(first.other()), &header.names[1]);
    details.set(GameField::Event, &header.event);
    details.set(GameField::Date, &header.date);
    details.set_score(Closing::of(&header.result).and_then(|closing| closing.score(first)));
}

fn note_termination(termination: &str, record: &mut Record) {
    if let Some(Score::Won(winner)) = record.details().score()
        && termination == pgn::RESIGNATION
        && record.resign(winner.other()).is_ok()
    {
        record.details_mut().set_score(None);
    } else if !termination.is_empty() {
        record.append_comment(termination);
    }
}

/// A heading may give the start and the players. The rest of it becomes the first comment.
fn read_heading(heading: &str, replay: &mut Replay) {
    let lines = || heading.lines().filter(|line| !line.trim().is_empty());
    let mut position: Option<&str> = None;
    if let Some((line, found)) = lines().find_map(|line| Some((line, heading::position_in(line)?))) {
        let is_whole_line: bool = replay.record.variant().game().read_setup(line).is_ok();
        replay.set_up(if is_whole_line { line } else { &found });
        position = is_whole_line.then_some(line);
    }
    let names: Option<(&str, [String; 2])> = lines()
        .next_back()
        .and_then(|line| Some((line, heading::names_in(line)?)));
    if let Some(((_, names), first)) = names.as_ref().zip(replay.record.variant().first_player().ok()) {
        replay.record.details_mut().set(GameField::Name(first), &names[0]);
        replay
            .record
            .details_mut()
            .set(GameField::Name(first.other()), &names[1]);
    }
    let is_used = |line: &&str| Some(*line) == position || names.as_ref().is_some_and(|(row, _)| row == line);
    let words: Vec<&str> = lines().filter(|line| !is_used(line)).map(str::trim).collect();
    if !words.is_empty() {
        replay.record.append_comment(&words.join("\n"));
    }
}
