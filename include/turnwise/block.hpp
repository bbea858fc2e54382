// The part of a fight that owns its memory, its unread events and its hooks. Include turnwise.hpp.
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef TURNWISE_BLOCK_HPP
#define TURNWISE_BLOCK_HPP

#include "inputs.hpp"
#include "outputs.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

namespace turnwise {

/// Gives a score, or nothing to have dice rolled.
using Scorer = std::function<std::optional<ScoreAnswer>(const ScoreRequest &)>;

/// Gives a number below `n`, or nothing to use the fight's own generator.
using Chance = std::function<std::optional<uint32_t>(uint32_t n)>;

namespace detail {

/// The base of `Fight`, whose methods the public ones here are.
class Block {
public:
    /// Takes the oldest unread event.
    std::optional<Event> poll_event() {
        TwEvent c{};
        if (next_spilled_ < spilled_.size()) {
            return Event(spilled_[next_spilled_++]);
        }
        const bool exists = found(tw_poll_event(native(), &c), TW_NO_EVENT);
        return detail::given(exists, Event(c));
    }

    size_t event_count() const { return get(tw_event_count) + spilled_.size() - next_spilled_; }

    void discard_events() {
        detail::require(tw_discard_events(native()));
        next_spilled_ = spilled_.size();
    }

    /// Switch events off if you never read them, or they pile up.
    void set_events_enabled(bool enabled) {
        detail::require(tw_set_events_enabled(native(), enabled));
    }

    Status set_scorer(Scorer scorer) {
        return set_hook(tw_set_scorer, call_scorer, scorer_, std::move(scorer));
    }
    Status set_chance(Chance chance) {
        return set_hook(tw_set_chance, call_chance, chance_, std::move(chance));
    }

    /// For calling the C functions directly.
    TwFight *native() { return reinterpret_cast<TwFight *>(block_.data()); }
    const TwFight *native() const { return reinterpret_cast<const TwFight *>(block_.data()); }

protected:
    Status init(const TwRules &rules, uint32_t fighters, uint32_t effects, uint32_t turns,
                bool has_events) {
        const auto measure = has_events ? tw_fight_size_with_turns : tw_fight_size_without_events;
        const auto prepare = has_events ? tw_init_with_turns : tw_init_without_events;
        uint32_t size = 0;
        const Status status{measure(fighters, effects, turns, &size)};
        if (status != Status::Ok) {
            return status;
        }
        require(tw_max_events_with_turns(fighters, effects, turns, &max_events_));
        block_.resize((size + sizeof(Word) - 1) / sizeof(Word));
        return Status{prepare(native(), size, fighters, effects, turns, &rules)};
    }

    template <class Function, class... Arguments>
    Status send(Function command, Arguments... arguments) {
        const Status status{command(native(), arguments...)};
        if (status == Status::Ok) {
            spill();
        }
        return status;
    }

    template <class Function, class... Arguments>
    Status ask(Function query, Arguments... arguments) const {
        return Status{query(native(), arguments...)};
    }

    template <class T>
    T get(TwStatus (*query)(const TwFight *, T *)) const {
        T answer{};
        require(query(native(), &answer));
        return answer;
    }

    template <class T>
    std::vector<T> list(TwStatus (*query)(const TwFight *, T *, uint32_t, uint32_t *)) const {
        uint32_t count = 0;
        require(query(native(), nullptr, 0, &count));
        std::vector<T> items(count);
        require(query(native(), items.data(), count, &count));
        return items;
    }

    template <class T, class C>
    static std::vector<T> wrap(const std::vector<C> &items) {
        return std::vector<T>(items.begin(), items.end());
    }

    static bool found(TwStatus status, TwStatus missing) {
        require(status == missing ? TW_OK : status);
        return status == TW_OK;
    }

private:
    /// The allocator gives at least the alignment of `malloc`, which is enough.
    using Word = uint64_t;

    /// Empties the C queue before it could refuse the next command.
    void spill() {
        uint32_t count = get(tw_event_count);
        if (count > max_events_) {
            spilled_.erase(spilled_.begin(),
                           spilled_.begin() + static_cast<ptrdiff_t>(next_spilled_));
            next_spilled_ = 0;
            const size_t end = spilled_.size();
            spilled_.resize(end + count);
            require(tw_poll_events(native(), &spilled_[end], count, &count));
        }
    }

    template <class Function, class Trampoline, class Hook>
    Status set_hook(Function set, Trampoline trampoline, std::shared_ptr<Hook> &slot, Hook hook) {
        auto kept = hook ? std::make_shared<Hook>(std::move(hook)) : nullptr;
        const Status status{set(native(), kept ? trampoline : nullptr, kept.get())};
        if (status == Status::Ok) {
            slot = std::move(kept);
        }
        return status;
    }

    static TwBool call_scorer(void *user, const TwScoreRequest *request,
                              TwScoreAnswer *out) noexcept {
        const auto answer = (*static_cast<Scorer *>(user))(ScoreRequest(*request));
        if (answer) {
            out->score = answer->score;
            out->has_tiebreak = answer->tiebreak.has_value();
            out->tiebreak = answer->tiebreak.value_or(0);
        }
        return answer.has_value();
    }

    static TwBool call_chance(void *user, uint32_t n, uint32_t *out) noexcept {
        const auto answer = (*static_cast<Chance *>(user))(n);
        *out = answer.value_or(0);
        return answer.has_value();
    }

    std::vector<Word> block_;
    /// Unread events that are older than those in the block.
    std::vector<TwEvent> spilled_;
    size_t next_spilled_ = 0;
    uint32_t max_events_ = 0;
    std::shared_ptr<Scorer> scorer_;
    std::shared_ptr<Chance> chance_;
};

} // namespace detail
} // namespace turnwise

#endif // TURNWISE_BLOCK_HPP
