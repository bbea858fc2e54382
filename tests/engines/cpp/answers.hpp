// Prints events, and the answer to `look`.

#pragma once

#include "dispatch.g.hpp"
#include <iostream>

namespace replay {

inline void print_events(Fight &fight) {
    for (const Event &event : fight.events())
        std::cout << "event"
                  << words(event.round, name(TURN_KIND_NAMES, event.turn_kind),
                           name(EVENT_KIND_NAMES, event.kind))
                  << fields(event) << '\n';
}

template <class Item>
void print_list(const char *heading, const std::vector<Item> &items) {
    std::cout << heading;
    for (const Item &item : items)
        std::cout << words(item);
    std::cout << '\n';
}

inline void print_look(const Fight &fight) {
    const std::string boundary = fight.paused_at() ? name(BOUNDARY_NAMES, *fight.paused_at()) : "-";
    std::cout << "phase"
              << words(name(PHASE_NAMES, fight.phase()), fight.round(), bits(fight.time()),
                       boundary)
              << '\n';
    const std::optional<Go> go = fight.picking();
    std::cout << "picking" << words(go.has_value(), go.value_or(Go{}).team) << '\n';
    print_list("up", fight.up());
    print_list("order", fight.order());
    print_list("ranking", fight.ranking());
    print_list("forecast", fight.forecast(FORECAST));
    for (const FighterInfo &it : fight.fighters())
        std::cout << "fighter" << words(it.id, it.score, name(STANDING_NAMES, it.standing))
                  << words(fight.may_act(it.id) == Status::Ok, fight.may_wait(it.id) == Status::Ok)
                  << words(name(TURN_KIND_NAMES, it.turn_kind), it.turns_left, it.turns,
                           bits(it.step))
                  << words(it.team, it.down, bits(it.speed), bits(it.base_speed)) << '\n';
    for (const EffectInfo &it : fight.effects())
        std::cout << "effect" << words(it.tag, it.bearer, it.count, it.skips, bits(it.speed))
                  << '\n';
}

} // namespace replay
