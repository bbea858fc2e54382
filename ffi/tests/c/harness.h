// What the C tests share. A failed check prints its line and exits.

#ifndef HARNESS_H
#define HARNESS_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <turnwise.h>

#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)
#define GIVES(call, expected) check_status((call), (expected), #call, __FILE__, __LINE__)
#define OK(call) GIVES(call, TW_OK)
#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof *(array)))

static inline void check_that(int holds, const char *text, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s is false\n", file, line, text);
        exit(EXIT_FAILURE);
    }
}

static inline void check_status(TwStatus got, TwStatus expected, const char *text, const char *file,
                                int line) {
    if (got != expected) {
        fprintf(stderr, "%s:%d: %s gave \"%s\", not \"%s\"\n", file, line, text,
                tw_status_message(got), tw_status_message(expected));
        exit(EXIT_FAILURE);
    }
}

// The default game without luck, so that speed alone decides.
static inline TwRules plain_rules(void) {
    TwRules rules;
    OK(tw_rules_default(sizeof rules, &rules));
    rules.roll_range = 0;
    return rules;
}

// The block is exactly as large as asked for, so a sanitizer sees any overrun.
static inline TwFight *new_fight(TwRules rules, uint32_t capacity, uint32_t effect_capacity) {
    uint32_t size = 0;
    OK(tw_fight_size(capacity, effect_capacity, &size));
    TwFight *fight = malloc(size);
    OK(tw_init(fight, size, capacity, effect_capacity, &rules));
    return fight;
}

// Lower ids are faster, and odd ids fight even ones.
static inline TwFighter fighter_of(TwFighterId id) {
    TwFighter fighter;
    OK(tw_fighter_default(id, sizeof fighter, &fighter));
    fighter.team = (TwTeamId)(id % 2);
    fighter.speed = 100 - (double)id;
    return fighter;
}

static inline void join_all(TwFight *fight, TwFighterId last) {
    for (TwFighterId id = 1; id <= last; id++) {
        TwFighter fighter = fighter_of(id);
        OK(tw_join(fight, &fighter));
    }
}

// Fighters 1 to 4, of whom 1 is up, with no unread events and room for 8 fighters and 8 effects.
static inline TwFight *running_fight(void) {
    TwFight *fight = new_fight(plain_rules(), 8, 8);
    join_all(fight, 4);
    OK(tw_begin(fight));
    OK(tw_discard_events(fight));
    return fight;
}

static inline uint64_t checksum(const TwFight *fight) {
    uint64_t sum = 0;
    OK(tw_checksum(fight, &sum));
    return sum;
}

static inline uint32_t unread(const TwFight *fight) {
    uint32_t count = 0;
    OK(tw_event_count(fight, &count));
    return count;
}

static inline TwFighterInfo info_of(const TwFight *fight, TwFighterId id) {
    TwFighterInfo info;
    OK(tw_fighter(fight, id, &info));
    return info;
}

// A list of one-digit ids, read as a number: 2, 3, 1 is 231.
static inline uint64_t digits(TwStatus (*list)(const TwFight *, TwFighterId *, uint32_t,
                                               uint32_t *),
                              const TwFight *fight) {
    TwFighterId ids[9];
    uint32_t count = 0;
    uint64_t number = 0;
    OK(list(fight, ids, COUNT(ids), &count));
    for (uint32_t i = 0; i < count; i++) {
        number = number * 10 + ids[i];
    }
    return number;
}

// Reads on to the next event of a kind, which must be there.
static inline TwEvent next_of(TwFight *fight, TwEventKind kind) {
    TwEvent event;
    do {
        OK(tw_poll_event(fight, &event));
    } while (event.kind != kind);
    return event;
}

#endif
