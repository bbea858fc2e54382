// Reading a line of commands.txt, for the C and C++ replayers.

#ifndef LINE_H
#define LINE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 32, MAX_LINE = 1024, MAX_CAPACITY = 256, MAX_SNAPSHOTS = 64, FORECAST = 12 };

typedef struct Line {
    char text[MAX_LINE + 1];
    const char *words[MAX_WORDS];
    uint32_t count;
} Line;

static inline void fail(const char *cause, const char *detail) {
    fprintf(stderr, "replay: %s: %s\n", cause, detail);
    exit(2);
}

// Reads the next line that is no comment, and echoes those that are.
static inline bool read_line(Line *line) {
    while (fgets(line->text, sizeof line->text, stdin)) {
        if (line->text[0] == '#') {
            fputs(line->text, stdout);
            continue;
        }
        line->count = 0;
        for (char *word = strtok(line->text, " \n"); word; word = strtok(NULL, " \n")) {
            if (line->count == MAX_WORDS)
                fail("too many words", line->words[0]);
            line->words[line->count++] = word;
        }
        if (line->count > 0)
            return true;
    }
    return false;
}

static inline bool is(const Line *line, const char *word) {
    return strcmp(line->words[0], word) == 0;
}

// Whether the argument at `at`, counted from 1, is not `-`.
static inline bool given(const Line *line, uint32_t at) {
    if (at >= line->count)
        fail("too few arguments", line->words[0]);
    return strcmp(line->words[at], "-") != 0;
}

// A negative argument wraps, and a missing one is 0.
static inline uint64_t u64(const Line *line, uint32_t at) {
    if (!given(line, at))
        return 0;
    char *end;
    uint64_t value = strtoull(line->words[at], &end, 10);
    if (*end != '\0')
        fail("not an integer", line->words[at]);
    return value;
}

static inline uint32_t u32(const Line *line, uint32_t at) {
    return (uint32_t)u64(line, at);
}

static inline int32_t i32(const Line *line, uint32_t at) {
    return (int32_t)u32(line, at);
}

static inline bool flag(const Line *line, uint32_t at) {
    return u64(line, at) != 0;
}

static inline double real(const Line *line, uint32_t at) {
    uint64_t bits = u64(line, at);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// A position in a list of `length` choices.
static inline uint32_t position(const Line *line, uint32_t at, size_t length) {
    if (u64(line, at) >= length)
        fail("no such choice", line->words[at]);
    return u32(line, at);
}

#endif
