//! `turnwise demo`: a small game that keeps hit points, and asks the engine whose turn it is.

use super::output::{BAD, BOLD, DIM, EFFECT, GOOD, Output, PLAIN, Padded, ROUND, Status};
use anstyle::{AnsiColor, Style};
use std::collections::VecDeque;
use std::error::Error;
use std::process::ExitCode;
use turnwise_core::{
    Effect, Event, EventKind, Fight, Fighter, Moment, Refusal, Rules, SavingThrow,
};

const TEAMS: [(&str, AnsiColor); 2] = [("heroes", AnsiColor::Cyan), ("monsters", AnsiColor::Red)];
const BURNING_DAMAGE: i32 = 3;

/// A fighter's id is its place in `CAST`.
const KNIGHT: u64 = 0;
const ROGUE: u64 = 1;
const MAGE: u64 = 2;
const GOBLIN: u64 = 3;
const OGRE: u64 = 4;
const WOLF: u64 = 5;

struct Character {
    name: &'static str,
    team: u32,
    speed: i32,
    hit_points: i32,
    attack: &'static str,
    damage: i32,
    /// Whom it attacks: the first of these who is standing.
    targets: [u64; 3],
}

#[rustfmt::skip]
const CAST: [Character; 6] = [
    Character { name: "Knight", team: 0, speed: 6, hit_points: 26, attack: "strikes", damage: 6, targets: [GOBLIN, WOLF, OGRE] },
    Character { name: "Rogue", team: 0, speed: 12, hit_points: 14, attack: "stabs", damage: 4, targets: [GOBLIN, WOLF, OGRE] },
    Character { name: "Mage", team: 0, speed: 5, hit_points: 10, attack: "scorches", damage: 5, targets: [OGRE, WOLF, GOBLIN] },
    Character { name: "Goblin", team: 1, speed: 9, hit_points: 9, attack: "shoots", damage: 3, targets: [MAGE, ROGUE, KNIGHT] },
    Character { name: "Ogre", team: 1, speed: 1, hit_points: 26, attack: "clubs", damage: 8, targets: [KNIGHT, ROGUE, MAGE] },
    Character { name: "Wolf", team: 1, speed: 8, hit_points: 12, attack: "bites", damage: 7, targets: [MAGE, ROGUE, KNIGHT] },
];

fn character(id: u64) -> &'static Character {
    &CAST[id as usize]
}

struct Game<'a> {
    fight: Fight<8, 4>,
    /// Events still to be told. Answering one may add more.
    events: VecDeque<Event>,
    wounds: [i32; CAST.len()],
    output: &'a mut Output,
}

pub fn demo() -> ExitCode {
    let mut output = Output::new();
    if let Err(error) = play(&mut output) {
        output.complain(Status::Failed, format_args!("the demo went wrong: {error}"));
    }
    output.finish()
}

fn play(output: &mut Output) -> Result<(), Box<dyn Error>> {
    output.line(BOLD, "Ambush at the ford");
    output.line(
        DIM,
        "Turnwise keeps the order and the clocks. The game keeps the hit points.\n",
    );
    let mut game = Game {
        fight: Fight::new(Rules::default().with_seed(1))?,
        events: VecDeque::new(),
        wounds: [0; CAST.len()],
        output,
    };
    for id in [KNIGHT, ROGUE, MAGE, GOBLIN, OGRE] {
        game.join(id)?;
    }
    game.fight.begin(&mut game.events)?;
    game.answer_events()?;
    loop {
        let Some(id) = game.fight.up().next() else {
            return Ok(());
        };
        game.take_turn(id)?;
        game.answer_events()?;
    }
}

impl Game<'_> {
    fn say(&mut self, id: u64, style: Style, text: impl std::fmt::Display) {
        let Character { name, team, .. } = *character(id);
        let colour = TEAMS[team as usize].1.on_default();
        let is_up = self.fight.up().any(|up| up == id) && style == PLAIN;
        self.output.print(BOLD, if is_up { "  > " } else { "    " });
        self.output.print(colour, Padded(name, 8));
        self.output.line(style, text);
    }

    fn join(&mut self, id: u64) -> Result<(), Refusal> {
        let Character { team, speed, .. } = *character(id);
        self.fight
            .join(Fighter::new(id).team(team).speed(speed), &mut self.events)
    }

    fn is_standing(&self, id: u64) -> bool {
        self.fight.fighter(id).is_some() && self.wounds[id as usize] < character(id).hit_points
    }

    /// Deals damage, and words what it leaves.
    fn hurt(&mut self, id: u64, damage: i32) -> String {
        self.wounds[id as usize] += damage;
        let left = character(id).hit_points - self.wounds[id as usize];
        format!("for {damage} ({} left)", left.max(0))
    }

    fn fall_if_beaten(&mut self, id: u64) -> Result<(), Refusal> {
        match self.is_standing(id) {
            true => Ok(()),
            false => self.fight.fall(&[id], &mut self.events),
        }
    }

    fn take_turn(&mut self, id: u64) -> Result<(), Refusal> {
        match (id, self.fight.round()) {
            (ROGUE, 1) if self.fight.may_wait(id).is_ok() => {
                self.say(id, PLAIN, "waits for an opening, and goes last this round");
                return self.fight.wait(id, &mut self.events);
            }
            (OGRE, 1) => {
                self.say(id, PLAIN, "bellows for help");
                self.join(WOLF)?;
            }
            _ => self.attack(id)?,
        }
        match self.fight.outcome() {
            None => self.fight.end_turn(id, &mut self.events),
            Some(_) => Ok(()),
        }
    }

    fn attack(&mut self, id: u64) -> Result<(), Refusal> {
        let Character {
            attack,
            damage,
            targets,
            ..
        } = *character(id);
        let Some(target) = targets.into_iter().find(|&id| self.is_standing(id)) else {
            return Ok(());
        };
        let result = self.hurt(target, damage);
        self.say(
            id,
            PLAIN,
            format_args!("{attack} {} {result}", character(target).name),
        );
        let burning = Effect::new(target, target).pulse(Moment::Start);
        if id == MAGE
            && self
                .fight
                .add_effect(burning.saving_throw(SavingThrow::default()))
                .is_ok()
        {
            self.say(
                target,
                EFFECT,
                "catches fire, until a save of 10 puts it out",
            );
        }
        self.fall_if_beaten(target)
    }

    fn answer_events(&mut self) -> Result<(), Refusal> {
        while let Some(event) = self.events.pop_front() {
            match event.kind {
                EventKind::RoundStarted => self.announce_round(event.round),
                EventKind::Joined {
                    fighter,
                    next_round,
                } => self.introduce(fighter, next_round),
                EventKind::Fell(fighter) => self.say(fighter, BAD, "falls"),
                EventKind::Skipped(fighter) => self.say(fighter, DIM, "is skipped"),
                EventKind::EffectPulsed { bearer, .. } => {
                    let result = self.hurt(bearer, BURNING_DAMAGE);
                    self.say(bearer, EFFECT, format_args!("burns {result}"));
                    self.fall_if_beaten(bearer)?;
                }
                EventKind::SaveRolled {
                    bearer,
                    roll,
                    success,
                    ..
                } => {
                    let result = if success {
                        "the fire goes out"
                    } else {
                        "still burning"
                    };
                    self.say(
                        bearer,
                        EFFECT,
                        format_args!("rolls {roll} to save: {result}"),
                    );
                }
                EventKind::FightOver(outcome) => {
                    let verdict = match outcome.winner {
                        Some(team) => format!("The {} win", TEAMS[team as usize].0),
                        None => "It is a draw".into(),
                    };
                    self.output
                        .line(GOOD, format_args!("\n{verdict} in round {}.", event.round));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn introduce(&mut self, id: u64, next_round: bool) {
        let Some(fighter) = self.fight.fighter(id) else {
            return;
        };
        let team = TEAMS[character(id).team as usize].0;
        let (speed, roll, score) = (fighter.speed, fighter.roll.unwrap_or(0), fighter.score);
        let later = if next_round {
            ", too late for this round"
        } else {
            ""
        };
        self.say(
            id,
            DIM,
            format_args!("joins the {team}: speed {speed} + roll {roll} = {score}{later}"),
        );
    }

    fn announce_round(&mut self, round: u32) {
        let order = self.fight.order().filter_map(|id| self.fight.fighter(id));
        let order: Vec<_> = order
            .map(|f| format!("{} {}", character(f.id).name, f.score))
            .collect();
        self.output.print(ROUND, format_args!("\nRound {round}"));
        self.output
            .line(PLAIN, format_args!(": {}", order.join(", ")));
    }
}
