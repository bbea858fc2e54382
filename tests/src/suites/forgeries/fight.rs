//! The rules, the phase, the outcome and the deck.

use super::{allowed, before, begun, four, on_order, refused, stopped};
use crate::forge::Save;
use crate::suites::end_turns;
use turnwise_core::Rules;

fn make_one_team(save: &mut Save) {
    save.fighters.iter_mut().for_each(|it| it.team = 0);
}

#[test]
fn the_rules_are_sound() {
    let save = &before(Rules::default());
    refused(save, |s| s.rules.max_rounds = 0);
    refused(save, |s| s.rules.roll_range = 100_001);
    refused(save, |s| s.rules.score_min = -1_050_000_000);
    refused(save, |s| s.rules.score_max = 1_050_000_000);
    refused(save, |s| (s.rules.deck, s.state.pile) = (0, 0));
    refused(save, |s| (s.rules.deck, s.state.pile) = (1 << 54, 1 << 54));
}

#[test]
fn codes_and_flags_are_known() {
    let save = &before(Rules::default());
    refused(save, |s| s.rules.reroll = 2);
    refused(save, |s| s.rules.scoring = 3);
    refused(save, |s| s.rules.first = 2);
    refused(save, |s| s.rules.ties = 2);
    refused(save, |s| s.rules.strictness = 3);
    refused(save, |s| s.rules.start = 2);
    refused(save, |s| s.rules.ending = 2);
    refused(save, |s| s.state.phase = 4);
    refused(save, |s| s.state.ended = 5);
    refused(save, |s| s.state.deck_flags = 4);
}

#[test]
fn the_round_fits_the_phase() {
    refused(&before(Rules::default()), |s| s.state.round = 1);
    let save = &begun(on_order());
    refused(save, |s| s.state.round = 0);
    allowed(save, |s| s.state.round = 30);
    refused(save, |s| s.state.round = 31);
    refused(&stopped(), |s| s.state.round = 0);
}

#[test]
fn a_fight_has_an_outcome_exactly_when_it_is_over() {
    let save = &begun(Rules::default());
    refused(save, make_one_team);
    refused(save, |s| s.state.ended = 4);
    refused(save, |s| s.state.winner = 0);
    refused(&stopped(), |s| s.state.ended = 0);
}

#[test]
fn the_outcome_fits_the_fight() {
    allowed(&stopped(), |s| s.state.winner = 77);
    refused(&stopped(), make_one_team);

    let timed_out = &four(Rules::default().with_max_rounds(1), |fight, table| {
        fight.begin(table).unwrap();
        end_turns(fight, table, 4);
    });
    assert_eq!(timed_out.state.ended, 3);
    refused(timed_out, |s| s.rules.max_rounds = 2);
    refused(timed_out, |s| s.state.winner = 0);
    refused(timed_out, make_one_team);

    let won = &four(Rules::default(), |fight, table| {
        fight.begin(table).unwrap();
        fight.fall(&[0, 2], table).unwrap();
    });
    refused(won, |s| s.state.winner = 0);
    refused(won, |s| s.fighters[2].life = 0);
    refused(won, |s| (s.state.ended, s.state.winner) = (2, u32::MAX));
}

#[test]
fn the_counter_of_seniorities_cannot_overflow() {
    let save = &before(Rules::default());
    allowed(save, |s| s.state.next_seniority = 8);
    refused(save, |s| s.state.next_seniority = 9);
}

#[test]
fn the_generator_is_not_stuck() {
    let save = &before(Rules::default());
    allowed(save, |s| s.state.generator = 1);
    refused(save, |s| s.state.generator = 0);
}

#[test]
fn every_card_is_in_one_place_until_a_fresh_deck_is_opened() {
    const FRESH_DECK: u8 = 2;
    let save = &begun(Rules::savage());
    allowed(save, |s| {
        (s.state.pile, s.state.discards) = (s.state.pile - 1, 1)
    });
    refused(save, |s| s.state.pile -= 1);
    refused(save, |s| s.state.discards = 1);
    refused(save, |s| s.state.pile |= 1 << 51);
    allowed(save, |s| {
        (s.state.discards, s.state.deck_flags) = (1, FRESH_DECK)
    });
    refused(save, |s| {
        (s.state.pile, s.state.deck_flags) = (0, FRESH_DECK)
    });
    refused(save, |s| {
        (s.rules.deck, s.state.deck_flags) = (s.rules.deck - 1, FRESH_DECK)
    });
}

#[test]
fn a_fight_with_dice_has_dealt_nothing() {
    let save = &begun(Rules::default());
    refused(save, |s| {
        (s.state.pile, s.state.discards) = (s.state.pile - 1, 1)
    });
    refused(save, |s| s.state.deck_flags = 1);
    refused(save, |s| s.state.deck_flags = 2);
}
