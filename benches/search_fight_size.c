// Prints the bytes in a C fight for 8 fighters and 8 effects that has no event queue.

#include <inttypes.h>
#include <stdio.h>
#include <turnwise.h>

int main(void) {
    uint32_t size;
    if (tw_fight_size_without_events(8, 8, 0, &size) != TW_OK)
        return 2;
    printf("%" PRIu32 "\n", size);
    return 0;
}
