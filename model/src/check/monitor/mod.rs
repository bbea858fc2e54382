//! The monitor. It is written from the rules, shares no code with the core, and is fed only by
//! commands, events and public queries.
//!
//! The `referee` says what should happen. The other judges watch what did happen, and rely on
//! neither the referee nor each other.

mod cards;
mod progress;
mod queries;
mod referee;
mod sightings;
mod turns;

pub use queries::inspect;

use super::chance::Draw;
use super::command::Command;
use super::guarantee::{Breaches, require};
use super::witness::{Witness, Witnesses};
use super::world::{ModelFight, View};
use referee::Referee;
use turnwise_core::{Event, Refusal};

/// A command, the fight that it was sent to, and what came of it.
pub struct Step<'a> {
    pub command: &'a Command,
    pub before: &'a View<'a>,
    pub events: &'a [Event],
    pub draws: &'a [Draw],
}

#[derive(Clone, Copy, Hash)]
pub struct Monitor {
    /// `None` once the fight has departed from the rules, and nothing can be predicted.
    referee: Option<Referee>,
    turns: turns::Turns,
    cards: cards::Cards,
}

impl Monitor {
    pub fn new(fight: &ModelFight) -> Self {
        Self {
            referee: Some(Referee::new(fight)),
            turns: turns::Turns::default(),
            cards: cards::Cards::default(),
        }
    }

    /// Judges one step. If the command was accepted, gives the monitor as it is afterwards.
    pub fn judge(
        &self,
        step: &Step<'_>,
        result: Result<(), Refusal>,
        after: &ModelFight,
        breaches: &mut Breaches,
        seen: &mut Witnesses,
    ) -> Option<Self> {
        let as_ruled = self.judge_answer(step, result, breaches);
        if let Err(refusal) = result {
            seen.add(Witness::Refusal(refusal));
            let quiet = step.events.is_empty() && step.draws.is_empty();
            require!(
                breaches,
                Refusals,
                quiet,
                "a refusal reported or drew something"
            );
            let unchanged = after == step.before.fight;
            require!(breaches, Refusals, unchanged, "a refusal changed the fight");
            return None;
        }
        let after = View::of(after);
        let mut next = *self;
        if !as_ruled
            || !next
                .referee
                .as_mut()
                .is_some_and(|it| it.follow(step, &after, breaches))
        {
            next.referee = None;
        }
        next.turns.watch(step, &after, breaches);
        next.cards.watch(step, &after, breaches);
        progress::watch(step, &after, breaches, seen);
        sightings::note(step, &after, seen);
        Some(next)
    }

    /// Whether the command was accepted or refused as the rules say.
    fn judge_answer(
        &self,
        step: &Step<'_>,
        result: Result<(), Refusal>,
        breaches: &mut Breaches,
    ) -> bool {
        let asked = step.command.ask(step.before.fight);
        // The query for a new score is not told the number or the card, so it cannot fault them.
        let is_untold =
            matches!(step.command, Command::Rescore(..)) && result.is_err_and(faults_a_value);
        require!(
            breaches,
            Refusals,
            asked == result || is_untold && asked.is_ok(),
            "\"may I?\" gave {asked:?}, not {result:?}"
        );
        let Some(referee) = &self.referee else {
            return false;
        };
        let objections = referee.objections(step.command, step.before);
        let as_ruled = result.map_or_else(|why| objections.has(why), |()| objections.is_empty());
        require!(
            breaches,
            Refusals,
            as_ruled,
            "it gave {result:?}; the rules object: {objections:?}"
        );
        as_ruled
    }
}

fn faults_a_value(refusal: Refusal) -> bool {
    use Refusal::*;
    matches!(
        refusal,
        BadSpeed | BadScore | BadTiebreak | CardInDiceFight | NumberInCardFight | CardNotInDeck
    )
}
