//! The commands that change how many turns a fighter has, how soon, or for whom.

use super::{Alphabet, Feature};
use turnwise_core::CommandIn::{EndTurnAtCost, SetTeam, SetTurns, Shift};
use turnwise_core::{CommandIn, FighterId, Grant, When};

impl Alphabet<'_> {
    pub(super) fn extras(&mut self, id: FighterId) {
        let (plain, grant) = (Grant::new(), |it| CommandIn::Grant(id, it));
        self.offer(Feature::Grants, [grant(plain)]);
        self.offer_more(Feature::Grants, [plain.now(), plain.last()].map(grant));
        self.offer(Feature::Quiet, [grant(plain.quiet().now())]);
        self.offer_more(Feature::Quiet, [grant(plain.quiet())]);

        let when = if self.config.has(Feature::Now) {
            When::Now
        } else {
            When::NextRound
        };
        self.offer(Feature::Turns, [SetTurns(id, 2, Some(0.0), when)]);
        self.offer_more(Feature::Turns, [SetTurns(id, 1, None, when)]);

        let own = self.fight.fighter(id).and_then(|it| it.team);
        self.offer(Feature::Teams, [SetTeam(id, Some((own == Some(0)).into()))]);
        self.offer_more(Feature::Teams, [SetTeam(id, None), SetTeam(id, own)]);

        let half = self.config.rules.gauge().to_f64() / 2.0;
        self.offer(Feature::Costs, [EndTurnAtCost(id, half)]);
        self.offer_more(Feature::Costs, [EndTurnAtCost(id, 3.0 * half)]);
        self.offer(Feature::Shifts, [Shift(id, 2.0 * half)]);
        // A gauge that could be lowered without end would have no end of states.
        if self
            .fight
            .fighter(id)
            .and_then(|it| it.score.points())
            .is_some_and(|it| it.to_f64() >= half)
        {
            self.offer(Feature::Shifts, [Shift(id, -half)]);
        }
    }
}
