// A turn through the C ABI: asking who is up, ending that turn, and reading its events.
// src/bin/compare/external.rs describes what is asked and answered.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <turnwise.h>

// A turn that ends a round has five events.
enum { EVENTS_PER_POLL = 8 };

static void fail(const char *cause) {
    fprintf(stderr, "turn.c: %s\n", cause);
    exit(2);
}

static void check(TwStatus status) {
    if (status != TW_OK)
        fail(tw_status_message(status));
}

static uint32_t read_number(void) {
    char word[16], *end;
    if (scanf("%15s", word) != 1)
        fail("the input ended early");
    uint32_t number = (uint32_t)strtoul(word, &end, 10);
    if (*end != '\0')
        fail("expected a number");
    return number;
}

static TwFight *new_fight(uint32_t fighters) {
    TwRules rules;
    uint32_t size;
    check(tw_rules_default(sizeof rules, &rules));
    rules.max_rounds = TW_MAX_ROUNDS;
    check(tw_fight_size(fighters, fighters, &size));
    TwFight *fight = malloc(size);
    check(tw_init(fight, size, fighters, fighters, &rules));
    return fight;
}

static void join_next(TwFight *fight) {
    TwFighter fighter;
    check(tw_fighter_default(read_number(), sizeof fighter, &fighter));
    fighter.roll_kind = TW_ROLL_KIND_NUMBER;
    fighter.team = read_number();
    fighter.speed = read_number();
    fighter.roll = read_number();
    check(tw_join(fight, &fighter));
}

static inline TwFighterId turn(TwFight *fight, uint64_t *digest) {
    TwFighterId up;
    TwEvent events[EVENTS_PER_POLL];
    uint32_t count;
    check(tw_up(fight, &up, 1, &count));
    check(tw_end_turn(fight, up));
    do {
        check(tw_poll_events(fight, events, EVENTS_PER_POLL, &count));
        for (uint32_t i = 0; i < count; i++)
            *digest += events[i].kind ^ events[i].fighter;
    } while (count == EVENTS_PER_POLL);
    return up;
}

static uint64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}

static void print_time(TwFight *fight, uint32_t turns) {
    uint64_t digest = 0, start = nanoseconds();
    while (turns--)
        turn(fight, &digest);
    printf("%" PRIu64 " %" PRIu64 "\n", nanoseconds() - start, digest);
}

static void print_order(TwFight *fight, uint32_t turns) {
    uint64_t digest = 0;
    while (turns--)
        printf("%" PRIu64 " ", turn(fight, &digest));
    printf("\n");
}

int main(void) {
    uint32_t fighters = read_number();
    char request[8];
    TwFight *start = new_fight(fighters), *fight = new_fight(fighters);
    for (uint32_t i = 0; i < fighters; i++)
        join_next(start);
    check(tw_begin(start));
    while (scanf("%7s", request) == 1) {
        check(tw_copy(fight, start));
        (request[0] == 't' ? print_time : print_order)(fight, read_number());
        fflush(stdout);
    }
    free(start);
    free(fight);
    return 0;
}
