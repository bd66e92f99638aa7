//! Reading one `[[step]]`, and holding it to the rules.

use super::answers::{StepTurns, read_site};
use super::fault::LessonFault;
use super::keys::{BlockKeys, blocks_of, items_of};
use super::step::{ForeseenMistake, LessonAnswer, LessonStep, LessonTask};
use tablas_catalog::Variant;
use tablas_files::{Problem, TomlEntry};
use tablas_loader::{Game, State, Turn};
use tablas_rules::{Description, Motion, Site};

const TEXT_KEYS: [&str; 4] = ["title", "text", "right", "wrong"];
const OTHER_KEYS: [&str; 7] = ["position", "task", "answers", "arrows", "then", "view", "mistake"];
const VIEWS: [&str; 2] = ["above", "3d"];

pub(super) fn read_step(variant: &Variant, block: &TomlEntry) -> Result<LessonStep, Problem> {
    let keys = BlockKeys::read(block, &TEXT_KEYS, &OTHER_KEYS)?;
    let game: &Game = variant.game();
    let state: State = match keys.get("position") {
        Some(entry) => read_position(game, entry)?,
        None => variant.start().clone(),
    };
    let reader = StepReader {
        board: game.board(),
        turns: StepTurns::of(game, &state).map_err(Problem::new)?,
        task: read_task(&keys)?,
        keys: &keys,
    };
    reader.refuse_needless_keys()?;

    let right_answers: Vec<LessonAnswer> = reader.right_answers()?;
    let view: usize = keys.get("view").map_or(Ok(0), |entry| entry.choice(&VIEWS))?;
    Ok(LessonStep {
        title: keys.text("title")?,
        text: keys.needed_text("text")?,
        praise: keys.text("right")?,
        correction: keys.text("wrong")?,
        task: reader.task,
        mistakes: reader.mistakes(&right_answers)?,
        right_answers,
        arrows: reader.arrows()?,
        demonstration: reader.demonstration()?,
        is_in_3d: VIEWS[view] == "3d",
        state,
    })
}

pub(super) fn read_position(game: &Game, entry: &TomlEntry) -> Result<State, Problem> {
    let read = game.read_state(entry.text()?);
    read.map_err(|reason| entry.problem(LessonFault::UnfitPosition { reason }))
}

/// A step that names no task is played if it has answers, and else only read.
fn read_task(keys: &BlockKeys<'_>) -> Result<LessonTask, Problem> {
    Ok(match (keys.get("task"), keys.get("answers")) {
        (Some(entry), _) => LessonTask::ALL[entry.choice(&LessonTask::ALL.map(LessonTask::id))?],
        (None, Some(_)) => LessonTask::Play,
        (None, None) => LessonTask::Read,
    })
}

/// The keys whose meaning depends on the position and the task.
struct StepReader<'a> {
    board: &'a Description,
    turns: StepTurns<'a>,
    task: LessonTask,
    keys: &'a BlockKeys<'a>,
}

impl StepReader<'_> {
    fn refuse_needless_keys(&self) -> Result<(), Problem> {
        let needless: &[&str] = match self.task {
            LessonTask::Read => &["answers", "then", "right", "wrong", "mistake"],
            LessonTask::Any | LessonTask::Win | LessonTask::Defend => &["answers", "then"],
            LessonTask::Play => &["then"],
            LessonTask::Point => &[],
        };
        for &key in needless {
            if let Some(entry) = self.keys.get(key) {
                let task: &str = self.task.id();
                return Err(entry.key_problem(LessonFault::NeedlessKey { key, task }));
            }
        }
        Ok(())
    }

    fn right_answers(&self) -> Result<Vec<LessonAnswer>, Problem> {
        if self.task.takes_a_turn() && self.turns.count() == 0 {
            return Err(self.problem_at("position", LessonFault::GameOver));
        }
        let answers: Vec<LessonAnswer> = match self.task {
            LessonTask::Read => return Ok(Vec::new()),
            LessonTask::Point => self.listed_answers(|item| self.pointing(item))?,
            LessonTask::Play => self.listed_turns()?,
            task => self.turns.answers_to(task).map_err(Problem::new)?,
        };
        if answers.is_empty() {
            return Err(self.problem_at("task", LessonFault::NoRightAnswer));
        }
        if self.task == LessonTask::Defend && answers.len() == self.turns.count() {
            return Err(self.problem_at("task", LessonFault::NoWrongAnswer));
        }
        Ok(answers)
    }

    fn listed_answers(
        &self,
        read: impl Fn(&TomlEntry) -> Result<LessonAnswer, Problem>,
    ) -> Result<Vec<LessonAnswer>, Problem> {
        items_of(self.keys.needed("answers")?).iter().map(read).collect()
    }

    /// A learner who wins the game must not be told that it was wrong.
    fn listed_turns(&self) -> Result<Vec<LessonAnswer>, Problem> {
        let answers: Vec<LessonAnswer> = self.listed_answers(|item| self.turns.read_right_turn(item))?;
        match self.turns.win_not_among(&answers).map_err(Problem::new)? {
            Some(turn) => Err(self.problem_at("answers", LessonFault::WinRefused { turn })),
            None => Ok(answers),
        }
    }

    fn pointing(&self, item: &TomlEntry) -> Result<LessonAnswer, Problem> {
        read_site(self.board, item, item.text()?).map(LessonAnswer::Site)
    }

    fn mistakes(&self, right_answers: &[LessonAnswer]) -> Result<Vec<ForeseenMistake>, Problem> {
        let Some(entry) = self.keys.get("mistake") else {
            return Ok(Vec::new());
        };
        let mut mistakes: Vec<ForeseenMistake> = Vec::new();
        for block in blocks_of(entry, "[[step.mistake]]")? {
            let keys = BlockKeys::read(block, &["text"], &["answers"])?;
            let items = items_of(keys.needed("answers")?).iter();
            let answers = items.map(|item| self.wrong_answer(item, right_answers));
            mistakes.push(ForeseenMistake {
                answers: answers.collect::<Result<_, Problem>>()?,
                text: keys.needed_text("text")?,
            });
        }
        Ok(mistakes)
    }

    fn wrong_answer(&self, item: &TomlEntry, right_answers: &[LessonAnswer]) -> Result<LessonAnswer, Problem> {
        let answer: LessonAnswer = match self.task {
            LessonTask::Point => self.pointing(item)?,
            _ => self.turns.read_beginning(item)?,
        };
        if right_answers.iter().any(|right| right.begins_with(&answer)) {
            let answer: String = item.text()?.to_owned();
            return Err(item.problem(LessonFault::MistakeIsRight { answer }));
        }
        Ok(answer)
    }

    /// `c3-c1` is an arrow, and `c1` a ring.
    fn arrows(&self) -> Result<Vec<Motion>, Problem> {
        let mut arrows: Vec<Motion> = Vec::new();
        for item in self.keys.get("arrows").map_or(&[][..], items_of) {
            let text: &str = item.text()?;
            let site = |name: &str| read_site(self.board, item, name);
            let (from, to): (Option<Site>, Site) = match text.split_once('-') {
                Some((from, to)) => (Some(site(from)?), site(to)?),
                None => (None, site(text)?),
            };
            arrows.push(Motion { from, to });
        }
        Ok(arrows)
    }

    fn demonstration(&self) -> Result<Option<Turn>, Problem> {
        let entry: Option<&TomlEntry> = self.keys.get("then");
        entry.map(|entry| self.turns.read_turn(entry)).transpose()
    }

    /// At a key's value, or at the step if it lacks the key.
    fn problem_at(&self, key: &str, fault: LessonFault) -> Problem {
        match self.keys.get(key) {
            Some(entry) => entry.problem(fault),
            None => self.keys.problem(fault),
        }
    }
}
