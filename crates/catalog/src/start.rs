//! The `[start]` table: where a variant's games begin.

use crate::checker::SettingChecker;
use crate::inheritance::SettingInForce;
use crate::keys::START_KEYS;
use crate::mistake::VariantMistake;
use crate::setting::Section;
use tablas_files::{KeyKind, Problem};
use tablas_loader::{Game, Refusal, State};
use tablas_rules::{Setup, Status};
use tablas_text::message;

/// A position that the rules accept, and in which the game is not over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StartPosition {
    pub state: State,
    pub text: String,
}

impl StartPosition {
    /// Reports the keys of `[start]` that are wrong whatever the game is.
    pub fn check_keys(checker: &mut SettingChecker<'_>) {
        checker.each(Section::Start, |checker, setting| {
            if !START_KEYS.contains(&setting.key()) {
                return Err(checker.stray(&setting.entry, KeyKind::Key, &START_KEYS));
            }
            setting.entry.text()?;
            Ok(())
        });
    }

    /// The position that the variant gives, or else the game's own.
    pub fn read(checker: &mut SettingChecker<'_>, game: &Game) -> Option<StartPosition> {
        let given: Option<SettingInForce<'_>> = checker
            .find(Section::Start, "position")
            .filter(|given| !text_of(given).trim().is_empty());

        let mistakes: Vec<VariantMistake> = match StartPosition::of(game, given.as_ref().map(text_of)) {
            Ok(start) => return Some(start),
            Err(mistakes) => mistakes,
        };
        for mistake in mistakes {
            report(checker, given, mistake);
        }
        None
    }

    /// The game's own start, if games can begin there.
    pub fn usual(game: &Game) -> Option<StartPosition> {
        StartPosition::of(game, None).ok()
    }

    fn of(game: &Game, text: Option<&str>) -> Result<StartPosition, Vec<VariantMistake>> {
        let start: StartPosition = StartPosition::validated(game, text).map_err(unfit)?;
        let status: Status = game.status(&start.state).map_err(|failure| unfit(failure.into()))?;
        if let Status::Over { ending, .. } = status {
            let ending = game.ending(ending);
            return Err(vec![VariantMistake::OverAtStart { ending }]);
        }
        Ok(start)
    }

    fn validated(game: &Game, text: Option<&str>) -> Result<StartPosition, Refusal> {
        let setup: Setup = match text {
            Some(text) => game.read_setup(text)?,
            None => game.start()?,
        };
        Ok(StartPosition {
            state: game.validate(&setup)?,
            text: game.write_setup(&setup)?,
        })
    }
}

fn text_of<'a>(position: &SettingInForce<'a>) -> &'a str {
    position.setting.entry.text().unwrap_or("")
}

fn unfit(refusal: Refusal) -> Vec<VariantMistake> {
    let faults = refusal.faults().into_iter();
    faults.map(|fault| VariantMistake::StartUnfit { fault }).collect()
}

fn report(checker: &mut SettingChecker<'_>, given: Option<SettingInForce<'_>>, mistake: VariantMistake) {
    let Some(SettingInForce { setting, ancestor }) = given else {
        let file: String = checker.file_name();
        checker.report(Problem::new(message!(
            "variant-problem-in-file",
            file,
            reason = mistake
        )));
        return;
    };

    let mut problem: Problem = setting.entry.problem(mistake);
    if ancestor.is_some() {
        problem = problem.help(message!("variant-start-inherited-help"));
    }
    checker.report_in(ancestor, problem);
}
