//! Positions and turns as text.

use crate::board::SlidingBoard;
use crate::config::SlidingConfig;
use crate::position::{BitPosition, SOLDIER_DUE};
use crate::steps::{decode, encode};
use tablas_bits::Bits;
use tablas_plugin::{Setup, Step, grid};

/// In the order of the kinds.
const LETTERS: &str = "wbnx";

pub(crate) fn read_position(config: &SlidingConfig, text: &str) -> Result<Setup, String> {
    let mut words = text.split_whitespace();
    let pieces = grid::read(
        words.next().unwrap_or(""),
        config.width as usize,
        config.height as usize,
        LETTERS,
    )?;
    let mut setup = Setup::new(pieces, grid::read_side(words.next())?);
    match words.collect::<Vec<_>>()[..] {
        [] => {}
        ["s" | "S"] => setup.phase = SOLDIER_DUE,
        ref rest => {
            return Err(format!(
                "found `{}` after the side to move; only `s` may follow it",
                rest.join(" ")
            ));
        }
    }
    Ok(setup)
}

pub(crate) fn write_position(config: &SlidingConfig, setup: &Setup) -> String {
    let board = grid::write(&setup.pieces, config.width as usize, LETTERS);
    format!(
        "{board} {}{}",
        grid::write_side(setup.mover),
        if setup.phase == SOLDIER_DUE { " s" } else { "" }
    )
}

pub(crate) fn write_turn(config: &SlidingConfig, neutron: u32, steps: &[Step]) -> String {
    let name = |(index, &step): (usize, &Step)| match decode(step) {
        (from, to) if index == 0 && from == neutron => config.name(to),
        (from, to) => format!("{}-{}", config.name(from), config.name(to)),
    };
    steps.iter().enumerate().map(name).collect::<Vec<_>>().join(",")
}

pub(crate) fn read_turn<B: Bits>(
    board: &SlidingBoard<B>,
    mut position: BitPosition<B>,
    text: &str,
) -> Result<Vec<Step>, String> {
    let (neutron, mover) = (position.neutron.first(), position.mover);
    let moves = match (&read_squares(&board.config, text)?[..], board.neutron_moves(&position)) {
        (&[stop], true) => vec![(neutron, stop)],
        (&[from, to], _) => vec![(from, to)],
        (&[stop, from, to], true) => vec![(neutron, stop), (from, to)],
        (&[start, stop, from, to], true) => vec![(start, stop), (from, to)],
        (_, true) => {
            return Err("write where the neutron stops and then the soldier's move, as in c4,a1-a4".to_owned());
        }
        (_, false) => return Err("only a soldier moves in this turn; write its move alone, as in a1-a4".to_owned()),
    };
    let mut steps = Vec::new();
    for (from, to) in moves {
        if board.status_of(&position).mover() != Some(mover) {
            return Err(format!(
                "the neutron's move to {} ends the game; no soldier moves",
                stop_of(board, &position)
            ));
        }
        let mut legal = false;
        board.each_step(&position, |a, b| legal |= (a.first(), b.first()) == (from, to));
        if !legal {
            // Some servers number the ranks from the top.
            let upside_down =
                B::at(from).meets(position.theirs) && B::at(board.config.flipped(from)).meets(position.mine);
            let hint = if upside_down {
                " (rank 1 is White's home rank)"
            } else {
                ""
            };
            return Err(board.explain(&position, from, Some(to)) + hint);
        }
        steps.push(encode(from, to));
        position = board.after(&position, encode(from, to));
    }
    if board.status_of(&position).mover() == Some(mover) {
        return Err(format!(
            "a soldier's move must follow the neutron's, as in {},a1-a4",
            stop_of(board, &position)
        ));
    }
    Ok(steps)
}

fn stop_of<B: Bits>(board: &SlidingBoard<B>, position: &BitPosition<B>) -> String {
    board.config.name(position.neutron.first())
}

/// The squares named in `text`, whatever punctuation lies between them.
fn read_squares(config: &SlidingConfig, mut text: &str) -> Result<Vec<u32>, String> {
    let mut squares = Vec::new();
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || ",-–—".contains(c));
        if text.is_empty() {
            return Ok(squares);
        }
        let last = config.name(config.squares() - 1);
        let (file, rank, rest) =
            grid::read_name(text).ok_or_else(|| format!("`{text}` is not a square; they run from a1 to {last}"))?;
        if file >= config.width as usize || rank >= config.height as usize {
            return Err(format!(
                "{} is off the board, which runs from a1 to {last}",
                grid::name(file, rank)
            ));
        }
        squares.push(rank as u32 * config.width + file as u32);
        text = rest;
    }
}
