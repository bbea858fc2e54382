//! The numbers, fighters and effects that go into commands: mostly sound, and now and then not.

use super::Scene;
use turnwise_core::{
    Advance, Assignment, Card, Effect, Fighter, Grant, Moment, Roll, SavingThrow, Scoring, TeamId,
    Until,
};

impl Scene<'_> {
    pub(super) fn team(&mut self) -> Option<TeamId> {
        let [a, b, c] = self.director.teams.map(Some);
        self.dice.pick(&[a, a, a, b, b, b, c, None])
    }

    pub(super) fn number(&mut self) -> f64 {
        match self.dice.below(60) {
            0 => self.dice.pick(&[f64::NAN, f64::INFINITY, -1_000_000.5]),
            1 => self.dice.pick(&[1e6, -1e6]),
            2..=5 => self.dice.pick(&[-2.5, -0.0004, 0.0006, 1.25, 14.3, 30.0]),
            _ => self.dice.below(self.director.speeds) as f64,
        }
    }

    pub(super) fn speed(&mut self) -> f64 {
        self.number() + f64::from(self.under_gauge() && !self.dice.one_in(10))
    }

    /// Some part of a full gauge.
    pub(super) fn amount(&mut self) -> f64 {
        let part = self.fight.rules().gauge().to_f64() * self.dice.pick(&[0.1, 0.5, 1.0, 1.5]);
        self.maybe(5, Self::number).unwrap_or(part)
    }

    pub(super) fn time(&mut self) -> f64 {
        let ticks = self.fight.rules().tick().to_f64() * self.dice.pick(&[0.0, 1.0, 3.0, 1000.0]);
        self.maybe(5, Self::number).unwrap_or(ticks)
    }

    pub(super) fn turns(&mut self) -> u32 {
        self.dice.pick(&[1, 1, 2, 2, 2, 2, 3, 3, 4, 0])
    }

    pub(super) fn grant(&mut self) -> Grant {
        let plain = Grant::new();
        let grant = self.dice.pick(&[plain, plain.now(), plain.last()]);
        self.dice.pick(&[grant, grant, grant.quiet()])
    }

    pub(super) fn roll(&mut self) -> Roll {
        let cards = (self.fight.rules().scoring() == Scoring::Cards) != self.dice.one_in(30);
        let deck: Vec<_> = self.fight.rules().deck().iter().collect();
        match self.dice.below(20) {
            0..=9 => Roll::Random,
            10 if cards => Roll::Card(Card::RED_JOKER),
            _ if cards => Roll::Card(self.dice.pick(&deck)),
            _ => Roll::Number(self.number()),
        }
    }

    pub(super) fn change(&mut self, one_in: usize) -> Assignment {
        let mut change = Assignment::new();
        change.score = self.maybe(one_in, Self::number);
        change.tiebreak = self.maybe(one_in, Self::number);
        change.pinned = self.maybe(one_in, |it| !it.dice.one_in(3));
        change
    }

    pub(super) fn recruit(&mut self) -> Fighter {
        let rarely = self.director.plainness;
        let mut team = self.team();
        let mut group = None;
        if self.dice.below(rarely) < 2 {
            let side = self.director.teams.iter().position(|&it| Some(it) == team);
            let band = self.dice.below(1 + self.director.crowd / 8);
            group = Some((band * 4 + side.unwrap_or(3)) as u32);
        }
        match self.dice.below(100) {
            0 => team = Some(u32::MAX),
            1 => group = Some(u32::MAX),
            2..=4 => group = Some(0),
            _ => {}
        }
        let draws = |it: &mut Self| it.dice.pick(&[2, 2, 2, 2, 3, 3, 3, 16, 17, 0]);
        let mut recruit = Fighter::new(self.id()).speed(self.speed());
        (recruit.team, recruit.group) = (team, group);
        recruit.roll = self.maybe(rarely, Self::roll).unwrap_or(Roll::Random);
        recruit.assignment = self.change(2 * rarely);
        recruit.draws = self.maybe(rarely, draws).unwrap_or(1);
        recruit.keeps_worst = self.dice.one_in(2);
        recruit.redraw = self.maybe(rarely, |it| it.dice.pick(&[-1, 0, 1, 2, 5, 6, 14, 99]));
        recruit.surprised = self.dice.one_in(2 * rarely);
        recruit.holding = self.dice.one_in(2 * rarely);
        if recruit.group.is_none() == (self.fight.turn_capacity() > 0) && self.dice.one_in(rarely) {
            (recruit.turns, recruit.step) = (self.turns(), self.maybe(2, Self::number));
        }
        if self.under_gauge() && !self.dice.one_in(20) {
            (recruit.group, recruit.surprised, recruit.holding) = (None, false, false);
            (recruit.turns, recruit.step) = (1, None);
        }
        recruit
    }

    pub(super) fn spell(&mut self) -> Effect {
        let timer = match self.dice.one_in(2) {
            true => self.actor(),
            false => self.someone(|_| true),
        };
        let (start, end) = (Some(Until::StartOf(timer)), Some(Until::EndOf(timer)));
        let throws = [
            SavingThrow::Ask,
            SavingThrow::default(),
            SavingThrow::Against(20),
        ];
        let throw = self.dice.pick(&throws);
        let mut spell = Effect::new(self.tag(), self.someone(|_| true));
        spell.pulse = (self.dice).pick(&[None, Some(Moment::Start), Some(Moment::End)]);
        spell.until = (self.dice).pick(&[None, Some(Until::RoundEnd), start, end, end]);
        spell.count = self.dice.pick(&[0, 1, 1, 1, 2, 3]);
        spell.ends_on_wait = self.dice.one_in(2);
        spell.saving_throw = self.dice.one_in(2).then_some(throw);
        let pauses = self.fight.rules().advance() == Advance::Host;
        spell.skips = self.dice.one_in(if pauses { 3 } else { 30 });
        spell.speed = self.maybe(4, |it| it.number() * it.dice.pick(&[1.0, -1.0]));
        spell
    }
}
