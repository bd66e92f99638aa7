//! The language of the app: where it comes from, and what follows when it changes.

use crate::support::*;
use tablas_app::{Action, App, Command, DialogAction, InventAction, Mode, Preference, PrintAction};
use tablas_jobs::Launch;
use tablas_rules::OptionValue;
use tablas_text::Language;

fn hungarian() -> Language {
    Language::from_tag("hu").unwrap()
}

fn spanish() -> Language {
    Language::from_tag("es").unwrap()
}

fn app_on_a_system_in(home: &Home, system_language: Language) -> RunningApp {
    home.app_from(Launch {
        system_language,
        ..home.launch()
    })
}

fn app_with_lang_flag(home: &Home, language: Language) -> RunningApp {
    home.app_from(Launch {
        language: Some(language),
        ..home.launch()
    })
}

#[test]
fn the_language_follows_the_system() {
    let home = Home::in_memory();
    for system_language in [hungarian(), spanish()] {
        let mut app = app_on_a_system_in(&home, system_language);
        assert_eq!(app.language(), system_language);
        assert_eq!(app.chosen_language(), None);

        // Saving the settings does not fix the language.
        app.act(Preference::Animate(false));
        app.quit();
    }
}

#[test]
fn a_change_of_language_reaches_the_notice_that_is_on_show() {
    let home = Home::in_memory();
    let mut app = home.app();
    let in_english = app.refusal(Action::Paste("c3,a1-a4".to_owned()));
    assert_has(&in_english, &["`c3,a1-a4` cannot be played"]);

    app.start(Preference::Language(Some(hungarian())));
    let in_hungarian = app.trouble().unwrap();
    app.start(Preference::Language(Some(spanish())));
    let in_spanish = app.trouble().unwrap();
    assert_has(&in_hungarian, &["c3,a1-a4", "nem tehető meg"]);
    assert_has(&in_spanish, &["c3,a1-a4", "no se puede jugar"]);

    app.start(Preference::Language(None));
    assert_eq!(app.trouble(), Some(in_english));
}

#[test]
fn a_chosen_language_is_remembered_until_the_system_is_chosen_again() {
    let home = Home::in_memory();
    let mut app = app_on_a_system_in(&home, spanish());
    app.act(Preference::Language(Some(hungarian())));
    app.quit();

    let mut app = app_on_a_system_in(&home, spanish());
    assert_eq!(app.language(), hungarian());
    assert_eq!(app.chosen_language(), Some(hungarian()));

    app.act(Preference::Language(None));
    assert_eq!(app.language(), spanish());
    app.quit();
    assert_eq!(home.app().language(), Language::ENGLISH);
}

#[test]
fn the_lang_flag_overrides_the_choice_and_is_not_remembered() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Preference::Language(Some(hungarian())));
    app.quit();

    let mut app = app_with_lang_flag(&home, spanish());
    assert_eq!(app.language(), spanish());
    app.act(Preference::Animate(false));
    assert_eq!(app.language(), spanish());
    app.quit();

    let app = home.app();
    assert!(!app.settings().is_animated());
    assert_eq!(app.language(), hungarian());
}

#[test]
fn the_menu_overrides_the_lang_flag() {
    let home = Home::in_memory();
    let mut app = app_with_lang_flag(&home, spanish());
    app.act(Preference::Language(Some(hungarian())));
    assert_eq!(app.language(), hungarian());
}

#[test]
fn a_saved_game_is_the_same_in_every_language() {
    let saved_in = |language: Language| {
        let home = Home::in_memory();
        let mut app = app_with_lang_flag(&home, language);
        app.paste("c4,a1-a4 black-resigns");
        app.write_file(Command::Save, "game.toml");
        home.read("game.toml")
    };
    assert_eq!(saved_in(hungarian()), saved_in(Language::ENGLISH));
}

/// A worksheet from a window in one language, perhaps with another chosen in the dialog.
fn worksheet(window: Language, chosen: Option<Language>) -> Vec<u8> {
    let home = Home::in_memory();
    let set = "title = 'A'\nvariant = 'neutron'\n[[puzzle]]\nposition = 'bbbbb/5/2n2/5/ww1ww w'\nturns = 1";
    let mut app = app_with_lang_flag(&home, window);
    app.open(home.write("set.toml", set));
    assert_eq!(app.mode(), Mode::Puzzles);

    app.act(Command::ExportWorksheet);
    if let Some(language) = chosen {
        app.act(DialogAction::Print(PrintAction::SetLanguage(language)));
    }
    app.act(DialogAction::Confirm);
    app.name_file("sheet.pdf");
    assert_eq!(app.language(), window);
    home.read_bytes("sheet.pdf")
}

#[test]
fn a_worksheets_language_is_chosen_apart_from_the_windows() {
    let chosen_hungarian = worksheet(Language::ENGLISH, Some(hungarian()));
    assert!(chosen_hungarian == worksheet(hungarian(), None));
    assert!(chosen_hungarian != worksheet(Language::ENGLISH, None));
}

fn form_value(app: &App, key: &str) -> Option<String> {
    let rows = app.invent().form(app.language());
    rows.into_iter().find(|row| row.key == key).map(|row| row.value)
}

#[test]
fn the_form_takes_the_gender_and_plural_of_a_piece_that_it_has_named() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Preference::Language(Some(spanish())));
    app.open_in_invent(home.write("variants/ball.toml", "extends = 'neutron'\n"));
    assert_eq!(form_value(&app, "look.neutron.gender"), None);

    let set = |key: &str, text: &str| InventAction::Set(key.to_owned(), OptionValue::Text(text.to_owned()));
    app.act(set("look.neutron.name", "pelota"));
    assert_eq!(form_value(&app, "look.neutron.plural").unwrap(), "pelotas");
    assert_eq!(form_value(&app, "look.neutron.gender").unwrap(), "masculine");

    app.act(set("look.neutron.gender", "feminine"));
    assert_has(&spanish().say(&app.invent().draft().unwrap().status()), &["la pelota"]);

    app.act(InventAction::Reset("look.neutron.name".to_owned()));
    assert_eq!(form_value(&app, "look.neutron.gender").unwrap(), "feminine");
}

#[test]
fn a_new_draft_follows_the_language_until_it_is_touched() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Mode::Invent);
    app.act(Preference::Language(Some(hungarian())));
    assert_eq!(form_value(&app, "name").unwrap(), "Saját Neutron");

    app.set_number("rules.width", 6);
    app.act(Preference::Language(Some(spanish())));
    assert_eq!(form_value(&app, "name").unwrap(), "Saját Neutron");
    assert_eq!(form_value(&app, "rules.width").unwrap(), "6");
}
