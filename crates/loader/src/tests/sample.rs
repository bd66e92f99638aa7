//! A plugin for the tests. White puts a stone on the only cell and wins, or presses a button and loses.
//!
//! Each of its texts begins with its language's tag, and its option `slip` breaks one promise.

use crate::game::Game;
use crate::plugin::LoadedPlugin;
use crate::refusal::OpenError;
use crate::state::State;
use std::ffi::{c_char, c_void};
use std::sync::Arc;
use tablas_plugin::abi::{Handle, PluginTable};
use tablas_rules::*;

const SLIPS: [&str; 12] = [
    "none",
    "refuses",
    "listed-ending",
    "played-ending",
    "long-playout",
    "no-fault",
    "fault-site",
    "huge-value",
    "worded-panic",
    "worded-count",
    "worded-notation",
    "worded-faults",
];

const PLACE: Step = Step(0);
const GIVE_UP: Step = Step(1);

// The one word of a state.
const EMPTY: u64 = 0;
const FILLED: u64 = 1;
const GIVEN_UP: u64 = 2;

/// The sample as it is built today.
pub fn plugin() -> Arc<LoadedPlugin> {
    extern "C" fn entry() -> *const PluginTable {
        static TABLE: PluginTable = tablas_plugin::table_of::<SampleGame>();
        &TABLE
    }
    Arc::new(LoadedPlugin::new(entry, None).unwrap())
}

/// The sample as a plugin without any extension.
pub fn plain_plugin() -> Arc<LoadedPlugin> {
    extern "C" fn extension(_game: Handle, _name: *const c_char) -> *const c_void {
        std::ptr::null()
    }
    extern "C" fn entry() -> *const PluginTable {
        static TABLE: PluginTable = PluginTable {
            extension,
            ..tablas_plugin::table_of::<SampleGame>()
        };
        &TABLE
    }
    Arc::new(LoadedPlugin::new(entry, None).unwrap())
}

pub fn open(plugin: &Arc<LoadedPlugin>, slip: &str) -> Result<Game, OpenError> {
    let mut options = Options::default();
    options.0.insert("slip".to_owned(), OptionValue::Text(slip.to_owned()));
    Game::open(plugin, &options)
}

pub fn game(slip: &str) -> Game {
    open(&plugin(), slip).unwrap()
}

pub fn start() -> State {
    vec![EMPTY].into()
}

/// Black never moves, so this has faults.
pub fn faulty_setup() -> Setup {
    Setup::new(vec![None], Player::Black)
}

struct SampleGame {
    slip: String,
    wording: Wording,
}

impl SampleGame {
    fn say(&self, words: &str) -> String {
        format!("{}: {words}", self.wording.language)
    }

    fn slips_when_worded(&self, slip: &str) -> bool {
        self.slip == slip && self.wording != Wording::default()
    }

    fn stone(&self) -> &str {
        self.wording.piece("stone").map_or("stone", |given| &given.name)
    }
}

impl Plugin for SampleGame {
    fn manifest() -> Manifest {
        Manifest::new(
            "sample",
            "Sample",
            "1",
            vec![OptionSpec::choice("slip", &SLIPS, "What goes wrong.")],
        )
    }

    fn manifest_words(language: &str) -> ManifestWords {
        let mut slip = OptionWords::default();
        slip.label = Some(format!("{language}: Slip"));
        slip.choices.insert("none".to_owned(), format!("{language}: None"));

        let mut words = ManifestWords::default();
        words.name = Some(format!("{language}: Sample"));
        words.options.insert("slip".to_owned(), slip);
        words
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        SampleGame::open_in(options, &Wording::default())
    }

    fn open_in(options: &Options, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
        let game = SampleGame {
            slip: options.choice("slip")?.to_owned(),
            wording: wording.clone(),
        };
        if game.slip == "refuses" {
            return Err(game.say("not today"));
        }
        Ok(Box::new(game))
    }
}

impl GameRules for SampleGame {
    fn describe(&self) -> Description {
        assert!(!self.slips_when_worded("worded-panic"), "lost for words");
        let mut stone = Kind::neutral("stone", Shape::Disc, [0; 3]);
        stone.name = self.say(self.stone());
        let prompt = |player: Player| self.say(self.wording.side(player).map_or(player.id(), |given| &given.name));

        let mut board = Description::default();
        board.words = 1;
        board.sites = vec![SiteInfo::new("a1", 0.0, 0.0)];
        board.kinds = vec![stone];
        board.phases = vec![
            Phase::new(self.say("whole"), "place").with_prompts(prompt),
            Phase::new(self.say("half"), "wait"),
        ];
        board.endings = vec![Ending::new("over", self.say("over"))];
        if !self.slips_when_worded("worded-count") {
            board.rules = vec![self.say(&format!("place a {}", self.stone()))];
        }
        board
    }

    fn start(&self) -> Setup {
        self.setup(&[EMPTY])
    }

    fn status(&self, state: &[u64]) -> Status {
        match state[0] {
            EMPTY => Status::turn_of(Player::White),
            FILLED => Status::won(Player::White, u8::from(self.slip == "played-ending")),
            _ => Status::won(Player::Black, 0),
        }
    }

    fn steps(&self, _state: &[u64], out: &mut Steps<'_>) {
        out.push(PLACE);
        out.push(GIVE_UP);
    }

    fn play(&self, state: &mut [u64], step: Step) {
        state[0] = if step == PLACE { FILLED } else { GIVEN_UP };
    }

    fn turns(&self, _state: &[u64], out: &mut Turns<'_>) {
        out.push(
            Status::won(Player::White, u8::from(self.slip == "listed-ending")),
            &[FILLED],
        );
        out.push(Status::won(Player::Black, 0), &[GIVEN_UP]);
    }

    fn read_position(&self, text: &str) -> Result<Setup, String> {
        serde_json::from_str(text).map_err(|_| self.say("no position"))
    }

    fn write_position(&self, setup: &Setup) -> String {
        serde_json::to_string(setup).unwrap()
    }

    fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>> {
        if let Some(word) = [EMPTY, FILLED, GIVEN_UP]
            .into_iter()
            .find(|&word| self.setup(&[word]) == *setup)
        {
            return Ok(vec![word]);
        }
        let site = Site(u16::from(self.slip == "fault-site"));
        let mut faults = vec![
            Fault::new(self.say("first"), vec![site]),
            Fault::new(self.say("second"), vec![]),
        ];
        if self.slip == "no-fault" {
            faults.clear();
        }
        if self.slips_when_worded("worded-faults") {
            faults.remove(0);
        }
        Err(faults)
    }

    fn setup(&self, state: &[u64]) -> Setup {
        let mut setup = Setup::new(vec![(state[0] == FILLED).then_some(0)], Player::White);
        setup.phase = u8::from(state[0] == GIVEN_UP);
        setup
    }

    fn write_turn(&self, _state: &[u64], steps: &[Step]) -> String {
        let mark: &str = if self.slips_when_worded("worded-notation") {
            "!"
        } else {
            ""
        };
        format!("{}{mark}", steps[0].0)
    }

    fn read_turn(&self, _state: &[u64], text: &str) -> Result<Vec<Step>, String> {
        Ok(vec![Step(text.parse().map_err(|_| self.say("no turn"))?)])
    }

    fn gesture(&self, _state: &[u64], step: Step) -> Gesture {
        match step {
            PLACE => Gesture::placing(step, Site(0)),
            _ => Gesture::button(step, self.say("Give up")),
        }
    }

    fn why_not(&self, _state: &[u64], _clicks: &[Site]) -> String {
        self.say("because")
    }

    fn playout(&self) -> Option<&dyn Playout> {
        Some(self)
    }

    fn table(&self, _start: &[u64]) -> Option<Box<dyn Table>> {
        let turns: u16 = if self.slip == "huge-value" { u16::MAX } else { 1 };
        Some(Box::new(SampleTable(Value::Win(turns))))
    }
}

impl Playout for SampleGame {
    fn play_out(&self, state: &mut [u64], _style: PlayoutStyle, _seed: u64, limit: u32) -> (Status, u32) {
        self.play(state, PLACE);
        let turns: u32 = if self.slip == "long-playout" { limit + 1 } else { 1 };
        (self.status(state), turns)
    }
}

/// Has one value for everything, and reports progress that makes no sense.
struct SampleTable(Value);

impl Table for SampleTable {
    fn plan(&self) -> TablePlan {
        TablePlan::default()
    }

    fn build(&self, _threads: usize, sink: &dyn TableSink) -> Option<Totals> {
        for done in [f32::NAN, -1.0, 0.5, 7.0] {
            sink.progress(done);
        }
        Some(Totals {
            wins: u64::MAX,
            losses: 0,
            draws: 1,
        })
    }

    fn locate(&self, _state: &[u64]) -> Option<u32> {
        Some(0)
    }

    fn read(&self, _state: &[u64], _block: &[u8]) -> Option<Value> {
        Some(self.0)
    }
}
