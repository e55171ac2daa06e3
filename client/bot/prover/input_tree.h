// The keys of every attempt that is worth keeping. Attempts that began alike share their beginning.
#pragma once

#include "sim/intent.h"

#include <stdbool.h>

enum { INPUT_TREE_CAP = 3 << 20, ROOT_RUN = 0 /* the hold that every attempt follows; it lasts no time */ };

// Keys held for a while, after an earlier hold.
typedef struct {
    int32_t parent;
    uint16_t keys, ticks;
} InputRun;

typedef struct {
    InputRun *runs;
    int32_t count;
    int32_t committed; // those before this never change
} InputTree;

// False if memory ran out; destroy it even so.
bool input_tree_create(InputTree *log);
void input_tree_destroy(InputTree *log);

// One more tick after the hold `last`, which is kept or else the newest. Returns the new last.
// There must be room: `count` is below INPUT_TREE_CAP.
int32_t input_tree_add(InputTree *log, int32_t last, uint16_t keys);
// Keeps all that has been added, or forgets all that was not kept.
void input_tree_commit(InputTree *log);
void input_tree_roll_back(InputTree *log);

int32_t input_tree_ticks(const InputTree *log, int32_t last);
// Writes input_tree_ticks of them.
void input_tree_to_intents(const InputTree *log, int32_t last, Intent *intents);

// As from a keyboard: a key is pressed on the tick when it goes down.
static inline Intent intent_of_keys(uint16_t keys, uint16_t keys_before)
{
    return (Intent){.held = keys, .pressed = (uint16_t)(keys & ~keys_before)};
}
