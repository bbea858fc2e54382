//! The ranking, the parties and this round's order.

use super::*;
use crate::forge::SavedEntry;
use turnwise_core::Ties;

/// Fighters 0, 2 and 4, the last two a group, and then 1. All have the same score.
fn grouped(begin: bool) -> Save {
    let fighters = [
        soldier(0),
        soldier(2).group(7),
        soldier(4).group(7),
        soldier(1),
    ];
    let (mut fight, mut table) = gathered(on_order().with_roll_range(0), &fighters);
    if begin {
        fight.begin(&mut table).unwrap();
    }
    Save::parse(&save(&fight))
}

#[test]
fn the_ranking_lists_everyone_once() {
    let save = &before(Rules::default());
    refused(save, |s| s.ranking[3] = 4);
    refused(save, |s| s.ranking[3] = 2);
    refused(save, |s| s.ranking[3] = NOBODY);
}

#[test]
fn the_ranking_is_sorted_and_only_a_lot_may_upset_the_joining_order() {
    refused(&before(Rules::default()), |s| s.ranking.swap(0, 1));
    refused(&before(Rules::default().with_ties(Ties::RollOff)), |s| {
        s.ranking.swap(0, 1)
    });
    let save = &mut grouped(false);
    refused(save, |s| s.ranking.swap(0, 3));
    save.rules.ties = 1;
    allowed(save, |s| s.ranking.swap(0, 3));
}

#[test]
fn a_party_is_one_fighter_or_one_whole_group() {
    let save = &grouped(false);
    refused(save, |s| s.ranking.swap(1, 2));
    refused(save, |s| s.fighters[2].team = 1);
    refused(save, |s| s.fighters[2].group = 8);
    refused(save, |s| s.fighters[2].draws = 2);
    refused(save, |s| {
        (s.fighters[1].group, s.fighters[2].group) = (u32::MAX, u32::MAX)
    });
    allowed(save, |s| s.fighters[3].group = 8);
    refused(save, |s| s.fighters[3].group = 7);
    refused(&before(Rules::default()), |s| {
        (s.fighters[3].seniority, s.fighters[3].tie) = (0, 0)
    });
}

#[test]
fn a_group_is_ranked_in_joining_order() {
    let (fight, _) = gathered(Rules::default(), &[0, 2, 4].map(|id| soldier(id).group(7)));
    refused(&Save::parse(&save(&fight)), |s| s.ranking.swap(1, 2));
}

#[test]
fn only_a_running_fight_has_an_order() {
    let add_entry = |s: &mut Save| {
        s.queue.push(SavedEntry {
            slot: 0,
            owner: 0,
            lead: 0,
            tiebreak: 0,
        })
    };
    refused(&before(Rules::default()), add_entry);
    refused(&stopped(), add_entry);
}

#[test]
fn entries_name_fighters_and_are_not_repeated() {
    let save = &later();
    refused(save, |s| s.queue[1].slot = 4);
    refused(save, |s| s.queue[2].slot = AWAY_ENTRY + 4);
    refused(save, |s| s.queue[2].owner = 4);
    refused(save, |s| s.queue[1].owner = 2);
    refused(save, |s| s.queue.push(s.queue[1]));
    refused(save, |s| s.queue.push(s.queue[2]));
    refused(save, |s| s.queue = vec![s.queue[2]; 100]);
    refused(save, |s| {
        s.queue.push(SavedEntry {
            slot: AWAY_ENTRY + 3,
            ..s.queue[2]
        })
    });
}

#[test]
fn everyone_may_have_two_entries() {
    let ambushers = [
        soldier(0).roll(card("AS")).holding(),
        soldier(1).roll(card("KS")).holding(),
    ];
    let (mut fight, mut table) = gathered(Rules::savage().with_start(Start::OnOrder), &ambushers);
    fight.begin(&mut table).unwrap();
    allowed(&Save::parse(&save(&fight)), |s| {
        let home = |slot| SavedEntry {
            slot,
            owner: slot,
            lead: 0,
            tiebreak: 0,
        };
        s.queue.extend([home(0), home(1)]);
    });
}

#[test]
fn a_place_has_a_score_that_a_fighter_could_have() {
    let save = &later();
    allowed(save, |s| s.queue[1].lead = -1_100_000_000);
    refused(save, |s| s.queue[1].lead = -1_100_000_001);
    refused(save, |s| s.queue[1].lead = i32::MIN);
    allowed(save, |s| s.queue[1].tiebreak = 1_000_000_000);
    refused(save, |s| s.queue[1].tiebreak = 1_000_000_001);
    refused(save, |s| s.queue[2].tiebreak = 1);
}

#[test]
fn a_score_is_not_borrowed_from_someone_who_may_give_way() {
    let save = &mut later();
    save.queue[2].owner = 3;
    allowed(save, |s| s.fighters[3].life = FELL_THIS_ROUND);
    refused(save, |s| s.fighters[3].life = FELL_EARLIER);
}

#[test]
fn a_group_has_one_place_and_stands_there_in_joining_order() {
    let save = &grouped(true);
    allowed(save, |s| s.queue.swap(0, 3));
    refused(save, |s| s.queue.swap(2, 3));
    refused(save, |s| s.queue.swap(1, 2));
    refused(save, |s| s.queue[2].lead = 1);
}

#[test]
fn exactly_those_whose_moments_are_to_come_have_a_place() {
    let save = &later();
    refused(save, |s| s.queue.truncate(2));
    refused(save, |s| s.fighters[0].turn = PENDING);
    allowed(save, |s| s.fighters[0].turn = MISSED);
    refused(save, |s| s.fighters[3].turn = MISSED);
    allowed(save, |s| s.fighters[3].turn = DONE);
}

#[test]
fn someone_is_up() {
    refused(&later(), |s| s.fighters[2].turn = DONE);
    refused(&later(), |s| {
        s.queue.clear();
        s.fighters.iter_mut().for_each(|it| it.turn = DONE);
    });
}

#[test]
fn waiting_behind_a_group_whose_first_member_fell_long_ago_leaves_a_sound_save() {
    let fighters = [
        soldier(1).roll(6),
        soldier(0).group(0).roll(1),
        soldier(2).group(0),
    ];
    let (mut fight, mut table) = gathered(Rules::default(), &fighters);
    fight.fall(&[0], &mut table).unwrap();
    fight.begin(&mut table).unwrap();
    let mut holder = fight.clone();
    fight.wait_behind(1, 2, &mut table).unwrap();
    assert_eq!(load_and_play(&save(&fight), 0, 20), Ok(()));
    holder.hold(1, &mut table).unwrap();
    holder.resume(1, &mut table).unwrap();
    assert_eq!(load_and_play(&save(&holder), 0, 20), Ok(()));
}
