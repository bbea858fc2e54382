//! The model's commands and states in words: as lines of a fight script, and for the Explorer.

use super::command::{Change, Command, Entrant, Name, Spell};
use super::world::ModelFight;
use std::fmt::{self, Display, Formatter};
use turnwise_core::{FighterId, Roll, SavingThrow, Until, When};

fn team_name(team: Option<u32>) -> String {
    match team {
        None => "none".into(),
        Some(0) => "red".into(),
        Some(1) => "blue".into(),
        Some(team) => format!("team{team}"),
    }
}

pub fn lower(word: impl fmt::Debug) -> String {
    format!("{word:?}").to_lowercase()
}

/// Each name, with a space before it.
pub fn names(ids: impl IntoIterator<Item = FighterId>) -> String {
    ids.into_iter().map(|id| format!(" {}", Name(id))).collect()
}

fn supplied(roll: Roll) -> Option<String> {
    match roll {
        Roll::Number(number) => Some(lower(number)),
        Roll::Card(card) => Some(card.to_string()),
        _ => None,
    }
}

fn option(f: &mut Formatter<'_>, key: &str, value: Option<impl Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| write!(f, " {key}={value}"))
}

fn flag(f: &mut Formatter<'_>, word: &str, set: bool) -> fmt::Result {
    if set { write!(f, " {word}") } else { Ok(()) }
}

impl Entrant {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "join {} team={}", Name(self.id), team_name(self.team))?;
        option(f, "group", self.group.map(|group| format!("group{group}")))?;
        option(f, "speed", (self.speed != 0.0).then(|| lower(self.speed)))?;
        option(f, "roll", supplied(self.roll))?;
        option(f, "score", self.score.map(lower))?;
        option(f, "tiebreak", self.tiebreak.map(lower))?;
        option(f, "best-of", self.best_of)?;
        option(f, "worst-of", self.worst_of)?;
        option(f, "redraw", self.redraw)?;
        flag(f, "pinned", self.pinned)?;
        flag(f, "surprised", self.surprised)?;
        flag(f, "holding", self.holding)
    }
}

impl Display for Spell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "effect spell{} on={}", self.tag, Name(self.bearer))?;
        option(f, "pulse", self.pulse.map(lower))?;
        let until = self.until.map(|until| match until {
            Until::StartOf(id) => format!("start:{}", Name(id)),
            Until::EndOf(id) => format!("end:{}", Name(id)),
            _ => "round".into(),
        });
        option(f, "until", until)?;
        option(f, "count", (self.count != 1).then_some(self.count))?;
        flag(f, "ends-on-wait", self.ends_on_wait)?;
        let save = self.save.map(|save| match save {
            SavingThrow::Against(target) => target.to_string(),
            _ => "ask".into(),
        });
        option(f, "save", save)
    }
}

impl Display for Command {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Begin => f.write_str("begin"),
            Self::Stop(None) => f.write_str("stop"),
            Self::Stop(winner) => write!(f, "stop winner={}", team_name(winner)),
            Self::Strictness(strictness) => write!(f, "strictness {}", lower(strictness)),
            Self::Join(entrant) => entrant.write(f),
            Self::Start(id) => write!(f, "start {}", Name(id)),
            Self::End(id) => write!(f, "end {}", Name(id)),
            Self::EndHolding(id) => write!(f, "end {} holding", Name(id)),
            Self::EndGroup(id) => write!(f, "end-group {}", Name(id)),
            Self::Wait(id) => write!(f, "wait {}", Name(id)),
            Self::WaitBehind(id, other) => write!(f, "wait {} behind={}", Name(id), Name(other)),
            Self::Hold(id) => write!(f, "hold {}", Name(id)),
            Self::Resume(id) => write!(f, "resume {}", Name(id)),
            Self::Fall(ids) => write!(f, "fall{}", names(ids)),
            Self::Revive(id) => write!(f, "revive {}", Name(id)),
            Self::Leave(id) => write!(f, "leave {}", Name(id)),
            Self::Effect(spell) => spell.fmt(f),
            Self::Clear(tag) => write!(f, "clear spell{tag}"),
            Self::Rescore(id, change, when) => {
                rescore(f, Name(id), change)?;
                flag(f, "now", when == When::Now)
            }
        }
    }
}

fn rescore(f: &mut Formatter<'_>, name: Name, change: Change) -> fmt::Result {
    match change {
        Change::Speed(speed) => write!(f, "speed {name} {}", lower(speed)),
        Change::Roll(roll) => match supplied(roll) {
            Some(roll) => write!(f, "roll {name} {roll}"),
            None => write!(f, "roll {name}"),
        },
        Change::Score(score) => write!(f, "score {name} {}", lower(score)),
        Change::Pin(score) => write!(f, "score {name} {} pinned", lower(score)),
        Change::Tiebreak(tiebreak) => write!(f, "score {name} tiebreak={}", lower(tiebreak)),
        Change::Ahead(other) => write!(f, "move {name} ahead={}", Name(other)),
        Change::Behind(other) => write!(f, "move {name} behind={}", Name(other)),
    }
}

/// A fight in a few lines.
pub fn describe(fight: &ModelFight, f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, "round {}, phase {}", fight.round(), lower(fight.phase()))?;
    match fight.outcome() {
        Some(end) => writeln!(f, "winner: {} ({:?})", team_name(end.winner), end.reason)?,
        None => writeln!(f, "to act:{}", names(fight.order()))?,
    }
    for who in fight.fighters() {
        let (name, team) = (Name(who.id), team_name(who.team));
        write!(f, "{name} {team}, score {}: {:?}", who.score, who.standing)?;
        option(f, "group", who.group)?;
        writeln!(f, ", turn {}", lower(who.turn))?;
    }
    for effect in fight.effects() {
        let spell = Spell {
            tag: effect.tag,
            bearer: effect.bearer,
            pulse: effect.pulse,
            until: effect.until,
            count: effect.until.map_or(1, |_| effect.count),
            ends_on_wait: effect.ends_on_wait,
            save: effect.saving_throw,
        };
        writeln!(f, "{spell}")?;
    }
    if fight.rules().scoring() == turnwise_core::Scoring::Cards {
        writeln!(
            f,
            "pile {:?}, discards {:?}",
            fight.pile(),
            fight.discards()
        )?;
    }
    Ok(())
}
