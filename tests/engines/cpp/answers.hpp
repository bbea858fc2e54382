// Prints events, and the answer to `look`.

#pragma once

#include "../c/line.h"
#include <iostream>
#include <turnwise.hpp>

namespace replay {

using namespace turnwise;

#define NAMED(enumerator)                                                                          \
    { decltype(value)::enumerator, #enumerator }

template <class Enum>
std::string name(Enum value, std::initializer_list<std::pair<Enum, const char *>> names) {
    for (const auto &[known, text] : names)
        if (known == value)
            return text;
    return "?";
}

inline std::string word(EventKind value) {
    return name(value, {NAMED(FightBegan),   NAMED(FightOver),     NAMED(RoundStarted),
                        NAMED(RoundEnded),   NAMED(Joined),        NAMED(Scored),
                        NAMED(CameUp),       NAMED(Skipped),       NAMED(Fell),
                        NAMED(Revived),      NAMED(Left),          NAMED(TurnStarted),
                        NAMED(TurnPutOff),   NAMED(TurnResumed),   NAMED(TurnEnded),
                        NAMED(EffectPulsed), NAMED(EffectExpired), NAMED(SaveDue),
                        NAMED(SaveRolled),   NAMED(DeckShuffled)});
}

inline std::string word(OutcomeReason value) {
    return name(value, {NAMED(LastTeam), NAMED(NobodyLeft), NAMED(RoundLimit), NAMED(Stopped)});
}

inline std::string word(EndReason value) {
    return name(value, {NAMED(Finished), NAMED(Held), NAMED(Fell), NAMED(Left), NAMED(FightOver)});
}

inline std::string word(ExpiryReason value) {
    return name(value, {NAMED(TimeUp), NAMED(Waited), NAMED(Saved), NAMED(Cleared), NAMED(Left)});
}

inline std::string word(ShuffleReason value) {
    return name(value, {NAMED(Joker), NAMED(PileEmpty), NAMED(FreshDeck)});
}

inline std::string word(Phase value) {
    return name(value, {NAMED(Before), NAMED(First), NAMED(Later), NAMED(Over)});
}

inline std::string word(Standing value) {
    return name(value, {NAMED(ToAct), NAMED(Up), NAMED(Waiting), NAMED(Holding), NAMED(Acted),
                        NAMED(Surprised), NAMED(NextRound), NAMED(Fallen), NAMED(Left)});
}

inline std::string word(uint64_t number) {
    return std::to_string(number);
}

inline std::string word(const Score &score) {
    return score.label();
}

inline std::string word(const Turn &turn) {
    return word(turn.fighter) + ":" + word(turn.round);
}

inline std::string word(const Outcome &outcome) {
    return (outcome.winner ? word(*outcome.winner) : "-") + " " + word(outcome.reason);
}

/// Each value, with a space before it.
template <class... Values>
std::string words(const Values &...values) {
    return ((" " + word(values)) + ...);
}

inline std::string fields(const Event &event) {
    switch (event.kind) {
    case EventKind::FightBegan:
    case EventKind::RoundStarted:
    case EventKind::RoundEnded:
        return "";
    case EventKind::FightOver:
        return words(event.outcome());
    case EventKind::Joined:
        return words(event.fighter, event.next_round);
    case EventKind::Scored:
        return words(event.fighter, event.score);
    case EventKind::TurnPutOff:
        return words(event.fighter, event.holding);
    case EventKind::TurnEnded:
        return words(event.fighter, event.end_reason());
    case EventKind::EffectPulsed:
    case EventKind::SaveDue:
        return words(event.tag, event.fighter);
    case EventKind::EffectExpired:
        return words(event.tag, event.fighter, event.expiry_reason());
    case EventKind::SaveRolled:
        return words(event.tag, event.fighter, event.roll, event.target, event.success);
    case EventKind::DeckShuffled:
        return words(event.shuffle_reason());
    default:
        return words(event.fighter);
    }
}

inline void print_events(Fight &fight) {
    for (const Event &event : fight.events())
        std::cout << "event" << words(event.round, event.kind) << fields(event) << '\n';
}

template <class Item>
void print_list(const char *heading, const std::vector<Item> &items) {
    std::cout << heading;
    for (const Item &item : items)
        std::cout << words(item);
    std::cout << '\n';
}

inline void print_look(const Fight &fight) {
    std::cout << "phase" << words(fight.phase(), fight.round()) << '\n';
    print_list("up", fight.up());
    print_list("order", fight.order());
    print_list("ranking", fight.ranking());
    print_list("forecast", fight.forecast(FORECAST));
    for (const FighterInfo &fighter : fight.fighters()) {
        const bool may_act = fight.may_act(fighter.id) == Status::Ok;
        const bool may_wait = fight.may_wait(fighter.id) == Status::Ok;
        std::cout << "fighter"
                  << words(fighter.id, fighter.score, fighter.standing, may_act, may_wait) << '\n';
    }
    for (const EffectInfo &effect : fight.effects())
        std::cout << "effect" << words(effect.tag, effect.bearer, effect.count) << '\n';
}

} // namespace replay
