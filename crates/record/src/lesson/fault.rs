//! What can be wrong with a lesson that is sound as TOML.

use tablas_loader::Refusal;
use tablas_text::Say;

#[derive(Debug, Say)]
pub(super) enum LessonFault {
    #[say("lesson-file-no-steps")]
    NoSteps,
    #[say("lesson-file-too-many-steps")]
    TooManySteps { limit: usize },
    #[say("lesson-file-not-blocks")]
    NotBlocks { header: &'static str },
    #[say("lesson-file-missing-key")]
    MissingKey { key: &'static str },
    #[say("lesson-file-needless-key")]
    NeedlessKey { key: &'static str, task: &'static str },
    #[say("puzzle-file-unfit-position")]
    UnfitPosition { reason: Refusal },
    #[say("puzzle-file-game-over")]
    GameOver,
    #[say("lesson-file-unfit-turn")]
    UnfitTurn { turn: String, reason: Refusal },
    #[say("lesson-file-no-such-site")]
    NoSuchSite { name: String, example: String },
    #[say("lesson-file-no-right-answer")]
    NoRightAnswer,
    #[say("lesson-file-no-wrong-answer")]
    NoWrongAnswer,
    #[say("lesson-file-mistake-is-right")]
    MistakeIsRight { answer: String },
    #[say("lesson-file-answer-loses")]
    AnswerLoses { turn: String },
    #[say("lesson-file-win-refused")]
    WinRefused { turn: String },
}
