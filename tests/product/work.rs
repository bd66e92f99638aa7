//! Nothing that the user has done is lost.

use crate::support::*;
use tablas_app::{App, Kept, Mode};
use tablas_engine::Level;
use tablas_rules::OptionValue;

fn turns(app: &App) -> String {
    app.play.game.record().write_list()
}

#[test]
fn the_work_in_progress_survives_a_kill() {
    let (home, survivor) = (Home::new(), Home::new());
    let mut app = home.app();
    app.pick_variant("akron-6x6").unwrap();
    app.play.play_text("c3 {hm} d4 (d3)").unwrap();
    app.edit_position().unwrap();
    app.editor.retype("6/6/6/6/6/6|5/5/5/5/b4 w".to_owned()).unwrap();
    app.show(Mode::Author).unwrap();
    app.author
        .as_mut()
        .unwrap()
        .retype(&app.catalog, "not even TOML".to_owned())
        .unwrap();
    // What is on disk while the app still runs is all that a kill leaves, with perhaps half a save beside it.
    until(&mut app, |_| {
        std::fs::read_to_string(home.path("desks/1/desk.toml")).is_ok_and(|text| text.contains("not even"))
    });
    ["desks/1/desk.toml", "desks/1/game.toml"]
        .into_iter()
        .for_each(|name| drop(survivor.write(name, home.read(name))));
    survivor.write("desks/1/.saving-1", "tablas = \"ga");
    let next = survivor.app();
    assert_eq!(
        (turns(&next), &next.editor.text, next.mode, &next.notice),
        (turns(&app), &app.editor.text, Mode::Author, &None)
    );
    assert_eq!(next.author.as_ref().unwrap().text(), "not even TOML");
}

#[test]
fn two_windows_keep_their_own_work() {
    let home = Home::new();
    let (mut first, mut second) = (home.app(), home.app());
    first.play.play_text("c4,a1-a4").unwrap();
    second.play.play_text("c2,e1-e4").unwrap();
    second.editor.retype("5/5/n4/5/5 b".to_owned()).unwrap();
    [first, second].into_iter().for_each(|mut app| app.secure().unwrap());
    let mut next = home.app();
    assert_eq!(turns(&next), "1. c4,a1-a4");
    next.open_kept(&next.kept()[0].1).unwrap();
    assert_eq!(turns(&next), "1. c2,e1-e4");
    next.open_kept(&next.kept().pop().unwrap().1).unwrap();
    assert_eq!(next.editor.text, "5/5/n4/5/5 b");
    assert_has(&home.read("kept/neutron-1-turn.toml"), &["c4,a1-a4"]);
}

#[test]
fn where_nothing_can_be_written_the_work_stays_in_memory_and_closing_asks() {
    let home = Home::new();
    ["desks", "kept", "variants"]
        .into_iter()
        .for_each(|folder| drop(home.write(folder, "a file where a folder should be")));
    let mut app = home.app();
    app.play.play_text("c4,a1-a4").unwrap();
    assert_has(&app.secure().unwrap_err(), &["could not be saved"]);
    app.pick_variant("akron").unwrap();
    app.open_kept(&Kept::InMemory(0)).unwrap();
    assert_eq!(turns(&app), "1. c4,a1-a4");
    app.new_variant().unwrap();
    app.author
        .as_mut()
        .unwrap()
        .set(&app.catalog, "rules.width", Some(OptionValue::Integer(4)))
        .unwrap();
    assert!(app.save_variant().is_err() && app.new_variant().is_err());
    assert_has(app.author.as_ref().unwrap().text(), &["\nwidth = 4"]);
}

/// A limit on the size of files stands in for a full disk; where its signal is not ignored, it kills in mid-write.
#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_during_a_save_leaves_the_old_file() {
    for ignoring in ["trap '' XFSZ;", ""] {
        let home = Home::new();
        home.json(&["puzzles", "neutron", "--count", "30", "-o", "set.toml"]);
        let before = home.read("set.toml");
        for command in ["puzzles neutron --count 3 -o set.toml", "table neutron --set width=3"] {
            // Without a folder for the private copies of the libraries, the first large write is the save.
            let script =
                format!("{ignoring} ulimit -c 0; ulimit -f 2; TMPDIR=none TABLAS_HOME=. exec \"$0\" {command}");
            let output = std::process::Command::new("sh")
                .args(["-c", &script, PROGRAM])
                .envs(ENGLISH_LOCALE)
                .current_dir(home.path(""))
                .output()
                .unwrap();
            assert_eq!(output.status.code(), (!ignoring.is_empty()).then_some(1));
            assert!(ignoring.is_empty() || String::from_utf8_lossy(&output.stderr).contains("could not be saved"));
        }
        assert_eq!(
            (home.read("set.toml"), home.json(&["tables"])),
            (before, serde_json::json!([]))
        );
    }
}

#[test]
fn damaged_settings_and_desks_are_moved_aside() {
    let home = Home::new();
    home.write("settings.toml", "solved = [\"a\", ");
    home.write("desks/1/game.toml", "tablas = 'game'\nvariant = { plugin = 'gone' }");
    assert_has(
        &home.app().notice.take().unwrap().text,
        &["settings could not be read", "there is no plugin `gone`"],
    );
    assert_eq!(home.read("trash/settings.toml"), "solved = [\"a\", ");
    assert_has(&home.read("kept/unfinished.toml"), &["gone"]);
}

#[test]
fn a_changed_parent_reloads_its_children_and_a_game_keeps_its_rules() {
    let home = Home::new();
    home.write("variants/base.toml", "plugin = 'akron'\nrules.size = 4");
    home.write("variants/child.toml", "extends = 'base'");
    let mut app = home.app();
    app.pick_variant("child").unwrap();
    settle(&mut app);
    // `write` saves by renaming, as many editors do.
    home.write("variants/base.toml", "plugin = 'akron'\nrules.size = 5");
    until(&mut app, |app| app.position_text().unwrap() == "5/5/5/5/5 b");
    app.play.play_text("e5").unwrap();
    std::fs::write(home.path("variants/base.toml"), "plugin = 'akron'\nrules.size = 3").unwrap();
    until(&mut app, |app| app.play.newer.is_some());
    assert_eq!(app.position_text().unwrap(), "4b/5/5/5/5 w");
    app.new_game().unwrap();
    assert_eq!(
        (app.position_text().unwrap().as_str(), app.kept().len()),
        ("3/3/3 b", 1)
    );
    home.write("variants/base.toml", "plugin = ");
    until(&mut app, |app| app.catalog.get("child").is_err());
    app.pick_variant("base").unwrap();
    assert_eq!(
        (app.mode, app.author.as_ref().unwrap().text()),
        (Mode::Author, "plugin = ")
    );
}

#[test]
fn saving_a_variant_asks_about_a_version_written_from_elsewhere_and_renaming_keeps_its_children() {
    let home = Home::new();
    let path = home.write("variants/base.toml", "plugin = 'akron'\n");
    home.write("variants/child.toml", "extends = 'base' # mine\n");
    let mut app = home.app();
    app.mend(&path).unwrap();
    app.author
        .as_mut()
        .unwrap()
        .set(&app.catalog, "rules.size", Some(OptionValue::Integer(4)))
        .unwrap();
    home.write("variants/base.toml", "plugin = 'neutron'\n");
    app.author.as_mut().unwrap().id = "root".to_owned();
    app.save_variant().unwrap();
    assert_eq!(home.read("variants/base.toml"), "plugin = 'neutron'\n");
    let question = app.question.take().unwrap();
    app.overwrite(&question).unwrap();
    assert_eq!(
        [home.read("trash/base.toml"), home.read("variants/child.toml")],
        ["plugin = 'neutron'\n", "extends = \"root\" # mine\n"]
    );
    assert!(app.catalog.get("child").unwrap().plays_like(&variant("akron size=4")));
}

#[test]
fn a_file_from_outside_is_followed_and_takes_over_no_shipped_variant() {
    let home = Home::new();
    let mut app = home.app();
    app.open(&home.write("away/akron.toml", "plugin = 'akron'\nrules.size = 3"))
        .unwrap();
    home.write("away/akron.toml", "plugin = 'akron'\nrules.size = 4");
    until(&mut app, |app| app.position_text().unwrap() == "4/4/4/4 b");
    app.pick_variant("akron").unwrap();
    home.write("variants/other.toml", "plugin = 'akron'");
    until(&mut app, |app| app.catalog.get("other").is_ok());
    assert_eq!(**app.variant(), *variant("akron"));
}

#[test]
fn a_rename_goes_through_despite_a_broken_child_and_names_it() {
    let home = Home::new();
    let path = home.write("variants/base.toml", "plugin = 'akron'\n");
    home.write("variants/child.toml", "extends = 'base'\nname = ");
    let mut app = home.app();
    app.mend(&path).unwrap();
    app.author.as_mut().unwrap().id = "root".to_owned();
    app.save_variant().unwrap();
    app.update();
    assert_has(
        &app.notice.take().unwrap().text,
        &["child.toml still extends the old id"],
    );
    assert!(app.catalog.get("root").is_ok());
}

#[test]
fn a_puzzle_that_is_replaced_goes_to_the_trash() {
    let (home, [old, new]) = (Home::new(), ["bbbbb/5/2n2/5/ww1ww w", "bbbbb/5/2n2/5/1wwww w"]);
    let (mut app, path) = (
        home.app(),
        home.write(
            "puzzles/set.toml",
            format!("variant = 'neutron'\n[[puzzle]]\nposition = '{old}'\nturns = 1"),
        ),
    );
    app.open(&path).unwrap();
    settle(&mut app);
    app.edit_puzzle(0).unwrap();
    app.editor.retype(new.to_owned()).unwrap();
    settle(&mut app);
    app.save_puzzle(&tablas_app::Target::Existing(path)).unwrap();
    assert!(home.read("trash/deleted-puzzle.toml").contains(old) && !home.read("puzzles/set.toml").contains(old));
}

#[test]
fn an_answer_to_a_position_that_was_left_is_never_played() {
    let home = Home::new();
    let mut app = home.app();
    app.play.seats = [None, Some(Level::new(3))];
    for _ in 0..20 {
        app.play.play_text("c4,a1-a4").unwrap();
        app.update();
        app.play.go_to(tablas_record::Record::START).unwrap();
        settle(&mut app);
        assert_eq!(app.play.game.record().cursor(), tablas_record::Record::START);
    }
}
