// Turnwise for C++17. It needs neither exceptions nor RTTI. turnwise.h documents each call, under
// the same name with `tw_` in front.
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef TURNWISE_HPP
#define TURNWISE_HPP

#include "turnwise/block.hpp"
#include "turnwise/events.hpp"
#include "turnwise/inputs.hpp"
#include "turnwise/outputs.hpp"

#include <cstddef>
#include <memory>
#include <vector>

namespace turnwise {

/// A fight's state without its events and hooks, for `Fight::restore`.
class Snapshot {
    friend class Fight;
    std::vector<uint8_t> bytes_;
};

/// A fight, as a value: a copy is a fight of its own, with the same unread events. Copies share
/// the hooks' function objects.
///
/// Commands return a `Status`. Queries return their answer, so two misuses abort with a message: a
/// query on a fight that was moved from, and one from inside that fight's hook. A hook must not
/// throw, or copy or assign its fight.
class Fight : public detail::Block {
public:
    using Events = detail::Events;

    static Result<Fight> create(const Rules &rules, uint32_t capacity, uint32_t effect_capacity = 0,
                                uint32_t turn_capacity = 0) {
        Fight fight;
        const Status status =
            fight.init(rules.native(), capacity, effect_capacity, turn_capacity, true);
        if (status != Status::Ok) {
            return status;
        }
        return fight;
    }

    /// A much smaller fight in the same state, for a search. It has no hooks, and can report no
    /// events.
    Fight copy_without_events() const {
        Fight copy;
        const TwRules c = rules().native();
        detail::require(
            detail::code(copy.init(c, capacity(), effect_capacity(), turn_capacity(), false)));
        detail::require(detail::code(copy.copy_from(*this)));
        return copy;
    }

    Status begin() { return send(tw_begin); }
    Status advance() { return send(tw_advance); }
    Status stop(std::optional<TeamId> winner) { return send(tw_stop, winner.value_or(TW_NO_TEAM)); }
    Status set_strictness(Strictness value) { return send(tw_set_strictness, detail::code(value)); }

    Status join(const Fighter &fighter) { return send(tw_join, &fighter.native()); }
    Status set_team(FighterId id, std::optional<TeamId> team) {
        return send(tw_set_team, id, team.value_or(TW_NO_TEAM));
    }
    Status down(FighterId id) { return send(tw_down, &id, 1U); }
    Status down(std::initializer_list<FighterId> ids) {
        return send(tw_down, ids.begin(), detail::length(ids.size()));
    }
    Status down(const std::vector<FighterId> &ids) {
        return send(tw_down, ids.data(), detail::length(ids.size()));
    }
    Status fall(FighterId id) { return send(tw_fall, &id, 1U); }
    Status fall(std::initializer_list<FighterId> ids) {
        return send(tw_fall, ids.begin(), detail::length(ids.size()));
    }
    Status fall(const std::vector<FighterId> &ids) {
        return send(tw_fall, ids.data(), detail::length(ids.size()));
    }
    Status revive(FighterId id) { return send(tw_revive, id); }
    Status leave(FighterId id) { return send(tw_leave, id); }

    Status start_turn(FighterId id) { return send(tw_start_turn, id); }
    Status end_turn(FighterId id) { return send(tw_end_turn, id); }
    Status end_group(FighterId id) { return send(tw_end_group, id); }
    Status end_holding(FighterId id) { return send(tw_end_holding, id); }
    Status wait(FighterId id) { return send(tw_wait, id); }
    Status wait_behind(FighterId id, FighterId other) { return send(tw_wait_behind, id, other); }
    Status hold(FighterId id) { return send(tw_hold, id); }
    Status resume(FighterId id) { return send(tw_resume, id); }

    Status grant(FighterId id, Grant how = {}) {
        return send(tw_grant, id, detail::code(how.placement_), how.quiet_);
    }
    Status set_turns(FighterId id, uint32_t turns, std::optional<double> step, When when) {
        return send(tw_set_turns, id, turns, step.has_value(), step.value_or(0),
                    detail::code(when));
    }

    Status end_turn_at_cost(FighterId id, double cost) {
        return send(tw_end_turn_at_cost, id, cost);
    }
    Status shift(FighterId id, double amount) { return send(tw_shift, id, amount); }
    Status elapse(double time) { return send(tw_elapse, time); }

    Status set_speed(FighterId id, double speed, When when) {
        return send(tw_set_speed, id, speed, detail::code(when));
    }
    Status roll(FighterId id, When when) { return send(tw_roll, id, detail::code(when)); }
    Status roll(FighterId id, double roll, When when) {
        return send(tw_roll_number, id, roll, detail::code(when));
    }
    Status roll(FighterId id, Card card, When when) {
        return send(tw_roll_card, id, card.index(), detail::code(when));
    }
    Status assign(FighterId id, const Assignment &assignment, When when) {
        return send(tw_assign, id, &assignment.native(), detail::code(when));
    }
    Status move_ahead(FighterId id, FighterId other, When when) {
        return send(tw_move_ahead, id, other, detail::code(when));
    }
    Status move_behind(FighterId id, FighterId other, When when) {
        return send(tw_move_behind, id, other, detail::code(when));
    }

    Status add_effect(const Effect &effect) { return send(tw_add_effect, &effect.native()); }
    Status clear_effect(EffectTag tag) { return send(tw_clear_effect, tag); }

    Status may_begin() const { return ask(tw_may_begin); }
    Status may_join(const Fighter &fighter) const { return ask(tw_may_join, &fighter.native()); }
    Status may_fall(FighterId id) const { return ask(tw_may_fall, &id, 1U); }
    Status may_fall(std::initializer_list<FighterId> ids) const {
        return ask(tw_may_fall, ids.begin(), detail::length(ids.size()));
    }
    Status may_fall(const std::vector<FighterId> &ids) const {
        return ask(tw_may_fall, ids.data(), detail::length(ids.size()));
    }
    Status may_revive(FighterId id) const { return ask(tw_may_revive, id); }
    Status may_leave(FighterId id) const { return ask(tw_may_leave, id); }
    Status may_act(FighterId id) const { return ask(tw_may_act, id); }
    Status may_wait(FighterId id) const { return ask(tw_may_wait, id); }
    Status may_wait_behind(FighterId id, FighterId other) const {
        return ask(tw_may_wait_behind, id, other);
    }
    Status may_resume(FighterId id) const { return ask(tw_may_resume, id); }
    Status may_add_effect(const Effect &effect) const {
        return ask(tw_may_add_effect, &effect.native());
    }
    Status may_clear_effect(EffectTag tag) const { return ask(tw_may_clear_effect, tag); }
    Status may_rescore(FighterId id) const { return ask(tw_may_rescore, id); }
    Status may_move(FighterId id, FighterId other) const { return ask(tw_may_move, id, other); }
    Status may_set_strictness() const { return ask(tw_may_set_strictness); }
    Status may_stop() const { return ask(tw_may_stop); }
    Status may_advance() const { return ask(tw_may_advance); }
    Status may_set_team(FighterId id, std::optional<TeamId> team) const {
        return ask(tw_may_set_team, id, team.value_or(TW_NO_TEAM));
    }
    Status may_down(FighterId id) const { return ask(tw_may_down, &id, 1U); }
    Status may_down(std::initializer_list<FighterId> ids) const {
        return ask(tw_may_down, ids.begin(), detail::length(ids.size()));
    }
    Status may_down(const std::vector<FighterId> &ids) const {
        return ask(tw_may_down, ids.data(), detail::length(ids.size()));
    }
    Status may_end_holding(FighterId id) const { return ask(tw_may_end_holding, id); }
    Status may_grant(FighterId id) const { return ask(tw_may_grant, id); }
    Status may_set_turns(FighterId id, uint32_t turns, std::optional<double> step) const {
        return ask(tw_may_set_turns, id, turns, step.has_value(), step.value_or(0));
    }
    Status may_end_turn_at_cost(FighterId id, double cost) const {
        return ask(tw_may_end_turn_at_cost, id, cost);
    }
    Status may_shift(FighterId id, double amount) const { return ask(tw_may_shift, id, amount); }
    Status may_elapse(double time) const { return ask(tw_may_elapse, time); }

    Phase phase() const { return Phase{get(tw_phase)}; }
    uint32_t round() const { return get(tw_round); }
    double time() const { return get(tw_time); }
    uint32_t capacity() const { return get(tw_capacity); }
    uint32_t effect_capacity() const { return get(tw_effect_capacity); }
    uint32_t turn_capacity() const { return get(tw_turn_capacity); }
    CardSet pile() const { return get(tw_pile); }
    CardSet discards() const { return get(tw_discards); }
    uint64_t checksum() const { return get(tw_checksum); }
    std::vector<FighterId> up() const { return list(tw_up); }
    std::vector<FighterId> order() const { return list(tw_order); }
    std::vector<FighterId> ranking() const { return list(tw_ranking); }
    std::vector<FighterInfo> fighters() const { return wrap<FighterInfo>(list(tw_fighters)); }
    std::vector<EffectInfo> effects() const { return wrap<EffectInfo>(list(tw_effects)); }

    Rules rules() const {
        TwRules c{};
        detail::require(tw_rules(native(), sizeof c, &c));
        return Rules(c);
    }

    std::optional<Boundary> paused_at() const {
        const Boundary boundary{get(tw_paused_at)};
        return detail::given(boundary != Boundary::None, boundary);
    }

    std::optional<Go> picking() const {
        TwTeamId team = TW_NO_TEAM;
        const bool is_due = found(tw_picking(native(), &team), TW_NO_PICK);
        return detail::given(is_due, Go{detail::team(team)});
    }

    std::optional<Outcome> outcome() const {
        TwOutcome c{};
        const bool is_over = found(tw_outcome(native(), &c), TW_NO_OUTCOME);
        return detail::given(is_over, Outcome(c.winner, c.reason));
    }

    std::optional<FighterInfo> fighter(FighterId id) const {
        TwFighterInfo c{};
        const bool exists = found(tw_fighter(native(), id, &c), TW_REFUSED_UNKNOWN_FIGHTER);
        return detail::given(exists, FighterInfo(c));
    }

    std::optional<EffectInfo> effect(EffectTag tag) const {
        TwEffectInfo c{};
        const bool exists = found(tw_effect(native(), tag, &c), TW_REFUSED_UNKNOWN_TAG);
        return detail::given(exists, EffectInfo(c));
    }

    /// The turn bar: up to `count` coming turns. Unlike other queries it needs the fight to itself,
    /// as it plays in the fight's spare memory.
    std::vector<Turn> forecast(uint32_t count) const {
        auto *fight = const_cast<TwFight *>(native());
        // Grown in steps, so that a huge `count` costs only what is foreseen.
        std::vector<TwTurn> turns;
        uint32_t written = 0;
        do {
            const size_t step = turns.size() * 4 + 64;
            turns.resize(step < count ? step : count);
            detail::require(
                tw_forecast(fight, turns.data(), detail::length(turns.size()), &written));
        } while (written == turns.size() && written < count);
        turns.resize(written);
        return wrap<Turn>(turns);
    }

    /// The unread events, as a range that takes each out as it is read. The loop's body may send
    /// commands, whose events then follow. Any number of events may wait.
    Events events() & { return Events(*this); }
    /// The range of a temporary fight keeps that fight alive.
    Events events() && { return Events(std::make_shared<Fight>(std::move(*this))); }

    Snapshot snapshot() const {
        Snapshot snapshot;
        const uint32_t size = get(tw_snapshot_size);
        snapshot.bytes_.resize(size);
        detail::require(tw_snapshot(native(), snapshot.bytes_.data(), size));
        return snapshot;
    }

    Status restore(const Snapshot &snapshot) {
        return send(tw_restore, snapshot.bytes_.data(), detail::length(snapshot.bytes_.size()));
    }

    /// Takes the state of a fight with the same capacities, but not its events or hooks. It
    /// allocates nothing and copies far less than `=` does, so use it in a search.
    Status copy_from(const Fight &source) { return send(tw_copy, source.native()); }

    std::vector<uint8_t> save() const {
        uint32_t size = get(tw_save_size);
        std::vector<uint8_t> bytes(size);
        detail::require(tw_save(native(), bytes.data(), size, &size));
        return bytes;
    }

    Status load(const void *save, size_t size) { return send(tw_load, save, detail::length(size)); }
    Status load(const std::vector<uint8_t> &save) { return load(save.data(), save.size()); }

    /// Fights in the same state are equal, whatever their capacities, events and hooks.
    friend bool operator==(const Fight &a, const Fight &b) { return a.save() == b.save(); }
    friend bool operator!=(const Fight &a, const Fight &b) { return !(a == b); }

private:
    Fight() = default;
};

} // namespace turnwise

#endif // TURNWISE_HPP
