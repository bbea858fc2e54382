// The event queue: order, answering while reading, and a host that does not read.

#include "harness.h"

static void a_turn_reports_three_events(void) {
    TwFight *fight = running_fight();
    TwEvent events[4], expected;
    uint32_t count = 0;
    OK(tw_end_turn(fight, 1));
    OK(tw_poll_events(fight, events, 2, &count));
    CHECK(count == 2 && events[0].kind == TW_EVENT_TURN_ENDED && events[0].fighter == 1);
    CHECK(events[1].kind == TW_EVENT_CAME_UP && events[1].fighter == 2);

    OK(tw_poll_events(fight, events, COUNT(events), &count));
    memset(&expected, 0, sizeof expected);
    expected.kind = TW_EVENT_TURN_STARTED;
    expected.round = 1;
    expected.fighter = 2;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): no padding.
    CHECK(count == 1 && memcmp(events, &expected, sizeof expected) == 0);
    GIVES(tw_poll_event(fight, events), TW_NO_EVENT);
    free(fight);
}

static void a_pulse_may_be_answered_with_a_fall(void) {
    TwFight *fight = running_fight();
    TwEffect poison;
    OK(tw_effect_default(9, 1, sizeof poison, &poison));
    poison.pulse = TW_MOMENT_END;
    OK(tw_add_effect(fight, &poison));
    OK(tw_end_turn(fight, 1));

    const TwEventKind expected[] = {TW_EVENT_TURN_ENDED, TW_EVENT_EFFECT_PULSED, TW_EVENT_CAME_UP,
                                    TW_EVENT_TURN_STARTED, TW_EVENT_FELL};
    TwEvent event;
    for (uint32_t i = 0; i < COUNT(expected); i++) {
        OK(tw_poll_event(fight, &event));
        CHECK(event.kind == expected[i]);
        if (event.kind == TW_EVENT_EFFECT_PULSED) {
            CHECK(event.tag == 9);
            OK(tw_fall(fight, &event.fighter, 1));
        }
    }
    CHECK(unread(fight) == 0);
    free(fight);
}

static void a_full_queue_refuses_commands_and_loses_nothing(void) {
    TwFight *fight = running_fight();
    uint32_t most = 0, sent = 0, read = 0;
    OK(tw_max_events(8, 8, &most));
    CHECK(most == 6 * 8 + 5 * 8 + 16);

    // The reader keeps as far behind as it can, so the queue is moved many times.
    while (sent < 100) {
        const uint64_t before = checksum(fight);
        const TwFighterId up = sent % 4 + 1;
        if (unread(fight) <= most) {
            OK(tw_end_turn(fight, up));
            sent++;
            continue;
        }
        GIVES(tw_may_act(fight, up), TW_ERROR_EVENTS_FULL);
        GIVES(tw_end_turn(fight, up), TW_ERROR_EVENTS_FULL);
        GIVES(tw_wait(fight, up), TW_ERROR_EVENTS_FULL);
        CHECK(checksum(fight) == before);
        const TwEvent ended = next_of(fight, TW_EVENT_TURN_ENDED);
        CHECK(ended.fighter == read % 4 + 1 && ended.round == read / 4 + 1);
        read++;
    }
    CHECK(read > 50);
    free(fight);
}

static void events_can_be_switched_off(void) {
    TwFight *fight = running_fight();
    OK(tw_end_turn(fight, 1));
    OK(tw_set_events_enabled(fight, 0));
    for (uint32_t turn = 1; turn < 100; turn++) {
        OK(tw_end_turn(fight, turn % 4 + 1));
    }
    CHECK(unread(fight) == 3);
    OK(tw_set_events_enabled(fight, 2));
    OK(tw_end_turn(fight, 1));
    CHECK(unread(fight) == 6);
    free(fight);
}

static void the_largest_fight_reports_a_whole_new_round(void) {
    TwRules rules = plain_rules();
    rules.reroll = 1;
    TwFight *fight = new_fight(rules, TW_MAX_CAPACITY, TW_MAX_CAPACITY);
    join_all(fight, TW_MAX_CAPACITY);
    OK(tw_begin(fight));
    for (TwFighterId id = 1; id <= TW_MAX_CAPACITY; id++) {
        OK(tw_discard_events(fight));
        OK(tw_end_turn(fight, id));
    }
    CHECK(unread(fight) == TW_MAX_CAPACITY + 5);
    free(fight);
}

int main(void) {
    a_turn_reports_three_events();
    a_pulse_may_be_answered_with_a_fall();
    a_full_queue_refuses_commands_and_loses_nothing();
    events_can_be_switched_off();
    the_largest_fight_reports_a_whole_new_round();
    return 0;
}
