//! What one fighter's record may say.

use super::*;

const ROLLED: u8 = 0;
const ASSIGNED: u8 = 1;
const BESIDE_CARD: u8 = 3;
const NO_CARD: u8 = 4;

const TIEBREAK_GIVEN: u8 = 1;
const STANDS: u8 = 4;

const HOLDING: u8 = 1;
const SURPRISED: u8 = 2;

/// One fighter, so that no edit can upset the ranking.
fn alone(rules: Rules) -> Save {
    let (fight, _) = gathered(rules, &[soldier(0).tiebreak(0)]);
    Save::parse(&save(&fight))
}

#[test]
fn ids_differ_and_codes_and_flags_are_known() {
    let save = &before(Rules::default());
    refused(save, |s| s.fighters[3].id = 0);
    refused(save, |s| s.fighters[0].source = 5);
    refused(save, |s| s.fighters[0].side = 3);
    refused(save, |s| s.fighters[0].life = 4);
    refused(save, |s| s.fighters[0].turn = 5);
    refused(save, |s| s.fighters[0].score_flags = 8);
    refused(save, |s| s.fighters[0].entry_flags = 4);
    refused(save, |s| s.fighters[0].round_flags = 8);
}

#[test]
fn numbers_are_in_range() {
    let save = &alone(Rules::default());
    assert_eq!(save.fighters[0].score_flags, TIEBREAK_GIVEN);
    allowed(save, |s| s.fighters[0].speed = -1_000_000_000);
    refused(save, |s| s.fighters[0].speed = -1_000_000_001);
    refused(save, |s| s.fighters[0].speed = i32::MIN);
    allowed(save, |s| s.fighters[0].tiebreak = 1_000_000_000);
    refused(save, |s| s.fighters[0].tiebreak = 1_000_000_001);
    refused(save, |s| {
        (s.fighters[0].speed, s.fighters[0].score_flags) = (1, 0)
    });
    allowed(save, |s| s.fighters[0].draws = -16);
    refused(save, |s| s.fighters[0].draws = 0);
    refused(save, |s| s.fighters[0].draws = 17);
    refused(save, |s| s.fighters[0].draws = i8::MIN);
}

fn score(save: &mut Save, source: u8, value: i32) {
    (save.fighters[0].source, save.fighters[0].value) = (source, value);
}

#[test]
fn a_score_with_dice_could_have_been_rolled_or_assigned() {
    let save = &alone(Rules::default());
    allowed(save, |s| score(s, ROLLED, 6000));
    refused(save, |s| score(s, ROLLED, 7000));
    refused(save, |s| score(s, ROLLED, -1000));
    refused(save, |s| score(s, ROLLED, 2500));
    allowed(save, |s| score(s, ASSIGNED, 2_100_000_000));
    refused(save, |s| score(s, ASSIGNED, 2_100_000_001));
    refused(save, |s| score(s, BESIDE_CARD, 0));
    refused(save, |s| score(s, NO_CARD, 0));
}

#[test]
fn a_score_with_cards_could_have_been_dealt() {
    // The deck lacks the lowest card, and no card is in a hand.
    let save = &mut alone(Rules::savage());
    save.rules.deck -= 1;
    save.state.pile = save.rules.deck;
    allowed(save, |s| score(s, BESIDE_CARD, 53));
    refused(save, |s| score(s, BESIDE_CARD, 0));
    refused(save, |s| score(s, BESIDE_CARD, 54));
    refused(save, |s| score(s, BESIDE_CARD, 257));
    allowed(save, |s| score(s, NO_CARD, 0));
    refused(save, |s| score(s, NO_CARD, 1));
    refused(save, |s| score(s, ROLLED, 0));
}

#[test]
fn seniorities_have_been_given_out() {
    let save = &before(Rules::default());
    allowed(save, |s| (s.fighters[0].tie, s.fighters[0].side) = (3, 2));
    refused(save, |s| (s.fighters[0].tie, s.fighters[0].side) = (4, 2));
    refused(save, |s| {
        (s.fighters[0].seniority, s.fighters[0].side) = (4, 2)
    });
    refused(save, |s| s.fighters[0].tie = 3);
}

#[test]
fn a_score_stands_only_against_a_reroll() {
    let rerolling = Rules::default().with_reroll(true);
    let stand = |s: &mut Save| s.fighters[0].score_flags = STANDS;
    allowed(&begun(rerolling), stand);
    refused(&before(rerolling), stand);
    refused(&begun(Rules::default()), stand);
}

#[test]
fn nothing_has_happened_before_the_fight() {
    let save = &before(Rules::savage());
    allowed(save, |s| s.fighters[0].life = FELL_THIS_ROUND);
    refused(save, |s| s.fighters[0].life = FELL_EARLIER);
    refused(save, |s| s.fighters[0].life = LEFT);
    refused(save, |s| s.fighters[0].turn = MISSED);
    refused(save, |s| s.fighters[0].round_flags = AWAY | APART);
}

#[test]
fn only_the_living_have_open_turns_and_only_in_a_running_fight() {
    refused(&later(), |s| s.fighters[1].life = FELL_THIS_ROUND);
    refused(&stopped(), |s| s.fighters[0].turn = ACTIVE);
}

#[test]
fn the_surprised_and_the_long_fallen_have_had_no_turn() {
    let save = &later();
    allowed(save, |s| s.fighters[3].entry_flags = SURPRISED);
    refused(save, |s| s.fighters[0].entry_flags = SURPRISED);
    refused(save, |s| s.fighters[1].entry_flags = SURPRISED);
    allowed(save, |s| s.fighters[0].life = FELL_THIS_ROUND);
    refused(save, |s| s.fighters[0].life = FELL_EARLIER);
}

#[test]
fn a_fighter_is_away_for_a_reason() {
    let save = &later();
    refused(save, |s| s.fighters[1].round_flags = AWAY);
    refused(save, |s| s.fighters[0].round_flags = PUT_OFF);
    refused(save, |s| s.fighters[1].round_flags |= APART);
    refused(&stopped(), |s| s.fighters[3].round_flags = AWAY);

    let save = &four(Rules::savage(), |fight, table| {
        fight.begin(table).unwrap();
        fight.stop(None, table).unwrap();
    });
    allowed(save, |s| s.fighters[3].round_flags = AWAY | APART);
    refused(save, |s| s.fighters[3].round_flags = APART);
    refused(save, |s| s.fighters[3].round_flags = AWAY | APART | PUT_OFF);
}

#[test]
fn a_hold_ends_with_a_fall_or_an_active_turn() {
    let save = &later();
    allowed(save, |s| s.fighters[3].entry_flags = HOLDING);
    refused(save, |s| s.fighters[2].entry_flags = HOLDING);
    refused(save, |s| {
        (s.fighters[3].entry_flags, s.fighters[3].life) = (HOLDING, LEFT)
    });
}

#[test]
fn no_turn_has_ended_or_been_put_off_in_the_first_phase() {
    refused(&begun(Rules::default()), |s| s.fighters[3].turn = DONE);
    let waited = four(Rules::default(), |fight, table| {
        fight.begin(table).unwrap();
        fight.wait(0, table).unwrap();
    });
    refused(&waited, |s| s.state.phase = 1);
}

#[test]
fn a_turn_that_opens_by_itself_has_opened() {
    refused(&begun(Rules::default()), |s| s.fighters[0].turn = PENDING);
    allowed(&begun(on_order()), |s| s.fighters[0].turn = ACTIVE);
}
