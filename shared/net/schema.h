// What each 32-bit word of a Tableau means. Snapshots, their checks, replays and the shifting of timers
// all follow from the one table in schema.c.
#pragma once

#include "sim/tableau.h"

enum { TABLEAU_WORDS = sizeof(Tableau) / sizeof(int32_t), WORD_NAME_SIZE = 48 };

typedef enum {
    SENSE_UNLISTED, // a member that the table lacks
    SENSE_HEADER,   // the clock and the tick, which lead a snapshot
    SENSE_CHOICE,   // one of a few
    SENSE_COUNT,    // changes by a little
    SENSE_FIXED,    // changes by a few pixels
    SENSE_PLACE,    // moves by the speed at `partner`
    SENSE_TIMER,    // a stage tick, or 0
    SENSE_BITS,
    SENSE_THING, // an index into the stage's things
    SENSE_DECK,  // the same, of a deck
    SENSE_PART
} Sense;

typedef struct {
    int32_t low, high;
    int16_t partner; // a word
    uint8_t sense;
} Word;

typedef struct {
    Word words[TABLEAU_WORDS];
    int16_t places[TABLEAU_WORDS], timers[TABLEAU_WORDS];
    int32_t place_count, timer_count;
} Schema;

typedef struct {
    char of[TABLEAU_WORDS][WORD_NAME_SIZE]; // such as "actors[3].body.at.x"
} WordNames;

// `names` may be NULL. False if the table lacks a member of the Tableau, which a test looks for.
bool schema_build(Schema *schema, WordNames *names);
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
