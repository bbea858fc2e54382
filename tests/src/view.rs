//! The answers to the queries, as plain data.

use crate::HeapFight;
use crate::command::Spell;
use crate::table::Label;
use turnwise_core::{
    Card, EffectInfo, FighterId, FighterInfo, GroupId, OutcomeReason, Phase, Rules, Standing,
    TeamId, TurnState,
};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub rules: Rules,
    pub phase: Phase,
    pub round: u32,
    pub outcome: Option<(Option<TeamId>, OutcomeReason)>,
    pub up: Vec<FighterId>,
    pub order: Vec<FighterId>,
    pub ranking: Vec<FighterId>,
    pub fighters: Vec<Portrait>,
    pub effects: Vec<Spell>,
    pub pile: Vec<Card>,
    pub discards: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portrait {
    pub id: FighterId,
    pub team: Option<TeamId>,
    pub group: Option<GroupId>,
    pub score: Label,
    pub speed: i32,
    pub roll: Option<i32>,
    pub card: Option<Card>,
    pub holds_joker: bool,
    pub tiebreak: i32,
    pub pinned: bool,
    pub standing: Standing,
    pub turn: TurnState,
    pub holding: bool,
    pub has_put_off: bool,
}

impl View {
    pub fn of(fight: &HeapFight) -> Self {
        let portrait = |info: FighterInfo| {
            assert_eq!(fight.fighter(info.id), Some(info));
            Portrait {
                id: info.id,
                team: info.team,
                group: info.group,
                score: info.score.into(),
                speed: info.speed.thousandths(),
                roll: info.roll,
                card: info.card,
                holds_joker: info.holds_joker(),
                tiebreak: info.tiebreak.thousandths(),
                pinned: info.pinned,
                standing: info.standing,
                turn: info.turn,
                holding: info.holding,
                has_put_off: info.has_put_off,
            }
        };
        let spell = |info: EffectInfo| {
            assert_eq!(fight.effect(info.tag), Some(info));
            Spell {
                tag: info.tag,
                bearer: info.bearer,
                pulse: info.pulse,
                until: info.until,
                count: info.count,
                ends_on_wait: info.ends_on_wait,
                saving_throw: info.saving_throw,
            }
        };
        Self {
            rules: fight.rules(),
            phase: fight.phase(),
            round: fight.round(),
            outcome: fight.outcome().map(|it| (it.winner, it.reason)),
            up: fight.up().collect(),
            order: fight.order().collect(),
            ranking: fight.ranking().collect(),
            fighters: fight.fighters().map(portrait).collect(),
            effects: fight.effects().map(spell).collect(),
            pile: fight.pile().iter().collect(),
            discards: fight.discards().iter().collect(),
        }
    }
}

impl Portrait {
    pub fn is_living(&self) -> bool {
        !matches!(self.standing, Standing::Fallen | Standing::Left)
    }
}
