use crate::state::{NIL, Slot, flags};
use crate::{EffectTag, Moment, SavingThrow};

/// What an effect is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Clock {
    Untimed,
    TurnStart,
    TurnEnd,
    TurnEndOrWait,
    RoundEnd,
    /// It has ended, and its cell has yet to be freed.
    Expired,
}

/// Room for one effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EffectCell {
    pub(crate) tag: EffectTag,
    pub(crate) bearer: Slot,
    /// The fighter whose turns time it, or `NIL`.
    pub(crate) timer: Slot,
    pub(crate) clock: Clock,
    /// Turns still to open, or rounds still to end.
    pub(crate) count: u32,
    pub(crate) saving_throw: Option<SavingThrow>,
    pub(super) flags: u8,
    /// What it adds to the speed of its bearer, in thousandths.
    pub(crate) speed: i32,
    /// The next in its bearer's chain, and in its timer's.
    pub(super) next: [u16; 2],
    /// The next effect whose tag hashes alike.
    pub(super) same_hash: u16,
    /// The first effect whose tag hashes to this cell. It stays when the effect moves to another.
    pub(super) bucket: u16,
}

flags!(EffectCell {
    skips, set_skips = 0;
    pulses_at_start, set_pulses_at_start = 1;
    pulses_at_end, set_pulses_at_end = 2;
});

impl EffectCell {
    /// An effect that does nothing but run out.
    pub(crate) fn new(tag: EffectTag, bearer: Slot, timer: Slot, count: u32, clock: Clock) -> Self {
        Self {
            tag,
            bearer,
            timer,
            clock,
            count,
            saving_throw: None,
            flags: 0,
            speed: 0,
            next: [NIL; 2],
            same_hash: NIL,
            bucket: NIL,
        }
    }

    #[inline]
    pub(crate) fn pulse(&self) -> Option<Moment> {
        let at_end = self.pulses_at_end().then_some(Moment::End);
        self.pulses_at_start().then_some(Moment::Start).or(at_end)
    }

    pub(crate) fn set_pulse(&mut self, pulse: Option<Moment>) {
        self.set_pulses_at_start(pulse == Some(Moment::Start));
        self.set_pulses_at_end(pulse == Some(Moment::End));
    }

    #[inline(always)]
    pub(super) fn is_in_force(&self) -> bool {
        self.clock != Clock::Expired
    }

    /// Whether it has any bearing on who acts when.
    pub(crate) fn steers_play(&self) -> bool {
        self.skips() || self.speed != 0
    }

    /// Less its links, which depend on the capacity and on the effects that have ended.
    pub(crate) fn essence(&self) -> Self {
        Self {
            next: [NIL; 2],
            same_hash: NIL,
            bucket: NIL,
            ..*self
        }
    }
}

impl Default for EffectCell {
    fn default() -> Self {
        Self::new(0, 0, NIL, 0, Clock::Untimed)
    }
}
