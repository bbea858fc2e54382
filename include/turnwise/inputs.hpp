// What you tell a fight. turnwise.h documents each field. Include turnwise.hpp.
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef TURNWISE_INPUTS_HPP
#define TURNWISE_INPUTS_HPP

#include "basics.hpp"

namespace turnwise {

/// The settings of a fight. Start from the default game or another preset, and adjust it.
struct Rules {
    uint64_t seed;
    CardSet deck;
    int32_t roll_min;
    int32_t roll_range;
    uint32_t max_rounds;
    std::optional<double> score_min;
    std::optional<double> score_max;
    bool reroll;
    Scoring scoring;
    First first;
    Ties ties;
    Strictness strictness;
    Start start;
    Ending ending;
    Advance advance;
    uint32_t max_turns;
    Waiters waiters;
    Resort resort;
    Sides sides;
    Pick pick;
    Schedule schedule;
    double gauge;
    double tick;
    std::optional<double> round_length;

    Rules() : Rules(preset(tw_rules_default)) {}
    static Rules d20() { return Rules(preset(tw_rules_d20)); }
    static Rules savage() { return Rules(preset(tw_rules_savage)); }
    static Rules tactics() { return Rules(preset(tw_rules_tactics)); }
    // `sides` and `gauge` are the names of settings.
    static Rules sides_preset() { return Rules(preset(tw_rules_sides_preset)); }
    static Rules gauge_preset() { return Rules(preset(tw_rules_gauge_preset)); }

    explicit Rules(const TwRules &c)
        : seed(c.seed), deck(c.deck), roll_min(c.roll_min), roll_range(c.roll_range),
          max_rounds(c.max_rounds), score_min(detail::given(c.has_score_min, c.score_min)),
          score_max(detail::given(c.has_score_max, c.score_max)),
          reroll(c.reroll), scoring{c.scoring}, first{c.first}, ties{c.ties},
          strictness{c.strictness}, start{c.start}, ending{c.ending}, advance{c.advance},
          max_turns(c.max_turns), waiters{c.waiters}, resort{c.resort}, sides{c.sides},
          pick{c.pick}, schedule{c.schedule}, gauge(c.gauge), tick(c.tick),
          round_length(detail::given(c.has_round_length, c.round_length)) {}

    /// Checks the settings, as making a fight does. Unreal Engine has a macro named `check`.
    Status validate() const {
        const TwRules c = native();
        return Status{tw_rules_check(&c)};
    }

    TwRules native() const {
        TwRules c = preset(tw_rules_default);
        c.seed = seed;
        c.deck = deck.to_ullong();
        c.roll_min = roll_min;
        c.roll_range = roll_range;
        c.max_rounds = max_rounds;
        c.has_score_min = score_min.has_value();
        c.score_min = score_min.value_or(0);
        c.has_score_max = score_max.has_value();
        c.score_max = score_max.value_or(0);
        c.reroll = reroll;
        c.scoring = detail::code(scoring);
        c.first = detail::code(first);
        c.ties = detail::code(ties);
        c.strictness = detail::code(strictness);
        c.start = detail::code(start);
        c.ending = detail::code(ending);
        c.advance = detail::code(advance);
        c.max_turns = max_turns;
        c.waiters = detail::code(waiters);
        c.resort = detail::code(resort);
        c.sides = detail::code(sides);
        c.pick = detail::code(pick);
        c.schedule = detail::code(schedule);
        c.gauge = gauge;
        c.tick = tick;
        c.has_round_length = round_length.has_value();
        c.round_length = round_length.value_or(0);
        return c;
    }

private:
    static TwRules preset(TwStatus (*fill)(uint32_t, TwRules *)) {
        TwRules c{};
        detail::require(fill(sizeof c, &c));
        return c;
    }
};

namespace detail {

/// A C struct that is filled in by a chain of calls.
template <class Self, class C>
class Builder {
public:
    const C &native() const { return c_; }

protected:
    template <class Field, class Value, class... Rest>
    Self &set(Field &field, Value value, Rest &&...rest) {
        field = static_cast<Field>(value);
        return set(std::forward<Rest>(rest)...);
    }
    Self &set() { return static_cast<Self &>(*this); }

    C c_{};
};

} // namespace detail

/// A fighter about to join: `Fighter(id).team(0).speed(12)`.
class Fighter : public detail::Builder<Fighter, TwFighter> {
public:
    explicit Fighter(FighterId id) { detail::require(tw_fighter_default(id, sizeof c_, &c_)); }

    Fighter &team(TeamId team) { return set(c_.team, team); }
    Fighter &group(GroupId group) { return set(c_.group, group); }
    Fighter &speed(double speed) { return set(c_.speed, speed); }
    Fighter &roll(double roll) { return set(c_.roll_kind, TW_ROLL_KIND_NUMBER, c_.roll, roll); }
    Fighter &roll(Card card) { return set(c_.roll_kind, TW_ROLL_KIND_CARD, c_.card, card.index()); }
    Fighter &score(double score) { return set(c_.has_score, true, c_.score, score); }
    Fighter &tiebreak(double tiebreak) { return set(c_.has_tiebreak, true, c_.tiebreak, tiebreak); }
    Fighter &best_of(uint32_t draws) { return set(c_.keep, TW_KEEP_BEST, c_.draws, draws); }
    Fighter &worst_of(uint32_t draws) { return set(c_.keep, TW_KEEP_WORST, c_.draws, draws); }
    Fighter &redraw(int32_t threshold) { return set(c_.has_redraw, true, c_.redraw, threshold); }
    Fighter &pinned() { return set(c_.pinned, true); }
    Fighter &surprised() { return set(c_.surprised, true); }
    Fighter &holding() { return set(c_.holding, true); }
    Fighter &turns(uint32_t turns) { return set(c_.turns, turns); }
    Fighter &step(double step) { return set(c_.has_step, true, c_.step, step); }
};

/// A turn about to be granted: `Grant().now().quiet()`. By default it is a whole turn, and comes
/// next.
class Grant {
public:
    Grant &now() { return at(Placement::Now); }
    Grant &last() { return at(Placement::Last); }
    Grant &at(Placement placement) {
        placement_ = placement;
        return *this;
    }
    Grant &quiet() {
        quiet_ = true;
        return *this;
    }

private:
    friend class Fight;
    Placement placement_ = Placement::Next;
    bool quiet_ = false;
};

/// What `Fight::assign` changes: `Assignment().score(17)`. Parts left out stay as they are.
class Assignment : public detail::Builder<Assignment, TwAssignment> {
public:
    Assignment() { detail::require(tw_assignment_default(sizeof c_, &c_)); }

    Assignment &score(double score) { return set(c_.has_score, true, c_.score, score); }
    Assignment &tiebreak(double value) { return set(c_.has_tiebreak, true, c_.tiebreak, value); }
    Assignment &pinned(bool pinned) { return set(c_.has_pinned, true, c_.pinned, pinned); }
};

/// An effect about to be added: `Effect(tag, bearer).pulse(Moment::Start).until_end_of(caster)`.
class Effect : public detail::Builder<Effect, TwEffect> {
public:
    Effect(EffectTag tag, FighterId bearer) {
        detail::require(tw_effect_default(tag, bearer, sizeof c_, &c_));
    }

    Effect &pulse(Moment moment) { return set(c_.pulse, moment); }
    Effect &until_start_of(FighterId id) { return set(c_.until, Until::StartOf, c_.timer, id); }
    Effect &until_end_of(FighterId id) { return set(c_.until, Until::EndOf, c_.timer, id); }
    Effect &until_round_end() { return set(c_.until, Until::RoundEnd); }
    Effect &count(uint32_t count) { return set(c_.count, count); }
    Effect &ends_on_wait() { return set(c_.ends_on_wait, true); }
    Effect &skips() { return set(c_.skips, true); }
    Effect &speed(double speed) { return set(c_.speed, speed); }
    Effect &saving_throw(SavingThrow kind) { return set(c_.saving_throw, kind); }
    Effect &save_against(uint8_t target) {
        return set(c_.saving_throw, SavingThrow::Against, c_.save_target, target);
    }
};

/// What a scorer answers.
struct ScoreAnswer {
    double score;
    std::optional<double> tiebreak = std::nullopt;
};

} // namespace turnwise

#endif // TURNWISE_INPUTS_HPP
