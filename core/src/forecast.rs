//! The coming turns, found by playing them out on a copy.

use crate::state::NIL;
use crate::storage::Storage;
use crate::{Event, FightIn, FighterId, Host, ScoreAnswer, ScoreRequest};

/// A turn to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Whose it is.
    pub fighter: FighterId,
    /// The round that it is in.
    pub round: u32,
}

/// The iterator of [`forecast`](FightIn::forecast). It owns a copy of the fight.
#[derive(Clone)]
#[must_use]
pub struct Forecast<S> {
    fight: FightIn<S>,
    chance: ChanceDetector,
}

/// A host that notices when the future stops being certain.
#[derive(Clone, Default)]
struct ChanceDetector {
    consulted: bool,
}

impl Host for ChanceDetector {
    fn event(&mut self, _: Event) {}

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
    /// It stops where the fight would end, or where a roll not yet made would decide. It may run
    /// to the round limit, so [`take`](Iterator::take) what you need.
    pub fn forecast(&self) -> Forecast<S>
    where
        S: Clone,
    {
        self.clone().into_forecast()
    }

    /// The forecast, played out on this very fight.
    #[doc(hidden)]
    pub fn into_forecast(mut self) -> Forecast<S> {
        // Effects never change the order, but their saving throws would count as chance.
        for cell in self.roster_mut() {
            (cell.borne, cell.timed) = (NIL, NIL);
        }
        let head = self.head_mut();
        (head.effects, head.round_timed) = (0, NIL);
        let mut chance = ChanceDetector::default();
        // This is refused exactly when there is no need for it.
        let _ = self.begin(&mut chance);
        Forecast {
            fight: self,
            chance,
        }
    }
}

impl<S: Storage> Iterator for Forecast<S> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        if self.chance.consulted {
            return None;
        }
        let (fighter, round) = (self.fight.up().next()?, self.fight.round());
        self.fight.end_turn(fighter, &mut self.chance).ok()?;
        Some(Turn { fighter, round })
    }
}

impl<S: Storage> core::iter::FusedIterator for Forecast<S> {}

impl<S> core::fmt::Debug for Forecast<S> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Forecast").finish_non_exhaustive()
    }
}
