//! The usual turn takes its shortcut. No answer depends on that, so no other test would miss it.

use super::{begun, card, soldier};
use crate::HeapFight;
use crate::table::Table;
use turnwise_core::{
    CardSet, Effect, Ending, First, Rules, Scoring, Start, Strictness, Ties, Until,
};

/// Opens the turn of the one who is up, and gives its id.
fn start(fight: &mut HeapFight, table: &mut Table) -> u64 {
    let id = fight.only_one_up().unwrap();
    assert!(fight.up().eq([id]));
    fight.start_turn(id, table).unwrap();
    id
}

#[test]
fn a_setting_that_does_not_move_places_leaves_a_turn_usual() {
    let base = Rules::default();
    for rules in [
        base.with_seed(1),
        base.with_deck(CardSet::FULL.without(card("JR"))),
        base.with_roll_min(1).with_roll_range(20),
        base.with_max_rounds(9).with_max_turns(9),
        base.with_score_min(Some(1.0)).with_score_max(Some(5.0)),
        base.with_reroll(true),
        base.with_scoring(Scoring::Cards),
        base.with_first(First::Low),
        base.with_ties(Ties::RollOff),
        base.with_strictness(Strictness::Free),
        base.with_start(Start::OnOrder),
        base.with_ending(Ending::Host),
    ] {
        let (mut fight, mut table) = begun(rules, &[0, 1].map(soldier));
        let id = start(&mut fight, &mut table);
        assert!(fight.end_usual_turn(id, &mut table), "{rules:?}");
    }
}

#[test]
fn a_round_that_nothing_changed_ends_in_the_usual_way() {
    for turn_capacity in [0, 1] {
        let mut fight = HeapFight::with_capacities(Rules::default(), 2, 0, turn_capacity).unwrap();
        let table = &mut Table::default();
        fight.join(soldier(0).roll(2), table).unwrap();
        fight.join(soldier(1).roll(1), table).unwrap();
        fight.begin(table).unwrap();
        for round in 2..4 {
            assert!(fight.end_usual_turn(0, table) && fight.end_usual_round(1, table));
            assert_eq!((fight.round(), fight.only_one_up()), (round, Some(0)));
        }
    }
}

#[test]
fn effects_and_groups_elsewhere_leave_a_turn_usual() {
    let pack = |id| soldier(id).group(0).roll(1);
    let fighters = [soldier(0).roll(3), soldier(1).roll(2), pack(2), pack(4)];
    let (mut fight, mut table) = begun(Rules::default(), &fighters);
    let curse = Effect::new(1, 2).until(Until::EndOf(4));
    fight.add_effect(curse).unwrap();
    assert!(fight.end_usual_turn(0, &mut table));
    assert!(!fight.end_usual_turn(1, &mut table));
    fight.end_turn(1, &mut table).unwrap();
    assert_eq!((fight.up().count(), fight.only_one_up()), (2, None));
}
