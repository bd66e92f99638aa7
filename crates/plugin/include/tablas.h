/* The Tablas plugin table, version 1. docs/plugin-table.md explains it.
 *
 * Pointers are lent for the length of a call. Any call but `close` may come from several threads
 * at once. A result of -1 means that the call failed. */
#ifndef TABLAS_H
#define TABLAS_H

#include <stddef.h>
#include <stdint.h>

#define TABLAS_VERSION 1

/* Where a plugin writes UTF-8 text. It may call `write` several times; the host copies the bytes. */
typedef struct {
    void *context;
    void (*write)(void *context, const char *bytes, size_t length);
} tablas_reply;

typedef struct {
    uint32_t version;
    /* Writes the manifest, and returns 0. */
    int32_t (*manifest)(tablas_reply reply);
    /* Opens a game from the options that were set, and writes them all. Or returns NULL, and writes why. */
    const void *(*open)(const char *options, size_t length, tablas_reply reply);
    void (*close)(const void *game);
    /* Writes the answer to a query, and returns 0. */
    int32_t (*query)(const void *game, const char *query, size_t length, tablas_reply reply);
    /* Returns the status code. */
    int32_t (*status)(const void *game, const uint64_t *state);
    /* Writes as many legal steps as fit, and returns how many there are. */
    int32_t (*steps)(const void *game, const uint64_t *state, uint32_t *out, size_t capacity);
    /* Takes a step in place, and returns the new status code. */
    int32_t (*play)(const void *game, uint64_t *state, uint32_t step);
    /* Writes a status code and a state for as many whole turns as fit, and returns the words that all of them take. */
    int32_t (*turns)(const void *game, const uint64_t *state, uint64_t *out, size_t capacity);
    /* Returns one of the tables below, which lives as long as the library, or NULL. */
    const void *(*extension)(const void *game, const char *name);
} tablas_plugin;

/* "evaluation/1" returns the mover's prospects, -10000 to 10000, plus 32768.
 * "tactics/1" returns 1 for a win in one, 2 if every turn loses on the spot, and else 0. */
typedef struct {
    int32_t (*judge)(const void *game, const uint64_t *state);
} tablas_judge;

/* "preselection/1" is as `turns`, for 1 to `most` turns, the likeliest to be best first. A shorter list is the
 * beginning of a longer one. */
typedef struct {
    int32_t (*likely_turns)(const void *game, const uint64_t *state, uint32_t most, uint64_t *out, size_t capacity);
} tablas_preselection;

/* "playout/1" plays on in place, uniformly if `style` is 0, and returns the last status code.
 * `turns` holds the limit, and then the turns played. */
typedef struct {
    int32_t (*play_out)(const void *game, uint64_t *state, uint32_t style, uint64_t seed, uint32_t *turns);
} tablas_playout;

/* "step-playout/1" does the same, with every legal step as likely as any other. */
typedef struct {
    int32_t (*play_out)(const void *game, uint64_t *state, uint64_t seed, uint32_t *turns);
} tablas_step_playout;

/* Both calls return 0 to stop the build, and may be made from any thread. */
typedef struct {
    const void *context;
    int32_t (*progress)(const void *context, float done);
    int32_t (*block)(const void *context, const uint8_t *bytes, size_t length);
} tablas_sink;

/* "perfect-play/1" */
typedef struct {
    /* Opens the table for the games from `start` and writes its plan, or returns NULL. */
    const void *(*open)(const void *game, const uint64_t *start, tablas_reply reply);
    void (*close)(const void *table);
    /* Hands over each block in order, writes the totals (`null` if stopped), and returns 0. */
    int32_t (*build)(const void *table, uint32_t threads, tablas_sink sink, tablas_reply reply);
    /* Returns one more than the number of the state's block, or 0 if it has none. */
    int32_t (*locate)(const void *table, const uint64_t *state);
    /* Returns 1 for a draw, 2N + 1 for a win in N, 2N + 2 for a loss in N, or 0 if the block makes no sense. */
    int32_t (*read)(const void *table, const uint64_t *state, const uint8_t *block, size_t length);
} tablas_perfect_play;

/* "wording/1" belongs to the plugin, and is the same whichever game is asked for it. */
typedef struct {
    /* Writes the words of the manifest for a language tag, such as `hu`, and returns 0. */
    int32_t (*manifest_words)(const char *language, size_t length, tablas_reply reply);
    /* As the plugin's `open`, in a wording. The game is only queried and closed. */
    const void *(*open)(const char *options, size_t options_length, const char *wording, size_t wording_length,
                        tablas_reply reply);
} tablas_wording;

/* "authoring/1" belongs to the plugin too. */
typedef struct {
    /* Writes the answer to a query about options and returns 0, or writes why not, as plain text, and returns -1. */
    int32_t (*query)(const char *query, size_t length, tablas_reply reply);
} tablas_authoring;

/* The one symbol that a plugin exports. */
const tablas_plugin *tablas_entry(void);

#endif
