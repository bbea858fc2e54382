//! Whole jobs on large fights, to show how their cost grows. A refused command panics.

use crate::{Case, Digest, Entrant, roster};
use turnwise_core::storage::{Cells, EffectCell, FighterCell, OrderCell};
use turnwise_core::{Effect, FightIn, Fighter, FighterId, Rules, SavingThrow, Ties, Until};

type Fight = FightIn<Cells<Vec<FighterCell>, Vec<OrderCell>, Vec<EffectCell>>>;

/// Half of a full roster falls, and as many join in the next round.
pub const REFILL: &str = "half fall, and as many join";
/// Everyone leaves before the fight.
pub const LEAVE: &str = "everyone leaves before the fight";

/// Every job, on a fight of this many fighters.
pub fn all_at(fighters: usize) -> Vec<Case> {
    let job = |name, start: Fight, play: fn(&mut Fight, &[Entrant], &mut Digest)| {
        let entrants = roster(fighters);
        Case::once_on_a_copy(name, fighters, start, move |fight, digest| {
            play(fight, &entrants, digest);
        })
    };
    let plain = || joined(Rules::default(), fighters, |_, it| it.rolled());
    let (group, begun) = (|| one_group(fighters), || begin(plain()));
    let round_timed = |it: Effect, id| it.until(Until::RoundEnd).count(1 + id as u32 % 2);
    let own_turn = |it: Effect, id| it.until(Until::EndOf(id));
    let saved = |it: Effect, _| it.saving_throw(SavingThrow::Against(11));
    vec![
        job(REFILL, begun(), refill),
        job(LEAVE, plain(), leave),
        job("one group: each member ends", group(), play_round),
        job("one group: each member waits", group(), wait),
        job("one group: each member falls", group(), fall),
        job("one group: a forecast of its round", group(), forecast),
        job("an effect is added to each", begun(), add_effects),
        job(
            "each one's effect expires",
            bearing(begun(), own_turn),
            play_two_rounds,
        ),
        job(
            "the effects expire with two rounds",
            bearing(begun(), round_timed),
            play_two_rounds,
        ),
        job(
            "each one's effect is saved against",
            bearing(begun(), saved),
            play_round,
        ),
        job(
            "a round of rerolls, all tied",
            all_tied(fighters),
            play_round,
        ),
    ]
}

fn joined(rules: Rules, fighters: usize, fighter: impl Fn(usize, &Entrant) -> Fighter) -> Fight {
    let mut fight = Fight::with_capacity(rules, fighters, fighters).unwrap();
    for (index, entrant) in roster(fighters).iter().enumerate() {
        fight.join(fighter(index, entrant), &mut ()).unwrap();
    }
    fight
}

fn begin(mut fight: Fight) -> Fight {
    fight.begin(&mut ()).unwrap();
    fight
}

/// All but the last to join are one group, which is up.
fn one_group(fighters: usize) -> Fight {
    let fighter = |index, it: &Entrant| match index + 1 < fighters {
        true => Fighter::new(it.id).team(0).group(0).score(2),
        false => Fighter::new(it.id).team(1).score(1),
    };
    begin(joined(Rules::default(), fighters, fighter))
}

fn all_tied(fighters: usize) -> Fight {
    let rules = Rules::default().with_reroll(true).with_ties(Ties::RollOff);
    let fighter = |_, it: &Entrant| Fighter::new(it.id).team(it.team);
    begin(joined(rules.with_roll_range(0), fighters, fighter))
}

fn bearing(mut fight: Fight, kind: fn(Effect, FighterId) -> Effect) -> Fight {
    for Entrant { id, .. } in roster(fight.capacity()) {
        fight.add_effect(kind(Effect::new(id, id), id)).unwrap();
    }
    fight
}

fn play_round(fight: &mut Fight, _: &[Entrant], digest: &mut Digest) {
    let round = fight.round();
    while fight.round() == round {
        let up = fight.up().next().unwrap();
        fight.end_turn(up, digest).unwrap();
    }
}

/// The second opens the turn of whoever was up as its effect was added.
fn play_two_rounds(fight: &mut Fight, entrants: &[Entrant], digest: &mut Digest) {
    play_round(fight, entrants, digest);
    play_round(fight, entrants, digest);
    assert_eq!(fight.effects().len(), 0);
}

fn refill(fight: &mut Fight, entrants: &[Entrant], digest: &mut Digest) {
    let half = &entrants[..entrants.len() / 2];
    for entrant in half {
        fight.fall(&[entrant.id], digest).unwrap();
    }
    play_round(fight, entrants, digest);
    for &entrant in half {
        let id = entrant.id + (1 << 32);
        fight
            .join(Entrant { id, ..entrant }.rolled(), digest)
            .unwrap();
    }
}

fn leave(fight: &mut Fight, entrants: &[Entrant], digest: &mut Digest) {
    for entrant in entrants {
        fight.leave(entrant.id, digest).unwrap();
    }
}

fn wait(fight: &mut Fight, entrants: &[Entrant], digest: &mut Digest) {
    for member in &entrants[..entrants.len() - 1] {
        fight.wait(member.id, digest).unwrap();
    }
}

fn fall(fight: &mut Fight, entrants: &[Entrant], digest: &mut Digest) {
    for member in &entrants[..entrants.len() - 1] {
        fight.fall(&[member.id], digest).unwrap();
    }
}

fn forecast(fight: &mut Fight, entrants: &[Entrant], digest: &mut Digest) {
    let turns = fight.forecast().take(entrants.len());
    turns.for_each(|turn| digest.add(turn.fighter));
}

fn add_effects(fight: &mut Fight, entrants: &[Entrant], _: &mut Digest) {
    for &Entrant { id, .. } in entrants {
        let effect = Effect::new(id, id).until(Until::RoundEnd);
        fight.add_effect(effect).unwrap();
    }
}
