//! Settings, presets and messages.

use crate::HeapFight;
use std::collections::HashSet;
use std::ffi::CStr;
use turnwise_core::{
    CardSet, Ending, First, LoadError, Points, Refusal, Rules, RulesError, SavingThrow, Scoring,
    Start, Strictness, Ties,
};

#[test]
fn the_presets_are_as_documented() {
    let rules = Rules::default();
    assert_eq!((rules.roll_min(), rules.roll_range()), (0, 6));
    assert_eq!(
        (rules.max_rounds(), rules.seed(), rules.reroll()),
        (30, 0, false)
    );
    assert_eq!((rules.score_min(), rules.score_max()), (None, None));
    assert_eq!(
        (rules.scoring(), rules.deck()),
        (Scoring::Dice, CardSet::FULL)
    );
    assert_eq!((rules.first(), rules.ties()), (First::High, Ties::Fixed));
    assert_eq!(rules.strictness(), Strictness::Strict);
    assert_eq!((rules.start(), rules.ending()), (Start::Auto, Ending::Auto));

    let d20 = rules
        .with_roll_min(1)
        .with_roll_range(20)
        .with_ties(Ties::RollOff);
    let d20 = d20
        .with_start(Start::OnOrder)
        .with_strictness(Strictness::Allies);
    assert_eq!(Rules::d20(), d20);
    assert_eq!(Rules::savage(), rules.with_scoring(Scoring::Cards));
    assert_eq!(SavingThrow::default(), SavingThrow::Against(10));
}

#[test]
fn score_bounds_read_back_and_can_be_lifted() {
    let rules = Rules::default()
        .with_score_min(Some(-1e6))
        .with_score_max(Some(2.5));
    assert_eq!(rules.score_min().map(Points::to_f64), Some(-1e6));
    assert_eq!(rules.score_max().map(Points::to_f64), Some(2.5));
    assert_eq!(
        rules.with_score_min(None).with_score_max(None),
        Rules::default()
    );
}

#[test]
fn each_setting_is_checked_at_its_edge() {
    use RulesError::{BadMaxRounds, BadMaxTurns, BadRollRange, BadScoreBounds, EmptyDeck};
    let base = Rules::default();
    let rolls = |min, range| base.with_roll_min(min).with_roll_range(range);
    let bounds = |min, max| base.with_score_min(min).with_score_max(max);
    let cases = [
        (rolls(-100_000, 100_000), Ok(())),
        (rolls(3, 3), Ok(())),
        (rolls(4, 3), Err(BadRollRange)),
        (rolls(-100_001, 0), Err(BadRollRange)),
        (rolls(0, 100_001), Err(BadRollRange)),
        (rolls(i32::MIN, i32::MAX), Err(BadRollRange)),
        (base.with_max_rounds(1), Ok(())),
        (base.with_max_rounds(1_000_000), Ok(())),
        (base.with_max_rounds(0), Err(BadMaxRounds)),
        (base.with_max_rounds(1_000_001), Err(BadMaxRounds)),
        (base.with_max_turns(10_000), Ok(())),
        (base.with_max_turns(0), Err(BadMaxTurns)),
        (base.with_max_turns(10_001), Err(BadMaxTurns)),
        (base.with_max_turns(65_537), Err(BadMaxTurns)),
        (bounds(Some(-1e6), Some(1e6)), Ok(())),
        (bounds(Some(2.0), Some(2.0)), Ok(())),
        (bounds(Some(2.001), Some(2.0)), Err(BadScoreBounds)),
        (bounds(Some(f64::NAN), None), Err(BadScoreBounds)),
        (bounds(None, Some(f64::INFINITY)), Err(BadScoreBounds)),
        (bounds(Some(-1.1e6), None), Err(BadScoreBounds)),
        (bounds(None, Some(1.1e6)), Err(BadScoreBounds)),
        (base.with_deck(CardSet::EMPTY), Err(EmptyDeck)),
    ];
    for (rules, verdict) in cases {
        assert_eq!(rules.check(), verdict, "{rules:?}");
        let made = HeapFight::with_capacity(rules, 2, 0);
        assert_eq!(made.map(|fight| fight.rules()), verdict.map(|()| rules));
    }
}

#[test]
fn every_error_has_a_message_of_its_own() {
    let mut seen = HashSet::new();
    let mut check = |shown: String, message: &str, for_c: &CStr| {
        assert_eq!((&*shown, for_c.to_str()), (message, Ok(message)));
        assert!(message.contains(' ') && seen.insert(shown), "{message}");
    };
    for error in Refusal::ALL {
        check(error.to_string(), error.message(), error.c_message());
    }
    for error in RulesError::ALL {
        check(error.to_string(), error.message(), error.c_message());
    }
    for error in LoadError::ALL {
        check(error.to_string(), error.message(), error.c_message());
    }
}
