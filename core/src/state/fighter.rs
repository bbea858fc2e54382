use super::{Initiative, Key, NIL, NO_ID, Slot, Source};
use crate::{FighterId, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Life {
    Living,
    FellThisRound,
    /// Such a fighter gives way to a newcomer (rule 4.4).
    FellEarlier,
    Left,
}

/// How far a fighter is through this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Progress {
    Pending,
    Active,
    Paused,
    Done,
    /// Its place passed without a turn, or had passed when it joined.
    Missed,
}

impl Progress {
    pub(crate) fn is_open(self) -> bool {
        matches!(self, Self::Active | Self::Paused)
    }

    pub(crate) fn is_unfinished(self) -> bool {
        matches!(self, Self::Pending | Self::Active | Self::Paused)
    }
}

/// Room for one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// What the usual turn reads comes first, and what it reads or writes together is side by side.
#[repr(C)]
pub struct FighterCell {
    pub(crate) id: FighterId,
    pub(crate) group: u32,
    pub(crate) life: Life,
    pub(crate) surprised: bool,
    /// It acts at an entry of its own, having waited, cut in or been set apart.
    pub(crate) away: bool,
    /// Rule 9.4 set it apart as this round started.
    pub(crate) apart: bool,
    /// The first effect that it bears, and the first that it times.
    pub(crate) borne: u16,
    pub(crate) timed: u16,
    pub(crate) up: bool,
    pub(crate) holding: bool,
    pub(crate) progress: Progress,
    pub(crate) put_off: bool,

    pub(crate) team: u32,
    pub(crate) initiative: Initiative,
    /// The key that its own place had when it was set.
    pub(crate) home: Key,
    /// When away, the key of the place that it stands beside, and whose place that is.
    pub(crate) borrowed: Key,
    pub(crate) lender: Slot,
    /// The index of ids: the first slot that hashes to this cell, and the next that hashes alike.
    pub(crate) bucket: Slot,
    pub(crate) same_hash: Slot,
}

impl Default for FighterCell {
    fn default() -> Self {
        Self {
            id: 0,
            team: NO_ID,
            group: NO_ID,
            initiative: Initiative::default(),
            life: Life::Living,
            holding: false,
            surprised: false,
            progress: Progress::Pending,
            up: false,
            put_off: false,
            away: false,
            apart: false,
            home: Key::default(),
            borrowed: Key::default(),
            lender: 0,
            borne: NIL,
            timed: NIL,
            bucket: NIL,
            same_hash: NIL,
        }
    }
}

impl FighterCell {
    #[inline]
    pub(crate) fn is_living(&self) -> bool {
        self.life == Life::Living
    }

    #[inline]
    pub(crate) fn is_grouped(&self) -> bool {
        self.group != NO_ID
    }

    #[inline]
    pub(crate) fn is_to_act(&self) -> bool {
        self.is_living() && !self.surprised && self.progress.is_unfinished()
    }

    /// Whether it is in no group, and still to open its turn at its own place.
    #[inline]
    pub(crate) fn is_lone_and_fresh(&self) -> bool {
        // As one word, these are one comparison.
        let hindrances = [
            self.life as u8,
            self.surprised.into(),
            self.away.into(),
            self.apart.into(),
        ];
        u32::from_ne_bytes(hindrances) == 0
            && self.progress == Progress::Pending
            && !self.is_grouped()
    }

    #[inline]
    pub(crate) fn has_clocks(&self) -> bool {
        u32::from(self.borne) + (u32::from(self.timed) << 16) != u32::MAX
    }

    pub(crate) fn same_party(&self, other: &Self) -> bool {
        self.initiative.seniority == other.initiative.seniority
    }

    /// Rule 9.4: whether a round of cards starts with this fighter behind everyone else. A party
    /// with no card is last as it is, and a group's fallen keep the group's place.
    pub(crate) fn starts_apart(&self, rules: &Rules) -> bool {
        let undealt = self.holding || !self.is_living();
        let apart = match self.is_grouped() {
            true => self.holding,
            false => undealt && self.initiative.source != Source::NoCard,
        };
        apart && rules.uses_cards()
    }
}
