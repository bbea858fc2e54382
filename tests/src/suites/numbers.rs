//! Speeds, scores and supplied rolls (rules 2.2, 2.3 and 5.5).

use super::{begun, empty, gathered, soldier};
use turnwise_core::{Assignment, Fighter, FighterInfo, Points, Refusal, Rules, When};

fn joined(rules: Rules, fighter: Fighter) -> FighterInfo {
    gathered(rules, &[fighter]).0.fighters().next().unwrap()
}

#[test]
fn numbers_round_to_thousandths_and_show_no_trailing_zeros() {
    let cases = [
        (17.0, 17_000, "17"),
        (7.5, 7_500, "7.5"),
        (0.0, 0, "0"),
        (-0.0, 0, "0"),
        (-0.025, -25, "-0.025"),
        (1.001, 1_001, "1.001"),
        (12.34, 12_340, "12.34"),
        (0.1 + 0.2, 300, "0.3"),
        (0.0625, 63, "0.063"),
        (-0.0625, -63, "-0.063"),
        (-0.0004, 0, "0"),
        (f64::MIN_POSITIVE, 0, "0"),
        (999_999.999, 999_999_999, "999999.999"),
        (-1e6, -1_000_000_000, "-1000000"),
    ];
    for (number, thousandths, label) in cases {
        let info = joined(Rules::default(), soldier(0).speed(number).roll(0));
        assert_eq!(info.speed.thousandths(), thousandths, "{number}");
        assert_eq!(info.speed, Points::from_thousandths(thousandths));
        assert_eq!(info.score.to_string(), label);
        assert_eq!(info.speed.to_f64(), label.parse::<f64>().unwrap());
        let again = joined(Rules::default(), soldier(0).speed(info.speed.to_f64()));
        assert_eq!(again.speed, info.speed);
    }
}

#[test]
fn a_broken_number_is_refused_even_where_it_would_go_unused() {
    let (mut fight, mut table) = gathered(Rules::default(), &[soldier(0).group(1)]);
    let mate = soldier(2).group(1);
    for broken in [
        f64::NAN,
        f64::INFINITY,
        -f64::INFINITY,
        1_000_000.001,
        f64::MIN,
    ] {
        assert_eq!(fight.may_join(mate.speed(broken)), Err(Refusal::BadSpeed));
        assert_eq!(fight.may_join(mate.score(broken)), Err(Refusal::BadScore));
        assert_eq!(
            fight.may_join(mate.tiebreak(broken)),
            Err(Refusal::BadTiebreak)
        );
        let result = fight.set_speed(0, broken, When::Now, &mut table);
        assert_eq!(result, Err(Refusal::BadSpeed));
        let result = fight.assign(0, Assignment::new().score(broken), When::Now, &mut table);
        assert_eq!(result, Err(Refusal::BadScore));
    }
    assert_eq!(fight.may_join(mate.best_of(16)), Ok(()));
    for draws in [0, 17, 257, u32::MAX] {
        assert_eq!(fight.may_join(mate.best_of(draws)), Err(Refusal::BadDraws));
        assert_eq!(fight.may_join(mate.worst_of(draws)), Err(Refusal::BadDraws));
    }
}

#[test]
fn a_supplied_roll_is_rounded_down_and_held_in_range() {
    let cases = [
        (2.999, 2),
        (3.0, 3),
        (-0.001, -1),
        (-2.0, -2),
        (-2.5, -3),
        (7.0, 6),
        (1e300, 6),
        (-1e300, -5),
        (f64::NAN, -5),
        (f64::INFINITY, -5),
    ];
    for (supplied, roll) in cases {
        let info = joined(
            Rules::default().with_roll_min(-5),
            soldier(0).roll(supplied),
        );
        assert_eq!(info.roll, Some(roll), "{supplied}");
    }
}

#[test]
fn the_largest_speeds_and_rolls_neither_overflow_nor_clip() {
    let rules = Rules::default()
        .with_roll_min(-100_000)
        .with_roll_range(100_000);
    for sign in [1.0, -1.0] {
        let info = joined(rules, soldier(0).speed(sign * 1e6).roll(sign * 1e5));
        assert_eq!(info.score.points().unwrap().to_f64(), sign * 1_100_000.0);
    }
}

#[test]
fn an_assigned_score_shifted_past_every_limit_stops_there_and_comes_back() {
    for sign in [1.0, -1.0] {
        let (mut fight, mut table) = empty(Rules::default());
        let fighter = soldier(0).speed(-sign * 1e6).score(sign * 1e6);
        fight.join(fighter, &mut table).unwrap();
        for (speed, score) in [(1e6, 1.1e6), (-1e6, 1e6)] {
            fight
                .set_speed(0, sign * speed, When::Now, &mut table)
                .unwrap();
            let points = fight.fighter(0).unwrap().score.points().unwrap();
            assert_eq!(points.to_f64(), sign * score);
        }
    }
}

#[test]
fn time_reads_as_a_float() {
    let fighters = [0, 1].map(|id| soldier(id).speed(40));
    let (fight, _) = begun(Rules::gauge_preset(), &fighters);
    assert_eq!(fight.time().to_f64(), 2.5);
}

#[test]
fn only_a_fighter_who_has_joined_may_be_scored_again() {
    let (fight, _) = gathered(Rules::default(), &[soldier(0)]);
    assert_eq!(fight.may_rescore(0), Ok(()));
    assert_eq!(fight.may_rescore(1), Err(Refusal::UnknownFighter));
}
