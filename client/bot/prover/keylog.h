// The keys of every attempt that is worth keeping. Attempts that began alike share their beginning.
#pragma once

#include "sim/intent.h"

#include <stdbool.h>

enum { KEYLOG_CAP = 3 << 20, FIRST_HOLD = 0 /* the hold that every attempt follows; it lasts no time */ };

// Keys held for a while, after an earlier hold.
typedef struct {
    int32_t after;
    uint16_t keys, ticks;
} Hold;

typedef struct {
    Hold *holds;
    int32_t count;
    int32_t kept; // those before this never change
} Keylog;

// False if memory ran out; destroy it even so.
bool keylog_create(Keylog *log);
void keylog_destroy(Keylog *log);

// One more tick after the hold `last`, which is kept or else the newest. Returns the new last.
// There must be room: `count` is below KEYLOG_CAP.
int32_t keylog_add(Keylog *log, int32_t last, uint16_t keys);
// Keeps all that has been added, or forgets all that was not kept.
void keylog_keep(Keylog *log);
void keylog_rewind(Keylog *log);

int32_t keylog_ticks(const Keylog *log, int32_t last);
// Writes keylog_ticks of them.
void keylog_to_intents(const Keylog *log, int32_t last, Intent *intents);

// As from a keyboard: a key is pressed on the tick when it goes down.
static inline Intent intent_of_keys(uint16_t keys, uint16_t keys_before)
{
    return (Intent){.held = keys, .pressed = (uint16_t)(keys & ~keys_before)};
}
