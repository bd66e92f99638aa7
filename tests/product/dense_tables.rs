//! The tables that number their positions, held to the host's list of them, to published totals, and to each other.

use crate::support::*;
use crate::tables::build;
use fastrand::Rng;
use serde_json::json;
use std::sync::{Arc, Mutex};
use tablas_catalog::Variant;
use tablas_engine::tables::{BlockDamage, BlockSource, PerfectPlay};
use tablas_rules::TableSink;

#[derive(Default)]
struct KeptBlocks(Mutex<Vec<Vec<u8>>>);

impl TableSink for KeptBlocks {
    fn progress(&self, _: f32) -> bool {
        true
    }

    fn block(&self, bytes: &[u8]) -> bool {
        self.0.lock().unwrap().push(bytes.to_vec());
        true
    }
}

impl BlockSource for KeptBlocks {
    fn block_count(&self) -> u32 {
        self.0.lock().unwrap().len() as u32
    }

    fn read_block(&self, number: u32) -> Result<Vec<u8>, BlockDamage> {
        Ok(self.0.lock().unwrap()[number as usize].clone())
    }
}

/// The table that the plugin offers, however few the positions are.
fn offered(variant: &Variant) -> PerfectPlay {
    let provider = variant.game().table(variant.start()).unwrap().unwrap();
    let blocks = KeptBlocks::default();
    provider.build(2, &blocks).unwrap().unwrap();
    PerfectPlay::new(variant.game().clone(), Some(provider), Box::new(blocks))
}

fn assert_alike(variant: &Arc<Variant>, one: &PerfectPlay, other: &PerfectPlay, to_other: impl Fn(&[u64]) -> Vec<u64>) {
    let mut rng = Rng::with_seed(23);
    for _ in 0..300 {
        let situation = random_position(variant, 16, &mut rng);
        let value = one.value(situation.state()).unwrap();
        let name = variant.game().write_state(situation.state()).unwrap();
        assert!(value.is_some(), "{name}");
        assert_eq!(value, other.value(&to_other(situation.state())).unwrap(), "{name}");
    }
}

#[test]
fn a_plugins_table_has_the_values_of_the_hosts_list() {
    let home = Home::new();
    for description in [
        "neutreeko board.start=w1w1/2b1/1w2/b2b",
        "neutreeko board.start=w1w/1x1/3/b1b endings.in-a-row.line=2",
        "neutreeko board.start=w2x/1b2/2w1/3b board.grid=hex endings.in-a-row.line=2",
        "teeko board.size=[3,3] pieces.stone.supply=3 endings.in-a-row.line=3",
        "breakthrough board.start=bbb/3/3/www",
        "reversi board.start=4/1wb1/1bw1",
        "amazons board.start=2b/3/w2",
        "draughts board.start=1b1b/4/4/w1w1",
        "akron size=3 win=after-reply swap=true",
    ] {
        let variant = variant(description);
        assert_alike(&variant, &offered(&variant), &build(&home, &variant), <[u64]>::to_vec);
    }
}

#[test]
fn neutron_spelled_out_has_the_values_of_its_own_plugin() {
    let home = Home::new();
    home.json(&words("new small --from neutron-1978 --set width=3"));
    home.json(&words("new spelled --from small --spell-out"));
    let [small, spelled] = ["small", "spelled"].map(|id| home.catalog().get(id).unwrap());
    let spelled_state = |state: &[u64]| {
        let position = small.game().write_state(state).unwrap().replace(" s", " 2");
        spelled.game().read_state(&position).unwrap().to_vec()
    };
    assert_alike(&small, &offered(&small), &offered(&spelled), spelled_state);
}

/// The published totals have 72,436 losses more, which are games that are over.
#[test]
fn neutreeko_has_its_published_totals_in_less_than_a_byte_each() {
    let home = Home::new();
    let built = home.json(&["table", "neutreeko"]);
    assert_eq!(built["start"]["result"], "draw");
    assert_eq!(
        [&built["wins"], &built["losses"], &built["draws"]],
        [2_473_028, 890_392 - 72_436, 104_660]
    );
    assert!(built["bytes"].as_u64().unwrap() < 500_000);
    let later = home.json(&words("solve neutreeko --turns 0 --play b1-a1"));
    assert_eq!(later["result"], "win");
}

/// Noughts and crosses has 5,478 positions, of which 958 are finished games.
#[test]
fn the_totals_of_a_game_with_few_positions_count_those_that_can_be_reached() {
    let home = Home::new();
    home.write(
        "variants/three.toml",
        "extends = 'four-in-a-row'\n[rules]\nboard.size = [3, 3]\npieces.disc.placed.falls = false\nendings.in-a-row.line = 3",
    );
    let plan = home.json(&words("table three --plan"));
    assert_eq!(
        [&plan["positions"], &plan["at_least"]],
        [&json!(5_478 - 958), &json!(false)]
    );
}

#[test]
fn a_game_with_many_positions_and_no_table_of_its_own_is_offered_uncounted() {
    let home = Home::new();
    let plan = home.json(&words("table four-in-a-row --set board.size=[5,4] --plan"));
    assert_eq!(plan["at_least"], true);
    assert!(plan["positions"].as_u64().unwrap() >= 2_000_000);
}

/// From each later position the plugin offers a smaller table, with another key.
#[test]
fn a_table_from_a_start_of_the_users_serves_the_whole_game() {
    let home = Home::new();
    home.write(
        "variants/walled.toml",
        "extends = 'teeko'\nstart.position = '5/2x2/2x2/2x2/5 b'\nrules.pieces.stone.supply = 3\nrules.endings.in-a-row.line = 3",
    );
    let built = home.json(&words("table walled"));
    assert!(built["bytes"].as_u64().unwrap() < 1_000_000);
    let later = home.json(&["solve", "walled", "--turns", "0", "--play", "a1 e5 e1"]);
    assert_ne!(later["result"], "unknown");
}

#[test]
fn a_table_from_another_position_gives_that_positions_value() {
    let home = Home::new();
    let ending = ["table", "breakthrough", "--position", "8/8/2b5/8/8/4w3/8/8 w"];
    let built = home.json(&ending);
    assert_eq!(built["position"], json!({ "result": "win", "turns": 5 }));
    assert_eq!(built["start"]["result"], "unknown");
    assert_has(&stdout_of(&home.run(&ending)), &["This position: White wins in 5."]);

    assert!(home.json(&["table", "akron", "--set", "size=3"])["position"].is_null());
}
