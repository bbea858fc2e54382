//! The witnesses that a configuration must reach.

use super::config::Config;
use super::feature::Feature;
use super::witness::{Situation, Witness, Witnesses};
use turnwise_core::{
    Advance, Ending, Pick, Refusal, Resort, Schedule, Scoring, Sides, Strictness, Ties, Waiters,
};

impl Witnesses {
    /// What a configuration must reach. Each condition is enough for its witness, and may ask for
    /// more than is needed.
    pub fn expected(config: &Config) -> Self {
        let mut expected = Self::default();
        let phases = (0..).map(Witness::PhaseChange).zip(phase_changes(config));
        let situations = situations(config).map(|(it, due)| (Witness::Situation(it), due));
        let refusals = refusals(config).map(|(it, due)| (Witness::Refusal(it), due));
        for (witness, due) in phases.chain(situations).chain(refusals) {
            if due && (config.budget.is_none() || witness.takes_one_command()) {
                expected.add(witness);
            }
        }
        expected
    }
}

fn phase_changes(config: &Config) -> [bool; 6] {
    let cut_short = config.has(Feature::Falls) || config.has(Feature::Stops);
    [
        true,
        true,
        true,
        cut_short,
        config.rules.max_rounds() > 1,
        true,
    ]
}

fn situations(config: &Config) -> [(Situation, bool); 38] {
    use {Feature::*, Situation::*};
    let has = |feature| config.has(feature);
    let (rules, fighters) = (&config.rules, config.fighters);
    let (three, rounds) = (fighters >= 3, rules.max_rounds() > 1);
    let (cards, deck) = (rules.scoring() == Scoring::Cards, rules.deck().len());
    let plain_cards = rules.deck().iter().filter(|card| !card.is_joker()).count();
    let lenient = match rules.strictness() {
        Strictness::Strict => has(Leniency),
        Strictness::Allies => has(Leniency) || !config.alternate,
        _ => true,
    };
    let varied = !cards && rules.roll_min() < rules.roll_range();
    let (pauses, gauge) = (
        rules.advance() == Advance::Host,
        rules.schedule() == Schedule::Gauge,
    );
    let picks = rules.pick() != Pick::Off;
    let full = rules.gauge();
    let slow_fills_later = rules.tick() < full && rules.round_length().is_none_or(|it| it >= full);
    let by_score =
        !gauge && !picks && rules.sides() == Sides::Off && rules.resort() != Resort::Live;
    let bounded = rules.score_min().is_some() || rules.score_max().is_some();
    [
        (
            LateNewcomer,
            has(Joins) && three && varied && !bounded && by_score,
        ),
        (TimelyNewcomer, has(Joins) && three && !gauge),
        (GivingWay, has(Joins) && has(Falls) && three),
        (ActorFalls, has(Falls)),
        (RevivedInTime, has(Falls) && three && !gauge),
        (Skip, has(Falls) && three && !gauge || has(Surprise)),
        (Interrupt, has(Holds)),
        (EarlyTurn, lenient && three && !gauge),
        (GroupUp, has(Groups) && three),
        (Lot, rules.ties() == Ties::RollOff && !cards),
        (JokerShuffle, cards && plain_cards < deck && rounds),
        (
            PileShuffle,
            cards && rounds && plain_cards >= 2 && deck <= fighters + 1,
        ),
        (FreshDeck, cards && deck < fighters),
        (Trade, cards && has(Rolls) && deck > 1),
        (Pulse, has(Pulses)),
        (Outlived, has(Durations) && has(Falls) && three),
        (ExpiredByWait, has(Durations) && has(Waits)),
        (SaveMade, has(Pulses)),
        (PauseAfterTurn, pauses),
        (PauseAfterSkip, has(Skips)),
        (PauseAtRoundEnd, pauses),
        (PauseAtRoundStart, pauses),
        (GrantedTurn, has(Grants)),
        (Swap, has(Grants) && has(Waits)),
        (Reaction, has(Quiet)),
        (FurtherTurn, has(Turns) && rules.max_turns() > 1),
        (Stunned, has(Skips) && !gauge),
        (StunnedWaiter, has(Skips) && has(Waits)),
        (HasteEnds, has(Hastes)),
        (WonOver, has(Teams) && rules.ending() == Ending::Auto),
        (DyingActs, has(Downs) && three && !gauge),
        (
            SortedWaiter,
            has(Waits) && three && rules.waiters() == Waiters::WorstFirst,
        ),
        (ChoiceOfSeveral, picks && three),
        (Delayed, has(Shifts)),
        (
            FillsMidTurn,
            has(Elapses) && has(Speeds) && slow_fills_later,
        ),
        (Win, rules.ending() == Ending::Auto),
        (DrawByLimit, true),
        (DrawByFalling, true),
    ]
}

fn refusals(config: &Config) -> [(Refusal, bool); 55] {
    use {Feature::*, Refusal::*};
    let has = |feature| config.has(feature);
    let (rules, three) = (&config.rules, config.fighters >= 3);
    let cards = rules.scoring() == Scoring::Cards;
    let (effects, pauses) = (config.effects > 0, rules.advance() == Advance::Host);
    let gauge = rules.schedule() == Schedule::Gauge;
    let grants = has(Grants) || has(Quiet);
    let puts_off = has(Waits) || has(Holds) || has(WaitsBehind);
    let lenient = has(Leniency) || rules.strictness() == Strictness::Free;
    [
        (FightOver, true),
        (NotBegun, true),
        (AlreadyBegun, true),
        (UnknownFighter, has(Mistakes)),
        (HasLeft, has(Leaves) && three),
        (HasFallen, has(Falls)),
        (NotFallen, has(Falls)),
        (NamedTwice, has(Mistakes)),
        (NobodyNamed, has(Mistakes)),
        (AlreadyJoined, true),
        (RejoinTooSoon, has(Falls)),
        (RosterFull, config.capacity == config.fighters),
        (GroupOfOtherTeam, has(Groups)),
        (ReservedId, has(Mistakes)),
        (NotTheirTurn, rules.strictness() != Strictness::Free),
        (AlreadyActed, !gauge),
        (SitsOut, has(Surprise)),
        (AlreadyPutOff, puts_off),
        (NobodyToWaitFor, puts_off),
        (OtherNotToAct, has(WaitsBehind) && three),
        (OtherIsAhead, has(WaitsBehind) && three && lenient),
        (BesideItself, has(WaitsBehind) || has(Moves)),
        (NotHolding, has(Holds)),
        (BadSpeed, has(Mistakes)),
        (BadScore, has(Mistakes)),
        (BadTiebreak, has(Mistakes)),
        (BadDraws, has(Mistakes)),
        (CardInDiceFight, has(Mistakes) && !cards),
        (NumberInCardFight, has(Mistakes) && cards),
        (
            CardNotInDeck,
            has(Mistakes) && cards && rules.deck().len() < 54,
        ),
        (CardInHand, has(Rolls) && cards),
        (TagInUse, effects),
        (UnknownTag, effects),
        (EffectsFull, effects),
        (BadCount, has(Durations)),
        (Paused, pauses),
        (NotPaused, pauses),
        (NeedsHostAdvance, has(Mistakes) && !pauses),
        (RoundIsOver, grants && pauses),
        (TurnsFull, grants && config.turns == 1),
        (TooManyGrants, grants && rules.max_turns() <= 2),
        (BadTurns, has(Mistakes)),
        (BadStep, has(Mistakes)),
        (
            InGroup,
            has(Groups) && (has(Hastes) || has(Turns) && rules.max_turns() > 1),
        ),
        (QuietTurn, has(Quiet) && puts_off),
        (GrantedTurn, has(Grants) && (has(Holds) || has(Costs))),
        (LosesTurn, has(Skips) && !gauge),
        (AlreadyDown, has(Downs)),
        (
            NeedsStrict,
            has(Mistakes) && Leniency.misfit(rules).is_some(),
        ),
        (NeedsGauge, has(Mistakes) && !gauge),
        (NotUnderGauge, has(Mistakes) && gauge),
        (SpeedNotPositive, has(Mistakes) && gauge),
        (BadCost, has(Mistakes) && gauge),
        (BadShift, has(Mistakes) && gauge),
        (BadTime, has(Mistakes) && gauge && pauses),
    ]
}
