//! `turnwise demo`: a small game that keeps hit points, and asks the engine whose turn it is.

use super::output::{BAD, BOLD, DIM, EFFECT, GOOD, Output, PLAIN, Padded, ROUND, Status};
use anstyle::{AnsiColor, Style};
use std::collections::VecDeque;
use std::error::Error;
use std::fmt::Display;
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
    /// Whom it attacks by choice.
    prey: u64,
}

const CAST: [Character; 6] = [
    Character::new("Knight", 0, 6, 26, ("strikes", 8, GOBLIN)),
    Character::new("Rogue", 0, 12, 14, ("stabs", 5, GOBLIN)),
    Character::new("Mage", 0, 5, 10, ("scorches", 5, OGRE)),
    Character::new("Goblin", 1, 9, 12, ("shoots", 3, MAGE)),
    Character::new("Ogre", 1, 1, 21, ("clubs", 9, KNIGHT)),
    Character::new("Wolf", 1, 10, 13, ("bites", 7, MAGE)),
];

impl Character {
    const fn new(
        name: &'static str,
        team: u32,
        speed: i32,
        hit_points: i32,
        (attack, damage, prey): (&'static str, i32, u64),
    ) -> Self {
        Self {
            name,
            team,
            speed,
            hit_points,
            attack,
            damage,
            prey,
        }
    }
}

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
    fn line(&mut self, mark: char, id: u64, style: Style, text: impl Display) {
        let Character { name, team, .. } = *character(id);
        let colour = TEAMS[team as usize].1.on_default();
        self.output.print(BOLD, format_args!("  {mark} "));
        self.output.print(colour, Padded(name, 8));
        self.output.line(style, text);
    }

    /// Tells what the fighter who is up does.
    fn act(&mut self, id: u64, text: impl Display) {
        self.line('>', id, PLAIN, text);
    }

    /// Tells what happens to a fighter.
    fn say(&mut self, id: u64, style: Style, text: impl Display) {
        self.line(' ', id, style, text);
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
                self.act(id, "waits for an opening, and goes last this round");
                return self.fight.wait(id, &mut self.events);
            }
            (OGRE, 1) => {
                self.act(id, "bellows for help");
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
            team,
            prey,
            ..
        } = *character(id);
        let enemies = (KNIGHT..=WOLF)
            .rev()
            .filter(|&id| character(id).team != team);
        let Some(target) = [prey]
            .into_iter()
            .chain(enemies)
            .find(|&id| self.is_standing(id))
        else {
            return Ok(());
        };
        let result = self.hurt(target, damage);
        self.act(
            id,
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
