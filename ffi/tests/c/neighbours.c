// Calls Turnwise and two other Rust static libraries, which native/linking.rs makes.

#include "harness.h"

uint32_t with_std(void);
uint32_t without_std(uint32_t n);

int main(void) {
    TwFight *fight = running_fight();
    OK(tw_end_turn(fight, with_std()));
    OK(tw_end_turn(fight, without_std(2)));
    free(fight);
    return 0;
}
