//! Every operation of the core that is timed. A refused command panics, so none is timed by mistake.

use crate::{Case, Digest, at_each_size, begun, roster};
use std::hint::black_box;
use turnwise_core::{Effect, Fight, FighterId, MAX_ROUNDS, Moment, OutcomeReason, Rules, Until};

/// Asking who is up, and ending that turn. Whole rounds are timed, so their roll-over is included.
pub const TURN: &str = "a turn";
/// A turn under a gauge.
pub const GAUGE_TURN: &str = "a gauge turn";
/// A turn of sides, for which the first who is up is picked.
pub const SIDES_TURN: &str = "a turn of sides";
/// Asking who is up, and making it wait.
pub const WAIT: &str = "a wait";
/// Felling someone in the last quarter of the order.
pub const FALL: &str = "a fall";
/// Reviving someone in the last quarter of the order.
pub const REVIVE: &str = "a revival";
/// Reading a fighter.
pub const QUERY: &str = "a query by id";
/// Making a fight, and joining everyone.
pub const FILL: &str = "filling the roster";
/// Every turn of a round, and the rolls for the next.
pub const REROLL_ROUND: &str = "a round with rerolls";
/// A turn early in a round, while the last fighter bears and times 500 effects.
pub const TURN_BESIDE_EFFECTS: &str = "a turn beside 500 effects";
/// The same turns as [`TURN_BESIDE_EFFECTS`], with no effect in force.
pub const TURN_BESIDE_NONE: &str = "the same turn beside none";
/// Copying a fight.
pub const SNAPSHOT: &str = "a snapshot";

const OTHERS_EFFECTS: usize = 500;

/// Every operation at every size.
pub fn all() -> Vec<Case> {
    at_each_size!(all_at).into_iter().flatten().collect()
}

fn all_at<const N: usize>() -> Vec<Case> {
    let rerolls = Rules::default().with_reroll(true);
    vec![
        turns(TURN, plain::<N>()),
        wait::<N>(),
        fall::<N>(),
        revive::<N>(),
        query::<N>(),
        join::<N>(),
        fill::<N>(),
        rounds::<N>(REROLL_ROUND, rerolls),
        rounds::<N>("a round of cards", Rules::savage()),
        turns("a turn with its own effect", with_effects::<N>(N)),
        turns("a turn under preset=tactics", preset::<N>(Rules::tactics())),
        turns(GAUGE_TURN, preset::<N>(gauge_rules())),
        turns(SIDES_TURN, preset::<N>(Rules::sides_preset())),
        turn_beside::<N>(TURN_BESIDE_EFFECTS, OTHERS_EFFECTS),
        turn_beside::<N>(TURN_BESIDE_NONE, 0),
        add_and_clear::<N>("adding and clearing an effect", N / 2),
        add_and_clear::<N>("the same with no room to spare", N - 1),
        forecast::<N>(),
        forecast_to_a_reroll::<N>(),
        snapshot::<N>(),
        save::<N>(),
        load::<N>(),
        whole_fight::<N>(),
    ]
}

/// The gauge preset, with each gauge starting at its fighter's roll.
pub fn gauge_rules() -> Rules {
    Rules::gauge_preset().with_roll_range(6)
}

/// The turns in a batch: whole rounds, and about as many at every size.
pub fn turns_per_batch(fighters: usize) -> usize {
    4096_usize.next_multiple_of(fighters)
}

/// Plays one turn, and says whose it was. It is a call of its own, as in a game.
#[inline(never)]
pub fn turn<const N: usize, const E: usize>(
    fight: &mut Fight<N, E>,
    digest: &mut Digest,
) -> FighterId {
    let up = fight.up().next().unwrap();
    fight.end_turn(up, digest).unwrap();
    up
}

fn play_turns<const N: usize, const E: usize>(
    fight: &mut Fight<N, E>,
    count: usize,
    digest: &mut Digest,
) {
    for _ in 0..count {
        turn(fight, digest);
    }
}

fn plain<const N: usize>() -> Box<Fight<N, N>> {
    preset(Rules::default())
}

fn preset<const N: usize>(rules: Rules) -> Box<Fight<N, N>> {
    begun(rules, &roster(N))
}

fn lasting_effect(tag: usize, bearer: FighterId) -> Effect {
    let effect = Effect::new(tag as u64, bearer).pulse(Moment::Start);
    effect.until(Until::EndOf(bearer)).count(MAX_ROUNDS)
}

fn with_effects<const N: usize>(bearers: usize) -> Box<Fight<N, N>> {
    let mut fight = plain::<N>();
    for (tag, bearer) in roster(bearers).iter().enumerate() {
        fight.add_effect(lasting_effect(tag, bearer.id)).unwrap();
    }
    fight
}

fn last_quarter<const N: usize>(fight: &Fight<N, N>) -> Vec<FighterId> {
    fight.order().skip(N - N / 4).collect()
}

/// How often an operation on the whole roster is repeated in a batch.
fn repeats(fighters: usize) -> usize {
    1024_usize.div_ceil(fighters)
}

fn turns<const N: usize>(name: &'static str, start: Box<Fight<N, N>>) -> Case {
    let count = turns_per_batch(N);
    Case::on_copies(name, N, start, count, move |fight, digest| {
        play_turns(fight, count, digest);
    })
}

fn turn_beside<const N: usize>(name: &'static str, effects: usize) -> Case {
    let mut start = begun::<N, OTHERS_EFFECTS>(Rules::default(), &roster(N));
    let last = start.order().last().unwrap();
    for tag in 0..effects {
        start.add_effect(lasting_effect(tag, last)).unwrap();
    }
    // One turn more would open the last fighter's.
    Case::on_copies(name, N, start, N - 2, |fight, digest| {
        play_turns(fight, N - 2, digest);
    })
}

fn wait<const N: usize>() -> Case {
    Case::on_copies(WAIT, N, plain::<N>(), N, |fight, digest| {
        for _ in 0..N {
            let up = fight.up().next().unwrap();
            fight.wait(up, digest).unwrap();
        }
    })
}

fn fall<const N: usize>() -> Case {
    let start = plain::<N>();
    let victims = last_quarter(&start);
    Case::on_copies(FALL, N, start, victims.len(), move |fight, digest| {
        for &victim in &victims {
            fight.fall(&[victim], digest).unwrap();
        }
    })
}

fn revive<const N: usize>() -> Case {
    let mut start = plain::<N>();
    let fallen = last_quarter(&start);
    start.fall(&fallen, &mut ()).unwrap();
    Case::on_copies(REVIVE, N, start, fallen.len(), move |fight, digest| {
        for &id in &fallen {
            fight.revive(id, digest).unwrap();
        }
    })
}

fn query<const N: usize>() -> Case {
    let fight = plain::<N>();
    let (entrants, mut indices) = (roster(N), (0..N).cycle());
    Case::repeated(QUERY, N, turns_per_batch(N), move |_| {
        let id = entrants[indices.next().unwrap()].id;
        black_box(&black_box(&fight).fighter(id).unwrap());
    })
}

fn join<const N: usize>() -> Case {
    let mut early = roster(N);
    let late = early.split_off(N - N / 8);
    let mut start = begun::<N, N>(Rules::default(), &early);
    play_turns(&mut start, N / 4, &mut Digest::default());
    let name = "a mid-round join";
    Case::on_copies(name, N, start, late.len(), move |fight, digest| {
        for entrant in &late {
            fight.join(entrant.unrolled(), digest).unwrap();
        }
    })
}

/// Makes a fight, joins everyone and hands it to `play`. Each has a new seed, so that the branch
/// predictor cannot learn a small roster by heart.
fn new_fights<const N: usize>(
    name: &'static str,
    play: impl Fn(&mut Fight<N, N>, &mut Digest) + 'static,
) -> Case {
    let (entrants, mut seed) = (roster(N), 0);
    Case::repeated(name, N, repeats(N), move |digest| {
        seed += 1;
        let mut fight = Fight::new(Rules::default().with_seed(seed)).unwrap();
        for entrant in &entrants {
            fight.join(entrant.unrolled(), digest).unwrap();
        }
        play(black_box(&mut fight), digest);
    })
}

fn fill<const N: usize>() -> Case {
    new_fights::<N>(FILL, |_, _| {})
}

/// Every seventh to come up waits if it may, and every third fells the next of team 1.
fn whole_fight<const N: usize>() -> Case {
    let losers: Vec<_> = roster(N).into_iter().filter(|e| e.team == 1).collect();
    new_fights::<N>("a whole fight", move |fight, digest| {
        let mut victims = losers.iter();
        fight.begin(digest).unwrap();
        for step in 1.. {
            let Some(up) = fight.up().next() else { break };
            if step % 3 == 0 {
                fight.fall(&[victims.next().unwrap().id], digest).unwrap();
            }
            if step % 7 == 0 && fight.may_wait(up).is_ok() {
                fight.wait(up, digest).unwrap();
            } else if fight.may_act(up).is_ok() {
                fight.end_turn(up, digest).unwrap();
            }
        }
        assert_eq!(fight.outcome().unwrap().reason, OutcomeReason::LastTeam);
    })
}

/// The fight goes on from batch to batch, so every round has new rolls.
fn rounds<const N: usize>(name: &'static str, rules: Rules) -> Case {
    let start = begun::<N, N>(rules, &roster(N));
    let mut fight = start.clone();
    Case::repeated(name, N, repeats(N), move |digest| {
        if fight.round() == MAX_ROUNDS {
            *fight = *start;
        }
        play_turns(&mut fight, N, digest);
    })
}

fn add_and_clear<const N: usize>(name: &'static str, in_force: usize) -> Case {
    let mut fight = with_effects::<N>(in_force);
    let effect = lasting_effect(N, fight.up().next().unwrap());
    // A batch is long enough to use up the spare room, so freeing it is included.
    Case::repeated(name, N, repeats(N) * (N - in_force), move |digest| {
        black_box(&mut fight).add_effect(effect).unwrap();
        fight.clear_effect(N as u64, digest).unwrap();
    })
}

fn forecast<const N: usize>() -> Case {
    let fight = plain::<N>();
    Case::repeated("a forecast of 16 turns", N, repeats(N), move |digest| {
        let mut forecast = black_box(&fight).forecast();
        for _ in 0..16 {
            digest.add(forecast.next().unwrap().fighter);
        }
    })
}

fn forecast_to_a_reroll<const N: usize>() -> Case {
    let mut fight = preset::<N>(Rules::default().with_reroll(true));
    play_turns(&mut fight, N - 1, &mut Digest::default());
    Case::repeated(
        "a forecast that stops at rerolls",
        N,
        repeats(N),
        move |_| {
            assert_eq!(black_box(&fight).forecast().count(), 1);
        },
    )
}

fn snapshot<const N: usize>() -> Case {
    let (fight, mut copy) = (plain::<N>(), plain::<N>());
    Case::repeated(SNAPSHOT, N, 8 * repeats(N), move |_| {
        *copy = **black_box(&fight);
        black_box(&mut copy);
    })
}

fn save<const N: usize>() -> Case {
    let fight = plain::<N>();
    let mut buffer = vec![0; fight.save_size()];
    Case::repeated("a save", N, repeats(N), move |_| {
        black_box(black_box(&fight).save(&mut buffer).unwrap());
    })
}

fn load<const N: usize>() -> Case {
    let mut fight = plain::<N>();
    let mut buffer = vec![0; fight.save_size()];
    fight.save(&mut buffer).unwrap();
    Case::repeated("a load", N, repeats(N), move |_| {
        black_box(&mut fight).load(black_box(&buffer)).unwrap();
    })
}
