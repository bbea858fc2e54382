//! The rules resource's settings and presets.

use turnwise_core::*;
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
        turn_capacity: 3,
        max_turns: 9,
        advance: ADVANCE_HOST,
        waiters: WAITERS_WORST_FIRST,
        resort: RESORT_LIVE,
        ..Settings::default()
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
        .with_max_rounds(99)
        .with_max_turns(9)
        .with_advance(Advance::Host)
        .with_waiters(Waiters::WorstFirst)
        .with_resort(Resort::Live);
    assert_eq!(
        (fight.rules(), fight.capacity(), fight.effect_capacity()),
        (expected, 5, 7)
    );
    assert_eq!(Settings::of(&fight), unusual());
}

#[test]
fn a_preset_is_the_cores_and_keeps_the_seed_and_capacities() {
    for (code, rules) in [
        (0, Rules::default()),
        (1, Rules::d20()),
        (2, Rules::savage()),
        (4, Rules::tactics()),
        (5, Rules::sides_preset()),
        (6, Rules::gauge_preset()),
    ] {
        let preset = Preset::from_code(code).unwrap();
        let settings = unusual().with_preset(preset);
        let fight = settings.fight().unwrap();
        assert_eq!(fight.rules(), rules.with_seed(u64::MAX - 1));
        assert_eq!((fight.capacity(), fight.effect_capacity()), (5, 7));
        assert_eq!(fight.turn_capacity(), 3);
        assert_eq!(settings.preset(), preset);
    }
}

#[test]
fn other_settings_are_custom() {
    assert_eq!(unusual().preset(), Preset::Custom);
    assert_eq!(unusual().with_preset(Preset::Custom), unusual());
    assert_eq!(Preset::from_code(7).unwrap_err().status, ERROR_BAD_ENUM);
    assert_eq!(Preset::from_code(3), Ok(Preset::Custom));
}

#[test]
fn a_gauge_reaches_the_core_and_comes_back() {
    let settings = Settings {
        advance: ADVANCE_HOST,
        gauge: 50.0,
        tick: 0.5,
        round_length: 7.0,
        ..Settings::default().with_preset(Preset::Gauge)
    };
    let fight = settings.fight().unwrap();
    let expected = Rules::gauge_preset()
        .with_advance(Advance::Host)
        .with_gauge(50)
        .with_tick(0.5);
    assert_eq!(fight.rules(), expected.with_round_length(Some(7.0)));
    assert_eq!(Settings::of(&fight), settings);
}

#[test]
fn blank_rows_and_spaces_are_no_cards() {
    let with = |rows: &[&str]| Settings {
        cards_left_out: rows.iter().map(|&row| row.into()).collect(),
        ..Settings::default()
    };
    let deck = with(&["", " JR ", " "]).fight().unwrap().rules().deck();
    assert_eq!(deck, CardSet::FULL.without(Card::RED_JOKER));
    assert_eq!(with(&[""]).preset(), Preset::Default);
}

#[test]
fn a_bad_setting_gets_its_status_and_never_wraps_into_range() {
    const WRAP: i64 = 1 << 32;
    type Change = fn(&mut Settings);
    let cases: [(Change, i64); 18] = [
        (|it| it.turn_capacity = -1, RULES_BAD_TURN_CAPACITY),
        (|it| it.max_turns = WRAP + 1, RULES_BAD_MAX_TURNS),
        (|it| it.round_length = -1.0, RULES_BAD_GAUGE),
        (|it| it.tick = f64::NAN, RULES_BAD_GAUGE),
        (|it| it.sides = SIDES_RELAY, RULES_SIDES_NEED_STRICT),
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
