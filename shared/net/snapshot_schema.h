// What each 32-bit word of a Tableau means. Snapshots, their checks, replays and the shifting of timers
// all follow from the one table in snapshot_schema.c.
#pragma once

#include "sim/tableau.h"

enum { TABLEAU_WORDS = sizeof(Tableau) / sizeof(int32_t), COLUMN_NAME_SIZE = 48 };

typedef enum {
    WORD_UNLISTED, // a member that the table lacks
    WORD_HEADER,   // the clock and the tick, which lead a snapshot
    WORD_CHOICE,   // one of a few
    WORD_COUNTER,  // changes by a little
    WORD_FIXED,    // changes by a few pixels
    WORD_POSITION, // moves by the speed at `partner`
    WORD_TIMER,    // a stage tick, or 0
    WORD_BITS,
    WORD_THING, // an index into the stage's things
    WORD_DECK,  // the same, of a deck
    WORD_ACTOR_TYPE
} WordKind;

typedef struct {
    int32_t low, high;
    int16_t speed_word; // a word
    uint8_t word_kind;
} SchemaWord;

typedef struct {
    SchemaWord words[TABLEAU_WORDS];
    int16_t positions[TABLEAU_WORDS], timers[TABLEAU_WORDS];
    int32_t position_count, timer_count;
} Schema;

typedef struct {
    char of[TABLEAU_WORDS][COLUMN_NAME_SIZE]; // such as "actors[3].body.at.x"
} ColumnNames;

// `names` may be NULL. False if the table lacks a member of the Tableau, which a test looks for.
bool schema_build(Schema *schema, ColumnNames *names);
// Moves the tick, and every timer that is set, so that all durations stay as they were.
void schema_shift_time(const Schema *schema, Tableau *tableau, int32_t ticks);

static inline int32_t *tableau_words(Tableau *tableau)
{
    return (int32_t *)tableau;
}

static inline const int32_t *tableau_read_words(const Tableau *tableau)
{
    return (const int32_t *)tableau;
}
