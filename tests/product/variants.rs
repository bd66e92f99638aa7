//! Variant files: resolving them, their problems, and the ways in which people save them.

use crate::support::*;
use tablas_catalog::{edit, template};
use tablas_rules::OptionValue;
use tablas_text::Language;
use tablas_text::Message;

fn problems(text: impl AsRef<[u8]>) -> String {
    let home = Home::new();
    home.write("variants/mine.toml", text);
    let loading = home.catalog().get("mine").unwrap_err().to_string();
    assert_has(
        &home.refusal(&["check", &home.path("variants/mine.toml").to_string_lossy()]),
        &[&loading],
    );
    loading
}

#[test]
fn the_shipped_variants_have_their_rules() {
    for (id, like) in [
        ("neutron-1978", "neutron opening=soldier-only"),
        ("malacfogo", "neutron trapped_neutron=skip"),
        ("neutron-7x7", "neutron width=7 height=7"),
        ("coneutron", "neutron goal=opponent-home"),
        ("bobail", "neutron opening=soldier-only neutron_move=step"),
        ("akron-tournament", "akron win=after-reply swap=true"),
        ("akron-6x6", "akron size=6 balls=18"),
        ("akron-9x9", "akron size=9 win=after-reply balls=1000"),
    ] {
        assert!(variant(id).plays_like(&variant(like)), "{id}");
    }
    assert_has(
        &Message::joined(" ", variant("malacfogo").rules_in_words()).to_string(),
        &["the pig stops", "move a soldier only"],
    );
}

#[test]
fn every_problem_is_told_at_once_with_its_place() {
    let text = "extends = 'neutron'\nheight = 6\nnmae = 'x'\n[rules]\nwidth = 12\ngaol = 1\nopening = 'soldier-onyl'\nturn_limit = 9\n\
                [draws]\nrepetitions = 1\n[look]\nneutron.colour = 'reddish'\npig.name = 'x'";
    assert_has(
        &problems(text),
        &[
            "`height` is in the wrong place; it belongs under [rules]",
            "did you mean `name`?",
            "width is 12; it must be 3 to 11",
            "mine.toml:5:9",
            "5 | width = 12",
            "did you mean `goal`?",
            "did you mean `soldier-only`?",
            "it belongs under [draws]",
            "drawn before it starts",
            "it must be a colour",
            "there is no key `pig`",
        ],
    );
}

#[test]
fn each_kind_of_mistake_names_its_cause() {
    for (text, cause) in [
        (&b"plugin = 'nuetron'"[..], "did you mean `neutron`?"),
        (b"extends = 'akorn'", "did you mean `akron`?"),
        (b"extends = 'mine'", "in a circle: mine"),
        (b"extends = '../gone.toml'", "there is no file"),
        (b"extends = neutron", "write extends = \"neutron\""),
        (b"```toml\nplugin = 'akron'\n```", "Markdown fence"),
        (b"name = 'x'", "neither a plugin nor a variant"),
        (b"extends = 'pillars'\nrules.width = 6", "inherits this from `pillars`"),
        (
            b"extends = 'neutron'\nstart.position = 'bbbbb/5/5/5/wwnww w'",
            "over before it starts",
        ),
        (b"plugin = 'akron'\nrules.cuts = 'maybe'", "it must be true or false"),
        (b"plugin = 'akron'\nrules = 3", "it must be a table"),
        (b"plugin = 'akron'\n[rules]\nsize = 4\nsize = 5", "duplicate key"),
        ("plugin = “akron”".as_bytes(), "curly quotes"),
        ("plugin\u{a0}= 'akron'".as_bytes(), "no-break"),
        (b"plugin = 'akron'\nname = 'Espa\xf1a'", "legacy encoding"),
        (&[b'#'; (1 << 20) + 1], "is too large"),
    ] {
        let home = Home::new();
        home.write("variants/mine.toml", text);
        assert_has(&home.catalog().get("mine").unwrap_err().to_string(), &[cause]);
        assert_has(&home.refusal(&["check", "variants/mine.toml"]), &[cause]);
        assert!(home.catalog().get("akron").is_ok());
    }
}

#[test]
fn extends_goes_32_deep_and_no_further() {
    let home = Home::new();
    home.write("variants/v0.toml", "plugin = 'akron'\nrules.size = 5");
    for depth in 1..=33 {
        home.write(
            &format!("variants/v{depth}.toml"),
            format!("extends = 'v{}'", depth - 1),
        );
    }
    assert!(home.catalog().get("v32").unwrap().plays_like(&variant("akron size=5")));
    assert_has(
        &home.catalog().get("v33").unwrap_err().to_string(),
        &["the limit is 32"],
    );
}

#[test]
fn a_file_as_people_save_it_means_the_same() {
    let clean = "name = \"Győző ñ 棋\"\nextends = \"neutron\"\n[rules]\nwidth = 7\nopening = \"soldier-only\"\n[start]\nposition = \"7/7/3n3/b6/w6 w s\"\n";
    let sloppy = clean
        .replace("= 7", "= \" 7\"")
        .replace("soldier-only", "Soldier_Only")
        .replace("\"7/", "\"  7/")
        .replace(" w s", "  W s ");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let home = Home::new();
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let load = |bytes: &[u8]| {
        home.write("variants/változat.TOML", bytes);
        home.catalog().get("Változat").unwrap()
    };
    let expected = load(clean.as_bytes());
    assert_eq!(expected.name().original(), "Győző ñ 棋");
    for bytes in [
        sloppy.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ] {
        assert_eq!(load(&bytes), expected);
    }
}

#[test]
fn two_files_with_one_id_are_reported_and_the_shipped_one_stays() {
    let home = Home::new();
    home.write("variants/Akron.toml", "plugin = 'neutron'");
    assert_eq!(
        home.catalog().get("akron").unwrap().game().plugin().manifest().id,
        "akron"
    );
    assert_has(
        &home.refusal(&["check", "variants/Akron.toml"]),
        &["the same id", "a shipped variant"],
    );
    assert_has(
        &home.refusal(&["new", "neutron", "--from", "akron"]),
        &["is a shipped variant"],
    );
}

#[test]
fn a_parent_may_be_a_path() {
    let home = Home::new();
    home.write("a/base.toml", "plugin = 'neutron'\nrules.width = 4");
    home.write(
        "b/child.toml",
        "extends = '../a/base.toml'\nplugin = 'neutron-orthogonal'",
    );
    assert_eq!(
        home.json(&["perft", "b/child.toml", "2"])["counts"],
        home.json(&["perft", "neutron-orthogonal", "2", "--set", "width=4"])["counts"]
    );
}

fn with_keys_uncommented(template: &str) -> String {
    let mut text = String::new();
    for line in template.lines() {
        text += match line.strip_prefix("# ") {
            Some(key) if key.contains(" = ") => key,
            _ => line,
        };
        text.push('\n');
    }
    text
}

#[test]
fn an_export_and_a_template_play_like_their_source() {
    let home = Home::new();
    for variant in SHIPPED.items().map(|(_, resolved)| resolved.result().clone().unwrap()) {
        let mut texts = vec![variant.export()];
        for language in Language::all() {
            let text = template("x", &variant, variant.id(), language);
            if variant.game().plugin().has_nested_options() {
                texts.push(text);
                continue;
            }
            let uncommented = with_keys_uncommented(&text);
            for option in variant.game().options().0.keys() {
                assert!(uncommented.contains(&format!("\n{option} = ")), "{option}");
            }
            texts.extend([text, uncommented]);
        }
        for text in texts {
            home.write("variants/copy.toml", &text);
            assert!(home.catalog().get("copy").unwrap().plays_like(&variant), "{text}");
        }
        assert!(!variant.export().contains("extends"));
    }
}

#[test]
fn a_template_explains_its_keys_in_the_readers_language() {
    let neutron = SHIPPED.get("neutron").unwrap();
    let hungarian = template("x", &neutron, "neutron", Language::from_tag("hu").unwrap());
    let opening = "# Értéke \"full-turn\" (teljes kör) vagy \"soldier-only\" (csak bábu) lehet.\n# opening = ";
    assert!(hungarian.contains(opening), "{hungarian}");
    let english = template("x", &neutron, "neutron", Language::ENGLISH);
    assert!(
        english.contains("# It may be \"own-home\" or \"opponent-home\" (opponent's home).\n"),
        "{english}"
    );
}

#[test]
fn edits_keep_comments_and_order() {
    let text = "# mine\nplugin = 'neutron'\n\n[rules]\n# tall\nheight = 7 # seven\nwidth = 4\n";
    let changed = edit(text, "rules.height", Some(&OptionValue::Integer(6))).unwrap();
    assert_eq!(changed, text.replace("= 7", "= 6"));
    assert_eq!(
        edit(text, "rules.width", None).unwrap(),
        text.replace("width = 4\n", "")
    );
    assert_has(&edit(text, "rules.height", None).unwrap(), &["# tall", "# seven"]);
    assert!(
        edit(text, "look.white.name", Some(&OptionValue::Text("a".into())))
            .unwrap()
            .starts_with(text)
    );
}

#[test]
fn with_one_option_changed_the_start_and_the_defaults_follow_unless_they_are_fixed() {
    let six_wide = |fixed: &[String]| {
        SHIPPED
            .with_option(&variant("akron"), "size", &OptionValue::Integer(6), fixed)
            .into_result()
    };
    assert!(six_wide(&[]).unwrap().plays_like(&variant("akron size=6")));
    assert!(
        six_wide(&["balls".to_owned()])
            .unwrap()
            .plays_like(&variant("akron size=6 balls=32"))
    );

    let unfit = SHIPPED.with_option(&variant("pillars"), "width", &OptionValue::Integer(6), &[]);
    assert_has(
        &unfit.into_result().unwrap_err().to_string(),
        &["the start position does not fit"],
    );
}

/// Whether `tablas check` passes the file, once a command that loads it is known to agree.
fn passes(home: &Home, path: &str) -> bool {
    let is_sound: bool = home.run(&["check", path]).status.success();
    assert_eq!(home.run(&["perft", path, "1"]).status.success(), is_sound, "{path}");
    is_sound
}

#[test]
fn checking_and_loading_agree_on_a_taken_id_and_on_size() {
    let home = Home::new();
    home.write("variants/akron.toml", "plugin = 'neutron'");
    assert!(!passes(&home, "variants/akron.toml"));
    home.write("variants/child.toml", "extends = 'akron.toml'");
    assert!(passes(&home, "variants/child.toml"));

    let with_comment = |bytes: usize| format!("plugin = 'neutron'\n{}", "#".repeat(bytes));
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    home.write("long.toml", utf16(format!("\u{feff}{}", with_comment(600_000))));
    assert!(passes(&home, "long.toml"));
    home.write("long.toml", with_comment(1 << 20));
    assert!(!passes(&home, "long.toml"));
}

#[cfg(unix)]
#[test]
fn checking_and_loading_agree_on_a_file_that_the_menu_links_to() {
    let home = Home::new();
    home.write("variants/other.toml", "plugin = 'neutron'");
    home.write("elsewhere/base.toml", "plugin = 'neutron'");
    let child = home.write("elsewhere/child.toml", "extends = 'base.toml'");
    std::os::unix::fs::symlink(child, home.path("variants/child.toml")).unwrap();
    assert!(passes(&home, "elsewhere/child.toml"));
    assert!(!passes(&home, "variants/child.toml"));
}
