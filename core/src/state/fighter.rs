use super::{Allowance, Initiative, NIL, NO_ID, Slot, TurnRecord, flags};
use crate::agenda::Place;
use crate::effects::Chain;
use crate::engine::unusual;
use crate::schedule::Gauge;
use crate::{FighterId, TurnKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Life {
    Living,
    FellThisRound,
    /// Such a fighter gives way to a newcomer (rule 4.4).
    FellEarlier,
    Left,
}

/// Room that each schedule uses in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Annex {
    Gauge(Gauge),
    /// A place for any turn. It stays in the cell when the fighter moves to another.
    Spare(Place),
}

/// Room for one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// What the usual turn reads comes first, and then what a turn of sides does.
#[repr(C)]
pub struct FighterCell {
    pub(crate) id: FighterId,
    pub(crate) group: u32,
    /// The effects that it bears, and those that it times.
    pub(crate) borne: Chain,
    pub(crate) timed: Chain,
    /// Its first ordinary turn of the round, or under a gauge its latest.
    pub(crate) turn: TurnRecord,
    pub(crate) life: Life,
    pub(crate) flags: u8,
    /// The next slot whose id hashes alike.
    pub(crate) same_hash: Slot,
    /// Its own place, while that is on the agenda. Under a gauge, that of its earned turn.
    pub(crate) place: Place,
    pub(crate) team: u32,
    /// Its team's position in the ring of sides.
    pub(crate) seat: u16,
    /// The first slot whose id hashes to this cell. It stays when the fighter moves to another.
    pub(crate) bucket: Slot,
    pub(crate) allowance: Allowance,
    pub(crate) initiative: Initiative,
    pub(super) annex: Annex,
}

flags!(FighterCell {
    surprised, set_surprised = 0;
    holding, set_holding = 1;
    down, set_down = 2;
    /// Its first turn has left its own place in this round.
    away, set_away = 3;
    /// Rule 9.4 set it apart as this round started.
    apart, set_apart = 4;
    /// It joined between two rounds, so its surprise is for the next (rule 14.2).
    joined_between_rounds, set_joined_between_rounds = 5;
});

impl Default for FighterCell {
    fn default() -> Self {
        Self::new(0, NO_ID, NO_ID)
    }
}

impl FighterCell {
    pub(crate) fn new(id: FighterId, team: u32, group: u32) -> Self {
        Self {
            id,
            group,
            borne: Chain::EMPTY,
            timed: Chain::EMPTY,
            turn: TurnRecord::first(0),
            life: Life::Living,
            flags: 0,
            same_hash: NIL,
            place: Place::UNUSED,
            allowance: Allowance::ONE_TURN,
            team,
            seat: 0,
            bucket: NIL,
            initiative: Initiative::default(),
            annex: Annex::Gauge(Gauge::EMPTY),
        }
    }

    #[inline(always)]
    pub(crate) fn is_living(&self) -> bool {
        self.life == Life::Living
    }

    /// Whether it is there to take an unfinished turn of this kind.
    #[inline(always)]
    pub(crate) fn is_owed(&self, kind: TurnKind) -> bool {
        self.is_living() && !(self.surprised() && kind == TurnKind::Ordinary)
    }

    #[inline(always)]
    pub(crate) fn is_grouped(&self) -> bool {
        self.group != NO_ID
    }

    #[inline(always)]
    pub(crate) fn has_clocks(&self) -> bool {
        !(self.borne.is_empty() & self.timed.is_empty())
    }

    /// These lie side by side, so it is one comparison.
    #[inline(always)]
    pub(crate) fn has_no_group_or_clocks(&self) -> bool {
        let chains = u32::from(self.borne.youngest()) | u32::from(self.timed.youngest()) << 16;
        u64::from(self.group) | u64::from(chains) << 32 == u64::MAX
    }

    pub(crate) fn same_party(&self, other: &Self) -> bool {
        self.initiative.seniority == other.initiative.seniority
    }

    #[inline(always)]
    pub(crate) fn gauge(&self) -> &Gauge {
        match &self.annex {
            Annex::Gauge(gauge) => gauge,
            Annex::Spare(_) => {
                unusual();
                &Gauge::EMPTY
            }
        }
    }

    /// The tick at which its gauge fills. Unlike a reference, it needs no choice of address.
    #[inline(always)]
    pub(crate) fn due(&self) -> u64 {
        match &self.annex {
            Annex::Gauge(gauge) => gauge.due,
            Annex::Spare(_) => Gauge::NEVER,
        }
    }

    #[inline(always)]
    pub(crate) fn gauge_mut(&mut self) -> &mut Gauge {
        match self.annex {
            Annex::Gauge(ref mut gauge) => gauge,
            Annex::Spare(_) => self.fit_gauge(),
        }
    }

    /// Makes the annex an empty gauge.
    #[cold]
    #[inline(never)]
    pub(crate) fn fit_gauge(&mut self) -> &mut Gauge {
        self.annex = Annex::Gauge(Gauge::EMPTY);
        self.gauge_mut()
    }

    #[inline(always)]
    pub(crate) fn spare_place(&self) -> &Place {
        match &self.annex {
            Annex::Spare(place) => place,
            Annex::Gauge(_) => &Place::UNUSED,
        }
    }

    pub(crate) fn spare_place_mut(&mut self) -> &mut Place {
        match self.annex {
            Annex::Spare(ref mut place) => place,
            Annex::Gauge(_) => {
                self.annex = Annex::Spare(Place::UNUSED);
                self.spare_place_mut()
            }
        }
    }

    /// Takes in a fighter, and keeps what belongs to the cell.
    #[inline(always)]
    pub(crate) fn house(&mut self, fighter: &Self, slot: Slot) {
        let (bucket, annex) = (self.bucket, self.annex);
        *self = *fighter;
        (self.bucket, self.turn.owner) = (bucket, slot);
        if matches!(annex, Annex::Spare(_)) {
            self.annex = annex;
        }
    }
}
