//! Where a forecast stops (rule 15.9).

use super::{gathered, soldier};
use turnwise_core::{Advance, Effect, Rules, Until};

#[test]
fn it_looks_through_ten_thousand_places_and_rounds_with_no_turn() {
    let first_turn_after = |rounds_asleep| {
        let rules = Rules::default().with_advance(Advance::Host);
        let (mut fight, mut table) = gathered(rules.with_max_rounds(9999), &[0, 1].map(soldier));
        for id in [0, 1] {
            let sleep = Effect::new(id, id).skips().until(Until::RoundEnd);
            fight
                .add_effect_with(sleep.count(rounds_asleep), &mut table)
                .unwrap();
        }
        fight.forecast().next().map(|turn| turn.round)
    };
    // Each round of sleep counts three, with its two places, and the place of the turn one more.
    assert_eq!(first_turn_after(3333), Some(3334));
    assert_eq!(first_turn_after(3334), None);
}
