//! Long fights of random commands, most of them sensible.

use crate::dice::Dice;
use crate::recording::{Recording, Transcript, empty_fight};
use crate::settings::rules;
use crate::words::Choice;
use turnwise_core::{
    Assignment, Card, Effect, Fighter, FighterInfo, Grant, Roll, SavingThrow, Scoring, Standing,
    Until,
};
use turnwise_model::script::Command;

pub const FIGHTS: usize = 72;
const STEPS: usize = 500;
const CAPACITIES: [usize; 6] = [3, 6, 9, 12, 24, 70];
const TAGS: u64 = 12;

pub fn record(transcript: &mut Transcript) {
    for index in 0..FIGHTS {
        let mut dice = Dice::new(index as u64);
        let rules = rules(&mut dice, index % 6);
        let capacity = CAPACITIES[index / 6 % CAPACITIES.len()];
        let (effects, turns) = (dice.below(TAGS) as usize, dice.pick(&[0, 2, 9, 64]));
        let fight = empty_fight(rules, [capacity, effects, turns]);
        let recording = Recording::start(transcript, &format!("seeded fight {index}"), fight);
        Player { recording, dice }.play();
    }
}

struct Player<'a> {
    recording: Recording<'a>,
    dice: Dice,
}

impl Player<'_> {
    fn play(mut self) {
        for _ in 0..self.recording.fight.capacity() {
            let join = self.join();
            self.recording.send(&join);
        }
        for _ in 0..STEPS {
            self.step();
        }
        self.recording.look();
        self.recording.reload();
    }

    fn step(&mut self) {
        let (fight, depth) = (&self.recording.fight, self.recording.depth());
        let (is_over, has_begun) = (fight.outcome().is_some(), fight.round() > 0);
        let is_paused = fight.paused_at().is_some();
        match self.dice.below(100) {
            // Going back keeps the fight long.
            _ if depth == 0 => self.recording.push(),
            0..70 if is_over => self.recording.pop(),
            0..20 if !has_begun => self.recording.send(&Command::Begin),
            0..2 if depth < 16 => self.recording.push(),
            2 => self.recording.pop(),
            3..5 => self.recording.reload(),
            5..9 => self.recording.look(),
            9..75 if is_paused => self.recording.send(&Command::Advance),
            _ => {
                let command = self.command();
                self.recording.send(&command);
            }
        }
    }

    fn command(&mut self) -> Command {
        let (up, anyone, other) = (self.actor(), self.someone(|_| true), self.someone(|_| true));
        let when = self.dice.choice();
        let dice = &mut self.dice;
        match dice.below(240) {
            0..75 => Command::EndTurn(up),
            75..83 => Command::EndGroup(up),
            83..87 => Command::EndHolding(up),
            87..95 => Command::StartTurn(up),
            95..103 => Command::Wait(up),
            103..109 => Command::WaitBehind(up, other),
            109..115 => Command::Hold(up),
            115..121 => Command::Resume(self.someone(|f| f.holding)),
            121..125 => Command::Fall([anyone].into()),
            125..127 => Command::Fall([up, other].into()),
            127..135 => Command::Revive(self.someone(|f| f.down || f.standing == Standing::Fallen)),
            135..137 => Command::Leave(dice.pick(&[up, anyone])),
            137..151 => self.join(),
            151..155 => Command::SetSpeed(anyone, dice.number(), when),
            155..161 => Command::Roll(anyone, self.roll(60), when),
            161..165 => {
                let mut parts = Assignment::new();
                (parts.score, parts.tiebreak) = (dice.maybe_number(70), dice.maybe_number(40));
                parts.pinned = dice.maybe(40, &[false, true]);
                Command::Assign(anyone, parts, when)
            }
            165..168 => Command::MoveAhead(anyone, other, when),
            168..171 => Command::MoveBehind(anyone, other, when),
            171..191 => self.add_effect(anyone, up),
            191..196 => Command::ClearEffect(dice.name(TAGS)),
            196..199 => Command::SetStrictness(dice.choice()),
            199..201 => Command::Advance,
            201..213 => {
                let mut grant = Grant::new();
                (grant.placement, grant.quiet) = (dice.choice(), dice.chance(35));
                Command::Grant(dice.pick(&[up, anyone]), grant)
            }
            213..217 => {
                Command::SetTurns(anyone, dice.below(4) as u32, dice.maybe_number(40), when)
            }
            217..220 => Command::SetTeam(anyone, dice.maybe(80, &[0, 1, u32::MAX - 1])),
            220..222 => Command::Down([anyone].into()),
            222 => Command::Down([up, other].into()),
            223..229 => Command::EndTurnAtCost(up, dice.number() * 20.0),
            229..233 => Command::Shift(anyone, dice.number() * dice.pick(&[-20.0, 20.0])),
            233..239 => Command::Elapse(dice.number()),
            _ if dice.chance(50) => Command::Begin,
            _ => Command::Stop(dice.maybe(50, &[1])),
        }
    }

    fn join(&mut self) -> Command {
        let (id, roll) = (self.any_id(), self.roll(20));
        let dice = &mut self.dice;
        let (team, groups) = dice.pick(&[(0, [0, 1]), (1, [2, 3]), (u32::MAX - 1, [4, 1 << 31])]);
        let (draws, keeps_worst) = (dice.maybe(25, &[2, 2, 2, 3, 3, 16, 17]), dice.chance(50));
        let mut fighter = Fighter::new(id).roll(roll);
        fighter.team = dice.chance(93).then_some(team);
        fighter.group = dice.maybe(25, &groups);
        fighter.speed = dice.number();
        fighter.assignment.score = dice.maybe_number(10);
        fighter.assignment.tiebreak = dice.maybe_number(10);
        fighter.draws = draws.unwrap_or(1);
        fighter.keeps_worst = keeps_worst && draws.is_some();
        fighter.redraw = dice.maybe(15, &[-2, 0, 5]);
        fighter.assignment.pinned = dice.chance(8).then_some(true);
        fighter.surprised = dice.chance(8);
        fighter.holding = dice.chance(8);
        fighter.turns = dice.maybe(12, &[0, 2, 2, 2, 3]).unwrap_or(1);
        fighter.step = dice.maybe_number(8);
        Command::Join(fighter)
    }

    fn add_effect(&mut self, bearer: u64, up: u64) -> Command {
        use {SavingThrow::*, Until::*};
        let dice = &mut self.dice;
        let mut effect = Effect::new(dice.name(TAGS), bearer);
        effect.pulse = dice.maybe(60, Choice::ALL);
        effect.until = dice.maybe(85, &[StartOf(up), EndOf(up), EndOf(bearer), RoundEnd]);
        effect.count = dice.pick(&[0, 1, 1, 1, 2, 3, u32::MAX]);
        effect.ends_on_wait = dice.chance(50);
        effect.saving_throw = dice.maybe(50, &[Ask, Against(10), Against(17)]);
        effect.skips = dice.chance(20);
        effect.speed = dice.maybe_number(25).map(|speed| speed - 3.0);
        Command::AddEffect(effect)
    }

    /// Supplied this often, and now and then of the wrong kind.
    fn roll(&mut self, percent: u64) -> Roll {
        let cards = self.recording.fight.rules().scoring() == Scoring::Cards;
        let dice = &mut self.dice;
        match (dice.chance(percent), cards != dice.chance(5)) {
            (false, _) => Roll::Random,
            (true, true) => Roll::Card(Card::from_index(dice.below(54) as u8).expect("a card")),
            (true, false) => Roll::Number(dice.number()),
        }
    }

    fn actor(&mut self) -> u64 {
        let (fight, is_careless) = (&self.recording.fight, self.dice.chance(10));
        let actors = fight
            .order()
            .filter(|&id| fight.may_act(id).is_ok() != is_careless);
        let ids = actors.take(3).collect();
        self.nearly_always(ids)
    }

    fn someone(&mut self, suits: impl Fn(&FighterInfo) -> bool) -> u64 {
        let fighters = self.recording.fight.fighters().filter(suits);
        let ids = fighters.map(|fighter| fighter.id).collect();
        self.nearly_always(ids)
    }

    fn nearly_always(&mut self, ids: Vec<u64>) -> u64 {
        match ids.is_empty() || self.dice.chance(5) {
            true => self.any_id(),
            false => self.dice.pick(&ids),
        }
    }

    /// There are more ids than the roster holds.
    fn any_id(&mut self) -> u64 {
        self.dice.name(2 * self.recording.fight.capacity() as u64)
    }
}
