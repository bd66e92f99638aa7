//! Self-play, by command.

use crate::support::*;
use serde_json::{Value, json};

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

/// An independent implementation found, in 2,000 uniformly random games each, 1.5% trapped in 21.0 turns and 15.0% in 18.4.
#[test]
fn random_play_matches_an_independent_implementation() {
    let home = Home::new();
    for (id, trapped, turns) in [
        ("neutron", 0.005..0.028, 21.0),
        ("neutron-orthogonal", 0.12..0.18, 18.4),
    ] {
        let lab = home.json(&["lab", id, "--games", "2000", "--level", "0"]);
        let share_trapped = lab["endings"]["neutron-trapped"].as_f64().unwrap() / 2000.0;
        let mean_turns = lab["mean_turns"].as_f64().unwrap();
        assert!(trapped.contains(&share_trapped), "{lab}");
        assert!((mean_turns - turns).abs() < 1.2, "{lab}");

        let decided = count(&lab["wins"]["white"]) + count(&lab["wins"]["black"]);
        assert_eq!(decided + count(&lab["draws"]), 2000);
    }
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let home = Home::new();
    let line = "lab akron --set size=4 --games 24 --level 3 --seed 9";
    let on_one = home.json(&words(&format!("{line} --threads 1")));
    let on_two = home.json(&words(&format!("{line} --threads 2")));
    assert_eq!(on_one, on_two);
    assert!(count(&on_two["distinct"]) > 20);
}

#[test]
fn a_sweep_compares_and_a_proof_stands_above_the_sample() {
    let home = Home::new();
    home.write("=evil.toml", "extends = 'neutron'\ndraws.turn_limit = 6");
    let lab = home.json(&words(
        "lab =evil.toml --sweep height=3..5 --games 60 --level 2 --csv games.csv",
    ));

    let lowest = &lab["runs"][0];
    assert_eq!(lowest["proof"], json!({ "result": "win", "turns": 1 }));
    assert_eq!(lowest["wins"]["white"], 60);
    assert!(strings(&lowest["findings"])[0].starts_with("Proven: White wins in 1"));

    let tallest = &lab["runs"][2];
    assert!(count(&tallest["host_draws"]) > 0);
    assert_eq!(tallest["host_draws"], tallest["endings"]["turn-limit"]);
    assert_has(
        &lab["comparison"].to_string(),
        &["Games are longer in =evil.toml height=5"],
    );

    // A spreadsheet must not take the name for a formula.
    let table = home.read("games.csv");
    assert_eq!(table.lines().filter(|line| line.starts_with("'=evil")).count(), 180);
}

#[test]
fn a_variant_does_not_differ_from_itself() {
    let lab = Home::new().json(&words("lab neutron --compare neutron --games 30 --level 1"));
    assert_has(
        &lab["comparison"].to_string(),
        &["have the same rules", "no difference"],
    );
}

#[test]
fn the_trend_over_the_levels_is_the_answer() {
    let home = Home::new();
    let lab = home.json(&words("lab neutron --set height=3 --levels 1..2 --games 30"));
    let findings = strings(&lab["trends"][0]["findings"]);
    assert!(findings[0].starts_with("Proven: White wins in 1"), "{findings:?}");
    assert_eq!(findings[1], "It is not fair: White has the edge at every level tried.");
    assert_eq!([&lab["runs"][0]["level"], &lab["runs"][1]["level"]], [1, 2]);

    // Players who never defend are done long before the limit, and careful ones hardly ever are.
    home.write("short.toml", "extends = 'neutron-7x7'\ndraws.turn_limit = 20");
    let lab = home.json(&words("lab short.toml --levels 1..2 --games 60"));
    assert_has(
        &lab["trends"].to_string(),
        &["Stronger play brings more draws", "At level 2 most games are drawn"],
    );
}

#[test]
fn a_level_of_a_trend_has_the_games_of_a_run_at_that_level_alone() {
    let home = Home::new();
    let trend = home.json(&words("lab neutron --levels 1..3 --games 12 --seed 5"));
    let mut alone = home.json(&words("lab neutron --level 2 --games 12 --seed 5"));
    alone.as_object_mut().unwrap().remove("stopped");
    assert_eq!(trend["runs"][1], alone);
}

#[test]
fn exports_carry_the_rules_the_level_the_seed_and_the_version() {
    let home = Home::new();
    let lab = home.json(&words(
        "lab neutron --set width=4 --level 1 --games 3 --seed 77 --csv a.csv",
    ));
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!([&lab["seed"], &lab["version"]], [&json!(77), &json!(version)]);
    assert_eq!(lab["rules"]["options"]["width"], 4);
    assert_eq!(lab["rules"]["position"], variant("neutron width=4").start_position());

    let table = home.read("a.csv");
    let lines: Vec<&str> = table.lines().collect();
    assert_eq!(
        lines[0],
        "variant,game,winner,ending,length,turns,level,seed,version,rules"
    );
    assert_has(lines[1], &[&format!(",1,77,{version},"), r#"""width"":4"#]);
    assert!(lines[3].ends_with(&format!(",1,77,{version},")), "{table}");
}

/// The text of each `<pre>` of a page.
fn listings(page: &str) -> Vec<String> {
    let contents = page
        .split("<pre>")
        .skip(1)
        .map(|rest| rest.split("</pre>").next().unwrap());
    contents
        .map(|text| text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
        .collect()
}

#[test]
fn a_report_needs_no_other_file_and_its_games_can_be_played_again() {
    let home = Home::new();
    let name = "</title><script>alert(1)</script> & co";
    home.write(
        "variants/mine.toml",
        format!("name = '{name}'\ndescription = '<img src=x>'\nextends = 'neutron'\nsides.white = '<b>'"),
    );
    let line = "lab mine --levels 1..2 --games 24 --seed 3 --html report.html --position";
    let lab = home.json(&[&words(line)[..], &["bbbbb/w1n2/5/5/1wwww b"]].concat());
    let page = home.read("report.html");
    for markup in ["<script", "<img", "<b>", "<link", "url(http", "href=\"http"] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert_has(&page, &["The verdict", "The rules", "Who wins", "&lt;img src=x&gt;"]);
    assert_eq!(page.matches("<svg").count(), 6);

    let [sample, file, commands] = &listings(&page)[..] else {
        panic!("{page}");
    };
    let friend = Home::new();
    let command = words(commands.lines().last().unwrap().strip_prefix("tablas ").unwrap());
    friend.write(command[1], file);
    assert_has(file, &[name]);
    assert_eq!(
        strings(&friend.json(&["moves", command[1], "--play", sample])["turns"]),
        [""; 0]
    );

    let again = friend.json(&command);
    for figure in ["wins", "mean_turns", "first_turns", "heat"] {
        assert_eq!(again[figure], lab["runs"][1][figure], "{figure}");
    }
}

#[test]
fn levels_that_are_none_are_refused() {
    let home = Home::new();
    for levels in ["5..1", "1..9", "a..b", ""] {
        let output = home.run(&["lab", "neutron", "--levels", levels]);
        assert_has(&stderr_of(&output), &["as in 1..5"]);
    }
}

#[test]
fn a_sweep_of_the_size_under_a_start_of_ones_own_says_what_would_do() {
    let refusal = Home::new().refusal(&words("lab pillars --sweep width=5..6"));
    assert_has(&refusal, &["does not fit with width=6", "the game's own start"]);
}

#[test]
fn a_comparison_keeps_the_doubt_about_an_answer() {
    let line = "lab neutron --compare neutron-orthogonal --levels 0..1 --games 24 --seed 8";
    let printed = stdout_of(&Home::new().run(&words(line)));
    let answer = printed.lines().find(|line| line.starts_with("neutron: It is unfair"));
    assert_has(answer.unwrap(), &["may be chance"]);
}
