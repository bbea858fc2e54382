// What a contender in C or C++ is asked and answers, as src/bin/compare/external.rs describes it.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// A game calls its scheduler from among other code, so a turn is not inlined into the timing loop.
#define OWN_CALL __attribute__((noinline))

typedef struct {
    uint32_t id, team, speed, roll;
} Entrant;

// Plays a turn, folds what it reports into `digest`, and gives whose it was.
typedef uint64_t Turn(uint64_t *digest);

static void fail(const char *cause) {
    fprintf(stderr, "contender: %s\n", cause);
    exit(2);
}

static uint32_t read_number(void) {
    char word[16], *end;
    if (scanf("%15s", word) != 1)
        fail("the input ended early");
    uint32_t number = (uint32_t)strtoul(word, &end, 10);
    if (*end != '\0')
        fail("expected a number");
    return number;
}

static Entrant read_entrant(void) {
    Entrant entrant;
    entrant.id = read_number();
    entrant.team = read_number();
    entrant.speed = read_number();
    entrant.roll = read_number();
    return entrant;
}

static uint64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}

static void print_time(Turn *turn, uint32_t turns) {
    uint64_t digest = 0, ids = 0, start = nanoseconds();
    while (turns--)
        ids += turn(&digest);
    printf("%" PRIu64 " %" PRIu64 "\n", nanoseconds() - start, digest + ids);
}

static void print_order(Turn *turn, uint32_t turns) {
    uint64_t digest = 0;
    while (turns--)
        printf("%" PRIu64 " ", turn(&digest));
    printf("\n");
}

// Answers requests until the input ends. `start_over` runs before each, off the clock.
static void serve(void (*start_over)(void), Turn *turn) {
    char request[8];
    while (scanf("%7s", request) == 1) {
        start_over();
        (request[0] == 't' ? print_time : print_order)(turn, read_number());
        fflush(stdout);
    }
}
