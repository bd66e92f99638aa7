//! `tablas engine`, as a match runner sees it.

use crate::support::*;
use std::io::Write;
use std::process::Stdio;

/// All that the engine says to `script`, but for its reports on searches.
fn talk(arguments: &[&str], script: &[u8]) -> Vec<String> {
    let home = Home::new();
    let mut engine =
        home.command(&[&["engine"], arguments].concat()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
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
        ["readyok", "response true", "response none", "bestmove c1", "response true", "response p1win"]
    );
}

#[test]
fn the_first_player_of_akron_is_black() {
    let said = talk(
        &["akron", "--set", "size=3"],
        b"position startpos\nquery p1turn\nposition startpos moves a1 c1 a2 c2 a3\nquery result\ngo depth 1\n",
    );
    assert_eq!([&said[0], &said[1], &said[3]], ["response true", "response p1win", "bestmove none"]);
}

#[test]
fn queries_apply_the_hosts_draws() {
    let script = format!(
        "position fen bbbbb/5/4n/5/wwwww w moves {}\nquery gameover\nquery result\n",
        crate::games::ROUND_TRIP.repeat(2)
    );
    assert_eq!(talk(&["neutron", "--set", "soldier_move=step"], script.as_bytes()), ["response true", "response draw"]);
}

#[test]
fn an_endless_search_answers_when_it_is_stopped() {
    let said = talk(&["akron"], b"position startpos\ngo infinite\nisready\nstop\nquery gameover\n");
    assert_eq!((said.len(), &*said[0], said[1].split(' ').count(), &*said[2]), (3, "readyok", 2, "response false"));
}

#[test]
fn a_bad_line_is_told_and_changes_nothing() {
    let bad = b"position startpos moves c4,a1-a4 zz\nposition fen 5 w\nposition\ngo nodes many\nquery what\nsetoption name hash value 0\n\xff\x0bbestmove a1\n";
    let said = talk(
        &["neutron"],
        &[&b"position startpos moves c4,a1-a4 c2,a5-d2 c4,b1-a1\n"[..], bad, b"query p1turn\n"].concat(),
    );
    assert!(said.len() == 8 && said[..7].iter().all(|line| line.starts_with("info string ")), "{said:?}");
    assert_eq!(said[7], "response false");
}
