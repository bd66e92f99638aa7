//! The app follows the files of variants as other programs change them. These tests need the system's own watching.

use crate::support::*;
use tablas_app::{Command, Mode};

fn akron_of_size(size: usize) -> String {
    format!("plugin = 'akron'\nrules.size = {size}")
}

#[test]
fn a_changed_parent_reloads_its_children_and_a_game_keeps_its_rules() {
    let home = Home::new();
    home.write("variants/base.toml", akron_of_size(4));
    home.write("variants/child.toml", "extends = 'base'");
    let mut app = home.app();
    app.pick("child");

    home.write("variants/base.toml", akron_of_size(5));
    app.until(|app| app.position() == "5/5/5/5/5 b");

    app.paste("e5");
    // This time in place, and not by renaming.
    std::fs::write(home.path("variants/base.toml"), akron_of_size(3)).unwrap();
    app.until(|app| {
        let newer = app.play().newer_variant();
        newer.is_some_and(|newer| newer.start_position() == "3/3/3 b")
    });
    assert_eq!(app.position(), "4b/5/5/5/5 w");

    app.act(Command::NewGame);
    assert_eq!(app.position(), "3/3/3 b");
    assert_eq!(app.list_kept().len(), 1);
}

#[test]
fn a_broken_variant_is_picked_to_be_mended() {
    let home = Home::new();
    home.write("variants/base.toml", akron_of_size(4));
    home.write("variants/child.toml", "extends = 'base'");
    let mut app = home.app();
    app.pick("child");

    home.write("variants/base.toml", "plugin = ");
    app.until(|app| app.listed_variant("child").is_none());
    app.pick("base");
    assert_eq!(app.mode(), Mode::Invent);
    assert_eq!(app.draft().text(), "plugin = ");
}

#[test]
fn a_file_from_outside_is_followed_and_takes_over_no_shipped_variant() {
    let home = Home::new();
    let mut app = home.app();
    app.open(home.write("away/akron.toml", akron_of_size(3)));
    home.write("away/akron.toml", akron_of_size(4));
    app.until(|app| app.position() == "4/4/4/4 b");

    app.pick("akron");
    home.write("variants/other.toml", "plugin = 'akron'");
    app.until(|app| app.listed_variant("other").is_some());
    assert_eq!(*app.variant(), variant("akron"));
}

/// Gives the file `name` another size, and waits until the variant `v` has it.
#[track_caller]
fn assert_follows(app: &mut RunningApp, home: &Home, name: &str, size: usize) {
    home.write(name, akron_of_size(size));
    app.until(|app| {
        let listed = app.listed_variant("v");
        listed.is_some_and(|listed| listed.start_position().starts_with(&size.to_string()))
    });
    app.settle();
}

#[test]
fn live_reload_outlives_its_folders() {
    let home = Home::new();
    let mut app = home.app();
    assert_follows(&mut app, &home, "variants/v.toml", 3);

    std::fs::remove_dir_all(home.path("variants")).unwrap();
    assert_follows(&mut app, &home, "variants/v.toml", 4);
    assert_follows(&mut app, &home, "variants/v.toml", 5);

    home.write("variants/v.toml", "extends = '../a/b/base.toml'");
    assert_follows(&mut app, &home, "a/b/base.toml", 6);

    std::fs::remove_dir_all(home.path("a")).unwrap();
    assert_follows(&mut app, &home, "a/b/base.toml", 7);
    assert_follows(&mut app, &home, "a/b/base.toml", 8);

    #[cfg(unix)]
    {
        std::fs::remove_file(home.path("variants/v.toml")).unwrap();
        std::os::unix::fs::symlink("../c/real.txt", home.path("variants/v.toml")).unwrap();
        assert_follows(&mut app, &home, "c/real.txt", 3);
        assert_follows(&mut app, &home, "c/real.txt", 4);
    }
}
