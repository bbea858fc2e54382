//! When two fights are the same, and how they print.

use super::{begun, end_turns, gathered, random_fight, soldier};
use crate::HeapFight;
use crate::checks::{reload, save};
use crate::table::Table;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hasher};
use turnwise_core::{Advance, Effect, Fighter, Rules, Ties, When};

fn fingerprint(fight: &HeapFight) -> u64 {
    let mut hasher = DefaultHasher::new();
    fight.hash_up_to_renaming(&mut hasher);
    hasher.finish()
}

fn assert_differ(a: &HeapFight, b: &HeapFight) {
    assert_ne!(a, b);
    assert_ne!(a.checksum(), b.checksum());
    assert_ne!(fingerprint(a), fingerprint(b));
}

#[test]
fn fights_are_equal_exactly_when_their_saves_are() {
    for seed in 0..4 {
        let (rules, commands) = random_fight(seed, 60);
        let (mut fight, mut table) = gathered(rules, &[]);
        for command in commands {
            let before = fight.clone();
            let _ = fight.apply(&command, &mut table);
            assert_eq!(fight == before, save(&fight) == save(&before));
        }
    }
}

#[test]
fn a_lot_alone_tells_fights_apart() {
    let [a, b] = [0, 1].map(|lot| {
        let rules = Rules::default().with_ties(Ties::RollOff);
        let (mut fight, mut table) = gathered(rules, &[soldier(0).roll(1)]);
        table.loaded.push_back(lot);
        fight.join(soldier(1).roll(1), &mut table).unwrap();
        fight
    });
    assert_differ(&a, &b);
}

#[test]
fn the_order_of_this_round_alone_tells_fights_apart() {
    let [a, b] = [When::Now, When::NextRound].map(|when| {
        let fighters = [0, 1, 2].map(|id| soldier(id).roll(3));
        let (mut fight, mut table) = gathered(Rules::default(), &fighters);
        fight.begin(&mut table).unwrap();
        fight.roll(2, 4, when, &mut table).unwrap();
        fight
    });
    assert_differ(&a, &b);
}

#[test]
fn an_effect_alone_tells_fights_apart() {
    let [a, b] = [0, 1].map(|bearer| {
        let (mut fight, _) = gathered(Rules::default(), &[0, 1].map(soldier));
        fight.add_effect(Effect::new(1, bearer)).unwrap();
        fight
    });
    assert_differ(&a, &b);
}

#[test]
fn the_time_alone_tells_fights_apart() {
    let fighters = [0, 1].map(|id| soldier(id).speed(1).score(100));
    let rules = Rules::gauge_preset().with_advance(Advance::Host);
    let (mut fight, mut table) = begun(rules, &fighters);
    let before = fight.clone();
    fight.elapse(1, &mut table).unwrap();
    assert_differ(&before, &fight);
}

#[test]
fn effects_are_equal_and_hash_alike_field_by_field() {
    let hash = |effect| BuildHasherDefault::<DefaultHasher>::new().hash_one(effect);
    let haste = |speed| Effect::new(1, 0).speed(speed);
    assert_eq!((haste(2), hash(haste(2))), (haste(2), hash(haste(2))));
    for other in [haste(3), haste(2).skips()] {
        assert_ne!(haste(2), other);
        assert_ne!(hash(haste(2)), hash(other));
    }
}

#[test]
fn the_model_checkers_hash_ignores_names_but_not_shortcuts() {
    let named = |first: u64| {
        let (mut fight, _) = gathered(Rules::default(), &[soldier(first), soldier(first + 1)]);
        fight.add_effect(Effect::new(first, first)).unwrap();
        fight.begin(&mut Table::default()).unwrap();
        fight
    };
    let (mut fight, renamed) = (named(0), named(40));
    assert_ne!(fight, renamed);
    assert_eq!(fingerprint(&fight), fingerprint(&renamed));
    // A loaded fight lays its next round out anew.
    assert_ne!(fingerprint(&fight), fingerprint(&reload(&fight, 8, 8)));
    end_turns(&mut fight, &mut Table::default(), 1);
    assert_ne!(fingerprint(&fight), fingerprint(&renamed));
}

#[test]
fn the_model_checkers_hash_ignores_places_that_will_not_be_used_again() {
    let (mut fight, mut table) = gathered(Rules::default(), &[0, 1].map(|id| soldier(id).roll(1)));
    fight.begin(&mut table).unwrap();
    fight.wait(0, &mut table).unwrap();
    end_turns(&mut fight, &mut table, 1);
    assert_eq!(fingerprint(&fight), fingerprint(&reload(&fight, 8, 8)));
}

#[test]
fn the_model_checkers_hash_sees_who_is_on_a_side_but_not_its_name() {
    let stopped = |teams: [u32; 3], winner| {
        let fighters = [0, 1, 2].map(|id| Fighter::new(id).team(teams[id as usize]));
        let (mut fight, mut table) = gathered(Rules::default(), &fighters);
        fight.begin(&mut table).unwrap();
        fight.stop(winner, &mut table).unwrap();
        fingerprint(&fight)
    };
    assert_eq!(stopped([0, 1, 1], Some(1)), stopped([9, 4, 4], Some(4)));
    assert_ne!(stopped([0, 1, 1], None), stopped([0, 1, 2], None));
    assert_ne!(stopped([0, 1, 1], Some(0)), stopped([0, 1, 1], Some(1)));
    assert_ne!(stopped([0, 1, 1], Some(7)), stopped([0, 1, 1], None));
}

#[test]
fn the_model_checkers_hash_ignores_the_name_of_the_team_that_picks() {
    let [a, b] = [3, 7].map(|team| {
        let fighters = [Fighter::new(0).team(team), soldier(1)];
        let (fight, _) = begun(Rules::sides_preset(), &fighters);
        fingerprint(&fight)
    });
    assert_eq!(a, b);
}

#[test]
fn the_model_checkers_hash_sees_only_the_order_in_which_gauges_started() {
    let after_reviving = |ids: &[u64]| {
        let fighters = [0, 1].map(|id| soldier(id).speed(1));
        let (mut fight, mut table) = gathered(Rules::gauge_preset(), &fighters);
        for &id in ids {
            fight.fall(&[id], &mut table).unwrap();
            fight.revive(id, &mut table).unwrap();
        }
        fingerprint(&fight)
    };
    assert_eq!(after_reviving(&[]), after_reviving(&[0, 1]));
    assert_ne!(after_reviving(&[]), after_reviving(&[0]));
}

#[test]
fn a_fight_prints_its_fighters_and_effects() {
    let (mut fight, _) = gathered(Rules::default(), &[soldier(41)]);
    fight.add_effect(Effect::new(77, 41)).unwrap();
    let text = format!("{fight:?}");
    assert!(text.starts_with("Fight in round 0, Before"), "{text}");
    assert!(
        text.contains("id: 41") && text.contains("tag: 77"),
        "{text}"
    );
    assert_eq!(format!("{:?}", fight.forecast()), "Forecast { .. }");
}
