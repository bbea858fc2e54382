#ifndef REPLAY_H
#define REPLAY_H

#include "line.h"
#include <turnwise.h>

static inline void check(TwStatus status) {
    if (status != TW_OK)
        fail("a call failed", tw_status_message(status));
}

// commands.c
TwRules read_rules(const Line *line);
TwStatus send_command(TwFight *fight, const Line *line);

// answers.c
void print_events(TwFight *fight);
void print_look(TwFight *fight);

#endif
