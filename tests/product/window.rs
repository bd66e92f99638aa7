//! The window, clicked through by the labels that a screen reader hears.

use crate::support::*;
use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use tablas_app::{App, Mode, Stage};
use tablas_engine::{Engine, Level, Limits};
use tablas_gui::Window;

pub struct Driver(pub Harness<'static, Option<Window>>);

impl Driver {
    pub fn new(home: &Home) -> Driver {
        let mut catalog = Some(home.catalog());
        let show = move |ui: &mut eframe::egui::Ui, window: &mut Option<Window>| match window {
            Some(window) => {
                window.tick(ui.ctx());
                window.show(ui);
            }
            // The fonts are ready on the frame after the one that installs them.
            None => {
                let window =
                    window.insert(Window::new(ui.ctx(), catalog.take().unwrap(), tablas::BUNDLE.puzzles).unwrap());
                make_repeatable(&mut window.app);
            }
        };
        let mut driver = Driver(
            Harness::builder()
                .with_size([1200.0, 900.0])
                .with_max_steps(50)
                .build_ui_state(show, None),
        );
        driver.rest();
        driver
    }

    pub fn app(&mut self) -> &mut App {
        &mut self.0.state_mut().as_mut().unwrap().app
    }

    fn rest(&mut self) -> &mut Driver {
        self.0.step();
        settle(self.app());
        self.0.run_steps(3);
        self
    }

    pub fn position(&mut self) -> String {
        self.app().position_text().unwrap()
    }

    /// The widget with this label that is not mere text.
    fn widget<'a>(&'a self, label: &'a str) -> Node<'a> {
        use egui_kittest::kittest::NodeT;
        self.0
            .get_all_by_label(label)
            .rfind(|node| node.accesskit_node().role() != Role::Label)
            .unwrap()
    }

    pub fn click(&mut self, labels: &[&str]) -> &mut Driver {
        for label in labels {
            self.widget(label).click();
            self.rest();
        }
        self
    }

    fn site<'a>(&'a self, prefix: &'a str) -> Node<'a> {
        self.0
            .get_all_by_label_contains(prefix)
            .find(|node| {
                egui_kittest::kittest::NodeT::accesskit_node(node)
                    .label()
                    .is_some_and(|label| label.starts_with(prefix))
            })
            .unwrap()
    }

    /// Clicks each site named in `text`, such as a list of turns.
    pub fn sites(&mut self, text: &str) -> &mut Driver {
        for name in text.split([' ', ',', '-']) {
            self.site(&format!("{name}: ")).click();
            self.rest();
        }
        self
    }

    fn drag(&mut self, names: &[&str]) -> &mut Driver {
        let points: Vec<_> = names
            .iter()
            .map(|name| self.site(&format!("{name}: ")).rect().center())
            .collect();
        self.0.hover_at(points[0]);
        self.0.drag_at(points[0]);
        for &point in &points {
            self.0.hover_at(point + [9.0, 0.0].into());
            self.0.run_steps(2);
        }
        self.0.drop_at(points[points.len() - 1]);
        self.rest()
    }

    fn write(&mut self, label: &str, text: &str) -> &mut Driver {
        self.widget(label).focus();
        self.0.step();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.event(eframe::egui::Event::Paste(text.to_owned()));
        self.rest()
    }

    pub fn set_number(&mut self, label: &str, value: f64) -> &mut Driver {
        self.widget(label).set_value_accesskit(value);
        self.rest()
    }

    fn press(&mut self, keys: &[Key]) -> &mut Driver {
        for &key in keys {
            self.0.key_press(key);
            self.rest();
        }
        self
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Driver {
        assert!(
            self.0.query_all_by_label_contains(text).next().is_some(),
            "no {text:?}; the notice is {:?}",
            self.app().notice
        );
        self
    }
}

#[test]
fn a_whole_game_of_each_is_played_by_clicking() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    for (id, name, ending) in [
        ("neutron", "Neutron", "wins: "),
        ("neutron-orthogonal", "Orthogonal Neutron", "wins: "),
        ("akron", "Akron", "wins: the two edges are joined"),
    ] {
        let mut game = record(id, "", "");
        while let Some(mover) = game.mover() {
            let level = Level::new(1 + 2 * mover as u8);
            game.play(
                Engine::default()
                    .choose(&game.situation(), level, &Limits::default(), &mut |_| {})
                    .unwrap()
                    .turn()
                    .clone(),
            )
            .unwrap();
        }
        let turns: Vec<&str> = game.line()[1..].iter().map(|&id| game.node(id).name()).collect();
        window.click(&["Variant", name]).sites(&turns.join(" ")).shows(ending);
        assert_eq!(window.app().play.game.record().write_list(), game.write_list());
    }
    assert_eq!(window.app().kept().len(), 2);
}

#[test]
fn a_turn_is_dragged_taken_back_refused_and_undone() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window
        .drag(&["c3", "c4"])
        .shows("White to move a soldier")
        .click(&["Take back"])
        .shows("White to move the neutron");
    window
        .sites("c4 a1 a3")
        .shows("slides as far as it can, here to a4")
        .drag(&["a1", "a2", "a4"])
        .shows("Black to move the neutron");
    window
        .click(&["One turn back"])
        .sites("b4,b1-b3")
        .write("Comment on this position", "better");
    assert_eq!(
        window.app().play.game.record().write_list(),
        "1. c4,a1-a4 (1. b4,b1-b3 {better})"
    );
    window
        .click(&["Turn 1: c4,a1-a4", "Resign"])
        .shows("White wins: Black resigned");
}

#[test]
fn the_keyboard_alone_plays_and_climbs() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window
        .click(&["Variant", "Akron (tournament)"])
        .write("Type a turn, or paste a game", "b1")
        .press(&[Key::Enter])
        .click(&["Swap"]);
    window
        .write("Type a turn, or paste a game", "a1 b2 b1 h8 c1 h7 zz")
        .press(&[Key::Enter])
        .shows("Turn 7, `zz`");
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::B);
    window.rest().press(&[
        Key::ArrowRight,
        Key::ArrowRight,
        Key::Enter,
        Key::ArrowLeft,
        Key::ArrowLeft,
        Key::PageUp,
        Key::Space,
    ]);
    assert_eq!(window.app().play.game.record().here().name(), "c1-a1@1");
}

#[test]
fn a_buried_ball_is_reached_by_peeling_or_level_by_level() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    let pile = record("akron size=4 balls=20", "4/bwb1/wbw1/bwb1|3/wb1/bw1|2/w1 b", "");
    window.app().begin(pile).unwrap();
    window
        .rest()
        .sites("b2")
        .shows("The ball on a1@2 is White's")
        .click(&["Peel", "Peel"])
        .sites("b2")
        .shows("Four balls rest on b2");
    window
        .click(&["Level by level"])
        .sites("b1@1")
        .shows("The ball on b1@1 is White's")
        .shows("13 left");
}

#[test]
fn the_computer_answers_hints_and_analyses() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window
        .click(&["Who plays Black", "Computer, level 4"])
        .sites("c4,a1-a4");
    assert_eq!(window.app().play.game.record().here().depth(), 2);
    window.app().paste("bbbbb/5/2n2/5/ww1ww w").unwrap();
    window
        .rest()
        .click(&["Hint"])
        .shows("Hint: c1")
        .click(&["Analyse"])
        .shows("White wins in 1 (proven)");
    assert!(window.app().play.marks().badges.iter().any(|badge| badge.text == "W1"));
}

#[test]
fn the_editor_lists_faults_follows_its_text_and_leaves_the_game_alone() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window
        .sites("c4,a1-a4")
        .click(&["Game"])
        .0
        .get_by_label_contains("Edit this position")
        .click();
    window
        .rest()
        .click(&["Clear"])
        .shows("There is no neutron")
        .click(&["Wall"])
        .drag(&["a2", "b2", "c2"])
        .click(&["Neutron"])
        .sites("e4");
    assert_eq!(window.position(), "5/4n/5/xxx2/5 b");
    window.click(&["Undo", "Undo"]);
    assert_eq!(window.position(), "5/5/5/5/5 b");
    window
        .write("Position text", "b4/5/1n3/5/ww3 w")
        .drag(&["b3", "c3"])
        .click(&["Mirror", "Swap colours", "Soldier only"]);
    assert_eq!(window.app().editor.text, "3bb/5/2n2/5/4w b s");
    window.click(&["Variant", "Neutron 7×7"]);
    assert_eq!(window.position(), "7/7/3bb2/7/2n4/7/4w2 b s");
    window
        .click(&["Undo"])
        .write("Position text", "n4/5/5/5/5 w")
        .shows("Already over. Black wins")
        .click(&["Play"]);
    assert_eq!(window.app().play.game.record().write_list(), "1. c4,a1-a4");
}

#[test]
fn an_akron_stack_is_built_and_falls_with_its_support() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window
        .click(&["Variant", "Akron 6×6", "Edit"])
        .sites("a1 b2")
        .click(&["Black ball"])
        .sites("a2 b1 a1@1")
        .shows("15 left");
    assert_eq!(window.position(), "6/6/6/6/bw4/wb4|5/5/5/5/b4 b");
    window.site("a1: ").click_secondary();
    assert_eq!(window.rest().position(), "6/6/6/6/bw4/1b4 b");
    window
        .click(&["Make it the start of a new variant"])
        .write("Id of the variant", "corner")
        .click(&["Save"]);
    assert_eq!(home.json(&["moves", "corner"])["position"], "6/6/6/6/bw4/1b4 b");
}

#[test]
fn a_variant_is_written_tried_saved_renamed_and_deleted() {
    for (parent, option, value, turn) in [("Neutron", "width", 7.0, "d4,g1-g4"), ("Akron", "size", 4.0, "d4")] {
        let home = Home::new();
        let mut window = Driver::new(&home);
        window
            .click(&["Variant", parent, "Variant", "New variant from this one"])
            .write("Value of name", "Győző ñ");
        window
            .set_number(&format!("Value of {option}"), value)
            .sites(turn)
            .shows("this file");
        let text = window.app().author.as_ref().unwrap().text().to_owned();
        assert_has(&text, &[&format!("\n{option} = {value}\n"), "# To change a value"]);
        window
            .write(
                "Text of the variant",
                &text.replace(&format!("\n{option} ="), &format!("\n{option}e =")),
            )
            .shows(&format!("did you mean `{option}`"));
        window
            .write("Text of the variant", &text)
            .write("Id of the variant", "mine")
            .click(&["Save", "Play", "Variant", "Győző ñ"])
            .sites(turn);
        assert_eq!(window.app().play.game.record().here().name(), turn);
        window
            .click(&["Invent"])
            .write("Id of the variant", "ours")
            .click(&["Rename and save", "More", "Delete"]);
        assert!(!home.path("variants/mine.toml").exists() && window.app().catalog.get("ours").is_err());
        window.click(&["Undo the deletion", "More", "Duplicate"]);
        assert_eq!(
            (
                home.read("variants/ours.toml"),
                window
                    .app()
                    .catalog
                    .get("ours-copy")
                    .unwrap()
                    .name()
                    .original()
                    .as_str()
            ),
            (text, "Győző ñ (copy)")
        );
    }
}

#[test]
fn a_field_keeps_the_keyboard_while_problems_come_and_go() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    for (tab, field, text) in [
        ("Invent", "Text of the variant", "plugin = 'neutron'"),
        ("Invent", "Value of position", "b4/5/2n2/5/4w w"),
        ("Edit", "Position text", "5/5/1nn2/5/5 b"),
    ] {
        window.click(&[tab]).write(field, &text[..1]);
        for symbol in text.chars().skip(1) {
            window.0.event(eframe::egui::Event::Text(symbol.to_string()));
            window.0.run_steps(2);
        }
        assert_eq!(window.widget(field).value().unwrap(), text);
    }
}

#[test]
fn from_an_empty_editor_to_a_saved_puzzle_to_solving_it() {
    let neutron = (
        "Neutron",
        &[
            ("Neutron", "c3"),
            ("White soldier", "a1 b1 d1 e1"),
            ("Black soldier", "e5"),
        ][..],
        "c5",
        "c1",
    );
    let akron = (
        "Akron 6×6",
        &[("Black ball", "a1 a2 a3 a4 a5"), ("White ball", "b1 b2 b3 b4 b5")][..],
        "f6",
        "a6",
    );
    for (name, pieces, wrong, right) in [neutron, akron] {
        let home = Home::new();
        let mut window = Driver::new(&home);
        window.click(&["Variant", name, "Edit", "Clear"]);
        pieces
            .iter()
            .for_each(|(kind, sites)| _ = window.click(&[kind]).sites(sites));
        window
            .shows("wins in 1;")
            .click(&["Save as puzzle…"])
            .write("Title", "Mine")
            .write("Title of the new set", "Class 3")
            .click(&["Save puzzle", "Puzzles"]);
        window.0.get_by_label_contains("Puzzle 1: ").click();
        window
            .rest()
            .sites(wrong)
            .shows("That does not win in time")
            .click(&["Try again", "Hint: the piece", "Hint: the step"])
            .shows("Begin with");
        window.sites(right).shows("Solved!");
        assert_eq!(
            (window.app().mode, window.app().attempt.as_ref().unwrap().stage),
            (Mode::Puzzles, Stage::Solved)
        );
        window.click(&["‹ All puzzles"]).shows("wins in 1, solved");
        assert_eq!(home.json(&["check", "puzzles/class-3.toml"])[0]["ok"], true);
    }
}

#[test]
fn a_variant_is_measured_solved_and_exported() {
    let home = Home::new();
    home.write(
        "variants/tiny.toml",
        "name = 'Tiny'\nextends = 'neutron-1978'\nrules = { width = 3, height = 4 }",
    );
    let mut window = Driver::new(&home);
    window
        .click(&["Variant", "Tiny", "Lab"])
        .set_number("Number of games", 20.0)
        .click(&["Solve this variant…"])
        .shows("55,440 positions");
    window
        .click(&["Build the table"])
        .shows("Solved. ")
        .click(&["Close", "Run"])
        .shows("Proven: ")
        .shows("20, ")
        .click(&["Export…"]);
    window
        .write("Path of the file", &home.path("out.csv").to_string_lossy())
        .click(&["Save file"]);
    assert_eq!(home.read("out.csv").lines().count(), 21);
    window
        .shows("Results for Tiny")
        .click(&["Variant", "Neutron 7×7"])
        .shows("other rules than those on show: Tiny");
}

#[test]
fn saving_in_the_editor_saves_the_editors_position() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window
        .app()
        .open(&home.write("game.toml", "variant = 'neutron'"))
        .unwrap();
    window
        .rest()
        .sites("c4,a1-a4")
        .click(&["Edit", "Variant", "Akron 6×6"])
        .write("Position text", "6/6/2b3/6/6/6 w");
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::S);
    window
        .rest()
        .write("Path of the file", &home.path("mine.toml").to_string_lossy())
        .click(&["Save file"]);
    assert_eq!(home.json(&["moves", "mine.toml"])["position"], "6/6/2b3/6/6/6 w");
    assert_eq!(home.read("game.toml"), "variant = 'neutron'");
}

#[test]
fn a_pasted_match_is_chosen_from_moved_to_its_variant_and_given_its_players() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    let two_games = "[White \"A\"]\n\n1. a1 *\n\n[White \"B\"]\n\n1. i9! a1 *\n";
    window
        .write("Type a turn, or paste a game", two_games)
        .click(&["Game 2. B – ?: 1. i9! a1 *", "Akron 9×9"])
        .shows("Turn 1: i9!");
    window
        .click(&["B (Black) – White"])
        .0
        .event(eframe::egui::Event::Text("Győző".to_owned()));
    window.rest().write("Name of the event", "Club");
    window
        .click(&["Drawn", "Done"])
        .shows("B (Black) – Győző (White) · Result: Drawn · Club")
        .app()
        .secure()
        .unwrap();
    assert_has(
        &home.read("desks/1/game.toml"),
        &["white = \"Győző\"\nblack = \"B\"\nevent = \"Club\"\nresult = \"draw\""],
    );
}

#[test]
fn a_diagram_is_exported_light_from_a_dark_window() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window
        .click(&["View", "Dark"])
        .0
        .key_press_modifiers(Modifiers::COMMAND, Key::P);
    window
        .rest()
        .write("Path of the file", &home.path("window.svg").to_string_lossy())
        .click(&["Save file"]);
    home.json(&["render", "neutron", "-o", "light.svg"]);
    assert_eq!(home.read("window.svg"), home.read("light.svg"));
}

#[test]
fn a_huge_comment_is_shown_in_part_and_kept_whole() {
    use egui_kittest::kittest::NodeT;
    let (home, comment) = (Home::new(), "word ".repeat(600_000));
    let mut window = Driver::new(&home);
    window.app().paste(&format!("c4,a1-a4 {{{comment}}}")).unwrap();
    window.rest().shows("word word");
    let texts = window
        .0
        .root()
        .children_recursive()
        .filter_map(|node| node.accesskit_node().value());
    assert!(texts.map(|text| text.len()).sum::<usize>() < 10_000);
    window.app().secure().unwrap();
    assert!(home.read("desks/1/game.toml").contains(&comment));
    window
        .click(&["Delete the comment"])
        .write("Comment on this position", &comment)
        .shows("too long for this field");
    assert!(home.read("kept/neutron-1-turn.toml").contains(&comment));
    assert_eq!(window.app().turns_text(), "1. c4,a1-a4");
}

#[test]
fn a_window_that_draws_no_frames_plays_on_and_asks_before_closing() {
    use eframe::egui::{Context, RawInput, ViewportCommand, ViewportEvent, ViewportId};
    let (home, context) = (Home::new(), Context::default());
    home.write("desks", "a file where a folder should be");
    let mut window = Window::new(&context, home.catalog(), tablas::BUNDLE.puzzles).unwrap();
    window.app.play.seats = [Some(Level::new(2)); 2];
    make_repeatable(&mut window.app);
    let mut input = RawInput::default();
    let has_played = (0..60_000).any(|_| {
        let _ = context.run_logic(&input, |context| window.tick(context));
        std::thread::sleep(std::time::Duration::from_millis(2));
        window.app.play.game.record().here().depth() > 1
    });
    input
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    let output = context.run_logic(&input, |context| window.tick(context));
    assert!(has_played && output.viewport_commands[&ViewportId::ROOT].contains(&ViewportCommand::CancelClose));
}
