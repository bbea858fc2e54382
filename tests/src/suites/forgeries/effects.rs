//! What an effect's record may say.

use super::*;
use crate::forge::SavedEffect;

const UNTIMED: u8 = 0;
const TURN_START: u8 = 1;
const TURN_END: u8 = 2;
const TURN_END_OR_WAIT: u8 = 3;
const ROUND_END: u8 = 4;

/// Puts an effect on fighter 0.
fn add(save: &mut Save, clock: u8, timer: u16, count: u32) {
    let (tag, bearer, pulse, throw, target) = (save.effects.len() as u64, 0, 0, 0, 0);
    save.effects.push(SavedEffect {
        tag,
        bearer,
        timer,
        count,
        clock,
        pulse,
        throw,
        target,
    });
}

#[test]
fn tags_differ_and_codes_are_known() {
    let save = &mut later();
    add(save, UNTIMED, NOBODY, 0);
    add(save, UNTIMED, NOBODY, 0);
    allowed(save, |s| {
        (s.effects[0].throw, s.effects[0].target) = (1, 255)
    });
    refused(save, |s| s.effects[1].tag = 0);
    refused(save, |s| s.effects[0].clock = 5);
    refused(save, |s| s.effects[0].pulse = 3);
    refused(save, |s| s.effects[0].throw = 3);
    refused(save, |s| s.effects[0].target = 1);
    refused(save, |s| (s.effects[0].throw, s.effects[0].target) = (2, 1));
}

#[test]
fn the_bearer_and_the_timer_are_in_the_fight() {
    let save = &mut later();
    add(save, TURN_END, 3, 1);
    allowed(save, |s| s.fighters[0].life = FELL_THIS_ROUND);
    refused(save, |s| s.fighters[0].life = LEFT);
    refused(save, |s| s.fighters[3].life = LEFT);
    refused(save, |s| s.effects[0].bearer = 4);
    refused(save, |s| s.effects[0].bearer = NOBODY);
    refused(save, |s| s.effects[0].timer = 4);
}

#[test]
fn only_the_clocks_of_turns_have_a_timer() {
    let save = &later();
    refused(save, |s| add(s, UNTIMED, 1, 1));
    refused(save, |s| add(s, ROUND_END, 1, 1));
    refused(save, |s| add(s, TURN_START, NOBODY, 1));
}

#[test]
fn a_count_of_zero_is_the_end_of_an_open_turn() {
    let save = &later();
    refused(save, |s| add(s, UNTIMED, NOBODY, 1));
    allowed(save, |s| add(s, ROUND_END, NOBODY, 1));
    refused(save, |s| add(s, ROUND_END, NOBODY, 0));
    allowed(save, |s| add(s, TURN_END, 1, 0));
    allowed(save, |s| add(s, TURN_END_OR_WAIT, 2, 0));
    refused(save, |s| add(s, TURN_END, 3, 0));
    refused(save, |s| add(s, TURN_START, 2, 0));
    // No moment came as the fight ended.
    allowed(&stopped(), |s| add(s, TURN_END, 0, 0));
    refused(&stopped(), |s| add(s, TURN_START, 0, 0));
}
