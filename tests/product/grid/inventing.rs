//! Changing whole rules from the form: the text follows, and keeps its comments.

use crate::support::*;
use fastrand::Rng;
use tablas_app::{BoardInput, Command, InventAction, InventPane, RuleControl, RuleNode};
use tablas_files::Problem;
use tablas_rules::{Amendment, OptionPath, OptionValue, Site};

const COMMENTED: &str = r#"plugin = "grid"

# The field.
[rules.board]
start = """
b b b
. n .
. . .
w w w
"""
wrap = "sides" # like a cylinder

[rules.pieces]
# They slide.
soldier = { white = "w", black = "b", moves = { distance = "farthest" } }
neutron = { shared = "n", moves = { distance = 1 } } # slow

# First the neutron.
[[rules.turn]]
move = "neutron"

# Then a soldier.
[[rules.turn]]
move = "soldier"

[rules.endings]
home = { piece = "neutron", on = "own-home" }

[look]
neutron.shape = "pig"
"#;

fn drafting(home: &Home, text: &str) -> RunningApp {
    let mut app = home.app();
    app.open_in_invent(home.write("variants/mine.toml", text));
    app
}

fn set(app: &mut RunningApp, path: OptionPath, value: OptionValue) {
    app.act(InventAction::Amend(Amendment::Set { path, value }));
}

fn paint(app: &mut RunningApp, brush: &str, cell: u16) {
    app.act(InventAction::TakeBrush(brush.to_owned()));
    app.act(InventAction::Paint(BoardInput::Click(Site(cell))));
}

fn start(app: &RunningApp) -> &str {
    app.draft()
        .variant()
        .unwrap_or_else(|| panic!("{:?}", app.draft().text()))
        .start_position()
}

#[test]
fn one_change_in_the_form_is_one_change_in_the_text() {
    let home = Home::in_memory();
    let mut app = drafting(&home, COMMENTED);
    let distance = OptionPath::of(["pieces", "neutron", "moves"]).index(0).key("distance");
    set(&mut app, distance, OptionValue::text("any"));
    set(&mut app, OptionPath::of(["board", "wrap"]), OptionValue::text("none"));
    paint(&mut app, "x", 3);
    let expected = COMMENTED
        .replace("distance = 1", "distance = \"any\"")
        .replace("\"sides\"", "\"none\"")
        .replace(". . .", "x . .");
    assert_eq!(app.draft().text(), expected);

    for _ in 0..3 {
        app.act(Command::Undo);
    }
    assert_eq!(app.draft().text(), COMMENTED);
}

#[test]
fn all_directions_give_way_to_some_and_some_to_all() {
    let home = Home::in_memory();
    let mut app = drafting(&home, COMMENTED);
    let directions = OptionPath::of(["pieces", "soldier", "moves"])
        .index(0)
        .key("directions");
    let ticked = || OptionValue::list(["all", "straight"].map(OptionValue::text));

    set(&mut app, directions.clone(), ticked());
    assert_has(app.draft().text(), &["directions = \"straight\""]);
    set(&mut app, directions, ticked());
    assert!(!app.draft().text().contains("straight"));
}

#[test]
fn a_way_that_stops_pushing_is_as_it_was() {
    let home = Home::in_memory();
    let mut app = drafting(&home, COMMENTED);
    let path = OptionPath::of(["pieces", "soldier", "moves"]).index(0).key("pushes");
    let before = app.draft().variant().unwrap().clone();

    set(&mut app, path.clone(), OptionValue::Flag(true));
    assert_has(app.draft().text(), &["onto = [\"empty\", \"enemy\"]"]);
    app.act(InventAction::Amend(Amendment::Remove { path }));
    assert!(app.draft().variant().unwrap().plays_like(&before));
}

#[test]
fn a_new_area_can_be_painted_at_once() {
    let home = Home::in_memory();
    let mut app = drafting(&home, COMMENTED);
    let path = OptionPath::of(["areas", "goal"]);
    app.act(InventAction::Amend(Amendment::Add {
        path: path.clone(),
        value: OptionValue::text(""),
    }));
    assert_eq!(app.invent().pane(), InventPane::Paint);
    app.act(InventAction::Paint(BoardInput::Click(Site(1))));
    assert_has(app.draft().text(), &["goal = \"b1\""]);

    set(&mut app, path, OptionValue::table([]));
    assert_has(app.draft().text(), &["white = \"b1\""]);
}

/// The dotted path of each row or group that shows a problem.
fn marked(nodes: &[RuleNode], problems: &[Problem]) -> Vec<String> {
    let mut paths = Vec::new();
    for node in nodes {
        match node {
            RuleNode::Field(field) => paths.extend(field.own_problems(problems).iter().map(|_| field.path.to_string())),
            RuleNode::Group(group) => {
                paths.extend(group.own_problems(problems).iter().map(|_| group.path.to_string()));
                paths.extend(marked(&group.nodes, problems));
            }
        }
    }
    paths
}

#[test]
fn a_mistake_is_shown_once_at_its_row_of_the_form() {
    let home = Home::in_memory();
    let mut app = drafting(&home, &COMMENTED.replace("distance = 1", "directions = 'diagonal'"));
    set(&mut app, OptionPath::of(["board", "grid"]), OptionValue::text("hex"));
    let draft = app.draft();
    assert_eq!(
        marked(draft.rules().unwrap().nodes(), draft.problems()),
        ["pieces.neutron.moves.1.directions"]
    );
}

#[test]
fn steps_change_places_with_their_comments() {
    let home = Home::in_memory();
    let mut app = drafting(&home, COMMENTED);
    let RuleNode::Group(turn) = &app.draft().rules().unwrap().nodes()[3] else {
        panic!("no turn")
    };
    let RuleNode::Group(first) = &turn.nodes[0] else {
        panic!("no step")
    };
    app.act(InventAction::Amend(first.later.clone().unwrap()));
    let swapped = "# Then a soldier.\n[[rules.turn]]\nmove = \"soldier\"\n\n# First the neutron.\n[[rules.turn]]\nmove = \"neutron\"\n";
    assert_has(app.draft().text(), &[swapped]);
}

#[test]
fn all_that_names_a_piece_follows_it() {
    let home = Home::in_memory();
    let mut app = drafting(&home, COMMENTED);
    let rename = |name: &str| {
        let path = OptionPath::of(["pieces", "neutron"]);
        InventAction::Amend(Amendment::Rename {
            path,
            name: name.to_owned(),
        })
    };
    assert_has(&app.refusal(rename("soldier")), &["is called “soldier” already"]);
    app.act(rename("puck"));
    assert_eq!(app.draft().text().replace("puck", "neutron"), COMMENTED);
    assert!(!app.draft().text().contains("\"neutron\""));

    set(
        &mut app,
        OptionPath::of(["pieces", "puck", "shared"]),
        OptionValue::text("w"),
    );
    assert_eq!(start(&app), "bbb/1w1/3/nnn w");
}

#[test]
fn a_child_says_only_what_differs() {
    let home = Home::in_memory();
    let mut app = drafting(&home, "extends = \"amazons\"\n");
    let way = OptionPath::of(["pieces", "amazon", "moves"]).index(0);
    set(&mut app, way.key("distance"), OptionValue::Integer(2));
    assert_eq!(
        app.draft().text(),
        "extends = \"amazons\"\n\n[rules.pieces.amazon]\nmoves = { distance = 2 }\n"
    );

    app.act(InventAction::Amend(Amendment::Remove {
        path: OptionPath::of(["pieces", "arrow"]),
    }));
    assert_has(app.draft().text(), &["arrow = false"]);
}

#[test]
fn the_board_grows_in_the_middle_and_keeps_its_areas() {
    let home = Home::in_memory();
    let mut app = drafting(&home, COMMENTED);
    paint(&mut app, "black:home", 9);
    app.act(InventAction::Amend(Amendment::Resize { size: [4, 5] }));
    assert_eq!(start(&app), "bbb1/1n2/4/4/www1 w");
    assert_has(app.draft().text(), &["home = { black = \"b5 c5\" }"]);
}

#[test]
fn spelling_out_replaces_the_draft_and_can_be_undone() {
    let home = Home::in_memory();
    let text = "extends = 'neutron'\n[rules]\nwidth = 4\nwrap = true\n";
    let mut app = drafting(&home, text);
    assert!(app.draft().outgrows_its_plugin());
    app.act(Command::SpellOut);
    assert_eq!(start(&app), "bbbb/4/1n2/4/wwww w");
    assert!(app.draft().canvas().is_some());
    app.act(Command::Undo);
    assert_eq!(app.draft().text(), text);
}

/// All that the form offers under these nodes.
fn offers(nodes: &[RuleNode], found: &mut Vec<Amendment>) {
    for node in nodes {
        match node {
            RuleNode::Group(group) => {
                found.extend(
                    group
                        .new_entry
                        .iter()
                        .chain(&group.more_keys)
                        .map(|addition| addition.amendment.clone()),
                );
                found.extend(group.later.iter().chain(&group.removal).cloned());
                found.extend(group.name.iter().map(|name| Amendment::Rename {
                    path: group.path.clone(),
                    name: format!("{name} é"),
                }));
                offers(&group.nodes, found);
            }
            RuleNode::Field(field) => {
                let set = |value: OptionValue| Amendment::Set {
                    path: field.path.clone(),
                    value,
                };
                found.extend(field.removal.clone());
                match &field.controls[0] {
                    RuleControl::Choice(options) => {
                        found.extend(options.iter().take(3).map(|option| set(option.value.clone())))
                    }
                    RuleControl::Several(options, _) => found.push(set(OptionValue::list(
                        options.iter().take(2).map(|option| option.value.clone()),
                    ))),
                    _ => {}
                }
            }
        }
    }
}

/// The form changes at once, and the text is read again afterwards. The two must come to the same.
#[test]
fn whatever_is_done_in_the_form_the_text_says_the_same() {
    let form = |app: &RunningApp| {
        let mut found = Vec::new();
        offers(app.draft().rules().unwrap().nodes(), &mut found);
        (found, app.draft().canvas().unwrap().sketch.setup.clone())
    };
    let dotted = "plugin = 'grid'\nrules.board.size = [4, 4]\nrules.pieces.a = { white = 'w', black = 'b' }\nrules.turn.place = 'a'\n";
    let texts = [
        COMMENTED,
        "extends = 'draughts'",
        "extends = 'amazons'",
        "extends = 'neutron-goals'",
        "plugin = 'grid'",
        dotted,
    ];
    for (seed, text) in (0..18).zip(texts.into_iter().cycle()) {
        let home = Home::in_memory();
        let mut app = drafting(&home, text);
        let mut rng = Rng::with_seed(seed);
        for _ in 0..25 {
            let before = app.draft().text().to_owned();
            let amendment = rng.choice(form(&app).0).unwrap();
            app.start(InventAction::Amend(amendment.clone()));
            let at_once = form(&app);
            app.settle();
            assert!(form(&app) == at_once, "{amendment:?}\n{before}\n{}", app.draft().text());
        }
    }
}
