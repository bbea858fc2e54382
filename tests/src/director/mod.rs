//! Makes up commands that suit the state of a fight, so that random play gets far.

mod arguments;

use crate::{Command, Dice, HeapFight};
use turnwise_core::{FighterId, FighterInfo, Phase, Schedule, Standing, Strictness, TeamId, When};

/// Ids whose halves are equal, swapped or the mean of others, which a sum could confuse.
const TEAMS: [[TeamId; 3]; 3] = [
    [0, 1, 2],
    [0x0001_0002, 0x0002_0001, 0x0003_0000],
    [u32::MAX - 1, 0xffff, 0xffff_0000],
];

const KINDS: usize = 28;

/// The habits of one fight. Each fight leaves out some kinds of command and leans on others, which
/// reaches states that an even mix would wipe out.
#[derive(Clone, Debug)]
pub struct Director {
    crowd: usize,
    teams: [TeamId; 3],
    speeds: usize,
    /// One join in this many has each extra, such as a group or a hold.
    plainness: usize,
    /// The kinds of command, each as often as it should come.
    kinds: Vec<usize>,
}

impl Director {
    /// A director who begins the fight once `crowd` fighters have joined.
    pub fn new(seed: u64, crowd: usize) -> Self {
        let mut dice = Dice::new(seed);
        let mut kinds = vec![0; dice.pick(&[8, 20, 20, 120]) + crowd];
        for kind in 1..KINDS {
            kinds.extend(vec![kind; dice.pick(&[0, 1, 1, 2, 5])]);
        }
        Self {
            crowd,
            teams: dice.pick(&TEAMS),
            speeds: dice.pick(&[1, 2, 4, 20]),
            plainness: dice.pick(&[3, 3, 6, 40]),
            kinds,
        }
    }

    /// A command that suits the fight, and is mostly one that it accepts.
    pub fn command(&self, fight: &HeapFight, seed: u64) -> Command {
        let (director, dice) = (self, Dice::new(seed));
        Scene {
            director,
            fight,
            dice,
        }
        .command()
    }
}

struct Scene<'a> {
    director: &'a Director,
    fight: &'a HeapFight,
    dice: Dice,
}

impl Scene<'_> {
    fn command(&mut self) -> Command {
        if self.fight.phase() == Phase::Before && !self.dice.one_in(4) {
            return match self.fight.fighters().len() < self.director.crowd {
                true => Command::Join(self.recruit()),
                false => Command::Begin,
            };
        }
        let when = self.dice.pick(&[When::NextRound, When::Now, When::Now]);
        if self.fight.paused_at().is_some() && !self.dice.one_in(3) {
            return Command::Advance;
        }
        let mut kind = self.dice.pick(&self.director.kinds);
        // Mostly one that the schedule has.
        let of_rounds = matches!(kind, 2 | 4..=7 | 15 | 16 | 22);
        let is_foreign = if self.under_gauge() {
            of_rounds
        } else {
            kind > 24
        };
        if is_foreign && !self.dice.one_in(8) {
            kind = if self.under_gauge() { 25 + kind % 3 } else { 0 };
        }
        match kind {
            0 => Command::EndTurn(self.actor()),
            1 => Command::StartTurn(self.actor()),
            2 => Command::EndHolding(self.actor()),
            3 => Command::EndGroup(self.actor()),
            4 => Command::Wait(self.actor()),
            5 => Command::WaitBehind(self.actor(), self.someone_to_act()),
            6 => Command::Hold(self.actor()),
            7 => Command::Resume(self.someone(|it| it.holding)),
            8 => Command::Join(self.recruit()),
            9 => Command::Fall(self.victims()),
            10 => Command::Revive(self.someone(|it| it.standing == Standing::Fallen || it.down)),
            11 => Command::Leave(self.victim()),
            12 => Command::SetSpeed(self.someone_to_act(), self.speed(), when),
            13 => Command::Roll(self.someone_to_act(), self.roll(), when),
            14 => Command::Assign(self.someone_to_act(), self.change(2), when),
            15 => Command::MoveAhead(self.someone_to_act(), self.someone_to_act(), when),
            16 => Command::MoveBehind(self.someone_to_act(), self.someone_to_act(), when),
            17 | 18 => Command::AddEffect(self.spell()),
            19 => Command::ClearEffect(self.tag()),
            20 | 21 => Command::Grant(self.someone_to_act(), self.grant()),
            22 => Command::SetTurns(
                self.someone_to_act(),
                self.turns(),
                self.maybe(2, Self::number),
                when,
            ),
            23 if self.dice.one_in(2) => Command::Down(self.victims()),
            23 => Command::SetTeam(self.victim(), self.maybe(40, |_| u32::MAX).or(self.team())),
            25 => Command::EndTurnAtCost(self.actor(), self.amount()),
            26 => Command::Shift(
                self.someone(|_| true),
                self.amount() * self.dice.pick(&[1.0, -1.0]),
            ),
            27 => Command::Elapse(self.time()),
            _ => match self.dice.below(24) {
                0 => Command::Stop(self.team()),
                1 => Command::Stop(Some(u32::MAX)),
                2 => Command::Begin,
                3 => Command::Advance,
                n => Command::SetStrictness(
                    [Strictness::Strict, Strictness::Allies, Strictness::Free][n % 3],
                ),
            },
        }
    }

    fn under_gauge(&self) -> bool {
        self.fight.rules().schedule() == Schedule::Gauge
    }

    fn maybe<T>(&mut self, one_in: usize, make: fn(&mut Self) -> T) -> Option<T> {
        self.dice.one_in(one_in).then(|| make(self))
    }

    /// From a pool small enough for ids to come again, which holds 0 and `u64::MAX`.
    fn id(&mut self) -> FighterId {
        let n = self.dice.below(2 * self.director.crowd + 4) as u64;
        [n / 2, u64::MAX - ((n / 2) << 32)][n as usize % 2]
    }

    fn tag(&mut self) -> u64 {
        self.id()
    }

    /// Nearly always one of `ids`.
    fn among(&mut self, ids: &[FighterId]) -> FighterId {
        let everyone = Vec::from_iter(self.fight.ranking());
        match (ids, &everyone[..], self.dice.below(40)) {
            (_, [], _) | (_, _, 0) => self.id(),
            ([], all, _) | (_, all, 1..=4) => self.dice.pick(all),
            _ => self.dice.pick(ids),
        }
    }

    fn someone(&mut self, suits: impl Fn(&FighterInfo) -> bool) -> FighterId {
        let suitable = self.fight.fighters().filter(suits);
        self.among(&suitable.map(|it| it.id).collect::<Vec<_>>())
    }

    fn actor(&mut self) -> FighterId {
        let order = &Vec::from_iter(self.fight.order());
        match self.dice.below(8) {
            0 => self.among(order),
            1 => self.among(&order[..order.len().min(3)]),
            _ => self.among(&Vec::from_iter(self.fight.up())),
        }
    }

    fn someone_to_act(&mut self) -> FighterId {
        match self.dice.below(4) {
            0 => self.someone(|_| true),
            _ => self.among(&Vec::from_iter(self.fight.order())),
        }
    }

    /// Mostly someone whose team goes on without it.
    fn victim(&mut self) -> FighterId {
        if self.dice.one_in(8) {
            return self.actor();
        }
        let all = Vec::from_iter(self.fight.fighters());
        let is_living =
            |it: &FighterInfo| !matches!(it.standing, Standing::Fallen | Standing::Left);
        let mates = |team| {
            all.iter()
                .filter(move |it| is_living(it) && it.team == team)
        };
        let spare = |it: &&FighterInfo| mates(it.team).nth(1).is_some();
        let spare: Vec<_> = all.iter().filter(spare).map(|it| it.id).collect();
        match spare.is_empty() {
            true => self.id(),
            false => self.dice.pick(&spare),
        }
    }

    fn victims(&mut self) -> Vec<FighterId> {
        let count = self.dice.pick(&[1, 1, 1, 1, 1, 2, 2, 3, 0]);
        (0..count).map(|_| self.victim()).collect()
    }
}
