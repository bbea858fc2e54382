// Sends a line's command through the C++ wrapper.

#pragma once

#include "../c/line.h"
#include <turnwise.hpp>

namespace replay {

using namespace turnwise;

template <class T>
T choice(const Line *line, uint32_t at, std::initializer_list<T> list) {
    return list.begin()[position(line, at, list.size())];
}

inline When when(const Line *line) {
    return choice(line, line->count - 1, {When::NextRound, When::Now});
}

inline Strictness strictness(const Line *line, uint32_t at) {
    return choice(line, at, {Strictness::Strict, Strictness::Allies, Strictness::Free});
}

inline Card card(const Line *line, uint32_t at) {
    return *Card::from_index(position(line, at, CardSet().size()));
}

inline Fight new_fight(const Line *line) {
    Rules rules;
    rules.seed = u64(line, 3);
    rules.deck = u64(line, 4);
    rules.roll_min = i32(line, 5);
    rules.roll_range = i32(line, 6);
    rules.max_rounds = u32(line, 7);
    if (given(line, 8))
        rules.score_min = real(line, 8);
    if (given(line, 9))
        rules.score_max = real(line, 9);
    rules.reroll = flag(line, 10);
    rules.scoring = choice(line, 11, {Scoring::Dice, Scoring::Cards});
    rules.first = choice(line, 12, {First::High, First::Low});
    rules.ties = choice(line, 13, {Ties::Fixed, Ties::RollOff});
    rules.strictness = strictness(line, 14);
    rules.start = choice(line, 15, {Start::Auto, Start::OnOrder});
    rules.ending = choice(line, 16, {Ending::Auto, Ending::Host});
    return Fight::create(rules, u32(line, 1), u32(line, 2)).value();
}

inline Fighter fighter(const Line *line) {
    Fighter fighter(u64(line, 1));
    if (given(line, 2))
        fighter.team(u32(line, 2));
    if (given(line, 3))
        fighter.group(u32(line, 3));
    fighter.speed(real(line, 4));
    if (given(line, 5))
        fighter.roll(real(line, 5));
    if (given(line, 6))
        fighter.roll(card(line, 6));
    if (given(line, 7))
        fighter.score(real(line, 7));
    if (given(line, 8))
        fighter.tiebreak(real(line, 8));
    flag(line, 10) ? fighter.worst_of(u32(line, 9)) : fighter.best_of(u32(line, 9));
    if (given(line, 11))
        fighter.redraw(i32(line, 11));
    if (flag(line, 12))
        fighter.pinned();
    if (flag(line, 13))
        fighter.surprised();
    if (flag(line, 14))
        fighter.holding();
    return fighter;
}

inline Assignment assignment(const Line *line) {
    Assignment assignment;
    if (given(line, 2))
        assignment.score(real(line, 2));
    if (given(line, 3))
        assignment.tiebreak(real(line, 3));
    if (given(line, 4))
        assignment.pinned(flag(line, 4));
    return assignment;
}

inline Effect effect(const Line *line) {
    Effect effect(u64(line, 1), u64(line, 2));
    if (given(line, 3))
        effect.pulse(choice(line, 3, {Moment::Start, Moment::End}));
    if (given(line, 4) && u32(line, 4) == 0)
        effect.until_start_of(u64(line, 5));
    if (u32(line, 4) == 1)
        effect.until_end_of(u64(line, 5));
    if (u32(line, 4) == 2)
        effect.until_round_end();
    effect.count(u32(line, 6));
    if (flag(line, 7))
        effect.ends_on_wait();
    if (given(line, 8))
        effect.save_against(static_cast<uint8_t>(u32(line, 8)));
    if (flag(line, 9))
        effect.saving_throw(SavingThrow::Ask);
    return effect;
}

inline Status fall(Fight &fight, const Line *line) {
    std::vector<FighterId> ids;
    for (uint32_t at = 1; at < line->count; at++)
        ids.push_back(u64(line, at));
    return ids.size() == 1 ? fight.fall(ids[0]) : fight.fall(ids);
}

inline Status roll(Fight &fight, const Line *line) {
    if (given(line, 2))
        return fight.roll(u64(line, 1), real(line, 2), when(line));
    if (given(line, 3))
        return fight.roll(u64(line, 1), card(line, 3), when(line));
    return fight.roll(u64(line, 1), when(line));
}

inline Status send(Fight &fight, const Line *line) {
    if (is(line, "begin"))
        return fight.begin();
    if (is(line, "join"))
        return fight.join(fighter(line));
    if (is(line, "fall"))
        return fall(fight, line);
    if (is(line, "roll"))
        return roll(fight, line);
    if (is(line, "add_effect"))
        return fight.add_effect(effect(line));
    if (is(line, "set_strictness"))
        return fight.set_strictness(strictness(line, 1));
    if (is(line, "stop"))
        return given(line, 1) ? fight.stop(u32(line, 1)) : fight.stop({});

    const uint64_t id = u64(line, 1);
    if (is(line, "start_turn"))
        return fight.start_turn(id);
    if (is(line, "end_turn"))
        return fight.end_turn(id);
    if (is(line, "end_holding"))
        return fight.end_holding(id);
    if (is(line, "end_group"))
        return fight.end_group(id);
    if (is(line, "wait"))
        return fight.wait(id);
    if (is(line, "wait_behind"))
        return fight.wait_behind(id, u64(line, 2));
    if (is(line, "hold"))
        return fight.hold(id);
    if (is(line, "resume"))
        return fight.resume(id);
    if (is(line, "revive"))
        return fight.revive(id);
    if (is(line, "leave"))
        return fight.leave(id);
    if (is(line, "set_speed"))
        return fight.set_speed(id, real(line, 2), when(line));
    if (is(line, "assign"))
        return fight.assign(id, assignment(line), when(line));
    if (is(line, "move_ahead"))
        return fight.move_ahead(id, u64(line, 2), when(line));
    if (is(line, "move_behind"))
        return fight.move_behind(id, u64(line, 2), when(line));
    if (!is(line, "clear_effect"))
        fail("no such command", line->words[0]);
    return fight.clear_effect(id);
}

} // namespace replay
