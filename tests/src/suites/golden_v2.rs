//! Saves of version 2, which every release must write and read as they are.

use super::golden::Golden;
use super::{begun, end_turns, soldier};
use crate::HeapFight;
use crate::checks::{load, save};
use crate::forge::Save;
use turnwise_core::{
    Advance, Effect, Fighter, Grant, OutcomeReason, Rules, SaveInfo, Sides, Until, When,
};

pub const SAVES: [Golden; 5] = [
    (include_bytes!("../../golden/v2-turns.save"), turns),
    (include_bytes!("../../golden/v2-tactics.save"), tactics),
    (include_bytes!("../../golden/v2-sides.save"), sides),
    (include_bytes!("../../golden/v2-gauge.save"), gauge),
    (
        include_bytes!("../../golden/v2-time-limit.save"),
        time_limit,
    ),
];

/// A pause, every kind of turn and place, the dying, and effects that steer play. The agenda is:
/// 0's vacant place, a quiet turn of 3, 1, 1, 2, 1, 3, 2, then 0's paused turn and a grant to 3.
fn turns() -> HeapFight {
    let fighters = [
        soldier(0).score(20),
        soldier(1).score(15).turns(3).step(4),
        soldier(2).score(10).turns(2),
        soldier(3).score(5),
    ];
    let rules = Rules::default().with_advance(Advance::Host);
    let (mut fight, mut table) = begun(rules.with_max_turns(5), &fighters);
    let table = &mut table;
    fight.grant(3, Grant::new().quiet(), table).unwrap();
    fight.wait(0, table).unwrap();
    fight.grant(3, Grant::new().last(), table).unwrap();
    fight.set_turns(2, 3, None, When::NextRound, table).unwrap();
    fight.down(&[2], table).unwrap();
    let stun = Effect::new(1, 1).skips().until(Until::EndOf(1));
    let haste = Effect::new(2, 3).speed(30).until(Until::RoundEnd).count(2);
    fight.add_effect_with(stun, table).unwrap();
    fight.add_effect_with(haste, table).unwrap();
    fight
}

/// Alternating ties and sorted waiters, with a granted turn that is up.
fn tactics() -> HeapFight {
    let fighters = [0, 2, 1, 3].map(|id| soldier(id).speed(5));
    let (mut fight, mut table) = begun(Rules::tactics(), &fighters);
    fight.wait(0, &mut table).unwrap();
    fight.wait(1, &mut table).unwrap();
    fight.grant(3, Grant::new().now(), &mut table).unwrap();
    fight
}

/// Team 0 is to pick, half way through a run of two goes.
fn sides() -> HeapFight {
    let [a, b, c, d, small, other] = [0, 2, 4, 6, 1, 3].map(soldier);
    let fighters = [a.speed(9), b, c, d, small, other, Fighter::new(5)];
    let (mut fight, mut table) = begun(Rules::sides_preset().with_sides(Sides::Spread), &fighters);
    fight.end_turn(4, &mut table).unwrap();
    fight
}

/// Fighter 0's turn is open, 1 has earned one, 2 is filling from below zero, and 3 has fallen.
fn gauge() -> HeapFight {
    let rules = Rules::gauge_preset()
        .with_advance(Advance::Host)
        .with_gauge(50);
    let rules = rules.with_tick(0.5).with_round_length(Some(20.0));
    let fighters = [(0, 30), (1, 20), (2, 7), (3, 9)].map(|(id, speed)| soldier(id).speed(speed));
    let (mut fight, mut table) = begun(rules, &fighters);
    fight.elapse(1.5, &mut table).unwrap();
    fight.shift(2, -40, &mut table).unwrap();
    fight.fall(&[3], &mut table).unwrap();
    fight
}

fn time_limit() -> HeapFight {
    let fighters = [0, 1].map(|id| soldier(id).speed(0.001));
    let rules = Rules::gauge_preset().with_gauge(1e6).with_tick(1e6);
    let (fight, mut table) = begun(rules, &fighters);
    // Half a million rounds would take the tests too long, so the clock is put forward.
    let mut forged = Save::parse(&save(&fight));
    forged.gauges.head().now = 999_999_999;
    let mut fight = load(&forged.to_bytes(), 8, 8).unwrap();
    end_turns(&mut fight, &mut table, 2);
    assert_eq!(fight.outcome().unwrap().reason, OutcomeReason::TimeLimit);
    fight
}

#[test]
fn version_2_saves_are_written_and_read_byte_for_byte() {
    for (bytes, build) in SAVES {
        assert_eq!(SaveInfo::read(bytes).map(|it| it.version), Ok(2));
        assert_eq!(Save::parse(&save(&build())), Save::parse(bytes));
        assert_eq!(save(&build()), bytes);
        assert_eq!(Save::parse(bytes).to_bytes(), bytes);
        assert_eq!(load(bytes, 8, 8), Ok(build()));
    }
}

#[test]
fn version_2_saves_play_on_in_the_order_that_the_rules_give() {
    let coming = |(bytes, _): Golden| {
        let forecast = load(bytes, 20, 20).unwrap().forecast();
        forecast.take(10).map(|it| it.fighter).collect::<Vec<_>>()
    };
    let expected: [&[u64]; 5] = [
        &[3, 1, 2, 1, 3, 2, 0, 3, 3, 0],
        &[3, 2, 3, 1, 0, 1, 0, 3, 2, 1],
        &[0, 1, 5, 2, 6, 3, 0, 2, 1, 5],
        &[0, 1, 0, 1, 0, 0, 1, 0, 1, 0],
        &[],
    ];
    assert_eq!(SAVES.map(coming), expected);
}

#[test]
fn a_fight_is_of_version_1_again_once_nothing_new_is_left_in_it() {
    let version = |fight: &HeapFight| SaveInfo::read(&save(fight)).unwrap().version;
    let fighters = [0, 1].map(|id| soldier(id).roll(1));
    let (mut fight, mut table) = begun(Rules::default(), &fighters);
    let mut plain = fight.clone();
    fight.grant(0, Grant::new(), &mut table).unwrap();
    assert_eq!((version(&plain), version(&fight)), (1, 2));
    end_turns(&mut fight, &mut table, 3);
    end_turns(&mut plain, &mut table, 2);
    assert_eq!(save(&fight), save(&plain));
}
