//! Decoding the sections. `sections` writes the same fields in the same order.

use super::read::Reader;
use super::sections::Details;
use crate::agenda::{Measure, Role};
use crate::engine::Stage;
use crate::schedule::{Gauge, Ring};
use crate::state::NIL;
use crate::storage::Storage;
use crate::{Boundary, FightIn, Points, Rules};

impl Rules {
    pub(super) fn read_settings(&mut self, mut body: Reader<'_>) -> Option<()> {
        (self.max_turns, self.gauge) = (body.u32()?.try_into().ok()?, body.i32()?);
        (self.tick, self.round_length) = (body.i32()?, body.i32()?);
        (self.advance, self.waiters, self.resort) = (body.coded()?, body.coded()?, body.coded()?);
        (self.sides, self.pick, self.schedule) = (body.coded()?, body.coded()?, body.coded()?);
        Some(())
    }
}

impl Details {
    pub(super) fn read(body: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            pass: body.u16()?,
            role: Role(body.u16()?),
            nth: body.u16()?,
            holds: body.coded()?,
            progress: body.coded()?,
            put_off: body.coded()?,
        })
    }
}

impl<S: Storage> FightIn<S> {
    /// Gives the stage of a running fight, and the mark.
    pub(super) fn read_play(&mut self, mut body: Reader<'_>) -> Option<(Stage, Option<Measure>)> {
        let paused: Option<Boundary> = body.coded()?;
        let [is_picking, has_mark, has_last_team] = body.flags()?;
        let (team, lender, pass, key) = (body.u32()?, body.u16()?, body.u16()?, body.key()?);
        (lender < self.head().fighters || lender == NIL || !has_mark).then_some(())?;
        self.head_mut().last_team = has_last_team.then_some(body.u32()?);
        let stage = if is_picking {
            Stage::Picking(team)
        } else {
            Stage::Up
        };
        let mark = has_mark.then_some(Measure { key, pass, lender });
        Some((paused.map_or(stage, Stage::Paused), mark))
    }

    pub(super) fn read_ring(&mut self, mut body: Reader<'_>) -> Option<()> {
        let (seat, goes_left, fewest) = (body.u16()?, body.u16()?, body.u16()?);
        for cell in self.roster_mut() {
            cell.seat = body.u16()?;
        }
        let seats = self.count_seats();
        self.head_mut().ring = Ring {
            seat,
            goes_left,
            fewest,
            seats,
        };
        Some(())
    }

    /// Afterwards the gauges can be set filling without overflow.
    pub(super) fn read_gauges(&mut self, mut body: Reader<'_>) -> Option<()> {
        let now = body.u64().filter(|&now| now <= self.last_tick())?;
        let timeline = &mut self.head_mut().timeline;
        (timeline.now, timeline.starts) = (now, body.u64()?);
        for cell in self.roster_mut() {
            (1..=Points::INPUT_LIMIT)
                .contains(&cell.initiative.speed)
                .then_some(())?;
            let it = cell.gauge_mut();
            *it = Gauge::stopped_at(body.u64()?.cast_signed())?;
            (it.since, it.earned) = (body.u64()?, body.u16()?);
            [it.awaited, it.had_moments] = body.flags()?;
        }
        Some(())
    }

    pub(super) fn read_allowances(&mut self, mut body: Reader<'_>) -> Option<()> {
        body.u16()?;
        let limit = 1..=self.settings().max_turns;
        for slot in 0..self.head().fighters {
            let (base_speed, step) = (body.i32()?, body.i32()?);
            let mut count = || body.u16().filter(|it| limit.contains(it));
            let (turns, laid) = (count()?, count()?);
            self.has_room_for_turns(turns.max(laid) - 1).then_some(())?;
            self.allow_turns(slot, turns, laid);
            let cell = self.cell_mut(slot);
            (cell.initiative.base_speed, cell.allowance.granted) = (base_speed, body.u16()?);
            cell.allowance.set_step((step >= 0).then_some(Points(step)));
            let [down, joined_between_rounds] = body.flags()?;
            cell.set_joined_between_rounds(joined_between_rounds);
            self.recount(slot, |cell| cell.set_down(down));
        }
        Some(())
    }
}
