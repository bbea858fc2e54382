// Snapshots, copies, saves, and moving the block.

#include "harness.h"

static void a_snapshot_rewinds_the_fight_and_keeps_its_events(void) {
    TwFight *fight = running_fight();
    char bytes[1 + 2048], *snapshot = bytes + 1;
    uint32_t size = 0;
    OK(tw_snapshot_size(fight, &size));
    CHECK(size < sizeof bytes);
    OK(tw_snapshot(fight, snapshot, size));
    const uint64_t before = checksum(fight);
    OK(tw_stop(fight, TW_NO_TEAM));

    GIVES(tw_restore(fight, snapshot, size - 1), TW_ERROR_BUFFER_TOO_SMALL);
    GIVES(tw_restore(fight, snapshot, 0), TW_ERROR_BUFFER_TOO_SMALL);
    GIVES(tw_restore(fight, "not a snapshot", 14), TW_ERROR_NOT_A_SNAPSHOT);
    CHECK(checksum(fight) != before);
    OK(tw_restore(fight, snapshot, size));
    CHECK(checksum(fight) == before && unread(fight) == 2);

    TwFight *smaller = new_fight(plain_rules(), 8, 7);
    GIVES(tw_restore(smaller, snapshot, size), TW_ERROR_OTHER_CAPACITY);
    GIVES(tw_copy(smaller, fight), TW_ERROR_OTHER_CAPACITY);
    free(smaller);
    free(fight);
}

static void a_copy_is_a_fight_of_its_own(void) {
    TwFight *fight = running_fight(), *copy = new_fight(plain_rules(), 8, 8);
    OK(tw_copy(fight, fight));
    OK(tw_copy(copy, fight));
    OK(tw_wait(copy, 1));
    CHECK(digits(tw_order, copy) == 2341 && digits(tw_order, fight) == 1234 && unread(fight) == 0);
    free(copy);
    free(fight);
}

static void the_block_can_be_moved(void) {
    TwFight *fight = running_fight();
    uint32_t size = 0;
    OK(tw_fight_size(8, 8, &size));
    OK(tw_end_turn(fight, 1));
    TwFight *moved = malloc(size);
    CHECK(moved != NULL && (uintptr_t)moved % tw_fight_align() == 0);
    memcpy(moved, fight, size);
    memset(fight, 0, size);
    free(fight);
    OK(tw_end_turn(moved, 2));
    CHECK(next_of(moved, TW_EVENT_TURN_ENDED).fighter == 1 && digits(tw_up, moved) == 3);
    free(moved);
}

static void a_save_loads_into_any_capacity_that_holds_it(void) {
    TwFight *fight = running_fight();
    TwFight *exact = new_fight(plain_rules(), 4, 0), *tiny = new_fight(plain_rules(), 3, 0);
    char save[1024];
    uint32_t size = 0, stated = 0, most = 0;
    OK(tw_save(fight, save, sizeof save, &size));
    OK(tw_save_size(fight, &stated));
    OK(tw_max_save_size(8, 8, &most));
    CHECK(size == stated && size < most);
    TwSaveInfo info;
    OK(tw_save_info(save, size, &info));
    CHECK(info.version == 1 && info.fighters == 4 && info.effects == 0);

    const uint64_t empty = checksum(exact);
    GIVES(tw_load(tiny, save, size), TW_LOAD_TOO_MANY_FIGHTERS);
    GIVES(tw_load(exact, save, size - 1), TW_LOAD_CUT_SHORT);
    GIVES(tw_load(exact, save + 1, size - 1), TW_LOAD_NOT_A_SAVE);
    save[40] ^= 1;
    GIVES(tw_load(exact, save, size), TW_LOAD_ALTERED);
    save[40] ^= 1;
    CHECK(checksum(exact) == empty);

    OK(tw_load(exact, save, size));
    CHECK(checksum(exact) == checksum(fight) && unread(exact) == 0);
    OK(tw_end_turn(exact, 1));
    free(tiny);
    free(exact);
    free(fight);
}

// The core finds an impossible fight only after it has read it in, which must not touch the real
// one.
static void an_impossible_save_changes_nothing(void) {
    TwFight *fight = running_fight();
    unsigned char save[1024];
    uint32_t size = 0;
    OK(tw_save(fight, save, sizeof save, &size));
    memset(save + size - 24, 0xff, 16);
    uint64_t sum = 0xcbf29ce484222325;
    for (uint32_t i = 0; i < size - 8; i++) {
        sum = (sum ^ save[i]) * 0x100000001b3;
    }
    for (uint32_t i = 0; i < 8; i++) {
        save[size - 8 + i] = (unsigned char)(sum >> 8 * i);
    }
    OK(tw_end_turn(fight, 1));
    const uint64_t before = checksum(fight);
    GIVES(tw_load(fight, save, size), TW_LOAD_IMPOSSIBLE);
    CHECK(checksum(fight) == before);
    free(fight);
}

static void a_fight_without_events_is_small_and_plays_the_same(void) {
    const TwRules rules = plain_rules();
    uint32_t size = 0;
    OK(tw_fight_size_without_events(8, 8, 0, &size));
    CHECK(size <= 4096);
    TwFight *fight = running_fight(), *search = malloc(size);
    GIVES(tw_init_without_events(search, size - 1, 8, 8, 0, &rules), TW_ERROR_BUFFER_TOO_SMALL);
    OK(tw_init_without_events(search, size, 8, 8, 0, &rules));
    GIVES(tw_set_events_enabled(search, 1), TW_ERROR_NO_EVENT_QUEUE);
    OK(tw_copy(search, fight));
    for (TwFighterId turn = 0; turn < 100; turn++) {
        OK(tw_end_turn(search, 1 + turn % 4));
        OK(tw_end_turn(fight, 1 + turn % 4));
        OK(tw_discard_events(fight));
    }
    TwTurn turn;
    TwEvent event;
    OK(tw_forecast(search, &turn, 1, &size));
    GIVES(tw_poll_event(search, &event), TW_NO_EVENT);
    CHECK(turn.round == 26 && checksum(search) == checksum(fight));
    free(search);
    free(fight);
}

int main(void) {
    a_fight_without_events_is_small_and_plays_the_same();
    a_snapshot_rewinds_the_fight_and_keeps_its_events();
    a_copy_is_a_fight_of_its_own();
    the_block_can_be_moved();
    a_save_loads_into_any_capacity_that_holds_it();
    an_impossible_save_changes_nothing();
    return 0;
}
