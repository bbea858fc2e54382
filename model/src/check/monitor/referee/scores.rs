//! Scores (rules 2, 5 and 9.1 to 9.5).

use super::{Member, Play};
use crate::check::command::{Change, Entrant, Name};
use crate::check::guarantee::Guarantee;
use turnwise_core::{Card, First, Roll, Rules, Scoring, When};

/// The greater acts first: a tier, the score as it counts, and the tie-breaker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(i8, i32, i32);

impl Key {
    const NO_CARD: i8 = -1;
    pub const APART: Self = Self(-2, 0, 0);
    pub const END: Self = Self(-3, 0, 0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Base {
    /// Added to the speed.
    Plus(i32),
    Card(Card),
    BesideCard(Card),
    #[default]
    NoCard,
}

/// A party's score and its parts. Numbers are thousandths.
#[derive(Clone, Copy, Default, Hash)]
pub struct Mark {
    pub base: Base,
    pub speed: i32,
    tiebreak: Option<i32>,
    pub pinned: bool,
    pub stands: bool,
    /// A move decides its ties, rather than the joining order.
    pub moved: bool,
    /// Best of so many, or if negative, worst of.
    draws: i8,
    redraw: Option<i16>,
}

fn thousandths(number: f64) -> i32 {
    (number * 1000.0).round() as i32
}

fn bounded(score: i32, rules: &Rules) -> i32 {
    let low = rules.score_min().map_or(i32::MIN, |it| it.thousandths());
    score.clamp(
        low,
        rules.score_max().map_or(i32::MAX, |it| it.thousandths()),
    )
}

impl Mark {
    pub fn card(&self) -> Option<Card> {
        match self.base {
            Base::Card(card) => Some(card),
            _ => None,
        }
    }

    pub fn tiebreak(&self) -> i32 {
        self.tiebreak.unwrap_or(self.speed)
    }

    pub fn score(&self, rules: &Rules) -> Option<i32> {
        match self.base {
            Base::Plus(more) => Some(bounded(self.speed + more, rules)),
            Base::Card(card) | Base::BesideCard(card) => Some(card.points().thousandths()),
            Base::NoCard => None,
        }
    }

    pub fn key(&self, rules: &Rules) -> Key {
        match self.score(rules) {
            Some(score) if rules.first() == First::Low => Key(0, -score, self.tiebreak()),
            Some(score) => Key(0, score, self.tiebreak()),
            None => Key(Key::NO_CARD, 0, self.tiebreak()),
        }
    }

    fn assign(&mut self, score: i32, rules: &Rules) {
        self.base = Base::Plus(bounded(score, rules) - self.speed);
    }
}

impl Play<'_> {
    fn uses_cards(&self) -> bool {
        self.rules.scoring() == Scoring::Cards
    }

    fn share(&mut self, who: usize, mark: Mark) {
        for mate in self.state.party_of(who) {
            self.member(mate).mark = mark;
        }
    }

    fn share_and_rerank(&mut self, who: usize, mark: Mark, moved: bool) {
        self.share(who, Mark { moved, ..mark });
        for mate in self.state.party_of(who) {
            if !self.reranked.contains(&self.id(mate)) {
                self.reranked.push(self.id(mate));
            }
        }
    }

    /// Rule 2.2, or the engine's own roll or deal if that is a possible one.
    fn roll(&mut self, who: usize, mark: &mut Mark, roll: Roll) {
        let (low, high) = (self.rules.roll_min(), self.rules.roll_range());
        let party = self.state.party_of(who);
        let mut shown = party
            .iter()
            .filter_map(|&mate| self.after.fighter(self.id(mate)));
        let base = match (roll, self.rules.scoring()) {
            (Roll::Card(card), _) => Some(Base::Card(card)),
            (Roll::Number(roll), _) if !roll.is_finite() => Some(Base::Plus(low * 1000)),
            (Roll::Number(roll), _) => {
                Some(Base::Plus((roll.floor() as i32).clamp(low, high) * 1000))
            }
            (_, Scoring::Cards) => shown.find_map(|it| it.card).map(Base::Card),
            (_, Scoring::Scorer) => {
                let score = shown
                    .find_map(|it| it.score.points())
                    .map(|it| it.thousandths());
                let gives = |roll| Some(bounded(mark.speed + roll * 1000, &self.rules)) == score;
                score
                    .filter(|_| (low..=high).any(gives))
                    .map(|score| Base::Plus(score - mark.speed))
            }
            _ => {
                let threshold = mark.redraw.map(i32::from).filter(|&it| it < high);
                let possible = |roll: &i32| (low..=high).contains(roll) && Some(*roll) > threshold;
                shown
                    .find_map(|it| it.roll)
                    .filter(possible)
                    .map(|roll| Base::Plus(roll * 1000))
            }
        };
        match base {
            Some(base) => mark.base = base,
            None => {
                let name = Name(self.id(who));
                self.disagree(
                    Guarantee::Order,
                    format_args!("{name} has no possible roll"),
                );
            }
        }
    }

    /// Rule 5.6, where the command's first draws are all one fighter's dice.
    fn check_keeping(&mut self, who: usize, mark: &Mark) {
        let draws = self
            .step
            .draws
            .iter()
            .take(mark.draws.unsigned_abs().into());
        let rolls = draws.map(|draw| self.rules.roll_min() + draw.answer as i32);
        let keeps_high = (mark.draws > 0) == (self.rules.first() == First::High);
        let kept = if keeps_high { rolls.max() } else { rolls.min() };
        let is_dice = self.rules.scoring() == Scoring::Dice
            && self.rules.roll_min() < self.rules.roll_range();
        if let Some(kept) = kept.filter(|&it| is_dice && Some(it) > mark.redraw.map(i32::from))
            && mark.base != Base::Plus(kept * 1000)
        {
            let name = Name(self.id(who));
            self.disagree(
                Guarantee::Order,
                format_args!("{name} should keep a roll of {kept}"),
            );
        }
    }

    pub(super) fn score_entrant(&mut self, who: usize, entrant: &Entrant, founds_party: bool) {
        let mut mark = self.member(who).mark;
        if founds_party {
            mark.speed = thousandths(entrant.speed);
            mark.tiebreak = entrant.tiebreak.map(thousandths);
            mark.pinned = entrant.pinned;
            mark.draws = entrant
                .worst_of
                .map_or(entrant.best_of.unwrap_or(1) as i8, |it| -(it as i8));
            mark.redraw = entrant.redraw.map(|it| it as i16);
        } else if mark.base != Base::NoCard || self.state.is_running() {
            return;
        }
        let ambushes = entrant.holding && !self.state.is_running() && self.uses_cards();
        match (entrant.score, entrant.roll) {
            (Some(score), _) => mark.assign(thousandths(score), &self.rules),
            (None, Roll::Random) if ambushes => {}
            (None, Roll::Random) => {
                self.roll(who, &mut mark, Roll::Random);
                self.check_keeping(who, &mark);
            }
            (None, roll) => self.roll(who, &mut mark, roll),
        }
        self.share_and_rerank(who, mark, false);
    }

    /// Rules 2.6, 9.1 and 9.4.
    pub(super) fn score_round(&mut self) {
        let cards = self.uses_cards();
        for who in 0..self.state.members.len() {
            let (party, mut mark) = (self.state.party_of(who), self.member(who).mark);
            let keeps = mark.stands || mark.pinned && mark.base != Base::NoCard;
            if party[0] != who || keeps || !(cards || self.rules.reroll()) {
                continue;
            }
            let draws = |it: &Member| it.is_living() && !(cards && it.holding);
            match party.iter().any(|&mate| draws(&self.state.members[mate])) {
                true => self.roll(who, &mut mark, Roll::Random),
                false if cards => mark.base = Base::NoCard,
                false => continue,
            }
            self.share_and_rerank(who, mark, false);
        }
    }

    /// Rules 5.1, 5.2 and 9.5.
    pub(super) fn rescore(&mut self, who: usize, change: Change, when: When) {
        let (rules, old) = (self.rules, self.member(who).mark);
        let stands = self.state.is_running() && (rules.reroll() || self.uses_cards());
        let mut mark = old;
        let mut traded_with = None;
        match change {
            Change::Speed(speed) => mark.speed = thousandths(speed),
            Change::Tiebreak(tiebreak) => mark.tiebreak = Some(thousandths(tiebreak)),
            Change::Score(score) | Change::Pin(score) => {
                mark.assign(thousandths(score), &rules);
                mark.pinned |= matches!(change, Change::Pin(_));
            }
            Change::Roll(roll) => {
                traded_with = self.trade(who, roll);
                self.roll(who, &mut mark, roll);
            }
            Change::Ahead(other) | Change::Behind(other) => {
                let target = self.member(self.who(other)).mark;
                mark.tiebreak = Some(target.tiebreak());
                mark.base = target.card().map_or(target.base, Base::BesideCard);
                if let (Base::Plus(_), Some(score)) = (target.base, target.score(&rules)) {
                    mark.assign(score, &rules);
                }
            }
        }
        let draws_card = self.uses_cards() && matches!(change, Change::Roll(_));
        let keeps_score = matches!(change, Change::Speed(_) | Change::Tiebreak(_));
        mark.stands = if keeps_score {
            old.stands
        } else {
            stands && !draws_card
        };
        match keeps_score && mark.key(&rules) == old.key(&rules) {
            true => self.share(who, mark),
            false => self.share_and_rerank(
                who,
                mark,
                matches!(change, Change::Ahead(_) | Change::Behind(_)),
            ),
        }
        if when == When::Now || draws_card {
            [who]
                .into_iter()
                .chain(traded_with)
                .for_each(|who| self.place_anew(who));
        }
    }

    /// Gives the holder of a named card this fighter's own, and says who stands at its place.
    fn trade(&mut self, who: usize, roll: Roll) -> Option<usize> {
        let (Roll::Card(card), own) = (roll, self.member(who).mark.card()) else {
            return None;
        };
        let before = self.step.before.fight;
        let free =
            own == Some(card) || before.pile().contains(card) || before.discards().contains(card);
        let other = *self
            .state
            .those(|it| !free && it.mark.card() == Some(card))
            .first()?;
        let mut mark = self.member(other).mark;
        (mark.base, mark.stands) = (own.map_or(Base::NoCard, Base::Card), false);
        self.share_and_rerank(other, mark, false);
        let at_home = |it: &Member| it.home.is_some() && it.home == it.at;
        self.state
            .party_of(other)
            .into_iter()
            .find(|&mate| at_home(&self.state.members[mate]))
    }
}
