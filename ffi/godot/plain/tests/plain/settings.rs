//! The rules resource's settings and presets.

use turnwise_core::{Card, CardSet, Ending, First, Rules, Scoring, Start, Strictness, Ties};
use turnwise_godot_plain::constants::*;
use turnwise_godot_plain::{Preset, Settings};

fn unusual() -> Settings {
    Settings {
        seed: -2,
        capacity: 5,
        effect_capacity: 7,
        scoring: SCORING_SCORER,
        roll_min: -3,
        roll_range: 12,
        reroll: true,
        first: FIRST_LOW,
        ties: TIES_ROLL_OFF,
        has_score_min: true,
        score_min: -1.5,
        has_score_max: true,
        score_max: 40.0,
        cards_left_out: vec!["JR".into()],
        strictness: STRICTNESS_FREE,
        start: START_ON_ORDER,
        ending: ENDING_HOST,
        max_rounds: 99,
    }
}

#[test]
fn every_setting_reaches_the_core_and_comes_back() {
    let fight = unusual().fight().unwrap();
    let expected = Rules::default()
        .with_seed(u64::MAX - 1)
        .with_scoring(Scoring::Scorer)
        .with_roll_min(-3)
        .with_roll_range(12)
        .with_reroll(true)
        .with_first(First::Low)
        .with_ties(Ties::RollOff)
        .with_score_min(Some(-1.5))
        .with_score_max(Some(40.0))
        .with_deck(CardSet::FULL.without(Card::RED_JOKER))
        .with_strictness(Strictness::Free)
        .with_start(Start::OnOrder)
        .with_ending(Ending::Host)
        .with_max_rounds(99);
    assert_eq!(
        (fight.rules(), fight.capacity(), fight.effect_capacity()),
        (expected, 5, 7)
    );
    assert_eq!(Settings::of(&fight), unusual());
}

#[test]
fn a_preset_is_the_cores_and_keeps_the_seed_and_capacities() {
    for (code, rules) in (0..).zip([Rules::default(), Rules::d20(), Rules::savage()]) {
        let preset = Preset::from_code(code).unwrap();
        let settings = unusual().with_preset(preset);
        let fight = settings.fight().unwrap();
        assert_eq!(fight.rules(), rules.with_seed(u64::MAX - 1));
        assert_eq!((fight.capacity(), fight.effect_capacity()), (5, 7));
        assert_eq!(settings.preset(), preset);
    }
}

#[test]
fn other_settings_are_custom() {
    assert_eq!(unusual().preset(), Preset::Custom);
    assert_eq!(unusual().with_preset(Preset::Custom), unusual());
    assert_eq!(Preset::from_code(4).unwrap_err().status, ERROR_BAD_ENUM);
}

#[test]
fn a_bad_setting_gets_its_status_and_never_wraps_into_range() {
    const WRAP: i64 = 1 << 32;
    type Change = fn(&mut Settings);
    let cases: [(Change, i64); 13] = [
        (|it| it.capacity = -1, RULES_BAD_CAPACITY),
        (|it| it.capacity = WRAP + 8, RULES_BAD_CAPACITY),
        (|it| it.effect_capacity = -1, RULES_BAD_EFFECT_CAPACITY),
        (|it| it.roll_min = -WRAP, RULES_BAD_ROLL_RANGE),
        (|it| it.roll_range = WRAP + 6, RULES_BAD_ROLL_RANGE),
        (|it| it.max_rounds = WRAP + 1, RULES_BAD_MAX_ROUNDS),
        (|it| it.max_rounds = -1, RULES_BAD_MAX_ROUNDS),
        (|it| it.score_min = f64::NAN, RULES_BAD_SCORE_BOUNDS),
        (|it| it.score_max = -2.0, RULES_BAD_SCORE_BOUNDS),
        (|it| it.ties = WRAP, ERROR_BAD_ENUM),
        (|it| it.scoring = -1, ERROR_BAD_ENUM),
        (|it| it.cards_left_out.push("joker".into()), ERROR_BAD_CARD),
        (
            |it| {
                it.cards_left_out
                    .extend(CardSet::FULL.iter().map(|card| card.to_string()))
            },
            RULES_EMPTY_DECK,
        ),
    ];
    for (change, status) in cases {
        let mut settings = unusual();
        change(&mut settings);
        assert_eq!(settings.fight().unwrap_err().status, status, "{settings:?}");
    }
}
