//! Expectations: what a script says that it should find.

use super::keywords::keywords;
use super::parse::Name;
use super::{HeapFight, Keyword, Kind, Mistake, Names, Shown};
use std::fmt::Display;
use turnwise_core::{Boundary, Card, Event, EventKind, Phase, Score};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expectation<'a> {
    Phase(Phase),
    /// At this boundary, or at any.
    Paused(Option<Boundary>),
    Round(u32),
    /// In thousandths.
    Time(u64),
    List(List, Vec<Name<'a>>),
    Score(Name<'a>, Label),
    Winner(Name<'a>),
    Draw,
    Checksum(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum List {
    Up,
    Order,
    MayAct,
    Forecast,
    Effects,
    Started,
    Ended,
    Skipped,
    Pulsed,
    Expired,
}

keywords! {
    List {
        "up" => Up,
        "order" => Order,
        "may-act" => MayAct,
        "forecast" => Forecast,
        "effects" => Effects,
        "started" => Started,
        "ended" => Ended,
        "skipped" => Skipped,
        "pulsed" => Pulsed,
        "expired" => Expired,
    }
}

impl List {
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Effects | Self::Pulsed | Self::Expired => Kind::Effect,
            _ => Kind::Fighter,
        }
    }
}

/// A score's label, read so that `7.50` and `ks` match `7.5` and `KS`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Label {
    Number(f64),
    Card(Card),
    NoCard,
}

/// What expectations look at.
pub(super) struct Scene<'a> {
    pub(super) fight: &'a HeapFight,
    pub(super) names: &'a Names,
    pub(super) events: &'a [Event],
}

fn mismatch(expected: impl Display, found: impl Display) -> Mistake {
    Mistake::new(format_args!("expected {expected}, but found {found}"))
}

fn same<T: PartialEq + Display>(what: &str, expected: T, found: T) -> Result<(), Mistake> {
    match expected == found {
        true => Ok(()),
        false => Err(mismatch(format_args!("{what} {expected}"), found)),
    }
}

impl Scene<'_> {
    pub(super) fn check(&self, expectation: &Expectation<'_>) -> Result<(), Mistake> {
        match expectation {
            Expectation::Phase(phase) => {
                same("phase", phase.keyword(), self.fight.phase().keyword())
            }
            Expectation::Paused(boundary) => self.check_pause(*boundary),
            Expectation::Time(time) => same("time", decimal(*time), self.fight.time().to_string()),
            Expectation::Round(round) => same("round", *round, self.fight.round()),
            Expectation::List(list, names) => self.check_list(*list, names),
            Expectation::Score(name, label) => self.check_score(name, *label),
            Expectation::Winner(team) => self.check_outcome(Some(team)),
            Expectation::Draw => self.check_outcome(None),
            Expectation::Checksum(checksum) => {
                let hex = |checksum| format!("{checksum:016x}");
                same("checksum", hex(*checksum), hex(self.fight.checksum()))
            }
        }
    }

    fn check_pause(&self, expected: Option<Boundary>) -> Result<(), Mistake> {
        match (expected, self.fight.paused_at()) {
            (_, None) => Err(mismatch("a pause", "that play is not paused")),
            (Some(expected), Some(found)) => same("paused", expected.keyword(), found.keyword()),
            (None, Some(_)) => Ok(()),
        }
    }

    fn check_list(&self, list: List, expected: &[Name<'_>]) -> Result<(), Mistake> {
        let kind = list.kind();
        let nothing = match kind {
            Kind::Effect => "nothing",
            _ => "nobody",
        };
        let found = self.list(list, expected.len());
        let number = |name: &Name<'_>| self.names.number(kind, name);
        let agrees = |pair: &(&Name<'_>, &u64)| number(pair.0) == Some(*pair.1);
        let agreed = expected.iter().zip(&found).take_while(agrees).count();
        if agreed == expected.len() && agreed == found.len() {
            return Ok(());
        }
        let wanted = excerpt(
            expected.iter().map(|name| Shown::name(name)),
            agreed,
            nothing,
        );
        let found = excerpt(
            found.iter().map(|&id| self.names.show(kind, id)),
            agreed,
            nothing,
        );
        let mistake = mismatch(format_args!("{} {wanted}", list.keyword()), found);
        Err(match expected.iter().find(|name| number(name).is_none()) {
            Some(name) => self
                .names
                .explain_unknown(mistake, (kind, name), self.fight),
            None => mistake,
        })
    }

    fn list(&self, list: List, expected: usize) -> Vec<u64> {
        let fight = self.fight;
        match list {
            List::Up => fight.up().collect(),
            List::Order => fight.order().collect(),
            List::MayAct => fight
                .order()
                .filter(|&id| fight.may_act(id).is_ok())
                .collect(),
            List::Forecast => {
                // An empty list expects nobody, so one turn is enough to prove it wrong.
                let turns = fight.forecast().take(expected.max(1));
                turns.map(|turn| turn.fighter).collect()
            }
            List::Effects => fight.effects().map(|effect| effect.tag).collect(),
            _ => {
                let subject = |event: &Event| match (list, event.kind) {
                    (List::Started, EventKind::TurnStarted(fighter))
                    | (List::Skipped, EventKind::Skipped(fighter))
                    | (List::Ended, EventKind::TurnEnded { fighter, .. }) => Some(fighter),
                    (List::Pulsed, EventKind::EffectPulsed { tag, .. })
                    | (List::Expired, EventKind::EffectExpired { tag, .. }) => Some(tag),
                    _ => None,
                };
                self.events.iter().filter_map(subject).collect()
            }
        }
    }

    fn check_score(&self, name: &str, label: Label) -> Result<(), Mistake> {
        let expected = || {
            let label = match label {
                Label::Number(number) => number.to_string(),
                Label::Card(card) => card.to_string(),
                Label::NoCard => Score::NoCard.to_string(),
            };
            format!("{} to score {label}", Shown::name(name))
        };
        let id = self.names.number(Kind::Fighter, name);
        let Some(fighter) = id.and_then(|id| self.fight.fighter(id)) else {
            let mistake = mismatch(expected(), "no such fighter");
            return Err(self
                .names
                .explain_unknown(mistake, (Kind::Fighter, name), self.fight));
        };
        let matches = match (label, fighter.score) {
            (Label::Number(number), Score::Points(points)) => number == points.to_f64(),
            (Label::Card(card), Score::Card(held)) => card == held,
            (label, score) => label == Label::NoCard && score == Score::NoCard,
        };
        match matches {
            true => Ok(()),
            false => Err(mismatch(expected(), fighter.score)),
        }
    }

    fn check_outcome(&self, team: Option<&str>) -> Result<(), Mistake> {
        let found = self.fight.outcome().map(|outcome| {
            let name = |team: u32| self.names.name(Kind::Team, team.into());
            outcome.winner.and_then(name)
        });
        if found == Some(team) {
            return Ok(());
        }
        let words = |winner: Option<&str>| match winner {
            Some(team) => format!("a win for {}", Shown::name(team)),
            None => "a draw".into(),
        };
        let mistake = mismatch(
            words(team),
            found.map_or("that the fight is not over".into(), words),
        );
        Err(
            match team.filter(|team| self.names.number(Kind::Team, team).is_none()) {
                Some(team) => self
                    .names
                    .explain_unknown(mistake, (Kind::Team, team), self.fight),
                None => mistake,
            },
        )
    }
}

fn decimal(thousandths: u64) -> String {
    let text = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// A list in words. Of a long one, only the part around position `focus` is given.
fn excerpt<'a>(
    names: impl ExactSizeIterator<Item = Shown<'a>>,
    focus: usize,
    empty: &str,
) -> String {
    const REACH: usize = 12;
    let (count, skipped) = (names.len(), focus.saturating_sub(REACH));
    if count == 0 {
        return empty.into();
    }
    let shown = names.skip(skipped).take(2 * REACH);
    let mut words: Vec<_> = shown.map(|name| name.to_string()).collect();
    if let more @ 1.. = count - skipped - words.len() {
        words.push(format!("({more} more)"));
    }
    if skipped > 0 {
        words.insert(0, format!("({skipped} that agree)"));
    }
    words.join(" ")
}
