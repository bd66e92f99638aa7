//! `tablas engine`, as a match runner sees it.

use crate::support::*;
use std::collections::HashSet;
use std::io::Write;
use std::process::Stdio;

/// All that the engine says to `script`, but for its reports on searches.
fn talk(arguments: &[&str], script: &[u8]) -> Vec<String> {
    let home = Home::new();
    let mut engine = home
        .command(&[&["engine"], arguments].concat())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    engine.stdin.take().unwrap().write_all(script).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with("info depth"))
        .map(str::to_owned)
        .collect()
}

#[test]
fn it_greets_plays_and_judges() {
    let script = "ugi\r\nsetoption name threads value 1\nsetoption name unheard value x\nisready\nuginewgame\n\
                  position fen bbbbb/5/2n2/5/ww1ww w\nquery p1turn\nquery result\ngo nodes 100\n\
                  position fen bbbbb/5/2n2/5/ww1ww w moves c1\nstop\nquery gameover\nquery result\nquit\nisready\n";
    let said = talk(&["neutron"], script.as_bytes());
    let after = said.iter().position(|line| line == "ugiok").unwrap() + 1;
    assert!(said[0].starts_with("id name Tablas"));
    assert_eq!(
        said[after..],
        [
            "readyok",
            "response true",
            "response none",
            "bestmove c1",
            "response true",
            "response p1win"
        ]
    );
}

#[test]
fn the_first_player_of_akron_is_black() {
    let said = talk(
        &["akron", "--set", "size=3"],
        b"position startpos\nquery p1turn\nposition startpos moves a1 c1 a2 c2 a3\nquery result\ngo depth 1\n",
    );
    assert_eq!(
        [&said[0], &said[1], &said[3]],
        ["response true", "response p1win", "bestmove none"]
    );
}

#[test]
fn queries_apply_the_hosts_draws() {
    let script = format!(
        "position fen bbbbb/5/4n/5/wwwww w moves {}\nquery gameover\nquery result\n",
        crate::games::ROUND_TRIP.repeat(2)
    );
    assert_eq!(
        talk(&["neutron", "--set", "soldier_move=step"], script.as_bytes()),
        ["response true", "response draw"]
    );
}

#[test]
fn an_endless_search_answers_when_it_is_stopped() {
    let said = talk(
        &["akron"],
        b"position startpos\ngo infinite\nisready\nstop\nquery gameover\n",
    );
    assert_eq!(said.len(), 3);
    assert_eq!(said[0], "readyok");
    assert!(said[1].starts_with("bestmove "));
    assert_eq!(said[1].split(' ').count(), 2);
    assert_eq!(said[2], "response false");
}

#[test]
fn a_bad_line_is_told_and_queries_keep_to_the_last_good_position() {
    let bad = b"position startpos moves c4,a1-a4 zz\nposition fen 5 w\nposition\ngo nodes many\nquery what\nsetoption name hash value 0\n\xff\x0bbestmove a1\n";
    let said = talk(
        &["neutron"],
        &[
            &b"position startpos moves c4,a1-a4 c2,a5-d2 c4,b1-a1\n"[..],
            bad,
            b"query p1turn\n",
        ]
        .concat(),
    );
    assert_eq!(said.len(), 8, "{said:?}");
    for line in &said[..7] {
        assert!(line.starts_with("info string "), "{line}");
    }
    assert_eq!(said[7], "response false");
}

#[test]
fn after_a_refused_position_there_is_no_move_until_a_good_one() {
    let good = "position fen bbbbb/5/2n2/5/ww1ww w\n";
    let too_long = format!("position startpos moves {}\n", "x".repeat(4 << 20));
    for refused in [
        "position startpos moves a1-a2\n",
        "position fen 5 w\n",
        "position\n",
        &too_long,
    ] {
        let script = format!("{good}{refused}go nodes 100\ngo infinite\n{good}go nodes 100\n");
        let mut said = talk(&["neutron"], script.as_bytes());
        said.retain(|line| line.starts_with("bestmove"));
        assert_eq!(said, ["bestmove none", "bestmove none", "bestmove c1"]);
    }
}

#[test]
fn games_differ_and_a_seed_repeats_them() {
    let games = "uginewgame\nposition startpos\ngo nodes 3000\n".repeat(8);
    for variant in ["neutron", "akron-6x6"] {
        let play = |seed: u32| {
            talk(
                &[variant, "--threads", "1"],
                format!("setoption name seed value {seed}\n{games}").as_bytes(),
            )
        };
        let first = play(7);
        let distinct: HashSet<&String> = first.iter().collect();
        assert!(distinct.len() > 2, "{first:?}");
        assert_eq!(first, play(7));
        assert_eq!(
            first,
            talk(&[variant, "--threads", "1", "--seed", "7"], games.as_bytes())
        );
        assert_ne!(first, play(8));
    }
}
