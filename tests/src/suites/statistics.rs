//! Rolls, lots, deals and saving throws are fair. The seeds are fixed, so nothing here is flaky.

use super::{card, end_turns, gathered, soldier};
use crate::HeapFight;
use crate::table::{Report, Table};
use std::collections::BTreeMap;
use turnwise_core::{
    CardSet, Effect, EventKind, Fighter, First, Roll, Rules, SavingThrow, Ties, When,
};

const SAMPLES: usize = 6000;

/// Pearson's test, at about one false alarm in 30,000. `weights` are in the order of the values.
fn fits<T: Ord>(samples: impl IntoIterator<Item = T>, weights: &[f64]) -> bool {
    let mut counts = BTreeMap::new();
    for sample in samples {
        *counts.entry(sample).or_insert(0.0) += 1.0;
    }
    let scale = counts.values().sum::<f64>() / weights.iter().sum::<f64>();
    let error = |(count, weight): (&f64, &f64)| (count - weight * scale).powi(2) / (weight * scale);
    let chi_squared: f64 = counts.values().zip(weights).map(error).sum();
    // Wilson and Hilferty's approximation, four standard deviations out.
    let freedom = weights.len() as f64 - 1.0;
    let spread = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - spread + 4.0 * spread.sqrt()).powi(3);
    counts.len() == weights.len() && chi_squared < limit
}

/// One fighter's rolls, all from the same seed.
fn rolls(rules: Rules, fighter: Fighter) -> Vec<i32> {
    let (mut fight, mut table) = gathered(rules, &[fighter]);
    let mut roll = || {
        fight.roll(0, Roll::Random, When::Now, &mut table).unwrap();
        fight.fighter(0).unwrap().roll.unwrap()
    };
    (0..SAMPLES).map(|_| roll()).collect()
}

/// One fight from each seed, as neighbouring seeds must be unrelated too.
fn fights(rules: Rules, fighters: &[Fighter]) -> impl Iterator<Item = HeapFight> {
    (0..SAMPLES as u64).map(move |seed| gathered(rules.with_seed(seed), fighters).0)
}

fn first_cards(rules: Rules, fighter: Fighter) -> Vec<u8> {
    let index = |fight: HeapFight| fight.fighter(0).unwrap().card.unwrap().index();
    fights(rules, &[fighter]).map(index).collect()
}

fn weights(faces: u32, weight: fn(f64) -> f64) -> Vec<f64> {
    (0..faces).map(|face| weight(face.into())).collect()
}

#[test]
fn the_test_itself_notices_a_loaded_die() {
    // The bias of taking five random bits modulo 7.
    assert!(!fits((0..SAMPLES).map(|n| n % 32 % 7), &[1.0; 7]));
    assert!(!fits((0..SAMPLES).map(|n| n % 6), &[1.0; 7]));
}

#[test]
fn rolls_are_even_and_independent() {
    assert!(fits(rolls(Rules::d20(), soldier(0)), &[1.0; 20]));
    assert!(fits(
        rolls(Rules::default(), soldier(0)).chunks(2),
        &[1.0; 49]
    ));
    let fighters = [soldier(0)];
    let first = fights(Rules::default(), &fighters).map(|it| it.fighter(0).unwrap().roll);
    assert!(fits(first, &[1.0; 7]));
}

#[test]
fn best_of_and_worst_of_lean_as_far_as_they_should() {
    let rising = weights(20, |below| 2.0 * below + 1.0);
    let falling = weights(20, |below| 39.0 - 2.0 * below);
    assert!(fits(rolls(Rules::d20(), soldier(0).best_of(2)), &rising));
    assert!(fits(rolls(Rules::d20(), soldier(0).worst_of(2)), &falling));
    let low_first = Rules::d20().with_first(First::Low);
    assert!(fits(rolls(low_first, soldier(0).best_of(2)), &falling));
    let of_three = weights(7, |below| (below + 1.0).powi(3) - below.powi(3));
    assert!(fits(
        rolls(Rules::default(), soldier(0).best_of(3)),
        &of_three
    ));
}

#[test]
fn a_redraw_comes_after_the_keeping_and_is_even_above_the_threshold() {
    let redrawn = rolls(Rules::default(), soldier(0).best_of(2).redraw(3));
    assert_eq!(redrawn.iter().min(), Some(&4));
    // Of 49 pairs, 9, 11 and 13 keep a 4, 5 and 6. The other 16 are shared evenly.
    assert!(fits(
        redrawn,
        &[9.0, 11.0, 13.0].map(|kept| kept + 16.0 / 3.0)
    ));
}

#[test]
fn every_order_of_a_roll_off_is_as_likely() {
    let rules = Rules::default().with_roll_range(0).with_ties(Ties::RollOff);
    let ranking = |fight: HeapFight| fight.ranking().collect::<Vec<_>>();
    assert!(fits(
        fights(rules, &[0, 1, 2, 3].map(soldier)).map(ranking),
        &[1.0; 24]
    ));
    // A group draws one lot, however large it is.
    let fighters = [
        soldier(0).group(0),
        soldier(2).group(0),
        soldier(1),
        soldier(3),
    ];
    assert!(fits(fights(rules, &fighters).map(ranking), &[1.0; 6]));
}

#[test]
fn a_rerolled_round_owes_nothing_to_the_last() {
    let rules = Rules::default().with_roll_range(1).with_ties(Ties::RollOff);
    let rules = rules.with_reroll(true).with_max_rounds(1_000_000);
    let (mut fight, mut table) = gathered(rules, &[0, 1, 2].map(soldier));
    fight.begin(&mut table).unwrap();
    let mut round = || {
        end_turns(&mut fight, &mut table, 3);
        fight.order().collect::<Vec<_>>()
    };
    assert!(fits(
        (0..SAMPLES / 2).map(|_| [round(), round()]),
        &[1.0; 36]
    ));
}

#[test]
fn every_deal_is_as_likely() {
    assert!(fits(first_cards(Rules::savage(), soldier(0)), &[1.0; 54]));
    let four = Rules::savage().with_deck(CardSet::from_bits(0xf0).unwrap());
    let hands = |fight: HeapFight| fight.fighters().map(|it| it.card).collect::<Vec<_>>();
    assert!(fits(
        fights(four, &[0, 1, 2].map(soldier)).map(hands),
        &[1.0; 24]
    ));
}

#[test]
fn edges_lean_a_deal_as_far_as_they_should() {
    let deck = ["2C", "5S", "6C", "AS", "JR"]
        .map(card)
        .into_iter()
        .collect();
    let dealt = |fighter| first_cards(Rules::savage().with_deck(deck), fighter);
    // Of the ten pairs, each card is the best of as many as lie below it.
    assert!(fits(dealt(soldier(0).best_of(2)), &[1.0, 2.0, 3.0, 4.0]));
    // The ace is never kept, and the joker always.
    assert!(fits(dealt(soldier(0).worst_of(2)), &[3.0, 2.0, 1.0, 4.0]));
    assert!(fits(dealt(soldier(0).redraw(5)), &[1.0; 3]));
}

#[test]
fn saving_throws_are_an_even_d20() {
    let rules = Rules::default().with_max_rounds(1_000_000);
    let (mut fight, _) = gathered(rules, &[0, 1].map(soldier));
    let mut table = Table::default();
    fight.begin(&mut table).unwrap();
    for _ in 0..SAMPLES {
        // This is refused while the last one lasts.
        let _ = fight.add_effect(Effect::new(0, 0).saving_throw(SavingThrow::default()));
        end_turns(&mut fight, &mut table, 2);
    }
    let throws = table.log.iter().filter_map(|(_, report)| match *report {
        Report::Other(EventKind::SaveRolled { roll, success, .. }) => Some((roll, success)),
        _ => None,
    });
    assert!(
        throws
            .clone()
            .all(|(roll, success)| success == (roll >= 10))
    );
    assert!(fits(throws, &[1.0; 20]));
}
