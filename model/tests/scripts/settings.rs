//! Each setting of a `rules` line reaches the engine.

use crate::support::fight_after;
use turnwise_core::{
    Advance, Card, CardSet, Ending, First, Pick, Resort, Rules, Schedule, Scoring, Sides, Start,
    Strictness, Ties, Waiters,
};

#[test]
fn every_setting() {
    let fight = fight_after(
        "rules capacity=5 effect-capacity=0 seed=18446744073709551615 roll-min=-2 roll-range=9
         rules max-rounds=7 reroll=on scoring=cards first=low score-min=-1.5 score-max=8
         rules ties=roll-off strictness=free start=on-order ending=host deck=2c,JR,JB without=JB",
    );
    let rules = Rules::default()
        .with_seed(u64::MAX)
        .with_roll_min(-2)
        .with_roll_range(9)
        .with_max_rounds(7)
        .with_reroll(true)
        .with_scoring(Scoring::Cards)
        .with_first(First::Low)
        .with_score_min(Some(-1.5))
        .with_score_max(Some(8.0))
        .with_ties(Ties::RollOff)
        .with_strictness(Strictness::Free)
        .with_start(Start::OnOrder)
        .with_ending(Ending::Host)
        .with_deck(CardSet::from_iter(["2C".parse().unwrap(), Card::RED_JOKER]));
    assert_eq!(fight.rules(), rules);
    assert_eq!((fight.capacity(), fight.effect_capacity()), (5, 0));
}

#[test]
fn every_setting_for_more_ways_to_take_turns() {
    let rules = |text| fight_after(text).rules();
    assert_eq!(
        rules(
            "rules advance=host max-turns=7 waiters=worst-first resort=live sides=spread pick=team"
        ),
        Rules::default()
            .with_advance(Advance::Host)
            .with_max_turns(7)
            .with_waiters(Waiters::WorstFirst)
            .with_resort(Resort::Live)
            .with_sides(Sides::Spread)
            .with_pick(Pick::Team)
    );
    assert_eq!(
        rules("rules schedule=gauge gauge=7.5 tick=2 round-length=9 advance=host"),
        Rules::default()
            .with_schedule(Schedule::Gauge)
            .with_gauge(7.5)
            .with_tick(2.0)
            .with_round_length(Some(9.0))
            .with_advance(Advance::Host)
    );
    assert_eq!(rules("rules preset=tactics"), Rules::tactics());
    assert_eq!(rules("rules preset=sides"), Rules::sides_preset());
    assert_eq!(
        rules("rules preset=gauge round-length=none"),
        Rules::gauge_preset()
    );
    assert_eq!(fight_after("").turn_capacity(), 64);
    assert_eq!(
        fight_after("rules turn-capacity=3\nrules preset=d20").turn_capacity(),
        3
    );
}

#[test]
fn a_preset_comes_first_on_its_line_and_keeps_seed_and_capacity() {
    let rules = |text| fight_after(text).rules();
    assert_eq!(rules("rules preset=savage"), Rules::savage());
    assert_eq!(
        rules("rules preset=d20 start=auto"),
        Rules::d20().with_start(Start::Auto)
    );
    assert_eq!(
        rules("rules start=auto preset=d20"),
        Rules::d20().with_start(Start::Auto)
    );
    assert_eq!(
        rules("rules score-max=3\nrules score-max=none"),
        Rules::default()
    );
    let fight = fight_after("rules seed=4 capacity=9 reroll=on\nrules preset=default");
    assert_eq!(
        (fight.rules(), fight.capacity()),
        (Rules::default().with_seed(4), 9)
    );
}
