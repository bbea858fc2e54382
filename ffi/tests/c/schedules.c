// The presets of each schedule, room for extra turns, and programs built on the first header.

#include "harness.h"

#include <stddef.h>

static TwFight *begun(TwRules rules, uint32_t turn_capacity) {
    uint32_t size = 0;
    OK(tw_fight_size_with_turns(4, 2, turn_capacity, &size));
    TwFight *fight = malloc(size);
    OK(tw_init_with_turns(fight, size, 4, 2, turn_capacity, &rules));
    join_all(fight, 4);
    OK(tw_begin(fight));
    return fight;
}

static void room_for_extra_turns(void) {
    TwRules rules;
    OK(tw_rules_tactics(sizeof rules, &rules));
    CHECK(rules.waiters == TW_WAITERS_WORST_FIRST && rules.ties == TW_TIES_ALTERNATE);
    TwFight *roomy = begun(rules, 1), *plain = begun(rules, 0);
    GIVES(tw_grant(plain, 4, TW_PLACEMENT_NEXT, 0), TW_REFUSED_TURNS_FULL);
    OK(tw_grant(roomy, 4, TW_PLACEMENT_NEXT, 0));
    CHECK(next_of(roomy, TW_EVENT_GRANTED).turn_kind == TW_TURN_KIND_GRANTED);
    CHECK(info_of(roomy, 4).turns_left == 2);
    GIVES(tw_copy(plain, roomy), TW_ERROR_OTHER_CAPACITY);

    char save[2048];
    uint32_t size = 0, most = 0;
    TwSaveInfo info;
    OK(tw_save(roomy, save, sizeof save, &size));
    OK(tw_max_save_size_with_turns(4, 2, 1, &most));
    OK(tw_save_info(save, size, &info));
    CHECK(size <= most && info.turns == 1 && info.version == TW_SAVE_VERSION);
    GIVES(tw_load(plain, save, size), TW_LOAD_TOO_MANY_TURNS);
    free(roomy);
    free(plain);
}

static void a_team_picks(void) {
    TwRules rules;
    OK(tw_rules_sides_preset(sizeof rules, &rules));
    TwFight *fight = begun(rules, 0);
    TwTeamId team = TW_NO_TEAM;
    OK(tw_picking(fight, &team));
    CHECK(team == 1 && next_of(fight, TW_EVENT_PICK_DUE).team == 1 && digits(tw_up, fight) == 13);
    OK(tw_start_turn(fight, 3));
    GIVES(tw_picking(fight, &team), TW_NO_PICK);
    free(fight);
}

static void a_turn_bar_has_times(void) {
    TwRules rules;
    OK(tw_rules_gauge_preset(sizeof rules, &rules));
    TwFight *fight = begun(rules, 0);
    TwTurn turns[5];
    uint32_t count = 0;
    OK(tw_forecast(fight, turns, COUNT(turns), &count));
    // At a speed of 99, a gauge of 100 is full in tick 1,011, and again in tick 2,021.
    CHECK(count == 5 && turns[0].time == 1.011 && turns[4].time == 2.021);
    CHECK(turns[4].fighter == 1 && turns[4].round == 2 && turns[4].kind == TW_TURN_KIND_ORDINARY);
    free(fight);
}

// What lies past such a program's structs is neither read nor written.
static void structs_of_the_first_header(void) {
    TwRules rules;
    TwFighter fighter;
    TwEffect effect;
    memset(&rules, 0xff, sizeof rules);
    memset(&fighter, 0xff, sizeof fighter);
    memset(&effect, 0xff, sizeof effect);
    OK(tw_rules_default(offsetof(TwRules, gauge), &rules));
    OK(tw_fighter_default(1, offsetof(TwFighter, step), &fighter));
    OK(tw_effect_default(1, 1, offsetof(TwEffect, speed), &effect));
    TwFight *fight = new_fight(rules, 2, 1);
    OK(tw_join(fight, &fighter));
    OK(tw_add_effect(fight, &effect));
    OK(tw_rules(fight, rules.size, &rules));
    CHECK(rules.schedule == UINT32_MAX && fighter.turns == UINT32_MAX && effect.skips == 0xff);
    CHECK(info_of(fight, 1).turns == 1);
    free(fight);
}

int main(void) {
    room_for_extra_turns();
    a_team_picks();
    a_turn_bar_has_times();
    structs_of_the_first_header();
    return 0;
}
