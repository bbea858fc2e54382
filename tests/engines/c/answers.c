// Prints events, and the answer to `look`.

#include "replay.h"
#include <inttypes.h>

void print_name(const char *const *names, uint32_t number) {
    printf(" %s", name_of(names, number));
}

void print_number(uint64_t number) {
    printf(" %" PRIu64, number);
}

void print_score(const TwScore *score) {
    char label[TW_LABEL_SIZE];
    check(tw_score_label(score, label, sizeof label));
    printf(" %s", label);
}

void print_team(TwTeamId team) {
    if (team == TW_NO_TEAM)
        printf(" -");
    else
        print_number(team);
}

void print_outcome(TwTeamId winner, TwOutcomeReason reason) {
    print_team(winner);
    print_name(OUTCOME_REASON_NAMES, reason);
}

void print_events(TwFight *fight) {
    TwEvent event;
    while (tw_poll_event(fight, &event) == TW_OK) {
        printf("event %" PRIu32, event.round);
        print_name(TURN_KIND_NAMES, event.turn_kind);
        print_name(EVENT_KIND_NAMES, event.kind);
        print_fields(&event);
        printf("\n");
    }
}

typedef TwStatus (*IdQuery)(const TwFight *, TwFighterId *, uint32_t, uint32_t *);

static void print_ids(const TwFight *fight, const char *word, IdQuery query) {
    TwFighterId ids[MAX_CAPACITY];
    uint32_t count;
    check(query(fight, ids, MAX_CAPACITY, &count));
    printf("%s", word);
    for (uint32_t i = 0; i < count; i++)
        print_number(ids[i]);
    printf("\n");
}

static void print_phase(const TwFight *fight) {
    TwPhase phase;
    uint32_t round;
    double time;
    TwBoundary boundary;
    TwTeamId team = TW_NO_TEAM;
    check(tw_phase(fight, &phase));
    check(tw_round(fight, &round));
    check(tw_time(fight, &time));
    check(tw_paused_at(fight, &boundary));
    printf("phase");
    print_name(PHASE_NAMES, phase);
    print_number(round);
    print_number(bits_of(time));
    printf(" %s\n", boundary == TW_BOUNDARY_NONE ? "-" : name_of(BOUNDARY_NAMES, boundary));
    printf("picking %d", tw_picking(fight, &team) == TW_OK);
    print_team(team);
    printf("\n");
}

static void print_forecast(TwFight *fight) {
    TwTurn turns[FORECAST];
    uint32_t count;
    check(tw_forecast(fight, turns, FORECAST, &count));
    printf("forecast");
    for (uint32_t i = 0; i < count; i++)
        printf(" %" PRIu64 ":%" PRIu32 ":%s:%" PRIu64, turns[i].fighter, turns[i].round,
               name_of(TURN_KIND_NAMES, turns[i].kind), bits_of(turns[i].time));
    printf("\n");
}

static void print_fighters(const TwFight *fight) {
    static TwFighterInfo fighters[MAX_CAPACITY];
    uint32_t count;
    check(tw_fighters(fight, fighters, MAX_CAPACITY, &count));
    for (const TwFighterInfo *fighter = fighters; fighter < fighters + count; fighter++) {
        printf("fighter %" PRIu64, fighter->id);
        print_score(&fighter->score);
        print_name(STANDING_NAMES, fighter->standing);
        printf(" %d %d", tw_may_act(fight, fighter->id) == TW_OK,
               tw_may_wait(fight, fighter->id) == TW_OK);
        print_name(TURN_KIND_NAMES, fighter->turn_kind);
        printf(" %d %d", fighter->turns_left, fighter->turns);
        if (fighter->has_step)
            print_number(bits_of(fighter->step));
        else
            printf(" -");
        print_team(fighter->team);
        printf(" %d %" PRIu64 " %" PRIu64 "\n", fighter->down, bits_of(fighter->speed),
               bits_of(fighter->base_speed));
    }
}

static void print_effects(const TwFight *fight) {
    static TwEffectInfo effects[MAX_CAPACITY];
    uint32_t count;
    check(tw_effects(fight, effects, MAX_CAPACITY, &count));
    for (const TwEffectInfo *effect = effects; effect < effects + count; effect++)
        printf("effect %" PRIu64 " %" PRIu64 " %" PRIu32 " %d %" PRIu64 "\n", effect->tag,
               effect->bearer, effect->count, effect->skips, bits_of(effect->speed));
}

void print_look(TwFight *fight) {
    print_phase(fight);
    print_ids(fight, "up", tw_up);
    print_ids(fight, "order", tw_order);
    print_ids(fight, "ranking", tw_ranking);
    print_forecast(fight);
    print_fighters(fight);
    print_effects(fight);
}
