// Prints events, and the answer to `look`.

#include "replay.h"
#include <inttypes.h>

static const char *const KINDS[] = {
    [TW_EVENT_FIGHT_BEGAN] = "FightBegan",
    [TW_EVENT_FIGHT_OVER] = "FightOver",
    [TW_EVENT_ROUND_STARTED] = "RoundStarted",
    [TW_EVENT_ROUND_ENDED] = "RoundEnded",
    [TW_EVENT_JOINED] = "Joined",
    [TW_EVENT_SCORED] = "Scored",
    [TW_EVENT_CAME_UP] = "CameUp",
    [TW_EVENT_SKIPPED] = "Skipped",
    [TW_EVENT_FELL] = "Fell",
    [TW_EVENT_REVIVED] = "Revived",
    [TW_EVENT_LEFT] = "Left",
    [TW_EVENT_TURN_STARTED] = "TurnStarted",
    [TW_EVENT_TURN_PUT_OFF] = "TurnPutOff",
    [TW_EVENT_TURN_RESUMED] = "TurnResumed",
    [TW_EVENT_TURN_ENDED] = "TurnEnded",
    [TW_EVENT_EFFECT_PULSED] = "EffectPulsed",
    [TW_EVENT_EFFECT_EXPIRED] = "EffectExpired",
    [TW_EVENT_SAVE_DUE] = "SaveDue",
    [TW_EVENT_SAVE_ROLLED] = "SaveRolled",
    [TW_EVENT_DECK_SHUFFLED] = "DeckShuffled",
};
static const char *const OUTCOME_REASONS[] = {
    [TW_OUTCOME_REASON_LAST_TEAM] = "LastTeam",
    [TW_OUTCOME_REASON_NOBODY_LEFT] = "NobodyLeft",
    [TW_OUTCOME_REASON_ROUND_LIMIT] = "RoundLimit",
    [TW_OUTCOME_REASON_STOPPED] = "Stopped",
};
static const char *const END_REASONS[] = {
    [TW_END_REASON_FINISHED] = "Finished",
    [TW_END_REASON_HELD] = "Held",
    [TW_END_REASON_FELL] = "Fell",
    [TW_END_REASON_LEFT] = "Left",
    [TW_END_REASON_FIGHT_OVER] = "FightOver",
};
static const char *const EXPIRY_REASONS[] = {
    [TW_EXPIRY_REASON_TIME_UP] = "TimeUp", [TW_EXPIRY_REASON_WAITED] = "Waited",
    [TW_EXPIRY_REASON_SAVED] = "Saved",    [TW_EXPIRY_REASON_CLEARED] = "Cleared",
    [TW_EXPIRY_REASON_LEFT] = "Left",
};
static const char *const SHUFFLE_REASONS[] = {
    [TW_SHUFFLE_REASON_JOKER] = "Joker",
    [TW_SHUFFLE_REASON_PILE_EMPTY] = "PileEmpty",
    [TW_SHUFFLE_REASON_FRESH_DECK] = "FreshDeck",
};
static const char *const PHASES[] = {
    [TW_PHASE_BEFORE] = "Before",
    [TW_PHASE_FIRST] = "First",
    [TW_PHASE_LATER] = "Later",
    [TW_PHASE_OVER] = "Over",
};
static const char *const STANDINGS[] = {
    [TW_STANDING_TO_ACT] = "ToAct",
    [TW_STANDING_UP] = "Up",
    [TW_STANDING_WAITING] = "Waiting",
    [TW_STANDING_HOLDING] = "Holding",
    [TW_STANDING_ACTED] = "Acted",
    [TW_STANDING_SURPRISED] = "Surprised",
    [TW_STANDING_NEXT_ROUND] = "NextRound",
    [TW_STANDING_FALLEN] = "Fallen",
    [TW_STANDING_LEFT] = "Left",
};

#define PRINT_NAME(names, value) print_name(names, sizeof(names) / sizeof *(names), value)

static void print_name(const char *const *names, size_t length, uint32_t value) {
    printf(" %s", value < length && names[value] ? names[value] : "?");
}

static void print_number(uint64_t number) {
    printf(" %" PRIu64, number);
}

static void print_score(const TwScore *score) {
    char label[TW_LABEL_SIZE];
    check(tw_score_label(score, label, sizeof label));
    printf(" %s", label);
}

static void print_fields(const TwEvent *event) {
    switch (event->kind) {
    case TW_EVENT_FIGHT_BEGAN:
    case TW_EVENT_ROUND_STARTED:
    case TW_EVENT_ROUND_ENDED:
        return;
    case TW_EVENT_FIGHT_OVER:
        if (event->winner == TW_NO_TEAM)
            printf(" -");
        else
            print_number(event->winner);
        PRINT_NAME(OUTCOME_REASONS, event->reason);
        return;
    case TW_EVENT_DECK_SHUFFLED:
        PRINT_NAME(SHUFFLE_REASONS, event->reason);
        return;
    case TW_EVENT_EFFECT_PULSED:
    case TW_EVENT_EFFECT_EXPIRED:
    case TW_EVENT_SAVE_DUE:
    case TW_EVENT_SAVE_ROLLED:
        print_number(event->tag);
    }
    print_number(event->fighter);
    if (event->kind == TW_EVENT_JOINED)
        print_number(event->next_round);
    if (event->kind == TW_EVENT_SCORED)
        print_score(&event->score);
    if (event->kind == TW_EVENT_TURN_PUT_OFF)
        print_number(event->holding);
    if (event->kind == TW_EVENT_TURN_ENDED)
        PRINT_NAME(END_REASONS, event->reason);
    if (event->kind == TW_EVENT_EFFECT_EXPIRED)
        PRINT_NAME(EXPIRY_REASONS, event->reason);
    if (event->kind == TW_EVENT_SAVE_ROLLED)
        printf(" %d %d %d", event->roll, event->target, event->success);
}

void print_events(TwFight *fight) {
    TwEvent event;
    while (tw_poll_event(fight, &event) == TW_OK) {
        printf("event %" PRIu32, event.round);
        PRINT_NAME(KINDS, event.kind);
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
    check(tw_phase(fight, &phase));
    check(tw_round(fight, &round));
    printf("phase");
    PRINT_NAME(PHASES, phase);
    printf(" %" PRIu32 "\n", round);
}

static void print_forecast(TwFight *fight) {
    TwTurn turns[FORECAST];
    uint32_t count;
    check(tw_forecast(fight, turns, FORECAST, &count));
    printf("forecast");
    for (uint32_t i = 0; i < count; i++)
        printf(" %" PRIu64 ":%" PRIu32, turns[i].fighter, turns[i].round);
    printf("\n");
}

static void print_fighters(const TwFight *fight) {
    static TwFighterInfo fighters[MAX_CAPACITY];
    uint32_t count;
    check(tw_fighters(fight, fighters, MAX_CAPACITY, &count));
    for (const TwFighterInfo *fighter = fighters; fighter < fighters + count; fighter++) {
        printf("fighter %" PRIu64, fighter->id);
        print_score(&fighter->score);
        PRINT_NAME(STANDINGS, fighter->standing);
        printf(" %d %d\n", tw_may_act(fight, fighter->id) == TW_OK,
               tw_may_wait(fight, fighter->id) == TW_OK);
    }
}

static void print_effects(const TwFight *fight) {
    static TwEffectInfo effects[MAX_CAPACITY];
    uint32_t count;
    check(tw_effects(fight, effects, MAX_CAPACITY, &count));
    for (const TwEffectInfo *effect = effects; effect < effects + count; effect++)
        printf("effect %" PRIu64 " %" PRIu64 " %" PRIu32 "\n", effect->tag, effect->bearer,
               effect->count);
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
