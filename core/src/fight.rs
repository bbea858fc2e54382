//! The fight itself, and how to make one.

use crate::storage::{Cells, EffectCell, FighterCell, Header, OrderCell, Storage, TurnCell};
use crate::{Advance, Rules, RulesError};
use core::{fmt, iter::repeat_n};

/// The smallest capacity for fighters.
pub const MIN_CAPACITY: usize = 2;

/// The largest capacity, for fighters, for effects and for extra turns.
pub const MAX_CAPACITY: usize = 8192;

/// The most events that one command can report, in a fight with no room for extra turns:
/// `6 × capacity + 5 × effect_capacity + 16`.
///
/// A command touches at most two rounds. A fighter has two events in the one that ends, and four in
/// the one that starts (shuffled for, scored, came up, started). An effect pulses and is saved
/// against in both, and expires once.
pub const fn max_events(capacity: usize, effect_capacity: usize) -> usize {
    let of_fighters = capacity.saturating_mul(6);
    let of_effects = effect_capacity.saturating_mul(5);
    of_fighters.saturating_add(of_effects).saturating_add(16)
}

/// [`max_events`] for any fight. With a turn capacity above 0, it is
/// `6 × capacity + 6 × effect_capacity + 4 × turn_capacity + 16`.
///
/// An extra turn can end, and be skipped in each of two rounds. A surprised fighter who is granted
/// a turn has its moments twice, so an effect can pulse once more.
pub const fn max_events_with_turns(
    capacity: usize,
    effect_capacity: usize,
    turn_capacity: usize,
) -> usize {
    let of_turns = match turn_capacity {
        0 => 0,
        turns => turns.saturating_mul(4).saturating_add(effect_capacity),
    };
    max_events(capacity, effect_capacity).saturating_add(of_turns)
}

/// A fight with room for `FIGHTERS` fighters, `EFFECTS` effects and `TURNS` extra turns (rule 15.1).
/// It is `Copy`, and a copy is a snapshot. [`FightIn`] has its methods.
///
/// Making, loading or forecasting one takes a few times its size in stack. For more than a few
/// hundred fighters, keep it on the heap with [`storage`](crate::storage).
pub type Fight<const FIGHTERS: usize, const EFFECTS: usize = 0, const TURNS: usize = 0> = FightIn<
    Cells<[FighterCell; FIGHTERS], [OrderCell; FIGHTERS], [EffectCell; EFFECTS], [TurnCell; TURNS]>,
>;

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
/// | The fight | [`begin`](Self::begin), [`advance`](Self::advance), [`stop`](Self::stop), [`set_strictness`](Self::set_strictness) |
/// | The roster | [`join`](Self::join), [`fall`](Self::fall), [`down`](Self::down), [`revive`](Self::revive), [`leave`](Self::leave), [`set_team`](Self::set_team) |
/// | Turns | [`start_turn`](Self::start_turn), [`end_turn`](Self::end_turn), [`end_group`](Self::end_group), [`end_holding`](Self::end_holding) |
/// | Extra turns | [`grant`](Self::grant), [`set_turns`](Self::set_turns) |
/// | Putting off | [`wait`](Self::wait), [`wait_behind`](Self::wait_behind), [`hold`](Self::hold), [`resume`](Self::resume) |
/// | Scores | [`set_speed`](Self::set_speed), [`roll`](Self::roll), [`assign`](Self::assign), [`move_ahead`](Self::move_ahead), [`move_behind`](Self::move_behind) |
/// | The gauge | [`end_turn_at_cost`](Self::end_turn_at_cost), [`shift`](Self::shift), [`elapse`](Self::elapse), [`time`](Self::time) |
/// | Effects | [`add_effect`](Self::add_effect), [`add_effect_with`](Self::add_effect_with), [`clear_effect`](Self::clear_effect) |
/// | Queries | [`phase`](Self::phase), [`round`](Self::round), [`up`](Self::up), [`paused_at`](Self::paused_at), [`picking`](Self::picking), [`order`](Self::order), [`ranking`](Self::ranking), [`forecast`](Self::forecast), [`fighter`](Self::fighter), [`effects`](Self::effects), [`outcome`](Self::outcome) |
/// | May I? | [`may_act`](Self::may_act), [`may_wait`](Self::may_wait), [`may_resume`](Self::may_resume) and the other `may_` methods give the refusal that the command would |
/// | Commands as values | [`apply`](Self::apply), [`may_apply`](Self::may_apply) |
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

impl<const FIGHTERS: usize, const EFFECTS: usize, const TURNS: usize>
    Fight<FIGHTERS, EFFECTS, TURNS>
{
    /// An empty fight, before its first round.
    pub fn new(rules: Rules) -> Result<Self, RulesError> {
        check_capacities(FIGHTERS, EFFECTS, TURNS)?;
        rules.check()?;
        // One expression, since a debug build keeps a copy of each value that is passed on.
        Ok(Self {
            storage: Cells {
                header: Header::new(rules),
                fighters: [FighterCell::default(); FIGHTERS],
                orders: [OrderCell::default(); FIGHTERS],
                effects: [EffectCell::default(); EFFECTS],
                turns: [TurnCell::default(); TURNS],
            },
        })
    }
}

impl<F, O, E, T> FightIn<Cells<F, O, E, T>>
where
    Cells<F, O, E, T>: Storage,
    F: FromIterator<FighterCell>,
    O: FromIterator<OrderCell>,
    E: FromIterator<EffectCell>,
{
    /// An empty fight whose capacities are picked at run time; see [`storage`](crate::storage). It
    /// has no room for extra turns.
    pub fn with_capacity(
        rules: Rules,
        capacity: usize,
        effect_capacity: usize,
    ) -> Result<Self, RulesError>
    where
        T: Default,
    {
        check_capacities(capacity, effect_capacity, 0)?;
        Self::collect(rules, capacity, effect_capacity, T::default())
    }

    /// [`with_capacity`](Self::with_capacity), with room for extra turns (rule 15.1).
    pub fn with_capacities(
        rules: Rules,
        capacity: usize,
        effect_capacity: usize,
        turn_capacity: usize,
    ) -> Result<Self, RulesError>
    where
        T: FromIterator<TurnCell>,
    {
        check_capacities(capacity, effect_capacity, turn_capacity)?;
        let turns = repeat_n(TurnCell::default(), turn_capacity).collect();
        Self::collect(rules, capacity, effect_capacity, turns)
    }

    fn collect(
        rules: Rules,
        fighters: usize,
        effects: usize,
        turns: T,
    ) -> Result<Self, RulesError> {
        let cells = Cells {
            header: Header::default(),
            fighters: repeat_n(FighterCell::default(), fighters).collect(),
            orders: repeat_n(OrderCell::default(), fighters).collect(),
            effects: repeat_n(EffectCell::default(), effects).collect(),
            turns,
        };
        Self::new_in(cells, rules)
    }
}

impl<S: Storage> FightIn<S> {
    /// Makes an empty fight in `storage`, which is untouched on an error.
    #[doc(hidden)]
    pub fn new_in(storage: S, rules: Rules) -> Result<Self, RulesError> {
        check_capacities(
            storage.fighters().len(),
            storage.effects().len(),
            storage.turns().len(),
        )?;
        rules.check()?;
        let mut fight = Self { storage };
        *fight.head_mut() = Header::new(rules);
        fight.rebuild_index();
        fight.reset_effect_index();
        Ok(fight)
    }

    /// Overwrites one setting, so that the model checker can compare play with and without pauses.
    /// The fight must not be paused, or use anything that needs pauses.
    #[doc(hidden)]
    pub fn force_advance(&mut self, advance: Advance) {
        self.note_change();
        let head = self.head_mut();
        head.rules.advance = advance;
        head.has_plain_rules = head.rules.are_plain();
    }

    /// Takes up the fight that `storage` already holds.
    #[doc(hidden)]
    #[inline(always)]
    pub fn attach(storage: S) -> Self {
        Self { storage }
    }
}

fn check_capacities(
    capacity: usize,
    effect_capacity: usize,
    turn_capacity: usize,
) -> Result<(), RulesError> {
    if !(MIN_CAPACITY..=MAX_CAPACITY).contains(&capacity) {
        Err(RulesError::BadCapacity)
    } else if effect_capacity > MAX_CAPACITY {
        Err(RulesError::BadEffectCapacity)
    } else if turn_capacity > MAX_CAPACITY {
        Err(RulesError::BadTurnCapacity)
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
