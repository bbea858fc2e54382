//! The coming turns, found by playing them out on a copy.

use crate::effects::EffectCell;
use crate::engine::Step;
use crate::host::AnyHost;
use crate::storage::Storage;
use crate::{
    Boundary, Event, EventKind, FightIn, FighterId, Host, ScoreAnswer, ScoreRequest, Time, TurnKind,
};

/// Rule 15.9: the most places and rounds in a row that it passes with no turn.
const MAX_IDLE_STEPS: u32 = 10_000;

/// A turn to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Whose it is.
    pub fighter: FighterId,
    /// The round that it is in.
    pub round: u32,
    /// Whether it is ordinary, granted or quiet.
    pub kind: TurnKind,
    /// When it comes under a gauge. Under rounds it is 0.
    pub time: Time,
}

/// The iterator of [`forecast`](FightIn::forecast). It owns a copy of the fight.
#[derive(Clone)]
#[must_use]
pub struct Forecast<S> {
    fight: FightIn<S>,
    chance: ChanceDetector,
    /// The last round whose successor has been looked into, once the forecast has started.
    probed_round: Option<u32>,
}

/// A host that notices when the future stops being certain.
#[derive(Clone, Default)]
struct ChanceDetector {
    consulted: bool,
}

impl Host for ChanceDetector {
    fn event(&mut self, event: Event) {
        self.consulted |= matches!(event.kind, EventKind::SaveDue { .. });
    }

    fn below(&mut self, _: u32) -> Option<u32> {
        self.consulted = true;
        Some(0)
    }

    fn score(&mut self, _: &ScoreRequest) -> Option<ScoreAnswer> {
        self.consulted = true;
        None
    }
}

/// # The forecast
impl<S: Storage> FightIn<S> {
    /// The coming turns, from whoever is up, if everyone just ends their turn. Before the fight, it
    /// starts with round 1.
    ///
    /// It lists every kind of turn, leaves out the skipped, looks through pauses, and supposes that
    /// the first of a team is picked. It stops where the fight would end, or where a roll or a save
    /// not yet made would decide. It may run to the round limit, so [`take`](Iterator::take) what
    /// you need.
    pub fn forecast(&self) -> Forecast<S>
    where
        S: Clone,
    {
        // Not by `into_forecast`, since a debug build copies each value that is passed on.
        Forecast {
            fight: self.clone(),
            chance: ChanceDetector::default(),
            probed_round: None,
        }
    }

    /// The forecast, played out on this very fight.
    #[doc(hidden)]
    pub fn into_forecast(self) -> Forecast<S> {
        Forecast {
            fight: self,
            chance: ChanceDetector::default(),
            probed_round: None,
        }
    }
}

impl<S: Storage> Iterator for Forecast<S> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        if self.probed_round.is_none() {
            self.prepare();
        }
        self.stop_short_of_new_rolls();
        self.look_through_pauses();
        if self.chance.consulted {
            return None;
        }
        self.stop_short_of_new_rolls();
        let fight = &mut self.fight;
        let record = fight.turn(fight.turn_on_arrival(fight.head().play.first_up()?)?);
        let turn = Turn {
            fighter: fight.id(record.owner),
            round: fight.round(),
            kind: record.kind,
            time: fight.time(),
        };
        // This is `end_turn`, less a copy of the hand-over for one more host.
        if !fight.end_usual_turn(turn.fighter, &mut self.chance) {
            let host = &mut AnyHost(&mut self.chance);
            fight.end_any_turn(turn.fighter, host).ok()?;
        }
        Some(turn)
    }
}

impl<S: Storage> Forecast<S> {
    fn prepare(&mut self) {
        // The other effects never change the order, but their saving throws would count as chance.
        self.fight.retain_effects(EffectCell::steers_play);
        // This is refused exactly when there is no need for it.
        let _ = self.fight.begin(&mut self.chance);
    }

    /// Makes this round the last, if the next would be scored only to be thrown away.
    #[inline]
    fn stop_short_of_new_rolls(&mut self) {
        let round = self.fight.round();
        if self.probed_round.replace(round) != Some(round)
            && self.fight.next_round_is_left_to_chance()
        {
            self.fight.head_mut().rules.max_rounds = round;
        }
    }

    fn look_through_pauses(&mut self) {
        let mut steps = 0;
        while self.fight.paused_at().is_some() && !self.chance.consulted {
            let host = &mut AnyHost(&mut self.chance);
            match self.fight.step(host) {
                Step::AwaitsTick(tick) => self.fight.pass_time(tick, host),
                // A round counts as it starts, and not again as it ends.
                _ => steps += u32::from(self.fight.paused_at() != Some(Boundary::RoundEnd)),
            }
            self.chance.consulted |= steps > MAX_IDLE_STEPS;
        }
    }
}

impl<S: Storage> core::iter::FusedIterator for Forecast<S> {}

impl<S> core::fmt::Debug for Forecast<S> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Forecast").finish_non_exhaustive()
    }
}
