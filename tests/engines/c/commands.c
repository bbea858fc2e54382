// Sends a line's command through the C ABI.

#include "replay.h"

#define CHOICE(at, ...)                                                                            \
    ((const uint32_t[]){__VA_ARGS__})[position(line, at, sizeof((uint32_t[]){__VA_ARGS__}) / 4)]

static TwWhen when(const Line *line) {
    return CHOICE(line->count - 1, TW_WHEN_NEXT_ROUND, TW_WHEN_NOW);
}

static TwStrictness strictness(const Line *line, uint32_t at) {
    return CHOICE(at, TW_STRICTNESS_STRICT, TW_STRICTNESS_ALLIES, TW_STRICTNESS_FREE);
}

TwRules read_rules(const Line *line) {
    TwRules rules;
    check(tw_rules_default(sizeof rules, &rules));
    rules.seed = u64(line, 3);
    rules.deck = u64(line, 4);
    rules.roll_min = i32(line, 5);
    rules.roll_range = i32(line, 6);
    rules.max_rounds = u32(line, 7);
    rules.has_score_min = given(line, 8);
    rules.score_min = real(line, 8);
    rules.has_score_max = given(line, 9);
    rules.score_max = real(line, 9);
    rules.reroll = flag(line, 10);
    rules.scoring = CHOICE(11, TW_SCORING_DICE, TW_SCORING_CARDS);
    rules.first = CHOICE(12, TW_FIRST_HIGH, TW_FIRST_LOW);
    rules.ties = CHOICE(13, TW_TIES_FIXED, TW_TIES_ROLL_OFF);
    rules.strictness = strictness(line, 14);
    rules.start = CHOICE(15, TW_START_AUTO, TW_START_ON_ORDER);
    rules.ending = CHOICE(16, TW_ENDING_AUTO, TW_ENDING_HOST);
    return rules;
}

static TwStatus join(TwFight *fight, const Line *line) {
    TwFighter fighter;
    check(tw_fighter_default(u64(line, 1), sizeof fighter, &fighter));
    if (given(line, 2))
        fighter.team = u32(line, 2);
    if (given(line, 3))
        fighter.group = u32(line, 3);
    fighter.speed = real(line, 4);
    if (given(line, 5))
        fighter.roll_kind = TW_ROLL_KIND_NUMBER;
    fighter.roll = real(line, 5);
    if (given(line, 6))
        fighter.roll_kind = TW_ROLL_KIND_CARD;
    fighter.card = u32(line, 6);
    fighter.has_score = given(line, 7);
    fighter.score = real(line, 7);
    fighter.has_tiebreak = given(line, 8);
    fighter.tiebreak = real(line, 8);
    fighter.draws = u32(line, 9);
    fighter.keep = CHOICE(10, TW_KEEP_BEST, TW_KEEP_WORST);
    fighter.has_redraw = given(line, 11);
    fighter.redraw = i32(line, 11);
    fighter.pinned = flag(line, 12);
    fighter.surprised = flag(line, 13);
    fighter.holding = flag(line, 14);
    return tw_join(fight, &fighter);
}

static TwStatus fall(TwFight *fight, const Line *line) {
    TwFighterId ids[MAX_WORDS] = {0};
    for (uint32_t at = 1; at < line->count; at++)
        ids[at - 1] = u64(line, at);
    return tw_fall(fight, ids, line->count - 1);
}

static TwStatus roll(TwFight *fight, const Line *line) {
    if (given(line, 2))
        return tw_roll_number(fight, u64(line, 1), real(line, 2), when(line));
    if (given(line, 3))
        return tw_roll_card(fight, u64(line, 1), u32(line, 3), when(line));
    return tw_roll(fight, u64(line, 1), when(line));
}

static TwStatus assign(TwFight *fight, const Line *line) {
    TwAssignment assignment;
    check(tw_assignment_default(sizeof assignment, &assignment));
    assignment.has_score = given(line, 2);
    assignment.score = real(line, 2);
    assignment.has_tiebreak = given(line, 3);
    assignment.tiebreak = real(line, 3);
    assignment.has_pinned = given(line, 4);
    assignment.pinned = flag(line, 4);
    return tw_assign(fight, u64(line, 1), &assignment, when(line));
}

static TwStatus add_effect(TwFight *fight, const Line *line) {
    TwEffect effect;
    check(tw_effect_default(u64(line, 1), u64(line, 2), sizeof effect, &effect));
    if (given(line, 3))
        effect.pulse = CHOICE(3, TW_MOMENT_START, TW_MOMENT_END);
    if (given(line, 4))
        effect.until = CHOICE(4, TW_UNTIL_START_OF, TW_UNTIL_END_OF, TW_UNTIL_ROUND_END);
    if (given(line, 5))
        effect.timer = u64(line, 5);
    effect.count = u32(line, 6);
    effect.ends_on_wait = flag(line, 7);
    if (given(line, 8))
        effect.saving_throw = TW_SAVING_THROW_AGAINST;
    effect.save_target = (uint8_t)u32(line, 8);
    if (flag(line, 9))
        effect.saving_throw = TW_SAVING_THROW_ASK;
    return tw_add_effect(fight, &effect);
}

TwStatus send_command(TwFight *fight, const Line *line) {
    if (is(line, "begin"))
        return tw_begin(fight);
    if (is(line, "join"))
        return join(fight, line);
    if (is(line, "fall"))
        return fall(fight, line);
    if (is(line, "roll"))
        return roll(fight, line);
    if (is(line, "assign"))
        return assign(fight, line);
    if (is(line, "add_effect"))
        return add_effect(fight, line);
    if (is(line, "stop"))
        return tw_stop(fight, given(line, 1) ? u32(line, 1) : TW_NO_TEAM);
    if (is(line, "set_strictness"))
        return tw_set_strictness(fight, strictness(line, 1));

    uint64_t id = u64(line, 1);
    if (is(line, "start_turn"))
        return tw_start_turn(fight, id);
    if (is(line, "end_turn"))
        return tw_end_turn(fight, id);
    if (is(line, "end_holding"))
        return tw_end_holding(fight, id);
    if (is(line, "end_group"))
        return tw_end_group(fight, id);
    if (is(line, "wait"))
        return tw_wait(fight, id);
    if (is(line, "wait_behind"))
        return tw_wait_behind(fight, id, u64(line, 2));
    if (is(line, "hold"))
        return tw_hold(fight, id);
    if (is(line, "resume"))
        return tw_resume(fight, id);
    if (is(line, "revive"))
        return tw_revive(fight, id);
    if (is(line, "leave"))
        return tw_leave(fight, id);
    if (is(line, "set_speed"))
        return tw_set_speed(fight, id, real(line, 2), when(line));
    if (is(line, "move_ahead"))
        return tw_move_ahead(fight, id, u64(line, 2), when(line));
    if (is(line, "move_behind"))
        return tw_move_behind(fight, id, u64(line, 2), when(line));
    if (!is(line, "clear_effect"))
        fail("no such command", line->words[0]);
    return tw_clear_effect(fight, id);
}
