//! Pauses, extra turns, the dying, and effects that steer play.

use super::*;

const PAUSED: u8 = 2;
const GRANTED: u8 = 3;
const ASIDE: u16 = 0x7fff;
const GO: u16 = 0x8000;
const SET_APART: i32 = i32::MIN + 1;

#[test]
fn a_save_has_just_the_sections_that_its_fight_needs() {
    let save = &golden(0);
    allowed(save, |_| {});
    refused(save, |s| s.settings.head = None);
    refused(save, |s| s.play.head = None);
    refused(save, |s| s.allowances.head = None);
    refused(save, |s| s.places.head = None);
    refused(save, |s| s.steering.head = None);
    refused(save, |s| s.ring = golden(2).ring);
    refused(save, |s| s.gauges = golden(3).gauges);
    refused(save, |s| s.places.rows.push(s.places.rows[0]));
    refused(save, |s| s.steering.rows.truncate(1));
    refused(&later(), |s| s.rules.ties = 2);
}

#[test]
fn the_new_settings_pass_the_checks_of_a_new_fight() {
    let save = &golden(0);
    allowed(save, |s| s.settings.head().max_turns = 10_000);
    refused(save, |s| s.settings.head().max_turns = 10_001);
    refused(save, |s| s.settings.head().tick = 2);
    refused(save, |s| s.settings.head().waiters = 2);
}

#[test]
fn play_pauses_only_under_its_setting_and_a_round_ends_with_no_place_left() {
    let save = &golden(0);
    allowed(save, |s| s.play.head().pause = 2);
    refused(save, |s| s.play.head().pause = 3);
    refused(save, |s| s.play.head().pause = 5);
    refused(save, |s| s.play.head().pause = 0);
    refused(&golden(1), |s| s.play.head().pause = 1);
}

#[test]
fn a_round_ends_with_no_turn_left_but_those_that_gauges_have_earned() {
    let end_round = |s: &mut Save| s.play.head().pause = 3;
    refused(&paused(Rules::default()), end_round);
    let save = &mut paused(Rules::gauge_preset());
    allowed(save, end_round);
    save.fighters[0].turn = ACTIVE;
    allowed(save, |_| {});
    refused(save, end_round);
}

#[test]
fn the_mark_is_a_scored_place_of_someone_on_the_roster_or_of_nobody() {
    let save = &golden(0);
    allowed(save, |s| s.play.head().owner = NOBODY);
    refused(save, |s| s.play.head().owner = 4);
    refused(save, |s| s.play.head().lead = i32::MAX);
    refused(&paused(Rules::gauge_preset()), |s| s.play.head().flags = 2);
}

#[test]
fn a_last_team_is_kept_only_where_it_is_read() {
    refused(&golden(0), |s| s.play.head().flags |= 4);
    allowed(&golden(1), |s| s.play.head().last_team = 9);
}

#[test]
fn turns_stay_within_their_limits_and_their_room() {
    let save = &golden(0);
    allowed(save, |s| s.allowances.rows[3].granted = 5);
    refused(save, |s| s.allowances.rows[3].granted = 6);
    refused(save, |s| s.allowances.rows[3].granted = 1);
    refused(save, |s| s.allowances.rows[0].turns = 0);
    refused(save, |s| s.allowances.rows[0].turns = 2);
    refused(save, |s| s.allowances.rows[1].laid = 2);
    refused(save, |s| s.allowances.rows[1].step = 1_000_000_001);
    refused(save, |s| s.allowances.rows[1].step = -2);
    refused(save, |s| *s.allowances.head() = 7);
    refused(save, |s| s.fighters[1].group = 1);
}

#[test]
fn a_fighter_has_no_more_further_turns_than_the_round_gave_it() {
    fn repeat(save: &mut Save, place: usize) {
        save.queue.insert(place, save.queue[place]);
        save.places.rows.insert(place, save.places.rows[place]);
    }
    let save = &golden(0);
    refused(save, |s| repeat(s, 7));
    refused(save, |s| [7, 5].into_iter().for_each(|at| repeat(s, at)));
}

#[test]
fn no_turn_is_granted_before_the_fight() {
    let save = &four(Rules::default(), |fight, table| {
        fight.down(&[0], table).unwrap()
    });
    refused(save, |s| s.allowances.rows[1].granted = 1);
}

#[test]
fn an_extra_turn_is_unfinished_and_a_fighter_has_one_whole_turn_open() {
    let save = &golden(0);
    assert_eq!(save.places.rows[9].holds, GRANTED);
    allowed(save, |s| s.places.rows[9].turn = ACTIVE);
    refused(save, |s| s.places.rows[9].turn = DONE);
    refused(save, |s| s.places.rows[9].turn = PAUSED);
    refused(save, |s| s.places.rows[9].put_off = 1);
    refused(save, |s| s.places.rows[9].nth = 1);
    refused(save, |s| s.places.rows[3].nth = 3);
    refused(save, |s| {
        (s.places.rows[3].turn, s.places.rows[5].turn) = (ACTIVE, ACTIVE)
    });
    refused(save, |s| {
        (s.places.rows[1].turn, s.places.rows[1].put_off) = (PAUSED, 1)
    });
    refused(save, |s| s.fighters[3].life = FELL_THIS_ROUND);
}

#[test]
fn only_an_own_place_is_vacant_and_a_place_suits_its_role() {
    let save = &golden(0);
    assert_eq!(save.places.rows[1].role, ASIDE);
    refused(save, |s| s.places.rows[1].holds = 0);
    refused(save, |s| s.places.rows[0].holds = 1);
    refused(save, |s| s.places.rows[3].role = 0);
    refused(save, |s| s.places.rows[3].role = 3);
    refused(save, |s| s.places.rows[3].role |= GO);
    refused(save, |s| s.places.rows[8].pass = 0);
    refused(save, |s| s.queue[3].lead = i32::MAX);
    refused(&later(), |s| s.queue[2].lead = i32::MAX);
    refused(&later(), |s| {
        (s.queue[1].lead, s.queue[1].tiebreak) = (SET_APART, 0)
    });
}

#[test]
fn the_long_fallen_leave_no_vacant_place() {
    let save = &mut golden(0);
    // Fighter 2 gets up, so that its team fights on.
    save.allowances.rows[2].flags = 0;
    save.fighters[0].round_flags = 0;
    save.fighters[0].turn = MISSED;
    save.queue.remove(8);
    save.places.rows.remove(8);
    allowed(save, |s| s.fighters[0].life = FELL_THIS_ROUND);
    refused(save, |s| s.fighters[0].life = FELL_EARLIER);
}

#[test]
fn only_the_living_are_down_and_only_the_surprised_join_between_rounds() {
    let save = &golden(0);
    refused(save, |s| s.fighters[2].life = FELL_THIS_ROUND);
    refused(save, |s| s.allowances.rows[0].flags = 1);
    refused(save, |s| s.allowances.rows[1].flags = 2);
    let save = &mut golden(0);
    save.fighters[3].entry_flags = 2;
    allowed(save, |_| {});
    refused(save, |s| s.allowances.rows[3].flags = 2);
}

#[test]
fn a_speed_is_its_base_and_what_effects_add() {
    let save = &golden(0);
    refused(save, |s| s.steering.rows[1].speed = 1);
    refused(save, |s| s.allowances.rows[3].base_speed = 1);
    allowed(save, |s| {
        (s.steering.rows[1].speed, s.allowances.rows[3].base_speed) = (29_000, 1000)
    });
    refused(save, |s| s.fighters[3].group = 1);
}
