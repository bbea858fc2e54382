//! A fight that scripts may call back into.

use crate::constants::{ERROR_IN_HOOK, MAX_FORECAST};
use crate::{Engine, Failure, Relay, Value, records};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use turnwise_core::storage::{Cells, EffectCell, FighterCell, OrderCell};
use turnwise_core::{Event, FightIn};

pub type HeapFight = FightIn<Cells<Vec<FighterCell>, Vec<OrderCell>, Vec<EffectCell>>>;

/// A fight, and its events that are still to be delivered.
///
/// Every method takes `&self`, because a signal handler or a hook may call any of them while
/// another is running. A handler is served; a hook, which runs in the middle of a command, gets
/// `ERROR_IN_HOOK`.
pub struct Session {
    fight: RefCell<HeapFight>,
    queue: RefCell<VecDeque<Event>>,
    delivering: Cell<bool>,
}

impl Session {
    pub fn new(fight: HeapFight) -> Self {
        Self {
            fight: RefCell::new(fight),
            queue: RefCell::default(),
            delivering: Cell::new(false),
        }
    }

    pub fn read<T>(
        &self,
        query: impl FnOnce(&HeapFight) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let fight = self.fight.try_borrow();
        query(&*fight.map_err(|_| Failure::of(ERROR_IN_HOOK))?)
    }

    /// Carries out a command, then delivers its events. Called from a handler, it leaves them to
    /// the outermost call, so they come after those that already wait and the stack stays flat.
    pub fn send(
        &self,
        engine: &dyn Engine,
        command: impl FnOnce(&mut HeapFight, &mut Relay) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let fight = self.fight.try_borrow_mut();
        let mut fight = fight.map_err(|_| Failure::of(ERROR_IN_HOOK))?;
        let queue = &self.queue;
        command(&mut fight, &mut Relay { queue, engine })?;
        drop(fight);

        if !self.delivering.replace(true) {
            let _reset = ResetOnDrop(&self.delivering);
            while let Some(event) = self.next_event() {
                engine.emit(event.into());
            }
        }
        Ok(())
    }

    fn next_event(&self) -> Option<Event> {
        self.queue.borrow_mut().pop_front()
    }
}

/// Godot carries on after a panic, and the fight must not fall silent for good.
struct ResetOnDrop<'a>(&'a Cell<bool>);

impl Drop for ResetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.set(false);
    }
}

pub fn forecast(fight: &HeapFight, count: i64) -> Result<Vec<records::Turn>, Failure> {
    let count = Value::Int(count).int_within("count", 0, MAX_FORECAST as usize)?;
    Ok(fight.forecast().take(count).map(Into::into).collect())
}

pub fn save(fight: &HeapFight) -> Vec<u8> {
    let mut bytes = vec![0; fight.save_size()];
    fight
        .save(&mut bytes)
        .expect("the buffer has the size that the fight asked for");
    bytes
}
