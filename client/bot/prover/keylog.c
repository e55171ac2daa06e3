#include "bot/prover/keylog.h"

#include <assert.h>
#include <stdlib.h>

bool keylog_create(Keylog *log)
{
    *log = (Keylog){calloc(KEYLOG_CAP, sizeof(Hold)), FIRST_HOLD + 1, FIRST_HOLD + 1};
    return log->holds != NULL;
}

void keylog_destroy(Keylog *log)
{
    free(log->holds);
    *log = (Keylog){0};
}

int32_t keylog_add(Keylog *log, int32_t last, uint16_t keys)
{
    Hold *hold = &log->holds[last];
    if (last >= log->kept && hold->keys == keys && hold->ticks < UINT16_MAX) {
        hold->ticks++;
        return last;
    }
    assert(log->count < KEYLOG_CAP);
    log->holds[log->count] = (Hold){last, keys, 1};
    return log->count++;
}

void keylog_keep(Keylog *log)
{
    log->kept = log->count;
}

void keylog_rewind(Keylog *log)
{
    log->count = log->kept;
}

int32_t keylog_ticks(const Keylog *log, int32_t last)
{
    int32_t ticks = 0;
    for (; last != FIRST_HOLD; last = log->holds[last].after)
        ticks += log->holds[last].ticks;
    return ticks;
}

void keylog_to_intents(const Keylog *log, int32_t last, Intent *intents)
{
    int32_t end = keylog_ticks(log, last);
    for (; last != FIRST_HOLD; last = log->holds[last].after) {
        Hold hold = log->holds[last];
        for (int32_t tick = hold.ticks - 1; tick >= 0; tick--)
            intents[--end] = intent_of_keys(hold.keys, tick == 0 ? log->holds[hold.after].keys : hold.keys);
    }
}
