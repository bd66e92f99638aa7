//! Hex (Piet Hein, 1942), as a complete Tablas plugin. `docs/add-a-game.md` walks through it.
//!
//! This source is frozen: the tests build it to show that plugins written for table version 1 keep working.

use tablas_plugin::{
    Cell, Description, Ending, Fault, GameRules, Gesture, Kind, Label, Manifest, Motion, OptionSpec, Options, Phase,
    Player, Plugin, Setup, Shape, Site, SiteInfo, Status, Step, Steps, Zone, export_plugin, grid,
};

export_plugin!(Hex);

/// Every other step is the number of the cell to place a stone on.
const SWAP: Step = Step(1000);

/// The letters of the pieces in positions, in the order of the kinds.
const LETTERS: &str = "wb";

struct Hex {
    size: usize,
    swap: bool,
    /// For each player, the two sides to join. Cell `rank * size + file` is that bit of a set.
    sides: [[u128; 2]; 2],
}

/// What the five words of a state hold.
struct Position {
    stones: [u128; 2],
    mover: Player,
}

impl Position {
    fn load(state: &[u64]) -> Position {
        let set = |at: usize| u128::from(state[at]) | u128::from(state[at + 1]) << 64;
        Position { stones: [set(0), set(2)], mover: Player::from_bit(state[4]) }
    }

    fn words(&self) -> [u64; 5] {
        let [white, black] = self.stones;
        [white as u64, (white >> 64) as u64, black as u64, (black >> 64) as u64, self.mover as u64]
    }
}

impl Plugin for Hex {
    fn manifest() -> Manifest {
        let size = OptionSpec::integer("size", 2..=11, 7, "The number of cells along a side.");
        let swap = OptionSpec::flag("swap", true, "Whether White may answer the first stone by taking it over.");
        Manifest::new("hex", "Hex", env!("CARGO_PKG_VERSION"), vec![size, swap])
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        let size = options.integer("size")? as usize;
        let line = |first: usize, gap: usize| (0..size).map(|k| 1 << (first + k * gap)).sum();
        let sides = [[line(0, size), line(size - 1, size)], [line(0, 1), line(size * (size - 1), 1)]];
        Ok(Box::new(Hex { size, swap: options.flag("swap")?, sides }))
    }
}

impl Hex {
    fn cells(&self) -> std::ops::Range<usize> {
        0..self.size * self.size
    }

    fn name(&self, cell: usize) -> String {
        grid::name(cell % self.size, cell / self.size)
    }

    /// The cell with its file and rank exchanged, which exchanges the players' sides too.
    fn transposed(&self, cell: usize) -> usize {
        cell % self.size * self.size + cell / self.size
    }

    fn is_connected(&self, stones: u128, player: Player) -> bool {
        let ([near, far], [first_file, last_file]) = (self.sides[player.index()], self.sides[0]);
        let mut chain = stones & near;
        loop {
            let (east, west) = ((chain & !last_file) << 1, (chain & !first_file) >> 1);
            let grown = stones & (chain | east | west | (chain | west) << self.size | (chain | east) >> self.size);
            if grown == chain {
                return chain & far != 0;
            }
            chain = grown;
        }
    }
}

/// The centre of a cell: each rank lies half a cell to the right of the one below.
fn centre(file: f32, rank: f32) -> [f32; 2] {
    [file + rank / 2.0, rank * 0.866]
}

impl GameRules for Hex {
    fn describe(&self) -> Description {
        let mut board = Description::default();
        board.words = 5;
        board.cell = Cell::Hexagon;
        for cell in self.cells() {
            let [x, y] = centre((cell % self.size) as f32, (cell / self.size) as f32);
            board.sites.push(SiteInfo::new(self.name(cell), x, y));
        }
        for label in grid::labels(self.size, self.size, 1.35) {
            let [x, y] = centre(label.x, label.y);
            board.labels.push(Label::new(label.text, x, y));
        }
        let (start, end) = (-0.4, self.size as f32 - 0.6);
        for at in [-0.82, self.size as f32 - 0.18] {
            board.zones.push(Zone::new(Player::White, Vec::new(), vec![centre(at, start), centre(at, end)]));
            board.zones.push(Zone::new(Player::Black, Vec::new(), vec![centre(start, at), centre(end, at)]));
        }
        board.kinds = Player::BOTH.map(|player| Kind::owned(player, "stone", Shape::Disc)).into();
        board.phases = vec![Phase::new("Whole turn", "place a stone")];
        board.endings = vec![Ending::new("connection", "the two sides are joined")];
        board.symmetries = vec![self.cells().rev().map(|cell| Site(cell as u16)).collect()];
        board.colour_swap = Some(self.cells().map(|cell| Site(self.transposed(cell) as u16)).collect());
        board.rules.push("Take turns to place a stone. Black joins bottom to top, and White left to right.".into());
        if self.swap {
            board.rules.push("White may answer the first stone by taking it over, mirrored.".into());
        }
        board
    }

    fn start(&self) -> Setup {
        Setup::new(vec![None; self.cells().len()], Player::Black)
    }

    fn status(&self, state: &[u64]) -> Status {
        let Position { stones, mover } = Position::load(state);
        let winner = Player::BOTH.into_iter().find(|&player| self.is_connected(stones[player.index()], player));
        // A full board always has a winner, so a game that goes on has a step.
        winner.map_or(Status::turn_of(mover), |winner| Status::won(winner, 0))
    }

    fn steps(&self, state: &[u64], out: &mut Steps<'_>) {
        let Position { stones: [white, black], mover } = Position::load(state);
        self.cells().filter(|cell| (white | black) >> cell & 1 == 0).for_each(|cell| out.push(Step(cell as u32)));
        if self.swap && mover == Player::White && white == 0 && black.count_ones() == 1 {
            out.push(SWAP);
        }
    }

    fn play(&self, state: &mut [u64], step: Step) {
        let Position { mut stones, mover } = Position::load(state);
        match step {
            SWAP => stones = [1 << self.transposed(stones[1].trailing_zeros() as usize), 0],
            Step(cell) => stones[mover.index()] |= 1 << cell,
        }
        state.copy_from_slice(&Position { stones, mover: mover.other() }.words());
    }

    fn read_position(&self, text: &str) -> Result<Setup, String> {
        let (board, side) = text.split_once(' ').map_or((text, None), |(board, side)| (board, Some(side.trim())));
        Ok(Setup::new(grid::read(board, self.size, self.size, LETTERS)?, grid::read_side(side)?))
    }

    fn write_position(&self, setup: &Setup) -> String {
        format!("{} {}", grid::write(&setup.pieces, self.size, LETTERS), grid::write_side(setup.mover))
    }

    fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>> {
        let stones = [0, 1].map(|kind| setup.sites_of(kind).map(|site| 1 << site.0).sum());
        Ok(Position { stones, mover: setup.mover }.words().into())
    }

    fn setup(&self, state: &[u64]) -> Setup {
        let Position { stones, mover } = Position::load(state);
        let piece = |cell: usize| (0..2).find(|&kind| stones[usize::from(kind)] >> cell & 1 == 1);
        Setup::new(self.cells().map(piece).collect(), mover)
    }

    fn write_turn(&self, _state: &[u64], steps: &[Step]) -> String {
        steps.iter().map(|&step| if step == SWAP { "swap".to_owned() } else { self.name(step.0 as usize) }).collect()
    }

    fn gesture(&self, state: &[u64], step: Step) -> Gesture {
        if step != SWAP {
            return Gesture::placing(step, Site(step.0 as u16));
        }
        let (first, mut gesture) = (Position::load(state).stones[1].trailing_zeros(), Gesture::button(step, "Swap"));
        let to = Site(self.transposed(first as usize) as u16);
        gesture.motions.push(Motion { from: Some(Site(first as u16)), to });
        gesture
    }

    fn why_not(&self, _state: &[u64], clicks: &[Site]) -> String {
        clicks.iter().map(|site| format!("{} is taken", self.name(site.index()))).collect()
    }
}
