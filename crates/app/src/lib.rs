//! What the user is doing, with no window in it.
//!
//! A view reads an [`App`] and hands it [`Action`]s. Each tab is a folder that keeps its own state, and asks for
//! anything beyond that with a handoff, on which the app alone acts. Nothing here waits: searches and files go to a
//! [`Runner`], and [`App::update`] takes in what has come of them.

mod action;
mod app;
mod autosave;
mod board;
mod command;
mod dialog;
mod editor;
mod error;
mod goto;
mod handoff;
mod inbox;
mod invent;
mod kept;
mod lab;
mod learn;
mod mode;
mod navigation;
mod notice;
mod output;
mod platform;
mod play;
mod puzzles;
mod reload;
mod services;
mod settings;
mod stamp;
mod tables;
mod tabs;
mod variant_menu;

pub use action::Action;
pub use app::App;
pub use board::{
    AnimatedStep, Animation, BoardAction, BoardInput, Drag, Hand, LiveGame, PointerButton, TurnPicture, ViewAction,
    Viewpoint,
};
pub use command::Command;
pub use dialog::{
    Answer, DesktopDialog, DesktopOpener, DesktopRequest, Dialog, DialogAction, ExportOptions, FilePicker, FilePurpose,
    FolderEntry, LinkMaker, LinkSubject, Misfit, PickerAction, PickerButton, PrintAction, PrintPreview, Question,
    RulesSheet, RulesWording,
};
pub use editor::{EditorAction, EditorTab, Examination, LinePlace, PointerTarget, PuzzleField, PuzzleForm, Tool};
pub use error::AppError;
pub use invent::{
    Control, Draft, FormRow, FormSection, InventAction, InventPane, InventTab, MisfitStart, RuleAddition, RuleControl,
    RuleField, RuleGroup, RuleNode, RuleOption, RulesEditor, SaveStatus,
};
pub use kept::{KeptEntry, KeptGame, KeptPlace};
pub use lab::{ArchivedSeries, GameOrder, LabAction, LabResults, LabSettings, LabTab, RunDetails, TurnOrder};
pub use learn::{LearnAction, LearnTab, ListedLesson, OpenLesson, StepStanding};
pub use mode::Mode;
pub use notice::Notice;
pub use platform::{PageRequest, Platform, StorageTrouble};
pub use play::{
    Adviser, GameReview, MatchChoices, Navigation, Opponents, PlayAction, PlayTab, PointedTurn, ReviewRemark, TurnRow,
};
pub use puzzles::{
    Attempt, AttemptAction, Finder, HintLevel, Library, ListedSet, PuzzlesAction, PuzzlesTab, Remark, SavedPuzzle,
    SetChoice, Stage, Transfer,
};
pub use services::{Chore, Lane, Runner, Stepwise, Surroundings, Threads, Tuning, WaitingJob, Waker};
pub use settings::{Appearance, Preference, Settings};
pub use stamp::Stamp;
pub use tables::{TableAction, TableStage, TablesPanel};
pub use variant_menu::{MenuEntry, MenuGroup};
