//! The files of variants that are written in the app: saved, renamed, copied, deleted and brought back.

use crate::support::*;
use tablas_app::{Answer, Command, DialogAction, InventAction, Mode, Question, SaveStatus};

#[test]
fn saving_asks_about_a_version_written_from_elsewhere_and_renaming_keeps_the_children() {
    let home = Home::in_memory();
    let path = home.write("variants/base.toml", "plugin = 'akron'\n");
    home.write("variants/child.toml", "extends = 'base' # mine\n");
    let mut app = home.app();
    app.open_in_invent(path);
    app.set_number("rules.size", 4);

    home.write("variants/base.toml", "plugin = 'neutron'\n");
    app.act(InventAction::TypeId("root".to_owned()));
    app.act(Command::Save);
    assert!(matches!(app.question(), Question::OverwriteVariant(_)));
    assert_eq!(home.read("variants/base.toml"), "plugin = 'neutron'\n");

    app.act(DialogAction::Answer(Answer::Overwrite));
    assert_eq!(home.read("trash/base.toml"), "plugin = 'neutron'\n");
    assert_eq!(home.read("variants/child.toml"), "extends = \"root\" # mine\n");
    assert!(
        app.listed_variant("child")
            .unwrap()
            .plays_like(&variant("akron size=4"))
    );
}

#[test]
fn a_rename_goes_through_despite_a_broken_child_and_names_it() {
    let home = Home::in_memory();
    let path = home.write("variants/base.toml", "plugin = 'akron'\n");
    home.write("variants/child.toml", "extends = 'base'\nname = ");
    let mut app = home.app();
    app.open_in_invent(path);
    app.act(InventAction::TypeId("root".to_owned()));

    assert_has(&app.refusal(Command::Save), &["child.toml still extends the old id"]);
    assert!(app.listed_variant("root").is_some());
}

#[test]
fn a_deleted_variant_comes_back_under_its_own_name_and_in_its_own_folder() {
    let home = Home::in_memory();
    home.write("trash/mine.toml", "an older one");
    for name in ["variants/mine.toml", "away/mine.toml"] {
        let mut app = home.app();
        app.open_in_invent(home.write(name, "plugin = 'akron'"));
        app.act(InventAction::Delete);
        assert!(!home.has(name));

        app.act(InventAction::Undelete);
        assert_eq!(home.read(name), "plugin = 'akron'");
        assert_eq!(app.draft().id(), "mine");
        assert_eq!(app.draft().save_status(), SaveStatus::Saved);

        // The draft is that file again.
        app.set_number("rules.size", 4);
        app.act(Command::Save);
        assert_has(&home.read(name), &["size = 4"]);
    }
}

#[cfg(unix)]
#[test]
fn a_deleted_link_comes_back_as_a_link() {
    let home = Home::new();
    let mut app = home.app();
    let link = home.path("variants/link.toml");
    home.write("away/real.toml", "plugin = 'akron'");
    std::os::unix::fs::symlink("../away/real.toml", &link).unwrap();

    app.open_in_invent(&link);
    app.act(InventAction::Delete);
    app.act(InventAction::Undelete);
    assert!(link.is_symlink());
    assert!(app.listed_variant("link").is_some());
}

#[test]
fn a_variant_whose_file_has_gone_is_kept_as_a_draft() {
    let home = Home::in_memory();
    let path = home.write("variants/mine.toml", "plugin = 'akron' # precious");
    let mut app = home.app();
    app.open_in_invent(&path);

    home.store().remove(&path).unwrap();
    app.settle();
    assert_eq!(app.draft().save_status(), SaveStatus::Unsaved);

    app.pick("neutron");
    assert_has(&home.read("kept/draft-mine.toml"), &["precious"]);
}

#[test]
fn a_file_from_outside_is_edited_and_copied_where_it_is() {
    let home = Home::new();
    home.write("away/base.toml", "plugin = 'akron'");
    let mut app = home.app();
    app.open(home.write("away/child.toml", "extends = 'base.toml'"));
    app.act(Mode::Invent);
    app.act(InventAction::Duplicate);
    home.json(&["check", "away/child-copy.toml"]);
}

#[test]
fn a_file_from_outside_is_renamed_where_it_is() {
    let home = Home::new();
    home.write("away/near.toml", "extends = 'base'");
    home.write("variants/far.toml", "extends = '../away/base.toml'");
    let mut app = home.app();
    app.open_in_invent(home.write("away/base.toml", "plugin = 'akron'"));
    app.act(InventAction::TypeId("root".to_owned()));
    app.act(Command::Save);

    assert!(home.has("away/root.toml"));
    assert!(!home.has("variants/root.toml"));
    home.json(&["check", "away/near.toml", "variants/far.toml"]);
}

#[test]
fn a_draft_that_was_only_looked_at_is_not_taken_to_another_tab() {
    let home = Home::in_memory();
    for mode in [Mode::Edit, Mode::Lab] {
        let mut app = home.app();
        app.act(Mode::Invent);
        app.pick("akron");
        app.act(mode);
        assert_eq!(app.variant().id(), "akron");
    }
}
