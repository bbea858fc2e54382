//! Events arrive once each and in order, whatever their handlers do.

use crate::{Game, trio};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use turnwise_core::{Effect, Moment, Refusal};
use turnwise_godot_plain::constants::*;
use turnwise_godot_plain::records::Event;
use turnwise_godot_plain::{Settings, input, save};

fn records(events: Vec<turnwise_core::Event>) -> Vec<Event> {
    events.into_iter().map(Event::from).collect()
}

#[test]
fn a_pulse_that_fells_its_bearer_is_reported_in_the_cores_order() {
    let mut fight = trio(Settings::default());
    for tag in [7, 8] {
        fight
            .add_effect(Effect::new(tag, 1).pulse(Moment::Start))
            .unwrap();
    }
    let mut game = Game::new(fight.clone());
    game.handler = Box::new(|game, event| {
        if (event.kind, event.tag) == (EVENT_EFFECT_PULSED, 7) {
            game.send(|fight, host| fight.fall(&[1], host)).unwrap();
            assert!(game.fight().up().eq([2]));
            assert_eq!(game.events.borrow().last(), Some(&event));
        }
    });
    game.send(|fight, host| fight.begin(host)).unwrap();

    let mut expected = Vec::new();
    fight.begin(&mut expected).unwrap();
    fight.fall(&[1], &mut expected).unwrap();
    assert_eq!(game.events.take(), records(expected));
}

#[test]
fn handlers_can_play_a_long_fight_without_nesting() {
    let mut fight = trio(Settings {
        max_rounds: 5000,
        ..Settings::default()
    });
    let mut game = Game::new(fight.clone());
    let busy = Cell::new(false);
    game.handler = Box::new(move |game, event| {
        assert!(!busy.replace(true));
        if event.kind == EVENT_TURN_STARTED {
            game.send(|fight, host| fight.end_turn(input::id(event.fighter), host))
                .unwrap();
        }
        busy.set(false);
    });
    game.send(|fight, host| fight.begin(host)).unwrap();

    let mut expected = Vec::new();
    fight.begin(&mut expected).unwrap();
    for fighter in [1, 2, 3].repeat(5000) {
        fight.end_turn(fighter, &mut expected).unwrap();
    }
    assert!(game.fight().outcome().is_some());
    assert!(game.events.take() == records(expected));
}

#[test]
fn a_refusal_in_a_handler_loses_no_event() {
    let mut fight = trio(Settings::default());
    let mut game = Game::new(fight.clone());
    game.handler = Box::new(|game, _| {
        let result = game.send(|fight, host| fight.end_turn(3, host));
        assert_eq!(result, Err(Refusal::NotTheirTurn.into()));
    });
    game.send(|fight, host| fight.begin(host)).unwrap();

    let mut expected = Vec::new();
    fight.begin(&mut expected).unwrap();
    assert_eq!(
        (game.events.take(), game.fight()),
        (records(expected), fight)
    );
}

#[test]
fn waiting_events_outlast_a_load() {
    let mut fight = trio(Settings::default());
    let mut game = Game::new(fight.clone());
    let bytes = save(&fight);
    game.handler = Box::new(move |game, _| game.send(|fight, _| fight.load(&bytes)).unwrap());
    game.send(|fight, host| fight.begin(host)).unwrap();
    assert_eq!(game.fight(), fight);

    let mut expected = Vec::new();
    fight.begin(&mut expected).unwrap();
    assert_eq!(game.events.take(), records(expected));
}

#[test]
fn delivery_goes_on_after_a_panic() {
    let mut fight = trio(Settings::default());
    let mut game = Game::new(fight.clone());
    game.handler = Box::new(|_, event| assert_ne!(event.kind, EVENT_FIGHT_BEGAN));
    let begin = AssertUnwindSafe(|| game.send(|fight, host| fight.begin(host)));
    assert!(catch_unwind(begin).is_err());
    game.send(|fight, host| fight.end_turn(1, host)).unwrap();

    let mut expected = Vec::new();
    fight.begin(&mut expected).unwrap();
    fight.end_turn(1, &mut expected).unwrap();
    assert_eq!(game.events.take(), records(expected));
}
