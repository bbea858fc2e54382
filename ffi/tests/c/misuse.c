// Every mistake in a call gets its own status, changes nothing and writes no output.

#include "harness.h"

#include <math.h>

// Outputs for calls that must fail. They are filled with a pattern, and checked for it afterwards.
static struct {
    uint64_t word;
    double time;
    uint32_t number;
    TwEvent event;
    TwOutcome outcome;
    TwTurn turn;
    TwFighterInfo fighter;
    TwEffectInfo effect;
    TwRules rules;
    TwSaveInfo save;
    TwFighterId ids[8];
    char bytes[4096];
} out;

static void check_no_output(void) {
    const unsigned char *bytes = (const unsigned char *)&out;
    for (size_t i = 0; i < sizeof out; i++) {
        CHECK(bytes[i] == 0xa5);
    }
}

// Makes every call that takes a fight, with sound other arguments.
static void every_call_gives(TwFight *f, TwStatus expected) {
    TwFight *other = running_fight();
    TwFighter fighter = fighter_of(5);
    TwFighterId id = 1;
    TwAssignment assignment;
    TwEffect effect;
    OK(tw_assignment_default(sizeof assignment, &assignment));
    OK(tw_effect_default(1, 1, sizeof effect, &effect));
    const TwStatus statuses[] = {
        tw_begin(f),
        tw_may_begin(f),
        tw_stop(f, 0),
        tw_set_strictness(f, TW_STRICTNESS_FREE),
        tw_join(f, &fighter),
        tw_may_join(f, &fighter),
        tw_fall(f, &id, 1),
        tw_may_fall(f, &id, 1),
        tw_revive(f, 1),
        tw_may_revive(f, 1),
        tw_leave(f, 1),
        tw_may_leave(f, 1),
        tw_start_turn(f, 1),
        tw_end_turn(f, 1),
        tw_end_group(f, 1),
        tw_end_holding(f, 1),
        tw_may_act(f, 1),
        tw_wait(f, 1),
        tw_hold(f, 1),
        tw_may_wait(f, 1),
        tw_wait_behind(f, 1, 2),
        tw_may_wait_behind(f, 1, 2),
        tw_resume(f, 1),
        tw_may_resume(f, 1),
        tw_set_speed(f, 1, 1, TW_WHEN_NOW),
        tw_roll(f, 1, TW_WHEN_NOW),
        tw_roll_number(f, 1, 1, TW_WHEN_NOW),
        tw_roll_card(f, 1, 1, TW_WHEN_NOW),
        tw_assign(f, 1, &assignment, TW_WHEN_NOW),
        tw_move_ahead(f, 1, 2, TW_WHEN_NOW),
        tw_move_behind(f, 1, 2, TW_WHEN_NOW),
        tw_add_effect(f, &effect),
        tw_may_add_effect(f, &effect),
        tw_clear_effect(f, 1),
        tw_may_clear_effect(f, 1),
        tw_advance(f),
        tw_may_advance(f),
        tw_set_team(f, 1, 0),
        tw_may_set_team(f, 1, 0),
        tw_down(f, &id, 1),
        tw_may_down(f, &id, 1),
        tw_may_end_holding(f, 1),
        tw_grant(f, 1, TW_PLACEMENT_NEXT, 0),
        tw_may_grant(f, 1),
        tw_set_turns(f, 1, 1, 0, 0, TW_WHEN_NOW),
        tw_may_set_turns(f, 1, 1, 0, 0),
        tw_end_turn_at_cost(f, 1, 1),
        tw_may_end_turn_at_cost(f, 1, 1),
        tw_shift(f, 1, 1),
        tw_may_shift(f, 1, 1),
        tw_elapse(f, 1),
        tw_may_elapse(f, 1),
        tw_time(f, &out.time),
        tw_paused_at(f, &out.number),
        tw_picking(f, &out.number),
        tw_turn_capacity(f, &out.number),
        tw_may_stop(f),
        tw_may_set_strictness(f),
        tw_may_rescore(f, 1),
        tw_may_move(f, 1, 2),
        tw_poll_event(f, &out.event),
        tw_poll_events(f, &out.event, 1, &out.number),
        tw_event_count(f, &out.number),
        tw_discard_events(f),
        tw_set_events_enabled(f, 0),
        tw_phase(f, &out.number),
        tw_round(f, &out.number),
        tw_outcome(f, &out.outcome),
        tw_up(f, out.ids, 8, &out.number),
        tw_order(f, out.ids, 8, &out.number),
        tw_ranking(f, out.ids, 8, &out.number),
        tw_forecast(f, &out.turn, 1, &out.number),
        tw_fighter(f, 1, &out.fighter),
        tw_fighters(f, &out.fighter, 1, &out.number),
        tw_effect(f, 1, &out.effect),
        tw_effects(f, &out.effect, 1, &out.number),
        tw_pile(f, &out.word),
        tw_discards(f, &out.word),
        tw_rules(f, sizeof out.rules, &out.rules),
        tw_capacity(f, &out.number),
        tw_effect_capacity(f, &out.number),
        tw_set_scorer(f, NULL, NULL),
        tw_set_chance(f, NULL, NULL),
        tw_snapshot_size(f, &out.number),
        tw_snapshot(f, out.bytes, sizeof out.bytes),
        tw_restore(f, out.bytes, sizeof out.bytes),
        tw_copy(f, other),
        tw_copy(other, f),
        tw_save_size(f, &out.number),
        tw_save(f, out.bytes, sizeof out.bytes, &out.number),
        tw_load(f, out.bytes, sizeof out.bytes),
        tw_checksum(f, &out.word),
    };
    for (uint32_t i = 0; i < COUNT(statuses); i++) {
        GIVES(statuses[i], expected);
    }
    free(other);
}

static void *misaligned(void *pointer) {
    return (char *)pointer + 1;
}

static void bad_blocks(TwFight *fight) {
    every_call_gives(NULL, TW_ERROR_NULL_POINTER);
    every_call_gives(misaligned(fight), TW_ERROR_MISALIGNED);
    uint64_t never_initialised[] = {0, UINT64_MAX, 0xcdcdcdcdcdcdcdcd};
    for (uint32_t i = 0; i < COUNT(never_initialised); i++) {
        every_call_gives((TwFight *)&never_initialised[i], TW_ERROR_NOT_INITIALISED);
    }
}

static int hook_calls;

static TwBool meddling_scorer(void *fight, const TwScoreRequest *request, TwScoreAnswer *answer) {
    (void)request, (void)answer;
    every_call_gives(fight, TW_ERROR_IN_HOOK);
    hook_calls++;
    return 0;
}

static TwBool meddling_chance(void *fight, uint32_t n, uint32_t *answer) {
    every_call_gives(fight, TW_ERROR_IN_HOOK);
    hook_calls++;
    *answer = n;
    return 1;
}

static void calls_from_hooks(void) {
    TwRules rules = plain_rules();
    rules.scoring = TW_SCORING_SCORER;
    rules.roll_range = 6;
    TwFight *fight = new_fight(rules, 2, 0);
    OK(tw_set_scorer(fight, meddling_scorer, fight));
    OK(tw_set_chance(fight, meddling_chance, fight));
    join_all(fight, 1);
    CHECK(hook_calls == 2 && info_of(fight, 1).roll == 6);
    free(fight);
}

static void bad_pointers(TwFight *f, void *bad, TwStatus expected) {
    const TwScore score = {1, TW_SCORE_KIND_POINTS, TW_NO_CARD};
    const TwStatus statuses[] = {
        tw_card_new(2, TW_SUIT_CLUBS, bad),
        tw_card_parse("AS", 2, bad),
        tw_card_info(0, bad),
        tw_score_label(bad, out.bytes, 16),
        tw_rules_default(sizeof(TwRules), bad),
        tw_rules_d20(sizeof(TwRules), bad),
        tw_rules_savage(sizeof(TwRules), bad),
        tw_rules_tactics(sizeof(TwRules), bad),
        tw_rules_sides_preset(sizeof(TwRules), bad),
        tw_rules_gauge_preset(sizeof(TwRules), bad),
        tw_rules_check(bad),
        tw_fight_size_with_turns(2, 0, 1, bad),
        tw_init_with_turns(f, UINT32_MAX, 8, 8, 1, bad),
        tw_fight_size_without_events(2, 0, 1, bad),
        tw_init_without_events(f, UINT32_MAX, 8, 8, 1, bad),
        tw_max_events_with_turns(2, 0, 1, bad),
        tw_max_save_size_with_turns(2, 0, 1, bad),
        tw_down(f, bad, 1),
        tw_may_down(f, bad, 1),
        tw_time(f, bad),
        tw_paused_at(f, bad),
        tw_picking(f, bad),
        tw_turn_capacity(f, bad),
        tw_fight_size(2, 0, bad),
        tw_init(f, UINT32_MAX, 8, 8, bad),
        tw_fighter_default(1, sizeof(TwFighter), bad),
        tw_join(f, bad),
        tw_may_join(f, bad),
        tw_fall(f, bad, 1),
        tw_may_fall(f, bad, 1),
        tw_assignment_default(sizeof(TwAssignment), bad),
        tw_assign(f, 1, bad, TW_WHEN_NOW),
        tw_effect_default(1, 1, sizeof(TwEffect), bad),
        tw_add_effect(f, bad),
        tw_may_add_effect(f, bad),
        tw_poll_event(f, bad),
        tw_poll_events(f, bad, 1, &out.number),
        tw_poll_events(f, &out.event, 1, bad),
        tw_event_count(f, bad),
        tw_max_events(2, 0, bad),
        tw_phase(f, bad),
        tw_round(f, bad),
        tw_outcome(f, bad),
        tw_up(f, bad, 8, &out.number),
        tw_up(f, out.ids, 8, bad),
        tw_order(f, bad, 8, &out.number),
        tw_order(f, out.ids, 8, bad),
        tw_ranking(f, bad, 8, &out.number),
        tw_forecast(f, bad, 1, &out.number),
        tw_forecast(f, &out.turn, 1, bad),
        tw_fighter(f, 1, bad),
        tw_fighters(f, bad, 8, &out.number),
        tw_effect(f, 1, bad),
        tw_effects(f, bad, 8, &out.number),
        tw_pile(f, bad),
        tw_discards(f, bad),
        tw_rules(f, sizeof(TwRules), bad),
        tw_capacity(f, bad),
        tw_effect_capacity(f, bad),
        tw_snapshot_size(f, bad),
        tw_save_size(f, bad),
        tw_max_save_size(2, 0, bad),
        tw_save(f, out.bytes, sizeof out.bytes, bad),
        tw_save_info(out.bytes, 1, bad),
        tw_checksum(f, bad),
    };
    for (uint32_t i = 0; i < COUNT(statuses); i++) {
        GIVES(statuses[i], expected);
    }
    GIVES(tw_score_label(&score, NULL, 16), TW_ERROR_NULL_POINTER);
}

static void null_bytes(TwFight *fight) {
    GIVES(tw_card_parse(NULL, 2, &out.number), TW_ERROR_NULL_POINTER);
    GIVES(tw_card_label(0, NULL, 16), TW_ERROR_NULL_POINTER);
    GIVES(tw_snapshot(fight, NULL, 4096), TW_ERROR_NULL_POINTER);
    GIVES(tw_restore(fight, NULL, 4096), TW_ERROR_NULL_POINTER);
    GIVES(tw_save(fight, NULL, 4096, &out.number), TW_ERROR_NULL_POINTER);
    GIVES(tw_load(fight, NULL, 4096), TW_ERROR_NULL_POINTER);
    GIVES(tw_save_info(NULL, 4096, &out.save), TW_ERROR_NULL_POINTER);
    GIVES(tw_fall(fight, NULL, 0), TW_REFUSED_NOBODY_NAMED);
}

static void short_buffers(TwFight *fight) {
    uint32_t size = 0;
    GIVES(tw_up(fight, out.ids, 0, &out.number), TW_ERROR_BUFFER_TOO_SMALL);
    GIVES(tw_order(fight, out.ids, 2, &out.number), TW_ERROR_BUFFER_TOO_SMALL);
    GIVES(tw_ranking(fight, out.ids, 3, &out.number), TW_ERROR_BUFFER_TOO_SMALL);
    GIVES(tw_fighters(fight, &out.fighter, 1, &out.number), TW_ERROR_BUFFER_TOO_SMALL);
    GIVES(tw_card_label(0, out.bytes, 2), TW_ERROR_BUFFER_TOO_SMALL);
    OK(tw_snapshot_size(fight, &size));
    GIVES(tw_snapshot(fight, out.bytes, size - 1), TW_ERROR_BUFFER_TOO_SMALL);
    OK(tw_save_size(fight, &size));
    GIVES(tw_save(fight, out.bytes, size - 1, &out.number), TW_ERROR_BUFFER_TOO_SMALL);
}

// Initialising a live fight badly must leave it alive.
static void bad_inits(TwFight *fight) {
    TwRules rules = plain_rules();
    uint32_t size = 0;
    OK(tw_fight_size(8, 8, &size));
    GIVES(tw_init(NULL, size, 8, 8, &rules), TW_ERROR_NULL_POINTER);
    GIVES(tw_init(misaligned(fight), size, 8, 8, &rules), TW_ERROR_MISALIGNED);
    GIVES(tw_init(fight, size - 1, 8, 8, &rules), TW_ERROR_BUFFER_TOO_SMALL);
    GIVES(tw_init(fight, size, 1, 8, &rules), TW_RULES_BAD_CAPACITY);
    GIVES(tw_fight_size(TW_MAX_CAPACITY + 1, 0, &out.number), TW_RULES_BAD_CAPACITY);
    GIVES(tw_fight_size(2, UINT32_MAX, &out.number), TW_RULES_BAD_EFFECT_CAPACITY);
    GIVES(tw_fight_size_with_turns(2, 0, UINT32_MAX, &out.number), TW_RULES_BAD_TURN_CAPACITY);
    GIVES(tw_init_with_turns(fight, size, 8, 8, 1, &rules), TW_ERROR_BUFFER_TOO_SMALL);
    rules.max_rounds = 0;
    GIVES(tw_init(fight, size, 8, 8, &rules), TW_RULES_BAD_MAX_ROUNDS);
    rules = plain_rules();
    rules.has_score_max = 1;
    rules.score_max = NAN;
    GIVES(tw_init(fight, size, 8, 8, &rules), TW_RULES_BAD_SCORE_BOUNDS);
    rules.deck = UINT64_MAX;
    GIVES(tw_init(fight, size, 8, 8, &rules), TW_ERROR_BAD_CARD);
}

// Sets each field in turn to `wrong`, and expects `call` to give `expected`.
#define EACH_FIELD(call, wrong, expected, ...)                                                     \
    do {                                                                                           \
        uint32_t *fields[] = {__VA_ARGS__};                                                        \
        for (uint32_t i = 0; i < COUNT(fields); i++) {                                             \
            uint32_t sound = *fields[i];                                                           \
            *fields[i] = (wrong);                                                                  \
            GIVES(call, expected);                                                                 \
            *fields[i] = sound;                                                                    \
        }                                                                                          \
    } while (0)

static void bad_fields(TwFight *fight) {
    TwRules r = plain_rules();
    TwFighter f = fighter_of(5);
    TwAssignment a;
    TwEffect e;
    OK(tw_assignment_default(sizeof a, &a));
    OK(tw_effect_default(1, 1, sizeof e, &e));
    EACH_FIELD(tw_rules_check(&r), 4, TW_ERROR_BAD_ENUM, &r.scoring, &r.first, &r.ties,
               &r.strictness, &r.start, &r.ending, &r.advance, &r.waiters, &r.resort, &r.sides,
               &r.pick, &r.schedule);
    EACH_FIELD(tw_join(fight, &f), 4, TW_ERROR_BAD_ENUM, &f.roll_kind, &f.keep);
    EACH_FIELD(tw_add_effect(fight, &e), 4, TW_ERROR_BAD_ENUM, &e.pulse, &e.until, &e.saving_throw);

    const uint32_t sizes[] = {0, 8, 88, UINT32_MAX};
    for (uint32_t s = 0; s < COUNT(sizes); s++) {
        EACH_FIELD(tw_rules_check(&r), sizes[s], TW_ERROR_BAD_STRUCT_SIZE, &r.size);
        EACH_FIELD(tw_join(fight, &f), sizes[s], TW_ERROR_BAD_STRUCT_SIZE, &f.size);
        EACH_FIELD(tw_assign(fight, 1, &a, TW_WHEN_NOW), sizes[s], TW_ERROR_BAD_STRUCT_SIZE,
                   &a.size);
        EACH_FIELD(tw_add_effect(fight, &e), sizes[s], TW_ERROR_BAD_STRUCT_SIZE, &e.size);
        GIVES(tw_rules_default(sizes[s], &out.rules), TW_ERROR_BAD_STRUCT_SIZE);
    }
}

static void bad_values(TwFight *fight) {
    GIVES(tw_set_strictness(fight, 3), TW_ERROR_BAD_ENUM);
    GIVES(tw_set_speed(fight, 1, 1, 2), TW_ERROR_BAD_ENUM);
    GIVES(tw_grant(fight, 1, 3, 0), TW_ERROR_BAD_ENUM);
    GIVES(tw_set_turns(fight, 1, 1, 0, 0, 2), TW_ERROR_BAD_ENUM);
    GIVES(tw_picking(fight, &out.number), TW_NO_PICK);
    GIVES(tw_roll(fight, 1, 2), TW_ERROR_BAD_ENUM);
    GIVES(tw_move_ahead(fight, 1, 2, UINT32_MAX), TW_ERROR_BAD_ENUM);
    GIVES(tw_card_new(2, TW_SUIT_NONE, &out.number), TW_ERROR_BAD_ENUM);
    GIVES(tw_card_new(256 + 2, TW_SUIT_CLUBS, &out.number), TW_ERROR_BAD_CARD);
    GIVES(tw_roll_card(fight, 1, 256, TW_WHEN_NOW), TW_ERROR_BAD_CARD);
    GIVES(tw_card_parse("1S", 2, &out.number), TW_ERROR_BAD_CARD);
    GIVES(tw_card_parse("A\xff", 2, &out.number), TW_ERROR_BAD_CARD);
    GIVES(tw_set_speed(fight, 1, INFINITY, TW_WHEN_NOW), TW_REFUSED_BAD_SPEED);
    TwScore score = {NAN, TW_SCORE_KIND_POINTS, TW_NO_CARD};
    GIVES(tw_score_label(&score, out.bytes, 16), TW_ERROR_BAD_SCORE);
    score.kind = 3;
    GIVES(tw_score_label(&score, out.bytes, 16), TW_ERROR_BAD_ENUM);
    CHECK(strstr(tw_status_message(UINT32_MAX), "not known") != NULL);
}

int main(void) {
    memset(&out, 0xa5, sizeof out);
    TwFight *fight = running_fight();
    OK(tw_end_turn(fight, 1));
    const uint64_t before = checksum(fight);

    bad_blocks(fight);
    calls_from_hooks();
    bad_pointers(fight, NULL, TW_ERROR_NULL_POINTER);
    bad_pointers(fight, misaligned(&out), TW_ERROR_MISALIGNED);
    null_bytes(fight);
    short_buffers(fight);
    bad_inits(fight);
    bad_fields(fight);
    bad_values(fight);

    check_no_output();
    CHECK(checksum(fight) == before && unread(fight) == 3);
    free(fight);
    return 0;
}
