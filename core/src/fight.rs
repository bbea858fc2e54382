//! The fight itself, and how to make one.

use crate::storage::{Cells, EffectCell, FighterCell, Header, OrderCell, Storage};
use crate::{Rules, RulesError};
use core::{fmt, iter::repeat_n};

/// The smallest capacity for fighters.
pub const MIN_CAPACITY: usize = 2;

/// The largest capacity, for fighters and for effects.
pub const MAX_CAPACITY: usize = 8192;

/// The most events that one command can report: `6 × capacity + 5 × effect_capacity + 16`.
///
/// A command touches at most two rounds. A fighter has two events in the one that ends, and four in
/// the one that starts (shuffled for, scored, came up, started). An effect pulses and is saved
/// against in both, and expires once.
pub const fn max_events(capacity: usize, effect_capacity: usize) -> usize {
    let of_fighters = capacity.saturating_mul(6);
    let of_effects = effect_capacity.saturating_mul(5);
    of_fighters.saturating_add(of_effects).saturating_add(16)
}

/// A fight with room for `FIGHTERS` fighters and `EFFECTS` effects. It is `Copy`, and a copy is a
/// snapshot. [`FightIn`] has its methods.
///
/// It takes 86 bytes a fighter and 24 an effect, and loading and forecasting copy it on the stack.
/// For thousands of fighters, prefer [`storage`](crate::storage) on the heap.
pub type Fight<const FIGHTERS: usize, const EFFECTS: usize = 0> =
    FightIn<Cells<[FighterCell; FIGHTERS], [OrderCell; FIGHTERS], [EffectCell; EFFECTS]>>;

/// A fight in some [`storage`](crate::storage). Most hosts use [`Fight`].
///
/// # Calling order
///
/// 1. Make the fight, [`join`](Self::join) its fighters, and [`begin`](Self::begin).
/// 2. Play whoever is [`up`](Self::up), then [`end_turn`](Self::end_turn).
/// 3. Say who [`fall`](Self::fall)s, and repeat until there is an [`outcome`](Self::outcome).
///
/// # Methods by role
///
/// | Role | Methods |
/// |---|---|
/// | The fight | [`begin`](Self::begin), [`stop`](Self::stop), [`set_strictness`](Self::set_strictness) |
/// | The roster | [`join`](Self::join), [`fall`](Self::fall), [`revive`](Self::revive), [`leave`](Self::leave) |
/// | Turns | [`start_turn`](Self::start_turn), [`end_turn`](Self::end_turn), [`end_group`](Self::end_group), [`end_holding`](Self::end_holding) |
/// | Putting off | [`wait`](Self::wait), [`wait_behind`](Self::wait_behind), [`hold`](Self::hold), [`resume`](Self::resume) |
/// | Scores | [`set_speed`](Self::set_speed), [`roll`](Self::roll), [`assign`](Self::assign), [`move_ahead`](Self::move_ahead), [`move_behind`](Self::move_behind) |
/// | Effects | [`add_effect`](Self::add_effect), [`clear_effect`](Self::clear_effect) |
/// | Queries | [`phase`](Self::phase), [`round`](Self::round), [`up`](Self::up), [`order`](Self::order), [`ranking`](Self::ranking), [`forecast`](Self::forecast), [`fighter`](Self::fighter), [`effects`](Self::effects), [`outcome`](Self::outcome) |
/// | May I? | [`may_act`](Self::may_act), [`may_wait`](Self::may_wait), [`may_resume`](Self::may_resume) and the other `may_` methods give the refusal that the command would |
/// | Saves | [`save`](Self::save), [`load`](Self::load), [`checksum`](Self::checksum) |
///
/// Every command happens whole, or returns a [`Refusal`](crate::Refusal) and changes nothing. Its
/// last argument is the [`Host`](crate::Host) that receives its events.
///
/// Two fights are equal when they are in the same state, whatever their capacities.
#[derive(Clone, Copy)]
pub struct FightIn<S> {
    pub(crate) storage: S,
}

impl<const FIGHTERS: usize, const EFFECTS: usize> Fight<FIGHTERS, EFFECTS> {
    /// An empty fight, before its first round.
    pub fn new(rules: Rules) -> Result<Self, RulesError> {
        let cells = Cells {
            header: Header::default(),
            fighters: [FighterCell::default(); FIGHTERS],
            orders: [OrderCell::default(); FIGHTERS],
            effects: [EffectCell::default(); EFFECTS],
        };
        Self::new_in(cells, rules)
    }
}

impl<F, O, E> FightIn<Cells<F, O, E>>
where
    Cells<F, O, E>: Storage,
    F: FromIterator<FighterCell>,
    O: FromIterator<OrderCell>,
    E: FromIterator<EffectCell>,
{
    /// An empty fight whose capacities are picked at run time; see [`storage`](crate::storage).
    pub fn with_capacity(
        rules: Rules,
        capacity: usize,
        effect_capacity: usize,
    ) -> Result<Self, RulesError> {
        check_capacities(capacity, effect_capacity)?;
        let cells = Cells {
            header: Header::default(),
            fighters: repeat_n(FighterCell::default(), capacity).collect(),
            orders: repeat_n(OrderCell::default(), capacity).collect(),
            effects: repeat_n(EffectCell::default(), effect_capacity).collect(),
        };
        Self::new_in(cells, rules)
    }
}

impl<S: Storage> FightIn<S> {
    /// Makes an empty fight in `storage`, which is untouched on an error.
    #[doc(hidden)]
    pub fn new_in(storage: S, rules: Rules) -> Result<Self, RulesError> {
        check_capacities(storage.fighters().len(), storage.effects().len())?;
        rules.check()?;
        let mut fight = Self { storage };
        *fight.head_mut() = Header::new(rules);
        fight.rebuild_index();
        Ok(fight)
    }

    /// Takes up the fight that `storage` already holds.
    #[doc(hidden)]
    pub fn attach(storage: S) -> Self {
        Self { storage }
    }
}

fn check_capacities(capacity: usize, effect_capacity: usize) -> Result<(), RulesError> {
    if !(MIN_CAPACITY..=MAX_CAPACITY).contains(&capacity) {
        Err(RulesError::BadCapacity)
    } else if effect_capacity > MAX_CAPACITY {
        Err(RulesError::BadEffectCapacity)
    } else {
        Ok(())
    }
}

impl<S: Storage> fmt::Debug for FightIn<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fight in round {}, {:?}, ", self.round(), self.phase())?;
        f.debug_list()
            .entries(self.fighters())
            .entries(self.effects())
            .finish()
    }
}
