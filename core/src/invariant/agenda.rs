//! The agenda, its turns, and who is up.

use super::{all, implies, within};
use crate::agenda::{PlaceId, Span};
use crate::engine::{SlotSet, Stage};
use crate::state::{Key, Life, Progress, TurnId};
use crate::storage::Storage;
use crate::{Advance, Boundary, FightIn, Phase, Pick, Points, Sides, Start, Ties};

impl<S: Storage> FightIn<S> {
    /// Every turn whose moments are still to come has one place to have them at.
    pub(super) fn agenda_is_possible(&self) -> bool {
        let mut parties = SlotSet::new();
        let has_grants = self.roster().iter().any(|it| it.allowance.granted > 0);
        let places_fit = self.places().all(|id| {
            self.place_is_possible(id, has_grants)
                && self
                    .turn_at(id)
                    .is_none_or(|turn| self.turn_is_possible(turn))
        });
        let spans_fit = self.spans().all(|span| {
            let seniority = self.cell(self.owner_at(span.first)).initiative.seniority;
            let is_own = self.place(span.first).role.is_own();
            self.is_one_place(span) && (!is_own || parties.insert(seniority))
        });
        let running = self.head().is_running();
        let turns_have_places = self.roster().iter().all(|cell| {
            let (turn, has_place) = (&cell.turn, cell.turn.link.place().is_some());
            !running
                || turn.progress == Progress::Done
                || has_place == turn.progress.is_unfinished()
        });
        let extra = self
            .places()
            .filter_map(|id| self.turn_at(id))
            .filter(|it| !it.is_first());
        let counts = self
            .roster()
            .iter()
            .map(|it| it.allowance.further() + it.allowance.grants());
        all([
            self.agenda_is_linked(),
            running || self.first_place().is_none(),
            places_fit,
            spans_fit,
            turns_have_places,
            extra.count() == counts.map(usize::from).sum(),
            self.has_room_for_turns(0),
        ])
    }

    fn is_one_place(&self, span: Span) -> bool {
        let label = |id| (self.measure(id).precedence(), self.place(id).role);
        self.places_in(span)
            .all(|id| label(id) == label(span.first))
            && self.places_in(span).map(|id| self.owner_at(id)).is_sorted()
    }

    fn place_is_possible(&self, id: PlaceId, has_grants: bool) -> bool {
        let (place, owner, rules) = (self.place(id), self.owner_at(id), self.settings());
        let (measure, key) = (place.measure, place.measure.key);
        let has_lead = within(key.lead, Points::SCORE_LIMIT) || key.lead == Key::NO_CARD;
        let has_score = has_lead && within(key.tiebreak, Points::INPUT_LIMIT);
        let role_fits = match place.role.nth() {
            None => {
                let is_a_grants = key == Key::UNSCORED && (has_grants || rules.uses_gauge());
                (has_score || is_a_grants || [Key::APART, Key::END].contains(&key))
                    && implies(place.role.is_go(), rules.gives_goes())
            }
            Some(nth) => all([
                !rules.uses_gauge(),
                has_score || key == Key::APART && (nth > 0 || rules.pick != Pick::Off),
                measure.lender == owner,
                nth < self.cell(owner).allowance.laid(),
            ]),
        };
        let may_be_vacant = self.cell(owner).away() || self.cell(owner).life != Life::FellEarlier;
        all([
            role_fits,
            implies(place.role.is_go(), rules.chooses_places()),
            match self.turn_at(id) {
                Some(_) => true,
                None => place.role.is_own() && may_be_vacant,
            },
            measure.is_a_waiters() == (measure.pass == u16::MAX),
            // A lender must outlast the place. These can leave the roster during a round, and anyone
            // can as a gauge's places pass into the next.
            implies(
                self.cell(measure.lender).life == Life::FellEarlier || rules.uses_gauge(),
                measure.lender == owner,
            ),
        ])
    }

    fn turn_is_possible(&self, id: TurnId) -> bool {
        let (turn, rules) = (self.turn(id), self.settings());
        let (owner, is_open) = (self.cell(turn.owner), turn.progress.is_open());
        let nth_fits = match turn.is_granted() || id.is_first() {
            true => self.nth(id) == 0,
            false => (1..owner.allowance.laid()).contains(&self.nth(id)) && !owner.surprised(),
        };
        let may_be_put_off = turn.is_whole() && !rules.uses_gauge() && self.phase() != Phase::First;
        all([
            nth_fits,
            id.is_first() || turn.progress.is_unfinished() && implies(turn.put_off, is_open),
            implies(is_open || turn.is_granted(), owner.is_living()),
            implies(
                is_open && turn.is_whole(),
                self.open_turn(turn.owner) == Some(id),
            ),
            implies(turn.progress == Progress::Paused, turn.put_off),
            implies(turn.put_off, may_be_put_off),
            implies(
                turn.up.get() && rules.start == Start::Auto,
                turn.progress == Progress::Active,
            ),
        ])
    }

    /// Someone is up and can act, or the host is to pick or to advance.
    pub(super) fn play_is_possible(&self) -> bool {
        let (play, rules) = (&self.head().play, self.settings());
        let head = self.head_span();
        let stage_fits = match play.stage() {
            Stage::Idle => play.mark().is_none(),
            Stage::Up => play.up() > 0 && head.is_some_and(|span| self.is_up_at(span)),
            Stage::Picking(team) => head.is_some_and(|span| self.may_be_picking(team, span)),
            Stage::Paused(boundary) => {
                rules.advance == Advance::Host
                    && implies(boundary == Boundary::RoundEnd, self.round_may_have_ended())
            }
        };
        let turns = self.places().filter_map(|id| self.turn_at(id));
        let able = head.filter(|_| play.stage() == Stage::Up).into_iter();
        let able = able
            .flat_map(|span| self.turns_in(span))
            .filter(|&it| self.can_act(it));
        let keeps_last_team = rules.ties == Ties::Alternate || rules.sides == Sides::Relay;
        all([
            stage_fits,
            play.first_up() == self.next_up(self.first_place(), play.up()),
            self.head().is_running() == (play.stage() != Stage::Idle),
            turns.filter(|&it| self.is_up(it)).count() == usize::from(play.up()),
            able.count() == usize::from(play.up()),
            play.mark()
                .is_none_or(|mark| mark.is_scored() && !rules.uses_gauge()),
            implies(self.head().last_team.is_some(), keeps_last_team),
        ])
    }

    fn is_up_at(&self, head: Span) -> bool {
        !self.is_go(head)
            && self
                .turns_in(head)
                .all(|turn| self.is_up(turn) == self.can_act(turn))
            && self
                .places_in(head)
                .all(|id| self.turn_on_arrival(id) == self.turn_at(id))
    }

    fn may_be_picking(&self, team: u32, head: Span) -> bool {
        let (ring, rules) = (self.head().ring, self.settings());
        let has_the_go = |id| match rules.sides {
            Sides::Off => self.side_of(self.owner_at(head.first)) == team,
            _ => self.cell(self.owner_at(id)).seat == ring.seat && ring.goes_left > 0,
        };
        rules.pick != Pick::Off
            && self.is_go(head)
            && self.candidates(team).next().is_some_and(has_the_go)
    }

    fn round_may_have_ended(&self) -> bool {
        let stays = |turn: TurnId| turn.is_first() && self.turn(turn).progress == Progress::Pending;
        let mut turns = self.places().map(|id| self.turn_at(id));
        self.head().play.mark().is_none()
            && turns.all(|turn| self.uses_gauge() && turn.is_some_and(stays))
    }
}
