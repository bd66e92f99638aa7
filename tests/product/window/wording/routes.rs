//! The routes, which between them stop at every tab, menu and dialog.

use super::tour::{Tour, in_every_language};
use crate::support::record;
use tablas_app::{
    Action, AttemptAction, Command, DialogAction, EditorAction, InventAction, InventPane, LabAction, LearnAction, Mode,
    Navigation, PickerAction, PlayAction, PrintAction, PuzzlesAction, RulesWording, SetChoice, TableAction, ViewAction,
};
use tablas_engine::Level;
use tablas_record::{GameField, Score};
use tablas_rules::{OptionValue, Player};
use tablas_text::{Language, message};

/// White wins with `c1`.
const WIN_IN_ONE: &str = "bbbbb/5/2n2/5/ww1ww w";

#[test]
fn menus_and_help() {
    in_every_language(|tour| {
        tour.click(message!("gui-menu-game")).look("the Game menu");
        tour.click(message!("gui-kept")).look_at_dialog("nothing kept");
        tour.sites("c4,a1-a4").act(Command::NewGame);
        tour.act(Command::Kept).look_at_dialog("a kept game");
        tour.act(Command::SetUpGame).look("a new game");
        tour.click(message!("gui-new-game-variant"))
            .look("its variants")
            .escape();
        tour.act(DialogAction::Close);
        tour.click(message!("gui-menu-variant"))
            .look("the Variant menu")
            .escape();
        tour.click(message!("gui-menu-view")).look("the View menu");
        tour.open_submenu(message!("gui-language"))
            .look("the languages")
            .escape();
        tour.click(message!("gui-menu-help")).look("the Help menu").escape();
        for mode in [Mode::Edit, Mode::Invent] {
            tour.act(mode)
                .click(message!("gui-menu-game"))
                .look("another tab's Game menu")
                .escape();
        }

        tour.act(Mode::Play).act(Command::Keys).look_at_dialog("the keys");
        tour.act(Command::About).look_at_dialog("the plugins and folders");
        for id in ["neutron", "neutron-orthogonal", "akron-tournament"] {
            tour.pick(id).act(Command::Rules).look_at_dialog("the rules");
        }
    });
}

#[test]
fn playing() {
    in_every_language(|tour| {
        tour.look("the start");
        tour.sites("c4 a1 a3").look("a refused step");
        tour.act(Command::TakeBack)
            .act(Command::NewGame)
            .paste("1. c4,a1-a4 (1. b4,b1-b3 {Mine}) c2,e5-e2");
        tour.act(PlayAction::ToggleReview)
            .act(PlayAction::ToggleAnalysis)
            .act(PlayAction::Hint);
        tour.look("a reviewed game under analysis");
        tour.act(PlayAction::ToggleAnalysis)
            .act(PlayAction::Resign)
            .look("a resigned game");
        tour.act(Command::EditDetails)
            .look_at_dialog("the details of a finished game");

        tour.act(Command::NewGame)
            .act(PlayAction::SetField(GameField::Name(Player::White), "Ada".to_owned()));
        tour.act(Command::EditDetails).look_at_dialog("the details");
        tour.act(PlayAction::SetScore(Some(Score::ALL[0])))
            .look("a game with details");
        tour.paste(WIN_IN_ONE)
            .act(PlayAction::ToggleAnalysis)
            .look("a proven win");
        tour.sites("c1").look("a won game").act(PlayAction::ToggleAnalysis);

        tour.act(Command::NewGame)
            .act(PlayAction::Seat(Player::Black, Some(Level::new(1))));
        let black = tour.window.app().variant().side(Player::Black);
        tour.click(message!("gui-seat-of", player = black))
            .look("the levels")
            .escape();
        tour.sites("c4,a1-a4")
            .act(PlayAction::Go(Navigation::Back))
            .look("a paused computer");
        tour.window.start(PlayAction::Resume);
        tour.look("a thinking computer");
    });
}

#[test]
fn playing_with_levels() {
    in_every_language(|tour| {
        tour.pick("akron-tournament").sites("b1").look("the offer of a swap");
        tour.act(record("akron size=4 balls=20", "4/bwb1/wbw1/bwb1|3/wb1/bw1|2/w1 b", ""));
        tour.act(ViewAction::Peel)
            .act(PlayAction::ToggleAnalysis)
            .look("a peeled pile");
        tour.act(ViewAction::ToggleApart).look("the levels side by side");
    });
}

#[test]
fn reviewing() {
    in_every_language(|tour| {
        tour.act(record("neutron", "bb1bb/5/2n2/5/ww1ww w", "1. a3,a1-a2 c5"));
        tour.window.start(PlayAction::ToggleReview);
        tour.look("a running review").window.rest();
        tour.look("a review").act(PlayAction::Go(Navigation::PreviousMistake));
        tour.look("a mistake").act(PlayAction::Retry).look("trying it");
        tour.sites("e3,a1-a4").look("a bad try");
        tour.act(PlayAction::Retry).sites("c1").look("a good try");
        tour.act(record("akron size=4", "4/1bb1/1bb1/1bb1 w", ""));
        tour.act(PlayAction::Hint).look("a lost position");
    });
}

#[test]
fn learning() {
    in_every_language(|tour| {
        tour.home.write("lessons/mine.toml", "tablas = 'lesson'");
        tour.act(Mode::Learn).look("the lessons");
        tour.act(LearnAction::Open(0)).look("a step");
        tour.sites("a3").look("a wrong answer");
        tour.act(LearnAction::Open(2))
            .act(LearnAction::GoToStep(7))
            .look("a step in three dimensions");
        tour.sites("b2@1").look("a right answer");
        tour.act(LearnAction::GoToStep(10))
            .sites("d4")
            .look("the end of a lesson");
    });
}

#[test]
fn questions() {
    in_every_language(|tour| {
        tour.paste("[White \"Ada\"]\n\n1. a1 *\n\n[White \"Ada\"]\n\n1. i9 a1 *\n");
        tour.look_at_dialog("a choice of games");
        tour.paste("1. i9 a1").look_at_dialog("a game of another variant");
        tour.sites("c4,a1-a4")
            .paste("1. b4,b1-b3 z9")
            .look_at_dialog("a game with a slip");

        let path = tour.home.write("mine.toml", "variant = 'neutron'");
        tour.act(Action::Open(path)).sites("c4,a1-a4");
        tour.home.write("mine.toml", "variant = 'bobail'");
        tour.act(Command::Save).look_at_dialog("a changed file");

        let path = tour.home.write("mine.toml", "variant = 'neutron'\nturns = 3");
        tour.act(Action::Open(path)).look("a long notice");
        tour.act(DialogAction::ShowNotice).look_at_dialog("the whole notice");
    });
}

#[test]
fn leaving() {
    in_every_language(|tour| {
        tour.home.memory().refuse_writes();
        tour.sites("c4,a1-a4")
            .act(Command::Quit)
            .look_at_dialog("quitting at a loss");
    });
}

#[test]
fn files() {
    in_every_language(|tour| {
        tour.act(Command::Open).look("opening");
        type_path(tour, "mine.toml");
        tour.act(DialogAction::Picker(PickerAction::Submit))
            .look_at_dialog("a missing file");
        tour.act(Command::SaveAs).look("saving");
        type_path(tour, "variants/tiny.toml");
        tour.look_at_dialog("replacing");
        tour.act(Command::ExportPgn).look_at_dialog("exporting PGN");

        tour.act(Command::ExportDiagram).look("exporting a diagram");
        tour.click(message!("gui-sheet-language"))
            .look("its languages")
            .escape();
        type_path(tour, "mine.toml");
        tour.act(DialogAction::Picker(PickerAction::Submit))
            .look_at_dialog("a wrong extension");

        tour.act(Mode::Edit)
            .act(Command::Save)
            .look_at_dialog("saving a position");
        tour.act(Mode::Invent)
            .act(Command::ExportVariant)
            .look_at_dialog("exporting a variant");
        tour.act(Mode::Puzzles)
            .act(PuzzlesAction::Toggle(0))
            .look("a ticked puzzle");
        tour.click(message!("gui-copy-to")).look("the sets to copy to").escape();
        tour.act(Command::ExportWorksheet).look("printing a worksheet");
        tour.act(DialogAction::Print(PrintAction::SetWording(RulesWording::Own)))
            .look("one's own rules");
        tour.act(DialogAction::Confirm);
        type_path(tour, "mine.pdf");
        tour.act(DialogAction::Picker(PickerAction::Submit))
            .look_at_dialog("a worksheet that is ready");
        tour.act(PuzzlesAction::AskForNewSet(None)).look("naming a new set");
        tour.act(DialogAction::Confirm).look("an empty set");
        tour.pick("tiny").look("a variant with no set");
    });
}

fn type_path(tour: &mut Tour, path: &str) {
    tour.act(DialogAction::Picker(PickerAction::TypePath(path.to_owned())));
}

#[test]
fn editing() {
    in_every_language(|tour| {
        tour.act(Mode::Edit).look("the editor");
        tour.act(EditorAction::Clear).look("a position with faults");
        tour.act(EditorAction::Type("5/5".to_owned()))
            .look("a text with faults");
        tour.act(EditorAction::Type(WIN_IN_ONE.to_owned())).look("a puzzle");
        tour.act(Command::SavePuzzle).look("saving a puzzle");
        tour.act(DialogAction::ChooseSet(SetChoice::New("Club".to_owned())))
            .act(DialogAction::Confirm);

        tour.act(Mode::Puzzles).look("the user's set");
        tour.click(message!("gui-card-more", number = 1))
            .look("a card's menu")
            .escape();
        tour.act(Command::RenameSet).look_at_dialog("renaming a set");
        tour.act(PuzzlesAction::Edit(0))
            .act(Command::SavePuzzle)
            .look_at_dialog("replacing a puzzle");
        tour.pick("akron-6x6")
            .act(Mode::Invent)
            .act(Command::EditStart)
            .look("the start of a draft");
    });
}

#[test]
fn inventing() {
    in_every_language(|tour| {
        for id in ["akron", "neutron-orthogonal", "neutron"] {
            tour.act(Mode::Play).pick(id).act(Command::NewVariant);
            tour.act(InventAction::TypeId("mine".to_owned())).look("a new variant");
        }
        tour.act(InventAction::Set("rules.width".to_owned(), OptionValue::Integer(7)));
        tour.act(InventAction::Translate(Some(Language::ENGLISH)))
            .act(InventAction::Save);
        tour.click(message!("gui-more"))
            .look("the menu of a saved variant")
            .escape();
        tour.act(InventAction::Delete).look("a deleted variant");
        tour.act(InventAction::Show(InventPane::Lab))
            .act(LabAction::SetGames(4))
            .act(LabAction::SetLevels(0, 0));
        tour.act(LabAction::Run).look("the lab beside a draft");
        tour.act(InventAction::Show(InventPane::Preview))
            .pick("broken")
            .look("a variant with a problem");
    });
}

#[test]
fn puzzles() {
    in_every_language(|tour| {
        tour.act(Mode::Puzzles);
        for index in 0..tablas::BUNDLE.puzzles.len() {
            tour.act(PuzzlesAction::ShowSet(index)).look("a shipped set");
        }
        tour.act(PuzzlesAction::ShowSet(0)).act(PuzzlesAction::Open(0));
        tour.click(message!("gui-the-rules")).look("a puzzle");
        for _ in 0..3 {
            tour.act(PuzzlesAction::Attempt(AttemptAction::Hint)).look("a hint");
        }

        tour.act(PuzzlesAction::Close)
            .act(Mode::Edit)
            .act(EditorAction::Type(WIN_IN_ONE.to_owned()));
        tour.act(Command::SavePuzzle)
            .act(DialogAction::Confirm)
            .act(Mode::Puzzles);
        tour.act(PuzzlesAction::Open(0)).sites("c4,a1-a4").look("a wrong try");
        tour.act(PuzzlesAction::Open(0)).sites("c1").look("a solved puzzle");
        tour.act(PuzzlesAction::Close).look("a solved card");
        tour.window.start(PuzzlesAction::Find);
        tour.look("finding puzzles").window.start(PuzzlesAction::StopFinding);
    });
}

#[test]
fn the_lab_and_tables() {
    in_every_language(|tour| {
        tour.pick("tiny").act(Mode::Lab).look("the lab");
        tour.click(message!("gui-lab-sweep-field"))
            .look("the options to sweep")
            .escape();
        tour.click(message!("gui-lab-compare"))
            .look("the variants to compare")
            .escape();
        tour.act(Command::Solve).look("what a table takes");
        tour.window.start(TableAction::Build);
        tour.look("building a table").window.rest();
        tour.look_at_dialog("a solved variant");

        tour.act(LabAction::SetGames(20)).act(LabAction::SetLevels(0, 1));
        tour.window.start(LabAction::Run);
        tour.look("a running lab").window.rest();
        tour.look("the lab's results");
        tour.act(LabAction::Sweep(Some("width".to_owned())))
            .act(LabAction::SweepRange(3, 5));
        tour.act(LabAction::Run).look("a sweep");
        let oldest = tour.window.app().lab().listed().last().unwrap().keys();
        tour.act(LabAction::Delete(oldest)).look("a deleted run");
        tour.act(Command::ExportLab).look_at_dialog("exporting the results");
        tour.pick("akron").look("results of other rules");
        tour.act(Command::Solve).look_at_dialog("a variant too large to solve");
    });
}
