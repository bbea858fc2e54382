//! What a script did, in words.

use super::output::{BAD, BOLD, DIM, EFFECT, GOOD, Output, PLAIN, ROUND};
use super::show::{show, terms};
use anstyle::Style;
use turnwise_core::{
    EndReason, Event, EventKind, ExpiryReason, FighterId, Outcome, OutcomeReason, ShuffleReason,
    Strictness,
};
use turnwise_model::script::{Command, HeapFight, Kind, Names, Player, Shown, Step};

pub fn narrate(output: &mut Output, step: &Step, player: &mut Player) {
    let note = match step {
        Step::Rules => return,
        Step::Undo => "Undone.".into(),
        Step::Reload => "Reloaded.".into(),
        Step::Save(file) => format!("Saved to {}.", Shown::line(file)),
        Step::Load(file) => format!("Loaded {}.", Shown::line(file)),
        Step::Show => {
            let (fight, names) = player.fight_and_names();
            return show(output, fight, names);
        }
        Step::Command {
            command, result, ..
        } => match result {
            Err(refusal) => format!("Refused, as expected: {refusal}."),
            Ok(events) => {
                let (fight, names) = player.fight_and_names();
                return Narrator {
                    output,
                    fight,
                    names,
                }
                .command(command, events);
            }
        },
    };
    output.line(DIM, format_args!("  {note}"));
}

/// This round's order with its scores, on one line.
fn order_line(fight: &HeapFight, names: &Names) -> String {
    let entries = fight.order().filter_map(|id| fight.fighter(id));
    let entries = entries.map(|f| format!("{} {}", names.show(Kind::Fighter, f.id), f.score));
    entries.collect::<Vec<_>>().join(", ")
}

pub fn outcome_line(outcome: Outcome, names: &Names) -> String {
    let why = match outcome.reason {
        OutcomeReason::LastTeam => "the last team standing",
        OutcomeReason::NobodyLeft => "no team is left standing",
        OutcomeReason::RoundLimit => "the last round has ended",
        _ => "the fight was stopped",
    };
    match outcome.winner {
        Some(team) => format!("Winner: {} ({why}).", names.show(Kind::Team, team)),
        None => format!("A draw ({why})."),
    }
}

struct Narrator<'a> {
    output: &'a mut Output,
    /// As the command left it.
    fight: &'a HeapFight,
    names: &'a Names,
}

impl Narrator<'_> {
    fn say(&mut self, style: Style, text: &str) {
        self.output.line(style, format_args!("  {text}."));
    }

    fn who(&self, id: FighterId) -> Shown<'_> {
        self.names.show(Kind::Fighter, id)
    }

    fn command(&mut self, command: &Command, events: &[Event]) {
        match *command {
            Command::AddEffect(ref added) => {
                if let Some(effect) = self.fight.effect(added.tag) {
                    let (tag, bearer) = (self.names.show(Kind::Effect, effect.tag), effect.bearer);
                    let terms = terms(&effect, self.names);
                    self.say(
                        EFFECT,
                        &format!("{} gains {tag}: {terms}", self.who(bearer)),
                    );
                }
            }
            Command::SetStrictness(strictness) => match strictness {
                Strictness::Allies => self.say(PLAIN, "Allies who stand together may now swap"),
                Strictness::Free => self.say(PLAIN, "Anyone still to act may now go"),
                _ => self.say(PLAIN, "Only those who are up may now act"),
            },
            _ => {}
        }
        let (mut previous, mut in_new_round) = (None, false);
        for event in events {
            in_new_round |= event.kind == EventKind::RoundStarted;
            match (previous.replace(event.kind), event.kind) {
                (_, EventKind::RoundStarted) => self.round(event.round),
                (_, EventKind::FightOver(outcome)) => {
                    self.output.line(GOOD, outcome_line(outcome, self.names));
                }
                // The round's heading, the join or the coming up has said it already.
                (_, EventKind::Scored { .. }) if in_new_round => {}
                (
                    Some(EventKind::Joined { fighter: told, .. }),
                    EventKind::Scored { fighter, .. },
                )
                | (Some(EventKind::CameUp(told)), EventKind::TurnStarted(fighter))
                    if told == fighter => {}
                (_, kind) => {
                    if let Some((style, text)) = self.sentence(kind) {
                        self.say(style, &text);
                    }
                }
            }
        }
    }

    fn round(&mut self, round: u32) {
        self.output.print(ROUND, format_args!("Round {round}"));
        // A round that the same command also ended has no order left to read.
        if round == self.fight.round() && self.fight.outcome().is_none() {
            self.output.print(
                PLAIN,
                format_args!(": {}", order_line(self.fight, self.names)),
            );
        }
        self.output.line(PLAIN, "");
    }

    fn sentence(&self, kind: EventKind) -> Option<(Style, String)> {
        let scored;
        let (style, fighter, rest) = match kind {
            EventKind::Joined {
                fighter,
                next_round,
            } => {
                let score = self.fight.fighter(fighter)?.score;
                let later = if next_round {
                    ", and first acts next round"
                } else {
                    ""
                };
                scored = format!("joins with {score}{later}");
                (PLAIN, fighter, &*scored)
            }
            EventKind::Scored { fighter, score } => {
                scored = format!("scores {score}");
                (PLAIN, fighter, &*scored)
            }
            EventKind::CameUp(fighter) => (BOLD, fighter, "is up"),
            EventKind::Skipped(fighter) => (DIM, fighter, "is skipped"),
            EventKind::Fell(fighter) => (BAD, fighter, "falls"),
            EventKind::Revived(fighter) => (GOOD, fighter, "is revived"),
            EventKind::Left(fighter) => (PLAIN, fighter, "leaves"),
            EventKind::TurnStarted(fighter) => (PLAIN, fighter, "starts the turn"),
            EventKind::TurnResumed(fighter) => (PLAIN, fighter, "resumes the turn"),
            EventKind::TurnPutOff { fighter, holding } => {
                (PLAIN, fighter, if holding { "holds" } else { "waits" })
            }
            EventKind::TurnEnded { fighter, reason } => match reason {
                EndReason::Finished => (DIM, fighter, "ends the turn"),
                EndReason::Held => (PLAIN, fighter, "holds into the next round"),
                _ => return None,
            },
            EventKind::DeckShuffled(reason) => return Some((DIM, shuffle(reason).into())),
            _ => return Some((EFFECT, self.effect_sentence(kind)?)),
        };
        Some((style, format!("{} {rest}", self.who(fighter))))
    }

    fn effect_sentence(&self, kind: EventKind) -> Option<String> {
        let both = |tag, bearer| (self.names.show(Kind::Effect, tag), self.who(bearer));
        Some(match kind {
            EventKind::EffectPulsed { tag, bearer } => {
                let (tag, bearer) = both(tag, bearer);
                format!("{tag} pulses on {bearer}")
            }
            EventKind::EffectExpired {
                tag,
                bearer,
                reason,
            } => {
                let (tag, bearer) = both(tag, bearer);
                format!("{tag} ends on {bearer}: {}", expiry(reason))
            }
            EventKind::SaveDue { tag, bearer } => {
                let (tag, bearer) = both(tag, bearer);
                format!("{bearer} is due a save against {tag}")
            }
            EventKind::SaveRolled {
                tag,
                bearer,
                roll,
                target,
                success,
            } => {
                let (tag, bearer) = both(tag, bearer);
                let verb = if success { "makes" } else { "fails" };
                format!("{bearer} {verb} the save against {tag}: rolled {roll}, needed {target}")
            }
            _ => return None,
        })
    }
}

fn expiry(reason: ExpiryReason) -> &'static str {
    match reason {
        ExpiryReason::Waited => "its last turn was put off",
        ExpiryReason::Saved => "the save was made",
        ExpiryReason::Cleared => "it was cleared",
        ExpiryReason::Left => "a fighter that it depends on has left",
        _ => "its time is up",
    }
}

fn shuffle(reason: ShuffleReason) -> &'static str {
    match reason {
        ShuffleReason::Joker => "The deck is shuffled, as a joker was drawn",
        ShuffleReason::FreshDeck => "A fresh deck is opened, as every card is in a hand",
        _ => "The deck is shuffled, as the pile ran out",
    }
}
