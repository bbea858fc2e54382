//! Who is timed against whom. Nobody is timed until it has given the order that Turnwise gives.

use crate::external::{self, Programs};
use crate::peers::{self, Contender};
use crate::{gauge_peer, peers::contender};
use std::collections::HashMap;
use std::error::Error;
use turnwise_benches::operations::{self, GAUGE_TURN, TURN};
use turnwise_benches::{Case, Digest, SIZES, at_each_size, begun, roster};
use turnwise_core::Rules;

pub const C_SILENT: &str = "a turn from C, events off";
pub const C_EVENTS: &str = "a turn from C, events read";
pub const STD_PRIORITY_QUEUE: &str = "std::priority_queue";
pub const ROT_SIMPLE: &str = "rot.js Simple";
pub const GAUGE_HEAP: &str = "a gauge on BinaryHeap";
pub const JS_GAUGE: &str = "a gauge turn from JavaScript";
pub const ROT_SPEED: &str = "rot.js Speed";

/// The rows of the two tables of turns.
pub const PLAIN: [&str; 9] = [
    TURN,
    C_SILENT,
    C_EVENTS,
    peers::BINARY_HEAP,
    peers::PRIORITY_QUEUE,
    peers::GAMETOOLS,
    STD_PRIORITY_QUEUE,
    ROT_SIMPLE,
    peers::FLOOR,
];
pub const GAUGE: [&str; 4] = [GAUGE_TURN, JS_GAUGE, GAUGE_HEAP, ROT_SPEED];

/// How many turns are checked, for each fighter.
const TURNS_TO_CHECK: usize = 12;

pub fn contenders_that_agree(programs: &Programs) -> Result<Vec<Case>, Box<dyn Error>> {
    let mut cases = Vec::new();
    for (size, [plain, gauge]) in SIZES.into_iter().zip(at_each_size!(our_orders)) {
        let turns = TURNS_TO_CHECK * size;
        let start = |name, command| external::contender(name, command, size, turns);
        let mut in_rounds = Vec::from(peers::all(size, turns));
        in_rounds.push(start(C_SILENT, programs.turnwise_c("silent"))?);
        in_rounds.push(start(C_EVENTS, programs.turnwise_c("events"))?);
        in_rounds.push(start(STD_PRIORITY_QUEUE, programs.priority_queue())?);
        let heap = gauge_peer::binary_heap(&roster(size));
        let mut gauges = vec![contender(GAUGE_HEAP, (size, turns), heap)];
        if programs.with_rot_js {
            in_rounds.push(start(ROT_SIMPLE, external::node("rot.js", "simple"))?);
            gauges.push(start(ROT_SPEED, external::node("rot.js", "speed"))?);
        }
        if programs.with_binding {
            gauges.push(start(JS_GAUGE, external::node("turnwise.js", "gauge"))?);
        }
        for (contenders, expected) in [(in_rounds, plain), (gauges, gauge)] {
            for Contender { order, case } in contenders {
                if order != expected && !(case.name == ROT_SPEED && is_as_fair(&order, &expected)) {
                    return Err(format!("{} gives another order of {size}", case.name).into());
                }
                cases.push(case);
            }
        }
    }
    Ok(cases)
}

/// Whether everyone has as many turns in both, to within one. rot.js adds up floats, so its ties
/// fall as they may.
fn is_as_fair(order: &[u64], expected: &[u64]) -> bool {
    let mut surplus = HashMap::<u64, i32>::new();
    for (&its, &ours) in order.iter().zip(expected) {
        *surplus.entry(its).or_default() += 1;
        *surplus.entry(ours).or_default() -= 1;
    }
    order.len() == expected.len() && surplus.values().all(|turns| turns.abs() <= 1)
}

fn our_orders<const N: usize>() -> [Vec<u64>; 2] {
    [Rules::default(), operations::gauge_rules()].map(|rules| {
        let mut fight = begun::<N, N>(rules, &roster(N));
        let turn = |_| operations::turn(&mut fight, &mut Digest::default());
        (0..TURNS_TO_CHECK * N).map(turn).collect()
    })
}
