//! What a script did, in words.

mod sentences;

use super::output::{DIM, EFFECT, GOOD, Output, PLAIN, ROUND};
use super::show::show;
use super::wording::{has_gauges, outcome_line, terms};
use anstyle::Style;
use turnwise_core::{Event, EventKind, FighterId, Sides, Strictness, When};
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
                let mut narrator = Narrator {
                    output,
                    fight,
                    names,
                };
                narrator.command(command);
                return narrator.events(events);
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

    /// Tells of the commands that have no event of their own.
    fn command(&mut self, command: &Command) {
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
            Command::SetTurns(id, turns, _, when) => {
                let later = match when {
                    When::NextRound if self.fight.round() > 0 => ", from the next round",
                    _ => "",
                };
                let noun = if turns == 1 { "turn" } else { "turns" };
                self.say(
                    PLAIN,
                    &format!("{} has {turns} {noun} a round{later}", self.who(id)),
                );
            }
            Command::Elapse(_) => self.say(DIM, &format!("The time is {}", self.fight.time())),
            _ => {}
        }
    }

    fn events(&mut self, events: &[Event]) {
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
                _ => {
                    if let Some((style, text)) = self.sentence(event) {
                        self.say(style, &text);
                    }
                }
            }
        }
    }

    fn round(&mut self, round: u32) {
        self.output.print(ROUND, format_args!("Round {round}"));
        // A round that the same command also ended has no order left to read.
        let is_running = round == self.fight.round() && self.fight.outcome().is_none();
        let goes_by_score = !has_gauges(self.fight) && self.fight.rules().sides() == Sides::Off;
        if is_running && goes_by_score && self.fight.order().next().is_some() {
            self.output.print(
                PLAIN,
                format_args!(": {}", order_line(self.fight, self.names)),
            );
        }
        self.output.line(PLAIN, "");
    }
}
