//! "Pauses": play stops at every boundary and nowhere else, and stopping changes nothing.

use super::guarantee::{Breaches, require};
use super::turns::actor;
use super::{Command, Judge, Step};
use crate::script::HeapFight;
use turnwise_core::{Advance, Boundary, EndReason, Event, EventKind, Host};

/// More than any command can meet, unless an effect skips turns.
fn most_pauses(fight: &HeapFight) -> usize {
    8 + 2 * (fight.capacity() + fight.turn_capacity())
}

/// Keeps all events but the pauses, and gives chance's last answer to every draw.
#[derive(Default)]
struct Bystander(Vec<Event>);

impl Host for Bystander {
    fn event(&mut self, event: Event) {
        if !matches!(event.kind, EventKind::Paused(_)) {
            self.0.push(event);
        }
    }

    fn below(&mut self, n: u32) -> Option<u32> {
        Some(n - 1)
    }
}

/// Rule 14.3, by induction: from any state that `advance=auto` could be in, the command and then
/// `advance` alone give the events and the fight that `advance=auto` does.
pub fn compare_with_auto(step: &Step<'_>, breaches: &mut Breaches) {
    let (fight, rules) = (step.before.fight, step.before.fight.rules());
    if rules.advance() != Advance::Host || fight.paused_at().is_some() {
        return;
    }
    let needs_host = match step.command {
        Command::AddEffect(effect) => effect.skips,
        command => matches!(command, Command::Elapse(_)),
    };
    if needs_host || rules.round_length().is_some() || fight.effects().any(|it| it.skips) {
        return;
    }
    let (mut pausing, mut auto) = (fight.clone(), fight.clone());
    let (mut with_pauses, mut without) = (Bystander::default(), Bystander::default());
    auto.force_advance(Advance::Auto);
    let same_answer =
        pausing.apply(step.command, &mut with_pauses) == auto.apply(step.command, &mut without);
    let ran_on = (0..most_pauses(fight)).any(|_| pausing.advance(&mut with_pauses).is_err());
    let same_events = same_answer && ran_on && with_pauses.0 == without.0;
    require!(breaches, Pauses: same_events, "without pauses it reports {:?}", without.0);
    auto.force_advance(Advance::Host);
    require!(breaches, Pauses: pausing == auto, "without pauses it leaves another fight");
}

impl Judge<'_> {
    /// Rules 14.1 and 14.2.
    pub(super) fn judge_pause(&mut self) {
        use EventKind::*;
        let (was, is) = (self.before.fight.paused_at(), self.after.fight.paused_at());
        let states = usize::from(is.is_some()) + usize::from(!self.after.up.is_empty());
        let goes_on = states == usize::from(self.after.is_running());
        require!(self, Termination: goes_on, "play is neither paused nor at a turn, or is both");
        if self.rules.advance() != Advance::Host {
            return require!(self, Pauses: is.is_none(), "play pauses under advance=auto");
        }
        let advances = matches!(self.command, Command::Advance | Command::Elapse(_));
        let rescores = self
            .events
            .iter()
            .any(|it| matches!(it.kind, Scored { .. }));
        let may_reorder = rescores || self.is_live() || !self.movers.is_empty();
        let (mut boundary, mut came_up, mut pauses) = (None, false, 0);
        for event in self.events {
            let reached = match event.kind {
                RoundStarted => Boundary::RoundStart,
                RoundEnded => Boundary::RoundEnd,
                Skipped(_)
                | TurnEnded {
                    reason: EndReason::Skipped,
                    ..
                } => Boundary::AfterSkip,
                kind => {
                    came_up |= matches!(kind, CameUp(_) | PickDue { .. });
                    pauses += usize::from(matches!(kind, Paused(_)));
                    continue;
                }
            };
            // A new score can put a place that is to be passed over ahead of whoever is up.
            let overtakes = was.is_none() && reached == Boundary::AfterSkip && may_reorder;
            let told = advances || overtakes || *self.command == Command::Begin;
            let first = boundary.replace(reached).is_none_or(|it| it == reached);
            require!(self, Pauses: told && first, "play comes to {reached:?} without an advance");
        }
        if !self.after.is_running() {
            return;
        }
        let due = match was {
            Some(_) if !advances => was,
            _ if boundary.is_some() => boundary,
            // All that the long fallen report as play passes them is their effects.
            _ if !came_up && !self.passed.is_empty() => Some(Boundary::AfterSkip),
            Some(_) if !came_up && self.events.is_empty() && *self.command != Command::Advance => {
                was
            }
            Some(_) if came_up => None,
            Some(_) => Some(Boundary::AfterSkip).filter(|_| self.events.len() > 1),
            None if self.left_nobody_to_act() => Some(Boundary::AfterTurn),
            None => is.filter(|&it| it == Boundary::AfterTurn),
        };
        require!(self, Pauses: is == due, "the pause is {is:?}, not {due:?}");
        let is_new = is.is_some() && (was.is_none() || advances && !self.events.is_empty());
        let last = self.events.last().map(|it| it.kind);
        let told = pauses == usize::from(is_new) && (!is_new || last == is.map(Paused));
        require!(self, Pauses: told, "a pause is not reported once, and last");
    }

    fn left_nobody_to_act(&self) -> bool {
        let gone = |&id| {
            let taken_out = self.ledger.is(id, |it| !it.is_living());
            taken_out || self.ended_a_turn(id) || self.put_off_a_turn(id)
        };
        // Losing one candidate can free another from an effect.
        let still_picking = self.before.fight.picking().is_some()
            && self.after.fight.picking().is_some()
            && actor(self.command).is_none();
        !self.before.up.is_empty() && self.before.up.iter().all(gone) && !still_picking
    }
}
