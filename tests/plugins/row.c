/* A plugin in C, frozen against table version 1: players fill a row of three from the left, and whoever
 * fills it wins. The state is the number of stones, Black's first. Macros make it misbehave. */
#include "tablas.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef VERSION
#define VERSION TABLAS_VERSION
#endif
#ifndef TURNS
#define TURNS turns
#endif
#ifndef ID
#define ID "row"
#endif
#ifndef OUT_OF_RANGE
#define OUT_OF_RANGE 0
#endif
#ifdef ON_LOAD
__attribute__((constructor)) static void on_load(void) { ON_LOAD; }
#endif

static int32_t say(tablas_reply reply, const char *text) {
    reply.write(reply.context, text, strlen(text));
    return 0;
}

static int32_t say_number(tablas_reply reply, const char *format, int number) {
    char text[200];
    snprintf(text, sizeof text, format, number, number);
    return say(reply, text);
}

static int32_t say_setup(tablas_reply reply, const char *before, int stones, const char *after) {
    const char *pieces[] = {"null,null,null", "1,null,null", "1,0,null", "1,0,1"};
    say(reply, before), say(reply, "{\"pieces\":["), say(reply, pieces[stones]);
    return say(reply, stones % 2 ? "],\"mover\":\"white\"}" : "],\"mover\":\"black\"}"), say(reply, after);
}

static int32_t manifest(tablas_reply reply) {
    return say(reply, "{\"id\":\"" ID "\",\"name\":\"Row\",\"version\":\"1\",\"revision\":1}");
}

static const void *open_game(const char *options, size_t length, tablas_reply reply) {
    say(reply, "{}");
    return "a game with no data";
}

static void close_game(const void *game) {}

static int32_t query(const void *game, const char *bytes, size_t length, tablas_reply reply) {
    char text[400] = "";
    memcpy(text, bytes, length < 399 ? length : 399);
    const char *state = strstr(text, "\"state\":["), *typed = strstr(text, "\"text\":\"");
    int stones = state ? atoi(state + 9) : 3;
    for (const char *at = text; !state && (at = strstr(at, "null")); at++) stones--;
    if (strstr(text, "\"describe\""))
        return say(reply, "{\"words\":1,\"sites\":[{\"name\":\"s0\",\"x\":0,\"y\":0},{\"name\":\"s1\",\"x\":1,\"y\":0},"
                          "{\"name\":\"s2\",\"x\":2,\"y\":0}],\"kinds\":["
                          "{\"id\":\"white\",\"name\":\"white stone\",\"owner\":\"white\",\"shape\":\"disc\",\"colour\":[255,255,255]},"
                          "{\"id\":\"black\",\"name\":\"black stone\",\"owner\":\"black\",\"shape\":\"disc\",\"colour\":[0,0,0]}],"
                          "\"phases\":[{\"name\":\"Turn\",\"due\":\"place\"}],\"endings\":[{\"id\":\"full\",\"text\":\"the row is full\"}]}");
    if (strstr(text, "\"start\"")) return say_setup(reply, "", 0, "");
    if (strstr(text, "\"read-position\"")) return say_setup(reply, "{\"Ok\":", atoi(typed + 8) & 3, "}");
    if (strstr(text, "\"write-position\"")) return say_number(reply, "\"%d\"", stones);
    if (strstr(text, "\"validate\"")) return say_number(reply, "{\"Ok\":[%d]}", stones);
    if (strstr(text, "\"call\":\"setup\"")) return say_setup(reply, "", stones, "");
    if (strstr(text, "\"write-turn\"")) return say_number(reply, "\"s%d\"", stones);
    if (strstr(text, "\"read-turn\"")) return say_number(reply, "{\"Ok\":[%d]}", atoi(typed + 9));
    if (strstr(text, "\"steps\":[]")) return say(reply, "[]");
    if (strstr(text, "\"gestures\"")) return say_number(reply, "[{\"step\":%d,\"clicks\":[%d]}]", stones);
    return say(reply, strstr(text, "\"overlay\"") ? "{}" : "\"no\"");
}

static int32_t status(const void *game, const uint64_t *state) {
    return *state == 3 ? 2 | 1 | OUT_OF_RANGE << 8 : (*state + 1) % 2;
}

static int32_t steps(const void *game, const uint64_t *state, uint32_t *out, size_t capacity) {
    if (capacity >= 1) *out = *state;
    return 1;
}

static int32_t play(const void *game, uint64_t *state, uint32_t step) {
    *state += 1;
    return status(game, state);
}

static int32_t turns(const void *game, const uint64_t *state, uint64_t *out, size_t capacity) {
    if (capacity >= 2) out[1] = *state + 1, out[0] = status(game, out + 1);
    return 2;
}

static const void *extension(const void *game, const char *name) { return NULL; }

#ifndef NO_ENTRY
const tablas_plugin *tablas_entry(void) {
    static const tablas_plugin table = {VERSION, manifest, open_game, close_game, query, status, steps, play, TURNS, extension};
    return &table;
}
#endif
