//! The numbers that stand for a script's names in the engine.

use super::{HeapFight, Mistake, Shown};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

/// What a name is of. Each kind is numbered on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Fighter,
    Team,
    Group,
    Effect,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Fighter, Self::Team, Self::Group, Self::Effect];

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Fighter => "fighter",
            Self::Team => "team",
            Self::Group => "group",
            Self::Effect => "effect",
        }
    }

    /// The numbers of this kind that a fight holds.
    pub(super) fn in_use(self, fight: &HeapFight) -> Vec<u64> {
        let fighters = fight.fighters();
        match self {
            Self::Fighter => fighters.map(|fighter| fighter.id).collect(),
            Self::Team => {
                let winner = fight.outcome().and_then(|outcome| outcome.winner);
                let teams = fighters.filter_map(|fighter| fighter.team);
                teams.chain(winner).map(u64::from).collect()
            }
            Self::Group => fighters.filter_map(|f| f.group).map(u64::from).collect(),
            Self::Effect => fight.effects().map(|effect| effect.tag).collect(),
        }
    }
}

#[derive(Debug, Default)]
struct Table {
    numbers: HashMap<Rc<str>, u64>,
    names: BTreeMap<u64, Rc<str>>,
    /// Every lower number is taken.
    search_from: u64,
}

/// Names and their numbers. A new name takes the lowest free number of its kind.
#[derive(Debug, Default)]
pub struct Names {
    tables: [Table; 4],
    /// What commands added, oldest first, each with the count of commands before it.
    added: Vec<(usize, Kind, u64)>,
}

impl Names {
    /// The name that has this number, fit to print.
    pub fn show(&self, kind: Kind, number: impl Into<u64>) -> Shown<'_> {
        Shown::name(self.name(kind, number.into()).unwrap_or("?"))
    }

    /// The name that has this number, as the script gave it.
    pub fn name(&self, kind: Kind, number: u64) -> Option<&str> {
        let name = self.tables[kind as usize].names.get(&number)?;
        Some(name)
    }

    pub(super) fn number(&self, kind: Kind, name: &str) -> Option<u64> {
        self.tables[kind as usize].numbers.get(name).copied()
    }

    /// The names of a kind, by rising number.
    pub(super) fn all(&self, kind: Kind) -> impl ExactSizeIterator<Item = (u64, &str)> {
        let names = self.tables[kind as usize].names.iter();
        names.map(|(&number, name)| (number, &**name))
    }

    /// Pairs a name with a number, unless either is taken.
    pub(super) fn insert(&mut self, kind: Kind, number: u64, name: &str) -> bool {
        let table = &mut self.tables[kind as usize];
        let free = !table.names.contains_key(&number) && !table.numbers.contains_key(name);
        if free {
            let name = Rc::<str>::from(name);
            table.names.insert(number, name.clone());
            table.numbers.insert(name, number);
        }
        free
    }

    /// The number of a name. A new one is kept until the history is cut back to `position`.
    pub(super) fn number_or_add(&mut self, kind: Kind, name: &str, position: usize) -> u64 {
        if let Some(number) = self.number(kind, name) {
            return number;
        }
        let table = &mut self.tables[kind as usize];
        while table.names.contains_key(&table.search_from) {
            table.search_from += 1;
        }
        let number = table.search_from;
        self.insert(kind, number, name);
        self.added.push((position, kind, number));
        number
    }

    /// Forgets the names that came with any command but the first `position`.
    pub(super) fn cut_back(&mut self, position: usize) {
        while let Some((_, kind, number)) = self.added.pop_if(|added| added.0 >= position) {
            let table = &mut self.tables[kind as usize];
            if let Some(name) = table.names.remove(&number) {
                table.numbers.remove(&name);
            }
            table.search_from = number;
        }
    }

    /// Says that the fight has no such name, and suggests one that it has.
    pub(super) fn explain_unknown(
        &self,
        mistake: Mistake,
        (kind, name): (Kind, &str),
        fight: &HeapFight,
    ) -> Mistake {
        let numbers = kind.in_use(fight);
        let known = numbers.iter().filter_map(|&number| self.name(kind, number));
        let (noun, shown) = (kind.noun(), Shown::name(name));
        let mistake = mistake.suggest(name, known);
        mistake.help(format_args!("the fight has no {noun} called `{shown}`"))
    }
}
