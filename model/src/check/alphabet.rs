//! Every command that a configuration lets the host send. Nothing here asks whether the rules allow
//! a command: the refused ones are sent too.

use super::command::{Change, Command, Entrant, Spell};
use super::config::{Config, Feature};
use super::world::{Few, ModelFight};
use turnwise_core::{
    Card, CardSet, FighterId, Moment, Phase, Roll, SavingThrow, Scoring, Strictness, Until, When,
};

const STRANGER: FighterId = u64::MAX;

pub fn commands(config: &Config, fight: &ModelFight) -> Vec<Command> {
    let mut alphabet = Alphabet {
        config,
        fight,
        ids: fight.fighters().map(|fighter| fighter.id).collect(),
        out: Vec::with_capacity(64),
    };
    alphabet.whole_fight();
    alphabet.joins();
    for id in alphabet.ids {
        alphabet.turns(id);
        alphabet.rescores(id);
    }
    alphabet.falls();
    alphabet.effects();
    alphabet.mistakes();
    alphabet.out
}

struct Alphabet<'a> {
    config: &'a Config,
    fight: &'a ModelFight,
    ids: Few<FighterId>,
    out: Vec<Command>,
}

impl Alphabet<'_> {
    fn offer(&mut self, feature: Feature, commands: impl IntoIterator<Item = Command>) {
        if self.config.has(feature) {
            self.out.extend(commands);
        }
    }

    fn uses_cards(&self) -> bool {
        self.config.rules.scoring() == Scoring::Cards
    }

    /// Names are interchangeable, so one that is not on the roster stands for them all.
    fn fresh_id(&self) -> FighterId {
        (0..).find(|id| !self.ids.contains(id)).unwrap_or(STRANGER)
    }

    fn whole_fight(&mut self) {
        self.out.push(Command::Begin);
        self.offer(Feature::Stops, [None, Some(0)].map(Command::Stop));
        let levels = [Strictness::Strict, Strictness::Allies, Strictness::Free];
        self.offer(Feature::Leniency, levels.map(Command::Strictness));
    }

    fn joins(&mut self) {
        if self.fight.phase() != Phase::Before && !self.config.has(Feature::Joins) {
            return;
        }
        let latest = self.fight.fighters().filter_map(|it| it.team).last();
        let teams = match (self.config.alternate, latest) {
            (false, _) => 0..self.config.teams,
            (true, Some(0)) => 1..2,
            (true, _) => 0..1,
        };
        let teamless = self.config.has(Feature::Teamless).then_some(None);
        for team in teams.map(Some).chain(teamless) {
            for id in self.ids.into_iter().chain([self.fresh_id()]) {
                self.entrants(Entrant::new(id, team));
            }
        }
    }

    /// The plain entrant, and each option on its own; with groups, each in and out of the group.
    fn entrants(&mut self, lone: Entrant) {
        let grouped = Entrant {
            group: Some(0),
            ..lone
        };
        let grouped = self.config.has(Feature::Groups).then_some(grouped);
        for plain in [lone].into_iter().chain(grouped) {
            let with = |change: &dyn Fn(&mut Entrant)| {
                let mut entrant = plain;
                change(&mut entrant);
                Command::Join(entrant)
            };
            self.out.push(Command::Join(plain));
            self.offer(Feature::Speeds, [with(&|e| e.speed = 1.0)]);
            self.offer(Feature::Surprise, [with(&|e| e.surprised = true)]);
            self.offer(Feature::Holds, [with(&|e| e.holding = true)]);
            self.offer(Feature::Tiebreaks, [with(&|e| e.tiebreak = Some(1.0))]);
            self.offer(
                Feature::Scores,
                [with(&|e| (e.score, e.pinned) = (Some(1.0), true))],
            );
            if self.config.has(Feature::Draws) {
                let lowest = match self.config.rules.deck().iter().next() {
                    Some(card) if self.uses_cards() => card.rank().into(),
                    _ => self.config.rules.roll_min(),
                };
                self.out.push(with(&|e| e.worst_of = Some(2)));
                self.out
                    .push(with(&|e| (e.best_of, e.redraw) = (Some(2), Some(lowest))));
            }
            if self.config.has(Feature::Rolls) {
                let rolls = self.supplied_rolls().into_iter();
                self.out.extend(rolls.map(|roll| with(&|e| e.roll = roll)));
            }
        }
    }

    fn supplied_rolls(&self) -> Vec<Roll> {
        let rules = &self.config.rules;
        if self.uses_cards() {
            return rules.deck().iter().map(Roll::Card).collect();
        }
        let (low, high) = (f64::from(rules.roll_min()), f64::from(rules.roll_range()));
        let rolls = [low - 5.0, high - 0.25, high + 5.0, f64::NAN, f64::INFINITY];
        rolls.map(Roll::Number).into()
    }

    fn turns(&mut self, id: FighterId) {
        use Command::*;
        self.out.extend([Start(id), End(id)]);
        self.offer(Feature::Groups, [EndGroup(id)]);
        self.offer(Feature::Waits, [Wait(id)]);
        self.offer(Feature::Holds, [Hold(id), Resume(id), EndHolding(id)]);
        let behind = self.ids.into_iter().map(|other| WaitBehind(id, other));
        self.offer(Feature::WaitsBehind, behind);
        self.offer(Feature::Falls, [Revive(id)]);
        self.offer(Feature::Leaves, [Leave(id)]);
    }

    fn rescores(&mut self, id: FighterId) {
        let now = self.config.has(Feature::Now).then_some(When::Now);
        for when in [When::NextRound].into_iter().chain(now) {
            let send = |change| Command::Rescore(id, change, when);
            self.offer(Feature::Speeds, [0.0, 1.0].map(Change::Speed).map(send));
            let scores = [Change::Score(0.0), Change::Pin(1.0)];
            self.offer(Feature::Tiebreaks, [send(Change::Tiebreak(1.0))]);
            self.offer(Feature::Scores, scores.map(send));
            for other in self.ids {
                let moves = [Change::Ahead(other), Change::Behind(other)];
                self.offer(Feature::Moves, moves.map(send));
            }
            if self.config.has(Feature::Rolls) {
                let rolls = self.supplied_rolls().into_iter().chain([Roll::Random]);
                self.out.extend(rolls.map(Change::Roll).map(send));
            }
        }
    }

    /// Every set of the roster. Pairs are named in both orders, and larger sets in one.
    fn falls(&mut self) {
        if !self.config.has(Feature::Falls) {
            return;
        }
        for set in 1..1_u32 << self.ids.len() {
            let chosen = (0..).zip(self.ids).filter(|(bit, _)| set >> bit & 1 == 1);
            let mut ids: Few<_> = chosen.map(|(_, id)| id).collect();
            self.out.push(Command::Fall(ids));
            if ids.len() == 2 {
                ids.reverse();
                self.out.push(Command::Fall(ids));
            }
        }
    }

    fn effects(&mut self) {
        if !self.config.has(Feature::Pulses) && !self.config.has(Feature::Durations) {
            return;
        }
        let tags: Few<_> = self.fight.effects().map(|effect| effect.tag).collect();
        let tag = (0..).find(|tag| !tags.contains(tag)).unwrap_or(0);
        self.out
            .extend(tags.into_iter().chain([tag]).map(Command::Clear));
        for bearer in self.ids {
            let plain = Spell {
                tag,
                bearer,
                pulse: None,
                until: None,
                count: 1,
                ends_on_wait: false,
                save: None,
            };
            let in_use = tags.into_iter().map(|tag| Spell { tag, ..plain });
            self.out.extend(in_use.map(Command::Effect));
            let pulses = [
                (Some(Moment::Start), Some(SavingThrow::default())),
                (Some(Moment::End), Some(SavingThrow::Ask)),
            ];
            let spells = pulses.map(|(pulse, save)| Spell {
                pulse,
                save,
                ..plain
            });
            self.offer(Feature::Pulses, spells.map(Command::Effect));
            if self.config.has(Feature::Durations) {
                self.durations(spells[1]);
            }
        }
    }

    /// Timed effects also pulse and ask for a save, which puts all three steps into one moment.
    fn durations(&mut self, base: Spell) {
        let mut timed = |until, count, ends_on_wait| {
            self.out.push(Command::Effect(Spell {
                until: Some(until),
                count,
                ends_on_wait,
                ..base
            }));
        };
        for count in 0..=2 {
            timed(Until::RoundEnd, count, false);
            for timer in self.ids {
                timed(Until::StartOf(timer), count, false);
                timed(Until::EndOf(timer), count, false);
                timed(Until::EndOf(timer), count, true);
            }
        }
    }

    fn mistakes(&mut self) {
        if !self.config.has(Feature::Mistakes) {
            return;
        }
        let plain = Entrant::new(self.fresh_id(), Some(0));
        let missing = |card: &Card| !self.config.rules.deck().contains(*card);
        let left_out = CardSet::FULL.iter().find(missing).map(Roll::Card);
        let wrong_rolls = match self.uses_cards() {
            true => [Some(Roll::Number(0.0)), left_out],
            false => [Some(Roll::Card(Card::RED_JOKER)), None],
        };
        let wrong_rolls = wrong_rolls.into_iter().flatten();
        let entrants = [
            Entrant {
                speed: f64::NAN,
                ..plain
            },
            Entrant {
                score: Some(f64::INFINITY),
                ..plain
            },
            Entrant {
                tiebreak: Some(-2e6),
                ..plain
            },
            Entrant {
                best_of: Some(0),
                ..plain
            },
            Entrant {
                team: Some(u32::MAX),
                ..plain
            },
        ];
        let unrollable = wrong_rolls.clone().map(|roll| Entrant { roll, ..plain });
        self.out
            .extend(entrants.into_iter().chain(unrollable).map(Command::Join));
        self.turns(STRANGER);
        self.rescores(STRANGER);
        self.out.push(Command::Fall(Few::new()));
        for id in self.ids {
            let falls = [[id, id], [id, STRANGER]].map(|ids| ids.into_iter().collect());
            self.out.extend(falls.map(Command::Fall));
            let broken = [
                Change::Speed(2e6),
                Change::Score(f64::NAN),
                Change::Tiebreak(f64::NAN),
            ];
            let changes = broken
                .into_iter()
                .chain(wrong_rolls.clone().map(Change::Roll));
            self.out
                .extend(changes.map(|change| Command::Rescore(id, change, When::Now)));
        }
    }
}
