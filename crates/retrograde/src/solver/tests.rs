//! The solver, held to the plainest way of working back, on random graphs.

use super::*;
use fastrand::Rng;
use std::convert::Infallible;

struct RandomGraph {
    stages: Vec<Range<u64>>,
    turns: Vec<Vec<Sequel>>,
}

impl RandomGraph {
    /// Turns lead at most `reach` positions away. The shorter that is, the longer the wins.
    fn new(stage_sizes: &[u64], reach: u64, rng: &mut Rng) -> RandomGraph {
        let mut graph = RandomGraph {
            stages: Vec::new(),
            turns: Vec::new(),
        };
        for size in stage_sizes {
            let stage = count_of(&graph.stages)..count_of(&graph.stages) + size;
            for number in stage.clone() {
                let turns = (0..rng.u32(1..4)).map(|_| match rng.u32(..60) {
                    0..5 => Sequel::End(Value::Win(1)),
                    5..12 => Sequel::End(Value::Loss(0)),
                    12 => Sequel::End(Value::Draw),
                    _ => Sequel::Position(rng.u64(number.saturating_sub(reach)..stage.end.min(number + reach))),
                });
                graph.turns.push(turns.collect());
            }
            graph.stages.push(stage);
        }
        graph
    }

    /// Settles one code at a time, and looks at every position for each.
    fn plain_codes(&self, last_code: u32) -> Vec<u32> {
        let mut codes = vec![0; self.turns.len()];
        for code in 1..=last_code {
            let before = codes.clone();
            let code_of = |sequel: &Sequel| match *sequel {
                Sequel::End(value) => value.code(),
                Sequel::Position(after) if before[after as usize] == 0 => 0,
                Sequel::Position(after) => before[after as usize] + 1,
            };
            for (number, turns) in self.turns.iter().enumerate().filter(|&(number, _)| before[number] == 0) {
                let wins = code % 2 == 0 && turns.iter().any(|turn| code_of(turn) == code);
                let loses = code % 2 == 1 && turns.iter().all(|turn| code_of(turn) % 2 == 1 && code_of(turn) <= code);
                if wins || loses {
                    codes[number] = code;
                }
            }
        }
        codes
    }
}

impl PositionSpace for RandomGraph {
    type Scratch = ();
    type Error = Infallible;

    fn stages(&self) -> Vec<Range<u64>> {
        self.stages.clone()
    }

    fn glance(&self, number: u64, (): &mut ()) -> Result<Option<Glance>, Infallible> {
        let is_doomed = |number: u64| {
            let mut turns = self.turns[number as usize].iter();
            turns.all(|&turn| turn == Sequel::End(Value::Loss(0)))
        };
        let wins = |turn: &Sequel| match *turn {
            Sequel::End(value) => value == Value::Win(1),
            Sequel::Position(after) => is_doomed(after),
        };
        Ok(Some(if is_doomed(number) {
            Glance::LossOnTheSpot
        } else if self.turns[number as usize].iter().any(wins) {
            Glance::WinInOne
        } else {
            Glance::Open
        }))
    }

    fn sequels(&self, number: u64, (): &mut (), out: &mut Vec<Sequel>) -> Result<(), Infallible> {
        out.extend(&self.turns[number as usize]);
        Ok(())
    }
}

fn codes(graph: &RandomGraph, threads: usize, backlog_bytes: u64) -> Vec<u32> {
    let values = solve_within(graph, threads, backlog_bytes, &|_| true).unwrap().unwrap();
    let numbers = 0..graph.turns.len() as u64;
    numbers.map(|number| values.get(number).unwrap().code()).collect()
}

#[test]
fn values_are_exact_with_any_threads_and_any_room_for_backlogs() {
    let mut rng = Rng::with_seed(1);
    for (stage_sizes, reach) in [(&[300][..], 300), (&[40, 1, 500, 200], 30), (&[100, 3 * BATCH], 2_000)] {
        let graph = RandomGraph::new(stage_sizes, reach, &mut rng);
        let expected = graph.plain_codes(100);
        assert!(expected.contains(&0) && expected.iter().any(|&code| code > 8));
        for (threads, backlog_bytes) in [(1, u64::MAX / 2), (3, 200_000), (2, 0)] {
            assert_eq!(codes(&graph, threads, backlog_bytes), expected);
        }
    }
}

#[test]
fn a_win_may_be_too_long_for_a_byte() {
    let mut turns = vec![vec![Sequel::End(Value::Loss(0))]];
    turns.extend((0..599).map(|earlier| vec![Sequel::Position(earlier), Sequel::End(Value::Loss(0))]));
    let graph = RandomGraph {
        stages: vec![0..400, 400..600],
        turns,
    };
    assert_eq!(codes(&graph, 2, 1_000), Vec::from_iter(1..=600));
}

#[test]
fn it_stops_when_it_is_told_to() {
    let graph = RandomGraph::new(&[4 * BATCH], 50, &mut Rng::with_seed(2));
    assert!(solve(&graph, 2, &|done| done < 0.5).unwrap().is_none());
}
