//! The answers to a task: those that a file names, and those that follow from the rules.

use super::fault::LessonFault;
use super::step::{LessonAnswer, LessonTask};
use tablas_files::{Problem, TomlEntry};
use tablas_loader::{Failure, Game, State, Turn};
use tablas_rules::{Description, Player, Site};

/// The legal turns of a step's position.
pub(super) struct StepTurns<'a> {
    game: &'a Game,
    state: &'a State,
    mover: Player,
    turns: Vec<Turn>,
}

impl<'a> StepTurns<'a> {
    /// There are none if the game is over.
    pub fn of(game: &'a Game, state: &'a State) -> Result<StepTurns<'a>, Failure> {
        Ok(StepTurns {
            game,
            state,
            mover: game.setup(state)?.mover,
            turns: game.turns(state)?,
        })
    }

    pub fn count(&self) -> usize {
        self.turns.len()
    }

    /// The turns that do a task for which the rules give the answers.
    pub fn answers_to(&self, task: LessonTask) -> Result<Vec<LessonAnswer>, Failure> {
        let mut answers: Vec<LessonAnswer> = Vec::new();
        for turn in &self.turns {
            let is_right: bool = match task {
                LessonTask::Win => self.wins(turn),
                LessonTask::Defend => !self.loses(turn) && self.game.count_winning_replies(turn)? == 0,
                _ => !self.loses(turn),
            };
            if is_right {
                answers.push(LessonAnswer::Steps(turn.steps.clone()));
            }
        }
        Ok(answers)
    }

    pub fn read_turn(&self, entry: &TomlEntry) -> Result<Turn, Problem> {
        let text: &str = entry.text()?;
        self.game.read_turn(self.state, text).map_err(|reason| {
            let turn: String = text.to_owned();
            entry.problem(LessonFault::UnfitTurn { turn, reason })
        })
    }

    /// A whole turn that is to be called right, and so must not lose.
    pub fn read_right_turn(&self, entry: &TomlEntry) -> Result<LessonAnswer, Problem> {
        let turn: Turn = self.read_turn(entry)?;
        if self.loses(&turn) {
            let turn: String = entry.text()?.to_owned();
            return Err(entry.problem(LessonFault::AnswerLoses { turn }));
        }
        Ok(LessonAnswer::Steps(turn.steps))
    }

    /// A whole turn, or the first step of one.
    pub fn read_beginning(&self, entry: &TomlEntry) -> Result<LessonAnswer, Problem> {
        let unfit: Problem = match self.read_turn(entry) {
            Ok(turn) => return Ok(LessonAnswer::Steps(turn.steps)),
            Err(problem) => problem,
        };
        // Turns come in the order of their steps.
        for alike in self.turns.chunk_by(|one, other| one.steps[0] == other.steps[0]) {
            let first = &alike[0].steps[..1];
            let name: String = self.game.write_turn(self.state, first).map_err(Problem::new)?;
            if name.eq_ignore_ascii_case(entry.text()?.trim()) {
                return Ok(LessonAnswer::Steps(first.to_vec()));
            }
        }
        Err(unfit)
    }

    /// The name of a turn that wins on the spot, and yet is none of `answers`.
    pub fn win_not_among(&self, answers: &[LessonAnswer]) -> Result<Option<String>, Failure> {
        let mut wins = self.turns.iter().filter(|turn| self.wins(turn));
        let missed: Option<&Turn> = wins.find(|turn| !answers.contains(&LessonAnswer::Steps(turn.steps.clone())));
        missed
            .map(|turn| self.game.write_turn(self.state, &turn.steps))
            .transpose()
    }

    fn wins(&self, turn: &Turn) -> bool {
        turn.status.winner() == Some(self.mover)
    }

    fn loses(&self, turn: &Turn) -> bool {
        turn.status.winner() == Some(self.mover.other())
    }
}

/// The site called `name`, which is all or a part of the entry's text.
pub(super) fn read_site(board: &Description, entry: &TomlEntry, name: &str) -> Result<Site, Problem> {
    board.site_named(name).ok_or_else(|| {
        entry.problem(LessonFault::NoSuchSite {
            name: name.to_owned(),
            example: board.sites[0].name.clone(),
        })
    })
}
