//! Sides, picks and the gauge.

use super::*;
use crate::checks::load;
use turnwise_core::{Effect, OutcomeReason, Sides};

#[test]
fn each_team_has_one_seat_and_no_seat_is_empty() {
    let save = &golden(2);
    allowed(save, |_| {});
    refused(save, |s| s.ring.rows[1] = 1);
    refused(save, |s| s.ring.rows[6] = 1);
    refused(save, |s| s.ring.rows[6] = 3);
    refused(save, |s| s.ring.rows[6] = NOBODY);
}

#[test]
fn the_ring_points_at_a_seat_or_just_past_the_last() {
    let save = &begun(Rules::default().with_sides(Sides::Alternate));
    allowed(save, |s| s.ring.head().seat = 2);
    refused(save, |s| s.ring.head().seat = 3);
}

#[test]
fn nobody_is_up_at_a_go_that_was_not_chosen() {
    let save = &begun(Rules::default().with_sides(Sides::Alternate));
    refused(save, |s| s.places.rows[0].role = s.places.rows[1].role);
}

#[test]
fn a_pick_is_for_the_team_whose_go_it_is() {
    let save = &golden(2);
    allowed(save, |s| {
        (s.play.head().picking, s.ring.head().seat) = (1, 1)
    });
    refused(save, |s| s.play.head().picking = 1);
    refused(save, |s| s.play.head().picking = 9);
    refused(save, |s| s.ring.head().goes_left = 0);
    refused(save, |s| s.settings.head().pick = 0);
    refused(save, |s| s.places.rows[0].role = 0);
    refused(save, |s| s.play.head = None);
}

#[test]
fn a_gauge_is_full_exactly_when_it_has_earned_its_turn() {
    let save = &golden(3);
    allowed(save, |_| {});
    refused(save, |s| s.gauges.rows[1].level = 49_999_999);
    allowed(save, |s| s.gauges.rows[2].level = 49_999_999);
    refused(save, |s| s.gauges.rows[2].level = 50_000_000);
    refused(save, |s| s.gauges.rows[3].level = 1);
    refused(save, |s| s.gauges.rows[1].earned = 1000);
    refused(save, |s| s.fighters[2].turn = PENDING);
    refused(save, |s| s.fighters[2].turn = DONE);
}

#[test]
fn no_level_time_or_speed_can_overflow() {
    let save = &golden(3);
    allowed(save, |s| s.gauges.rows[2].level = -1_000_000_000_000);
    refused(save, |s| s.gauges.rows[2].level = -1_000_000_000_001);
    allowed(save, |s| s.gauges.rows[1].level = 1_000_002_000_000_000_000);
    refused(save, |s| s.gauges.rows[1].level = i64::MAX);
    refused(save, |s| s.gauges.rows[0].level = 1_000_002_000_000_000_000);
    allowed(save, |s| s.gauges.head().now = 40);
    refused(save, |s| s.gauges.head().now = 41);
    refused(&golden(4), |s| s.gauges.head().now = 1_000_000_001);
    allowed(save, |s| s.gauges.head().starts = u64::MAX);
    refused(save, |s| s.gauges.head().starts = 0);
    refused(save, |s| s.fighters[2].speed = 0);
}

#[test]
fn nothing_that_orders_a_round_is_found_under_a_gauge() {
    let save = &golden(3);
    refused(save, |s| s.fighters[2].group = 1);
    refused(save, |s| s.fighters[2].entry_flags = 1);
    refused(save, |s| s.fighters[2].entry_flags = 2);
    refused(save, |s| s.fighters[2].value = 1);
    refused(save, |s| s.ranking.swap(0, 1));
    refused(save, |s| s.queue[1].slot = 1);
    refused(save, |s| s.queue[1].owner = 0);
    refused(save, |s| s.gauges.rows[3].flags = 1);
    refused(save, |s| s.gauges.head = None);
}

#[test]
fn a_gauge_has_a_base_speed_and_no_step() {
    let save = &four(Rules::gauge_preset(), |fight, table| {
        fight
            .add_effect_with(Effect::new(1, 0).speed(1), table)
            .unwrap();
    });
    refused(save, |s| {
        (s.allowances.rows[0].base_speed, s.steering.rows[0].speed) = (0, 2000)
    });
    refused(save, |s| s.allowances.rows[0].step = 0);
}

#[test]
fn no_gauge_has_earned_a_turn_before_the_fight() {
    let save = &before(Rules::gauge_preset());
    refused(save, |s| s.gauges.rows[0].earned = 1);
    refused(save, |s| s.gauges.rows[0].flags = 1);
    refused(save, |s| s.fighters[0].turn = PENDING);
}

#[test]
fn time_may_reach_its_limit_but_not_pass_it() {
    let rules = Rules::gauge_preset().with_tick(1e6);
    let mut save = paused(rules);
    save.gauges.head().now = 999_999_999;
    let (mut fight, mut table) = (load(&save.to_bytes(), 8, 8).unwrap(), Table::default());
    for reason in [None, Some(OutcomeReason::TimeLimit)] {
        fight.elapse(1e6, &mut table).unwrap();
        assert_eq!(fight.time().to_f64(), 1e15);
        assert_eq!(fight.outcome().map(|it| it.reason), reason);
    }
}

#[test]
fn only_a_gauge_runs_out_of_time() {
    refused(&stopped(), |s| s.state.ended = 5);
}
