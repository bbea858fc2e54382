// Turnwise through the C ABI. Its argument says what a "turn" is: `events`, `silent` or `refill`.

#include "protocol.h"
#include <string.h>
#include <turnwise.h>

// A turn that ends a round has five events.
enum { EVENTS_PER_POLL = 8 };

static TwFight *start, *fight;
static Entrant entrants[TW_MAX_CAPACITY];
static uint32_t fighters;

static void check(TwStatus status) {
    if (status != TW_OK)
        fail(tw_status_message(status));
}

static TwFight *new_fight(TwBool has_events) {
    TwRules rules;
    uint32_t size;
    check(tw_rules_default(sizeof rules, &rules));
    rules.max_rounds = TW_MAX_ROUNDS;
    check(tw_fight_size(fighters, fighters, &size));
    TwFight *made = malloc(size);
    check(tw_init(made, size, fighters, fighters, &rules));
    check(tw_set_events_enabled(made, has_events));
    return made;
}

static void join(TwFight *joined, TwFighterId id, Entrant entrant) {
    TwFighter fighter;
    check(tw_fighter_default(id, sizeof fighter, &fighter));
    fighter.roll_kind = TW_ROLL_KIND_NUMBER;
    fighter.team = entrant.team;
    fighter.speed = entrant.speed;
    fighter.roll = entrant.roll;
    check(tw_join(joined, &fighter));
}

static inline TwFighterId end_turn(void) {
    TwFighterId up;
    uint32_t count;
    check(tw_up(fight, &up, 1, &count));
    check(tw_end_turn(fight, up));
    return up;
}

OWN_CALL static uint64_t silent_turn(uint64_t *digest) {
    (void)digest;
    return end_turn();
}

OWN_CALL static uint64_t turn_with_events(uint64_t *digest) {
    TwEvent events[EVENTS_PER_POLL];
    uint32_t count;
    TwFighterId up = end_turn();
    do {
        check(tw_poll_events(fight, events, EVENTS_PER_POLL, &count));
        for (uint32_t i = 0; i < count; i++)
            *digest += events[i].kind ^ events[i].fighter;
    } while (count == EVENTS_PER_POLL);
    return up;
}

// The job of the same name in src/growth.rs.
static uint64_t refill(uint64_t *digest) {
    uint32_t round = 1, half = fighters / 2;
    for (uint32_t i = 0; i < half; i++)
        check(tw_fall(fight, &(TwFighterId){entrants[i].id}, 1));
    while (round == 1) {
        *digest += end_turn();
        check(tw_round(fight, &round));
    }
    for (uint32_t i = 0; i < half; i++)
        join(fight, entrants[i].id + (UINT64_C(1) << 32), entrants[i]);
    return half;
}

static void start_over(void) {
    check(tw_copy(fight, start));
}

int main(int count, char **arguments) {
    const char *kind = count == 2 ? arguments[1] : "";
    Turn *turn = strcmp(kind, "events") == 0   ? turn_with_events
                 : strcmp(kind, "silent") == 0 ? silent_turn
                 : strcmp(kind, "refill") == 0 ? refill
                                               : NULL;
    if (turn == NULL)
        fail("expected events, silent or refill");
    fighters = read_number();
    start = new_fight(0);
    fight = new_fight(turn == turn_with_events);
    for (uint32_t i = 0; i < fighters; i++) {
        entrants[i] = read_entrant();
        join(start, entrants[i].id, entrants[i]);
    }
    check(tw_begin(start));
    serve(start_over, turn);
    return 0;
}
