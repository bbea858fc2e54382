//! Makes sure that the recording has not thinned out to a few kinds of answer.

use std::collections::BTreeSet;
use turnwise_core::Refusal;

/// Every kind of event but the scorer's, and every reason, standing and phase.
const WORDS: &str = "FightBegan FightOver RoundStarted RoundEnded Joined Scored CameUp Skipped \
    Fell Revived Left TurnStarted TurnPutOff TurnResumed TurnEnded EffectPulsed EffectExpired \
    SaveDue SaveRolled DeckShuffled LastTeam NobodyLeft RoundLimit Stopped Finished Held TimeUp \
    Waited Saved Cleared Joker PileEmpty FreshDeck ToAct Up Waiting Holding Acted Surprised \
    NextRound Fallen Before First Later Over";

/// What the answers should hold, and do not.
pub fn missing(answers: &[String]) -> Vec<&'static str> {
    let words: BTreeSet<_> = answers.iter().flat_map(|line| line.split(' ')).collect();
    let refused = answers.iter().filter_map(|l| l.strip_prefix("refused "));
    let seen: BTreeSet<_> = refused.chain(words).collect();
    // The format has no `fall` of nobody, and in C the reserved id means "none".
    let unsayable = [Refusal::NobodyNamed, Refusal::ReservedId];
    let refusals = Refusal::ALL.iter().filter(|r| !unsayable.contains(r));
    let wanted = refusals.map(|r| r.message()).chain(WORDS.split(' '));
    wanted.filter(|item| !seen.contains(item)).collect()
}
