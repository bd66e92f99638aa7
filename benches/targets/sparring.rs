//! Akron matches against another release. Both programs speak UGI, with one thread and the same time for a turn.

use crate::strength::{LONGEST, opening, points_of};
use crate::{Bench, PROGRAM};
use fastrand::Rng;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::{EngineError, all_cores, parallel_map};
use tablas_jobs::Share;
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::Player;

/// The rules and the pace of a match.
#[derive(Clone, Copy)]
struct MatchTerms {
    size: &'static str,
    win: &'static str,
    milliseconds: u32,
    games: u32,
}

const USUAL: MatchTerms = MatchTerms {
    size: "8",
    win: "at-once",
    milliseconds: 20,
    games: 100,
};

pub fn quick(bench: &Bench) {
    spar(bench, USUAL);
    spar(bench, MatchTerms { size: "6", ..USUAL });
    spar(
        bench,
        MatchTerms {
            win: "after-reply",
            ..USUAL
        },
    );
}

pub fn slow(bench: &Bench) {
    spar(
        bench,
        MatchTerms {
            milliseconds: 200,
            games: 60,
            ..USUAL
        },
    );
}

fn spar(bench: &Bench, terms: MatchTerms) {
    let Some(rival) = &bench.rival else {
        println!("  no other release was named");
        return;
    };
    let MatchTerms {
        size,
        win,
        milliseconds,
        games,
    } = terms;
    let options: [(String, String); 2] = [("size".into(), size.into()), ("win".into(), win.into())];
    let variant: Arc<Variant> = bench.catalog.open("akron", &options, None).unwrap();
    let play_one = |number: u32| {
        let programs = [Path::new(PROGRAM), rival].map(|program| UgiProgram::start(bench, program, terms));
        Ok::<f64, EngineError>(play(&variant, programs, milliseconds, number))
    };
    let points: Vec<f64> = parallel_map(0..games, all_cores(), play_one).unwrap();
    let share = Share {
        count: points.iter().sum(),
        total: points.len(),
    };
    println!("  size {size}, {win}, {milliseconds} ms a turn: {share} of {games} games");
}

/// The first program's points. A game with an even number and the next share their opening.
fn play(variant: &Arc<Variant>, mut programs: [UgiProgram; 2], milliseconds: u32, number: u32) -> f64 {
    let mut situation: Situation = opening(variant, &mut Rng::with_seed((number / 2).into()));
    let first = Player::from_bit(number.into());
    let mut position: String = format!(
        "position fen {} moves",
        variant.game().write_state(situation.state()).unwrap()
    );
    while let Some(mover) = situation.mover()
        && situation.history().turns() < LONGEST
    {
        let program: &mut UgiProgram = &mut programs[usize::from(mover != first)];
        let text: String = program.ask(&format!("{position}\ngo movetime {milliseconds}"), "bestmove ");
        let turn: Turn = variant.game().read_turn(situation.state(), &text).unwrap();
        situation.advance(&turn);
        position += &format!(" {text}");
    }
    points_of(first, &situation)
}

struct UgiProgram {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl UgiProgram {
    fn start(bench: &Bench, program: &Path, terms: MatchTerms) -> UgiProgram {
        let mut command = bench.command(program);
        command.args(["engine", "akron", "--threads", "1"]);
        command.args([format!("--set=size={}", terms.size), format!("--set=win={}", terms.win)]);
        let mut process: Child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut started = UgiProgram {
            input: process.stdin.take().unwrap(),
            output: BufReader::new(process.stdout.take().unwrap()).lines(),
            process,
        };
        started.ask("ugi\nuginewgame\nisready", "readyok");
        started
    }

    /// The rest of the first line of the answer that begins with `prefix`.
    fn ask(&mut self, lines: &str, prefix: &str) -> String {
        writeln!(self.input, "{lines}").unwrap();
        let answer = self
            .output
            .find_map(|line| Some(line.unwrap().strip_prefix(prefix)?.to_owned()));
        answer.unwrap()
    }
}

impl Drop for UgiProgram {
    fn drop(&mut self) {
        writeln!(self.input, "quit").unwrap();
        self.process.wait().unwrap();
    }
}
