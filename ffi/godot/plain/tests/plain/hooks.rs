//! The scorer and the chance hook.

use crate::{Game, table, text};
use turnwise_core::{Fighter, Roll, When};
use turnwise_godot_plain::Settings;
use turnwise_godot_plain::Value::{self, Float, Int, Nil};
use turnwise_godot_plain::constants::*;
use turnwise_godot_plain::records::{FighterInfo, ScoreRequest};

fn game(scoring: i64) -> Game {
    let settings = Settings {
        scoring,
        roll_range: 1000,
        ..Settings::default()
    };
    Game::new(settings.fight().unwrap())
}

fn join(game: &Game) -> FighterInfo {
    game.send(|fight, host| fight.join(Fighter::new(1).speed(2.5), host))
        .unwrap();
    game.fight().fighter(1).unwrap().into()
}

fn scored_by(answer: Value) -> (Game, FighterInfo) {
    let mut game = game(SCORING_SCORER);
    game.scorer = Box::new(move |_, _| answer.clone());
    let info = join(&game);
    (game, info)
}

#[test]
fn the_scorer_answers_with_a_number_or_a_dictionary() {
    for (answer, expected) in [
        (Int(9), (9.0, 2.5)),
        (Float(-0.5), (-0.5, 2.5)),
        (table([("score", Int(4))]), (4.0, 2.5)),
        (
            table([("score", Int(4)), ("tiebreak", Float(1.5))]),
            (4.0, 1.5),
        ),
    ] {
        let (game, info) = scored_by(answer);
        assert_eq!((info.score, info.tiebreak), expected);
        assert!(game.errors.take().is_empty());
    }
}

#[test]
fn a_null_from_the_scorer_rolls_the_dice() {
    let (scored, info) = scored_by(Nil);
    assert_eq!(info, join(&game(SCORING_DICE)));
    assert!(scored.errors.take().is_empty());
}

#[test]
fn a_bad_score_is_named_and_refused() {
    for (answer, cause) in [
        (text("9"), r#"score must be a number, not "9""#),
        (
            table([("tiebreak", Int(1))]),
            "score must be a number, not null",
        ),
        (
            table([("scroe", Int(1))]),
            r#"there is no option "scroe"; did you mean "score"?"#,
        ),
    ] {
        let (game, info) = scored_by(answer);
        assert!(info.has_roll);
        assert!(
            game.events
                .take()
                .iter()
                .any(|event| event.kind == EVENT_SCORE_REFUSED)
        );
        assert_eq!(
            game.errors.take(),
            [format!("the scorer's answer: {cause}")]
        );
    }
}

#[test]
fn the_scorer_is_told_the_previous_values() {
    let (mut game, _) = scored_by(table([("score", Int(4)), ("tiebreak", Int(6))]));
    game.scorer = Box::new(|_, request| {
        let expected = ScoreRequest {
            fighter: 1,
            speed: 2.5,
            round: 0,
            has_previous_score: true,
            previous_score: 4.0,
            previous_tiebreak: 6.0,
        };
        assert_eq!(request, expected);
        Int(5)
    });
    game.send(|fight, host| fight.roll(1, Roll::Random, When::Now, host))
        .unwrap();
    assert_eq!(game.fight().fighter(1).unwrap().score.to_string(), "5");
}

#[test]
fn the_chance_hook_rolls() {
    let mut game = game(SCORING_DICE);
    game.chance = Box::new(|_, n| Int(n - 1));
    assert_eq!(join(&game).roll, 1000);
    assert!(game.errors.take().is_empty());
}

#[test]
fn a_bad_chance_is_named_and_the_generator_rolls() {
    let unhooked = join(&game(SCORING_DICE));
    for (answer, cause) in [
        (Int(-1), "0 to 1000, not -1"),
        (Int(1001), "0 to 1000, not 1001"),
        (Float(0.5), "an int, not 0.5"),
    ] {
        let mut game = game(SCORING_DICE);
        game.chance = Box::new(move |_, _| answer.clone());
        assert_eq!(join(&game), unhooked);
        assert_eq!(
            game.errors.take(),
            [format!("the chance hook's answer must be {cause}")]
        );
    }
}

#[test]
fn a_hook_cannot_use_its_fight() {
    let mut game = game(SCORING_DICE);
    game.chance = Box::new(|game, _| {
        let command = game.send(|fight, host| fight.begin(host));
        let query = game.session.read(|_| Ok(()));
        assert_eq!(
            [command, query].map(|result| result.unwrap_err().status),
            [ERROR_IN_HOOK; 2]
        );
        assert!(game.events.borrow().is_empty());
        Int(77)
    });
    assert_eq!(join(&game).roll, 77);
    let kinds = Vec::from_iter(game.events.take().iter().map(|event| event.kind));
    assert_eq!(kinds, [EVENT_JOINED, EVENT_SCORED]);
}
