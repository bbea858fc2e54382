// A small battle with hit points, a wait, a reinforcement and deaths. The game owns the fighters
// and the damage, and Turnwise says whose turn it is.

#include <stdio.h>
#include <stdlib.h>
#include <turnwise.h>

enum { HEROES, MONSTERS };
enum { KNIGHT, ARCHER, GOBLIN, OGRE, WOLF, UNITS };

// A fighter's id is its index here.
static struct Unit {
    const char *name;
    TwTeamId team;
    int speed, damage, health;
} units[UNITS] = {
    {"Knight", HEROES, 8, 7, 24}, {"Archer", HEROES, 14, 5, 12}, {"Goblin", MONSTERS, 10, 3, 9},
    {"Ogre", MONSTERS, 2, 6, 20}, {"Wolf", MONSTERS, 5, 4, 8},
};

static void must(TwStatus status) {
    if (status != TW_OK) {
        fprintf(stderr, "%s\n", tw_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void join(TwFight *fight, TwFighterId id) {
    TwFighter fighter;
    must(tw_fighter_default(id, sizeof fighter, &fighter));
    fighter.team = units[id].team;
    fighter.speed = units[id].speed;
    must(tw_join(fight, &fighter));
}

static void print_order(const TwFight *fight) {
    TwFighterId order[UNITS];
    uint32_t count;
    must(tw_order(fight, order, UNITS, &count));
    for (uint32_t i = 0; i < count; i++) {
        TwFighterInfo info;
        char score[TW_LABEL_SIZE];
        must(tw_fighter(fight, order[i], &info));
        must(tw_score_label(&info.score, score, sizeof score));
        printf("%s %s (%s)", i ? "," : "", units[order[i]].name, score);
    }
    printf("\n");
}

static void read_events(TwFight *fight) {
    TwEvent event;
    while (tw_poll_event(fight, &event) == TW_OK) {
        if (event.kind == TW_EVENT_ROUND_STARTED) {
            printf("Round %u:", (unsigned)event.round);
            print_order(fight);
            if (event.round == 2) {
                printf("  Wolf joins the fight\n");
                join(fight, WOLF); // Its events come later in this same loop.
            }
        } else if (event.kind == TW_EVENT_TURN_PUT_OFF) {
            printf("  %s waits\n", units[event.fighter].name);
        } else if (event.kind == TW_EVENT_FELL) {
            printf("  %s falls\n", units[event.fighter].name);
        }
    }
}

static TwFighterId weakest_foe(const TwFight *fight, TwFighterId id) {
    TwFighterId roster[UNITS], weakest = UNITS;
    uint32_t count;
    must(tw_ranking(fight, roster, UNITS, &count));
    for (uint32_t i = 0; i < count; i++) {
        const struct Unit *unit = &units[roster[i]];
        if (unit->team != units[id].team && unit->health > 0 &&
            (weakest == UNITS || unit->health < units[weakest].health)) {
            weakest = roster[i];
        }
    }
    return weakest;
}

static void take_turn(TwFight *fight, TwFighterId id) {
    uint32_t round;
    must(tw_round(fight, &round));
    if (id == ARCHER && round == 1 && tw_may_wait(fight, id) == TW_OK) {
        must(tw_wait(fight, id));
        return;
    }
    TwFighterId foe = weakest_foe(fight, id);
    printf("  %s hits %s for %d\n", units[id].name, units[foe].name, units[id].damage);
    units[foe].health -= units[id].damage;
    if (units[foe].health <= 0) {
        must(tw_fall(fight, &foe, 1));
    }
    // That blow may have ended the fight, and the turn with it.
    if (tw_may_act(fight, id) == TW_OK) {
        must(tw_end_turn(fight, id));
    }
}

int main(void) {
    TwRules rules;
    must(tw_rules_default(sizeof rules, &rules));
    rules.seed = 7;

    uint32_t size;
    must(tw_fight_size(UNITS, 0, &size));
    TwFight *fight = malloc(size);
    must(tw_init(fight, size, UNITS, 0, &rules));

    for (TwFighterId id = KNIGHT; id <= OGRE; id++) {
        join(fight, id);
    }
    must(tw_begin(fight));
    read_events(fight);

    TwOutcome outcome;
    while (tw_outcome(fight, &outcome) == TW_NO_OUTCOME) {
        TwFighterId up[UNITS];
        uint32_t count;
        must(tw_up(fight, up, UNITS, &count));
        take_turn(fight, up[0]);
        read_events(fight);
    }

    if (outcome.winner == TW_NO_TEAM) {
        printf("It is a draw.\n");
    } else {
        printf("The %s win.\n", outcome.winner == HEROES ? "heroes" : "monsters");
    }
    free(fight);
    return 0;
}
