//! Random settings.

use crate::{Dice, Director, HeapFight};
use turnwise_core::{
    Advance, CardSet, Ending, First, Pick, Resort, Rules, Scoring, Sides, Start, Strictness, Ties,
    Waiters,
};

/// An empty fight under random settings, with room for about `crowd` fighters, and its director.
pub fn random_setup(seed: u64, crowd: usize) -> (HeapFight, Director) {
    let mut dice = Dice::new(seed);
    let rules = random_rules(&mut dice);
    let capacity = crowd.max(2) + dice.pick(&[0, 1, 4]);
    let effect_capacity = dice.pick(&[0, 2, capacity, capacity]);
    let turn_capacity = dice.pick(&[0, 2, capacity, 2 * capacity]);
    let fight =
        HeapFight::with_capacities(rules, capacity, effect_capacity, turn_capacity).unwrap();
    (fight, Director::new(!seed, crowd))
}

/// A quarter of them are as the first release could have had them.
pub fn random_rules(dice: &mut Dice) -> Rules {
    let rules = rules_of_rounds(dice);
    let lengthened = rules
        .with_advance(dice.pick(&[Advance::Auto, Advance::Host]))
        .with_max_turns(dice.pick(&[1, 2, 3, 3, 1000, 1000]));
    let tactical = lengthened
        .with_waiters(dice.pick(&[Waiters::InOrder, Waiters::WorstFirst]))
        .with_resort(dice.pick(&[Resort::NextRound, Resort::NextRound, Resort::Live]));
    match dice.below(8) {
        0 | 1 => rules,
        2 | 3 => tactical.with_ties(dice.pick(&[Ties::Fixed, Ties::RollOff, Ties::Alternate])),
        4 | 5 => with_sides(tactical, dice),
        _ => as_gauge(lengthened, dice),
    }
}

fn with_sides(rules: Rules, dice: &mut Dice) -> Rules {
    let sides = dice.pick(&[Sides::Off, Sides::Alternate, Sides::Relay, Sides::Spread]);
    let other = if sides == Sides::Off {
        Pick::Anyone
    } else {
        Pick::Off
    };
    let rules = rules.with_strictness(Strictness::Strict).with_sides(sides);
    rules.with_pick(dice.pick(&[Pick::Team, other]))
}

/// Keeps the settings that a gauge can honour.
fn as_gauge(rules: Rules, dice: &mut Dice) -> Rules {
    let length = dice.pick(&[None, None, Some(0.5), Some(3.0), Some(40.0)]);
    Rules::gauge_preset()
        .with_seed(rules.seed())
        .with_roll_min(rules.roll_min())
        .with_roll_range(rules.roll_range())
        .with_max_rounds(rules.max_rounds())
        .with_max_turns(rules.max_turns())
        .with_strictness(rules.strictness())
        .with_start(rules.start())
        .with_ending(rules.ending())
        .with_advance(rules.advance())
        .with_gauge(dice.pick(&[0.001, 4.0, 10.0, 10.0, 100.0, 1e6]))
        .with_tick(dice.pick(&[0.001, 0.001, 0.25, 1.0, 7.0]))
        .with_round_length(length.filter(|_| rules.advance() == Advance::Host))
}

fn rules_of_rounds(dice: &mut Dice) -> Rules {
    let rolls = [
        (0, 0),
        (0, 1),
        (0, 6),
        (1, 20),
        (-3, -1),
        (-100_000, 100_000),
    ];
    let (roll_min, roll_range) = dice.pick(&rolls);
    let decks = [
        CardSet::FULL.bits(),
        0xf << 50 | 0x1111,
        0x3 << 52 | 1,
        0x1f << 14,
        1,
    ];
    let scorings = [Scoring::Dice, Scoring::Cards];
    Rules::default()
        .with_seed(dice.word().into())
        .with_roll_min(roll_min)
        .with_roll_range(roll_range)
        .with_max_rounds(dice.pick(&[1, 4, 30, 30, 1_000_000, 1_000_000]))
        .with_reroll(dice.one_in(3))
        .with_scoring(if dice.one_in(6) {
            Scoring::Scorer
        } else {
            dice.pick(&scorings)
        })
        .with_deck(CardSet::from_bits(dice.pick(&decks)).unwrap())
        .with_first(dice.pick(&[First::High, First::Low]))
        .with_score_min(dice.pick(&[None, None, Some(-1.5), Some(2.0)]))
        .with_score_max(dice.pick(&[None, None, Some(2.0), Some(9.0)]))
        .with_ties(dice.pick(&[Ties::Fixed, Ties::RollOff]))
        .with_strictness(dice.pick(&[Strictness::Strict, Strictness::Allies, Strictness::Free]))
        .with_start(dice.pick(&[Start::Auto, Start::OnOrder]))
        .with_ending(dice.pick(&[Ending::Auto, Ending::Host]))
}
