//! What is judged of each state rather than of a step: "saves", "forecast", and the way forward
//! that "termination" needs.

use super::guarantee::{Breaches, require};
use crate::script::HeapFight;
use turnwise_core::{
    Event, EventKind, Host, Phase, Rules, ScoreAnswer, ScoreRequest, max_save_size_with_turns,
};

/// How many rounds of each forecast are compared. Every state is judged, so a few are enough.
const ROUNDS_AHEAD: usize = 3;

/// Judges a fight by its queries, and gives it as it loads from its own save.
pub fn inspect(fight: &HeapFight, breaches: &mut Breaches) -> Option<HeapFight> {
    look_ahead(fight, breaches);
    reload(fight, breaches)
}

/// `load` takes no host, so it cannot draw or report; and equality covers the generator.
fn reload(fight: &HeapFight, breaches: &mut Breaches) -> Option<HeapFight> {
    let (fighters, effects, turns) = (
        fight.capacity(),
        fight.effect_capacity(),
        fight.turn_capacity(),
    );
    let mut buffer = vec![0; max_save_size_with_turns(fighters, effects, turns)];
    let mut loaded = HeapFight::with_capacities(Rules::default(), fighters, effects, turns).ok()?;
    let result = fight.save(&mut buffer).map(|bytes| loaded.load(bytes));
    require!(breaches, Saves: result == Some(Ok(())), "its save gives {result:?}");
    let equal = loaded == *fight;
    require!(breaches, Saves: equal, "its save loads as another fight");
    equal.then_some(loaded)
}

/// A host that counts the questions whose answers could change the order.
struct Doubts<'a> {
    fight: &'a HeapFight,
    count: usize,
}

impl Host for Doubts<'_> {
    fn event(&mut self, event: Event) {
        let matters = |tag| {
            self.fight
                .effect(tag)
                .is_some_and(|it| it.skips || it.speed.is_some())
        };
        match event.kind {
            EventKind::SaveRolled { tag, .. } if !matters(tag) => self.count -= 1,
            EventKind::SaveDue { tag, .. } if matters(tag) => self.count += 1,
            _ => {}
        }
    }

    fn below(&mut self, _: u32) -> Option<u32> {
        self.count += 1;
        Some(0)
    }

    fn score(&mut self, _: &ScoreRequest) -> Option<ScoreAnswer> {
        self.count += 1;
        None
    }
}

/// The forecast is right by induction: it is whoever is up, then the forecast after that turn.
/// It must stop there if that turn's end needs a roll, and not before.
fn look_ahead(fight: &HeapFight, breaches: &mut Breaches) {
    let (mut forecast, mut next, mut doubts) =
        (fight.forecast(), fight.clone(), Doubts { fight, count: 0 });
    if fight.phase() == Phase::Before {
        require!(breaches, Termination: next.begin(&mut doubts).is_ok(), "the fight cannot begin");
    } else if fight.paused_at().is_some() {
        require!(breaches, Termination: next.advance(&mut doubts).is_ok(), "play cannot advance");
    } else if fight.phase() != Phase::Over {
        let up = fight.up().next();
        let ended = up.map(|id| next.end_turn(id, &mut doubts));
        require!(breaches, Termination: ended == Some(Ok(())), "nobody up can end a turn");
        let first = forecast
            .next()
            .map(|turn| (turn.fighter, turn.round, turn.time, turn.kind));
        // A pick is of a place, whatever else the fighter has been granted.
        let picked = first.filter(|_| fight.picking().is_some()).map(|it| it.3);
        let up = up.and_then(|id| fight.fighter(id));
        let right = first
            == up.map(|it| {
                (
                    it.id,
                    fight.round(),
                    fight.time(),
                    picked.unwrap_or(it.turn_kind),
                )
            });
        require!(breaches, Forecast: right, "it does not begin with whoever is up");
    }
    if doubts.count > 0 || next.phase() == Phase::Over {
        require!(breaches, Forecast: forecast.next().is_none(), "it runs past what is certain");
    } else {
        let turns = ROUNDS_AHEAD * (fight.fighters().len() + fight.turn_capacity());
        let same = forecast.take(turns).eq(next.forecast().take(turns));
        require!(breaches, Forecast: same, "it is not what happens as turns end");
    }
}
