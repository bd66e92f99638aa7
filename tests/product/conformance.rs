//! `tablas check` on plugins that each break one promise. They are the examples with a line or two changed.

use crate::plugin_building::{home_with_mutations, home_with_row_mutant, library};
use crate::support::*;

#[track_caller]
fn assert_caught(replacements: &[(&str, &str)], told: &[&str]) {
    assert_has(
        &home_with_mutations(replacements).refusal(&["check", &library("hex")]),
        told,
    );
}

#[test]
fn a_forgotten_draw_on_the_full_board_is_caught() {
    // Without the diagonal neighbours, a full board may have no winner. Only the default size is left.
    let square = (
        "(chain | west) << self.size | (chain | east) >> self.size",
        "chain << self.size | chain >> self.size",
    );
    assert_caught(
        &[square, ("2..=11, 7", "11..=11, 11")],
        &["lists no step", "position: "],
    );
}

#[test]
fn a_false_symmetry_is_caught() {
    let left_to_right = "self.cells().map(|cell| Site((cell + self.size - 1 - cell % self.size * 2) as u16))";
    let declared = ("self.cells().rev().map(|cell| Site(cell as u16))", left_to_right);
    assert_caught(&[declared], &["symmetry 1 plays the same", "position: "]);
    assert_caught(
        &[("Site(self.transposed(cell) as u16)", "Site(cell as u16)")],
        &["the colour swap plays the same"],
    );
}

#[test]
fn a_rare_ending_that_is_not_declared_is_caught() {
    let on_a_full_board = "Status::won(winner, u8::from((stones[0] | stones[1]).count_ones() == 49))";
    assert_caught(
        &[("Status::won(winner, 0)", on_a_full_board)],
        &["ending that it does not describe", "position: "],
    );
}

#[test]
fn a_description_that_breaks_a_promise_is_caught() {
    let anchor = "        board.phases =";
    for (addition, told) in [
        (
            "board.kinds[1].id = \"white\".into();",
            "only one kind of piece has the id `white`",
        ),
        (
            "board.sites[1].name = \"a1\".into();",
            "only one site has the name `a1`",
        ),
        ("board.sites[1].x = 0.0;", "lies where b1 does"),
        ("board.kinds[0].supply = Some(20);", "more of `white` than its supply"),
    ] {
        assert_caught(&[(anchor, &format!("{addition}\n{anchor}"))], &[told]);
    }
}

#[test]
fn two_turns_with_one_name_are_caught() {
    assert_caught(
        &[("\"swap\".to_owned()", "\"g7\".to_owned()")],
        &["`g7`", "position: ", "seed: 0"],
    );
}

#[test]
fn a_plugin_may_refuse_options_but_not_panic_at_them() {
    let anchor = "        let line =";
    let refusing = format!("if size < 3 && options.flag(\"swap\")? {{ return Err(\"too small\".into()); }}\n{anchor}");
    let unused_ending = ("are joined\")]", "are joined\"), Ending::new(\"never\", \"pigs fly\")]");
    let home = home_with_mutations(&[(anchor, &refusing), unused_ending]);
    let output = home.run(&["check", &library("hex")]);
    assert_has(
        &String::from_utf8_lossy(&output.stdout),
        &["conforms", "size = 2: too small", "untested: never"],
    );
    assert_has(
        &home.refusal(&["moves", "hex", "--set", "size=2"]),
        &["refuses these options: too small"],
    );
    assert_caught(
        &[(anchor, &format!("assert!(size > 2);\n{anchor}"))],
        &["panicked", "options: size = 2"],
    );
}

#[test]
fn slips_of_a_plugin_in_c_are_caught() {
    for (old, new, told) in [
        (
            r#"{\"words\":1,"#,
            r#"{\"symmetries\":[[2,1,0]],\"words\":1,"#,
            "symmetry 1 gives a position",
        ),
        (
            r#"say(reply, "{}");"#,
            r#"say(reply, "{\"odd\":1}");"#,
            "no option that the manifest lacks",
        ),
        (r#": "\"no\"""#, r#": "7""#, "its answer is unreadable"),
    ] {
        assert_has(
            &home_with_row_mutant(old, new).refusal(&["check", &library("row")]),
            &[told],
        );
    }
}
