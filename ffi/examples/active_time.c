// An active-time battle, played from a fixed-step frame loop. Gauges fill in real time, even while
// a hero's menu is open, and a monster whose gauge fills meanwhile strikes at once.

#include <stdio.h>
#include <stdlib.h>
#include <turnwise.h>

enum { HEROES, MONSTERS };
enum { KNIGHT, MAGE, WOLF, GOLEM, UNITS };
enum { FRAMES_PER_SECOND = 50, MENU_FRAMES = 45, BAR_TURNS = 4 };
enum { HASTE, EFFECTS };

// A fighter's id is its index here. A gauge holds 100, and fills by `speed` each second.
static struct Unit {
    const char *name;
    TwTeamId team;
    int speed, damage, cost, health;
} units[UNITS] = {
    {"Knight", HEROES, 30, 9, 100, 46},
    {"Mage", HEROES, 40, 6, 120, 22},
    {"Wolf", MONSTERS, 45, 4, 80, 20},
    {"Golem", MONSTERS, 20, 11, 100, 40},
};

static struct Menu {
    int is_open, frames;
    TwFighterId hero;
} menu;

static int has_cast_haste;
static double clock_seconds;

static void must(TwStatus status) {
    if (status != TW_OK) {
        fprintf(stderr, "%s\n", tw_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void say(TwFighterId id, const char *what) {
    printf("%5.2f  %s %s", clock_seconds, units[id].name, what);
}

static void print_turn_bar(TwFight *fight) {
    TwTurn turns[BAR_TURNS];
    uint32_t count;
    must(tw_forecast(fight, turns, BAR_TURNS, &count));
    for (uint32_t i = 1; i < count; i++) {
        printf("%s %s at %.2f", i == 1 ? "; then" : ",", units[turns[i].fighter].name,
               turns[i].time);
    }
    printf("\n");
}

static void react(TwFight *fight, const TwEvent *event) {
    const TwFighterId id = event->fighter;
    if (event->kind == TW_EVENT_TURN_STARTED && units[id].team == HEROES) {
        menu = (struct Menu){1, 0, id};
        say(id, "opens the menu");
        print_turn_bar(fight);
    } else if (event->kind == TW_EVENT_TURN_ENDED && id == menu.hero) {
        menu.is_open = 0;
    } else if (event->kind == TW_EVENT_EFFECT_EXPIRED) {
        say(id, "slows again\n");
    } else if (event->kind == TW_EVENT_FELL) {
        say(id, "falls\n");
    } else if (event->kind == TW_EVENT_FIGHT_OVER) {
        printf("The %s win.\n", event->winner == HEROES ? "heroes" : "monsters");
    }
}

static void attack(TwFight *fight, TwFighterId id) {
    TwFighterId foe = 0;
    while (units[foe].team == units[id].team || units[foe].health <= 0) {
        foe++;
    }
    units[foe].health -= units[id].damage;
    say(id, "hits");
    printf(" %s%s\n", units[foe].name,
           menu.is_open && menu.hero != id ? ", while the menu is open" : "");
    // Play pauses after a turn, so the fall still comes before anyone else's.
    must(tw_end_turn_at_cost(fight, id, units[id].cost));
    if (units[foe].health <= 0) {
        must(tw_fall(fight, &foe, 1));
    }
}

static void cast_haste(TwFight *fight) {
    TwEffect haste;
    must(tw_effect_default(HASTE, KNIGHT, sizeof haste, &haste));
    haste.speed = 30;
    haste.until = TW_UNTIL_END_OF;
    haste.count = 3;
    must(tw_add_effect(fight, &haste));
    say(MAGE, "hastens Knight\n");
    has_cast_haste = 1;
    must(tw_end_turn_at_cost(fight, MAGE, 50));
}

// Has the first monster with a full gauge strike, if play allows. It says whether one did.
static int play_a_monster(TwFight *fight) {
    TwFighterId ready[UNITS];
    uint32_t count;
    must(tw_order(fight, ready, UNITS, &count));
    for (uint32_t i = 0; i < count; i++) {
        if (units[ready[i]].team == MONSTERS && tw_may_act(fight, ready[i]) == TW_OK) {
            attack(fight, ready[i]);
            return 1;
        }
    }
    return 0;
}

// Stands in for the player, who takes a moment to choose. It says whether a choice was made.
static int play_the_menu(TwFight *fight) {
    if (!menu.is_open || menu.frames < MENU_FRAMES || tw_may_act(fight, menu.hero) != TW_OK) {
        return 0;
    }
    if (menu.hero == MAGE && !has_cast_haste) {
        cast_haste(fight);
    } else {
        attack(fight, menu.hero);
    }
    return 1;
}

// Brings the fight up to the clock, and takes it past a pause. It says whether anything happened.
static int catch_up(TwFight *fight) {
    double time;
    uint32_t events;
    must(tw_time(fight, &time));
    if (tw_may_elapse(fight, clock_seconds - time) != TW_REFUSED_FIGHT_OVER) {
        must(tw_elapse(fight, clock_seconds - time));
    }
    must(tw_event_count(fight, &events));
    return events > 0;
}

// Every event is read before the next command is chosen.
static void play_frame(TwFight *fight) {
    menu.frames++;
    do {
        TwEvent event;
        while (tw_poll_event(fight, &event) == TW_OK) {
            react(fight, &event);
        }
    } while (catch_up(fight) || play_a_monster(fight) || play_the_menu(fight));
}

int main(void) {
    TwRules rules;
    must(tw_rules_gauge_preset(sizeof rules, &rules));
    rules.tick = 1.0 / FRAMES_PER_SECOND;
    rules.advance = TW_ADVANCE_HOST;
    rules.strictness = TW_STRICTNESS_FREE; // Whoever has a full gauge may act.

    uint32_t size;
    must(tw_fight_size(UNITS, EFFECTS, &size));
    TwFight *fight = malloc(size);
    must(tw_init(fight, size, UNITS, EFFECTS, &rules));
    for (TwFighterId id = 0; id < UNITS; id++) {
        TwFighter fighter;
        must(tw_fighter_default(id, sizeof fighter, &fighter));
        fighter.team = units[id].team;
        fighter.speed = units[id].speed;
        must(tw_join(fight, &fighter));
    }
    must(tw_begin(fight));

    TwOutcome outcome;
    for (int frame = 0; tw_outcome(fight, &outcome) == TW_NO_OUTCOME; frame++) {
        clock_seconds = (double)frame / FRAMES_PER_SECOND;
        play_frame(fight);
    }
    free(fight);
    return 0;
}
