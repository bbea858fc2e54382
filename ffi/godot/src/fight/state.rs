//! Making, copying and saving a fight.

use super::{Hooks, TurnwiseFight};
use crate::records::TurnwiseSnapshot;
use crate::reported;
use crate::rules::TurnwiseRules;
use godot::prelude::*;
use turnwise_godot_plain::constants::ERROR_NOT_A_SNAPSHOT;
use turnwise_godot_plain::{Failure, HeapFight, save};

fn empty_fight(rules: Option<Gd<TurnwiseRules>>) -> Result<HeapFight, Failure> {
    rules
        .map(|rules| rules.bind().settings())
        .unwrap_or_default()
        .fight()
}

#[godot_api(secondary)]
impl TurnwiseFight {
    /// An empty fight. With `null` it has the default rules, as `TurnwiseFight.new()` does. For bad
    /// rules, it prints an error and returns `null`.
    #[func]
    fn create(rules: Option<Gd<TurnwiseRules>>) -> Option<Gd<Self>> {
        let fight = reported("create", empty_fight(rules)).ok()?;
        Some(Gd::from_init_fn(|base| {
            Self::new(fight, Hooks::default(), base)
        }))
    }

    /// Starts over as an empty fight under these rules. Connections and hooks stay.
    #[func(gd_self)]
    fn reset(this: Gd<Self>, rules: Option<Gd<TurnwiseRules>>) -> i64 {
        Self::send(this, "reset", |fight, _| {
            *fight = empty_fight(rules)?;
            Ok(())
        })
    }

    /// A fight of its own in the same state, with the same hooks and no connections, for looking
    /// ahead. [method Object.set_block_signals] makes it faster still.
    #[func]
    fn copy(&self) -> Option<Gd<Self>> {
        let fight = self.read("copy", |fight| Ok(Some(fight.clone())))?;
        Some(Gd::from_init_fn(|base| {
            Self::new(fight, self.hooks.clone(), base)
        }))
    }

    /// The fight as it is now, for undo and rollback.
    #[func]
    fn snapshot(&self) -> Option<Gd<TurnwiseSnapshot>> {
        self.read("snapshot", |fight| {
            Ok(Some(TurnwiseSnapshot::wrap(fight.clone())))
        })
    }

    /// Goes back to a snapshot, with its rules, capacities and generator. It reports no event, but
    /// signals that already wait still arrive.
    #[func(gd_self)]
    fn restore(this: Gd<Self>, snapshot: Option<Gd<TurnwiseSnapshot>>) -> i64 {
        Self::send(this, "restore", |fight, _| {
            let snapshot = snapshot.ok_or(Failure::of(ERROR_NOT_A_SNAPSHOT))?;
            *fight = snapshot.bind().fight.clone();
            Ok(())
        })
    }

    /// The fight as bytes, which load on every platform, in every later release, and from every
    /// other language that Turnwise serves.
    #[func]
    fn save(&self) -> PackedByteArray {
        self.read("save", |fight| Ok(save(fight).into()))
    }

    /// Replaces the fight with a save that fits its capacities. Any bytes are safe to pass: on an
    /// error the fight stays as it was. It reports no event, but signals that already wait still
    /// arrive.
    #[func(gd_self)]
    fn load(this: Gd<Self>, bytes: PackedByteArray) -> i64 {
        Self::send(this, "load", |fight, _| Ok(fight.load(bytes.as_slice())?))
    }

    /// A checksum of the whole state, which peers can compare to detect a desync. It has the same
    /// 64 bits as in other languages, so here it may be negative.
    #[func]
    fn checksum(&self) -> i64 {
        self.read("checksum", |fight| Ok(fight.checksum().cast_signed()))
    }
}
