//! The gauge (rule 19): how one fighter's fills, earns a turn and is paid for.
//!
//! A gauge that is filling is not touched as time passes. It holds the tick at which it will be
//! full and its level then, from which its level at any other tick follows exactly. Between
//! commands, a living fighter's gauge is filling, or has earned a turn that is on the agenda, or is
//! full and waits for a round to start.

mod time;
mod tournament;

pub(crate) use time::Timeline;

use crate::agenda::{Measure, Role};
use crate::state::{FighterCell, Key, Slot, TurnId, TurnRecord};
use crate::storage::Storage;
use crate::{FightIn, Points, TurnKind};

/// Levels are in millionths, which is what a speed times a tick comes to.
const PER_THOUSANDTH: i64 = 1000;
const LOWEST: i64 = -1_000_000_000_000;
/// The most that one tick adds, and twice the largest gauge. It is under 2⁶⁰.
const HIGHEST: i64 = 1_000_002_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub(crate) struct Gauge {
    /// Its level at `due` if it is filling, and otherwise now.
    level: i64,
    /// The tick at which it fills, or `NEVER` if it is stopped.
    pub(crate) due: u64,
    /// The lower has been filling for longer.
    pub(crate) since: u64,
    /// The turns that it has earned in this round.
    pub(crate) earned: u16,
    /// The round cannot end until it has had a turn, been skipped or fallen (rule 19.6).
    pub(crate) awaited: bool,
    pub(crate) had_moments: bool,
}

impl Gauge {
    pub(crate) const NEVER: u64 = u64::MAX;

    pub(crate) const EMPTY: Self = Self {
        level: 0,
        due: Self::NEVER,
        since: 0,
        earned: 0,
        awaited: false,
        had_moments: false,
    };

    #[inline(always)]
    fn is_filling(&self) -> bool {
        self.due != Self::NEVER
    }

    /// A stopped gauge, if it can have this level.
    pub(crate) fn stopped_at(level: i64) -> Option<Self> {
        (LOWEST..=HIGHEST).contains(&level).then_some(Self {
            level,
            ..Self::EMPTY
        })
    }

    fn add(&mut self, amount: i64) {
        self.level = (self.level + amount).max(LOWEST);
    }
}

fn millionths(Points(thousandths): Points) -> i64 {
    i64::from(thousandths) * PER_THOUSANDTH
}

impl<S: Storage> FightIn<S> {
    #[inline(always)]
    fn full(&self) -> i64 {
        millionths(self.settings().gauge())
    }

    /// What one tick adds.
    #[inline]
    fn rate(&self, cell: &FighterCell) -> i64 {
        i64::from(cell.initiative.speed) * i64::from(self.settings().tick)
    }

    #[inline]
    pub(crate) fn level(&self, cell: &FighterCell) -> i64 {
        let (gauge, now) = (cell.gauge(), self.head().timeline.now);
        let due = if gauge.is_filling() { gauge.due } else { now };
        let ticks_to_go = due.saturating_sub(now);
        gauge.level - self.rate(cell) * ticks_to_go as i64
    }

    /// Rule 19.1.
    pub(crate) fn gauge_score(&self, cell: &FighterCell) -> Points {
        let thousandths = self.level(cell).div_euclid(PER_THOUSANDTH);
        Points(thousandths.min(Points::SCORE_LIMIT.into()) as i32)
    }

    /// Whether a fighter's gauge, turn and place agree.
    pub(crate) fn gauge_is_in_step(&self, cell: &FighterCell) -> bool {
        let (is_full, is_filling) = (self.level(cell) >= self.full(), cell.gauge().is_filling());
        match cell.turn.link.place() {
            _ if !cell.is_living() => (cell.gauge().level, is_filling) == (0, false),
            Some(_) if cell.turn.progress.is_open() => {
                !is_filling && cell.gauge().level <= HIGHEST - self.full()
            }
            Some(_) => is_full && self.may_earn(cell),
            None if !self.head().is_running() => true,
            None => is_filling || is_full && !self.may_earn(cell),
        }
    }

    /// Makes a change that bears on a fighter's gauge, or on when it fills.
    pub(crate) fn with_gauge_stopped(&mut self, slot: Slot, change: impl FnOnce(&mut FighterCell)) {
        self.stop_gauge(slot);
        change(self.cell_mut(slot));
        self.run_gauge(slot);
    }

    fn stop_gauge(&mut self, slot: Slot) {
        if self.cell(slot).gauge().is_filling() {
            let level = self.level(self.cell(slot));
            self.cell_mut(slot).gauge_mut().level = level;
            self.stop_filling(slot);
        }
    }

    /// Gives what is then [the next to fill](Self::next_to_fill).
    #[inline]
    fn stop_filling(&mut self, slot: Slot) -> (u64, Slot) {
        self.cell_mut(slot).gauge_mut().due = Gauge::NEVER;
        self.whole().leave_tournament(slot)
    }

    /// Sets a stopped gauge filling, or gives the turn that it has earned.
    #[inline]
    fn run_gauge(&mut self, slot: Slot) {
        let cell = self.cell(slot);
        if cell.turn.progress.is_open() {
            return;
        }
        if cell.gauge().level >= self.full() {
            return self.earn_turn_if_due(slot);
        }
        let has_turn = cell.turn.link.place().is_some();
        if cell.is_living() {
            self.set_filling(slot);
        }
        if has_turn {
            self.whole().drop_turn(TurnId::first_of(slot));
        }
    }

    #[inline]
    fn set_filling(&mut self, slot: Slot) {
        let (cell, now) = (self.cell(slot), self.head().timeline.now);
        let rate = self.rate(cell);
        let ticks = (self.full() - cell.gauge().level)
            .cast_unsigned()
            .div_ceil(rate.cast_unsigned());
        let gauge = self.cell_mut(slot).gauge_mut();
        (gauge.level, gauge.due) = (gauge.level + rate * ticks as i64, now + ticks);
        self.enter_tournament(slot);
    }

    #[inline]
    fn may_earn(&self, cell: &FighterCell) -> bool {
        cell.gauge().earned < self.settings().max_turns
    }

    /// Gives a full gauge its turn, unless it has one or has had all that a round allows.
    #[inline]
    fn earn_turn_if_due(&mut self, slot: Slot) {
        let cell = self.cell(slot);
        if cell.turn.link.place().is_some() || !self.head().is_running() || !self.may_earn(cell) {
            return;
        }
        self.cell_mut(slot).turn = TurnRecord::first(slot);
        let measure = Measure::new(Key::default(), slot);
        self.append_own_place(slot, measure, Role::ASIDE);
    }

    /// Rule 19.4: a turn opens, or is skipped.
    #[inline]
    pub(super) fn charge_for(&mut self, slot: Slot, kind: TurnKind) {
        self.cell_mut(slot).gauge_mut().had_moments |= kind != TurnKind::Quiet;
        if kind != TurnKind::Ordinary {
            return;
        }
        let full = self.full();
        let gauge = self.cell_mut(slot).gauge_mut();
        gauge.level -= full;
        gauge.earned += 1;
        let is_capped = !self.may_earn(self.cell(slot));
        self.stop_awaiting(slot);
        let timeline = &mut self.head_mut().timeline;
        timeline.open += 1;
        timeline.is_capped |= is_capped;
    }

    /// Rule 19.4: an open turn is to cost this, in place of a full gauge.
    pub(crate) fn set_cost(&mut self, slot: Slot, cost: Points) {
        let refund = self.full() - millionths(cost);
        self.cell_mut(slot).gauge_mut().add(refund);
    }

    #[inline]
    pub(super) fn refill_after_turn(&mut self, slot: Slot) {
        self.head_mut().timeline.open -= 1;
        self.restart_gauge(slot);
    }

    /// A stopped gauge starts filling: its fighter has joined or been revived, or its turn is over.
    #[inline]
    pub(crate) fn restart_gauge(&mut self, slot: Slot) {
        let since = self.head_mut().timeline.next_since();
        self.cell_mut(slot).gauge_mut().since = since;
        self.run_gauge(slot);
    }

    /// Rule 19.9.
    pub(crate) fn empty_gauge(&mut self, slot: Slot) {
        self.stop_awaiting(slot);
        self.with_gauge_stopped(slot, |cell| cell.gauge_mut().level = 0);
    }

    /// Rule 19.5.
    pub(crate) fn set_gauge(&mut self, slot: Slot, score: Points) {
        let level = millionths(score).min(self.full());
        self.with_gauge_stopped(slot, |cell| cell.gauge_mut().level = level);
    }

    /// Rule 19.5.
    pub(crate) fn shift_gauge(&mut self, slot: Slot, amount: Points) {
        let full = self.full();
        self.with_gauge_stopped(slot, |cell| {
            let gauge = cell.gauge_mut();
            gauge.add(millionths(amount).min((full - gauge.level).max(0)));
        });
    }

    #[inline]
    fn stop_awaiting(&mut self, slot: Slot) {
        if self.cell(slot).gauge().awaited {
            self.cell_mut(slot).gauge_mut().awaited = false;
            self.head_mut().timeline.awaited -= 1;
        }
    }
}
