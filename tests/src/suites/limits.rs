//! The smallest and largest fights, and the ends of every range of ids.

use super::{empty, end_turns, gathered, soldier};
use crate::HeapFight;
use crate::checks::{load, reload, save};
use crate::forge::{Save, SavedFighter};
use crate::table::Table;
use turnwise_core::{
    Card, CardSet, Effect, Fight, Fighter, Grant, MAX_CAPACITY, Moment, OutcomeReason, Refusal,
    Rules, RulesError, SavingThrow, Until, When, max_events, max_save_size,
};

#[test]
fn capacities_are_checked_before_anything_is_allocated() {
    let made = |fighters, effects| {
        let fight = HeapFight::with_capacity(Rules::default(), fighters, effects);
        fight.map(|fight| (fight.capacity(), fight.effect_capacity()))
    };
    assert_eq!(made(2, 0), Ok((2, 0)));
    assert_eq!(made(8192, 8192), Ok((8192, 8192)));
    for fighters in [0, 1, 8193, usize::MAX] {
        assert_eq!(made(fighters, 0), Err(RulesError::BadCapacity));
    }
    for effects in [8193, usize::MAX] {
        assert_eq!(made(2, effects), Err(RulesError::BadEffectCapacity));
    }
    let lonely = Fight::<1>::new(Rules::default());
    assert_eq!(lonely.err(), Some(RulesError::BadCapacity));
}

#[test]
fn the_documented_bounds_hold_and_saturate() {
    assert_eq!(max_events(10, 100), 6 * 10 + 5 * 100 + 16);
    assert_eq!(max_save_size(10, 100), 222 + 124 * 10 + 25 * 100);
    assert_eq!(max_events(usize::MAX, usize::MAX), usize::MAX);
    assert_eq!(max_save_size(usize::MAX, usize::MAX), usize::MAX);
}

#[test]
fn the_busiest_command_stays_within_the_bound_on_events() {
    // One card for a crowd, so that every deal opens a fresh deck.
    let rules = Rules::savage().with_deck(CardSet::EMPTY.with(Card::RED_JOKER));
    let surprised: Vec<_> = (0..8).map(|id| soldier(id).surprised()).collect();
    let (mut fight, _) = gathered(rules, &surprised);
    for tag in 0..8 {
        let effect = Effect::new(tag, 0)
            .pulse(Moment::Start)
            .until(Until::StartOf(0));
        fight
            .add_effect(effect.count(2).saving_throw(SavingThrow::Ask))
            .unwrap();
    }
    let mut table = Table::default();
    fight.begin(&mut table).unwrap();
    assert!((max_events(8, 8) / 2..=max_events(8, 8)).contains(&table.log.len()));
}

#[test]
fn two_slots_serve_an_endless_stream_of_newcomers() {
    let rules = Rules::default()
        .with_max_rounds(1_000_000)
        .with_ending(turnwise_core::Ending::Host);
    let (mut fight, mut table) = (
        HeapFight::with_capacity(rules, 2, 0).unwrap(),
        Table::default(),
    );
    fight.join(soldier(0).score(9), &mut table).unwrap();
    fight.begin(&mut table).unwrap();
    for id in 1..200 {
        fight.join(soldier(id), &mut table).unwrap();
        fight.fall(&[id], &mut table).unwrap();
        assert_eq!(fight.may_join(soldier(id + 1)), Err(Refusal::RosterFull));
        end_turns(&mut fight, &mut table, 1);
    }
    assert_eq!(
        fight.may_add_effect(Effect::new(0, 0)),
        Err(Refusal::EffectsFull)
    );
    assert_eq!(reload(&fight, 2, 0).round(), 200);
}

#[test]
fn any_two_team_ids_are_told_apart() {
    let teams = [0, 1, 0xffff, 0x1_0000, 0x1_0001, 0xffff_0000, u32::MAX - 1];
    for (winner, loser) in teams.into_iter().flat_map(|a| teams.map(|b| (a, b))) {
        let sides = [(0, winner), (1, winner), (u64::MAX, loser)];
        let fighters = sides.map(|(id, team)| Fighter::new(id).team(team));
        let (mut fight, mut table) = gathered(Rules::default(), &fighters);
        fight.begin(&mut table).unwrap();
        assert_eq!(fight.outcome().is_some(), winner == loser);
        let _ = fight.fall(&[u64::MAX], &mut table);
        assert_eq!(fight.outcome().unwrap().winner, Some(winner));
    }
}

#[test]
fn the_largest_count_of_an_effect_counts_down() {
    let (mut fight, mut table) = empty(Rules::default());
    (0..2).for_each(|id| fight.join(soldier(id), &mut table).unwrap());
    let effect = Effect::new(u64::MAX, 0).until(Until::RoundEnd);
    fight.add_effect(effect.count(u32::MAX)).unwrap();
    fight.begin(&mut table).unwrap();
    end_turns(&mut fight, &mut table, 2);
    assert_eq!(fight.effect(u64::MAX).unwrap().count, u32::MAX - 1);
    assert_eq!(fight.effect(0), None);
}

#[test]
fn every_fighter_of_the_largest_fight_may_stand_beside_one_who_has_gone() {
    const ALL: u16 = MAX_CAPACITY as u16;
    // Getting here by commands would take minutes.
    let mut crowd = Save::parse(&save(&gathered(Rules::default(), &[soldier(0)]).0));
    let moved = |slot: u16| SavedFighter {
        id: slot.into(),
        seniority: 2 * slot + 1,
        tie: 2 * slot,
        side: 2,
        ..crowd.fighters[0]
    };
    crowd.fighters = (0..ALL).map(moved).collect();
    (crowd.ranking, crowd.state.next_seniority) = ((0..ALL).collect(), 2 * ALL);
    let mut fight = load(&crowd.to_bytes(), MAX_CAPACITY, 0).unwrap();
    fight.leave(0, &mut Table::default()).unwrap();
    assert!(fight.ranking().eq(1..ALL.into()));
}

#[test]
fn at_the_largest_capacity_an_extra_turn_is_not_taken_for_a_fighter() {
    let mut fight = HeapFight::with_capacities(Rules::default(), MAX_CAPACITY, 0, 1).unwrap();
    let table = &mut Table::default();
    fight.join(soldier(0).roll(2), table).unwrap();
    fight.join(soldier(1).roll(1), table).unwrap();
    fight.begin(table).unwrap();
    fight.grant(1, Grant::new().now(), table).unwrap();
    let coming = fight.forecast().take(3).map(|turn| turn.fighter);
    assert!(coming.eq([1, 0, 1]));
}

#[test]
fn slow_the_largest_fight_plays_saves_and_ends() {
    const ALL: u64 = MAX_CAPACITY as u64;
    let rules = Rules::default().with_roll_range(0);
    let mut fight = HeapFight::with_capacity(rules, MAX_CAPACITY, MAX_CAPACITY).unwrap();
    let table = &mut Table::default();
    for id in 0..ALL {
        // The largest team ids make the largest sums.
        let team = u32::MAX - 1 - u32::from(id == 0);
        fight.join(Fighter::new(id).team(team), table).unwrap();
        fight
            .add_effect(Effect::new(id, id).until(Until::EndOf(id)))
            .unwrap();
    }
    assert_eq!(fight.may_join(soldier(ALL)), Err(Refusal::RosterFull));
    assert_eq!(
        fight.may_add_effect(Effect::new(ALL, 0)),
        Err(Refusal::EffectsFull)
    );
    fight.begin(table).unwrap();
    fight.wait(0, table).unwrap();
    fight.leave(70, table).unwrap();
    fight
        .move_behind(1, ALL - 1, When::NextRound, table)
        .unwrap();
    fight = reload(&fight, MAX_CAPACITY, MAX_CAPACITY);
    assert!(fight.order().eq((1..70).chain(71..ALL).chain([0])));

    end_turns(&mut fight, table, MAX_CAPACITY - 1);
    assert_eq!((fight.round(), fight.effects().len()), (2, 0));
    let order: Vec<_> = [0]
        .into_iter()
        .chain(2..70)
        .chain(71..ALL)
        .chain([1])
        .collect();
    assert!(fight.order().eq(order.iter().copied()));
    assert_eq!(
        fight.may_fall(&[ALL - 1, 2, ALL - 1]),
        Err(Refusal::NamedTwice)
    );

    let mut massacre = fight.clone();
    massacre.fall(&order, table).unwrap();
    assert_eq!(
        massacre.outcome().unwrap().reason,
        OutcomeReason::NobodyLeft
    );
    fight.fall(&[0], table).unwrap();
    assert_eq!(fight.outcome().unwrap().winner, Some(u32::MAX - 1));
}
