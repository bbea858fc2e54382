//! The sections that version 2 adds. Each is written only if the fight needs it, so a fight that
//! needs none is still a save of version 1.

use super::codes::{Coded, pack};
use super::write::{Writer, numbers};
use crate::agenda::{Measure, PlaceId, Role};
use crate::engine::Stage;
use crate::state::{Allowance, FighterCell, Key, Progress, TurnId};
use crate::storage::Storage;
use crate::{FightIn, Rules, Sides, Ties, TurnKind};

/// A section's number is its tag. Sections come in this order, and a new one goes last.
#[derive(Clone, Copy)]
pub(super) enum Section {
    Settings = 1,
    Play,
    Fighters,
    Places,
    Effects,
    Ring,
    Gauges,
}

/// A section's tag and length.
pub(super) const HEADING_SIZE: usize = 6;

impl Section {
    pub(super) const ALL: [Self; 7] = [
        Self::Settings,
        Self::Play,
        Self::Fighters,
        Self::Places,
        Self::Effects,
        Self::Ring,
        Self::Gauges,
    ];

    /// Its length for these counts, without its heading.
    pub(super) const fn size(self, fighters: usize, entries: usize, effects: usize) -> usize {
        let (fixed, count, each) = match self {
            Self::Settings => (22, 0, 0),
            Self::Play => (22, 0, 0),
            Self::Fighters => (2, fighters, 15),
            Self::Places => (0, entries, 9),
            Self::Effects => (0, effects, 5),
            Self::Ring => (6, fighters, 2),
            Self::Gauges => (16, fighters, 19),
        };
        count.saturating_mul(each).saturating_add(fixed)
    }
}

/// What a place holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holding {
    Nothing,
    FirstTurn,
    Extra(TurnKind),
}

/// What the section of places says of one, beyond its entry.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Details {
    pub(super) pass: u16,
    pub(super) role: Role,
    pub(super) holds: Holding,
    /// Of an extra turn.
    pub(super) nth: u16,
    pub(super) progress: Progress,
    pub(super) put_off: bool,
}

impl Details {
    /// What an entry means in a save without that section.
    pub(super) fn implied(owner: &FighterCell, is_away: bool, key: Key) -> Self {
        Self {
            pass: Measure::new(key, 0).pass,
            role: if is_away { Role::ASIDE } else { Role::OWN },
            holds: if owner.away() == is_away {
                Holding::FirstTurn
            } else {
                Holding::Nothing
            },
            nth: 0,
            progress: Progress::Pending,
            put_off: false,
        }
    }
}

impl<S: Storage> FightIn<S> {
    pub(super) fn sections(&self) -> impl Iterator<Item = Section> {
        Section::ALL
            .into_iter()
            .filter(|&section| self.needs(section))
    }

    #[inline(never)]
    fn needs(&self, section: Section) -> bool {
        let (head, rules) = (self.head(), self.settings());
        match section {
            Section::Settings => {
                *rules != rules.with_new_settings_of(&Rules::default())
                    || rules.ties == Ties::Alternate
            }
            Section::Play => {
                let implied = self.first_place().map(|id| self.measure(id));
                let implied = implied.filter(|it| it.is_scored() && !rules.uses_gauge());
                !matches!(head.play.stage(), Stage::Idle | Stage::Up)
                    || head.play.mark() != implied
                    || head.last_team.is_some()
            }
            Section::Fighters => self.roster().iter().any(|cell| {
                cell.allowance != Allowance::ONE_TURN
                    || cell.initiative.base_speed != cell.initiative.speed
                    || cell.down()
                    || cell.joined_between_rounds()
            }),
            Section::Places => self
                .places()
                .any(|id| self.details(id) != self.implied_details(id)),
            Section::Effects => self.effect_cells().any(|it| it.steers_play()),
            Section::Ring => rules.sides != Sides::Off && head.round > 0,
            Section::Gauges => rules.uses_gauge(),
        }
    }

    fn implied_details(&self, id: PlaceId) -> Details {
        let place = self.place(id);
        Details::implied(
            self.cell(self.owner_at(id)),
            !place.role.is_own(),
            place.measure.key,
        )
    }

    fn details(&self, id: PlaceId) -> Details {
        let mut details = Details {
            pass: self.measure(id).pass,
            role: self.place(id).role,
            holds: self
                .turn_at(id)
                .map_or(Holding::Nothing, |_| Holding::FirstTurn),
            ..self.implied_details(id)
        };
        if let Some(turn) = self.turn_at(id).filter(|it| !TurnId::is_first(*it)) {
            let record = self.turn(turn);
            (details.holds, details.nth) = (Holding::Extra(record.kind), self.nth(turn));
            (details.progress, details.put_off) = (record.progress, record.put_off);
        }
        details
    }

    pub(super) fn write_section(&self, section: Section, out: &mut Writer<'_>) {
        let (head, rules) = (self.head(), self.settings());
        match section {
            Section::Settings => {
                numbers!(
                    out,
                    rules.max_turns(),
                    rules.gauge,
                    rules.tick,
                    rules.round_length
                );
                out.put(&[
                    rules.advance.code(),
                    rules.waiters.code(),
                    rules.resort.code(),
                ]);
                out.put(&[rules.sides.code(), rules.pick.code(), rules.schedule.code()]);
            }
            Section::Play => {
                let (team, mark) = (self.team_picking(), head.play.mark());
                let flags = [team.is_some(), mark.is_some(), head.last_team.is_some()];
                out.put(&[self.paused_at().code(), pack(flags)]);
                let Measure { key, pass, lender } = mark.unwrap_or_default();
                numbers!(out, team.unwrap_or(0), lender, pass, key.lead, key.tiebreak);
                numbers!(out, head.last_team.unwrap_or(0));
            }
            Section::Fighters => {
                numbers!(out, head.turns.room_taken() as u16);
                for cell in self.roster() {
                    let it = &cell.allowance;
                    numbers!(
                        out,
                        cell.initiative.base_speed,
                        it.step().map_or(-1, |it| it.0)
                    );
                    numbers!(out, it.turns(), it.laid(), it.granted);
                    out.put(&[pack([cell.down(), cell.joined_between_rounds()])]);
                }
            }
            Section::Places => {
                for it in self.places().map(|id| self.details(id)) {
                    numbers!(out, it.pass, it.role.0, it.nth);
                    out.put(&[it.holds.code(), it.progress.code(), it.put_off.code()]);
                }
            }
            Section::Effects => {
                for cell in self.effect_cells() {
                    numbers!(out, cell.speed, cell.skips().code());
                }
            }
            Section::Ring => {
                numbers!(out, head.ring.seat, head.ring.goes_left, head.ring.fewest);
                for cell in self.roster() {
                    numbers!(out, cell.seat);
                }
            }
            Section::Gauges => {
                numbers!(out, head.timeline.now, head.timeline.starts);
                for cell in self.roster() {
                    let it = *cell.gauge();
                    numbers!(out, self.level(cell), it.since, it.earned);
                    out.put(&[pack([it.awaited, it.had_moments])]);
                }
            }
        }
    }
}

impl Rules {
    /// These settings, with those that the section of settings holds taken from `other`.
    fn with_new_settings_of(self, other: &Self) -> Self {
        Self {
            max_turns: other.max_turns,
            gauge: other.gauge,
            tick: other.tick,
            round_length: other.round_length,
            advance: other.advance,
            waiters: other.waiters,
            resort: other.resort,
            sides: other.sides,
            pick: other.pick,
            schedule: other.schedule,
            ..self
        }
    }
}
