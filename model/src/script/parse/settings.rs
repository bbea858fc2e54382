//! The `rules` line.

use super::arguments::Arguments;
use super::values::STRICTNESSES;
use super::words::Word;
use crate::script::command::with;
use crate::script::{HeapFight, Mistake};
use turnwise_core::{CardSet, Ending, First, Rules, RulesError, Scoring, Start, Strictness, Ties};

/// What one `rules` line changes.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::script) struct Settings {
    preset: Option<Rules>,
    capacity: Option<u32>,
    effect_capacity: Option<u32>,
    seed: Option<u64>,
    roll_min: Option<i32>,
    roll_range: Option<i32>,
    max_rounds: Option<u32>,
    reroll: Option<bool>,
    scoring: Option<Scoring>,
    first: Option<First>,
    score_min: Option<Option<f64>>,
    score_max: Option<Option<f64>>,
    ties: Option<Ties>,
    strictness: Option<Strictness>,
    start: Option<Start>,
    ending: Option<Ending>,
    deck: Option<CardSet>,
    without: Option<CardSet>,
}

fn choose<T: Copy>(
    arguments: &mut Arguments<'_>,
    key: &'static str,
    choices: &[(&str, T)],
) -> Result<Option<T>, Mistake> {
    arguments.option(key, |word| word.choice(choices))
}

impl Settings {
    pub(super) fn parse(line: &mut Arguments<'_>) -> Result<Self, Mistake> {
        if line.is_empty() {
            return Err(line.missing("a setting"));
        }
        let bound = |word: Word<'_>| (!word.is("none")).then(|| word.number()).transpose();
        let presets = [
            ("default", Rules::default()),
            ("d20", Rules::d20()),
            ("savage", Rules::savage()),
        ];
        let scorings = [
            ("dice", Scoring::Dice),
            ("cards", Scoring::Cards),
            ("scorer", Scoring::Scorer),
        ];
        let starts = [("auto", Start::Auto), ("on-order", Start::OnOrder)];
        let endings = [("auto", Ending::Auto), ("host", Ending::Host)];
        let ties = [("fixed", Ties::Fixed), ("roll-off", Ties::RollOff)];
        let settings = Self {
            preset: choose(line, "preset", &presets)?,
            capacity: line.option("capacity", Word::count)?,
            effect_capacity: line.option("effect-capacity", Word::count)?,
            seed: line.option("seed", |word| word.whole(0..=u64::MAX))?,
            roll_min: line.option("roll-min", Word::integer)?,
            roll_range: line.option("roll-range", Word::integer)?,
            max_rounds: line.option("max-rounds", Word::count)?,
            reroll: choose(line, "reroll", &[("on", true), ("off", false)])?,
            scoring: choose(line, "scoring", &scorings)?,
            first: choose(line, "first", &[("high", First::High), ("low", First::Low)])?,
            score_min: line.option("score-min", bound)?,
            score_max: line.option("score-max", bound)?,
            ties: choose(line, "ties", &ties)?,
            strictness: choose(line, "strictness", &STRICTNESSES)?,
            start: choose(line, "start", &starts)?,
            ending: choose(line, "ending", &endings)?,
            deck: line.option("deck", Word::cards)?,
            without: line.option("without", Word::cards)?,
        };
        line.finish_among_settings().map(|()| settings)
    }

    /// An empty fight like `base`, but for these settings. A preset keeps the seed and capacities.
    pub(in crate::script) fn apply(&self, base: &HeapFight) -> Result<HeapFight, RulesError> {
        let mut rules = self.preset.unwrap_or(base.rules());
        rules = rules.with_seed(self.seed.unwrap_or(base.rules().seed()));
        rules = with(rules, self.roll_min, Rules::with_roll_min);
        rules = with(rules, self.roll_range, Rules::with_roll_range);
        rules = with(rules, self.max_rounds, Rules::with_max_rounds);
        rules = with(rules, self.reroll, Rules::with_reroll);
        rules = with(rules, self.scoring, Rules::with_scoring);
        rules = with(rules, self.first, Rules::with_first);
        rules = with(rules, self.score_min, Rules::with_score_min);
        rules = with(rules, self.score_max, Rules::with_score_max);
        rules = with(rules, self.ties, Rules::with_ties);
        rules = with(rules, self.strictness, Rules::with_strictness);
        rules = with(rules, self.start, Rules::with_start);
        rules = with(rules, self.ending, Rules::with_ending);
        let left_out = self.without.unwrap_or_default().iter();
        let deck = left_out.fold(self.deck.unwrap_or(rules.deck()), CardSet::without);
        let size = |given: Option<u32>, old| given.map_or(old, |size| size as usize);
        HeapFight::with_capacity(
            rules.with_deck(deck),
            size(self.capacity, base.capacity()),
            size(self.effect_capacity, base.effect_capacity()),
        )
    }
}
